"""Which challenges to offer a player, and which one comes next."""

from collections.abc import Iterable
from datetime import date
from functools import cache

import msgspec

from game.engine.goals import Challenge
from game.play.challenge_titles import day_of
from game.play.restrictions import Restrictions
from game.storage import challenges
from game.storage.progress import Progress


def next_challenge(
    after: Challenge, progress: Progress, restrictions: Restrictions
) -> Challenge | None:
    """Another puzzle, or the next unmet challenge of the same day or tour. None if none is left."""
    table, _colon, rest = after.id.partition(":")
    name = rest.partition(":")[0]
    if table == "puzzle":
        return next_puzzle(progress, restrictions, other_than=int(name) if name.isdigit() else 0)
    among = challenges.of_day(day) if (day := day_of(after)) else []
    among = among or (challenges.tour_of(name) if table == "tour" else [])
    place = next((n for n, one in enumerate(among) if one.id == after.id), 0)
    others = offered(among[place + 1 :] + among[:place], restrictions)
    return next((one for one in others if not progress.is_met(one.id)), None)


def next_puzzle(
    progress: Progress, restrictions: Restrictions, other_than: int = 0
) -> Challenge | None:
    """The puzzle that suits how the player is doing. None once all on offer are solved."""
    games = _games(restrictions)
    barred = {n for n, game in enumerate(_puzzle_games(), 1) if game not in games}
    number = progress.next_puzzle(challenges.puzzle_count(), barred | {other_than})
    return challenges.puzzle(number) if number else None


def has_offers(day: date, restrictions: Restrictions) -> bool:
    """Whether any puzzle, or any challenge of the day, is in a game on offer."""
    games = _games(restrictions)
    if not games or not restrictions.codes:  # The answer needs no table.
        return bool(games)
    return bool(
        games.intersection(_puzzle_games()) or offered(challenges.of_day(day), restrictions)
    )


def offered(among: Iterable[Challenge], restrictions: Restrictions) -> list[Challenge]:
    games = _games(restrictions)
    return [one for one in among if one.rules.id in games]


def _games(restrictions: Restrictions) -> set[str]:
    return {game.id for game in restrictions.games} if restrictions.challenges else set()


@cache
def _puzzle_games() -> list[str]:
    """Each puzzle's game, in order. Reading only that is far quicker than opening them all."""
    lines = challenges.lines_of("puzzles")
    rows = (msgspec.json.decode(line, type=challenges.Row) for line in lines)
    return [row.position["game"] if row.position else row.deal.partition(":")[0] for row in rows]
