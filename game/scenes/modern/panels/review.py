"""The review: a timeline along the bottom, with the table above showing the chosen position."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.advice.causes import Cause
from game.engine.wording import sentences
from game.render.cards.painter import Marks
from game.render.chart import timeline
from game.render.shapes import Size, blit_at
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.chances import ChancesPanel
from game.solver.outcome import Verdict
from game.translation import N_, _
from game.ui.frames import icon_button
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, FirstFit, Grid, Node, Row, Slider, Text
from game.ui.sheet import Sheet

_ONE_ROW_FROM: Final = 740
_WAYS_WIDTH: Final = 480
_ROOMY: Final = 920, 620
"""In a panel at least as wide as the first number, the buttons take the second, in points."""
_MAIN_SHARE: Final = 1.3
_TRACK_INSET: Final = 12
_HEIGHTS: Final[dict[Verdict | None, int]] = {Verdict.WIN: 1, Verdict.LOSS: -1}
_HEADINGS: Final = {
    Verdict.WIN: (N_("At the start: winnable"), N_("After move {move}: winnable")),
    Verdict.LOSS: (N_("At the start: unwinnable"), N_("After move {move}: lost")),
    Verdict.UNKNOWN: (N_("At the start: not known"), N_("After move {move}: not known")),
}


class ReviewPanel(Panel):
    name = "review"
    width = 1000
    first_focus = "play_from_here"
    outlasts_a_move = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reviewer = self.context.coach.reviewer
        self.review = self._reviewer.review()
        self._chosen: int | None = None

    @property
    def index(self) -> int:
        """The position on show: the player's pick, or else the mistake or the turning point."""
        if self._chosen is not None:
            return self._chosen
        if earlier := self.review.earlier_mistake:
            return earlier.after
        turning = None if self._reviewer.searching else self.review.last_winnable
        return len(self.review.actions) if turning is None else turning

    @property
    def shows_earlier_position(self) -> bool:
        return self.index < len(self.review.actions)

    @property
    def summary(self) -> str:
        """What the review says about the position on show or, failing that, about the game."""
        review, earlier = self.review, self.review.earlier_mistake
        if self._reviewer.searching:
            return _("Looking through the game…")
        if earlier and earlier.after == self.index:
            return review.account()
        found = review.account(briefly=True)
        if review.marks[self.index] is Verdict.LOSS and (cause := self._cause()):
            return sentences(found, cause.words)
        if review.blame and not review.blame.judged:
            waiting = _("Was it a mistake, or bad luck? Comparing the moves…")
            return sentences(found, review.advice(), waiting)
        if self._reviewer.judging:
            more = sentences(review.advice(), _("Looking for an earlier mistake…"))
        elif review.rules.won(review.positions[-1]):
            more = review.comparison()
        else:
            more = review.advice()
        return sentences(found, review.why_lost(), more)

    def choose(self, index: int) -> None:
        self._chosen = max(0, min(len(self.review.actions), index))

    def state(self) -> Hashable:
        review, reviewer = self.review, self._reviewer
        work = reviewer.searching, reviewer.judging, review.judgement()
        return self.index, tuple(review.marks), work

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self._play_from_here()
            return True
        if name == "X" and self._unfinished:
            self._compare()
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
        steps, ways = Row([earlier, slider, later], grow=1), self._ways()
        # The words keep one height, so that the cards above stay where they are.
        words = [Text(summary, 15, name="summary", height=h, tallest=h) for h in (54, 104)]
        side = [replace(way, width=1, grow=_MAIN_SHARE if way is ways[-1] else 1) for way in ways]
        wide = [
            Column([words[0], Row([steps, Row(side, width=share)])], width=least)
            for least, share in (_ROOMY, (_ONE_ROW_FROM, _WAYS_WIDTH))
        ]
        grid = Grid(ways, across=(2, 3), cell=120, fill=True)
        narrow = Column([words[1], Row(steps.children), grid])
        return [FirstFit([*wide, narrow])]

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        geometry = self.context.looks().geometry
        rect = Rect((0, 0), layout.size(tree, geometry.inner.size))
        return rect.move_to(midbottom=geometry.below_header.midbottom).clamp(geometry.inner)

    def docked_height(self) -> int:
        return self.rect.h

    def build(self, sheet: Sheet) -> None:
        if self.sheet is None:
            self._reviewer.review()  # Restart the search, if a replaced panel stopped it.
        super().build(sheet)
        review, index = self.review, self.index
        position, move = review.positions[index], review.better_move(index)
        if review.turning_move and index == review.last_winnable:
            move = move or review.winning_move(index)
        offer, cause = move and review.rules.offer(position, move), self._cause()
        marks = Marks(
            offer.source if offer else None,
            [offer.target] if offer and offer.target else [],
            {card.id for card in cause.cards} if cause else (),
        )
        self.context.preview(position, marks)

    @property
    def _unfinished(self) -> bool:
        return not self.review.rules.won(self.review.positions[self.index])

    def _cause(self) -> Cause | None:
        """The cause of the loss that the summary names. A cause holds in all later positions."""
        review, index = self.review, self.index
        if self._reviewer.searching or Verdict.LOSS not in review.marks:
            return None
        first = review.marks.index(Verdict.LOSS)
        if index >= first:
            return review.cause(index) or review.cause(first)
        judged = review.blame and review.blame.judged
        return review.cause(first) if judged and index == first - 1 else None

    def _ways(self) -> list[Button]:
        review, index = self.review, self.index
        words, place = _("Turning point"), review.last_winnable or 0
        if review.earlier_mistake and index == place:
            words, place = _("Earlier mistake"), review.earlier_mistake.after
        return [
            Button(
                words,
                name="turning_point",
                box="tile",
                on_press=partial(self.choose, place),
                enabled=bool(review.turning_move),
            ),
            Button(
                _("Compare moves"),
                name="chances",
                box="tile",
                on_press=self._compare,
                enabled=self._unfinished,
            ),
            Button(_("Play from here"), name="play_from_here", on_press=self._play_from_here),
        ]

    def _paint_timeline(self, skin: Skin, size: Size) -> Surface:
        picture, well = skin.canvas("well", size)
        track = well.inflate(-2 * skin.px(_TRACK_INSET), -skin.px(10))
        heights = [_HEIGHTS.get(mark, 0) for mark in self.review.marks]
        colours = skin.highlight, skin.faint("well"), skin.ink("well")
        chart = timeline(heights, self.index, track.size, skin.unit, *colours)
        blit_at(picture, chart, topleft=track.topleft)
        return picture

    def _play_from_here(self) -> None:
        """Go back to the position on show. If it has a win still to be found, it is a puzzle."""
        review, index = self.review, self.index
        winnable = self.shows_earlier_position and review.marks[index] is Verdict.WIN
        self.close()
        if winnable and not self.manager.game.won:
            self.context.coach.retry.start(index, review.winning_line(index))
        else:
            self.manager.rewind(index, animated=False)

    def _compare(self) -> None:
        """Open the comparison over the review, which comes back when that is closed."""
        self._chosen = self.index
        self.context.panels.open(ChancesPanel(self.context, self.index))
