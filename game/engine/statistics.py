"""Results of finished deals, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from game.engine.game_info import GameInfo
from game.engine.options import Value, identifier, spelled
from game.engine.patience import Patience
from game.translation import N_, grouped, percentage


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    options: dict[str, Value]
    seed: int
    won: bool
    moves: int
    time_ms: int
    score: int | None
    helped: bool = False
    day: int | None = None
    opened: bool = False
    """Whether part of the game came from a file, and so was not played on our clock."""
    once_a_deal: bool = False
    """Whether an earlier result of the same deal can stand for it. In results of 1.0 it cannot."""

    @property
    def sets_records(self) -> bool:
        return self.won and not (self.helped or self.opened)

    def is_of(self, rules: GameInfo) -> bool:
        """Whether it is of this variant. An option added since it was stored counts as default."""
        return identifier(self.game) == rules.id and all(
            spelled(self.options.get(option.name, option.default))
            == spelled(rules.options[option.name])
            for option in rules.known_options
        )


def result_of(game: Patience) -> Result:
    score = game.score
    return Result(
        id=game.id,
        game=game.rules.id,
        options=game.rules.options,
        seed=game.seed,
        won=game.won and not game.played_out,
        moves=len(game.steps),
        time_ms=game.clock_ms,
        score=None if score is None or game.played_out else score.total,
        helped=game.helped,
        day=game.day,
        opened=game.opened,
        once_a_deal=True,
    )


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    win_rate: float | None
    fewest_moves: int | None
    best_time_ms: int | None
    best_score: int | None
    current_streak: int
    best_streak: int
    won_unaided: int
    won_with_help: int
    average_time_ms: int | None
    average_moves: int | None
    """The two averages are of every win, helped or not."""
    time_played_ms: int


def summarise(results: Sequence[Result], *, losses_score: bool = False) -> Summary:
    """Add up results. Only unaided wins that were played here from the deal set records.

    With `losses_score`, as for a match, a game that was not won can have the best score too.
    """
    wins = [result for result in results if result.won]
    own = [win for win in wins if win.sets_records]
    scores = [one.score for one in (results if losses_score else own) if one.score is not None]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(one.won for one in results)]
    return Summary(
        played=len(results),
        won=len(wins),
        win_rate=len(wins) / len(results) if results else None,
        fewest_moves=min((win.moves for win in own), default=None),
        best_time_ms=min((win.time_ms for win in own), default=None),
        best_score=max(scores, default=None),
        current_streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        won_unaided=sum(not win.helped for win in wins),
        won_with_help=sum(win.helped for win in wins),
        average_time_ms=round(sum(win.time_ms for win in wins) / len(wins)) if wins else None,
        average_moves=round(sum(win.moves for win in wins) / len(wins)) if wins else None,
        time_played_ms=sum(result.time_ms for result in results),
    )


def records_broken(results: Sequence[Result], game_id: str) -> list[str]:
    """Which of "time", "moves" and "score" a game set a new best in. A first win sets them all."""
    place = next((n for n, result in enumerate(results) if result.id == game_id), None)
    if place is None:
        return []
    before, after = summarise(results[:place]), summarise(results[: place + 1])
    records = {
        "time": (before.best_time_ms, after.best_time_ms),
        "moves": (before.fewest_moves, after.fewest_moves),
        "score": (before.best_score, after.best_score),
    }
    return [name for name, (old, new) in records.items() if new != old]


def figures(rules: GameInfo, summary: Summary) -> list[tuple[str, str]]:
    """Each statistic as a label and a value, for people."""
    rate, time_ms, score = summary.win_rate, summary.best_time_ms, summary.best_score
    none = "–"
    return [
        (N_("Deals played"), grouped(summary.played)),
        (N_("Deals won"), grouped(summary.won)),
        (N_("Win rate"), none if rate is None else percentage(rate)),
        (
            N_("Best score"),
            rules.scoring.written(score) if rules.scoring and score is not None else none,
        ),
        (
            N_("Fewest moves to win"),
            none if summary.fewest_moves is None else str(summary.fewest_moves),
        ),
        (N_("Best winning time"), none if time_ms is None else clock_text(time_ms)),
        (N_("Current win streak"), str(summary.current_streak)),
        (N_("Best win streak"), str(summary.best_streak)),
    ]


def figures_with_help(rules: GameInfo, summary: Summary) -> list[tuple[str, str]]:
    """The `figures`, with wins split into unaided and helped, for a table that has hints."""
    shown = figures(rules, summary)
    shown[2:2] = [
        (N_("Won without help"), grouped(summary.won_unaided)),
        (N_("Won with help"), grouped(summary.won_with_help)),
    ]
    return shown


def averages(summary: Summary) -> list[tuple[str, str]]:
    """The averages and the time played, as labels and values."""
    time_ms, moves = summary.average_time_ms, summary.average_moves
    return [
        (N_("Average winning time"), "–" if time_ms is None else clock_text(time_ms)),
        (N_("Average moves to win"), "–" if moves is None else grouped(moves)),
        (N_("Time played"), clock_text(summary.time_played_ms)),
    ]


def clock_text(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
