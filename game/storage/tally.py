"""Picks out the stored results that count, and groups them by variant."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from game.engine.errors import InputError
from game.engine.game_info import GameInfo
from game.engine.options import identifier
from game.engine.statistics import Result
from game.rulesets.codes import write_code
from game.rulesets.registry import GAMES


class Tally:
    """A deal counts once: as its first win if it has one, and otherwise as its first loss."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._counting: dict[str, Result] = {}
        self._of_variant: dict[str, dict[str, Result]] = {}
        self._of_deal: dict[tuple[str, int], Result] = {}
        self._rules: dict[str, GameInfo] = {}
        self._codes: dict[str, str] = {}
        for result in results:
            self.add(result)

    @property
    def results(self) -> list[Result]:
        """The results that count, oldest first."""
        return list(self._counting.values())

    def of(self, rules: GameInfo) -> list[Result]:
        return list(self._of_variant.get(write_code(rules), {}).values())

    def of_deal(self, rules: GameInfo, seed: int) -> Result | None:
        return self._of_deal.get((write_code(rules), seed))

    def variants(self) -> list[GameInfo]:
        return sorted(self._rules.values(), key=variant_order)

    def add(self, result: Result) -> None:
        code = self._code(result)
        own, earlier = self._of_variant.setdefault(code, {}), self._of_deal.get((code, result.seed))
        if earlier and _repeats(result, earlier):
            if not result.won:
                return
            if earlier.won:
                result = replace(earlier, day=earlier.day or result.day)
            else:
                del own[earlier.id], self._counting[earlier.id]
                result = replace(result, helped=result.helped or earlier.helped)
        own[result.id] = self._counting[result.id] = result
        if earlier is None or result.won >= earlier.won:
            self._of_deal[code, result.seed] = result

    def _code(self, result: Result) -> str:
        """The code of a result's variant. It is cached, because making the rules is slow."""
        spelling = f"{result.game} {result.options}"
        if spelling not in self._codes:
            self._codes[spelling] = spelling
            if rules := _rules_of(result):
                self._codes[spelling] = code = write_code(rules)
                self._rules[code] = rules
        return self._codes[spelling]


def _repeats(result: Result, earlier: Result) -> bool:
    """Whether a result repeats an earlier one. The daily deal of another day counts as new."""
    another_day = result.day and earlier.day and result.day != earlier.day
    return result.once_a_deal and not another_day


def _rules_of(result: Result) -> GameInfo | None:
    """The rules of a result, or None if this version lacks its game or an option's value."""
    with suppress(InputError):
        if game := GAMES.get(identifier(result.game)):
            known = {option.name for option in game.known_options}
            return game({name: value for name, value in result.options.items() if name in known})
    return None


def variant_order(rules: GameInfo) -> list[int]:
    """Sorts by game, and then by the options' choices."""
    choices = (list(o.choices).index(rules.options[o.name]) for o in rules.known_options)
    return [list(GAMES).index(rules.id), *choices]
