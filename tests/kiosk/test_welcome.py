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


def test_a_visitor_gets_a_hint(walk_up):
    visitor = walk_up("golf:1", idle_seconds=3600)
    visitor.press("hint")
    visitor.until(lambda: visitor.table.adviser.hint)
    shown = visitor.words()
    assert shown["message"] == visitor.table.adviser.words and "hint:chances" not in shown


def test_touching_the_demonstration_deals_that_game_afresh(walk_up):
    visitor = walk_up(**TWO_GAMES)
    visitor.chrome.present_win()
    visitor.until(lambda: visitor.actions)
    assert visitor.words()["demonstration"] == "Play Solitaire"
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


def test_the_games_page_backwards_too(walk_up):
    visitor = walk_up(size=(800, 480))
    first = visitor.words()
    visitor.press("more_games")
    visitor.press("previous_games")
    assert visitor.words()["more_games"] == first["more_games"] and "game:golf" in visitor.words()
    visitor.press("previous_games")
    assert visitor.words()["more_games"] == "More games 6/6" and "game:mod3" in visitor.words()


@pytest.mark.parametrize("where", ["game:klondike,draw=3", "title"])
def test_whoever_taps_the_word_solitaire_gets_klondike_with_help(walk_up, where):
    visitor = walk_up(**TWO_GAMES)
    assert visitor.game.rules.id == "golf"
    named = {one.name: one for one, _ in visitor.program.report().nodes}
    assert "Solitaire" in named[where].node.words and "Solitaire" not in named["classic"].node.words
    visitor.click(named[where].rect.center, touch=True)
    assert dealt(visitor) == "klondike,draw=3" and {"hint", "learn_offer"} <= set(visitor.words())


def test_the_classic_table_has_buttons_for_help_and_the_way_back(walk_up):
    visitor = walk_up("klondike:1", table="classic", size=(1080, 1920))
    for name in ("games", "rules", "finished", "language"):
        rect = visitor.button(name).rect
        assert rect.top >= visitor.chrome.table_area.bottom > 0.8 * 1920
    visitor.press("rules")
    assert "To win" in visitor.words()["page"]
    visitor.press("ok")
    visitor.press("games")
    visitor.press("game:klondike")
    assert dealt(visitor) == "klondike" and "hint" in visitor.words()
    visitor.press("games")
    visitor.press("classic")
    visitor.pause()
    visitor.click(visitor.point("s"), touch=True)
    visitor.press("finished")
    assert visitor.actions == ["draw"] and visitor.program.visit
    visitor.press("yes")
    assert visitor.program.welcome


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_the_language_changes_in_mid_game_and_only_for_that_visit(walk_up, table):
    visitor = walk_up("klondike:1", table=table, languages=("ja", "de", "en"))
    visitor.click(visitor.point("s"), touch=True)
    visitor.press("language")
    offered = {name: words for name, words in visitor.words(True).items() if "language:" in name}
    assert list(offered.values()) == ["日本語", "Deutsch", "English"]
    visitor.press("language:en")
    assert visitor.words()["rules"] == "How to play" and not visitor.program.prompt
    assert (visitor.game.seed, visitor.actions) == (1, ["draw"])
    visitor.wait(26)
    assert visitor.program.welcome and language() == "ja"


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_with_one_language_there_is_no_button_for_it(walk_up, table):
    assert "language" not in walk_up("klondike:1", table=table, languages=("de",)).words()


def test_a_lesson_carries_on_in_the_new_language(walk_up):
    visitor = walk_up("golf:1", languages=("ja", "en"), idle_seconds=3600)
    visitor.press("learn_offer")
    lesson = visitor.table.coach.lesson
    visitor.until(
        lambda: lesson.running and visitor.game.seed != 1 and not visitor.table.coach.busy
    )
    visitor.press("language")
    visitor.press("language:en")
    assert lesson.running and visitor.words()["message"].isascii()


def test_the_offer_of_a_lesson_is_still_there_in_the_new_language(walk_up):
    visitor = walk_up("golf:1", languages=("ja", "en"))
    visitor.press("language")
    visitor.press("language:en")
    assert visitor.words()["learn_offer"] == "Learn to play"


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
    prompts = kiosk.ask_if_playing, kiosk.offer_languages, kiosk.ask_for_pin
    for show in (*prompts, kiosk.show_operators_page):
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
        (["--open", "language"], "language", "language:pl"),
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
