"""All that shows outside the cards, for tests, scripts and screen readers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.ui.modals import Modal
from game.ui.sheet import Shown

if TYPE_CHECKING:
    from game.ui.access.items import Board


class Report(NamedTuple):
    around: Sequence[Shown]
    modal: Modal | None = None
    in_modal: Sequence[Shown] = ()
    focus: str | None = None
    """The name of the node that the keyboard is on, where no `Gui` knows it, as in a menu."""
    board: "Board | None" = None
    """The scene's cards and news. It is None unless somebody listens."""

    @property
    def nodes(self) -> list[tuple[Shown, bool]]:
        """The nodes that the open panel does not hide, each with whether it is in that panel."""
        modal = self.modal
        around = [one for one in self.around if not (modal and modal.rect.contains(one.rect))]
        return [*((one, False) for one in around), *((one, True) for one in self.in_modal)]

    def as_json(self) -> dict[str, object]:
        nodes = [
            {
                "role": one.node.role,
                "name": one.name,
                "words": one.node.words,
                "state": one.node.state,
                "rect": list(one.rect),
                "in_panel": inside,
            }
            for one, inside in self.nodes
        ]
        return {"panel": self.modal.name if self.modal else None, "nodes": nodes}
