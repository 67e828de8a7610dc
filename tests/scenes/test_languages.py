import logging
import sys
from gettext import NullTranslations
from itertools import cycle

import pygame
import pytest

from game import translation
from game.render import skin
from game.render.classic import look
from game.render.styles import all_styles
from game.rulesets.registry import GAMES
from game.scenes.classic.menus import MENUS
from game.scenes.classic.profile import CLASSIC
from game.translation import _
from tests.fitting import check_modern
from tests.lines import play_out, winnable
from tests.pseudo import Pseudo, lengthened, unmarked
from tests.tour import open_everything
from tools.languages.catalogues import TRANSLATED

DIALOGUES = [command.name for command in CLASSIC.commands if command.panel]


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is measured or drawn, in the pseudo-language."""
    texts, script_for = set(), skin.script_for

    def noted(text, language):
        texts.add(text)
        return script_for(text, language)

    monkeypatch.setattr(skin, "script_for", noted)
    skin._skin.cache_clear()  # What they have measured would not be measured again.
    translation.use(Pseudo())
    yield texts
    translation.use(NullTranslations())


@pytest.fixture
def nothing_cut(caplog):
    caplog.set_level(logging.DEBUG, "game.render.skin")
    yield
    assert [record.message for record in caplog.get_records("call")] == []


def still_english(texts):
    assert len(texts) > 10
    return sorted(text for text in texts if unmarked(text))


def tour(sit, **settings):
    code, line = winnable("klondike,draw=3,timed=true,turn=manual")
    player = sit(code, size=(800, 480), win_light=True, **settings)
    player.manager.prove(line)
    open_everything(player, line)


def test_the_pseudo_language_is_longer_and_tells_english_from_itself():
    message = "Undo brings back your last game, until you make a move."
    assert len(lengthened(message)) == pytest.approx(1.4 * len(message), abs=2)
    assert unmarked(Pseudo().gettext(message)) == []
    assert unmarked(Pseudo().gettext("Never marked")) == ["Never", "marked"]


def test_every_panel_is_marked_and_fits_longer_words(sit, drawn, nothing_cut):
    tour(sit)
    assert still_english(drawn) == []


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("game", GAMES)
def test_each_games_rules_hints_refusals_and_lesson_are_marked(sit, drawn, nothing_cut, game):
    code, line = winnable(game)
    player = sit(code, size=(800, 480))
    player.manager.prove(line)
    for key in ("M", "Esc", "F1", "Esc"):
        player.key(key)
        check_modern(player)
    piles = [name for name in player.game.rules.piles if player.game.position[name]]
    for source, target in zip(piles, piles[::-1], strict=True):
        player.drag(player.point(source), player.point(target))
        player.look()
        player.table.run("undo")
    for _move in range(8):
        player.key("H")
        player.look()
        player.key("Shift+H")
    player.table.run("learn")
    player.until(lambda: player.table.coach.lesson.waiting)
    player.press("lesson:next")
    check_modern(player)
    assert still_english(drawn) == []


def test_the_classic_table_is_marked(sit, drawn, nothing_cut):
    player = sit("klondike:4", table="classic")
    for title in MENUS:
        player.key(f"Alt+{look.mnemonic(title)}")
        for _item in range(12):
            player.key("Down")
            player.look()
        player.key("Esc")
    for name in (*DIALOGUES, "exit"):
        player.table.run(name)
        player.look()
        player.key("Esc")
    assert still_english(drawn) == []


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize(
    ("code", "style"),
    [*zip(TRANSLATED, cycle(all_styles())), ("de", "sci-fi"), ("ru", "steampunk")],
)
def test_every_panel_fits_a_small_screen_in_each_language(sit, nothing_cut, code, style):
    tour(sit, language=code, style=style)
    assert translation.language() == code


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_classic_menu_and_dialogue_has_mnemonics_of_its_own(sit, nothing_cut, code):
    player = sit("klondike:4", table="classic", size=(800, 480), language=code)
    commands = player.table.commands
    groups = [[look.mnemonic(_(title)) for title in MENUS]]
    for menu in MENUS.values():
        groups.append([look.mnemonic(_(commands[name].label)) for part in menu for name in part])
    for name in DIALOGUES:
        player.table.run(name)
        player.look()
        groups.append([c.key for c in player.chrome.dialogue._form._controls.values() if c.key])
        player.key("Esc")
    assert [keys for keys in groups if len(keys) != len(set(keys))] == []
    player.key(f"Alt+{groups[0][0]}")
    player.key(look.mnemonic(_(commands["options"].label)))
    assert player.table.report().modal.name == commands["options"].panel


def test_settings_changes_the_language_at_once_and_it_is_remembered(sit):
    player = sit("golf:1")
    player.key("D")
    player.key("O")
    english, picture = player.words(), pygame.image.tobytes(player.look(), "RGB")
    player.press("language:ru")
    assert player.words()["undo"] == _("Undo") != english["undo"]
    assert player.words()["language"] == "Язык"
    assert pygame.image.tobytes(player.look(), "RGB") != picture
    translation.use_language("en")
    player = sit()
    assert player.words()["undo"] != english["undo"] and player.actions == ["draw"]
    player.key("O")
    player.press("language:device")
    assert player.words()["undo"] == english["undo"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system is asked")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "de_DE", "LC_MESSAGES": "pl_PL", "LC_ALL": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de_DE", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "zh_SG.UTF-8"}, "zh_CN"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_systems_language_is_followed(sit, monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    sit()
    assert translation.language() == code


def test_an_unknown_language_or_message_is_english(sit):
    assert sit(language="../klingon").words()["undo"] == "Undo"
    translation.use_language("fr")
    assert _("Not in any catalogue") == "Not in any catalogue"


def test_what_is_stored_does_not_depend_on_the_language(sit, tmp_path):
    code, line = winnable("golf,wrap=true")
    player = sit(code, language="ja")
    play_out(player, line)
    player.wait(0.1)
    player.close()
    stored = list((tmp_path / "data").rglob("*.json"))
    assert len(stored) >= 3 and all(path.read_bytes().isascii() for path in stored)


@pytest.mark.parametrize(
    ("code", "typed", "other"), [("ja", "ゴルフ", "ユコン"), ("ru", "гол", "пау")]
)
def test_a_game_is_found_by_its_translated_name_and_the_letters_show(sit, code, typed, other):
    def field_after(text):
        player = sit(language=code, style="cyberpunk")
        player.key("G")
        player.look()
        player.send(pygame.TEXTINPUT, text=text)
        (field,) = (one for one, _ in player.table.report().nodes if one.node.role == "field")
        return player, pygame.image.tobytes(player.look().subsurface(field.rect), "RGB")

    _, other_picture = field_after(other)
    player, picture = field_after(typed)
    assert picture != other_picture  # Missing letters would all look alike.
    player.key("Enter")
    assert player.game.rules.id == "golf"
