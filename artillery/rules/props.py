"""Things that lie about: crates, mines, barrels and gravestones."""

from artillery.rules.bodies import LAND, is_crate, is_unit, remove, spawn, within
from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.fire import spill_flames
from artillery.rules.frames import NOBODY, UNLIMITED, Kind, Pose
from artillery.rules.harm import explode
from artillery.rules.motion import fall
from artillery.rules.notices import What, report
from artillery.rules.shots import detonate
from artillery.rules.tools import glide, heal
from artillery.rules.world import MAX_WEAPONS, Body, World, roll
from terrain.jit import inner
from terrain.land import Land
from terrain.materials import BODY_RADIUS

ARMING_TICKS = 2 * TICKS_PER_SECOND
BARREL_BLAST = 50
PICKUP_REACH = 2.0 * BODY_RADIUS + 3.0
_BARREL_HEALTH = 20
_BARREL_FLAMES = 7
_CRATE_HEALTH = 15
_CRATE_BLAST = 20
_MOST_AMMO = 9999


@inner
def add_prop(world: World, kind: Kind, x: float, y: float) -> Body:
    prop = spawn(world, kind, x, y, BODY_RADIUS)
    prop.health = _BARREL_HEALTH if kind == Kind.BARREL else _CRATE_HEALTH if is_crate(prop) else 0
    prop.slight = kind != Kind.BARREL
    return prop


@inner
def advance_prop(world: World, land: Land, prop: Body) -> None:
    if prop.pose == Pose.PARACHUTE:
        glide(world, land, prop)
    elif prop.pose != Pose.RESTING:
        fall(world, land, prop, LAND)
    if prop.fuse > 0:
        prop.fuse -= 1
        if prop.fuse == 0:
            _go_off(world, land, prop)
        return
    for index in range(world.state.units):
        meet(world, world.bodies[index], prop)
    arming = prop.kind == Kind.MINE and prop.age < ARMING_TICKS
    prop.awake = prop.kind != Kind.GONE and (prop.pose != Pose.RESTING or prop.fuse > 0 or arming)


@inner
def _go_off(world: World, land: Land, prop: Body) -> None:
    if prop.kind == Kind.MINE:
        detonate(world, land, prop)
        return
    x, y, barrel = prop.x, prop.y, prop.kind == Kind.BARREL
    remove(prop)
    damage = BARREL_BLAST if barrel else _CRATE_BLAST
    explode(world, land, x, y, damage, float(damage))
    if barrel:
        spill_flames(world, x, y, _BARREL_FLAMES)


@inner
def meet(world: World, unit: Body, prop: Body) -> None:
    """Trip a mine or collect a crate, if the unit is near enough. A soldier has to reach for a crate."""
    if prop.kind == Kind.MINE:
        mine = world.rules.weapons[prop.weapon]
        live = prop.fuse == 0 and prop.age >= ARMING_TICKS
        if live and within(unit, prop.x, prop.y, mine.reach) and is_unit(unit):
            prop.fuse, prop.awake = mine.fuse, True
            report(world, What.TRIPPED, unit.id, 0, prop.x, prop.y)
    elif is_crate(prop) and within(unit, prop.x, prop.y, PICKUP_REACH):
        intact = unit.health > 0 and prop.health > 0
        if intact and (unit.kind == Kind.WORM or unit.climb > 0):
            _collect(world, unit, prop)


@inner
def _collect(world: World, worm: Body, crate: Body) -> None:
    weapon = crate.weapon
    if crate.kind == Kind.AMMO_CRATE and weapon == NOBODY:
        weapon = _draw_weapon(world)  # drawn only now, so that no bot can peek
    report(world, What.COLLECTED, worm.id, weapon, crate.x, crate.y)
    if weapon == NOBODY:
        heal(world, worm, world.rules.crate_health)
    else:
        stock = world.state.stocks[worm.team]
        if stock.ammo[weapon] != UNLIMITED:
            stock.ammo[weapon] = min(stock.ammo[weapon] + 1, _MOST_AMMO)
    remove(crate)


@inner
def _draw_weapon(world: World) -> int:
    """By the scheme's odds. A scheme with none fills its crates with the first weapon."""
    total = 0
    for weapon in range(MAX_WEAPONS):
        total += world.rules.weapons[weapon].crate_weight
    ticket = int(roll(world) * total)
    for weapon in range(MAX_WEAPONS):
        ticket -= world.rules.weapons[weapon].crate_weight
        if ticket < 0:
            return weapon
    return 0
