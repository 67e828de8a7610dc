import json
from datetime import datetime

import pygame
import pytest

from game.cli.main import run
from game.kiosk.data.opening_hours import read_hours
from game.kiosk.data.plan import LONGEST_GREETING, LONGEST_NAME
from game.play.restrictions import VISITOR_BUTTONS
from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES
from game.translation import language
from tests.fitting import check_sheet

TWO_GAMES = {"codes": ("golf,wrap=true", "klondike,draw=3")}


def dealt(visitor):
    visitor.until(lambda: not visitor.manager.dealing)
    return write_code(visitor.game.rules)


def test_a_game_is_chosen_by_its_picture_with_the_operators_preferences(walk_up):
    visitor = walk_up(**TWO_GAMES, preferences={"show_clock": False, "one_tap": False})
    assert visitor.words()["title"] == "Solitaire"
    visitor.press("game:klondike,draw=3")
    assert dealt(visitor) == "klondike,draw=3" and not visitor.manager.settings.one_tap
    shown = visitor.words()
    assert {*VISITOR_BUTTONS, "learn_offer"} <= set(shown) and "status:time" not in shown
    visitor.press("games")
    visitor.press("game:golf,wrap=true")
    assert dealt(visitor) == "golf,wrap=true"


def test_touching_the_demonstration_deals_that_game_afresh(walk_up):
    visitor = walk_up(**TWO_GAMES)
    visitor.chrome.present_win()
    visitor.until(lambda: visitor.actions)
    assert visitor.words()["demonstration"] == "Play Klondike"
    visitor.click(visitor.point("t4"), touch=True)
    assert dealt(visitor) == "klondike,draw=3" and visitor.program.visit and not visitor.actions


def test_a_press_outlasts_the_change_of_demonstration(walk_up):
    visitor = walk_up(**TWO_GAMES)
    point = visitor.button("game:golf,wrap=true").rect.center
    visitor.down(point, touch=True)
    visitor.chrome.present_win()
    visitor.look()
    visitor.up(point, touch=True)
    assert dealt(visitor) == "golf,wrap=true"


def test_language_and_large_cards_last_for_one_visit(walk_up):
    visitor = walk_up(**TWO_GAMES, languages=("de", "en", "ja"))
    assert [name for name in visitor.words() if name.startswith("language:")] == [
        f"language:{code}" for code in ("de", "en", "ja")
    ]
    assert language() == "de"
    for name in ("language:ja", "large_cards", "demonstration"):
        visitor.press(name)
    dealt(visitor)
    assert (language(), visitor.chrome.card_look.faces) == ("ja", "jumbo")
    visitor.click(visitor.point("s"), touch=True)
    visitor.press("finished")
    assert visitor.actions == ["draw"]
    visitor.press("yes")
    assert visitor.program.welcome
    assert (language(), visitor.chrome.card_look.faces) == ("de", "standard")
    visitor.press("language:ja")
    visitor.wait(11)
    assert language() == "de", "someone chose a language and walked on"


def test_more_games_goes_through_them_all_and_round(walk_up):
    visitor = walk_up(size=(800, 480))
    first, seen = set(visitor.words()), set()
    while not seen or set(visitor.words()) != first:
        seen |= set(visitor.words())
        visitor.press("more_games")
    assert {"classic", *(f"game:{game}" for game in GAMES)} <= seen


def test_it_works_by_keyboard(walk_up):
    visitor = walk_up(**TWO_GAMES)
    for key in ("Tab", "Tab", "Enter"):
        visitor.key(key)
    assert dealt(visitor) == "klondike,draw=3" and visitor.program.visit


def test_the_classic_table_is_a_picture_too_and_closes_to_the_welcome(walk_up):
    visitor = walk_up(**TWO_GAMES)
    visitor.press("classic")
    assert visitor.manager.settings.table == "classic"
    visitor.press("close")
    assert visitor.program.welcome


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (1080, 1920), (480, 800)])
@pytest.mark.parametrize("style", ["steampunk", "cyberpunk"])
@pytest.mark.thorough(keep=1)
def test_every_screen_fits_the_longest_words(walk_up, size, style, wordy_language):
    name, greeting = (("Wide words " * 20)[:count] for count in (LONGEST_NAME, LONGEST_GREETING))
    visitor = walk_up(None, size, style=style, name=name, greeting=greeting, sound=True)
    kiosk, window = visitor.program, visitor.host.surface.get_rect()
    check_sheet(kiosk.welcome.sheet, window)
    if size[1] > size[0]:
        assert min(button.rect.top for button in kiosk.welcome.sheet.buttons) > size[1] / 3
    for show in (kiosk.ask_if_playing, kiosk.ask_for_pin, kiosk.show_operators_page):
        show()
        visitor.look()
        check_sheet(kiosk.prompt.sheet, window)


def test_outside_its_hours_it_is_dark_and_still_until_a_touch(walk_up, solver):
    now = [datetime(2031, 3, 1, 1, 59)]
    visitor = walk_up("golf:1", hours=read_hours("20:00-02:00"), clock=lambda: now[0])

    def is_dark():
        black = pygame.transform.average_color(visitor.look())[:3] == (0, 0, 0)
        return black and solver.idle and not visitor.program.lively

    now[0] = datetime(2031, 3, 1, 2, 0)
    visitor.wait(5)
    assert not is_dark(), "a visit may run over"
    visitor.wait(21)
    assert is_dark()
    visitor.click((450, 300), touch=True)
    assert visitor.program.welcome and not is_dark()
    visitor.until(lambda: visitor.actions)
    visitor.wait(11)
    assert is_dark()
    now[0] = datetime(2031, 3, 1, 20, 0)
    visitor.until(lambda: visitor.program.welcome and visitor.actions)


@pytest.mark.parametrize(
    ("flags", "panel", "name"),
    [
        ([], "welcome", "venue:name"),
        (["--open", "table"], None, "finished"),
        (["--open", "operator"], "operator", "leave"),
    ],
)
@pytest.mark.thorough(keep=1)
def test_a_screenshot_shows_the_kiosk_as_its_file_sets_it(tmp_path, capfd, flags, panel, name):
    data = tmp_path / "data"
    data.mkdir()
    (data / "kiosk.toml").write_text('name = "Rosewood"')
    shot = ["screenshot", "golf:1", str(tmp_path / "a.png"), "--kiosk", "--json", "--size=800x480"]
    assert run([*shot, *flags]) == 0
    report = json.loads(capfd.readouterr().out)
    assert report["panel"] == panel and name in {node["name"] for node in report["nodes"]}
    assert [path.name for path in data.iterdir()] == ["kiosk.toml"]
