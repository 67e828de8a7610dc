"""What the table decides for the player is the same however the hidden cards lie."""

from random import Random

import pytest

from game.engine.actions import DRAW
from game.engine.cards import make_card
from game.engine.patience import Patience
from game.play.controller import Controller
from game.play.unseen import hidden_ids
from game.rulesets.codes import parse_code
from tests.rulesets.tables import homes, play, table


def reshuffled(rules, position, chance):
    hidden = hidden_ids(rules, position)
    faces = [card for pile in position.piles.values() for card in pile if card.id in hidden]
    chance.shuffle(faces)

    def swapped(card):
        face = faces.pop() if card.id in hidden else card
        return make_card(face.rank, face.suit, card.down, card.id)

    return position.with_piles({n: tuple(map(swapped, p)) for n, p in position.piles.items()})


@pytest.fixture
def controller_at(sit):
    player = sit("klondike:1")
    manager = player.manager
    manager.save = lambda: None  # No deal leads to these positions.

    def controller_at(game):
        manager.game, manager.listeners = game, []
        return Controller(manager, player.table.adviser)

    return controller_at


@pytest.mark.parametrize("variant", ["klondike", "yukon", "spider", "spider,suits=4"])
def test_one_tap_goes_to_the_same_place(controller_at, variant):
    rules, chance, choices = parse_code(variant).rules, Random(1), 0
    for seed in range(1, 5):
        game = Patience(rules, seed)
        for _ in range(40):
            offers = [offer for offer in rules.offers(game.position) if offer.target]
            sources = [offer.source for offer in offers]
            for spot in {spot for spot in sources if sources.count(spot) > 1}:
                played = set()
                for _ in range(4):
                    twin = table(variant)
                    twin.start = reshuffled(rules, game.position, chance)
                    controller_at(twin).tap(spot, one_tap=True)
                    played.add(tuple(twin.actions))
                assert len(played) == 1
                choices += 1
            if moves := rules.moves(game.position):
                game.play(chance.choice(moves))
    assert choices > 10


@pytest.mark.parametrize("hidden", [("-2C", "-KD"), ("-KD", "-2C")])
def test_one_tap_does_not_avoid_burying_a_hidden_low_card(controller_at, hidden):
    game = table("klondike", t1=f"{hidden[0]} 9S", t2=f"{hidden[1]} 9C", w="8H")
    controller = controller_at(game)
    controller.tap(next(o.source for o in controller.offers if o.target), one_tap=True)
    assert list(map(str, game.actions)) == ["w-t1"]


@pytest.mark.parametrize("hidden", ["-2H", "-9C"])
def test_a_hidden_card_changes_nothing_until_it_has_been_turned(controller_at, hidden):
    piles = {"t1": f"{hidden} AS", "t2": "AH", "s": "2S"}
    game = table("klondike,turn=manual", **piles)
    controller_at(game).send_all_home()
    assert [action.source for action in game.actions] == ["t1", "t2"]
    game = table("klondike,turn=manual", **piles)
    while safe := game.safe_move():
        game.play(safe)
    assert [action.source for action in game.actions] == ["t1", "t2"]


NEARLY_HOME = homes("TS", "KH", "KD", "KC")


@pytest.mark.parametrize("stock", ["KS QS JS", "JS QS KS", "QS JS KS"])
def test_auto_finish_does_not_tell_how_an_unseen_stock_lies(controller_at, stock):
    assert controller_at(table("klondike", s=stock, **NEARLY_HOME)).finish
    assert not controller_at(table("klondike,draw=3", s=stock, **NEARLY_HOME)).finish


def test_auto_finish_draws_three_from_a_stock_that_has_been_seen(controller_at):
    game = play(table("klondike,draw=3", s="JS QS KS", **NEARLY_HOME), "draw redeal")
    assert controller_at(game).finish[0] == DRAW
