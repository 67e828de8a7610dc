"""House rules, and what was written before there were any."""

import pytest

from game.engine.ruleset import wins
from game.engine.statistics import Result
from game.engine.wording import variant_words
from game.formats.saves import read_save, write_save
from game.rulesets.codes import parse_code, write_code
from game.rulesets.registry import ruleset
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import solve
from game.storage.tally import Tally
from tests.rulesets.tables import allowed, cards, dealt, homes, play, table


@pytest.mark.parametrize(
    ("options", "passes"),
    [
        ("passes=1", 1),
        ("passes=3", 3),
        ("passes=0", None),
        ("scoring=vegas,draw=3", 3),
        ("scoring=vegas,passes=3", 3),
        ("scoring=vegas,draw=3,passes=1", 1),
    ],
)
def test_klondikes_passes(options, passes):
    games = [table(f"klondike,{options}", number, w="2C") for number in range(1, 6)]
    assert [bool(allowed(game, "redeal")) for game in games] == [
        number < (passes or 9) for number in range(1, 6)
    ]


def test_klondikes_gaps():
    piles = {"t1": "-2C 9S 8H", "w": "4D"}
    assert allowed(table("klondike", **piles), "t1-t2x2 w-t2") == ""
    assert allowed(table("klondike,gaps=any", **piles), "t1-t2x2 w-t2") == "t1-t2x2 w-t2"


@pytest.mark.parametrize("cells", [1, 2, 3, 4])
def test_freecells_cells_limit_a_run(cells):
    run = ["TH", "9S", "8H", "7S", "6H", "5S", "4H"]
    others = {f"t{n}": "KC" for n in range(3, 9)}
    for size in range(1, 7):
        game = table(f"freecell,cells={cells}", t1=" ".join(run[1:]), t2=run[-size - 1], **others)
        assert len(game.rules.cells) == cells
        assert bool(allowed(game, f"t1-t2x{size}")) == (size <= cells + 1)


class TestRelaxedPyramid:
    def test_a_card_pairs_with_its_last_cover(self):
        piles = {"t1": "6S", "t2": "7H"}
        assert allowed(table("pyramid", **piles), "t1-t2 t2-t1") == ""
        game = table("pyramid,relaxed=true", **piles)
        assert allowed(game, "t1-t2 t2-t1") == "t1-t2 t2-t1"
        assert play(game, "t2-t1").won and cards(game, "f1") == "6S 7H"

    @pytest.mark.parametrize("more", [{"t3": "2C"}, {"t4": "2C"}])
    def test_not_under_two_cards_nor_with_a_covered_one(self, more):
        assert allowed(table("pyramid,relaxed=true", t1="6S", t2="7H", **more), "t1-t2") == ""

    def test_not_with_any_other_card(self):
        assert allowed(table("pyramid,relaxed=true", t1="6S", t2="7H", w="7C"), "t1-w w-t1") == ""


@pytest.mark.parametrize(("relaxed", "verdict"), [(False, Verdict.LOSS), (True, Verdict.WIN)])
def test_the_solver_knows_the_relaxed_rule(relaxed, verdict):
    game = table(f"pyramid,relaxed={relaxed}", t1="6S", t2="7H")
    assert solve(game.rules, game.start, Budget(10_000)).verdict is verdict


class TestSpideretteWithoutDealsIntoGaps:
    CODE = "spiderette,deal_into_gaps=false"
    SIX_COLUMNS = {"t1": "9S", "t2": "9H", "t3": "9D", "t4": "9C", "t5": "5S", "t6": "5H 2C"}

    @pytest.mark.parametrize("stock", ["AS 2S 3S", "AS 2S 3S 4S AH 2H 3H 4H AD 2D"])
    def test_even_a_column_that_the_last_row_misses_must_be_filled(self, stock):
        assert allowed(table("spiderette", s=stock, **self.SIX_COLUMNS), "draw") == "draw"
        game = table(self.CODE, s=stock, **self.SIX_COLUMNS)
        assert allowed(game, "draw") == ""
        said = game.rules.why_no_draw(game.position)
        assert said == "Put a card in every column before you deal."
        assert allowed(play(game, "t6-t7"), "draw") == "draw"

    def test_too_few_cards_to_fill_the_columns_is_a_loss(self):
        piles = homes("KC", "KD", "KH") | {"s": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "t4": "KS QS JS"}
        usual, game = table("spiderette", **piles), table(self.CODE, **piles)
        assert solve(usual.rules, usual.start, Budget(50_000)).verdict is Verdict.WIN
        assert solve(game.rules, game.start, Budget(50_000)).verdict is Verdict.LOSS
        assert "too few cards" in game.rules.why_no_draw(game.position)

    def test_the_solver_holds_a_suit_back_to_fill_the_columns(self):
        hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
        piles = {"s": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "t1": hearts, "t2": "AH", "t3": "KS QS JS"}
        game = table(self.CODE, **piles, **homes("KC", "KD"))
        verdict, line = solve(game.rules, game.start, Budget(50_000))
        assert verdict is Verdict.WIN and wins(game.rules, game.start, line)
        play(game, "t2-t1")
        assert solve(game.rules, game.position, Budget(50_000)).verdict is Verdict.LOSS

    def test_the_deal_is_the_same_and_the_usual_game_is_unchanged(self):
        strict, usual = dealt("spiderette:7,deal_into_gaps=false"), dealt("spiderette:7")
        assert strict.start.piles == usual.start.piles
        assert usual.rules.description.stock.into_gaps
        assert variant_words(strict.rules) == "Fill every column before you deal"
        assert read_save(write_save(strict)).rules.options == {"deal_into_gaps": False}

    def test_what_was_stored_without_the_option_is_the_usual_game(self):
        usual, strict = ruleset("spiderette"), parse_code(self.CODE).rules
        assert write_save(dealt("spiderette:7"))["options"] == {}
        assert write_code(usual, 7) == "spiderette:7"
        save = {"format": 1, "ruleset": "spiderette", "options": {}, "seed": 7, "actions": []}
        assert read_save(save).rules.options == {"deal_into_gaps": True}
        tally = Tally(
            Result(str(seed), "spiderette", options, seed, True, 1000, 90, None)
            for seed, options in enumerate(({}, usual.options, strict.options), start=1)
        )
        assert [len(tally.of(rules)) for rules in (usual, strict)] == [2, 1]


class TestWhatCameBefore:
    OLD = {"draw": 3, "scoring": "standard", "timed": False, "turn": "auto"}

    @pytest.mark.parametrize("code", ["klondike:617,draw=3", "freecell:617", "pyramid:9,passes=0"])
    def test_codes_are_written_as_they_were(self, code):
        assert write_code(*parse_code(code)[:2]) == code

    def test_a_save_is_of_the_usual_rules(self):
        save = {"format": 1, "ruleset": "klondike", "options": self.OLD, "seed": 1, "actions": []}
        assert read_save(save).rules.options == self.OLD | {"passes": 0, "gaps": "king"}

    def test_a_save_names_only_those_in_force(self):
        assert write_save(dealt("klondike:1,draw=3"))["options"] == self.OLD
        assert write_save(dealt("freecell:1,cells=2"))["options"] == {"cells": 2}

    def test_statistics_join_the_usual_rules(self):
        usual, other = ruleset("klondike", self.OLD), ruleset("klondike", self.OLD | {"passes": 1})
        spellings = (self.OLD, usual.options, other.options)
        tally = Tally(
            Result(str(seed), "klondike", options, seed, True, 1000, 90, None)
            for seed, options in enumerate(spellings, start=1)
        )
        assert [len(tally.of(rules)) for rules in (usual, other)] == [2, 1]
        assert len(tally.variants()) == 2

    def test_a_usual_rule_goes_without_saying(self):
        assert variant_words(ruleset("freecell")) == ""
        assert variant_words(ruleset("freecell", {"cells": 2})) == "Free cells: two"
