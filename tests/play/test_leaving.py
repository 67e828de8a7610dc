"""Whichever way a game leaves the table, it is counted, set aside or kept for Undo."""

import json
import random
import time
from datetime import date

import pytest

from game.engine.actions import DRAW
from game.engine.patience import Patience
from game.engine.statistics import summarise
from game.play.coach.coach import Coach
from game.play.desk import GameManager
from game.play.game_over import is_plainly_over
from game.play.outside import read_pasted
from game.rulesets.codes import parse_code, write_code
from game.scenes.classic.desk import ClassicGameManager
from game.storage import records
from game.storage.board_writing import position_as_text
from game.storage.folder import Folder
from game.storage.games import SavedGames
from game.storage.saves import read_save, write_save
from game.storage.settings import Preferences, Settings
from game.storage.visits import VisitorGames, clear_visitors_games
from game.translation import percentage
from tests.lines import winnable
from tests.storage.desks import act, draw, games, leave, results, run

DAY = date(2026, 3, 1).toordinal()


def lose(desk):
    """Draw the whole stock, and then play whatever can be played."""
    while not desk.game.won and (moves := desk.game.rules.moves(desk.game.position)):
        desk.play([DRAW if DRAW in moves else moves[0]])
    desk.folder.writer.flush()


def board(code):
    """The first position of a deal with every card typed in, as a game of its own."""
    rules, seed = parse_code(code)[:2]
    return position_as_text(Patience.at(rules, rules.deal(seed)))


def visit(path, solver, code, *, resume=False):
    memory, disk = Folder(None), Folder(path)
    preferences = Preferences(memory, Settings)
    preferences.change(deals="random", told_uncompiled=True)
    desk = GameManager(memory, solver, preferences, VisitorGames(memory, disk, resume=resume))
    desk.open(parse_code(code))
    desk.play(desk.game.rules.moves(desk.game.position)[:1])
    disk.writer.flush()


def end_visit(path):
    disk = Folder(path)
    clear_visitors_games(disk)
    disk.writer.flush()


class Household:
    """Gives random commands, and remembers only what the player would: which deals they played."""

    def __init__(self, path, solver, seed, kind):
        self.path, self.solver, self.kind, self.chance = path, solver, kind, random.Random(seed)
        self.classic = kind is ClassicGameManager
        self.ids = ["klondike"] if self.classic else ["golf", "tripeaks"]
        self.played, self.typed = set(), set()
        self.over, self.lost = set(), set()
        self.lessons = set()
        self.start()

    def start(self):
        folder = Folder(self.path)
        preferences = Preferences(folder, Settings)
        preferences.change(deals="random", told_uncompiled=True)
        self.desk = self.kind(folder, self.solver, preferences)
        self.desk.open(parse_code(self.chance.choice(self.ids)))
        self.coach = Coach(self.desk)

    def code(self):
        return f"{self.chance.choice(self.ids)}:{self.chance.randint(1, 6)}"

    def any_move(self):
        game = self.desk.game
        moves = [] if game.won else game.rules.moves(game.position)
        return self.chance.choice(moves) if moves else None

    def moved(self):
        game = self.desk.game
        if not game.from_position and game.id not in self.lessons:
            self.played.add(deal_of(game))
        left = {deal for deal in self.over if deal[0] == game.rules.id and deal != deal_of(game)}
        self.lost |= left & self.played
        self.over -= left

    # The commands.

    def move(self):
        if move := self.any_move():
            self.desk.play([move])
            self.moved()

    def lose(self):
        if not self.classic and self.any_move():
            lose(self.desk)
            self.moved()

    def watch(self):
        if not self.classic and (move := self.any_move()):
            self.desk.play_for_player(move, joined=False)

    def undo(self):
        self.desk.undo()

    def restart(self):
        self.desk.restart()

    def new_deal(self):
        self.desk.new_deal()

    def option(self):
        name, values = ("draw", (1, 3)) if self.classic else ("wrap", (True, False))
        self.desk.change_option(name, self.chance.choice(values))

    def number(self):
        self.desk.open(parse_code(self.code()))

    def link(self):
        self.desk.open(read_pasted(f"cascade:{self.code()}", self.desk.game.rules))

    def daily(self):
        code = parse_code(self.code())
        self.desk.open_daily(code, DAY + code.seed)

    def paste(self):
        if not self.classic:
            self.desk.open(read_pasted(board(self.code()), self.desk.game.rules))
            self.typed.add(self.desk.game.id)

    def puzzle(self):
        if not self.classic and (steps := len(self.desk.game.steps)):
            self.coach.retry.start(self.chance.randrange(steps), ())

    def lesson(self):
        if not self.classic and self.chance.random() < 0.3:
            self.coach.lesson.start()
            while self.coach.lesson.searching:
                time.sleep(0.002)
                self.solver.poll()
                self.coach.lesson.step(0.002)
            self.coach.lesson.stop()
            self.lessons.add(self.desk.game.id)

    def switch(self):
        self.desk.switch_to(self.chance.choice(self.ids))

    def bring_back(self):
        self.desk.bring_back()

    def quit(self):
        self.coach.close()
        leave(self.desk)
        self.start()

    def kiosk(self):
        self.coach.close()
        leave(self.desk)
        visit(self.path, self.solver, self.code())
        end_visit(self.path)
        self.start()

    COMMANDS = (move, move, move, lose, watch, undo, restart, new_deal, option, number, link)
    COMMANDS += (daily, paste, puzzle, lesson, switch, bring_back, quit, kiosk)

    def do_anything(self):
        command = self.chance.choice(self.COMMANDS)
        command(self)
        game = self.desk.game
        over = game.begun and not game.won and not game.rules.moves(game.position)
        if over and game.from_position:
            self.typed.discard(game.id)
        if over and not game.untouched and game.id not in self.lessons:
            self.over.add(deal_of(game))
        else:
            self.over.discard(deal_of(game))
        return command.__name__

    def check(self):
        """Everything is read back from the disk, as at the next launch."""
        self.desk.folder.writer.flush()
        folder = Folder(self.path)
        shelf, kept = SavedGames(folder), []
        for slot in ["classic"] if self.classic else self.ids:
            for game in filter(None, [shelf.load(slot), *map(shelf.fetch, shelf.aside(slot))]):
                kept += filter(None, [game, game.previous])
        counted = records.Records(folder, self.kind.records_file).results
        assert not folder.notices
        for file in self.path.glob("**/*.json"):
            assert file.read_text().count('"previous"') <= 1, "a save nests"
        deals = [(r.game, r.seed, tuple(r.options.values())) for r in counted]
        assert len(deals) == len(set(deals)), "a deal counts twice"
        assert set(deals) <= self.played, "a deal counts that was not played"
        assert self.played <= {*deals, *(deal_of(game) for game in kept if game.begun)}
        assert self.lost <= set(deals), "a lost game is not counted"
        assert self.typed <= {game.id for game in kept}
        if self.desk.game.over or is_plainly_over(self.desk.game):
            self.desk.mark_over()
            assert self.desk.game.rules.id not in self.desk.games_in_progress()


def deal_of(game):
    return game.rules.id, game.seed, tuple(game.rules.options.values())


@pytest.mark.parametrize(
    ("kind", "seed"),
    [*((GameManager, seed) for seed in range(6)), (ClassicGameManager, 0), (ClassicGameManager, 1)],
)
def test_no_sequence_of_commands_loses_a_deal_or_counts_one_twice(tmp_path, solver, kind, seed):
    household, given = Household(tmp_path, solver, f"{seed}{random.random()}", kind), []
    for _ in range(80):
        given.append(household.do_anything())
        try:
            household.check()
        except AssertionError as error:
            raise AssertionError(f"after {' '.join(given)}") from error
    assert household.played


@pytest.mark.parametrize("quitting", [False, True])
def test_a_game_that_is_over_is_a_loss_at_the_first_move_of_another_deal(tmp_path, quitting):
    desk = run(tmp_path, "golf:617")
    lose(desk)
    desk.switch_to("tripeaks")
    assert not desk.games_in_progress()
    desk.open(parse_code("golf:618"))
    desk.folder.writer.flush()
    assert results(tmp_path) == []
    draw(run(tmp_path) if quitting else desk)
    assert (results(tmp_path), games(tmp_path)) == ([(617, False)], [(618, 1)])


def test_a_save_of_1_1_that_is_over_is_not_in_progress_and_counts(tmp_path):
    desk = run(tmp_path, "golf:617")
    lose(desk)
    save = {key: value for key, value in write_save(desk.game).items() if key != "over"}
    (tmp_path / "games" / "golf.json").write_text(json.dumps(save))
    desk = run(tmp_path, "tripeaks")
    assert not desk.games_in_progress()
    desk.open(parse_code("golf:618"))
    draw(desk)
    assert results(tmp_path) == [(617, False)]


def test_lost_dailies_count_and_a_reset_keeps_the_days(tmp_path):
    desk, seed = run(tmp_path), 0
    for day, won in enumerate([False, True, False, False, True], DAY):
        code, line = winnable("golf", after=seed)
        seed = parse_code(code).seed
        desk.open_daily(parse_code(code), day)
        act(desk, *line) if won else lose(desk)
    summary = summarise(desk.records.results)
    assert (summary.played, summary.win_rate, summary.current_streak) == (5, 0.4, 1)
    desk.records.reset(desk.game.rules)
    leave(desk)
    again = run(tmp_path).records
    assert (again.results, again.days_won("golf")) == ([], {DAY + 1, DAY + 4})


def test_a_daily_won_by_trying_again_from_a_move_is_ticked_as_a_win_with_help(tmp_path):
    code, line = winnable("golf")
    desk = run(tmp_path)
    desk.open_daily(parse_code(code), DAY)
    lose(act(desk, *line[:3]))
    Coach(desk).retry.start(3, line[3:])
    act(desk, *line[3:])
    desk.new_deal()
    draw(desk)
    assert [(result.won, result.helped) for result in desk.records.results] == [(True, True)]
    assert desk.records.days_won("golf") == {DAY}


@pytest.mark.parametrize("ending", ["undo", "move"])
def test_watching_and_restarting_never_buries_the_game_behind_undo(tmp_path, ending):
    desk = draw(run(tmp_path, "golf:7"))
    desk.new_deal()
    for _ in range(40):
        desk.play_for_player(DRAW, joined=False)
        desk.restart()
    leave(desk)
    desk = run(tmp_path)
    if ending == "undo":
        desk.undo()
        assert (desk.game.seed, desk.game.actions) == (7, [DRAW])
    else:
        draw(desk)
        assert results(tmp_path) == [(7, False)]


def test_a_game_that_1_1_buried_comes_back():
    new = {"format": 1, "ruleset": "golf", "seed": 8, "actions": []}
    watched = new | {"actions": ["draw"], "untouched": True, "played_out": True, "won": True}
    own = new | {"seed": 7, "actions": ["draw", "draw"], "begun": True}
    game = read_save(new | {"previous": watched | {"previous": own}})
    assert (game.previous.seed, len(game.previous.steps)) == (7, 2)


def test_a_pasted_position_is_set_aside_even_before_a_move(tmp_path):
    desk = run(tmp_path, "freecell")
    desk.open(read_pasted(board("freecell:1"), desk.game.rules))
    position = desk.game.position
    desk.open(parse_code("freecell:2"))
    desk.bring_back()
    assert desk.game.from_position and desk.game.position == position


@pytest.mark.parametrize("code", ["klondike:1", "golf:1", "spider:1", "canfield:1"])
def test_copying_a_position_gives_back_the_hidden_cards_that_were_typed(tmp_path, code):
    lines = board(code).splitlines()
    talon = next(n for n, line in enumerate(lines) if line.startswith("Talon:"))
    lines[talon] = lines[talon].rsplit(" ", 2)[0] + " ?? ??"
    typed = "\n".join(lines) + "\n"
    desk = run(tmp_path, write_code(parse_code(code).rules))
    desk.open(read_pasted(typed, desk.game.rules))
    leave(desk)
    assert position_as_text(run(tmp_path, code.partition(":")[0]).game) == typed


def test_a_players_game_returns_to_its_slot_after_a_visit_that_was_cut_short(tmp_path, solver):
    leave(draw(run(tmp_path, "golf:6")))
    leave(draw(run(tmp_path, "golf:7"), 2))
    visit(tmp_path, solver, "golf:8")
    visit(tmp_path, solver, "golf", resume=True)
    end_visit(tmp_path)
    assert games(tmp_path) == [(7, 2), (6, 1)]


@pytest.mark.parametrize(
    ("won", "played", "shown"),
    [(199, 200, ">99%"), (1, 250, "<1%"), (0, 9, "0%"), (9, 9, "100%"), (2, 5, "40%")],
)
def test_no_win_rate_is_rounded_to_none_or_all(won, played, shown):
    assert percentage(won / played) == shown
