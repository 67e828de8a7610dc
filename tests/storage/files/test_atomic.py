import pytest

from game.storage.files import atomic

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_flushes_the_drive_before_and_after_the_rename(tmp_path, monkeypatch, supported):
    path, renamed = tmp_path / "save.json", []

    def flush(_handle, request):
        assert request == fcntl.F_FULLFSYNC
        renamed.append(path.exists())
        if not supported:
            raise OSError("not supported")

    with monkeypatch.context() as patch:
        patch.setattr(atomic.sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        patch.setattr(fcntl, "fcntl", flush)
        atomic.write_atomically(path, b"{}")
    assert renamed == [False, True] and path.read_bytes() == b"{}"
