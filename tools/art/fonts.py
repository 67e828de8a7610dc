"""The fonts of the four styles, cut down to our languages where their licences allow it."""

import io
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.render.art import FONTS
from game.render.fonts.scripts import CHARACTER_SETS, stand_in
from tools.art import packages

# Latin-1, Latin Extended-A, Cyrillic, punctuation, the euro, arrows, minus and the suits.
_KEPT = [
    *range(0x20, 0x180),
    *range(0x400, 0x460),
    *range(0x490, 0x492),
    *range(0x2010, 0x203B),
    0x20AC,
    0x2116,
    *range(0x2190, 0x2194),
    0x2212,
    *range(0x2660, 0x2668),
]


@dataclass(frozen=True)
class Source:
    package: str
    path: str
    licence: str
    # The Open Font License forbids a changed font to keep a Reserved Font Name.
    reserved_name: bool = False


def _google(package: str, family: str, weight: str, *, reserved_name: bool = False) -> Source:
    path = f"{weight}/{family}_{weight}.ttf"
    return Source(f"@expo-google-fonts/{package}", path, "LICENSE_FONT", reserved_name)


def _dejavu(name: str) -> Source:
    return Source("dejavu-fonts-ttf", f"ttf/{name}.ttf", "LICENSE")


SOURCES = {
    "Antonio-Bold": _google("antonio", "Antonio", "700Bold"),
    "Barlow-Medium": _google("barlow", "Barlow", "500Medium"),
    "Cinzel-Bold": _google("cinzel", "Cinzel", "700Bold"),
    "DejaVuSansCondensed": _dejavu("DejaVuSansCondensed"),
    "DejaVuSansCondensed-Bold": _dejavu("DejaVuSansCondensed-Bold"),
    "Exo2-Bold": _google("exo-2", "Exo2", "700Bold"),
    "FiraSans-Regular": _google("fira-sans", "FiraSans", "400Regular"),
    "NotoSansJP-Bold": _google("noto-sans-jp", "NotoSansJP", "700Bold"),
    "NotoSansJP-Regular": _google("noto-sans-jp", "NotoSansJP", "400Regular"),
    "NotoSansSC-Bold": _google("noto-sans-sc", "NotoSansSC", "700Bold"),
    "NotoSansSC-Regular": _google("noto-sans-sc", "NotoSansSC", "400Regular"),
    "Oswald-SemiBold": _google("oswald", "Oswald", "600SemiBold"),
    "Oxanium-Bold": _google("oxanium", "Oxanium", "700Bold"),
    "RobotoSlab-Bold": _google("roboto-slab", "RobotoSlab", "700Bold"),
    "RobotoSlab-Regular": _google("roboto-slab", "RobotoSlab", "400Regular"),
    "ShareTechMono-Regular": _google(
        "share-tech-mono", "ShareTechMono", "400Regular", reserved_name=True
    ),
}
# Drawn as outlines on the cards, and not shipped as a font.
_LETTERING = {"Barlow-ExtraBold": _google("barlow", "Barlow", "800ExtraBold")}


def original(name: str) -> bytes:
    source = (SOURCES | _LETTERING)[name]
    return packages.read(source.package, source.path)


def build(folder: Path) -> None:
    for name, source in SOURCES.items():
        font = original(name) if source.reserved_name else _cut(original(name), _letters(name))
        (folder / f"{name}.ttf").write_bytes(font)
        licence = packages.read(source.package, source.licence)
        (folder / f"LICENSE-{name.partition('-')[0]}.txt").write_bytes(licence)


def _letters(name: str) -> list[int]:
    """Whole national sets, so that a corrected word or a venue's name needs no new font."""
    for script, encoding in CHARACTER_SETS.items():
        if name in (stand_in(font, script) for font in FONTS):
            held = (code for code in range(0x2000, 0x10000) if chr(code).encode(encoding, "ignore"))
            return [*_KEPT, *held]
    return _KEPT


def _cut(whole: bytes, letters: list[int]) -> bytes:
    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    # Without ligatures, text is as wide as its letters, which wrapping and carets rely on.
    options = subset.Options(name_IDs=["*"], layout_features=["kern"], notdef_outline=True)
    options.drop_tables += ["FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    result = io.BytesIO()
    font.save(result)
    return result.getvalue()
