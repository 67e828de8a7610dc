"""Each kind of goal, through the real rules."""

import pytest

from game.engine.actions import DRAW
from game.engine.cards import parse_card
from game.engine.errors import IllegalActionError, UnreadableError
from game.engine.goal_words import ending_sentence, goal_sentence, headway_words, moves_left_words
from game.engine.goals import Challenge, Goal, Kind, State
from game.engine.patience import Patience
from game.rulesets.codes import parse_code
from tests.challenges import clearing, made, two_aces, winning
from tests.lines import winnable


def played(challenge, actions):
    game = Patience.of(challenge)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    "data",
    [
        {"kind": "win"},
        {"kind": "cards", "cards": ["AS", "TH"], "within": 9},
        {"kind": "score", "score": -10},
        {"kind": "chain", "length": 8, "within": 20},
    ],
)
def test_a_goal_is_written_as_it_was_read(data):
    assert Goal.from_json(data).to_json() == data


@pytest.mark.parametrize(
    "data",
    [
        None,
        {"kind": "lose"},
        {"kind": "cards", "cards": []},
        {"kind": "cards", "cards": ["1X"]},
        {"kind": "cards", "cards": [1]},
        {"kind": "score", "score": True},
        {"kind": "chain", "length": 0},
        {"kind": "win", "within": 0},
        {"kind": "win", "within": "9"},
    ],
)
def test_what_is_not_a_goal_is_refused(data):
    with pytest.raises(UnreadableError):
        Goal.from_json(data)


def test_a_goal_met_with_the_last_move_ends_the_game_until_it_is_undone():
    challenge = two_aces()
    assert played(challenge, challenge.proof[:6]).headway == (State.OPEN, 1, 2, 3)
    game = played(challenge, challenge.proof)
    assert game.headway == (State.MET, 2, 2, 0) and not game.unfinished
    with pytest.raises(IllegalActionError, match="end of the challenge"):
        game.play(game.rules.moves(game.position)[0])
    assert game.undo() and not game.ended


def test_the_last_move_without_the_goal_is_out_of_moves():
    challenge = two_aces()
    game = played(challenge, challenge.proof[:8])
    game.play(next(move for move in game.rules.moves(game.position) if move.source != "t7"))
    assert (game.headway.state, game.ended, game.succeeded) == (State.OUT_OF_MOVES, True, False)
    assert ending_sentence(game.headway) == "You are out of moves."


def test_a_score_takes_in_the_bonus_and_a_win_short_of_it_is_a_miss():
    code, proof = winnable("tripeaks")
    game = Patience(*parse_code(code)[:2])
    for action in proof:
        game.play(action)
    made(code, {"kind": "score", "score": game.score.total}, proof)
    too_high = Challenge(
        "", game.rules, Goal(Kind.SCORE, amount=game.score.total + 1), proof, game.seed
    )
    assert played(too_high, proof).headway.state is State.MISSED
    assert not too_high.is_proved()


def test_a_draw_breaks_a_chain():
    proof = clearing("golf:1").proof
    first = next(place for place, action in enumerate(proof) if action.source)
    challenge = Challenge("", parse_code("golf").rules, Goal(Kind.CHAIN, amount=30), (), 1)
    game = played(challenge, proof[: first + 1])
    assert headway_words(challenge, game.headway) == "Chain: 1 of 30"
    game.play(DRAW)
    assert game.headway.done == 0


def test_with_two_packs_a_card_named_twice_needs_both_copies():
    rules, ace = parse_code("forty_thieves").rules, parse_card("AS")
    position = rules.deal(1).with_piles({"f1": (ace,)})
    assert Goal(Kind.CARDS, (ace,)).cards_missing(rules, position) == []
    assert Goal(Kind.CARDS, (ace, ace)).cards_missing(rules, position) == [ace]


def test_a_card_in_the_stock_of_aces_up_is_not_yet_cleared():
    rules = parse_code("aces_up").rules
    card = rules.deal(1)["s"][0].face_up()
    assert Goal(Kind.CARDS, (card,)).cards_missing(rules, rules.deal(1)) == [card]


def test_safe_cards_spend_no_move_of_a_limit():
    start = two_aces().proof[:5]
    assert played(two_aces(), start).safe_move() is None
    assert played(two_aces(within=None), start).safe_move() is not None


def test_finish_is_offered_only_if_it_fits_the_limit():
    roomy = winning("freecell", spare=500)
    game = Patience.of(roomy)
    while not (finish := game.finish()):
        game.play(roomy.proof[len(game.steps)])
    for spare, offered in ((0, finish), (-1, [])):
        goal = Goal(Kind.WIN, within=len(game.steps) + len(finish) + spare)
        tight = Challenge("", roomy.rules, goal, (), roomy.seed)
        assert played(tight, game.actions).finish() == offered


def test_goals_and_their_progress_in_words():
    aces, headway = two_aces(), Patience.of(two_aces()).headway
    said = "Move to the foundations: ace of spades, ace of hearts. You have 9 moves."
    assert goal_sentence(aces) == said
    assert headway_words(aces, headway) == "Cards: 0 of 2"
    assert moves_left_words(headway) == "9 moves left"
    assert goal_sentence(clearing("golf:1")).startswith("Clear the ")
    vegas = Challenge(
        "", parse_code("klondike,scoring=vegas").rules, Goal(Kind.SCORE, amount=8), ()
    )
    assert goal_sentence(vegas) == "Reach a score of $8."
