"""The modern table's look, as the settings and the window's size make it."""

from typing import Final

from pygame import Rect

from game.render.backdrop import paint_backdrop
from game.render.cards.sprites import CardLook
from game.render.compositor import Layer
from game.render.layout import metrics_for
from game.render.skin import shared_skin
from game.render.styles import all_styles
from game.scenes.modern.context import Looks
from game.scenes.modern.geometry import Geometry, unit_for
from game.scenes.surroundings import card_back, court_letters, style_and_felt
from game.scenes.table.scene import Table
from game.storage.settings import Settings
from game.translation import language

_DEFAULTS: Final = Settings()


class Appearance:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.skin = shared_skin(all_styles()[_DEFAULTS.style], 1)
        self._painted_for: object = None

    def looks(self) -> Looks:
        return Looks(self.skin, self.geometry, self.style_name, self.felt_name, self.card_look)

    def rail(self) -> Rect:
        return self.geometry.rail

    def apply_style(self, *, docked: bool = False) -> None:
        settings, host = self.table.manager.settings, self.table.host
        self.style_name, self.felt_name = style_and_felt(settings)
        style, public = all_styles()[self.style_name], self.table.restrictions.public
        unit = unit_for(host.size, host.scale, settings.zoom, for_strangers=public, docked=docked)
        if (style, unit, language()) != (self.skin.style, self.skin.unit, self.skin.language):
            self.skin = shared_skin(style, unit)
        surface = style.tabletop(self.felt_name, self.table.device.high_contrast)
        if self._painted_for != (self.skin, host.size, surface):
            self._painted_for = self.skin, host.size, surface
            self.geometry = Geometry(host.size, self.skin, for_strangers=public)
            self.cascade_bounds = self.geometry.felt
            picture = paint_backdrop(self.skin, host.size, self.rail(), surface)
            self.backdrop = Layer(picture, 0, 0)
        self.metrics = metrics_for(self.geometry.shape, mirrored=settings.left_handed)
        self.card_look = CardLook(
            back=card_back(settings, style),
            faces=settings.faces or ("jumbo" if self.table.device.high_contrast else "standard"),
            four_colour=settings.four_colour,
            letters=court_letters(settings),
            accent=style.accent,
            font=style.fonts["bold"],
            surface=surface,
            particles=style.particles,
        )
