"""The win: the few figures that matter, and the next deal."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

import pygame
from pygame import Surface
from pygame.event import Event

from game.engine.scoring import Score
from game.engine.statistics import Result, clock_text, records_broken, summarise
from game.render.shapes import Size, blit_at, drawn, filled, outline, stroked
from game.render.skin import Skin
from game.render.text import Lettering, text_picture
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.figures import Figure, figure_grid
from game.scenes.modern.tally import BONUS, TOTAL, Tally
from game.translation import N_, _, grouped
from game.ui.input.keys import key_name
from game.ui.nodes import Button, Column, Node, Picture, Row, Space, Text, label

_RECORDS: Final = {
    "score": N_("Your best score yet"),
    "time": N_("Your fastest win yet"),
    "moves": N_("Your fewest moves yet"),
}
_STAMP_HEIGHT: Final = 58
_STAMP_WIDTH: Final = 144
_STAMP_TILTS: Final = (4, -3, 3)


class WinPanel(Panel):
    name = "won"
    width = 440
    first_focus = "deal_again"
    outlasts_a_move = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = self.manager.game
        won = N_("You won the daily") if game.day else N_("You won")
        self.title = N_("The solver won") if game.played_out else won
        written = game.rules.scoring.written if game.rules.scoring else str
        self.tally = Tally(self._score, written, [f"record:{name}" for name in self._records])

    @property
    def results(self) -> list[Result]:
        return self.manager.records.of(self.manager.game.rules)

    @property
    def deal_figures(self) -> list[Figure]:
        """The figures under the score, without any that the player has hidden."""
        game, settings = self.manager.game, self.manager.settings
        figures = [(_("Time"), clock_text(game.clock_ms))] if settings.show_clock else []
        figures.append((_("Moves"), grouped(len(game.steps))))
        if self._score is None and self._counted and not self.context.restrictions.public:
            figures.append((_("Deals won"), grouped(summarise(self.results).won)))
        return figures

    def state(self) -> Hashable:
        return self.manager.settings, len(self.manager.records.results)

    def handle(self, event: Event) -> bool:
        """Any press ends the tally. One that would also take the results away does no more."""
        if self.tally.running and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.tally.skip()
            if event.type == pygame.KEYDOWN and key_name(event) in ("Enter", "Space", "Esc"):
                return True
            if event.type == pygame.MOUSEBUTTONDOWN and not self.rect.collidepoint(event.pos):
                return True
        return super().handle(event)

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self.manager.new_deal()
            return True
        return False

    def heading(self) -> str:
        return _(self.title)

    def body(self) -> list[Node]:
        figures, commands = self.deal_figures, self.context.commands
        public = self.context.restrictions.public
        names = ("games", "finished") if public else ("review", "statistics")
        others = [replace(commands.button(name), box="tile") for name in names]
        if public:  # The header has the same buttons, so these need other names.
            others = [replace(button, name=f"won:{button.name}") for button in others]
        again = Button(
            _("Next deal"),
            name="deal_again",
            icon="playing_cards",
            on_press=self.manager.new_deal,
            height=56,
        )
        box, points = ("chosen", 27) if self._score is None else ("", 21)
        grid = figure_grid(figures, box, (len(figures),) * 2, points)
        undo = _("Undo the solver's moves")
        back = replace(commands.button("undo"), words=undo, name="undo_watch", height=56)
        ways = [back, again] if self.manager.game.played_out else [again]
        return [
            *self._total(),
            grid,
            *self._remarks(),
            Space(height=4),
            *ways,
            Row(others, even=True),
        ]

    @property
    def _score(self) -> Score | None:
        return self.manager.game.score if self.manager.settings.show_score else None

    @property
    def _records(self) -> list[str]:
        """The bests that this win has set, without any that the player has hidden."""
        settings = self.manager.settings
        if self.context.restrictions.public or not self._counted:
            return []
        broken = records_broken(self.results, self.manager.game.id)
        hidden = {"score": not settings.show_score, "time": not settings.show_clock}
        return [name for name in _RECORDS if name in broken and not hidden.get(name)]

    @property
    def _counted(self) -> bool:
        """Whether this very win is recorded. A restarted game keeps its id and first result."""
        game = self.manager.game
        this = game.id, len(game.steps), game.clock_ms
        wins = ((r.id, r.moves, r.time_ms) for r in self.results if r.won)
        return not game.played_out and this in wins

    @property
    def _why_not_counted(self) -> str:
        game = self.manager.game
        if game.from_position:
            return _("A position of your own stays out of the statistics.")
        if game.played_out:
            return _("The solver's win does not count, for you or against you.")
        if any(result.seed == game.seed and result.won for result in self.results):
            return _("You have won this deal before, and a deal counts once.")
        return _("This game stays out of the statistics.")

    def _total(self) -> Iterator[Node]:
        scoring, score = self.manager.game.rules.scoring, self._score
        if not (scoring and score):
            return
        total = scoring.written(score.total)
        said = _("{label}: {value}").format(label=_("Score"), value=total)
        caption = label(_("Score"), 13, "text", tone="faint", align="centre", spoken="")
        number = Text(total, 44, "bold", "highlight", "centre", True, name=TOTAL, spoken=said)
        yield Column([caption, number], 0)
        if score.bonus:
            words = _("Base score: {base}. {kind}: {bonus}.").format(
                base=scoring.written(score.base),
                kind=_(scoring.bonus_title),
                bonus=scoring.written_bonus(score.bonus),
            )
            yield Text(words, 13.5, name=BONUS, tone="faint", align="centre")

    def _remarks(self) -> Iterator[Node]:
        game = self.manager.game
        if self.context.restrictions.public:
            return  # A visitor has no statistics.
        if not self._counted:
            yield Text(self._why_not_counted, 13, name="uncounted", tone="faint", align="centre")
            return
        if records := self._records:
            stamps = map(_stamp, records, _STAMP_TILTS)
            yield Row(list(stamps), 0, even=True)
        streak = summarise(self.results).current_streak
        words = _("Win streak: {count}").format(count=streak)
        yield Text(words, 15.5, name="streak", align="centre", height=28)
        if game.helped or game.opened:
            with_help = _("A win with help sets no record.")
            words = with_help if game.helped else _("A game opened part-way sets no record.")
            yield Text(words, 13, name="helped", tone="faint", align="centre")


def _stamp(record: str, tilt: int) -> Picture:
    words = _(_RECORDS[record])
    paint = partial(_paint_stamp, words, tilt)
    return Picture(words, name=f"record:{record}", paint=paint, height=_STAMP_HEIGHT)


def _paint_stamp(words: str, tilt: int, skin: Skin, room: Size) -> Surface:
    px, ink = skin.px, skin.highlight
    size = min(room[0], px(_STAMP_WIDTH)) - px(8), room[1] - px(14)
    path = outline(pygame.FRect((0, 0), size).inflate(-px(4), -px(4)), px(6))
    stamp = drawn(size, filled(path, ink, 0.1), stroked(path, ink, skin.unit * 2))
    cup = blit_at(stamp, skin.icon("emoji_events", 20, ink), midleft=(px(7), size[1] // 2))
    width = size[0] - cup.right - px(8)
    lettering = Lettering(words, 13, "bold", align="centre", tallest=_STAMP_HEIGHT - 23)
    text = text_picture(skin, lettering, ink, width)
    blit_at(stamp, text, center=(cup.right + px(2) + width // 2, size[1] // 2))
    return pygame.transform.rotozoom(stamp, tilt, 1)
