"""The classic table's records, for each draw setting."""

from collections.abc import Hashable, Sequence

from game.engine.options import spelled
from game.engine.statistics import Result, figures, summarise
from game.rulesets.games.klondike import Klondike
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.form import Form, Push
from game.scenes.classic.messages import Question
from game.translation import N_, _

_BEST_SCORES = {"standard": N_("Best Standard score"), "vegas": N_("Best Vegas score")}


def draw_figures(results: Sequence[Result], draw: int) -> dict[str, str]:
    """Points and dollars cannot be compared, so each has a best score of its own."""
    drawn = [result for result in results if spelled(result.options.get("draw")) == str(draw)]
    rows = dict(figures(Klondike(), summarise(drawn)))
    del rows["Best score"]
    for scoring, label in _BEST_SCORES.items():
        scored = summarise([result for result in drawn if result.options.get("scoring") == scoring])
        best = dict(figures(Klondike({"scoring": scoring}), scored))["Best score"]
        rows[label] = best
    return rows


class Statistics(Dialogue):
    name = "statistics"
    title = N_("Statistics")
    size = 316, 242

    def state(self) -> Hashable:
        return len(self.manager.records.results)

    def fill(self, form: Form) -> None:
        results = self.manager.records.results
        form.well((10, 10, 296, 190))
        for draw, heading, right in ((1, _("Draw one"), 214), (3, _("Draw three"), 296)):
            form.text(heading, right, 15, "topright", "bold")
            for row, (label, value) in enumerate(draw_figures(results, draw).items()):
                said = _("{label}: {value}").format(label=_(label), value=value)
                form.text(value, right, 34 + row * 18, "topright", spoken=said)
                if draw == 1:
                    form.text(_(label), 18, 34 + row * 18, spoken="")
        form.pushes(
            Push("ok", _("OK"), self.close), Push("reset", _("&Reset..."), self._ask, bool(results))
        )

    def _ask(self) -> None:
        question = Question(self.context, _("Erase this table's statistics for good?"), self._erase)
        question.default = question.first_focus = "no"
        self.context.dialogues.open(question)

    def _erase(self) -> None:
        for rules in self.manager.records.variants():
            self.manager.records.reset(rules)
