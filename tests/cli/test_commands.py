import json

import pytest

from game.engine.actions import parse_action
from game.engine.ruleset import wins
from game.engine.statistics import Result
from game.formats.positions import read_position, write_position
from game.formats.saves import write_save
from game.rulesets.registry import GAMES, ruleset
from game.storage.files.folder import Folder, data_path
from game.storage.records import CLASSIC_FILE, FILE, Records
from tests.rulesets.tables import dealt, play, won_game

POSITION = ["game", "options", "tableau", "stock", "waste"]
BOARD = "Foundations: H-K C-K D-K S-J\r\n: qs ks\r\n"


def line_wins(document, moves):
    return wins(*read_position(document), map(parse_action, moves))


def nearly_won(undos=3):
    game = won_game("tripeaks")
    for _ in range(undos):
        game.undo()
    return game


def lost():
    game = play(dealt("golf:1"), "draw " * 16)
    return write_position(game.rules, game.position)


def winning():
    game = nearly_won()
    return write_position(game.rules, game.position)


class TestGames:
    def test_it_lists_every_game_with_options_that_deal_takes(self, cascade):
        listed = cascade("games", "--json").objects
        assert [game["game"] for game in listed] == list(GAMES)
        for game in listed:
            [dealt_game] = cascade("deal", game["game"], "--json").objects
            assert game["options"] == dealt_game["options"]
        spider = listed[2]
        assert (spider["title"], spider["family"]) == ("Spider", "spider")
        assert spider["choices"] == {"suits": [1, 2, 4], "deal_into_gaps": [False, True]}

    def test_for_people(self, cascade):
        lines = [" ".join(line.split()) for line in cascade("games").out.splitlines()]
        assert lines[0].startswith("klondike Klondike. ")
        assert "wrap=true (default), false" in lines


class TestDeal:
    @pytest.mark.parametrize("game", GAMES)
    def test_json(self, cascade, game):
        [deal] = cascade("deal", f"{game}:617", "--json").objects
        dealt_to = [key for key in ("reserve", "cells", "foundations") if any(deal.get(key, ()))]
        assert list(deal) == [*POSITION, *dealt_to, "seed", "code"]
        assert (deal["seed"], deal["code"]) == (617, f"{game}:617")
        assert read_position(deal)[1] == dealt(f"{game}:617").start

    @pytest.mark.parametrize("game", GAMES)
    def test_people_see_every_card(self, cascade, game):
        words = cascade("deal", f"{game}:617").out.split()
        for pile in dealt(f"{game}:617").start.piles.values():
            assert {repr(card) for card in pile} <= set(words)

    def test_a_count_gives_consecutive_numbers(self, cascade):
        deals = cascade("deal", "cascade:#617-3", "--count", 3, "--json").objects
        assert [d["code"] for d in deals] == [f"klondike:{n},draw=3" for n in (617, 618, 619)]

    def test_without_a_number_it_takes_a_new_one(self, cascade):
        [deal] = cascade("--json", "deal", "Forty Thieves").objects
        assert 1 <= deal["seed"] <= 1_000_000

    def test_winnable_deals_come_with_their_proof(self, cascade):
        deals = cascade("deal", "tripeaks:10", "--winnable", "--count", 2, "--json").objects
        assert 10 <= deals[0]["seed"] < deals[1]["seed"]
        for deal in deals:
            assert list(deal) == [*POSITION, "seed", "code", "moves", "cpu_ms"]
            assert line_wins(deal, deal["moves"])
            assert read_position(deal)[1] == dealt(deal["code"]).start


class TestSolve:
    def test_a_code(self, cascade):
        [answer] = cascade("solve", "freecell:1", "--seconds", 60, "--json").objects
        assert list(answer) == ["game", "options", "verdict", "moves", "cpu_ms"]
        assert answer["verdict"] == "win"
        assert play(dealt("freecell:1"), " ".join(answer["moves"])).won

    def test_a_save_is_solved_from_where_it_stands(self, cascade, file):
        game = nearly_won()
        [answer] = cascade("solve", file(write_save(game)), "--json").objects
        assert play(game, " ".join(answer["moves"])).won

    def test_a_won_save_needs_no_moves(self, cascade, file):
        [answer] = cascade("solve", file(write_save(nearly_won(0))), "--json").objects
        assert (answer["verdict"], answer["moves"]) == ("win", [])

    def test_out_of_time_it_gives_no_moves(self, cascade):
        [answer] = cascade("solve", "freecell:11982", "--seconds", "0.0001", "--json").objects
        assert (answer["verdict"], answer["moves"], answer["ran_out"]) == ("unknown", [], "time")

    @pytest.mark.parametrize("jobs", [1, 2])
    def test_answers_come_in_input_order(self, cascade, file, jobs):
        name = file(winning(), lost(), "", lost(), winning())
        answers = cascade("solve", name, "--jobs", jobs, "--json").objects
        assert [answer["verdict"] for answer in answers] == ["win", "loss", "loss", "win"]
        assert answers[1]["moves"] == []
        assert line_wins(winning(), answers[3]["moves"])

    def test_an_indented_list_on_standard_input(self, cascade):
        ran = cascade("solve", "-", "--json", stdin=json.dumps([lost(), winning()], indent=2))
        assert [answer["verdict"] for answer in ran.objects] == ["loss", "win"]

    def test_a_board(self, cascade, file):
        ran = cascade("solve", file(BOARD, name="board.txt"))
        assert (ran.status, ran.out.startswith("win in 3 actions")) == (0, True)


class TestHint:
    def test_each_position_gets_one(self, cascade, file):
        good, bad = cascade("hint", file(winning(), lost()), "--json").objects
        assert list(good) == list(bad) == ["move", "verdict", "reason"]
        assert (good["verdict"], bad["verdict"]) == ("win", "loss")

    def test_hints_alone_win_from_a_save(self, cascade, file):
        game = nearly_won(8)
        while (hint := cascade("hint", file(write_save(game)), "--json").objects[0])["move"]:
            play(game, hint["move"])
        assert game.won
        assert hint == {"move": None, "verdict": "win", "reason": "The game is won."}

    def test_a_proved_save_keeps_to_its_proof_and_knows_when_it_is_lost(self, cascade, file):
        game = nearly_won(0)
        game.prove(game.actions)
        game.restart()
        [hint] = cascade("hint", file(write_save(game)), "--json").objects
        assert hint["move"] == str(game.proof[0])
        [hint] = cascade("hint", file(write_save(play(game, "draw " * 23))), "--json").objects
        assert (hint["move"], hint["verdict"]) == ("t26-w", "loss")
        assert "try undoing some moves" in hint["reason"]

    def test_people_get_the_action_and_the_words(self, cascade):
        assert (
            ": Put the king of spades in an empty column." in cascade("hint", "-", stdin=BOARD).out
        )


class TestReplay:
    def test_json(self, cascade, file):
        game = won_game("klondike,timed=true")
        [answer] = cascade("replay", file(write_save(game)), "--json").objects
        assert list(answer) == ["won", "score", "position"]
        assert (answer["won"], answer["score"]) == (True, game.score.total)
        assert list(answer["position"]) == [*POSITION, "cells", "foundations", "pass"]
        assert read_position(answer["position"])[1] == game.position

    def test_a_game_without_a_score(self, cascade, file):
        [answer] = cascade("replay", file(write_save(dealt("freecell:1"))), "--json").objects
        assert (answer["won"], answer["score"]) == (False, None)

    def test_for_people(self, cascade, file):
        save = write_save(play(dealt("klondike:5,scoring=vegas"), "draw draw"))
        first = cascade("replay", file(save)).out.splitlines()[0]
        assert first == "klondike:5,scoring=vegas: not won after 2 actions, score -$52"


class TestStats:
    @staticmethod
    def record(path, file, draw, history):
        folder = Folder(path)
        records, options = Records(folder, file), ruleset("klondike", {"draw": draw}).options
        for number, letter in enumerate(history):
            won = letter == "W"
            records.add(Result(f"{draw}-{number}", "klondike", options, 1, won, 90, 65_000, 400))
        folder.writer.flush()

    def test_before_any_game(self, cascade):
        assert cascade("stats", "--json").objects == []
        assert "No deal" in cascade("stats").out
        assert not data_path().exists()

    def test_each_variant_of_each_table(self, cascade):
        self.record(data_path(), FILE, 1, "WLW")
        self.record(data_path(), FILE, 3, "L")
        self.record(data_path(), CLASSIC_FILE, 3, "WW")
        rows = cascade("stats", "--json").objects
        assert list(rows[0])[:4] == ["game", "options", "played", "won"]
        assert [(r["table"], r["options"]["draw"], r["played"], r["won"]) for r in rows] == [
            ("modern", 1, 3, 2),
            ("modern", 3, 1, 0),
            ("classic", 3, 2, 2),
        ]
        assert [line for line in cascade("stats").out.splitlines() if line[0] != " "] == [
            "Klondike (Draw: one card)",
            "Klondike (Draw: three cards)",
            "Klondike (Draw: three cards), classic table",
        ]

    def test_another_data_folder(self, cascade, tmp_path):
        self.record(tmp_path / "other", FILE, 1, "W")
        assert cascade("stats", "--json").objects == []
        assert len(cascade("--data-dir", "other", "stats", "--json").objects) == 1
