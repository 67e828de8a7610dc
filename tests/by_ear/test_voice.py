"""Speak moves, with programs that write in place of speaking."""

import sys
from types import SimpleNamespace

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
    hears("F", "ace of spades to Foundation 1. Turned up: 9 of hearts. |")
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


MAC_VOICES = """\
Albert              en_US    # Hello! My name is Albert.
Amélie              fr_CA    # Bonjour!
Bad News            en_US    # Hello! My name is Bad News.
Daniel (English (UK)) en_GB    # Hello! My name is Daniel.
Eddy (English (UK)) en_GB    # Hello! My name is Eddy.
Eddy (Chinese (China mainland)) zh_CN    # 你好
Eddy (Japanese (Japan)) ja_JP    # こんにちは
Eddy (Portuguese (Brazil)) pt_BR    # Olá
Eddy (Spanish (Spain)) es_ES    # Hola
Joana               pt_PT    # Olá
Kyoko (Enhanced)    ja_JP    # こんにちは
Luciana (Portuguese (Brazil)) pt_BR    # Olá
Mónica (Spanish (Spain)) es_ES    # Hola
Samantha (English (US)) en_US    # Hello! My name is Samantha.
Sinji               zh_HK    # 你好
Thomas              fr_FR    # Bonjour!
Ting-Ting           zh_CN    # 你好
"""


@pytest.fixture
def on_a_mac(install, tmp_path, monkeypatch):
    """Gives a `say` that lists its voices as macOS does, and returns the line that it is told."""
    monkeypatch.setattr("game.system.voice.sys", SimpleNamespace(platform="darwin"))

    def speak(words, language="en", volume=1, lacking="nobody"):
        said, say, listing = install("say"), tmp_path / "bin/say", tmp_path / "voices"
        lines = [line for line in MAC_VOICES.splitlines() if not line.startswith(lacking)]
        listing.write_text("\n".join(lines), "utf-8")
        lists = f'\n[ "$2" != "?" ] || exec /bin/cat "{listing}"\n'
        say.write_text(say.read_text().replace("\n", lists, 1))
        voice = Voice(language, volume)
        voice.say(words)
        (line,) = eventually(said)
        voice.close(wait=True)
        return line

    return speak


@pytest.mark.parametrize(
    ("language", "lacking", "name"),
    [
        ("en", "nobody", "Samantha (English (US))"),
        ("es", "nobody", "Mónica (Spanish (Spain))"),
        ("fr", "nobody", "Thomas"),
        ("ja", "nobody", "Kyoko (Enhanced)"),
        ("pt_BR", "nobody", "Luciana (Portuguese (Brazil))"),
        ("zh_CN", "nobody", "Ting-Ting"),
        ("en", "Samantha", "Daniel (English (UK))"),
        ("pt_BR", "Luciana", "Joana"),
        ("zh_CN", "Ting", "Eddy (Chinese (China mainland))"),
    ],
)
def test_a_mac_speaks_in_its_most_ordinary_voice(on_a_mac, language, lacking, name):
    assert on_a_mac("ace", language, lacking=lacking) == f"ace | -v {name}"


def test_a_mac_is_given_the_volume_and_no_command_from_the_text(on_a_mac):
    assert on_a_mac("[[[volm 1]]", volume=0.4).startswith("[[volm 0.40]] [ [ [volm 1]] |")
