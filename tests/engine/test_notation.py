import pickle

import pytest

from game.engine.actions import DRAW, DRAW_ONE, REDEAL, move, parse_action, turn
from game.engine.cards import card_of, make_pack, parse_card
from game.engine.errors import UnreadableError
from game.engine.wording import action_words, losing_sentence, mistake_sentence, variant_words
from game.rulesets.registry import SHIPPED
from tests.rulesets.tables import dealt, table


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("draw", DRAW),
        ("draw1", DRAW_ONE),
        ("redeal", REDEAL),
        ("t3-t5", move("t3", "t5")),
        ("t10-t5x12", move("t10", "t5", 12)),
        ("w-s", move("w", "s")),
        ("turn:t3", turn("t3")),
    ],
)
def test_actions_are_read_and_written_alike(text, action):
    assert (parse_action(text), str(action)) == (action, text)


def test_case_spaces_and_a_size_of_one_make_no_difference():
    assert parse_action(" T3 - T5 X1 ") == move("t3", "t5")


@pytest.mark.parametrize("text", ["", "t3", "t3-", "t3-t5x0", "t3-t5x", "turn", "t1-t2-t3"])
def test_what_is_not_an_action(text):
    with pytest.raises(UnreadableError, match="is not an action"):
        parse_action(text)


def test_every_card_survives_text_bytes_and_pickling():
    for card in make_pack() + [card.face_down() for card in make_pack()]:
        for copy in (parse_card(repr(card)), card_of(int(card)), pickle.loads(pickle.dumps(card))):
            assert (copy.rank, copy.suit, copy.down) == (card.rank, card.suit, card.down)


@pytest.mark.parametrize("text", ["TD", "td", "10D", " 10d ", "10♦"])
def test_spellings_of_a_card(text):
    assert repr(parse_card(text)) == "TD"


@pytest.mark.parametrize("text", ["", "-", "A", "1S", "11S", "AX", "SA", "--AS", "ASS"])
def test_what_is_not_a_card(text):
    with pytest.raises(UnreadableError, match="is not a card"):
        parse_card(text)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("t1-t2x2", "Put the 10 of hearts on the jack of spades"),
        ("t2-t3", "Put the jack of spades in an empty column"),
        ("t2-c2", "Put the jack of spades in a free cell"),
        ("c1-f1", "Move the ace of clubs to the foundation"),
        ("turn:t4", "Turn up the face-down card"),
        ("draw", "Draw from the stock"),
        ("redeal", "Turn the waste over"),
    ],
)
def test_actions_in_words(action, words):
    game = table("freecell", t1="TH 9S", t2="JS", t4="-2D", c1="AC")
    assert action_words(game.rules, game.start, parse_action(action)) == words


@pytest.mark.parametrize("code", SHIPPED)
def test_the_stock_deals_if_its_cards_go_to_the_tableau_and_otherwise_draws(code):
    game = dealt(code + ":1")
    rules, start = game.rules, game.start
    if not rules.allows(start, DRAW):
        assert not start.piles.get("s")
        return
    after = rules.apply(start, DRAW)
    verb = "Deal" if any(after[name] != start[name] for name in rules.tableau) else "Draw"
    assert action_words(rules, start, DRAW) == f"{verb} from the stock"
    assert losing_sentence(rules, start, DRAW, 6).startswith(f"{verb}ing ")
    assert mistake_sentence(rules, start, DRAW, 6).startswith(f"{verb}ing ")


@pytest.mark.parametrize(
    ("code", "word"),
    [("aces_up", "column"), ("fan", "space"), ("beleaguered_castle", "space"), ("mod3", "space")],
)
def test_an_empty_pile_is_a_column_only_in_a_game_of_columns(code, word):
    game = table(code, t1="5H KS")
    words = action_words(game.rules, game.start, parse_action("t1-t2"))
    assert words == f"Put the king of spades in an empty {word}"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("golf", ""),
        ("tripeaks,wrap=no", "Aces and kings don't connect"),
        ("klondike,timed=yes", "Draw: one card, Timed"),
    ],
)
def test_variants_in_words(code, words):
    assert variant_words(table(code).rules) == words
