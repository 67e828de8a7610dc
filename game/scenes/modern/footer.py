"""The modern table's status line, and the one message that it shows at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from pygame import Rect

from game.advice.hints import HintKind
from game.play.coach.adviser import Detail
from game.render.compositor import Layer
from game.render.motion import STEP
from game.scenes.modern import bare_felt
from game.scenes.modern.context import Context
from game.scenes.modern.lesson_messages import LessonMessages
from game.scenes.modern.messages import Message, plate_for
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.search_dialogue import SearchDialogue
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
    def __init__(self, context: Context, sheet: Sheet, search: SearchDialogue) -> None:
        self._context, self.sheet, self._search = context, sheet, search
        self._coach = self._context.coach
        self.lessons = LessonMessages(context)
        self.plate = Rect()
        """Where the message lies."""
        self.room_needed = 0
        """The height in pixels that the cards must leave free for a lesson's words."""
        self._last_words = ""
        self._said: Message | None = None
        self._about_position = self._more_waiting = self._said_over_panel = False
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
    def closes_on_escape(self) -> bool:
        """Esc closes a hint too, but that is the table's business."""
        offer = self.lessons.offer()
        return bool(self._said or self._coach.lesson.page or (offer and offer == self._message()))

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

    def mention(self, sentence: str, *, about_cards: bool = False) -> None:
        """Say something that needs no answer, for as long as it takes to read."""
        seconds = max(_BRIEF_SECONDS, len(sentence) * _SECONDS_A_LETTER)
        self._notice(Message(sentence, closable=not about_cards), seconds)
        self._about_position = about_cards

    def say(self, sentence: str, action: Button | None = None) -> None:
        """Say something about this position. It stays until the position changes."""
        retry = self._coach.retry
        if retry.running and not action:
            action = Button(_("Back to my game"), name="puzzle:back", on_press=retry.go_back)
        self._notice(Message(sentence, action=action))
        self._about_position = True

    def offer(self, sentence: str, action: Button, *, briefly: bool = False) -> None:
        """Show a message with a button until the position changes, or only briefly."""
        self._notice(Message(sentence, action=action), _OFFER_SECONDS if briefly else None)
        self._about_position = True

    def forget_what_was_said(self) -> None:
        if self._about_position:
            self._notice(None)

    def close_message(self) -> None:
        lesson = self._coach.lesson
        if self._said:
            self._notice(None)
        elif lesson.page and lesson.can_go_back and not lesson.searching:
            lesson.go_back()
            self.mention(_("You're back in your own game."))
        elif lesson.page:
            lesson.stop()
        elif self._coach.adviser.hint:
            self._coach.adviser.dismiss()
        else:
            self.lessons.close_offer()

    def step(self) -> None:
        if self._seconds_left is not None:
            self._seconds_left -= STEP
            if self._seconds_left <= 0:
                self._notice(None)

    def sync(self) -> None:
        context = self._context
        self.lessons.sync()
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
        self.lessons.note_shown(message)
        cards = context.cards() if message and not panel else None
        figures = [] if panel else [f for f in self._placed() if f.name in _PRESSED]
        places = [(figure.name, tuple(figure.rect)) for figure in figures]
        if not self.sheet.outdated(looks.skin, looks.geometry, message, cards, not panel, *places):
            return
        # Keep a repeated message where it was, since words that move are hard to read.
        stay = self.plate if message and message.words == self._last_words else None
        self.plate, self._last_words = Rect(), message.words if message else ""
        if not self._coach.lesson.page:
            self.room_needed = 0
        if message:
            skin, geometry = looks.skin, looks.geometry
            tree, self.plate = plate_for(skin, geometry, message, self.close_message, cards, stay)
            build(self.sheet, tree, self.plate)
            if (
                message.makes_room
                and cards
                and self.plate.collidelist([*bare_felt.taken(cards)]) >= 0
            ):
                self.room_needed = max(self.room_needed, self.plate.h)
        for figure in figures:
            self._make_pressable(figure)

    def figures(self) -> list[Layer]:
        layout = Layout(self._context.looks().skin)
        return [layer for figure in self._figures() for layer in layout.layers(figure)]

    def _message(self) -> Message | None:
        """A slow search comes before any other message, and gives way to its own answer."""
        search, other = self._search, self._other_message()
        answered = not search.searching and (other or self._coach.demonstration.running)
        return search.message() if search.shown and not answered else other

    def _other_message(self) -> Message | None:
        context = self._context
        if self._coach.demonstration.running:
            return None  # The solver's demonstration has a bar of its own.
        if context.panels.top:
            # An older message, or a standing offer, waits until the panel is closed.
            standing = self._said and self._said.action and not self.fading
            return self._said if self._said_over_panel and not standing else None
        lessons = self.lessons
        return self._said or lessons.page() or self._hint() or self._finish() or lessons.offer()

    def _hint(self) -> Message | None:
        adviser = self._coach.adviser
        if (hint := adviser.hint) is None:
            return None
        way_back = self._context.commands.button("take_back")
        off_course = self._context.manager.game.challenge and hint.kind is HintKind.UNDO
        lost = (hint.verdict is Verdict.LOSS or off_course) and way_back.enabled
        action = replace(way_back, name="hint:take_back") if lost else None
        told = hint.move and adviser.detail is Detail.WHERE
        if told and not (action or self._context.restrictions.public):
            chances = self._context.commands.button("chances")
            action = replace(chances, name="hint:chances", box="tile") if chances.enabled else None
        return Message(adviser.words, "lightbulb", action)

    def _finish(self) -> Message | None:
        button = self._context.commands.button("auto_finish")
        if not button.enabled:
            return None
        return Message(
            _("The remaining cards can be played for you."), "check", button, closable=False
        )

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
        covers = [self.plate, panel.rect if panel else Rect()]
        return [figure for figure in self._placed() if figure.rect.collidelist(covers) < 0]

    def _make_pressable(self, figure: Placed) -> None:
        looks, side = self._context.looks(), self._context.looks().skin.px(CONTROL)
        rect = Rect(0, 0, max(side, figure.rect.w), side).move_to(center=figure.rect.center)
        rect.bottom = looks.geometry.status.bottom
        rect.clamp_ip(looks.geometry.window)
        if not rect.colliderect(self.plate):
            button = self._context.commands.button(_PRESSED[figure.name])
            bare = replace(button, name=f"status:{figure.name}", bare=True, content=Row([]))
            build(self.sheet, bare, rect)

    def _notice(self, message: Message | None, seconds: float | None = None) -> None:
        self._said, self._seconds_left, self._about_position = message, seconds, False
        self._advice_when_noticed = self._advice()
        self._said_over_panel = self._context.panels.top is not None

    def _advice(self) -> object:
        """The present hint or page of a lesson. A new one replaces any older notice."""
        return self._coach.adviser.hint or self._coach.lesson.page
