"""Matches what the player points at against the moves on offer. No pygame here.

Drag, tap-then-tap, one-tap and the keyboard all end in `_take`.
"""

from collections.abc import Callable, Iterable

from game.engine.actions import DRAW, REDEAL, Action
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, Role
from game.engine.position import Position
from game.engine.ruleset import replayed
from game.play.coach.adviser import Adviser
from game.play.desk import Change, GameManager
from game.play.unseen import masked, rests_on_unseen_cards


class Controller:
    def __init__(
        self, desk: GameManager, adviser: Adviser, refuse: Callable[[], None] = lambda: None
    ) -> None:
        self._desk, self._adviser, self._refuse = desk, adviser, refuse
        self.chosen: Spot | None = None
        """The card picked up, by a tap, a key or a drag."""
        self.explain: Callable[[str], None] = lambda sentence: None
        """Tells the player why nothing happened."""
        self.attention: Spot | None = None
        """The card that the latest explanation is about."""
        self._offers: list[Offer] | None = None
        self._finish: list[Action] | None = None
        desk.listeners.append(self._changed)

    @property
    def offers(self) -> list[Offer]:
        if self._offers is None:
            game = self._desk.game
            self._offers = (
                [] if self._desk.dealing or game.won else game.rules.offers(game.position)
            )
        return self._offers

    @property
    def finish(self) -> list[Action]:
        if self._finish is None:
            game = self._desk.game
            line = [] if self._desk.dealing else game.finish()
            self._finish = [] if rests_on_unseen_cards(game, line) else line
        return self._finish

    def moves_from(self, spot: Spot | None) -> list[Offer]:
        return [offer for offer in self.offers if offer.source == spot and offer.target]

    def can_lift(self, spot: Spot) -> bool:
        game = self._desk.game
        if self._desk.dealing or game.won:
            return False
        return bool(self.moves_from(spot)) or game.rules.can_lift(game.position, spot)

    def pick_up(self, spot: Spot) -> bool:
        self.chosen = spot if self.can_lift(spot) else None
        return self.chosen is not None

    def put_back(self) -> None:
        self.chosen = None

    def put_down(self, pile: str) -> bool:
        """Play the chosen card there, if it may go. Any foundation stands for the right one."""
        offers = self.moves_from(self.chosen)
        if self._take(offer for offer in offers if offer.target == pile):
            return True
        return pile in self._desk.game.rules.foundations and self._take(o for o in offers if o.home)

    def tap(self, spot: Spot | None, *, one_tap: bool = False) -> bool:
        """True if one-tap play chose a place for the card."""
        carrying = self.chosen is not None
        if spot is not None and self._only_draws(spot):
            self.put_back()
            self.draw()
        elif spot is None or spot == self.chosen:
            self.put_back()
        elif self.put_down(spot.pile) or self._take(self._at_a_touch(spot)):
            pass
        elif spot.pile == STOCK and not self.moves_from(spot):
            self.draw()
        elif one_tap and spot.pile != STOCK and self._take(self._best_first(spot)):
            return True
        elif not self.pick_up(spot) and carrying:
            self._refuse()
        return False

    def send_home(self, spot: Spot) -> bool:
        if spot == self.chosen and self._only_draws(spot):
            self.tap(spot)  # A double tap, whose first half picked up the stock's top card.
            return False
        self.put_back()
        return self._take(offer for offer in self.moves_from(spot) if offer.home or offer.at_a_tap)

    def send_all_home(self) -> None:
        game = self._desk.game
        rules, position = game.rules, game.position
        line: list[Action] = []
        offers = self.offers
        while offer := next((offer for offer in offers if offer.home), None):
            line += offer.actions
            position = self._after(position, offer)
            offers = [] if rules.won(position) else rules.offers(position)
        self.put_back()
        self._desk.play(line)

    def draw(self) -> None:
        game = self._desk.game
        drawn = self._take(offer for offer in self.offers if offer.actions[0] in (DRAW, REDEAL))
        if not drawn and not self._desk.dealing and (why := game.rules.why_no_draw(game.position)):
            self._refuse()
            self.attention = Spot(STOCK, len(game.position[STOCK]) - 1)
            self.explain(why)

    def _only_draws(self, spot: Spot) -> bool:
        """Where the stock's top card is in play: the backs under it, and a second tap on it."""
        if spot.pile != STOCK:
            return False
        return spot == self.chosen or spot.depth < len(self._desk.game.position[STOCK]) - 1

    def _at_a_touch(self, spot: Spot) -> list[Offer]:
        """What a tap does with nothing picked up: send a card its one way, or else draw or turn."""
        if moves := self.moves_from(spot):
            return [offer for offer in moves if offer.at_a_tap]
        return [o for o in self.offers if o.target is None and o.source.pile == spot.pile]

    def _best_first(self, spot: Spot) -> list[Offer]:
        """Home, then onto a card, then a gap, and a cell last. No hidden card has a say."""
        rules = self._desk.game.rules
        position = masked(rules, self._desk.game.position)

        def merit(offer: Offer) -> tuple[bool, bool, bool, int]:
            target = offer.target or ""
            to_cell = rules.piles[target].role is Role.CELL
            return (
                offer.home,
                bool(position[target]),
                not to_cell,
                rules.progress(self._after(position, offer)),
            )

        def is_useful(offer: Offer) -> bool:
            # Columns that look alike differ in what lies hidden.
            covers = any(card.down for card in position[spot.pile])
            return covers or rules.key(self._after(position, offer)) != rules.key(position)

        return sorted(filter(is_useful, self.moves_from(spot)), key=merit, reverse=True)

    def _after(self, position: Position, offer: Offer) -> Position:
        return replayed(self._desk.game.rules, position, offer.actions) or position

    def _take(self, offers: Iterable[Offer]) -> bool:
        """Play the hinted one of these offers, or else the first."""
        candidates = list(offers)
        hinted = [offer for offer in candidates if self._adviser.suggested(offer.actions[0])]
        if candidates:
            self._desk.play((hinted or candidates)[0].actions, then_safe_cards=not hinted)
        return bool(candidates)

    def _changed(self, _change: Change) -> None:
        self.chosen = self.attention = self._offers = self._finish = None
