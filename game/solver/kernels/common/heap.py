"""A binary min-heap of native integers, since `heapq` would box each one as a Python object."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64


@final
class Heap:
    """Callers pack a cost into a word's high bits and what it belongs to into the low ones."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self._words = vec[i64]()

    def least(self) -> i64:
        return self._words[0]

    def push(self, word: i64) -> None:
        place = self.size
        if place == len(self._words):
            self._words = append(self._words, 0)
        self.size = place + 1
        words = self._words
        while place > 0 and words[place - 1 >> 1] > word:
            words[place] = words[place - 1 >> 1]
            place = place - 1 >> 1
        words[place] = word

    def pop(self) -> i64:
        """Remove and return the least word. The heap must not be empty."""
        self.size -= 1
        return self.replace_least(self._words[self.size])

    def replace_least(self, word: i64) -> i64:
        """Remove and return the least word, and add `word`, in one pass down the heap."""
        words, size = self._words, self.size
        least = words[0]
        place: i64 = 0
        while (child := 2 * place + 1) < size:
            if child + 1 < size and words[child + 1] < words[child]:
                child += 1
            if words[child] >= word:
                break
            words[place] = words[child]
            place = child
        words[place] = word
        return least
