import pytest


@pytest.fixture
def listen(monkeypatch):
    """Starts a screen reader beside a player."""
    pytest.importorskip("accesskit", exc_type=ImportError)
    from tests.reader import Reader

    return lambda player: Reader(player, monkeypatch)
