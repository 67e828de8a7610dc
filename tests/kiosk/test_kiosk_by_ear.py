"""The kiosk's screens, as a screen reader has them."""

import pytest

pytest.importorskip("accesskit", exc_type=ImportError)


def test_a_visit_is_begun_and_ended_by_ear(walk_up, monkeypatch):
    from tests.reader import Reader

    visitor = walk_up("klondike:1", size=(800, 480))
    reader = Reader(visitor, monkeypatch)
    greeting = reader.hears()
    assert greeting.startswith("Klondike, deal 1.") and "F1" not in greeting
    visitor.until(lambda: visitor.program.prompt)
    assert "will be cleared" in reader.hears() and reader.focus.label == "Still playing?"
    assert reader.hears() == "", "the countdown is not read out"
    assert reader.press("I have finished") == "Tap a game to play."
    assert "Column 1" not in reader.names()
    reader.press("FreeCell, Easy, Plan ahead, with every card face up")
    assert visitor.program.visit and visitor.game.rules.id == "freecell"
