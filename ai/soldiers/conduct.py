"""Conducts: what a soldier does in each state. The machines name them."""

from collections.abc import Callable

from ai.navigation.graph import Place
from ai.senses import can_see, look_round
from ai.soldiers.ground import Ground, Stance, apart, on_foot, side_towards
from artillery.rules.bodies import is_wading
from artillery.rules.frames import Kind
from artillery.rules.rulebook import ticks
from artillery.rules.world import Body
from terrain.materials import BODY_RADIUS, Tree, Zone
from terrain.trees import HALF_TRUNK

BEAT = 110.0
"""How far from its post a soldier patrols."""
_AT_ITS_POST = 30.0
_STROLL = ticks(1.3)
_CROUCHING = 0.4
_NO_SHOT = 250.0
"""What a place without a line of fire costs, in px. So does each of the other faults below."""
_EXPOSED = 60.0
_WET = 80.0
_PAST_THE_THREAT = 300.0
_BEHIND_TRUNK = HALF_TRUNK + BODY_RADIUS + 1
_SHELTERS = (Zone.FOREST, Zone.CAVE)
_FALLING_BACK = ticks(6)
_FOXHOLE_CLEARANCE = 45
"""The least height above the sea at which it dares to dig."""
_ALLY_GAP = 35.0


def guard_post(ground: Ground) -> Stance:
    memory = ground.memory
    if ground.me.distance(*memory.post) <= _AT_ITS_POST:
        return Stance(facing=memory.facing)
    place = ground.towards(memory.post)
    if not place.ticks:  # it can get no nearer, so this is its post now
        memory.post = place.x, place.y
    return Stance(place, facing=memory.facing if apart(place, memory.post) <= _AT_ITS_POST else 0)


def patrol(ground: Ground) -> Stance:
    """On the way that it faces, and back at the end of its beat."""
    me, post = ground.me, ground.memory.post
    if me.distance(*post) > BEAT:
        return guard_post(ground)
    beat = [p for p in ground.home_ground if 0 < p.ticks <= _STROLL and apart(p, post) <= BEAT and on_foot(p)]
    onwards = [place for place in beat if (place.x - me.x) * me.facing > _AT_ITS_POST] or beat
    return Stance(ground.best(onwards, lambda place: -abs(place.x - me.x) / 4)) if onwards else Stance()


def patrol_or_crouch(ground: Ground) -> Stance:
    return Stance(duck=True) if ground.random.random() < _CROUCHING else patrol(ground)


def watch_the_ford(ground: Ground) -> Stance:
    """From dry land, facing the water."""
    water = [place for place in ground.home_ground if _wet(ground, place)]
    bank = next((place for place in ground.home_ground if not _wet(ground, place)), None)
    if not (water and bank):
        return Stance()
    return Stance(bank, facing=side_towards(bank.x, water[0].point))


def fire_from_trees(ground: Ground) -> Stance:
    """It stands in the back of a trunk, from where it can fire round it, and is never there twice running."""
    me, away, best_range = ground.me, ground.away, ground.soldier.rank.best_range
    trees = {id(place): tree for tree, place in ground.by_trees() if ground.keeps_clear(place)}
    here = [tree for tree in trees.values() if abs(tree.x - me.x) <= HALF_TRUNK + 1]
    others = [place for place in ground.home_ground if id(place) in trees and trees[id(place)] not in here]
    fire_first = bool(here) and ground.has_shot(me.x, me.y)

    def cost(place: Place) -> float:
        if fire_first:
            return place.ticks
        blind = not ground.has_shot(trees[id(place)].x + away * HALF_TRUNK, place.y)
        return _NO_SHOT + ground.range(place) if blind else abs(ground.range(place) - best_range) / 4

    if not others:
        return Stance()
    place = ground.best(others, cost)
    return Stance(place, trees[id(place)].x + away * (HALF_TRUNK - 1), fire_first=fire_first)


def hide_behind_trunk(ground: Ground) -> Stance:
    def cost(tree: Tree, place: Place) -> float:
        x = tree.x + ground.away * _BEHIND_TRUNK
        cover = sum(_blocks(tree, x, place.y + dy, ground) for dy in (-BODY_RADIUS, 0, BODY_RADIUS - 1))
        return (3 - cover) * _EXPOSED - tree.height / 2 + _PAST_THE_THREAT * (not ground.keeps_clear(place))

    trees = {id(place): tree for tree, place in ground.by_trees()}
    feet = [place for place in ground.home_ground if id(place) in trees]
    if not feet:
        return Stance(duck=True)
    place = ground.best(feet, lambda place: cost(trees[id(place)], place))
    return Stance(place, trees[id(place)].x + ground.away * _BEHIND_TRUNK, duck=True)


def _blocks(tree: Tree, x: float, y: float, ground: Ground) -> bool:
    """Does the line from the threat to a point go through this trunk?"""
    threat_x, threat_y = ground.threat
    if (threat_x - tree.x) * (x - tree.x) >= 0:
        return False
    return y + (threat_y - y) * (tree.x - x) / (threat_x - x) > tree.y - tree.height


def close_in(ground: Ground) -> Stance:
    best_range = ground.soldier.rank.best_range

    def cost(place: Place) -> float:
        blind, past = not ground.has_shot(place.x, place.y), not ground.keeps_clear(place)
        return abs(ground.range(place) - best_range) + _NO_SHOT * blind + _PAST_THE_THREAT * past

    return Stance(ground.best(ground.places, cost))


def stand_and_fire(ground: Ground) -> Stance:
    """It stops as soon as it has a shot within its best range, and never backs off."""
    best_range = ground.soldier.rank.best_range

    def cost(place: Place) -> float:
        return max(ground.range(place) - best_range, 0) + _NO_SHOT * (not ground.has_shot(place.x, place.y))

    if not (cost(Place(ground.me.x, ground.me.y)) or ground.memory.under_fire):
        return Stance()
    return Stance(
        ground.best([place for place in ground.places if ground.keeps_clear(place)] or ground.places, cost)
    )


def fall_back(ground: Ground) -> Stance:
    me, memory, landscape = ground.me, ground.memory, ground.view.landscape
    if memory.foxhole and abs(me.x - memory.foxhole[0]) < BODY_RADIUS:
        return Stance(duck=True)
    clear = [place for place in ground.places if ground.keeps_clear(place) and place.ticks <= _FALLING_BACK]
    cover = [p for p in clear if landscape.zone_at(p.x, p.y) in _SHELTERS]
    if cover := [p for p in cover if memory.zone not in ground.soldier.zones_near(p.x, p.y)]:
        memory.post = cover[0].x, cover[0].y
        return Stance(cover[0], duck=True)
    dry = [place for place in clear if landscape.sea_y - place.y > _FOXHOLE_CLEARANCE]
    return Stance(dry[0], dig=True, duck=True) if dry else join_allies(ground)


def _far_bank(ground: Ground, fault: Callable[[Place], float]) -> Place:
    river = ground.home_ground
    edge = max(place.x * ground.away for place in river)
    return ground.best(
        river, lambda place: edge - place.x * ground.away + _WET * _wet(ground, place) + fault(place)
    )


def fire_from_far_bank(ground: Ground) -> Stance:
    return Stance(_far_bank(ground, lambda place: _EXPOSED * (not ground.has_shot(place.x, place.y))))


def hide_behind_far_bank(ground: Ground) -> Stance:
    def exposure(place: Place) -> float:
        return _EXPOSED * can_see(ground.view.land, *ground.threat, place.x, place.y)

    return Stance(_far_bank(ground, exposure), duck=True)


def _wet(ground: Ground, place: Place) -> bool:
    body = Body.zeroed()
    body.x, body.y, body.radius = place.x, place.y, BODY_RADIUS
    return is_wading(ground.view.land, body)


def join_allies(ground: Ground) -> Stance:
    """Those that it need not pass the threat to reach. With none, it simply gets away."""
    me, bodies = ground.me, look_round(ground.view.world)
    allies = [
        b for b in bodies if b.kind == Kind.SOLDIER and b.id != me.id and ground.keeps_clear(Place(b.x, b.y))
    ]
    ally = min(allies, key=lambda ally: ally.distance(me.x, me.y), default=None)
    if not (ally or ground.memory.lead):
        return Stance(duck=True)

    def cost(place: Place) -> float:
        if ally:
            return abs(ally.distance(place.x, place.y) - _ALLY_GAP)
        in_sight = ground.has_shot(place.x, place.y)
        return _EXPOSED * in_sight - min(ground.range(place), ground.soldier.rank.sight)

    clear = [place for place in ground.places if ground.keeps_clear(place)]
    return Stance(ground.best(clear or ground.places, cost), duck=True)


CONDUCTS: dict[str, Callable[[Ground], Stance]] = {
    conduct.__name__: conduct
    for conduct in (
        *(guard_post, patrol, patrol_or_crouch, watch_the_ford),
        *(stand_and_fire, close_in, fire_from_trees, fire_from_far_bank),
        *(join_allies, fall_back, hide_behind_trunk, hide_behind_far_bank),
    )
}
