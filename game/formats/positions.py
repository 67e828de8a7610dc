"""Positions as JSON objects."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Annotated, Any, Final, NamedTuple

import msgspec

from game.engine.cards import DOWN_BIT, Card, Pile, make_card, parse_card
from game.engine.errors import UnreadableError
from game.engine.options import refuse_stray_options
from game.engine.piles import STOCK, WASTE, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.formats.text import converted
from game.rulesets.registry import find, ruleset
from game.translation import _

UNSEEN: Final = "??"
MOST_CARDS: Final = 500
"""The most cards in a board or list. It is generous, so that a typo gets a more exact error."""

CardList = Annotated[list[str], msgspec.Meta(max_length=MOST_CARDS)]
PileList = Annotated[list[CardList], msgspec.Meta(max_length=100)]
Written = Sequence[Card | None]
"""A pile as it was written, with None for a card that has not been seen."""

_last_rules: tuple[object, Ruleset] | None = None


class Setup(NamedTuple):
    """An imported position. Each unseen card is filled by a stand-in from the rest of the deck."""

    rules: Ruleset
    position: Position
    unseen: frozenset[int] = frozenset()
    """The ids of the stand-ins."""

    def known(self) -> tuple[Ruleset, Position]:
        """The rules and position, for a caller that needs every card. Unseen cards are refused."""
        if self.unseen:
            raise UnreadableError(
                _(
                    "{unseen} stands for {count} of the cards, and the solver needs to know them "
                    "all (hint, chances and play accept hidden cards)"
                ).format(unseen=UNSEEN, count=len(self.unseen))
            )
        return self.rules, self.position

    def dealt_at_random(self) -> Position:
        piles = self.position.piles
        faces = [card for pile in piles.values() for card in pile if card.id in self.unseen]
        random.shuffle(faces)

        def dealt(card: Card) -> Card:
            face = faces.pop() if card.id in self.unseen else card
            return make_card(face.rank, face.suit, card.down, card.id)

        return self.position.with_piles({n: tuple(map(dealt, pile)) for n, pile in piles.items()})


class _Document(msgspec.Struct):
    game: str
    tableau: PileList
    options: dict[str, Any] | None = None
    stock: CardList = []
    waste: CardList = []
    cells: PileList = []
    foundations: PileList = []
    reserve: PileList = []
    pass_number: int = msgspec.field(default=1, name="pass")


def write_position(rules: Ruleset, position: Position, *, begun: bool = True) -> dict[str, Any]:
    def cards(name: str) -> list[str]:
        return [repr(card) for card in position.piles.get(name, ())]

    document: dict[str, Any] = {
        "game": rules.id,
        "options": rules.options,
        "tableau": [cards(name) for name in rules.tableau],
        "stock": cards(STOCK)[::-1],
        "waste": cards(WASTE),
    }
    if reserves := rules.named(Role.RESERVE):
        document["reserve"] = [cards(name) for name in reserves]
    for key, names in (
        ("cells", rules.cells),
        ("foundations", rules.foundations),
    ):
        if begun or any(position[name] for name in names):
            document[key] = [cards(name) for name in names]
    if begun:
        document["pass"] = position.pass_number
    return document


def read_position(data: object) -> tuple[Ruleset, Position]:
    return read_setup(data).known()


def read_setup(data: object) -> Setup:
    """Check decoded JSON thoroughly: a verdict on an impossible position would mislead."""
    document = converted(data, _Document, "position")
    rules = _rules_of(document)
    refuse_stray_options(rules.known_options, data)

    def cards(texts: list[str]) -> Written:
        return [None if is_unseen(text) else parse_card(text) for text in texts]

    return setup_of(
        rules,
        tableau=list(map(cards, document.tableau)),
        cells=list(map(cards, document.cells)),
        foundations=list(map(cards, document.foundations)),
        stock=cards(document.stock),
        waste=cards(document.waste),
        reserve=list(map(cards, document.reserve)),
        pass_number=document.pass_number,
    )


def _rules_of(document: _Document) -> Ruleset:
    """The same rules object for a run of positions of one variant, as making it is slow."""
    global _last_rules
    variant = find(document.game), document.game, repr(document.options)
    if _last_rules is None or _last_rules[0] != variant:
        _last_rules = variant, ruleset(document.game, document.options)
    return _last_rules[1]


def is_unseen(text: str) -> bool:
    return UNSEEN in text and text.strip().removeprefix("-") == UNSEEN


def setup_of(
    rules: Ruleset,
    *,
    tableau: Sequence[Written],
    cells: Sequence[Written],
    foundations: Sequence[Written],
    stock: Written,
    waste: Written,
    reserve: Sequence[Written] = (),
    pass_number: int = 1,
) -> Setup:
    """Check and build a position, whatever format it came in. `stock` starts with the next card."""
    if len(tableau) != len(rules.tableau):
        raise UnreadableError(
            _("{game} has {limit} tableau piles, not {count}").format(
                game=rules.id, limit=len(rules.tableau), count=len(tableau)
            )
        )
    written = {
        **dict(zip(rules.tableau, tableau, strict=True)),
        **_named(rules, _("{game} has {limit} free cells, not {count}"), rules.cells, cells),
        **_named(
            rules, _("{game} has {limit} foundations, not {count}"), rules.foundations, foundations
        ),
        **_named(
            rules,
            _("{game} has {limit} reserve piles, not {count}"),
            rules.named(Role.RESERVE),
            reserve,
        ),
        STOCK: stock[::-1],
        WASTE: waste,
    }
    places = [card for pile in written.values() for card in pile]
    unseen = frozenset(place for place, card in enumerate(places) if card is None)
    spare = left_over(rules, places) if unseen else []
    if len(unseen) > len(spare):
        raise UnreadableError(
            _("{unseen} stands for {count} of the cards, but only {total} are left over").format(
                unseen=UNSEEN, count=len(unseen), total=len(spare)
            )
        )
    ids, stand_ins = count(), iter(spare)
    piles = {name: _read_pile(rules, name, pile, ids, stand_ins) for name, pile in written.items()}
    if 0 < len(unseen) < len(spare):
        if STOCK in rules.piles:
            raise UnreadableError(
                _(
                    "{count} cards are missing, but {unseen} stands for only {total} (if the "
                    "other {rest} are in the stock, add {unseen} for each, as in 'Talon: {unseen} "
                    "{unseen}')"
                ).format(
                    count=len(spare),
                    unseen=UNSEEN,
                    total=len(unseen),
                    rest=len(spare) - len(unseen),
                )
            )
        raise UnreadableError(
            _("{count} cards are missing, but {unseen} stands for only {total}").format(
                count=len(spare), unseen=UNSEEN, total=len(unseen)
            )
        )
    _check_unseen(rules, piles, unseen)
    _check_facing(rules, piles)
    return Setup(rules, checked_position(rules, piles, pass_number), unseen)


def first_few(names: Sequence[str]) -> str:
    return " ".join([*names[:8], "..."] if len(names) > 8 else names)


def left_over(rules: Ruleset, cards: Iterable[Card | None]) -> list[Card]:
    """The cards of the deck that are not among these."""
    return list((Counter(rules.pack()) - Counter(c.face_up() for c in cards if c)).elements())


def deals_face_down(rules: Ruleset) -> bool:
    return any(card.down for pile in rules.deal(1).piles.values() for card in pile)


def checked_position(rules: Ruleset, piles: Mapping[str, Pile], pass_number: int = 1) -> Position:
    if pass_number < 1:
        raise UnreadableError(
            _("pass counts from 1, so it cannot be {number}").format(number=pass_number)
        )
    _check_pack(rules, [card for pile in piles.values() for card in pile])
    as_given = Position({name: piles.get(name, ()) for name in rules.piles}, pass_number)
    if fault := rules.fault(as_given):
        raise UnreadableError(fault)
    return rules.settled(as_given)


def _check_pack(rules: Ruleset, given: Sequence[Card]) -> None:
    if sorted([card & ~DOWN_BIT for card in given]) == sorted(rules.pack()):
        return
    held = Counter(card.name for card in given)
    pack = Counter(card.name for card in rules.pack())
    problems = [
        words.format(codes=first_few(list(cards)))
        for words, cards in (
            (_("too many: {codes}"), held - pack),
            (_("missing: {codes}"), pack - held),
        )
        if cards
    ]
    if problems:
        raise UnreadableError(
            _("these are not the right cards for {game} ({list})").format(
                game=rules.id, list="; ".join(problems)
            )
        )


def _check_facing(rules: Ruleset, piles: Mapping[str, Pile]) -> None:
    hidden = next((card for pile in piles.values() for card in pile if card.down), None)
    if hidden and not deals_face_down(rules):
        raise UnreadableError(
            _("{code} is face down, but {game} is dealt face up").format(
                code=hidden.name, game=rules.id
            )
        )


def _check_unseen(rules: Ruleset, piles: Mapping[str, Pile], unseen: frozenset[int]) -> None:
    """Refuse an unseen card that would lie face up, where its stand-in would pass for real."""
    if not unseen:
        return
    face_up = () if deals_face_down(rules) else rules.tableau
    for pile in rules.view(rules.position_of(piles)):
        name = pile.spec.name
        if any(card.id in unseen and (card.face or name in face_up) for card in pile.cards):
            raise UnreadableError(
                _(
                    "{unseen} in pile {pile} would lie face up in {game}: write which card it is"
                ).format(unseen=UNSEEN, pile=name, game=rules.id)
            )


def _named(
    rules: Ruleset, too_many: str, names: tuple[str, ...], piles: Sequence[Written]
) -> dict[str, Written]:
    if any(piles[len(names) :]):
        raise UnreadableError(too_many.format(game=rules.id, limit=len(names), count=len(piles)))
    return dict(zip(names, piles, strict=False))


def _read_pile(
    rules: Ruleset, name: str, written: Written, ids: Iterator[int], stand_ins: Iterator[Card]
) -> Pile:
    if not written:
        return ()
    if name not in rules.piles:
        cause = _("{game} has no stock") if name == STOCK else _("{game} has no waste")
        raise UnreadableError(cause.format(game=rules.id))
    if len(written) > len(rules.pack()):
        raise UnreadableError(_("pile {pile} has more cards than the whole game").format(pile=name))
    # The stock and reserves are stored face up. It is their `PileSpec` that hides the cards.
    closed = name == STOCK or rules.piles[name].role is Role.RESERVE
    if None in written and not closed and name not in rules.tableau:
        raise UnreadableError(
            _("{unseen} in pile {pile} would lie face up: write which card it is").format(
                unseen=UNSEEN, pile=name
            )
        )
    cards = [card or next(stand_ins).face_down() for card in written]
    pile = tuple([make_card(card.rank, card.suit, card.down, next(ids)) for card in cards])
    if closed:
        return tuple(card.face_up() for card in pile)
    if name in rules.cells and len(pile) > 1:
        raise UnreadableError(_("free cell {pile} has room for only one card").format(pile=name))
    for place, card in enumerate(pile):
        if card.down and name not in rules.tableau:
            raise UnreadableError(
                _("{code} in {pile} cannot be face down").format(code=card.name, pile=name)
            )
        if card.down and place and not pile[place - 1].down:
            spelling = card.name if written[place] else UNSEEN
            raise UnreadableError(
                _("face-down {code} lies on a face-up card in {pile}").format(
                    code=spelling, pile=name
                )
            )
    return pile
