"""The commands that speak, which both tables have."""

from collections.abc import Callable

from game.scenes.commands import Command
from game.scenes.table.scene import Table
from game.translation import N_, _


def _in_sight(table: Table) -> bool:
    """Whether the cards can be seen. They cannot during a pause, or while a deal is sought."""
    return not (table.manager.dealing or table.chrome.hides_cards)


def _heard(table: Table) -> bool:
    return table.hearing.on and _in_sight(table)


def _toggle_voice(table: Table) -> None:
    """Turn Speak moves on or off by a key, since whoever needs it cannot see its switch."""
    on = not table.manager.settings.speak_moves
    table.manager.preferences.change(speak_moves=on)
    state = _("On") if on else _("Off")
    table.controller.explain(_("{option}: {choice}").format(option=_("Speak moves"), choice=state))


def speaking_commands(status: Callable[[Table], str]) -> tuple[Command[Table], ...]:
    """`status` gives the score, and whatever else the table shows with it."""
    keys: dict[str, tuple[str, str, Callable[[Table], object]]] = {
        "say_pile": (N_("Read this pile"), "E", lambda t: t.by_ear.say_pile()),
        "say_table": (N_("Read the whole table"), "Shift+E", lambda t: t.by_ear.say_table()),
        "say_moves": (N_("Read the available moves"), "Shift+V", lambda t: t.by_ear.say_moves()),
        "say_foundations": (N_("Read the foundations"), "U", lambda t: t.by_ear.say_foundations()),
        "say_score": (N_("Read the score"), "Z", lambda t: t.by_ear.narrator.say(status(t))),
    }
    says = (
        Command(n, label, run, (key,), available=_heard) for n, (label, key, run) in keys.items()
    )
    find = Command("find_rank", N_("Find a rank"), Table.ask_for_rank, ("Ctrl+F",), "", _in_sight)
    voice = Command("speak_moves", N_("Speak moves"), _toggle_voice, ("Shift+S",), private=True)
    return voice, *says, find
