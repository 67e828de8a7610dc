"""Games whose unseen cards were written as ??, and so were dealt at random."""

from game.engine.patience import Patience
from game.formats.boards.writing import position_as_text
from game.play.outside import read_pasted
from game.rulesets.codes import parse_code


def guessed_game(code, actions=()):
    rules, seed, _ = parse_code(code)
    game = read_pasted(position_as_text(Patience(rules, seed)), rules)
    for action in actions:
        game.play(action)
    return game
