"""A player at a whole program off screen: input goes through SDL's queue and the real loop."""

import time

import pygame
from pygame.event import Event

from game.app.loop import Loop
from tests.player import Player


class LoopedPlayer(Player):
    """Points are in pixels, as the scene has them, and are sent in the screen's points."""

    def __init__(self, host, program):
        self.host, self.program = host, program
        self.loop = Loop(host, program)
        pygame.event.clear()
        program.begin()
        self.until(lambda: not self.desk.dealing)

    table = property(lambda self: self.program.table)
    desk = property(lambda self: self.table.desk)
    chrome = property(lambda self: self.table.chrome)
    stage = property(lambda self: self.table.stage)

    def close(self):
        self.program.end()

    def look(self):
        self.loop.turn(0)
        return self.host.surface

    def wait(self, seconds):
        """Only the end of it is drawn."""
        for _ in range(round(seconds * 80) - 20):  # The loop takes the last 20 steps itself.
            self.program.step()
        self.loop.turn(seconds)

    def until(self, condition, patience=120):
        """The limit only keeps a fault from hanging the run."""
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005 * self.desk.dealing)
            self.wait(0.5)

    def send(self, kind, **details):
        if "pos" in details:
            details["pos"] = tuple(round(at / self.host.scale) for at in details["pos"])
        pygame.event.post(Event(kind, details))
        self.look()

    def button(self, name):
        self.look()
        front = getattr(self.program, "prompt", None) or self.chrome
        return next((b for b in front.gui.buttons if b.name == name), None)
