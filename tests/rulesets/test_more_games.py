"""The rules that are particular to each of the twenty-two games."""

import pytest

from game.engine.actions import REDEAL, move
from game.engine.offers import Spot
from game.engine.ruleset import replayed, wins
from game.engine.wording import action_words
from tests.rulesets.tables import KING_TO_TWO, allowed, cards, dealt, homes, play, table, written

SPADES = f"{KING_TO_TWO} AS"


def drag(game, source, size, target):
    """The actions that such a drag plays."""
    spot = Spot(source, len(game.position[source]) - size)
    offers = (o for o in game.rules.offers(game.position) if (o.source, o.target) == (spot, target))
    return next((offer.actions for offer in offers), ())


def mark(game, name):
    return next(pile.mark for pile in game.view() if pile.spec.name == name)


def filled(game, **piles):
    """A table on which every other column holds a king."""
    return table(game, **dict.fromkeys(table(game).rules.tableau, "KC") | piles)


ALTERNATE, IN_SUIT, ANY_SUIT = "t2-t1", "t3-t1", "t2-t1 t3-t1 t4-t1"
ANYTHING, KINGS, NOTHING = "t1-t6 t5-t6", "t5-t6", ""


@pytest.mark.parametrize(
    ("game", "builds", "fills_a_gap", "comes_back"),
    [
        ("easthaven", ALTERNATE, ANYTHING, True),
        ("double_klondike", ALTERNATE, KINGS, True),
        ("king_albert", ALTERNATE, ANYTHING, True),
        ("normandy", ALTERNATE, ANYTHING, True),
        ("russian", IN_SUIT, KINGS, False),
        ("grandfather", IN_SUIT, KINGS, False),
        ("scorpion", IN_SUIT, KINGS, False),
        ("spiderette", ANY_SUIT, ANYTHING, False),
        ("simple_simon", ANY_SUIT, ANYTHING, False),
        ("bakers_game", IN_SUIT, ANYTHING, False),
        ("eight_off", IN_SUIT, KINGS, False),
        ("seahaven_towers", IN_SUIT, KINGS, False),
        ("bakers_dozen", ANY_SUIT, NOTHING, False),
        ("beleaguered_castle", ANY_SUIT, ANYTHING, False),
        ("fan", IN_SUIT, KINGS, False),
        ("grandfathers_clock", ANY_SUIT, ANYTHING, False),
        ("forty_and_eight", IN_SUIT, ANYTHING, False),
    ],
)
def test_building_gaps_and_coming_back(game, builds, fills_a_gap, comes_back):
    piles = {"t1": "9S", "t2": "8H", "t3": "8S", "t4": "8C", "t5": "KD", "t7": "AC"}
    start = table(game, **piles)
    assert allowed(start, "t2-t1 t3-t1 t4-t1 t1-t2 t5-t7") == builds
    assert allowed(start, "t1-t6 t5-t6") == fills_a_gap
    home = homes("2H") if start.rules.foundations else {}
    assert bool(allowed(table(game, t1="3S", t2="3H", **home), "f1-t1 f1-t2")) == comes_back


@pytest.mark.parametrize(
    ("game", "together"),
    [
        *((game, "t1-t5x2") for game in ("easthaven", "double_klondike", "normandy")),
        *((game, "t2-t5x2") for game in ("spiderette", "simple_simon", "penguin")),
        *((game, "t1-t5x2 t2-t5x2 t3-t5x2") for game in ("russian", "grandfather", "scorpion")),
        *((game, "") for game in ("king_albert", "bakers_game", "eight_off", "seahaven_towers")),
        *((game, "") for game in ("beleaguered_castle", "fan", "grandfathers_clock")),
        ("forty_and_eight", ""),
    ],
)
def test_what_moves_together(game, together):
    start = table(game, t1="KS QH", t2="KD QD", t3="KC 5C")
    assert allowed(start, "t1-t5x2 t2-t5x2 t3-t5x2") == together


@pytest.mark.parametrize(
    ("game", "down", "up", "others"),
    [
        ("canfield", [0] * 4, [1] * 4, {"s": 34, "r1": 13, "f1": 1}),
        ("easthaven", [2] * 7, [1] * 7, {"s": 31}),
        ("double_klondike", range(9), [1] * 9, {"s": 59}),
        ("king_albert", [0] * 9, range(1, 10), {f"r{n}": 1 for n in range(1, 8)}),
        ("normandy", [1] * 8, [2] * 8, {"s": 80}),
        ("russian", range(7), [1] + [5] * 6, {}),
        ("grandfather", [0, 2, 4, 6, 5, 3, 1], [1] + [5] * 6, {}),
        ("scorpion", [3] * 4 + [0] * 3, [4] * 4 + [7] * 3, {"s": 3}),
        ("spiderette", range(7), [1] * 7, {"s": 24}),
        ("simple_simon", [0] * 10, [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], {}),
        ("bakers_game", [0] * 8, [7] * 4 + [6] * 4, {}),
        ("eight_off", [0] * 8, [6] * 8, {"c1": 1, "c2": 1, "c3": 1, "c4": 1}),
        ("seahaven_towers", [0] * 10, [5] * 10, {"c2": 1, "c3": 1}),
        ("penguin", [0] * 7, [7] * 7, {"f1": 1, "f2": 1, "f3": 1}),
        ("bakers_dozen", [0] * 13, [4] * 13, {}),
        ("beleaguered_castle", [0] * 8, [6] * 8, {f"f{n}": 1 for n in range(1, 5)}),
        ("fan", [0] * 18, [3] * 17 + [1], {}),
        ("grandfathers_clock", [0] * 8, [5] * 8, {f"f{n}": 1 for n in range(1, 13)}),
        ("forty_and_eight", [0] * 8, [4] * 8, {"s": 71, "w": 1}),
        ("black_hole", [0] * 17, [3] * 17, {"w": 1}),
        ("aces_up", [0] * 4, [1] * 4, {"s": 48}),
        ("mod3", [0] * 32, [1] * 32, {"s": 72}),
    ],
)
def test_the_shape_of_a_deal(game, down, up, others):
    piles = dict(dealt(f"{game}:617").start.piles)
    for number, (hidden, shown) in enumerate(zip(down, up, strict=True), start=1):
        assert [card.down for card in piles.pop(f"t{number}")] == [True] * hidden + [False] * shown
    assert {name: len(pile) for name, pile in piles.items() if pile} == others


@pytest.mark.parametrize("game", ["easthaven", "normandy", "spiderette"])
def test_a_short_last_row_is_dealt_from_the_left_gaps_included(game):
    after = play(table(game, t1="9S", t4="9H", s="4C 3C 2C"), "draw")
    assert [cards(after, f"t{n}") for n in (1, 2, 3, 4)] == ["9S 2C", "3C", "4C", "9H"]
    assert allowed(after, "draw redeal") == ""


@pytest.mark.parametrize(
    ("game", "turned", "passes"),
    [("canfield", 3, 9), ("double_klondike", 1, 9), ("forty_and_eight", 1, 2)],
)
def test_draws_and_passes(game, turned, passes):
    assert len(play(table(game, s="2C 3C 4C 5C"), "draw").position["w"]) == turned
    redeals = [bool(allowed(table(game, number, w="2C"), "redeal")) for number in range(1, 9)]
    assert redeals == [number < passes for number in range(1, 9)]


@pytest.mark.parametrize("game", ["spiderette", "simple_simon"])
def test_a_whole_suit_leaves_by_itself_and_no_card_alone(game):
    start = table(game, t1=f"4H {KING_TO_TWO}", t2="AS")
    assert allowed(start, "t2-f1") == ""
    assert (cards(play(start, "t2-t1"), "t1"), len(start.position["f1"])) == ("4H", 13)


@pytest.mark.parametrize("game", ["canfield", "penguin"])
class TestADealtBase:
    def test_foundations_start_from_it_and_turn_the_corner(self, game):
        start = table(game, f1="QS KS", t1="AS", t2="QH", t3="AH")
        assert allowed(start, "t1-f1 t2-f2 t3-f2") == "t1-f1 t2-f2"
        assert mark(start, "f2") == "Q"

    def test_a_king_goes_on_an_ace_and_nothing_on_the_base_rank(self, game):
        suit = "S" if game == "penguin" else "H"
        start = table(game, f1="5C", t1="AS", t2=f"K{suit}", t3="5S", t4=f"4{suit}")
        assert allowed(start, "t2-t1 t4-t3") == "t2-t1"

    def test_a_card_dealt_on_the_base_rank_is_no_run(self, game):
        suit = "S" if game == "penguin" else "H"
        assert allowed(table(game, f1="5C", t1=f"5S 4{suit}", t2=f"6{suit}"), "t1-t2x2") == ""


class TestCanfield:
    def test_the_reserve_fills_a_gap_at_once(self):
        game = play(filled("canfield", f1="5C", t1="6C", r1="9D 2H"), "t1-f1")
        assert (cards(game, "t1"), cards(game, "r1")) == ("2H", "9D")

    def test_after_the_reserve_anything_fills_a_gap(self):
        assert allowed(table("canfield", f1="5C", w="8H"), "w-t1") == "w-t1"

    def test_only_the_reserves_top_shows_and_plays(self):
        game = filled("canfield", f1="5C", t1="7H", r1="9D 6C")
        assert allowed(game, "r1-f1 r1-t1 r1-t1x2 t1-r1") == "r1-f1 r1-t1"
        [reserve] = (pile for pile in game.view() if pile.spec.name == "r1")
        assert [card.face for card in reserve.cards] == [None, "6C"]

    def test_part_of_a_run_moves(self):
        assert allowed(filled("canfield", f1="5C", t1="9S 8H 7C", t2="9C"), "t1-t2x2")


def test_king_alberts_reserve_is_all_in_play_and_never_refilled():
    game = play(table("king_albert", r3="AS", r7="8H", t1="9S"), "r3-f1 r7-t1")
    assert (cards(game, "t1"), allowed(game, "t1-r3 t1-r7")) == ("9S 8H", "")


class TestPenguin:
    def test_the_first_card_sends_its_rank_home(self):
        start = dealt("penguin:617").start
        assert {start[name][0].rank for name in ("t1", "f1", "f2", "f3")} == {start["t1"][0].rank}

    def test_a_gap_takes_the_rank_below_the_base(self):
        game = table("penguin", f1="JC", t1="TH", t2="KH")
        assert (allowed(game, "t1-t3 t2-t3"), mark(game, "t3")) == ("t1-t3", "10")

    def test_a_run_moves_with_every_cell_full(self):
        cells = {f"c{n}": f"{n + 1}D" for n in range(1, 8)}
        assert allowed(table("penguin", f1="JC", t1="7S 6S 5S", t2="8S", **cells), "t1-t2x3")


class TestGrandfather:
    def test_a_redeal_takes_each_column_from_the_top_and_sweeps_there_and_back(self):
        start = table("grandfather", t1="-2C 3C 4C", t2="5C 6C 7C 8C 9C", t7="TC", f1="AC")
        game = play(start, "redeal")
        columns = [cards(game, name) for name in game.rules.tableau]
        assert columns == ["4C", "3C", "2C", "9C", "8C", "-7C TC", "-6C 5C"]
        assert cards(game, "f1") == "AC"

    def test_a_hint_calls_it_a_deal(self):
        game = dealt("grandfather:1")
        assert action_words(game.rules, game.start, REDEAL) == "Deal the columns again"

    def test_there_are_two_redeals(self):
        assert allowed(play(dealt("grandfather:1"), "redeal redeal"), "redeal draw") == ""

    def test_the_order_of_columns_counts_until_the_last_deal(self):
        for number, keys in ((2, 2), (3, 1)):
            games = table("grandfather", number, t1="KS"), table("grandfather", number, t2="KS")
            assert len({game.rules.key(game.start) for game in games}) == keys


class TestScorpion:
    OTHERS = {f"t{n}": SPADES.replace("S", suit) for n, suit in zip((5, 6, 7), "CDH", strict=True)}

    def test_the_stock_goes_on_the_first_three_columns(self):
        game = play(table("scorpion", t2="9S", t4="9H", s="4C 3C 2C"), "draw")
        assert [cards(game, f"t{n}") for n in (1, 2, 3, 4)] == ["2C", "9S 3C", "4C", "9H"]

    def test_it_is_won_with_four_suits_in_order_on_the_table(self):
        game = table("scorpion", t1=KING_TO_TWO, t2="AS", **self.OTHERS)
        assert not game.won and game.rules.cards_placed(game.start) == (51, 52)
        assert written(game.finish()) == "t2-t1"
        assert play(game, "t2-t1").won and cards(game, "t1") == SPADES


@pytest.mark.parametrize("seed", range(1, 6))
def test_kings_sink_in_bakers_dozen(seed):
    for pile in dealt(f"bakers_dozen:{seed}").start.piles.values():
        kings = [card.rank == 13 for card in pile]
        assert kings == sorted(kings, reverse=True)


class TestGrandfathersClock:
    def test_each_pile_ends_at_its_hour(self):
        rules, position = dealt("grandfathers_clock:1").rules, dealt("grandfathers_clock:1").start
        waiting = [card for name in rules.tableau for card in position[name]]
        while waiting:
            card = waiting.pop(0)
            if homes := rules.foundations_taking(position, card):
                position = position.with_piles({homes[0]: (*position[homes[0]], card)})
            else:
                waiting.append(card)
        assert [position[name][-1].rank for name in rules.foundations] == [12, *range(1, 12)]

    def test_no_king_goes_on_an_ace_in_the_columns(self):
        game = table("grandfathers_clock", t1="AD", t2="KS", f5="KD")
        assert allowed(game, "t2-t1 t1-f5") == "t1-f5"


class TestDraggedRuns:
    RUN = "9S 8S 7S 6S 5S 4S"

    @pytest.mark.parametrize(
        ("game", "room", "longest"),
        [
            ("bakers_game", {"c1": "KH", "c2": "KD", "c3": "KS"}, 2),
            ("bakers_game", {"c1": "KH", "c2": "KD", "t8": ""}, 6),
            ("seahaven_towers", {"c1": "KH", "c2": "KD", "t8": ""}, 3),
            ("eight_off", {f"c{n}": "KH" for n in range(1, 5)}, 5),
            ("forty_and_eight", {"t7": "", "t8": ""}, 4),
            ("beleaguered_castle", {"t8": ""}, 2),
            ("fan", {"t8": ""}, 1),
            ("bakers_dozen", {"t8": ""}, 1),
        ],
    )
    def test_a_run_moves_as_far_as_there_is_room(self, game, room, longest):
        run = ["TS", *self.RUN.split()]
        for size in range(1, 7):
            start = filled(game, t1=f"KH {self.RUN}", t2=run[-size - 1], **room)
            actions = drag(start, "t1", size, "t2")
            assert bool(actions) == (size <= longest)
            if actions:
                after = replayed(start.rules, start.start, actions)
                assert after == start.start.moved("t1", "t2", size)


class TestSafeCards:
    def test_a_card_waits_while_another_could_be_built_on_it(self):
        game = table("easthaven", t1="3S", t2="2H", **homes("2S", "2D"))
        assert game.safe_move() is None
        assert str(table("easthaven", t1="3S", **homes("2S", "2D", "2H")).safe_move()) == "t1-f1"

    def test_in_suit_any_card_that_can_go_is_safe(self):
        assert str(table("bakers_game", t1="9S", t2="2H", **homes("8S")).safe_move()) == "t1-f1"


class TestBlackHole:
    def test_it_starts_with_the_ace_of_spades(self):
        assert cards(dealt("black_hole:617"), "w") == "AS"

    def test_one_up_or_down_round_the_corner_and_no_building(self):
        game = table("black_hole", w="AS", t1="KH", t2="2D", t3="3D", t4="AH")
        assert written(game.rules.moves(game.start)) == "t1-w t2-w"

    def test_the_finish_makes_no_choice_for_the_player(self):
        assert written(table("black_hole", w="AS", t1="3H 2H", t2="4D").finish()) == (
            "t1-w t1-w t2-w"
        )
        assert table("black_hole", w="AS", t1="AH 2H", t2="KD").finish() == []


class TestAcesUp:
    def test_the_lower_of_a_suit_goes_and_aces_are_high(self):
        game = table("aces_up", t1="KS", t2="AS", t3="9H 2D", t4="5H")
        assert written(game.rules.moves(game.start)) == "t1-f1"

    def test_a_hint_calls_it_a_discard(self):
        game = table("aces_up", t1="KS", t2="AS")
        assert (
            action_words(game.rules, game.start, move("t1", "f1")) == "Discard the king of spades"
        )

    def test_any_top_card_moves_but_only_to_a_gap(self):
        game = table("aces_up", t1="4S 5H", t2="6C")
        assert allowed(game, "t1-t2 t1-t3 t1-t3x2 t2-t4") == "t1-t3 t2-t4"

    def test_it_deals_into_gaps(self):
        game = play(table("aces_up", t2="6C", s="5D 4D 3D 2D"), "draw")
        assert [cards(game, f"t{n}") for n in (1, 2, 3, 4)] == ["2D", "6C 3D", "4D", "5D"]

    def test_it_is_won_at_48_discards(self):
        game = table("aces_up", t1="AS", t2="2S", f1=" ".join(["3S"] * 47))
        assert not game.won and play(game, "t2-f1").won


class TestMod3:
    def test_a_row_goes_up_by_threes_in_suit_from_its_own_rank(self):
        piles = {"t1": "2S", "t2": "3S", "t9": "2S", "t26": "2S", "t10": "3S"}
        game = table("mod3", t25="5S", t27="5H", t28="6S", **piles)
        assert allowed(game, "t25-t1 t25-t9 t25-t26 t27-t1 t28-t2 t28-t10") == "t25-t1 t28-t10"

    def test_a_gap_takes_its_rows_rank(self):
        game = table("mod3", t25="2S", t26="3S", t27="4S")
        tries = " ".join(f"t{card}-t{gap}" for card in (25, 26, 27) for gap in (1, 9, 17))
        assert allowed(game, tries) == "t25-t1 t26-t9 t27-t17"

    def test_the_stock_fills_the_last_row_and_then_anything_does(self):
        game = play(filled("mod3", t25="AS", t26="AH", s="9D"), "t25-f1")
        assert cards(game, "t25") == "9D" and allowed(game, "t1-f1 t1-t25") == ""
        assert allowed(play(game, "t26-f1"), "t1-t26") == "t1-t26"

    def test_the_stock_deals_on_the_last_row_from_the_left(self):
        game = play(filled("mod3", s="3D 2D"), "draw")
        assert [cards(game, f"t{n}") for n in (24, 25, 26, 27)] == ["KC", "KC 2D", "KC 3D", "KC"]

    def test_it_is_won_with_every_pile_built_and_the_aces_out(self):
        rows = [
            " ".join(rank + suit for rank in ranks)
            for ranks in ("258J", "369Q", "47TK")
            for suit in "CDHS" * 2
        ]
        piles = {f"t{n}": pile for n, pile in enumerate(rows, start=1)}
        game = table("mod3", f1="AC AC AD AD AH AH AS", t30="AS", **piles)
        assert not game.won and wins(game.rules, game.start, game.finish())
