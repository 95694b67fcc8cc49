"""Geometrics MagMap exports: X, Y, two total-field sensors and their vertical gradient."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...delimited import find_column
from ...numerals import is_number
from .block import Block
from .contents import Points

GRADIENT = ("vrt_grad", "hor_grad")
INSTRUMENT = "Geometrics"
_SENSORS = ("top_rdg", "bottom_rdg", "left_rdg", "right_rdg", "reading_1")


def recognises(block: Block) -> bool:
    return find_column(block.header, (*GRADIENT, *_SENSORS)) is not None


def describe(block: Block, points: Points, channel: int) -> Points:
    """The points with their instrument and units. Its LINE and TIME columns do not make it a cart."""
    units = "nT/m" if channel == find_column(block.header, GRADIENT) else "nT"
    return replace(points, info=replace(points.info, instrument=INSTRUMENT, units=units), from_cart=None, probe=None)


def unnamed_gradient(block: Block) -> int | None:
    """The fifth column, if the header was removed and it follows the difference of the two before it."""
    if block.width < 5 or len(block) < 5 or not all(is_number(cell) for row in block.sample(5) for cell in row[:5]):
        return None
    top, bottom, gradient = block.columns([2, 3, 4])
    with np.errstate(all="ignore"):
        ratio = np.sort(gradient / (bottom - top))
        low, high = ratio[[len(ratio) // 4, len(ratio) // 2]]
        return 4 if top[0] > 10_000 and abs(high - low) < 0.02 * abs(high) else None
