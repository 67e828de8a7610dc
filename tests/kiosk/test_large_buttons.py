"""A visitor's buttons and status line."""

from gettext import NullTranslations

import pytest

from game import translation
from game.play.restrictions import VISITOR_BUTTONS
from game.render.controls import LABEL_POINTS
from tests.fitting import check_modern

LONGER = {
    "Games": "Spielarten",
    "Hint": "Подсказка",
    "Undo": "Rückgängig",
    "New deal": "Новая раздача",
    "How to play": "So wird gespielt",
    "I have finished": "Ich bin jetzt fertig",
}


class Longer(NullTranslations):
    def gettext(self, message):
        return LONGER.get(message, message)


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (1080, 1920)])
def test_a_visitors_buttons_are_large_and_worded_in_any_language(walk_up, size):
    visitor = walk_up("klondike:1", size=size)
    assert "Solitaire" in visitor.words().values()
    assert not {"status:deal", "status:verdict"} & visitor.words().keys()
    try:
        for language in (NullTranslations(), Longer()):
            translation.use(language)
            visitor.table.invalidate()
            check_modern(visitor)
            shown = [one for one in visitor.chrome.header.sheet.shown if one.node.role == "button"]
            assert [one.name for one in shown] == [*VISITOR_BUTTONS, "language"]
            assert shown[0].node.words == language.gettext("Games")
            for one in shown:
                worded = one.node.points >= LABEL_POINTS and not one.node.icon_only
                assert worded or one.name == "language"
                assert one.rect.h >= min(size) / 13
                assert (one.rect.top > 0.85 * size[1]) == (size[1] > size[0])
    finally:
        translation.use(NullTranslations())
