"""Cards typed as `??` are dealt at random, so nothing may be concluded from them."""

import json

from game.advice.hints import HintKind
from game.formats.positions import write_position
from game.solver.outcome import Outcome, Verdict
from game.system import clipboard
from tests.rulesets.tables import dealt


def with_unseen_stock(sit):
    game, player = dealt("golf:3"), sit("golf:5")
    position = write_position(game.rules, game.position, begun=False)
    clipboard.copy(json.dumps(position | {"stock": ["??"] * len(position["stock"])}))
    player.key("Ctrl+V")
    assert player.game.guessed and not player.manager.settings.fair_hints
    return player


def test_hints_are_fair_by_themselves_and_give_no_verdict(sit):
    player = with_unseen_stock(sit)
    adviser = player.table.adviser
    for draws in (0, 15):
        for _ in range(draws):
            player.key("D")
        player.key("H")
        player.until(lambda: adviser.hint)
        assert adviser.hint.kind is HintKind.FAIR and adviser.hint.verdict is Verdict.UNKNOWN
        assert " win" not in adviser.words


def test_no_verdict_is_remembered(sit):
    player = with_unseen_stock(sit)
    player.table.adviser.learn(Outcome(Verdict.LOSS))
    assert player.table.adviser.book.verdict(player.game.position) is None
