"""Tells text that is really in Windows-1252 from text in another alphabet that was misread as it.

Almost any bytes can be read as Windows-1252. Only the words that come out show if that was right.
"""

import re
from typing import Final

_ACCENTED_LETTERS: Final = {
    "Catalan": "àçèéíïòóúü",
    "Danish and Norwegian": "åæéø",
    "Dutch": "éèëïöü",
    "French": "àâæçèéêëîïôœùûüÿ",
    "German": "äéößü",
    "Icelandic and Faroese": "áæðéíóöøúýþ",
    "Italian": "àèéìòù",
    "Portuguese": "àáâãçéêíóôõú",
    "Spanish": "áéíñóúü",
    "Swedish and Finnish": "åäéöšž",
}
_MARKS: Final = "‘’‚“”„«»–—…·•€£°©®™§¡¿ºª´½×"
_WORD: Final = re.compile(r"[^\W\d_ºª½]+")
_NEVER_WESTERN: Final = re.compile(
    r"""
    [^\W\d_][£©®§¡¿ºª½×«»][^\W\d_]  # A sign in the middle of a word.
    | [£©®§][^\W\d_]                # A sign in place of a word's first letter.
    | ¿[^?]*$ | ¡[^!]*$             # A Spanish opening mark that is never closed.
    | ì[^\W\d_]                     # Italian has this only at the end of a word.
    | [üç][\s\S]*[ðþý] | [ðþý][\s\S]*[üç]  # Misread Turkish looks like Icelandic, but for ü and ç.
    """,
    re.VERBOSE,
)


def looks_western(text: str) -> bool:
    others = _WORD.sub("", text)
    return (
        all(sign.isascii() or sign in _MARKS for sign in others)
        and not _NEVER_WESTERN.search(text)
        and all(word.isascii() or _is_western(word) for word in _WORD.findall(text))
    )


def _is_western(word: str) -> bool:
    """Whether the word has plain letters too, and all its accented ones belong to one language."""
    accented = [letter for letter in word.lower() if not letter.isascii()]
    has_plain_letters = len(word) == 1 or len(accented) < len(word)
    return has_plain_letters and any(map(set(accented).issubset, _ACCENTED_LETTERS.values()))
