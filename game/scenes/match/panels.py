"""The panels that every match has."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.options import Value
from game.engine.statistics import figures, summarise
from game.engine.wording import variant_words
from game.play.current_match import CurrentMatch
from game.scenes.modern.panels.figures import figure_grid
from game.translation import _
from game.ui.frames import section
from game.ui.gui import Gui
from game.ui.nodes import Button, Choice, Node, Row, Text
from game.ui.panels import FramedPanel


class MatchPanel(FramedPanel):
    def __init__(
        self, gui: Gui, name: str, title: str, body: Callable[[], Sequence[Node]], width: float
    ) -> None:
        super().__init__(gui)
        self.name, self._title, self._body, self.width = name, title, body, width

    def heading(self) -> str:
        return self._title

    def body(self) -> Sequence[Node]:
        return self._body()


class NewDeal:
    """The options of the next deal. They take effect only when New deal is pressed."""

    def __init__(self, current: CurrentMatch) -> None:
        self._current = current
        self._options = dict(current.match.rules.options)

    def body(self) -> list[Node]:
        current, rules = self._current, self._current.match.rules
        nodes: list[Node] = []
        for option in rules.known_options:
            choice = Choice(
                _(option.title),
                name=f"option:{option.name}",
                values={value: _(words) for value, words in option.choices.items()},
                value=self._options[option.name],
                on_choose=partial(self._choose, option.name),
                cell=60,
            )
            nodes.append(section(_(option.title), choice))
        if current.match.in_progress:
            warning = _("If you deal again, you give up this game.")
            nodes.append(Text(warning, 14, name="warning", tone="faint", height=36))
        buttons = [Button(_("New deal"), name="new_deal", icon="playing_cards", on_press=self.deal)]
        if current.aside:
            words = _("Deal {number}").format(number=current.aside.save.seed)
            back = current.bring_back
            buttons.insert(0, Button(words, name="bring_back", icon="history", on_press=back))
        return [*nodes, Row(buttons, even=True)]

    def deal(self) -> None:
        self._current.new_deal(type(self._current.match.rules)(self._options))

    def _choose(self, name: str, value: Value) -> None:
        self._options[name] = value


def rules_card(current: CurrentMatch, keys: Sequence[tuple[str, str]]) -> list[Node]:
    rules = [
        Row([Text(_(words), name=f"rule:{number}", grow=1)], padding=(0, 3))
        for number, words in enumerate(current.match.rules.rules_text)
    ]
    rows = [
        Row([Text(key, font="bold", width=150), Text(does, name=f"key:{key}", width=1, grow=1)])
        for key, does in keys
    ]
    return [*rules, section(_("Keys"), *rows)]


def statistics(current: CurrentMatch) -> list[Node]:
    rules, settings = current.match.rules, current.preferences.now
    hidden = {"Best score": not settings.show_score, "Best winning time": not settings.show_clock}
    summary = summarise(current.records.of(rules), losses_score=True)
    shown = [(_(words), value) for words, value in figures(rules, summary) if not hidden.get(words)]
    variant = Text(variant_words(rules), 14, name="variant", tone="faint", align="centre")
    grid = figure_grid(shown, "well", (2, 4))
    return [variant, grid] if variant.words else [grid]
