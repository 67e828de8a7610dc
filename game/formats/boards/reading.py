"""Turns a text board into a checked position, and explains what is wrong with a bad one."""

from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise

from game.engine.cards import KING, Card
from game.engine.errors import UnreadableError
from game.engine.piles import WASTE
from game.engine.position import Position
from game.engine.ruleset import Ruleset
from game.formats.boards.piles import (
    base_rank,
    foundation_under,
    has_dealt_base,
    has_heap,
    in_places,
    is_cleared,
    reserve_piles,
)
from game.formats.boards.tableau import Columns, TooWideError, could_arise, tableau_of
from game.formats.boards.text import BoardText, Word, split_board
from game.formats.named_games import GameNeededError, agreed, with_pack_for
from game.formats.positions import (
    UNSEEN,
    Setup,
    Written,
    deals_face_down,
    first_few,
    left_over,
    setup_of,
)
from game.rulesets.building import BuildingGame
from game.rulesets.codes import Code, write_code
from game.rulesets.games.freecell import FreeCell
from game.translation import _


def read_board(text: str, game: Code | None = None) -> tuple[Ruleset, Position]:
    return board_setup(text, game).known()


def board_setup(text: str, game: Code | None = None) -> Setup:
    return split_setup(split_board(text), game)


def split_setup(board: BoardText, game: Code | None) -> Setup:
    """Build a board's position. If no game is named for it, it must clearly be FreeCell."""
    if board.game:
        game = agreed(board.game, game)
    if game:
        rules = with_pack_for(game, board.cards)
        _check_pack(rules, board)
        return _setup(rules, board, tableau_of(rules, board))
    rules = FreeCell()
    _check_nothing_foreign(rules, board)
    _check_pack(rules, board)
    try:
        columns = tableau_of(rules, board)
        setup = _setup(rules, board, columns)
    except TooWideError as error:
        raise GameNeededError(str(error)) from error
    # Yukon, and Klondike with its stock used up, can look like FreeCell with one column fewer.
    fewer = len(rules.tableau) - 1
    if "cells" not in board.piles and not any(columns[fewer:]):
        if len(columns) == fewer:
            raise GameNeededError(
                _("the board has {count} columns, and FreeCell has {limit}").format(
                    count=fewer, limit=fewer + 1
                )
            )
        if not could_arise(rules, columns):
            raise GameNeededError(_("no FreeCell deal leads to these columns"))
    return setup


def could_be_reached(setup: Setup) -> bool:
    """Whether play could have led to its columns. The rules alone allow many more."""
    rules = setup.rules
    columns = [[Word(0, 0, 0, card) for card in setup.position[name]] for name in rules.tableau]
    return could_arise(rules, columns)


def with_cards_gone(rules: Ruleset, gone: Written, others: Written) -> Written:
    """The whole pile of played cards, of which a board may give only the top."""
    missing = left_over(rules, [*gone, *others])
    if not (gone or rules.foundations):
        raise UnreadableError(
            _("{game} needs a card to play on, as in 'Foundations: 2H'").format(game=rules.id)
        )
    if None in others:
        if len(missing) > others.count(None):
            raise UnreadableError(
                _(
                    "{count} cards are missing, but {unseen} stands for only {total}: list the "
                    "cards that have been played too"
                ).format(count=len(missing), unseen=UNSEEN, total=others.count(None))
            )
        return gone
    if rules.foundations:
        ranks = Counter(card.rank for card in (*missing, *gone) if card)
        if any(ranks[rank] != ranks[KING - rank] for rank in range(1, KING)):
            raise UnreadableError(
                _("{missing}, and the cards that have been removed do not make pairs").format(
                    missing=_are_missing(missing)
                )
            )
    return [*missing, *gone]


def check_runs(setup: Setup) -> Setup:
    """Refuse face-up cards out of sequence, in a game that deals only each column's top face up."""
    rules = setup.rules
    if isinstance(rules, BuildingGame) and rules.talon and deals_face_down(rules):
        for name in rules.tableau:
            for under, card in pairwise(setup.position[name]):
                if not under.down and not rules.builds(card, under):
                    raise UnreadableError(
                        _(
                            "{code} cannot lie on a face-up {under} in {game}: this is another "
                            "game, or its face-down cards are not marked"
                        ).format(code=card.name, under=under.name, game=rules.id)
                    )
    return setup


def _check_nothing_foreign(rules: Ruleset, board: BoardText) -> None:
    cards = board.cards
    if "stock" in board.piles or "waste" in board.piles:
        raise GameNeededError(_("the board has a stock or a waste, and FreeCell has neither"))
    if "reserve" in board.piles:
        raise GameNeededError(_("the board has a reserve, and FreeCell has none"))
    if any(card is None or card.down for card in cards):
        raise GameNeededError(_("the board has hidden cards, and FreeCell has none"))
    tops = [word.card for word in board.piles.get("foundations", []) if word.card]
    held = len(cards) + sum(top.rank - 1 for top in tops)
    if held > len(rules.pack()) * 3 // 2:
        raise GameNeededError(
            _("the board has {count} cards, and FreeCell has one deck").format(count=held)
        )
    spare = board.piles.get("cells", [])[len(rules.cells) :]
    if spare and all(word.is_gap for word in spare):
        raise GameNeededError(
            _("the board has more free cells than FreeCell's {limit}").format(
                limit=len(rules.cells)
            )
        )
    like_golf = len(board.lines) == len(rules.tableau) - 1 and len(tops) == 1
    if like_golf and "cells" not in board.piles and held != len(rules.pack()):
        raise GameNeededError(
            _("the board has 7 columns and one foundation, so it looks like Golf")
        )


def _setup(rules: Ruleset, board: BoardText, columns: Columns) -> Setup:
    def words(heading: str) -> list[Word]:
        return board.piles.get(heading, [])

    def cards(pile: list[Word]) -> Written:
        return [word.card for word in pile if not word.is_gap]

    stock, waste, cells = words("stock"), words("waste"), words("cells")
    if rules.cells and cards(cells[len(rules.cells) :]):
        raise TooWideError(_("a board has only {limit} free cells").format(limit=len(rules.cells)))
    homes = _homes(rules, board)
    if is_cleared(rules) and not rules.foundations:
        if cards(waste) and cards(homes[0]):
            raise UnreadableError(
                _("{game} has one pile to play on, but the board has two").format(game=rules.id)
            )
        waste, homes = waste + homes[0], []
    tableau = list(map(cards, columns)) + [[]] * (len(rules.tableau) - len(columns))
    foundations, played = in_places(rules, list(map(cards, homes))), cards(waste)
    if is_cleared(rules):
        in_play = [card for pile in (*tableau, cards(stock)) for card in pile]
        if rules.foundations:
            foundations = [with_cards_gone(rules, foundations[0], [*in_play, *played])]
        else:
            played = with_cards_gone(rules, played, in_play)
            _check_golf(rules, columns, len(played))
    setup = setup_of(
        rules,
        tableau=tableau,
        cells=[cards([word]) for word in cells],
        foundations=foundations,
        stock=cards(stock),
        waste=played,
        reserve=reserve_piles(rules, [cards([word]) for word in words("reserve")]),
        pass_number=board.pass_number,
    )
    return check_runs(setup)


def _homes(rules: Ruleset, board: BoardText) -> list[list[Word]]:
    """The foundations, with the cards that their top cards stand for."""
    tops = board.piles.get("foundations", [])
    if board.base and not has_dealt_base(rules):
        raise UnreadableError(
            _("the board has a 'Base:' line, but {game} has no starting rank to set").format(
                game=rules.id
            )
        )
    if has_heap(rules):
        return [tops]
    others = replace(board, piles={**board.piles, "foundations": []}).cards
    base = board.base or base_rank(rules, [top.card for top in tops if top.card], others)
    return [
        [top._replace(card=card) for card in foundation_under(rules, top.card, base)]
        if top.card
        else [top]
        for top in tops
    ]


def _check_golf(rules: Ruleset, columns: Columns, played: int) -> None:
    """Refuse a board with too few columns, since its missing cards would count as played."""
    if len(columns) < len(rules.tableau) and played > len(rules.deal(1)[WASTE]):
        raise UnreadableError(
            _(
                "{game} has {limit} columns, but the board has {count}: write each empty "
                "column as a lone ':'"
            ).format(game=rules.id, limit=len(rules.tableau), count=len(columns))
        )


def _check_pack(rules: Ruleset, board: BoardText) -> None:
    """Refuse a board with a doubled or missing card, and name the line of the mistake."""
    words = [word for line in board.lines for word in line.words]
    homes = list(chain(*_homes(rules, board)))
    for heading, pile in board.piles.items():
        words += homes if heading == "foundations" else pile
    words = sorted((word for word in words if not word.is_gap), key=lambda word: word.line)
    pack = Counter(rules.pack())
    missing = left_over(rules, (word.card for word in words))
    if is_cleared(rules) or any(word.card is None for word in words):
        missing = []
    lines: dict[Card, list[int]] = {}
    for word in words:
        if not word.card:
            continue
        card = word.card.face_up()
        earlier = lines.setdefault(card, [])
        if len(earlier) == pack[card]:
            cause = _surplus(rules, card, earlier)
            if missing:
                cause = _("{cause}, and {missing}").format(
                    cause=cause, missing=_are_missing(missing)
                )
            raise UnreadableError(_("line {line}: {cause}").format(line=word.line, cause=cause))
        earlier.append(word.line)
    if missing:
        raise UnreadableError(_at_short_line(rules, board, _are_missing(missing)))


def _surplus(rules: Ruleset, card: Card, earlier_lines: list[int]) -> str:
    if not earlier_lines:
        return _("{code} is not used in {game}").format(code=card.name, game=write_code(rules))
    if len(earlier_lines) == 1:
        words = _("{code} appears twice (it is on line {line} too)")
        return words.format(code=card.name, line=earlier_lines[0])
    words = _("{code} appears too often (the game has only {count})")
    return words.format(code=card.name, count=len(earlier_lines))


def _are_missing(cards: list[Card]) -> str:
    listed = first_few([card.name for card in cards])
    if not cards:
        return _("no card is missing")
    words = _("{codes} are missing") if len(cards) > 1 else _("{codes} is missing")
    return words.format(codes=listed)


def _at_short_line(rules: Ruleset, board: BoardText, missing: str) -> str:
    """Add the likeliest place to the message: the first line with fewer cards than it was dealt."""
    lines = [line for line in board.lines if line.words]
    dealt = [len(rules.deal(1)[name]) for name in rules.tableau]
    in_rows = [sum(depth > row for depth in dealt) for row in range(max(dealt))]
    if any(len(line.words) == len(dealt) for line in lines) and len(lines) == len(in_rows) != len(
        dealt
    ):
        dealt = in_rows
    for line, size in zip(lines, dealt, strict=False):
        if len(line.cards) < size:
            words = _("line {line} has only {count} cards: {missing}")
            return words.format(line=line.number, count=len(line.cards), missing=missing)
    if not lines:
        return missing
    return _("the board ends at line {line}: {missing}").format(
        line=lines[-1].number, missing=missing
    )
