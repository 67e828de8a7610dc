"""Converts a game in progress between turning cards by hand and turning them automatically."""

from game.engine.actions import Action
from game.engine.patience import Patience
from game.engine.ruleset import Ruleset


def replayed_with_turning(game: Patience, rules: Ruleset) -> Patience:
    """The same game under `rules`, which differ from its own only in `turn`."""
    again = Patience(rules, game.seed, game.id)

    def play(action: Action, automatic: bool) -> None:
        if action.kind != "turn":
            again.play(action, automatic=automatic)
            for move in rules.moves(again.position):
                if move.kind == "turn":
                    again.play(move, automatic=True)

    for step in game.steps:
        again.clock_ms = step.time_ms
        play(step.action, step.automatic)
    again.clock_ms, again.begun, again.counted = game.clock_ms, game.begun, game.counted
    again.helped, again.opened, again.untouched = game.helped, game.opened, game.untouched
    # Replay the undone moves and undo them again, so that the one allowed undo stays used.
    kept = len(again.steps)
    for action, automatic in reversed(game.undone):
        play(action, automatic)
    while len(again.steps) > kept:
        again.undo()
    return again
