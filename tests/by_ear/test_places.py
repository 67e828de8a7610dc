"""Whatever a place shows to the eye is spoken too."""

import random

import pytest

from game.engine.actions import DRAW, REDEAL
from game.engine.piles import STOCK
from game.engine.views import CAN_REDEAL, CLOSED, SPENT
from game.play.spoken.changes import move_words
from game.play.spoken.piles import Sight, pile_name
from game.play.spoken.places import empty_place
from game.play.spoken.table import foundations_words, table_words
from game.render.zones import Kind
from game.rulesets.registry import GAMES, ruleset
from game.ui.access.announcer import Announcer
from game.ui.access.items import ItemKind
from game.ui.access.outline import outline

SMALL = (480, 320)
A_RANK = dict(enumerate(("an ace", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9"), 1))
A_RANK |= {10: "a 10", 11: "a jack", 12: "a queen", 13: "a king"}
PRINTED = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MEANINGS = {mark: f"empty, takes {A_RANK[rank]}" for rank, mark in enumerate(PRINTED, 1)}
MEANINGS |= {
    "": "empty",
    "13": "empty, takes cards that add up to 13",
    CLOSED: "closed, takes no cards",
    SPENT: "used up",
    CAN_REDEAL: "you can",
}


def tree_of(player):
    player.host.hearing.voice = True
    return outline(player.program.report(), "Cascade")


def piles_of(player):
    return {i.key[5:]: i for i in tree_of(player).walk() if i.kind is ItemKind.PILE}


def random_play(rules, seed, length):
    position, chance = rules.deal(seed), random.Random(seed)
    for _ in range(length):
        yield position
        if not (moves := rules.moves(position)):
            return
        position = rules.apply(position, chance.choice(moves))


@pytest.mark.parametrize("game", GAMES)
def test_every_empty_place_says_the_mark_that_is_drawn_on_it(game):
    rules = ruleset(game)
    for position in map(rules.deal, range(1, 14)):
        bare = tuple(pile._replace(cards=()) for pile in rules.view(position))
        sight = Sight(rules, position, bare)
        for spec, _cards, mark in bare:
            (part,) = sight.parts(spec.name)
            assert MEANINGS[mark] in part.words
            assert ("takes" in part.words) == ("takes" in MEANINGS[mark])
            assert sight.brief_pile_words(spec.name).endswith(f": {part.words}.")


@pytest.mark.parametrize("game", GAMES)
def test_the_rank_that_an_empty_place_is_said_to_take_is_the_one_that_it_takes(game):
    rules = ruleset(game)
    for position in (one for seed in (1, 2, 3) for one in random_play(rules, seed, 60)):
        sight = Sight(rules, position)
        for action in rules.moves(position):
            if action.target and not position[action.target]:
                rank = position[action.source][-action.size].rank
                said = sight.parts(action.target)[0].words
                assert said in ("empty", f"empty, takes {A_RANK[rank]}", MEANINGS["13"])


@pytest.mark.parametrize("game", GAMES)
def test_every_caption_on_the_table_is_in_the_listeners_tree(sit, game):
    player = sit(f"{game}:2", size=SMALL)
    piles = piles_of(player)
    for zone in player.stage.layout.zones:
        heard = " ".join(f"{p.words} {p.detail}" for name, p in piles.items() if name in zone.piles)
        captions = [caption.words for caption in zone.captions]
        if zone.kind is Kind.ROW:
            ranks = ", ".join(captions[0].split())
            ranks = ranks.replace("J", "jack").replace("Q", "queen").replace("K", "king")
            captions = [f"build {ranks}."]
        assert all(words.removesuffix("s") in heard for words in captions), (captions, heard)


def test_the_starting_rank_and_the_rank_below_it_are_spoken():
    rules = ruleset("penguin")
    position = rules.deal(1).with_piles({"t5": ()})
    assert rules.base(position) == 12
    sight = Sight(rules, position)
    assert "Column 5: empty, takes a jack." in table_words(sight)
    assert foundations_words(sight).endswith(": empty, takes a queen.")
    canfield = ruleset("canfield")
    said = foundations_words(Sight(canfield, canfield.deal(2)))
    assert said.endswith("Foundations: 3 empty. Starting rank: 3.")


def test_the_clocks_piles_are_named_by_the_hour_at_which_they_end(sit):
    player = sit("grandfathers_clock:2", size=SMALL)
    rules, piles = player.game.rules, piles_of(player)
    hours = [f"{hour} o'clock" for hour in (12, *range(1, 12))]
    assert [piles[name].words for name in rules.foundations] == hours
    assert {piles[name].detail for name in rules.foundations} == {"Foundations"}
    assert "8 o'clock: 5 of diamonds" in table_words(Sight(rules, player.game.position))


def test_a_pile_in_a_row_says_whether_it_has_started_with_the_right_rank():
    rules = ruleset("mod3")
    for position in (one for seed in (1, 2) for one in random_play(rules, seed, 40)):
        sight = Sight(rules, position)
        for place, name in enumerate(rules.tableau):
            if cards := position[name]:
                in_rows, right = place < 24, cards[0].rank == 2 + place // 8
                for words in (sight.parts(name)[-1].words, sight.brief_pile_words(name)):
                    assert ("started correctly" in words) == (in_rows and right)
                    assert ("out of place" in words) == (in_rows and not right)
    assert table_words(sight).count("In row ") == 3
    assert "In row 3, build 4, 7, 10, king. Row 3, place 1: " in table_words(sight)
    assert sight.full_pile_words("t9").endswith("In this row, build 3, 6, 9, queen.")


def test_the_voice_says_a_rows_ranks_only_on_reaching_the_row(sit):
    player, announcer = sit("mod3:1", size=SMALL), Announcer(for_reader=False)
    tree_of(player)
    heard = []
    for key in ("1", "2", "9"):
        player.key(key)
        heard.append(list(filter(None, announcer.focus_words(tree_of(player))))[1:])
    assert heard == [
        ["In this row, build 2, 5, 8, jack."],
        [],
        ["In this row, build 3, 6, 9, queen."],
    ]


def test_the_stock_says_its_rows_and_its_passes():
    spider = ruleset("spider")
    said = Sight(spider, spider.deal(1)).pile_words(STOCK)
    assert said == "Stock: 50 face down, 5 rows left to deal."
    assert pile_name(spider, "f2") == "Finished runs, pile 2"

    rules, heard = ruleset("forty_and_eight"), []
    position = rules.deal(1)
    while action := next((a for a in (DRAW, REDEAL) if rules.allows(position, a)), None):
        before, position = position, rules.apply(position, action)
        if action == REDEAL or not position[STOCK]:
            heard.append(move_words(Sight(rules, before), Sight(rules, position), action))
    assert heard[0].endswith("Stock: empty, you can turn the waste over, pass 1 of 2.")
    assert heard[1] == "The waste is turned over. pass 2 of 2."
    assert heard[2].endswith("Stock: used up, pass 2 of 2.")


def test_an_add_ons_own_mark_is_read_as_it_is():
    assert empty_place(ruleset("klondike"), "Red") == "empty, marked Red"
