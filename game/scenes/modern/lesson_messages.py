"""A lesson as messages with buttons: the offer of one, each of its pages, and the way back."""

from dataclasses import replace
from functools import cache, partial
from typing import Final

from game.engine.goals import Challenge
from game.play.challenge_offers import offered
from game.play.coach.lesson.page import Page, Phase
from game.scenes.modern.context import Context
from game.scenes.modern.messages import Message
from game.storage.challenges import tour_of
from game.translation import _, pgettext
from game.ui.input.keys import key_words
from game.ui.nodes import Button

_MOVES_WITH_OFFER: Final = 5
"""A player who has made this many moves knows the game, so the offer of a lesson goes."""


@cache
def _first_of_tour(game_id: str) -> list[Challenge]:
    """Empty for an add-on. It is remembered, since a message is described at every frame."""
    return tour_of(game_id)[:1]


class LessonMessages:
    def __init__(self, context: Context) -> None:
        self._context, self._lesson = context, context.coach.lesson
        self._offered_game = ""
        self._on_show = self._heard = ""
        """The words of the offer that is showing, and of one that another message has replaced."""

    def offer_once(self) -> None:
        """Offer a lesson, if this is the player's first deal of the game.

        A lesson would take a challenge off the table, so a challenge offers the rules instead,
        and the lesson is kept for the first ordinary deal.
        """
        manager = self._context.manager
        game, before = manager.game, manager.settings.lessons_offered
        if game.rules.id in before:
            return
        if game.challenge:
            familiar = manager.progress.tour_stars(game.rules.id) > 0
        else:
            manager.preferences.change(lessons_offered=(*before, game.rules.id))
            familiar = game.begun
        if not (familiar or any(r.game == game.rules.id for r in manager.records.results)):
            self._offered_game = game.rules.id

    def close_offer(self) -> None:
        if self._lesson.can_go_back:
            self._lesson.forget_way_back()
        self._offered_game = ""

    def note_shown(self, message: Message | None) -> None:
        """An offer comes back after every other message, but it is spoken only the first time."""
        if self._lesson.page:
            self._on_show = self._heard = ""
        elif message and message == self.offer():
            self._on_show = message.words
        else:
            self._heard = self._on_show

    def sync(self) -> None:
        game, coach = self._context.manager.game, self._context.coach
        if self._offered_game and (
            game.rules.id != self._offered_game
            or self._lesson.page
            or coach.demonstration.running
            or game.ended
            or sum(not step.automatic for step in game.steps) >= _MOVES_WITH_OFFER
        ):
            self._offered_game = ""

    def offer(self) -> Message | None:
        """The way back to a game that a lesson interrupted, or else a newcomer's lesson."""
        manager = self._context.manager
        if manager.dealing:
            return None
        if self._lesson.can_go_back:
            words, button = _("Your game from before the lesson is saved."), self._way_back()
        elif self._offered_game and manager.game.challenge:
            words = _(manager.game.rules.summary)
            button = replace(self._context.commands.button("rules"), name="rules_offer")
        elif self._offered_game:
            title = self._context.restrictions.title_of(manager.game.rules)
            words = _("New to {game}?").format(game=title)
            button = replace(self._context.commands.button("learn"), name="learn_offer")
        else:
            return None
        return Message(words, action=button, quiet=words == self._heard)

    def page(self) -> Message | None:
        lesson = self._lesson
        if lesson.page is None:
            return None
        buttons = self._buttons(lesson.page)
        return Message(
            lesson.words,
            "school",
            buttons[0] if buttons else None,
            tuple(buttons[1:]),
            about=lesson.page.asked[0].source if lesson.page.asked else None,
            closable=not lesson.finished,
            makes_room=True,
        )

    def _buttons(self, page: Page) -> list[Button]:
        lesson = self._lesson
        if page.phase is Phase.END:
            return self._ways_on(page)
        buttons = []
        if lesson.waiting:
            start, onward = pgettext("a lesson's button", "Start"), _("Next")
            words, key = start if page.phase is Phase.GOAL else onward, key_words("Enter")
            tip = "" if self._context.restrictions.public else key
            buttons.append(
                Button(words, name="lesson:next", icon="play_arrow", on_press=lesson.go_on, tip=tip)
            )
        if page.to_watch > 1 and (page.phase is Phase.WATCH or lesson.controls.by_ear):
            # Translators: a button that plays a lesson's moves at once, up to the learner's turn.
            words = _("Skip")
            buttons.append(
                Button(words, name="lesson:skip", icon="fast_forward", on_press=lesson.skip)
            )
        return buttons

    def _ways_on(self, page: Page) -> list[Button]:
        manager, lesson = self._context.manager, self._lesson
        # Translators: a button that closes a finished lesson and keeps its deal on the table.
        buttons = [Button(_("Play on"), name="lesson:play_on", on_press=lesson.stop)]
        if tour := offered(_first_of_tour(page.rules.id), self._context.restrictions):
            begin = partial(lesson.lead_to, tour[0])
            words = _("First challenge")
            buttons.insert(0, Button(words, name="lesson:challenge", icon="star", on_press=begin))
        if lesson.can_go_back or manager.aside:
            buttons.append(self._way_back())
        return buttons

    def _way_back(self) -> Button:
        lesson = self._lesson
        back = lesson.go_back if lesson.can_go_back else self._context.manager.bring_back
        return Button(_("Back to my game"), name="lesson:back", on_press=back)
