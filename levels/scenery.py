"""A still picture of a map, drawn without a window: sky, hills, trees, land, water and zones."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from levels.maps import Map
from levels.palette import WHITE, mix
from levels.pictures import RGBA
from levels.themes import Colour, Theme
from levels.walls import back_wall
from terrain.grid import Mask
from terrain.materials import CELL, Bitmap, Material, Tree, Zone

Pen = ImageDraw.ImageDraw

ZONE_COLOURS = {
    Zone.BEACH: (255, 214, 0),
    Zone.FOREST: (0, 230, 80),
    Zone.CAVE: (200, 80, 255),
    Zone.RIVER: (0, 110, 255),
}
LEAF_CLUMPS = ((-0.5, 0.25, 0.52), (0.5, 0.25, 0.52), (0, 0.3, 0.55), (-0.3, -0.3, 0.58), (0.32, -0.28, 0.6))
"""The x, y and radius of each, in crowns."""


def compose(map: Map, land: RGBA, zones: bool) -> Image.Image:
    landscape, theme = map.landscape, map.theme
    height, width = landscape.materials.shape
    rng = np.random.default_rng(abs(map.seed))
    canvas = _sky(theme, width, height)
    pen = ImageDraw.Draw(canvas, "RGBA")
    _clouds(pen, theme, canvas.size, rng)
    for colour, share in ((theme.far_hills, 0.42), (theme.near_hills, 0.24)):
        _hills(pen, colour, canvas.size, landscape.sea_y - min(height, 1400) * share, rng)
    pen.rectangle((0, landscape.sea_y, width, height + 1), fill=theme.sea)

    if map.art is None:
        _tint(canvas, back_wall(landscape.materials), theme.back_wall, 255)
    _tint(canvas, landscape.materials == Material.TRUNK.value, theme.trunk, 255)
    for tree in landscape.trees:
        {"round": _round_crown, "pine": _pine_crown, "palm": _palm_crown}[theme.tree_shape](pen, tree, theme)
    _tint(canvas, landscape.materials == Material.WATER.value, theme.river, 255)
    art = Image.fromarray(land)
    canvas.paste(art, mask=art)
    _sea(pen, theme, canvas.size, landscape.sea_y)
    if zones:
        _zones(canvas, pen, landscape.zones, landscape.sea_y)
    return canvas


def _sky(theme: Theme, width: int, height: int) -> Image.Image:
    column = np.linspace(theme.sky_top, theme.sky_bottom, height).astype(np.uint8)
    return Image.fromarray(column[:, None]).resize((width, height), Image.Resampling.NEAREST)


def _clouds(pen: Pen, theme: Theme, size: tuple[int, int], rng: Generator) -> None:
    for left in range(0, size[0], 520):
        x, share, puff = left + rng.uniform(0, 400), rng.uniform(0.08, 0.4), rng.uniform(26, 48)
        y, colour = share * size[1], mix(mix(theme.sky_top, theme.sky_bottom, share + 0.3), WHITE, 0.35)
        for across, radius in ((-1.7, 0.8), (-0.6, 1.4), (0.8, 1.1), (1.8, 0.7)):
            centre, reach = x + across * puff, radius * puff
            pen.pieslice((centre - reach, y - reach, centre + reach, y + reach), 180, 360, fill=colour)


def _hills(pen: Pen, colour: Colour, size: tuple[int, int], y: float, rng: Generator) -> None:
    xs = np.arange(0, size[0] + 16, 16)
    ys = y + sum(swing * np.sin(xs / length + rng.uniform(0, 7)) for length, swing in ((260, 60), (95, 26)))
    pen.polygon([0, size[1], *np.column_stack([xs, ys]).ravel().tolist(), *size], fill=colour)


def _sea(pen: Pen, theme: Theme, size: tuple[int, int], sea_y: int) -> None:
    xs = np.arange(0, size[0] + 6, 6)
    crest = np.column_stack([xs, sea_y + 3 * np.sin(xs / 14)]).ravel().tolist()
    pen.polygon([0, size[1] + 9, *crest, size[0], size[1] + 9], fill=(*theme.sea, 200))
    pen.line(crest, fill=mix(theme.sea, WHITE, 0.6), width=3)


def _round_crown(pen: Pen, tree: Tree, theme: Theme) -> None:
    coats = (
        (mix(theme.foliage, theme.outline, 0.7), 1, 2, 0),
        (mix(theme.foliage, theme.outline, 0.25), 1, 0, 0),
        (theme.foliage, 0.85, 0, -0.1),
        (mix(theme.foliage, WHITE, 0.2), 0.35, 0, -0.22),
    )
    for colour, size, rim, lift in coats:
        for dx, dy, radius in LEAF_CLUMPS:
            centre = (tree.x + (dx + lift / 2) * tree.crown, tree.y - tree.height + (dy + lift) * tree.crown)
            pen.circle(centre, radius * size * tree.crown + rim, fill=colour)


def _pine_crown(pen: Pen, tree: Tree, theme: Theme) -> None:
    for tier, reach in enumerate((0.9, 0.7, 0.48)):
        half, base = reach * tree.crown, tree.y - tree.height + tree.crown * (0.8 - 0.55 * tier)
        corners = [(tree.x - half, base), (tree.x, base - tree.crown), (tree.x + half, base)]
        pen.polygon(corners, fill=mix(theme.foliage, WHITE, 0.1 * tier))
        pen.line([*corners, corners[0]], fill=mix(theme.foliage, theme.outline, 0.7), width=2)


def _palm_crown(pen: Pen, tree: Tree, theme: Theme) -> None:
    along = np.linspace(0, 1, 8)
    for index, angle in enumerate(np.radians([-5, 185, 30, 150, 65, 115])):
        spine = along * np.exp(-1j * angle) * 1.15 + 0.45j * along**2 * abs(np.cos(angle))
        bulge = 0.17j * np.sin(along * np.pi) * np.exp(-1j * angle)
        frond = (
            complex(tree.x, tree.y - tree.height) + tree.crown * np.r_[spine + bulge, (spine - bulge)[::-1]]
        )
        corners = np.column_stack([frond.real, frond.imag]).ravel().tolist()
        pen.polygon(corners, fill=mix(theme.foliage, WHITE, 0.08 * (index // 2)))
        pen.line(corners, fill=mix(theme.foliage, theme.outline, 0.7), width=2)


def _zones(canvas: Image.Image, pen: Pen, zones: Bitmap, sea_y: int) -> None:
    font = ImageFont.load_default(26)
    for row, (zone, colour) in enumerate(ZONE_COLOURS.items()):
        inside = (zones == zone.value).repeat(CELL, axis=0).repeat(CELL, axis=1)
        _tint(canvas, inside[:sea_y, : canvas.width], colour, 130)
        pen.text((16, 12 + 34 * row), zone.label, fill=colour, font=font, stroke_width=2, stroke_fill="black")


def _tint(canvas: Image.Image, where: Mask, colour: Colour, opacity: int) -> None:
    rows = np.flatnonzero(where.any(axis=1))
    if rows.size:
        band = where[rows[0] : rows[-1] + 1]
        canvas.paste(colour, (0, int(rows[0])), mask=Image.fromarray(band * np.uint8(opacity)))
