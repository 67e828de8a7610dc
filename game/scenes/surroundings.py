"""What every scene makes of the window, the device and the player's settings."""

from typing import Final

import pygame

from game.render.styles import FELTS, all_styles
from game.storage.settings import Settings
from game.system.device import Device

HIDING: Final = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING: Final = (
    *(pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED),
    # Wayland does not say that a window is back.
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN),
)
_PACES: Final = {"normal": 1.0, "fast": 0.5, "off": 0.0}
_DEFAULTS: Final = Settings()


def pace_for(settings: Settings, device: Device) -> float:
    """What an animation's length is multiplied by."""
    return _PACES.get(settings.animation, 0.0 if device.reduce_motion else 1.0)


def style_and_felt(settings: Settings) -> tuple[str, str]:
    """Their names. One that this version does not know falls back alone."""
    return (
        settings.style if settings.style in all_styles() else _DEFAULTS.style,
        settings.felt if settings.felt in FELTS else _DEFAULTS.felt,
    )
