"""Both tables, as a screen reader has them."""

import re
import subprocess
import sys

import pytest

from game.engine.card_names import card_name
from game.engine.cards import parse_card
from game.rulesets.registry import GAMES
from game.ui.access.report import Report
from game.ui.building import build
from game.ui.gui import Gui
from game.ui.nodes import Button, Column, Text
from game.ui.sheet import Sheet

accesskit = pytest.importorskip("accesskit", exc_type=ImportError)
Action, Role = accesskit.Action, accesskit.Role
SMALL = (800, 480)
CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("game", GAMES)
def test_the_tree_holds_no_hidden_face(sit, listen, game):
    reader = listen(player := sit(f"{game}:2", size=(480, 320)))
    said = reader.hears("Shift+E", "Shift+V", "U", "1", "E")
    faces = {card.face for pile in player.game.view() for card in pile.cards if card.face}
    visible = {card_name(parse_card(face)) for face in faces}
    in_tree = set(CARD.findall(" ".join(filter(None, reader.names()))))
    assert in_tree and in_tree | set(CARD.findall(said)) <= visible


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_a_reader_moves_cards_and_hears_why_not(sit, listen, table):
    reader = listen(player := sit("klondike:1", size=SMALL, table=table))
    assert reader.hears().startswith("Klondike, deal 1. Arrow keys")
    assert reader.pile("Column 3") == ["2 face down", "10 of diamonds"]
    assert reader.press("queen of diamonds") == (
        "Picked up: queen of diamonds. It can go to: Column 7."
    )
    refusal = player.game.rules.why_no_drop(
        player.game.position, player.table.controller.chosen, "t3"
    )
    assert reader.press("10 of diamonds").startswith(refusal)
    assert reader.hears("Esc") == "You put the card back."
    reader.press("queen of diamonds")
    assert (
        reader.press("king of clubs")
        == "queen of diamonds to Column 7. Column 1: empty, takes a king."
    )
    assert player.actions == ["t1-t7"] and reader.focus.label == "queen of diamonds"
    assert reader.hears("Ctrl+Z").startswith("Undone. queen of diamonds back to Column 1.")
    assert reader.hears("4", "E") == "Column 4: 3 face down, 2 of clubs."
    assert reader.hears("E") == "Column 4: 3 face down, 2 of clubs."
    assert reader.hears("9") == "There is no such column."
    assert reader.hears("U") == "Foundations: 4 empty. Starting rank: ace."
    assert reader.hears("Z").startswith("Score: ")
    assert reader.hears("Shift+V") == (
        "ace of spades, from Column 2 to Foundation 1. "
        "queen of diamonds, from Column 1 to Column 7. Draw from the stock."
    )


def test_digits_and_speaking_keys_do_nothing_while_nobody_listens(sit, listen):
    player = sit("klondike:1", size=SMALL)
    for key in ("3", "E", "Shift+E", "Shift+V", "U", "Z"):
        player.key(key)
    assert player.table.cursor.spot is None
    reader = listen(player)
    assert "Column" not in reader.hears()
    reader.go()
    player.look()
    player.key("3")
    assert player.table.cursor.spot is None


def test_a_repeated_digit_goes_ten_columns_on(sit, listen):
    reader = listen(player := sit("bakers_dozen:1", size=SMALL))
    piles = [reader.hears(key) is None or player.table.cursor.spot.pile for key in "2220"]
    assert piles == ["t2", "t12", "t2", "t10"]


def test_the_cursor_goes_on_from_a_covered_card(sit, listen):
    reader = listen(player := sit("pyramid:1", size=SMALL))
    reader.do(Action.FOCUS, "queen of diamonds, covered")
    assert player.table.cursor.spot.pile == "t1"
    reader.hears("Right")
    assert "covered" not in reader.focus.label


def test_a_rank_is_found_with_no_key_held(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))
    assert "Press the rank to look for" in reader.hears("Ctrl+F")
    assert reader.hears("A") == "Column 2: ace of spades."

    def lit():
        return player.table.highlights.marks(None, player.table.pointer).lit

    player.wait(5)
    assert set(lit()) == {player.game.position["t2"][-1].id}
    player.key("Esc")
    assert not lit()


def test_a_hint_names_its_piles_each_time_it_is_asked(sit, listen, compiled):
    reader = listen(player := sit("klondike:1", size=SMALL))
    player.key("H")
    player.until(lambda: player.table.adviser.hint and not player.chrome.dialogue.shown)
    first, again = reader.hears(), reader.hears("H")
    assert player.table.adviser.words in first and "From Column 2" in first
    assert again.startswith(f"{player.table.adviser.words} From Column 2 to Foundation 1.")
    assert reader.hears("P", "Esc") == "", "it comes back from behind a panel unsaid"


def test_a_pause_hides_the_cards_from_a_listener_too(sit, listen):
    reader = listen(sit("klondike:1", size=SMALL))
    reader.hears()
    assert reader.hears("P", "Shift+E", "Shift+V", "E", "3") == ""
    assert reader.focus.label == "Paused"
    assert not reader.names(Role.LIST_BOX)


def test_controls_out_of_sight_are_read_and_pressed(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))
    reader.hears("O")
    assert reader.focus.label == "Settings" and "show_clock" not in player.words()
    reader.press("Show clock")
    assert not player.manager.settings.show_clock
    assert reader.focus.description == "Turn this off to hide times everywhere."
    assert reader.focus.toggled == accesskit.Toggled.FALSE
    reader.press("Fast", inside="Animation")
    assert player.manager.settings.animation == "fast"
    reader.hears("Esc", "C")
    assert reader.focus.role == Role.TEXT_INPUT
    reader.type("Deal", "617")
    assert reader.press("Play this deal").startswith("Klondike, deal 617.")


def test_classic_menus_and_dialogues(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL, table="classic"))
    reader.hears("F10", "Down")
    assert (reader.focus.label, reader.focus.is_disabled) == ("Undo", True)
    reader.press("Options...")
    assert reader.names(Role.DIALOG) == ["Options"]
    reader.do(Action.FOCUS, "Vegas", inside="Scoring")
    assert reader.press("Vegas", inside="Scoring") == "selected."
    reader.press("OK")
    assert player.game.rules.options["scoring"] == "vegas"
    assert re.search(r"Draw three\. [^.]+: 0\.", reader.hears("F4"))
    reader.hears("Esc")
    reader.press("Game")
    reader.press("Modern Table")
    assert "Hint" in reader.names(Role.BUTTON)


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_every_panel_is_announced_and_every_control_named(sit, listen, table):
    reader = listen(player := sit("klondike:1", size=SMALL, table=table))
    player.manager.play([player.game.rules.moves(player.game.position)[-1]])
    for command in player.table.commands.values():
        if command.panel and command.available(player.table):
            reader.hears()
            player.table.open_panel(command.panel)
            player.table.invalidate()
            said = reader.hears()
            (title,) = reader.names(Role.DIALOG)
            assert title != "Cascade" and all(text in said for text in reader.names(Role.LABEL))
            assert all(reader.names(Role.BUTTON, Role.RADIO_BUTTON, Role.CHECK_BOX))
            assert all(n.children for n in reader.nodes.values() if n.role == Role.RADIO_GROUP)
            player.key("Esc")


def test_the_end_of_a_lost_game_is_told(sit, listen):
    reader = listen(player := sit("golf:1", size=SMALL))
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play(moves[-1:])
    player.until(lambda: player.chrome.panel)
    assert re.search(r"Cards left: \d+\..*No moves left", reader.hears())
    assert reader.focus.label.startswith("Game over")


def test_the_classic_table_tells_a_listener_that_the_game_is_over(sit, listen):
    reader = listen(sit("klondike:43,scoring=vegas", size=SMALL, table="classic"))
    assert "Game over" not in reader.hears(*["Space"] * 20)
    assert reader.hears(*["Space"] * 4).endswith("Game over. No useful move is left.")


def test_an_announcement_stands_for_a_second_before_news_replaces_it(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))
    reader.hears()
    player.key("D")
    player.table.tell("News.")
    player.wait(0.5)
    assert reader.said == ["Drew the 9 of spades."]
    assert reader.hears() == "Drew the 9 of spades. News."


def test_any_scene_has_its_widgets_exposed(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))
    gui, skin, rung = Gui(SMALL), player.chrome.skin, []
    sheet = Sheet(gui, 1)

    class Bell:
        lively = hidden = front = False
        step = invalidate = close = staticmethod(lambda: None)
        handle, tell = staticmethod(gui.handle), staticmethod(rung.append)

        def frame(self, blend):
            if sheet.outdated(skin, len(rung)):
                ring = Button("Ring", name="ring", on_press=lambda: rung.append(1))
                tree = Column([ring, Text(f"Rung {len(rung)} times", name="message")])
                build(sheet, tree, player.host.surface.get_rect())

        def report(self):
            return Report(sheet.shown)

    player.program.show(Bell())
    assert reader.hears("Tab").endswith("Rung 0 times. Button: Ring.")
    assert reader.press("Ring") == "Rung 1 times."
    assert reader.focus.label == "Ring"


class Panic(BaseException):
    """As the library's own is no `Exception`."""


def test_the_game_plays_on_after_a_panic(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))

    def panic(make):
        raise Panic

    reader.update_if_active = panic
    player.key("D")
    reader.come()
    player.key("D")
    assert player.actions == ["draw", "draw"] and not player.host.hearing.on


@pytest.mark.system
def test_nothing_for_a_listener_is_loaded_at_launch():
    code = "import sys, game.app.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.scenes.table.scene" in loaded
    assert not [name for name in loaded if re.search("accesskit|spoken|listener|outline", name)]


def test_the_game_plays_without_the_library(sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    player = sit("klondike:1", size=SMALL)
    player.host.reader.connect(0)
    player.key("D")
    assert player.actions == ["draw"] and not player.host.hearing.on
