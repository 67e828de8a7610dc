"""The courts carry the letters of the names that the language gives them."""

import pygame
import pytest

from game.engine.card_names import card_name, rank_name
from game.engine.cards import parse_card


def cards_on_screen(player):
    player.settle()
    return pygame.image.tobytes(player.look().subsurface(player.table.stage.layout.area), "RGB")


@pytest.mark.parametrize(("language", "letters"), [("de", "BDK"), ("fr", "VDR"), ("en", "JQK")])
@pytest.mark.parametrize("table", ["modern", "classic"])
def test_a_court_shows_the_first_letter_of_its_name(sit, table, language, letters):
    player = sit("klondike:617", table=table, language=language)
    player.settle()
    assert player.table.stage.sprites.card_look.letters == letters
    names = [card_name(parse_card(f"{rank}H")).removeprefix("Herz-") for rank in "JQK"]
    assert "".join(name[0].upper() for name in names) == letters


def test_looks_offers_the_english_letters_and_the_choice_is_kept(sit):
    player = sit("freecell:1", language="de")
    german = cards_on_screen(player)
    player.press("menu")
    player.press("looks")
    player.press("english_letters")
    player.key("Esc")
    player.key("Esc")
    assert cards_on_screen(player) != german
    player = sit()
    player.settle()
    assert player.table.stage.sprites.card_look.letters == "JQK"


def test_english_has_no_such_switch(sit):
    player = sit("freecell:1")
    player.press("menu")
    player.press("looks")
    assert "four_colour" in player.words()
    assert "english_letters" not in player.words()


def test_a_rank_by_itself_is_translated(sit):
    sit("penguin:3", language="de")
    assert [rank_name(mark) for mark in ("A", "10", "J", "Q")] == ["Ass", "10", "Bube", "Dame"]
