"""The real table plays in another process, which is killed at a random moment."""

import json
import multiprocessing
import random
import time
from contextlib import suppress
from itertools import islice

import pytest

from game.engine.actions import parse_action
from game.play.game_manager import GameManager
from game.rulesets.codes import parse_code
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.solve import try_seed
from game.storage.files.folder import Folder
from game.storage.games import SavedGames
from game.storage.records import CLASSIC_FILE, FILE, Records
from game.worker.client import SolverClient
from tests.player import Player

pytestmark = pytest.mark.system

SAVED_WITHIN_SECONDS = 0.5
TIMEOUT_SECONDS = 120
DEALS_A_KILL = 6
TABLES = {"modern": ("golf", "golf", FILE), "classic": ("klondike", "classic", CLASSIC_FILE)}


def state(game):
    return game.id, [str(action) for action in game.actions]


def winnable_deals(variant, count):
    """Lines by deal number. A deal counts once, so each win must be of another."""
    rules = parse_code(variant).rules
    tried = ((seed, try_seed(rules, seed, Budget())) for seed in range(1, 10**6))
    won = ((seed, outcome.line) for seed, outcome in tried if outcome.verdict is Verdict.WIN)
    return {seed: [str(action) for action in line] for seed, line in islice(won, count)}


def play_for_ever(path, table, lines, pipe):
    """It reports before and after each move. Long strides at first bring wins often."""
    file = path / "games" / f"{TABLES[table][1]}.json"
    GameManager.resumes_wins = True  # A fresh deal would be none of those with a known line.
    player = Player(SolverClient(), path, table=table, size=(640, 480))
    pipe.send(("opened", *state(player.game)))
    while True:
        # A move every half second, but without the idle time once the last is on the disk.
        deadline = time.monotonic() + SAVED_WITHIN_SECONDS
        while time.monotonic() < deadline:
            with suppress(FileNotFoundError):
                save = json.loads(file.read_text())
                if (save["id"], save["actions"]) == state(player.game):
                    break
            time.sleep(0.001)
        pipe.send(("moving",))
        done, line = len(player.game.steps), lines[player.game.seed]
        if player.game.won:
            later = next(seed for seed in lines if seed > player.game.seed)
            player.manager.open(parse_code(f"{TABLES[table][0]}:{later}"))
        elif done < len(line) - 6:
            player.manager.play([parse_action(text) for text in line[done:-6][:25]])
        elif random.random() < 0.2 and player.manager.can_undo:
            player.manager.undo()
        else:
            player.manager.play([parse_action(line[done])])
        pipe.send(("moved", *state(player.game)))
        player.wait(1 / 60)


def killed_in_play(context, choose, *arguments):
    """What the process reported before it died."""
    reports, pipe = context.Pipe(duplex=False)
    process = context.Process(target=play_for_ever, args=(*arguments, pipe))
    process.start()
    pipe.close()
    try:
        assert reports.poll(TIMEOUT_SECONDS)
        time.sleep(choose.uniform(0, 0.3))
        assert process.is_alive()
    finally:
        process.kill()
        process.join()
    heard = []
    with reports, suppress(EOFError):
        while True:
            heard.append(reports.recv())
    return heard


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("kills", [100])
def test_at_most_the_last_move_is_missing_and_each_win_counts_once(tmp_path, table, kills):
    variant, slot, statistics = TABLES[table]
    lines = winnable_deals(variant, DEALS_A_KILL * kills + 20)
    code = f"{variant}:{next(iter(lines))}"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.player"])
    first = Player(SolverClient(), tmp_path, code, table=table)
    first.close()
    choose, left, wins = random.Random(kills), state(first.game), set()

    for _ in range(kills):
        heard = killed_in_play(context, choose, tmp_path, table, lines)
        shown = [tuple(report[1:]) for report in heard if report[0] != "moving"]
        assert shown[0] == left

        folder = Folder(tmp_path)
        game = SavedGames(folder).load(slot)
        left = state(game)
        if heard[-1] == ("moving",) and left != shown[-1]:
            # It had made the move, and died before it could say so.
            shown.append(left)
            assert left[0] != shown[-2][0] or abs(len(left[1]) - len(shown[-2][1])) <= 25
        assert left in shown[-2:]

        wins |= {game_id for game_id, actions in shown if actions in lines.values()}
        results = Records(folder, statistics).results
        folder.writer.flush()
        counted = [result.id for result in results]
        assert all(result.won for result in results) and len(counted) == len(set(counted))
        # A win whose last move is missing will be won again, and may have counted already.
        unsure = set() if game.won else {game.id}
        assert set(counted) - unsure == wins - unsure
        assert not folder.notices and not list(tmp_path.rglob("*.damaged-*"))

    Player(SolverClient(), tmp_path, table=table).close()
    assert not list(tmp_path.rglob("*.tmp"))
    assert kills < 100 or wins
