"""Works out which game an imported position belongs to, since most boards do not say."""

from collections.abc import Iterable

from game.engine.cards import Card
from game.engine.errors import UnreadableError, quoted
from game.engine.ruleset import Ruleset
from game.rulesets.codes import Code, parse_code, write_code
from game.rulesets.registry import variants
from game.translation import _


class GameNeededError(UnreadableError):
    """A board that names no game, and cannot be taken for FreeCell."""


def parse_game(text: str) -> Code:
    code = parse_code(text)
    if code.seed is not None:
        raise UnreadableError(
            _("{text} names a deal: write only {game}").format(
                text=quoted(text.strip()), game=write_code(code.rules)
            )
        )
    return code


def check_agreement(written: Ruleset, asked: Code | None) -> None:
    if asked and (
        written.id != asked.rules.id
        or (asked.names_options and written.options != asked.rules.options)
    ):
        raise UnreadableError(
            _("this is {game}, not {other}").format(
                game=write_code(written), other=write_code(asked.rules)
            )
        )


def agreed(written: Code, asked: Code | None) -> Code:
    """Combine the game that a file names with the one asked for. Their options must not differ."""
    if asked and asked.rules.id == written.rules.id and not written.names_options:
        return asked
    check_agreement(written.rules, asked)
    return written


def with_pack_for(game: Code, cards: Iterable[Card | None]) -> Ruleset:
    """The rules whose deck fits these cards, such as two-suit Spider, unless options were given."""
    rules, faces = game.rules, {card.face_up() for card in cards if card}
    if game.names_options:
        return rules
    fitting = (other for other in variants(type(rules)) if faces <= set(other.pack()))
    smallest = min(fitting, key=lambda other: len(set(other.pack())), default=rules)
    if smallest.pack() == rules.pack():
        return rules
    pack_options = {
        name: value
        for name, value in smallest.options.items()
        if type(rules)({**rules.options, name: value}).pack() != rules.pack()
    }
    return type(rules)({**rules.options, **pack_options})
