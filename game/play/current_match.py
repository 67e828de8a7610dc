"""The match in the window: choosing, playing, keeping and counting it. No pygame here."""

from collections.abc import Iterable, Iterator
from uuid import uuid4

from game.engine.game_info import GameInfo
from game.engine.match import AnyMatch, AnyMatchRules, Match
from game.engine.statistics import Result
from game.formats.saves import read_save
from game.formats.text import json_value
from game.play.dealer import random_seed
from game.rulesets.codes import AnyCode, Code, parse_code
from game.rulesets.pasted import unwrapped
from game.storage.files.folder import Folder
from game.storage.games import Aside, SavedGames
from game.storage.records import Records
from game.storage.settings import Preferences, Settings


class CurrentMatch:
    def __init__(
        self,
        folder: Folder,
        preferences: Preferences[Settings],
        saved_games: SavedGames,
        wanted: AnyCode | AnyMatch,
    ) -> None:
        """Resume or deal what was asked for. A different match in progress is set aside."""
        self.folder, self.preferences, self._saved_games = folder, preferences, saved_games
        self.records = Records(folder)
        self._slot = wanted.rules.id
        held = saved_games.load(self._slot, Match)
        if held and _is_wanted(held, wanted):
            self._lay(held)
        else:
            if held and held.in_progress:
                saved_games.set_aside(self._slot, held)
            self._lay(self._set_aside_as(wanted) or _begun(wanted))
        recent = tuple(dict.fromkeys((self._slot, *preferences.now.recent)))
        preferences.change(game=self._slot, recent=recent)

    @property
    def aside(self) -> Aside | None:
        """The match that the menu can bring back."""
        return next(iter(self._saved_games.aside(self._slot)), None)

    def play(self, action: object, seat: int) -> None:
        self.match.play(action, seat=seat)
        if self.match.over:
            self._count()
        self.save()

    def run_clock(self, ms: int) -> None:
        if self.match.in_progress:
            self.match.clock_ms += ms

    def new_deal(self, rules: AnyMatchRules) -> None:
        """A match in progress is given up."""
        if self.match.in_progress:
            self._count()
        self._lay(_begun(Code(rules)))

    def bring_back(self) -> None:
        listed = self._saved_games.aside(self._slot, afresh=True)
        if match := next(self._fetched(listed), None):
            if self.match.in_progress:
                self._saved_games.set_aside(self._slot, self.match, first=False)
            self._lay(match)

    def save(self) -> None:
        self._saved_games.save(self._slot, self.match)

    def _lay(self, match: AnyMatch) -> None:
        self.match = match
        self.save()
        self._saved_games.tidy(self._slot, match)

    def _set_aside_as(self, wanted: AnyCode | AnyMatch) -> AnyMatch | None:
        listed = (
            one for one in self._saved_games.aside(self._slot) if one.save.seed == wanted.seed
        )
        return next((match for match in self._fetched(listed) if _is_wanted(match, wanted)), None)

    def _fetched(self, listed: Iterable[Aside]) -> Iterator[AnyMatch]:
        return filter(None, (self._saved_games.fetch(aside, Match) for aside in listed))

    def _count(self) -> None:
        match, score = self.match, self.match.score
        if match.counted:
            return
        match.counted = True
        result = Result(
            id=match.id,
            game=match.rules.id,
            options=match.rules.options,
            seed=match.seed,
            won=match.won,
            moves=len(match.steps),
            time_ms=match.clock_ms,
            score=score.total if score and match.over else None,
            once_a_deal=True,
        )
        self.records.add(result)


def match_in(text: str) -> AnyCode | AnyMatch:
    """The save or the code in a text that has raised `NotPatienceError`."""
    text = unwrapped(text)
    if text.lstrip().startswith(("{", "[")):
        return read_save(json_value(text), Match, resume_clock=True)
    code: AnyCode = parse_code(text, GameInfo)
    return code


def _begun(wanted: AnyCode | AnyMatch) -> AnyMatch:
    if isinstance(wanted, Code):
        return Match(wanted.rules, wanted.seed or random_seed(), uuid4().hex)
    wanted.counted |= bool(wanted.steps)  # A match with moves from a file never counts.
    return wanted


def _is_wanted(held: AnyMatch, wanted: AnyCode | AnyMatch) -> bool:
    same_variant = held.rules.options == wanted.rules.options
    if isinstance(wanted, Match):
        ours, theirs = ((one.id, one.seed, one.actions) for one in (held, wanted))
        return same_variant and ours == theirs
    if wanted.seed is None:
        return same_variant or not wanted.names_options
    return same_variant and held.seed == wanted.seed and not held.over
