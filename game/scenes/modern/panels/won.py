"""The win: the few figures that matter, and the next deal."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Final

from game.engine.statistics import Result, clock_text, records_broken, summarise
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.figures import Figure, figure_grid
from game.translation import N_, _, ngettext
from game.ui.nodes import Button, Icon, Node, Row, Space, Text

_RECORDS: Final = {
    "score": N_("Your best score yet"),
    "time": N_("Your fastest win yet"),
    "moves": N_("Your fewest moves yet"),
}


class WinPanel(Panel):
    name = "won"
    width = 440
    first_focus = "deal_again"
    outlasts_a_move = False

    def __init__(self, chrome: Context) -> None:
        super().__init__(chrome)
        game = self.desk.game
        won = N_("You won the daily") if game.day else N_("You won")
        self.title = N_("The solver won") if game.played_out else won

    @property
    def results(self) -> list[Result]:
        return self.desk.records.of(self.desk.game.rules)

    @property
    def deal_figures(self) -> list[list[Figure]]:
        """Three, or fewer where the player hides the others."""
        game, settings = self.desk.game, self.desk.settings
        figures = [(_("Time"), clock_text(game.clock_ms))] * settings.show_clock
        figures.append((_("Moves"), f"{len(game.steps):,}"))
        if settings.show_score and game.rules.scoring and (score := game.score):
            figures.insert(0, (_("Score"), game.rules.scoring.written(score.total)))
        elif self._counted:
            figures.append((_("Deals won"), f"{summarise(self.results).won:,}"))
        return [figures]

    def state(self) -> Hashable:
        return self.desk.settings, len(self.desk.records.results)

    def key(self, name: str) -> bool:
        if name == "Enter" and self.gui.focus is None:
            self.desk.new_deal()
            return True
        return False

    def heading(self) -> str:
        return _(self.title)

    def body(self) -> list[Node]:
        (figures,), commands = self.deal_figures, self.context.commands
        others = [replace(commands.button(name), box="tile") for name in ("review", "statistics")]
        again = Button(
            _("Next deal"),
            name="deal_again",
            icon="playing_cards",
            on_press=self.desk.new_deal,
            height=56,
        )
        grid = figure_grid(figures, "chosen", (len(figures),) * 2, 27)
        return [grid, *self._remarks(), Space(height=4), again, Row(others, even=True)]

    @property
    def _counted(self) -> bool:
        return any(result.id == self.desk.game.id and result.won for result in self.results)

    def _remarks(self) -> Iterator[Node]:
        game, settings = self.desk.game, self.desk.settings
        scoring, score = game.rules.scoring, game.score
        if settings.show_score and scoring and score and score.bonus:
            words = _("Base score: {base}. {kind}: {bonus}.").format(
                base=scoring.written(score.base),
                kind=_(scoring.bonus_title),
                bonus=scoring.written(score.bonus),
            )
            yield Text(words, 13.5, name="bonus", tone="faint", align="centre")
        if not self._counted:
            return
        hidden = {"score": not settings.show_score, "time": not settings.show_clock}
        for record in records_broken(self.results, game.id):
            if not hidden.get(record):
                cup = Icon(icon="emoji_events", points=22, tone="highlight")
                words = _(_RECORDS[record])
                text = Text(words, 16, "bold", "highlight", name=f"record:{record}", label=True)
                yield Row([cup, text], 6, centred=True, height=28)
        streak = summarise(self.results).current_streak
        words = ngettext("{count} win in a row", "{count} wins in a row", streak).format(
            count=streak
        )
        yield Text(words, 15.5, name="streak", align="centre", height=28)
        if game.helped:
            words = _("A win with help sets no record.")
            yield Text(words, 13, name="helped", tone="faint", align="centre")
