import pytest

from game.engine.errors import InputError
from game.storage import text
from game.storage.text import decoded, json_value, json_values, stored_value


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding):
    assert decoded("café\r\nAS\xa0KD\r".encode(encoding)) == "café\nAS KD\n"


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(
    "written",
    ["", "{}", "# é\n", "7♦\xa0T♥\xa04♣\xa04♠\n" * 8, "# coding: cp1252 ──── 🎉\n"],
    ids=["empty", "short", "one accent", "suit signs", "a false declaration"],
)
def test_text_that_is_unlike_prose(written, encoding):
    assert decoded(written.encode(encoding)) == written.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("comment", "encoding"), [("é", "cp1252"), ("Ťuk", "cp1250"), ("Ђорђе ѓ", "cp1251")]
)
def test_a_comment_in_any_windows_code_page_spoils_no_other_line(comment, encoding):
    assert decoded(f"# {comment}\npin = “0451”".encode(encoding)).endswith("\npin = “0451”")


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_stored_file_may_be_saved_again_by_an_editor(encoding):
    assert stored_value('{"a":\xa0"é♠"}\r\n\x1a'.encode(encoding)) == {"a": "é♠"}


def test_a_stray_byte_in_a_stored_file_is_named():
    with pytest.raises(InputError, match="byte 4 is not UTF-8"):
        stored_value(b'"re\xffro"')


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not a text file"):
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
