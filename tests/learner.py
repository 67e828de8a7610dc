"""A learner at the real table, who does only what a lesson's words and buttons say."""

from game.play.coach.lesson.page import Phase


class Learner:
    def __init__(self, player, keys=False):
        self.player, self.keys, self.lesson = player, keys, player.table.coach.lesson
        self.keys_read = []
        """For each step that explained the arrow keys, whether one press made its move."""

    @property
    def reads(self):
        return self.player.words()["message"]

    def begin(self):
        """Ask for a lesson, and wait for its goal. The first deal that is found will do."""
        if self.keys:
            self.player.key("Shift+L")
        else:
            self.player.table.run("learn")
        self.player.until(lambda: self.lesson.step(60) or not self.lesson.searching)
        return self

    def reach_step(self):
        """Go on until a move is asked for. Return False if the lesson has ended."""
        if self.lesson.waiting and self.keys:
            assert "Press Enter" in self.reads
            self.player.key("Enter")
        elif self.lesson.waiting:
            self.player.press("lesson:next")
        while self.lesson.phase is Phase.WATCH:
            self.lesson.step(1)
        self.player.settle()
        return not self.lesson.finished

    def reach_a_stretch(self, moves=1):
        """Make steps until the lesson is about to play at least so many moves."""
        while self.lesson.page.to_watch < moves:
            assert self.reach_step(), "the lesson had no such stretch"
            self.make_step()

    def finish(self):
        while self.reach_step():
            self.make_step()

    def make_step(self):
        number, words, offer = self.lesson.page.number, self.reads, self.lesson.offer
        made = len(self.player.actions)
        (self._by_keys if self.keys else self._by_taps)(words, offer)
        assert len(self.player.actions) == made + 1, words
        assert self.lesson.page.number == number + (self.lesson.phase is Phase.STEP), words
        assert not self.lesson.page.remark and self.lesson.offer != offer, words

    def _by_taps(self, words, offer):
        player, action = self.player, offer.actions[0]
        assert "tap " in words.lower() and "Press" not in words and "Enter" not in words
        player.pause()
        if "face-down cards to move" in words:
            player.click(self._point_on(offer.source))
        else:
            player.click(player.point(offer.source.pile, action.size))
        if "and then" in words:
            assert player.table.controller.chosen == offer.source, words
            player.pause()
            player.click(player.point(offer.target))

    def _point_on(self, spot):
        layout = self.player.stage.layout
        rect = layout.card_rect(spot)
        across = ((x, rect.centery) for x in range(rect.left + 2, rect.right))
        return next(point for point in across if layout.spot_at(point) == spot)

    def _by_keys(self, words, offer):
        assert "tap " not in words.lower() and "drag" not in words.lower()
        if "Press D" in words:
            self.player.key("D")
            return
        if "arrow keys" in words:
            self.keys_read.append("Enter on it" in words)
        one_press = offer.at_a_tap or not offer.target
        assert one_press in self.keys_read, words
        self._walk_to(offer.source.pile)
        for _ in range(offer.actions[0].size - 1):
            self.player.key("Up")
        self.player.key("Enter")
        if not one_press:
            self._walk_to(offer.target)
            self.player.key("Enter")

    def _walk_to(self, pile):
        cursor = self.player.table.cursor
        for _ in range(len(self.player.game.rules.piles) + 1):
            self.player.key("Right")
            if cursor.spot.pile == pile:
                return
        raise AssertionError(f"the arrow keys never reach {pile}")
