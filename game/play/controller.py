"""Matches what the player points at against the moves on offer. No pygame here.

Drags, taps and the keyboard all end in `_take`.
"""

from collections.abc import Callable, Iterable

from game.engine.actions import DRAW, REDEAL, Action, move
from game.engine.offers import Offer, Spot
from game.engine.piles import STOCK, WASTE, Fan, Role
from game.engine.position import Position
from game.engine.ruleset import replayed
from game.engine.wording import is_pairing
from game.play.coach.adviser import Adviser, Detail
from game.play.current_game import Change
from game.play.game_manager import GameManager
from game.play.places import builds_foundations, parks, sensible_places
from game.play.unseen import masked, rests_on_unseen_cards
from game.translation import _


class Controller:
    def __init__(
        self, manager: GameManager, adviser: Adviser, refuse: Callable[[], None] = lambda: None
    ) -> None:
        self._manager, self._adviser, self._refuse = manager, adviser, refuse
        self.chosen: Spot | None = None
        """The card picked up, by a tap, a key or a drag."""
        self.explain: Callable[[str], None] = lambda sentence: None
        """Tells the player why nothing happened."""
        self.on_refusal: Callable[[str], None] = lambda sentence: None
        """Called with the reason for every refusal, even one that the table does not show."""
        self.attention: Spot | None = None
        """The card that the latest explanation is about."""
        self.shake: Callable[[Spot], None] = lambda spot: None
        self.asked: Callable[[], Offer | None] = lambda: None
        """The move that a lesson asks for."""
        self.helpful = False
        """Whether refusals are explained, and a double tap may move a card elsewhere than home."""
        self._asked_cell = ""
        """An empty cell that was just tapped. The next card that is tapped goes there."""
        self._offers: list[Offer] | None = None
        self._finish: list[Action] | None = None
        manager.listeners.append(self._changed)

    @property
    def offers(self) -> list[Offer]:
        if self._offers is None:
            game = self._manager.game
            self._offers = (
                [] if self._manager.dealing or game.ended else game.rules.offers(game.position)
            )
        return self._offers

    @property
    def finish(self) -> list[Action]:
        if self._finish is None:
            game = self._manager.game
            line = [] if self._manager.dealing else game.finish()
            self._finish = [] if rests_on_unseen_cards(game, line) else line
        return self._finish

    def moves_from(self, spot: Spot | None) -> list[Offer]:
        return [offer for offer in self.offers if offer.source == spot and offer.target]

    def places(self, spot: Spot) -> list[Offer]:
        """The card's distinct sensible moves, or just the one that a lesson or a hint shows."""
        game = self._manager.game
        moves = self.moves_from(spot)
        return self._shown(spot) or sensible_places(game.rules, game.position, moves)

    def can_lift(self, spot: Spot) -> bool:
        game = self._manager.game
        if self._manager.dealing or game.ended:
            return False
        return bool(self.moves_from(spot)) or game.rules.can_lift(game.position, spot)

    def pick_up(self, spot: Spot) -> bool:
        self.chosen = spot if self.can_lift(spot) else None
        return self.chosen is not None

    def put_back(self) -> None:
        self.chosen = None

    def put_down(self, pile: str) -> bool:
        """Play the chosen card on `pile`, if that is legal.

        A card put on any foundation goes to the one that takes it.
        """
        offers = self.moves_from(self.chosen)
        if self._take(offer for offer in offers if offer.target == pile):
            return True
        return pile in self._manager.game.rules.foundations and self._take(
            o for o in offers if o.home
        )

    def drop(self, pile: str) -> bool:
        """Play the chosen card on `pile`, or else say why not and keep the card chosen."""
        if self.put_down(pile):
            return True
        if self.helpful and self.chosen:
            self._turn_down(self.chosen, self._why_no_drop(self.chosen, pile))
        elif self.chosen:
            self.on_refusal(self._why_no_drop(self.chosen, pile))
        return False

    def refuse_lift(self, spot: Spot) -> bool:
        """Say why a card cannot be lifted, and return whether anything was said.

        Nothing is said of a card on which a tap does something.
        """
        game = self._manager.game
        if not self.helpful or spot.pile == STOCK or self._at_a_touch(spot):
            return False
        return self._turn_down(spot, game.rules.why_no_lift(game.position, spot))

    def tap(self, spot: Spot | None, *, one_tap: bool | None = False) -> None:
        """Act on a tap. `one_tap` is as in `Settings`."""
        cell, self._asked_cell = self._asked_cell, ""
        if self._take(offer for offer in self.moves_from(spot) if offer.target == cell):
            pass
        elif spot is not None and self._only_draws(spot):
            self.put_back()
            self.draw()
        elif spot is None or spot == self.chosen:
            self.put_back()
        elif self.put_down(spot.pile) or self._take(self._at_a_touch(spot)):
            pass
        elif spot.pile == STOCK and not self.moves_from(spot):
            self.draw()
        elif self.helpful and one_tap is not False and self._is_free_cell(spot):
            # A tapped card passes over the cells if it has another place, so this is the way in.
            self._asked_cell = spot.pile
            self.explain(_("Now choose a card for this free cell."))
        elif spot.depth < 0 and not self.chosen:
            self.on_refusal(self._why_no_lift(spot))
        elif spot.pile != STOCK and self._take(self._unasked(spot, one_tap)):
            pass
        elif self.helpful and one_tap is not False and self._is_stuck(spot):
            self.put_back()
            self._turn_down(spot, self._why_stuck(spot))
        elif self.helpful:
            self._choose(spot)
        else:
            self._choose_without_a_word(spot)

    def double_tap(self, spot: Spot) -> None:
        """Send a card home, or else to the best other place. A foundation's card stays put."""
        stays = spot.pile in (STOCK, *self._manager.game.rules.foundations)
        if self._try_home(spot) or stays or not self.helpful:
            return
        if not self._take(self._best_first(spot)) and not self.moves_from(spot):
            self._turn_down(spot, self._why_stuck(spot))

    def send_home(self, spot: Spot) -> bool:
        """Send a card home, or else tell a listener why it stays."""
        game = self._manager.game
        before = game.position
        sent = self._try_home(spot)
        if self.helpful and game.position is before and not (self._manager.dealing or game.ended):
            self.on_refusal(self._why_not_home(spot))
        return sent

    def send_all_home(self) -> None:
        game = self._manager.game
        rules, position = game.rules, game.position
        line: list[Action] = []
        offers = self.offers
        while offer := next((offer for offer in offers if offer.home), None):
            line += offer.actions
            position = self._after(position, offer)
            offers = [] if rules.won(position) else rules.offers(position)
        self.put_back()
        self._manager.play(line)

    def draw(self) -> None:
        game = self._manager.game
        drawn = self._take(offer for offer in self.offers if offer.actions[0] in (DRAW, REDEAL))
        if (
            not drawn
            and not self._manager.dealing
            and (why := game.rules.why_no_draw(game.position))
        ):
            stock = game.position.piles.get(STOCK)
            self._turn_down(None if stock is None else Spot(STOCK, 0 if stock else -1), why)

    def _try_home(self, spot: Spot) -> bool:
        if spot == self.chosen and self._only_draws(spot):
            self.tap(spot)  # A double tap, whose first half picked up the stock's top card.
            return False
        self.put_back()
        return self._take(offer for offer in self.moves_from(spot) if offer.home or offer.at_a_tap)

    def _why_not_home(self, spot: Spot) -> str:
        rules = self._manager.game.rules
        if spot.depth >= 0 and spot.pile in rules.foundations and builds_foundations(rules):
            return _("That card is already on a foundation.")
        if why := self._why_no_lift(spot):
            return why
        if builds_foundations(rules):
            return _("That card can't go to a foundation.")
        if self._goes_only_to_waste(spot) and (why := self._why_no_drop(spot, WASTE)):
            return why
        if any(rules.piles[name].out_of_play for name in rules.foundations):
            return _("That card can't be discarded.")
        return _("You don't move cards to a foundation in this game.")

    def _why_no_lift(self, spot: Spot) -> str:
        game = self._manager.game
        if spot.depth < 0:
            # Translators: spoken, when a key is pressed on an empty pile.
            return _("There is no card here.")
        return game.rules.why_no_lift(game.position, spot)

    def _is_free_cell(self, spot: Spot) -> bool:
        return not self.chosen and spot.depth < 0 and spot.pile in self._manager.game.rules.cells

    def _shown(self, spot: Spot) -> list[Offer]:
        """The card's move that a lesson asks for, or whose place a hint shows."""
        asked, adviser = self.asked(), self._adviser
        return [
            offer
            for offer in self.moves_from(spot)
            if offer == asked
            or (adviser.detail is Detail.WHERE and adviser.suggested(offer.actions[0]))
        ]

    def _unasked(self, spot: Spot, one_tap: bool | None) -> list[Offer]:
        """The moves, best first, that a tap on this card may play without asking where to."""
        if one_tap is not None:
            return (self._shown(spot) or self._best_first(spot)) if one_tap else []
        rules, carried, places = self._manager.game.rules, self.chosen, self.places(spot)
        # Taking a card down from a foundation is too rarely meant to be done at one tap.
        if len(places) != 1 or (spot.pile in rules.foundations and not self._shown(spot)):
            return []
        # With a card lifted, the tap may have been meant as a place for that card.
        if carried and (
            parks(rules, places[0]) or self._would_pair(carried, spot) or self._fits(carried, spot)
        ):
            return []
        return places

    def _is_stuck(self, spot: Spot) -> bool:
        """Whether the card can be lifted, has no sensible place, and nothing else explains why."""
        free = not self.chosen and self.can_lift(spot) and not self.places(spot)
        return free and not self._goes_only_to_waste(spot)

    def _why_stuck(self, spot: Spot) -> str:
        """A run that would fit somewhere is too long to move, and the rules say by how much."""
        rules, position = self._manager.game.rules, self._manager.game.position
        tops = (Spot(name, len(position[name]) - 1) for name in rules.tableau if position[name])
        if onto := next((top for top in tops if self._fits(spot, top)), None):
            return self._why_no_drop(spot, onto.pile)
        return _("That card has nowhere to go.")

    def _choose(self, spot: Spot) -> None:
        """Handle a tap that plays nothing: pick up the card, or explain the move that failed."""
        game, carried, liftable = self._manager.game, self.chosen, self.can_lift(spot)
        if carried and liftable and self._would_pair(carried, spot):
            # The player may have changed their mind and not meant a pair, so the second card is
            # still picked up.
            self._turn_down(spot, self._why_no_drop(carried, spot.pile))
            self.chosen = spot
            return
        if carried and carried.pile != spot.pile and (not liftable or self._fits(carried, spot)):
            about, why = carried, self._why_no_drop(carried, spot.pile)
        elif liftable and self._goes_only_to_waste(spot):
            about, why = spot, self._why_no_drop(spot, WASTE)
        else:
            about, why = spot, game.rules.why_no_lift(game.position, spot)
        self.chosen = spot if liftable and not why else None
        self._turn_down(about, why)

    def _choose_without_a_word(self, spot: Spot) -> None:
        game, carried = self._manager.game, self.chosen
        if not self.pick_up(spot) and carried:
            self._refuse()
        if carried:
            self.on_refusal(self._why_no_drop(carried, spot.pile))
        elif not (self.chosen or self._manager.dealing or game.ended):
            self.on_refusal(game.rules.why_no_lift(game.position, spot))

    def _would_pair(self, card: Spot, other: Spot) -> bool:
        """Whether putting one on the other would take both away, if the rules allowed it."""
        rules, position = self._manager.game.rules, self._manager.game.position
        spec, action = rules.piles[other.pile], move(card.pile, other.pile)
        if card.pile == other.pile or spec.role is not Role.TABLEAU or spec.fan is not Fan.NONE:
            return False
        return is_pairing(position, action, rules.apply(position, action))

    def _fits(self, run: Spot, onto: Spot) -> bool:
        """Whether the run's first card could go on that card, if it were alone."""
        rules, position = self._manager.game.rules, self._manager.game.position
        alone = position.with_piles({run.pile: position[run.pile][: run.depth + 1]})
        on_top = onto.depth == len(position[onto.pile]) - 1 and onto.pile != run.pile
        return on_top and not rules.why_no_drop(alone, run, onto.pile)

    def _goes_only_to_waste(self, spot: Spot) -> bool:
        rules, position = self._manager.game.rules, self._manager.game.position
        return WASTE in rules.piles and rules.offer(position, move(spot.pile, WASTE)).at_a_tap

    def _why_no_drop(self, spot: Spot, pile: str) -> str:
        return self._manager.game.rules.why_no_drop(self._manager.game.position, spot, pile)

    def _turn_down(self, spot: Spot | None, why: str) -> bool:
        """Signal a refusal and explain it. Returns False if there is no reason or no game on."""
        if not why or self._manager.dealing or self._manager.game.ended:
            return False
        self.attention = spot
        self._refuse()
        if spot:
            self.shake(spot)
        self.explain(why)
        self.on_refusal(why)
        return True

    def _only_draws(self, spot: Spot) -> bool:
        """Whether a tap here must draw, in a game where the stock's top card can be played.

        That is so for the face-down cards under it, and for a second tap on the top card.
        """
        if spot.pile != STOCK:
            return False
        return spot == self.chosen or spot.depth < len(self._manager.game.position[STOCK]) - 1

    def _at_a_touch(self, spot: Spot) -> list[Offer]:
        """The offers that one tap plays outright: a card's only kind of move, a draw or a turn."""
        if moves := self.moves_from(spot):
            return [offer for offer in moves if offer.at_a_tap]
        return [o for o in self.offers if o.target is None and o.source.pile == spot.pile]

    def _best_first(self, spot: Spot) -> list[Offer]:
        """The card's useful moves, best first: home, onto a card, into a gap, into a cell.

        Hidden cards are masked, so that the order gives nothing away.
        """
        rules = self._manager.game.rules
        position = masked(rules, self._manager.game.position)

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
            # Masking can make two different columns look the same, so a move off a column with
            # face-down cards always counts as useful.
            covers = any(card.down for card in position[spot.pile])
            return covers or rules.key(self._after(position, offer)) != rules.key(position)

        return sorted(filter(is_useful, self.moves_from(spot)), key=merit, reverse=True)

    def _after(self, position: Position, offer: Offer) -> Position:
        return replayed(self._manager.game.rules, position, offer.actions) or position

    def _take(self, offers: Iterable[Offer]) -> bool:
        """Play the hinted one of these offers, or else the first."""
        candidates = list(offers)
        hinted = [offer for offer in candidates if self._adviser.suggested(offer.actions[0])]
        if candidates:
            self._manager.play((hinted or candidates)[0].actions, then_safe_cards=not hinted)
        return bool(candidates)

    def _changed(self, _change: Change) -> None:
        self._asked_cell = ""
        self.chosen = self.attention = self._offers = self._finish = None
