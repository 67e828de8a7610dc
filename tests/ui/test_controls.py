"""Each kind of control, in a panel on the real table."""

import pygame
import pytest

from game.scenes.modern.panels.base import Panel
from game.ui.nodes import Button, Choice, Field, Switch, Text


class Sampler(Panel):
    name = "sampler"
    size, on, typed, remark = "small", False, "", ""

    def __init__(self, chrome):
        super().__init__(chrome)
        self.pressed = []

    def heading(self):
        return "Sampler"

    def body(self):
        sizes = {"small": "Small", "medium": "Medium", "large": "Large"}
        return [
            Choice("Size", name="size", values=sizes, value=self.size, on_choose=self.set("size")),
            Switch("Lamp", name="lamp", on=self.on, on_change=self.set("on")),
            Field("Name", name="name", text=self.typed, on_change=self.set("typed")),
            *(
                Button(str(n), name=f"b{n}", on_press=lambda n=n: self.pressed.append(n))
                for n in range(20)
            ),
            Text(self.remark),
        ]

    def set(self, name):
        return lambda value: setattr(self, name, value)


@pytest.fixture
def player(sit):
    player = sit("klondike:1", size=(800, 480))
    player.chrome.open(Sampler(player.chrome.context))
    player.look()
    return player


def in_panel(player):
    return {one.name: one for one, inside in player.table.report().nodes if inside}


def test_a_choice_shows_all_its_values_and_is_one_node(player):
    assert all(player.button(f"size:{size}") for size in ("small", "medium", "large"))
    player.press("size:large")
    (choice,) = (one for name, one in in_panel(player).items() if name.startswith("size"))
    assert (choice.node.role, choice.node.state["value"]) == ("choice", "large")


def test_a_switch_and_a_field_report_their_state(player):
    player.send(pygame.TEXTINPUT, text="Ada")
    player.press("lamp")
    shown = in_panel(player)
    assert shown["lamp"].node.state["on"] and shown["name"].node.state["text"] == "Ada"


def test_a_drag_from_a_button_scrolls_and_presses_nothing(player):
    panel, (x, y) = player.chrome.panel, player.button("b2").rect.center
    player.drag((x, y), (x, y - 100))
    assert (panel.scroller.offset, panel.pressed) == (100, [])
    assert player.button("b2").rect.centery == y - 100
    player.drag((x, y - 100), (x, y - 105))
    assert (panel.scroller.offset, panel.pressed) == (100, [2])


def test_a_button_that_is_scrolled_away_can_be_neither_seen_nor_pressed(player):
    panel, heading = player.chrome.panel, in_panel(player)["title"].rect
    picture = pygame.image.tobytes(player.look().subsurface(heading), "RGB")
    player.send(pygame.MOUSEWHEEL, y=-99)
    under = [b.name for b in player.chrome.panel_sheet.buttons if b.rect.colliderect(heading)]
    assert under[-1].startswith("b") and "b0" not in in_panel(player)
    player.click(heading.center)
    assert panel.pressed == []
    assert pygame.image.tobytes(player.look().subsurface(heading), "RGB") == picture


def test_the_focus_is_scrolled_into_sight(player):
    player.key("Shift+Tab")
    assert player.chrome.gui.focus == "b19"
    assert in_panel(player)["b19"].rect == player.button("b19").rect


def test_a_press_and_the_scrolling_outlast_a_change_of_the_panel(player):
    panel = player.chrome.panel
    player.send(pygame.MOUSEWHEEL, y=-99)
    point = player.button("b18").rect.center
    player.down(point)
    panel.remark = "Something new"
    player.look()
    player.up(point)
    assert panel.pressed == [18]


def test_another_panel_starts_at_its_top(player):
    player.send(pygame.MOUSEWHEEL, y=-99)
    player.key("F1")
    player.look()
    assert player.chrome.panel.scroller.offset == 0 < player.chrome.panel.scroller.furthest
