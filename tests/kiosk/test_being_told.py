"""What a visitor who only taps is shown."""

import pytest

from game.engine.offers import Spot
from tests.lines import play_out
from tests.thrown_away import thrown_away


def stuck_pile(player):
    controller, position = player.table.controller, player.game.position
    tops = (Spot(name, len(position[name]) - 1) for name in player.game.rules.tableau)
    return next(spot.pile for spot in tops if not controller.moves_from(spot))


def test_a_tapped_card_with_no_move_says_so(walk_up):
    visitor = walk_up("klondike:5")
    visitor.click(visitor.point(stuck_pile(visitor)))
    assert visitor.words()["message"] == "That card has nowhere to go."
    assert visitor.table.controller.chosen is None


def test_a_second_tap_made_while_the_table_was_laid_is_dropped(walk_up):
    visitor = walk_up()
    tile = visitor.program.report().modal.sheet.named("game:freecell").rect.center
    seen = []
    visitor.click(tile)
    handle = visitor.program.handle
    visitor.program.handle = lambda event: (seen.append(event), handle(event))
    visitor.loop.turn(1.5)  # A slow machine.
    visitor.click(tile)
    assert seen == []
    visitor.pause()
    visitor.click(tile)
    assert len(seen) == 2


def test_the_digits_are_dimmed_while_a_wrong_pin_bars_them(walk_up):
    visitor = walk_up(pin="1234")
    visitor.program.ask_for_pin()
    for name in ("9", "enter"):
        visitor.press(name)

    def digit():
        return next(one.node for one, _ in visitor.program.report().nodes if one.name == "1")

    assert not digit().enabled and "Wrong PIN. Wait 2 seconds" in visitor.words().values()
    assert visitor.button("rub_out").rect.x < visitor.button("enter").rect.x
    visitor.wait(2.1)
    assert digit().enabled


@pytest.mark.usefixtures("compiled")
def test_take_me_back_names_no_button_that_a_kiosk_lacks(walk_up):
    code, actions, kept = thrown_away("golf")
    visitor = walk_up(code, idle_seconds=3600)
    play_out(visitor, actions)
    visitor.table.run("take_back")
    visitor.until(lambda: not visitor.table.coach.busy)
    said = visitor.words()["message"]
    assert f"at move {kept + 1} lost the game." in said
    assert said.endswith("From here you can win.") and "Redo" not in said
