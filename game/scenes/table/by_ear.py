"""A table for a listener: its piles as items, its news, and its answers to the speaking keys."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.position import Position
from game.engine.views import View
from game.engine.wording import sentences
from game.play.coach.coach import Coach
from game.play.controller import Controller
from game.play.cursor import Cursor
from game.play.game_manager import GameManager
from game.play.spoken.cards import headed
from game.play.spoken.narrator import Narrator
from game.play.spoken.offers import available_words
from game.play.spoken.piles import Part, Sight, is_in_sight, pile_caption, pile_name
from game.play.spoken.table import foundations_words, rank_words, table_words
from game.render.cards.stage import Stage
from game.translation import _, pgettext
from game.ui.access.hearing import Hearing
from game.ui.access.items import Item, ItemKind


class TableByEar:
    def __init__(
        self,
        hearing: Hearing,
        manager: GameManager,
        coach: Coach,
        controller: Controller,
        cursor: Cursor,
        stage: Stage,
        public: bool,
        previewed: Callable[[], Position | None],
        make_way: Callable[[], None],
        adapt: Callable[[View], View],
    ) -> None:
        """`make_way` takes the keyboard from any menu or button. `adapt` is `Chrome.adapt`."""
        self._manager, self._controller = manager, controller
        self._cursor, self._stage, self._public = cursor, stage, public
        self.narrator = Narrator(manager, coach, controller, lambda: hearing.on)
        self._previewed, self._make_way, self._adapt = previewed, make_way, adapt
        self._greeted = False

    # The `Board` protocol.

    def greeting(self) -> str:
        self._greeted = True
        keys = _("Arrow keys move between piles. Shift+E reads the table. F1 lists the keys.")
        deal = "" if self._manager.dealing else self.narrator.deal_words
        return sentences(deal, "" if self._public else keys)

    def news(self) -> str:
        """What has happened since the last call. A new table first says which deal it holds."""
        first, self._greeted = not (self._greeted or self._manager.dealing), True
        return self.narrator.news() or (self.narrator.deal_words if first else "")

    def items(self) -> Sequence[Item]:
        piles = [] if self._manager.dealing else list(self._piles(self._sight()))
        title, area = _(self._manager.game.rules.title), Rect(self._stage.layout.area)
        skip = _("Tap to go on") if self._public else _("Tap or press any key to go on")
        remarks = {
            "route": self.narrator.route,
            "outlook": self.narrator.outlook,
            "cascade": sentences(_("You won."), skip) if self._stage.cascade else "",
        }
        return [
            Item("table", ItemKind.GROUP, title, area, piles, focused=True),
            *(
                Item(key, ItemKind.TEXT, words, live=True)
                for key, words in remarks.items()
                if words
            ),
        ]

    # The speaking keys.

    def say_pile(self) -> None:
        self._cursor.show()
        if spot := self._cursor.spot:
            self._answer(lambda sight: sight.full_pile_words(spot.pile))

    def say_table(self) -> None:
        self._answer(table_words)

    def say_foundations(self) -> None:
        self._answer(foundations_words)

    def say_moves(self) -> None:
        self._answer(lambda sight: available_words(sight, sight.rules.offers(sight.position)))

    def say_rank(self, rank: str) -> None:
        self._answer(lambda sight: rank_words(sight, rank))

    def say_unavailable(self, command: str, label: str) -> None:
        """Answer the key of a command that can do nothing now."""
        reasons = {"undo": _("Nothing to undo."), "redo": _("Nothing to redo.")}
        unavailable = headed(_(label), [pgettext("spoken, of a button", "unavailable")])
        self.narrator.say(reasons.get(command, unavailable))

    def jump(self, digit: int) -> None:
        """Move the cursor to a column. If it is there already, say the pile instead."""
        self._make_way()
        before = self._cursor.spot
        if not self._cursor.jump(digit or 10):
            self.narrator.say(_("There is no such column."))
        elif self._cursor.spot == before:
            self.say_pile()

    def _answer(self, words: Callable[[Sight], str]) -> None:
        if not self._manager.dealing:
            self.narrator.say(words(self._sight()))

    def _sight(self) -> Sight:
        game = self._manager.game
        position = self._previewed() or game.position
        return Sight(game.rules, position, self._adapt(game.rules.view(position)))

    def _piles(self, sight: Sight) -> Iterator[Item]:
        cursor = self._cursor.spot
        for pile in sorted(sight.piles.values(), key=lambda pile: pile.spec.role is Role.TABLEAU):
            name = pile.spec.name
            if is_in_sight(pile):
                parts = sight.parts(name)
                under = (
                    p for p in parts if cursor and cursor.pile == name and p.depth >= cursor.depth
                )
                focused = next(under, None)
                cards = [self._card(name, part, part is focused) for part in parts]
                rects = [card.rect for card in cards if card.rect]
                rect = rects[0].unionall(rects) if rects else None
                title, caption = pile_name(sight.rules, name), pile_caption(pile.spec)
                yield Item(f"pile:{name}", ItemKind.PILE, title, rect, cards, caption)

    def _card(self, pile: str, part: Part, focused: bool) -> Item:
        layout, spot, rect = self._stage.layout, Spot(pile, part.depth), None
        if pile in layout.cards:  # The stage may be a few moves behind.
            rect = layout.card_rect(Spot(pile, min(part.depth, layout.top_spot(pile).depth)))
        return Item(
            f"card:{pile}:{part.depth}",
            ItemKind.CARD,
            part.words,
            rect,
            focused=focused,
            focus=partial(self._go_to, spot),
            press=_enter,
        )

    def _go_to(self, spot: Spot) -> None:
        self._make_way()
        self._cursor.spot = spot


def _enter() -> Sequence[Event]:
    key = {"key": pygame.K_RETURN, "mod": 0, "unicode": "\r"}
    return [Event(pygame.KEYDOWN, key), Event(pygame.KEYUP, key)]
