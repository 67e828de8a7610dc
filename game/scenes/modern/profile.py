"""The modern table's commands and profile."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from game.engine.goal_words import headway_sentences, task_sentence
from game.engine.piles import WASTE
from game.engine.wording import sentences
from game.formats.boards.writing import position_as_text
from game.rulesets.codes import write_link
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.modern.chrome import ModernChrome
from game.scenes.modern.panels.base import Panel
from game.scenes.modern.panels.chances import ChancesPanel
from game.scenes.modern.panels.coach import CoachPanel
from game.scenes.modern.panels.daily import DailyPanel
from game.scenes.modern.panels.deal_entry import DealEntryPanel
from game.scenes.modern.panels.diagnostics import DiagnosticsPanel
from game.scenes.modern.panels.games import GamesPanel
from game.scenes.modern.panels.house_rules import HouseRulesPanel, house_rules
from game.scenes.modern.panels.looks import LooksPanel
from game.scenes.modern.panels.menu import MenuPanel
from game.scenes.modern.panels.over import OverPanel
from game.scenes.modern.panels.pause import PausePanel
from game.scenes.modern.panels.question import QuestionPanel
from game.scenes.modern.panels.review import ReviewPanel
from game.scenes.modern.panels.rules import RulesPanel
from game.scenes.modern.panels.settings import SettingsPanel, nearest_zoom
from game.scenes.modern.panels.statistics import StatisticsPanel
from game.scenes.modern.panels.tour import TourPanel
from game.scenes.modern.panels.visitor_challenges import VisitorChallengesPanel, has_challenges
from game.scenes.modern.panels.visitor_games import VisitorGamesPanel
from game.scenes.modern.panels.waste import WastePanel
from game.scenes.modern.status_line import status_figures
from game.scenes.table.profile import Profile
from game.scenes.table.scene import Table
from game.scenes.table.speaking import speaking_commands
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
    return not table.manager.dealing


def _unfinished(table: Table) -> bool:
    return not table.manager.game.succeeded


def _toggle_show_moves(table: Table) -> None:
    table.highlights.show_moves = not table.highlights.show_moves


def _new_deal(table: Table) -> None:
    """Deal again. A public screen asks first, since its button is easily touched by accident."""
    chrome, manager = _chrome(table), table.manager

    def give_up() -> None:
        chrome.close()
        manager.new_deal()

    if table.restrictions.public and manager.game.challenge:
        table.run("games")  # A challenge's options may not be ones that the kiosk offers.
    elif table.restrictions.public and manager.game.in_progress and chrome.panel is None:
        question, answer = _("Give up this game and deal again?"), _("New deal")
        chrome.open(QuestionPanel(chrome.context, question, answer, give_up, gives_up=True))
    else:
        manager.new_deal()


def _finish_visit(table: Table) -> None:
    chrome = _chrome(table)
    if table.manager.game.in_progress and not table.coach.end.over:
        question = _("Give up this game and clear the table for the next visitor?")
        answer, end_visit = _("I have finished"), table.restrictions.end_visit
        chrome.open(QuestionPanel(chrome.context, question, answer, end_visit, gives_up=True))
    else:
        table.restrictions.end_visit()


def _restart(table: Table) -> None:
    _chrome(table).close()
    table.manager.restart()


def _take_back(table: Table) -> None:
    _chrome(table).close()
    table.adviser.dismiss()
    table.coach.reviewer.take_back()


def _watch(table: Table) -> None:
    _chrome(table).close()
    table.coach.lesson.stop()
    table.coach.demonstration.start()


def _learn(table: Table) -> None:
    chrome = _chrome(table)
    chrome.close()
    chrome.footer.forget_what_was_said()
    table.coach.lesson.start()


def _has_moved(table: Table) -> bool:
    return bool(table.manager.game.steps)


def _playable(table: Table) -> bool:
    return _dealt(table) and _unfinished(table)


def _has_waste(table: Table) -> bool:
    return _dealt(table) and bool(table.manager.game.position.piles.get(WASTE))


def _has_link(table: Table) -> bool:
    game = table.manager.game
    return _dealt(table) and (game.challenge is not None or not game.from_position)


def _reviewable(table: Table) -> bool:
    """A review, like a comparison of moves, is about winning, which may not be the goal."""
    return _has_moved(table) and not table.manager.game.challenge


def _comparable(table: Table) -> bool:
    return _playable(table) and not table.manager.game.challenge


def _hint(table: Table) -> None:
    """Give a hint, or show the Game over panel if the game is over."""
    if not table.pointer.pressed:
        table.controller.put_back()  # A chosen card's ring would hide the hint's ring.
    if table.coach.end.over:
        _chrome(table).open(OverPanel(_chrome(table).context))
    else:
        _chrome(table).close()
        table.adviser.ask()
        if table.hearing.on:
            table.by_ear.narrator.repeat_hint()


def _copy_position(table: Table) -> None:
    copied = clipboard.copy(position_as_text(table.manager.game))
    done = _("Copied the position as text. Ctrl+V opens a copied position.")
    words = done if copied else _("The clipboard isn't available.")
    _chrome(table).close()
    _chrome(table).footer.mention(words)


def _copy_link(table: Table) -> None:
    game = table.manager.game
    link = game.challenge.link if game.challenge else write_link(game.rules, game.seed)
    copied = clipboard.copy(link)
    words = _("Copied {link}") if copied else _("The clipboard isn't available. The link is {link}")
    _chrome(table).footer.mention(words.format(link=link))


def _send_home(table: Table) -> None:
    if spot := table.controller.chosen or table.cursor.spot:
        table.controller.send_home(spot)
    else:
        table.cursor.show()


def _status(table: Table) -> str:
    """The status line as spoken sentences, with the score first."""
    figures = sorted(status_figures(table.manager, table.coach), key=lambda f: f.name != "score")
    said = (_("{title}: {list}.").format(title=f.label, list=f.value) for f in figures if f.label)
    game = table.manager.game
    goal = []
    if game.challenge and game.headway:
        goal = [task_sentence(game.challenge), headway_sentences(game.challenge, game.headway)]
    return sentences(
        *goal, *said, *(_("{label}.").format(label=f.value) for f in figures if not f.label)
    )


def _zoom(table: Table, step: int) -> None:
    place = ZOOMS.index(nearest_zoom(table.manager.settings.zoom)) + step
    table.manager.preferences.change(zoom=ZOOMS[max(0, min(len(ZOOMS) - 1, place))])


_COMMANDS: Final[tuple[Command[Table], ...]] = (
    Command("left", N_("Previous pile"), lambda t: t.cursor.sideways(-1), ("Left",)),
    Command("right", N_("Next pile"), lambda t: t.cursor.sideways(1), ("Right",)),
    Command(
        "up", N_("Up the column, or to the piles above"), lambda t: t.cursor.along(-1), ("Up",)
    ),
    Command(
        "down", N_("Down the column, or to the piles below"), lambda t: t.cursor.along(1), ("Down",)
    ),
    Command("press", N_("Pick up or put down"), lambda t: t.cursor.press(), ("Enter", "Space")),
    Command("back_out", N_("Put the card back, or close a panel"), Table.back_out, ("Esc",)),
    Command("home", N_("Move the card to the foundation"), _send_home, ("F",)),
    Command("draw", N_("Draw or deal from the stock"), lambda t: t.controller.draw(), ("D",)),
    Command("hint", N_("Hint"), _hint, ("H",), "lightbulb", _unfinished),
    Command("play_hint", N_("Play the hinted move"), lambda t: t.adviser.play_hint(), ("Shift+H",)),
    Command(
        "show_moves",
        N_("Show moves"),
        _toggle_show_moves,
        ("V",),
        "visibility",
        switched_on=lambda t: t.highlights.show_moves,
    ),
    Command(
        "undo",
        N_("Undo"),
        lambda t: t.manager.undo(),
        ("Ctrl+Z",),
        "undo",
        lambda t: t.manager.can_undo,
    ),
    Command(
        "redo",
        N_("Redo"),
        lambda t: t.manager.redo(),
        ("Ctrl+Y", "Ctrl+Shift+Z"),
        "redo",
        lambda t: bool(t.manager.game.undone),
    ),
    Command(
        "auto_finish",
        N_("Finish"),
        lambda t: t.manager.play(t.controller.finish),
        ("Shift+F",),
        "fast_forward",
        lambda t: bool(t.controller.finish),
    ),
    _panel("pause", N_("Pause"), PausePanel, ("P",), "pause", _playable),
    Command("new_deal", N_("New deal"), _new_deal, ("N", "F2"), "playing_cards", destructive=True),
    Command("restart", N_("Restart"), _restart, ("Shift+R",), "replay", _dealt, destructive=True),
    Command(
        "take_back",
        N_("Take me back"),
        _take_back,
        ("B",),
        "undo",
        lambda t: _has_moved(t) and _unfinished(t),
    ),
    _panel("review", N_("Review"), ReviewPanel, ("R",), "history", _reviewable),
    _panel("chances", N_("Compare moves"), ChancesPanel, ("X",), "bar_chart", _comparable),
    Command("show_me", N_("Watch the solver"), _watch, ("W",), "play_arrow", _playable),
    Command("learn", N_("Learn to play"), _learn, ("Shift+L",), "school", _dealt),
    _panel("waste", N_("See the waste"), WastePanel, ("Shift+D",), "visibility", _has_waste),
    _panel(
        "game_over", N_("Game over"), OverPanel, ("Shift+G",), "block", lambda t: t.coach.end.over
    ),
    _panel("menu", N_("Menu"), MenuPanel, ("M", "F10"), "menu"),
    _panel("coach", N_("Coach"), CoachPanel, ("Shift+X",), "school"),
    _panel(
        "house_rules",
        N_("House rules"),
        HouseRulesPanel,
        ("Shift+O",),
        "menu_book",
        lambda t: bool(house_rules(t.manager.game.rules)),
    ),
    _panel("games", N_("Games"), GamesPanel, ("G",), "grid_view"),
    _panel("looks", N_("Looks"), LooksPanel, ("L",), "palette"),
    _panel("settings", N_("Settings"), SettingsPanel, ("O",), "settings"),
    _panel("daily", N_("Today"), DailyPanel, ("Y", "F6"), "calendar_month"),
    _panel("tour", N_("Tour"), TourPanel, ("Shift+Y",), "star"),
    _panel("statistics", N_("Statistics"), StatisticsPanel, ("S", "F4"), "bar_chart"),
    _panel("rules", N_("Rules"), RulesPanel, ("I", "F1"), "menu_book"),
    _panel("choose_deal", N_("Choose deal"), DealEntryPanel, ("C", "F3"), "tag"),
    Command(
        "bring_back",
        N_("Back to my game"),
        lambda t: t.manager.bring_back(),
        ("Shift+B",),
        "history",
    ),
    Command("copy_link", N_("Copy link"), _copy_link, ("Ctrl+C",), "link", _has_link, private=True),
    Command(
        "copy_position",
        N_("Copy position"),
        _copy_position,
        ("Ctrl+Shift+C",),
        "content_copy",
        _dealt,
        private=True,
    ),
    *speaking_commands(_status),
    Command("larger", N_("Larger text and controls"), lambda t: _zoom(t, 1), ("Ctrl++",)),
    Command("smaller", N_("Smaller text and controls"), lambda t: _zoom(t, -1), ("Ctrl+-",)),
    replace(
        _panel("diagnostics", N_("Diagnostics"), DiagnosticsPanel, ("Ctrl+I",), "info"),
        private=True,
    ),
    FULL_SCREEN,
    Command(
        "classic",
        N_("Classic table"),
        lambda t: t.host.switch_table("classic"),
        ("Shift+C",),
        "desktop_windows",
    ),
    QUIT,
)

_VISITORS_PANELS: Final = ("", WastePanel.name, OverPanel.name)
_NOT_FOR_VISITORS: Final = ("show_me", "bring_back")
_VISITOR_COMMANDS: Final[tuple[Command[Table], ...]] = (
    *(c for c in _COMMANDS if c.panel in _VISITORS_PANELS and c.name not in _NOT_FOR_VISITORS),
    _panel("games", N_("Games"), VisitorGamesPanel, ("G",), "grid_view"),
    _panel(
        "daily",
        N_("Challenges"),
        VisitorChallengesPanel,
        ("Y", "F6"),
        "emoji_events",
        lambda t: has_challenges(_chrome(t).context),
    ),
    _panel("rules", N_("How to play"), RulesPanel, ("I", "F1"), "help"),
    Command("finished", N_("I have finished"), _finish_visit, (), "logout"),
)

MODERN: Final = Profile(ModernChrome, _COMMANDS, visitor_commands=_VISITOR_COMMANDS)
