"""A deal's par: what the solver's best line reaches, with an allowance for a person.

Every search here is limited in nodes, so par is the same on every machine.
docs/developers/coach.md has the method.
"""

from functools import partial
from math import ceil
from typing import Final

from game.engine.ruleset import Ruleset
from game.engine.session import Session
from game.engine.stars import Par
from game.solver.accelerators import kernel_for
from game.solver.better_lines import Line, improved
from game.solver.budget import Budget
from game.solver.fair.deals import try_fair
from game.solver.fair.sight import deals_hidden_cards
from game.solver.grades.scales import scale_name
from game.solver.outcome import Verdict
from game.solver.solve import solve, try_seed

# Par as a percentage of the solver's moves, or of its score. `python -m tools.bench.par` prints
# them, each set so that a third of a sample of the fair player's wins make par. On other deals,
# 45% of its wins did.
ALLOWANCES: Final[dict[str, int]] = {
    "golf": 98,
    "golf,wrap=true": 94,
    "tripeaks": 91,
    "pyramid": 100,
    "klondike": 151,
    "spider": 116,
    "forty_thieves": 117,
    "yukon": 107,
    "canfield": 138,
    "easthaven": 109,
    "double_klondike": 175,
    "normandy": 107,
    "russian": 105,
    "grandfather": 107,
    "scorpion": 100,
    "spiderette": 141,
    "forty_and_eight": 105,
    "aces_up": 103,
    "mod3": 101,
    "klondike,draw=3": 150,
    "spider,suits=2": 131,
    "spider,suits=4": 157,
}
_USUAL_MOVES: Final = 125
_USUAL_SCORE: Final = 90
_DETOURS: Final = 0.5
"""With every card in view: the extra moves allowed for each one that sends no card home."""
_STUBBORN_NODES: Final = 1_000_000
_STUBBORN_GENERAL_NODES: Final = 20_000
_BREADTH: Final = 6
_STEP_OF_SCORES: Final = 10


def is_played_for_score(rules: Ruleset) -> bool:
    """True of the games whose win earns a bonus for what is left: Golf, TriPeaks and Pyramid."""
    return rules.scoring is not None and rules.scoring.left_over is not None


def par_line(rules: Ruleset, seed: int, budget: Budget) -> Line:
    """The best win that is found. Empty if none is, or if the search was interrupted."""
    start, outcome = rules.deal(seed), try_seed(rules, seed, budget)
    if outcome.verdict is Verdict.UNKNOWN:
        nodes = _STUBBORN_NODES if kernel_for(rules) else _STUBBORN_GENERAL_NODES
        outcome = solve(rules, start, budget.share(nodes))
    if outcome.verdict is not Verdict.WIN:
        return ()
    if is_played_for_score(rules):
        cost = partial(_negative_score, rules, seed)
        # The solver ignores the score. The fair player makes long chains, so its win may be better.
        wins = filter(None, (outcome.line, try_fair(rules, seed, budget).line))
        line = min((improved(rules, start, w, cost, budget, _BREADTH) for w in wins), key=cost)
    else:
        line = improved(rules, start, outcome.line, len, budget)
    return () if budget.exhausted else line


def par_from(rules: Ruleset, seed: int, line: Line) -> Par:
    """The par that `par_line`'s line sets, and itself makes."""
    allowance = ALLOWANCES.get(scale_name(rules), ALLOWANCES.get(rules.id))
    if is_played_for_score(rules):
        score = score_of(rules, seed, line) * (allowance or _USUAL_SCORE) // 100
        return Par("score", score - score % _STEP_OF_SCORES)
    if deals_hidden_cards(rules):
        return Par("moves", ceil(len(line) * (allowance or _USUAL_MOVES) / 100))
    manoeuvres = sum(action.target not in rules.foundations for action in line)
    return Par("moves", len(line) + ceil(manoeuvres * _DETOURS))


def score_of(rules: Ruleset, seed: int, line: Line) -> int:
    game = Session(rules, seed)
    for action in line:
        game.play(action)
    return game.score.total if game.score else 0


def _negative_score(rules: Ruleset, seed: int, line: Line) -> int:
    return -score_of(rules, seed, line)
