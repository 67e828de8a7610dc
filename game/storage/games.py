"""Games in progress, and those set aside for another deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import time_ns
from typing import Final, NamedTuple

from game.engine.kinds import AnyGame, G
from game.engine.patience import Patience
from game.engine.wording import sentences
from game.formats.saves import Save, read_outline, read_save, write_save
from game.formats.text import encoded
from game.rulesets.registry import patiences
from game.storage.files.disk import Disk, Reader
from game.storage.files.folder import Folder, Sharing, Store
from game.translation import _

_OUTLINE: Final = Reader(read_outline)
ATTEMPTS: Final = "challenge-attempts"
"""Unfinished challenges lie aside under this name, apart from the player's own games."""
MOST_ATTEMPTS: Final = 5
_MIDDLE: Final = 10**19
"""A game set aside is named by this number minus the time, or plus the time.

Games come back in the order of their names, so minus puts a game first and plus puts it last.
"""


class Aside(NamedTuple):
    name: str
    save: Save


class SavedGames:
    """Each slot, usually a game's id, holds one game in progress.

    A slot and its games aside are written in one lane, and a game reaches its new place before it
    leaves the old. So a kill or a refused write can leave a game in both, but never in neither.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._put_aside: set[str] = set()
        self._listed: dict[str, list[Aside]] = {}
        self._in_progress: dict[str, bool] = {}

    @property
    def path(self) -> Path | None:
        return self.folder.path

    def load(self, slot: str, kind: type[G] = Patience) -> G | None:  # type: ignore[assignment]
        self._listed.pop(slot, None)
        return self._read_game(_file(slot), kind)

    def save(self, slot: str, game: AnyGame) -> None:
        self._in_progress[slot] = game.in_progress
        if isinstance(game, Patience) and game.challenge:
            del self._in_progress[slot]
        self._write(slot, write_save(game))

    def holds(self, slot: str) -> bool:
        """Whether the slot has a save. It is not read, since its game may not be installed."""
        return _file(slot) in self.folder.names("games")

    def in_progress(self, slot: str, is_over: Callable[[Patience], bool]) -> bool:
        """Whether the slot has a game in progress. The answer is cached, and a replay is avoided.

        `is_over` judges the game in a save of 1.1 or earlier, which does not say if it is over.
        """
        if slot not in self._in_progress:
            save = self.folder.read(_file(slot), read_outline)
            if save and save.challenge:
                save = next((aside.save for aside in self.aside(slot)), None)
            begun = save and (save.begun or save.actions)
            playing = bool(save and begun and not (save.won or save.over) and save.unfinished())
            if save and playing and save.over is None and save.ruleset in patiences():
                playing = (game := self.load(slot)) is not None and not is_over(game)
            self._in_progress[slot] = playing
        return self._in_progress[slot]

    def clear(self, slot: str) -> None:
        """Remove the slot's save, and its backup."""
        self._in_progress[slot] = False
        self._write(slot, None)

    def quarantine(self, slot: str) -> None:
        """Move a save that crashed the program out of its slot, never to be opened again."""
        folder, name = self.folder, _file(slot)
        folder.writer.flush()
        if folder.read(name, read_outline):
            fate = folder.disk.quarantine(name, None) if folder.disk else ""
            words = _("{file} made Cascade crash, so this is a new deal.").format(file=name)
            folder.notices.append(sentences(words, fate))
        self.clear(slot)

    def set_aside(
        self, slot: str, game: AnyGame, *, first: bool = True, always: bool = False
    ) -> None:
        """Set a game aside, as the first or the last to be brought back.

        Unless `always`, it is left out if the same game already lies aside at a later move.
        """
        data = write_save(game)
        save, others = read_outline(data), self.aside(slot, afresh=True)
        further = any(other.save.covers(save) and not save.covers(other.save) for other in others)
        if further and not always:
            return
        name = _new_name(slot, [other.name for other in others], first)
        self._put_aside.add(name)
        self.folder.write(name, data, lane=_file(slot))
        for other in others:
            if save.covers(other.save):
                self.folder.write(other.name, None, lane=_file(slot))
        self._listed.pop(slot, None)

    def keep_attempt(self, game: Patience) -> None:
        """Keep an unfinished challenge. Only the latest few are kept, and one attempt at each."""
        self.set_aside(ATTEMPTS, game, always=True)
        _latest, *earlier = self.aside(ATTEMPTS)
        for place, aside in enumerate(earlier, start=2):
            if place > MOST_ATTEMPTS or aside.save.id == game.id:
                self.remove(ATTEMPTS, aside)

    def has_attempt(self, slot: str, challenge_id: str) -> bool:
        """Whether an unfinished attempt at a challenge is kept, or still lies in its slot."""
        save = self.folder.read(_file(slot), read_outline)
        if save and save.challenge and save.challenge.id == challenge_id:
            game = self.load(slot)
            return bool(game and game.in_progress and not game.ended)
        kept = (aside.save.challenge for aside in self.aside(ATTEMPTS))
        return any(one and one.id == challenge_id for one in kept)

    def restore(self, slot: str) -> Patience | None:
        """Put back into its slot the game that made way for a visitor's game or a challenge."""
        listed = self.aside(slot, afresh=True)
        game = next(filter(None, (self.fetch(aside, Patience) for aside in listed)), None)
        if game:
            self.save(slot, game)
            self.tidy(slot, game)
        return game

    def aside(self, slot: str, *, afresh: bool = False) -> list[Aside]:
        """The games set aside, in the order in which they come back."""
        listed = self._listed.get(slot)
        if listed is None or afresh:
            listed = self._listed[slot] = [
                Aside(name, save)
                for name in self.folder.names(_aside_folder(slot))
                if (save := self.folder.read(name, read_outline))
            ]
        return listed

    def fetch(self, aside: Aside, kind: type[G] = Patience) -> G | None:  # type: ignore[assignment]
        """Read a game set aside. Its file stays until the game is saved and `tidy` is called."""
        self._listed.clear()
        return self._read_game(aside.name, kind)

    def remove(self, slot: str, aside: Aside) -> None:
        self.folder.write(aside.name, None, lane=_file(slot))
        self._listed.pop(slot, None)

    def tidy(self, slot: str, game: AnyGame) -> None:
        """Remove any copy of this game from those set aside, now that it is saved in its slot."""
        others = [other for other in self.aside(slot, afresh=True) if other.save.id == game.id]
        for other in others:
            if read_outline(write_save(game)).covers(other.save):
                job = partial(self._drop_if_in_slot, slot, other)
                self.folder.later(other.name, None, job, _file(slot))
                self._listed.pop(slot, None)

    def _read_game(self, name: str, kind: type[G]) -> G | None:
        return self.folder.read(name, lambda data: read_save(data, kind, resume_clock=True))

    def _write(self, slot: str, data: object) -> None:
        self.folder.write(_file(slot), data, Sharing(_OUTLINE, partial(self._share, slot)))

    # The methods below run on the writer's thread.

    def _drop_if_in_slot(self, slot: str, aside: Aside, disk: Disk) -> None:
        held = disk.load(_file(slot), _OUTLINE)
        if held and held[1].covers(aside.save):
            disk.store(aside.name, None)

    def _share(
        self, slot: str, before: Save | None, ours: Save, theirs: Save, store: Store
    ) -> None:
        """Save our game in a slot that another running copy has written, setting its game aside."""
        disk = self.folder.disk
        if disk is None or ours.is_at(before):
            return  # We have made no move since the last save, so theirs is newer.
        names = disk.names(_aside_folder(slot))
        others = [Aside(name, found[1]) for name in names if (found := disk.load(name, _OUTLINE))]
        # The other copy set our game aside when it took the slot.
        stale = [
            name
            for name, save in others
            if ours.covers(save) or (save.is_at(before) and name not in self._put_aside)
        ]
        kept = [ours, *(save for name, save in others if name not in stale)]
        theirs = theirs.at_stake()
        known = any(theirs.is_at(save) for save in (before, before and before.at_stake()))
        known |= any(save.covers(theirs) for save in kept)
        if theirs.challenge:
            if not known and theirs.unfinished() and theirs.actions:
                disk.store(_new_name(ATTEMPTS, [], first=True), encoded(theirs))
                self._listed.pop(ATTEMPTS, None)
        elif not known and theirs.unfinished():
            disk.store(_new_name(slot, names, first=True), encoded(theirs))
            stale += [name for name, save in others if theirs.covers(save)]
            self.folder.tell_once(
                _(
                    "Another game in progress was found and set aside. You can go back to it from "
                    "the menu."
                )
            )
        store(ours)
        with suppress(OSError):
            for name in stale:
                disk.store(name, None)
        self._listed.pop(slot, None)


def _file(slot: str) -> str:
    return f"games/{slot}.json"


def _aside_folder(slot: str) -> str:
    return f"aside/{slot}"


def _new_name(slot: str, taken: list[str], first: bool) -> str:
    step = -1 if first else 1
    place = _MIDDLE + step * time_ns()
    while (name := f"{_aside_folder(slot)}/{place:020}.json") in taken:
        place += step
    return name
