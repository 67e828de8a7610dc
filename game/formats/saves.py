"""Saves: a deal, or a player's position, and its actions, replayed through the rules."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, Final, cast
from weakref import WeakKeyDictionary

import msgspec

from game.engine.actions import Action, parse_action
from game.engine.digest import Digest
from game.engine.errors import InputError, UnreadableError
from game.engine.game_info import GameInfo
from game.engine.goals import Challenge, Goal
from game.engine.kinds import AnyGame, G, NotPatienceError
from game.engine.match import Match, MatchRules
from game.engine.options import Value, refuse_stray_options
from game.engine.patience import LONGEST_CLOCK_MS, MOST_ACTIONS, NO_DEAL, Patience
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.engine.session import Step
from game.engine.shuffle import checked_seed
from game.formats.positions import read_position, write_position
from game.formats.text import check_format, converted, with_plain_keys
from game.rulesets.codes import write_code
from game.rulesets.registry import ruleset
from game.translation import _, grouped

FORMAT: Final = 1
POSITION_FORMAT: Final = 2
"""The format of a save that has a "start" position. Every other save is written as `FORMAT`."""
_LONGEST_ID: Final = 200

_Time = Annotated[int, msgspec.Meta(le=LONGEST_CLOCK_MS)]
_Step = Step[Position, Action]


class BrokenSaveError(InputError):
    """A save that is valid only up to one of its actions. `legal_part` is the game until then."""

    def __init__(self, message: str, legal_part: AnyGame) -> None:
        super().__init__(message)
        self.legal_part: Any = legal_part

    def is_start_of(self, game: object) -> bool:
        part = self.legal_part
        return (
            isinstance(game, Patience | Match)
            and (game.id, game.start) == (part.id, part.start)
            and game.actions[: len(part.steps)] == part.actions
        )


class _PlainGoal(msgspec.Struct, omit_defaults=True):
    kind: str
    cards: list[str] | None = None
    score: int | None = None
    length: int | None = None
    within: int | None = None


class SavedChallenge(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_:-]{1,100}\Z")]
    goal: Any
    proof: Annotated[list[str], msgspec.Meta(max_length=MOST_ACTIONS)]


class Save(msgspec.Struct):
    format: int
    ruleset: str
    seed: int
    actions: list[str]
    options: dict[str, Any] | None = None
    times_ms: list[_Time] | None = None
    clock_ms: _Time = 0
    id: str = ""
    automatic: list[int] = []
    undone: list[tuple[str, bool]] = []
    proof: list[str] = []
    begun: bool = False
    counted: bool = False
    helped: bool = False
    played_out: bool = False
    day: Annotated[int, msgspec.Meta(ge=1, le=date.max.toordinal())] | None = None
    opened: bool = False
    untouched: bool = False
    won: bool = False
    over: bool | None = None
    """None in a save of 1.1 or earlier, which did not say."""
    previous: Any = None
    start: Any = None
    guessed: Annotated[int, msgspec.Meta(ge=0, le=999)] = 0
    guessed_places: list[tuple[str, int]] = []
    grade: str | None = None
    challenge: SavedChallenge | None = None

    @property
    def from_position(self) -> bool:
        return self.start is not None

    def covers(self, other: "Save") -> bool:
        """Whether this is the same game, at the same move or further along the same line."""
        return (
            (self.id, self.ruleset, self.options, self.seed, self.start, self.challenge)
            == (other.id, other.ruleset, other.options, other.seed, other.start, other.challenge)
        ) and self.actions[: len(other.actions)] == other.actions

    def is_at(self, other: "Save | None") -> bool:
        return other is not None and len(self.actions) == len(other.actions) and self.covers(other)

    def unfinished(self) -> bool:
        """Whether play has begun and not ended. Only a counted game needs a replay to tell."""
        with suppress(InputError):
            if self.counted:
                game = _replay(self)
                return game.unfinished if isinstance(game, Patience) else game.in_progress
        return self.begun or bool(self.actions) or self.from_position

    def at_stake(self) -> "Save":
        """The save of the game behind Undo, if that game is unfinished, or else this save."""
        previous = _previous(self)
        return previous if previous and previous.unfinished() else self


class _Format(msgspec.Struct):
    format: int


class _Transcript:
    """A game's lists in their saved form, cached so that each move converts only what is new."""

    def __init__(self) -> None:
        self.actions = Digest[_Step, str](lambda _, step: str(step.action))
        self.times = Digest[_Step, int](lambda _, step: step.time_ms)
        self.automatic = Digest[_Step, int](lambda place, step: place if step.automatic else None)
        self.undone = Digest[tuple[Action, bool], tuple[str, bool]](lambda _, u: (str(u[0]), u[1]))
        self.proof = Digest[tuple[Action, ...], list[str]](lambda _, line: list(map(str, line)))


_transcripts: Final[WeakKeyDictionary[AnyGame, _Transcript]] = WeakKeyDictionary()


def is_save(data: object) -> bool:
    plain = with_plain_keys(data)
    return (
        isinstance(plain, dict)
        and "tableau" not in plain
        and not plain.keys().isdisjoint(("ruleset", "actions", "format"))
    )


def write_save(game: AnyGame) -> dict[str, Any]:
    """A snapshot that shares nothing with the live game."""
    written = _transcripts.setdefault(game, _Transcript())
    origin: dict[str, object] = {"seed": game.seed}
    if isinstance(game, Patience) and game.from_position:
        origin = {"start": write_position(game.rules, game.start)}
    save = {
        "format": POSITION_FORMAT if "start" in origin else FORMAT,
        "ruleset": game.rules.id,
        "options": _saved_options(game.rules),
        **origin,
        "actions": written.actions.of(game.steps),
        "times_ms": written.times.of(game.steps),
        "clock_ms": game.clock_ms,
        "id": game.id,
    }
    if isinstance(game, Match):
        return save | {"counted": game.counted}
    seldom = {
        "grade": game.grade,
        "opened": game.opened,
        "untouched": game.untouched,
        "won": game.won,
        "previous": game.previous and write_save(game.previous),
        "guessed": game.guessed,
        "guessed_places": list(game.guessed_places),
        "challenge": game.challenge and _saved_challenge(game.challenge),
    }
    return save | {
        "automatic": written.automatic.of(game.steps),
        "undone": written.undone.of(game.undone),
        "proof": written.proof.of([game.proof])[0].copy(),
        "begun": game.begun,
        "counted": game.counted,
        "helped": game.helped,
        "played_out": game.played_out,
        "over": game.over,
        "day": game.day,
        **{key: value for key, value in seldom.items() if value},
    }


def _saved_challenge(challenge: Challenge) -> dict[str, object]:
    proof = list(map(str, challenge.proof))
    return {"id": challenge.id, "goal": challenge.goal.to_json(), "proof": proof}


def _goal(written: object) -> Goal:
    """As in the rest of a save, keys may be in either case and numbers in quotes."""
    with suppress(UnreadableError):
        plain = converted(written, _PlainGoal, "goal")
        written = msgspec.to_builtins(plain) | {"kind": plain.kind.strip().lower()}
    return Goal.from_json(written)


def _challenge(saved: SavedChallenge, game: Patience) -> Challenge:
    try:
        goal, proof = _goal(saved.goal), tuple(map(parse_action, saved.proof))
        challenge = Challenge(saved.id, game.rules, goal, proof, game.seed, game.start)
        if not challenge.is_proved():
            raise UnreadableError(_("its proof does not meet its goal"))
    except InputError as error:
        raise UnreadableError(_("challenge: {cause}").format(cause=error)) from error
    return challenge


def read_outline(data: object) -> Save:
    """Parse a save, check its deal and fill in its defaults, without replaying its actions."""
    data = with_plain_keys(data)
    if isinstance(data, dict) and data.get("start") is not None:
        check_format(data, "save", POSITION_FORMAT)
        is_deal = converted(data, _Format, "save").format == FORMAT
        data |= {"start": None} if is_deal else {"seed": NO_DEAL}
    else:
        check_format(data, "save", FORMAT)
    if isinstance(data, dict):
        data["challenge"] = with_plain_keys(data.get("challenge"))
    save = converted(data, Save, "save")
    if len(save.actions) > MOST_ACTIONS:
        raise UnreadableError(
            _("the save has more than the limit of {limit} actions").format(
                limit=grouped(MOST_ACTIONS)
            )
        )
    rules = ruleset(save.ruleset, save.options, GameInfo)
    refuse_stray_options(rules.known_options, data)
    save.ruleset, save.options = rules.id, rules.options
    if save.from_position:
        if not isinstance(rules, Ruleset):
            raise UnreadableError(
                _('a save of {game} takes a "seed", not a "start"').format(game=rules.title)
            )
        save.start = write_position(rules, _start(rules, save.start))
    else:
        save.seed, save.guessed = checked_seed(save.seed), 0
    # JSON can hold a lone surrogate, which cannot be encoded as UTF-8.
    save.id = save.id[:_LONGEST_ID].encode(errors="replace").decode()
    save.id = save.id or write_code(rules, None if save.from_position else save.seed)
    if isinstance(rules, Ruleset):
        save.actions = [_plain(text) for text in save.actions]
    return save


def read_save(
    data: object,
    kind: type[G] | None = Patience,  # type: ignore[assignment]
    *,
    resume_clock: bool = False,
) -> G:
    """Replay a save, which must be of this `kind` of game, or of either if that is None.

    The clock ends at the last action, unless `resume_clock` asks for the time that was saved.
    """
    save = read_outline(data)
    rules = ruleset(save.ruleset, save.options, GameInfo)
    if kind is Patience and not isinstance(rules, Ruleset):
        raise NotPatienceError(rules)
    if kind is Match and isinstance(rules, Ruleset):
        raise UnreadableError(
            _("this is a save of the solitaire game {game}").format(game=rules.title)
        )
    game = _restored(save, resume_clock)
    if isinstance(game, Patience) and (previous := _previous(save)):
        try:
            game.previous = cast(Patience, _restored(previous, resume_clock))
        except BrokenSaveError as error:
            game.previous = error.legal_part
    return cast(G, game)


def _start(rules: Ruleset, written: object) -> Position:
    """Read a save's "start" position, which may leave out the game and options."""
    plain = with_plain_keys(written)
    if isinstance(plain, dict):
        plain = {"game": rules.id, **plain, "options": plain.get("options") or rules.options}
    try:
        own, position = read_position(plain)
    except InputError as error:
        raise UnreadableError(_("start: {cause}").format(cause=error)) from error
    if (own.id, own.options) != (rules.id, rules.options):
        raise UnreadableError(
            _("the starting position is for {game}, not {other}").format(
                game=write_code(own), other=write_code(rules)
            )
        )
    return position


def _restored(save: Save, resume_clock: bool) -> AnyGame:
    game = _replay(save)
    if isinstance(game, Patience):
        _restore_redo(game, save.undone)
    if resume_clock and not (isinstance(game, Patience) and game.won):
        game.clock_ms = max(game.clock_ms, save.clock_ms)
    return game


def _previous(save: Save) -> Save | None:
    """The save of the game behind Undo. It is dropped if it is invalid or of another game.

    In saves of 1.1, it may be nested under other games in which only the solver had moved.
    """
    with suppress(InputError):
        if save.previous and (not save.actions or save.untouched):
            previous = read_outline(save.previous)
            return previous.at_stake() if previous.ruleset == save.ruleset else None
    return None


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    with suppress(InputError):
        return str(parse_action(text))
    return text


def _replay(save: Save) -> AnyGame:
    rules = ruleset(save.ruleset, save.options, GameInfo)
    if isinstance(rules, MatchRules):
        match = Match(rules, save.seed, save.id)
        match.counted = save.counted
        if fault := _play_through(match, save, rules.read_action):
            raise BrokenSaveError(fault, match)
        return match
    assert isinstance(rules, Ruleset)
    if save.from_position:
        game = Patience.at(rules, _start(rules, save.start), save.id)
    else:
        game = Patience(rules, save.seed, save.id)
    game.begun, game.counted = save.begun, save.counted
    game.helped, game.played_out, game.day = save.helped, save.played_out, save.day
    game.grade = save.grade
    game.opened, game.untouched, game.guessed = save.opened, save.untouched, save.guessed
    game.guessed_places = save.guessed_places
    game.challenge = _challenge(save.challenge, game) if save.challenge else None
    fault = _play_through(game, save, parse_action)
    game.over = bool(save.over) and not (fault or game.succeeded)
    _restore_proof(game, save.proof)
    if fault:
        raise BrokenSaveError(fault, game)
    return game


def _play_through(game: AnyGame, save: Save, read: Callable[[str], Any]) -> str | None:
    """Play the save's actions up to the first illegal one, and return its fault, if any."""
    automatic, times = set(save.automatic), save.times_ms or []
    for place, text in enumerate(save.actions):
        if place < len(times):
            game.clock_ms = max(game.clock_ms, times[place])
        try:
            game.play(read(text), automatic=place in automatic)
        except InputError as error:
            return _("action {number}: {cause}").format(number=place + 1, cause=error)
    return _time_fault(save)


def _time_fault(save: Save) -> str | None:
    if save.times_ms is not None and len(save.times_ms) != len(save.actions):
        return _("times_ms has {count} times for {total} actions").format(
            count=len(save.times_ms), total=len(save.actions)
        )
    for place, (earlier, later) in enumerate(pairwise([0, *(save.times_ms or ())])):
        if later < earlier:
            return _("times_ms runs backwards at action {number}").format(number=place + 1)
    return None


def _restore_proof(game: Patience, line: list[str]) -> None:
    """A proof that fails leaves the deal unproved, and the game playable."""
    with suppress(InputError):
        game.prove(map(parse_action, line))


def _restore_redo(game: Patience, undone: list[tuple[str, bool]]) -> None:
    if len(undone) > game.actions_left:
        return
    with suppress(InputError):
        actions = [(parse_action(text), automatic) for text, automatic in undone]
        trial = game.copy()
        for action, _automatic in reversed(actions):
            trial.play(action)
        game.undone = actions


def _saved_options(rules: GameInfo) -> dict[str, Value]:
    """A house rule is written only while it is in force, as in a code."""
    unused = {
        o.name for o in rules.known_options if o.house_rule and rules.options[o.name] == o.default
    }
    return {name: value for name, value in rules.options.items() if name not in unused}
