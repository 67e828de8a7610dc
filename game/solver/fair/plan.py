"""Plans from what the player knows: a line to an unseen card, to a win, or to more progress."""

import logging
from typing import Final

from game.engine.actions import DRAW
from game.engine.piles import STOCK
from game.engine.ruleset import Ruleset
from game.rulesets.clearing import ClearingGame
from game.rulesets.games.black_hole import BlackHole
from game.rulesets.games.klondike import Klondike
from game.rulesets.talon import UNLIMITED, Talon
from game.solver.accelerators import kernel_for
from game.solver.budget import Budget
from game.solver.fair.fewer_draws import with_fewer_draws
from game.solver.fair.players import Player, general_player, player_for
from game.solver.fair.search import Line, best_reveal
from game.solver.fair.sight import Sight, reveals
from game.solver.onward import straightened
from game.solver.outcome import Outcome, Verdict
from game.solver.search import search
from game.solver.solve import solve
from game.solver.to_stock import way_to_draw

# Nodes for each unit of effort. A kernel gets its `hunt_nodes`, up to a limit.
REVEAL_NODES: Final = 100
GENERAL_NODES: Final = 100
GROUND_NODES: Final = 10
MOST_CLEARING_NODES: Final = 20_000
# Divided by the cards in the game, since a column kernel's node costs more the more there are.
MOST_COLUMN_NODES: Final = 230_000
GUESS_DISCOUNT: Final = 4

log = logging.getLogger(__name__)


def nodes_an_effort(rules: Ruleset) -> int:
    """What the solver is given for each unit of effort."""
    kernel = kernel_for(rules)
    if kernel is None:
        return GENERAL_NODES
    nodes = kernel.hunt_nodes(rules)
    if isinstance(rules, ClearingGame | BlackHole):
        return min(nodes, MOST_CLEARING_NODES)
    return min(nodes, MOST_COLUMN_NODES // len(rules.pack()))


def make_plan(rules: Ruleset, sight: Sight, effort: int, budget: Budget) -> Outcome:
    """A plan whose line wins, ends by showing a card, ends with more `progress`, or is empty.

    As a last resort it draws from a stock that has only one pass. `sight` must be masked. Progress
    is measured on it and not on a guess, so that successive plans agree about it.
    """
    if rules.won(sight.position):
        return Outcome(Verdict.WIN)
    guess, unseen = next(sight.guesses()), sight.unseen
    kernel = kernel_for(rules)
    player = player_for(rules) if kernel and unseen else None
    if unseen:
        line = _asked(player, rules, sight, effort, budget) or _free_look(rules, sight)
        if kernel and not (line or player):
            line = _asked(general_player(), rules, sight, effort, budget)
        line = line or best_reveal(rules, guess, unseen, budget.share(REVEAL_NODES * effort))
        if line:
            return Outcome(Verdict.UNKNOWN, line)

    # A line that wins only one guess is worth less than a sure win, so it gets fewer nodes. It gets
    # none if the game's own fair player has already searched.
    nodes = nodes_an_effort(rules) * effort // (GUESS_DISCOUNT if unseen else 1)
    solved = Outcome(Verdict.UNKNOWN) if player else solve(rules, guess, budget.share(nodes))
    line = _useful(rules, sight, solved.line)
    if type(rules) is Klondike and solved.verdict is Verdict.WIN:
        line = with_fewer_draws(rules, sight, line)
    if not line and kernel:
        ground = search(rules, guess, budget.share(GROUND_NODES * effort))
        line = _useful(rules, sight, ground.line)
    line = line or _useful(rules, sight, way_to_draw(rules, sight.position))
    if not line and rules.pass_limit == 1 and rules.allows(sight.position, DRAW):
        # The last card may be known by elimination, but the game is not over until it is turned.
        line = (DRAW,)
    return Outcome(Verdict.UNKNOWN if unseen else solved.verdict, line)


def _asked(
    player: Player | None, rules: Ruleset, sight: Sight, effort: int, budget: Budget
) -> Line:
    return _useful(rules, sight, player.best_reveal(rules, sight, effort, budget)) if player else ()


def _free_look(rules: Ruleset, sight: Sight) -> Line:
    """With unlimited passes, a look through the stock comes first."""
    talon = getattr(rules, "talon", None)
    endless = isinstance(talon, Talon) and talon.passes == UNLIMITED
    if endless and sight.hides(STOCK) and rules.allows(sight.position, DRAW):
        drawn = sight.after(rules, DRAW)
        if drawn.unseen != sight.unseen:
            return (DRAW,)
    return ()


def _useful(rules: Ruleset, sight: Sight, line: Line) -> Line:
    """The line up to the first card that it shows.

    A line that shows none is kept only if it wins or increases `progress`.
    """
    position = start = sight.position
    for length, action in enumerate(line, 1):
        if not rules.allows(position, action):
            log.error("a fair line of %s does not replay from %r: %s", rules.id, start, line)
            return ()
        before, position = position, rules.apply(position, action)
        if reveals(rules, sight.unseen, before, position):
            return straightened(rules, start, line[:length])
    gains = rules.won(position) or rules.progress(position) > rules.progress(start)
    return straightened(rules, start, line) if gains else ()
