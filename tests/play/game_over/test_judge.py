import gc
import weakref
from collections import Counter, deque
from random import Random

import pytest

from game.engine.actions import DRAW, DRAW_ONE, REDEAL
from game.engine.cards import make_card
from game.engine.patience import Patience
from game.engine.piles import STOCK
from game.engine.views import CardView
from game.play.game_over.judge import GameOverJudge, cards_cleared
from game.rulesets.clearing import ClearingGame
from game.rulesets.codes import parse_code, write_code
from game.rulesets.games.black_hole import BlackHole
from game.rulesets.games.golf import Golf
from game.rulesets.registry import BEST_KNOWN, GAMES, variants
from game.solver.budget import Budget
from game.solver.grades.simple_player import play_out
from tests.rulesets.tables import KING_TO_TWO, homes, play, table, winnable, won_game
from tests.variants import VARIANTS


def judged(game, **limit):
    """The verdict, the judge, and how many positions it looked at."""
    judge, effort = GameOverJudge(game, **limit), 0
    while (verdict := judge.think(1)) is None:
        effort += 1
    return verdict, judge, effort


def is_over(game):
    return judged(game)[0]


def replay(game, start=None):
    """The same moves in a game that no judge has met."""
    copy = Patience(game.rules, game.seed)
    copy.start = start or game.start
    for action in game.actions:
        copy.play(action)
    return copy


# The plain search: every legal move on the real cards, with no keys and no ordering.


def faces(rules, position):
    return {card.id for pile in rules.view(position) for card in pile.cards if card.face}


def seen_in(game):
    return set().union(*(faces(game.rules, position) for position in game.positions))


def searched(game, most_positions):
    """Whether the game is over, or None if there is too much to search."""
    rules, now, seen = game.rules, game.position, seen_in(game)
    endless = getattr(rules, "talon", None) and not rules.talon.passes

    def count(position, names):
        return sum(len(position[name]) for name in names)

    def gains(position):
        return (
            rules.won(position)
            or count(position, rules.foundations) > count(now, rules.foundations)
            or (
                isinstance(rules, ClearingGame | BlackHole)
                and count(position, rules.tableau) < count(now, rules.tableau)
            )
            or (rules.cards_placed(position) or ()) > (rules.cards_placed(now) or ())
            or faces(rules, position) - seen
        )

    def whole(position):
        piles = tuple(tuple(map(id, position[name])) for name in rules.piles)
        return piles, 0 if endless else position.pass_number

    if game.won:
        return False
    met, queue = {whole(now)}, deque([now])
    while queue:
        if len(met) > most_positions:
            return None
        position = queue.popleft()
        for action in honest_moves(rules, position):
            after = rules.apply(position, action)
            if (written := whole(after)) not in met:
                if gains(after):
                    return False
                met.add(written)
                queue.append(after)
    return True


def honest_moves(rules, position):
    return [action for action in rules.moves(position) if action != DRAW_ONE]


def random_line(rules, start, chance, drawing=0.0):
    position, line = start, []
    while len(line) < 160 and not rules.won(position):
        if not (moves := honest_moves(rules, position)):
            break
        stock = [action for action in moves if action in (DRAW, REDEAL)]
        line.append(chance.choice(stock if stock and chance.random() < drawing else moves))
        position = rules.apply(position, line[-1])
    return line


def careless_line(rules, start, chance):
    return random_line(rules, start, chance, drawing=0.7)


def stuck_line(rules, start, chance):
    """Sensible play until it runs out of ideas, and then some fidgeting."""
    end, line = play_out(rules, start, chance, Budget(10**6))
    return [*line, *random_line(rules, end, chance)[:12]]


def sampled_positions(rules, seed):
    """Games in each of the three manners, stopped here and there, and mostly near the end."""
    chance = Random(f"{write_code(rules)} {seed}")
    for manner in (random_line, careless_line, stuck_line):
        game = Patience(rules, chance.randint(1, 10**6))
        line = manner(rules, game.start, chance)
        stops = {chance.randint(0, len(line)) for _ in range(3)}
        stops |= {max(0, len(line) - back) for back in (0, 1, 3, 12, 16)}
        for stop in sorted(stops):
            for action in line[len(game.steps) : stop]:
                game.play(action)
            yield game
        game.rewind(chance.randint(0, len(line)))
        yield game


def compare(rules, seed, most_positions=400):
    verdicts = Counter()
    for game in sampled_positions(rules, seed):
        expected = searched(game, most_positions)
        verdicts[expected] += 1
        if expected is not None:
            assert is_over(game) is expected, (write_code(rules), game.seed, game.actions)
    return verdicts


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("rules", VARIANTS, ids=write_code)
def test_every_variant_agrees_with_a_plain_search(rules):
    verdicts = compare(rules, 0)
    assert verdicts[True] + verdicts[False] > verdicts[None]


@pytest.mark.parametrize("deals", [2, 15])
@pytest.mark.parametrize("game", [GAMES[game] for game in BEST_KNOWN], ids=BEST_KNOWN)
@pytest.mark.thorough(keep=1)
def test_every_game_agrees_with_a_plain_search(game, deals):
    choices = list(variants(game))
    verdicts = Counter()
    for seed in range(1, deals + 1):
        verdicts += compare(Random(seed).choice(choices), seed, most_positions=1500)
    print(game.id, dict(verdicts))
    assert verdicts[True] >= deals / 2
    assert verdicts[False] >= deals
    assert verdicts[None] < verdicts.total() / 4


@pytest.mark.thorough(keep=3)
@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_unseen_cards_make_no_difference(kind, seed):
    chance = Random(seed)
    for game in sampled_positions(chance.choice(list(variants(kind))), seed):
        seen = seen_in(game)
        unseen = [c for pile in game.start.piles.values() for c in pile if c.id not in seen]
        swapped = {
            card.id: make_card(other.rank, other.suit, card.down, card.id)
            for card, other in zip(unseen, chance.sample(unseen, len(unseen)), strict=True)
        }
        start = game.start.with_piles(
            {n: tuple(swapped.get(c.id, c) for c in pile) for n, pile in game.start.piles.items()}
        )
        one, other = (judged(replay(game, s), most_positions=2000) for s in (game.start, start))
        assert (one[0], one[2]) == (other[0], other[2])


@pytest.mark.parametrize(
    "variant", ["klondike", "freecell", "spider", "yukon", "golf,wrap=true", "tripeaks", "pyramid"]
)
def test_a_game_on_its_way_to_a_win_is_never_over(variant):
    seed, line = winnable(variant)
    game = Patience(parse_code(variant).rules, seed)
    for action in line:
        assert not judged(game, most_positions=2000)[0]
        game.play(action)
    assert game.won
    assert not is_over(game)


@pytest.mark.parametrize(
    ("game", "needed"), [("scorpion", 52), ("aces_up", 48), ("mod3", 104), ("black_hole", 51)]
)
def test_games_with_goals_of_their_own_count_towards_them(game, needed):
    cleared, in_all = cards_cleared(Patience(parse_code(game).rules, 1))
    assert cleared < 12 and in_all == needed


def test_in_scorpion_a_card_put_in_its_place_is_a_gain():
    assert not is_over(table("scorpion", t1="KS", t2="4H QS"))
    assert is_over(table("scorpion", t1="9S", t2="4H 8S"))


def test_shuffling_a_card_to_and_fro_gains_nothing():
    game = table("klondike", t1="-AS 8S 7H", t2="-AH 8C")
    assert is_over(game)
    assert is_over(play(game, "t1-t2"))
    assert not game.helped


def test_a_move_that_frees_a_card_for_home_is_a_gain():
    assert not is_over(table("klondike", t1="-AH 8S 7H", t2="-AD 8C", **homes("7S")))


def test_taking_a_card_down_gains_only_what_it_leads_to():
    piles = {"t1": "-AS 6S", **homes("5H")}
    assert is_over(table("klondike", t2="-AD 9C", **piles))
    assert not is_over(table("klondike", t2="-AD 4C", **piles))


def test_an_endless_stock_counts_once_it_has_been_seen_through():
    game = table("klondike", t1="-AS 8S", s="2H 4D JC")
    for _ in range(3):
        assert not is_over(game)
        game.play(DRAW)
    for action in (REDEAL, DRAW, DRAW, DRAW, REDEAL):
        assert is_over(game)
        game.play(action)
    game.rewind(2)
    assert not is_over(game)


def test_a_seen_card_that_only_the_cheat_reaches_is_no_gain():
    assert is_over(play(table("klondike,draw=3", t1="-AS 8S", s="2H AD JC"), "draw"))
    assert not is_over(play(table("klondike,draw=3", t1="-AS 8S", s="AD 2H JC"), "draw"))


def test_a_card_that_waits_to_be_turned_is_a_gain():
    assert not is_over(table("klondike,turn=manual", t1="-9S"))


def test_a_finished_suit_is_a_gain():
    assert not is_over(table("spider", t1=KING_TO_TWO, t2="5S AS"))
    assert is_over(table("spider", t1=KING_TO_TWO, t2="5S"))


def test_a_discard_from_the_waste_is_a_gain():
    assert not is_over(table("pyramid", t1="5S", w="KH"))
    assert is_over(table("pyramid", t1="5S", w="QH"))


def test_a_ruleset_may_have_its_own_view():
    class Peeping(Golf):
        """The waste's bottom card shows only once the first column is empty."""

        def view(self, position, seat=0):
            *others, waste = super().view(position, seat)
            if position["t1"]:
                waste = waste._replace(cards=(CardView(waste.cards[0].id, None), *waste.cards[1:]))
            return (*others, waste)

        def apply(self, position, action):
            return position.moved("t1", "t2") if action == DRAW else position

        def moves(self, position):
            return [DRAW] if position["t1"] else []

    game = table("golf", t1="5S", w="9H QH")
    game.rules = Peeping()
    assert not is_over(game)
    assert is_over(play(game, "draw"))


def test_too_large_to_tell_is_not_over():
    game = table("klondike", t1="-AS 8S 7H", t2="-AH 8C")
    verdict, judge, _ = judged(game, most_positions=1)
    assert (verdict, judge.too_large) == (False, True)
    verdict, judge, _ = judged(game)
    assert (verdict, judge.too_large) == (True, False)


def cycled(moves):
    game = table("klondike", t1="-AS 8S 7H", t2="-AH 8C", s="2H 4D JC")
    for _ in range(moves):
        game.play(DRAW if game.position[STOCK] else REDEAL)
    return game


@pytest.mark.parametrize("effort", [1, 7, 10**6])
def test_any_effort_gives_the_same_verdict_and_keeps_it(effort):
    judge = GameOverJudge(cycled(50))
    assert judge.think(0) is None
    while judge.think(effort) is None:
        pass
    assert judge.think(0) is judge.think(effort) is True


def test_a_long_history_is_read_in_pieces_and_only_once():
    game = cycled(2000)
    assert GameOverJudge(game).think(100) is None
    assert 1900 <= judged(game)[2] < 2000
    verdict, _, effort = judged(play(game, "t1-t2"))
    assert verdict and effort < 50


def test_a_judge_keeps_to_the_position_that_it_was_made_for():
    game = cycled(8)
    earlier = GameOverJudge(game)
    assert earlier.think(2) is None
    game.restart()
    later = GameOverJudge(play(game, "t1-t2"))
    assert (earlier.think(1000), later.think(1000), is_over(game)) == (True, False, False)


def test_a_new_start_is_judged_afresh():
    game = table("klondike", t1="8S", t2="9S")
    assert is_over(game)
    game.start = table("klondike", t1="8S", s="9S").start
    assert not is_over(game)


def test_judging_does_not_keep_a_game_alive():
    game = cycled(8)
    assert is_over(game)
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(
    ("variant", "total"),
    [
        ("klondike", 52),
        ("freecell", 52),
        ("spider", 104),
        ("yukon", 52),
        ("golf,wrap=true", 35),
        ("tripeaks", 28),
        ("pyramid", 28),
    ],
)
def test_cards_cleared_run_from_none_to_all(variant, total):
    game = won_game(variant)
    assert cards_cleared(game) == (total, total)
    game.undo()
    assert 0 < cards_cleared(game)[0] < total
    game.restart()
    assert cards_cleared(game) == (0, total)


def test_only_the_pyramid_counts_as_cleared():
    game = play(table("pyramid", t22="5S", t23="9S", w="KH 8H"), "t22-w w-f1")
    assert cards_cleared(game) == (1, 2)
