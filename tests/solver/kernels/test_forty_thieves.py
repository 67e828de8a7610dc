from game.engine.ruleset import wins
from game.rulesets.games.forty_thieves import FortyThieves
from tests.solver.kernels.column_tables import solved, table
from tools.cross_check.described import kernel_game

RULES = FortyThieves()


def test_many_deals_are_won():
    deals = map(RULES.deal, range(1, 21))
    assert sum(wins(RULES, deal, solved(RULES, deal, 40_000).line) for deal in deals) >= 8


def test_a_card_is_forced_home_only_when_its_twin_keeps_a_foundation():
    game = kernel_game(RULES)
    rivals = game.load(table(RULES, t1="JS KS", t2="QS", t3="KS QS"))
    assert game.forced(rivals) is rivals
    assert game.forced(game.load(table(RULES, t1="KS", t2="QS", t3="KS QS"))).left == 0
