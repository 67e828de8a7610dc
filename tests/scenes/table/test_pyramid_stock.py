"""Pyramid's stock is both a card to pair and the way to draw."""

import pytest

from game.engine.actions import DRAW
from game.engine.offers import Spot
from tests.lines import play_until, winnable


def with_a_partner(sit, partner="t", **settings):
    """Stops where the stock's top card pairs with one in such a pile."""

    def partners():
        offers = player.table.controller.offers
        return [
            o.target for o in offers if o.source.pile == "s" and (o.target or "f")[0] == partner
        ]

    code, line = winnable("pyramid")
    player = sit(code, **settings)
    play_until(player, line, lambda _: partners())
    return player, partners()[0], player.actions


def stock_top(player):
    return Spot("s", len(player.game.position["s"]) - 1)


def back(player):
    card = player.stage.layout.card_rect(Spot("s", 0))
    return card.left + card.w // 8, card.centery


@pytest.mark.parametrize("partner", ["t", "w"])
@pytest.mark.parametrize("stock_first", [True, False])
def test_either_card_may_be_tapped_first(sit, partner, stock_first):
    player, partner, before = with_a_partner(sit, partner, one_tap=False)
    first, second = ("s", partner) if stock_first else (partner, "s")
    player.click(player.point(first))
    player.click(player.point(second))
    assert player.actions == [*before, f"{first}-{second}"]


@pytest.mark.parametrize("one_tap", [None, False, True])
@pytest.mark.parametrize("seconds", [0, 1])
def test_a_second_tap_draws(sit, seconds, one_tap):
    player, _, before = with_a_partner(sit, one_tap=one_tap)
    player.click(player.point("s"))
    player.wait(seconds)
    player.click(player.point("s"))
    assert player.actions == [*before, "draw"]


def test_the_back_draws_although_a_partner_is_in_hand(sit):
    player, partner, before = with_a_partner(sit)
    player.click(player.point(partner))
    player.click(back(player))
    assert player.actions == [*before, "draw"]


@pytest.mark.parametrize("left_handed", [False, True])
def test_fast_taps_on_the_back_each_draw(sit, left_handed):
    player = sit("pyramid:1", left_handed=left_handed)
    for _ in range(23):
        player.click(back(player))
    assert player.game.actions == [DRAW] * 23


def test_a_card_with_no_partner_is_drawn_at_one_tap(sit):
    code, line = winnable("pyramid")
    player = sit(code)
    play_until(player, line, lambda _: not player.table.controller.moves_from(stock_top(player)))
    before = player.actions
    player.click(player.point("s"))
    assert player.actions == [*before, "draw"]
