"""Fair deals: fair hints alone win them, and a few wait on disk."""

import pytest

from game.engine.patience import FAIR_GRADE, Patience
from game.play import game_manager
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.fair import deals
from game.solver.fair.deals import fair_grade, has_fair_deals, try_fair
from game.storage.fair_deals import ENOUGH, FILE, FairDeals
from game.storage.files.folder import Folder

FAIR = {"deals": "winnable", "fair_deals": True}


def first_fair(rules):
    outcomes = ((seed, try_fair(rules, seed, Budget())) for seed in range(1, 100))
    return next((seed, outcome.line) for seed, outcome in outcomes if outcome.line)


def dealt(player):
    player.until(lambda: not player.manager.dealing)
    return player


def stored(player):
    return (player.folder.read(FILE, lambda data: data) or {"deals": []})["deals"]


@pytest.mark.parametrize("fair_hints", [True, pytest.param(False, marks=pytest.mark.thorough)])
def test_hints_alone_win_a_fair_deal(sit, compiled, fair_hints):
    player = dealt(sit("pyramid", fair_hints=fair_hints, **FAIR))
    assert "No peeking deal" in player.words().values()
    for played in range(len(player.game.proof)):
        if player.game.won:
            break
        player.key("Shift+H")
        player.until(lambda played=played: len(player.game.steps) > played)
    assert player.game.won


def test_safe_cards_keep_to_the_line_of_a_fair_deal(compiled):
    rules = ruleset("freecell")
    seed, line = first_fair(rules)
    held_back = 0
    game, plain = Patience(rules, seed), Patience(rules, seed)
    game.grade = fair_grade()
    assert game.prove(line)
    for action in line:
        assert game.safe_move() in (None, action)
        held_back += plain.safe_move() not in (None, action)
        game.play(action)
        plain.play(action)
    assert held_back


def test_choosing_fair_stocks_a_few_which_the_next_run_deals(sit, compiled):
    player = sit("tripeaks")
    player.key("M")
    player.press("deals:fair")
    assert "by following fair hints" in player.words()["deals:meaning"]
    player.until(lambda: len(stored(player)) == ENOUGH)
    first = stored(player)[0]["seed"]
    player = dealt(sit("tripeaks", deals="winnable"))
    player.manager.new_deal()
    assert (player.game.seed, player.manager.fair_deal) == (first, True)
    player = dealt(sit("tripeaks", deals="winnable"))
    assert (player.game.seed, player.manager.fair_deal) == (first, True)


def test_another_player_s_deals_are_not_called_fair(sit, compiled, monkeypatch):
    player = dealt(sit("freecell", **FAIR))
    player.until(lambda: len(stored(player)) == ENOUGH)
    old = stored(player)
    monkeypatch.setattr(game_manager, "fair_grade", lambda: f"{FAIR_GRADE}next")
    player = dealt(sit("freecell", **FAIR))
    assert "Winnable at the start" in player.words().values()
    player.until(lambda: stored(player)[0] not in old)
    assert not [deal for deal in stored(player) if deal in old]


def test_the_grade_changes_with_the_build(monkeypatch):
    before = fair_grade()
    monkeypatch.setattr(deals, "is_compiled", lambda: "uncompiled" in before)
    assert fair_grade() != before


def test_a_stored_line_that_does_not_win_is_passed_over():
    rules, stock = ruleset("freecell"), FairDeals(Folder(None))
    seed, line = first_fair(rules)
    for number in (0, seed + 1, seed):
        stock.add(rules, fair_grade(), number, line)
    assert stock.take(rules, fair_grade()) == (seed, line)
    assert stock.take(rules, fair_grade()) is None


def test_where_they_take_too_long_the_deal_is_only_winnable(sit, compiled, monkeypatch):
    assert has_fair_deals(ruleset("golf")) and has_fair_deals(ruleset("spider", {"suits": 4}))
    monkeypatch.setattr(deals, "kernel_for", lambda rules: None)
    assert has_fair_deals(ruleset("tripeaks"))
    player = dealt(sit("golf", **FAIR))
    assert player.game.proof and not player.manager.fair_deal
    assert any("ordinary winnable deal" in words for words in player.words().values())


@pytest.mark.parametrize("older", [{"grade": "easy"}, {"deals": "random"}])
def test_a_choice_made_in_the_first_release_comes_first(sit, older):
    assert not sit("freecell:1", **FAIR | older).manager.wants_fair_deals
