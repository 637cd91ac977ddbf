"""Where on a landscape a body can stand."""

import numpy as np
from skimage import measure

from terrain.grid import Ints, Mask, material_at, surface
from terrain.landscape import Landscape
from terrain.materials import BODY_RADIUS, Bitmap, Material

STRIDE = 4
"""Only every so many columns are tried."""
MOST_SPOTS = 6000
DRY = 6
"""The least height of a spot's ground above the sea."""
LIFTS = range(BODY_RADIUS + 1, BODY_RADIUS + 5)
"""How far a centre can be above the ground straight under it: further on a slope."""

_DY, _DX = np.mgrid[-BODY_RADIUS : BODY_RADIUS + 1, -BODY_RADIUS : BODY_RADIUS + 1]
_DISC = _DX**2 + _DY**2 <= BODY_RADIUS**2 + BODY_RADIUS


def standing_spots(landscape: Landscape) -> Ints:
    """Rows of (x, y): centres of free bodies that rest on gentle ground above the sea."""
    materials = landscape.materials
    xs, ys = surface(materials[: max(landscape.sea_y - DRY, 0)], STRIDE)
    gentle = _ground_at(materials, xs - 6, ys, 4) & _ground_at(materials, xs + 6, ys, 4)
    gentle &= (ys > 2 * LIFTS[-1]) & ~_land(materials, xs, ys - 2 * BODY_RADIUS)
    thinning = np.count_nonzero(gentle) // MOST_SPOTS + 1
    xs, ys = xs[gentle][::thinning], ys[gentle][::thinning]

    spots = []
    for lift in LIFTS:
        body = material_at(materials, xs[:, None] + _DX[_DISC], ys[:, None] - lift + _DY[_DISC])
        free = body.max(axis=1, initial=0) < Material.SAND.value
        clear_of_trunks = body.max(axis=1, initial=0) < Material.TRUNK.value
        spots.append(np.column_stack([xs, ys - lift])[clear_of_trunks])
        xs, ys = xs[~free], ys[~free]
    return np.concatenate(spots)


def roomy(landscape: Landscape, spots: Ints) -> Mask:
    """Which spots have ground for a few steps to both sides, rather than being a perch or a brink."""
    xs, ground = spots[:, 0], spots[:, 1] + LIFTS[0]
    steps = [_ground_at(landscape.materials, xs + dx, ground, abs(dx)) for dx in (-24, -14, 14, 24)]
    wide: Mask = np.all(steps, axis=0)
    return wide


def in_main_space(landscape: Landscape, spots: Ints) -> Mask:
    """Which spots are in the stretch of air that holds the most of them, rather than sealed off from it."""
    air = landscape.materials[: landscape.sea_y : STRIDE, ::STRIDE] < Material.SAND.value
    # The sky above the map joins whatever reaches it. Given booleans, `label` would import much of SciPy.
    spaces = measure.label(np.pad(air.view(np.uint8), ((1, 0), (0, 0)), constant_values=1), connectivity=1)
    space = spaces[spots[:, 1] // STRIDE + 1, spots[:, 0] // STRIDE]
    main: Mask = space == np.bincount(space, minlength=1).argmax()
    return main


def _land(materials: Bitmap, xs: Ints, ys: Ints) -> Mask:
    return material_at(materials, xs, ys) >= Material.SAND.value


def _ground_at(materials: Bitmap, xs: Ints, ys: Ints, slack: int) -> Mask:
    """Whether each column has a surface within `slack` px of the given row."""
    column = _land(materials, xs[:, None], ys[:, None] + np.arange(-slack - 1, slack + 1))
    found: Mask = np.any(column[:, 1:] & ~column[:, :-1], axis=1)
    return found
