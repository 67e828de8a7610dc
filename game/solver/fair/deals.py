"""Fair deals: those that are won by following every fair hint from the first move."""

from functools import cache
from pathlib import Path
from zlib import crc32

from game import __version__
from game.engine.patience import FAIR_GRADE
from game.engine.ruleset import Ruleset
from game.solver.accelerators import arrived_kernel, kernel_for
from game.solver.arrival import ARRIVAL
from game.solver.budget import Budget
from game.solver.fair import fair_moves
from game.solver.fair.sight import deals_hidden_cards
from game.solver.known_games import is_shipped, known_of
from game.solver.outcome import Outcome, Verdict
from game.solver.search import is_compiled
from game.solver.solve import can_hunt, try_seed


def try_fair(rules: Ruleset, seed: int, budget: Budget) -> Outcome:
    """Try one deal. It is skipped unless the solver, seeing every card, wins it quickly."""
    if try_seed(rules, seed, budget).verdict is Verdict.WIN:
        played = list(fair_moves(rules, rules.deal(seed), (), budget))
        if played and rules.won(played[-1][1]):
            return Outcome(Verdict.WIN, tuple(action for action, _ in played))
    return Outcome(Verdict.UNKNOWN)


def has_fair_deals(rules: Ruleset) -> bool:
    """Whether a fair deal of this game can be found quickly enough to wait for."""
    if not deals_hidden_cards(rules):
        return can_hunt(rules)
    if not is_shipped(rules):
        return False
    return bool(kernel_for(rules) or arrived_kernel(rules)) or known_of(rules).fair_when_uncompiled


def fair_grade() -> str:
    """The grade stored with a fair deal. It identifies this exact build of the fair player.

    Another build might play the deal differently and lose, so the grade has a checksum of the
    source. A packaged program has no source to read, and is identified by its version.
    """
    build = "compiled" if is_compiled() or ARRIVAL.arrived else "uncompiled"
    return f"{FAIR_GRADE}{__version__}-{build}-{_checksum():08x}"


@cache
def _checksum() -> int:
    package = Path(__file__).parents[2]
    checksum = 0
    for part in ("engine", "rulesets", "solver"):
        for path in sorted((package / part).rglob("*.py")):
            checksum = crc32(path.read_bytes(), checksum)
    return checksum
