"""What each kind of reason claims, checked against the rules without the code that gives it."""

from dataclasses import dataclass
from itertools import groupby, takewhile
from operator import lt

from game.advice.reasons.kinds import Why
from game.engine.actions import DRAW, REDEAL, Action, move
from game.engine.cards import ACE, KING, RANKS, Card, make_card
from game.engine.offers import Spot
from game.engine.piles import Fan
from game.engine.position import Position


@dataclass
class Move:
    action: Action
    before: Position
    after: Position

    source = property(lambda self: self.action.source)
    target = property(lambda self: self.action.target)
    card = property(lambda self: self.before[self.source][-self.action.size])
    onto = property(lambda self: next(iter(self.before[self.target][-1:]), None))
    pairs = property(lambda self: (self.action.size, grew(self, self.target)) == (1, -1))


def same(card, other):
    return other is not None and card.id == other.id


def place_of(position, card):
    return next(
        Spot(name, depth)
        for name, pile in position.piles.items()
        for depth, one in enumerate(pile)
        if same(one, card)
    )


def in_view(rules, position):
    return {card.id for pile in rules.view(position) for card in pile.cards if card.face}


def on_show(rules, position):
    """Without the face-up cards that lie deep in a waste or a foundation."""

    def spread(pile):
        return (
            pile.cards[-1:] if pile.spec.fan is Fan.NONE else pile.cards[-(pile.spec.fanned or 0) :]
        )

    return {card.id for pile in rules.view(position) for card in spread(pile) if card.face}


def down(position, *piles):
    return sum(card.down for name in piles or position.piles for card in position[name])


class Claim:
    card: Card
    other: Card

    def __init__(self, rules, moves, reason, fair):
        self.rules, self.line, self.first, self.fair = rules, moves, moves[0], fair
        self.why, self.card, self.other, self.length = reason[:4]
        self.before, self.after = self.first.before, self.first.after
        self.seen = in_view(rules, self.before)
        self.later = [one for one in moves[1:] if one.target]
        self.soon = self.later[:10]
        self.next = self.later[:30]
        if fair and not self.next:
            self.next = self.possible(self.after)

    def possible(self, position):
        actions = (action for action in self.rules.moves(position) if action.target)
        return [Move(a, position, self.rules.apply(position, a)) for a in actions]

    def holds(self):
        return CHECKS[self.why](self)

    # The card named.

    def covers(self, position):
        pile, depth = place_of(position, self.card)
        over = getattr(self.rules, "covered_by", {}).get(pile, ())
        return len(position[pile]) - depth - 1 + sum(len(position[name]) for name in over)

    def freed(self):
        spot = place_of(self.after, self.card)
        on_top = self.rules.can_lift(self.after, spot) and not self.covers(self.after)
        return on_top and self.covers(self.before) > 0

    def dug(self):
        return 0 < self.covers(self.after) < self.covers(self.before)

    def moves_of(self, card, moves=None):
        moves = self.next if moves is None else moves
        return [m for m in moves if same(card, m.card) or (m.pairs and same(card, m.onto))]

    def goes_out(self, card, *, discarded):
        piles = self.rules.piles
        return any(
            m.target in self.rules.foundations and piles[m.target].out_of_play == discarded
            for m in self.moves_of(card)
        )

    def paired(self, moves=None):
        pair = {self.card.id, self.other.id}
        return any(m.pairs and {m.card.id, m.onto.id} == pair for m in moves or self.next)

    def put(self, card, onto, moves=None):
        return [m for m in self.moves_of(card, moves) if same(onto, m.onto) and not m.pairs]

    def put_in_place(self, card, onto, moves=None):
        """The moves of `card` onto `onto`, made before that leaves where the first move left it."""
        return [m for m in self.put(card, onto, moves) if self.stays(onto, m)]

    def stays(self, card, until):
        earlier = takewhile(lambda m: m is not until, self.line)
        return all(place_of(m.after, card).pile == until.target for m in earlier)

    def built_on_by_unseen(self, card):
        shown = on_show(self.rules, self.before)
        return any(
            m.card.id not in shown and self.put_in_place(m.card, card, [m]) for m in self.next
        )

    def fills_source(self):
        return any(m.target == self.first.source and not m.onto for m in self.moves_of(self.card))

    def follows(self, *, home):
        """Its moves onto the card that the first move left on top."""
        moves = self.put_in_place(self.card, self.before[self.first.source][-1])
        here = (m for m in moves if m.target == self.first.target)
        return [m for m in here if (m.target in self.rules.foundations) == home]

    def can_play(self, position):
        return bool(self.moves_of(self.card, self.possible(position)))

    # The move.

    def chain(self):
        return list(takewhile(lambda m: m.target == "w", self.line))

    def longest(self, one):
        if one.card.id not in on_show(self.rules, self.before):
            return 0
        return 1 + max(map(self.longest, self.possible(one.after)), default=0)

    def rivals(self):
        return [m for m in self.possible(self.before) if m.action != self.first.action]

    def beats_rivals(self, measure):
        return self.rivals() and measure(self.first) > max(map(measure, self.rivals()))

    def turns_source(self):
        return self.before[self.first.source][: -self.first.action.size][-1].down

    def suit_leaves(self, one):
        homes = (one.after[name] for name in self.rules.foundations if not one.before[name])
        return any(len(p) == KING and any(same(c, self.first.card) for c in p) for p in homes)

    def left(self, ranks):
        piles = (p for name, p in self.after.piles.items() if name not in self.rules.foundations)
        return [card for pile in piles for card in pile if card.rank in ranks]

    def needed_as_place(self):
        card, out = self.first.card, self.left([self.first.card.rank - 1])
        return any(one.rank > 1 and self.rules.builds(one.face_up(), card) for one in out)

    def mixed_run_moves(self):
        onto, pile = self.first.onto, self.first.target
        stranger = make_card(onto.rank - 1, onto.suit ^ 1)
        mixed = self.before.with_piles({pile: (*self.before[pile], stranger)})
        return self.rules.can_lift(mixed, Spot(pile, len(self.before[pile]) - 1))

    def next_pass(self, position):
        """The cards that come to the top of the waste."""
        while position["s"]:
            position = self.rules.apply(position, DRAW)
        position, tops = self.rules.apply(position, REDEAL), set()
        while position["s"]:
            position = self.rules.apply(position, DRAW)
            tops.add(position["w"][-1].id)
        return tops

    def shifts(self, one):
        gained = self.next_pass(one.after) - self.next_pass(self.before)
        return one.source == "w" and self.rules.talon.draw > 1 and gained

    def draws_to_a_seen_card(self):
        taken = self.later[0]
        seen = self.before.pass_number > 1 or taken.card.id in self.seen
        return not self.first.source and taken.source == "w" and seen

    def swaps_gaps(self):
        """Whether it only moves a whole pile into an empty place of the same kind."""
        source, target = (self.rules.piles[n] for n in (self.first.source, self.first.target))
        alike = (source.role, source.mark) == (target.role, target.mark)
        return alike and not self.first.onto and not self.after[source.name]

    def makes_gap(self):
        return not self.after[self.first.source] and not self.swaps_gaps()

    def new_ranks(self, one):
        def free(position):
            piles = (name for name in self.rules.tableau if position[name])
            return {position[n][0].rank for n in piles if self.rules.can_lift(position, Spot(n, 0))}

        return free(one.after) - free(self.before) - {KING}

    def is_spare(self, card):
        table = [one.rank for name in self.rules.tableau for one in self.after[name]]
        others = len(self.left([card.rank])) - table.count(card.rank)
        return others >= table.count(KING - card.rank)

    def holds_nothing(self):
        """Whether no card that is left can be moved onto this one, tried through the rules."""
        source, other = self.rules.tableau[:2]
        return self.first.target in self.rules.foundations and not any(
            self.fits(card, self.first.card, source, other) for card in self.left(RANKS)
        )

    def fits(self, card, onto, source="t1", target="t2"):
        trial = self.before.with_piles({source: (card.face_up(),), target: (onto,)})
        return self.rules.allows(trial, move(source, target))

    def foundations_for(self, card, position):
        trial = position.with_piles({"t1": (card,)})
        return [f for f in self.rules.foundations if self.rules.allows(trial, move("t1", f))]

    def lies_beneath(self):
        return self.covers(self.after) < self.covers(self.before)

    def run_in_suit(self, position):
        """The length of the run in suit that the moved card belongs to."""
        pile, depth = place_of(position, self.first.card)
        marks = [(c.down, c.suit, c.rank + n) for n, c in enumerate(position[pile])]
        runs = (list(run) for _, run in groupby(range(len(marks)), key=marks.__getitem__))
        return next(len(run) for run in runs if depth in run)

    def nearer_face_down(self):
        def over(position, card):
            self.card = card
            return self.covers(position)

        cards = (card for name in self.rules.tableau for card in self.after[name] if card.down)
        return any(over(self.after, card) < over(self.before, card) for card in cards)

    def king_needs_a_column(self):
        piles = (
            pile[1:] if name in self.rules.tableau and pile and not pile[0].down else pile
            for name, pile in self.after.piles.items()
            if name not in self.rules.foundations
        )
        kings = sum(card.rank == KING for pile in piles for card in pile)
        return kings > sum(not self.before[name] for name in self.rules.tableau)

    def in_its_row(self):
        rank = self.first.card.name[0].replace("T", "10")
        return rank in self.rules.piles[self.first.target].ranks.split()

    def goes_out_now(self):
        return self.rules.piles[self.first.target].out_of_play

    def draws_next(self):
        return self.line[1].action == DRAW and "w" in self.rules.piles

    def deal(self):
        """The line's next, or else one made straight after the move."""
        planned = next((m for m in self.line if m.action == DRAW), None)
        return planned or Move(DRAW, self.after, self.rules.apply(self.after, DRAW))

    def dealt_on(self, pile):
        return self.deal().after[pile] != self.deal().before[pile]


def any_leaves(moves, left):
    return any(left(m.before[m.source][: -m.action.size]) for m in moves)


def grew(one, pile):
    return len(one.after[pile]) - len(one.before[pile])


CHECKS = {
    Why.WINS: lambda c: c.rules.won(c.after),
    Why.ALL_GO_HOME: lambda c: (
        all(m.target in c.rules.foundations for m in c.line)
        and not any(card for n, p in c.line[-1].after.piles.items() if n[0] != "f" for card in p)
    ),
    Why.FREES_FOR_HOME: lambda c: c.freed() and c.goes_out(c.card, discarded=False),
    Why.FREES_FOR_DISCARD: lambda c: c.freed() and c.goes_out(c.card, discarded=True),
    Why.FREES_FOR_PAIR: lambda c: c.freed() and c.paired(),
    Why.FREES_TO_BUILD: lambda c: c.freed() and c.put(c.card, c.other),
    Why.FREES_AS_PLACE: lambda c: c.freed() and c.put_in_place(c.other, c.card),
    Why.FREES_FOR_CHAIN: lambda c: c.freed() and c.put(c.card, c.other, c.chain()),
    Why.FREES_FOR_LATER_CHAIN: lambda c: (
        c.freed() and c.moves_of(c.card) and not c.moves_of(c.card, c.chain()[:30])
    ),
    Why.FREES_FOR_UNSEEN: lambda c: c.freed() and c.built_on_by_unseen(c.card),
    Why.FREES_TO_DISCARD_OTHER: lambda c: (
        c.freed() and c.goes_out(c.other, discarded=True) and c.card.suit == c.other.suit
    ),
    Why.DIGS_FOR_HOME: lambda c: c.dug() and c.goes_out(c.card, discarded=False),
    Why.DIGS_FOR_DISCARD: lambda c: c.dug() and c.goes_out(c.card, discarded=True),
    Why.DIGS_FOR_PAIR: lambda c: c.dug() and c.paired(),
    Why.DIGS_FOR_PLACE: lambda c: c.dug() and c.put_in_place(c.other, c.card),
    Why.DIGS_FOR_HIDDEN: lambda c: any_leaves(
        (m for m in c.next if m.source == c.first.source), lambda p: p and p[-1].down
    ),
    Why.DIGS_FOR_GAP: lambda c: c.after[c.first.source] and c.fills_source(),
    Why.GAP_FOR: lambda c: c.makes_gap() and c.fills_source(),
    Why.CELL_FOR: lambda c: c.first.source in c.rules.cells and c.makes_gap() and c.fills_source(),
    Why.PLACE_FOR: lambda c: c.follows(home=False),
    Why.PLACE_TO_TURN: lambda c: any_leaves(c.follows(home=False), lambda p: p[-1].down),
    Why.PLACE_TO_FREE: lambda c: any_leaves(c.follows(home=False), lambda p: same(c.other, p[-1])),
    Why.PLACE_TO_EMPTY: lambda c: any(not m.after[m.source] for m in c.follows(home=False)),
    Why.PLACE_FOR_UNSEEN: lambda c: c.built_on_by_unseen(c.first.card),
    Why.FREES_IN_WASTE: lambda c: c.first.source == "w" and same(c.before["w"][-2], c.line[1].card),
    Why.CARRIES_PLACE: lambda c: (
        same(c.card, c.after[c.first.target][-1]) and c.put_in_place(c.other, c.card)
    ),
    Why.MOVES_FIRST: lambda c: c.put_in_place(c.card, c.first.card, c.soon),
    Why.HOME_FOR_NEXT: lambda c: c.follows(home=True),
    Why.HOME_FOR_UNSEEN: lambda c: (
        c.first.target in c.rules.foundations
        and any(
            same(c.first.card, m.onto)
            and m.target == c.first.target
            and m.card.id not in on_show(c.rules, c.before)
            for m in c.next
        )
    ),
    Why.HOME_FROM_CELL: lambda c: any(m.source in c.rules.cells for m in c.follows(home=True)),
    Why.HOME_TO_TURN: lambda c: any_leaves(c.follows(home=True), lambda p: p[-1].down),
    Why.ROOM_FOR: lambda c: any(
        m.action.size > 1 and not c.rules.allows(c.before, m.action) for m in c.moves_of(c.card)
    ),
    Why.COMPLETES_SUIT: lambda c: c.suit_leaves(c.first),
    Why.TOWARDS_SUIT: lambda c: any(map(c.suit_leaves, c.soon or c.next)),
    Why.DRAWS_TOWARDS: lambda c: c.draws_to_a_seen_card(),
    Why.CHAIN: lambda c: same(c.card, c.chain()[c.length - 1].card),
    Why.LONGEST_CHAIN: lambda c: (
        c.beats_rivals(c.longest) and c.longest(c.first) == c.length <= len(c.chain())
    ),
    Why.TURNS_MOST: lambda c: c.beats_rivals(lambda m: -down(m.after)),
    Why.FULLEST_PILE: lambda c: c.beats_rivals(lambda m: len(m.before[m.source])),
    Why.FITS_ONE_RANK: lambda c: (
        not c.rules.wrap
        and (c.card.rank, c.other.rank) in ((1, 2), (KING, KING - 1), (KING - 1, KING - 2))
    ),
    Why.DEEPEST_COLUMN: lambda c: (
        c.turns_source()
        and down(c.before, c.first.source) == max(down(c.before, n) for n in c.rules.tableau)
    ),
    Why.LAST_HIDDEN: lambda c: c.turns_source() and down(c.before, c.first.source) == 1,
    Why.TURNS_A_CARD: lambda c: (
        down(c.after, *c.rules.tableau) < down(c.before, *c.rules.tableau) or c.turns_source()
    ),
    Why.IN_SUIT: lambda c: c.first.card.suit == c.first.onto.suit and not c.mixed_run_moves(),
    Why.MAKES_GAP: lambda c: c.makes_gap() and c.first.source in c.rules.tableau,
    Why.FREES_A_CELL: lambda c: (
        all(c.before[n] for n in c.rules.cells) and not all(c.after[n] for n in c.rules.cells)
    ),
    Why.RESERVE: lambda c: c.first.source[0] == "r" and len(c.before[c.first.source]) > 1,
    Why.FROM_RESERVE: lambda c: (
        c.first.action.size == len(c.before[c.first.source])
        and same(c.before["r1"][-1], c.after[c.first.source][0])
    ),
    Why.REFILLED: lambda c: grew(c.first, "s") == -1 and len(c.after[c.first.source]) == 1,
    Why.SAFE: lambda c: c.first.target in c.rules.foundations and not c.needed_as_place(),
    Why.GOES_ALONE: lambda c: c.first.card.rank == KING and grew(c.first, "f1") == 1,
    Why.LAST_PAIR: lambda c: c.first.pairs and not c.left([c.first.card.rank, c.first.onto.rank]),
    Why.TABLE_PAIR: lambda c: (
        c.first.pairs and {c.first.source, c.first.target} <= set(c.rules.tableau)
    ),
    Why.FREES_NEW_RANK: lambda c: (
        c.freed()
        and c.card.rank in c.new_ranks(c.first)
        and not all(map(c.new_ranks, c.moves_of(c.other, c.rivals())))
    ),
    Why.SPARE_PAIR: lambda c: (
        {c.first.source, c.first.target} == {"s", "w"}
        and all(map(c.is_spare, (c.first.card, c.first.onto)))
    ),
    Why.BEFORE_DEAL: lambda c: c.deal() is c.line[1] and c.dealt_on(c.first.source),
    Why.BEFORE_DRAW: lambda c: (
        "w" in (c.first.source, c.first.target)
        and c.line[1].action == DRAW
        and not c.rules.allows(c.before.with_piles({"s": ()}), REDEAL)
    ),
    Why.FILLS_TO_DEAL: lambda c: (
        not c.first.onto and not c.rules.allows(c.before, DRAW) and c.deal() in c.line
    ),
    Why.SHIFTS_PASS: lambda c: c.shifts(c.first),
    Why.PLACED_FOR_DEAL: lambda c: (
        c.swaps_gaps() and (c.dealt_on(c.first.source) or c.dealt_on(c.first.target))
    ),
    Why.ONLY_CARD: lambda c: not c.rivals(),
    Why.LEADS_TO: lambda c: same(c.card, c.chain()[1].card),
    Why.WHILE_IT_FITS: lambda c: c.first.target == "w" and c.draws_next(),
    Why.UNCOVERS: lambda c: c.freed(),
    Why.HELPS_UNCOVER: lambda c: c.dug(),
    Why.NEARER_FACE_DOWN: lambda c: c.nearer_face_down(),
    Why.STARTS_PILE: lambda c: c.in_its_row() and not c.first.onto,
    Why.CONTINUES_PILE: lambda c: c.in_its_row() and c.first.onto,
    Why.STARTS_FOUNDATION: lambda c: c.first.target in c.rules.foundations and not c.first.onto,
    Why.ACE_HOLDS_NOTHING: lambda c: c.first.card.rank == ACE and c.holds_nothing(),
    Why.HOLDS_NOTHING: lambda c: c.holds_nothing(),
    Why.LONGER_RUN: lambda c: c.run_in_suit(c.before) < c.run_in_suit(c.after) == c.length,
    Why.EMPTIES_CELL: lambda c: c.first.source in c.rules.cells and c.makes_gap(),
    Why.GAP_FOR_A_KING: lambda c: c.makes_gap() and c.king_needs_a_column(),
    Why.READY_FOR: lambda c: c.first.target in c.foundations_for(c.card, c.after),
    Why.NEARER_NEEDED: lambda c: c.lies_beneath() and c.foundations_for(c.card, c.after),
    Why.OFF_LOWER_CARD: lambda c: (
        c.lies_beneath()
        and c.card.suit == c.first.card.suit
        and lt(*(card.rank for card in c.rules.from_base(c.before, (c.card, c.first.card))))
        and len(c.rules.foundations) == 4
    ),
    Why.ACE_OFF_CARDS: lambda c: c.first.card.rank == ACE and c.after[c.first.source],
    Why.DISCARD_BEFORE_DEAL: lambda c: (
        c.goes_out_now() and c.deal() in c.line and c.dealt_on(c.first.source)
    ),
    Why.DISCARD_AT_THE_END: lambda c: c.goes_out_now() and not c.before["s"],
    Why.PLACE_FOR_A_DRAW: lambda c: (
        c.freed()
        and c.draws_next()
        and any(card.id not in c.seen and c.fits(card, c.card) for card in c.left(RANKS))
    ),
    Why.ONLY_PLACE: lambda c: (
        [c.card] == [one for one in c.rules.pack() if c.fits(c.first.card, one)]
    ),
    Why.NEXT_IN_WASTE: lambda c: c.first.source == "w" and c.after["w"],
    Why.BEFORE_COVERED: lambda c: "w" in (c.first.source, c.first.target) and c.draws_next(),
    Why.KEPT_AS_PLACE: lambda c: (
        c.can_play(c.before) and c.put_in_place(c.other, c.card, [m for m in c.line if m.target])
    ),
    Why.KEPT_FOR_PAIR: lambda c: c.can_play(c.before) and c.paired(c.later),
    Why.KEPT_FOR_CHAIN: lambda c: c.can_play(c.before) and c.put(c.other, c.card, c.later),
    Why.KEPT_FOR_PASS: lambda c: any(map(c.shifts, c.moves_of(c.card, c.possible(c.before)))),
    Why.KEPT_AS_LINK: lambda c: (
        [c.longest(m) for m in c.moves_of(c.card, c.possible(c.before))] == [1]
    ),
    Why.LOOK_FIRST: lambda c: c.can_play(c.before) and c.rules.pass_limit is None,
    Why.COMES_ROUND: lambda c: c.can_play(c.before) and c.card.id in c.next_pass(c.before),
    Why.PLAYED_SOON: lambda c: c.can_play(c.before) and c.moves_of(c.card, c.later[:10]),
    Why.STOCK_FIRST: lambda c: c.can_play(c.after) and c.draws_to_a_seen_card(),
    Why.CAN_WAIT: lambda c: c.can_play(c.before) and c.can_play(c.after),
    Why.PLAN_DRAWS: lambda c: c.can_play(c.before) and not (c.fair or c.first.source),
    Why.JUDGEMENT: lambda c: (
        c.can_play(c.before) and len(c.seen) < sum(map(len, c.before.piles.values()))
    ),
}
