"""Nodes are values: a panel is built again only when its tree compares as different."""

from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from game.ui.nodes import Button, Column, Row, Text


def test_trees_that_show_the_same_are_equal_whatever_their_callbacks():
    one, other = (Button("Deal", name="deal", on_press=press) for press in (list, dict))
    assert Row([one]) == Row([other])
    assert hash(one) == hash(other)
    assert Row([one]) != Row([replace(one, enabled=False)])


def test_nodes_of_different_kinds_differ():
    assert Column([]) != Row([])
    assert Text("Deal") != "Deal"


def test_an_add_ons_own_node_is_compared_by_its_own_fields_too():
    @dataclass(frozen=True, eq=False)
    class Counter(Text):
        count: int = 0

    assert Counter(count=1) == Counter(count=1)
    assert Counter(count=1) != Counter(count=2)


def test_a_node_cannot_change_and_prints_its_values():
    text = Text("Deal")
    with pytest.raises(FrozenInstanceError):
        text.words = "Draw"
    assert repr(text).startswith("Text(")
    assert "words='Deal'" in repr(text)
