"""Moving discs and casting rays through the bitmap.

Both go one pixel at a time and never diagonally, so nothing slips through a wall one pixel thick. Where the
clearance shows open air they skip ahead, with the same result. `solid` is the softest material to stop them.
"""

import math

import numpy as np

from terrain.jit import inlined, inner
from terrain.land import Land, clearance_at, in_crater, material_at
from terrain.materials import Material

MAX_RADIUS = 12

_HALF_WIDTH = np.array(
    [
        [math.isqrt(max(radius * radius + radius - row * row, 0)) for row in range(MAX_RADIUS + 3)]
        for radius in range(MAX_RADIUS + 3)
    ]
)


@inner
def overlaps(land: Land, x: int, y: int, radius: int, solid: int) -> bool:
    if clearance_at(land, x, y) > radius:
        return False
    for row in range(-radius, radius + 1):
        half = _HALF_WIDTH[radius, abs(row)]
        for column in range(-half, half + 1):
            if material_at(land, x + column, y + row) >= solid:
                return True
    return False


@inlined
def blocked(land: Land, x: int, y: int, step_x: int, step_y: int, radius: int, solid: int) -> bool:
    """Would a disc meet something by stepping one pixel along one axis? Only its leading edge can."""
    height, width = land.materials.shape
    if not land.edits.built and radius < x < width - radius - 1 and radius < y < height - radius - 1:
        # Bots spend a third of their time here, and the bare bitmap nearly always settles it.
        hardest = _hardest_ahead(land, x, y, step_x, step_y, radius)
        if hardest < solid or land.edits.count == 0:
            return hardest >= solid
        if hardest < Material.ROCK and in_crater(land, x, y, radius + 2):
            return False
    return _edge_meets(land, x, y, step_x, step_y, radius, solid)


@inner
def _edge_meets(land: Land, x: int, y: int, step_x: int, step_y: int, radius: int, solid: int) -> bool:
    for across in range(-radius, radius + 1):
        column, row = edge_pixel(x, y, step_x, step_y, radius, across)
        if material_at(land, column, row) >= solid:
            return True
    return False


@inlined
def edge_pixel(x: int, y: int, step_x: int, step_y: int, radius: int, across: int) -> tuple[int, int]:
    """One of those that a disc would newly cover, so far to one side of its middle."""
    ahead = _HALF_WIDTH[radius, abs(across)] + 1
    return x + step_x * ahead + step_y * across, y + step_y * ahead + step_x * across


@inlined
def _hardest_ahead(land: Land, x: int, y: int, step_x: int, step_y: int, radius: int) -> int:
    """Along the leading edge, with no edits and no check of the map's bounds."""
    pixels, width, half_widths = land.materials.flat, land.materials.shape[1], _HALF_WIDTH[radius]
    forwards, sideways, hardest = step_y * width + step_x, step_x * width + step_y, 0
    for across in range(radius + 1):
        middle = y * width + x + (half_widths[across] + 1) * forwards
        hardest = max(
            hardest, int(pixels[middle - across * sideways]), int(pixels[middle + across * sideways])
        )
    return hardest


@inlined
def sweep(
    land: Land, x: float, y: float, dx: float, dy: float, radius: int, solid: int, give: int
) -> tuple[float, float, int, int]:
    """Move a disc by (dx, dy). Return where it ends, and the step that was refused, or (0, 0).

    It may stray `give` px from its line, which lets it slide along a staircase of pixels.
    """
    if clearance_at(land, math.floor(x), math.floor(y)) - radius > max(abs(dx), abs(dy)) + 1.0:
        return x + dx, y + dy, 0, 0
    return _creep(land, x, y, dx, dy, radius, solid, give)


@inner
def _creep(
    land: Land, x: float, y: float, dx: float, dy: float, radius: int, solid: int, give: int
) -> tuple[float, float, int, int]:
    to_x, to_y = x + dx, y + dy
    pixel_x, pixel_y = math.floor(x), math.floor(y)
    steps_x, steps_y = abs(math.floor(to_x) - pixel_x), abs(math.floor(to_y) - pixel_y)
    free = clearance_at(land, pixel_x, pixel_y) - radius
    sign_x, sign_y = 1 if dx > 0 else -1, 1 if dy > 0 else -1
    done_x = done_y = 0
    swerving = False
    while done_x < steps_x or done_y < steps_y:
        sideways = ((2 * done_x + 1) * steps_y < (2 * done_y + 1) * steps_x) != swerving
        step_x, step_y = (sign_x, 0) if sideways else (0, sign_y)
        if max(done_x, done_y) + 1 < free or not blocked(
            land, pixel_x, pixel_y, step_x, step_y, radius, solid
        ):
            pixel_x, pixel_y = pixel_x + step_x, pixel_y + step_y
            done_x, done_y = done_x + abs(step_x), done_y + abs(step_y)
            swerving = False
        elif give > 0 and not swerving and done_x < steps_x and done_y < steps_y:
            give -= 1
            swerving = True
        else:
            end_x = to_x if done_x == steps_x else x if done_x == 0 else pixel_x + 0.5
            end_y = to_y if done_y == steps_y else y if done_y == 0 else pixel_y + 0.5
            return end_x, end_y, step_x, step_y
    return to_x, to_y, 0, 0


@inner
def surface_normal(land: Land, x: int, y: int, radius: int, solid: int) -> tuple[float, float]:
    """The unit vector away from whatever lies just round a disc, or (0, 0) if that is balanced."""
    away_x = away_y = 0
    outer = radius + 2
    for row in range(-outer, outer + 1):
        inside = _HALF_WIDTH[radius, abs(row)] if abs(row) <= radius else -1
        for column in range(inside + 1, _HALF_WIDTH[outer, abs(row)] + 1):
            if material_at(land, x + column, y + row) >= solid:
                away_x, away_y = away_x - column, away_y - row
            if column > 0 and material_at(land, x - column, y + row) >= solid:
                away_x, away_y = away_x + column, away_y - row
    length = max(math.sqrt(away_x * away_x + away_y * away_y), 1.0)
    return away_x / length, away_y / length


@inner
def raycast(
    land: Land, x: float, y: float, dx: float, dy: float, reach: float, solid: int
) -> tuple[float, int]:
    """How far a ray along the unit vector (dx, dy) gets, and the material that stops it, or AIR.

    Units stand in front of trees, so a ray that starts in a trunk is not stopped by that one.
    """
    sign_x, sign_y = 1 if dx > 0 else -1, 1 if dy > 0 else -1
    pixel_x, pixel_y = math.floor(x), math.floor(y)
    in_tree = True
    distance = 0.0
    while distance < reach:
        skip = clearance_at(land, pixel_x, pixel_y) - 2
        if skip > 0:
            distance += skip
            pixel_x, pixel_y = math.floor(x + dx * distance), math.floor(y + dy * distance)
            in_tree = False
            continue
        material = material_at(land, pixel_x, pixel_y)
        in_tree = in_tree and material == Material.TRUNK
        if material >= solid and not in_tree:
            return distance, material
        exit_x = (pixel_x + max(sign_x, 0) - x) / dx if dx != 0.0 else math.inf
        exit_y = (pixel_y + max(sign_y, 0) - y) / dy if dy != 0.0 else math.inf
        if exit_x < exit_y:
            pixel_x, distance = pixel_x + sign_x, exit_x
        else:
            pixel_y, distance = pixel_y + sign_y, exit_y
    return reach, Material.AIR.value


@inner
def in_sight(land: Land, x: float, y: float, to_x: float, to_y: float, solid: int) -> bool:
    dx, dy = to_x - x, to_y - y
    length = math.sqrt(dx * dx + dy * dy)
    return length == 0.0 or raycast(land, x, y, dx / length, dy / length, length, solid)[1] == Material.AIR
