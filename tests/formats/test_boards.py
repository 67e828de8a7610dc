import pytest

from game.engine.errors import InputError
from game.formats.boards.reading import read_board
from game.formats.text import decoded
from tests.rulesets.tables import dealt, homes, table

DEAL_1 = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""
LINES = DEAL_1.splitlines()
LATE = "Foundations: H-Q C-K D-K S-10\nFreecells: - KH\n"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(DEAL_1, id="plain"),
        pytest.param(DEAL_1.replace("T", "10").lower(), id="tens in lower case"),
        pytest.param("\n".join(f": {line}" for line in LINES), id="colons"),
        pytest.param("Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + DEAL_1, id="empty headers"),
        pytest.param("\ufeff" + DEAL_1.replace("\n", "\r\n"), id="from Notepad"),
        pytest.param("\n" + DEAL_1.replace("\n", "\n\n"), id="blank lines"),
        pytest.param("# Deal 1\n" + DEAL_1.replace(" ", ",\t"), id="comment and commas"),
    ],
)
def test_boards_as_people_write_them(text):
    rules, position = read_board(decoded(text.encode()))
    assert (rules.id, position) == ("freecell", dealt("freecell:1").start)


def test_a_board_in_mid_game():
    expected = table("freecell", t1="KS", t3="QS JS", c2="KH", **homes("QH", "KC", "KD", "TS"))
    assert read_board(LATE + ": KS\n:\n: QS JS")[1] == expected.start


def test_foundations_keep_the_places_they_are_written_in():
    _, position = read_board("Foundations: H-0 C-0 D-A S-0\n" + DEAL_1.replace("AD ", ""))
    assert [len(position[f"f{n}"]) for n in (1, 2, 3, 4)] == [0, 0, 1, 0]


def in_rows():
    columns = [line.split() for line in LINES]
    return "\n".join(" ".join(c[row] for c in columns if row < len(c)) for row in range(7))


def test_a_deal_in_rows():
    assert read_board(in_rows())[1] == dealt("freecell:1").start


def test_a_blank_line_is_an_empty_column():
    assert read_board(LATE + "KS\n\nQS JS")[1] == read_board(LATE + ": KS\n:\n: QS JS")[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DEAL_1.replace(" 4S", ""), "line 3 has only 6 cards: 4S is missing"),
        (
            DEAL_1.replace("4S", "JD"),
            r"line 3: JD appears twice \(it is on line 1 too\), and 4S is",
        ),
        (DEAL_1.replace("4S", "4X"), "line 3: '4X' is not a card"),
        ("\n".join(LINES[:7]), "ends at line 7: .*5H .* are missing"),
        (DEAL_1 + ":\n", "line 9: the game has 8 columns"),
        ("Foundations: H-A\n" + DEAL_1, "line 8: AH appears twice"),
        ("Foundations: hearts\n" + DEAL_1, "line 1: 'hearts' is not a foundation"),
        ("Freecells: - - - - JD\n" + DEAL_1[3:], "only 4 free cells"),
        (in_rows().replace(" KC", ""), "line 2 has only 7 cards: KC is missing"),
        (LATE + "KS" + "\n" * 8 + "QS JS", "line 4 is blank"),
    ],
    ids=range(10),
)
def test_a_bad_board_names_the_line_and_the_card(text, cause):
    with pytest.raises(InputError, match=cause):
        read_board(text)
