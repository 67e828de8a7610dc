"""What the classic table's tests share: a deal with its win, and ways to work the menus."""

import pygame

from game.engine.actions import parse_action
from game.render.classic.look import mnemonic
from game.scenes.classic import status
from game.scenes.classic.menus import MENUS

DEAL = "klondike:4,draw=3,timed=true"
VEGAS = "klondike:4,draw=3,scoring=vegas"
_WIN = """
    t6-f1 t7-t4 t1-t6 t6-t1x2 draw draw draw w-t2 t5-t2 w-t4 w-t6 w-t4 w-t1 draw draw w-f2 t5-f2
    t4-f2 t5-t4 t5-t1 t6-t5x2 t6-f2 t6-f1 t4-t6x4 t4-t7 t4-f1 t3-f2 t7-t1x2 draw w-f2 draw w-f3
    w-t5 draw w-t6 w-t5 w-f2 t7-f2 w-f2 t2-t7 t2-f2 t7-t2x2 t4-f2 t7-t4 t7-f3 t7-f4 t6-f4 t5-f4
    t6-f3 t5-f3 t6-f1 t5-f1 t6-f3 t5-f3 t3-f1 w-f4 t5-f1 t1-f1 t2-f1 w-f1 w-f4 t6-f4 t6-f3 redeal
    draw draw w-t2 w-f4 w-t5 w-f4 t2-f4 t2-t3x2 t2-f3 t1-f3 t3-f3 t1-f4 t3-f1 t1-f3 t3-f2 draw
    w-f4 t1-f4 t1-f2 w-f3 t4-f3 w-f4 w-f1 t5-f1
"""
WIN = [parse_action(text) for text in _WIN.split()]


def menu_of(item):
    return next(title for title, groups in MENUS.items() if any(item in group for group in groups))


def click(player, *names):
    for name in names:
        player.click(player.button(name).rect.center)
    player.look()


def keys(player, *names):
    for name in names:
        player.key(name)
    player.look()


def choose(player, item, *then):
    """A menu's item by mouse, then these controls."""
    click(player, menu_of(item), item, *then)


def mnemonics(player, item):
    return f"Alt+{mnemonic(menu_of(item))}", mnemonic(player.table.commands[item].label)


def shown(player):
    dialogue = player.chrome.dialogue
    return dialogue and type(dialogue).__name__


def figures(player):
    return "".join(text for text, _ in status.figures(player.manager)).strip()


def pixels(picture, rect=None):
    return pygame.image.tobytes(picture.subsurface(rect or picture.get_rect()), "RGB")


def count(picture, colour, rect):
    return pygame.mask.from_threshold(picture.subsurface(rect), colour, (12, 12, 12, 255)).count()
