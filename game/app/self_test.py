"""The checks of `cascade --self-test`. They need no display, audio or player's data."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial
from importlib.resources import files
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import pygame

from game.app.screenshots import screenshot
from game.engine.cards import RANK_LETTERS, SUIT_LETTERS
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset, wins
from game.formats.text import decoded
from game.render import art
from game.render.court_letters import LETTERS_BY_LANGUAGE
from game.render.fonts.scripts import script_for
from game.render.styles import all_styles
from game.rulesets.codes import Code
from game.rulesets.registry import BEST_KNOWN, FIRST_GAME, patiences, ruleset
from game.scenes.switching.profiles import PROFILES
from game.scenes.table.arcade import NOTES
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.known_games import is_shipped
from game.solver.outcome import Outcome
from game.storage.challenges import of_day, puzzle, tour_of
from game.storage.daily import daily_seed
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.system.installation import missing_files
from game.translation import ENGLISH, LANGUAGES, _, use_language
from game.worker.client import SolverClient
from game.worker.jobs import Hunt, Priority, Variant

_DEAL: Final = 617
_CARD: Final = (100, 140)
_WINDOW: Final = (800, 600)
_SOUNDS: Final = ("place", "flip", "deal", "home", "refuse", "suit", "stamp", "win")
_TEXTURES: Final = ("felt", "walnut")
_LEAST_PAPER: Final = 0.02
"""The least share of a table's picture that face-up cards should cover."""
_TIMEOUT_SECONDS: Final = 60


class Finding(NamedTuple):
    check: str
    fault: str | None


class _FaultError(Exception):
    pass


def findings() -> Iterator[Finding]:
    """Run every check. One that fails does not stop the others."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with TemporaryDirectory(prefix="cascade-") as folder, closing(SolverClient()) as solver:
        for name, check in _checks(Path(folder), solver):
            try:
                check()
            except _FaultError as fault:
                yield Finding(name, str(fault))
            except Exception as error:
                yield Finding(name, f"{type(error).__name__}: {error}")
            else:
                yield Finding(name, None)


def _checks(scratch: Path, solver: SolverClient) -> Iterator[tuple[str, Callable[[], None]]]:
    games = [game() for game in patiences().values()]
    yield "find every installed file", _find_files
    yield "read text as editors save it", _read_text
    yield "load the cards", _load_cards
    yield "load the icons and textures", _load_pictures
    yield "load the fonts", _load_fonts
    yield "load the languages", _load_languages
    yield "load the sounds", _load_sounds
    yield "load the daily deals", _load_daily_deals
    yield "load the challenges", _load_challenges
    yield "draw each style", partial(_draw_styles, scratch)
    for (table, profile), rules in product(PROFILES.items(), games):
        if profile.plays(rules):
            yield f"draw {rules.title} on the {table} table", partial(_draw, scratch, rules, table)
    # A game that someone adds needs no kernel.
    for rules in filter(is_shipped, games):
        yield f"prove a deal of {rules.title}", partial(_prove, solver, rules)
    yield "save and reload", partial(_save_and_reload, scratch / "data", games)


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise _FaultError(fault)


def _find_files() -> None:
    missing = missing_files()
    more = " and more" if len(missing) > 5 else ""
    _require(not missing, f"missing: {', '.join(missing[:5])}{more}")


def _read_text() -> None:
    line = 'name = "St Mary’s Café"'
    for encoding in ("utf-8", "utf-16", "cp1252"):
        _require(decoded(line.encode(encoding)) == line, f"{encoding} is misread")


def _load_cards() -> None:
    for face_set, rank, suit in product(art.FACE_SETS, RANK_LETTERS, SUIT_LETTERS):
        # SDL draws an SVG that it does not understand as a blank, and reports nothing.
        face = art.face(rank + suit, _CARD, face_set).subsurface((5, 5), (90, 130))
        _require(0.1 < _paper_share(face) < 0.98, f"the {face_set} {rank}{suit} is blank")
    art.face("JS", _CARD, letters=LETTERS_BY_LANGUAGE["de"])
    for name, back in art.BACKS.items():
        for frame in range(back.frames):
            art.back(name, _CARD, frame)


def _load_pictures() -> None:
    for entry in (files("game.assets") / "icons").iterdir():
        if entry.name.endswith(".png"):
            art.icon(entry.name.removesuffix(".png"), 24, "white")
    art.app_icon(64)
    for name in _TEXTURES:
        art.texture(name)


def _load_fonts() -> None:
    pygame.font.init()
    for name in art.FONTS:
        pygame.Font(art.font_path(name), 16).render("Cascade", True, "white")


def _load_languages() -> None:
    pygame.font.init()
    try:
        for code, title in LANGUAGES.items():
            use_language(code)
            _require(code == ENGLISH or _("New deal") != "New deal", f"{code} has no catalogue")
            for name in art.FONTS:
                face = pygame.Font(art.font_path(name, script_for(title, code)), 16)
                face.render(title, True, "white")
    finally:
        use_language(ENGLISH)


def _load_sounds() -> None:
    pygame.mixer.init()
    try:
        for name in (*_SOUNDS, *NOTES):
            _require(pygame.mixer.Sound(art.sound_path(name)).get_length(), f"{name} is empty")
    finally:
        pygame.mixer.quit()


def _load_daily_deals() -> None:
    for game in BEST_KNOWN:
        _require(daily_seed(game, date.today()), f"{game} has none")


def _load_challenges() -> None:
    for one in (*of_day(date.today()), *tour_of(BEST_KNOWN[0]), puzzle(1)):
        _require(one.is_proved(), f"the proof of {one.id} does not replay")


def _draw_styles(scratch: Path) -> None:
    for style in all_styles():
        _draw(scratch, ruleset(FIRST_GAME), None, style)


def _draw(scratch: Path, rules: Ruleset, table: str | None, style: str | None = None) -> None:
    picture = scratch / "table.png"
    screenshot(Code(rules, _DEAL), picture, _WINDOW, table=table, style=style)
    _require(_paper_share(pygame.image.load(picture)) > _LEAST_PAPER, "no card shows")


def _paper_share(picture: pygame.Surface) -> float:
    paper = pygame.mask.from_threshold(picture, (250, 250, 250), (14, 14, 20, 255))
    return paper.count() / (picture.width * picture.height)


def _prove(solver: SolverClient, rules: Ruleset) -> None:
    kernel = kernel_for(rules)
    if kernel is None:
        raise _FaultError("its compiled kernel is missing")
    answers: list[tuple[Outcome, int]] = []
    hunt = Hunt(Variant.of(rules), _DEAL)
    request = solver.submit(hunt, Priority.ASKED, lambda *answer: answers.append(answer))
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not answers and time.monotonic() < deadline:
        time.sleep(0.01)
        solver.poll()
    request.cancel()
    _require(answers, f"the worker gave no answer in {_TIMEOUT_SECONDS} s")
    outcome, seed = answers[0]
    _require(seed and wins(rules, rules.deal(seed), outcome.line), "the worker found no win")
    # A search with a node limit is deterministic, so the same line shows that the worker used the
    # kernel.
    expected = kernel.solve(rules, rules.deal(seed), Budget(kernel.hunt_nodes(rules)))
    _require(expected and expected.line == outcome.line, "the worker did not use the kernel")


def _save_and_reload(path: Path, games: list[Ruleset]) -> None:
    for rules in games:
        game = Patience(rules, _DEAL)
        game.play(next(iter(rules.moves(game.position))))
        folder = Folder(path)
        SavedGames(folder).save(rules.id, game)
        folder.writer.flush()
        _require(not folder.notices, " ".join(folder.notices))
        reloaded = SavedGames(Folder(path)).load(rules.id)
        _require(
            reloaded and reloaded.position == game.position, f"{rules.title} came back changed"
        )
