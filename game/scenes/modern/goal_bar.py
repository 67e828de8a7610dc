"""A challenge's goal and the progress towards it, in a bar above the cards."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.engine.card_names import card_name
from game.engine.cards import Card
from game.engine.goal_words import headway_words, moves_left_words, warned_task
from game.engine.goals import Challenge, Headway, State
from game.render import art
from game.render.cards.sprites import CardLook
from game.render.shapes import Size, blit_at, disc, drawn, filled, outline
from game.render.skin import Skin
from game.scenes.modern.context import Context
from game.translation import _
from game.ui.building import build
from game.ui.layout import Layout
from game.ui.nodes import CONTROL, Button, Column, Icon, Node, Picture, Row, Text
from game.ui.sheet import Sheet

_WIDEST: Final = 980
_ONE_ROW_FROM: Final = 620
_WORDED_BUTTON_FROM: Final = 900
_CARD: Final = (30, 42)
_MOST_CARDS: Final = 4
_FIGURE: Final = 124


def way_out(context: Context) -> Button:
    """Leaves the challenges. A visitor has no game to go back to, and chooses one."""
    name = "games" if context.restrictions.public else "bring_back"
    return replace(context.commands.button(name), name="leave", box="tile", chosen=False)


class GoalBar:
    def __init__(self, context: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context, sheet
        self.rect = Rect()

    def sync(self) -> None:
        game, looks = self._context.manager.game, self._context.looks()
        challenge, headway = game.challenge, game.headway
        missing = challenge.goal.cards_missing(game.rules, game.position) if challenge else []
        state = challenge and challenge.id, headway, *missing
        if not self.sheet.outdated(looks.skin, looks.geometry, looks.cards, *state):
            return
        self.rect = Rect()
        if challenge and headway:
            skin, room = looks.skin, looks.geometry.cards
            width = min(room.w, skin.px(_WIDEST))
            tree = self._describe(challenge, headway, missing, width / skin.unit)
            self.rect = Rect(0, 0, width, Layout(skin).height(tree, width))
            self.rect.midtop = room.centerx, (looks.geometry.felt.top + room.top) // 2
            build(self.sheet, tree, self.rect)

    def below(self, area: Rect) -> Rect:
        """What is left of the cards' area under the bar."""
        if not self.rect:
            return area
        top = self.rect.bottom + self._context.looks().skin.px(8)
        top = min(top, area.centery)
        return Rect(area.x, top, area.w, area.bottom - top)

    def _describe(
        self, challenge: Challenge, headway: Headway, missing: list[Card], width: float
    ) -> Node:
        points = 17 if width >= _WORDED_BUTTON_FROM else 14.5
        task = Text(warned_task(challenge), points, "bold", name="goal", width=1, grow=1)
        emblem = "check" if headway.state is State.MET else "emoji_events"
        icon = Icon(icon=emblem, points=26, name="goal:icon")
        cards = self._cards(challenge.goal.cards, missing)
        figures = _figures(challenge, headway)
        leave = [] if self._context.restrictions.public else [way_out(self._context)]
        if width < _WORDED_BUTTON_FROM:
            leave = [replace(button, icon_only=True, width=CONTROL) for button in leave]
        leave = [replace(button, name="goal:leave", box="") for button in leave]
        if width >= _ONE_ROW_FROM:
            rows = [Row([*(cards or [icon]), task, *figures, *leave], 10, height=CONTROL)]
        else:
            rows = [Row([*(cards or [icon]), task, *leave], 6, height=CONTROL)]
            rows += [Row(figures, 10, even=True, padding=(0, 2))] if figures else []
        return Column(rows, 0, "message", (12, 2), name="goal_bar")

    def _cards(self, named: tuple[Card, ...], missing: list[Card]) -> list[Node]:
        """Small pictures of the named cards, each ticked when done. Too many are only named."""
        to_go, look = Counter(missing), self._context.looks().cards
        pictures = []
        for number, card in enumerate(named if len(named) <= _MOST_CARDS else ()):
            done = to_go[card] <= 0
            to_go[card] -= 1
            words = _("{name}: done") if done else _("{name}: still to go")
            picture = Picture(
                words.format(name=card_name(card)),
                name=f"goal:card:{number}",
                paint=partial(_paint_card, look, card.name, done),
                shows=(look, card.name, done),
                width=_CARD[0] + 4,
                height=_CARD[1],
            )
            pictures.append(picture)
        return [Row(pictures, 0)] if pictures else []


def _figures(challenge: Challenge, headway: Headway) -> list[Node]:
    """They keep their width, so that the bar keeps its height and the cards lie still."""
    figures: list[Node] = []
    if len(challenge.goal.cards) != 1 and (words := headway_words(challenge, headway)):
        share = max(0, min(1, headway.done / max(1, headway.needed)))
        figures.append(_gauge("goal:headway", words, share))
    if headway.moves_left is not None and challenge.goal.within:
        share = max(0, headway.moves_left) / challenge.goal.within
        figures.append(_gauge("goal:moves", moves_left_words(headway), share))
    return figures


def _gauge(name: str, words: str, share: float) -> Column:
    text = Text(words, 15, "bold", "ink", "centre", True, name=name, height=24, tallest=24)
    bar = Picture(name=f"{name}:bar", paint=partial(_paint_bar, share), shows=share, height=6)
    return Column([text, bar], 0, centred=True, width=_FIGURE)


def _paint_bar(share: float, skin: Skin, size: Size) -> Surface:
    whole = Rect(0, 0, size[0], min(size[1], skin.px(5)))
    parts = [filled(outline(whole, whole.h / 2), skin.ink("message"), 0.2)]
    if share:
        part = whole.move_to(w=max(whole.h, round(whole.w * share)))
        parts.append(filled(outline(part, whole.h / 2), skin.ink("message")))
    return drawn(whole.size, *parts)


def _paint_card(look: CardLook, face: str, done: bool, skin: Skin, _room: Size) -> Surface:
    size = skin.px(_CARD[0]), skin.px(_CARD[1])
    picture = art.face(face, size, "jumbo", look.four_colour, look.letters).copy()
    if done:
        radius = skin.px(11)
        seal = drawn((2 * radius, 2 * radius), disc(radius, radius, radius, "#1d7a3e"))
        blit_at(seal, skin.icon("check", 18, "#ffffff"), center=(radius, radius))
        blit_at(picture, seal, midbottom=(size[0] // 2, size[1] - skin.px(1)))
    return picture
