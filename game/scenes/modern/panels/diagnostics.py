"""What a bug report needs."""

import platform
from collections.abc import Iterator

import pygame

from game import __version__
from game.scenes.modern.panels.reading import Block, Entry, ReadingPanel
from game.solver.arrival import ARRIVAL
from game.solver.search import is_compiled
from game.translation import _


class DiagnosticsPanel(ReadingPanel):
    name = "diagnostics"

    def heading(self) -> str:
        return _("Diagnostics")

    def blocks(self) -> Iterator[Block]:
        host, device, looks = self.context.host, self.context.device, self.context.looks()
        sdl = ".".join(map(str, pygame.get_sdl_version()))
        says = {
            True: _("On in your computer's settings"),
            False: _("Off in your computer's settings"),
        }
        scales = _("{screen:g} for the screen, {controls:g} for controls")
        compiled = is_compiled() or ARRIVAL.arrived
        solver = _("Compiled") if compiled else _("Not compiled, so it is slower")
        yield Entry(_("Version"), f"Cascade {__version__}")
        yield Entry(
            _("Runs on"),
            f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, SDL {sdl}",
        )
        yield Entry(_("Video driver"), pygame.display.get_driver())
        yield Entry(_("Window"), _("{0} × {1} pixels").format(*host.size))
        yield Entry(_("Scale"), scales.format(screen=host.scale, controls=looks.skin.unit))
        yield Entry(_("Frame time"), _("{time:.1f} ms").format(time=host.frame_ms))
        yield Entry(_("Solver"), solver)
        yield Entry(_("High contrast"), says[device.high_contrast])
        yield Entry(_("Reduce motion"), says[device.reduce_motion])
        yield Entry(_("Card faces"), _("Jumbo") if looks.cards.faces == "jumbo" else _("Standard"))
        yield Entry(_("Data folder"), str(self.manager.folder.path or "–"))
