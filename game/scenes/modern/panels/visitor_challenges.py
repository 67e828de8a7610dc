"""Today as a kiosk offers it. It has no calendar, since nothing of a visit is kept."""

from collections.abc import Hashable

from game.play.challenge_offers import has_offers
from game.scenes.modern.context import Context
from game.scenes.modern.panels import daily
from game.scenes.modern.panels.challenge_tiles import ChallengesPanel
from game.translation import _
from game.ui.nodes import Column, Node


def has_challenges(context: Context) -> bool:
    return has_offers(daily.today(), context.restrictions)


class VisitorChallengesPanel(ChallengesPanel):
    name = "today"
    width = 560

    def state(self) -> Hashable:
        return daily.today(), self.manager.game.succeeded

    def heading(self) -> str:
        return _("Today's challenges")

    def body(self) -> list[Node]:
        return [Column([*self.tiles_of_day(daily.today()), *self.puzzles()], 6)]
