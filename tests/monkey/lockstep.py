"""Stands in for the worker, so that a seed always gives the same run."""

from itertools import count

from game.advice.chances import verdicts_after
from game.advice.deadline import Deadline
from game.advice.game_over import is_over
from game.advice.hints import advise
from game.engine.actions import parse_action
from game.engine.patience import is_fair
from game.engine.shuffle import LAST_NEW_DEAL
from game.solver.budget import Budget
from game.solver.fair import fair_advice, forget
from game.solver.fair.deals import try_fair
from game.solver.known_games import known_of
from game.solver.outcome import Outcome, Verdict
from game.solver.solve import solve, try_seed
from game.worker.client import SolverClient
from game.worker.hint_jobs import advice_for
from game.worker.jobs import Advise, FairFrom, Hunt, Judge, ParLine, Priority, Pursue, Reply, Sample

_POLLS_TO_ANSWER = (1, 1, 2, 5, 20)
_EFFORT = 40
"""How often a search may ask whether to go on."""
_JUDGED_POSITIONS = 2000
_NEVER_DUE = Deadline.from_now(clock=lambda: 0.0)


class LockstepSolver(SolverClient):
    """The real searches, cut short by effort and answered after a seeded number of polls."""

    def __init__(self, chance):
        super().__init__()
        self._chance, self._polls_left = chance, 0
        forget()

    def start(self):
        """There is no process to start."""

    def submit_hint(self, question, answered):
        return self.submit(question, Priority.ASKED, answered)

    def poll(self):
        self._polls_left -= 1
        if self.idle or self._polls_left > 0:
            return False
        orders = (request.order for request in self._pending.values())
        ticket, job, _ = min(orders, key=lambda order: order.priority)
        self._pending.pop(ticket).answer(_reply(ticket, job))
        return True

    def _submit(self, job, priority, deliver):
        self._polls_left = self._chance.choice(_POLLS_TO_ANSWER)
        return super()._submit(job, priority, deliver)


def tiring():
    calls = count()
    return lambda: next(calls) > _EFFORT


def _reply(ticket, job):
    if isinstance(job, Sample):
        moves = [parse_action(text) for text in job.moves]
        verdicts = verdicts_after(job.variant.rules(), job.position(), moves, job.nodes, tiring())
        return Reply(ticket, Verdict.UNKNOWN.value, tuple(verdict.value for verdict in verdicts))
    return Reply.of(ticket, *_answer(job))


def _answer(job):
    rules = job.variant.rules()
    if isinstance(job, Hunt):
        # Other games' fair deals take too long to find, and any winnable one looks the same.
        fair = job.grade and is_fair(job.grade) and known_of(rules).fair_when_uncompiled
        seed, attempt = job.seed, try_fair if fair else try_seed
        while (outcome := attempt(rules, seed, Budget())).verdict is not Verdict.WIN:
            seed = seed % LAST_NEW_DEAL + 1
        return outcome, seed
    if isinstance(job, ParLine):
        return try_seed(rules, job.seed, Budget()), 0
    if isinstance(job, Judge):
        over = is_over(rules, job.position(), job.seen, Budget(_JUDGED_POSITIONS))
        return Outcome(Verdict.LOSS if over else Verdict.UNKNOWN), 0
    if isinstance(job, FairFrom):
        actions = [parse_action(text) for text in job.actions]
        return fair_advice(rules, job.start(), actions, tiring()), 0
    if isinstance(job, Pursue):
        return advice_for(Advise(job, _NEVER_DUE), tiring()), 0
    if job.advise:
        return advise(rules, job.position(), 3600, tiring()), 0
    return solve(rules, job.position(), Budget(interrupted=tiring())), 0
