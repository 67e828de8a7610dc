"""The ways to screens that random input would seldom find. Any step may find its button gone."""

from game.formats.boards.writing import position_as_text
from game.rulesets.registry import GAMES
from game.translation import LANGUAGES, language
from tests.monkey.seat import CLOSED, OPEN, PIN

_SPEAKING_KEYS = ("E", "Shift+E", "Shift+V", "U", "Z", "1", "7", "0", "Ctrl+F", "K", "Right")
_LONGEST_WAIT = 400


class Errands:
    def __init__(self, seat, gestures):
        self._seat, self._chance, self._gestures = seat, seat.chance, gestures
        self.all = [self.change_language, self.listen, self.learn, self.open_a_panel]
        self.all += [self.choose_a_challenge]
        if seat.kiosk:
            self.all += [self.be_the_operator, self.stay_the_night, self.choose_at_the_welcome]
        else:
            self.all += [self.watch_the_solver, self.count_chances, self.try_again]
            self.all += [self.ask_for_a_fair_deal, self.drop_the_position, self.choose_fireworks]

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
        self._command("learn")
        self._wait_while(lambda: self._seat.table.coach.lesson.searching)

    def open_a_panel(self):
        if names := [c.name for c in self._seat.table.commands.values() if c.panel]:
            self._command(self._chance.choice(names))

    def choose_a_challenge(self):
        seat, chance = self._seat, self._chance
        self._command("daily")
        if not seat.kiosk and chance.random() < 0.5 and self._press("tour"):
            self._press(f"tour:{chance.choice(list(GAMES))}")
        names = [n for n in seat.words() if n.startswith(("today:", "tour:", "puzzles"))]
        if names:
            self._press(chance.choice(names))

    # At one's own computer.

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
