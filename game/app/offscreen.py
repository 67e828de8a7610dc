"""The real scene without a window, for screenshots, tests and benchmarks."""

import os

import pygame
from pygame import Surface

from game.app.screen import Screen
from game.render.compositor import Compositor
from game.ui.scene import Scene


class Offscreen(Screen):
    """A host that draws into a surface."""

    def __init__(self, size: tuple[int, int], scale: float = 1) -> None:
        super().__init__()
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        if pygame.display.get_driver() == "dummy" and not pygame.display.get_surface():
            pygame.display.set_mode((1, 1))  # pygame_gui converts its text to the mode's format.
        pygame.font.init()
        self.scale = scale
        self.fullscreen = self.minimised = False
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.surface = Surface(size, 0, 32)
        self.compositor = Compositor()
        self._picture_lost = True

    def draw(self, scene: Scene, blend: float = 0) -> list[pygame.Rect]:
        """Draw one frame, and return the areas that were repainted."""
        pygame.event.clear()
        frame = scene.frame(blend)
        return self.compositor.draw(self.surface, frame) if frame else []

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def minimise(self) -> None:
        self.minimised = True

    def refresh(self) -> bool:
        lost, self._picture_lost = self._picture_lost, False
        return lost

    def flip(self) -> None:
        """There is no window to update."""
