"""The whole table, the foundations and the places of a rank, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.engine.piles import Role
from game.engine.views import CardView
from game.engine.wording import sentences
from game.play.spoken.cards import headed, named
from game.play.spoken.piles import (
    Sight,
    is_in_sight,
    lies_in_rows,
    overlaps,
    pile_name,
    row_and_place,
)
from game.play.spoken.places import empty, is_started, row_ranks
from game.translation import _


def table_words(sight: Sight) -> str:
    """Describe the table. The tableau comes first, as the other piles are heard at each move."""
    rules, said = sight.rules, list(_tableau(sight))
    said += map(sight.pile_words, rules.named(Role.RESERVE) + rules.cells)
    said += [*sight.tops_words(Role.WASTE), *map(sight.pile_words, rules.named(Role.STOCK))]
    return sentences(*said, *sight.tops_words(Role.FOUNDATION))


def foundations_words(sight: Sight) -> str:
    said = sentences(*sight.tops_words(Role.FOUNDATION), *_started_piles(sight))
    return said or _("This game has no foundations.")


def rank_words(sight: Sight, rank: str) -> str:
    """Where the cards of a rank show. `rank` is its letter."""
    found = [
        headed(pile_name(sight.rules, name), [part.words])
        for name in sight.piles
        for part in sight.parts(name)
        if part.face and part.face[0] == rank
    ]
    return sentences(*found) or _("No card of that rank is showing.")


def _started_piles(sight: Sight) -> Iterator[str]:
    """Where rows are built by rank, the piles that are started do the work of foundations."""
    if ranked := [pile for pile in sight.piles.values() if pile.spec.ranks]:
        started = list(filter(is_started, ranked))
        # Translators: spoken. It counts the piles that start with the rank that their row needs.
        yield _("Piles started correctly: {count}.").format(count=len(started))
        for pile in started:
            yield headed(pile_name(sight.rules, pile.spec.name), named(pile.cards[-1:]))


def _tableau(sight: Sight) -> Iterator[str]:
    rules = sight.rules
    if not (lies_in_rows(rules) and all(overlaps(rules.piles[n]) for n in rules.tableau)):
        shown = (name for name in rules.tableau if is_in_sight(sight.piles[name]))
        for ranks, group in groupby(shown, lambda name: row_ranks(rules.piles[name])):
            names = list(group)
            if ranks:
                row = row_and_place(rules, names[0])[0]
                # Translators: spoken. {list} is the ranks of each pile, as in "2, 5, 8, jack".
                yield _("In row {number}, build {list}.").format(number=row, list=ranks)
            yield from map(sight.brief_pile_words, names)
        return
    if free := [sight.parts(name)[-1].words for name in rules.tableau if sight.is_free(name)]:
        # Translators: spoken. The heading of a list of the cards on which no others lie.
        yield headed(_("Uncovered"), free)
    rows = groupby(
        sorted((rules.piles[name] for name in rules.tableau), key=lambda s: (s.y, s.x)),
        lambda spec: spec.y,
    )
    for number, (_y, specs) in enumerate(rows, 1):
        tops = [sight.piles[spec.name].cards[-1:] for spec in specs]
        if any(tops):
            yield headed(_("Row {number}").format(number=number), _row(tops))


def _row(tops: Sequence[Sequence[CardView]]) -> Iterator[str]:
    for filled, places in groupby(tops, bool):
        if filled:
            yield from named(card for top in places for card in top)
        else:
            yield from (empty() for _place in places)
