"""Which font draws a text. pygame has no fallback, so one font must have all of its letters."""

import re
from typing import Final

LATIN: Final = "latin"
CENTRAL_EUROPEAN: Final = "central european"
CYRILLIC: Final = "cyrillic"
JAPANESE: Final = "japanese"
CHINESE: Final = "chinese"

CHARACTER_SETS: Final = {JAPANESE: "shift_jis", CHINESE: "gb2312"}
"""The font for each of these scripts holds the characters of this encoding."""
WIDE_LETTER: Final = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]"

_OF_LANGUAGE: Final = {"pl": CENTRAL_EUROPEAN, "ru": CYRILLIC, "ja": JAPANESE, "zh_CN": CHINESE}
_HEAVY: Final = ("-title", "-bold")
_STAND_INS: Final = {
    CENTRAL_EUROPEAN: {"cyberpunk-text": "FiraSans-Regular"},
    CYRILLIC: {
        "steampunk-title": "RobotoSlab-Bold",
        "cyberpunk-title": "Exo2-Bold",
        "cyberpunk-text": "FiraSans-Regular",
        "scifi-title": "Oswald-SemiBold",
        "scifi-text": "FiraSans-Regular",
    },
}
_FOR_EVERY_STYLE: Final = {JAPANESE: "NotoSansJP", CHINESE: "NotoSansSC"}


def script_for(text: str, language: str) -> str:
    """The language's usual script, unless the text needs another, as a venue's name may."""
    usual = _OF_LANGUAGE.get(language, LATIN)
    if text.isascii():
        return usual
    if wide := "".join(re.findall(WIDE_LETTER, text)):
        scripts = sorted(CHARACTER_SETS, key=lambda script: script != usual)
        return max(scripts, key=lambda script: _letters_held(script, wide))
    if re.search("[\u0400-\u04ff]", text):
        return CYRILLIC
    if usual != CYRILLIC and re.search("[\u0100-\u0151\u0154-\u017f]", text):
        return CENTRAL_EUROPEAN
    return usual


def stand_in(font: str, script: str) -> str | None:
    """The substitute for one of `art.FONTS` that lacks this script, or None if it has it."""
    if family := _FOR_EVERY_STYLE.get(script):
        return f"{family}-{'Bold' if font.endswith(_HEAVY) else 'Regular'}"
    return _STAND_INS.get(script, {}).get(font)


def _letters_held(script: str, letters: str) -> int:
    return len(letters.encode(CHARACTER_SETS[script], "ignore"))
