import pytest

from game.engine.actions import DRAW, parse_action
from game.formats.boards.writing import position_as_text
from game.formats.positions import write_position
from game.formats.saves import write_save
from tests.advice.test_review import played
from tests.greedy import greedy_game
from tests.guessed import guessed_game
from tests.lines import winnable
from tests.thrown_away import thrown_away

pytestmark = pytest.mark.usefixtures("compiled")


def test_chances_are_the_same_for_a_save_a_position_a_board_and_unseen_cards(cascade, file):
    game = greedy_game("tripeaks:7", 30)
    position = write_position(game.rules, game.position)
    unseen = position | {
        "stock": ["??"] * len(position["stock"]),
        "tableau": [["??" if c[0] == "-" else c for c in pile] for pile in position["tableau"]],
    }
    (first,) = cascade("chances", file(write_save(game)), "--json").objects
    assert cascade("chances", file(position, unseen), "--json").objects == [first, first]
    board = position_as_text(game)
    assert cascade("chances", "-", "--game", "tripeaks", "--json", stdin=board).objects == [first]
    assert {row["move"] for row in first["moves"]} == set(map(str, game.rules.moves(game.position)))
    for row in first["moves"]:
        assert row["won"] + row["lost"] + row["unknown"] == first["samples"] > 1
    assert "not your chance of winning" in cascade("chances", file(unseen)).out


def test_with_nothing_unseen_there_is_one_sample(cascade, file):
    code, actions, kept = thrown_away("freecell")
    (found,) = cascade("chances", file(write_save(played(code, actions[:kept]))), "--json").objects
    assert found["samples"] == found["moves"][0]["won"] == 1
    assert {"move": str(actions[kept]), "won": 0, "lost": 1, "unknown": 0} in found["moves"]


def test_a_won_game_has_no_moves_to_compare_and_nothing_to_blame(cascade, file):
    save = file(write_save(played(*winnable("tripeaks"))))
    assert cascade("chances", save, "--json").objects[0]["moves"] == []
    assert cascade("review", save, "--json").objects[0]["kind"] is None


@pytest.mark.parametrize(
    ("code", "kind", "earlier"),
    [
        ("tripeaks:8", None, 21),
        ("tripeaks:5", "luck", None),
        ("tripeaks:7", "mistake", None),
        ("pyramid:3", None, None),
    ],
)
@pytest.mark.thorough(keep=1)
def test_a_review_gives_the_kind_of_the_turning_point(cascade, file, code, kind, earlier):
    (found,) = cascade("review", file(write_save(greedy_game(code))), "--json").objects
    assert (found["kind"], found["earlier_mistake"]) == (kind, earlier)


def test_a_move_that_chances_puts_far_behind_another_is_not_called_luck(cascade, file):
    line = (
        "draw t1-w draw t3-w t6-w t5-w t7-w draw t1-w t6-w t4-w t7-w draw t2-w draw t4-w t5-w t1-w "
        "draw t2-w"
    )
    actions = list(map(parse_action, line.split()))
    before, after = (write_save(played("golf:360928", actions[:count])) for count in (19, 20))
    (chances,) = cascade("chances", file(before), "--json").objects
    assert [(row["move"], row["won"]) for row in chances["moves"][:2]] == [
        ("t4-w", 20),
        ("t2-w", 11),
    ]
    (review,) = cascade("review", file(after), "--json").objects
    assert (review["last_winnable"], review["kind"]) == (19, None)
    assert "can't tell" in cascade("review", file(after)).out


def test_a_save_with_guessed_cards_has_no_review(cascade, file):
    ran = cascade("review", file(write_save(guessed_game("golf:3", [DRAW]))))
    assert (ran.status, ran.out) == (2, "") and "16 of its cards" in ran.err


def test_chances_do_not_depend_on_the_guess_and_end_when_only_the_guess_is_left(cascade, file):
    games = [guessed_game("tripeaks:3") for _ in range(2)]
    assert games[0].start != games[1].start
    one, two = (cascade("chances", file(write_save(game)), "--json").objects for game in games)
    assert one == two and one[0]["samples"] > 1
    ran = cascade("chances", file(write_save(guessed_game("golf:3", [DRAW] * 15))))
    assert (ran.status, ran.out) == (2, "") and "guessed" in ran.err
