"""Geometrics MagMap exports: X, Y, two total-field sensors and their vertical gradient."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...delimited import find_column
from ...language import tr
from ...numerals import is_number
from ..metadata import SurveyInfo
from .block import Block
from .contents import FieldFile, Points

GRADIENT = ("vrt_grad", "hor_grad")
INSTRUMENT = "Geometrics"
_SENSORS = ("top_rdg", "bottom_rdg", "left_rdg", "right_rdg", "reading_1")


def recognises(block: Block) -> bool:
    return find_column(block.header, (*GRADIENT, *_SENSORS)) is not None


def describe(block: Block, points: Points, channel: int) -> Points:
    """The points with their instrument and units. Two sensors without a gradient give their difference."""
    header, options = block.header[: block.width], block.file.options
    units = "nT/m" if channel == find_column(header, GRADIENT) else "nT"
    points = replace(points, info=replace(points.info, instrument=INSTRUMENT, units=units))
    top, bottom = find_column(header, ["top_rdg"]), find_column(header, ["bottom_rdg"])
    has_gradient = units == "nT/m" and np.isfinite(points.values).any()
    if options.channel.strip() or has_gradient or top is None or bottom is None:
        block.file.feedback.info(
            tr(
                "{name}: the readings come from column {column}.",
                name=block.file.name,
                column="".join(header[channel : channel + 1]),
            )
        )
        return points
    values, info = difference(block.file, *block.columns([top, bottom]))
    return replace(points, values=values, info=info)


def difference(file: FieldFile, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, SurveyInfo]:
    """The second sensor minus the first, divided by their separation if the user gave it."""
    separation = file.options.sensor_separation
    units = "nT/m" if separation else "nT"
    file.feedback.info(
        tr("{name}: the readings are the second sensor minus the first, in {units}.", name=file.name, units=units)
    )
    info = SurveyInfo(instrument=INSTRUMENT, units=units, details={"channel": "sensor 2 minus sensor 1"})
    return (total_field(second) - total_field(first)) / (separation or 1), info


def total_field(sensor: np.ndarray) -> np.ndarray:
    """A sensor's readings, with NaN where it has dropped out and reads zero."""
    return np.where((sensor > 0) & (sensor < 1e9), sensor, np.nan)


def unnamed_gradient(block: Block) -> int | None:
    """The fifth column, if the header was removed and it follows the difference of the two before it."""
    if block.width < 5 or len(block) < 5 or not all(is_number(cell) for row in block.sample(5) for cell in row[:5]):
        return None
    top, bottom, gradient = block.columns([2, 3, 4])
    with np.errstate(all="ignore"):
        ratio = np.sort(gradient / (bottom - top))
        low, high = ratio[[len(ratio) // 4, len(ratio) // 2]]
        return 4 if top[0] > 10_000 and abs(high - low) < 0.02 * abs(high) else None
