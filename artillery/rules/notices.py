"""How kernels report what happens."""

from enum import IntEnum

from artillery.rules.world import MAX_NOTICES, World
from terrain.jit import inner


class What(IntEnum):
    JUMPED = 0
    FIRED = 1
    BULLET = 2
    TELEPORTED = 3
    BOUNCED = 4
    EXPLODED = 5
    SPLASHED = 6
    TRIPPED = 7
    HURT = 8
    HEALED = 9
    DIED = 10
    COLLECTED = 11
    PLANTED = 12
    DEFLECTED = 13


@inner
def report(world: World, what: What, who: int, amount: int, x: float, y: float) -> None:
    report_line(world, what, who, amount, x, y, x, y)


@inner
def report_line(
    world: World, what: What, who: int, amount: int, x: float, y: float, to_x: float, to_y: float
) -> None:
    if world.notice_count < MAX_NOTICES:
        notice = world.notices[world.notice_count]
        notice.what, notice.who, notice.amount = what, who, amount
        notice.x, notice.y, notice.to_x, notice.to_y = x, y, to_x, to_y
        world.notice_count += 1
