"""Whichever way a game leaves the table, it is counted, set aside or kept for Undo."""

import json
import random
import time
from datetime import date

import pytest

from game.engine.actions import DRAW
from game.engine.errors import InputError
from game.engine.patience import Patience
from game.engine.statistics import summarise
from game.formats.boards.writing import position_as_text
from game.formats.saves import read_save, write_save
from game.kiosk.data.visits import VisitorGames, clear_visitors_games
from game.play.coach.coach import Coach
from game.play.game_manager import GameManager
from game.play.game_over.judge import is_plainly_over
from game.play.outside import read_pasted
from game.rulesets.codes import parse_code, write_code
from game.scenes.classic.game_manager import ClassicGameManager
from game.storage import records
from game.storage.files.folder import Folder
from game.storage.games import ATTEMPTS, MOST_ATTEMPTS, SavedGames
from game.storage.settings import Preferences, Settings
from game.translation import percentage
from tests.challenges import clearing
from tests.lines import winnable
from tests.storage.managers import act, draw, games, leave, results, run

DAY = date(2026, 3, 1).toordinal()


def lose(manager):
    """Draw the whole stock, and then play whatever can be played."""
    while not manager.game.ended and (moves := manager.game.rules.moves(manager.game.position)):
        manager.play([DRAW if DRAW in moves else moves[0]])
    manager.folder.writer.flush()


def board(code):
    """The first position of a deal with every card typed in, as a game of its own."""
    rules, seed = parse_code(code)[:2]
    return position_as_text(Patience.at(rules, rules.deal(seed)))


def visit(path, solver, code, *, resume=False):
    memory, disk = Folder(None), Folder(path)
    preferences = Preferences(memory, Settings)
    preferences.change(deals="random", told_uncompiled=True)
    manager = GameManager(memory, solver, preferences, VisitorGames(memory, disk, resume=resume))
    manager.open(parse_code(code))
    manager.play(manager.game.rules.moves(manager.game.position)[:1])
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
        self.lessons, self.home = set(), None
        self.start()

    def start(self):
        folder = Folder(self.path)
        preferences = Preferences(folder, Settings)
        preferences.change(deals="random", told_uncompiled=True)
        self.manager = self.kind(folder, self.solver, preferences)
        self.manager.open(parse_code(self.chance.choice(self.ids)))
        self.coach = Coach(self.manager)

    def code(self):
        return f"{self.chance.choice(self.ids)}:{self.chance.randint(1, 6)}"

    def any_move(self):
        game = self.manager.game
        moves = [] if game.ended else game.rules.moves(game.position)
        return self.chance.choice(moves) if moves else None

    def moved(self):
        game = self.manager.game
        if game.challenge:
            return
        if not game.from_position and game.id not in self.lessons:
            self.played.add(deal_of(game))
        left = {deal for deal in self.over if deal[0] == game.rules.id and deal != deal_of(game)}
        self.lost |= left & self.played
        self.over -= left

    # The commands.

    def move(self):
        if move := self.any_move():
            self.manager.play([move])
            self.moved()

    def lose(self):
        if not self.classic and self.any_move():
            lose(self.manager)
            self.moved()

    def watch(self):
        if not self.classic and (move := self.any_move()):
            self.manager.play_for_player(move, joined=False)

    def undo(self):
        self.manager.undo()

    def restart(self):
        self.manager.restart()

    def new_deal(self):
        self.manager.new_deal()

    def option(self):
        name, values = ("draw", (1, 3)) if self.classic else ("wrap", (True, False))
        self.manager.change_option(name, self.chance.choice(values))

    def number(self):
        self.manager.open(parse_code(self.code()))

    def link(self):
        self.manager.open(read_pasted(f"cascade:{self.code()}", self.manager.game.rules))

    def daily(self):
        code = parse_code(self.code())
        self.manager.open_daily(code, DAY + code.seed)

    def paste(self):
        if not self.classic:
            self.manager.open(read_pasted(board(self.code()), self.manager.game.rules))
            self.typed.add(self.manager.game.id)

    def puzzle(self):
        game = self.manager.game
        if not (self.classic or game.challenge) and (steps := len(game.steps)):
            self.coach.retry.start(self.chance.randrange(steps), ())

    def challenge(self):
        """Its deal is one that the household may also play as a game of its own."""
        if not self.classic:
            before = self.manager.game
            self.home = self.home if before.challenge else before
            self.manager.open_challenge(clearing(self.code()))

    def meet(self):
        if (game := self.manager.game).challenge:
            self.manager.rewind(0)
            self.manager.play(game.challenge.proof)
            assert self.manager.progress.is_met(game.challenge.id)

    def leave_challenge(self):
        if self.manager.game.challenge:
            self.manager.leave_challenge()
            game = self.manager.game
            if self.home and not self.home.won:
                assert (game.id, game.actions) == (self.home.id, self.home.actions)

    def lesson(self):
        if not self.classic and self.chance.random() < 0.3:
            self.coach.lesson.start()
            while self.coach.lesson.searching:
                time.sleep(0.002)
                self.solver.poll()
                self.coach.lesson.step(0.002)
            self.coach.lesson.stop()
            self.lessons.add(self.manager.game.id)

    def switch(self):
        self.manager.switch_to(self.chance.choice(self.ids))

    def bring_back(self):
        self.manager.bring_back()

    def quit(self):
        self.coach.close()
        leave(self.manager)
        self.start()

    def kiosk(self):
        self.coach.close()
        leave(self.manager)
        visit(self.path, self.solver, self.code())
        end_visit(self.path)
        self.start()

    COMMANDS = (move, move, move, lose, watch, undo, restart, new_deal, option, number, link)
    COMMANDS += (daily, paste, puzzle, lesson, switch, bring_back, quit, kiosk)
    COMMANDS += (challenge, challenge, challenge, meet, leave_challenge)

    def do_anything(self):
        command = self.chance.choice(self.COMMANDS)
        command(self)
        game = self.manager.game
        if game.challenge:
            return command.__name__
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
        self.manager.folder.writer.flush()
        folder = Folder(self.path)
        saved_games, kept = SavedGames(folder), []
        for slot in ["classic"] if self.classic else self.ids:
            for game in filter(
                None, [saved_games.load(slot), *map(saved_games.fetch, saved_games.aside(slot))]
            ):
                kept += [] if game.challenge else filter(None, [game, game.previous])
            assert not any(aside.save.challenge for aside in saved_games.aside(slot))
        assert len(saved_games.aside(ATTEMPTS)) <= MOST_ATTEMPTS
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
        game = self.manager.game
        if not game.challenge and (game.over or is_plainly_over(game)):
            self.manager.mark_over()
            assert self.manager.game.rules.id not in self.manager.games_in_progress()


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
    manager = run(tmp_path, "golf:617")
    lose(manager)
    manager.switch_to("tripeaks")
    assert not manager.games_in_progress()
    manager.open(parse_code("golf:618"))
    manager.folder.writer.flush()
    assert results(tmp_path) == []
    draw(run(tmp_path) if quitting else manager)
    assert (results(tmp_path), games(tmp_path)) == ([(617, False)], [(618, 1)])


def test_a_save_of_1_1_that_is_over_is_not_in_progress_and_counts(tmp_path):
    manager = run(tmp_path, "golf:617")
    lose(manager)
    save = {key: value for key, value in write_save(manager.game).items() if key != "over"}
    (tmp_path / "games" / "golf.json").write_text(json.dumps(save))
    manager = run(tmp_path, "tripeaks")
    assert not manager.games_in_progress()
    manager.open(parse_code("golf:618"))
    draw(manager)
    assert results(tmp_path) == [(617, False)]


def test_lost_dailies_count_and_a_reset_keeps_the_days(tmp_path):
    manager, seed = run(tmp_path), 0
    for day, won in enumerate([False, True, False, False, True], DAY):
        code, line = winnable("golf", after=seed)
        seed = parse_code(code).seed
        manager.open_daily(parse_code(code), day)
        act(manager, *line) if won else lose(manager)
    summary = summarise(manager.records.results)
    assert (summary.played, summary.win_rate, summary.current_streak) == (5, 0.4, 1)
    manager.records.reset(manager.game.rules)
    leave(manager)
    again = run(tmp_path).records
    assert (again.results, again.days_won("golf")) == ([], {DAY + 1, DAY + 4})


def test_a_daily_won_by_trying_again_from_a_move_is_ticked_as_a_win_with_help(tmp_path):
    code, line = winnable("golf")
    manager = run(tmp_path)
    manager.open_daily(parse_code(code), DAY)
    lose(act(manager, *line[:3]))
    Coach(manager).retry.start(3, line[3:])
    act(manager, *line[3:])
    assert manager.aside is None
    manager.new_deal()
    draw(manager)
    assert [(result.won, result.helped) for result in manager.records.results] == [(True, True)]
    assert manager.records.days_won("golf") == {DAY}


@pytest.mark.parametrize("ending", ["undo", "move"])
def test_watching_and_restarting_never_buries_the_game_behind_undo(tmp_path, ending):
    manager = draw(run(tmp_path, "golf:7"))
    manager.new_deal()
    for _ in range(40):
        manager.play_for_player(DRAW, joined=False)
        manager.restart()
    leave(manager)
    manager = run(tmp_path)
    if ending == "undo":
        manager.undo()
        assert (manager.game.seed, manager.game.actions) == (7, [DRAW])
    else:
        draw(manager)
        assert results(tmp_path) == [(7, False)]


def test_a_game_that_1_1_buried_comes_back():
    new = {"format": 1, "ruleset": "golf", "seed": 8, "actions": []}
    watched = new | {"actions": ["draw"], "untouched": True, "played_out": True, "won": True}
    own = new | {"seed": 7, "actions": ["draw", "draw"], "begun": True}
    game = read_save(new | {"previous": watched | {"previous": own}})
    assert (game.previous.seed, len(game.previous.steps)) == (7, 2)


def test_a_pasted_position_is_set_aside_even_before_a_move(tmp_path):
    manager = run(tmp_path, "freecell")
    manager.open(read_pasted(board("freecell:1"), manager.game.rules))
    position = manager.game.position
    manager.open(parse_code("freecell:2"))
    manager.bring_back()
    assert manager.game.from_position and manager.game.position == position


@pytest.mark.parametrize("code", ["klondike:1", "golf:1", "spider:1", "canfield:1"])
def test_copying_a_position_gives_back_the_hidden_cards_that_were_typed(tmp_path, code):
    lines = board(code).splitlines()
    talon = next(n for n, line in enumerate(lines) if line.startswith("Talon:"))
    lines[talon] = lines[talon].rsplit(" ", 2)[0] + " ?? ??"
    typed = "\n".join(lines) + "\n"
    manager = run(tmp_path, write_code(parse_code(code).rules))
    manager.open(read_pasted(typed, manager.game.rules))
    leave(manager)
    assert position_as_text(run(tmp_path, code.partition(":")[0]).game) == typed


def test_a_copy_names_the_guessed_cards_that_have_been_turned_up(tmp_path):
    manager = run(tmp_path)
    manager.open(read_pasted(position_as_text(manager.game), manager.game.rules))
    drawn = draw(manager).game.position["w"][-1].name
    text = position_as_text(manager.game)
    assert text.endswith(f"perhaps not your cards: {drawn}\n")
    assert read_pasted(text, manager.game.rules).position["w"][-1].name == drawn


def test_an_oversized_paste_of_several_lines_is_refused_as_a_board():
    with pytest.raises(InputError, match="a board has a limit"):
        read_pasted(board("freecell:1").replace(" ", " " * 99_000, 1), parse_code("freecell").rules)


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
