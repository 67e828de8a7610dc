"""The modern table's commands and profile."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from game.render.controls import Look
from game.rulesets.codes import write_link
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.daily import DailyPanel, today
from game.scenes.modern.panels.deal_entry import DealEntryPanel
from game.scenes.modern.panels.diagnostics import DiagnosticsPanel
from game.scenes.modern.panels.menu import MenuPanel
from game.scenes.modern.panels.preferences import nearest_zoom
from game.scenes.modern.panels.question import QuestionPanel
from game.scenes.modern.panels.review import ReviewPanel
from game.scenes.modern.panels.rules import RulesPanel
from game.scenes.modern.panels.statistics import StatisticsPanel
from game.scenes.profile import Profile
from game.scenes.table import Table
from game.storage.daily import daily_seed
from game.storage.settings import ZOOMS
from game.system import clipboard
from game.translation import N_, _


def _chrome(table: Table) -> ModernChrome:
    assert isinstance(table.chrome, ModernChrome)
    return table.chrome


def _panel(
    name: str,
    label: str,
    kind: type[Panel],
    keys: tuple[str, ...] = (),
    icon: str = "",
    available: Callable[[Table], bool] = lambda table: True,
) -> Command[Table]:
    """The command that opens a panel, and closes it again."""
    return Command(
        name,
        label,
        lambda table: _chrome(table).toggle(kind),
        keys,
        icon,
        available,
        switched_on=lambda table: type(_chrome(table).panel) is kind,
        panel=kind.name,
    )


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
        question, answer = _("Give up this game and deal again?"), Look(_("New deal"), box="danger")
        chrome.open(QuestionPanel(chrome.context, question, answer, give_up))
    else:
        desk.new_deal()


def _restart(table: Table) -> None:
    _chrome(table).close()
    table.desk.restart()


def _take_back(table: Table) -> None:
    _chrome(table).close()
    table.adviser.dismiss()
    table.coach.reviewer.take_back()


def _show_me(table: Table) -> None:
    _chrome(table).close()
    table.coach.demonstration.start()


def _has_moved(table: Table) -> bool:
    return bool(table.desk.game.steps)


def _has_daily_deal(table: Table) -> bool:
    return daily_seed(table.desk.game.rules.id, today()) is not None


def _copy_link(table: Table) -> None:
    link = write_link(table.desk.game.rules, table.desk.game.seed)
    copied = clipboard.copy(link)
    words = _("Copied {link}") if copied else _("There is no clipboard. The link is {link}")
    _chrome(table).footer.mention(words.format(link=link))


def _send_home(table: Table) -> None:
    if spot := table.controller.chosen or table.cursor.spot:
        table.controller.send_home(spot)
    else:
        table.cursor.show()


def _zoom(table: Table, step: int) -> None:
    place = ZOOMS.index(nearest_zoom(table.desk.settings.zoom)) + step
    table.desk.preferences.change(zoom=ZOOMS[max(0, min(len(ZOOMS) - 1, place))])


_COMMANDS: Final[tuple[Command[Table], ...]] = (
    Command("left", N_("Previous pile"), lambda t: t.cursor.sideways(-1), ("Left",)),
    Command("right", N_("Next pile"), lambda t: t.cursor.sideways(1), ("Right",)),
    Command("up", N_("Up the column, or across"), lambda t: t.cursor.along(-1), ("Up",)),
    Command("down", N_("Down the column, or across"), lambda t: t.cursor.along(1), ("Down",)),
    Command("press", N_("Pick up or put down"), lambda t: t.cursor.press(), ("Enter", "Space")),
    Command("back_out", N_("Put back, or close"), Table.back_out, ("Esc",)),
    Command("home", N_("Send the card home"), _send_home, ("F",)),
    Command("draw", N_("Draw from the stock"), lambda t: t.controller.draw(), ("D",)),
    Command("hint", N_("Hint"), lambda t: t.adviser.ask(), ("H",), "lightbulb", _unfinished),
    Command("play_hint", N_("Play the hinted move"), lambda t: t.adviser.play_hint(), ("Shift+H",)),
    Command(
        "show_moves",
        N_("Show moves"),
        _toggle_show_moves,
        icon="visibility",
        switched_on=lambda t: t.highlights.show_moves,
    ),
    Command(
        "undo",
        N_("Undo"),
        lambda t: t.desk.undo(),
        ("Ctrl+Z",),
        "undo",
        lambda t: t.desk.can_undo,
    ),
    Command(
        "redo",
        N_("Redo"),
        lambda t: t.desk.redo(),
        ("Ctrl+Y", "Ctrl+Shift+Z"),
        "redo",
        lambda t: bool(t.desk.game.undone),
    ),
    Command(
        "auto_finish",
        N_("Auto-finish"),
        lambda t: t.desk.play(t.controller.finish),
        (),
        "fast_forward",
        lambda t: bool(t.controller.finish),
    ),
    Command(
        "new_deal",
        N_("New deal"),
        _new_deal,
        ("F2",),
        "playing_cards",
        destructive=True,
    ),
    Command("restart", N_("Restart this deal"), _restart, (), "replay", _dealt, destructive=True),
    Command(
        "take_back",
        N_("Take me back"),
        _take_back,
        ("B",),
        "undo",
        lambda t: _has_moved(t) and _unfinished(t),
    ),
    _panel("review", N_("Review"), ReviewPanel, ("R",), "history", _has_moved),
    Command(
        "show_me", N_("Show me"), _show_me, (), "play_arrow", lambda t: _dealt(t) and _unfinished(t)
    ),
    _panel("daily", N_("Daily deal"), DailyPanel, ("F6",), "calendar_month", _has_daily_deal),
    _panel("menu", N_("Menu"), MenuPanel, ("M", "F10"), "menu"),
    _panel("rules", N_("Rules"), RulesPanel, ("F1",), "menu_book"),
    _panel("choose_deal", N_("Choose deal"), DealEntryPanel, ("F3",), "tag"),
    _panel("statistics", N_("Statistics"), StatisticsPanel, ("F4",), "bar_chart"),
    replace(_panel("diagnostics", N_("Diagnostics"), DiagnosticsPanel), private=True),
    Command("copy_link", N_("Copy link"), _copy_link, ("Ctrl+C",), "link", _dealt, private=True),
    Command("larger", N_("Larger text and controls"), lambda t: _zoom(t, 1), ("Ctrl++",)),
    Command("smaller", N_("Smaller text and controls"), lambda t: _zoom(t, -1), ("Ctrl+-",)),
    FULL_SCREEN,
    Command(
        "classic",
        N_("Classic table"),
        lambda t: t.host.switch_table("classic"),
        icon="desktop_windows",
    ),
    QUIT,
)

MODERN: Final = Profile(ModernChrome, _COMMANDS)
