import heapq
from random import Random

from game.solver.kernels.common.heap import Heap


def test_it_gives_words_in_the_same_order_as_heapq():
    random, heap, model = Random(1), Heap(), []
    for _ in range(5_000):
        word, choice = random.randint(-50, 50), random.random()
        if not model or choice < 0.4:
            heap.push(word)
            heapq.heappush(model, word)
        elif choice < 0.8:
            assert heap.pop() == heapq.heappop(model)
        else:
            assert heap.replace_least(word) == heapq.heapreplace(model, word)
        assert heap.size == len(model)
        assert not model or heap.least() == model[0]
