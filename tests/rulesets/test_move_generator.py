"""Described and hand-written building games share one move generator."""

from game.engine.position import Position
from game.rulesets.described import description_of
from game.rulesets.games.yukon import Yukon


def test_a_described_game_may_limit_the_length_of_its_moves():
    class Short(Yukon):
        def longest_move(self, position, to_gap):
            return 2

    usual, short = Yukon(), Short()
    position = usual.deal(1)
    too_long = [action for action in usual.moves(position) if action.size > 2]
    assert too_long
    assert short.moves(position) == [a for a in usual.moves(position) if a not in too_long]
    assert not any(short.allows(position, action) for action in too_long)
    assert description_of(usual) and description_of(short) is None


def test_a_stored_yukon_position_may_have_any_pass_number():
    rules = Yukon()
    assert rules.fault(Position(rules.deal(1).piles, pass_number=2)) is None
