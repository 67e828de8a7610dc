"""The piles' places in tall and low windows."""

from itertools import combinations, pairwise, product

import pytest
from pygame import Rect

from game.engine.piles import Fan, Role
from game.render.art import TOP_STRIP
from game.render.cards.thumbnails import game_layout, placed_as_on
from game.render.layout import Layout, Shape, metrics_for
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from tests.render.test_layout import positions
from tests.rulesets.tables import dealt, table

TALL, LOW = Rect(20, 30, 1040, 1690), Rect(17, 77, 766, 353)
ROOMS = [
    (Shape.TALL, TALL),
    (Shape.TALL, Rect(17, 23, 734, 860)),
    (Shape.TALL, Rect(17, 23, 326, 460)),
    (Shape.LOW, LOW),
    (Shape.LOW, Rect(25, 115, 750, 290)),
]


def laid(game, shape=Shape.TALL, mirrored=False):
    game = dealt(f"{game}:1") if isinstance(game, str) else game
    area = TALL if shape is Shape.TALL else LOW
    return Layout(game.view(), area, metrics_for(shape, mirrored=mirrored))


def covered_by(layout, *roles):
    return [
        layout.slots[name].union(layout.card_rect(layout.top_spot(name)))
        for name, pile in layout.piles.items()
        if pile.spec.role in roles
    ]


@pytest.mark.parametrize("variant", [*GAMES, "klondike,draw=3"])
def test_every_card_shows_its_index_and_no_column_runs_into_another_pile(variant):
    rules = parse_code(variant).rules
    *played, longest = map(rules.view, positions(rules))
    for turn, view in enumerate([*played[::3], longest]):
        for shape, area in ROOMS:
            layout = Layout(view, area, metrics_for(shape, mirrored=bool(turn % 2)))
            width, height = layout.card_size
            bounds = area.inflate([8 * max(1, round(width / 110))] * 2)  # A stock stands proud.
            assert all(map(bounds.contains, covered_by(layout, *Role)))
            for name, pile in layout.piles.items():
                if pile.spec.role is Role.TABLEAU and pile.spec.fan is Fan.DOWN:
                    column = layout.slots[name].union(layout.card_rect(layout.top_spot(name)))
                    assert len(column.collidelistall(list(layout.slots.values()))) == 1, name
                    for under, over in pairwise(layout.cards[name]):
                        assert not under.face or over.y - under.y >= int(TOP_STRIP * height)


@pytest.mark.parametrize("game", GAMES)
def test_a_tall_tableau_has_the_whole_width_and_the_stock_and_cells_lie_low(game):
    layout = laid(game)
    tableau = covered_by(layout, Role.TABLEAU)
    if layout.piles["t1"].spec.fan is Fan.SIDEWAYS:
        everything = covered_by(layout, *Role)
        assert everything[0].unionall(everything).h > 0.7 * TALL.h
        return
    assert tableau[0].unionall(tableau).w > 0.97 * TALL.w
    others = covered_by(layout, Role.STOCK, Role.WASTE, Role.CELL, Role.RESERVE)
    assert all(rect.top > max(TALL.centery, *(one.bottom for one in tableau)) for rect in others)
    assert not any(one.colliderect(other) for one, other in combinations(others, 2))


def test_a_tall_column_shows_half_of_each_card_and_takes_a_drop_anywhere_down_to_the_cells():
    layout = laid("freecell")
    first, second, *_ = layout.cards["t1"]
    assert second.y - first.y >= layout.card_size[1] / 2
    x, cells = layout.slots["t4"].centerx, layout.slots["c1"]
    tray = next(zone.rect for zone in layout.zones if "c1" in zone.piles)
    assert layout.column_at((x, tray.top - layout.card_size[1] // 4)) == "t4"
    assert layout.column_at((x, cells.centery)) is None


def test_the_places_keep_still_while_a_column_grows_to_a_whole_suit():
    run = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
    hidden = "-2C -3C -4C -5C -6C -7C "
    games = (table("klondike", t7=hidden + " ".join(run[:count])) for count in range(1, 14))
    assert all(laid(game).slots == laid("klondike").slots for game in games)


@pytest.mark.parametrize("game", ["klondike:1", "klondike:1,draw=3", "freecell:1", "canfield:1"])
def test_in_a_low_window_the_columns_have_the_whole_height_and_larger_cards(game):
    game = dealt(game)
    low, usual = laid(game, Shape.LOW), laid(game, Shape.USUAL)
    assert low.slots["t1"].top == low.slots["f1"].top < LOW.top + 14  # Only a caption lies higher.
    assert low.card_size[0] > 1.08 * usual.card_size[0]


@pytest.mark.parametrize("shape", Shape)
def test_the_left_handed_table_is_a_mirror_whatever_its_shape(shape):
    right, left = (laid("freecell", shape, mirrored) for mirrored in (False, True))
    for name, slot in right.slots.items():
        reflected = 2 * right.area.centerx - slot.centerx, slot.centery
        assert left.slots[name].center == pytest.approx(reflected, abs=2)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("shape", Shape)
def test_the_clock_runs_clockwise_for_either_hand(shape, mirrored):
    layout = laid("grandfathers_clock", shape, mirrored)
    hours = {pile.spec.numeral: layout.slots[name] for name, pile in layout.piles.items()}
    assert hours["9"].x < hours["12"].x < hours["3"].x
    assert hours["12"].y < hours["3"].y < hours["6"].y


@pytest.mark.parametrize("area", [Rect(0, 0, 300, 0), Rect(0, 0, 0, 12)])
def test_a_table_with_no_room_still_places_every_card(area):
    for game, shape in product(("fan", "golf", "klondike", "mod3", "pyramid"), Shape):
        view = dealt(f"{game}:1").view()
        layout = Layout(view, area, metrics_for(shape))
        assert len(layout.placements) == sum(len(pile.cards) for pile in view)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("shape", Shape)
def test_the_picture_in_the_rules_has_each_pile_where_the_table_has_it(shape, mirrored):
    def sides(layout):
        return [
            (one.x < other.x - 1, one.y < other.y - 1)
            for one, other in product(layout.slots.values(), repeat=2)
        ]

    for name in GAMES:
        game = dealt(f"{name}:1")
        layout = laid(game, shape, mirrored)
        picture = game_layout(placed_as_on(layout, game.view()), (1800, 900))
        assert sides(picture) == sides(layout), name
