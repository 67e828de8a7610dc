"""The ways to screens that random input would seldom find. Any step may find its button gone."""

from game.formats.boards.writing import position_as_text
from game.rulesets.registry import GAMES
from game.translation import LANGUAGES, language
from tests.monkey import checks
from tests.monkey.seat import CLOSED, OPEN, PIN

_SPEAKING_KEYS = ("E", "Shift+E", "Shift+V", "U", "Z", "1", "7", "0", "Ctrl+F", "K", "Right")
_LONGEST_WAIT = 400
_AFTER_A_CHALLENGE = ("met:next", "met:today", "met:leave", "over:undo", "over:restart")
_AFTER_A_CHALLENGE += ("over:take_back", "over:leave")
_NAMES = ("demon", "40 thieves", "spider solitaire", "pasjans", "yukno", "golf", "&")


class Errands:
    def __init__(self, seat, gestures):
        self._seat, self._chance, self._gestures = seat, seat.chance, gestures
        self.all = [self.change_language, self.listen, self.learn, self.open_a_panel]
        self.all += [self.choose_a_challenge, self.meet_a_challenge, self.fail_a_challenge]
        if seat.kiosk:
            self.all += [self.be_the_operator, self.stay_the_night, self.choose_at_the_welcome]
            self.all += [self.turn_the_pages, self.change_language_in_a_game]
        else:
            self.all += [self.watch_the_solver, self.count_chances, self.try_again]
            self.all += [self.ask_for_a_fair_deal, self.drop_the_position, self.choose_fireworks]
            self.all += [self.come_back_from_a_challenge, self.browse_the_calendar]
            self.all += [self.earn_stars, self.change_a_setting, self.type_a_name]

    def begin_with(self, name):
        self._wait_while(lambda: self._seat.manager.dealing or self._seat.stage.moving)
        getattr(self, name)()

    def change_language(self):
        code = self._chance.choice([code for code in LANGUAGES if code != language()])
        if self._seat.kiosk:
            self._finish_the_visit()
        else:
            self._command("settings")
        if self._press(f"language:{code}"):
            self._seat.wait(0.25)
            assert language() == code, "the language did not change"
            self._seat.reached["a change of language"] += 1

    def listen(self):
        seat = self._gestures.to_the_table()
        seat.manager.preferences.change(speak_moves=True)
        seat.wait(0.25)
        for key in self._chance.sample(_SPEAKING_KEYS, len(_SPEAKING_KEYS)):
            seat.key(key)

    def learn(self):
        seat, chance = self._seat, self._chance
        self._command("learn")
        lesson = seat.table.coach.lesson
        self._wait_while(lambda: lesson.searching)
        for _ in range(chance.choice([6, 12, 40])):
            if not lesson.running or seat.cover or seat.table.coach.lesson is not lesson:
                break
            if seat.game.steps and chance.random() < 0.2:
                self._undo_in(lesson)
            elif lesson.offer:
                seat.drag_action(lesson.offer.actions[0])
            elif not self._press("lesson:next" if lesson.waiting else "lesson:skip"):
                seat.key("Enter")
        if lesson.finished:
            self._press(chance.choice(["lesson:challenge", "lesson:play_on", "lesson:back"]))

    def _undo_in(self, lesson):
        seat = self._seat
        seat.key("Ctrl+Z")
        assert lesson.running, "Undo ended the lesson"
        seat.reached["an undo in a lesson"] += 1
        if self._chance.random() < 0.5:
            seat.key("Ctrl+Y")

    def open_a_panel(self):
        if names := [c.name for c in self._seat.table.commands.values() if c.panel]:
            self._command(self._chance.choice(names))

    def choose_a_challenge(self):
        seat, chance = self._seat, self._chance
        self._command("daily")
        if not seat.kiosk and chance.random() < 0.5 and self._press("tour"):
            self._press(f"tour:{chance.choice(list(GAMES))}")
        self._press_any("today:", "tour:", "puzzles")

    def meet_a_challenge(self):
        seat = self._seat
        self.choose_a_challenge()
        if challenge := seat.game.challenge:
            self._command("restart")
            self._gestures.follow(challenge.proof)
            checks.nothing_earned_is_lost(seat)
            self._answer_its_end()

    def fail_a_challenge(self):
        seat = self._seat
        self.choose_a_challenge()
        for _ in range(30):
            offers = seat.table.controller.offers
            if offers and seat.game.challenge and not seat.cover:
                seat.drag_action(self._chance.choice(offers).actions[0])
                if self._chance.random() < 0.1:
                    self._command(self._chance.choice(["hint", "play_hint", "take_back"]))
        self._answer_its_end()

    def _answer_its_end(self):
        self._seat.wait(4)
        self._press_any(*_AFTER_A_CHALLENGE)

    # At one's own computer.

    def come_back_from_a_challenge(self):
        seat = self._gestures.to_the_table()
        self._gestures.make_a_move()
        self._wait_while(lambda: seat.manager.dealing or seat.stage.moving)
        own, at_rest = seat.game, not checks.plays_by_itself(seat)
        if own.challenge or not (own.in_progress and at_rest):
            return
        for _ in range(self._chance.randint(1, 3)):
            self.choose_a_challenge()
            self._gestures.make_a_move()
        self._gestures.to_the_table()
        if seat.game.challenge and self._press("goal:leave") and not seat.game.challenge:
            assert checks.summary(seat.game) == checks.summary(own), "another game came back"
            seat.reached["a way back from a challenge"] += 1

    def browse_the_calendar(self):
        self._command("daily")
        for _ in range(self._chance.randrange(4)):
            self._press(self._chance.choice(["previous", "previous", "next"]))
        self._press_any("day:")
        self._press_any(self._chance.choice(["today:", "daily:"]))

    def earn_stars(self):
        self._gestures.play_to_win()
        self._seat.wait(4)
        checks.nothing_earned_is_lost(self._seat)
        self._press_any("replay", "next_number", "deal_again")

    def change_a_setting(self):
        self._command(self._chance.choice(["settings", "coach", "house_rules"]))
        self._press_any("one_tap:", "volume:", "show_", "option:", "win_light", "fair_hints")

    def type_a_name(self):
        self._command("games")
        self._gestures.type(self._chance.choice(_NAMES))
        self._seat.key("Enter")

    def watch_the_solver(self):
        self._command("show_me")
        self._wait_while(lambda: self._seat.table.coach.demonstration.searching)
        for _ in range(self._chance.randrange(8)):
            self._press(self._chance.choice(["watch:pause", "watch:step"]))
            self._seat.key(self._chance.choice(["Space", "Right", "Up", "Down", "Ctrl+Z", "Tab"]))

    def count_chances(self):
        self._command("chances")
        self._seat.wait(1)
        self._press(self._chance.choice(["count", "play"]))

    def try_again(self):
        seat = self._gestures.to_the_table()
        for _ in range(self._chance.randint(3, 12)):
            if offers := seat.table.controller.offers:
                seat.drag_action(self._chance.choice(offers).actions[0])
        self._command("review")
        self._wait_while(lambda: seat.table.coach.busy)
        seat.key("Home")
        self._press("play_from_here")

    def ask_for_a_fair_deal(self):
        self._command("menu")
        if self._press("deals:fair"):
            self._wait_while(lambda: self._seat.manager.dealing)

    def drop_the_position(self):
        self._gestures.drop_text(position_as_text(self._seat.game))

    def choose_fireworks(self):
        self._command("games")
        self._press("game:fireworks")

    # In a kiosk.

    def be_the_operator(self):
        seat = self._gestures.to_the_table()
        self._gestures.hold_a_corner()
        self._gestures.let_go()
        for key in (*PIN, "Enter"):
            seat.key(key)
        self._press(self._chance.choice(["quieter", "louder", "earlier"]))

    def stay_the_night(self):
        seat = self._seat
        self._finish_the_visit()
        seat.now = CLOSED
        self._wait_while(lambda: not seat.dark)
        seat.now = OPEN if self._chance.random() < 0.7 else CLOSED

    def choose_at_the_welcome(self):
        self._finish_the_visit()
        self._seat.look()
        self._gestures.press_a_button()

    def turn_the_pages(self):
        if self._chance.random() < 0.5:
            self._finish_the_visit()
        else:
            self._command("games")
        there, back = self._chance.sample(["more_games", "previous_games"], 2)
        first = self._names()
        if self._press(there) and self._names() != first and self._press(back):
            assert self._names() == first, "the first page of games did not come back"
            self._seat.reached["a page of games"] += 1

    def change_language_in_a_game(self):
        seat = self._gestures.to_the_table()
        game, code = seat.game, self._chance.choice(list(LANGUAGES))
        if self._press("language") and self._press(f"language:{code}"):
            seat.wait(0.25)
            assert language() == code, "the language did not change"
            assert seat.game is game, "a change of language ended the game"

    def _finish_the_visit(self):
        seat = self._seat
        self._gestures.let_go()
        seat.now = OPEN
        if seat.dark:
            seat.key("Space")
        self._wait_while(lambda: seat.program.prompt or not seat.program.welcome)

    def _command(self, name):
        seat = self._gestures.to_the_table()
        if (command := seat.table.commands.get(name)) and command.keys:
            seat.key(command.keys[0])
            seat.look()

    def _names(self):
        self._seat.look()
        return [button.name for button in self._seat.buttons]

    def _press_any(self, *beginnings):
        if names := [name for name in self._names() if name.startswith(beginnings)]:
            self._press(self._chance.choice(names))

    def _press(self, name):
        """False if there is no such button."""
        seat = self._seat
        seat.wait(0.5)
        if not (button := seat.button(name)):
            return False
        button.reveal()
        if button := seat.button(name):
            seat.click(button.rect.center)
        return bool(button)

    def _wait_while(self, condition):
        for _ in range(_LONGEST_WAIT):
            if self._seat.host.closed or not condition():
                break
            self._seat.turn(20, False)
        self._seat.look()
