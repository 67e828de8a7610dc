"""Shading, the hand, points, notes and flourishes, as the frames and the speaker get them."""

import pygame
import pytest

from game.engine.actions import DRAW
from game.engine.offers import Spot
from game.render.audio import sounds
from game.render.cards.effects import Points, Sparks
from game.scenes.table.arcade import NOTES
from tests.lines import play_until, winnable


def paper(player, pile, size=1):
    """How bright a card's paper is on the screen, from 0 to 255."""
    card = player.stage.layout.card_rect(Spot(pile, len(player.game.position[pile]) - size))
    screen = player.look()
    return max(screen.get_at((card.centerx, card.top + down)).g for down in range(2, 8))


def shades(player):
    player.look()
    return sum(layer.image is player.stage.sprites.shade for layer in player.last_frame.layers)


def effects(player, kind):
    return [effect for _, effect in player.stage.effects if isinstance(effect, kind)]


def before(sit, variant, wanted, **details):
    """A player at rest, and the winning line's next action."""
    code, line = winnable(variant)
    player = sit(code, **{"animation": "normal"} | details)
    action = play_until(player, line, lambda action: wanted(player.game, action))
    player.settle()
    player.wait(1.5)
    return player, action


def test_in_spider_a_blocked_card_is_faintly_shaded(sit):
    player = sit("spider:1,suits=4")
    assert shades(player) == 0
    player.key("D")
    assert shades(player)
    assert 222 < paper(player, "t1", 2) < 240 < 245 < paper(player, "t1")


@pytest.mark.parametrize("game", ["freecell", "pyramid", "golf", "beleaguered_castle", "yukon"])
def test_a_game_opens_bright(sit, game):
    assert shades(sit(f"{game}:1")) == 0


def test_nothing_is_shaded_if_so_set_or_in_a_preview(sit):
    player = sit("spider:1,suits=4", shade_cards=False)
    player.key("D")
    assert shades(player) == 0
    player.manager.preferences.change(shade_cards=True)
    player.table.invalidate()
    assert shades(player)
    player.table.preview(player.game.position)
    player.table.invalidate()
    assert shades(player) == 0


def test_pyramids_discards_are_dark_and_its_stock_shows_a_back(sit):
    def all_hold_cards(game, _):
        return all(game.position[pile] for pile in ("s", "w", "f1"))

    player, _ = before(sit, "pyramid", all_hold_cards)
    assert paper(player, "f1") < 120 and min(paper(player, "w"), paper(player, "s")) > 245
    assert any(layer.image is player.stage.sprites.card(None) for layer in player.last_frame.layers)


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid"])
def test_a_moves_points_float_from_its_card(sit, game):
    player, action = before(sit, game, lambda game, a: len(game.steps) > 3 and a.source[:1] == "t")
    score, layout = player.game.score.total, player.stage.layout
    player.tap_action(action)
    [points] = effects(player, Points)
    assert points.words == f"+{player.game.score.total - score}"
    assert points.card in [layout.card_rect(layout.top_spot(pile)) for pile in action[1:3]]
    heights = []
    for _ in range(3):
        player.wait(0.15)
        heights += [layer.y for layer in player.last_frame.layers if layer.image is words(player)]
    assert heights[0] > heights[1] > heights[2]
    player.wait(0.5)
    player.key("Ctrl+Z")
    assert not effects(player, Points)


def words(player):
    [points] = effects(player, Points)
    return next(points.layers(0, player.stage.sprites.card_look, player.stage.layout.area)).image


@pytest.mark.parametrize(
    ("game", "settings"),
    [("golf", {"show_score": False}), ("golf", {"animation": "off"})],
)
def test_no_points_float_where_they_are_not_wanted(sit, game, settings):
    player, action = before(sit, game, lambda _, a: a.target[:1] in ("w", "f"), **settings)
    score = player.game.score.total
    player.drag_action(action)
    assert player.game.score.total > score and not effects(player, Points)


def test_a_chain_is_counted_and_its_note_rises_until_a_draw(sit, monkeypatch):
    player, _ = before(sit, "tripeaks", lambda game, _: game.chain == 3, sound=True)
    heard, counted = [], []
    monkeypatch.setattr(sounds.SPEAKER, "play", heard.append)
    monkeypatch.setattr(sounds, "_SHORTEST_GAP", 0)
    chain = player.game.actions[-3:]
    player.manager.rewind(len(player.actions) - 3, animated=False)
    player.settle()
    heard.clear()
    for action in (*chain, DRAW):
        player.tap_action(action)
        player.wait(1)
        counted.append(player.table.highlights.marks(None, player.table.pointer).chain)
    assert heard == [*NOTES[:3], "flip"]
    assert counted == ["", "Chain 2", "Chain 3", ""]


def flourishes(player):
    return [sparks for sparks in effects(player, Sparks) if sparks.strength == 1]


def finishes_a_suit(game, action):
    after = game.rules.apply(game.position, action)
    return any(len(after[pile]) == 13 for pile in game.rules.foundations)


@pytest.mark.parametrize(
    ("game", "finishes"),
    [
        ("spider", finishes_a_suit),
        ("freecell", finishes_a_suit),
        ("tripeaks", lambda _, action: action.source in ("t1", "t2", "t3")),
    ],
)
def test_only_a_finished_suit_or_peak_gets_a_brief_flourish(sit, game, finishes):
    def next_finishes(action):
        assert not flourishes(player)
        player.stage.catch_up()
        return finishes(player.game, action)

    code, line = winnable(game)
    player = sit(code, animation="normal")
    action = play_until(player, line, next_finishes)
    player.settle()
    player.manager.play([action])
    assert len(flourishes(player)) == 1
    player.settle()
    player.wait(0.1)
    sparkling = len(player.last_frame.layers)
    player.wait(1)
    assert len(player.last_frame.layers) < sparkling - 8 and not player.stage.effects


def carried_right(player):
    """The picture of the card in the hand, which is the last that the stage draws."""
    player.settle()
    x, y = player.point("t1")
    player.down((x, y))
    for step in range(1, 25):
        player.move((x + 15 * step, y))
        player.wait(1 / 80)
    return lambda: player.stage.frame(0, player.table.highlights.marks(None, player.table.pointer))


def test_a_carried_card_leans_then_hangs_straight_and_settles(sit):
    player = sit("freecell:1", animation="normal")
    player.stage.refine(everything=True)
    frame, upright = carried_right(player), player.stage.sprites.card(None).width
    assert upright + 8 < frame().layers[-1].image.width < upright * 1.2
    player.wait(0.5)
    assert frame().layers[-1].image.width == upright and not player.stage.busy
    player.key("Esc")
    player.wait(1)
    at_rest = pygame.image.tobytes(player.look(), "RGB")
    assert not player.stage.busy
    player = sit("freecell:1", animation="off")
    player.stage.refine(everything=True)
    assert pygame.image.tobytes(player.look(), "RGB") == at_rest


def test_without_animation_a_carried_card_stays_flat(sit):
    player = sit("freecell:1")
    card = carried_right(player)().layers[-1].image
    assert card is player.stage.sprites.card(player.game.position["t1"][-1].name)


def test_settling_waits_for_a_chrome_that_is_unsettled(sit, monkeypatch):
    player = sit("klondike:1")
    until = player.stage.time + 1
    waiting = property(lambda chrome: player.stage.time < until)
    monkeypatch.setattr(type(player.chrome), "unsettled", waiting, raising=False)
    player.table.settle()
    assert until <= player.stage.time < until + 0.1
