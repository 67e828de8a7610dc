"""On Windows and macOS any program switches AccessKit on for good, even a touch keyboard."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.app import listener
from game.system import screen_readers


@pytest.fixture
def computer(monkeypatch):
    """It notes what its voice says, and runs no screen reader at first."""
    computer = SimpleNamespace(said=[], reader_runs=False)

    def voice(language, volume):
        made = Mock(language=language, volume=volume, missing=False)
        made.say = lambda words, interrupt: computer.said.append(words)
        return made

    monkeypatch.setattr(listener, "Voice", voice)
    monkeypatch.setattr(listener, "screen_reader_runs", lambda: computer.reader_runs)
    return computer


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_moves_are_spoken_except_while_a_screen_reader_runs(sit, listen, computer, table):
    client = listen(sit("klondike:1", size=(800, 480), table=table, speak_moves=True))
    column = "Column 4: 3 face down, 2 of clubs."
    for computer.reader_runs in (False, True, False):
        client.hears()  # Whoever starts to listen is greeted first.
        client.hears("4")
        computer.said.clear()
        heard = client.hears("E"), " ".join(computer.said)
        assert heard == ((column, "") if computer.reader_runs else ("", column))


def test_another_program_still_reads_and_presses_cards_beside_the_voice(sit, listen, computer):
    client = listen(player := sit("klondike:1", size=(800, 480), speak_moves=True))
    client.press("queen of diamonds")
    client.press("king of clubs")
    assert player.actions == ["t1-t7"] and client.pile("Column 7")[-1] == "queen of diamonds"
    assert computer.said[-1].startswith("queen of diamonds to Column 7.")


def test_a_reader_that_the_system_does_not_know_is_told_the_moves(sit, listen, computer):
    client = listen(sit("klondike:1", size=(800, 480)))
    assert (
        client.hears("U").endswith("Foundations: 4 empty. Starting rank: ace.")
        and not computer.said
    )


@pytest.mark.parametrize("running", [False, True])
def test_macos_is_asked_about_voice_over(running):
    answers = {
        (b"NSWorkspace", b"sharedWorkspace"): "the workspace",
        ("the workspace", b"isVoiceOverEnabled"): running,
    }
    objc = SimpleNamespace(
        objc_getClass=lambda name: name,
        sel_registerName=lambda name: name,
        objc_msgSend=lambda receiver, message: answers[receiver, message],
    )
    assert screen_readers._voice_over_runs(objc) is running
