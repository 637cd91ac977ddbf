"""Getting rid of specks: those that a turn has left, and any that a walker meets."""

import math

from artillery.rules.bodies import LAND, drop_unsupported, within
from artillery.rules.frames import Kind
from artillery.rules.world import TIDY_EDITION, Body, World
from terrain.jit import inner, kernel
from terrain.land import Brush, Land, material_at, paint
from terrain.materials import Box, Material
from terrain.specks import speck_at
from terrain.sweep import edge_pixel


@kernel
def crumble(world: World, land: Land, near: Box) -> tuple[int, int, int, int]:
    """Remove one speck that reaches into a box, and return the box round it, which is empty if none does.

    One that a body touches is spared, so nothing moves after the point where a bot's trial of the turn ends.
    """
    for y in range(near.top, near.bottom if world.state.edition >= TIDY_EDITION else 0):
        for x in range(near.left, near.right):
            seen = (x > near.left and land.materials[y, x - 1] >= LAND) or (
                y > near.top and land.materials[y - 1, x] >= LAND
            )
            size = 0 if seen or land.materials[y, x] < LAND else speck_at(land, x, y)
            if size > 0 and not _touched(world, land, size):
                return _erase(land, size)
    return 0, 0, 0, 0


@inner
def _touched(world: World, land: Land, size: int) -> bool:
    for index in range(world.state.count):
        body = world.bodies[index]
        for number in range(size if Kind.GONE < body.kind < Kind.BLAZE else 0):
            pixel = land.edits.speck[number]
            if within(body, pixel.x + 0.5, pixel.y + 0.5, body.radius + 3.0):
                return True
    return False


@inner
def _erase(land: Land, size: int) -> tuple[int, int, int, int]:
    first = land.edits.speck[0]
    left, top, right, bottom = first.x, first.y, first.x, first.y
    for number in range(size):
        pixel = land.edits.speck[number]
        land.materials[pixel.y, pixel.x] = Material.AIR.value
        left, top = min(left, pixel.x), min(top, pixel.y)
        right, bottom = max(right, pixel.x + 1), max(bottom, pixel.y + 1)
    return left, top, right, bottom


@inner
def brush_aside(world: World, land: Land, walker: Body, rise: int) -> bool:
    """Take out any bits of specks that stop a walker who has tried climbing so far, and say if it did."""
    x, y, before = math.floor(walker.x), math.floor(walker.y), land.edits.count
    if world.state.edition < TIDY_EDITION:
        return False
    for height in range(rise + 1):
        _brush_edge(land, x, y - height, walker.facing, 0, walker.radius)
    _brush_edge(land, x, y - rise, 0, -1, walker.radius)
    if land.edits.count == before:
        return False
    drop_unsupported(world, land, walker.x, walker.y, walker.radius + rise)
    return True


@inner
def _brush_edge(land: Land, x: int, y: int, step_x: int, step_y: int, radius: int) -> None:
    in_a_wall = False
    for across in range(-radius, radius + 1):
        column, row = edge_pixel(x, y, step_x, step_y, radius, across)
        if material_at(land, column, row) < LAND:
            in_a_wall = False
        elif not in_a_wall and speck_at(land, column, row) > 0:
            paint(land, Brush.DIG, column + 0.5, row + 0.5, 0.0, 0.0, 0.5)
        else:
            in_a_wall = True
