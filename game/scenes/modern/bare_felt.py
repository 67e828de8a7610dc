"""Where on the felt something can lie without covering the cards."""

from collections.abc import Iterator

from pygame import Rect

from game.render.layout import Layout


def taken(table: Layout) -> Iterator[Rect]:
    """The rectangle that each visible pile covers."""
    for name, pile in table.piles.items():
        if pile.cards or pile.spec.outlined:
            rect = table.slots[name].union(table.card_rect(table.top_spot(name)))
            # A count may hang below a pile.
            yield rect.move_to(h=rect.h + table.card_size[1] // 20)


def places(room: Rect, size: tuple[int, int], step: int) -> Iterator[Rect]:
    for y in range(room.top, room.bottom - size[1] + 1, max(1, step)):
        for x in range(room.left, room.right - size[0] + 1, max(1, step)):
            yield Rect((x, y), size)


def indices(table: Layout) -> list[Rect]:
    """The top of each face-up card, where its rank and suit are."""
    width, height = table.card_size
    faces = {(card.x, card.y) for card in table.placements if card.face}
    return [Rect(place, (width, height // 4)) for place in faces]


def covered(rect: Rect, others: list[Rect]) -> int:
    """The area of `others` that `rect` covers, in square pixels."""
    shared = (rect.clip(others[place]) for place in rect.collidelistall(others))
    return sum(part.w * part.h for part in shared)
