"""Jobs that go wrong inside the worker."""

import os
import time

from game.engine.shuffle import LAST_DEAL
from game.rulesets.games.freecell import FreeCell
from game.worker.jobs import FairFrom, Variant

SPINS, SLEEPS, DIES = range(LAST_DEAL - 3, LAST_DEAL)


class Mishap(FreeCell):
    def deal(self, seed):
        while seed == SPINS:
            pass
        while seed == SLEEPS:
            time.sleep(600)
        if seed == DIES:
            os._exit(1)
        return super().deal(seed)

    def won(self, position):
        return False


class _Variant(Variant):
    def rules(self):
        return Mishap()


NO_WINS = _Variant("", "", {})


class _Job(FairFrom):
    def start(self):
        return Mishap().deal(self.pass_number)


def job_that(mishap):
    return _Job(NO_WINS, {}, mishap, ())
