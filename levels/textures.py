"""What each material looks like inside, in the inks of the palette."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from levels.palette import STRATA, Ink
from terrain.materials import CELL, Bitmap

TILE = 256
CELLS_PER_STONE = 110
CELLS_PER_GRIT = 16
GEM_SHARE = 0.09


def soil(size: tuple[int, int], depth: NDArray[np.float64], rng: Generator) -> Bitmap:
    """Wavy strata with stones in them. `depth` is each cell's distance from the air, in px."""
    canvas = Image.new("L", size)
    pen = ImageDraw.Draw(canvas)
    _strata(pen, size, rng)
    for x, y in _scattered(depth > 0, CELLS_PER_GRIT, rng):
        pen.ellipse((x, y, x + 2 + x % 3, y + 2), fill=Ink.GRIT if y % 2 else Ink.SEAM)
    for x, y in _scattered(depth > 44, CELLS_PER_STONE, rng):
        (_gem if rng.random() < GEM_SHARE else _stone)(pen, x, y, rng)
    return np.array(canvas)


def _strata(pen: ImageDraw.ImageDraw, size: tuple[int, int], rng: Generator) -> None:
    width, height = size
    xs = np.arange(-32, width + 48, 16)

    def wave(length: float, swing: float) -> NDArray[np.float64]:
        return np.asarray(swing * np.sin(xs / length + rng.uniform(0, 7)))

    fold = wave(330, 42) + wave(130, 14)
    y, layer = -80.0, 0
    above = np.column_stack([xs, fold + y - 40])
    while y < height + 80:
        y += rng.uniform(26, 74)
        layer += int(rng.integers(1, len(STRATA)))
        below = np.column_stack([xs, fold + y + wave(rng.uniform(60, 110), 9) + wave(21, 2.5)])
        pen.polygon(np.concatenate([above, below[::-1]]).ravel().tolist(), fill=STRATA[layer % len(STRATA)])
        if layer % 3 == 0:
            pen.line(above.ravel().tolist(), fill=Ink.SEAM, width=2)
        above = below


def _scattered(cells: NDArray[np.bool_], rarity: int, rng: Generator) -> list[list[int]]:
    corners = np.argwhere(cells)[:, ::-1] * CELL
    picked = corners[rng.random(len(corners)) < 1 / rarity]
    points: list[list[int]] = (picked + rng.integers(CELL, size=picked.shape)).tolist()
    return points


def _stone(pen: ImageDraw.ImageDraw, x: int, y: int, rng: Generator) -> None:
    half = 5 + 15 * rng.random() ** 3
    tall = half * rng.uniform(0.6, 0.8)
    pen.ellipse((x - half - 2, y - tall - 2, x + half + 2, y + tall + 3), fill=Ink.SEAM)
    pen.ellipse((x - half, y - tall, x + half, y + tall), fill=Ink.STONE_DARK)
    pen.ellipse((x - half, y - tall, x + half * 0.8, y + tall * 0.55), fill=Ink.STONE)
    pen.ellipse((x - half * 0.6, y - tall * 0.7, x + half * 0.1, y - tall * 0.15), fill=Ink.STONE_LIGHT)


def _gem(pen: ImageDraw.ImageDraw, x: int, y: int, rng: Generator) -> None:
    centre, tip = complex(x, y), rng.uniform(9, 14) * np.exp(1j * rng.uniform(-2.1, -1))

    def facet(ink: Ink, *corners: complex) -> None:
        pen.polygon([((centre + tip * c).real, (centre + tip * c).imag) for c in corners], fill=ink)

    facet(Ink.SEAM, 1.3, 0.85j, -1.3, -0.85j)
    facet(Ink.GEM, 1, 0.6j, -1, -0.6j)
    facet(Ink.GEM_LIGHT, 1, 0, -0.6j)
    facet(Ink.GEM_DARK, -1, 0, 0.6j)


def sand(rng: Generator) -> Bitmap:
    ys, xs = np.mgrid[:TILE, :TILE] * (2 * np.pi / TILE)
    ripples = np.sin(12 * ys + 1.3 * np.sin(3 * xs + 2 * ys)) + 0.5 * np.sin(2 * xs - 5 * ys)
    grains = rng.random((TILE // 2, TILE // 2)).repeat(2, axis=0).repeat(2, axis=1)
    inks = np.select(
        [grains > 0.985, (ripples > 1.15) | (grains < 0.012)], [Ink.SAND_LIGHT, Ink.SAND_DARK], Ink.SAND
    )
    return inks.astype(np.uint8)


def wood(rng: Generator) -> Bitmap:
    """Planks with staggered joints, nails and grain."""
    board, length = 16, 64
    ys, xs = np.mgrid[:TILE, :TILE]
    row, down = np.divmod(ys, board)
    along = (xs + rng.integers(length, size=TILE // board)[row]) % length
    grain = np.sin(ys * 1.3 + 1.6 * np.sin(xs * 2 * np.pi / length + row * 2.4)) > 0.93
    nail = np.isin(along, (5, 6, length - 5, length - 4)) & np.isin(down, (7, 8))
    inks = np.select(
        [(down == 0) | (along == 0) | nail, grain | (down == board - 1), down < 3],
        [Ink.SEAM, Ink.WOOD_DARK, Ink.WOOD_LIGHT],
        Ink.WOOD,
    )
    return inks.astype(np.uint8)


def rock(rng: Generator) -> Bitmap:
    """Bevelled blocks, which suit a boulder and a castle wall alike."""
    across, down = 8, 12
    columns, rows = np.meshgrid(np.arange(across), np.arange(down))
    centres = np.stack([(columns + rows % 2 / 2) / across, rows / down], axis=-1).reshape(-1, 2) * TILE
    centres = (centres + rng.uniform(-6, 6, centres.shape)) % TILE
    # Distances wrap round, so that the tile repeats without a seam.
    dx, dy = (
        np.abs((np.arange(TILE)[:, None] - axis + TILE / 2) % TILE - TILE / 2) ** 3 for axis in centres.T
    )
    block = np.array([(dx + row).argmin(axis=1) for row in dy])

    def edge(dx: int, dy: int) -> NDArray[np.bool_]:
        return np.asarray(block != np.roll(block, (dy, dx), axis=(0, 1)))

    joint = edge(1, 0) | edge(0, 1) | edge(-1, -1)
    return np.select(
        [joint, edge(2, 4), edge(-3, -5)], [Ink.JOINT, Ink.ROCK_LIGHT, Ink.ROCK_DARK], Ink.ROCK
    ).astype(np.uint8)
