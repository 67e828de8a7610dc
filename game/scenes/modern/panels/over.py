"""The panel for a lost game: how far the player came, and what to do next."""

from dataclasses import replace
from typing import Final

from pygame import Surface

from game.engine.wording import cannot_know, sentences
from game.play.game_manager import Standing
from game.play.game_over.judge import cards_cleared
from game.render.chart import progress_bar
from game.render.shapes import Size
from game.render.skin import Skin
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.figures import figure_grid
from game.translation import _
from game.ui.nodes import Grid, Node, Picture, Space, Text

_NEAR_MISS: Final = 0.85


class OverPanel(Panel):
    name = "over"
    width = 440
    first_focus = "over:take_back"
    outlasts_a_move = False

    def heading(self) -> str:
        cleared, total = cards_cleared(self.manager.game)
        return _("Game over, and so close") if cleared >= total * _NEAR_MISS else _("Game over")

    def body(self) -> list[Node]:
        game, button = self.manager.game, self.context.commands.button
        cleared, total = cards_cleared(game)

        def paint(skin: Skin, size: Size) -> Surface:
            return progress_bar(cleared / total, size, skin.highlight, skin.faint("panel"))

        figures = [(_("Cards cleared"), str(cleared)), (_("Cards left"), str(total - cleared))]
        if self.manager.settings.show_score and game.rules.scoring and (score := game.score):
            figures.append((_("Score"), game.rules.scoring.written(score.total)))
        no_way_back = self.manager.standing in (Standing.LOST, Standing.GUESSED) or not game.steps
        back = replace(button("take_back"), enabled=not no_way_back)
        useless = _("The moves that are left show no new card and gain nothing.")
        reviewable = "review" in self.context.commands and not self.context.restrictions.public
        said = useless if game.rules.moves(game.position) else _("No move is left.")
        if game.guessed:
            said = sentences(said, cannot_know())
        elif reviewable and not no_way_back:
            said = sentences(said, _("Review looks for the move that lost the game."))
        ways = [
            back,
            *([replace(button("review"), box="tile")] if reviewable else []),
            replace(button("restart"), words=_("Try again"), box="tile"),
            replace(button("new_deal"), box="tile" if back.enabled else "button"),
        ]
        return [
            Text(said, name="words"),
            Space(),
            figure_grid(figures, "well", (len(figures),) * 2, 24),
            Picture(name="progress", paint=paint, shows=cleared, height=10),
            Space(height=2),
            Grid([replace(way, name=f"over:{way.name}") for way in ways], across=(2, 2), fill=True),
        ]
