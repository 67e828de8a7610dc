"""The routine ends of Spider and Forty Thieves."""

from itertools import permutations

import pytest

from game.engine.ruleset import wins
from tests.rulesets.tables import homes, suit_to, table


def finishes(game):
    return wins(game.rules, game.start, game.finish())


class TestSpider:
    HOME = homes(*["KS"] * 6)
    TANGLED = {
        "t1": "4S 3S 2S AS 9H 8H 7H 6H 5H KS QS JS TS",
        "t2": "9S 8S 7S 6S 5S 4H 3H 2H AH KH QH JH TH",
    }

    def test_it_takes_runs_apart_through_the_gaps(self):
        assert finishes(table("spider,suits=2", **self.TANGLED, **self.HOME))

    def test_it_waits_while_a_card_is_hidden(self):
        piles = self.TANGLED | {"t1": "-" + self.TANGLED["t1"]}
        assert table("spider,suits=2", **piles, **self.HOME).finish() == []

    def test_it_leaves_the_stock_to_the_player(self):
        row, home = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", homes(*["KS"] * 7)
        assert table("spider,deal_into_gaps=true", t1="KS QS JS", s=row, **home).finish() == []


class TestFortyThieves:
    HOME = homes("8S", "8S", "KC", "KC", "KD", "KD", "KH", "KH")

    def test_it_digs_for_the_cards_that_go_home_next(self):
        piles = {"t1": "9S QS TS KS JS", "w": "9S KS TS JS QS"}
        assert finishes(table("forty_thieves", **piles, **self.HOME))

    @pytest.mark.parametrize(("columns", "offered"), [(6, True), (7, False)])
    def test_it_draws_only_when_any_order_of_the_stock_would_win(self, columns, offered):
        cards = ["KS", "KS", "QS", "QS", "JS", "JS", "TS"]
        piles = {f"t{n + 1}": card for n, card in enumerate(cards[:columns])}
        piles["w"] = " ".join(cards[columns:])
        home = self.HOME | {"f1": suit_to("7S")}
        for stock in permutations(["8S", "9S", "9S", "TS"]):
            assert finishes(table("forty_thieves", s=" ".join(stock), **piles, **home)) == offered
