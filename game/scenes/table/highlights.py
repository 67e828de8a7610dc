"""Which cards are lit, shaded or ringed, and why."""

from functools import lru_cache
from typing import Final

import pygame
from pygame.event import Event

from game.engine.cards import RANK_LETTERS
from game.engine.offers import Spot
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.play.coach.adviser import Adviser, Detail
from game.play.controller import Controller
from game.play.game_manager import GameManager
from game.render.cards.painter import Marks
from game.scenes.table import arcade
from game.scenes.table.pointer import Pointer
from game.ui.input.keys import key_name, shortcut_key

_SHIFT_KEYS: Final = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_RANK_KEYS: Final = {**{letter: letter for letter in RANK_LETTERS}, "0": "T", "1": "A"}


def rank_of_key(key: str) -> str:
    """The letter of the rank that a key names, or "" if it names none."""
    return _RANK_KEYS.get(key.removeprefix("Shift+"), "")


@lru_cache(maxsize=1)
def _deals_face_down(rules: Ruleset) -> bool:
    deal = rules.deal(1)
    return any(card.down for name in rules.tableau for card in deal[name])


class Highlights:
    def __init__(self, manager: GameManager, controller: Controller, adviser: Adviser) -> None:
        self._manager, self._controller, self._adviser = manager, controller, adviser
        self.show_moves = False
        self._held: dict[int, str] = {}
        """The keys that are held, each with its rank's letter, or "" for Shift."""
        self.found_rank = ""
        """The letter of a rank that stays lit with no key held."""
        self._stuck_cards: tuple[Position | None, set[int]] = None, set()

    def key_down(self, event: Event) -> None:
        if event.key in _SHIFT_KEYS:
            self._held[event.key] = ""
        elif rank := rank_of_key(key_name(event)):
            self._held[shortcut_key(event)] = rank

    def key_up(self, event: Event) -> None:
        self._held.pop(shortcut_key(event), None)

    def release_keys(self) -> None:
        self._held.clear()

    def marks(self, cursor: Spot | None, pointer: Pointer) -> Marks:
        game, chosen, hint = self._manager.game, self._controller.chosen, self._adviser.hint
        ringed, targets = None, set()
        if chosen:
            ringed = None if pointer.dragging else chosen
            targets = self._places(chosen) | {pointer.target}
        elif asked := self._controller.asked():
            ringed, targets = asked.source, {asked.target}
        elif hint and hint.move and self._adviser.detail > Detail.EXISTS:
            offer = game.rules.offer(game.position, hint.move)
            ringed = offer.source
            targets = {offer.target} if self._adviser.detail is Detail.WHERE else set()
        return Marks(
            ringed,
            sorted(filter(None, targets)),
            self._lit(),
            cursor,
            pointer.target,
            self._shaded(),
            arcade.chain(game),
            lifted=bool(chosen) and self._controller.helpful,
            wanted=self._wanted(),
        )

    def _wanted(self) -> set[int]:
        game = self._manager.game
        if not (game.challenge and game.challenge.goal.cards):
            return set()
        missing = game.challenge.goal.cards_missing(game.rules, game.position)
        piles = (p for name, p in game.position.piles.items() if name not in game.rules.foundations)
        return {card.id for pile in piles for card in pile if card in missing}

    def _places(self, card: Spot) -> set[str | None]:
        """The sensible places for a lifted card. Where a tap never plays, all the legal ones."""
        controller = self._controller
        choosy = controller.helpful and self._manager.settings.one_tap is not False
        moves = (choosy and controller.places(card)) or controller.moves_from(card)
        return {offer.target for offer in moves}

    def _shaded(self) -> set[int]:
        """The ids of the tableau's face-up cards that cannot be lifted, where that is news.

        It is news in a game with face-down cards, such as Spider, since a face-up card is usually
        in play there. In an open game most cards are blocked, and are plainly seen to be.
        """
        game = self._manager.game
        if not self._manager.settings.shade_cards or self._manager.dealing or game.ended:
            return set()
        if self._stuck_cards[0] is not game.position:
            cards = {
                card.id
                for name in (game.rules.tableau if _deals_face_down(game.rules) else ())
                for depth, card in enumerate(game.position[name])
                if not card.down and not self._controller.can_lift(Spot(name, depth))
            }
            self._stuck_cards = game.position, cards
        return self._stuck_cards[1]

    def _lit(self) -> set[int]:
        game, held = self._manager.game, set(self._held.values())
        lit = set()
        if self.show_moves or "" in held:
            sources = {offer.source for offer in self._controller.offers if offer.actions[0].source}
            # Taking a card back from a foundation is rarely useful, so it is not suggested.
            lit = {
                game.position[pile][depth].id
                for pile, depth in sources
                if pile not in game.rules.foundations
            }
        if ranks := (held | {self.found_rank}) - {""}:
            cards = (card for pile in game.view() for card in pile.cards)
            lit |= {card.id for card in cards if card.face and card.face[0] in ranks}
        return lit
