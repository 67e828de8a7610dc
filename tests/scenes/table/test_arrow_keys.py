"""Left and Right follow the layout."""

import pytest

from game.rulesets.registry import patiences

WIDE, LOW, TALL = (1000, 700), (800, 480), (480, 800)


def circuit(player, start, key="Right"):
    """The piles that the key visits from `start`, until it comes round again."""
    player.key(key)
    cursor, seen = player.table.cursor, [start]
    cursor.spot = player.stage.layout.top_spot(start)
    for _ in player.game.rules.piles:
        player.key(key)
        if cursor.spot.pile == start:
            return seen
        seen.append(cursor.spot.pile)
    raise AssertionError(f"{key} never comes back to {start}")


@pytest.mark.parametrize(
    ("game", "order"),
    [
        ("canfield", "s w f1 f2 f3 f4 r1 t1 t2 t3 t4"),
        ("aces_up", "s t1 t2 t3 t4 f1"),
        ("easthaven", "s t1 t2 t3 t4 t5 t6 t7 f1 f2 f3 f4"),
        ("beleaguered_castle", "t1 f1 t2 t3 f2 t4 t5 f3 t6 t7 f4 t8"),
        ("king_albert", "r1 r2 r3 r4 r5 r6 r7 t1 t2 t3 t4 t5 t6 t7 t8 t9 f1 f2 f3 f4"),
    ],
)
def test_the_cursor_goes_to_the_pile_beside_it(sit, game, order):
    player, (first, *rest) = sit(f"{game}:1", size=(1280, 720)), order.split()
    assert circuit(player, first) == [first, *rest]
    assert circuit(player, first, "Left") == [first, *rest[::-1]]


@pytest.mark.parametrize(
    ("game", "order"),
    [
        ("canfield", "s w r1 t1 t2 t3 t4 f1 f2 f3 f4"),
        ("freecell", "c1 c2 c3 c4 t1 t2 t3 t4 t5 t6 t7 t8 f1 f2 f3 f4"),
    ],
)
def test_the_cursor_follows_piles_that_a_low_window_moves_to_the_sides(sit, game, order):
    assert circuit(sit(f"{game}:1", size=(1200, 480)), order.split()[0]) == order.split()


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", [WIDE, TALL])
def test_the_cursor_goes_round_the_hours(sit, size, left_handed):
    player = sit("grandfathers_clock:1", size=size, left_handed=left_handed)
    hours = [player.game.rules.piles[name].numeral for name in circuit(player, "f1")[:12]]
    assert hours == ["12", *map(str, range(1, 12))]


@pytest.mark.parametrize(
    ("table", "size"), [("classic", WIDE), ("modern", WIDE), ("modern", LOW), ("modern", TALL)]
)
def test_klondike_has_one_order_in_every_shape(sit, table, size):
    order = circuit(sit("klondike:1", size=size, table=table), "s")
    assert " ".join(order) == "s w f1 f2 f3 f4 t1 t2 t3 t4 t5 t6 t7"


@pytest.mark.thorough(keep=4)
@pytest.mark.parametrize("size", [WIDE, LOW, TALL])
@pytest.mark.parametrize("game", patiences())
def test_the_cursor_reaches_every_pile_once(sit, game, size):
    player = sit(f"{game}:1", size=size)
    rules, offers = player.game.rules, player.table.controller.offers
    seen = circuit(player, rules.tableau[-1])
    needed = {name for name, spec in rules.piles.items() if spec.outlined}
    assert len(seen) == len(set(seen)) and set(seen) >= needed | {o.source.pile for o in offers}
