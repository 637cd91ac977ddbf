"""Specks: pieces of land that are joined to nothing, and too small to be anything but a nuisance."""

from terrain.jit import inner
from terrain.land import MAX_SPECK, Land, material_at
from terrain.materials import Material


@inner
def speck_at(land: Land, x: int, y: int) -> int:
    """How many pixels the speck here has, or 0 if there is none. They are listed in `land.edits.speck`.

    Pixels that meet at a corner are joined, as those of a thin diagonal wall are. Rock is never a speck.
    """
    if not Material.SAND <= material_at(land, x, y) < Material.ROCK:
        return 0
    pixels, count, done = land.edits.speck, 1, 0
    pixels[0].x, pixels[0].y = x, y
    while done < count:
        for row in range(pixels[done].y - 1, pixels[done].y + 2):
            for column in range(pixels[done].x - 1, pixels[done].x + 2):
                material = material_at(land, column, row)
                if material < Material.SAND or _listed(land, count, column, row):
                    continue
                if material == Material.ROCK or count == MAX_SPECK:
                    return 0
                pixels[count].x, pixels[count].y = column, row
                count += 1
        done += 1
    return count


@inner
def _listed(land: Land, count: int, x: int, y: int) -> bool:
    for index in range(count - 1, -1, -1):
        if land.edits.speck[index].x == x and land.edits.speck[index].y == y:
            return True
    return False
