"""The modern table's commands and profile."""

from typing import Final

from game.render.controls import Look
from game.rulesets.codes import write_link
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.modern.choices import nearest_zoom
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.daily import DailyPanel, today
from game.scenes.modern.deal_entry import DealEntryPanel
from game.scenes.modern.menu import MenuPanel
from game.scenes.modern.question import QuestionPanel
from game.scenes.modern.review import ReviewPanel
from game.scenes.modern.rules import RulesPanel
from game.scenes.modern.statistics import StatisticsPanel
from game.scenes.profile import Profile
from game.scenes.table import Table
from game.storage.daily import daily_seed
from game.storage.settings import ZOOMS
from game.system import clipboard


def _chrome(table: Table) -> ModernChrome:
    assert isinstance(table.chrome, ModernChrome)
    return table.chrome


def _dealt(table: Table) -> bool:
    return not table.desk.dealing


def _unfinished(table: Table) -> bool:
    return not table.desk.game.won


def _toggle_show_moves(table: Table) -> None:
    table.highlights.show_moves = not table.highlights.show_moves


def _new_deal(table: Table) -> None:
    """On a public screen the button is easily brushed, so it asks before ending a game."""
    chrome, desk = _chrome(table), table.desk

    def give_up() -> None:
        chrome.close()
        desk.new_deal()

    if table.house.public and desk.game.in_progress and chrome.panel is None:
        answer = Look("New deal", box="danger")
        chrome.open(QuestionPanel(chrome, "Give up this game and deal again?", answer, give_up))
    else:
        desk.new_deal()


def _restart(table: Table) -> None:
    _chrome(table).close()
    table.desk.restart()


def _take_back(table: Table) -> None:
    _chrome(table).close()
    table.adviser.dismiss()
    _chrome(table).reviewer.take_back()


def _show_me(table: Table) -> None:
    _chrome(table).close()
    _chrome(table).demonstration.start()


def _has_moved(table: Table) -> bool:
    return bool(table.desk.game.steps)


def _has_daily_deal(table: Table) -> bool:
    return daily_seed(table.desk.game.rules.id, today()) is not None


def _copy_link(table: Table) -> None:
    link = write_link(table.desk.game.rules, table.desk.game.seed)
    _chrome(table).footer.mention(
        f"Copied {link}" if clipboard.copy(link) else f"There is no clipboard. The link is {link}"
    )


def _send_home(table: Table) -> None:
    if spot := table.controller.chosen or table.cursor.spot:
        table.controller.send_home(spot)
    else:
        table.cursor.show()


def _zoom(table: Table, step: int) -> None:
    place = ZOOMS.index(nearest_zoom(table.desk.settings.zoom)) + step
    table.desk.preferences.change(zoom=ZOOMS[max(0, min(len(ZOOMS) - 1, place))])


_COMMANDS: Final[tuple[Command[Table], ...]] = (
    Command("left", "Previous pile", lambda t: t.cursor.sideways(-1), ("Left",)),
    Command("right", "Next pile", lambda t: t.cursor.sideways(1), ("Right",)),
    Command("up", "Up the column, or across", lambda t: t.cursor.along(-1), ("Up",)),
    Command("down", "Down the column, or across", lambda t: t.cursor.along(1), ("Down",)),
    Command("press", "Pick up or put down", lambda t: t.cursor.press(), ("Enter", "Space")),
    Command("back_out", "Put back, or close", Table.back_out, ("Esc",)),
    Command("home", "Send the card home", _send_home, ("F",)),
    Command("draw", "Draw from the stock", lambda t: t.controller.draw(), ("D",)),
    Command("hint", "Hint", lambda t: t.adviser.ask(), ("H",), "lightbulb", _unfinished),
    Command("play_hint", "Play the hinted move", lambda t: t.adviser.play_hint(), ("Shift+H",)),
    Command("show_moves", "Show moves", _toggle_show_moves, icon="visibility"),
    Command(
        "undo",
        "Undo",
        lambda t: t.desk.undo(),
        ("Ctrl+Z",),
        "undo",
        lambda t: t.desk.can_undo,
    ),
    Command(
        "redo",
        "Redo",
        lambda t: t.desk.redo(),
        ("Ctrl+Y", "Ctrl+Shift+Z"),
        "redo",
        lambda t: bool(t.desk.game.undone),
    ),
    Command(
        "auto_finish",
        "Auto-finish",
        lambda t: t.desk.play(t.controller.finish),
        (),
        "fast_forward",
        lambda t: bool(t.controller.finish),
    ),
    Command(
        "new_deal",
        "New deal",
        _new_deal,
        ("F2",),
        "playing_cards",
        destructive=True,
    ),
    Command("restart", "Restart this deal", _restart, (), "replay", _dealt, destructive=True),
    Command(
        "take_back",
        "Take me back",
        _take_back,
        ("B",),
        "undo",
        lambda t: _has_moved(t) and _unfinished(t),
    ),
    Command(
        "review", "Review", lambda t: _chrome(t).toggle(ReviewPanel), ("R",), "history", _has_moved
    ),
    Command(
        "show_me", "Show me", _show_me, (), "play_arrow", lambda t: _dealt(t) and _unfinished(t)
    ),
    Command(
        "daily",
        "Daily deal",
        lambda t: _chrome(t).toggle(DailyPanel),
        ("F6",),
        "calendar_month",
        _has_daily_deal,
    ),
    Command("menu", "Menu", lambda t: _chrome(t).toggle(MenuPanel), ("M", "F10"), "menu"),
    Command("rules", "Rules", lambda t: _chrome(t).toggle(RulesPanel), ("F1",), "menu_book"),
    Command(
        "choose_deal", "Choose deal", lambda t: _chrome(t).toggle(DealEntryPanel), ("F3",), "tag"
    ),
    Command(
        "statistics",
        "Statistics",
        lambda t: _chrome(t).toggle(StatisticsPanel),
        ("F4",),
        "bar_chart",
    ),
    Command("copy_link", "Copy link", _copy_link, ("Ctrl+C",), "link", _dealt, private=True),
    Command("larger", "Larger text and controls", lambda t: _zoom(t, 1), ("Ctrl++",)),
    Command("smaller", "Smaller text and controls", lambda t: _zoom(t, -1), ("Ctrl+-",)),
    FULL_SCREEN,
    Command(
        "classic", "Classic table", lambda t: t.host.switch_table("classic"), icon="desktop_windows"
    ),
    QUIT,
)

MODERN: Final = Profile(ModernChrome, _COMMANDS)
