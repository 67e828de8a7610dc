"""The modern table's status line, and the one message that it shows at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.engine.offers import Spot
from game.engine.patience import Patience
from game.engine.piles import STOCK
from game.play.coach.adviser import Detail
from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.modern.context import Context
from game.scenes.modern.messages import Message, beside_cards, in_strip
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.status_line import Figure, placed_figures, status_figures, visitors_figures
from game.solver.outcome import Verdict
from game.translation import _, language
from game.ui.building import build
from game.ui.layout import Layout, Placed
from game.ui.nodes import CONTROL, Button, Leaf, Row
from game.ui.sheet import Sheet, Shown

_BRIEF_SECONDS: Final = 3.0
_SECONDS_A_LETTER: Final = 0.06
_OFFER_SECONDS: Final = 8.0
# Figures of the status line that can be pressed, and their commands.
_PRESSED: Final = {"waste": "waste", "over": "game_over"}
_TRUE_OF_ANY_POSITION: Final = ("deal", "time")


class Footer:
    def __init__(self, context: Context, sheet: Sheet) -> None:
        self._context, self.sheet = context, sheet
        self._coach = self._context.coach
        self._covered = Rect()
        self._last_words = ""
        self._said: Message | None = None
        self._about_position = self._more_waiting = False
        self._seconds_left: float | None = None
        self._advice_when_noticed: object = None
        self._language = language()

    @property
    def notice(self) -> str:
        return self._said.words if self._said else ""

    @property
    def fading(self) -> bool:
        return self._seconds_left is not None

    @property
    def message(self) -> str:
        message = self._message()
        return message.words if message else ""

    @property
    def status(self) -> list[tuple[str, str]]:
        """The status line's figures, each as a label and a value."""
        return [(figure.label, figure.value) for figure in self._status()]

    @property
    def shown(self) -> list[Shown]:
        buttons = [one.rect for one in self.sheet.shown]
        plain = (figure for figure in self._figures() if figure.rect.collidelist(buttons) < 0)
        parts = (part for figure in plain for part in figure.walk())
        line = [Shown(p.node, p.name, p.rect) for p in parts if isinstance(p.node, Leaf)]
        return line + self.sheet.shown

    def mention(self, sentence: str, about: Spot | None = None) -> None:
        """Say something that needs no answer, for as long as it takes to read."""
        seconds = max(_BRIEF_SECONDS, len(sentence) * _SECONDS_A_LETTER)
        self._notice(Message(sentence, about=about, closable=about is None), seconds)
        self._about_position = about is not None

    def say(self, sentence: str, action: Button | None = None) -> None:
        """Say something about this position. It stays until the position changes."""
        retry = self._coach.retry
        if retry.running and not action:
            action = Button(_("Back to my game"), name="puzzle:back", on_press=retry.go_back)
        self._notice(Message(sentence, action=action, about=_middle(self._context.manager.game)))
        self._about_position = True

    def offer(self, sentence: str, action: Button, *, briefly: bool = False) -> None:
        """Show a message with a button until the position changes, or only briefly."""
        self._notice(Message(sentence, action=action), _OFFER_SECONDS if briefly else None)
        self._about_position = True

    def forget_what_was_said(self) -> None:
        if self._about_position:
            self._notice(None)

    def close_message(self) -> None:
        if self._said:
            self._notice(None)
        elif self._coach.lesson.running or self._coach.lesson.finished:
            self._coach.lesson.stop()
        else:
            self._coach.adviser.dismiss()

    def step(self) -> None:
        if self._seconds_left is not None:
            self._seconds_left -= STEP
            if self._seconds_left <= 0:
                self._notice(None)

    def sync(self) -> None:
        context = self._context
        notices, advice = context.manager.folder.notices, self._advice()
        if self._language != language():
            self._language = language()
            self._coach.adviser.dismiss()
            self._notice(None)
        elif advice is not None and advice is not self._advice_when_noticed:
            self._notice(None)
        elif notices and (not self._said or self._said.action or not self._more_waiting):
            # A new notice replaces the message on show. Notices that came together wait in turn.
            self._notice(Message(notices.popleft()))
            self._more_waiting = bool(notices)

        looks, message, panel = context.looks(), self._message(), context.panels.top
        roams = message and message.about and not (panel or looks.geometry.large_messages)
        near = context.cards() if roams else None
        figures = [] if panel else [f for f in self._placed() if f.name in _PRESSED]
        places = [(figure.name, tuple(figure.rect)) for figure in figures]
        if not self.sheet.outdated(looks.skin, looks.geometry, message, near, not panel, *places):
            return
        # Keep a repeated message where it was, since a button that moves is hard to hit.
        same = message and message.action and message.words == self._last_words
        stay = self._covered if same else None
        self._covered, self._last_words = Rect(), message.words if message else ""
        if message:
            skin, geometry, close = looks.skin, looks.geometry, self.close_message
            over_buttons = geometry.controls if geometry.tall else geometry.plate_row
            strip = over_buttons if panel else geometry.message
            found = near and beside_cards(skin, geometry, near, message, close, stay)
            tree, self._covered = found or in_strip(skin, geometry, strip, message, close)
            build(self.sheet, tree, self._covered)
        for figure in figures:
            self._make_pressable(figure)

    def figures(self) -> list[Layer]:
        layout = Layout(self._context.looks().skin)
        return [layer for figure in self._figures() for layer in layout.layers(figure)]

    def _message(self) -> Message | None:
        context = self._context
        if self._coach.demonstration.running:
            return None  # The solver's demonstration has a bar of its own.
        if context.panels.top:
            # A standing offer waits until the panel is closed.
            return None if self._said and self._said.action and not self.fading else self._said
        if self._said:
            return self._said
        if self._coach.lesson.running or self._coach.lesson.finished:
            return self._lesson()
        return self._hint() or self._finish()

    def _lesson(self) -> Message:
        lesson, manager = self._coach.lesson, self._context.manager
        if lesson.offer:
            number, count = lesson.progress
            words = _("{number} of {count}. {words}")
            words = words.format(number=number, count=count, words=lesson.words)
            return Message(words, "school", about=lesson.offer.source)
        back = Button(_("Back to my game"), name="lesson:back", on_press=manager.bring_back)
        action = back if lesson.finished and manager.aside else None
        about = _middle(manager.game) if lesson.finished or not manager.game.steps else None
        return Message(lesson.words or _("Watch the next moves."), "school", action, about)

    def _hint(self) -> Message | None:
        adviser, game = self._coach.adviser, self._context.manager.game
        if (hint := adviser.hint) is None:
            return None
        way_back = self._context.commands.button("take_back")
        lost = hint.verdict is Verdict.LOSS and way_back.enabled
        # A gentle hint must not reveal its move by where the message lies.
        about = _middle(game)
        if hint.move and adviser.detail > Detail.EXISTS:
            about = game.rules.offer(game.position, hint.move).source
        action = replace(way_back, name="hint:take_back") if lost else None
        told = hint.move and adviser.detail is Detail.WHERE
        if told and not (action or self._context.restrictions.public):
            chances = self._context.commands.button("chances")
            action = replace(chances, name="hint:chances", box="tile")
        return Message(adviser.words, "lightbulb", action, about)

    def _finish(self) -> Message | None:
        button, game = self._context.commands.button("auto_finish"), self._context.manager.game
        if not button.enabled:
            return None
        last = game.steps[-1].action if game.steps else None
        moved = (pile for pile in (last and last.target, last and last.source, STOCK))
        piles = (pile for pile in moved if pile in game.rules.tableau)
        pile = next(piles, None) or game.rules.tableau[0]
        about = Spot(pile, len(game.position[pile]) - 1)
        return Message(_("The rest is routine."), "check", button, about, closable=False)

    def _status(self) -> tuple[Figure, ...]:
        context = self._context
        if context.restrictions.public:
            named = not context.looks().geometry.plated
            return visitors_figures(context.manager, self._coach, named=named)
        figures, panel = status_figures(context.manager, self._coach), context.panels.top
        if isinstance(panel, Panel) and panel.shows_earlier_position:
            return tuple(figure for figure in figures if figure.name in _TRUE_OF_ANY_POSITION)
        return figures

    def _placed(self) -> Sequence[Placed]:
        looks = self._context.looks()
        return placed_figures(looks.skin, self._status(), tuple(looks.geometry.status))

    def _figures(self) -> Sequence[Placed]:
        """The status line's figures, except those that the message or a panel would overlap."""
        panel = self._context.panels.top
        covers = [self._covered, panel.rect if panel else Rect()]
        return [figure for figure in self._placed() if figure.rect.collidelist(covers) < 0]

    def _make_pressable(self, figure: Placed) -> None:
        looks, side = self._context.looks(), self._context.looks().skin.px(CONTROL)
        rect = Rect(0, 0, max(side, figure.rect.w), side).move_to(center=figure.rect.center)
        rect.bottom = looks.geometry.status.bottom
        rect.clamp_ip(looks.geometry.window)
        if not rect.colliderect(self._covered):
            button = self._context.commands.button(_PRESSED[figure.name])
            bare = replace(button, name=f"status:{figure.name}", bare=True, content=Row([]))
            build(self.sheet, bare, rect)

    def _notice(self, message: Message | None, seconds: float | None = None) -> None:
        self._said, self._seconds_left, self._about_position = message, seconds, False
        self._advice_when_noticed = self._advice()

    def _advice(self) -> object:
        """The present hint or lesson request. A new one replaces any older notice."""
        return self._coach.adviser.hint or self._coach.lesson.offer


def _middle(game: Patience) -> Spot:
    return Spot(game.rules.tableau[len(game.rules.tableau) // 2], 0)
