"""One soldier's part in the phase after a round, as commands."""

from numpy.random import Generator

from ai.hands import Hands
from ai.navigation.graph import Place
from ai.navigation.moves import Gait, Move
from ai.soldiers.ground import Stance, side_towards
from ai.soldiers.gunnery import open_fire
from ai.soldiers.mind import Soldier
from artillery.rules.commands import Verb
from artillery.rules.controller import Ticks
from artillery.rules.frames import Pose
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import arsenal, weapon_index

MARCH = ticks(2.9)
_MARCH_BEFORE_A_SHOT = ticks(2.5)
_MARCH_BEFORE_A_LOB = ticks(1.1)
_DUCKING_UNDER_FIRE = 0.5


class Drill:
    def __init__(self, soldier: Soldier, random: Generator) -> None:
        self.soldier, self.random = soldier, random
        self.hands = Hands(soldier.view, soldier.id, random)

    def take_up(self, stance: Stance) -> Ticks:
        """Move, fire if it is aggressive, and settle."""
        soldier, memory, hands = self.soldier, self.soldier.memory, self.hands
        weapon, fights = soldier.rank.weapon, memory.state == "aggressive"
        if fights and stance.fire_first:
            yield from self.fire(weapon)
        time = MARCH
        if fights:
            time = _MARCH_BEFORE_A_LOB if arsenal()[weapon].charged else _MARCH_BEFORE_A_SHOT
        arrives = stance.place is None or stance.place.ticks <= time
        if stance.place:
            yield from self.march(stance.place, time)
        if arrives and stance.column is not None and stance.column != int(soldier.me.x):
            yield from hands.follow(
                [Move(Gait.WALK, side_towards(soldier.me.x, (stance.column, 0)), stance.column)]
            )
        if arrives and stance.dig:
            yield from self._dig_in()
        if fights and not stance.fire_first:
            yield from self.fire(weapon)
        if memory.intruders:
            yield from self.face_lead()
        elif arrives and stance.facing not in (0, soldier.me.facing):
            yield (hands.order(Verb.FACE, stance.facing),)
        duck = (arrives and stance.duck) or (memory.under_fire and self.random.random() < _DUCKING_UNDER_FIRE)
        if duck != hands.feel("ducked"):
            yield (hands.order(Verb.DUCK, duck),)

    def march(self, place: Place, time: int = MARCH) -> Ticks:
        """As much of the way as there is time for, but always the first step."""
        stops = place.stops()
        in_time = [stop for stop in stops if stop.ticks <= time]
        yield from self.hands.follow(stops[max(len(in_time), min(2, len(stops))) - 1].route())

    def face_lead(self) -> Ticks:
        me, lead = self.soldier.me, self.soldier.memory.lead
        if lead and side_towards(me.x, lead) != me.facing:
            yield (self.hands.order(Verb.FACE, -me.facing),)

    def fire(self, weapon: str) -> Ticks:
        yield from self.face_lead()
        if self.hands.feel("armed"):
            yield from open_fire(self.soldier, self.hands, weapon, self.random)

    def hold(self, weapon: str) -> Ticks:
        if self.hands.feel("weapon") != weapon_index(weapon):
            yield (self.hands.order(Verb.SELECT, weapon_index(weapon)),)

    def _dig_in(self) -> Ticks:
        self.soldier.memory.foxhole = self.soldier.me.x, self.soldier.me.y
        self.soldier.shout("Digging in!")
        yield from self.hold("spade")
        yield (self.hands.order(Verb.CHARGE),)
        while self.hands.feel("pose") != Pose.RESTING or self.hands.feel("busy"):
            yield ()
        yield from self.hold(self.soldier.rank.weapon)
