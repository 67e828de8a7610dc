"""Mod3."""

from dataclasses import replace

from game.engine.actions import DRAW, Action, move
from game.engine.cards import ACE, SUITS, Card, Pile, make_pack
from game.engine.families import Family
from game.engine.offers import Spot
from game.engine.piles import STOCK, PileSpec, Role
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.rulesets.layouts import columns_at, dealt, either_way, fans, grid, rows_left
from game.translation import N_, _

ACES = "f1"
_ACROSS = 8
_STEP = 3
_BASES = {f"t{n + 1}": 2 + n // _ACROSS for n in range(3 * _ACROSS)}
"""The piles of the first three rows, and the rank that each is built from."""
_RANKS = {2: "2 5 8 J", 3: "3 6 9 Q", 4: "4 7 10 K"}
_ROW_RULES = {
    2: N_("This row goes 2, 5, 8, jack, in one suit."),
    3: N_("This row goes 3, 6, 9, queen, in one suit."),
    4: N_("This row goes 4, 7, 10, king, in one suit."),
}
_LAST_ROW = tuple(f"t{n + 1}" for n in range(3 * _ACROSS, 4 * _ACROSS))
_ALL_CARDS = 104


def _aces(x: float) -> PileSpec:
    return PileSpec(ACES, Role.FOUNDATION, x, 0, mark="A", out_of_play=True)


def _marked(rows: list[PileSpec], last_row: list[PileSpec]) -> list[PileSpec]:
    built = [
        replace(spec, mark=str(base), ranks=_RANKS[base])
        for spec, base in zip(rows, _BASES.values(), strict=False)
    ]
    return built + last_row[len(_BASES) :]


def _wide() -> list[PileSpec]:
    """The wide layout. Piles show their bottom card too, so that a built pile is plain to see."""
    places = grid(4 * _ACROSS, _ACROSS, 0.4, 0, step=(1.32, 1))
    rows = [replace(spec, fanned=2) for spec in fans(places, reach=0.26)]
    return [rows_left(11.2, 3, _ACROSS), _aces(11.2), *_marked(rows, columns_at(places, reach=0.9))]


def _upright() -> list[PileSpec]:
    places = grid(4 * _ACROSS, _ACROSS, 0, 1.35, step=(1, 1.65))
    rows = _marked(columns_at(places, reach=0.66), columns_at(places, reach=2))
    return [rows_left(0, 0, _ACROSS), _aces(7), *rows]


def _follows(card: Card, under: Card) -> bool:
    return card.suit == under.suit and card.rank == under.rank + _STEP


class Mod3(Ruleset):
    id = "mod3"
    title = N_("Mod3")
    spellings = ("Mod Three",)
    summary = N_("Sort two decks into three rows that count up in threes.")
    caption = N_("Build piles that count up in threes")
    family = Family.OTHER
    difficulty = 2
    luck = 2
    rules_text = (
        N_(
            "Build every pile of the first three rows up by threes in one suit: 2, 5, 8, jack in "
            "the first row; 3, 6, 9, queen in the second; and 4, 7, 10, king in the third."
        ),
        N_(
            "You can move any uncovered card. A pile must start with its row's first rank (2, 3 "
            "or 4) before you can build on it, and only that rank can go in a space in that row. "
            "Discard the aces onto their own pile."
        ),
        N_(
            "You can't build in the fourth row. Tap the stock to deal one card onto each of its "
            "piles. A space in that row is filled from the stock automatically. Once the stock is "
            "used up, any card can go there."
        ),
    )
    tips = (
        N_(
            "Discard the aces first: in the first three rows, each one leaves a space for a 2, 3 "
            "or 4."
        ),
        N_(
            "When you could play either of two identical cards, choose the one that leaves a "
            "space in the first three rows."
        ),
        N_("Before you deal, get the low cards out of the fourth row, or they will be buried."),
    )
    pile_titles = {Role.TABLEAU: N_("Rows"), Role.FOUNDATION: N_("Aces")}
    pass_limit = 1

    def lay_out(self) -> list[PileSpec]:
        return either_way(_wide(), _upright())

    def pack(self) -> list[Card]:
        return make_pack(SUITS * 2)

    def deal_out(self, cards: list[Card]) -> dict[str, Pile]:
        return dealt(cards, down=[0] * len(self.tableau), up=[1] * len(self.tableau))

    def _is_started(self, position: Position, name: str) -> bool:
        pile = position.piles[name]
        return bool(pile) and pile[0].rank == _BASES.get(name)

    def moves(self, position: Position) -> list[Action]:
        piles = position.piles
        takers: dict[tuple[int, int], list[str]] = {}
        for name, base in _BASES.items():
            if not piles[name]:
                for suit in SUITS:
                    takers.setdefault((base, suit), []).append(name)
            elif piles[name][0].rank == base:
                top = piles[name][-1]
                takers.setdefault((top.rank + _STEP, top.suit), []).append(name)
        takers.update({(ACE, suit): [ACES] for suit in SUITS})
        gaps = [name for name in _LAST_ROW if not piles[name]]
        found = [
            move(source, target)
            for source in self.tableau
            for card in piles[source][-1:]
            for target in (*takers.get((card.rank, card.suit), ()), *gaps)
        ]
        return found + ([DRAW] if piles[STOCK] else [])

    def apply(self, position: Position, action: Action) -> Position:
        if action != DRAW:
            return self.settled(position.moved(action.source, action.target))
        for name in _LAST_ROW[: len(position[STOCK])]:
            position = position.moved(STOCK, name)
        return position

    def settled(self, position: Position) -> Position:
        for name in _LAST_ROW:
            if not position[name] and position[STOCK]:
                position = position.moved(STOCK, name)
        return position

    def cards_placed(self, position: Position) -> tuple[int, int]:
        built = sum(len(position[name]) for name in _BASES if self._is_started(position, name))
        return built + len(position[ACES]), _ALL_CARDS

    def won(self, position: Position) -> bool:
        return not position[STOCK] and self.cards_placed(position)[0] == _ALL_CARDS

    def fault(self, position: Position) -> str | None:
        for name, base in _BASES.items():
            pile = position[name]
            if len(pile) > 1 and not (pile[0].rank == base and all(map(_follows, pile[1:], pile))):
                return _("{pile} does not run up by threes in one suit from a {base}").format(
                    pile=name, base=base
                )
        if any(card.rank != ACE for card in position[ACES]):
            return _("foundation {pile} takes only aces").format(pile=ACES)
        return None if position.pass_number == 1 else _("mod3 has only one pass")

    def progress(self, position: Position) -> int:
        piles = position.piles
        misplaced = sum(bool(piles[n]) and not self._is_started(position, n) for n in _BASES)
        waiting = sum(len(piles[name]) for name in _LAST_ROW)
        return 8 * self.cards_placed(position)[0] - 6 * misplaced - 2 * waiting

    def key(self, position: Position) -> bytes:
        # The order of the piles in a row does not affect play, so they are sorted. The exception
        # is the last row while the stock can still deal onto it.
        piles = [bytes(position.piles[name]) for name in self.tableau]
        *rows, last = (piles[n : n + _ACROSS] for n in range(0, len(piles), _ACROSS))
        built = (pile for row in rows for pile in sorted(row))
        stock = bytes(position[STOCK])
        return b"\0".join((*built, *(last if stock else sorted(last)), stock))

    def search_moves(self, position: Position) -> list[Action]:
        """Where several targets in one row hold the same cards, only the first is tried."""
        first: dict[tuple[str, int, Pile], Action] = {}
        for action in self.moves(position):
            row = -1 if action.target == ACES else _BASES.get(action.target, 0)
            first.setdefault((action.source, row, position.piles.get(action.target, ())), action)
        return list(first.values())

    def can_lift(self, position: Position, spot: Spot) -> bool:
        return spot.pile != ACES and super().can_lift(position, spot)

    def finishing_moves(self, position: Position) -> list[Action]:
        """Once the stock is empty, moves that put a misplaced card in its final place."""
        return [
            action
            for action in ([] if position[STOCK] else self.moves(position))
            if action.target not in _LAST_ROW and not self._is_started(position, action.source)
        ]

    def lesson_words(self, topic: str, position: Position) -> str:
        return {
            "discard": _("Aces aren't used in the rows, so discard them all."),
            "gap": _(
                "A space takes a 2 in the first row, a 3 in the second and a 4 in the third. In "
                "the fourth it takes any card, but only once the stock is used up."
            ),
        }.get(topic, "")

    def draw_refusal(self, position: Position) -> str:
        return _("There are no more cards to deal.")

    def lift_refusal(self, position: Position, spot: Spot) -> str:
        if spot.pile == ACES:
            return _("Discarded cards stay out of the game.")
        return super().lift_refusal(position, spot) or _("Only an uncovered card can be played.")

    def drop_refusal(self, position: Position, spot: Spot, target: str) -> str:
        if target == STOCK:
            return _("No card can be put back in the stock.")
        if target == ACES:
            return _("That pile takes only aces.")
        if target in _LAST_ROW:
            return _("You can't build in the fourth row.")
        if not self._is_started(position, target):
            return _("A pile in that row must start with a {rank}.").format(rank=_BASES[target])
        return _(_ROW_RULES[_BASES[target]])
