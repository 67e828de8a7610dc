"""Visits every panel of the modern table, checking that each fits."""

from unittest.mock import patch

from game.scenes.modern.panels.diagnostics import DiagnosticsPanel
from game.scenes.modern.panels.over import OverPanel
from game.scenes.modern.panels.won import WinPanel
from tests.fitting import check_modern
from tests.lines import play_out


def open_everything(player, line):
    chrome = player.chrome
    check_modern(player)
    player.key("H")
    check_modern(player)
    player.press("menu")
    check_modern(player)
    player.key("End")
    check_modern(player)
    for key in ("G", "Esc", "L", "O", "Shift+O", "Shift+X", "P", "F1", "F6", "F3", "Enter"):
        player.key(key)
        check_modern(player)
    player.key("Esc")
    player.key("F6")
    for name in ("previous", "tour", "tour:klondike"):
        player.press(name)
        check_modern(player)
    chrome.open(DiagnosticsPanel(chrome.context))
    check_modern(player)
    chrome.open(OverPanel(chrome.context))
    check_modern(player)
    player.key("Esc")
    player.key("D")
    player.manager.run_clock(31_000)
    player.key("Shift+D")
    check_modern(player)
    player.key("Ctrl+Z")
    play_out(player, line)
    player.wait(0.1)
    assert isinstance(chrome.panel, WinPanel)
    check_modern(player)
    player.press("review")
    check_modern(player)
    assert player.stage.layout.area.bottom <= chrome.panel.rect.top
    player.key("F4")
    check_modern(player)
    for name in ("reset", "page:all"):
        player.press(name)
        check_modern(player)
    player.key("Esc")
    player.manager.preferences.change(deals="winnable")
    with patch.object(player.manager.solver, "poll", lambda: False):  # A slow search.
        player.key("F2")
        player.step(40)
    assert chrome.dialogue.shown
    check_modern(player)
