"""What a soldier notices."""

from ai.senses import Seen, can_see
from ai.soldiers.machines import Side
from artillery.rules.controller import View
from artillery.rules.frames import Kind
from terrain.materials import Zone

SIGHT = 400
MIDDLE = 60


def intruders(view: View, soldier: Seen, bodies: list[Seen]) -> list[Seen]:
    return [body for body in bodies if body.kind == Kind.WORM and _notices(view, soldier, body)]


def _notices(view: View, soldier: Seen, worm: Seen) -> bool:
    distance = worm.distance(soldier.x, soldier.y)
    hidden = (
        view.landscape.zone_at(worm.x, worm.y) == Zone.FOREST != view.landscape.zone_at(soldier.x, soldier.y)
    )
    in_sight = distance <= SIGHT and not hidden and can_see(view.land, soldier.x, soldier.y, worm.x, worm.y)
    return distance <= MIDDLE or in_sight


def side_of(soldier: Seen, worm: Seen) -> Side:
    if worm.distance(soldier.x, soldier.y) <= MIDDLE:
        return "middle"
    return "left" if worm.x < soldier.x else "right"
