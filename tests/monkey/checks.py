"""What must hold, whatever the monkey does."""

import json

import pygame

from game.formats.saves import read_save
from game.kiosk.operator_page import OperatorPage
from game.render.classic.stage import ClassicStage
from game.render.compositor import Compositor
from game.scenes.classic.views import classic_view
from game.storage import progress

_LONGEST_SETTLING_STEPS = 30 * 80
_SHARE_BROUGHT_TO_REST = 0.3
_NOTHING = progress.Earned()


def no_card_is_lost(seat):
    if not seat.at_table:
        return
    game = seat.game
    assert _cards(game.position) == _cards(game.start), "the cards are not those that were dealt"


def the_kiosk_holds(seat):
    host = seat.host
    assert not host.closed or host.restarting or operator_is_there(seat), "the kiosk was left"
    assert not host.fullscreen, "the kiosk's full screen was switched"
    assert not host.minimised, "the kiosk was minimised"
    assert not seat.reached["the clipboard"], "a visitor reached the clipboard"


def operator_is_there(seat):
    return isinstance(seat.cover, OperatorPage)


def the_screen_settles(seat):
    """With no hand on the table, the cards come to rest where the position has them."""
    if seat.dark or not seat.at_table:
        seat.wait(0.25)
        _the_frame_is_shown(seat, seat.last_frame)
        return
    for _ in range(_LONGEST_SETTLING_STEPS // 10):
        seat.turn(10, seat.manager.dealing)
        if not (seat.stage.moving or seat.manager.dealing):
            seat.look()
            seat.look()
            if not (seat.stage.moving or seat.manager.dealing):
                break
        elif seat.game.steps and plays_by_itself(seat):
            return
    else:
        assert seat.manager.dealing, "the cards never came to rest"
        return

    game, stage = seat.game, seat.stage
    reviewed = type(seat.cover).__name__ in ("ReviewPanel", "ChancesPanel")
    positions = [game.start, *(s.position for s in game.steps)] if reviewed else [game.position]
    views, classic = map(game.rules.view, positions), isinstance(stage, ClassicStage)
    if classic:
        views = (classic_view(game, view) for view in views)
    assert stage.layout.view in views, "another position is on show"
    shown = sorted((pose.id, pose.face, pose.x, pose.y) for pose in stage.poses())
    placed = sorted((card.id, card.face, card.x, card.y) for card in stage.layout.placements)
    swept = classic and game.won and not stage.cascade
    assert shown == ([] if swept else placed), "a card is not in its place"
    assert len(placed) == len(_cards(game.start)), "a card is missing from the screen"
    assert not (stage._held or seat.table.pointer.pressed), "a card is still in the hand"
    _the_picture_is_true(seat)
    seat.reached["a check of the screen"] += 1


def the_save_replays(seat):
    if match := seat.match:
        game, slot = match, match.rules.id
    elif seat.manager.dealing or getattr(seat.program, "attract", None):
        return
    else:
        game, slot = seat.game, seat.manager.slot(seat.game.rules)
    seat.folder.writer.flush()
    path = seat.path / "games" / f"{slot}.json"
    assert path.exists(), "there is no save"
    saved = read_save(json.loads(path.read_bytes()), type(game))
    assert summary(saved) == summary(game), "the save differs"
    seat.reached["a check of the save"] += 1


def nothing_earned_is_lost(seat):
    """At home, that is. A kiosk keeps nothing that a visitor earned."""
    seat.folder.writer.flush()
    path = seat.path / progress.FILE
    assert not (seat.kiosk and path.exists()), "a visitor's progress was kept"
    earned = progress.read_earned(json.loads(path.read_bytes())) if path.exists() else _NOTHING
    assert progress.merged(earned, seat.earned) == earned, "a star or a challenge was lost"
    seat.earned = earned
    seat.reached["a star on disk"] = sum(earned.stars.values())
    game = seat.game if seat.at_table and not seat.kiosk else None
    if game and game.challenge and game.succeeded and not (game.played_out or game.untouched):
        assert earned.challenges.get(game.challenge.id), "a challenge was met and not recorded"


def a_challenge_leaves_the_rest_alone(seat):
    if seat.kiosk or not (seat.at_table and seat.game.challenge):
        return
    seat.folder.writer.flush()
    counted = {result.id for result in seat.manager.records.results}
    assert seat.game.id not in counted, "a challenge is in the statistics"
    if (own := seat.own_game) and own.in_progress:
        files = (*seat.path.glob("games/*.json"), *seat.path.glob("aside/*/*.json"))
        saves = (json.loads(file.read_bytes()) for file in files)
        kept = [save["actions"] for save in saves if save["id"] == own.id]
        assert list(map(str, own.actions)) in kept, "a challenge cost the player their game"
        seat.reached["a check of the player's own game"] += 1


def game_to_resume(seat):
    """What a restart must bring back, if anything."""
    if match := seat.match:
        return not match.over and summary(match)
    no_visit = getattr(seat.program, "attract", None) or operator_is_there(seat)
    done = seat.game.won or seat.game.succeeded
    return not (seat.manager.dealing or done or no_visit) and summary(seat.game)


def summary(game):
    return game.rules.id, game.rules.options, game.seed, game.actions, game.position


def _the_picture_is_true(seat):
    """Repainting only what changed has given the same picture as painting everything."""
    frame = seat.last_frame
    if seat.chance.random() < _SHARE_BROUGHT_TO_REST:
        seat.stage.refine(everything=True)
        seat.wait(0.5)
        seat.look()
        frame = seat.last_frame
        if seat.solver.idle and not seat.table.lively:
            # The scene now says that nothing needs drawing, so a new frame must show the same.
            seat.table.invalidate()
            frame = seat.program.frame(0)
            seat.reached["a check of a resting screen"] += 1
    _the_frame_is_shown(seat, frame)


def _the_frame_is_shown(seat, frame):
    afresh = pygame.Surface(seat.host.size, 0, 32)
    Compositor().draw(afresh, frame)
    if pygame.image.tobytes(afresh, "RGB") != pygame.image.tobytes(seat.host.surface, "RGB"):
        pygame.image.save(afresh, seat.path.parent / "expected.png")
        raise AssertionError("screen.png differs from expected.png")


def plays_by_itself(seat):
    demonstration = getattr(seat.chrome, "demonstration", None)
    return getattr(seat.program, "attract", None) or (demonstration and demonstration.running)


def _cards(position):
    return sorted((card.id, card.name) for pile in position.piles.values() for card in pile)
