"""Watch the solver, through the real scene and worker."""

import pygame
import pytest

from game.advice.reasons import purpose
from game.play.coach.demonstration import Speed
from game.rulesets.codes import parse_code
from tests.lines import play_out, winnable
from tests.thrown_away import thrown_away

pytestmark = pytest.mark.usefixtures("compiled")


def thorough(*values):
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]


def watching(sit, game="golf", own=0, **more):
    """After some moves of the player's own along a winning line."""
    code, line = winnable(game)
    player = sit(code, **more)
    player.manager.prove(line)
    for action in line[:own]:
        player.manager.play([action], then_safe_cards=False)
    player.key("W")
    player.step()
    return player


def to_the_end(player):
    player.key("Up")
    player.until(lambda: player.chrome.panel)


def test_the_coachs_panel_names_it(sit):
    player = sit("golf:1")
    player.press("menu")
    player.press("coach")
    assert player.words()["show_me"] == "Watch the solver"


@pytest.mark.parametrize("by", ["keys", "touch"])
def test_it_pauses_steps_and_goes_on(sit, by):
    player = watching(sit)

    def use(name, key):
        player.key(key) if by == "keys" else player.press(name)

    use("watch:pause", "Space")
    made = len(player.actions)
    player.wait(8)
    assert len(player.actions) == made and not player.table.coach.busy
    for _ in range(3):
        use("watch:step", "Right")
    player.wait(8)
    assert len(player.actions) == made + 3
    use("watch:pause", "Space")
    player.wait(8)
    assert len(player.actions) > made + 3


@pytest.mark.parametrize(("button", "panel"), [("menu", "menu"), ("plate", "games")])
def test_a_button_of_the_header_stops_it_and_does_what_it_says(sit, button, panel):
    player = watching(sit)
    player.key("Right")
    player.press(button)
    assert player.chrome.panel.name == panel and not player.table.coach.demonstration.running


def test_from_a_lost_position_it_offers_the_way_back(sit):
    code, actions, kept = thrown_away("freecell")
    player = sit(code)
    player.manager.prove(winnable("freecell")[1])
    play_out(player, actions)
    player.key("W")
    player.until(lambda: "can't be won from here" in player.chrome.footer.message)
    player.press("watch:take_back")
    player.until(lambda: len(player.actions) == kept)
    assert "From here you can win" in player.chrome.footer.message


def test_each_speed_is_faster_than_the_last(sit):
    player, made = watching(sit, "freecell"), []
    for speed in Speed:
        player.press(f"watch:speed:{speed}")
        before = len(player.actions)
        player.wait(10)
        made.append(len(player.actions) - before)
    assert 0 < made[0] < made[1] < made[2]
    for key, speed in (("Up", Speed.FAST), ("Down", Speed.NORMAL), ("Down", Speed.SLOW)):
        player.key(key)
        assert player.table.coach.demonstration.speed is speed


def test_a_reason_shows_before_its_move_for_long_enough_to_read(sit):
    player, line = watching(sit, "freecell"), winnable("freecell")[1]
    reason = purpose(player.game.rules, player.game.position, line)
    player.wait(len(reason) / 17)
    assert reason and player.words()["watch:words"] == reason and not player.actions
    assert player.table.highlights.marks(None, player.table.pointer).ringed.pile == line[0].source


@pytest.mark.parametrize("size", [(800, 480), *thorough((1366, 768), (1080, 1920), (360, 640))])
def test_its_controls_cover_no_card_and_the_cards_keep_still(sit, size):
    player, areas = watching(sit, "klondike", size=size), set()
    for _ in range(12):
        player.key("Right")
        player.look()
        bar = player.chrome.watch_bar
        areas.add(tuple(player.stage.layout.area))
        assert not bar.rect.colliderect(player.stage.layout.area)
        assert all(bar.rect.contains(one.rect) for one in bar.sheet.shown)
    assert len(areas) == 1


@pytest.mark.parametrize("way", ["key", "won", *thorough("button", "stopped", "won, reopened")])
def test_one_press_brings_back_the_players_own_play(sit, way):
    player = watching(sit, own=4)
    player.key("Esc")
    player.key("Ctrl+Z")
    own, undone = player.actions, list(player.game.undone)
    player.key("W")
    player.until(lambda: len(player.actions) > 8)
    if way == "stopped":
        player.key("Esc")
    elif way.startswith("won"):
        to_the_end(player)
    if way == "won, reopened":
        player = sit()
        player.until(lambda: player.chrome.panel)
    if way in ("key", "stopped"):
        player.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL, unicode="")
        player.key("Ctrl+Z")
    else:
        player.press("undo" if way == "button" else "undo_watch")
    player.wait(2)
    assert player.actions == own and len(own) == 3 and player.chrome.panel is None
    assert way == "won, reopened" or player.game.undone == undone
    assert player.manager.records.results == []


def test_undo_before_its_first_move_takes_back_nothing(sit):
    player = watching(sit, own=2)
    player.key("Ctrl+Z")
    assert len(player.actions) == 2 and not player.table.coach.demonstration.running


@pytest.mark.parametrize("reopened", [False, *thorough(True)])
def test_a_deal_that_was_only_watched_never_counts(sit, reopened):
    player = watching(sit)
    to_the_end(player)
    assert player.chrome.panel.title == "The solver won" and player.game.clock_ms == 0
    player = sit() if reopened else player
    player.manager.new_deal()
    player.key("D")
    assert len(player.actions) == 1 and player.manager.records.results == []


def test_a_game_watched_to_its_end_is_set_aside_like_any_other_in_progress(sit):
    player = watching(sit, own=2)
    to_the_end(player)
    player.manager.open(parse_code("golf:999"))
    player.manager.bring_back()
    player.manager.undo()
    assert len(player.actions) == 2


def test_play_from_before_a_restart_outlasts_watching(sit):
    player = watching(sit, own=3)
    player.table.run("restart")
    player.key("W")
    player.until(lambda: len(player.actions) == 5)
    player.key("Ctrl+Z")
    assert not player.actions
    player.key("Ctrl+Z")
    assert len(player.actions) == 3


def test_a_lesson_has_no_such_controls_and_says_when_a_new_deal_ends_it(sit):
    player = sit("golf:1")
    player.table.run("learn")
    player.until(lambda: player.table.coach.lesson.waiting)
    player.press("lesson:next")
    assert not any(name.startswith("watch:") for name in player.words())
    player.key("N")
    player.wait(1)
    assert player.chrome.footer.message.startswith("That ended the lesson.")
