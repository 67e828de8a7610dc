import pytest

from game.storage.board_writing import position_as_text
from game.storage.positions import write_position
from game.storage.saves import write_save
from tests.greedy import greedy_game
from tests.lines import winnable
from tests.solver.test_review import played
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
    [("tripeaks:8", "luck", 21), ("tripeaks:7", "mistake", None), ("pyramid:3", None, None)],
)
@pytest.mark.thorough(keep=1)
def test_a_review_gives_the_kind_of_the_turning_point(cascade, file, code, kind, earlier):
    (found,) = cascade("review", file(write_save(greedy_game(code))), "--json").objects
    assert (found["kind"], found["earlier_mistake"]) == (kind, earlier)
