"""Recording drawn scenarios, and tampering with the result."""

from msgspec.structs import replace

from artillery.replay.format import chunk, start_of_file
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.rules.schemes import Supply
from tests.drawn import Scenario

FIELD = (
    "X                                            X\n" * 12
    + "X      a     b        +        B      A      X\n"
    + "X############################################X\n" * 4
    + "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n" * 2
)
"""Walled and floored, so that no good shot can end the match early."""
PLAIN_WEAPONS = {name: Supply("unlimited") for name in ("bazooka", "grenade", "shotgun")}


class Recorded(Scenario):
    def __init__(self, path, picture=FIELD, players=("veteran", "regular"), **rest):
        super().__init__(picture, players, **{"weapons": PLAIN_WEAPONS} | rest)
        self.recorder, run = Recorder(path, self.match), self.match.tick
        self.frames = []

        def tick(commands=()):
            frame, happened = self.recorder.note(run(commands))
            self.frames.append(frame)
            return happened

        self.match.tick = tick

    def replay(self):
        self.recorder.close()
        return Replay.open(self.recorder.path)


def rewritten(replay, path, header=None, **first_turn):
    """A copy with good checksums, whatever is put in it."""
    records = [replace(replay.turns[0].record, **first_turn), *(turn.record for turn in replay.turns[1:])]
    path.write_bytes(b"".join([start_of_file(), chunk(header or replay.header), *map(chunk, records)]))
    return path
