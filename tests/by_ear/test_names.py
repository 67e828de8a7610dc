"""A listener can tell every control from the others, and follow a challenge."""

from collections import Counter
from datetime import date

import pytest

from game.engine.goal_words import goal_sentence
from game.storage.challenges import tour_of
from game.ui.access.items import ItemKind
from game.ui.access.outline import outline

SMALL = (800, 480)


def controls(player):
    """The names of the controls, by key. A choice's options go by the name of their choice."""
    player.look()
    items = outline(player.program.report(), "Cascade").walk()
    kinds = ItemKind.BUTTON, ItemKind.SWITCH, ItemKind.CHOICE
    return {item.key.partition("/")[2]: item.words for item in items if item.kind in kinds}


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_no_two_controls_in_a_panel_have_the_same_name(sit, table):
    player = sit("klondike:1", size=SMALL, table=table)
    player.key("Space" if table == "classic" else "D")
    for command in player.table.commands.values():
        if command.panel and command.available(player.table):
            player.table.open_panel(command.panel)
            player.table.invalidate()
            names = Counter(controls(player).values())
            assert names
            names["Close"] = 1  # A classic dialogue may have it in its title bar and as a button.
            assert [name for name, count in names.items() if count > 1] == [], command.name
            player.key("Esc")


def test_a_star_names_its_game(sit):
    player = sit("klondike:1", size=SMALL)
    player.key("G")
    assert controls(player)["favourite:golf"] == "Add Golf to favourites"
    player.press("favourite:golf")
    assert controls(player)["favourite:golf"] == "Remove Golf from favourites"


def test_todays_days_arrows_and_deals_say_what_they_belong_to(sit, monkeypatch):
    monkeypatch.setattr("game.scenes.modern.panels.daily.today", lambda: date(2026, 12, 20))
    player = sit("klondike:1", size=SMALL)
    player.key("Y")
    names = controls(player)
    assert names["day:2026-12-17"] == "17 December"
    assert (names["previous"], names["next"]) == ("Previous month", "Next month")
    assert names["daily:golf"] == "Golf, daily deal of 20 December"


@pytest.mark.parametrize("table", ["modern", "classic"])
def test_a_card_that_is_picked_up_says_if_it_has_no_move(sit, listen, table):
    reader = listen(sit("klondike:1", size=SMALL, table=table, one_tap=False))
    reader.hears()
    assert reader.press("2 of clubs") == "Picked up: 2 of clubs. It has nowhere to go."


def test_undo_and_redo_say_which_cards_went_where(sit, listen):
    reader = listen(player := sit("klondike:1", size=SMALL))
    reader.hears("D")
    assert reader.hears("Ctrl+Z") == "Undone. 9 of spades back to Stock. Waste: empty."
    assert reader.hears("Ctrl+Y") == "Drew the 9 of spades."
    reader.hears("2", "F")
    player.manager.rewind(0)
    reader.hears()
    assert reader.hears("Ctrl+Y") == (
        "9 of spades to Waste. ace of spades to Foundation 1. Turned up: 9 of hearts."
    )


def test_a_challenge_says_its_figures_only_when_they_change(sit, listen):
    reader = listen(player := sit("golf:1", size=SMALL))
    challenge = tour_of("golf")[0]
    player.manager.open_challenge(challenge)
    assert goal_sentence(challenge) in reader.hears()
    done = 0
    for action in challenge.proof[:-1]:
        player.manager.play([action])
        before, done = done, player.game.headway.done
        said = player.table.by_ear.news()
        assert said.count("Chain") == (done != before)
        assert said.endswith(f"{done} of {challenge.goal.amount}.") == (done != before)


def test_a_chain_is_counted_aloud(sit, listen):
    listen(player := sit("golf:1", size=SMALL))
    heard = {}
    while moves := player.game.rules.moves(player.game.position):
        player.manager.play([next((move for move in moves if move.target), moves[0])])
        heard[player.game.chain] = player.table.by_ear.news()
    assert heard[2].endswith("Chain 2.") and "Chain" not in heard[1] + heard[0]
