"""The Material Symbols that the controls use, and Cascade's own icon."""

from pathlib import Path

from PIL import Image

from tools.art import licences, packages, raster, suits, svg

PACKAGE = "@material-symbols/svg-500"
NAMES = """
    add backspace bar_chart block calendar_month check chevron_left chevron_right close
    content_copy content_paste delete desktop_windows emoji_events expand_less expand_more
    fast_forward fullscreen grid_view help history info language lightbulb link logout menu
    menu_book palette pause play_arrow playing_cards redo refresh remove replay school search
    settings shuffle star star_filled tag undo verified visibility volume_off volume_up
    warning
"""
# The package files these under their newer names.
_RENAMED = {
    "emoji_events": "trophy",
    "expand_less": "keyboard_arrow_up",
    "expand_more": "keyboard_arrow_down",
    "star_filled": "star-fill",
}
_SIDE = 192
_APP_SIDE = 512


def build(folder: Path) -> None:
    for name in NAMES.split():
        markup = packages.read(PACKAGE, f"rounded/{_RENAMED.get(name, name)}.svg").decode()
        white = Image.new("LA", (_SIDE, _SIDE), 255)
        white.putalpha(raster.draw(markup, _SIDE, _SIDE).getchannel("A"))
        white.save(folder / f"{name}.png", optimize=True)
    (folder / "LICENSE-material-symbols.txt").write_bytes(packages.read(PACKAGE, "LICENSE"))

    markup = _app_icon()
    (folder / "cascade.svg").write_bytes(markup.encode())
    raster.draw(markup, _APP_SIDE, _APP_SIDE).save(folder / "cascade.png", optimize=True)
    licences.dedicate(folder / "LICENSE-cascade.txt", "cascade.svg and .png, made for Cascade.")


def _app_icon() -> str:
    """Three cards tumbling across the felt."""

    def card(x: float, y: float, turn: float, *marks: str) -> str:
        shadow = svg.rect(-54, -69, 106, 146, "#03200f", rx=13, fill_opacity=0.35)
        paper = svg.rect(-50, -70, 100, 140, svg.PAPER, rx=10)
        return svg.at(x, y, shadow, paper, *marks, turn=turn)

    return svg.document(
        svg.fade("felt", "#23995c", "#0b5231"),
        svg.rect(8, 8, 240, 240, "url(#felt)", rx=52),
        svg.rect(15, 15, 226, 226, "none", rx=45, stroke="#e3bf72", stroke_width=4),
        card(96, 116, -21, svg.rect(-42, -62, 84, 124, "#a8172b", rx=5)),
        card(126, 121, -4, svg.group(suits.index("H", -28, -47, 27), fill=suits.RED)),
        card(159, 143, 15, svg.group(suits.index("S", 0, 0, 84), fill=suits.BLACK)),
        width=256,
        height=256,
    )
