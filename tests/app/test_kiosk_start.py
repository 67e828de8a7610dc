import pygame
import pytest
from pygame.event import Event

from game.app import kiosk
from game.app.offscreen import Offscreen
from game.app.rotation import Rotation
from game.cli.main import run
from game.engine.errors import InputError
from game.kiosk.data.plan import rotation_in_spite_of_mistakes
from game.kiosk.mistake import MistakeScene
from tests.fitting import check_sheet


@pytest.mark.parametrize(("degrees", "on_glass"), [(90, (49, 7)), (180, (72, 49)), (270, (10, 72))])
def test_a_touch_finds_what_is_painted_under_it(degrees, on_glass):
    rotation, upright = Rotation(degrees), pygame.Surface((80, 60))
    glass = pygame.Surface(rotation.upright_size(upright.size))
    upright.set_at((7, 10), "red")
    rotation.paint(upright, [pygame.Rect(3, 4, 20, 100)], glass)
    assert glass.get_at(on_glass) == pygame.Color("red")
    tap = Event(pygame.MOUSEBUTTONDOWN, pos=on_glass, button=1)
    assert rotation.upright_event(tap, glass.size).pos == (7, 10)
    x, y = ((at + 0.5) / side for at, side in zip(on_glass, glass.size, strict=True))
    finger = rotation.upright_event(Event(pygame.FINGERDOWN, x=x, y=y), glass.size)
    assert (int(finger.x * 80), int(finger.y * 60)) == (7, 10)


@pytest.mark.parametrize("mistake", [False, True])
def test_with_no_display_it_tries_again_and_then_ends_as_a_crash_does(
    monkeypatch, capfd, tmp_path, mistake
):
    tries = []
    (tmp_path / "kiosk.toml").write_text("sound = 11" * mistake)
    monkeypatch.setenv("SDL_VIDEODRIVER", "wayland")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")

    def no_display():
        tries.append(True)
        raise InputError("there is no display")

    monkeypatch.setattr(kiosk, "start_video", no_display)
    monkeypatch.setattr(kiosk, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # Other tests draw on it.
    assert run(["--kiosk", f"--data-dir={tmp_path}"]) == 1
    assert len(tries) == kiosk.DISPLAY_TRIES + mistake
    assert capfd.readouterr().err.count("no display") == 2


def test_the_mistake_on_the_screen_follows_the_file_until_it_is_mended():
    host, mistakes = Offscreen((800, 480)), ["", "games: " + "unknown " * 400, "sound: 11"]
    scene = MistakeScene(host, mistakes.pop)
    while not host.restarting:
        host.draw(scene)
        check_sheet(scene.report().modal.sheet, host.surface.get_rect())
        shown = {one.name: one.node.words for one, _ in scene.report().nodes}
        assert shown["words"].startswith("games" if len(mistakes) == 1 else "sound")
        for _ in range(160):
            scene.step()
    assert not mistakes


def test_a_mistake_elsewhere_in_the_file_is_shown_the_right_way_up(tmp_path):
    (tmp_path / "kiosk.toml").write_text("style = retro\nRotate = 90  # On its side.\n")
    assert rotation_in_spite_of_mistakes(tmp_path) == 90
