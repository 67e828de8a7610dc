from random import Random

from game.solver.budget import Budget
from game.solver.kernels.common.memo import Memo
from game.solver.outcome import Verdict


def test_it_is_exact_through_growth():
    random = Random(1)
    entries = {random.getrandbits(random.randint(1, 63)): n + 1 for n in range(20_000)}
    memo = Memo(Budget())
    for key, value in entries.items():
        assert memo.get(key) == 0
        memo.put(key, value)
    assert all(memo.get(key) == value for key, value in entries.items())
    assert memo.verdict(won=False) is Verdict.LOSS


def test_a_full_table_proves_no_loss():
    memo = Memo(Budget(), capacity=3)
    for key in range(4):
        memo.put(key, 1)
    assert memo.verdict(won=False) is Verdict.UNKNOWN
    assert memo.verdict(won=True) is Verdict.WIN
