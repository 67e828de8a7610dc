"""The win: the few figures that matter, and the next deal."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Final

from game.engine.statistics import Result, clock_text, records_broken, summarise
from game.scenes.modern.context import Context
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.figures import Figure, figure_grid
from game.translation import N_, _, grouped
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

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = self.manager.game
        won = N_("You won the daily") if game.day else N_("You won")
        self.title = N_("The solver won") if game.played_out else won

    @property
    def results(self) -> list[Result]:
        return self.manager.records.of(self.manager.game.rules)

    @property
    def deal_figures(self) -> list[Figure]:
        """Up to three figures for the won deal, without any that the player has hidden."""
        game, settings = self.manager.game, self.manager.settings
        figures = [(_("Time"), clock_text(game.clock_ms))] if settings.show_clock else []
        figures.append((_("Moves"), grouped(len(game.steps))))
        if settings.show_score and game.rules.scoring and (score := game.score):
            figures.insert(0, (_("Score"), game.rules.scoring.written(score.total)))
        elif self._counted and not self.context.restrictions.public:
            figures.append((_("Deals won"), grouped(summarise(self.results).won)))
        return figures

    def state(self) -> Hashable:
        return self.manager.settings, len(self.manager.records.results)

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
        grid = figure_grid(figures, "chosen", (len(figures),) * 2, 27)
        undo = _("Undo the solver's moves")
        back = replace(commands.button("undo"), words=undo, name="undo_watch", height=56)
        ways = [back, again] if self.manager.game.played_out else [again]
        return [grid, *self._remarks(), Space(height=4), *ways, Row(others, even=True)]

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

    def _remarks(self) -> Iterator[Node]:
        game, settings = self.manager.game, self.manager.settings
        scoring, score = game.rules.scoring, game.score
        if settings.show_score and scoring and score and score.bonus:
            words = _("Base score: {base}. {kind}: {bonus}.").format(
                base=scoring.written(score.base),
                kind=_(scoring.bonus_title),
                bonus=scoring.written_bonus(score.bonus),
            )
            yield Text(words, 13.5, name="bonus", tone="faint", align="centre")
        if self.context.restrictions.public:
            return  # A visitor has no statistics.
        if not self._counted:
            yield Text(self._why_not_counted, 13, name="uncounted", tone="faint", align="centre")
            return
        hidden = {"score": not settings.show_score, "time": not settings.show_clock}
        for record in records_broken(self.results, game.id):
            if not hidden.get(record):
                cup = Icon(icon="emoji_events", points=22, tone="highlight")
                words = _(_RECORDS[record])
                text = Text(words, 16, "bold", "highlight", name=f"record:{record}", label=True)
                yield Row([cup, text], 6, centred=True, height=28)
        streak = summarise(self.results).current_streak
        words = _("Win streak: {count}").format(count=streak)
        yield Text(words, 15.5, name="streak", align="centre", height=28)
        if game.helped or game.opened:
            with_help = _("A win with help sets no record.")
            words = with_help if game.helped else _("A game opened part-way sets no record.")
            yield Text(words, 13, name="helped", tone="faint", align="centre")
