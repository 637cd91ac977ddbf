"""A player's own bot, with a bug."""

from ai.reflex import Idle

PLAYER = f"{__file__}:Faulty"


class Faulty(Idle):
    def play(self, unit):
        yield []
        raise KeyError("elbow")
