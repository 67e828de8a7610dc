"""Players keep deal numbers. If one of these fails, mend the code and not the test."""

from hashlib import sha256

import pytest

from game.engine.errors import InputError
from game.formats.positions import write_position
from game.rulesets.codes import parse_code
from game.rulesets.registry import GAMES, SHIPPED, ruleset, variants

PINNED = {
    "klondike": ("QD AS TD 2C JH 6H KC", "c42478153723a02d"),
    "freecell": ("9C 2H 6H 6C 3D 8C TC", "d3c3db101f615d04"),
    "spider": ("7S AS JS QS QS 4S 5S", "5579759fe16e7732"),
    "spider,suits=2": ("7S AS JH QH QH 4S 5S", "e8727f9e54ce0d67"),
    "spider,suits=4": ("7D AD JH QC QC 4S 5D", "5573aa976266a269"),
    "forty_thieves": ("5H QH 5S TH 6C 6C 7H", "d894325dac5a397d"),
    "yukon": ("QD QC TC 3H JS 5C 5S", "e2c41f3117a38562"),
    "golf": ("9S TH 4C QC 4D AD 8D", "788cebf932135024"),
    "tripeaks": ("2D JH 3S QH 6H KD KC", "8172b139ea696110"),
    "pyramid": ("2D JH 3S QH 6H KD KC", "ad23048ac4c0850c"),
    "canfield": ("QD 9H JC 8C", "ef5e4b28c6704924"),
    "easthaven": ("KH 8S KS 7H 2C TS 2H", "f6ca0c26ac94bcfb"),
    "double_klondike": ("9D 8S 3C 5S 7H 6S AD", "d6df952b0c6bc633"),
    "king_albert": ("7H QH 4C 9C AH 3H 5H", "0184cbb4084f0ac3"),
    "normandy": ("9D JH 3D 9H 5C 2D KS", "6b196c3b52ce1c08"),
    "russian": ("QD QC TC 3H JS 5C 5S", "e2c41f3117a38562"),
    "grandfather": ("QD JS 6C 9D 5C 3C 5S", "2cb721b6c36b51a2"),
    "scorpion": ("3H QS 5H 6S JS 6C 9D", "c482cd51c7e96657"),
    "spiderette": ("QD AS TD 2C JH 6H KC", "c42478153723a02d"),
    "simple_simon": ("9D 5H AH AD KD 2C JD", "098a8bbb3dda8838"),
    "bakers_game": ("5C 3C 5S 5H 6S JS 6C", "ae122751bcdb226c"),
    "eight_off": ("5D 3H QS 5H 6S JS 6C", "e87e671faa72f7d5"),
    "seahaven_towers": ("QS 5H 6S JS 6C 9D 5C", "f73adad87a00815f"),
    "penguin": ("6S JS 6C 9D 5C 3C 5S", "d449e4125b534b1e"),
    "bakers_dozen": ("6S JS 6C 9D 5C 3C 5S", "7f5a3b82345b8a6a"),
    "beleaguered_castle": ("6S JS 6C 9D 5C 3C 5S", "d8f148be4ad08821"),
    "fan": ("JS 6C 9D 5C 3C 5S 7H", "699cf83fe499cadf"),
    "grandfathers_clock": ("QS 5H JS 6C 5C 3C 5S", "8877af6816a82045"),
    "forty_and_eight": ("JD TD TS QD KH 3C AS", "14506d1a1929857d"),
    "black_hole": ("6S JS 6C 9D 5C 3C 5S", "6468dff59d0704cc"),
    "aces_up": ("QD 9H JC 8C", "4db172898d05d1e6"),
    "mod3": ("JD TD TS QD KH 3C AS", "0eda67c9e5909b2b"),
}


def test_every_game_is_pinned():
    assert set(SHIPPED) <= PINNED.keys()


@pytest.mark.parametrize("variant", PINNED)
def test_deals_never_change(variant):
    rules, digest = parse_code(variant).rules, sha256()
    for seed in (1, 617, 1_000_000, 2**31, 2**32, 2**33 - 1):
        deal = write_position(rules, rules.deal(seed))
        others = [
            deal[key] for key in ("reserve", "cells", "foundations") if any(deal.get(key, ()))
        ]
        digest.update(repr([deal["tableau"], deal["stock"], deal["waste"], *others]).encode())
    last_tops = " ".join(rules.deal(1)[name][-1].name for name in rules.tableau[-7:])
    assert (last_tops, digest.hexdigest()[:16]) == PINNED[variant]


@pytest.mark.parametrize(
    ("seed", "row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (2147483648, "QH QC 2H 6S 2S 3D KS 8C"),
        (4294967296, "TS 5S 2S TD 3C AD JC 6D"),
    ],
)
def test_freecell_has_microsofts_first_rows(seed, row):
    rules = ruleset("freecell")
    assert [rules.deal(seed)[name][0].name for name in rules.tableau] == row.split()


@pytest.mark.parametrize("game", GAMES)
def test_no_option_but_suits_changes_the_cards(game):
    deals = {}
    for rules in variants(GAMES[game]):
        deal = {name: pile for name, pile in rules.deal(617).piles.items() if pile}
        assert deals.setdefault(rules.options.get("suits"), deal) == deal


@pytest.mark.parametrize("game", ["klondike", "freecell"])
@pytest.mark.parametrize("seed", [-1, 0, 8_589_934_592])
def test_numbers_out_of_range_are_refused(game, seed):
    with pytest.raises(InputError, match="between 1 and 8589934591"):
        ruleset(game).deal(seed)


def test_card_ids_are_no_clue_to_faces():
    rules = ruleset("klondike")
    one, other = (rules.view(rules.deal(seed)) for seed in (1, 2))
    assert [[c.id for c in pile.cards] for pile in one] == [
        [c.id for c in pile.cards] for pile in other
    ]
