"""Which piles share a zone on the surface, and where its edges lie.

Zones come from the piles' roles and places alone, so an add-on's game has them too.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Rect

from game.engine.piles import ROLE_TITLES, Fan, PileSpec, Role
from game.render.arrangements import Places, height, reach, span
from game.translation import N_

_NEIGHBOURS: Final = 1.45
"""Piles of one kind share a zone if they are at most this many cards apart."""
_RANKS_BESIDE: Final = 0.42
"""The width that a row's ranks take when they are printed beside it, in card widths."""
_HOLE: Final = 3.1
"""The width of the hole with its glow, in card widths."""
_ROWS: Final = N_("Rows to build")


class Kind(Enum):
    TRAY = "tray"
    """A frame round the piles, with their name along its top."""
    HOME = "home"
    """The tray of the foundations, which stands out from the others."""
    ROW = "row"
    """A row to build, framed like the foundations. Its first caption is the ranks that it takes."""
    DIAL = "dial"
    HOLE = "hole"


class Caption(NamedTuple):
    words: str
    """In English. They are translated when they are printed."""
    place: tuple[int, int, int, int]
    """The room for the words, measured from the zone's top left."""


class Zone(NamedTuple):
    kind: Kind
    rect: Rect
    captions: tuple[Caption, ...]
    piles: tuple[str, ...]


class Rim(NamedTuple):
    """How far a zone extends beyond its cards, in pixels."""

    side: int = 0
    top: int = 0
    """This has room for a caption."""


def rim_for(size: tuple[int, int]) -> Rim:
    """The rim follows the table's size, so that captions are equally large in every game."""
    scale = min(math.sqrt(max(0, size[0] * size[1])) / 44, min(size) / 28)
    return Rim(max(2, round(scale * 0.27)), max(14, round(scale)))


def has_caption_on_top(specs: Places) -> bool:
    return any(_is_headed(group, specs) and _top(group) < 0.2 for group in _groups(specs))


def with_room(specs: Places, pitch: float, room: float) -> Places:
    """Move piles down until each caption has `room` card heights between it and the piles above."""
    for names in [{spec.name for spec in g} for g in _groups(specs) if _is_headed(g, specs)]:
        group = [spec for spec in specs if spec.name in names]
        top = _top(group)
        above = [spec for spec in specs if spec.y < top - 0.5 and _share_width([spec], group)]
        if above and (lack := (height(above, pitch) + room) / pitch - top) > 0:
            # A bank at the side moves alone. Anything else takes the rest of the table with it.
            alone = not _share_width([spec for spec in specs if spec.role is Role.TABLEAU], group)
            specs = tuple(
                replace(spec, y=spec.y + lack)
                if spec.y >= top and (not alone or _share_width([spec], group))
                else spec
                for spec in specs
            )
    return specs


def zones_of(
    specs: Places, extents: Mapping[str, Rect], card: tuple[int, int], rim: Rim, mirrored: bool
) -> list[Zone]:
    """The zones of a table. `extents` gives the area that each pile's cards may cover."""
    zones = []
    for group in _groups(specs):
        kind, names = _kind(group, specs), tuple(spec.name for spec in group)
        own = [extents[name] for name in names]
        cards = own[0].unionall(own)
        others = [rect for name, rect in extents.items() if name not in names]
        if kind is Kind.DIAL:
            zones.append(_dial(group, extents, card, rim))
        elif kind is Kind.HOLE:
            zones.append(_hole(group[0], cards, others, rim))
        elif not _is_headed(group, specs):
            rect, beside = _framed(cards, others, rim.side), round(_RANKS_BESIDE * card[0])
            rect = rect.move_to(x=rect.x - (0 if mirrored else beside), w=rect.w + beside)
            place = (rect.w - beside - rim.side if mirrored else 0, 0, beside + rim.side, rect.h)
            zones.append(Zone(kind, rect, (Caption(group[0].ranks, place),), names))
        else:
            rect = _framed(cards, others, rim.side)
            ceilings = (
                o.bottom + rim.side for o in others if o.bottom <= cards.top and _over(o, rect)
            )
            top = max([cards.top - rim.top, *ceilings])
            rect = rect.move_to(y=top, h=rect.bottom - top)
            captions = _captions(group, extents, rect, (card[0], cards.top - top))
            zones.append(Zone(kind, rect, captions, names))
    rows = [number for number, zone in enumerate(zones) if zone.kind is Kind.ROW]
    if rows:
        first = zones[rows[0]]
        zones[rows[0]] = _with_name(first, extents[first.piles[0]].top - rim.top)
    return zones


def _with_name(row: Zone, top: int) -> Zone:
    """The first of the rows to build has a name for them all along its top."""
    rect, (ranks, (x, y, w, h)) = row.rect, row.captions[0]
    if w > h:  # The ranks lie along the top already, so the name goes beside them.
        return row._replace(captions=(*row.captions, Caption(_ROWS, (x, y, w // 3, h))))
    added = rect.top - top
    captions = Caption(ranks, (x, y + added, w, h)), Caption(_ROWS, (0, 0, rect.w, added + 2))
    return row._replace(rect=rect.move_to(y=top, h=rect.h + added), captions=captions)


@lru_cache(maxsize=8)
def _groups(specs: Places) -> list[list[PileSpec]]:
    """The piles of each zone, from the top of the table down."""
    groups: list[list[PileSpec]] = []
    for spec in specs:
        if spec.role is not Role.TABLEAU or spec.ranks:
            near = [group for group in groups if any(_belong(spec, other) for other in group)]
            groups = [group for group in groups if group not in near]
            groups.append([*(other for group in near for other in group), spec])
    return sorted(groups, key=_top)


def _belong(one: PileSpec, other: PileSpec) -> bool:
    if {one.role, other.role} == {Role.STOCK, Role.WASTE}:
        # Side by side, they lie too close for a frame each.
        return one.y == other.y and _apart(one, other) <= _NEIGHBOURS
    if (one.role, one.ranks) != (other.role, other.ranks):
        return False
    near = _apart(one, other) <= _NEIGHBOURS and abs(one.y - other.y) <= _NEIGHBOURS
    return near or bool(one.numeral and other.numeral)


def _apart(one: PileSpec, other: PileSpec) -> float:
    return max(one.x - span([other]), other.x - span([one]))


def _share_width(some: Sequence[PileSpec], others: Sequence[PileSpec]) -> bool:
    return any(_apart(one, other) < 0.99 for one in some for other in others)


def _top(group: Sequence[PileSpec]) -> float:
    return min(spec.y for spec in group)


def _kind(group: Sequence[PileSpec], specs: Places) -> Kind:
    first = group[0]
    if first.numeral:
        return Kind.DIAL
    if first.ranks:
        return Kind.ROW
    if first.role is Role.WASTE and not any(spec.role is Role.STOCK for spec in specs):
        # With no stock to feed it, a waste only swallows cards.
        return Kind.HOLE
    # Where the game is won in rows, a foundation only takes the cards that have no place there.
    home = first.role is Role.FOUNDATION and not any(spec.ranks for spec in specs)
    return Kind.HOME if home else Kind.TRAY


def _is_headed(group: Sequence[PileSpec], specs: Places) -> bool:
    """Whether its caption lies above it. Rows of sideways fans lie too close for that."""
    kind = _kind(group, specs)
    return kind in (Kind.TRAY, Kind.HOME) or (kind is Kind.ROW and reach(group[0], Fan.DOWN) > 0)


def _title(spec: PileSpec) -> str:
    return spec.ranks or spec.title or ROLE_TITLES[spec.role]


def _over(one: Rect, other: Rect) -> bool:
    return one.left < other.right and other.left < one.right


def _framed(cards: Rect, others: Sequence[Rect], side: int) -> Rect:
    """The cards with a rim, which leaves a near neighbour half of the space between them."""
    for width in range(side, 1, -1):
        if cards.inflate(4 * width + 2, 4 * width + 2).collidelist(others) < 0:
            return cards.inflate(2 * width, 2 * width)
    return cards.inflate(4, 4)


def _captions(
    group: Sequence[PileSpec], extents: Mapping[str, Rect], zone: Rect, room: tuple[int, int]
) -> tuple[Caption, ...]:
    """A caption over the piles of each name. `room` is a card's width and a caption's height."""
    wide, tall = room
    named: dict[str, list[Rect]] = {}
    for spec in group:
        extent = extents[spec.name]
        if spec.role is Role.WASTE:  # Its fan may be short, so its name is over its first card.
            extent = extent.move_to(w=wide)
        named.setdefault(_title(spec), []).append(extent)
    spans = {words: rects[0].unionall(rects) for words, rects in named.items()}
    return tuple(Caption(words, (r.x - zone.x, 0, r.w, tall)) for words, r in spans.items())


def _dial(
    group: Sequence[PileSpec], extents: Mapping[str, Rect], card: tuple[int, int], rim: Rim
) -> Zone:
    """The dial's rim runs under the cards, and each numeral lies just inside its pile."""
    slots = [extents[spec.name] for spec in group]
    rect = slots[0].unionall(slots).inflate(-card[0] // 2, -card[1] // 2)
    captions = []
    for spec, slot in zip(group, slots, strict=True):
        x = (slot.centerx - rect.centerx) * 0.6 + rect.w / 2
        y = (slot.centery - rect.centery) * 0.56 + rect.h / 2
        place = Rect(0, 0, card[0] * 0.6, card[0] * 0.44).move_to(center=(round(x), round(y)))
        captions.append(Caption(spec.numeral, (place.x, place.y, place.w, place.h)))
    name = Rect(0, 0, rect.w * 0.28, rim.top).move_to(center=(rect.w // 2, rect.h * 0.58))
    captions.append(Caption(ROLE_TITLES[group[0].role], (name.x, name.y, name.w, name.h)))
    return Zone(Kind.DIAL, rect, tuple(captions), tuple(spec.name for spec in group))


def _hole(spec: PileSpec, card: Rect, others: Sequence[Rect], rim: Rim) -> Zone:
    """The hole's faint edge may run under the piles round it. Its name is printed if it fits."""
    side = round(_HOLE * card.w)
    rect = Rect(0, 0, side, side).move_to(center=card.center)
    name = Rect(card.x, card.y - rim.top - rim.side, card.w, rim.top)
    place = (name.x - rect.x, name.y - rect.y, name.w, name.h)
    captions = (Caption(_title(spec), place),) if name.collidelist(others) < 0 else ()
    return Zone(Kind.HOLE, rect, captions, (spec.name,))
