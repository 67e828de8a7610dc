"""A made-up language, to find words that are not marked, and longer ones that are cut."""

import re
from gettext import NullTranslations

from game.translation import LANGUAGES
from tools.languages.template import template

_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîöüýÀÉÎÖÜÝ")
_LENGTH = 1.4
_NAMES = {
    "cascade",
    "python",
    "pygame",
    "linux",
    "dummy",
    "alt",
    *map(str.lower, LANGUAGES.values()),
}


def lengthened(message):
    """Every vowel has an accent, and the words are stretched to 40% more than their length."""
    parts = re.split(r"(\{[^}]*\}|&.|[^\W\d]+)", message)
    owed = 0
    for place, part in enumerate(parts):
        if not part.startswith(("{", "&")):
            owed += len(part) * (_LENGTH - 1)
            extra = int(owed) * part.isalpha()
            parts[place], owed = part.translate(_ACCENTED) + "ñ" * extra, owed - extra
    return "".join(parts)


class Pseudo(NullTranslations):
    """Like a real catalogue, it knows only the messages that are found in the source."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return lengthened(message) if template().get(message, context) else message

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return lengthened(message) if template().get(one) else message


def unmarked(text):
    """The words of a text that are still English. Codes and links are no words."""
    words = re.findall(r"[^\W\d_]{3,}", re.sub(r"\S*\w[:=_/]\w\S*|&", "", text))
    english = (word for word in words if word.isascii() and re.search("(?i)[aeiouy]", word))
    return [word for word in english if word.lower() not in _NAMES]
