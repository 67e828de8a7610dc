"""Every game can be won by each way of playing."""

import pytest

from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES
from game.scenes.modern.panels.won import WinPanel
from game.solver.solve import can_hunt
from tests.lines import winnable
from tests.variants import VARIANTS

EIGHT = [*GAMES, "klondike,draw=3,turn=manual"]


def by_keyboard(player, action):
    cursor = player.table.cursor

    def go_to(pile):
        for _ in range(40):
            if cursor.spot and cursor.spot.pile == pile:
                return
            player.key("Right")
        raise AssertionError(f"the cursor never reaches {pile}")

    if not action.source:
        player.key("D")
        return
    before = len(player.game.steps)
    go_to(action.source)
    for _ in range(action.size - 1):
        player.key("Up")
    player.key("Enter")
    if len(player.game.steps) == before:
        go_to(action.target)
        player.key("Space")


@pytest.mark.parametrize("way", ["drag", "taps", "keyboard"])
@pytest.mark.parametrize("variant", EIGHT)
@pytest.mark.thorough(keep=3)
def test_a_game_is_won(sit, variant, way):
    code, line = winnable(variant)
    player = sit(code, left_handed=way == "taps", one_tap=False)
    play = {
        "drag": player.drag_action,
        "taps": player.tap_action,
        "keyboard": lambda action: by_keyboard(player, action),
    }[way]
    rules, position = player.game.rules, player.game.position
    for number, action in enumerate(line, start=1):
        play(action)
        position = rules.apply(position, action)
        assert (len(player.game.steps), player.game.position) == (number, position), action
    player.wait(0.1)
    assert player.game.won
    assert isinstance(player.chrome.panel, WinPanel)


@pytest.mark.parametrize("rules", VARIANTS, ids=write_code)
@pytest.mark.thorough(keep=3)
def test_shift_h_alone_wins_a_winnable_deal(sit, rules):
    if not can_hunt(rules):
        pytest.skip("needs the compiled solver, and so a C compiler")
    player = sit(write_code(rules), deals="winnable", safe_cards=True, size=(400, 400))
    player.until(lambda: not player.manager.dealing)
    assert ("", "Winnable at the start") in player.chrome.footer.status
    # The proof changes when a hint makes an obvious move early, so its length is read each time.
    game, presses = player.game, 0
    while presses < len(game.proof):
        player.key("Shift+H")
        presses += 1
        assert game.actions == list(game.proof[:presses])
        assert presses < 1000
    assert game.won
