"""Where each pile and card of a view lies, in pixels."""

import math
from collections.abc import Sequence
from enum import Enum
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from msgspec import Struct
from pygame import Rect

from game.engine.offers import Spot
from game.engine.piles import Fan, PileSpec, Role
from game.engine.views import PileView, View
from game.render import arrangements, zones
from game.render.arrangements import Places, column_rows, is_column, mirrored_x, reach
from game.render.art import LEFT_STRIP, TOP_STRIP
from game.render.fans import fan_steps

ASPECT: Final = 7 / 5
_SHRINK: Final = 0.93
_MOST_SHRINKS: Final = 24
_WORTH_A_CHANGE: Final = 1.08
"""The preferred arrangement is dropped only if another makes the cards this much larger."""
_LOOSEST: Final = 1.75


class Shape(Enum):
    """The shape of the window."""

    USUAL = "usual"
    TALL = "tall"
    LOW = "low"


class Metrics(Struct, frozen=True):
    """Spacing, as shares of a card's width or height."""

    pitch_x: float = 1.09
    widest_pitch_x: float = 1.34
    pitch_y: float = 1.07
    face_up_step: float = 0.3
    face_down_step: float = 0.1
    tightest_face_down_step: float = 0.06
    sideways_step: float = LEFT_STRIP + 0.05
    cards_a_stock_layer: int = 6
    stock_layer: tuple[float, float] = (-1 / 110, 0)
    """How far each layer of the stock lies from the last, in card widths.

    It grows only sideways, as its caption lies just above it and a message may lie just below.
    """
    mirrored: bool = False
    fan_step: float = 0.42
    shape: Shape = Shape.USUAL
    zoned: bool = False
    """Whether zones are printed round the piles, and so need room."""


def metrics_for(shape: Shape, *, mirrored: bool = False) -> Metrics:
    """The modern table's spacing. In a tall or low window the columns lie closer together."""
    pitch_x = Metrics().pitch_x if shape is Shape.USUAL else 1.05
    return Metrics(pitch_x=pitch_x, mirrored=mirrored, shape=shape, zoned=True)


class Placement(NamedTuple):
    id: int
    face: str | None
    pile: str
    depth: int
    x: int
    y: int


class Layout:
    """Places a view's cards in an area, as large as they fit.

    A long column tightens until only the cards' indices show. If that is not enough, the cards
    shrink. They shrink in steps, so that they do not change size at every move.
    """

    def __init__(self, view: View, area: Rect, metrics: Metrics, shrinks: int = 0) -> None:
        self.view, self.area, self.metrics = view, area, metrics
        self._rim = zones.rim_for(area.size) if metrics.zoned else zones.Rim()
        usual = tuple(pile.spec for pile in view)
        specs, self.is_upright, headroom = _best_places(usual, area.size, metrics, self._rim)
        self._room = area = Rect(area.x, area.y + headroom, area.w, area.h - headroom)
        self._tall = metrics.shape is Shape.TALL
        largest = _largest_card(specs, area.size, metrics)
        self._looseness = 1.0
        columns = [
            (spec, sum(self._steps(pile, 0)))
            for pile, spec in zip(view, specs, strict=True)
            if is_column(spec)
        ]
        self.shrinks = self._shrinks_needed(specs, columns, largest, shrinks)
        width = max(8, int(largest * _SHRINK**self.shrinks))
        self.card_size = width, int(width * ASPECT)
        if self._tall:
            specs = self._stretched(specs, max((length for _, length in columns), default=0))
        self.piles = {s.name: pile._replace(spec=s) for pile, s in zip(view, specs, strict=True)}
        """The view's piles, with their specs moved to where this layout puts them."""

        self._span_x = arrangements.span(specs)
        spreads = any(spec.role is Role.TABLEAU and spec.fan is not Fan.NONE for spec in specs)
        widest = metrics.widest_pitch_x if spreads else metrics.pitch_x
        self._pitch_x = min(widest * width, (area.w - width) / max(1, self._span_x))
        self._left = area.centerx - (self._span_x * self._pitch_x + width) / 2
        self._bounded = self._tall or _lies_under_a_column(specs)
        """Whether a column must stay within its reach. If not, it may run to the bottom."""
        spare = area.h - arrangements.height(specs, metrics.pitch_y) * self.card_size[1]
        if columns and not self._bounded:
            spare = 0
        # On a tall screen the table lies low, where a seated player can reach it.
        self._top = area.top + max(0, spare) * (0.7 if self._tall else 0.4)

        self.slots = {spec.name: self._slot(spec) for spec in specs}
        self.cards = {name: self._place(pile) for name, pile in self.piles.items()}

    @property
    def placements(self) -> list[Placement]:
        """In drawing order."""
        return [card for cards in self.cards.values() for card in cards]

    @cached_property
    def zones(self) -> list[zones.Zone]:
        if not self.metrics.zoned:
            return []
        specs = tuple(pile.spec for pile in self.piles.values())
        extents = {spec.name: self._extent(spec) for spec in specs}
        return zones.zones_of(specs, extents, self.card_size, self._rim, self.metrics.mirrored)

    def fans_left(self, pile: str) -> bool:
        """Whether each card of the pile lies to the left of the one under it."""
        spec = self.piles[pile].spec
        return spec.outwards and 2 * self._x(spec) + spec.reach < self._span_x

    @property
    def pack_place(self) -> tuple[int, int]:
        """Where the cards are gathered and dealt from."""
        for pile in self.view:
            if pile.spec.role is Role.STOCK:
                return self.slots[pile.spec.name].topleft
        return self.area.centerx - self.card_size[0] // 2, self.area.bottom - self.card_size[1]

    def top_spot(self, pile: str) -> Spot:
        return Spot(pile, len(self.cards[pile]) - 1)

    def card_rect(self, spot: Spot) -> Rect:
        if spot.depth < 0:
            return self.slots[spot.pile].copy()
        card = self.cards[spot.pile][spot.depth]
        return Rect((card.x, card.y), self.card_size)

    def run_rect(self, spot: Spot) -> Rect:
        """A card and all that lie on it."""
        return self.card_rect(spot).union(self.card_rect(self.top_spot(spot.pile)))

    def reach_rect(self, pile: str) -> Rect:
        """The area in which a drop counts as on this pile. A column's extends below its cards."""
        rect = self.slots[pile].union(self.card_rect(self.top_spot(pile)))
        spec = self.piles[pile].spec
        if is_column(spec) and self._tall:
            rect.h = max(rect.h, int((1 + spec.reach) * self.card_size[1]))
        elif is_column(spec) and not self._bounded:
            rect.h = max(rect.h, self.area.bottom - rect.top)
        return rect

    def spot_at(self, point: tuple[int, int]) -> Spot | None:
        """The card, or the marked empty place, under a point."""
        for card in reversed(self.placements):
            if Rect((card.x, card.y), self.card_size).collidepoint(point):
                return Spot(card.pile, card.depth)
        for name, slot in self.slots.items():
            if self.piles[name].spec.outlined and slot.collidepoint(point):
                return self.top_spot(name)
        return None

    def column_at(self, point: tuple[int, int]) -> str | None:
        columns = (name for name, pile in self.piles.items() if is_column(pile.spec))
        return next((name for name in columns if self.reach_rect(name).collidepoint(point)), None)

    def _shrinks_needed(
        self, specs: Places, columns: Sequence[tuple[PileSpec, float]], largest: float, before: int
    ) -> int:
        """How many steps the cards must shrink by. `columns` gives each one's tightest length."""
        pitch = self.metrics.pitch_y
        if self._tall and columns:
            # A long column pushes down the piles below it, and every row of columns grows equally.
            excess = max(length for _, length in columns) - min(s.reach for s, _ in columns)
            tallest = arrangements.height(specs, pitch) + excess * len(column_rows(specs))
        else:
            tallest = max((spec.y * pitch + 1 + length for spec, length in columns), default=0)

        def shrinks_for(height: float) -> int:
            fitting = (
                n
                for n in range(_MOST_SHRINKS)
                if height * largest * ASPECT * _SHRINK**n <= self._room.h
            )
            return next(fitting, _MOST_SHRINKS)

        # Grow again only once there is room for two more cards.
        return max(shrinks_for(tallest), min(before, shrinks_for(tallest + 2 * TOP_STRIP)))

    def _stretched(self, specs: Places, longest: float) -> Places:
        """Give spare height to the columns, and loosen their fans in proportion."""
        cards_high = self._room.h / self.card_size[1]
        roomy = _stretched(specs, self.metrics.pitch_y, cards_high, longest)
        gains = (
            after.reach / usual
            for pile, before, after in zip(self.view, specs, roomy, strict=True)
            if is_column(after) and (usual := min(pile.spec.reach, before.reach))
        )
        self._looseness = max(1, min(_LOOSEST, min(gains, default=1)))
        return roomy

    def _x(self, spec: PileSpec) -> float:
        return mirrored_x(spec, self._span_x) if self.metrics.mirrored else spec.x

    def _extent(self, spec: PileSpec) -> Rect:
        """The area that a pile's cards may cover, with its fan at full reach."""
        slot, (width, height) = self.slots[spec.name], self.card_size
        across = reach(spec, Fan.SIDEWAYS) * self._pitch_x
        if spec.fanned:
            across = min(across, (spec.fanned - 1) * self._sideways_step(spec) * width)
        down = reach(spec, Fan.DOWN) * height
        return slot.union(slot.move(-across if self.fans_left(spec.name) else across, down))

    def _sideways_step(self, spec: PileSpec) -> float:
        # A fanned stock is tapped, so spread it as widely as it can go.
        return 1 if spec.role is Role.STOCK else self.metrics.sideways_step

    def _slot(self, spec: PileSpec) -> Rect:
        x = self._x(spec) + (spec.reach if self.fans_left(spec.name) else 0)
        y = self._top + spec.y * self.metrics.pitch_y * self.card_size[1]
        return Rect((round(self._left + x * self._pitch_x), round(y)), self.card_size)

    def _place(self, pile: PileView) -> list[Placement]:
        spec, slot = pile.spec, self.slots[pile.spec.name]
        offsets = self._offsets(pile)
        return [
            Placement(card.id, card.face, spec.name, depth, slot.x + int(dx), slot.y + int(dy))
            for depth, (card, (dx, dy)) in enumerate(zip(pile.cards, offsets, strict=True))
        ]

    def _offsets(self, pile: PileView) -> list[tuple[float, float]]:
        spec, count = pile.spec, len(pile.cards)
        width, height = self.card_size
        if is_column(spec):
            room = (
                spec.reach
                if self._bounded
                else (self.area.bottom - self.slots[spec.name].bottom) / height
            )
            offsets = [(0.0, 0.0)]
            for step in self._steps(pile, room):
                offsets.append((0, offsets[-1][1] + step * height))
            return offsets[:count]
        if spec.fan is Fan.DOWN:
            # Where there is no room to show every back, the lowest ones lie squared up.
            step = self.metrics.tightest_face_down_step
            hidden = max(0, (count - 1) // spec.packet - int(spec.reach / step))
            return [(0, max(0, n // spec.packet - hidden) * step * height) for n in range(count)]
        if spec.fan is Fan.SIDEWAYS and spec.role is Role.TABLEAU and spec.fanned is None:
            room = spec.reach * self._pitch_x / width
            steps = fan_steps(pile.cards, room, self.metrics.fan_step)
            unit = -width if self.fans_left(spec.name) else width
            return [(along * unit, 0.0) for along in accumulate(steps, initial=0.0)][:count]
        if spec.fan is Fan.SIDEWAYS:
            fanned = min(count, spec.fanned or count)
            loose = self._sideways_step(spec)
            step = min(loose * width, spec.reach * self._pitch_x / max(1, fanned - 1))
            if spec.role is Role.TABLEAU:
                # The bottom card shows how the pile was started, so it stays in sight.
                return [(min(depth, fanned - 1) * step, 0) for depth in range(count)]
            return [(max(0, depth - count + fanned) * step, 0) for depth in range(count)]
        # A stock with more cards looks thicker.
        shares = self.metrics.stock_layer if spec.role is Role.STOCK else (0, 0)
        dx, dy = (math.copysign(max(1, abs(round(s * width))), s) if s else 0 for s in shares)
        layers = (min(4, depth // self.metrics.cards_a_stock_layer) for depth in range(count))
        return [(layer * dx, layer * dy) for layer in layers]

    def _steps(self, pile: PileView, room: float) -> list[float]:
        """How far each card of a column lies below the last, given `room` card heights."""
        metrics = self.metrics
        face_up = [card.face is not None for card in pile.cards[:-1]]
        up_step = metrics.face_up_step * self._looseness
        down_step = metrics.face_down_step * self._looseness**1.5
        loose = [up_step if up else down_step for up in face_up]
        tight = [TOP_STRIP if up else metrics.tightest_face_down_step for up in face_up]
        if sum(loose) <= room or not face_up:
            return loose
        slack = max(0, room - sum(tight)) / (sum(loose) - sum(tight))
        return [least + slack * (most - least) for least, most in zip(tight, loose, strict=True)]


_stretched = lru_cache(maxsize=4)(arrangements.stretched)


@lru_cache(maxsize=8)
def _best_places(
    usual: Places, size: tuple[int, int], metrics: Metrics, rim: zones.Rim
) -> tuple[Places, bool, int]:
    """Choose the arrangement of piles for an area of this size.

    Also return whether it is an upright arrangement instead of the game's usual one, and how many
    pixels the captions need above it.
    """
    headroom = rim.top - rim.side
    size = size[0], size[1] - headroom

    def card(specs: Places) -> float:
        return _largest_card(specs, size, metrics)

    upright = tuple(spec.upright for spec in usual if spec.upright)
    ways = [usual, upright] if len(upright) == len(usual) else [usual]
    best = max(ways, key=card)
    if metrics.shape is Shape.TALL:
        stacked = max((arrangements.stacked(way, metrics.pitch_y) for way in ways), key=card)
        best = best if card(best) > card(stacked) * _WORTH_A_CHANGE else stacked
    is_upright = best != usual
    if metrics.shape is Shape.LOW:
        widest = _widest_card(arrangements.banked(best, metrics.pitch_y, math.inf), size, metrics)
        banked = arrangements.banked(best, metrics.pitch_y, size[1] / (widest * ASPECT))
        best = banked if card(banked) > card(best) * _WORTH_A_CHANGE else best
    if metrics.zoned:
        # The room has a margin, since it shrinks with the cards when a column grows long.
        room = 1.2 * (rim.top + 2 * rim.side) / max(8, card(best) * ASPECT)
        best = zones.with_room(best, metrics.pitch_y, room)
    if metrics.mirrored:
        best = arrangements.clockwise_in_a_mirror(best)
    return best, is_upright, headroom if zones.has_caption_on_top(best) else 0


def _widest_card(specs: Places, size: tuple[int, int], metrics: Metrics) -> float:
    return max(1, size[0]) / (arrangements.span(specs) * metrics.pitch_x + 1)


def _largest_card(specs: Places, size: tuple[int, int], metrics: Metrics) -> float:
    highest = size[1] / arrangements.height(specs, metrics.pitch_y)
    return min(_widest_card(specs, size, metrics), highest / ASPECT)


def _lies_under_a_column(specs: Places) -> bool:
    return any(
        other.y >= column.y + 1 and abs(other.x - column.x) < 1
        for column in filter(is_column, specs)
        for other in specs
    )
