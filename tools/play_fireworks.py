"""Plays the installed example add-on to its end, by clicks, through `cascade play`'s own loop.

Run as `python -P tools/play_fireworks.py FOLDER` where it is installed. It prints the score.
"""

import os
import sys
from itertools import count
from typing import Any
from unittest.mock import patch

import pygame
from fireworks.model import Action, Use, View
from fireworks.partner import Partner

from game.app.loop import Loop
from game.cli.main import run

_MOST_TURNS = 5000


def buttons_for(view: View, action: Action) -> tuple[str, str]:
    """The card to choose, and then what to do with it."""
    if isinstance(action, Use):
        return f"card:{view.seat}:{action.place}", action.verb
    place = next(n for n, card in enumerate(view.hands[action.seat]) if action.touches(card.face))
    return f"card:{action.seat}:{place}", "number" if isinstance(action.about, int) else "colour"


def main(folder: str) -> int:
    turn, turns = Loop.turn, count()

    def hurried_turn(loop: Any, _seconds: float) -> None:
        turn(loop, 0.25)
        scene = loop.scene.scene
        match, report = scene.match, scene.report()
        if report.modal or next(turns) == _MOST_TURNS:
            print(match.score.total if match.over else "unfinished")
            loop.screen.close()
        elif match.seat_to_act == 0 and not match.over:
            card, verb = buttons_for(match.view(0), Partner(match.view(0)).act())
            places = {one.name: one.rect.center for one in report.around}
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=places.get(verb, places[card]), button=1))

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with patch.object(Loop, "turn", hurried_turn):
        return run(["play", "fireworks:1", "--size=800x480", f"--data-dir={folder}"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
