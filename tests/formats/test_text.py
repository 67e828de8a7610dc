import tracemalloc

import pytest

from game.cli.inputs import puzzles
from game.engine.errors import InputError
from game.formats import text
from game.formats.text import decoded, json_items, json_value, json_values, pasted, stored_value

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_encodings_and_line_ends(encoding):
    assert decoded("café\r\nAS\xa0KD\r".encode(encoding)) == "café\nAS KD\n"


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(
    "written",
    [
        "",
        "{}",
        "# é\n",
        "7♦\xa0T♥\xa04♣\xa04♠\n" * 8,
        "# coding: cp1252 ──── 🎉\n",
        'name = "Bar♠"',
    ],
    ids=["empty", "short", "one accent", "suit signs", "a false declaration", "one sign"],
)
def test_text_that_is_unlike_prose(written, encoding):
    assert decoded(written.encode(encoding)) == written.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("中央図書館", "cp932"), ("Городская библиотека", "cp1251"), ("Café", "utf-16-le")],
)
def test_what_does_not_decode_is_to_be_saved_as_utf_8(name, encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        decoded(f'name = "{name}"\n'.encode(encoding))


def test_pasted_text_stays_as_it_is_but_for_its_line_ends_and_hard_spaces():
    assert pasted("7♠\xa0Ã©\r\n") == "7♠ Ã©\n"


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-16-le", "utf-16-be", "utf-32-be"])
def test_a_stored_file_may_be_saved_again_by_an_editor(encoding):
    assert stored_value('{"a": "é♠"}\r\n'.encode(encoding)) == {"a": "é♠"}


def test_a_stray_byte_in_a_stored_file_is_named():
    with pytest.raises(InputError, match="byte 4 is not UTF-8"):
        stored_value(b'"re\xffro"')


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not text"):
        decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_the_limit_on_size(tmp_path):
    (tmp_path / "big").write_bytes(b" " * 20_000_000)
    assert len(text.read_text(tmp_path / "big")) == 20_000_000
    (tmp_path / "big").write_bytes(b" " * 20_000_001)
    with pytest.raises(InputError, match="larger than the limit of 20 MB"):
        text.read_text(tmp_path / "big")


def test_each_value_comes_with_its_line():
    assert list(json_values('{"a":\n 1}\n\n[2] 3\n')) == [(1, {"a": 1}), (4, [2]), (4, 3)]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (" \n", "empty"),
        ("{}\n{}", "second JSON value starts at line 2"),
        ('{\n"a": 1,\n"b"}', "line 3"),
        ("[" * 200_000, "nested too deeply"),
        ("[" * 33 + "]" * 33, "limit is 32 levels"),
        ("9" * 5000, "too long"),
    ],
    ids=range(6),
)
def test_bad_json_names_its_fault(written, cause):
    with pytest.raises(InputError, match=cause):
        json_value(written)


def test_a_list_gives_its_items_and_each_line_its_value():
    assert list(json_items("{}\n[]\n[ 1,\n[2] ]\n3")) == [
        ("line 1", {}),
        ("line 2", []),
        ("position 1", 1),
        ("position 2", [2]),
        ("line 5", 3),
    ]


@pytest.mark.parametrize("written", ["[1, 2", "[1 2]", "[1,]", "[", "[1]]"])
def test_a_broken_list_is_not_valid(written):
    with pytest.raises(InputError, match="not valid JSON at line 1"):
        list(json_items(written))


@pytest.mark.parametrize(
    ("start", "item", "words"),
    [
        ("", "{}\n", "line 1: not a valid position"),
        ("", "[]\n", "line 1: not a valid position"),
        ("[", "[],", "position 1: not a valid position"),
        ("[[", "[],", "limit of 1,000,000 lists and objects"),
        ('{"tableau": [', "{},", "limit of 1,000,000 lists and objects"),
    ],
)
def test_millions_of_empty_items_are_refused_in_little_memory(tmp_path, start, item, words):
    (tmp_path / "many.json").write_text(start + item * 2_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=words):
            puzzles(str(tmp_path / "many.json"))
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


def test_short_values_may_have_any_number_of_lists_between_them(monkeypatch):
    monkeypatch.setattr(text, "MOST_NESTS", 5)
    assert [item for _place, item in json_items('{"a": [[]]}\n' * 9)] == [{"a": [[]]}] * 9


def test_the_limit_on_positions():
    assert sum(1 for _item in json_items("0\n" * 50_000)) == 50_000
    with pytest.raises(InputError, match="limit of 50,000 positions"):
        list(json_items("0\n" * 50_001))
