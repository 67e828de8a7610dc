"""Legal actions, described by the cards and piles that the player points at to play them."""

from typing import NamedTuple

from game.engine.actions import Action


class Spot(NamedTuple):
    """A card in a pile, counted from the bottom; -1 is the place of an empty pile."""

    pile: str
    depth: int


class Offer(NamedTuple):
    """Moving the card at `source`, and those on top of it, to the pile `target` plays `actions`."""

    actions: tuple[Action, ...]
    source: Spot
    target: str | None
    """None if a tap on the source is the whole action, as in drawing or turning a card."""
    at_a_tap: bool = False
    """Whether a single tap plays it, because the card can only ever go to one place."""
    home: bool = False
