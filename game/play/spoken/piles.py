"""What each pile is called, and what lies on it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.engine.card_names import card_name
from game.engine.offers import Spot
from game.engine.piles import Fan, PileSpec, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.views import CAN_REDEAL, CLOSED, PileView, View
from game.play.spoken.cards import counted, face_down, faces, headed, in_brief, named
from game.translation import _, ngettext, pgettext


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
    if len(alike) == 1:
        return rules.pile_title(role)
    if role is Role.TABLEAU and lies_in_rows(rules):
        row, place = _row_and_place(rules, name)
        # Translators: spoken. A place in a layout such as the pyramid, counted from the top left.
        return _("Row {row}, place {place}").format(row=row, place=place)
    if role is Role.TABLEAU:
        return (_("Pile {number}") if own_title else _("Column {number}")).format(number=number)
    if role is Role.CELL:
        return _("Cell {number}").format(number=number)
    if role is Role.FOUNDATION:
        return _("Foundation {number}").format(number=number)
    # Translators: spoken. One of several piles, as in "Reserve 2".
    return _("{kind} {number}").format(kind=rules.pile_title(role), number=number)


def overlaps(spec: PileSpec) -> bool:
    """Whether it is one card of a layout such as the pyramid."""
    return spec.role is Role.TABLEAU and spec.fan is Fan.NONE


def lies_in_rows(rules: Ruleset) -> bool:
    """Whether piles are named by row, because rows overlap or take different ranks."""
    specs = [rules.piles[name] for name in rules.tableau]
    several = len({spec.y for spec in specs}) > 1
    return several and (any(map(overlaps, specs)) or len({spec.mark for spec in specs}) > 1)


def empty() -> str:
    return pgettext("spoken, of a pile or a place", "empty")


def _empty_place(mark: str) -> str:
    if mark == CAN_REDEAL:
        # Translators: spoken. The stock has no cards, but pressing it begins another pass.
        return _("empty, ready for a redeal")
    # Translators: spoken. A column that has no cards, and on which none may be put.
    return _("closed, takes no cards") if mark == CLOSED else empty()


def is_in_sight(pile: PileView) -> bool:
    return bool(pile.cards) or pile.spec.outlined


class Sight:
    """A position as the player sees it. Every face that it names comes from the view."""

    def __init__(self, rules: Ruleset, position: Position, view: View | None = None) -> None:
        self.rules, self.position = rules, position
        self.piles = {pile.spec.name: pile for pile in view or rules.view(position)}

    def is_free(self, name: str) -> bool:
        """Whether its top card shows, and is in play."""
        cards = self.piles[name].cards
        top = Spot(name, len(cards) - 1)
        return bool(cards and cards[-1].face) and self.rules.can_lift(self.position, top)

    def parts(self, name: str) -> list[Part]:
        """The pile's spoken items, from the bottom up."""
        spec, cards, mark = self.piles[name]
        if not cards:
            return [Part(-1, _empty_place(mark))]
        first, parts = self._first_spread(name), []
        if first:
            # Translators: spoken. The cards of a pile that lie under those which show.
            beneath = ngettext("{count} beneath", "{count} beneath", first)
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
        return headed(pile_name(self.rules, name), words)

    def tops_words(self, role: Role) -> Iterator[str]:
        """Give the top card and size of each pile of this role, and then count the empty ones."""
        piles = [self.piles[name] for name in self.rules.named(role)]
        for spec, cards, _mark in piles:
            if cards:
                top = [] if spec.out_of_play else list(named(cards[-1:]))
                yield headed(pile_name(self.rules, spec.name), [*top, counted(len(cards))])
        if count := sum(not pile.cards for pile in piles):
            # Translators: spoken. It counts piles, as in "Foundations: 3 empty."
            several = ngettext("{count} empty", "{count} empty", count).format(count=count)
            yield headed(self.rules.pile_title(role), [several if len(piles) > 1 else empty()])

    def _first_spread(self, name: str) -> int:
        """The depth of the first card to name.

        The cards under it are squared up, and only counted.
        """
        spec, cards, _mark = self.piles[name]
        spread = 1 if spec.fan is Fan.NONE else spec.fanned or len(cards)
        if spec.role is Role.TABLEAU or not cards[-1].face or spec.shown:
            return 0
        return max(0, len(cards) - spread)


def _row_and_place(rules: Ruleset, name: str) -> tuple[int, int]:
    specs, own = [rules.piles[other] for other in rules.tableau], rules.piles[name]
    row = len({spec.y for spec in specs if spec.y <= own.y})
    return row, sum(spec.y == own.y and spec.x <= own.x for spec in specs)
