import pytest

from tests.reader import Reader


@pytest.fixture
def listen(monkeypatch):
    """Starts a screen reader beside a player."""
    pytest.importorskip("accesskit")
    return lambda player: Reader(player, monkeypatch)
