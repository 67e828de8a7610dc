import json
import random
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest
from fireworks.model import COLOURS, RANKS, Board, Card, Clue, Face, Position, Use
from fireworks.partner import Partner
from fireworks.rules import Fireworks
from fireworks.self_play import played_out

from game.engine.errors import IllegalActionError
from game.engine.match import Match
from game.formats.saves import write_save

ACTIONS = [Use(verb, place) for verb in ("play", "discard") for place in range(5)]
ACTIONS += [Clue(seat, about) for seat in range(5) for about in (*COLOURS, *RANKS)]


def table(*hands, played="", deck="w1 w1 w1", **board):
    """Cards are written as `r1`."""
    ids = iter(range(99))
    colours = {colour[0]: colour for colour in COLOURS}

    def cards(text):
        return tuple(Card(next(ids), Face(colours[c], int(rank))) for c, rank in text.split())

    match = Match(Fireworks({"seats": len(hands)}), 1)
    match.start = Position(tuple(map(cards, hands)), cards(deck), Board(cards(played), **board))
    return match


def play(match, line):
    for text in line.split():
        match.play(match.rules.read_action(text))
    return match.position


@pytest.mark.parametrize(("seats", "size"), [(2, 5), (3, 5), (4, 4), (5, 4)])
def test_the_deal(seats, size):
    hands, deck, board, *_ = Fireworks({"seats": seats}).deal(1)
    assert [len(hand) for hand in hands] == [size] * seats
    faces = Counter(card.face for cards in (*hands, deck) for card in cards)
    assert faces == {(c, r): n for c in COLOURS for r, n in enumerate((3, 2, 2, 2, 1), start=1)}
    assert (board.clues, board.fuses) == (8, 3)


def test_a_clue_tells_of_every_card_and_costs_a_token():
    position = play(table("r1 r2", "r1 b1 r3"), "clue:2:red")
    colours = [{face.colour for face in card.could_be} for card in position.hands[1]]
    assert colours == [{"red"}, set(COLOURS) - {"red"}, {"red"}]
    assert position.board.clues == 7


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        *((text, 8) for text in ("discard:1", "clue:1:red", "clue:2:green", "clue:3:1", "play:3")),
        ("clue:2:red", 0),
    ],
)
def test_what_is_not_allowed(text, clues):
    with pytest.raises(IllegalActionError):
        play(table("r1 r2", "r1 b1", clues=clues), text)


@pytest.mark.parametrize(
    ("text", "before", "after"), [("play:1", 3, 4), ("play:1", 8, 8), ("discard:1", 7, 8)]
)
def test_a_finished_colour_or_a_discard_returns_a_clue(text, before, after):
    assert play(table("r5", "b1", played="r1 r2 r3 r4", clues=before), text).board.clues == after


def test_the_third_fuse_ends_the_game_with_no_points():
    match = table("r1 b5 b4", "g3 g4", deck="w5 w4 w4 w3 w3")
    play(match, "play:1 play:1 play:2")
    assert (match.over, match.score.total, match.position.board.fuses) == (False, 1, 1)
    play(match, "play:2")
    assert (match.over, match.won, match.score.total) == (True, False, 0)
    with pytest.raises(IllegalActionError, match="after the end"):
        play(match, "play:1")


def test_everyone_has_one_turn_after_the_last_draw():
    match = table("r1 r2", "b1 b2", "g1 g2", deck="w1")
    play(match, "play:1 play:1 clue:1:red")
    assert not match.over
    play(match, "play:1")
    assert (match.over, match.score.total) == (True, 3)


def with_other_secrets(position, seat, chance):
    """The seat's faces and the deck's change places, as far as its clues allow."""
    hidden = [*position.hands[seat], *position.deck]
    for _ in range(60):
        a, b = chance.randrange(len(hidden)), chance.randrange(len(hidden))
        one, other = hidden[a], hidden[b]
        if one.face in other.could_be and other.face in one.could_be:
            hidden[a], hidden[b] = one._replace(face=other.face), other._replace(face=one.face)
    hands, size = list(position.hands), len(position.hands[seat])
    hands[seat] = tuple(hidden[:size])
    return position._replace(hands=tuple(hands), deck=tuple(hidden[size:]))


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from cards_in(part)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_no_view_leaks_a_seats_own_cards_or_the_deck(seats):
    match, chance, changed = played_out(seats, seats), random.Random(seats), 0
    for position in match.positions[::3]:
        for seat in range(seats):
            view, twin = (
                match.rules.view(position, seat),
                with_other_secrets(position, seat, chance),
            )
            changed += twin.hands != position.hands
            assert match.rules.view(twin, seat) == view
            # The history too, which a twin shares.
            secret = {card.id for card in (*position.hands[seat], *position.deck)}
            assert not any(card.face for card in cards_in(view) if card.id in secret)
    assert changed > 10 * seats


def test_ids_say_nothing_of_faces():
    deals = [Fireworks().deal(seed) for seed in range(1, 301)]
    assert len({tuple(card.id for card in cards_in(deal)) for deal in deals}) == 1
    assert len({deal.hands[0][0].face for deal in deals}) == 25


@pytest.mark.parametrize(
    ("hands", "line", "answer"),
    [
        (("b4 b4 g4", "g3 r1 b3"), "clue:2:red", "play:2"),
        (("b4 b4 g4", "r1 r3 b3"), "clue:2:red", "play:1"),
        (("b4 b4 g4", "r3 b3 r1"), "clue:2:red", "play:3"),
        (("b4 b4 g4", "g3 b3 r5"), "clue:2:5", "discard:2"),
    ],
)
def test_a_partner_reads_a_clue_as_the_rules_card_says(hands, line, answer):
    match = table(*hands)
    play(match, line)
    assert str(Partner(match.view(1)).act()) == answer


def test_a_partner_saves_the_last_of_a_kind_that_is_next_out():
    assert Partner(table("b4 g4", "g3 b3 r5", clues=4).view(0)).act() == Clue(1, 5)


@pytest.mark.parametrize("deals", [5, pytest.param(150, marks=pytest.mark.thorough)])
def test_three_partners_average_at_least_eighteen(deals):
    assert mean(played_out(3, seed).score.total for seed in range(1, deals + 1)) >= 18


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_partners_play_on_legally_beside_someone_who_plays_at_random(seats):
    for seed in range(1, 6):
        match, chance = Match(Fireworks({"seats": seats}), seed), random.Random(seed)
        while not match.over:
            legal = [action for action in ACTIONS if match.rules.allows(match.position, action)]
            seat = match.seat_to_act
            match.play(Partner(match.view(seat)).act() if seat else chance.choice(legal))
        assert len({card.id for card in cards_in(match.position[:3])}) == 50


def test_replay_gives_the_score_and_names_a_bad_action(fireworks, command):
    match = played_out(4, 2)
    save = write_save(match)
    Path("save.json").write_text(json.dumps(save))
    found = json.loads(command("replay save.json --json")[1])
    assert (found["won"], found["score"]) == (match.won, len(match.position.board.played))
    assert sum(found["position"]["fireworks"].values()) == found["score"]
    assert f"score {found['score']}" in command("replay save.json")[1]

    for text, cause in (("discard:1", "is not legal"), ("t1-t2", "is not an action")):
        Path("save.json").write_text(json.dumps(save | {"actions": [" Play:1", text]}))
        status, _, (complaint,) = command("replay save.json")
        assert status == 2 and "action 2" in complaint and cause in complaint
