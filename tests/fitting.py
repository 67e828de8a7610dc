"""Checks that what a scene shows fits: nothing off screen, overlapping, too small or cut."""

from gettext import NullTranslations
from itertools import combinations

from pygame import Rect

from game.render.controls import control_height
from game.render.text import text_size
from game.ui import nodes
from game.ui.gui import Button
from game.ui.layout import Layout
from game.ui.painting import lettering_of, look_of

_CALENDAR_DAY = 40


class Wordy(NullTranslations):
    """A language in which everything takes twice the words."""

    def gettext(self, message):
        return f"{message} {message.replace('&', '')}"

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def controls(player):
    """The places of the open panel's controls, those scrolled out of sight included."""
    player.look()
    return {
        name: tuple(element.rect)
        for node, name, element in player.chrome.panel_sheet._described
        if isinstance(node, nodes.Control)
    }


def check_sheet(sheet, bounds):
    """Its nodes as they show now: scroll, and check again, to see the rest."""
    shown = sheet.shown
    assert len({one.name for one in shown}) == len(shown), "two nodes have one name"
    for one in shown:
        assert bounds.contains(one.rect), one
    for one, other in combinations(shown, 2):
        assert not one.rect.colliderect(other.rect), (one, other)
    for element in sheet.elements:
        if isinstance(element, Button):
            # Seven days of full size do not fit across a telephone's width.
            least = _CALENDAR_DAY if element.name.startswith("day:") else nodes.CONTROL
            assert min(element.rect.size) >= sheet.skin.px(least) - 1, element.name
    for node, name, element in sheet._described:
        _check_words(sheet.skin, node, name, Rect(element.rect))


def _check_words(skin, node, name, rect):
    if isinstance(node, nodes.Text):
        width, height = text_size(skin, lettering_of(skin, node), rect.w)
        assert width <= rect.w and height <= rect.h, f"{name} is cut"
    elif isinstance(node, nodes.Button) and node.content:
        assert Layout(skin).height(node, rect.w) <= rect.h, f"{name} is cut"
    elif isinstance(node, nodes.Button | nodes.Switch):
        assert control_height(skin, look_of(node, "panel"), rect.w) <= rect.h, f"{name} is cut"


def check_modern(player):
    player.look()
    chrome, window = player.chrome, player.host.surface.get_rect()
    status = [layer.rect for layer in chrome.footer.figures()]
    assert all(map(chrome.geometry.status.contains, status))
    assert not any(one.colliderect(other) for one, other in combinations(status, 2))
    for sheet in (chrome.header.sheet, chrome.footer.sheet):
        check_sheet(sheet, window)
    if panel := chrome.panel:
        assert window.contains(panel.rect)
        check_sheet(chrome.panel_sheet, panel.rect)
        scroller = panel.scroller
        assert all(scroller.rect.contains(layer.rect) for layer in scroller.layers())
