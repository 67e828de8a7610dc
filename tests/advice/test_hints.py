import pytest

from game.advice import hints
from game.advice.hints import HintBook, HintKind, advise
from game.advice.short_hints import short_words
from game.engine.actions import DRAW, DRAW_ONE, parse_action
from game.engine.ruleset import replayed, wins
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.outcome import Outcome, Verdict
from game.solver.search import search
from tests.rulesets.tables import dealt, homes, play, table, won_game, written
from tests.solver.kernels.column_tables import sorted_spider

WIN, LOSS, UNKNOWN = Verdict.WIN, Verdict.LOSS, Verdict.UNKNOWN


def outcome(verdict, line=""):
    return Outcome(verdict, tuple(map(parse_action, line.split())))


def asked(book, game, proved=False):
    return book.hint(game.position, game.keys_seen, proved)


def first_hint(game, proved=False):
    book = HintBook(game.rules)
    assert asked(book, game, proved) is None
    book.remember(game.position, advise(game.rules, game.position))
    return asked(book, game, proved)


def told(game, verdict, line=""):
    book = HintBook(game.rules)
    book.remember(game.position, outcome(verdict, line))
    return book


def followed(book, game):
    """Play hints until the book has no move to give."""
    while (hint := asked(book, game)) and hint.move:
        game.play(hint.move)
        assert len(game.steps) < 1000, "the hints go round in a loop"
    return hint


def late_freecell():
    return table("freecell", t1="QS KS", **homes("JS", "KC", "KD", "KH"))


class TestKinds:
    def test_a_win_is_still_possible(self):
        hint = first_hint(table("golf", w="2H", t1="4S 3S"))
        assert (hint.kind, hint.verdict, str(hint.move)) == (HintKind.WINS, WIN, "t1-w")
        assert hint.reason == (
            "Put the 3 of spades on the 2 of hearts. "
            "This frees the 4 of spades, which you can play after the 3 of spades. "
            "You can still win."
        )

    def test_no_win_but_ground_to_gain(self):
        hint = first_hint(table("golf", w="2H", t1="9S 3S"))
        assert (hint.kind, hint.verdict, str(hint.move)) == (HintKind.GAINS_GROUND, LOSS, "t1-w")
        assert hint.reason.endswith("It's the only card you can play.")

    def test_turn_the_stock(self):
        hint = first_hint(table("golf", w="2H", t1="9S", s="5C"))
        assert (hint.kind, str(hint.move)) == (HintKind.TURN_STOCK, "draw")

    def test_nothing_to_gain(self):
        hint = first_hint(table("golf", w="2H", t1="9S"))
        assert (hint.kind, hint.verdict, hint.move) == (HintKind.NOTHING, LOSS, None)
        assert "Undo" not in hint.reason

    def test_a_proved_deal_played_off_every_winning_line(self):
        hint = first_hint(table("golf", w="2H", t1="9S 3S"), proved=True)
        assert (hint.kind, hint.verdict, str(hint.move)) == (HintKind.UNDO, LOSS, "t1-w")
        assert "You can't win from here, but you can play on. Put the 3 of spades" in hint.reason
        assert "can be won, so try undoing" in hint.reason

    def test_a_won_game(self):
        game = won_game("tripeaks")
        assert asked(HintBook(game.rules), game)[:3] == (HintKind.WON, WIN, None)

    @pytest.mark.parametrize(("verdict", "words"), [(LOSS, "can't be won"), (UNKNOWN, "found")])
    def test_a_loss_is_told_apart_from_a_search_that_gave_up(self, verdict, words):
        game = dealt("freecell:1")
        assert words in asked(told(game, verdict), game).reason


class TestOnePlan:
    def test_following_a_line_or_undoing_along_it_searches_nothing(self):
        game = won_game("klondike")
        line = game.actions
        game.restart()
        book = told(game, WIN, written(line))
        assert followed(book, game).kind is HintKind.WON
        assert game.actions == line
        for place in reversed(range(len(line))):
            game.undo()
            assert asked(book, game).move == line[place]
        assert book.winning_line(game.start) == line

    def test_leaving_the_line_needs_a_search(self):
        game = late_freecell()
        assert asked(told(game, WIN, "t1-c1 t1-f1 c1-f1"), play(game, "t1-c2")) is None

    @pytest.mark.parametrize("later", [outcome(UNKNOWN), outcome(WIN, "t1-t2 t1-f1 t2-f1")])
    def test_a_winning_plan_is_never_replaced(self, later):
        game = late_freecell()
        book = told(game, WIN, "t1-c1 t1-f1 c1-f1")
        book.remember(game.start, later)
        assert written(book.winning_line(game.start)) == "t1-c1 t1-f1 c1-f1"

    def test_a_line_that_does_not_win_is_not_believed(self):
        game = late_freecell()
        for line in ("t1-c1", "t1-f1 t1-f1"):
            assert asked(told(game, WIN, line), game).verdict is UNKNOWN

    def test_a_limited_pass_is_another_position(self):
        game = table("pyramid", t22="6S", s="7C")
        book = told(game, WIN, "t22-s")
        assert asked(book, play(game, "draw redeal")) is None


class TestObviousMoves:
    @pytest.mark.parametrize(
        "code", ["klondike:670563", "klondike:4,draw=3", "klondike:670563,turn=manual"]
    )
    def test_hints_that_prefer_them_still_win_and_repeat_no_position(self, compiled, code):
        game = dealt(code)
        book, changes = HintBook(game.rules), 0
        book.remember(game.start, advise(game.rules, game.start))
        assert book.verdict(game.start) is WIN
        while not game.won:
            changes += book.prefer_obvious(game.position, game.keys_seen)
            game.play(asked(book, game).move)
            assert len(game.keys_seen()) == len(game.positions)
        assert changes

    def test_the_plan_is_only_replayed_since_the_window_never_searches(self, compiled, monkeypatch):
        game = dealt("klondike:670563")
        book = HintBook(game.rules)
        book.remember(game.start, advise(game.rules, game.start))
        monkeypatch.delattr("game.advice.hints.solve")
        monkeypatch.delattr("game.advice.hints.search")
        while not book.prefer_obvious(game.position, game.keys_seen):
            game.play(asked(book, game).move)
        line = book.winning_line(game.position)
        assert line[0].source and wins(game.rules, game.position, line)

    def test_one_that_loses_is_left_and_the_draw_says_so(self):
        game = table("tripeaks", w="2H", t10="-AC", t18="-2C", t19="3S", t28="4D", s="5C")
        book = told(game, WIN, "draw t28-w t19-w t18-w t10-w")
        assert not book.prefer_obvious(game.position, game.keys_seen)
        hint = asked(book, game)
        assert (hint.kind, hint.move) == (HintKind.WINS, DRAW) and "3 of spades" in hint.reason


class TestNoLoops:
    def test_a_detour_in_a_line_is_cut_out(self):
        game = late_freecell()
        followed(told(game, WIN, "t1-c1 c1-c2 c2-c1 t1-f1 c1-f1"), game)
        assert written(game.actions) == "t1-c1 t1-f1 c1-f1"

    def test_a_line_must_reach_a_position_not_yet_seen(self):
        game = play(late_freecell(), "t1-c1")
        assert asked(told(game, UNKNOWN, "c1-t2"), game).kind is HintKind.GAINS_GROUND
        play(game, "c1-t2 t2-c1")
        assert asked(told(game, UNKNOWN, "c1-t2"), game).kind is HintKind.NOTHING

    def test_the_stock_is_gone_through_only_once(self):
        game = table("klondike,draw=3", s="QS KS JS", **homes("TS", "KC", "KD", "KH"))
        book = told(game, LOSS)
        assert str(asked(book, game).move) == "draw"
        book.remember(play(game, "draw").position, outcome(LOSS))
        assert asked(book, game).kind is HintKind.NOTHING

    @pytest.mark.parametrize(
        "code",
        [
            "klondike:1,draw=3",
            "klondike:2,turn=manual,scoring=vegas",
            "freecell:11982",
            "spider:1,suits=4",
            "forty_thieves:1",
            "yukon:1",
            "golf:1",
            "tripeaks:1",
            "pyramid:1,passes=0",
        ],
    )
    def test_even_a_feeble_search_ends_in_a_win_or_a_clear_statement(self, code):
        game = dealt(code)
        book = HintBook(game.rules)
        while (hint := followed(book, game)) is None:
            book.remember(game.position, search(game.rules, game.position, Budget(8)))
        assert hint.kind in (HintKind.WON, HintKind.NOTHING)
        assert game.steps
        assert DRAW_ONE not in game.actions


def test_a_line_without_a_win_is_kept_only_as_far_as_it_gains_ground(monkeypatch):
    game = table("freecell", t1="5H AS", t2="9C 4D")
    monkeypatch.setattr(hints, "solve", lambda *_: outcome(LOSS, "t1-f1 t2-c1 c1-t2"))
    assert written(advise(game.rules, game.position).line) in ("t1-f1", "t1-f1 t2-c1")
    record = game.rules.progress(game.position) + 1000
    assert not hints.gaining_ground(game.rules, game.position, outcome(LOSS, "t1-f1"), record).line


def test_a_line_without_a_win_does_not_move_a_pile_from_gap_to_gap():
    game = table("klondike", t1="KS", t3="-4C QH")
    idle = outcome(LOSS, "t1-t2 t3-t2")
    record = game.rules.progress(game.position)
    assert written(hints.gaining_ground(game.rules, game.position, idle, record).line) == "t3-t1"


def test_with_no_win_found_a_gap_that_blocks_the_stock_is_filled():
    rules = ruleset("spider")
    start = rules.deal(1)
    position = start.with_piles({"t1": (), "t2": start["t1"][:-1] + start["t2"] + start["t1"][-1:]})
    book = HintBook(rules)
    book.remember(position, Outcome(Verdict.UNKNOWN))
    hint = book.hint(position, set, False)
    assert (hint.kind, hint.move.target) == (HintKind.TURN_STOCK, "t1")


def test_with_no_win_found_sorted_runs_are_split_for_the_stock(monkeypatch):
    rules = ruleset("spider")
    position = sorted_spider(rules, 2)
    monkeypatch.setattr(hints, "solve", lambda *_: outcome(UNKNOWN))
    monkeypatch.setattr(hints, "_GROUND_NODES", 20)
    line = advise(rules, position).line
    assert line[-1] == DRAW and replayed(rules, position, line)
    book = HintBook(rules)
    book.remember(position, outcome(UNKNOWN))
    assert book.hint(position, set, False).move == line[0]


def test_only_a_proved_loss_says_that_nothing_can_be_gained():
    game = dealt("freecell:1")
    said = ["No move will help" in asked(told(game, v), game).reason for v in (LOSS, UNKNOWN)]
    assert said == [True, False]


@pytest.mark.parametrize(
    ("piles", "words"),
    [
        (
            {"t1": "4S 3S", "s": "9C"},
            "Put the 3 of spades on the 2 of hearts. "
            "This frees the 4 of spades, which you can play after the 3 of spades.",
        ),
        (
            {"t1": "9S 3S"},
            "You can't win from here, but you can play on. Put the 3 of spades on the 2 of hearts.",
        ),
        (
            {"t1": "9S", "s": "5C"},
            "You can't win from here, but you can play on. Draw from the stock.",
        ),
        ({"t1": "9S"}, "You can't win from here, and no move will help."),
    ],
)
def test_the_tables_words_are_short(piles, words):
    game = table("golf", w="2H", **piles)
    line = advise(game.rules, game.position).line
    assert short_words(game.rules, game.position, first_hint(game, proved=True), line) == words
