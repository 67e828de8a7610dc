import random
from itertools import pairwise

import pytest
from pygame import Rect

from game.engine.piles import Fan, Role
from game.render.art import LEFT_STRIP, TOP_STRIP
from game.render.layout import Layout, Metrics
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from tests.rulesets.tables import dealt, table

AREAS = [Rect(10, 120, 330, 470), Rect(20, 80, 1320, 640), Rect(40, 170, 3740, 1860)]


def positions(rules):
    """Random play, and then the whole pack in the first column."""
    chance, position = random.Random(1), rules.deal(1)
    for step in range(120):
        if step % 10 == 0:
            yield position
        if moves := rules.moves(position):
            position = rules.apply(position, chance.choice(moves))
    first = rules.piles["t1"]
    if rules.id == "bakers_dozen":  # Its upright layout has two rows, and 16 cards is the most.
        yield rules.position_of({name: tuple(rules.shuffle(1)[:16]) for name in ("t1", "t8")})
    elif rules.foundations and first.fan is Fan.DOWN:
        yield rules.position_of({"t1": tuple(rules.shuffle(1)[:52])})


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("variant", [*GAMES, "klondike,draw=3"])
def test_every_card_is_on_the_table_with_its_index_showing(variant, mirrored):
    rules = parse_code(variant).rules
    for position in positions(rules):
        for area in AREAS:
            layout = Layout(rules.view(position), area, Metrics(mirrored=mirrored))
            width, height = layout.card_size
            thickness = 4 * max(1, round(width / 110))  # The stock stands proud of its place.
            for card in layout.placements:
                assert area.inflate(2 * thickness, 2 * thickness).contains(
                    (card.x, card.y, width, height)
                )
            for name, cards in layout.cards.items():
                spec = layout.piles[name].spec
                crowded = rules.id == "fan" and len(cards) > 4
                for under, over in pairwise(cards):
                    if spec.role is Role.TABLEAU and spec.fan is Fan.DOWN and under.face:
                        assert over.y - under.y >= int(TOP_STRIP * height)
                    elif spec.fan is Fan.SIDEWAYS and over.x != under.x and not crowded:
                        way = -1 if layout.fans_left(name) else 1
                        assert way * (over.x - under.x) >= int(LEFT_STRIP * width)


@pytest.mark.parametrize("game", GAMES)
def test_cards_are_as_large_as_fits(game):
    rules = GAMES[game]()
    narrow, low = Rect(0, 0, 600, 2000), Rect(0, 0, 4000, 600)
    view = rules.view(rules.deal(1))
    layout = Layout(view, narrow, Metrics())
    slots = list(layout.slots.values())
    fanned = [pile.spec.reach for pile in layout.piles.values() if pile.spec.fan is Fan.SIDEWAYS]
    growth = max(fanned) * 1.09 * layout.card_size[0] if len(fanned) > 2 else 0
    growth *= 2 if layout.fans_left("t1") else 1
    assert slots[0].unionall(slots).w + growth > 0.97 * narrow.w
    rows = 5.4 if game in ("grandfathers_clock", "mod3") else 4.3
    assert Layout(view, low, Metrics()).card_size[1] > low.h / rows


@pytest.mark.parametrize("game", ["fan", "grandfathers_clock", "normandy"])
def test_a_tall_window_has_the_upright_layout_until_it_is_turned(game):
    rules = GAMES[game]()
    tall = Layout(rules.view(rules.deal(1)), Rect(0, 0, 1000, 1700), Metrics())
    wide = Layout(tall.view, Rect(0, 0, 1300, 640), Metrics())
    assert (tall.is_upright, wide.is_upright) == (True, False)


def test_a_crowded_fan_hides_only_cards_that_their_neighbours_imply():
    game = table("fan", t1="4H 2C KS QS JS TS 9S 8S 7S")
    layout = Layout(game.view(), AREAS[1], Metrics())
    cards, strip = layout.cards["t1"], int(LEFT_STRIP * layout.card_size[0])
    showing = [under.face for under, over in pairwise(cards) if over.x - under.x >= strip]
    assert showing == ["4H", "2C", "KS"]
    assert layout.card_rect(layout.top_spot("t1")).right <= layout.slots["t2"].left


def test_pyramids_stock_has_a_back_that_a_finger_can_tap():
    layout = Layout(dealt("pyramid:1").view(), Rect(15, 70, 770, 370), Metrics())
    *_, back, top = layout.cards["s"]
    assert top.x - back.x >= 36 and top.x + layout.card_size[0] <= layout.slots["w"].left


def test_the_left_handed_table_is_a_mirror():
    rules = GAMES["freecell"]()
    view, area = rules.view(rules.deal(1)), Rect(0, 0, 1000, 700)
    right, left = (Layout(view, area, Metrics(mirrored=mirrored)) for mirrored in (False, True))
    for name, slot in right.slots.items():
        assert left.slots[name].centerx == pytest.approx(area.w - slot.centerx, abs=2)
