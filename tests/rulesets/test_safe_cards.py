"""Safe cards never turns a win into a loss."""

from dataclasses import replace

import pytest

from game.engine.cards import parse_card
from game.rulesets.codes import write_code
from game.rulesets.description import Together
from game.rulesets.games.canfield import Canfield
from game.rulesets.games.easthaven import Easthaven
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.outcome import Verdict
from game.solver.search import search
from game.solver.solve import solve, try_seed
from tests.rulesets.tables import dealt, homes, play, table, written
from tests.variants import VARIANTS


def safe(game):
    return written(game.rules.safe_moves(game.position))


def verdicts_round(game, action):
    """Before and after, from the search that prunes nothing."""
    before = search(game.rules, game.position, Budget(20_000)).verdict
    return before, search(game.rules, play(game, action).position, Budget(20_000)).verdict


def safe_cards_tried(rules, seed):
    """Play the safe cards from each position of a win. Returns how many runs of them there were."""
    position, tried = rules.deal(seed), 0
    line = try_seed(rules, seed, Budget())
    for played, action in enumerate(line.line if line.verdict is Verdict.WIN else ()):
        for first in rules.safe_moves(position):
            after = rules.apply(position, first)
            while not rules.won(after) and (more := rules.safe_moves(after)):
                after = rules.apply(after, more[0])
            tried += 1
            verdict = solve(rules, after, Budget(30_000)).verdict
            assert verdict is not Verdict.LOSS, (write_code(rules, seed), played, str(first))
        position = rules.apply(position, action)
    return tried


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("rules", [r for r in VARIANTS if r.has_safe_cards], ids=write_code)
def test_along_a_win_safe_cards_never_lead_to_a_proved_loss(rules):
    if kernel_for(rules) is None:
        pytest.skip("the general search wins too few deals")
    tried = 0
    for seed in range(1, 1000):
        if (tried := tried + safe_cards_tried(rules, seed)) > 60:
            break
    assert tried > 60


class TestTheWaste:
    def test_in_draw_three_an_ace_stays_that_keeps_the_next_pass_in_step(self):
        game = play(dealt("klondike:42,draw=3"), "draw")
        assert safe(game) == ""
        if kernel_for(game.rules):
            positions = game.position, play(game, "w-f1").position
            verdicts = [solve(game.rules, one, Budget(10**6)).verdict for one in positions]
            assert verdicts == [Verdict.WIN, Verdict.LOSS]

    @pytest.mark.parametrize(
        ("code", "pass_number", "stock", "goes"),
        [
            ("klondike", 1, "9H", True),
            ("klondike,draw=3", 1, "9H", False),
            ("klondike,draw=3", 1, "", True),
            ("klondike,draw=3,passes=1", 1, "9H", True),
            ("klondike,draw=3,scoring=vegas", 2, "9H", False),
            ("klondike,draw=3,scoring=vegas", 3, "9H", True),
        ],
    )
    def test_a_card_goes_only_if_no_later_draw_changes(self, code, pass_number, stock, goes):
        assert safe(table(code, pass_number, s=stock, w="5C 6C AS")) == "w-f1" * goes


class TestCardsThatComeBack:
    def test_a_card_stays_to_hold_one_that_is_brought_back_to_hold_another(self):
        game = table(
            "klondike,passes=1",
            t1="-KC -QC -JC -TC -9C -8C -7C -6C -5C -KH -QH -JH -TH -9H -8H -7H -6H -KS -9D 5H",
            t2="-QS -JS -TS -9S -8S -7S -6S -5S -KD -QD -JD -TD -8D -7D -6D -5D -4D -2D -AD 3D",
            **homes("4H", "4S", "4C"),
        )
        assert safe(game) == ""
        assert verdicts_round(game, "t1-f1") == (Verdict.WIN, Verdict.LOSS)

    @pytest.mark.parametrize("code", ["klondike", "easthaven", "king_albert"])
    def test_it_goes_once_that_other_could_go_home(self, code):
        assert safe(table(code, t1="5H", **homes("4H", "4S", "4C", "AD"))) == ""
        assert safe(table(code, t1="5H", **homes("4H", "4S", "4C", "2D"))) == "t1-f1"

    def test_where_none_comes_back_it_need_not_wait(self):
        assert safe(table("freecell", t1="5H", **homes("4H", "4S", "4C"))) == "t1-f1"


@pytest.mark.parametrize("code", ["double_klondike", "normandy"])
def test_with_two_packs_a_card_waits_until_its_twin_has_a_foundation_too(code):
    assert safe(table(code, t1="2H", **homes("AH"))) == ""
    assert safe(table(code, t1="2H", **homes("AH", "AH"))) == "t1-f1"


class TestAnAddOnsRules:
    @staticmethod
    def safe_in(kind, changes, **piles):
        class AddOn(kind):
            has_safe_cards = True
            description = replace(kind.description, **changes)

        return written(AddOn().safe_moves(table(kind.id, **piles).position))

    def test_a_card_stays_if_the_reserve_would_fill_its_place(self):
        (reserve,) = Canfield().reserves
        piles = {"f1": "AS", "t1": "AH", "t2": "9C AD", reserve: "7H"}
        assert self.safe_in(Canfield, {}, **piles) == "t2-f2"

    def test_a_card_stays_that_could_carry_off_a_later_row(self):
        changes = {"together": Together.ANY_CARDS}
        assert self.safe_in(Easthaven, changes, t1="AH", s="9C") == ""
        assert self.safe_in(Easthaven, changes, t1="AH") == "t1-f1"

    def test_a_two_stays_for_an_ace_that_may_have_cards_to_carry(self):
        assert self.safe_in(Easthaven, {"together": Together.ANY_CARDS}, t1="2H", f1="AH") == ""

    def test_a_two_stays_for_an_ace_that_must_wait_its_turn(self):
        starts = [parse_card(name) for name in ("KH", "5C", "5D", "5S")]
        changes = {"starts": starts, "cards_come_back": False}
        assert self.safe_in(Easthaven, changes, t1="2H", f1="KH AH") == ""
