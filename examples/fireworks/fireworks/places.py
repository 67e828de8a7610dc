"""Where everything lies, in a wide window or a tall one."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.sheet import columns, cut_top


class Places:
    def __init__(self, felt: Rect, seats: int, hand_size: int, px: Callable[[float], int]) -> None:
        self._gap = gap = px(min(18, min(felt.size) / px(55)))
        room, tall = felt.inflate(-2 * gap, -2 * gap), felt.h > felt.w
        self.zoom = max(0.85, min(1.5, min(felt.size) / px(470)))
        """What the size of words is multiplied by."""
        caption, rows = px(44 * self.zoom), 2 if tall and seats > 2 else 1
        if tall:
            self.bar = room.move_to(h=px(125 * self.zoom)).move_to(bottom=room.bottom)
            room.h -= self.bar.h + gap
        bands = rows + (2.8 if tall else 2)
        band = int((room.h - rows * caption) / bands) - 2 * gap * tall - gap * (not tall)

        partners: list[Rect] = []
        for count in filter(None, (-(-(seats - 1) // rows), (seats - 1) // 2 * (rows - 1))):
            row = cut_top(room, caption + band, gap * (1 + tall))
            width = (row.w + 2 * gap) // -(-(seats - 1) // rows) * count - 2 * gap
            partners += columns(row.inflate(width - row.w, 0), count, 2 * gap)
        self.captions: list[Rect] = []
        self.hands: list[list[Rect]] = []
        for area in partners:
            cards = _cards(Rect(area.x, area.y + caption + gap, area.w, band - gap), hand_size)
            top = cards[0].y - gap - caption
            self.captions.append(Rect(cards[0].x, top, cards[-1].right - cards[0].x, caption))
            self.hands.append(cards)

        if tall:
            middle = cut_top(room, band * 4 // 5, 2 * gap)
            deck, self.supply, self.discards, pile = self._split(middle, (16, 38, 30, 16))
            show, hand = cut_top(room, band, 2 * gap), cut_top(room, band)
        else:
            middle = cut_top(room, band, gap)
            deck, supply, show, chart, pile = self._split(middle, (8, 17, 52, 15, 8))
            height = min(band, middle.w // 7) - band
            self.supply, self.discards = supply.inflate(0, height), chart.inflate(0, height)
            hand, self.bar = self._split(room, (52, 48))
            hand.h -= px(8)
            self.bar.inflate_ip(0, min(0, px(118 * self.zoom) - self.bar.h))
        self.deck, self.pile = _cards(deck, 1)[0], _cards(pile, 1)[0]
        self.fireworks = _cards(show, 5)
        self.hands.insert(0, _cards(hand, hand_size))

    def _split(self, row: Rect, shares: Sequence[int]) -> list[Rect]:
        width, x, parts = row.w - self._gap * (len(shares) - 1), row.x, []
        for share in shares:
            parts.append(Rect(x, row.y, width * share // 100, row.h))
            x = parts[-1].right + self._gap
        return parts


def _cards(area: Rect, count: int) -> list[Rect]:
    """As large as fit, side by side in the middle."""
    width = max(8, int(min(area.w / (count * 1.08 - 0.08), area.h / 1.4)))
    card = Rect(0, 0, width, width * 7 // 5).move_to(center=area.center)
    return [card.move(round(width * 1.08 * (n - (count - 1) / 2)), 0) for n in range(count)]
