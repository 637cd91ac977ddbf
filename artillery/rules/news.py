"""Turning the kernels' notices into typed events."""

from artillery.rules import events
from artillery.rules.notices import What
from artillery.rules.world import World
from terrain.records import table


def take_events(world: World) -> list[events.Event]:
    """Empty the world's notices."""
    notices = table(world.notices)[: world.notice_count].tolist()
    world.notice_count = 0
    return [_event(What(what), *details) for what, *details in notices]


def _event(what: What, who: int, amount: int, x: float, y: float, to_x: float, to_y: float) -> events.Event:
    match what:
        case What.JUMPED:
            return events.Jumped(who)
        case What.FIRED:
            return events.Fired(who, amount, x, y)
        case What.BULLET:
            return events.Bullet(amount, x, y, to_x, to_y)
        case What.TELEPORTED:
            return events.Teleported(who, x, y, to_x, to_y)
        case What.BOUNCED:
            return events.Bounced(who, x, y, amount)
        case What.EXPLODED:
            return events.Exploded(x, y, amount)
        case What.SPLASHED:
            return events.Splashed(who, x, y)
        case What.TRIPPED:
            return events.Tripped(x, y)
        case What.HURT:
            return events.Hurt(who, amount)
        case What.HEALED:
            return events.Healed(who, amount)
        case What.DIED:
            return events.Died(who, drowned=bool(amount))
        case What.COLLECTED:
            return events.Collected(who, amount)
        case What.PLANTED:
            return events.Planted(x, y)
        case What.DEFLECTED:
            return events.Deflected(who)
