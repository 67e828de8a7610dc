import random
import re
from gettext import NullTranslations
from itertools import islice

import pytest

from game import translation
from game.advice.hints import HintBook, fair_hint
from game.advice.reasons import purpose, reasons_for
from game.advice.reasons.kinds import Reason, Why
from game.advice.short_hints import short_words
from game.engine.actions import DRAW_ONE, parse_action
from game.engine.cards import make_card
from game.engine.position import Position
from game.engine.ruleset import replayed
from game.engine.wording import action_words
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from game.solver.fair import fair_advice
from game.solver.outcome import Outcome, Verdict
from tests.advice.reason_checks import CHECKS, Claim, Move, down, in_view, on_show
from tests.lines import winnable
from tests.rulesets.tables import homes, table
from tools.bench.reasons import TARGET, hints_in, unexplained

USUAL = ["klondike,draw=3", "freecell", "spider", "golf", "tripeaks", "pyramid", "aces_up", "mod3"]
VARIANTS = [
    variant if variant in USUAL else pytest.param(variant, marks=pytest.mark.thorough)
    for variant in (*GAMES, "klondike,draw=3", "spider,suits=2")
]
RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"
FULL_CELLS = {"c1": "KS", "c2": "KD", "c3": "KC", "c4": "8H"}
TEN_COLUMNS = {f"t{n}": "KS" for n in range(3, 11)}
DEALT = "2C 2C 2C 2C 2C 2C 2C 2C 2C 2C"
FIVE_COLUMNS = {"t3": "2D", "t4": "3D", "t5": "4D", "t6": "5D", "t7": "6D"}
EIGHT_COLUMNS = {f"t{n}": "KH" for n in range(5, 9)}

EXAMPLES = {
    Why.WINS: ("golf", "t1-w", {"w": "2H", "t1": "3S"}),
    Why.FREES_FOR_HOME: ("freecell", "t1-c1 t1-f1", {"t1": "AS 9H"}),
    Why.FREES_FOR_DISCARD: ("pyramid", "t2-w t1-f1", {"t1": "KS", "t2": "6H", "w": "7C"}),
    Why.FREES_FOR_PAIR: ("pyramid", "t2-f1 t1-w", {"t1": "6H", "t2": "KS", "w": "7C"}),
    Why.FREES_TO_BUILD: ("freecell", "t1-c1 t1-t2", {"t1": "8H 2C", "t2": "9S"}),
    Why.FREES_AS_PLACE: ("freecell", "t1-c1 t2-t1", {"t1": "9S 2C", "t2": "8H"}),
    Why.FREES_FOR_CHAIN: ("golf", "t1-w t1-w", {"w": "2H", "t1": "4S 3S"}),
    Why.FREES_TO_DISCARD_OTHER: ("aces_up", "t1-t3 t2-f1", {"t1": "KS 2H", "t2": "5S"}),
    Why.DIGS_FOR_HOME: ("freecell", "t1-c1 t1-c2 t1-f1", {"t1": "AS 4D 9H"}),
    Why.DIGS_FOR_DISCARD: ("aces_up", "t1-t3 t1-t4 t1-f1", {"t1": "5S 2D 2H", "t2": "KS"}),
    Why.DIGS_FOR_PAIR: (
        "pyramid",
        "t2-f1 t3-f1 t1-w",
        {"t1": "6H", "t2": "KS", "t3": "KD", "w": "7C"},
    ),
    Why.DIGS_FOR_PLACE: ("freecell", "t1-c1 t1-c2 t2-t1", {"t1": "9S 4D 2C", "t2": "8H"}),
    Why.DIGS_FOR_HIDDEN: ("yukon", "t1-t2 t1-t3", {"t1": "-2C 5D 8H", "t2": "9S", "t3": "6S"}),
    Why.DIGS_FOR_GAP: ("freecell", "t1-c1 t1-c2 t2-t1", {"t1": "4D 2C", "t2": "5S KH"}),
    Why.GAP_FOR: ("klondike", "t1-t2 w-t1", {"t1": "8H", "t2": "9S", "w": "KD"}),
    Why.CELL_FOR: ("freecell", "c4-t1 t2-c4", {"t1": "9S", "t2": "2C", **FULL_CELLS}),
    Why.PLACE_FOR: ("klondike,draw=3", "w-t1 w-t1", {"t1": "9S", "w": "7C 8H"}),
    Why.PLACE_TO_TURN: ("klondike", "w-t1 t2-t1", {"t1": "9S", "t2": "-2C 7C", "w": "8H"}),
    Why.PLACE_TO_FREE: ("freecell", "c1-t1 t2-t1", {"t1": "9S", "t2": "2C 7C", "c1": "8H"}),
    Why.PLACE_TO_EMPTY: ("klondike", "w-t1 t2-t1", {"t1": "9S", "t2": "7C", "w": "8H"}),
    Why.PLACE_FOR_UNSEEN: ("klondike", "w-t1 draw w-t1", {"t1": "9S", "w": "8H", "s": "7C"}),
    Why.FREES_IN_WASTE: ("klondike", "w-t1 w-f1", {"t1": "9S", "w": "AC 8H"}),
    Why.CARRIES_PLACE: ("yukon", "t1-t2x2 t1-t2", {"t1": "-KD 4S 8H 5D", "t2": "9S"}),
    Why.HOME_FROM_CELL: ("freecell", "t1-f1 c1-f1", {"t1": "AS", "c1": "2S"}),
    Why.HOME_TO_TURN: ("klondike", "t1-f1 t2-f1", {"t1": "AS", "t2": "-9C 2S"}),
    Why.ROOM_FOR: (
        "freecell",
        "c4-t1 t2-t3x2",
        {"t1": "9S", "t2": "5H 4S", "t3": "6C", "t4": "KH", **FULL_CELLS, **EIGHT_COLUMNS},
    ),
    Why.COMPLETES_SUIT: ("spider", "t2-t1x2", {"t1": RUN, "t2": "2S AS"}),
    Why.TOWARDS_SUIT: ("spider", "t2-t1 t3-t1", {"t1": RUN, "t2": "2S", "t3": "AS"}),
    Why.DRAWS_TOWARDS: ("klondike", "redeal draw w-t2", {"t2": "9S", "w": "8H 2D"}),
    Why.CHAIN: ("golf", "t1-w t1-w t1-w", {"w": "2H", "t1": "5S 4S 3S"}),
    Why.LONGEST_CHAIN: ("golf", "t1-w t1-w", {"w": "2H", "t1": "4S 3S", "t2": "AS"}),
    Why.TURNS_MOST: ("tripeaks", "t4-w", {"w": "2H", "t1": "-9C", "t4": "3S", "t28": "AS"}),
    Why.FULLEST_PILE: ("golf", "t1-w", {"w": "2H", "t1": "9S 3S", "t2": "AS"}),
    Why.FITS_ONE_RANK: ("golf", "t1-w", {"w": "QH", "t1": "KS", "t2": "JS"}),
    Why.DEEPEST_COLUMN: ("klondike", "t1-t2", {"t1": "-2C -3C 8H", "t2": "-4C 9S"}),
    Why.LAST_HIDDEN: ("klondike", "t1-t2", {"t1": "-2C 8H", "t2": "9S"}),
    Why.TURNS_A_CARD: ("klondike", "t1-t2", {"t1": "-2C -3C 8H", "t2": "-4C -5C -6C 9S"}),
    Why.IN_SUIT: ("spider,suits=2", "t1-t2", {"t1": "9H 8S", "t2": "9S"}),
    Why.MAKES_GAP: ("freecell", "t1-t2", {"t1": "8H", "t2": "9S", "t3": "2C"}),
    Why.FREES_A_CELL: ("freecell", "c4-t1", {"t1": "9S", **FULL_CELLS}),
    Why.RESERVE: ("canfield", "r1-t1", {"t1": "9S", "r1": "2C 8H", "f1": "AS"}),
    Why.FROM_RESERVE: ("canfield", "t2-t1", {"t1": "9S", "t2": "8H", "r1": "2C 4D", "f1": "AS"}),
    Why.REFILLED: ("mod3", "t25-f1", {"t25": "AS", "s": "9C"}),
    Why.SAFE: ("freecell", "t1-f1", {"t1": "9C 2S", **homes("AS")}),
    Why.GOES_ALONE: ("pyramid", "t22-f1", {"t22": "KS", "t28": "2C"}),
    Why.LAST_PAIR: (
        "pyramid",
        "t22-t23",
        {"t22": "6S", "t23": "7S", "t28": "2C", "f1": "6C 6D 6H 7C 7D 7H"},
    ),
    Why.TABLE_PAIR: ("pyramid", "t22-t23", {"t22": "6S", "t23": "7S", "t28": "2C", "w": "7C"}),
    Why.FREES_NEW_RANK: (
        "pyramid",
        "t22-w",
        {"t16": "2S", "t22": "AS", "t28": "AC", "w": "QD"},
    ),
    Why.SPARE_PAIR: ("pyramid", "s-w", {"t22": "8S", "w": "5C 5S", "s": "8D"}),
    Why.BEFORE_DEAL: (
        "spider",
        "t1-t2 draw",
        {"t1": "2S 8S", "t2": "9S", "s": DEALT} | TEN_COLUMNS,
    ),
    Why.BEFORE_DRAW: ("forty_thieves", "w-t1 draw", {"t1": "9S", "w": "8S", "s": "2C"}),
    Why.FILLS_TO_DEAL: ("spider", "t1-t2 draw", {"t1": "2S 8S", "s": DEALT} | TEN_COLUMNS),
    Why.SHIFTS_PASS: (
        "klondike,draw=3",
        "w-t1 draw redeal",
        {"t1": "9S", "w": "2C 3C 8H", "s": "4C 5C"},
    ),
    Why.PLACED_FOR_DEAL: ("aces_up", "t1-t2 draw", {"t1": "AS", "s": "2C 3C 4C 5C"}),
    Why.ALL_GO_HOME: ("freecell", "t1-f1 t1-f1", {"t1": "KS QS", **homes("JS", "KC", "KD", "KH")}),
    Why.FREES_FOR_LATER_CHAIN: ("golf", "t1-w draw t1-w", {"w": "2H", "t1": "9S 3S", "s": "8C"}),
    Why.FREES_FOR_UNSEEN: ("klondike", "t1-f1 draw w-t1", {"t1": "9S AS", "s": "8H"}),
    Why.MOVES_FIRST: ("fan", "t1-t2 t3-t2", {"t1": "2C JH", "t2": "QH", "t3": "3C TH"}),
    Why.HOME_FOR_NEXT: ("freecell", "t1-f1 t2-f1", {"t1": "9C AS", "t2": "9D 2S"}),
    Why.HOME_FOR_UNSEEN: (
        "forty_thieves",
        "t1-f1 draw w-f1",
        {"t1": "9C 2S", "s": "3S", "f1": "AS"},
    ),
    Why.STARTS_FOUNDATION: ("klondike", "t1-f1 draw w-f1", {"t1": "9C AS", "s": "2S"}),
    Why.ONLY_CARD: ("black_hole", "t1-w", {"w": "2H", "t1": "9S 3S"}),
    Why.LEADS_TO: ("black_hole", "t1-w t2-w", {"w": "2H", "t1": "3S", "t2": "4S", "t3": "AS"}),
    Why.WHILE_IT_FITS: ("golf", "t1-w draw", {"w": "2H", "t1": "9S 3S", "s": "JC"}),
    Why.UNCOVERS: ("pyramid", "t22-w", {"t16": "2S", "t22": "AS", "w": "QD", "s": "AC"}),
    Why.HELPS_UNCOVER: ("pyramid", "t22-w", {"t16": "2S", "t22": "AS", "t23": "QC", "w": "QD"}),
    Why.NEARER_FACE_DOWN: ("yukon", "t1-t2", {"t1": "-2C 5D 8H", "t2": "9S"}),
    Why.STARTS_PILE: ("mod3", "t25-t1", {"t25": "9C 2S"}),
    Why.CONTINUES_PILE: ("mod3", "t25-t1", {"t1": "2S", "t25": "9C 5S"}),
    Why.ACE_HOLDS_NOTHING: ("freecell", "t1-f1", {"t1": "9C AS"}),
    Why.HOLDS_NOTHING: ("bakers_game", "t1-f1", {"t1": "9C 2S", **homes("AS")}),
    Why.LONGER_RUN: ("spider", "t1-t2", {"t1": "2S 8S", "t2": "TS 9S"}),
    Why.EMPTIES_CELL: ("freecell", "c1-t1", {"t1": "9S", "c1": "8H"}),
    Why.GAP_FOR_A_KING: ("klondike", "t1-t2", {"t1": "8H", "t2": "9S", "s": "KC", **FIVE_COLUMNS}),
    Why.READY_FOR: ("freecell", "t1-f1", {"t1": "9C 5S", "t2": "6S 4H", **homes("4S")}),
    Why.NEARER_NEEDED: ("freecell", "t1-c1", {"t1": "AS 4D 9H"}),
    Why.OFF_LOWER_CARD: ("freecell", "t1-c1", {"t1": "4H 2C 9H"}),
    Why.ACE_OFF_CARDS: ("aces_up", "t1-t2", {"t1": "5D AS"}),
    Why.DISCARD_BEFORE_DEAL: (
        "aces_up",
        "t1-f1 draw",
        {"t1": "5S", "t2": "KS", "s": "2C 3C 4C 5C"},
    ),
    Why.DISCARD_AT_THE_END: ("aces_up", "t1-f1", {"t1": "5S", "t2": "KS"}),
    Why.PLACE_FOR_A_DRAW: ("forty_thieves", "t1-t2 draw", {"t1": "5C 8S", "t2": "9S", "s": "4C"}),
    Why.ONLY_PLACE: ("fan", "t1-t2", {"t1": "2C JH", "t2": "QH"}),
    Why.NEXT_IN_WASTE: ("klondike", "w-t1", {"t1": "9S", "w": "2C 8H"}),
    Why.BEFORE_COVERED: ("klondike", "w-t1 draw", {"t1": "9S", "w": "8H", "s": "2C"}),
    Why.KEPT_AS_PLACE: (
        "klondike",
        "draw t2-t1",
        {"t1": "3S", "t2": "2H", "s": "9C", **homes("2S")},
    ),
    Why.KEPT_FOR_PAIR: (
        "pyramid",
        "draw t22-t23",
        {"t22": "6S", "t23": "7S", "w": "7C", "s": "2C"},
    ),
    Why.KEPT_FOR_CHAIN: ("golf", "draw t1-w t2-w", {"w": "2H", "t1": "3S", "t2": "2S", "s": "4C"}),
    Why.KEPT_FOR_PASS: ("klondike,draw=3", "redeal", {"w": "2C 3C 4C 5C 6C AH"}),
    Why.KEPT_AS_LINK: ("golf", "draw", {"w": "2H", "t1": "9C 3S", "s": "JC"}),
    Why.LOOK_FIRST: ("klondike", "draw", {"t1": "AS", "s": "9C"}),
    Why.COMES_ROUND: ("pyramid", "draw", {"t22": "6S", "w": "7C", "s": "2C"}),
    Why.PLAYED_SOON: ("freecell", "t1-c1 t2-f1", {"t1": "9C 4D", "t2": "AS"}),
    Why.STOCK_FIRST: ("klondike", "redeal draw w-t2", {"t1": "AS", "t2": "9S", "w": "8H 2D"}),
    Why.CAN_WAIT: ("klondike", "t1-t2", {"t1": "-2C 8H", "t2": "9S", "t3": "AS"}),
    Why.PLAN_DRAWS: ("golf", "draw", {"w": "2H", "t1": "4C 3S", "s": "JC"}),
    Why.JUDGEMENT: ("golf", "draw", {"w": "2H", "t1": "4C 3S", "s": "JC"}),
}
ONLY_FAIR = [
    why for why in list(Why)[list(Why).index(Why.KEPT_FOR_PASS) :] if why is not Why.PLAN_DRAWS
]
FAIR_PURPOSES = [Why.DRAWS_TOWARDS]


def played(rules, position, line):
    moves = []
    for action in line:
        moves.append(Move(action, position, position := rules.apply(position, action)))
    return moves


def checked(rules, moves, fair):
    """The reasons for the first move, each of which must be true and name only cards in view."""
    position = moves[0].before
    reasons = reasons_for(rules, position, [move.action for move in moves], fair)
    for reason in reasons:
        where = f"{reason.words} {position} {[move.action for move in moves[:12]]}"
        assert Claim(rules, moves, reason, fair).holds(), where
        named = {card.id for card in (reason.card, reason.other) if card}
        assert named <= on_show(rules, position), where
    if moves[0].target and down(moves[0].after, *rules.tableau) < down(position, *rules.tableau):
        assert reasons, f"a card is turned up for no reason: {moves[0]}"
    if not (fair or moves[0].source) and rules.safe_moves(position):
        assert reasons, f"a draw passes over a safe card without a word: {moves[0]}"
    return reasons


def until_a_card_shows(rules, moves):
    """As much of a line as a fair hint could give."""
    seen = in_view(rules, moves[0].before)
    shows = (n for n, move in enumerate(moves[:12], 1) if in_view(rules, move.after) - seen)
    return moves[: next(shows, 12)]


def reshuffled(rules, position, shuffler):
    seen = in_view(rules, position)
    faces = [card for pile in position.piles.values() for card in pile if card.id not in seen]
    shuffler.shuffle(faces)

    def dealt(card):
        face = card if card.id in seen else faces.pop()
        return make_card(face.rank, face.suit, card.down, card.id)

    piles = {name: tuple(map(dealt, pile)) for name, pile in position.piles.items()}
    return Position(piles, position.pass_number)


def test_every_kind_of_reason_has_a_check_and_an_example():
    assert set(CHECKS) == set(EXAMPLES) == set(Why)


@pytest.mark.parametrize("why", Why, ids=lambda why: why.name)
def test_each_kind_is_given_where_it_is_true(why):
    code, written, piles = EXAMPLES[why]
    game, line = table(code, **piles), [parse_action(text) for text in written.split()]
    assert replayed(game.rules, game.position, line)
    fair = why in ONLY_FAIR + FAIR_PURPOSES
    reasons = checked(game.rules, played(game.rules, game.position, line), fair)
    assert why in [reason.why for reason in reasons]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reason_along_a_winning_line_is_true(variant):
    code, line = winnable(variant)
    rules, seed, _ = parse_code(code)
    moves = played(rules, rules.deal(seed), line)
    reasons = [checked(rules, moves[place:], fair=False) for place in range(len(moves))]
    explained = sum(any(one.is_purpose for one in some) for some in reasons)
    assert explained > 0.9 * sum(bool(move.target) for move in moves)
    assert rules.has_columns or not any("column" in one.words for some in reasons for one in some)
    titles = [game.title for game in GAMES.values()]
    assert not any(title in one.words for some in reasons for one in some for title in titles)


@pytest.mark.parametrize("variant", VARIANTS)
def test_fair_reasons_are_true_however_the_unseen_cards_lie(variant):
    code, line = winnable(variant)
    rules, seed, _ = parse_code(code)
    moves, shuffler = played(rules, rules.deal(seed), line), random.Random(1)
    for place in range(0, min(90, len(moves)), 3):
        known = until_a_card_shows(rules, moves[place:])
        words = " ".join(reason.words for reason in checked(rules, known, fair=True))
        twin = reshuffled(rules, moves[place].before, shuffler)
        assert purpose(rules, twin, [move.action for move in known], fair=True) == words


@pytest.mark.parametrize("variant", [*GAMES, "klondike,draw=3", "klondike,turn=manual"])
def test_every_reason_in_random_play_is_true(variant):
    rules, chooser = parse_code(variant).rules, random.Random(variant)
    for seed in (1, 2):
        moves, position = [], rules.deal(seed)
        while len(moves) < 50 and (choices := [a for a in rules.moves(position) if a != DRAW_ONE]):
            moves += played(rules, position, [chooser.choice(choices)])
            position = moves[-1].after
        for place in range(0, len(moves), 2):
            checked(rules, moves[place:], fair=False)
            checked(rules, until_a_card_shows(rules, moves[place:]), fair=True)


ROW_OF_THREE = {"t2": "KC QC", "t4": "KD", "s": "2C 3C 4C"}


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize(
    ("code", "written", "piles", "whys"),
    [
        ("scorpion", "t4-t1 t2-t4x2 draw", ROW_OF_THREE, [Why.PLACED_FOR_DEAL]),
        ("easthaven", "t2-t7x2 draw", ROW_OF_THREE, [Why.PLACED_FOR_DEAL]),
        ("easthaven", "t4-t7 t2-t4x2 draw", ROW_OF_THREE, []),
        ("freecell", "t1-t2 t3-t1", {"t1": "9S", "t3": "2C 5H"}, []),
        ("freecell", "c4-c3 t1-c4", {**FULL_CELLS, "c3": "", "t1": "9S 2C"}, []),
    ],
)
def test_a_move_that_fills_one_gap_to_open_another_makes_none(code, written, piles, whys, fair):
    game = table(code, **piles)
    moves = played(game.rules, game.position, map(parse_action, written.split()))
    assert [reason.why for reason in checked(game.rules, moves, fair)] == whys


def test_a_card_that_has_to_move_first_is_not_called_a_place():
    game = table("canfield", t1="JD", w="9H TS AD", f1="AS")
    moves = played(game.rules, game.position, map(parse_action, ("w-f2", "w-t1", "w-t1")))
    nine, ten, _ace = game.position["w"]
    assert not Claim(game.rules, moves, Reason(Why.FREES_AS_PLACE, ten, nine), False).holds()
    [reason] = checked(game.rules, moves, fair=False)
    assert reason.words == "This frees the 10 of spades to go on the jack of diamonds."


@pytest.mark.parametrize(("rival", "longest"), [("9D", False), ("AD", True)])
@pytest.mark.parametrize(("last", "verb"), [("draw", "starts"), ("t3-w", "continues")])
def test_only_the_first_card_of_a_chain_starts_it(rival, longest, last, verb):
    game = table("golf", w="2H", t1="5S 4S 3S", t2=rival)
    line = [parse_action("t1-w")] * 3
    words = purpose(game.rules, game.position, line, played=[parse_action(last)])
    assert words.startswith(f"This {verb} ") and ("longest" in words) == longest


@pytest.mark.parametrize(
    ("piles", "rank"),
    [({"w": "QH", "t1": "KS", "t2": "JS"}, "queen"), ({"w": "2H", "t1": "AS", "t2": "3S"}, "2")],
)
def test_the_one_rank_that_a_card_fits_on_is_named(piles, rank):
    game = table("golf", **piles)
    assert purpose(game.rules, game.position, [parse_action("t1-w")]).endswith(f"on a {rank}.")


def test_a_card_deep_in_the_waste_is_not_named():
    game = table("canfield", t1="9S", w="2D 3D 7C 4D 5D 6D 8H", f1="AS")
    line = [parse_action(text) for text in ("w-t1", "redeal", "draw", "w-t1")]
    assert replayed(game.rules, game.position, line)
    words = purpose(game.rules, game.position, line)
    assert "7" not in words and words


def test_a_card_that_a_finished_suit_turns_up_elsewhere_is_not_dug_for():
    game = table("spider", t1="9S 2S AS 5S", t2=f"-4S {RUN}", t3="6S")
    line = [parse_action(text) for text in ("t1-t3", "t1-t2x2")]
    reasons = checked(game.rules, played(game.rules, game.position, line), fair=False)
    assert Why.DIGS_FOR_HIDDEN not in [reason.why for reason in reasons]


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("variant", ["klondike", "golf", "tripeaks", "pyramid", "aces_up"])
def test_the_fair_players_reasons_are_true_and_answer_for_an_ace(compiled, variant):
    rules = parse_code(variant).rules
    position, actions, given = rules.deal(5), [], 0
    while len(actions) < 10 and (line := fair_advice(rules, rules.deal(5), actions).line):
        reasons = checked(rules, played(rules, position, line), fair=True)
        given += len(reasons)
        passes_over = line[0].target not in rules.foundations and rules.safe_moves(position)
        assert (
            not passes_over
            or reasons[-1].why.name.startswith("KEPT")
            or reasons[-1].why in ONLY_FAIR
        )
        position, actions = rules.apply(position, line[0]), [*actions, line[0]]
    assert given


@pytest.mark.parametrize("code", ["klondike", "golf", "pyramid", "aces_up", "fan"])
def test_nine_fair_hints_in_ten_say_what_the_move_is_for(compiled, code):
    rules = parse_code(code).rules
    hints = [hint for seed in (1, 2, 3) for hint in islice(hints_in(rules, seed, fair=True), 50)]
    for hint in hints:
        checked(rules, played(rules, hint.position, hint.line), fair=True)
    without, moves = unexplained(rules, hints)
    assert moves > 30 and without < moves * TARGET


@pytest.mark.parametrize(
    ("code", "piles", "words"),
    [
        ("freecell", {"t1": "8S", "t2": "9H"}, "This empties a column for the king of clubs."),
        ("fan", {"t1": "8H", "t2": "9H"}, "This makes a space for the king of clubs."),
    ],
)
def test_an_empty_pile_has_the_name_that_its_game_gives_it(code, piles, words):
    game = table(code, t3="2D KC", **piles)
    assert purpose(game.rules, game.position, [*map(parse_action, ("t1-t2", "t3-t1"))]) == words


@pytest.mark.parametrize(
    ("code", "written", "piles"),
    [
        ("klondike", "draw w-t1", {"t1": "9S", "s": "8H"}),
        ("freecell", "t1-c1", {"t1": "9S 4D"}),
        ("freecell", "t1-t2", {"t1": "9S 8H", "t2": "9C"}),
    ],
)
def test_nothing_is_said_of_a_draw_or_of_a_move_that_gains_nothing(code, written, piles):
    game = table(code, **piles)
    assert purpose(game.rules, game.position, list(map(parse_action, written.split()))) == ""


def test_twelve_cards_that_complete_a_suit_are_not_called_a_pair():
    game = table("spider", t1="KS", t2=f"{RUN[3:]} 2S AS")
    words = action_words(game.rules, game.position, parse_action("t2-t1x12"))
    assert words == "Put the queen of spades on the king of spades"


def test_a_fair_hint_says_why_it_passes_over_an_ace():
    game = table("klondike", t1="AS", t2="-3C -4C 8H", t3="-5C 9S")
    outcome = Outcome(Verdict.UNKNOWN, (parse_action("t2-t3"),))
    hint = fair_hint(game.rules, game.position, outcome)
    assert short_words(game.rules, game.position, hint, outcome.line) == (
        "Put the 8 of hearts on the 9 of spades. "
        "This turns up a card in the column with the most face-down cards. "
        "There's no hurry to play the ace of spades: you can still play it after this move."
    )


@pytest.mark.parametrize(
    ("code", "written", "piles"),
    [
        ("pyramid", "s-w", {"t22": "8S", "w": "5S", "s": "8D"}),
        ("pyramid", "t22-w", {"t16": "2S", "t21": "3S", "t22": "AS", "t28": "AC", "w": "QD"}),
        ("golf,wrap=true", "t1-w", {"w": "QH", "t1": "KS", "t2": "JS"}),
        ("golf", "t2-w", {"w": "QH", "t1": "KS", "t2": "JS"}),
    ],
)
def test_no_principle_is_given_for_a_choice_that_has_no_plain_ground(code, written, piles):
    game = table(code, **piles)
    reasons = reasons_for(game.rules, game.position, [parse_action(written)], fair=True)
    assert {reason.why for reason in reasons} <= {Why.UNCOVERS}


class Brackets(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def pgettext(self, context, message):
        return f"<{message}>"

    def ngettext(self, one, many, count):
        return f"<{many}>"


@pytest.mark.parametrize("verdict", Verdict)
def test_every_word_of_a_hint_is_translated(monkeypatch, verdict):
    code, line = winnable("golf")
    rules, seed, _ = parse_code(code)
    monkeypatch.setattr(translation, "_catalogue", Brackets())
    for place, move in enumerate(played(rules, rules.deal(seed), line)):
        book, outcome = HintBook(rules), Outcome(verdict, line[place:])
        book.remember(move.before, outcome)
        hints = book.hint(move.before, set, place % 2), fair_hint(rules, move.before, outcome)
        for hint in hints:
            words = hint.reason + short_words(rules, move.before, hint, outcome.line)
            while "<" in words:
                words = re.sub("<[^<>]*>", "", words)
            assert not words.strip()
