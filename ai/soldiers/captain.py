"""The captain's duel: spells of guarding and of attacking."""

from ai.soldiers.drill import Drill
from ai.soldiers.ground import Ground, apart
from artillery.rules.controller import Ticks
from artillery.rules.rulebook import ticks

_LONGEST_GUARD = 2
_LONGEST_ATTACK = 3
_CHARGE = ticks(1.4)


def duel(drill: Drill, ground: Ground) -> Ticks:
    """Its shield is up only while it guards, so the time to hit it from the front is while it attacks."""
    captain, memory, rank = drill.soldier, ground.memory, drill.soldier.rank
    if memory.spell == 0:
        memory.guarding = not memory.guarding
        memory.spell = 1 + int(drill.random.integers(_LONGEST_GUARD if memory.guarding else _LONGEST_ATTACK))
        captain.shout("Do your worst!" if memory.guarding else "Charge!")
    memory.spell -= 1
    if memory.guarding:
        yield from drill.hold(rank.weapon)
    else:
        distance = ground.me.distance(*ground.threat)
        special = next((each for each in rank.specials if distance <= each.within), rank.specials[-1])
        goal = min(
            filter(ground.keeps_clear, ground.places),
            key=lambda place: abs(apart(place, ground.threat) - rank.best_range),
            default=ground.places[0],
        )
        yield from drill.fire(special.weapon)
        yield from drill.hold(next(each.weapon for each in rank.specials if each.weapon != rank.weapon))
        yield from drill.march(goal, _CHARGE)
    yield from drill.face_lead()
