"""Every picture in the manual, drawn by the real scenes."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import pygame
from PIL import Image

from game.app.screenshots import kiosk_screenshot, screenshot
from game.engine.patience import Patience
from game.rulesets.codes import parse_code
from game.rulesets.registry import SHIPPED, ruleset
from game.solver.budget import Budget
from game.solver.solve import solve
from game.worker.client import SolverClient
from tools.manual.player import player_at
from tools.manual.rules_page import DOCS

FOLDER: Final = DOCS / "pictures"
_SIZE: Final = (1100, 660)
_QUALITY: Final = 72
_FRAME_SECONDS: Final = 0.05
_NODES: Final = 200_000
_STILLS: Final = {
    "games": ("klondike:617", {"panel": "games"}),
    "looks": ("spider:617", {"panel": "looks", "style": "sci-fi"}),
    "classic": ("617-3", {"table": "classic"}),
    "japanese": ("pyramid:617", {"language": "ja"}),
}


def draw_all() -> None:
    (FOLDER / "games").mkdir(parents=True, exist_ok=True)
    with closing(SolverClient()) as solver:
        _animation(solver)
        _hint(solver)
        _lost_game(solver)
    with TemporaryDirectory() as scratch:
        shot = Path(scratch, "shot.png")
        for game in SHIPPED:
            _layout(game, shot)
        shot.with_name("kiosk.toml").write_text('name = "Rosewood Library"', "utf-8")
        kiosk_screenshot(parse_code("klondike:617"), shot, _SIZE, shot.parent, language="en")
        _save(Image.open(shot), "kiosk")
        for name, (code, looks) in _STILLS.items():
            screenshot(parse_code(code), shot, _SIZE, **{"language": "en", **looks})
            _save(Image.open(shot), name)


def _animation(solver: SolverClient) -> None:
    """Hints are asked for and played."""
    frames = []
    with player_at(solver, _on_the_way("klondike", 2, 19), _SIZE, show_clock=False) as player:
        for _ in range(6):
            for modifiers, seconds in ((0, 3), (pygame.KMOD_LSHIFT, 0.7)):
                player.press(pygame.K_h, modifiers)
                for _ in range(round(seconds / _FRAME_SECONDS)):
                    player.wait(_FRAME_SECONDS)
                    frames.append(player.picture())
    frames = [*frames[20:], *frames[:20]]  # A viewer that does not animate shows the first hint.
    each = round(_FRAME_SECONDS * 1000)
    _save(frames[0], "table", save_all=True, append_images=frames[1:], duration=each, kmax=0)


def _hint(solver: SolverClient) -> None:
    with player_at(solver, _on_the_way("freecell", 617, 0), _SIZE) as player:
        player.press(pygame.K_h)
        player.rest()
        _save(player.picture(), "hint")


def _lost_game(solver: SolverClient) -> None:
    """Well begun, and then played with no thought."""
    game = _on_the_way("tripeaks", 617, 22)
    while moves := game.rules.moves(game.position):
        game.play(moves[-1])
    with player_at(solver, game, _SIZE) as player:
        _save(player.picture(), "game-over")
        player.scenes.scene.open_panel("review")
        player.rest()
        _save(player.picture(), "review")


def _layout(game: str, shot: Path) -> None:
    """The labelled picture on its rules card."""
    report = screenshot(parse_code(f"{game}:1"), shot, (1920, 1080), panel="rules", language="en")
    area = next(one.rect for one, _ in report.nodes if one.name == "layout")
    _save(Image.open(shot).crop((*area.topleft, *area.bottomright)), f"games/{game}")


def _on_the_way(name: str, seed: int, actions: int) -> Patience:
    """A deal some way along its winning line."""
    game = Patience(ruleset(name), seed)
    line = solve(game.rules, game.position, Budget(_NODES)).line
    if not game.prove(line):
        raise ValueError(f"{name}:{seed} was not won")
    for action in line[:actions]:
        game.play(action)
    return game


def _save(picture: Image.Image, name: str, **animation: object) -> None:
    picture.save(FOLDER / f"{name}.webp", "WEBP", quality=_QUALITY, **animation)
