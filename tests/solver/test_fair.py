"""Fair hints: blind to hidden cards, mindful of seen ones, legal and finite."""

import random
from itertools import islice

import pytest

from game.advice.reasons import has_hidden_cards
from game.engine.actions import DRAW, DRAW_ONE, REDEAL, parse_action
from game.engine.cards import make_card
from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import replayed, wins
from game.rulesets.games.golf import Golf
from game.rulesets.registry import GAMES, ruleset
from game.solver import fair, solve
from game.solver.budget import Budget
from game.solver.fair import fair_advice, fair_moves, plan
from game.solver.fair.sight import first_sight
from game.solver.outcome import Outcome, Verdict
from tests.solver.kernels.column_tables import sorted_spider
from tests.variants import sampled

HIDING = [game for game in GAMES if has_hidden_cards(ruleset(game), ruleset(game).deal(1))]
VARIANTS = [
    rules
    for game in GAMES.values()
    for rules in sampled(game)
    if not rules.options.get("timed") and rules.options.get("scoring") != "none"
]
MOST_HINTS = 500
ONE_PASS = [DRAW] * 8 + [REDEAL]


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(fair, "FULL_EFFORT", 1)
    fair.forget()
    yield
    fair.forget()


def follow(rules, start, actions=(), most=MOST_HINTS):
    """The history and its end, after up to `most` hints, each checked."""
    actions = list(actions)
    position = replayed(rules, start, actions)
    for _ in range(most):
        line = fair_advice(rules, start, actions).line
        if not line:
            break
        assert DRAW_ONE not in line
        assert rules.allows(position, line[0])
        position = rules.apply(position, line[0])
        actions.append(line[0])
    return actions, position


def views(rules, position, actions):
    found = [rules.view(position)]
    for action in actions:
        position = rules.apply(position, action)
        found.append(rules.view(position))
    return found


def hidden_swapped(rules, start, actions, seed):
    history = views(rules, start, actions)
    seen = {card.id for view in history for pile in view for card in pile.cards if card.face}
    faces = [card for pile in start.piles.values() for card in pile if card.id not in seen]
    random.Random(seed).shuffle(faces)

    def swapped(card):
        face = card if card.id in seen else faces.pop()
        return make_card(face.rank, face.suit, card.down, card.id)

    other = Position({name: tuple(map(swapped, pile)) for name, pile in start.piles.items()})
    assert other != start
    assert views(rules, other, actions) == history
    return other


def wander(rules, position, steps, seed):
    chooser, actions = random.Random(seed), []
    while len(actions) < steps and (moves := rules.moves(position)):
        actions.append(chooser.choice(moves))
        position = rules.apply(position, actions[-1])
    return actions


@pytest.mark.parametrize(
    "rules", [*map(ruleset, HIDING), ruleset("klondike", {"draw": 3})], ids=repr
)
@pytest.mark.thorough(keep=8)
def test_swapping_hidden_cards_leaves_the_hint_unchanged(rules):
    start = rules.deal(3)
    followed, _ = follow(rules, start, most=20)
    histories = [followed[:length] for length in (0, 5, 10, 15, 20)] + [wander(rules, start, 6, 1)]
    for seed, actions in enumerate(histories):
        advice = fair_advice(rules, start, actions)
        fair.forget()
        assert fair_advice(rules, hidden_swapped(rules, start, actions, seed), actions) == advice
        assert advice.verdict is Verdict.UNKNOWN


def test_the_stock_of_an_earlier_pass_is_used():
    rules = ruleset("klondike", {"draw": 3})
    differences = 0
    # Most deals have a card to turn at once, whatever the stock holds.
    for seed in (34, 42, 43, 46):
        start = rules.deal(seed)
        other = start.with_piles({STOCK: start[STOCK][::-1]})
        assert fair_advice(rules, start, ()) == fair_advice(rules, other, ())
        # The table then looks the same in both games, and only memory tells them apart.
        lines = {tuple(follow(rules, deal, ONE_PASS, most=12)[0]) for deal in (start, other)}
        plans = {fair_advice(rules, deal, ONE_PASS) for deal in (start, other)}
        differences += len(lines) > 1 and len(plans) > 1
    assert differences


def test_guesses_keep_the_stock_that_was_seen():
    rules = ruleset("klondike", {"draw": 3})
    start = rules.deal(1)
    sight = first_sight(rules, start)
    assert next(sight.guesses())[STOCK] != start[STOCK]
    for action in ONE_PASS:
        sight = sight.after(rules, action)
    assert next(sight.guesses())[STOCK] == start[STOCK]


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
@pytest.mark.thorough(keep=8)
def test_hints_are_legal_and_come_to_an_end(rules):
    start = rules.deal(2)
    actions = wander(rules, start, 5, 2)
    hints = islice(fair_moves(rules, start, tuple(actions), Budget()), MOST_HINTS)
    hinted = [action for action, _ in hints]
    actions += hinted
    assert DRAW_ONE not in hinted and replayed(rules, start, actions) is not None
    assert not fair_advice(rules, start, actions).line


@pytest.mark.parametrize("game", ["klondike", "freecell", "pyramid"])
def test_without_kernels(game, monkeypatch):
    for module in (plan, solve):
        monkeypatch.setattr(module, "kernel_for", lambda rules: None)
    rules = ruleset(game)
    actions, _ = follow(rules, rules.deal(1))
    assert actions
    assert not fair_advice(rules, rules.deal(1), actions).line


def test_a_ruleset_with_its_own_view():
    class OpenGolf(Golf):
        def view(self, position, seat=0):
            return tuple(
                pile._replace(
                    cards=tuple(
                        seen._replace(face=card.name)
                        for seen, card in zip(pile.cards, position[pile.spec.name], strict=True)
                    )
                )
                for pile in super().view(position)
            )

    assert not first_sight(OpenGolf(), OpenGolf().deal(1)).unseen
    assert follow(OpenGolf(), OpenGolf().deal(1))[0]


def test_a_win_with_nothing_unseen_is_followed_to_the_end(monkeypatch):
    monkeypatch.setattr(fair, "FULL_EFFORT", 16)
    rules = ruleset("freecell")
    start = rules.deal(1)
    actions = wander(rules, start, 2, 1)
    advice = fair_advice(rules, start, actions)
    assert advice.verdict is Verdict.WIN
    assert wins(rules, start, [*actions, *advice.line])
    assert follow(rules, start, actions)[0] == [*actions, *advice.line]


def test_the_last_card_is_known_by_elimination():
    rules = ruleset("golf")
    start = rules.deal(1)
    sight = first_sight(rules, start)
    while len(sight.position[STOCK]) > 1:
        assert sight.unseen
        sight = sight.after(rules, DRAW)
    assert not sight.unseen
    draws = [DRAW] * (len(start[STOCK]) - 1)
    assert fair_advice(rules, start, draws).verdict is Verdict.LOSS


def test_an_interruption_gives_nothing_and_leaves_no_trace():
    rules = ruleset("klondike", {"draw": 3})
    start = rules.deal(1)
    actions, _ = follow(rules, start, ONE_PASS, most=3)
    advice = fair_advice(rules, start, actions)
    fair.forget()
    assert fair_advice(rules, start, actions, lambda: True) == Outcome(Verdict.UNKNOWN)
    assert fair_advice(rules, start, actions) == advice


def test_a_long_wander_costs_few_plans_and_hints_still_come_to_an_end(monkeypatch):
    rules = ruleset("klondike", {"draw": 3})
    start, planned = rules.deal(3), []
    real = fair._plan
    monkeypatch.setattr(fair, "_plan", lambda *given: planned.append(1) or real(*given))
    counts = []
    for passes in (22, 220):
        planned.clear()
        assert fair_advice(rules, start, ONE_PASS * passes).line
        counts.append(len(planned))
    assert counts[1] < min(4 * counts[0], len(ONE_PASS) * 220 // 10)
    actions, _ = follow(rules, start, ONE_PASS * 22)
    assert not fair_advice(rules, start, actions).line


def test_after_a_long_wander_a_win_is_followed_to_its_end(monkeypatch):
    monkeypatch.setattr(fair, "FULL_EFFORT", 16)
    rules = ruleset("freecell")
    there_and_back = [parse_action(text) for text in ("c1-c2", "c2-c1")]
    _, end = follow(rules, rules.deal(1), [parse_action("t1-c1"), *there_and_back * 50])
    assert rules.won(end)


def test_gaps_are_filled_from_sorted_runs_to_see_the_stock(monkeypatch):
    for module in (plan, solve):
        monkeypatch.setattr(module, "kernel_for", lambda rules: None)
    rules = ruleset("spider")
    assert DRAW in follow(rules, sorted_spider(rules, 2), most=40)[0]
