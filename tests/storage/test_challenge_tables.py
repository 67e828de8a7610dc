"""The shipped challenges: their ids, their proofs, and that they never change."""

import datetime
import hashlib
from importlib.resources import files
from itertools import pairwise

import pytest

from game.engine.errors import UnreadableError
from game.engine.goals import Challenge
from game.engine.piles import STOCK
from game.rulesets.registry import BEST_KNOWN, SHIPPED
from game.solver.fair.sight import first_sight
from game.storage import challenges
from game.storage.daily import FIRST_DAY

# Everyone must get the same challenge for an id in every release. Never update these.
CHECKSUMS = {
    "today": "cd5a03c4a8ac007f0de26c554f487af960e33b912e7d120e723b6cf08ee53bc3",
    "tour": "4f2178d2d1b610e418ec9b2585aad63b85d2b7845034f09d0978d3ed4891ba0e",
    "puzzles": "bd533d0aa27fc9061c2c9fdd9f20e4d221093f5bcb5381ac3b4da62d197c7059",
}
PARTS = 40


def assert_proved_and_fair(challenge: Challenge) -> None:
    assert challenge.is_proved(), challenge.id
    within = challenge.goal.within
    if within and first_sight(challenge.rules, challenge.start).unseen:
        assert within >= 1.25 * len(challenge.proof), challenge.id


@pytest.mark.parametrize("table", challenges.TABLES)
def test_a_table_never_changes(table):
    rows = b"\n".join(challenges.lines_of(table))
    assert hashlib.sha256(rows).hexdigest() == CHECKSUMS[table]


def test_the_tables_take_under_3_mb():
    folder = files("game.assets") / "challenges"
    assert sum(len(entry.read_bytes()) for entry in folder.iterdir()) < 3_000_000


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("part", range(PARTS))
def test_a_day_has_three_proved_kinds_from_easy_to_hard_with_one_guest(part):
    for number in range(part, challenges.day_count(), PARTS):
        day = challenges.of_day(FIRST_DAY + datetime.timedelta(number))
        assert len({one.goal.kind for one in day}) == len({one.rules.id for one in day}) == 3
        assert sum(one.rules.id in BEST_KNOWN for one in day) == 2
        assert day[0].difficulty < day[1].difficulty < day[2].difficulty
        for one in day:
            assert_proved_and_fair(one)


def test_the_days_repeat_after_three_years_under_their_own_ids():
    first, again = (challenges.challenge(f"today:{year}-01-01:2") for year in (2026, 2029))
    assert (again.id, again.seed, again.goal) == ("today:2029-01-01:2", first.seed, first.goal)
    assert challenges.challenge("today:2028-12-31:2").seed != first.seed


@pytest.mark.parametrize("game", SHIPPED)
def test_a_tour_has_five_proved_challenges_from_easy_to_hard(game):
    tour = challenges.tour_of(game)
    assert [one.id for one in tour] == [f"tour:{game}:{number}" for number in range(1, 6)]
    assert all(easier.difficulty <= harder.difficulty for easier, harder in pairwise(tour))
    assert tour[0].difficulty < 0.1 < 0.7 < tour[-1].difficulty
    for one in tour:
        assert one.rules.id == game
        assert_proved_and_fair(one)


def test_no_two_deals_of_the_tour_share_a_shuffle():
    seeds = [one.seed for game in SHIPPED for one in challenges.tour_of(game) if one.seed]
    assert len(set(seeds)) == len(seeds) > 140


@pytest.mark.parametrize("game", SHIPPED)
def test_a_first_step_with_a_limit_has_few_spare_moves_and_covered_cards(game):
    first = challenges.tour_of(game)[0]
    spare = (first.goal.within or 0) - len(first.proof)
    tops = {card for name in first.rules.tableau for card in first.start[name][-1:]}
    assert not first.goal.within or (spare <= 3 and tops.isdisjoint(first.goal.cards))


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("part", range(PARTS))
def test_a_puzzle_is_proved_short_and_all_in_view(part):
    for number in range(part + 1, challenges.puzzle_count() + 1, PARTS):
        puzzle = challenges.puzzle(number)
        assert puzzle.is_proved(), puzzle.id
        assert len(puzzle.proof) <= 25
        assert not puzzle.start.piles.get(STOCK)
        assert not any(card.down for pile in puzzle.start.piles.values() for card in pile)


def test_the_puzzles_grow_harder_with_the_games_mixed():
    puzzles = [challenges.puzzle(number + 1) for number in range(challenges.puzzle_count())]
    assert len(puzzles) >= 1000
    assert all(easier.difficulty <= harder.difficulty for easier, harder in pairwise(puzzles))
    games = [puzzle.rules.id for puzzle in puzzles]
    assert len(set(games)) == 12
    assert all(len(set(games[first : first + 20])) >= 3 for first in range(0, 1000, 20))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("puzzle:0", "from 1 to 1,032"),
        ("puzzle:1033", "from 1 to 1,032"),
        ("puzzle:two", "is not a challenge"),
        ("today:2026-12-31", "is not a challenge"),
        ("today:2026-12-31:4", "from 1 to 3"),
        ("today:2026-02-30:1", "'2026-02-30' is not a date"),
        ("today:20261231:1", "'20261231' is not a date"),
        ("tour:klondike:0", "from 1 to 5"),
        ("tour:chess:1", "no game 'chess'"),
    ],
)
def test_a_wrong_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        challenges.challenge(text)
