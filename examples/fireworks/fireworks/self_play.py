"""Measures the partners: `python -m fireworks.self_play [DEALS]`."""

import sys
from statistics import mean

from fireworks.model import Action, Position, View
from fireworks.partner import Partner
from fireworks.rules import Fireworks
from game.engine.match import Match


def played_out(seats: int, seed: int) -> Match[Position, Action, View]:
    match = Match(Fireworks({"seats": seats}), seed)
    while not match.over:
        seat = match.seat_to_act
        match.play(Partner(match.view(seat)).act(), seat=seat)
    return match


def main(deals: int) -> None:
    for seats in (2, 3, 4, 5):
        scores = [played_out(seats, seed).position.board.score for seed in range(1, deals + 1)]
        ends = f"{scores.count(25)} perfect, {scores.count(0)} blown up"
        print(f"{seats} seats: mean {mean(scores):.2f} in {deals} deals; {ends}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
