"""Finding the small, separate pieces of a mask."""

import numpy as np
from scipy import ndimage

from terrain.grid import Mask


def specks(mask: Mask, least_area: float) -> Mask:
    """The pieces that are smaller than an area. Pixels that meet only at a corner are not joined.

    scikit-image's `remove_small_objects` widens a whole map of labels to 64 bits, twice. Here a run of pixels
    along a row is counted and looked up once.
    """
    labels, _ = ndimage.label(mask)
    flat = labels.ravel()
    starts = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    lengths, pieces = np.diff(starts, prepend=0, append=flat.size), flat[np.r_[0, starts]]
    small = np.bincount(pieces, lengths) < least_area
    small[0] = False
    return np.repeat(small[pieces], lengths).reshape(mask.shape)
