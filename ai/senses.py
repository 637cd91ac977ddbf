"""What a unit knows when it decides: only what a player could see."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from artillery.rules.angles import direction
from artillery.rules.armoury import stock_of
from artillery.rules.bodies import COVER, first_in_the_way, length
from artillery.rules.controller import View
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.trace import Point, Ray, Rays
from artillery.rules.world import Body, World
from terrain.jit import kernel
from terrain.land import Land
from terrain.materials import Material, Zone
from terrain.records import table
from terrain.sweep import in_sight, raycast

SIDE_RAY = 400.0
AIM_RAY = 1200.0

_HITS = {Material.AIR: "nothing", Material.TRUNK: "tree", Material.ROCK: "rock"}


class Seen(NamedTuple):
    id: int
    kind: int
    team: int
    health: int
    x: float
    y: float
    facing: int
    aim: int

    @property
    def point(self) -> Point:
        return int(self.x), int(self.y)

    def distance(self, x: float, y: float) -> float:
        return length(self.x - x, self.y - y)


_SEEN = Body.layout[list(Seen._fields)]


def look_round(world: World) -> list[Seen]:
    """Every body there is, less units that have no health left."""
    bodies = map(Seen._make, table(world.bodies)[: world.state.count].view(_SEEN).tolist())
    return [body for body in bodies if body.health > 0 or body.kind > Kind.SOLDIER]


def look_at(world: World, unit: int) -> Seen:
    return Seen._make(table(world.bodies).view(_SEEN).item(unit))


def foes_of(view: View, me: Seen, bodies: list[Seen]) -> list[Seen]:
    """The worms of other sides, or the soldiers in a mode where all the worms are on one."""
    worms = [body for body in bodies if body.kind == Kind.WORM and body.team != me.team]
    if me.team == NOBODY or view.contest.to_the_death or (worms and not view.contest.allied):
        return worms
    return [body for body in bodies if body.kind == Kind.SOLDIER]


@kernel
def _cast(
    world: World, land: Land, who: int, x: float, y: float, facing: int, aim: int, reach: float
) -> tuple[float, int, int, float, float]:
    dx, dy = direction(facing, aim)
    distance, material = raycast(land, x, y, dx, dy, reach, COVER)
    other, share = first_in_the_way(world, who, x, y, dx * distance, dy * distance, 0)
    distance *= share
    return distance, material, other, x + dx * distance, y + dy * distance


@kernel
def can_see(land: Land, x: float, y: float, to_x: float, to_y: float) -> bool:
    return in_sight(land, x, y, to_x, to_y, COVER)


def cast_ray(view: View, who: int, x: float, y: float, facing: int, aim: int, reach: float = AIM_RAY) -> Ray:
    distance, material, other, end_x, end_y = _cast(view.world, view.land, who, x, y, facing, aim, reach)
    hit = _HITS.get(Material(material), "land")
    return Ray(round(distance), "unit" if other != NOBODY else hit, (int(end_x), int(end_y)))


@dataclass(frozen=True)
class Situation:
    me: Seen
    bodies: list[Seen]
    zone: Zone
    rays: Rays
    ammo: dict[int, int]
    """Of each weapon that it may use now; negative if unlimited."""
    clock: int
    armed: bool
    mid_volley: bool
    """It has fired the first of a weapon's shots, and is bound to that weapon."""
    round_number: int
    enemies: list[Seen]
    """Never empty: with nobody to fight, it holds a stand-in with no health."""

    @classmethod
    def sense(cls, view: View, who: int) -> Self:
        world, bodies = view.world, look_round(view.world)
        me, unit = look_at(world, who), world.bodies[who]
        left, right = (cast_ray(view, who, me.x, me.y, side, 0, SIDE_RAY) for side in (-1, 1))
        rays = Rays(left, right, cast_ray(view, who, me.x, me.y, me.facing, me.aim))
        round_number, mid_volley = int(world.state.round_number), bool(unit.shots)
        ammo = {int(unit.weapon): -1}
        if me.team != NOBODY and not mid_volley:
            stock = stock_of(world, me.team)
            ammo = {
                weapon: left for weapon, left in enumerate(stock.ammo) if left and not stock.delays[weapon]
            }
        zone = view.landscape.zone_at(me.x, me.y)
        enemies = foes_of(view, me, bodies) or [me._replace(team=NOBODY, health=0)]
        return cls(
            me, bodies, zone, rays, ammo, int(unit.clock), bool(unit.armed), mid_volley, round_number, enemies
        )

    @property
    def at_peace(self) -> bool:
        return not self.enemies[0].health

    @cached_property
    def team(self) -> list[Seen]:
        """Itself included."""
        return [body for body in self.bodies if body.kind == self.me.kind and body.team == self.me.team]

    def of_kind(self, *kinds: Kind) -> list[Seen]:
        return [body for body in self.bodies if body.kind in kinds]

    def nearest_enemy(self, x: float, y: float) -> Seen:
        return min(self.enemies, key=lambda enemy: enemy.distance(x, y))

    def enemy_side(self, x: float, y: float) -> int:
        return -1 if self.nearest_enemy(x, y).x < x else 1
