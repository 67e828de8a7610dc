"""The one owner of hints, the win light, reviews, lessons and the solver's own play."""

from collections.abc import Callable

from game.play.coach.adviser import Adviser
from game.play.coach.demonstration import Demonstration
from game.play.coach.lesson.lesson import Lesson
from game.play.coach.retry import Retry
from game.play.coach.reviewer import Reviewer
from game.play.coach.sampler import Sampler
from game.play.coach.win_light import WinLight
from game.play.game_manager import GameManager
from game.play.game_over.game_end import GameEnd
from game.play.star_keeper import StarKeeper


class Coach:
    def __init__(self, manager: GameManager) -> None:
        self._manager = manager
        self.say: Callable[[str], None] = lambda sentence: None
        """Tells the player something about the present position."""
        self.on_stuck: Callable[[], None] = lambda: None
        self.adviser = Adviser(manager, self.mark_helped)
        self.end = GameEnd(manager, manager.solver)
        self.stars = StarKeeper(manager)
        self.light = WinLight(manager, self.adviser, lambda: self.on_stuck())
        self.reviewer = Reviewer(manager, self.adviser, lambda words: self.say(words))
        self.sampler = Sampler(manager.solver)
        """Runs the samples for Compare moves."""
        self.retry = Retry(manager, self.adviser, lambda words: self.say(words))
        self.demonstration = Demonstration(manager, self.adviser, lambda words: self.say(words))
        self.lesson = Lesson(manager, self.adviser)
        manager.listeners.append(lambda change: self.follow())

    @property
    def busy(self) -> bool:
        reviewing = self.reviewer.searching or self.reviewer.judging or self.sampler.running
        return self.adviser.searching or reviewing or self.demonstration.moving

    @property
    def keeps_player_waiting(self) -> bool:
        return self.adviser.searching or self.reviewer.rewinding or self.demonstration.searching

    def mark_helped(self) -> None:
        if not self._manager.game.helped:
            self._manager.game.helped = True
            self._manager.save()

    def step(self, seconds: float) -> bool:
        """Deliver the solver's answers and advance each part.

        True if there is something to show.
        """
        answered = self._manager.solver.poll()
        self.demonstration.step(seconds)
        self.stars.step()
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
        self.stars.stop()
