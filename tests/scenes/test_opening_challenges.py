"""A challenge's id or link, brought to the real table."""

import pygame
import pytest

from game.engine.patience import Patience
from game.scenes.modern.panels.review import ReviewPanel
from game.system import clipboard
from tests.challenges import two_aces


@pytest.mark.parametrize(
    ("text", "table", "opened"),
    [
        ("Try cascade:today:2026-12-31:2, it is hard!", "modern", "today:2026-12-31:2"),
        ("Have a go at (cascade:tour:klondike:1).", "classic", "tour:klondike:1"),
        ("Tour: Forty Thieves : 2", "modern", "tour:forty_thieves:2"),
    ],
)
def test_dropped_text_opens_its_challenge_whose_link_can_be_copied(sit, text, table, opened):
    player = sit("klondike:1", table=table)
    player.send(pygame.DROPTEXT, text=text)
    assert player.game.challenge.id == opened
    player.key("Ctrl+C")
    assert clipboard.paste() == f"cascade:{opened}"


def test_choose_deal_takes_an_id(sit):
    player = sit("klondike:1")
    player.key("C")
    clipboard.copy("puzzle:2")
    player.press("paste")
    player.press("open_deal")
    assert player.game.challenge.id == "puzzle:2"


def test_a_challenge_is_played_by_hand_and_has_no_review(sit):
    player = sit(Patience.of(two_aces()), safe_cards=True)
    for action in two_aces().proof:
        player.drag_action(action)
    player.key("R")
    assert player.manager.progress.is_met("puzzle:1")
    assert not isinstance(player.program.report().modal, ReviewPanel)
