"""The win: the few figures that matter, and the next deal."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from game.engine.scoring import Score
from game.engine.shuffle import LAST_DEAL
from game.engine.stars import Stars
from game.engine.statistics import Result, clock_text, records_broken, summarise
from game.render.layout import Shape
from game.rulesets.codes import Code, write_code
from game.scenes.modern.context import Context
from game.scenes.modern.panels.figures import Figure, figure_grid
from game.scenes.modern.panels.results import ResultsPanel, stamp
from game.scenes.modern.panels.star_row import star_row
from game.scenes.modern.tally import BONUS, TOTAL, Tally
from game.translation import N_, _, grouped
from game.ui.nodes import Button, Column, Grid, Node, Picture, Row, Space, Text, label

_RECORDS: Final = {
    "score": N_("Your best score yet"),
    "time": N_("Your fastest win yet"),
    "moves": N_("Your fewest moves yet"),
}
_LOW_WIDTH: Final = 680
_STAMP_TILTS: Final = (4, -3, 3)


class WinPanel(ResultsPanel):
    name = "won"
    first_focus = "deal_again"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = self.manager.game
        won = N_("You won the daily deal") if game.day else N_("You won")
        self.title = N_("The solver won") if game.played_out else won
        written = game.rules.scoring.written if game.rules.scoring else str
        self._keeper = context.coach.stars
        self._stars = self._keeper.stars if self.manager.settings.show_stars else Stars()
        stars = [f"star:{name}" for name, earned in self._stars._asdict().items() if earned]
        records = [f"record:{name}" for name in self._records]
        self.tally = Tally(self._score, written, stars + records)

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
        stars = self._stars, self._keeper.par, self._keeper.pending
        return self.manager.settings, len(self.manager.records.results), stars

    def step(self) -> None:
        """Par may be found only after the win, and then its star is stamped last."""
        if self._stars.won and not self.tally.running and self._stars != self._keeper.stars:
            self._stars = self._keeper.stars
            self.tally = Tally(None, str, ["star:par"])

    def go_on(self) -> None:
        self.manager.new_deal()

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
            _("New deal"),
            name="deal_again",
            icon="playing_cards",
            on_press=self.manager.new_deal,
            height=56,
        )
        box, points = ("chosen", 27) if self._score is None else ("", 21)
        grid = figure_grid(figures, box, (len(figures),) * 2, points)
        undo = _("Undo the solver's moves")
        back = replace(commands.button("undo"), words=undo, name="undo_watch", height=56)
        onward = Row([*self._next_number(), again], even=True)
        ways = [back, onward] if self.manager.game.played_out else [onward]
        return [
            *self._headline(),
            grid,
            *self._remarks(),
            Space(height=4),
            *ways,
            *self._other_ways(others),
        ]

    def describe(self) -> Node:
        self.width = _LOW_WIDTH if self._low else type(self).width
        return super().describe()

    @property
    def _low(self) -> bool:
        """In a low window the results spread sideways, so that they need not scroll."""
        return self._stars.won and self.context.looks().geometry.shape is Shape.LOW

    def _headline(self) -> list[Node]:
        stars, total = list(self._star_row()), list(self._total())
        if self._low and total:
            return [Grid([*stars, Column(total)], across=(1, 2), cell=_LOW_WIDTH * 0.4, fill=True)]
        return stars + total

    def _other_ways(self, others: list[Button]) -> list[Node]:
        if self._low:
            return [Grid([*self._replay(), *others], across=(2, 3), cell=150, fill=True)]
        return [*self._replay(), Row(others, even=True)]

    def _star_row(self) -> Iterator[Node]:
        if self._stars.won:
            par, pending = self._keeper.par, self._keeper.pending
            yield star_row(self.manager.game, self._stars, par, pending, 52 if self._low else 60)

    def _replay(self) -> Iterator[Node]:
        """Help is remembered with the deal, so no replay earns that star back."""
        keeper = self._keeper
        within_reach = Stars(True, not self.manager.game.helped, keeper.par is not None).earned
        if self._stars.won and within_reach > max(keeper.stars.earned, keeper.best_before):
            restart = self.context.commands.button("restart")
            yield replace(restart, words=_("Replay for more stars"), name="replay", box="tile")

    def _next_number(self) -> Iterator[Node]:
        game = self.manager.game
        public = self.context.restrictions.public
        chosen = self.manager.settings.chosen_deal == write_code(game.rules, game.seed)
        if chosen and game.seed < LAST_DEAL and not (public or game.day):
            yield Button(
                _("Deal {number}").format(number=game.seed + 1),
                name="next_number",
                icon="tag",
                box="tile",
                on_press=partial(self.manager.open, Code(game.rules, game.seed + 1, True)),
                height=56,
            )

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
            return _("A position you entered yourself doesn't count in the statistics.")
        if game.played_out:
            return _("The solver's win does not count, for you or against you.")
        if any(result.seed == game.seed and result.won for result in self.results):
            return _("You've won this deal before, and each deal counts only once.")
        return _("This game doesn't count in the statistics.")

    def _total(self) -> Iterator[Node]:
        scoring, score = self.manager.game.rules.scoring, self._score
        if not (scoring and score):
            return
        total = scoring.written(score.total)
        said = _("{label}: {value}").format(label=_("Score"), value=total)
        caption = label(_("Score"), 13, "text", tone="faint", align="centre", spoken="")
        number = Text(total, 44, "bold", "highlight", "centre", True, name=TOTAL, spoken=said)
        yield Column([number, caption], 0)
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
            with_help = _("You had help, so this win can't set a record for time, score or moves.")
            opened = _(
                "You opened this game part-way through, so it can't set a record for time, score "
                "or moves."
            )
            words = with_help if game.helped else opened
            yield Text(words, 13, name="helped", tone="faint", align="centre")


def _stamp(record: str, tilt: int) -> Picture:
    return stamp(f"record:{record}", _(_RECORDS[record]), "emoji_events", tilt)
