"""What all scenes derive from window events, the device and the player's settings."""

from typing import Final

import pygame

from game.render import art
from game.render.court_letters import ENGLISH_LETTERS, LETTERS_BY_LANGUAGE
from game.render.styles import FELTS, Style, all_styles
from game.storage.settings import STYLES_OWN, Settings
from game.system.device import Device
from game.translation import language

HIDING: Final = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING: Final = (
    *(pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED),
    # Wayland sends no event when a window is restored, so focus or input counts as one.
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN),
)
_PACES: Final = {"normal": 1.0, "fast": 0.5, "off": 0.0}
_DEFAULTS: Final = Settings()


def pace_for(settings: Settings, device: Device) -> float:
    """What an animation's length is multiplied by."""
    return _PACES.get(settings.animation, 0.0 if device.reduce_motion else 1.0)


def style_and_felt(settings: Settings) -> tuple[str, str]:
    """The names of the style and the felt. Each falls back to its default if it is unknown."""
    return (
        settings.style if settings.style in all_styles() else _DEFAULTS.style,
        settings.felt if settings.felt in FELTS else STYLES_OWN,
    )


def card_back(settings: Settings, style: Style) -> str:
    """The name of the chosen back, or else of the style's own."""
    return settings.back if settings.back in art.BACKS else style.back


def court_letters(settings: Settings) -> str:
    """The letters on the jack, the queen and the king."""
    own = LETTERS_BY_LANGUAGE.get(language(), ENGLISH_LETTERS)
    return ENGLISH_LETTERS if settings.english_letters else own
