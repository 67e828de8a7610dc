from game.engine.ruleset import wins
from game.rulesets.games.yukon import Yukon
from game.solver.budget import Budget
from game.solver.kernels.columns.proof import TABLE_BYTES
from game.solver.kernels.columns.search import decide
from game.solver.kernels.columns.yukon import YukonKernel
from game.solver.kernels.columns.yukon_loose import LooseProof
from game.solver.kernels.common.meter import Meter
from game.solver.outcome import Verdict
from tests.solver.kernels.column_tables import solved, table

RULES = Yukon()


def test_most_deals_are_decided():
    verdicts = [solved(RULES, RULES.deal(seed), 20_000).verdict for seed in range(1, 31)]
    assert verdicts.count(Verdict.UNKNOWN) <= 6


def test_the_proof_brings_a_card_back_down_when_the_win_needs_it():
    position = table(RULES, t1="-TS JS", t2="KS", t3="-QS KC")
    outcome = decide(YukonKernel(RULES), position, Budget(10_000), widest=0)
    assert wins(RULES, position, outcome.line)
    assert any(action.source in RULES.foundations for action in outcome.line)


def test_the_looser_game_never_loses_a_position_on_a_winning_line():
    for position in map(RULES.deal, range(1, 9)):
        outcome = solved(RULES, position, 5_000)
        for action in outcome.line if outcome.verdict is Verdict.WIN else ():
            proof = LooseProof(Meter(Budget()), YukonKernel(RULES).load(position), TABLE_BYTES)
            proof.advance(2_000)
            assert not proof.lost
            position = RULES.apply(position, action)
