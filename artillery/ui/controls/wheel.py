"""Turns scrolling into steps. A trackpad or a smooth wheel sends many small parts of a notch."""

import math


class Wheel:
    def __init__(self) -> None:
        self._notches = 0.0

    def step(self, notches: float) -> int:
        """1 or -1 each time a whole notch has built up in one direction, and otherwise 0."""
        self._notches = round(notches + (self._notches if notches * self._notches >= 0 else 0), 6)
        self._notches, whole = math.modf(self._notches)
        return (whole > 0) - (whole < 0)
