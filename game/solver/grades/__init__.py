"""Easy, Medium and Hard: winnable deals, ranked by how the simple player fares on them."""

from enum import StrEnum

from game.engine.ruleset import Ruleset
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.grades.ease import ease_of
from game.solver.grades.scales import scale_for
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import try_seed


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def try_graded(rules: Ruleset, seed: int, grade: Grade, budget: Budget) -> Outcome:
    """Try one deal. The outcome is a win only if the deal is proved winnable and has this grade."""
    # The cheaper test goes first: a kernel is quicker than the playouts, the general search slower.
    grade_first = kernel_for(rules) is None
    if grade_first and grade_if_winnable(rules, seed, budget) != grade:
        return Outcome(Verdict.UNKNOWN)
    outcome = try_seed(rules, seed, budget)
    if outcome.verdict is Verdict.WIN and (
        grade_first or grade_if_winnable(rules, seed, budget) == grade
    ):
        return outcome
    return Outcome(Verdict.UNKNOWN)


def grade_of(rules: Ruleset, seed: int, budget: Budget) -> Grade | None:
    """The deal's grade. None if the solver does not win it quickly, or if the budget ran out."""
    if try_seed(rules, seed, budget).verdict is not Verdict.WIN:
        return None
    return grade_if_winnable(rules, seed, budget)


def grade_if_winnable(rules: Ruleset, seed: int, budget: Budget) -> Grade | None:
    """The grade, without checking that the deal is winnable. None if the budget ran out."""
    scale = scale_for(rules, budget)
    ease = ease_of(rules, seed, scale.playouts, budget) if scale else None
    if scale is None or ease is None:
        return None
    if ease >= scale.easy:
        return Grade.EASY
    return Grade.MEDIUM if ease >= scale.medium else Grade.HARD
