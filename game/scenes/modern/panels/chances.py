"""Compare moves: the moves of a position, compared in the same arrangements of the unseen cards."""

import math
from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.advice.chances import Tally, chances_after
from game.engine.actions import Action
from game.engine.wording import action_words, cannot_know, sentences
from game.render.cards.painter import Marks
from game.render.chart import progress_bar
from game.render.shapes import Size
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.translation import _, ngettext
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, Grid, Node, Picture, Row, Text
from game.ui.sheet import Sheet

_SIDE_WIDTH: Final = 290, 380
"""The panel's least and greatest width in points, when it lies beside the cards."""
_SIDE_SHARE: Final = 0.3
_BOTTOM_SHARE: Final = 0.5
_FRAME_HEIGHT: Final = 190
_ROW_HEIGHT: Final = 84
_MOST_ACROSS: Final = 3
_CELL: Final = 250


class ChancesPanel(Panel):
    name = "chances"
    outlasts_a_move = False

    def __init__(self, context: Context, index: int | None = None) -> None:
        """Compare the moves of the position after `index` actions, or of the present position."""
        super().__init__(context)
        game = self.manager.game
        if not game.won:
            self.context.coach.mark_helped()
        index = len(game.steps) if index is None else index
        self._position = game.positions[index]
        self._played = next(iter(game.actions[index:]), None)
        self.trial = chances_after(game.rules, game.start, game.actions[:index], self._played)
        self._guessed = bool(game.guessed)
        # If the only unknown cards were guessed, a count would judge the guess, not the moves.
        self._countable = bool(self.trial.moves) and not (
            game.guessed and self.trial.nothing_unseen
        )
        self._picked: Action | None = None
        self._sampler = self.context.coach.sampler
        self._count()

    @property
    def shows_earlier_position(self) -> bool:
        return self._played is not None

    @property
    def counting(self) -> bool:
        return self._sampler.running

    @property
    def chosen(self) -> Action | None:
        """The highlighted move: the player's pick or, once the count has ended, the best."""
        if self._picked or self.counting or not self.trial.results:
            return self._picked
        return self.trial.tallies()[0].move

    def state(self) -> Hashable:
        return len(self.trial.results), self.counting, self._picked

    def leave(self) -> None:
        self._sampler.stop()
        self.context.preview(None, None)

    def heading(self) -> str:
        return _("Compare moves")

    def body(self) -> list[Node]:
        if not self._countable:
            return [Text(cannot_know() if self.trial.moves else _("No moves left."), name="words")]
        rows = [self._row(tally) for tally in self.trial.tallies()]
        tie = _("It's a tie: no move did better than another.")
        return [
            Text(self._meaning(), 13.5, name="words"),
            *([Text(tie, 13.5, "bold", name="tie")] if self._all_tie else []),
            Grid(rows, across=(1, _MOST_ACROSS), cell=_CELL),
        ]

    def bottom(self) -> Node | None:
        trial, buttons = self.trial, []
        if not self._countable:
            return None
        if self.counting:
            buttons.append(Button(_("Stop"), name="count", box="tile", on_press=self._sampler.stop))
        elif not trial.done:
            # Translators: go on comparing moves, after Stop.
            buttons.append(Button(_("Resume"), name="count", box="tile", on_press=self._count))
        if self._position is self.manager.game.position:
            play = _("Play this move")
            buttons.append(
                Button(play, name="play", on_press=self._play, enabled=bool(self.chosen))
            )
        return Row(buttons, even=True) if buttons else None

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        return self._place()

    def cards_area(self) -> Rect:
        """The area left for the cards, so that the panel covers none of them."""
        geometry, rect = self.context.looks().geometry, self._place()
        if rect.w == geometry.below_header.w:
            return geometry.cards_above(rect.h)
        margin = geometry.cards.x - geometry.felt.x
        return geometry.cards.move_to(w=rect.x - margin - geometry.cards.x)

    def build(self, sheet: Sheet) -> None:
        super().build(sheet)
        marks = Marks()
        if move := self.chosen:
            offer = self.trial.rules.offer(self._position, move)
            marks = Marks(offer.source, [offer.target] if offer.target else [])
        self.context.preview(self._position, marks)

    def _place(self) -> Rect:
        """The right of a wide window, or the bottom of a tall one."""
        looks = self.context.looks()
        room, px = looks.geometry.below_header, looks.skin.px
        if room.h >= room.w or room.w < 2 * px(_SIDE_WIDTH[0]):
            across = max(1, min(_MOST_ACROSS, room.w // px(_CELL + 20)))
            wanted = _FRAME_HEIGHT + _ROW_HEIGHT * math.ceil(len(self.trial.moves) / across)
            height = min(px(wanted), max(round(room.h * _BOTTOM_SHARE), px(_FRAME_HEIGHT)))
            return room.move_to(h=height).move_to(bottom=room.bottom)
        least, most = map(px, _SIDE_WIDTH)
        width = min(most, max(least, round(room.w * _SIDE_SHARE)))
        return room.move_to(w=width).move_to(right=room.right)

    @property
    def _all_tie(self) -> bool:
        counts = [(tally.won, tally.lost) for tally in self.trial.tallies()]
        return self.trial.done and len(counts) > 1 and len(set(counts)) == 1

    def _meaning(self) -> str:
        if self.trial.nothing_unseen:
            return _(
                "There are no hidden cards, so this shows whether you can still win after each "
                "move."
            )
        tried = ngettext(
            "Each move is tried on the same {count} shuffle of the hidden cards.",
            "Each move is tried on the same {count} shuffles of the hidden cards.",
            self.trial.samples,
        )
        caution = (
            _("The cards you wrote as ?? were guessed, even those now face up.")
            if self._guessed
            else ""
        )
        # Translators: these count shuffles of the hidden cards.
        so_far = _("Tried so far: {tried} of {count}.")
        count = self.trial.samples
        so_far = so_far.format(tried=len(self.trial.results), count=count)
        return sentences(tried.format(count=count), "" if self.trial.done else so_far, caution)

    def _row(self, tally: Tally) -> Button:
        move, tried = tally.move, len(self.trial.results)
        words, result = action_words(self.trial.rules, self._position, move), self._result(tally)
        share, chosen = tally.won / max(1, tried), move == self.chosen

        def paint(skin: Skin, size: Size) -> Surface:
            ink = skin.ink("chosen" if chosen else "tile")
            return progress_bar(share, size, ink, ink)

        lines = [
            Text(words, 14.5, "bold", name=f"move:{move}:words", grow=1, top=True),
            Text(result, 13, name=f"move:{move}:result"),
            Picture(name=f"move:{move}:bar", paint=paint, shows=(share, chosen), height=5),
        ]
        # Translators: a move, and how it fares, such as "Winnable in 31 of 48".
        said = _("{action}: {result}").format(action=words, result=result)
        if move == self._played:
            played = _("You played this move.")
            lines.insert(1, Text(played, 13, "bold", "accent", name=f"move:{move}:played"))
            said = sentences(played, said)
        return Button(
            said,
            name=f"move:{move}",
            box="tile",
            chosen=chosen,
            on_press=partial(self._pick, move),
            content=Column(lines, 1, padding=(10, 6)),
        )

    def _result(self, tally: Tally) -> str:
        tried = len(self.trial.results)
        if not tried:
            return _("Not tried yet")
        if self.trial.nothing_unseen:
            return _("Can still win") if tally.won else _("Lost") if tally.lost else _("Not known")
        # Translators: these count shuffles of the hidden cards.
        said = _("Winnable in {won} of {tried}")
        if tally.unknown:
            said = _("Winnable in {won} of {tried}, not known in {unknown}")
        return said.format(won=tally.won, tried=tried, unknown=tally.unknown)

    def _count(self) -> None:
        if self._countable:
            self._sampler.run(self.trial)

    def _pick(self, move: Action) -> None:
        self._picked = move

    def _play(self) -> None:
        if move := self.chosen:
            # Play no safe cards afterwards, since the count was made for this move alone.
            self.manager.play([move], then_safe_cards=False)
