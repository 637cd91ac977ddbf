"""The director, who sends soldiers in waves that build to a peak and then ease off."""

from collections.abc import Sequence

from artillery.rules import events
from artillery.rules.frames import NOBODY
from artillery.rules.modes.contest import Spot, Waves
from artillery.rules.modes.field import Field
from artillery.rules.weapons import weapon_index
from artillery.rules.world import roll

MERCY = 90
"""Worms that have lost this much health since the last wave get their lull early."""
_OUT_OF_THE_WAY = 180.0


class Director:
    def __init__(self, field: Field, waves: Waves) -> None:
        self._field, self._waves = field, waves

    def watch(self, happened: Sequence[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Hurt) and self._field.world.bodies[event.unit].team != NOBODY:
                self._waves.strain += event.damage
            elif isinstance(event, events.Fired) and event.weapon == weapon_index("flare"):
                self._waves.lull = self._waves.strain = 0

    def end_round(self) -> None:
        field, waves = self._field, self._waves
        strained, waves.strain = waves.strain >= MERCY and waves.size > 0, 0
        if strained:
            waves.size, waves.lull = 0, waves.plan.lull
        if waves.lull:
            waves.lull -= 1
            return
        waiting = [unit for unit in waves.reserves if field.world.bodies[unit].health == 0]
        gate, waves.size = self._gate(), waves.size + 1
        sent = sum(field.bring_in(field.world.bodies[unit], gate) for unit in waiting[: waves.size])
        peak = waves.size >= waves.plan.peak
        if sent:
            waves.number += 1
            field.tell(events.WaveCame(waves.number, sent, peak))
        if peak:
            waves.size, waves.lull = 0, waves.plan.lull

    def _gate(self) -> Spot:
        """Any with no worm standing by it."""
        field, gates = self._field, self._waves.plan.gates
        clear = [
            gate for gate in gates if set(field.teams_within(gate, _OUT_OF_THE_WAY)) <= {NOBODY}
        ] or gates
        return clear[int(roll(field.world) * len(clear))]
