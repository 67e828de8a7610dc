"""Turns presses, drags and releases on the table into spots for the controller."""

import math
from typing import Final

from msgspec import Struct
from pygame import Rect

from game.engine.offers import Spot
from game.play.controller import Controller
from game.play.current_game import Change, ChangeKind
from game.play.game_manager import GameManager
from game.render.cards.stage import Stage
from game.ui.input.double_taps import LastTap

Point = tuple[int, int]

_DOUBLE_TAP_SECONDS: Final = 0.45
_TOO_QUICK_TO_AIM_SECONDS: Final = 0.3
# These distances are in card widths.
_DRAG_STARTS: Final = 0.06
_SHORT_DRAG: Final = 0.22
_SAME_PLACE: Final = 0.08
_FINGER_SLIP: Final = 0.45
"""How far a tap may slide, or the second of two may miss the first."""
_GENEROSITY: Final = 0.12
_NEAR_HOME: Final = 1.5
_PUT_BACK: Final = 0.5
_AIMED: Final = 0.3
"""A dropped card was aimed at a pile if more than this share of it lies on the pile."""


class _Press(Struct):
    point: Point
    spot: Spot | None
    chosen_before: Spot | None
    by_finger: bool
    furthest: float = 0
    dragging: bool = False
    refused: bool = False
    offset: Point = (0, 0)


class Pointer:
    def __init__(self, manager: GameManager, stage: Stage, controller: Controller) -> None:
        self._manager, self._stage, self._controller = manager, stage, controller
        self._press: _Press | None = None
        self._last_tap = LastTap()
        self._answered = False
        """Whether the latest tap played a card or was refused, so that doubling it does nothing."""
        manager.listeners.append(self._changed)

    @property
    def pressed(self) -> bool:
        return self._press is not None

    @property
    def dragging(self) -> bool:
        return self._press is not None and self._press.dragging

    @property
    def target(self) -> str | None:
        """The pile that would take the dragged cards if they were let go now."""
        press = self._press
        if press is None or press.spot is None or not press.dragging:
            return None
        return self._landing(
            press.spot, self._stage.layout.card_rect(press.spot).move(press.offset)
        )

    def press(self, point: Point, *, by_finger: bool = False) -> None:
        self.cancel()
        if not self._manager.dealing:
            self._stage.catch_up()
            spot = self._spot_at(point)
            self._press = _Press(point, spot, self._controller.chosen, by_finger)

    def move(self, point: Point) -> None:
        press = self._press
        if press is None:
            return
        press.furthest = max(press.furthest, math.dist(point, press.point) / self._card_width)
        if press.spot is None:
            return
        if (
            not press.dragging
            and press.furthest > _DRAG_STARTS
            and self._controller.can_lift(press.spot)
        ):
            press.dragging = self._controller.pick_up(press.spot)
        if press.dragging:
            press.offset = point[0] - press.point[0], point[1] - press.point[1]
            self._stage.hold(press.spot, press.offset)
        elif press.furthest > _FINGER_SLIP and not (press.refused or press.chosen_before):
            press.refused = self._controller.refuse_lift(press.spot)

    def release(self, point: Point) -> None:
        self.move(point)
        target = self.target
        press, self._press = self._press, None
        if press is None:
            return
        self._stage.release()
        slipped = press.by_finger and target is None and press.furthest < _FINGER_SLIP
        if press.dragging and press.furthest > _SHORT_DRAG and not slipped:
            target = target or self._pile_aimed_at(press)
            if target is None or not self._controller.drop(target):
                self._controller.put_back()
        elif not press.refused:
            self._controller.chosen = press.chosen_before
            self._tap(press)

    def right_click(self, point: Point) -> None:
        if self.dragging or self._manager.dealing:
            self.cancel()
            return
        spot = self._spot_at(point)
        if spot is None or spot.depth < 0:
            self._controller.send_all_home()
        else:
            self._controller.send_home(spot)

    def cancel(self) -> None:
        """Put back whatever is being dragged."""
        if self.dragging:
            self._controller.put_back()
        self._press = None
        self._stage.release()

    @property
    def _card_width(self) -> int:
        return self._stage.layout.card_size[0]

    def _spot_at(self, point: Point) -> Spot | None:
        """The spot under a point, if the game has that card. A preview may show others."""
        spot, piles = self._stage.layout.spot_at(point), self._manager.game.position.piles
        return spot if spot and spot.pile in piles and spot.depth < len(piles[spot.pile]) else None

    def _tap(self, press: _Press) -> None:
        controller, spot, now = self._controller, press.spot, self._stage.time
        last = self._last_tap
        quick = last.is_doubled(now, _DOUBLE_TAP_SECONDS)
        unaimed = press.by_finger and last.is_doubled(now, _TOO_QUICK_TO_AIM_SECONDS)
        reach = (_FINGER_SLIP if unaimed else _SAME_PLACE) * self._card_width
        answered, self._answered = self._answered, False
        again = last.is_doubled(now, _DOUBLE_TAP_SECONDS, press.point, reach)
        last.note(now, press.point)
        if answered and again:
            return
        game, one_tap = self._manager.game, self._manager.settings.one_tap
        before = len(game.steps)
        if quick and spot is not None and spot == controller.chosen:
            controller.double_tap(spot)
        elif spot is None and (column := self._stage.layout.column_at(press.point)):
            if not controller.put_down(column):
                controller.put_back()
        else:
            controller.tap(spot, one_tap=one_tap)
        # A draw has no source, so fast taps on the stock each draw.
        if action := next((step.action for step in game.steps[before:]), None):
            sent = bool(one_tap and action.target and spot and action.source == spot.pile)
            self._answered = bool(action.source) if controller.helpful else sent
        elif controller.helpful and spot and spot == controller.attention:
            self._answered = not controller.chosen and not controller.places(spot)

    def _pile_aimed_at(self, press: _Press) -> str | None:
        """The pile that an illegal drop was aimed at, or None for bare felt or a short drag."""
        if press.spot is None or not self._controller.helpful:
            return None
        layout = self._stage.layout
        card = layout.card_rect(press.spot).move(press.offset)

        def overlap(pile: str) -> int:
            shared = card.clip(layout.slots[pile].union(layout.card_rect(layout.top_spot(pile))))
            return shared.w * shared.h

        piles = (name for name, pile in layout.piles.items() if pile.cards or pile.spec.outlined)
        pile = max(piles, key=overlap)
        away = math.hypot(*press.offset) > _PUT_BACK * card.w
        return pile if away and overlap(pile) > _AIMED * card.w * card.h else None

    def _landing(self, source: Spot, card: Rect) -> str | None:
        """The legal pile that the card overlaps most, unless a nearby foundation is closer."""
        layout, width = self._stage.layout, self._card_width
        offers = self._controller.moves_from(source)
        slack = round(2 * _GENEROSITY * width)

        def overlap(pile: str) -> int:
            shared = card.clip(layout.reach_rect(pile).inflate(slack, slack))
            return shared.w * shared.h

        def distance(pile: str) -> float:
            return math.dist(card.center, card.clamp(layout.reach_rect(pile)).center) / width

        from_origin = math.dist(card.center, layout.card_rect(source).center) / width
        touched = [offer.target for offer in offers if offer.target and overlap(offer.target)]
        homes = [
            o.target for o in offers if o.target and o.home and distance(o.target) <= _NEAR_HOME
        ]
        best = max(touched, key=overlap, default=None)
        landing = min(filter(None, (best, *homes)), key=distance, default=None)
        if landing and from_origin < min(_PUT_BACK, distance(landing)):
            return None
        return landing

    def _changed(self, change: Change) -> None:
        self._press = None
        if change.event is not ChangeKind.PLAYED:
            self._answered = False
