"""Changes the stock and the waste to look as they did in the old game."""

from dataclasses import replace

from game.engine.actions import DRAW, DRAW_ONE
from game.engine.patience import Patience
from game.engine.piles import STOCK, WASTE
from game.engine.views import CAN_REDEAL, PileView, View


def classic_view(game: Patience, view: View) -> View:
    """`view` must show the game's position, or an earlier one since the last draw."""
    changes = {STOCK: _stock, WASTE: _waste}
    return tuple(
        changes[pile.spec.name](game, pile) if pile.spec.name in changes else pile for pile in view
    )


def _stock(game: Patience, pile: PileView) -> PileView:
    """Show a cross only on an empty stock in a game with limited passes; otherwise a ring."""
    may_be_spent = game.rules.pass_limit is not None and not pile.cards
    return pile if may_be_spent else pile._replace(mark=CAN_REDEAL)


def _waste(game: Patience, pile: PileView) -> PileView:
    """Fan out what is left of the last draw. When none is left, show only the top card."""
    left = len(pile.cards) - _waste_before_last_draw(game)
    fanned = max(1, min(left, pile.spec.fanned or left))
    return pile._replace(spec=replace(pile.spec, fanned=fanned))


def _waste_before_last_draw(game: Patience) -> int:
    steps = game.steps
    draws = (n for n in reversed(range(len(steps))) if steps[n].action in (DRAW, DRAW_ONE))
    last = next(draws, 0)
    return len((steps[last - 1].position if last else game.start)[WASTE])
