"""Every asset loads, at the size asked for, with neither a display nor libcairo."""

import array
import os
import subprocess
import sys
import wave
from importlib.resources import files

import pygame
import pytest

from game.render import art
from game.scenes.table.arcade import NOTES

ICONS = sorted(
    entry.name.removesuffix(".png")
    for entry in (files("game.assets") / "icons").iterdir()
    if entry.name.endswith(".png") and entry.name != "cascade.png"
)


def alphas(surface):
    return pygame.image.tobytes(surface, "RGBA")[3::4]


@pytest.mark.parametrize("size", [(5, 7), (60, 84), (71, 96), (133, 187), (450, 630), (600, 840)])
def test_faces_and_backs_share_one_outline_at_any_size(size):
    cards = [art.face("KH", size), art.face("2C", size, "jumbo"), art.back("crimson", size)]
    for card in cards:
        assert card.get_size() == size
        assert card.get_flags() & pygame.SRCALPHA
        assert alphas(card) == alphas(cards[0])


def test_a_card_is_opaque_but_for_smooth_corners():
    card = art.back("crimson", (200, 280))
    radius = round(200 * art.CORNER_RADIUS)
    assert set(alphas(card.subsurface(0, radius, 200, 280 - 2 * radius))) == {255}
    assert set(alphas(card.subsurface(radius, 0, 200 - 2 * radius, 280))) == {255}
    assert [card.get_at((x, y)).a for x in (0, 199) for y in (0, 279)] == [0] * 4
    assert len(set(alphas(card.subsurface(0, 0, radius, radius)))) > 5


def test_a_face_has_an_edge_line_on_every_side():
    card = art.face("2S", (101, 139))
    sides = [((0, 70), (1, 70)), ((100, 70), (99, 70)), ((50, 0), (50, 1)), ((50, 138), (50, 137))]
    for edge, paper in sides:
        assert card.get_at(edge).g < 200 < card.get_at(paper).g


def test_every_frame_of_every_back_is_its_own_picture():
    frames = [(name, i) for name, back in art.BACKS.items() for i in range(back.frames)]
    pictures = {pygame.image.tobytes(art.back(name, (71, 99), i), "RGB") for name, i in frames}
    assert len(pictures) == len(frames)


def test_frames_wrap_round():
    for name in ("robot", "crimson"):
        first, again = (art.back(name, (50, 70), i) for i in (0, art.BACKS[name].frames))
        assert pygame.image.tobytes(first, "RGBA") == pygame.image.tobytes(again, "RGBA")


def test_twelve_backs_are_pictures_and_four_of_them_move():
    pictorial = [back for back in art.BACKS.values() if back.pictorial]
    assert len(pictorial) == 12
    assert sum(back.frames > 1 for back in pictorial) >= 4


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_solid_and_of_one_colour(name):
    icon = art.icon(name, 50, (200, 100, 50))
    assert icon.get_size() == (50, 50)
    assert pygame.image.tobytes(icon, "RGB") == bytes((200, 100, 50)) * 50 * 50
    assert (min(alphas(icon)), max(alphas(icon))) == (0, 255)


def test_an_icon_can_be_translucent():
    assert max(alphas(art.icon("menu", 48, (0, 0, 0, 128)))) == 128


@pytest.mark.parametrize("side", [16, 256])
def test_the_app_icon_is_a_rounded_tile(side):
    icon = art.app_icon(side)
    assert icon.get_size() == (side, side)
    assert (icon.get_at((0, 0)).a, icon.get_at((side // 2, side // 2)).a) == (0, 255)


@pytest.mark.parametrize("name", ["walnut", "felt"])
@pytest.mark.parametrize("turn", [0, 90])
def test_a_texture_has_no_seam(name, turn):
    tile = pygame.transform.rotate(art.texture(name), turn)
    assert set(alphas(tile)) == {255}
    width, height = tile.get_size()
    reds = pygame.image.tobytes(tile, "RGB")[::3]
    rows = [reds[y * width : (y + 1) * width] for y in range(height)]
    seam, *steps = (
        sum(abs(a - b) for a, b in zip(rows[y - 1], rows[y], strict=True)) for y in range(height)
    )
    assert 0 < seam <= max(steps)


@pytest.mark.parametrize("name", art.FONTS)
def test_a_font_has_the_characters_of_the_interface(name):
    pygame.font.init()
    font = pygame.font.Font(art.font_path(name), 20)

    def drawn(character):
        return pygame.image.tobytes(font.render(character, True, "white"), "RGBA")

    missing = drawn("\u4e00")
    wanted = [*map(chr, range(0x21, 0x7F)), *"·×…–—’“”é"]
    assert [character for character in wanted if drawn(character) == missing] == []


@pytest.mark.parametrize(
    "name", ["place", "flip", "deal", "home", "refuse", "suit", "stamp", "win", *NOTES]
)
def test_a_sound_is_short_and_quiet_and_does_not_click(name):
    with wave.open(art.sound_path(name)) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
        assert len(samples) / sound.getframerate() < 2.5
    assert 0.1 < max(map(abs, samples)) / 2**15 < 0.4
    assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize("folder", ["backs", "faces", "fonts", "icons", "sounds", "textures"])
def test_each_folder_carries_a_licence(folder):
    names = [entry.name for entry in (files("game.assets") / folder).iterdir()]
    assert any(name.startswith("LICENSE") for name in names)


@pytest.mark.system
def test_art_needs_no_display_and_none_of_the_pipeline():
    script = """
import sys
sys.modules.update(dict.fromkeys(["cairosvg", "cairocffi", "fontTools", "PIL", "numpy"]))
import pygame
from game.render import art
art.face("QS", (100, 140)), art.back("navy", (100, 140)), art.texture("felt")
art.icon("undo", 24, "white"), art.app_icon(32)
assert not pygame.display.get_init()
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], check=True, env=environment)
