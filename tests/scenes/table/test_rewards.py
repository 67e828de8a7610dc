"""The rolling score, points where they happen, the results' tally, and coming back to a win."""

import pygame
import pytest

from game.engine.actions import DRAW, REDEAL
from game.engine.patience import Patience
from game.play.game_manager import GameManager, Standing
from game.render.audio import sounds
from game.render.cards.effects import Points, Ripple
from game.rulesets.codes import parse_code
from game.scenes.modern.status_line import status_figures
from game.scenes.table import arcade
from tests.lines import play_out, play_until, winnable


def floating(player, kind=Points):
    return [effect for _, effect in player.stage.effects if isinstance(effect, kind)]


def goes_home(action):
    return action.target.startswith("f")


@pytest.mark.parametrize(
    "variant", ["klondike", "klondike,scoring=vegas", "spider", "golf", "tripeaks", "pyramid"]
)
def test_the_points_shown_add_up_to_the_score(variant):
    code, line = winnable(variant)
    wanted = parse_code(code)
    game = Patience(wanted.rules, wanted.seed)
    for action in line:
        game.play(action)
    shown = [award.words for index in range(len(line)) for award in arcade.awards(game, index)]
    points = sum(int(words.replace("$", "").replace(",", "")) for words in shown)
    assert game.rules.scoring.start + points == game.score.base


def test_a_card_home_shows_its_points_there_and_the_score_rolls(sit):
    code, line = winnable("klondike")
    player = sit(code, animation="normal")
    action = play_until(player, line, goes_home)
    player.settle()
    player.wait(2)
    player.wait(1)
    board, score = player.chrome.score_board, player.game.score.total
    player.manager.play([action])
    home = player.stage.layout.slots[action.target]
    assert Points(home, "+10") in floating(player) and floating(player, Ripple) == [Ripple(home)]
    assert player.words()["status:score"] == str(player.game.score.total)
    player.wait(0.1)
    assert score < board.value < player.game.score.total
    player.wait(0.5)
    assert board.value == player.game.score.total


def test_the_clock_and_a_redeal_show_what_they_cost(sit):
    code, line = winnable("klondike,timed=true")
    player = sit(code, animation="normal")
    play_until(player, line, lambda _: player.game.score.total >= 20)
    player.stage.catch_up()
    player.wait(10.05 - player.game.clock_ms / 1000)
    [penalty] = floating(player)
    assert penalty.words == "-2" and penalty.card.bottom == player.stage.layout.area.bottom
    while player.game.position["s"]:
        player.manager.play([DRAW])
    player.settle()
    score = player.game.score.total
    player.manager.play([REDEAL])
    player.settle()
    penalty = floating(player)[-1]
    assert penalty.words == f"-{score}" and penalty.card.colliderect(player.stage.layout.slots["s"])


def test_spiders_suit_leaves_before_the_card_beneath_turns(sit):
    def uncovers(action):
        rules, before = player.game.rules, player.game.position
        after = rules.apply(before, action)
        finishes = rules.cards_home(after) > rules.cards_home(before)
        left = len(after[action.target]) if finishes and action.target else 0
        return left and before[action.target][left - 1].down

    code, line = winnable("spider")
    player = sit(code, animation="normal")
    action = play_until(player, line, uncovers)
    player.settle()
    player.manager.play([action])
    beneath = player.stage.layout.cards[action.target][-1]
    column = player.stage.layout.slots[action.target].x
    staying = {card.id for card in player.stage.layout.cards[action.target]}
    while not next(pose for pose in player.stage.poses() if pose.id == beneath.id).breadth < 1:
        assert player.stage.moving
        player.step()
    assert {pose.id for pose in player.stage.poses() if pose.x == column} == staying


def test_the_volume_is_kept_and_is_a_share_of_the_machines(sit, monkeypatch):
    heard = []
    monkeypatch.setattr(sounds.SPEAKER, "player_volume", 1)
    monkeypatch.setattr(
        sounds.SPEAKER, "play", lambda _: heard.append(sounds.SPEAKER.player_volume)
    )
    monkeypatch.setattr(sounds, "_SHORTEST_GAP", 0)
    player = sit("golf:1", sound=True)
    player.key("O")
    player.press("volume:40")
    assert heard[0] == 1 and heard[-1] == pytest.approx(0.16) and sounds.SPEAKER.volume == 1
    assert sit().table.sounds.volume == 40


def at_the_results(sit):
    code, line = winnable("tripeaks")
    player = sit(code, animation="normal")
    play_out(player, line)
    player.stage.catch_up()
    player.until(lambda: player.stage.cascade)
    player.key("X")
    return player


def test_a_first_win_counts_up_adds_its_bonus_and_stamps_three_bests(sit):
    player = at_the_results(sit)
    score, tally = player.game.score, player.chrome.tally
    assert score.bonus and player.words()["total"] == f"{score.total:,}"
    stamps = [one.rect for one in player.chrome.panel_sheet.shown if one.name.startswith("record:")]
    counts, stamped = [], []
    while player.chrome.tally:
        player.wait(0.1)
        counts.append(tally.count)
        places = [layer.rect for layer in player.last_frame.layers if layer.rect.w > 100]
        stamped.append(sum(any(map(stamp.inflate(2, 2).contains, places)) for stamp in stamps))
    assert counts == sorted(counts) and counts[0] < score.base and score.base in counts
    assert counts[-1] == score.total and stamped[counts.index(score.total) - 1] == 0
    assert list(dict.fromkeys(stamped)) == [0, 1, 2, 3]


@pytest.mark.parametrize("skip", ["Enter", "Esc", "tap"])
def test_skipping_the_tally_leaves_the_finished_results(sit, skip):
    player = at_the_results(sit)
    player.pause()
    player.click(player.stage.layout.area.topleft) if skip == "tap" else player.key(skip)
    assert player.chrome.tally is None and player.chrome.panel.name == "won"
    panel = player.chrome.panel.rect.inflate(-20, -20)
    skipped = pygame.image.tobytes(player.look().subsurface(panel), "RGB")
    player.wait(5)
    assert pygame.image.tobytes(player.look().subsurface(panel), "RGB") == skipped


@pytest.mark.parametrize("way", ["switch", "launch", "save"])
def test_coming_back_to_a_won_game_deals_afresh_unless_its_save_is_asked_for(sit, way):
    code, line = winnable("golf,wrap=true")
    player = sit(code)
    play_out(player, line)
    won = player.game
    if way == "launch":
        player = sit()
    else:
        player.manager.switch_to("klondike")
        player.manager.switch_to("golf") if way == "switch" else player.manager.open(won.copy())
    assert player.game.won == (way == "save") and player.game.rules.options == won.rules.options
    assert [result.won for result in player.manager.records.results] == [True]


def test_a_winnable_deal_keeps_its_words_but_loses_its_tick_at_the_first_move(sit):
    code, line = winnable("golf")
    player = sit(code)
    player.manager.prove(line)
    player.table.invalidate()
    assert verdict(player) == ("Winnable at the start", True, True)
    player.key("D")
    assert verdict(player) == ("Winnable at the start", False, False)


def test_a_deal_that_the_player_has_won_is_no_longer_in_doubt(sit, monkeypatch):
    monkeypatch.setattr(GameManager, "standing", Standing.UNPROVED)
    code, line = winnable("golf")
    player = sit(code)
    assert verdict(player)[0] == "Might not be winnable"
    player.manager.play(line)
    assert "verdict" not in {one.name for one in status_figures(player.manager, player.table.coach)}


def verdict(player):
    """The words, whether they are gold, and whether they have a tick."""
    figures = status_figures(player.manager, player.table.coach)
    (figure,) = (one for one in figures if one.name == "verdict")
    return figure.value, figure.good, figure.icon == "verified"
