"""Whatever a parser is given, it reads it soundly or refuses it in one line."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.patience import Patience
from game.engine.shuffle import LAST_DEAL
from game.formats.boards.reading import read_board
from game.formats.positions import read_position, write_position
from game.formats.saves import read_save, write_save
from game.formats.text import decoded, encoded, json_value
from game.rulesets.codes import parse_code, write_link
from game.rulesets.registry import GAMES
from tests.variants import VARIANTS
from tools.parsers import PARSERS

SAMPLES = {name: list(parser.samples()) for name, parser in PARSERS.items()}
DOCUMENTS = ("save", "position", "solvitaire", "settings", "statistics")
DOCUMENTS += ("match", "fair deals", "kiosk counts", "goal", "challenge", "progress")

WORDS = [*GAMES, *":,=#- \n/x%0139[]\"'\0", "cascade:", "draw", "suits", "t1", "w", "f1", "turn:"]
WORDS += ["AS", "-KD", "10h", "H-K", "Foundations:", "Freecells:", "٣", "²", "\ud800", "9" * 40]
WORDS += ["??", "<5H>", "Talon:", "Rows:", "Game:", "Pass:", "\t", "--"]
WORDS += ["pin", "games", "\u2028", "nan", "1e999", "<b>", "x" * 2000]
texts = st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=8).map("".join)
numbers = st.integers() | st.floats() | st.sampled_from([2**63, -(2**63) - 1, 10**4000])
values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=5,
)


def repeatably(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


def spoiled(data, sound):
    """A sound document with one value, at any depth, replaced."""
    if not isinstance(sound, dict | list) or not sound or data.draw(st.integers(0, 9)) == 9:
        return data.draw(values)
    key = data.draw(st.sampled_from(list(sound) if isinstance(sound, dict) else range(len(sound))))
    copy = sound.copy()
    copy[key] = spoiled(data, sound[key])
    return copy


@st.composite
def played(draw, rules=None):
    """Any deal of any variant, with moves, undoing and saving in any order."""
    game = Patience(rules or draw(st.sampled_from(VARIANTS)), draw(st.integers(1, LAST_DEAL)), "id")
    for choice in draw(st.binary(max_size=40)):
        moves = game.rules.moves(game.position)
        game.clock_ms += choice * 50
        if choice < 200 and moves:
            game.play(moves[choice % len(moves)], automatic=choice % 5 == 0)
        else:
            (game.undo, game.undo, game.redo, game.restart)[choice % 4]()
        if choice % 3:
            write_save(game), game.keys_seen()
    return game


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("name", PARSERS)
def test_the_samples_are_sound(name):
    for sample in SAMPLES[name]:
        PARSERS[name].check(sample.decode())


@repeatably(100)
@given(texts.map(lambda text: text.encode(errors="surrogatepass")) | st.binary(max_size=20))
def test_any_text_or_bytes(content):
    for parser in PARSERS.values():
        parser.try_on(content)


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("name", PARSERS)
@repeatably(50)
@given(st.data(), texts)
def test_a_sample_with_any_stretch_replaced(name, data, text):
    sample = data.draw(st.sampled_from(SAMPLES[name]))
    start = data.draw(st.integers(0, len(sample)))
    end = start + data.draw(st.integers(0, 8))
    PARSERS[name].try_on(sample[:start] + text.encode(errors="replace") + sample[end:])


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("name", DOCUMENTS)
@repeatably(120)
@given(st.data())
def test_a_document_with_any_value_replaced(name, data):
    sound = json.loads(data.draw(st.sampled_from(SAMPLES[name])))
    PARSERS[name].try_on(json.dumps(spoiled(data, sound)).encode())


@repeatably(80)
@given(played(), st.sampled_from(["utf-8-sig", "utf-16", "utf-32", "cp1252"]))
def test_any_game_comes_back_from_its_save_position_and_link(game, encoding):
    def retyped(data):
        text = json.dumps(json.loads(encoded(data)), indent=2).upper()
        for word in ("TRUE", "FALSE", "NULL"):
            text = text.replace(word, word.lower())
        return json_value(decoded(text.replace("\n", "\r\n\r\n").encode(encoding)))

    loaded = read_save(retyped(write_save(game)), resume_clock=True)
    for name in ("steps", "undone", "clock_ms", "score", "begun"):
        assert getattr(loaded, name) == getattr(game, name)
    assert loaded.keys_seen() == game.keys_seen()
    assert read_position(retyped(write_position(game.rules, game.position)))[1] == game.position
    code = parse_code(write_link(game.rules, game.seed).upper())
    assert (code.rules.id, code.rules.options) == (game.rules.id, game.rules.options)
    assert code.seed == game.seed


@repeatably(30)
@given(played(GAMES["freecell"]()))
def test_any_freecell_position_comes_back_from_its_board(game):
    rules, position = game.rules, game.position
    tops = (position[name][-1].name if position[name] else "0H" for name in rules.foundations)
    lines = [
        "Foundations: " + " ".join(f"{suit}-{rank}" for rank, suit in tops),
        "Freecells: " + " ".join(position[c][0].name if position[c] else "-" for c in rules.cells),
        *(": " + " ".join(card.name for card in position[name]) for name in rules.tableau),
    ]
    assert read_board("\n".join(lines))[1] == position
