"""Which cards are lit, shaded or ringed, and why."""

from collections.abc import Callable
from typing import Final

import pygame
from pygame.event import Event

from game.engine.cards import RANK_LETTERS
from game.engine.offers import Offer, Spot
from game.engine.piles import Role
from game.engine.position import Position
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


class Highlights:
    def __init__(self, manager: GameManager, controller: Controller, adviser: Adviser) -> None:
        self._manager, self._controller, self._adviser = manager, controller, adviser
        self.show_moves = False
        self.asked: Callable[[], Offer | None] = lambda: None
        """The move that a lesson asks for."""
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
            targets = {offer.target for offer in self._controller.moves_from(chosen)}
        elif asked := self.asked():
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
        )

    def _shaded(self) -> set[int]:
        """The ids of cards that cannot be lifted, except on foundations or the waste's top."""
        game = self._manager.game
        if not self._manager.settings.shade_cards or self._manager.dealing or game.won:
            return set()
        if self._stuck_cards[0] is not game.position:
            cards = {
                card.id
                for spec, pile, _ in game.view()
                if spec.role in (Role.TABLEAU, Role.WASTE)
                for depth, card in enumerate(pile[:-1] if spec.role is Role.WASTE else pile)
                if card.face and not self._controller.can_lift(Spot(spec.name, depth))
            }
            self._stuck_cards = game.position, cards
        return self._stuck_cards[1]

    def _lit(self) -> set[int]:
        game, held = self._manager.game, set(self._held.values())
        lit = set()
        if self.show_moves or "" in held:
            sources = {offer.source for offer in self._controller.offers if offer.actions[0].source}
            lit = {game.position[pile][depth].id for pile, depth in sources}
        if ranks := (held | {self.found_rank}) - {""}:
            cards = (card for pile in game.view() for card in pile.cards)
            lit |= {card.id for card in cards if card.face and card.face[0] in ranks}
        return lit
