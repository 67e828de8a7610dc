"""The table. Until the end it draws only the person's view, so it cannot give their cards away."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Final

import pygame
from pygame import Rect, Surface

from fireworks import art, words
from fireworks.model import (
    COLOURS,
    FUSES,
    MOST_CLUES,
    PACK,
    Action,
    Card,
    Clue,
    Position,
    Turn,
    Use,
    View,
)
from fireworks.partner import Partner, next_out
from fireworks.places import Places
from game.render.compositor import Layer
from game.render.layout import Placement
from game.render.motion import Motion
from game.scenes.match.scene import MatchScene
from game.ui.building import build
from game.ui.nodes import Button, Column, Node, Picture, Row, Text, label

YOU: Final = 0
_READING_SECONDS: Final = 2.0
"""How long a partner waits, so that the last turn can be taken in."""
_SPARK_DELAY, _SPARK_SECONDS = 0.3, 0.9
_NOTHING: Final = Surface((0, 0))


class FireworksScene(MatchScene[Position, Action, View]):
    felt_colour = art.NIGHT
    keys = (
        ("Arrows, Enter", "Choose any card or button"),
        ("1 to 5", "Choose a card of yours"),
        ("P, D", "Play or discard the chosen card"),
        ("C, N", "Give the chosen card's colour or number as a clue"),
        ("Esc", "Put the chosen card back"),
        ("Space", "Hurry a partner"),
        ("H", "History"),
    )

    def dealt(self) -> None:
        self.chosen: tuple[int, int] | None = None
        """A seat, and a place in its hand."""
        self._motion, self._felt = Motion(), Rect()
        self._acted = self.now - _SPARK_DELAY - _SPARK_SECONDS
        self._due = self.now + _READING_SECONDS

    @property
    def _waiting(self) -> bool:
        return self.match.seat_to_act != YOU and not self.match.over

    # Time and input.

    @property
    def busy(self) -> bool:
        sparks_end = self._acted + _SPARK_DELAY + _SPARK_SECONDS
        return self._waiting or self.now < max(self._motion.settles, sparks_end)

    def advance(self) -> None:
        if self.now >= self._due:
            self._hurry()

    def key(self, name: str) -> bool:
        offers = {button.tip: button for button in self._offers() if button.enabled}
        if name in offers and (name != "Space" or self.gui.focus in (None, "next")):
            offers[name].on_press()
        elif name in map(str, range(1, len(self.view.hands[YOU]) + 1)):
            self._choose(YOU, int(name) - 1)
        elif name == "Esc" and self.chosen:
            self._choose(*self.chosen)
        elif name == "H":
            self._show_history()
        else:
            return False
        return True

    def _choose(self, seat: int, place: int) -> None:
        if self._waiting or self.match.over:
            self._hurry()
            return
        self.chosen = None if self.chosen == (seat, place) else (seat, place)
        if self.gui.focus:
            usable = (button.name for button in self._offers() if button.enabled)
            self.gui.focus = next(usable, f"card:{seat}:{place}")

    def _hurry(self) -> None:
        if self._waiting:
            seat = self.match.seat_to_act
            self._act(Partner(self.match.view(seat)).act(), seat)

    def _act(self, action: Action, seat: int = YOU) -> None:
        before, self.chosen = self.view.board, None
        if seat == YOU and self.gui.focus:
            self.gui.focus = "next"
        self.play(action, seat)
        self._acted = self.now
        brisk = seat == YOU or self.settings.animation == "fast"
        self._due = self.now + _READING_SECONDS * (0.6 if brisk else 1)
        after = self.view.board
        if after.fuses < before.fuses:
            self.sounds.play("refuse")
        elif after.score > before.score and (face := after.played[-1].face):
            self.sounds.play(f"note{2 * face.rank}")
        else:
            self.sounds.play("flip" if isinstance(action, Clue) else "place")

    # Words and controls.

    def state(self) -> Hashable:
        return self.chosen

    def buttons(self) -> list[Button]:
        show = self._show_history
        return [Button("History", name="history", icon="history", tip="H", on_press=show)]

    def ending(self) -> str:
        return words.ending(self.view.board)

    def arrange(self, felt: Rect) -> None:
        self.view = view = self.match.view(YOU)
        if self.match.over:
            self.view = view = view._replace(hands=self.match.position.hands)
        hand_size = len(self.match.start.hands[YOU])
        self.places = places = Places(felt, len(view.hands), hand_size, self.skin.px)
        self._send_cards(felt)
        for seat, hand in enumerate(view.hands):
            for place, (card, rect) in enumerate(zip(hand, places.hands[seat], strict=False)):
                press = partial(self._choose, seat, place)
                button = Button(words.card_words(card), name=f"card:{seat}:{place}", on_press=press)
                self.sheet.control(button, rect, lambda *_: _NOTHING)  # `layers` draws it.
        build(self.sheet, self._bar(), places.bar)
        for seat, rect in enumerate(places.captions, start=1):
            build(self.sheet, self._caption(seat), rect)
        build(self.sheet, self._supply(), places.supply)
        gone = ", ".join(sorted(str(card.face) for card in view.board.discards)) or "none"
        chart = Picture(
            f"Discards: {gone}",
            name="discards",
            paint=lambda _, size: art.discards(view.board, size),
        )
        build(self.sheet, chart, places.discards)
        for colour, rect in zip(COLOURS, places.fireworks, strict=True):
            self.sheet.describe(Text(f"{colour}: {view.board.height(colour)}"), rect, colour)
        self.sheet.describe(Text(f"{view.cards_left} left"), places.deck, "deck")

    def _offers(self) -> list[Button]:
        """What can be done now. Each button's tip is its key."""
        if self._waiting:
            return [Button("Next", name="next", tip="Space", on_press=self._hurry, width=90)]
        return [
            Button(
                said,
                name=name,
                tip=key,
                on_press=partial(self._act, action),
                enabled=self.match.rules.allows(self.match.position, action),
                content=Row([label(said, 17 * self.places.zoom)], padding=(6, 11), centred=True),
                grow=1,
            )
            for name, (said, key, action) in self._actions().items()
        ]

    def _actions(self) -> dict[str, tuple[str, str, Action]]:
        if not self.chosen:
            return {}
        seat, place = self.chosen
        hand = self.view.hands[seat]
        if not (face := hand[place].face):
            play, discard = Use("play", place), Use("discard", place)
            return {"play": ("Play", "P", play), "discard": ("Discard", "D", discard)}

        def telling(key: str, clue: Clue) -> tuple[str, str, Action]:
            count = sum(clue.touches(card.face) for card in hand)
            return words.matching(clue, count).capitalize(), key, clue

        colour, number = Clue(seat, face.colour), Clue(seat, face.rank)
        return {"colour": telling("C", colour), "number": telling("N", number)}

    def _prompt(self) -> str:
        view = self.view
        if self.chosen and self.chosen[0] == YOU:
            full = view.board.clues == MOST_CLUES
            return (
                "With all eight clues, you cannot discard." if full else "Play it, or discard it?"
            )
        if self.chosen:
            ask = f"Which cards will you show {words.NAMES[self.chosen[0]]}?"
            return ask if view.board.clues else "No clue is left. A discard wins one back."
        said = (
            words.sentence(view.turns[-1])
            if view.turns
            else "The rules explain your partners' habits."
        )
        if self._waiting or self.match.over:
            return said
        turn = "Your turn" if view.turns_left is None else "Your last turn"
        return f"{said} {turn}: choose your own card to play or discard, or a partner's to clue."

    def _bar(self) -> Node:
        offers, points = self._offers(), 17 * self.places.zoom
        text = Text(self._prompt(), points, name="message", align="centre", grow=1)
        if self.chosen:
            return Column([text, Row(offers, even=True)], 4, "message", (12, 8))
        lines = [text]
        if (turn := self._last_turn(YOU)) and turn is not self.view.turns[-1]:
            said = words.sentence(turn)
            lines.insert(0, Text(said, points * 0.85, "bold", name="deed:0", align="centre"))
        beside = [Column(offers, centred=True)] * bool(offers)
        return Row([Column(lines, 0, grow=1), *beside], 8, "message", (12, 8))

    def _last_turn(self, seat: int) -> Turn | None:
        return next((turn for turn in reversed(self.view.turns) if turn.seat == seat), None)

    def _caption(self, seat: int) -> Node:
        turn = self._last_turn(seat)
        deed, zoom = words.deed(turn) if turn else "", self.places.zoom
        lines = [
            Text(words.NAMES[seat], 14 * zoom, "bold", align="centre", label=True),
            Text(deed, 14 * zoom, name=f"deed:{seat}", align="centre", label=True),
        ]
        to_act = self._waiting and self.match.seat_to_act == seat
        return Column(
            lines[: 1 + bool(deed)], 0, "chosen" if to_act else "well", (4, 0), centred=True
        )

    def _supply(self) -> Node:
        board, zoom = self.view.board, self.places.zoom

        def gauge(name: str, left: int, most: int, ink: str) -> list[Node]:
            return [
                Text(f"{name.title()}: {left}", 14 * zoom, "bold", name=name, align="centre"),
                Picture(paint=lambda _, size: art.tokens(left, most, ink, size), grow=1),
            ]

        clues = gauge("clues", board.clues, MOST_CLUES, art.CLUE)
        return Column([*clues, *gauge("fuses", board.fuses, FUSES, "#ff8a3d")], 0, "well", (8, 6))

    def _show_history(self) -> None:
        turns = reversed(list(enumerate(self.view.turns, start=1)))
        lines = [Text(f"{number}. {words.sentence(turn)}") for number, turn in turns]
        self.show_panel("history", "History", lambda: lines or [Text("Nobody has moved yet.")])

    # Cards.

    def _lying(self) -> Iterator[tuple[Card, str, Rect]]:
        """Each card that shows, with its pile and its place, from the back to the front."""
        view, places = self.view, self.places
        if view.cards_left:
            yield Card(len(PACK) - view.cards_left, None), "deck", places.deck
        for card in view.board.discards:
            yield card, "discards", places.pile
        for card in view.board.played:
            assert card.face
            yield card, "fireworks", places.fireworks[COLOURS.index(card.face.colour)]
        for seat, hand in enumerate(view.hands):
            for card, rect in zip(hand, places.hands[seat], strict=False):
                yield card, "hand", rect

    def _send_cards(self, felt: Rect) -> None:
        self._cards = {card.id: (card, pile, rect) for card, pile, rect in self._lying()}
        ends = [
            Placement(card.id, card.face and str(card.face), pile, 0, *rect.center)
            for card, pile, rect in self._cards.values()
        ]
        delays: dict[int, float] = {}
        x, y = self.places.deck.center
        if not self._felt and not self.view.turns:
            self._motion.put(end._replace(face=None, pile="deck", x=x, y=y) for end in ends)
            delays = {end.id: end.id * 0.04 for end in ends}
        elif felt != self._felt:
            self._motion.put(ends)
        self._felt = felt
        self._motion.send(ends, self.now, self.pace * 1.5, self.places.deck.w, delays)

    def layers(self, now: float) -> list[Layer]:
        places, view, touched = self.places, self.view, self._touched()
        spots = [*zip(places.fireworks, COLOURS, strict=True), (places.deck, ""), (places.pile, "")]
        layers = [_at(art.empty_place(rect.size, colour), rect.center) for rect, colour in spots]
        oldest = {card.id for card in map(next_out, view.hands) if card and not self.match.over}
        tag = partial(art.tag, height=self.skin.px(17 * places.zoom))
        marks = []
        for pose in self._motion.poses(now):
            card, pile, rect = self._cards[pose.id]
            if pose.face is None:  # It is yours, or has yet to turn over.
                card = card._replace(face=None)
            if pose.still and (pose.x, pose.y) != rect.center:  # It has yet to leave the deck.
                pile, rect = "deck", places.deck
            picture = art.card_picture(card._replace(id=0), rect.size, pile == "hand")
            if pose.breadth < 1:
                picture = pygame.transform.smoothscale_by(picture, (pose.breadth, 1))
            layers.append(_at(picture, (pose.x, pose.y)))
            if pile == "hand" and pose.id in touched:
                marks.append(_at(art.dots(rect.size), (pose.x, pose.y)))
            if pile == "hand" and pose.still and pose.id in oldest:
                marks.append(_at(tag("next out"), rect.move(0, rect.h // 40).midbottom))
        layers += [*self._rings(), *marks]
        layers.append(_at(tag(f"{view.cards_left} left"), places.deck.midbottom))
        layers.append(_at(tag("discards"), places.pile.midbottom))
        if self.settings.show_score:
            layers.append(_at(tag(f"score {view.board.score}"), places.fireworks[2].midbottom))
        age = (now - self._acted - _SPARK_DELAY) / _SPARK_SECONDS
        if self.pace and 0 < age < 1 and view.turns and "play" in view.turns[-1].action:
            card, pile, rect = self._cards[view.turns[-1].cards[0].id]
            colour = card.face.colour if card.face and pile == "fireworks" else None
            layers.append(_at(art.sparks(colour, rect.w * 3, age), rect.center))
        return layers

    def _rings(self) -> Iterator[Layer]:
        """Round the chosen card, and any that the pointer or the keyboard is on."""
        pointed_at = self.gui.pointed_at
        for seat, hand in enumerate(self.view.hands):
            for place, rect in enumerate(self.places.hands[seat][: len(hand)]):
                if self.chosen == (seat, place):
                    yield _at(art.ring(rect.size), rect.center)
                if f"card:{seat}:{place}" in (self.gui.focus, pointed_at and pointed_at.name):
                    yield _at(art.ring(rect.size, thin=True), rect.center)

    def _touched(self) -> set[int]:
        """The cards that a clue would touch; or that clues have touched since your last turn."""
        view, pointed_at = self.view, self.gui.pointed_at
        aimed = self._actions().get(self.gui.focus or (pointed_at.name if pointed_at else ""))
        if aimed and isinstance(clue := aimed[2], Clue):
            return {card.id for card in view.hands[clue.seat] if clue.touches(card.face)}
        since = view.turns[-((len(view.turns) - 1) % len(view.hands) or 1) :]
        return {card.id for turn in since for card in turn.cards}


def _at(picture: Surface, centre: tuple[int, int]) -> Layer:
    return Layer(picture, *picture.get_rect(center=centre).topleft)
