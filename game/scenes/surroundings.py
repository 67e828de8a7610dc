"""What every scene makes of the window's events and the device's settings."""

from typing import Final

import pygame

from game.storage.settings import Settings
from game.system.device import Device

HIDING: Final = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING: Final = (
    *(pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED),
    # Wayland does not say that a window is back.
    *(pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN),
)
_PACES: Final = {"normal": 1.0, "fast": 0.5, "off": 0.0}


def pace_for(settings: Settings, device: Device) -> float:
    """What an animation's length is multiplied by."""
    return _PACES.get(settings.animation, 0.0 if device.reduce_motion else 1.0)
