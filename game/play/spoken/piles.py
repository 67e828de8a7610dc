"""What each pile is called, and what lies on it."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.engine.card_names import card_name, rank_name
from game.engine.offers import Spot
from game.engine.piles import ROLE_TITLES, Fan, PileSpec, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.views import PileView, View
from game.engine.wording import sentences
from game.play.spoken.cards import counted, face_down, faces, headed, in_brief, listed, named
from game.play.spoken.places import RANK_MARKS, empty_place, row_caption, start_words
from game.translation import _, ngettext


class Part(NamedTuple):
    """One spoken item of a pile: a card, a group that is only counted, or an empty place."""

    depth: int
    """The depth in the pile of this part's top card."""
    words: str
    face: str | None = None
    """The card's face, if this part is a single face-up card."""


def pile_name(rules: Ruleset, name: str) -> str:
    role = rules.piles[name].role
    alike, own_title = rules.named(role), role in rules.pile_titles
    number = alike.index(name) + 1
    if hour := rules.piles[name].numeral:
        # Translators: spoken. The name of a pile on a clock's dial. {hour} is from 1 to 12.
        return _("{hour} o'clock").format(hour=hour)
    if len(alike) == 1:
        return rules.pile_title(role)
    if role is Role.TABLEAU and lies_in_rows(rules):
        row, place = row_and_place(rules, name)
        # Translators: spoken. A place in a layout such as the pyramid, counted from the top left.
        return _("Row {row}, place {place}").format(row=row, place=place)
    if role is Role.TABLEAU:
        return (_("Pile {number}") if own_title else _("Column {number}")).format(number=number)
    if own_title:
        # Translators: spoken. One of several piles under a caption, as in "Finished runs, pile 2".
        return _("{kind}, pile {number}").format(kind=rules.pile_title(role), number=number)
    if role is Role.CELL:
        return _("Free cell {number}").format(number=number)
    if role is Role.FOUNDATION:
        return _("Foundation {number}").format(number=number)
    # Translators: spoken. One of several piles, as in "Reserve 2".
    return _("{kind} {number}").format(kind=rules.pile_title(role), number=number)


def pile_caption(spec: PileSpec) -> str:
    """What is printed beside a group of piles, where their own names do not say it."""
    return _(ROLE_TITLES[spec.role]) if spec.numeral else row_caption(spec)


def overlaps(spec: PileSpec) -> bool:
    """Whether it is one card of a layout such as the pyramid."""
    return spec.role is Role.TABLEAU and spec.fan is Fan.NONE


def lies_in_rows(rules: Ruleset) -> bool:
    """Whether piles are named by row, because rows overlap or take different ranks."""
    specs = [rules.piles[name] for name in rules.tableau]
    several = len({spec.y for spec in specs}) > 1
    return several and (any(map(overlaps, specs)) or len({spec.mark for spec in specs}) > 1)


def is_in_sight(pile: PileView) -> bool:
    return bool(pile.cards) or pile.spec.outlined


class Sight:
    """A position as the player sees it. Every face that it names comes from the view."""

    def __init__(self, rules: Ruleset, position: Position, view: View | None = None) -> None:
        self.rules, self.position = rules, position
        self.piles = {pile.spec.name: pile for pile in view or rules.view(position)}

    def is_free(self, name: str) -> bool:
        """Whether its last card shows, and can be played."""
        cards = self.piles[name].cards
        top = Spot(name, len(cards) - 1)
        return bool(cards and cards[-1].face) and self.rules.can_lift(self.position, top)

    def parts(self, name: str) -> list[Part]:
        """The pile's spoken items, from the bottom up. The last also has the notes on the pile."""
        *under, last = self._bare_parts(name)
        return [*under, last._replace(words=listed([last.words, *self._notes(name)]))]

    @property
    def pass_words(self) -> str:
        """Which pass this is. It is "" unless the game allows a set number of them."""
        limit, number = self.rules.pass_limit or 0, self.position.pass_number
        # Translators: spoken. A pass is one time through the stock.
        words = _("pass {number} of {limit}")
        return words.format(number=number, limit=limit) if limit > 1 else ""

    def _notes(self, name: str) -> Iterator[str]:
        """What the table shows about a pile, apart from its cards and its mark."""
        pile = self.piles[name]
        if pile.cards and (start := start_words(pile)):
            yield start
        if pile.spec.role is Role.STOCK and pile.cards and pile.spec.packet > 1:
            rows = math.ceil(len(pile.cards) / pile.spec.packet)
            # Translators: spoken. How many more times the stock can deal onto the columns.
            words = ngettext("{count} row left to deal", "{count} rows left to deal", rows)
            yield words.format(count=rows)
        if pile.spec.role is Role.STOCK and self.pass_words:
            yield self.pass_words

    def _bare_parts(self, name: str) -> list[Part]:
        spec, cards, mark = self.piles[name]
        if not cards:
            return [Part(-1, empty_place(self.rules, mark))]
        first, parts = self._first_spread(name), []
        if first:
            # Translators: spoken. The cards of a pile that lie under those which show.
            beneath = ngettext("{count} card underneath", "{count} cards underneath", first)
            parts.append(Part(first - 1, beneath.format(count=first)))
        for shown, group in groupby(range(first, len(cards)), lambda at: bool(cards[at].face)):
            depths = list(group)
            if shown:
                parts += [Part(at, card_name(*faces([cards[at]])), cards[at].face) for at in depths]
            else:
                parts.append(Part(depths[-1], face_down(len(depths))))
        if overlaps(spec) and cards[-1].face and not self.is_free(name):
            # Translators: spoken. Other cards lie on this one.
            parts[-1] = parts[-1]._replace(words=_("{name}, covered").format(name=parts[-1].words))
        return parts

    def pile_words(self, name: str) -> str:
        """Name the pile, and every card that shows in it."""
        return headed(pile_name(self.rules, name), [part.words for part in self.parts(name)])

    def brief_pile_words(self, name: str) -> str:
        """Like `pile_words`, but a long run is named only by its ends."""
        cards = self.piles[name].cards
        if not cards:
            return self.pile_words(name)
        words: list[str] = []
        for shown, group in groupby(cards, lambda card: bool(card.face)):
            alike = list(group)
            words += in_brief(faces(alike)) if shown else named(alike)
        return headed(pile_name(self.rules, name), [*words, *self._notes(name)])

    def full_pile_words(self, name: str) -> str:
        """Like `pile_words`, followed by the ranks of its row if it has them."""
        return sentences(self.pile_words(name), row_caption(self.piles[name].spec))

    def tops_words(self, role: Role) -> Iterator[str]:
        """Give the top card and size of each pile of this role, and then count the empty ones."""
        piles = [self.piles[name] for name in self.rules.named(role)]
        for spec, cards, _mark in piles:
            if cards:
                top = [] if spec.out_of_play else list(named(cards[-1:]))
                yield headed(pile_name(self.rules, spec.name), [*top, counted(len(cards))])
        bare = [pile for pile in piles if not pile.cards]
        if len(bare) == 1:
            yield self.pile_words(bare[0].spec.name)
        elif bare:
            # Translators: spoken. It counts piles, as in "Foundations: 3 empty."
            several = ngettext("{count} empty", "{count} empty", len(bare))
            yield headed(self.rules.pile_title(role), [several.format(count=len(bare))])
            if marks := dict.fromkeys(pile.mark for pile in bare if pile.mark in RANK_MARKS):
                # Translators: spoken, as in "Starting rank: jack." An empty foundation takes it.
                yield headed(_("Starting rank"), map(rank_name, marks))

    def _first_spread(self, name: str) -> int:
        """The depth of the first card to name.

        The cards under it are squared up, and only counted.
        """
        spec, cards, _mark = self.piles[name]
        spread = 1 if spec.fan is Fan.NONE else spec.fanned or len(cards)
        if spec.role is Role.TABLEAU or not cards[-1].face or spec.shown:
            return 0
        return max(0, len(cards) - spread)


def row_and_place(rules: Ruleset, name: str) -> tuple[int, int]:
    specs, own = [rules.piles[other] for other in rules.tableau], rules.piles[name]
    row = len({spec.y for spec in specs if spec.y <= own.y})
    return row, sum(spec.y == own.y and spec.x <= own.x for spec in specs)
