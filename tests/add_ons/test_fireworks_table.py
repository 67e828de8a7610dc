import json
import random
from itertools import combinations

import pygame
import pytest
from fireworks import art
from fireworks.model import Board, Card, Face
from fireworks.partner import Partner
from fireworks.rules import Fireworks
from fireworks.self_play import played_out

from game.engine.match import Match
from game.formats.saves import write_save
from tests.add_ons.hands import choose_game, panel, press, shown, words
from tools.play_fireworks import buttons_for

pytestmark = pytest.mark.usefixtures("fireworks")
LEAVING = ("games", "quit")


def match_of(player):
    return player.program.scene.match


def actions(player):
    return [str(action) for action in match_of(player).actions]


def wait_for_turn(player):
    while match_of(player).seat_to_act and not match_of(player).over:
        player.key("Space")


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("touch", [True, False])
def test_a_whole_game_counts_once_with_its_score(sit, command, touch):
    player = sit("fireworks:1", size=(800, 480))
    match = match_of(player)
    while not match.over:
        for name in buttons_for(match.view(0), Partner(match.view(0)).act()):
            player.click(shown(player)[name].rect.center, touch=touch)
        wait_for_turn(player)
    player.wait(2)
    score = played_out(3, 1).score.total
    assert f"You score {score} of 25" in words(player)["ending"]
    player = sit()
    player.wait(1)
    press(player, "new_deal")
    assert actions(player) == [] and panel(player) is None
    player.close()
    counted = json.loads(command("stats --json")[1])
    assert (counted["game"], counted["played"], counted["best_score"]) == ("fireworks", 1, score)


def test_keys_alone_give_a_clue_and_discard(sit):
    player = sit("fireworks:1,seats=2")
    for key in ("Right", "Up", "Enter", "Right", "Enter"):
        player.key(key)
    assert actions(player) == [f"clue:2:{match_of(player).start.hands[1][0].face.rank}"]
    for key in ("Enter", "Enter", "Enter", "5", "Esc", "D", "4", "D"):
        player.key(key)
    assert actions(player)[2:] == ["discard:4"]


def test_a_refusal_says_why(sit):
    player = sit("fireworks:1")
    press(player, "card:0:0", "discard")
    assert actions(player) == []
    assert words(player)["message"] == "With all eight clues, you cannot discard."


def test_partners_take_their_time_and_wait_for_a_panel(sit):
    player = sit("fireworks:1")
    press(player, "card:1:0", "number")
    player.wait(1)
    assert len(actions(player)) == 1 and words(player)["message"].startswith("You showed Ada")
    player.wait(1.5)
    assert len(actions(player)) == 2
    player.key("H")
    player.wait(3)
    assert len(actions(player)) == 2 and panel(player) == "history"
    player.key("Esc")
    player.wait(1)
    said = words(player)
    assert said["deed:1"] and f"Ben {said['deed:2']}. Your turn" in said["message"]


def pictures(player):
    player.look()
    scene = player.program.scene
    return [layer.image for layer in scene.layers(scene.now)]


def next_out_tag(player):
    scene = player.program.scene
    return art.tag("next out", height=scene.skin.px(17 * scene.places.zoom))


def test_your_misfire_still_shows_at_your_next_turn(sit):
    player = sit("fireworks:389839")
    hand = match_of(player).start.hands[0]
    place = next(n for n, card in enumerate(hand) if card.face.rank > 1)
    press(player, f"card:0:{place}", "play")
    wait_for_turn(player)
    said = words(player)
    assert said["deed:0"] == f"You misfired the {hand[place].face}."
    assert "Your turn" in said["message"]


def test_each_discard_has_a_tile_of_its_own():
    board = Board(discards=(Card(0, Face("red", 2)), Card(1, Face("red", 4))))
    red = pygame.mask.from_threshold(art.discards(board, (190, 185)), "#ff5d5d", (9, 9, 9))
    shape, *tiles = sorted(red.get_bounding_rects(), key=lambda rect: rect.x)
    tiles = [tile for tile in tiles if tile.h > shape.h * 1.3]
    assert len(tiles) == 2 and tiles[0].right + 2 < tiles[1].left


def test_a_clue_and_a_choice_look_different_and_neither_covers_a_tag(sit):
    player = sit("fireworks:389839")
    press(player, "card:2:4", "number")
    wait_for_turn(player)
    size = shown(player)["card:0:4"].rect.size
    assert art.dots(size) in pictures(player) and art.ring(size) not in pictures(player)
    player.wait(2)
    rect = next_out_tag(player).get_rect(center=shown(player)["card:0:4"].rect.midbottom)
    before = pygame.image.tobytes(player.look().subsurface(rect.inflate(-12, -10)), "RGB")
    press(player, "card:0:4")
    assert {art.dots(size), art.ring(size), art.ring(size, thin=True)} <= set(pictures(player))
    assert pygame.image.tobytes(player.look().subsurface(rect.inflate(-12, -10)), "RGB") == before


def test_the_end_shows_your_hand_and_nothing_is_next_out(sit):
    player = sit("fireworks:389839")
    match = match_of(player)
    while not match.over:
        assert words(player)["card:0:0"].startswith("Your card")
        assert next_out_tag(player) in pictures(player)
        player.key("1")
        player.key("P")
        wait_for_turn(player)
    player.wait(2)
    player.key("Esc")
    for place, card in enumerate(match.position.hands[0]):
        one = shown(player)[f"card:0:{place}"]
        assert one.node.words.startswith(str(card.face))
        assert art.card_picture(card._replace(id=0), one.rect.size, True) in pictures(player)
    assert next_out_tag(player) not in pictures(player)


@pytest.mark.parametrize("first", ["Esc", "1", "F1", "F2"])
def test_the_tables_keys_for_full_screen_and_quitting_always_work(sit, first):
    player = sit("fireworks:1")
    player.key(first)
    player.key("F11")
    assert player.host.fullscreen
    player.key("Alt+Enter")
    player.key("Ctrl+Q")
    assert player.host.closed and not player.host.fullscreen


@pytest.mark.parametrize("size", [(800, 480), (360, 640), (360, 480)])
def test_buttons_leave_full_screen_and_quit(sit, size):
    player = sit("fireworks:1", size=size)
    player.host.fullscreen = True
    press(player, "fullscreen", "quit", touch=True)
    assert player.host.closed and not player.host.fullscreen


def test_the_rules_list_the_games_keys_and_the_shared_ones(sit):
    player = sit("fireworks:1", size=(800, 480))
    player.key("F1")
    player.key("End")
    player.wait(1)
    said = words(player)
    assert (said["key:H"], said["key:Ctrl+Q"]) == ("History", "Quit")


def test_the_picture_does_not_depend_on_your_own_cards(sit):
    def picture(swapped):
        match = Match(Fireworks(), 1, str(swapped))
        (own, *others), deck = match.start[:2]
        if swapped:
            own = tuple(card._replace(face=deck[n].face) for n, card in enumerate(own))
        match.start = match.start._replace(hands=(own, *others))
        player = sit(match)
        assert match_of(player) is match
        press(player, "card:0:2")
        return pygame.image.tobytes(player.look(), "RGB"), words(player)

    assert picture(False) == picture(True)


def test_the_way_there_and_back_and_resuming(sit):
    player = sit("golf:7")
    choose_game(player, "firew")
    press(player, "card:1:0", "colour")
    before = actions(player)
    player = sit()
    assert actions(player) == before
    press(player, "games")
    assert (panel(player), player.game.rules.id, player.game.seed) == ("games", "golf", 7)
    player.key("Esc")
    assert actions(player) == before
    player.key("G")
    player.press("game:golf")
    player.key("G")
    player.button("game:fireworks").reveal()
    assert words(player)["game:fireworks"] == "Fireworks, in progress"
    player.press("game:fireworks")
    assert actions(player) == before


def test_another_deal_sets_the_game_aside_and_the_menu_brings_it_back(sit):
    press(sit("fireworks:1"), "card:0:0", "play")
    player = sit("fireworks:2,seats=4")
    assert (match_of(player).seed, actions(player)) == (2, [])
    press(player, "menu", "bring_back")
    assert (match_of(player).seed, actions(player)) == (1, ["play:1"])


def test_the_menu_deals_for_other_seats_only_when_asked(sit):
    player = sit("fireworks:1")
    press(player, "menu")
    seats = shown(player)["option:seats"].rect
    player.pause()
    player.click((seats.right - 10, seats.centery))
    assert len(match_of(player).start.hands) == 3
    press(player, "new_deal")
    assert len(match_of(player).start.hands) == 5


def test_a_typed_code_opens_and_the_table_shows_its_statistics(sit):
    player = sit("golf:1")
    player.key("F3")
    player.look()
    player.chrome.panel._set("Fireworks: 12, seats=2")
    player.key("Enter")
    assert (match_of(player).seed, match_of(player).rules.options) == (12, {"seats": 2})
    press(player, "card:0:0", "play", "menu", "new_deal", "statistics")
    assert words(player)["variant"] == "Players: 2"
    player = sit("klondike:1")
    player.key("S")
    player.press("previous")
    assert words(player)["game"] == "Fireworks" and len(player.chrome.panel.results) == 1


def test_a_dropped_save_or_link_opens(sit, tmp_path):
    path = tmp_path / "save.json"
    path.write_text(json.dumps(write_save(played_out(2, 3))))
    player = sit("golf:1")
    player.send(pygame.DROPFILE, file=str(path))
    assert (match_of(player).seed, match_of(player).over) == (3, True)
    player.send(pygame.DROPFILE, file="cascade:fireworks:9")
    assert match_of(player).seed == 9
    player.send(pygame.DROPFILE, file="cascade:golf:2")
    assert player.game.seed == 2


def test_a_damaged_save_resumes_after_its_legal_moves(sit, tmp_path):
    path = tmp_path / "data/games/fireworks.json"
    path.parent.mkdir(parents=True)
    save = {"format": 1, "ruleset": "fireworks", "seed": 1, "actions": ["play:1", "discard:1"]}
    path.write_text(json.dumps(save))
    player = sit("fireworks")
    player.step()
    assert actions(player) == ["play:1"] and "damaged" in words(player)["message"]


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("size", ["800x480", "1366x768", "1080x1920"])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_everything_fits_the_window_apart(command, size, seats):
    status, out, _ = command(f"screenshot fireworks:1,seats={seats} out.png --size {size} --json")
    rects = [pygame.Rect(node["rect"]) for node in json.loads(out)["nodes"]]
    assert status == 0 and len(rects) > 25
    assert all(pygame.Rect((0, 0), tuple(map(int, size.split("x")))).contains(r) for r in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


@pytest.mark.thorough(keep=2)
@pytest.mark.parametrize("size", [(360, 520), (320, 320), (560, 420), (1300, 320), (320, 900)])
@pytest.mark.parametrize("seats", [3, 5])
def test_it_can_be_played_in_the_smallest_windows(sit, size, seats):
    player = sit(f"fireworks:1,seats={seats}", size=size)
    press(player, "card:0:0", "play")
    assert actions(player)[0] == "play:1"


@pytest.mark.thorough(keep=1)
@pytest.mark.parametrize("seed", range(4))
def test_random_input_breaks_nothing_and_the_save_keeps_up(sit, seed):
    player = sit(f"fireworks:1,seats={seed + 2}", size=(800, 480), animation="normal")
    chance = random.Random(seed)
    keys = [
        "1",
        "2",
        "5",
        "P",
        "D",
        "C",
        "N",
        "H",
        "F1",
        "F2",
        "F4",
        "Esc",
        "Esc",
        "Space",
        "Space",
        "Enter",
        "Tab",
        "Left",
        "Up",
        "Down",
    ]
    for _ in range(150):
        roll = chance.random()
        if roll < 0.02:
            player.host.resize(chance.choice([(320, 320), (360, 640), (1000, 330), (800, 480)]))
        elif roll < 0.4:
            name = chance.choice([name for name in shown(player) if name not in LEAVING])
            player.click(shown(player)[name].rect.center, touch=roll < 0.2)
        elif (key := chance.choice(keys)) not in ("Enter", "Space") or not on_games(player):
            player.key(key)
        player.step(chance.choice([0, 1, 40]))
    before = actions(player)
    assert actions(sit()) == before


def on_games(player):
    """Enter would leave the match."""
    return bool(panel(player)) or player.program.scene.gui.focus in LEAVING
