"""Animates cards towards their places. The game itself has already moved them."""

import math
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from msgspec import Struct

from game.render.layout import Placement

STEP: Final = 1 / 80
"""The fixed timestep, in seconds."""
FLIP_SECONDS: Final = 0.2
_IN_FLIGHT: Final = 1000
"""Added to a card's place in the drawing order while it flies."""


class Pose(NamedTuple):
    order: int
    id: int
    face: str | None
    x: int
    y: int
    breadth: float = 1
    """The share of its width that shows, which is below 1 while the card turns over."""
    still: bool = True

    @property
    def flying(self) -> bool:
        return self.order >= _IN_FLIGHT


class _Track(Struct):
    start: Pose
    end: Pose
    pile: str
    leaves: float = 0
    seconds: float = 0
    flies: bool = False

    def pose(self, now: float) -> Pose:
        if now >= self.leaves + self.seconds:
            return self.end
        if now < self.leaves:
            return self.start
        start, end = self.start, self.end
        done = (now - self.leaves) / self.seconds
        eased = 1 - (1 - done) ** 3
        turning = start.face != end.face
        return Pose(
            end.order + (_IN_FLIGHT if self.flies else 0),
            end.id,
            start.face if done < 0.5 else end.face,
            round(start.x + (end.x - start.x) * eased),
            round(start.y + (end.y - start.y) * eased),
            abs(math.cos(math.pi * done)) if turning else 1,
            still=False,
        )


class Motion:
    def __init__(self) -> None:
        self._tracks: dict[int, _Track] = {}
        self.settles = 0.0
        """When the last card comes to rest."""

    @property
    def piles(self) -> dict[int, str]:
        """The pile that each card is in, or is moving to."""
        return {card: track.pile for card, track in self._tracks.items()}

    def arrival(self, pile: str) -> float:
        """When the last card that is moving to this pile comes to rest."""
        tracks = (track for track in self._tracks.values() if track.pile == pile)
        return max((track.leaves + track.seconds for track in tracks), default=0)

    def poses(self, now: float) -> list[Pose]:
        """Every card's pose at this time, in drawing order."""
        poses = (track.pose(now) for track in self._tracks.values())
        return sorted(poses, key=lambda pose: pose.order)

    def put(self, placements: Iterable[Placement]) -> None:
        """Replace all cards with these, at rest."""
        self._tracks = {}
        self.send(placements, 0, 0, 1, {})

    def drop_from(self, cards: Iterable[Placement], offset: tuple[int, int]) -> None:
        """Put dragged cards where they were dropped. The next `send` moves them on from there."""
        for card in cards:
            pose = Pose(
                self._tracks[card.id].end.order,
                card.id,
                card.face,
                card.x + offset[0],
                card.y + offset[1],
            )
            self._tracks[card.id] = _Track(pose, pose, pile="")

    def send(
        self,
        placements: Iterable[Placement],
        now: float,
        pace: float,
        card_width: int,
        delays: Mapping[int, float],
    ) -> None:
        """Start moving each card whose destination has changed. `pace` scales all times."""
        for order, card in enumerate(placements):
            end = Pose(order, card.id, card.face, card.x, card.y)
            track = self._tracks.get(card.id)
            if track is None or not pace:
                self._tracks[card.id] = _Track(end, end, card.pile)
            elif track.end[1:] == end[1:]:
                track.end, track.pile = end, card.pile
            else:
                start = track.pose(now)
                flies = card.pile != track.pile or start.flying
                widths = math.hypot(end.x - start.x, end.y - start.y) / card_width
                seconds = min(0.36, 0.13 + 0.075 * widths**0.6)
                if start.face != end.face:
                    seconds = max(seconds, FLIP_SECONDS)
                leaves = now + delays.get(card.id, 0) * pace
                self._tracks[card.id] = _Track(
                    start._replace(breadth=1, still=True),
                    end,
                    card.pile,
                    leaves,
                    seconds * pace,
                    flies,
                )
        self.settles = max(
            (track.leaves + track.seconds for track in self._tracks.values()), default=0
        )
