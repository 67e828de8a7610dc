"""What every ruleset must do. Each check takes games of seeded random play."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from game.engine.actions import DRAW, DRAW_ONE, REDEAL, Action, move, parse_action, turn
from game.engine.errors import IllegalActionError
from game.engine.offers import Spot
from game.engine.patience import Patience
from game.engine.piles import STOCK, Role
from game.engine.ruleset import replayed
from game.formats.positions import read_position, write_position
from game.formats.saves import read_save, write_save
from game.solver.fair.sight import first_sight
from tests.rulesets.refusals import Attempt, is_true

CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


def random_game(rules, seed, length=120):
    """It leans towards progress, so as to reach gaps and foundations."""
    random, game = Random(seed), Patience(rules, seed)
    while len(game.steps) < length and not game.won and (moves := rules.moves(game.position)):
        tried = random.choices(moves, k=random.choice((1, 1, 6)))
        game.clock_ms += random.randrange(4000)
        game.play(max(tried, key=lambda a: rules.progress(rules.apply(game.position, a))))
    return game


def positions(game, every=1):
    """Counted back from the last, which is the least like a deal."""
    return [game.start, *(step.position for step in game.steps)][::-every]


def exactly(position):
    """Equality of positions overlooks card ids."""
    piles = {name: [(card, card.id) for card in pile] for name, pile in position.piles.items()}
    return piles, position.pass_number


def census(position):
    return sorted((card.id, card.name) for pile in position.piles.values() for card in pile)


def starting_at(game, position):
    session = Patience(game.rules, game.seed)
    session.start = position
    return session


@check
def cards_and_their_ids_are_conserved(game):
    at_first = census(game.start)
    assert Counter(name for _, name in at_first) == Counter(c.name for c in game.rules.pack())
    assert len(dict(at_first)) == len(at_first)
    for position in positions(game):
        assert census(position) == at_first


@check
def every_listed_move_applies(game):
    rules = game.rules
    for position in positions(game, every=5):
        before, moves = exactly(position), [] if rules.won(position) else rules.moves(position)
        assert len(set(moves)) == len(moves)
        for action in moves:
            assert parse_action(str(action)) == action
            session = starting_at(game, position)
            session.play(action)
            after = session.position
            assert after != position
            assert census(after) == census(position)
            assert rules.settled(after) == after
            assert rules.fault(after) is None
        assert exactly(position) == before


@check
def every_other_action_is_refused_and_changes_nothing(game):
    rules = game.rules
    names = [*rules.piles, "t99"]
    anywhere = {DRAW, DRAW_ONE, REDEAL, Action("shuffle"), *map(turn, names)}
    anywhere.update(move(*details) for details in product(names, names, (1, 2)))
    for place, position in enumerate(positions(game, every=15)):
        moves, before = rules.moves(position), exactly(position)
        near_misses = {a._replace(size=a.size + more) for a in moves for more in (-1, 1, 60)}
        session = starting_at(game, position)
        for action in (near_misses | anywhere if place == 0 else near_misses) - set(moves):
            with pytest.raises(IllegalActionError):
                session.play(action)
        assert (exactly(session.position), session.steps, session.begun) == (before, [], False)


@check
def undo_and_redo_are_exact(game):
    session, states = Patience(game.rules, game.seed), []
    for action in game.actions:
        states.append((exactly(session.position), session.score))
        session.play(action)
    states.append((exactly(session.position), session.score))
    for state in states[-2::-1]:
        assert session.undo()
        assert (exactly(session.position), session.score) == state
    assert not session.undo()
    for state in states[1:]:
        assert session.redo()
        assert (exactly(session.position), session.score) == state
    assert not session.redo()


@check
def a_save_replays_to_the_same_position(game):
    loaded = read_save(json.loads(json.dumps(write_save(game))))
    assert exactly(loaded.position) == exactly(game.position)
    assert (loaded.steps, loaded.score) == (game.steps, game.score)


@check
def a_position_survives_json(game):
    for position in positions(game, every=10):
        rules, read = read_position(json.loads(json.dumps(write_position(game.rules, position))))
        assert (rules.id, rules.options, read) == (game.rules.id, game.rules.options, position)


@check
def views_hold_no_hidden_face(game):
    rules = game.rules
    stock_top_shows = rules.options.get("stock_top_playable", False)
    for position in positions(game, every=4):
        view = {pile.spec.name: pile.cards for pile in rules.view(position)}
        assert view.keys() == position.piles.keys()
        for name, pile in position.piles.items():
            for card, seen in zip(pile, view[name], strict=True):
                in_stock = name == STOCK and not (stock_top_shows and card is pile[-1])
                in_reserve = rules.piles[name].role is Role.RESERVE and card is not pile[-1]
                hidden = card.down or in_stock or in_reserve
                assert seen == (card.id, None if hidden else card.name)


@check
def search_moves_reach_every_key(game):
    rules = game.rules
    for position in positions(game, every=3):
        moves, kept = rules.moves(position), rules.search_moves(position)
        assert set(kept) <= set(moves) - {DRAW_ONE}
        if any(action.kind == "turn" for action in kept):
            continue
        reached = {rules.key(position), *(rules.key(rules.apply(position, a)) for a in kept)}
        assert {rules.key(rules.apply(position, a)) for a in moves if a != DRAW_ONE} <= reached


@check
def every_offer_plays_and_every_move_is_offered(game):
    rules = game.rules
    for position in positions(game, every=4):
        offers = [] if rules.won(position) else rules.offers(position)
        for offer in offers:
            assert replayed(rules, position, offer.actions) is not None
            assert -1 <= offer.source.depth < len(position[offer.source.pile])
            assert offer.target is None or rules.can_lift(position, offer.source)
        if not rules.won(position):
            singles = {offer.actions[0] for offer in offers if len(offer.actions) == 1}
            assert singles == set(rules.moves(position)) - {DRAW_ONE}


@check
def routine_moves_are_legal(game):
    rules = game.rules
    for position in positions(game, every=4):
        routine = {*rules.safe_moves(position), *rules.finishing_moves(position)}
        assert routine <= set(rules.moves(position)) - {DRAW_ONE}


def refusals(rules, position):
    """Every draw, lift and drop that a player could try, with what the rules say to it."""
    yield Attempt(rules, position), rules.why_no_draw(position)
    for name, pile in position.piles.items():
        for spot in (Spot(name, depth) for depth in range(len(pile))):
            yield Attempt(rules, position, spot), rules.why_no_lift(position, spot)
            for target in rules.piles if rules.can_lift(position, spot) else ():
                yield (
                    Attempt(rules, position, spot, target),
                    rules.why_no_drop(position, spot, target),
                )


@check
def every_refusal_has_a_true_sentence_that_gives_nothing_away(game):
    rules = game.rules
    for position in (p for p in positions(game, every=40) if not rules.won(p)):
        offered = {(offer.source, offer.target) for offer in rules.offers(position)}
        said = list(refusals(rules, position))
        for attempt, sentence in said:
            spot, target = attempt.spot, attempt.target
            if spot is None:
                allowed = rules.allows(position, DRAW) or rules.allows(position, REDEAL)
            elif target is None:
                allowed = rules.can_lift(position, spot)
            else:
                allowed = target == spot.pile or (spot, target) in offered
            assert allowed == (sentence == "")
            assert allowed or is_true(sentence, attempt), (sentence, attempt)
        guess = next(first_sight(rules, position).guesses())
        assert [words for _, words in refusals(rules, guess)] == [words for _, words in said]


@check
def no_cycle_raises_the_score(game):
    """The floor aside, so it adds up the points itself."""
    rules = game.rules
    if rules.scoring is None:
        assert game.score is None
        return

    def points(before, action):
        return sum(rules.scoring.points(before, action, rules.apply(before, action)))

    position, total, totals = game.start, 0, {}
    for step in game.steps:
        totals[tuple(position.piles.values())] = total
        position, total = step.position, total + points(position, step.action)
        assert total <= totals.get(tuple(position.piles.values()), total)
    for position in positions(game, every=4):
        for there in (action for action in rules.moves(position) if action.target):
            back, away = move(there.target, there.source, there.size), rules.apply(position, there)
            if rules.allows(away, back) and rules.apply(away, back) == position:
                assert points(position, there) + points(away, back) <= 0
