"""Fritsch and Butland's monotone cubic. SciPy's takes longer to import than a map takes to make."""

import numpy as np

from terrain.grid import Floats


def monotone_spline(knots: Floats, values: Floats, at: Floats) -> Floats:
    """`values` has a row for each of the rising `knots`, and the result has one for each place in `at`."""
    widths = np.diff(knots)[:, None]
    slopes = np.diff(values, axis=0) / widths
    tangents = _tangents(widths, slopes)
    bend = (tangents[:-1] + tangents[1:] - 2 * slopes) / widths
    square, cube = (slopes - tangents[:-1]) / widths - bend, bend / widths
    piece = (np.searchsorted(knots, at, "right") - 1).clip(0, len(widths) - 1)
    t = (at - knots[piece])[:, None]
    found: Floats = values[piece] + tangents[piece] * t + square[piece] * (t * t) + cube[piece] * (t * t * t)
    return found


def _tangents(widths: Floats, slopes: Floats) -> Floats:
    """A weighted harmonic mean of the slopes on both sides, or level at a turning point."""
    if len(slopes) == 1:
        return slopes.repeat(2, axis=0)
    before, after = 2 * widths[1:] + widths[:-1], widths[1:] + 2 * widths[:-1]
    with np.errstate(divide="ignore", invalid="ignore"):
        means = 1 / ((before / slopes[:-1] + after / slopes[1:]) / (before + after))
    inside = np.where(np.sign(slopes[:-1]) * np.sign(slopes[1:]) > 0, means, 0)
    return np.vstack([_at_an_end(widths, slopes), inside, _at_an_end(widths[::-1], slopes[::-1])])


def _at_an_end(widths: Floats, slopes: Floats) -> Floats:
    """That of a parabola through the last three knots, held back from overshooting."""
    tangent = ((2 * widths[0] + widths[1]) * slopes[0] - widths[0] * slopes[1]) / (widths[0] + widths[1])
    limit = 3 * slopes[0]
    held: Floats = tangent.clip(np.minimum(limit, 0), np.maximum(limit, 0))
    return held
