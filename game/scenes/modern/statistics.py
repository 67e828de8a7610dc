"""The statistics panel, which is also the win screen."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Final

from pygame import Rect

from game.engine.ruleset import Ruleset
from game.engine.statistics import Result, clock_text, figures_with_help, summarise
from game.engine.wording import variant_words
from game.render.chart import results_chart
from game.render.controls import Look
from game.rulesets.codes import write_code
from game.scenes.modern.geometry import CONTROL, GAP
from game.scenes.modern.panel import Panel
from game.storage.records import by_variant
from game.ui.sheet import Sheet, columns, cut_top

if TYPE_CHECKING:
    from game.scenes.modern.chrome import ModernChrome

_WIDTH: Final = 720
_FIGURE: Final = 54
_CHART: Final = 64
_WIDE_FROM: Final = 640


class StatisticsPanel(Panel):
    title = "Statistics"

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        self.rules = self.desk.game.rules
        self._asking = False

    @property
    def results(self) -> list[Result]:
        return [result for result in self.desk.records.results if result.is_of(self.rules)]

    def state(self) -> Hashable:
        return self.rules, self._asking, len(self.desk.records.results)

    def build(self, sheet: Sheet) -> None:
        px, gap = sheet.skin.px, sheet.skin.px(GAP)
        width, _ = self.body_room(_WIDTH)
        across = 5 if width >= px(_WIDE_FROM) else 2
        all_figures = figures_with_help(self.rules, summarise(self.results))
        rows = [all_figures[n : n + across] for n in range(0, len(all_figures), across)]
        top = self._top_height(sheet, across)
        height = top + px(8) + len(rows) * (px(_FIGURE) + gap) + px(_CHART + 8) + px(CONTROL)
        body = self.centred(sheet, self.title, (width, height))
        self._build_top(sheet, cut_top(body, top, px(8)), across)
        for row in rows:
            _figure_row(sheet, cut_top(body, px(_FIGURE), gap), row, "well")
        self._build_chart(sheet, cut_top(body, px(_CHART), px(8)))
        self._build_buttons(sheet, body)

    def _top_height(self, sheet: Sheet, across: int) -> int:
        return sheet.skin.px(CONTROL)

    def _build_top(self, sheet: Sheet, row: Rect, across: int) -> None:
        skin, side = sheet.skin, row.h
        before, after = Rect(row.x, row.y, side, side), Rect(row.right - side, row.y, side, side)
        sheet.button("previous", before, Look(icon="chevron_left"), lambda: self._turn(-1))
        sheet.button("next", after, Look(icon="chevron_right"), lambda: self._turn(1))
        room, words = row.w - 2 * side - skin.px(12), variant_words(self.rules)
        name = skin.label(self.rules.title, "bold", 18, skin.ink("panel"), room)
        sheet.picture(name, center=(row.centerx, row.centery - skin.px(12) * bool(words)))
        if words:
            variant = skin.paragraph(words, 13, skin.faint("panel"), room, skin.px(24))
            variant = variant.subsurface(variant.get_bounding_rect())
            sheet.picture(variant, center=(row.centerx, row.centery + skin.px(13)))

    def _build_chart(self, sheet: Sheet, rect: Rect) -> None:
        skin = sheet.skin
        sheet.box("well", rect)
        inner, faint = rect.inflate(-skin.px(24), -skin.px(10)), skin.faint("well")
        results = self.results
        if not results:
            words = "No deal has been won or given up yet."
            sheet.picture(skin.line(words, "text", 14, faint, inner.w), center=inner.center)
            return
        caption = skin.label("Recent deals: wins up, losses down", "text", 11.5, faint, inner.w)
        sheet.picture(caption, topleft=cut_top(inner, caption.height).topleft)
        chart = results_chart(
            [result.won for result in results], inner.size, skin.unit, skin.highlight, faint
        )
        sheet.picture(chart, topleft=inner.topleft)

    def _build_buttons(self, sheet: Sheet, row: Rect) -> None:
        skin = sheet.skin
        if not self._asking:
            reset = Rect(row.right - skin.px(130), row.y, skin.px(130), row.h)
            sheet.button(
                "reset",
                reset,
                Look("Reset…", "delete", "danger"),
                lambda: self._ask(True),
                lambda: bool(self.results),
            )
            return
        question, keep, erase = columns(row, 3, skin.px(GAP))
        words = skin.paragraph(
            "Erase these results for good?", 14, skin.ink("panel"), question.w, question.h
        )
        sheet.picture(words, midleft=question.midleft)
        # Keep lies where Reset was, and takes its name, so a double press erases nothing.
        sheet.button("erase", keep, Look("Erase", box="danger"), self._erase)
        sheet.button("reset", erase, Look("Keep"), lambda: self._ask(False))

    def _variants(self) -> list[Ruleset]:
        """Those with results, each game at its defaults, and the one being played."""
        usual = {game.id for game in self.table.house.games}
        always = usual | {write_code(self.desk.game.rules), write_code(self.rules)}
        return [
            rules
            for rules, results in by_variant(self.desk.records.results)
            if results or write_code(rules) in always
        ]

    def _turn(self, step: int) -> None:
        variants = self._variants()
        place = [write_code(rules) for rules in variants].index(write_code(self.rules))
        self.rules, self._asking = variants[(place + step) % len(variants)], False

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def _erase(self) -> None:
        self.desk.records.reset(self.rules)
        self._asking = False


class WinPanel(StatisticsPanel):
    first_focus = "deal_again"
    outlasts_a_move = False

    def __init__(self, chrome: ModernChrome) -> None:
        super().__init__(chrome)
        game = self.desk.game
        self.title = (
            "The solver won" if game.played_out else "You won" + " the daily" * bool(game.day)
        )

    @property
    def deal_figures(self) -> list[list[tuple[str, str]]]:
        game = self.desk.game
        rows = [
            [
                ("Deal", str(game.seed)),
                ("Moves", str(len(game.steps))),
                ("Time", clock_text(game.clock_ms)),
            ]
        ]
        if game.rules.scoring and (score := game.score) is not None:
            parts = {"Base score": score.base, "Time bonus": score.bonus, "Total": score.total}
            rows.append(
                [(label, game.rules.scoring.written(value)) for label, value in parts.items()]
            )
        return rows

    def key(self, name: str) -> bool:
        if name == "Enter" and self.chrome.gui.focus is None:
            self.desk.new_deal()
            return True
        return False

    def _rows(self, across: int) -> list[list[tuple[str, str]]]:
        return [sum(self.deal_figures, [])] if across > 2 else self.deal_figures

    def _top_height(self, sheet: Sheet, across: int) -> int:
        return len(self._rows(across)) * sheet.skin.px(_FIGURE + GAP) - sheet.skin.px(GAP)

    def _build_top(self, sheet: Sheet, row: Rect, across: int) -> None:
        for shown in self._rows(across):
            _figure_row(
                sheet, cut_top(row, sheet.skin.px(_FIGURE), sheet.skin.px(GAP)), shown, "chosen"
            )

    def _build_buttons(self, sheet: Sheet, row: Rect) -> None:
        review, rect = columns(
            row.inflate(min(0, sheet.skin.px(400) - row.w), 0), 2, sheet.skin.px(GAP)
        )
        sheet.button("review", review, Look("Review", "history"), lambda: self.table.run("review"))
        sheet.button("deal_again", rect, Look("New deal", "playing_cards"), self.desk.new_deal)


def _figure_row(sheet: Sheet, row: Rect, shown: Sequence[tuple[str, str]], box: str) -> None:
    skin = sheet.skin
    for (label, value), cell in zip(shown, columns(row, len(shown), skin.px(GAP)), strict=True):
        sheet.box(box, cell)
        room, (x, y) = cell.w - skin.px(14), cell.center
        sheet.picture(
            skin.line(value, "bold", 19, skin.ink(box), room), center=(x, y - skin.px(10))
        )
        sheet.picture(
            skin.label(label, "text", 11.5, skin.faint(box), room), center=(x, y + skin.px(15))
        )
