"""Speak moves, with programs that write in place of speaking."""

import sys

import pytest

from game.system.voice import Voice
from tests.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it stands in for Linux's voices")
SMALL = (800, 480)


@pytest.fixture(autouse=True)
def no_real_voice(install):
    """Here the real commands are run, on a path that holds only stand-ins."""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Gives a program, and returns a function that gives the lines which it has said."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(name, then=""):
        said = folder / f"{name}.txt"
        said.touch()
        script = f'#!/bin/sh\nread -r words || exit\necho "$words | $*" >> "{said}"\n{then}\n'
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
        return lambda: said.read_text().splitlines()

    return install


def test_moves_and_the_focus_are_spoken_until_a_reader_comes(sit, install, listen):
    said = install("spd-say")
    player = sit("klondike:1", size=SMALL)

    def hears(key, words):
        player.key(key)
        player.wait(0.15)
        eventually(lambda: said() and said()[-1].startswith(words), words)

    hears("Shift+S", "Klondike, deal 1.")
    hears("2", "Column 2, ace of spades. |")
    hears("F", "ace of spades, home. Turned up: 9 of hearts. |")
    hears("P", "Paused.")
    hears("Tab", "Close. |")
    reader, count = listen(player), len(said())
    assert "Drew" in reader.hears("Esc", "D")
    assert not any("Drew" in line for line in said()[count:])
    player.loop.close()


def test_the_player_is_told_if_there_is_no_voice(sit, install):
    player = sit("klondike:1", size=SMALL, speak_moves=True)
    eventually(lambda: player.wait(0.1) or "no voice" in player.chrome.footer.message)


def test_a_voice_that_fails_gives_way_to_the_next_in_the_same_language(install):
    install("spd-say", "exit 1")
    said, voice = install("espeak-ng"), Voice("pt_BR")
    voice.say("-- três de paus")
    assert eventually(said) == ["-- três de paus | --stdin -b 1 -a 100 -v pt-br"]
    voice.close(wait=True)
    assert not voice.missing


def test_input_cuts_a_long_speech_short_and_news_waits_its_turn(install):
    said, voice = install("espeak-ng", '[ "$words" != long ] || exec /bin/sleep 600'), Voice("en")
    voice.say("long")
    eventually(said)
    voice.say("overtaken")
    voice.say("asked", interrupt=True)
    voice.say("news")
    eventually(lambda: len(said()) == 3)
    voice.close(wait=True)
    assert [line.split()[0] for line in said()] == ["long", "asked", "news"]
