"""Makes the daily deal table of each game that has none: `python -m tools.make_daily`."""

import argparse
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

from game.engine.ruleset import Ruleset, wins
from game.engine.shuffle import LAST_NEW_DEAL
from game.rulesets.registry import BEST_KNOWN, patiences, ruleset
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import is_compiled
from game.solver.solve import try_seed
from game.storage.daily import DAYS, SUFFIX, packed

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "daily"


def candidates(game_id: str) -> Iterator[int]:
    """Deal numbers without repeats, in a scattered order of the game's own."""
    seen: set[int] = set()
    for place in count():
        digest = sha256(f"{game_id} {place}".encode()).digest()
        seed = int.from_bytes(digest, "big") % LAST_NEW_DEAL + 1
        if seed not in seen:
            seen.add(seed)
            yield seed


def proved(rules: Ruleset) -> Iterator[int]:
    """The candidates that a hunt would take."""
    for seed in candidates(rules.id):
        outcome = try_seed(rules, seed, Budget())
        if outcome.verdict is Verdict.WIN and wins(rules, rules.deal(seed), outcome.line):
            yield seed


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Make the missing tables of daily deals.")
    parser.add_argument(
        "--games", nargs="+", choices=patiences(), default=list(BEST_KNOWN), metavar="GAME"
    )
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the tables are kept")
    args = parser.parse_args(argv)
    if not is_compiled():
        print("the solver is not compiled: install with a C compiler first", file=sys.stderr)
        return 2
    args.folder.mkdir(parents=True, exist_ok=True)
    for game_id in args.games:
        path = args.folder / f"{game_id}{SUFFIX}"
        # A tuned solver would choose other deals, and players' calendars depend on these.
        if path.exists():
            print(f"{path.name}: kept", flush=True)
            continue
        path.write_bytes(packed(islice(proved(ruleset(game_id)), DAYS)))
        print(f"{path.name}: {DAYS} deals proved", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
