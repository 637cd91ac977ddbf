"""Turns what a human holds and presses into commands, a tick at a time, whatever the frame rate."""

from artillery.rules.commands import RIGHT_ANGLE, Command, Jump, Verb
from artillery.ui.controls.keys import Action

AIM_STEPS = (3, 14)
"""Tenths of a degree a tick: aim starts slowly, so that a tap is a nudge, and gathers speed."""
FINE_AIM_STEP = 1
DOUBLE_TAP_TICKS = 13
TRUST_TICKS = 18
"""Frames lag commands, so for this long the last aim sent is more up to date than the unit's."""


class Pilot:
    def __init__(self) -> None:
        self._held: set[Action] = set()
        self._orders: list[tuple[Verb, int, int]] = []
        self._sent = {Verb.WALK: 0, Verb.CLIMB: 0}
        self._aim = 0
        self._trust_ticks = 0
        self._aiming_ticks = 0
        self._high_jump_in = 0

    def begin_turn(self) -> None:
        self._orders.clear()
        self._trust_ticks = 0
        self._held.discard(Action.FIRE)
        self._sent = dict.fromkeys(self._sent, 0)
        self._high_jump_in = 0

    def order(self, verb: Verb, a: int = 0, b: int = 0) -> None:
        self._orders.append((verb, int(a), b))  # the kernels take plain integers, not enums or booleans

    def press(self, action: Action) -> None:
        self._held.add(action)
        match action:
            case Action.LEFT | Action.RIGHT:
                self.order(Verb.FACE, -1 if action is Action.LEFT else 1)
            case Action.FIRE:
                self.order(Verb.CHARGE)
            case Action.LONG_JUMP:
                self.order(Verb.JUMP, Jump.LONG)
            case Action.HIGH_JUMP if self._high_jump_in:
                self._high_jump_in = 0
                self.order(Verb.JUMP, Jump.BACKFLIP)
            case Action.HIGH_JUMP:
                self._high_jump_in = DOUBLE_TAP_TICKS

    def release(self, action: Action) -> None:
        if action is Action.FIRE and action in self._held:
            self.order(Verb.FIRE)
        self._held.discard(action)

    def commands(self, unit: int, aim: int, aims: bool) -> list[Command]:
        """The next tick's commands. `aim` is the unit's own; without `aims`, up and down only climb."""
        if self._high_jump_in:
            self._high_jump_in -= 1
            if not self._high_jump_in:
                self.order(Verb.JUMP, Jump.HIGH)
        climb = self._axis(Action.DOWN, Action.UP)
        for verb, way in ((Verb.WALK, self._axis(Action.LEFT, Action.RIGHT)), (Verb.CLIMB, climb)):
            if way != self._sent[verb]:
                self._sent[verb] = way
                self.order(verb, way)
        self._turn_aim(climb if aims else 0, aim)
        orders, self._orders = self._orders, []
        return [Command(unit, *order) for order in orders]

    def _axis(self, less: Action, more: Action) -> int:
        return (more in self._held) - (less in self._held)

    def _turn_aim(self, way: int, unit_aim: int) -> None:
        if not way:
            self._aiming_ticks = 0
            self._trust_ticks -= 1
            return
        if self._trust_ticks <= 0:
            self._aim = unit_aim
        self._trust_ticks = TRUST_TICKS
        step = min(AIM_STEPS[0] + self._aiming_ticks // 2, AIM_STEPS[1])
        self._aiming_ticks += 1
        aim = self._aim + way * (FINE_AIM_STEP if Action.FINE_AIM in self._held else step)
        self._aim = max(-RIGHT_ANGLE, min(RIGHT_ANGLE, aim))
        self.order(Verb.AIM, self._aim)
