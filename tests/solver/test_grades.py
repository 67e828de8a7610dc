from random import Random

import pytest

from game.engine.piles import STOCK
from game.engine.position import Position
from game.engine.ruleset import replayed, wins
from game.rulesets.building import BuildingGame, down_in_any_suit, never
from game.rulesets.games.tripeaks import TriPeaks
from game.rulesets.layouts import cells, columns, dealt, foundations
from game.rulesets.registry import BEST_KNOWN, GAMES, ruleset
from game.solver import solve
from game.solver.budget import Budget
from game.solver.grades import Grade, grade_if_winnable, grade_of, scales, try_graded
from game.solver.grades.ease import ease_of
from game.solver.grades.scales import SCALES, scale_for, scale_name
from game.solver.grades.simple_player import play_out, visible
from game.solver.outcome import Outcome, Verdict
from tests.variants import VARIANTS, house_rules
from tools.bench import grades as bench

MOST_SEEDS = 150
SCALED = {
    scale_name(rules): rules
    for rules in VARIANTS
    if rules.id in BEST_KNOWN and not house_rules(rules)
}


class Roomy(BuildingGame):
    """A ninth game, with no kernel, habits or scale."""

    id = "roomy"
    title = "Roomy"
    rules_text = ("Build down in any suit.",)
    builds = staticmethod(down_in_any_suit)
    carries = staticmethod(never)

    def lay_out(self):
        return [*cells(2, 0, 0), *foundations(1, 3, 0), *columns(4, 0, 1, reach=2)]

    def pack(self):
        return [card for card in super().pack() if card.suit == 0]

    def deal_out(self, cards):
        return dealt(cards, down=[1] * 4, up=[3, 2, 2, 2])


class Walkover(Roomy):
    """Every deal is the same."""

    def shuffle(self, seed):
        return self.pack()[::-1]


@pytest.fixture(autouse=True)
def no_surveys_yet(monkeypatch):
    monkeypatch.setattr(scales, "_surveys", {})


def one_of_each(rules):
    found = {}
    for seed in range(1, MOST_SEEDS):
        if grade := grade_of(rules, seed, Budget()):
            found.setdefault(grade, seed)
        if len(found) == len(Grade):
            return found
    pytest.fail(f"{rules} has only {list(found)}")


def hidden_cards_reversed(rules, position, keep):
    """The same view over other hidden cards; those with ids in `keep` stay where they are."""
    places = [
        (pile.spec.name, depth)
        for pile in rules.view(position)
        for depth, card in enumerate(pile.cards)
        if card.face is None and card.id not in keep
    ]
    piles = {name: list(cards) for name, cards in position.piles.items()}
    for (name, depth), (other, other_depth) in zip(places, reversed(places), strict=True):
        card = position[other][other_depth]
        piles[name][depth] = card.face_down() if position[name][depth].down else card.face_up()
    return Position({name: tuple(cards) for name, cards in piles.items()})


@pytest.mark.parametrize("game", GAMES)
def test_the_player_is_shown_what_the_view_shows(game):
    rules = ruleset(game)
    start = rules.deal(3)
    for position in (start, play_out(rules, start, Random(1), Budget()).end):
        seen = visible(rules, position)
        for pile in rules.view(position):
            faces = [None if card.down else card.name for card in seen[pile.spec.name]]
            assert faces == [card.face for card in pile.cards]


@pytest.mark.parametrize(
    "rules", [*(ruleset(game) for game in BEST_KNOWN if game != "freecell"), Roomy()], ids=repr
)
def test_cards_not_yet_seen_change_no_move(rules):
    changed = 0
    for seed in range(1, 5):
        position = start = rules.deal(seed)
        line = play_out(rules, start, Random(seed), Budget()).line
        opening, shown = line[: len(line) // 8 + 1], set()
        for action in opening:
            shown |= {card.id for pile in rules.view(position) for card in pile.cards if card.face}
            position = rules.apply(position, action)
        other = hidden_cards_reversed(rules, start, shown)
        changed += other != start
        assert play_out(rules, other, Random(seed), Budget()).line[: len(opening)] == opening
    assert changed


@pytest.mark.parametrize("rules", SCALED.values(), ids=SCALED)
def test_the_player_keeps_to_the_rules(rules):
    end, line = play_out(rules, rules.deal(2), Random(2), Budget())
    assert replayed(rules, rules.deal(2), line) == end


def test_spiders_player_fills_gaps_and_deals_every_row():
    rules = ruleset("spider")
    for seed in range(1, 9):
        assert not play_out(rules, rules.deal(seed), Random(seed), Budget()).end[STOCK]


def test_every_variant_has_a_measured_scale():
    assert set(SCALES) <= set(SCALED)
    assert {name for name in SCALED if name.split(",")[0] in SCALES} == set(SCALES)
    assert all(scale.medium < scale.easy for scale in SCALES.values())


@pytest.mark.parametrize("name", SCALES)
@pytest.mark.thorough(keep=2)
def test_every_variant_has_winnable_deals_of_every_grade(name, compiled):
    one_of_each(SCALED[name])


def test_a_hunt_takes_only_its_own_grade(compiled):
    rules = ruleset("tripeaks")
    for grade, seed in one_of_each(rules).items():
        for wanted in Grade:
            outcome = try_graded(rules, seed, wanted, Budget())
            if wanted is grade:
                assert outcome.verdict is Verdict.WIN
                assert wins(rules, rules.deal(seed), outcome.line)
            else:
                assert outcome == Outcome(Verdict.UNKNOWN)


def test_a_lost_deal_has_no_grade(compiled):
    rules, lost = ruleset("freecell"), 11982
    assert grade_of(rules, lost, Budget()) is None
    assert {try_graded(rules, lost, grade, Budget()) for grade in Grade} == {
        Outcome(Verdict.UNKNOWN)
    }


def test_grades_are_the_same_without_a_kernel(monkeypatch):
    rules = ruleset("tripeaks")
    monkeypatch.setattr(solve, "kernel_for", lambda rules: None)
    found = one_of_each(rules)
    monkeypatch.undo()
    assert all(grade_of(rules, seed, Budget()) is grade for grade, seed in found.items())


@pytest.mark.parametrize("game", [Roomy, Walkover])
def test_a_ninth_game_has_every_grade_even_if_all_its_deals_tie(game):
    rules = game()
    for grade, seed in one_of_each(rules).items():
        taken = [g for g in Grade if try_graded(rules, seed, g, Budget()).verdict is Verdict.WIN]
        assert taken == [grade]


def test_a_changed_game_does_not_borrow_its_parents_scale(monkeypatch):
    class Changed(TriPeaks):
        pass

    monkeypatch.setattr(scales, "OTHER_SAMPLE", 2)
    assert scale_for(TriPeaks(), Budget()) == SCALES["tripeaks"]
    assert scale_for(Changed(), Budget()) != SCALES["tripeaks"]


def test_an_interrupted_survey_resumes_to_the_same_scale():
    whole = scale_for(Roomy(), Budget())
    scales._surveys.clear()

    def impatient():
        polls = iter(range(1000))
        return Budget(interrupted=lambda: next(polls, None) is None)

    tries = [scale_for(Roomy(), impatient()) for _ in range(40)]
    assert tries[0] is None
    assert tries[-1] == whole


def test_grading_stops_when_refused():
    rules, budget = ruleset("klondike"), Budget(nodes=20)
    assert grade_if_winnable(rules, 1, budget) is None
    assert budget.spent == 20
    for grade in Grade:
        outcome = try_graded(rules, 1, grade, Budget(interrupted=lambda: True))
        assert outcome == Outcome(Verdict.UNKNOWN)


def test_ease_is_repeatable():
    rules = ruleset("yukon")
    assert ease_of(rules, 5, 3, Budget()) == ease_of(ruleset("yukon"), 5, 3, Budget())


def test_the_player_wins_easier_deals_more_often(compiled):
    rules = ruleset("tripeaks")
    records = {grade: bench.Record() for grade in Grade}
    for seed in range(1, 31):
        if grade := grade_of(rules, seed, Budget()):
            records[grade].play(rules, seed, 6)
    easy, medium, hard = (sum(r.wins) / len(r.wins) for r in records.values())
    assert easy > medium > hard


def test_the_benchmark_prints_a_row_and_a_scale(capsys):
    few = ["--games", "tripeaks", "--defaults", "--deals", "2"]
    assert bench.main(few) == 1, "two deals cannot be of three grades"
    assert bench.main([*few, "--calibrate"]) == 0
    row, scale = capsys.readouterr().out.splitlines()[-2:]
    assert row.startswith("tripeaks ")
    assert scale.startswith('    "tripeaks": Scale(')
