"""What is printed on the surface round the piles."""

from itertools import combinations, pairwise

import pygame
import pytest
from pygame import Rect

from game.engine.piles import WASTE, Role
from game.engine.views import CLOSED
from game.play.spoken.piles import Sight
from game.render.art import LEFT_STRIP
from game.render.layout import Layout, Metrics, Shape, metrics_for
from game.render.zones import Kind
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES
from tests.render.test_layout import positions
from tests.rulesets.tables import dealt, table

ROOMS = [
    (Shape.USUAL, Rect(20, 80, 1320, 620)),
    (Shape.USUAL, Rect(20, 80, 800, 760)),
    (Shape.LOW, Rect(17, 77, 766, 353)),
    (Shape.TALL, Rect(20, 30, 1040, 1690)),
    (Shape.TALL, Rect(17, 23, 326, 460)),
]


def laid(view, room=ROOMS[0], mirrored=False):
    return Layout(view, room[1], metrics_for(room[0], mirrored=mirrored))


def words(layout):
    return [caption.words for zone in layout.zones for caption in zone.captions]


def ink(surface, rect):
    """The pixels of this part that are clearly darker than paper."""
    paper = pygame.mask.from_threshold(surface.subsurface(rect), "white", (110, 110, 110, 255))
    paper.invert()
    return paper


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("variant", [*GAMES, "klondike,draw=3"])
def test_each_pile_outside_the_tableau_has_a_named_zone_that_shows_round_it(variant, mirrored):
    rules = parse_code(variant).rules
    for view in map(rules.view, list(positions(rules))[:12:5]):
        for room in ROOMS:
            layout = laid(view, room, mirrored)
            cards = [(c.pile, Rect((c.x, c.y), layout.card_size)) for c in layout.placements]
            zoned = [name for zone in layout.zones for name in zone.piles]
            assert set(rules.piles) - set(rules.tableau) <= set(zoned)
            frames = [zone for zone in layout.zones if zone.kind not in (Kind.DIAL, Kind.HOLE)]
            assert not any(a.rect.colliderect(b.rect) for a, b in combinations(frames, 2)), room
            for zone in frames:
                assert room[1].inflate(18, 18).contains(zone.rect)
                assert all(zone.rect.contains(layout.slots[n].inflate(4, 4)) for n in zone.piles)
                assert all(pile in zone.piles for pile, r in cards if r.colliderect(zone.rect))
                assert all(caption.place[3] >= 12 for caption in zone.captions), room
                assert zone.captions


@pytest.mark.parametrize("game", GAMES)
def test_zones_cost_the_cards_little_of_their_size(game):
    view = dealt(f"{game}:1").view()
    for shape, area in (ROOMS[0], ROOMS[2], ROOMS[3]):
        bare = Metrics(pitch_x=metrics_for(shape).pitch_x, shape=shape)
        assert (
            laid(view, (shape, area)).card_size[0] >= 0.92 * Layout(view, area, bare).card_size[0]
        )


@pytest.mark.parametrize(
    ("game", "printed"),
    [
        ("canfield", {"Stock", "Waste", "Reserve", "Foundations"}),
        ("freecell", {"Free cells", "Foundations"}),
        ("spider", {"Stock", "Finished runs"}),
        ("mod3", {"Stock", "Aces", "Rows to build", "2 5 8 J", "3 6 9 Q", "4 7 10 K"}),
    ],
)
def test_zones_are_named_in_the_games_own_words_whatever_the_window(game, printed):
    for room in ROOMS:
        assert set(words(laid(dealt(f"{game}:1").view(), room))) == printed


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("game", ["tripeaks", "golf", "forty_thieves", "klondike"])
def test_the_wastes_name_lies_over_its_first_card(game, mirrored):
    for room in ROOMS:
        layout = laid(dealt(f"{game}:1").view(), room, mirrored)
        named = ((z, c) for z in layout.zones for c in z.captions if c.words == "Waste")
        zone, caption = next(named)
        middle = Rect(caption.place).move(zone.rect.topleft).centerx
        assert abs(middle - layout.slots[WASTE].centerx) <= 1


def test_where_rows_are_built_the_aces_tray_does_not_stand_out():
    kinds = [zone.kind for zone in laid(dealt("mod3:1").view()).zones]
    assert kinds.count(Kind.ROW) == 3 and Kind.HOME not in kinds


def test_a_waste_with_no_stock_is_a_hole_and_numbered_piles_are_a_dial():
    kinds = {game: {zone.kind for zone in laid(dealt(f"{game}:1").view()).zones} for game in GAMES}
    assert [game for game in GAMES if Kind.HOLE in kinds[game]] == ["black_hole"]
    assert [game for game in GAMES if Kind.DIAL in kinds[game]] == ["grandfathers_clock"]
    assert set(map(str, range(1, 13))) < set(words(laid(dealt("grandfathers_clock:1").view())))


def test_the_classic_table_has_no_zones(sit):
    assert sit("klondike:1", table="classic").stage.layout.zones == []


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("room", ROOMS)
def test_the_castles_wings_spread_away_from_the_middle(room, mirrored):
    layout = laid(dealt("beleaguered_castle:1").view(), room, mirrored)
    for name in (f"t{n}" for n in range(1, 9)):
        middles = (card.x + layout.card_size[0] / 2 for card in layout.cards[name])
        away = [abs(x - layout.area.centerx) for x in middles]
        assert all(near < far for near, far in pairwise(away))


@pytest.mark.parametrize("faces", ["standard", "jumbo"])
def test_a_card_in_a_left_wing_shows_its_rank_and_suit_upright_on_its_right(sit, faces):
    player = sit("beleaguered_castle:1", size=(1366, 768), faces=faces)
    player.stage.refine(everything=True)
    screen, layout, sprites = player.look(), player.stage.layout, player.stage.sprites
    width, height = layout.card_size
    index = Rect(4, 6, round(LEFT_STRIP * width) - 5, height // 4)
    for card in layout.cards["t1"][:-1]:
        wanted = ink(sprites.bare(card.face), index)
        strip = index.move(card.x + width - round(LEFT_STRIP * width), card.y)
        shown = (ink(screen, strip.move(-shift, 0)) for shift in range(6))
        assert max(one.overlap_area(wanted, (0, 0)) for one in shown) > 0.9 * wanted.count() > 0


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_place_is_closed_exactly_if_no_card_can_go_there(game):
    rules = GAMES[game]()
    for name in (rules.tableau[0], *rules.named(Role.RESERVE)[:1]):
        if rules.piles[name].outlined:
            deals = (rules.deal(seed) for seed in range(1, 25))
            emptied = [rules.position_of({**deal.piles, name: ()}) for deal in deals]
            takes = any(move.target == name for one in emptied for move in rules.moves(one))
            marks = {pile.spec.name: pile.mark for pile in rules.view(emptied[0])}
            assert (marks[name] == CLOSED) != takes, name


def test_a_closed_column_is_spoken_as_closed():
    closed, open_ = (table(game, t2="5H") for game in ("bakers_dozen", "freecell"))
    assert "closed" in Sight(closed.rules, closed.position).pile_words("t1")
    assert Sight(open_.rules, open_.position).pile_words("t1") == "Column 1: empty."


def test_a_squeezed_column_shows_more_of_each_back_than_its_border():
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    layout = laid(table("klondike", t7=f"-2C -3C -4C -5C -6C -7C {run}").view())
    steps = [over.y - under.y for under, over in pairwise(layout.cards["t7"][:7])]
    assert min(steps) >= int(0.08 * layout.card_size[0])
