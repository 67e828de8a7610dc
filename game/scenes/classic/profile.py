"""The classic table's commands and profile. In a label, `&` marks the mnemonic."""

from typing import Final

from game.render.classic.stage import ClassicStage
from game.scenes.classic import status
from game.scenes.classic.chrome import ClassicChrome
from game.scenes.classic.clicks import draw_one
from game.scenes.classic.deck import Deck
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.game_manager import ClassicGameManager, plays
from game.scenes.classic.help import Help
from game.scenes.classic.messages import About
from game.scenes.classic.options import Extras, Options
from game.scenes.classic.select_game import SelectGame
from game.scenes.classic.settings import FILE, ClassicSettings
from game.scenes.classic.statistics import Statistics
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.table.profile import Profile
from game.scenes.table.scene import Table
from game.scenes.table.speaking import speaking_commands
from game.storage.files.folder import Folder
from game.storage.settings import Preferences
from game.translation import N_, _


def _chrome(table: Table) -> ClassicChrome:
    assert isinstance(table.chrome, ClassicChrome)
    return table.chrome


def _dialogue(
    name: str, label: str, kind: type[Dialogue], keys: tuple[str, ...] = ()
) -> Command[Table]:
    """The command that opens a dialogue of this kind."""

    def run(table: Table) -> None:
        _chrome(table).open(kind(_chrome(table).context))

    return Command(name, label, run, keys, panel=kind.name)


def _status(table: Table) -> str:
    figures = "".join(words for words, _colour in status.figures(_chrome(table).manager))
    return " ".join(figures.split()) or _("This game has no score and no clock.")


def _prepare_for_visitor(folder: Folder) -> None:
    Preferences(folder, ClassicSettings, FILE).change(one_tap=True, show_number=False)


_COMMANDS: Final[tuple[Command[Table], ...]] = (
    Command("left", N_("Previous pile"), lambda t: t.cursor.sideways(-1), ("Left",)),
    Command("right", N_("Next pile"), lambda t: t.cursor.sideways(1), ("Right",)),
    Command("up", N_("Up the column"), lambda t: t.cursor.along(-1), ("Up",)),
    Command("down", N_("Down the column"), lambda t: t.cursor.along(1), ("Down",)),
    Command("press", N_("Pick up, put down or turn up"), lambda t: t.cursor.press(), ("Enter",)),
    Command("back_out", N_("Put back"), Table.back_out, ("Esc",)),
    Command("draw", N_("Draw from the deck"), lambda t: t.controller.draw(), ("Space",)),
    Command("draw_one", N_("Draw one card"), draw_one, ("Ctrl+Alt+Shift+Space",)),
    Command("deal", N_("&Deal"), lambda t: t.manager.new_deal(), ("F2",)),
    Command(
        "undo",
        N_("&Undo"),
        lambda t: t.manager.undo(),
        ("Ctrl+Z",),
        available=lambda t: t.manager.can_undo,
    ),
    _dialogue("deck", N_("De&ck..."), Deck),
    _dialogue("options", N_("&Options..."), Options, ("F5",)),
    _dialogue("select_game", N_("&Select Game..."), SelectGame, ("F3",)),
    Command(
        "earlier_game",
        N_("Earlier &Game"),
        lambda t: t.manager.bring_back(),
        available=lambda t: t.manager.aside is not None,
    ),
    _dialogue("statistics", N_("S&tatistics..."), Statistics, ("F4",)),
    _dialogue("extras", N_("&Extras..."), Extras),
    Command("modern", N_("&Modern Table"), lambda t: t.host.switch_table("modern")),
    Command("exit", N_("E&xit"), lambda t: _chrome(t).show_desktop(True)),
    Command("reopen", N_("Solitaire"), lambda t: _chrome(t).show_desktop(False)),
    _dialogue("contents", N_("&Contents"), Help, ("F1",)),
    _dialogue("about", N_("&About Solitaire"), About),
    Command("minimise", N_("Minimise"), lambda t: t.host.minimise(), private=True),
    *speaking_commands(_status),
    FULL_SCREEN,
    QUIT,
)

_NOT_FOR_VISITORS: Final = (
    "select_game",
    "earlier_game",
    "statistics",
    "extras",
    "about",
    "reopen",
)
_VISITOR_COMMANDS: Final[tuple[Command[Table], ...]] = (
    *(command for command in _COMMANDS if command.name not in (*_NOT_FOR_VISITORS, "exit")),
    Command("exit", N_("&I have finished"), lambda t: t.restrictions.end_visit()),
)

CLASSIC: Final = Profile(
    ClassicChrome,
    _COMMANDS,
    ClassicGameManager,
    ClassicStage,
    plays,
    _prepare_for_visitor,
    visitor_commands=_VISITOR_COMMANDS,
)
