"""The menu: one flat panel beside the table."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Final

from pygame import Rect

from game.engine.views import View
from game.render.styles import FELTS
from game.render.thumbnails import game_picture
from game.rulesets.registry import ruleset
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.preferences import look_controls, option_controls, play_controls
from game.translation import _
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, Grid, Node, Row, label

_TILE: Final = 126
_GAME_CARD: Final = 68
_FIRST_COMMANDS: Final = (
    *("rules", "statistics", "choose_deal", "copy_link"),
    *("daily", "take_back", "review", "show_me"),
)
_LAST_COMMANDS: Final = ("restart", "classic", "quit")


class MenuPanel(Panel):
    name = "menu"

    def heading(self) -> str:
        return _("Menu")

    def body(self) -> list[Node]:
        return list(self._sections())

    def place(self, layout: Layout, tree: Node) -> Rect:
        return self.context.looks().geometry.beside_cards(partial(layout.height, tree))

    def _sections(self) -> Iterator[Node]:
        desk = self.desk
        if aside := desk.aside:
            words = _("Back to deal {number}").format(number=aside.save.seed)
            yield Button(words, name="bring_back", on_press=desk.bring_back)
        yield self._commands(_FIRST_COMMANDS)
        yield _section(_("Games"), self._games())
        if options := option_controls(desk):
            caption = _("{game} options: a change deals again")
            yield _section(caption.format(game=_(desk.game.rules.title)), _tiles(options))
        yield _section(_("Preferences"), _tiles(play_controls(desk) + look_controls(self.context)))
        yield self._commands(_LAST_COMMANDS)

    def _commands(self, names: Sequence[str]) -> Grid:
        commands = self.context.commands
        buttons = [commands.button(name) for name in names if name in commands]
        return Grid(buttons, across=(2, 4), cell=_TILE, fill=True)

    def _games(self) -> Grid:
        looks, playing = self.context.looks(), self.desk.game.rules.id
        across = 8 if looks.geometry.low_and_wide else 4
        roomy = across == 4 and not looks.geometry.narrow
        size = looks.skin.px(84 if roomy else 62), looks.skin.px(_GAME_CARD - 28)
        cards = [
            Button(
                _(game.title),
                name=f"game:{game.id}",
                box="tile",
                chosen=game.id == playing,
                picture=game_picture(_sample(game.id), size, FELTS[looks.felt_name]),
                on_press=partial(self.desk.switch_to, game.id),
                height=_GAME_CARD,
            )
            for game in self.context.restrictions.games
        ]
        return Grid(cards, across=(across, across))


def _tiles(controls: Sequence[Node]) -> Grid:
    return Grid(controls, across=(2, 5), cell=_TILE)


def _section(caption: str, grid: Grid) -> Column:
    return Column([Row([label(caption, 12, tone="faint", height=20)], padding=(4, 0)), grid], 0)


@cache
def _sample(game_id: str) -> View:
    rules = ruleset(game_id)
    return rules.view(rules.deal(1))
