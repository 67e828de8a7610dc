"""Windows gives EINVAL where other systems give a broken pipe."""

import errno
import io
import sys
from types import SimpleNamespace

import pytest

from game.cli import printing


class Closed(io.StringIO):
    def flush(self):
        raise OSError(errno.EINVAL, "Invalid argument")

    def close(self):
        pass


@pytest.mark.parametrize(
    ("system", "error"), [("win32", BrokenPipeError), ("linux", printing.OutputError)]
)
def test_only_on_windows_is_an_invalid_argument_a_closed_pipe(monkeypatch, system, error):
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform=system))
    with monkeypatch.context() as patch, pytest.raises(error):
        patch.setattr(sys, "stdout", Closed())
        printing.emit(False, {}, "words")
