"""The cards on screen.

The game moves at once, and the stage animates its views in order. Each view that waits in the queue
is called a beat.
"""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Final, NamedTuple, TypeVar

from pygame import Rect

from game.engine.offers import Spot
from game.engine.piles import Role
from game.engine.views import View
from game.render import art
from game.render.cards.cascade import Cascade
from game.render.cards.effects import Award
from game.render.cards.painter import Marks, paint_table
from game.render.cards.sprites import CardLook, Sprites
from game.render.cards.trails import FadingCascade
from game.render.compositor import Frame, Layer
from game.render.layout import Layout, Metrics, Placement
from game.render.motion import STEP, Motion, Pose

T = TypeVar("T")

BACKLOG_SECONDS: Final = 3.0
RETRACING_SECONDS: Final = 0.8
_BEAT_SECONDS: Final = 0.11
_SHORTEST_BEAT_SECONDS: Final = 0.028
_DEAL_SECONDS: Final = 0.95
_STAGGER: Final = 0.04
_LONGEST_STAGGER: Final = 0.36
_REFINE_AFTER: Final = 0.15


class Entrance(Enum):
    MOVE = "move"
    GATHER = "gather"
    """The table is cleared, and the pack lies squared up."""
    DEAL = "deal"


class _Beat(NamedTuple):
    layout: Layout
    entrance: Entrance
    sound: str


class Stage:
    sprites_class = Sprites
    cascade_class: type[Cascade] = FadingCascade
    expressive = False
    """Whether the table adds feedback to moves, such as shakes and floating points."""

    def __init__(self, view: View, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self.layout = Layout(view, Rect(0, 0, 640, 480), Metrics())
        """The layout of the latest view. Input refers to this, even while older ones animate."""
        self.pace = 1.0
        """Scales every animation's time; 0 turns them off."""
        self.backlog_seconds = BACKLOG_SECONDS
        """However many moves are waiting, they start within this long."""
        self.cascade: Cascade | None = None
        self.chain = 0
        """The length of the chain in play. An expressive stage shows its heat."""
        self.time = 0.0
        self._shown = _Beat(self.layout, Entrance.GATHER, "")
        self._beats: deque[_Beat] = deque()
        self._next_beat = self._last_beat_by = self._resized = 0.0
        self._motion = Motion()
        self.sprites = self.sprites_class(CardLook(), self.layout.card_size)
        self._held: tuple[Spot, tuple[int, int]] | None = None
        self._faces_to_come: deque[str] = deque()

    @property
    def moving(self) -> bool:
        return bool(self._beats) or self.time < self._motion.settles

    @property
    def busy(self) -> bool:
        return self.moving or self.cascade is not None or not self.sprites.refined

    @property
    def celebrates(self) -> bool:
        """Whether a win runs the cascade."""
        return bool(self.pace)

    @property
    def back_frame(self) -> int:
        back = art.BACKS[self.sprites.card_look.back]
        return int(self.time / back.frame_seconds) % back.frames if self.pace else 0

    def poses(self, blend: float = 0) -> list[Pose]:
        return self._motion.poses(self.time + blend * STEP)

    def arrange(self, area: Rect, metrics: Metrics, card_look: CardLook) -> None:
        """Change the size or the cards' look. A new size ends all animation at once."""
        if (area, metrics) != (self.layout.area, self.layout.metrics):
            entrance = (self._beats[-1] if self._beats else self._shown).entrance
            self._beats.clear()
            self._held = self.cascade = None
            self.layout = Layout(self.layout.view, area, metrics)
            self._shown = _Beat(self.layout, entrance, "")
            gathered = entrance is Entrance.GATHER
            self._motion.put(_squared_up(self.layout) if gathered else self.layout.placements)
        self._use_sprites(card_look)

    def show(self, view: View, entrance: Entrance = Entrance.MOVE, sound: str = "") -> None:
        self._last_beat_by = self.time + self.backlog_seconds * self.pace
        self.release()
        self.cascade = None
        shrinks = self.layout.shrinks if entrance is Entrance.MOVE else 0
        self.layout = Layout(view, self.layout.area, self.layout.metrics, shrinks)
        if entrance is Entrance.GATHER:
            self._beats.clear()
            self._next_beat = self.time
        self._beats.append(_Beat(self.layout, entrance, sound))
        self._start_due_beats()

    def catch_up(self) -> None:
        """Skip the queue and send every card to its latest place, as the player is using them."""
        if self._beats and self._beats[-1].entrance is not Entrance.GATHER:
            if self._shown.entrance is Entrance.GATHER:
                self._motion.put(_squared_up(self.layout))
            self._beats.clear()
            self._start(_Beat(self.layout, Entrance.MOVE, ""))

    def hold(self, spot: Spot, offset: tuple[int, int]) -> None:
        self.catch_up()
        self._held = spot, offset

    def release(self) -> None:
        """Let go of the held cards. They fly back, unless the next view takes them elsewhere."""
        if self._held:
            self._motion.drop_from(self._held_cards(), self._held[1])
            self._held = None
            self._motion.send(
                self.layout.placements, self.time, self.pace, self.layout.card_size[0], {}
            )

    def shake(self, spot: Spot) -> None:
        """Show that a move of these cards was refused. Only an expressive stage does."""

    def reward(self, before: Layout, awards: Sequence[Award], chain: int) -> None:
        """Show what the latest move has won or lost. Only an expressive stage does."""

    def float_points(self, near: Rect, words: str) -> None:
        """Show points that came from no move. Only an expressive stage does."""

    def start_cascade(self, bounds: Rect, seed: int) -> None:
        self.cascade = self.cascade_class(self.layout, self.sprites, bounds, seed)

    def step(self) -> None:
        self.time += STEP
        self._start_due_beats()
        if self.cascade:
            self.cascade.step()
            if self.cascade.finished:
                self.cascade = None

    def refine(self, everything: bool = False) -> None:
        """Draw a face before it is needed, during an idle frame or early in a deal."""
        if self._faces_to_come:
            self.sprites.card(self._faces_to_come.popleft())
        quiet = not (self.moving or self.cascade or self._held)
        if quiet and self.time > self._resized + _REFINE_AFTER:
            self.sprites.refine()
        while everything and not self.sprites.refined:
            self.sprites.refine()

    def frame(self, blend: float, marks: Marks) -> Frame:
        held: list[Pose] = []
        if self._held:
            dx, dy = self._held[1]
            held = [Pose(0, c.id, c.face, c.x + dx, c.y + dy) for c in self._held_cards()]
        away = {pose.id for pose in held} | (self.cascade.gone if self.cascade else set())
        poses = [pose for pose in self.poses(blend) if pose.id not in away]
        layout = self._shown.layout
        if self._shown.entrance is Entrance.GATHER:
            emptied = tuple(pile._replace(cards=(), mark=pile.spec.mark) for pile in layout.view)
            layout, marks = Layout(emptied, layout.area, layout.metrics), Marks()
        elif self._beats:
            marks = Marks(
                lit=marks.lit, shaded=marks.shaded, chain=marks.chain, wanted=marks.wanted
            )
        layers = self.paint(layout, poses, held, marks)
        if self.cascade:
            return Frame([*layers, *self.cascade.layers()], self.cascade.take_damage())
        return Frame(layers)

    def paint(
        self, layout: Layout, poses: list[Pose], held: list[Pose], marks: Marks
    ) -> list[Layer]:
        return paint_table(layout, self.sprites, poses, held, marks, self.back_frame)

    def _move_delays(self, layout: Layout) -> dict[int, float]:
        return _moving_delays(layout, self._motion.piles)

    def _held_cards(self) -> list[Placement]:
        assert self._held is not None
        pile, depth = self._held[0]
        return self.layout.cards[pile][depth:]

    def _use_sprites(self, card_look: CardLook) -> None:
        size = self._shown.layout.card_size
        if (card_look, size) != (self.sprites.card_look, self.sprites.size):
            self.sprites = self.sprites_class(card_look, size, self.sprites)
            self._resized = self.time

    def _start_due_beats(self) -> None:
        while self._beats and (self.time >= self._next_beat or not self.pace):
            self._start(self._beats.popleft())

    def _start(self, beat: _Beat) -> None:
        layout, motion = beat.layout, self._motion
        self._shown = beat
        self._use_sprites(self.sprites.card_look)
        placements, delays = layout.placements, {}
        if beat.entrance is Entrance.GATHER:
            placements = _squared_up(layout, [pose.id for pose in self.poses()])
        elif beat.entrance is Entrance.DEAL:
            motion.put(_squared_up(layout))
            delays = _dealing_delays(layout)
            dealt = sorted(placements, key=lambda card: delays[card.id])
            self._faces_to_come = deque(card.face for card in dealt if card.face)
        else:
            delays = self._move_delays(layout)
        motion.send(placements, self.time, self.pace, layout.card_size[0], delays)
        if beat.entrance is Entrance.MOVE:
            share = (self._last_beat_by - self.time) / max(1, len(self._beats))
            self._next_beat = self.time + min(_BEAT_SECONDS * self.pace, share)
        else:
            self._next_beat = motion.settles
        if beat.sound:
            self._play_sound(beat.sound)


def as_many_as_fit(moves: Sequence[T], seconds: float) -> Sequence[T]:
    """As many moves as can be shown in this time, evenly spaced and including the last."""
    count = min(len(moves), int(seconds / _SHORTEST_BEAT_SECONDS))
    return [moves[len(moves) * (place + 1) // count - 1] for place in range(count)]


def _squared_up(layout: Layout, ids: list[int] | None = None) -> list[Placement]:
    """A face-down pack of these cards, or of the layout's, with the first to be dealt on top."""
    if not ids:
        delays = _dealing_delays(layout)
        cards = sorted(layout.placements, key=lambda card: -delays.get(card.id, _DEAL_SECONDS))
        ids = [card.id for card in cards]
    return [
        Placement(card, None, "pack", depth, *layout.pack_place) for depth, card in enumerate(ids)
    ]


def _dealing_delays(layout: Layout) -> dict[int, float]:
    """Each card's delay in a deal: the tableau row by row, then other piles, then the stock."""
    roles = {name: pile.spec.role for name, pile in layout.piles.items()}
    cards = [card for card in layout.placements if roles[card.pile] is not Role.STOCK]
    cards.sort(key=lambda card: (roles[card.pile] is not Role.TABLEAU, card.depth))
    gap = min(0.028, _DEAL_SECONDS / max(1, len(cards)))
    delays = {card.id: place * gap for place, card in enumerate(cards)}
    return {card.id: delays.get(card.id, len(cards) * gap) for card in layout.placements}


def _moving_delays(layout: Layout, piles_before: dict[int, str]) -> dict[int, float]:
    """Each card's delay in a move. Cards for one tableau pile go together, and others in turn."""
    groups: dict[object, list[int]] = {}
    for card in layout.placements:
        if piles_before.get(card.id, card.pile) not in (card.pile, ""):
            as_run = layout.piles[card.pile].spec.role is Role.TABLEAU
            groups.setdefault(card.pile if as_run else card.id, []).append(card.id)
    gap = min(_STAGGER, _LONGEST_STAGGER / max(1, len(groups)))
    return {card: place * gap for place, group in enumerate(groups.values()) for card in group}
