"""The statistics: a page for each variant, and one for all games together."""

from collections.abc import Hashable, Sequence
from typing import Final

from pygame import Rect, Surface

from game.engine.game_info import GameInfo
from game.engine.match import MatchRules
from game.engine.statistics import Result, averages, clock_text, figures_with_help, summarise
from game.engine.wording import variant_title, variant_words
from game.render.chart import results_chart
from game.render.layout import Shape
from game.render.shapes import Size
from game.render.skin import Skin
from game.rulesets.codes import write_code
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.figures import figure_grid
from game.storage.tally import variant_order
from game.translation import _, grouped, ngettext, percentage
from game.ui.frames import arrows
from game.ui.layout import Layout
from game.ui.nodes import Button, Choice, Column, Node, Picture, Row, Space, Text, label

_CHART: Final = 64


class StatisticsPanel(Panel):
    name = "statistics"
    width = 720

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = self.context.restrictions.games
        self.rules: GameInfo = self.manager.game.rules
        self.together = self._asking = False

    @property
    def results(self) -> list[Result]:
        return self.manager.records.of(self.rules)

    def state(self) -> Hashable:
        return self.rules, self.together, self._asking, len(self.manager.records.results)

    def heading(self) -> str:
        return _("Statistics")

    def top(self) -> Node:
        pages = {"one": _("One game"), "all": _("All games")}
        page = "all" if self.together else "one"
        return Choice(_("Page"), name="page", values=pages, value=page, on_choose=self._show)

    def body(self) -> list[Node]:
        if self.together:
            return self._all_games()
        results, settings = self.results, self.manager.settings
        hidden = {
            "Best score": not settings.show_score,
            "Best winning time": not settings.show_clock,
            "Average winning time": not settings.show_clock,
            "Time played": not settings.show_clock,
        }
        summary = summarise(results, losses_score=isinstance(self.rules, MatchRules))
        shown = figures_with_help(self.rules, summary) + averages(summary)
        figures = [(_(words), value) for words, value in shown if not hidden.get(words)]
        if settings.show_stars and not isinstance(self.rules, MatchRules):
            figures.append(
                (_("Stars"), grouped(self.manager.progress.stars_in_variant(self.rules)))
            )
        low = self.context.looks().geometry.shape is Shape.LOW
        grid = figure_grid(figures, "well", (2, 5), 15 if low else 19)
        return [self._top(), grid, _chart(results), self._buttons(len(results))]

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        """Keep the panel's top still, so that the arrows stay under the pointer as pages turn."""
        rect, inner = super().preferred_place(layout, tree), self.context.looks().geometry.inner
        return rect.move_to(y=self.rect.y).clamp(inner) if rect.x == self.rect.x > inner.x else rect

    def _all_games(self) -> list[Node]:
        results = self.manager.records.results
        summary = summarise(results)
        headings = _("Deals played"), _("Deals won"), _("Win rate")
        figures = list(zip(headings, _counts(results), strict=True))
        figures += [(_("Current win streak"), grouped(summary.current_streak))]
        figures += [(_("Best win streak"), grouped(summary.best_streak))]
        if self.manager.settings.show_clock:
            figures += [(_("Time played"), clock_text(summary.time_played_ms))]
        if self.manager.settings.show_stars:
            stars = sum(self.manager.progress.stars_in_game(game.id) for game in self._games)
            figures += [(_("Stars"), grouped(stars))]
        by_game: dict[str, list[Result]] = {}
        for rules in self.manager.records.variants():
            by_game.setdefault(_(rules.title), []).extend(self.manager.records.of(rules))
        rows = [_row(title, headings, _counts(played)) for title, played in by_game.items()]
        table = [Column([_headings_row(headings), *rows], 2, "well", (12, 8))] if rows else []
        return [figure_grid(figures, "well", (2, 5)), *table, _chart(results), Row([_left_out()])]

    def _show(self, page: str) -> None:
        self.together, self._asking = page == "all", False

    def _top(self) -> Node:
        names = [label(_(self.rules.title), 18, name="game", align="centre")]
        if words := variant_words(self.rules):
            names.append(Text(words, 13, name="variant", tone="faint", align="centre", label=True))
        ways = _("Previous game"), _("Next game")
        return arrows(Column(names, 0, centred=True, grow=1), self._turn, ways)

    def _buttons(self, played: int) -> Node:
        if not self._asking:
            reset = Button(
                _("Reset…"),
                name="reset",
                icon="delete",
                box="tile",
                on_press=lambda: self._ask(True),
                enabled=played > 0,
                width=130,
            )
            return Row([_left_out(), reset])
        # The Keep button takes Reset's place and name, so that a double press erases nothing.
        parts = [
            Text(self._question(played), 14, name="question", tallest=48),
            Button(_("Erase"), name="erase", box="danger", on_press=self._erase),
            Button(_("Keep"), name="reset", on_press=lambda: self._ask(False)),
        ]
        return Column([parts[0], Row([Space(), *parts[1:]], even=True)])

    def _question(self, played: int) -> str:
        return ngettext(
            "Erase your {count} result in {game}, and your records and streaks? The calendar "
            "won't change.",
            "Erase your {count} results in {game}, and your records and streaks? The calendar "
            "won't change.",
            played,
        ).format(count=grouped(played), game=variant_title(self.rules))

    def _variants(self) -> list[GameInfo]:
        """The variants that have a page: those with results, the defaults and the present one."""
        usual = [game() for game in self._games]
        shown = [*usual, *self.manager.records.variants(), self.manager.game.rules, self.rules]
        return sorted({write_code(rules): rules for rules in shown}.values(), key=variant_order)

    def _turn(self, step: int) -> None:
        variants = self._variants()
        place = [write_code(rules) for rules in variants].index(write_code(self.rules))
        self.rules, self._asking = variants[(place + step) % len(variants)], False

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def _erase(self) -> None:
        self.manager.records.reset(self.rules)
        self._asking = False


def _left_out() -> Text:
    words = _("Challenges and games still in progress aren't counted.")
    return Text(words, 13, name="left_out", tone="faint", width=1, grow=1)


def _counts(results: Sequence[Result]) -> tuple[str, str, str]:
    won = sum(result.won for result in results)
    return grouped(len(results)), grouped(won), percentage(won / len(results)) if results else "–"


def _headings_row(headings: Sequence[str]) -> Row:
    texts = [Text(words, 14, align="right", label=True, spoken="") for words in headings]
    return Row([Space(), *texts], even=True)


def _row(title: str, headings: Sequence[str], cells: Sequence[str]) -> Row:
    """A listener cannot see the columns, so each figure is spoken with its heading."""
    said = _("{label}: {value}").format
    texts = [
        Text(cell, 14, "bold", align="right", label=True, spoken=said(label=heading, value=cell))
        for heading, cell in zip(headings, cells, strict=True)
    ]
    return Row([Text(title, 14, "bold", label=True), *texts], even=True)


def _chart(results: Sequence[Result]) -> Node:
    def paint(skin: Skin, size: Size) -> Surface:
        wins = [result.won for result in results]
        return results_chart(wins, size, skin.unit, skin.highlight, skin.faint("well"))

    parts: list[Node] = [
        label(_("Recent deals: wins above the line, losses below it"), 11.5, "text", tone="faint"),
        Picture(name="chart", paint=paint, height=30, grow=1),
    ]
    if not results:
        words = _("No deal has been won or given up yet.")
        parts = [Text(words, 14, tone="faint", align="centre", label=True, grow=1)]
    return Column(parts, 0, "well", (12, 5), height=_CHART)
