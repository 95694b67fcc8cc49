"""What the gridding methods share: their result, and the size and number of its cells."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...errors import LimitError
from ...language import tr
from ...raster import Affine

MAX_CELLS = 40_000_000
_ROUND_SIZES = (1, 1.25, 2, 2.5, 5)


@dataclass(frozen=True)
class Gridded:
    """Float32 (row, column) values and their transform in metres. The rest is as in ``SurveyInfo``."""

    values: np.ndarray
    transform: Affine
    method: str
    traverses: str
    sample_interval: float
    traverse_interval: float
    walking: str = ""


def round_size(size: float) -> float:
    """The largest round cell size that is not noticeably above ``size``: 0.1, 0.125, 0.2, 0.25, 0.5 and so on."""
    size = 1.05 * max(size, 0.02)
    decade = 10.0 ** math.floor(math.log10(size))
    return round(max(step * decade for step in _ROUND_SIZES if step == 1 or step * decade <= size), 6)


def widest_gap(spacing: float, wanted: float | None) -> float:
    """The widest gap to interpolate across, in metres, for readings or lines this far apart."""
    return max(3 * spacing, 1.5) if wanted is None else wanted


def fits(cells: float, points: int) -> bool:
    """Whether a raster is within the limit, and not absurdly large for its points."""
    return cells <= min(MAX_CELLS, max(2_000_000, 1000 * points))


def too_spread(name: str, x: np.ndarray, y: np.ndarray) -> LimitError:
    return LimitError(
        tr(
            "The points of {name} spread over {width:.0f} by {height:.0f} m, which needs too many cells. Remove "
            "stray positions, split the file, or give a larger sample interval.",
            name=name,
            width=np.ptp(x),
            height=np.ptp(y),
        )
    )
