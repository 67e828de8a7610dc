"""The one owner of hints, the win light, reviews, lessons and the solver's own play."""

from collections.abc import Callable

from game.play.coach.adviser import Adviser
from game.play.coach.demonstration import Demonstration
from game.play.coach.lesson.lesson import Lesson
from game.play.coach.retry import Retry
from game.play.coach.reviewer import Reviewer
from game.play.coach.sampler import Sampler
from game.play.coach.win_light import WinLight
from game.play.desk import GameManager
from game.play.game_end import GameEnd


class Coach:
    def __init__(self, desk: GameManager) -> None:
        self._desk = desk
        self.say: Callable[[str], None] = lambda sentence: None
        """Tells the player something about the present position."""
        self.on_stuck: Callable[[], None] = lambda: None
        self.adviser = Adviser(desk, self.mark_helped)
        self.end = GameEnd(desk)
        self.light = WinLight(desk, self.adviser, lambda: self.on_stuck())
        self.reviewer = Reviewer(desk, self.adviser, lambda words: self.say(words))
        self.sampler = Sampler(desk.solver)
        """For Chances."""
        self.retry = Retry(desk, self.adviser, lambda words: self.say(words))
        self.demonstration = Demonstration(desk, self.adviser, lambda words: self.say(words))
        self.lesson = Lesson(desk, self.adviser)
        desk.listeners.append(lambda change: self.follow())

    @property
    def busy(self) -> bool:
        reviewing = self.reviewer.searching or self.reviewer.judging or self.sampler.running
        return self.adviser.searching or reviewing or self.demonstration.moving

    @property
    def keeps_player_waiting(self) -> bool:
        return self.adviser.searching or self.reviewer.rewinding or self.demonstration.searching

    def mark_helped(self) -> None:
        if not self._desk.game.helped:
            self._desk.game.helped = True
            self._desk.save()

    def step(self, seconds: float) -> bool:
        """Take the solver's answers and think on. True if there is anything new to show."""
        answered = self._desk.solver.poll()
        self.demonstration.step(seconds)
        answered |= self.retry.step()
        said = self.lesson.words
        self.lesson.step(seconds)
        self.follow()
        return self.end.step() or answered or said != self.lesson.words

    def follow(self) -> None:
        """Catch up with the game and the preferences."""
        self.light.follow()

    def cancel(self) -> None:
        """Give up whatever the player has asked for."""
        self.reviewer.stop()
        self.sampler.stop()
        self.adviser.dismiss()

    def close(self) -> None:
        self.cancel()
        self.demonstration.stop()
        self.retry.stop()
        self.lesson.stop()
        self.light.stop()
        self.end.stop()
