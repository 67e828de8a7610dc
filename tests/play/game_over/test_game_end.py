"""Game over at the table, when a glance is not enough."""

from random import Random

import pytest

from game.advice.game_over import is_over
from game.advice.spider_dead_ends import is_dead_end, plays_like_spider
from game.engine.patience import Patience
from game.play.game_over import game_end
from game.play.game_over.judge import GameOverJudge, is_plainly_over
from game.rulesets.codes import parse_code
from game.solver.budget import Budget
from game.solver.grades.simple_player import play_out
from game.worker.jobs import Judge
from tests.play.game_over.test_judge import random_line, searched, seen_in
from tests.rulesets.tables import KING_TO_TWO, homes, play, table
from tests.scenes.modern.test_endings import stuck_at_golf


def played_out(code, seed):
    game = Patience(parse_code(code).rules, seed)
    for action in play_out(game.rules, game.start, Random(seed), Budget(10**6))[1]:
        game.play(action)
    return game


def proved_dead(rules, position):
    proof = is_dead_end(rules, position)
    try:
        while True:
            next(proof)
    except StopIteration as finished:
        return finished.value


class TestSpider:
    @pytest.mark.parametrize("into_gaps", [False, True])
    def test_spiderette_is_over_when_too_few_cards_are_left_to_allow_a_deal(self, into_gaps):
        piles = homes("KC", "KD", "KH") | {"s": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "t4": "KS QS JS"}
        game = table(f"spiderette,deal_into_gaps={into_gaps}", **piles)
        assert GameOverJudge(game).think(10**6) is not into_gaps

    def test_cards_that_go_to_and_fro_do_not_delay_the_verdict(self):
        game = table(
            "spider,suits=2",
            t1="-AS KS 9S 8S 7S 6S 5S 4S 3S 2S AS",
            t2="-AS KS 9S 8S 7S 6S 5S 4S 3S 2S",
            t3="-AH KH 9H 8H 7H 6H 5H 4H 3H 2H AH",
            t4="-AH KH 9H 8H 7H 6H 5H 4H 3H",
            **{f"t{n}": f"-2H KS {rank}H" for n, rank in enumerate("456789", start=5)},
        )
        assert is_plainly_over(game)

    def test_a_card_that_can_be_turned_only_by_way_of_a_gap_is_a_gain(self):
        full = {f"t{n}": "-2H KS KH" for n in range(4, 11)}
        rules = table("spider,suits=2").rules
        for third, dead in (("", False), ("-2H KS KH", True)):
            game = table("spider,suits=2", t1="-AS 8S 7H", t2="-AH KS 9S", t3=third, **full)
            assert proved_dead(rules, game.position) is dead

    def test_a_suit_that_can_be_finished_is_a_gain(self):
        full = {f"t{n}": "-2H KS KH" for n in range(3, 11)}
        for ace, dead in (("AS", False), ("AH", True)):
            game = table("spider,suits=2", t1=KING_TO_TWO, t2=f"-3H KS KH {ace}", **full)
            assert proved_dead(game.rules, game.position) is dead

    @pytest.mark.parametrize("code", ["spider,suits=2", "spider,suits=4"])
    def test_a_simple_players_dead_ends_are_told_at_a_glance(self, code):
        judges = [GameOverJudge(played_out(code, seed), 400) for seed in range(1, 16)]
        assert sum(judge.think(10**6) for judge in judges) >= 10
        assert not any(judge.too_large for judge in judges)

    @pytest.mark.thorough(keep=2)
    @pytest.mark.parametrize("first", [1, 11, 21])
    @pytest.mark.parametrize(
        "code", ["spider,suits=2", "spider,suits=4", "spiderette", "simple_simon"]
    )
    def test_no_dead_end_has_a_gain_that_a_plain_search_finds(self, code, first):
        confirmed = 0
        for seed in range(first, first + 10):
            game = played_out(code, seed)
            # The earliest dead end of a game is the likeliest to be false.
            for played, position in list(enumerate(game.positions))[-12:-1]:
                if plays_like_spider(game.rules, position) and proved_dead(game.rules, position):
                    game.rewind(played)
                    assert searched(game, 500) is not False, (seed, played)
                    for action in random_line(game.rules, position, Random(seed)):
                        game.play(action)
                    seen = seen_in(game)
                    game.rewind(played)
                    assert seen == seen_in(game)
                    confirmed += 1
                    break
        assert confirmed


class TestInTheWorker:
    @pytest.fixture(autouse=True)
    def no_glance(self, monkeypatch):
        monkeypatch.setattr(game_end, "PLAIN_POSITIONS", 0)

    @staticmethod
    def sit_at(sit, **piles):
        return sit(table("klondike", **piles))

    def test_it_is_sent_no_unseen_face(self):
        games = [table("klondike", t1=f"-{a} 8S", s=b) for a, b in (("AS", "2H"), ("2H", "AS"))]
        one, other = (Judge.of(game.rules, game.position, seen_in(game)) for game in games)
        assert one == other

    def test_it_knows_which_cards_of_the_stock_have_been_seen(self):
        game = table("klondike", t1="-AS 8S", s="2H 4D")
        for actions, over in (("draw", False), ("draw redeal", True)):
            job = Judge.of(game.rules, play(game, actions).position, seen_in(game))
            assert is_over(game.rules, job.position(), job.seen, Budget()) is over

    def test_its_verdict_is_shown_and_kept(self, sit):
        player = self.sit_at(sit, t1="-AS 8S 7H", t2="-AH 8C")
        player.step()
        end = player.table.coach.end
        assert end.thinking and not end.over
        player.until(lambda: player.chrome.panel)
        assert player.chrome.panel.name == "over" and player.game.over

    def test_a_verdict_on_an_earlier_position_is_dropped(self, sit):
        player = self.sit_at(sit, t1="-AS 8S 7H", t2="-AH 8C", s="2H")
        player.key("D")
        player.step()
        assert player.table.coach.end.thinking
        player.manager.undo()
        player.until(lambda: not player.table.coach.end.thinking and player.manager.solver.idle)
        assert not player.table.coach.end.over and not player.game.over


def test_a_game_that_was_saved_as_over_is_not_judged_again(sit, monkeypatch):
    stuck_at_golf(sit).close()
    monkeypatch.setattr(game_end, "GameOverJudge", None)
    player = sit("golf:7")
    player.until(lambda: player.chrome.panel)
    assert player.chrome.panel.name == "over"
