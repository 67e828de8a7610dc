"""Game over: a bar in the messages' place, which stays until the player answers it."""

from dataclasses import replace
from typing import Final

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.goal_words import ending_sentence
from game.engine.wording import cannot_know, sentences
from game.play.game_manager import Standing
from game.play.game_over.judge import cards_cleared
from game.scenes.modern.context import Context
from game.scenes.modern.goal_bar import way_out
from game.scenes.modern.panels.base import Panel
from game.translation import _
from game.ui.frames import BODY
from game.ui.layout import Layout
from game.ui.nodes import Button, Column, Grid, Node, Row, Scroll, Space, Text, label

_NEAR_MISS: Final = 0.85
_WIDTH: Final = 780
_LEAST_BUTTON: Final = 116
_MOST_OF_THE_TABLE: Final = 0.6


class OverPanel(Panel):
    name = "over"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._coach = context.coach
        self._coach.end.unanswered = self._coach.end.over
        self.first_focus = "over:undo" if self._coach.retry.running else "over:take_back"

    @property
    def words(self) -> str:
        game = self.manager.game
        if self._coach.retry.running:
            return _("Now the game can't be won. Undo, and try another way.")
        if game.headway and game.ended:
            return ending_sentence(game.headway)
        useless = _("You can still move, but you won't see a new card or get any further.")
        if not self.manager.hides_cards:
            useless = _("You can still move, but you won't get any further.")
        said = useless if game.rules.moves(game.position) else _("No moves left.")
        return sentences(said, cannot_know()) if game.guessed else said

    def heading(self) -> str:
        cleared, total = cards_cleared(self.manager.game)
        close = cleared >= total * _NEAR_MISS and not self.manager.game.challenge
        return _("Game over, and so close") if close else _("Game over")

    def body(self) -> list[Node]:
        geometry = self.context.looks().geometry
        points = geometry.message_points - 3 if geometry.tall else 0
        ways = [replace(way, name=f"over:{way.name}", points=points) for way in self._ways()]
        return [
            Text(self.words, geometry.message_points, name="words"),
            Grid(ways, across=(2, len(ways)), cell=_LEAST_BUTTON, fill=True),
        ]

    def describe(self) -> Node:
        points = self.context.looks().geometry.message_points
        cleared, total = cards_cleared(self.manager.game)
        left = _("{label}: {value}").format(label=_("Cards left"), value=total - cleared)
        count = Text(left, points, label=True, align="right", name="left")
        top = [
            Space(width=14),
            label(self.heading(), points + 4, "title", name="title", grow=1),
            *([] if self.manager.game.challenge else [count]),
            Button(_("Close"), name="close", icon="close", bare=True, on_press=self.close),
        ]
        body = Scroll(self.body(), 6, padding=(18, 0), name=BODY)
        parts = [Row(top), body, Space(height=10)]
        return Column(parts, 0, "message", solid=True, name=self.name, width=_WIDTH)

    def preferred_place(self, layout: Layout, tree: Node) -> Rect:
        geometry = self.context.looks().geometry
        room = geometry.message.w, round(geometry.below_header.h * _MOST_OF_THE_TABLE)
        return Rect((0, 0), layout.size(tree, room)).move_to(midbottom=geometry.message.midbottom)

    def docked_height(self) -> int:
        return self.rect.h

    def handle(self, event: Event) -> bool:
        """A press beside the bar is no answer, so it does not close it."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.gui.handle(event)
            return True
        return super().handle(event)

    def close(self) -> None:
        self._coach.end.unanswered = False
        super().close()

    def _ways(self) -> list[Button]:
        game, button = self.manager.game, self.context.commands.button
        if (retry := self._coach.retry).running:
            leave = Button(_("Back to my game"), name="back", box="tile", on_press=retry.go_back)
            return [button("undo"), leave]
        if game.challenge:
            return [
                button("take_back"),
                replace(button("undo"), box="tile"),
                replace(button("restart"), words=_("Try again"), box="tile"),
                way_out(self.context),
            ]
        no_way_back = self.manager.standing in (Standing.LOST, Standing.GUESSED) or not game.steps
        reviewable = "review" in self.context.commands and not self.context.restrictions.public
        return [
            replace(button("take_back"), enabled=not no_way_back),
            *([replace(button("review"), box="tile")] if reviewable else []),
            *([replace(button("restart"), box="tile")] if game.steps else []),
            replace(button("new_deal"), box="button" if no_way_back else "tile"),
        ]
