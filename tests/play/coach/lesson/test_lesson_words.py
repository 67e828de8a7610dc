"""The kinds of move and the sentences that a lesson derives from a ruleset."""

import pytest

from game.engine.actions import parse_action
from game.engine.cards import parse_card
from game.play.coach.lesson.equivalence import line_from
from game.play.coach.lesson.instructions import Controls, instruction, offer_of
from game.play.coach.lesson.kinds import MoveKind, kinds_of
from game.play.coach.lesson.rule_words import goal, rule
from game.rulesets.codes import parse_code
from game.rulesets.games.klondike import Klondike

QUEEN_DOWN = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"


def laid(rules, text):
    piles = dict(part.split("=") for part in text.split(", "))
    return rules.position_of({n: tuple(map(parse_card, c.split())) for n, c in piles.items()})


@pytest.mark.parametrize(
    ("code", "piles", "action", "kind", "words"),
    [
        ("klondike", "t1=5H, t2=6S", "t1-t2", "build", "red on black and black on red"),
        ("forty_thieves", "t1=5H, t2=6H", "t1-t2", "build", "in the same suit"),
        ("spider", "t1=5S, t2=6S", "t1-t2", "build", "Build down, one rank at a time."),
        ("spider,suits=2", "t1=5S, t2=6S", "t1-t2", "build", "in any suit"),
        ("klondike", "t1=2C KH", "t1-t2", "gap", "Only a king can fill an empty column"),
        ("freecell", "t1=2C KH", "t1-t2", "gap", "Any card can fill an empty column"),
        ("fan", "t1=2C KH", "t1-t2", "gap", "Only a king can fill a space"),
        ("beleaguered_castle", "t1=2C KH", "t1-t2", "gap", "Any card can fill a space"),
        ("klondike", "t1=5H 4S, t2=6S", "t1-t2x2", "run", "in alternating colours move together"),
        ("yukon", "t1=5H 4S, t2=6S", "t1-t2x2", "run", "in order or not"),
        ("freecell", "t1=5H 4S, t2=6S", "t1-t2x2", "run", "enough empty free cells"),
        ("spider,suits=4", "t1=5H 4H, t2=6S", "t1-t2x2", "run", "in order and all of one suit"),
        ("spider", f"t1={QUEEN_DOWN}, t2=KS", "t1-t2x12", "complete", "completes a suit"),
        ("klondike", "t1=AH", "t1-f1", "start", "starts with an ace"),
        ("klondike", "t1=2H, f1=AH", "t1-f1", "home", "each foundation up in suit"),
        ("klondike", "t1=-9C AH", "t1-f1", "uncover", "turns up"),
        ("klondike", "w=2H", "redeal", "redeal", "as often as you like"),
        ("klondike,scoring=vegas", "s=2H", "draw", "draw", "only once"),
        ("klondike,scoring=vegas,draw=3", "w=2H", "redeal", "redeal", "3 times in all"),
        ("golf", "t1=5H, w=4S", "t1-w", "up", "one rank higher"),
        ("golf", "t1=9C 3H, w=4S", "t1-w", "free", "uncovers another card"),
        ("golf,wrap=true", "t1=KH, w=AS", "t1-w", "wrap", "an ace on a king"),
        ("pyramid", "t28=QH, w=AS", "t28-w", "pair", "add up to 13"),
        ("pyramid", "t28=QH, w=AS", "t28-w", "from_waste", "top card of the waste"),
        ("canfield", "t1=2C 5H, f1=9S", "t1-t2", "gap", "until it's used up. After that, any"),
        ("canfield", "t1=5H, t2=6S, r1=2C 3C 4C 7C, f1=9S", "t1-t2", "refill", "reserve fills it"),
        ("canfield", "t1=KH, t2=AS, f1=9S", "t1-t2", "build", "on red. In this game, a king can"),
        ("canfield", "w=KH, t2=AS, f1=9S", "w-t2", "from_waste", "a king can go on an ace"),
        ("penguin", "t1=KH, t2=AH, f1=9S", "t1-t2", "build", "a king can go on an ace"),
        ("penguin", "t1=AS, f1=QS KS", "t1-f1", "home", "carries on with the ace"),
        ("grandfathers_clock", "t1=AD, f5=KD", "t1-f5", "home", "carries on with the ace"),
        ("mod3", "t1=5H, t2=2H", "t1-t2", "build", "This row goes 2, 5, 8, jack, in one suit."),
        ("mod3", "t1=6H, t9=3H", "t1-t9", "build", "This row goes 3, 6, 9, queen, in one suit."),
        ("mod3", "t1=7H, t17=4H", "t1-t17", "build", "This row goes 4, 7, 10, king, in one suit."),
        ("mod3", "t1=7H", "t1-t25", "gap", "only once the stock is used up"),
        ("mod3", f"t25=2H, s={QUEEN_DOWN}", "t25-t1", "refill", "The stock fills the space"),
        ("pyramid", "t28=KH", "t28-f1", "discard", "Only a king can be removed on its own"),
    ],
)
def test_the_rule_is_the_games_own(code, piles, action, kind, words):
    rules, action = parse_code(code).rules, parse_action(action)
    position = laid(rules, piles)
    assert rules.allows(position, action) and kind in kinds_of(rules, position, action)
    assert words in rule(rules, position, action, MoveKind(kind))


@pytest.mark.parametrize(
    ("code", "piles", "action", "kind"),
    [
        ("canfield", "t1=5H, t2=6S, f1=9S", "t1-t2", "build"),
        ("klondike", "t1=2H, f1=AH", "t1-f1", "home"),
    ],
)
def test_wrapping_is_mentioned_only_when_the_move_shows_it(code, piles, action, kind):
    rules = parse_code(code).rules
    assert "king" not in rule(rules, laid(rules, piles), parse_action(action), MoveKind(kind))


def test_a_suit_completed_on_its_king_is_no_pair():
    rules = parse_code("spider").rules
    position = laid(rules, f"t1={QUEEN_DOWN}, t2=KS")
    assert MoveKind.PAIR not in kinds_of(rules, position, parse_action("t1-t2x12"))


@pytest.mark.parametrize(("gaps", "words"), [("false", "no column is empty"), ("true", "or not")])
def test_a_deal_says_whether_gaps_stop_it(gaps, words):
    rules, draw = parse_code(f"spider,deal_into_gaps={gaps}").rules, parse_action("draw")
    assert words in rule(rules, rules.deal(1), draw, MoveKind.DEAL)


def test_a_draw_points_past_a_stock_card_that_a_tap_would_play():
    rules = parse_code("pyramid").rules
    position = laid(rules, "t28=QH, s=5C KS")
    offer = offer_of(rules, position, parse_action("draw"))
    assert offer.source == ("s", 0) and "face-down" in instruction(
        rules, position, offer, Controls()
    )


@pytest.mark.parametrize(
    ("code", "piles", "words"),
    [
        ("klondike", "t1=5C KH", "Move the king of hearts to the empty column."),
        ("fan", "t1=5C KH", "Move the king of hearts to the highlighted space."),
        ("mod3", "t1=5C 2H", "Move the 2 of hearts to the highlighted space."),
    ],
)
def test_an_empty_pile_is_a_column_only_in_a_game_of_columns(code, piles, words):
    rules = parse_code(code).rules
    position = laid(rules, piles)
    offer = offer_of(rules, position, parse_action("t1-t2"))
    assert instruction(rules, position, offer, Controls()).startswith(words)


class Upwards(Klondike):
    builds = staticmethod(lambda card, under: card.rank == under.rank + 2)


@pytest.mark.parametrize("refusal", ["", "Columns go up by twos."])
def test_an_unknown_rule_gets_its_refusal_or_no_words(refusal):
    rules = Upwards()
    rules.drop_refusal = lambda *drop: refusal
    position = laid(rules, "t1=8H, t2=6S")
    assert rule(rules, position, parse_action("t1-t2"), MoveKind.BUILD) == refusal


def test_a_ruleset_may_have_its_own_words():
    class Worded(Klondike):
        def lesson_words(self, topic, position):
            return {"goal": "Win.", "start": "Aces first."}.get(topic, "")

    rules = Worded()
    position, action = laid(rules, "t1=-9C AH"), parse_action("t1-f1")
    assert goal(rules, position) == "Win."
    assert rule(rules, position, action, MoveKind.START) == "Aces first."
    assert "turns up" in rule(rules, position, action, MoveKind.UNCOVER)


def test_another_gap_will_not_do_if_the_line_then_fails():
    rules = parse_code("spider").rules
    expected, reached = laid(rules, "t1=5S"), laid(rules, "t2=5S")
    assert line_from(rules, reached, expected, [parse_action("t1-t3")]) is None
