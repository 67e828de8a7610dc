"""Pictures of a game's layout."""

import logging
import math
from functools import cache

from pygame import Rect, Surface

from game.engine.game_info import GameInfo
from game.engine.match import AnyMatchRules, MatchRules
from game.engine.ruleset import Ruleset
from game.engine.views import View
from game.render.cards.thumbnails import game_layout, game_picture, placed_as_on
from game.render.layout import Layout
from game.render.shapes import Size, blit_at, rounded
from game.render.skin import Skin
from game.rulesets import add_ons
from game.scenes.surroundings import card_back, court_letters, style_and_felt
from game.storage.settings import Settings
from game.ui.nodes import Picture


@cache
def _sample(game: type[Ruleset]) -> View:
    rules = game()
    return rules.view(rules.deal(1))


def _own_picture(game: type[AnyMatchRules], size: Size, colour: str) -> Surface:
    """An add-on's picture of its game, or bare felt if it has none or fails to draw it."""
    picture = rounded(size, size[1] / 16, colour)
    try:
        if game.picture:
            picture.blit(add_ons.part(game.picture)(size))
    except Exception:
        logging.getLogger(__name__).exception("the picture of %s failed", game.id)
    return picture


def picture_of(game: type[GameInfo], settings: Settings, height: float) -> Picture:
    felt, letters = style_and_felt(settings)[1], court_letters(settings)

    def paint(skin: Skin, size: Size) -> Surface:
        if issubclass(game, Ruleset):
            return picture_of_view(_sample(game), settings, height).paint(skin, size)
        assert issubclass(game, MatchRules)
        return _own_picture(game, size, skin.style.tabletop(felt).colour)

    return Picture(paint=paint, shows=(game.id, felt, settings.back, letters), height=height)


def picture_of_view(view: View, settings: Settings, height: float) -> Picture:
    felt, letters = style_and_felt(settings)[1], court_letters(settings)

    def paint(skin: Skin, size: Size) -> Surface:
        return game_picture(view, size, skin.style, felt, card_back(settings, skin.style), letters)

    return Picture(paint=paint, shows=(view, felt, settings.back, letters), height=height)


def clear_of(taken: list[Rect], label: Rect, picture: Rect) -> Rect:
    """The nearest place for a label, inside the picture, where it covers no other label."""
    places = [label.clamp(picture)]
    for other in taken:
        beside = (label.move_to(right=other.left), label.move_to(left=other.right))
        stacked = (label.move_to(top=other.bottom), label.move_to(bottom=other.top))
        places += [place.clamp(picture) for place in (*stacked, *beside)]
    return min(
        places, key=lambda p: (len(p.collidelistall(taken)), math.dist(p.center, label.center))
    )


def labelled_picture_of(
    rules: Ruleset, table: Layout, settings: Settings, height: float, points: float
) -> Picture:
    """A picture of the layout as it is on the table, with a label on each kind of pile."""
    view = placed_as_on(table, rules.view(rules.deal(1)))
    plain = picture_of_view(view, settings, height)
    kinds: dict[str, list[str]] = {}
    for name, spec in rules.piles.items():
        kinds.setdefault(rules.pile_title(spec.role), []).append(name)

    def paint(skin: Skin, size: Size) -> Surface:
        picture, layout = plain.paint(skin, size).copy(), game_layout(view, size)
        taken: list[Rect] = []
        for title, names in kinds.items():
            slots = [layout.slots[name] for name in names]
            middle = slots[0].unionall(slots).center
            area = min(slots, key=lambda slot: math.dist(slot.center, middle))
            words = skin.line(title, "bold", points, "#ffffff")
            plate = words.get_rect(center=area.center).inflate(skin.px(10), skin.px(2))
            taken.append(plate := clear_of(taken, plate, picture.get_rect()))
            picture.blit(rounded(plate.size, plate.h / 2, "#101010e0"), plate)
            blit_at(picture, words, center=plate.center)
        return picture

    return Picture(", ".join(kinds), name="layout", paint=paint, shows=plain.shows, height=height)
