"""The keyboard's cursor on the table. No pygame here."""

import math
from collections.abc import Callable, Mapping

from game.engine.offers import Spot
from game.engine.piles import STOCK, WASTE, Fan, PileSpec, Role
from game.engine.views import PileView
from game.play.controller import Controller
from game.play.current_game import Change
from game.play.game_manager import GameManager


class Cursor:
    """Left and right cycle through the piles as they are laid out. Up and down move in a column.

    At the end of a column they go to the tableau's next row of piles if it has one, and otherwise
    cross between the tableau and the other piles.
    """

    def __init__(self, manager: GameManager, controller: Controller) -> None:
        self._manager, self._controller = manager, controller
        self.piles_shown: Callable[[], Mapping[str, PileView]] = dict
        """The piles as the table has laid them out, which may differ from the ruleset's layout."""
        self.spot: Spot | None = None
        """None while the cursor is hidden."""
        manager.listeners.append(self._changed)

    def hide(self) -> None:
        self.spot = None

    def show(self) -> bool:
        """Show the cursor, and return whether it was visible already.

        The first key only shows it.
        """
        if self.spot is not None:
            return True
        if not self._manager.dealing:
            self._go_to(self._stops()[0])
        return False

    def sideways(self, step: int) -> None:
        if self.show() and self.spot:
            stops = self._stops(self.spot.pile)
            self._go_to(stops[(stops.index(self.spot.pile) + step) % len(stops)])

    def jump(self, number: int) -> bool:
        """Go to column `number`, and return False if there is none.

        Repeating it goes ten columns further. Where cards overlap, as in a pyramid, only the
        uncovered ones are counted.
        """
        rules, stops = self._manager.game.rules, self._stops()
        counted = [n for n in rules.tableau if n in stops or rules.piles[n].fan is not Fan.NONE]
        piles = [name for name in counted[number - 1 :: 10] if name in stops]
        if piles and not self._manager.dealing:
            here = self.spot.pile if self.spot else None
            self._go_to(piles[(piles.index(here) + 1) % len(piles) if here in piles else 0])
        return bool(piles)

    def along(self, step: int) -> None:
        """Move up (`step` is -1) or down (`step` is 1)."""
        if not (self.show() and self.spot):
            return
        pile, depth = self.spot
        further = Spot(pile, depth + step)
        within = 0 <= further.depth < len(self._manager.game.position[pile])
        if within and not self._controller.chosen and self._controller.can_lift(further):
            self.spot = further
        elif rows := self._rows_beyond(pile, step):
            self._go_to(min(rows, key=lambda n: (self._row(n) * step, self._apart(n, pile))))
        elif across := [
            name for name in self._stops() if self._in_tableau(name) != self._in_tableau(pile)
        ]:
            self._go_to(min(across, key=lambda name: self._way_across(pile, name, step)))

    def press(self) -> None:
        """Pick up or put down. A playable card on the stock is picked up, since D can draw it."""
        if not (self.show() and (spot := self.spot)):
            return
        controller = self._controller
        pairable = any(not offer.at_a_tap for offer in controller.moves_from(spot))
        goes_alone = any(offer.at_a_tap for offer in controller.moves_from(spot))
        if controller.chosen and controller.chosen.pile == spot.pile:
            controller.put_back()
        elif controller.chosen is None and pairable and not goes_alone:
            controller.pick_up(spot)
        elif controller.chosen and controller.helpful and not goes_alone and spot.pile != STOCK:
            controller.drop(spot.pile)
        else:
            controller.tap(spot)

    def _stops(self, also: str = "") -> list[str]:
        """The piles that the cursor visits, in order.

        `also` is included regardless, since a screen reader can put the cursor on any pile.
        """
        rules, position = self._manager.game.rules, self._manager.game.position
        stops = [
            name
            for name, spec in rules.piles.items()
            if spec.outlined
            or name == also
            or rules.can_lift(position, Spot(name, len(position[name]) - 1))
        ]
        return sorted(stops, key=self._order)

    def _order(self, pile: str) -> tuple[float, ...]:
        """A sort key: the piles below the tableau, those above it, and then its rows.

        Each part is read like a page. A pile beside the tableau belongs to the row that it lies in.
        """
        rules, place = self._manager.game.rules, self._place(pile)
        if self._in_tableau(pile):
            return 2, self._row(pile), self._x(pile), 1, place.y
        # The numbered piles of a dial are listed clockwise, and the cursor goes round with them.
        within = (list(rules.piles).index(pile),) if place.numeral else (place.y, self._x(pile))
        if self._side(pile) > 0:
            return 0, *within
        alike = rules.named(place.role)
        fans = [name for name in rules.tableau if rules.piles[name].fan is not Fan.NONE]
        if not fans or any(self._side(name) < 0 for name in alike):
            return 1, *within
        was_on_top = all(rules.piles[pile].y < rules.piles[fan].y for fan in fans)
        if was_on_top and WASTE in rules.piles and not rules.named(Role.RESERVE):
            # Players know the order of stock, waste, foundations and columns by heart, so it stays
            # when a low window moves that top row to the sides.
            return 1, 0, self._x(pile), place.y
        row = min(map(self._row, fans), key=lambda y: abs(y - place.y))
        neighbours = [name for name in fans if self._row(name) == row]
        if any(self._apart(name, pile) < 1 for name in neighbours):
            return 2, place.y, self._x(pile)  # It lies between two rows.
        to_the_right = (x for x in map(self._x, neighbours) if x > self._x(pile))
        return 2, row, min(to_the_right, default=math.inf), 0, min(map(self._x, alike)), *within

    def _place(self, pile: str) -> PileSpec:
        shown = self.piles_shown().get(pile)
        return shown.spec if shown else self._manager.game.rules.piles[pile]

    def _side(self, pile: str) -> int:
        """-1 above the tableau, 1 below it, and 0 in it or beside it."""
        if self._in_tableau(pile):
            return 0
        place, tableau = self._place(pile), list(map(self._place, self._manager.game.rules.tableau))
        if all(place.y >= other.y + 1 for other in tableau):
            beside = all(abs(place.x - other.x) >= 1 for other in tableau)
            return 0 if beside else 1
        return -1 if all(place.y < other.y for other in tableau) else 0

    def _way_across(self, pile: str, other: str, step: int) -> tuple[bool, float, float]:
        """A sort key for crossing from `pile` to `other`.

        It prefers the direction of `step`, then the nearest row, then the nearest pile in it.
        """
        backwards = self._side(other) == -step
        return backwards, -self._side(pile) * self._row(other), self._apart(other, pile)

    def _row(self, pile: str) -> float:
        """Cards that overlap, as in a pyramid, are all one row to the cursor."""
        spec = self._place(pile)
        return spec.y if spec.role is Role.TABLEAU and spec.fan is not Fan.NONE else 0

    def _rows_beyond(self, pile: str, step: int) -> list[str]:
        stops = filter(self._in_tableau, self._stops()) if self._in_tableau(pile) else ()
        return [name for name in stops if (self._row(name) - self._row(pile)) * step > 0]

    def _apart(self, pile: str, other: str) -> float:
        return abs(self._x(pile) - self._x(other))

    def _in_tableau(self, pile: str) -> bool:
        return self._manager.game.rules.piles[pile].role is Role.TABLEAU

    def _x(self, pile: str) -> float:
        return self._place(pile).x * (-1 if self._manager.settings.left_handed else 1)

    def _go_to(self, pile: str) -> None:
        self.spot = Spot(pile, len(self._manager.game.position[pile]) - 1)

    def _changed(self, _change: Change) -> None:
        if self._manager.dealing:
            self.hide()
        elif self.spot is not None:
            pile = self.spot.pile

            def distance(name: str) -> tuple[bool, bool, float]:
                elsewhere = self._in_tableau(name) != self._in_tableau(pile)
                return (
                    name != pile,
                    elsewhere,
                    self._apart(name, pile) + abs(self._row(name) - self._row(pile)),
                )

            self._go_to(min(self._stops(), key=distance))
