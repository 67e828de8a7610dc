"""Marks whole sentences for gettext, and puts them into the player's language."""

from gettext import GNUTranslations, NullTranslations
from typing import Final

ENGLISH: Final = "en"
LANGUAGES: Final = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt_BR": "Português",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
"""Each language's name for itself. All but English have a catalogue in `assets/languages`."""

_TRADITIONAL_CHINESE: Final = {"hant", "tw", "hk", "mo"}

_catalogue = NullTranslations()
_language = ENGLISH


def language() -> str:
    """The one of `LANGUAGES` that is in use."""
    return _language


def nearest_language(locale: str) -> str | None:
    """The one of `LANGUAGES` for a name such as `de`, `pt-br` or `fr_CA.UTF-8`."""
    name = locale.strip().lower().partition(".")[0].partition("@")[0]
    spoken, *variants = name.replace("-", "_").split("_")
    if spoken == "zh" and "hans" not in variants and _TRADITIONAL_CHINESE.intersection(variants):
        return None
    return next((code for code in LANGUAGES if code.partition("_")[0] == spoken), None)


def use_language(locale: str) -> None:
    """Switch to the language nearest to `locale`, or to English if there is none."""
    global _language
    code = nearest_language(locale) or ENGLISH
    if code == _language:
        return
    from importlib.resources import files  # Slow to import, and the command line needs none of it.

    _language, compiled = code, files("game.assets") / "languages" / f"{code}.mo"
    if compiled.is_file():
        with compiled.open("rb") as file:
            use(GNUTranslations(file))
    else:
        use(NullTranslations())


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return message and _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message that is kept in English, to go through `_` where it is shown."""
    return message


def grouped(number: int) -> str:
    """Such as 12,345."""
    return f"{number:,}".replace(",", pgettext("between thousands, as in 12,345", ","))


def percentage(share: float) -> str:
    """A share as a percentage. One that would only round to 0% or 100% is shown as <1% or >99%."""
    number = str(round(share * 100))
    if 0 < share < 1:
        number = {"0": "<1", "100": ">99"}.get(number, number)
    return pgettext("percentage", "{number}%").format(number=number)
