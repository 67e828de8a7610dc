import pytest

from game.engine.scoring import Score
from tests.rulesets.tables import KING_TO_TWO, dealt, homes, play, table

TIMED = "klondike,timed=true"
ACES = {"t4": "AC", "t5": "AD", "t6": "AH"}
ACES_HOME = "t4-f1 t5-f2 t6-f3"


def gain(game, actions):
    before = game.score.total
    return play(game, actions).score.total - before


def at(game, clock_ms):
    game.clock_ms = clock_ms
    return game


def with_thirty(code, **piles):
    """Thirty points in hand, clear of the floor."""
    return play(table(code, **ACES, **piles), ACES_HOME)


def one_from_a_win(code):
    return table(code, t1="KS", **homes("QS", "KC", "KD", "KH"))


class TestStandard:
    def test_it_starts_at_nothing(self):
        assert dealt("klondike:1").score == Score(0, 0)

    @pytest.mark.parametrize(
        ("piles", "action", "points"),
        [
            pytest.param({"w": "7H", "t1": "8S"}, "w-t1", 5, id="waste to column"),
            pytest.param({"w": "AS"}, "w-f4", 10, id="waste to foundation"),
            pytest.param({"t1": "AS"}, "t1-f4", 10, id="column to foundation"),
            pytest.param({"t1": "7H", "t2": "8S"}, "t1-t2", 0, id="column to column"),
            pytest.param({"t1": "-3C -2C 7H", "t2": "8S"}, "t1-t2", 5, id="turning"),
            pytest.param({"t1": "-2C AS"}, "t1-f4", 15, id="home and turning"),
            pytest.param({"t1": "2H"}, "f1-t1", -15, id="foundation to column"),
            pytest.param({"s": "2H"}, "draw", 0, id="draw"),
            pytest.param({"s": "2H"}, "draw1", 0, id="cheat"),
        ],
    )
    def test_points(self, piles, action, points):
        assert gain(with_thirty("klondike", **piles), action) == points

    def test_a_manual_turn_scores_when_it_is_made(self):
        game = table("klondike,turn=manual", t1="-2C 7H", t2="8S")
        assert (gain(game, "t1-t2"), gain(game, "turn:t1")) == (0, 5)

    def test_each_redeal_costs_100_in_draw_one(self):
        game = table("klondike", s="KD", t1=KING_TO_TWO + " AS")
        assert play(game, "t1-f1 " * 13).score.total == 130
        assert [gain(game, "draw redeal") for _ in range(2)] == [-100, -30]

    def test_redeals_cost_20_from_the_third_in_draw_three(self):
        game = play(table("klondike,draw=3", s="KD", t1=KING_TO_TWO + " AS"), "t1-f1 " * 13)
        assert [gain(game, "draw redeal") for _ in range(4)] == [0, 0, -20, -20]

    def test_the_floor_applies_after_each_step_in_order(self):
        piles = {"t1": "AS", "w": "KD"}
        assert play(table("klondike", **piles), "redeal t1-f1").score.total == 10
        assert play(table("klondike", **piles), "t1-f1 redeal").score.total == 0

    def test_undo_gives_back_only_what_the_floor_let_go(self):
        game = play(with_thirty("klondike", w="KD"), "redeal")
        game.undo()
        assert game.score.total == 30

    def test_untimed_play_has_no_penalty_or_bonus(self):
        assert play(at(one_from_a_win("klondike"), 60_000), "t1-f1").score == Score(10, 0)


class TestTimed:
    @pytest.mark.parametrize(
        ("clock_ms", "score"), [(9_999, 30), (10_000, 28), (19_999, 28), (20_000, 26), (10**7, 0)]
    )
    def test_two_points_go_at_each_full_ten_seconds(self, clock_ms, score):
        assert at(with_thirty(TIMED), clock_ms).score.total == score

    def test_moves_do_not_put_off_the_penalty(self):
        game = play(at(with_thirty(TIMED, s="KD"), 9_000), "draw")
        assert at(game, 10_000).score.total == 28

    def test_penalties_at_the_floor_are_not_owed_later(self):
        assert play(at(table(TIMED, t1="AS"), 95_000), "t1-f1").score.total == 10

    def test_a_penalty_comes_before_an_action_at_the_same_instant(self):
        assert play(at(table(TIMED, t1="AS"), 10_000), "t1-f1").score.total == 10
        assert at(play(at(table(TIMED, t1="AS"), 9_999), "t1-f1"), 10_000).score.total == 8

    @pytest.mark.parametrize(
        ("clock_ms", "bonus"),
        [(0, 0), (29_999, 0), (30_000, 23_333), (30_999, 23_333), (31_000, 22_580)],
    )
    def test_the_bonus_starts_at_thirty_whole_seconds(self, clock_ms, bonus):
        score = play(at(one_from_a_win(TIMED), clock_ms), "t1-f1").score
        assert (score.base, score.bonus, score.total) == (10, bonus, 10 + bonus)

    def test_a_win_stops_the_score(self):
        game = play(at(one_from_a_win(TIMED), 35_000), "t1-f1")
        assert at(game, 500_000).score == Score(10, 20_000)

    def test_undo_takes_back_the_points_but_not_the_clock(self):
        game = play(at(with_thirty(TIMED, t1="AS"), 25_000), "t1-f4")
        assert game.score.total == 36
        game.undo()
        assert (game.clock_ms, game.score.total) == (25_000, 26)
        assert at(game, 30_000).redo()
        assert game.score.total == 34

    def test_undoing_a_win_takes_back_the_bonus(self):
        game = play(at(one_from_a_win(TIMED), 35_000), "t1-f1")
        game.undo()
        assert game.score == Score(0, 0)


class TestVegas:
    VEGAS = "klondike,scoring=vegas,draw=3,timed=true"

    def test_it_starts_52_down(self):
        assert table(self.VEGAS).score.total == -52

    def test_a_card_home_pays_5_and_costs_5_to_take_back(self):
        game = table(self.VEGAS, t1="-3C AS", t2="2H", w="AD")
        assert [gain(game, action) for action in ("t1-f1", "w-f2", "f1-t2")] == [5, 5, -5]

    def test_nothing_else_counts(self):
        game = table(self.VEGAS, t1="-3C 7H", t2="8S", w="KD 6S")
        assert gain(game, "t1-t2 w-t2 redeal draw") == 0

    def test_time_does_not_count(self):
        assert play(at(one_from_a_win(self.VEGAS), 60_000), "t1-f1").score == Score(-47, 0)

    def test_it_is_written_as_money(self):
        written = table(self.VEGAS).rules.scoring.written
        assert (written(-52), written(208)) == ("-$52", "$208")


class TestSpider:
    def test_it_starts_at_500_and_a_draw_costs_1(self):
        game = dealt("spider:1")
        assert (game.score.total, gain(game, "draw")) == (500, -1)

    def test_a_suit_earns_100_less_the_move(self):
        assert gain(table("spider", t1=KING_TO_TWO, t2="AS"), "t2-t1") == 99

    def test_one_draw_may_finish_two_suits(self):
        row = "5S " * 8 + "AS AS"
        game = table("spider,deal_into_gaps=true", t1=KING_TO_TWO, t2=KING_TO_TWO, s=row)
        assert gain(game, "draw") == 199

    def test_there_is_no_floor_and_no_clock(self):
        game = at(table("spider", t1="5S"), 60_000)
        assert play(game, "t1-t2 t2-t1 " * 251).score.total == -2


class TestChains:
    def test_each_card_scores_ten_more_until_a_draw(self):
        game = table("golf", t1="KD 9C 8C 5S 4S 3S", w="2H", s="KH 7D")
        played = [(gain(game, a), game.chain) for a in ["t1-w"] * 3 + ["draw"] + ["t1-w"] * 2]
        assert played == [(10, 1), (20, 2), (30, 3), (0, 0), (10, 1), (20, 2)]

    def test_undoing_a_draw_mends_the_chain(self):
        game = play(table("golf", t1="KD 5S 4S 3S", w="2H", s="7D"), "t1-w t1-w draw")
        game.undo()
        assert (game.chain, gain(game, "t1-w")) == (2, 30)
        game.undo()
        assert (game.chain, game.score) == (2, Score(30))

    def test_a_peak_earns_100_and_a_win_50_for_each_card_in_the_stock(self):
        game = table("tripeaks", t1="4S", t2="5S", t3="6S", t4="3S", w="2H", s="KH 7D")
        assert [gain(game, a) for a in ("t4-w", "t1-w", "t2-w")] == [10, 120, 130]
        assert play(game, "t3-w").score == Score(400, 100)
        assert game.rules.scoring.written_bonus(game.score.bonus) == "2 x 50"

    def test_golf_has_no_peaks(self):
        assert play(table("golf", t1="3S", w="2H", s="7D"), "t1-w").score == Score(10, 50)

    @pytest.mark.parametrize("code", ["klondike", "freecell", "pyramid"])
    def test_other_games_have_none(self, code):
        assert play(table(code, t2="6S", t3="7H"), "t2-t3").chain == 0


class TestPyramid:
    def test_a_card_earns_10_and_an_emptied_row_50(self):
        game = table("pyramid", t1="2D", t2="6S", t3="KD", w="7H", s="8C 5C KC")
        actions = ("s-f1", "draw", "w-s", "t3-f1", "t2-w")
        assert [gain(game, action) for action in actions] == [10, 0, 20, 10, 70]

    @pytest.mark.parametrize(
        ("code", "pass_number", "bonus"),
        [("pyramid", 1, 200), ("pyramid", 2, 100), ("pyramid", 3, 0), ("pyramid,passes=0", 1, 0)],
    )
    def test_a_win_adds_100_for_each_pass_not_begun(self, code, pass_number, bonus):
        assert play(table(code, pass_number, t1="KS"), "t1-f1").score == Score(60, bonus)


@pytest.mark.parametrize(
    "variant",
    ["klondike,scoring=none", "freecell", "forty_thieves", "yukon"],
)
def test_the_other_games_have_no_score(variant):
    assert table(variant).score is None
