"""A profile: everything that makes one kind of table differ from another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from pygame import Rect
from pygame.event import Event

from game.engine.ruleset import Ruleset
from game.engine.views import View
from game.play.game_manager import GameManager
from game.play.restrictions import Restrictions
from game.render.cards.modern_stage import ModernStage
from game.render.cards.sprites import CardLook
from game.render.cards.stage import Stage
from game.render.compositor import Layer
from game.render.layout import Metrics
from game.scenes.commands import Command
from game.storage.files.folder import Folder
from game.ui.access.report import Report

T = TypeVar("T")


class Chrome(Protocol):
    """Everything round and over the cards. A chrome subclasses this to get the defaults."""

    table_area: Rect
    cascade_bounds: Rect
    metrics: Metrics
    card_look: CardLook

    @property
    def busy(self) -> bool:
        """Whether the chrome needs new frames even though nothing else has changed."""

    @property
    def front(self) -> object:
        """Identifies whatever in the chrome takes input before the cards, such as a panel."""

    @property
    def unsettled(self) -> bool:
        """Whether the chrome is still working out what to show."""
        return False

    @property
    def hides_cards(self) -> bool:
        """Whether the cards are covered, as they are during a pause."""
        return False

    @property
    def window_closed(self) -> bool:
        """Whether the classic table shows its desktop in place of the game."""
        return False

    def adapt(self, view: View) -> View:
        """The view as this table shows it."""
        return view

    def drop_focus(self) -> None:
        """Take the keyboard focus away from the chrome's buttons."""
        return

    def sync(self) -> None:
        """Catch up with the window, the settings and the game."""

    def handle(self, event: Event) -> bool:
        """Take an event before the table does; True keeps it from the table."""

    def offer(self, question: str, answer: str, on_yes: Callable[[], object]) -> bool:
        """Ask the player a question. Return False, without asking, if something else is open."""

    def report(self) -> Report:
        """Everything that the chrome shows, as nodes."""

    def step(self) -> None: ...
    def present_win(self) -> None: ...
    def under(self) -> list[Layer]: ...
    def over(self) -> list[Layer]: ...


@dataclass(frozen=True)
class Profile(Generic[T]):
    """`T` is `Table`. It is a type variable because the table's module imports this one."""

    chrome: Callable[[T], Chrome]
    commands: tuple[Command[T], ...]
    manager: type[GameManager] = GameManager
    stage: type[Stage] = ModernStage
    plays: Callable[[Ruleset], bool] = lambda rules: True
    prepare_for_visitor: Callable[[Folder], None] = lambda folder: None
    """Sets the table's own preferences to suit a kiosk's visitor."""
    restrictions: Restrictions = Restrictions()
    visitor_commands: tuple[Command[T], ...] = ()
    """The commands in a kiosk. If this is empty, `commands` is used there too."""

    @property
    def allowed_commands(self) -> list[Command[T]]:
        """The commands that the restrictions allow. One that opens a table is named after it."""
        return [
            command
            for command in (self.restrictions.public and self.visitor_commands) or self.commands
            if not (command.private and self.restrictions.public)
            and command.name not in self.restrictions.closed_tables
        ]
