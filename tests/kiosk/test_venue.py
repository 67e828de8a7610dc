import struct
import zlib

import pygame
import pytest

from game.engine.errors import InputError
from game.kiosk.logo import LARGEST_FILE, load_logo, logo_picture
from game.render.any_script import font_with, set_words
from tests.programs import needs

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(path, size=(60, 30)):
    """Red on the left, and blue on the right."""
    picture = pygame.Surface(size)
    picture.fill(BLUE)
    picture.fill(RED, (0, 0, size[0] // 2, size[1]))
    pygame.image.save(picture, path)
    return path


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_header(side):
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">II5B", side, side, 8, 2, 0, 0, 0))


def test_the_operators_words_are_neither_markup_nor_translated(walk_up, tmp_path, wordy_language):
    name, greeting = "<b>{name}</b> & %s", "مرحبا بكم"
    logo = str(saved(tmp_path / "logo.png"))
    visitor = walk_up(codes=("golf",), name=name, greeting=greeting, logo=logo)
    shown = {one.name: one for one, _ in visitor.program.report().nodes}
    assert (shown["venue:name"].node.words, shown["venue:greeting"].node.words) == (name, greeting)
    place = shown["venue:logo"].rect
    assert visitor.look().get_at((place.x + 8, place.centery)).r > 240


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left():
    def ink(picture):
        return pygame.mask.from_surface(picture.subsurface(picture.get_bounding_rect()))

    needs("fc-match")
    pygame.font.init()
    words = "שלום 125"
    line = ink(set_words(words, 40, "#ffffff", (400, 100)))
    number = ink(pygame.Font(font_with(words), 40).render("125", True, "white"))
    heights = range(line.get_size()[1])
    assert max(line.overlap_area(number, (0, y)) for y in heights) > 0.9 * number.count()


def test_what_cannot_be_shown_is_told_to_the_operator_and_the_kiosk_runs(walk_up, caplog):
    visitor = walk_up(codes=("golf",), logo="/nowhere/logo.png", name="\U00030000\U00016fe1")
    assert "venue:logo" not in visitor.words() and "game:golf" in visitor.words()
    visitor.program.show_operators_page()
    told = [visitor.words()[f"problem:{place}"] for place in (0, 1)]
    assert told == caplog.messages
    assert "logo: /nowhere/logo.png is missing" in told[0] and "name: no font" in told[1]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is damaged, or is not a PNG"),
        (b"Our logo", "is damaged, or is not a PNG"),
        (b"<html>Not found</html>", "is damaged, or is not a PNG"),
        (png_header(100), "is damaged, or is not a PNG"),
        (png_header(30_000), "is 30000x30000, over the limit"),
        (png_header(100) + bytes(LARGEST_FILE), "is larger than the limit of 10 MB"),
        (b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "is blank"),
        (None, "is not a file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_logo_that_is_no_use_says_why(tmp_path, content, words):
    if content is not None:
        (tmp_path := tmp_path / "logo.png").write_bytes(content)
    with pytest.raises(InputError, match=words):
        load_logo(tmp_path)


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp"])
def test_a_logo_is_known_by_its_content_and_kept_small(tmp_path, kind):
    logo = load_logo(saved(tmp_path / f"a.{kind}", (2400, 400)).rename(tmp_path / "logo.gif"))
    assert logo.size == (1200, 200) and logo.get_at((9, 9)).r > 240


@pytest.mark.parametrize("size", ["", 'width="2000000" height="1000000"'])
def test_a_drawing_is_sharp_whatever_size_it_claims(tmp_path, size):
    (tmp_path / "a.svg").write_text(
        f'<svg {size} viewBox="0 0 2 1"><rect width="2" height="1" fill="red"/></svg>'
    )
    logo = load_logo(tmp_path / "a.svg")
    assert logo.width >= 1198 and logo.get_at((9, 9)).r > 240


def test_a_photograph_taken_sideways_stands_upright(tmp_path):
    path = saved(tmp_path / "logo.jpg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    path.write_bytes(
        b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + path.read_bytes()[2:]
    )
    logo = load_logo(path)
    assert logo.size == (30, 60) and logo.get_at((15, 5)).r > 240


@pytest.mark.parametrize(("ink", "on_white"), [("navy", True), ("white", False)])
def test_only_dark_ink_is_given_white_paper(ink, on_white):
    ring = pygame.Surface((80, 80), pygame.SRCALPHA)
    pygame.draw.circle(ring, ink, (40, 40), 40, 5)
    assert (logo_picture(ring, (60, 60)).get_at((30, 30)).a > 250) == on_white
