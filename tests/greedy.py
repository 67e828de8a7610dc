"""Games played for what each move gains at once, which is how many are lost."""

import random
from functools import cache

from game.engine.patience import Patience
from game.rulesets.codes import parse_code


@cache
def greedy_line(code, most=120):
    rules, seed, _ = parse_code(code)
    position, chance, line, visited = rules.deal(seed), random.Random(seed), [], set()
    while len(line) < most and not rules.won(position):
        visited.add(rules.key(position))
        moves = (m for m in rules.search_moves(position) if m.source not in rules.foundations)
        reached = {move: rules.apply(position, move) for move in moves}
        fresh = [move for move in reached if rules.key(reached[move]) not in visited]
        if not fresh:
            break
        line.append(max(fresh, key=lambda m: rules.progress(reached[m]) + 3 * chance.random()))
        position = reached[line[-1]]
    return tuple(line)


def greedy_game(code, most=120):
    rules, seed, _ = parse_code(code)
    game = Patience(rules, seed, "test")
    for action in greedy_line(code, most):
        game.play(action)
    return game
