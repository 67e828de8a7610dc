"""The review: a timeline along the bottom, with the table above showing the chosen position."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.render.chart import timeline
from game.render.painter import Marks
from game.render.shapes import Size, blit_at
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.solver.outcome import Verdict
from game.translation import N_, _
from game.ui.frames import icon_button
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, FirstFit, Node, Row, Slider, Text
from game.ui.sheet import Sheet

_ONE_ROW_FROM: Final = 660
_TRACK_INSET: Final = 12
_HEIGHTS: Final[dict[Verdict | None, int]] = {Verdict.WIN: 1, Verdict.LOSS: -1}
_HEADINGS: Final = {
    Verdict.WIN: (N_("The deal: winnable"), N_("After move {move}: winnable")),
    Verdict.LOSS: (N_("The deal: lost"), N_("After move {move}: lost")),
    Verdict.UNKNOWN: (N_("The deal: not known"), N_("After move {move}: not known")),
}


class ReviewPanel(Panel):
    name = "review"
    width = 1000
    first_focus = "play_from_here"
    outlasts_a_move = False

    def __init__(self, chrome: Context) -> None:
        super().__init__(chrome)
        self._reviewer = self.context.coach.reviewer
        self.review = self._reviewer.review()
        self._chosen: int | None = None

    @property
    def index(self) -> int:
        """Until the player picks a position it is the turning point, once that is found."""
        if self._chosen is not None:
            return self._chosen
        turning = None if self._reviewer.searching else self.review.last_winnable
        return len(self.review.actions) if turning is None else turning

    @property
    def summary(self) -> str:
        review = self.review
        if self._reviewer.searching:
            return _("Looking through the game…")
        return " ".join(filter(None, (review.finding(), review.advice(), review.comparison())))

    def choose(self, index: int) -> None:
        self._chosen = max(0, min(len(self.review.actions), index))

    def state(self) -> Hashable:
        return self.index, tuple(self.review.marks), self._reviewer.searching

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self._play_from_here()
            return True
        last = len(self.review.actions)
        places = {"Left": self.index - 1, "Right": self.index + 1, "Home": 0, "End": last}
        if name in places:
            self.choose(places[name])
        return name in places

    def leave(self) -> None:
        self._reviewer.stop()
        self.context.preview(None, None)

    def heading(self) -> str:
        headings = _HEADINGS[self.review.marks[self.index] or Verdict.UNKNOWN]
        return _(headings[self.index > 0]).format(move=self.index)

    def body(self) -> list[Node]:
        review, index, summary = self.review, self.index, self.summary
        slider = Slider(
            _("Moves"),
            name="timeline",
            paint=self._paint_timeline,
            value=index,
            count=len(review.marks),
            on_slide=self.choose,
            inset=_TRACK_INSET,
            grow=1,
        )
        earlier = icon_button(
            "earlier", _("Earlier"), "chevron_left", partial(self.choose, index - 1)
        )
        later = icon_button("later", _("Later"), "chevron_right", partial(self.choose, index + 1))
        turning = Button(
            _("Turning point"),
            name="turning_point",
            on_press=partial(self.choose, review.last_winnable or 0),
            enabled=bool(review.turning_move),
        )
        resume = Button(_("Play from here"), name="play_from_here", on_press=self._play_from_here)
        steps, ways = (
            Row([earlier, slider, later], grow=1),
            Row([turning, resume], even=True, width=296),
        )
        # The words keep one height, so that the cards above stay where they are.
        words = [Text(summary, 15, name="summary", height=h, tallest=h) for h in (40, 72)]
        wide = Column([words[0], Row([steps, ways])], width=_ONE_ROW_FROM)
        return [FirstFit([wide, Column([words[1], Row(steps.children), ways])])]

    def place(self, layout: Layout, tree: Node) -> Rect:
        inner = self.context.looks().geometry.inner
        return Rect((0, 0), layout.size(tree, inner.size)).move_to(midbottom=inner.midbottom)

    def docked_height(self) -> int:
        return self.rect.h

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        review, index = self.review, self.index
        position, marks = review.positions[index], Marks()
        if (
            review.turning_move
            and index == review.last_winnable
            and (better := review.winning_move(index))
        ):
            offer = review.rules.offer(position, better)
            marks = Marks(offer.source, [offer.target] if offer.target else [])
        self.context.preview(position, marks)

    def _paint_timeline(self, skin: Skin, size: Size) -> Surface:
        picture, well = skin.canvas("well", size)
        track = well.inflate(-2 * skin.px(_TRACK_INSET), -skin.px(10))
        heights = [_HEIGHTS.get(mark, 0) for mark in self.review.marks]
        colours = skin.highlight, skin.faint("well"), skin.ink("well")
        chart = timeline(heights, self.index, track.size, skin.unit, *colours)
        blit_at(picture, chart, topleft=track.topleft)
        return picture

    def _play_from_here(self) -> None:
        index = self.index
        self.close()
        self.desk.rewind(index, animated=False)
