"""The statistics panel, which is also the win screen."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Final

from pygame import Surface

from game.engine.ruleset import Ruleset
from game.engine.statistics import Result, clock_text, figures_with_help, summarise
from game.engine.wording import variant_words
from game.render.chart import results_chart
from game.render.shapes import Size
from game.render.skin import Skin
from game.rulesets.codes import write_code
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.storage.tally import variant_order
from game.translation import N_, _
from game.ui.frames import arrows
from game.ui.nodes import Button, Column, FirstFit, Grid, Node, Picture, Row, Space, Text, label

_FIGURE: Final = 54
_CHART: Final = 64
_WIDE_FROM: Final = 640


class StatisticsPanel(Panel):
    name = "statistics"
    width = 720
    title = N_("Statistics")

    def __init__(self, chrome: Context) -> None:
        super().__init__(chrome)
        self.rules = self.desk.game.rules
        self._asking = False

    @property
    def results(self) -> list[Result]:
        return self.desk.records.of(self.rules)

    def state(self) -> Hashable:
        return self.rules, self._asking, len(self.desk.records.results)

    def heading(self) -> str:
        return _(self.title)

    def body(self) -> list[Node]:
        results = self.results
        shown = figures_with_help(self.rules, summarise(results))
        figures = _figures([(_(words), value) for words, value in shown], "well", 2, 5)
        buttons = self._buttons(bool(results))
        return [self._top(), Space(), figures, _chart(results), Space(), buttons]

    def _top(self) -> Node:
        names = [label(_(self.rules.title), 18, name="game", align="centre")]
        if words := variant_words(self.rules):
            names.append(Text(words, 13, name="variant", tone="faint", align="centre", label=True))
        return arrows(Column(names, 0, centred=True, grow=1), self._turn)

    def _buttons(self, any_results: bool) -> Node:
        if not self._asking:
            reset = Button(
                _("Reset…"),
                name="reset",
                icon="delete",
                box="danger",
                on_press=lambda: self._ask(True),
                enabled=any_results,
                width=130,
            )
            return Row([Space(grow=1), reset])
        # Keep lies where Reset was, and takes its name, so a double press erases nothing.
        parts = [
            Text(_("Erase these results for good?"), 14, name="question", tallest=48),
            Button(_("Erase"), name="erase", box="danger", on_press=self._erase),
            Button(_("Keep"), name="reset", on_press=lambda: self._ask(False)),
        ]
        return Row(parts, even=True)

    def _variants(self) -> list[Ruleset]:
        """Those with results, each game at its defaults, and the one being played."""
        usual = [game() for game in self.context.restrictions.games]
        shown = [*usual, *self.desk.records.variants(), self.desk.game.rules, self.rules]
        return sorted({write_code(rules): rules for rules in shown}.values(), key=variant_order)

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
    name = "won"
    first_focus = "deal_again"
    outlasts_a_move = False

    def __init__(self, chrome: Context) -> None:
        super().__init__(chrome)
        game = self.desk.game
        won = N_("You won the daily") if game.day else N_("You won")
        self.title = N_("The solver won") if game.played_out else won

    @property
    def deal_figures(self) -> list[list[tuple[str, str]]]:
        game = self.desk.game
        rows = [
            [
                (_("Deal"), str(game.seed)),
                (_("Moves"), str(len(game.steps))),
                (_("Time"), clock_text(game.clock_ms)),
            ]
        ]
        if game.rules.scoring and (score := game.score) is not None:
            parts = {
                _("Base score"): score.base,
                _("Time bonus"): score.bonus,
                _("Total"): score.total,
            }
            rows.append([(words, game.rules.scoring.written(n)) for words, n in parts.items()])
        return rows

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self.desk.new_deal()
            return True
        return False

    def _top(self) -> Node:
        shown = [figure for row in self.deal_figures for figure in row]
        return _figures(shown, "chosen", 3, len(shown))

    def _buttons(self, any_results: bool) -> Node:
        review = self.context.commands.button("review")
        again = Button(
            _("New deal"), name="deal_again", icon="playing_cards", on_press=self.desk.new_deal
        )
        return Row([Row([review, again], even=True, width=400)], centred=True)


def _figures(shown: Sequence[tuple[str, str]], box: str, narrow: int, wide: int) -> Node:
    cells = [
        Column(
            [
                Text(value, 19, "bold", align="centre", label=True),
                label(words, 11.5, "text", tone="faint", align="centre"),
            ],
            0,
            box,
            (7, 3),
            centred=True,
            height=_FIGURE,
        )
        for words, value in shown
    ]
    grid = Grid(cells, across=(wide, wide), width=_WIDE_FROM)
    return FirstFit([grid, replace(grid, across=(narrow, narrow))])


def _chart(results: Sequence[Result]) -> Node:
    def paint(skin: Skin, size: Size) -> Surface:
        wins = [result.won for result in results]
        return results_chart(wins, size, skin.unit, skin.highlight, skin.faint("well"))

    parts: list[Node] = [
        label(_("Recent deals: wins up, losses down"), 11.5, "text", tone="faint"),
        Picture(name="chart", paint=paint, height=30, grow=1),
    ]
    if not results:
        words = _("No deal has been won or given up yet.")
        parts = [Text(words, 14, tone="faint", align="centre", label=True, grow=1)]
    return Column(parts, 0, "well", (12, 5), height=_CHART)
