"""Cards and their markings, drawn once for each size."""

from functools import cached_property
from typing import Final

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from game.engine.cards import make_pack
from game.engine.views import CAN_REDEAL, SPENT
from game.render import art
from game.render.cards import glows
from game.render.court_letters import ENGLISH_LETTERS, relettered
from game.render.linework import contour, printed
from game.render.recent import Recent
from game.render.shapes import Size, blit_at, drawn, filled, outline, rounded
from game.render.skin import font, icon, lettering
from game.render.styles import Particles, Tabletop

_FACES: Final = [card.name for card in make_pack()]
_STOCK_SIGNS: Final = {CAN_REDEAL: "refresh", SPENT: "close"}
_SHADOW_WIDTH: Final = 60
"""Shadows are blurred on a card this wide, then scaled: it is far cheaper and looks the same."""
_SHADE: Final = "#e8e9ed"
_PLAIN_TABLE: Final = Tabletop()
_PLAIN_PARTICLES: Final = Particles()


class CardLook(Struct, frozen=True):
    """What the cards, their slots and their effects are drawn with."""

    back: str = "crimson"
    faces: str = "standard"
    four_colour: bool = False
    letters: str = ENGLISH_LETTERS
    accent: str = "#ffd25e"
    font: str = "steampunk-bold"
    surface: Tabletop = _PLAIN_TABLE
    particles: Particles = _PLAIN_PARTICLES

    @property
    def deck(self) -> tuple[str, bool, str]:
        """All that a face's picture depends on, as `art.face` takes it."""
        return self.faces, self.four_colour, self.letters


class Sprites:
    """The pictures of cards at one size.

    Each has a `margin` for its shadow or ring. Drawing 52 faces at once would stall a resize. So
    the `previous` faces are scaled as stand-ins, until `refine` has redrawn each one.
    """

    wide_border = False

    def __init__(self, card_look: CardLook, size: Size, previous: "Sprites | None" = None) -> None:
        self.card_look, self.size = card_look, size
        self.margin = max(4, round(size[0] * 0.06))
        self.radius = size[0] * art.CORNER_RADIUS
        self._outer = size[0] + 2 * self.margin, size[1] + 2 * self.margin
        self._shadow = self._drop_shadow()
        self._sharp: dict[str | int, Surface] = {}
        self.refined = False
        self._stand_ins: dict[str, Surface] = {}
        self._models: dict[str | int, Surface] = {}
        if previous and previous.card_look.deck == card_look.deck:
            bodies = {name: previous._body(image) for name, image in previous._sharp.items()}
            self._models = previous._models | bodies
        self._slots, self._rings = Recent(8), Recent(12)
        self._badges, self._cast_shadows = Recent(4), Recent(1)

    def card(self, face: str | None, frame: int = 0) -> Surface:
        if face is None:
            if frame not in self._sharp:
                back = art.back(self.card_look.back, self.size, frame, self.wide_border)
                self._sharp[frame] = self._shadowed(back)
            return self._sharp[frame]
        if face not in self._sharp and face not in self._stand_ins:
            if face in self._models:
                scaled = pygame.transform.smoothscale(self._models[face], self.size)
                self._stand_ins[face] = self._shadowed(scaled)
            else:
                self._draw_face(face)
        return self._sharp.get(face) or self._stand_ins[face]

    def bare(self, face: str | None) -> Surface:
        """A card with no shadow, even in its corners."""
        card = self._body(self.card(face)).copy()
        card.blit(self._silhouette, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return card

    def slot(self, mark: str) -> Surface:
        return self._slots.picture(self._slot, mark)

    def ring(self, kind: str, size: Size) -> Surface:
        return self._rings.picture(self._ring, kind, size)

    def badge(self, number: int) -> Surface:
        return self._badges.picture(self._badge, number)

    def cast_shadow(self, size: Size) -> Surface:
        return self._cast_shadows.picture(self._cast_shadow, size)

    @cached_property
    def lamp(self) -> Surface:
        """Multiplied into a lit card, it tints the paper and leaves the ink as dark as it was."""
        return self._tint(pygame.Color("#ffffff").lerp(self.card_look.surface.glow, 0.4))

    @cached_property
    def shade(self) -> Surface:
        """Like `lamp`, but grey, for a card that cannot be lifted."""
        return self._tint(pygame.Color(_SHADE))

    @cached_property
    def veil(self) -> Surface:
        """A dark cover with a tick, drawn over cards that are out of play."""
        veil = rounded(self.size, self.radius, "#1c201eb8")
        tick = icon("check", round(self.size[0] * 0.6), "#ffffff")
        blit_at(veil, tick, center=veil.get_rect().center)
        return veil

    def _tint(self, colour: pygame.Color) -> Surface:
        tint = Surface(self._outer, 0, 32)
        tint.fill("#ffffff")
        tint.blit(rounded(self.size, self.radius, colour), (self.margin, self.margin))
        return tint

    @cached_property
    def _silhouette(self) -> Surface:
        return rounded(self.size, self.radius, "#ffffff")

    def _body(self, sprite: Surface) -> Surface:
        """A card without its margin."""
        return sprite.subsurface((self.margin, self.margin), self.size)

    def refine(self) -> None:
        """Draw one more face at full quality, starting with those that are on screen."""
        blurred = (face for face in (*self._stand_ins, *_FACES) if face not in self._sharp)
        if face := next(blurred, None):
            self._draw_face(face)

    def _draw_face(self, face: str) -> None:
        picture = art.face(face, self.size, *self.card_look.deck)
        self._sharp[face] = self._shadowed(picture)
        self._stand_ins.pop(face, None)
        self._models.pop(face, None)
        self.refined = all(name in self._sharp for name in _FACES)

    def _shadowed(self, picture: Surface) -> Surface:
        sprite = self._shadow.copy()
        sprite.blit(picture, (self.margin, self.margin))
        return sprite

    def _drop_shadow(self) -> Surface:
        scale = min(1, _SHADOW_WIDTH / self.size[0])
        small = round(self._outer[0] * scale), round(self._outer[1] * scale)
        card = pygame.FRect(
            self.margin * scale, self.margin * scale, self.size[0] * scale, self.size[1] * scale
        )
        path = outline(card.move(0, card.w * 0.012), self.radius * scale)
        blurred = pygame.transform.gaussian_blur(drawn(small, filled(path, "#000000", 0.5)), 1)
        return pygame.transform.smoothscale(blurred, self._outer)

    def _cast_shadow(self, size: Size) -> Surface:
        """The shadow of a card or run of `size` that is held above the table."""
        scale = min(1, _SHADOW_WIDTH / 2 / self.size[0])
        outer = size[0] + 4 * self.margin, size[1] + 4 * self.margin
        small = round(outer[0] * scale), round(outer[1] * scale)
        run = pygame.FRect(0, 0, size[0] * scale, size[1] * scale)
        path = outline(run.move_to(center=(small[0] / 2, small[1] / 2)), self.radius * scale)
        blurred = pygame.transform.gaussian_blur(drawn(small, filled(path, "#000000", 0.4)), 2)
        return pygame.transform.smoothscale(blurred, outer)

    def _slot(self, mark: str) -> Surface:
        width = self.size[0]
        place = Rect((self.margin, self.margin), self.size).inflate(-width // 25, -width // 25)
        surface = self.card_look.surface
        # The well is nearly opaque, so that a pattern on the table is not taken for a pile's mark.
        well = pygame.Color(surface.colour).lerp("#000000", 0.4)
        slot = drawn(
            self._outer,
            filled(contour(place, self.radius, surface), well, 0.7),
            printed(place, self.radius, surface, max(1.2, width / 85), 0.55),
        )
        if mark in _STOCK_SIGNS:
            sign = icon(_STOCK_SIGNS[mark], round(width * 0.52), surface.ink).copy()
        elif mark:
            rank = relettered(mark, self.card_look.letters)
            sign = lettering(font(self.card_look.font, round(width * 0.42)), rank, surface.ink)
        else:
            return slot
        sign.fill(
            (255, 255, 255, 200 if mark == CAN_REDEAL or surface.material == "plain" else 140),
            special_flags=pygame.BLEND_RGBA_MULT,
        )
        blit_at(slot, sign, center=slot.get_rect().center)
        return slot

    def _ring(self, kind: str, size: Size) -> Surface:
        """A marking to centre on a card or run of `size`."""
        surface = self.card_look.surface
        if kind == "lit":
            return glows.rim(size, self.margin, self.radius, surface.glow)
        if kind == "cursor":
            return glows.cursor(size, self.size[0], self.margin, self.radius)
        return glows.halo(size, self.size[0], self.radius, surface, chosen=kind == "chosen")

    def _badge(self, number: int) -> Surface:
        digits = lettering(
            font(self.card_look.font, max(9, round(self.size[0] * 0.13))), str(number), "#ffffff"
        )
        height = digits.height + 2
        pill = rounded(
            (max(round(height * 1.5), digits.width + height // 2), height), height / 2, "#14100ce0"
        )
        blit_at(pill, digits, center=pill.get_rect().center)
        return pill
