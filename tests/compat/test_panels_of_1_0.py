"""Panels written against the first release, by its paths and in its manner."""

from game.scenes.modern.choices import play_items
from game.scenes.modern.menu import MenuPanel
from game.scenes.modern.number_pad import build_number_pad
from game.scenes.modern.panel import Panel, control_row
from game.scenes.modern.reading import ReadingPanel

from game.render.controls import Look
from game.scenes.classic.dialogue import Dialogue


def test_a_panel_that_places_its_own_controls(sit):
    typed = []

    class Pad(Panel):
        def build(self, sheet):
            body = self.centred(sheet, self.table.desk.game.rules.title, (300, 260))
            build_number_pad(sheet, body, typed.append, typed.clear)
            sheet.button("done", control_row(sheet.skin, body), Look("Done"), self.chrome.close)

    player = sit()
    player.chrome.toggle(Pad)
    for name in ("4", "2", "done"):
        player.press(name)
    assert (typed, player.chrome.panel) == (["4", "2"], None)


def test_our_panels_still_take_the_chrome(sit):
    class Note(ReadingPanel):
        def title(self):
            return self.table.desk.game.rules.title

        def blocks(self):
            return [self.chrome.style_name]

    player = sit()
    player.chrome.open(MenuPanel(chrome=player.chrome))
    assert isinstance(player.chrome.panel, Panel) and player.button("rules")
    player.chrome.toggle(Note)
    words = [one.node.words for one, inside in player.table.report().nodes if inside]
    assert words == ["Klondike", "Close", "steampunk"]
    next(item for item in play_items(player.chrome) if item.name == "one_tap").on_press()
    assert player.desk.settings.one_tap


def test_a_classic_dialogue(sit):
    class Hello(Dialogue):
        size = 200, 80

        def fill(self, form):
            form.text(self.chrome.pack.back, 10, 10)
            form.pushes(*self.ok_and_cancel())

    player = sit(table="classic")
    player.chrome.open(Hello(player.chrome))
    player.press("ok")
    assert player.chrome.dialogue is None
