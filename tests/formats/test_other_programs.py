"""Boards of every game as other programs write them, and as people type them in rows."""

import json
import random
from collections import Counter
from itertools import zip_longest

import pytest

from game.engine.errors import InputError
from game.engine.patience import Patience
from game.engine.piles import Role
from game.formats.boards.reading import board_setup, read_board
from game.formats.boards.writing import position_as_text
from game.formats.documents import only_document
from game.formats.named_games import GameNeededError
from game.formats.positions import write_position
from game.rulesets.codes import parse_code
from game.rulesets.registry import BEST_KNOWN, GAMES
from game.solver.fair.sight import first_sight
from tests.rulesets.tables import dealt
from tests.variants import sampled

CODES = [*GAMES, "spider,suits=2", "spider,suits=4"]
MORE = [game for game in GAMES if game not in BEST_KNOWN]
LATE = "Foundations: H-J C-K D-K S-J\n"


def played(rules, seed, moves):
    """Cards go home when they can, so that some games get far."""
    game, chance = Patience(rules, seed), random.Random(seed)
    while moves and not game.won and (legal := rules.search_moves(game.position)):
        game.play(chance.choice([a for a in legal if a.target in rules.foundations] or legal))
        moves -= 1
    return game


def games(code, count=12):
    return [played(parse_code(code).rules, seed, (seed - 1) * 3) for seed in range(1, count + 1)]


def spelled(cards):
    return " ".join(f"<{card.name}>" if card.down else card.name for card in cards)


def headings(game):
    rules, piles = game.rules, game.position.piles
    lines = [f"Talon: {spelled(piles['s'][::-1])}"] if piles.get("s") else []
    if rules.id in ("golf", "tripeaks", "black_hole"):
        return [*lines, f"Foundations: {piles['w'][-1].name}"]
    lines += [f"Waste: {spelled(piles['w'])}"] if piles.get("w") else []
    tops = [piles[name][-1].name for name in rules.foundations if piles[name]]
    if reserves := rules.named(Role.RESERVE):
        lines.append("Reserve: " + " ".join(spelled(piles[name]) or "-" for name in reserves))
    if rules.id in ("aces_up", "mod3"):
        lines.append(f"Founds: {spelled(piles['f1'])}")
    elif tops and rules.id != "pyramid":
        lines.append("Founds: " + " ".join(f"{suit}-{rank}" for rank, suit in tops))
    if rules.cells:
        lines.append("FC: " + " ".join(spelled(piles[name]) or "-" for name in rules.cells))
    return lines


def pysol(game):
    columns = [spelled(game.position[name]) for name in game.rules.tableau]
    if game.rules.id == "aces_up":  # Its four short columns could as well be rows.
        columns = [f": {column}" for column in columns]
    return "\n".join([*headings(game), *columns]) + "\n"


def in_rows(game, row):
    columns = [spelled(game.position[name]).split() for name in game.rules.tableau]
    return "\n".join([*headings(game), *map(row, zip_longest(*columns, fillvalue=""))]) + "\n"


def solvitaire(game):
    def names(*piles):
        cards = (card for name in piles for card in game.position.piles.get(name, ()))
        return [(c.name.lower() if c.down else c.name).replace("T", "10") for c in cards]

    rules = game.rules
    deal = {"tableau piles": list(map(names, rules.tableau)), "stock": names("s")}
    deal |= {"cells": ["".join(names(cell)) for cell in rules.cells]}
    deal |= {"reserve": [card for r in rules.named(Role.RESERVE) for card in names(r) or [""]]}
    if rules.id in ("golf", "black_hole"):
        return json.dumps(deal | {"hole": names("w")[-1]})
    return json.dumps(deal | {"waste": names("w"), "foundations": names(*rules.foundations)})


def assert_same(setup, game):
    """But for the order of the foundations and of buried cards, which boards do not give."""
    rules = game.rules
    assert (setup.rules.id, setup.rules.options) == (rules.id, rules.options)
    for name in (*rules.tableau, *rules.cells, *rules.named(Role.RESERVE), "s"):
        assert setup.position.piles.get(name) == game.position.piles.get(name)
    position = type(game.position)(game.position.piles)
    assert rules.key(setup.position) == rules.key(position)


@pytest.mark.parametrize("write", [pysol, solvitaire])
@pytest.mark.parametrize("code", CODES)
@pytest.mark.thorough(keep=20)
def test_every_game_is_read_as_it_was_written(code, write):
    for game in games(code):
        assert_same(only_document(write(game))(parse_code(game.rules.id)), game)


@pytest.mark.parametrize("write", [pysol, solvitaire])
@pytest.mark.parametrize("code", [code for code in CODES if code not in ("freecell", *MORE)])
def test_no_board_is_taken_for_another_game(code, write):
    """Among the first eight. Many of the others have the same piles as one of these."""
    # Once it has a waste, a list of Pyramid's 28 places is also one of TriPeaks played open.
    for game in games(code, 1 if code == "pyramid" else 4):
        for other in (None, *(parse_code(name) for name in BEST_KNOWN if name != game.rules.id)):
            with pytest.raises(InputError):
                only_document(write(game))(other)


@pytest.mark.parametrize("write", [pysol, solvitaire])
@pytest.mark.parametrize("code", sorted({*MORE} - {"bakers_game", "beleaguered_castle"}))
def test_only_a_board_with_freecells_piles_is_taken_for_it(code, write):
    for game in games(code, 2):
        with pytest.raises(InputError):
            only_document(write(game))(None)


@pytest.mark.parametrize(
    ("code", "change", "cause"),
    [
        ("canfield", {"reserve": []}, "missing"),
        ("klondike", {"reserve": [["AS"]]}, "klondike has 0 reserve piles"),
        ("canfield", {"reserve": [["??"] * 13]}, "would lie face up"),
    ],
)
def test_a_faulty_reserve_is_named(code, change, cause):
    game = dealt(f"{code}:1")
    with pytest.raises(InputError, match=cause):
        only_document(json.dumps(write_position(game.rules, game.start) | change))(None)


@pytest.mark.parametrize("ending", ["", "\n"])
def test_yukon_without_its_marks_is_not_taken_for_freecell(ending):
    text = pysol(dealt("yukon:11")).replace("<", "").replace(">", "") + ending
    with pytest.raises(GameNeededError):
        read_board(text)


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(lambda row: " ".join(card or "--" for card in row), id="dashes"),
        pytest.param(lambda row: " ".join(f"{card:2}" for card in row).rstrip(), id="spaces"),
        pytest.param(lambda row: " ".join(f"{c.replace('T', '10'):>3}" for c in row), id="tens"),
        pytest.param(",".join, id="commas"),
        pytest.param("\t".join, id="tabs"),
    ],
)
def test_rows_that_show_their_gaps(row):
    for game in games("freecell", 30):
        assert_same(board_setup("Rows:\n" + in_rows(game, row)), game)
        try:
            unmarked = board_setup(in_rows(game, row))
        except InputError as error:
            assert "could be rows or columns" in str(error)
        else:
            assert_same(unmarked, game)


@pytest.mark.parametrize("code", ["freecell", "klondike", "yukon", "golf", "forty_thieves"])
def test_rows_that_have_lost_their_gaps_are_never_misread(code):
    for game in games(code, 30):
        text = in_rows(game, lambda row: " ".join(filter(None, row)))
        try:
            setup = board_setup(text, parse_code(code))
        except InputError:
            continue
        assert_same(setup, game)


def test_lines_that_could_be_either_are_refused_with_the_way_to_say_which():
    with pytest.raises(InputError, match="rows or columns.*'Rows:'.*':'"):
        read_board(LATE + "KS KH\nQH QS")
    assert spelled(read_board(LATE + "Rows:\nKS KH\nQH QS")[1]["t1"]) == "KS QH"
    assert spelled(read_board(LATE + ": KS KH\n: QH QS")[1]["t1"]) == "KS KH"
    assert spelled(read_board(LATE + "KS KH\nQH QS\n" + "\n" * 6)[1]["t1"]) == "KS KH"


def test_freecell_solvers_own_display():
    text = (
        "-=-=-=-=-=-=-=-=-=-=-=-\n\n"
        " KD                     H-9 C-K D-Q S-Q\n--- --- --- --- \n\n\n"
        " --  --  --  --  --  --  --  -- \n"
        "     KS      KH  JH\n"
        "     QH         10H\n\n\n====================\n"
    )
    columns = "Founds: H-9 C-K D-Q S-Q\nFC: KD\n\nKS QH\n\nKH\nJH TH\n\n\n\n"
    assert read_board(text)[1] == read_board(columns)[1]
    assert spelled(read_board(text)[1]["t2"]) == "KS QH"


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("Dear Sir", None, "'Dear' is not a card.*Freecell Solver and PySolFC.*Solvitaire"),
        ('{"cards": []}', None, "Freecell Solver and PySolFC.*Solvitaire"),
        ("Pocket: AS", None, "line 1: 'Pocket:' is not a heading"),
        ("Reserve: AS", None, "the board has a reserve, and FreeCell has none"),
        ("Base: 14\nAS", "penguin", "line 1: '14' is not a rank"),
        ("Base: 4\nAS", "fan", "fan has no starting rank"),
        ("Foundations: 8C\nTalon: ??\nAS", "canfield", "needs its starting rank"),
        (LATE + "Rows:\nKS -- KH\nQS QH", None, "line 4: .* under a gap, in column 2"),
        (LATE + "Rows:\nKS KH QS\n     QH", None, "line 4: the cards do not line up"),
        (LATE + "FC: - - - - - -\n: KS KH QS QH", None, "more free cells"),
        (LATE + ": ?? KH QS KS", "freecell", r"\?\? in pile t1 would lie face up"),
        (LATE + ": KS KH QS\n: ??", "yukon", r"\?\? in pile t2 would lie face up"),
        (LATE + ": ?? KH QS", "yukon", r"2 cards are missing, but \?\? stands for only 1"),
        (LATE + ": ?? ?? KH QS QH", "yukon", "only 1 are left over"),
        ("Game: golf\nFoundations: 2H\n3S", "yukon", "this is golf, not yukon"),
        ("Foundations: 2H\n: 3S\n: 4S", "golf", "7 columns, but the board has 2"),
        ("Talon: ??\nFoundations: 2H\n3S" + "\n" * 7, "golf", "list the cards that have been"),
        ("AS" + " -" * 27, "pyramid", "do not make pairs"),
        ("AS 2S\nQS", "pyramid", "rows of 1, 2, 3, 4, 5, 6, 7 cards"),
    ],
)
def test_a_refusal_names_the_cause(text, code, cause):
    with pytest.raises(InputError, match=cause):
        only_document(text)(code and parse_code(code))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copied_position_comes_back_and_gives_nothing_away(game_id):
    for seed, rules in enumerate(sampled(GAMES[game_id]), start=1):
        for moves in (0, 9, 70):
            game = played(rules, seed, moves)
            setup = board_setup(position_as_text(game))
            assert setup.rules.options == rules.options
            assert setup.position.pass_number == game.position.pass_number
            sight = first_sight(rules, game.start)
            for action in game.actions:
                sight = sight.after(rules, action)
            for name, pile in sight.position.piles.items():
                for card, read in zip(pile, setup.position[name], strict=True):
                    assert read == card or read.id in setup.unseen
                    # The last cards of one kind are known to the sight, though never seen.
                    assert (read.id in setup.unseen) == (
                        card.id in sight.unseen
                    ) or not sight.unseen


def test_unseen_cards_are_dealt_at_random_and_the_rest_stay():
    game = dealt("klondike:2")
    setup = only_document(
        json.dumps(write_position(game.rules, game.start) | {"stock": ["??"] * 24})
    )(None)
    first, second = setup.dealt_at_random(), setup.dealt_at_random()
    assert first["s"] != second["s"] and Counter(first["s"]) == Counter(game.start["s"])
    assert first.with_piles({"s": game.start["s"]}) == game.start
