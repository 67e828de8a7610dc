"""The classic table's commands and profile. In a label, `&` marks the mnemonic."""

from collections.abc import Callable
from typing import Final

from game.render.classic.stage import ClassicStage
from game.scenes.classic.chrome import ClassicChrome
from game.scenes.classic.clicks import draw_one
from game.scenes.classic.deck import Deck
from game.scenes.classic.desk import ClassicGameManager, plays
from game.scenes.classic.dialogue import Dialogue
from game.scenes.classic.help import Help
from game.scenes.classic.messages import About
from game.scenes.classic.options import Extras, Options
from game.scenes.classic.select_game import SelectGame
from game.scenes.classic.settings import FILE, ClassicSettings
from game.scenes.classic.statistics import Statistics
from game.scenes.commands import FULL_SCREEN, QUIT, Command
from game.scenes.profile import Profile
from game.scenes.table import Table
from game.storage.folder import Folder
from game.storage.settings import Preferences


def _chrome(table: Table) -> ClassicChrome:
    assert isinstance(table.chrome, ClassicChrome)
    return table.chrome


def _opens(kind: type[Dialogue]) -> Callable[[Table], None]:
    return lambda table: _chrome(table).open(kind(_chrome(table)))


def _prepare_for_visitor(folder: Folder) -> None:
    Preferences(folder, ClassicSettings, FILE).change(one_tap=True)


_COMMANDS: Final[tuple[Command[Table], ...]] = (
    Command("left", "Previous pile", lambda t: t.cursor.sideways(-1), ("Left",)),
    Command("right", "Next pile", lambda t: t.cursor.sideways(1), ("Right",)),
    Command("up", "Up the column", lambda t: t.cursor.along(-1), ("Up",)),
    Command("down", "Down the column", lambda t: t.cursor.along(1), ("Down",)),
    Command("press", "Pick up, put down or turn", lambda t: t.cursor.press(), ("Enter",)),
    Command("back_out", "Put back", Table.back_out, ("Esc",)),
    Command("draw", "Draw", lambda t: t.controller.draw(), ("Space",)),
    Command("draw_one", "Draw one card", draw_one, ("Ctrl+Alt+Shift+Space",)),
    Command("deal", "&Deal", lambda t: t.desk.new_deal(), ("F2",)),
    Command(
        "undo", "&Undo", lambda t: t.desk.undo(), ("Ctrl+Z",), available=lambda t: t.desk.can_undo
    ),
    Command("deck", "De&ck...", _opens(Deck)),
    Command("options", "&Options...", _opens(Options), ("F5",)),
    Command("select_game", "&Select Game...", _opens(SelectGame), ("F3",)),
    Command(
        "earlier_game",
        "Earlier &Game",
        lambda t: t.desk.bring_back(),
        available=lambda t: t.desk.aside is not None,
    ),
    Command("statistics", "S&tatistics...", _opens(Statistics), ("F4",)),
    Command("extras", "&Extras...", _opens(Extras)),
    Command("modern", "&Modern Table", lambda t: t.host.switch_table("modern")),
    Command("exit", "E&xit", lambda t: _chrome(t).show_desktop(True)),
    Command("reopen", "Solitaire", lambda t: _chrome(t).show_desktop(False)),
    Command("contents", "&Contents", _opens(Help), ("F1",)),
    Command("about", "&About Solitaire", _opens(About)),
    Command("minimise", "Minimise", lambda t: t.host.minimise(), private=True),
    FULL_SCREEN,
    QUIT,
)

CLASSIC: Final = Profile(
    ClassicChrome, _COMMANDS, ClassicGameManager, ClassicStage, plays, _prepare_for_visitor
)
