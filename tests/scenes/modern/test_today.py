"""Choosing a challenge: Today, the tour and the puzzles."""

from datetime import date

import pytest

from game.play.challenge_offers import next_challenge
from game.play.restrictions import Restrictions
from game.rulesets.codes import Code
from game.scenes.modern.panels import daily
from game.storage import challenges
from tests.fitting import check_modern

DAY = date(2027, 3, 20)


@pytest.fixture(autouse=True)
def _fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def meet(player):
    for action in player.game.challenge.proof:
        player.manager.play([action])
    player.wait(0.1)
    assert player.game.succeeded
    player.chrome.close()
    player.look()


def stamp(player, days):
    for day in days:
        player.manager.progress.note_met(f"today:{DAY.replace(day=day)}:1", helped=False)


def test_a_challenge_is_two_presses_away_and_stamps_the_day(sit):
    player = sit(size=(1366, 768))
    assert player.words()["daily"] == "Today"
    player.press("daily")
    player.press(f"today:{DAY}:1")
    meet(player)
    assert player.words()["daily"] == "Today"
    assert player.chrome.header.streak == 1
    player.press("daily")
    words = player.words()
    assert words[f"today:{DAY}:1"].startswith("Easy, ")
    assert [words[f"today:{DAY}:{n}"].endswith("Completed.") for n in (1, 2)] == [True, False]
    assert words[f"day:{DAY}"] == "20, won"


def test_a_missed_day_can_be_made_up_but_not_a_future_one(sit):
    player = sit()
    player.key("Y")
    assert not player.button("day:2027-03-21").available() and not player.button("next").available()
    player.press("day:2027-03-19")
    player.press("today:2027-03-19:2")
    assert player.game.challenge.id == "today:2027-03-19:2"


@pytest.mark.parametrize(
    ("days", "medal", "needed"),
    [
        (9, "No medal yet", "1 more day for bronze"),
        (10, "Bronze medal", "10 more days for silver"),
        (20, "Silver medal", "11 more days for gold"),
        (31, "Gold medal", "You won every day of the month."),
    ],
)
def test_the_month_says_what_its_next_medal_needs(sit, days, medal, needed):
    player = sit()
    stamp(player, range(1, days + 1))
    player.key("Y")
    assert (player.words()["medal"], player.words()["next_medal"]) == (medal, needed)


@pytest.mark.parametrize("size", [(800, 480), (360, 640)])
def test_the_streak_shows_on_a_small_screen_without_reading_a_table(sit, size):
    stamp(sit(), range(8, 20))
    challenges.lines_of.cache_clear()
    player = sit(size=size)
    check_modern(player)
    assert player.words()["daily"] == "Today, 12 days in a row"
    player.key("G")
    assert challenges.lines_of.cache_info().currsize == 0


def test_the_tour_has_no_locks_and_its_stars_show_in_games(sit):
    player = sit()
    for name in ("daily", "tour", "tour:golf", "all_games", "tour:klondike", "tour:klondike:5"):
        player.press(name)
    meet(player)
    for shown, spoken in ((True, "Klondike, 1 of 5 challenges done"), (False, None)):
        player.manager.preferences.change(show_stars=shown)
        player.key("G")
        player.look()
        tile = next(one for one in player.chrome.panel.sheet.shown if one.name == "game:klondike")
        assert tile.node.spoken == spoken
        player.key("Esc")


@pytest.mark.parametrize("size", [(800, 480), (1126, 704)])
def test_the_rule_and_the_ways_onward_show_without_scrolling(sit, size):
    player = sit(size=size)
    player.key("Y")
    player.look()
    panel = player.chrome.panel
    places = {one.name: one.rect for one in panel.sheet.shown}
    assert all(panel.rect.contains(places[name]) for name in ("rule", "puzzles", "tour"))


def test_a_list_names_a_challenges_house_rules(sit):
    player = sit()
    for name in ("daily", "tour", "tour:freecell"):
        player.press(name)
    usual, harder = (player.words()[f"tour:freecell:{number}"] for number in (3, 4))
    assert "three" in harder and "cells" not in usual.lower()


def test_the_keyboard_alone_reaches_a_challenge_of_the_tour(sit):
    player = sit()
    player.key("Y")
    for name in ("tour", "tour:spider", "tour:spider:2"):
        for _ in range(70):
            if player.chrome.panel.gui.focus != name:
                player.key("Tab")
        player.key("Enter")
    assert player.game.challenge.id == "tour:spider:2"


def test_a_puzzle_solved_cleanly_leads_to_a_harder_one(sit):
    player, numbers = sit(), []
    for _ in range(2):
        player.key("Y")
        player.press("puzzles")
        numbers.append(int(player.game.challenge.id.removeprefix("puzzle:")))
        meet(player)
    assert numbers[0] == 1 and numbers[1] > 2


def test_the_next_challenge_is_an_unmet_one_of_the_same_kind(sit):
    progress, anything = sit().manager.progress, Restrictions()
    easy, medium, hard = challenges.of_day(DAY)
    assert next_challenge(easy, progress, anything).id == medium.id
    for one in (easy, hard):
        progress.note_met(one.id, helped=False)
    assert next_challenge(hard, progress, anything).id == medium.id
    assert next_challenge(medium, progress, anything) is None
    assert next_challenge(challenges.tour_of("golf")[1], progress, anything).id == "tour:golf:3"


def test_the_next_puzzle_keeps_to_the_games_on_offer(sit):
    progress, first = sit().manager.progress, challenges.puzzle(1)
    puzzles = map(challenges.puzzle, range(2, challenges.puzzle_count() + 1))
    other = next(one for one in puzzles if one.rules.id != first.rules.id)
    assert next_challenge(first, progress, Restrictions(codes=(Code(other.rules),))).id == other.id
    assert next_challenge(first, progress, Restrictions(challenges=False)) is None
