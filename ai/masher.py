"""A player who presses everything, for finding faults in the rules."""

from random import Random

from ai.reflex import Idle
from artillery.rules.commands import RIGHT_ANGLE, Command, Verb
from artillery.rules.controller import Ticks
from artillery.rules.weapons import arsenal

_LONGEST_SPREE = 900
_PRESSES = (
    *[Verb.WALK] * 4,
    *[Verb.CLIMB, Verb.CHARGE, Verb.SELECT, Verb.AIM] * 3,
    *[Verb.JUMP, Verb.TARGET] * 2,
    *(Verb.FACE, Verb.FUSE, Verb.BOUNCE, Verb.FIRE),
)


class Masher(Idle):
    def play(self, unit: int) -> Ticks:
        world = self.view.world
        random = Random(f"{self.seed} {world.state.round_number}")
        worm, pace = world.bodies[unit], random.choice((0.04, 0.15, 0.6))
        favourite = random.randrange(len(arsenal()))
        for _ in range(random.randrange(_LONGEST_SPREE)):
            if random.random() > pace:
                yield ()
                continue
            verb, a, b = random.choice(_PRESSES), random.randint(-2, 3), 0
            if verb == Verb.SELECT:
                a = favourite if random.random() < 0.7 else random.randint(-1, len(arsenal()))
            elif verb == Verb.AIM:
                a = random.randint(-RIGHT_ANGLE - 50, RIGHT_ANGLE + 50)
            elif verb == Verb.TARGET:
                a, b = int(worm.x + random.triangular(-360, 360)), int(worm.y + random.triangular(-240, 240))
            yield (Command(unit, verb, a, b),)
