"""Writes the position of a game as a text board, for a player to pass on."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from game.engine.cards import SUIT_LETTERS, Card, Pile
from game.engine.patience import Patience
from game.engine.piles import STOCK, WASTE, Fan, Role
from game.engine.views import seen_cards
from game.formats.boards.piles import has_dealt_base, has_heap
from game.formats.positions import UNSEEN
from game.rulesets.codes import write_code


def position_as_text(game: Patience) -> str:
    """A board that names its game, with `??` for each card that the player has not seen."""
    rules, position, untyped = game.rules, game.position, _untyped(game)
    unseen = _still_unseen(game, untyped)

    def spelled(card: Card) -> str:
        return UNSEEN if card.id in unseen else f"<{card.name}>" if card.down else card.name

    def line(heading: str, cards: Iterable[Card]) -> str:
        return " ".join([heading, *map(spelled, cards)])

    def places(names: Iterable[str]) -> str:
        return " ".join(spelled(position[name][0]) if position[name] else "--" for name in names)

    # FreeCell is the default, and Freecell Solver would reject a "Game:" line.
    lines = [] if write_code(rules) == "freecell" else [f"Game: {write_code(rules)}"]
    if position.pass_number > 1:
        lines.append(f"Pass: {position.pass_number}")
    if STOCK in rules.piles:
        lines.append(line("Talon:", position[STOCK][::-1]))
    if WASTE in rules.piles:
        lines.append(line("Waste:", position[WASTE]))
    homes = [position[name] for name in rules.foundations]
    if has_heap(rules):
        lines += [line("Foundations:", pile) for pile in homes]
    elif homes:
        lines.append(" ".join(["Foundations:", *_heights(homes)]))
    if has_dealt_base(rules):
        lines.append(f"Base: {next(pile[0] for pile in homes if pile).name[0]}")
    reserves = rules.named(Role.RESERVE)
    if len(reserves) > 1:
        lines.append(f"Reserve: {places(reserves)}")
    elif reserves:
        lines.append(line("Reserve:", position[reserves[0]]))
    if rules.cells:
        lines.append(f"Freecells: {places(rules.cells).replace('--', '-')}")
    if rules.piles[rules.tableau[0]].fan is Fan.NONE:
        lines += [places(row) for _, row in groupby(rules.tableau, lambda n: rules.piles[n].y)]
    else:
        lines += [line(":", position[name]) for name in rules.tableau]
    shown = [c.name for pile in game.start.piles.values() for c in pile if c.id in untyped - unseen]
    if game.guessed and shown:
        lines.append(f"# Guessed by Cascade, and perhaps not your cards: {' '.join(shown)}")
    return "\n".join(lines) + "\n"


def _heights(homes: list[Pile]) -> list[str]:
    """Each foundation as `H-5`. An empty one is `C-0`, with the letter of a suit not yet begun."""
    begun = {pile[0].suit for pile in homes if pile}
    spare = (letter for suit, letter in enumerate(SUIT_LETTERS) if suit not in begun)
    return [
        f"{SUIT_LETTERS[pile[0].suit]}-{pile[-1].name[0]}"
        if pile
        else f"{next(spare, SUIT_LETTERS[-1])}-0"
        for pile in homes
    ]


def _untyped(game: Patience) -> set[int]:
    """The ids of the cards whose faces the player did not know at the start."""
    start = game.start
    if game.guessed_places:
        return {
            card.id
            for name, pile in start.piles.items()
            for index, card in enumerate(pile)
            if (name, index) in game.guessed_places
        }
    if game.from_position and not game.guessed:
        return set()  # The player typed every card.
    return {card.id for pile in game.rules.view(start) for card in pile.cards if not card.face}


def _still_unseen(game: Patience, hidden: set[int]) -> set[int]:
    """Those of these cards that no position of the game has shown."""
    unseen = set(hidden)
    for before, after in pairwise(game.positions):
        if not unseen:
            break
        for name, spec in game.rules.piles.items():
            if after[name] is not before[name]:
                unseen -= {card.id for card in seen_cards(spec, after[name]) if card.face}
    return unseen
