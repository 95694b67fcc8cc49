"""Delimited text without an instrument's header: a spreadsheet, one value a line (Z), or points (XYZ)."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...language import tr
from . import point_list
from .block import Block
from .contents import GEOPLOT_DUMMY, FieldFile, Points, Traverses

GRAD601_DUMMY = 32702.0
_OTHER_DUMMIES = (-9999, -99999, 9999, 99999, -999, -32768)
# A gradiometer reads near zero. In a total-field survey, 32702 nT can be a reading.
_TOTAL_FIELD = 15_000


def read(file: FieldFile) -> Traverses | Points:
    contents = read_block(Block(file))
    values = contents.values
    known = values[np.isfinite(values)]
    dummies = [] if file.options.dummy is not None else [GEOPLOT_DUMMY]
    if dummies and not ((known > _TOTAL_FIELD) & (known != GRAD601_DUMMY)).sum() > (known < _TOTAL_FIELD).sum():
        dummies.append(GRAD601_DUMMY)
    values = file.without_dummies(values, dummies)
    _notice_dummies(file, values)
    return replace(contents, values=values)


def read_block(block: Block) -> Traverses | Points:
    """The readings of a block in whichever layout it has, still with their dummies."""
    layout = block.file.options.text_layout
    if layout == "xyz" or (not layout and point_list.recognises(block)):
        return point_list.read(block)
    values = block.without_padding(block.matrix())
    if block.margin and block.width > 1:
        block.file.feedback.warn(tr("The empty first column of {name} is left out.", name=block.file.name))
    if layout == "z" or (not layout and block.width == 1):
        return Traverses(values.ravel(), end=block.at(-1))
    if _has_labels(values):
        block.file.feedback.info(
            tr("The first row and column of {name} are labels, not readings.", name=block.file.name)
        )
        values = values[1:, 1:]
    return Traverses(values, end=block.at(-1))


def _has_labels(values: np.ndarray) -> bool:
    """Whether a spreadsheet has an empty corner, and evenly rising numbers along its top and left."""
    if min(values.shape) < 4 or not np.isnan(values[0, 0]):
        return False
    steps = np.diff(values[0, 1:]), np.diff(values[1:, 0])
    return all(step[0] and np.allclose(step, step[0], rtol=0.1) for step in steps)


def _notice_dummies(file: FieldFile, values: np.ndarray) -> None:
    for suspect in (*_OTHER_DUMMIES, GEOPLOT_DUMMY):
        if (count := np.count_nonzero(values == suspect)) > 2:
            file.feedback.warn(
                tr(
                    "{name} holds {value:g} {count} times. If that marks missing readings, give it as the dummy "
                    "value (DUMMY).",
                    name=file.name,
                    value=suspect,
                    count=count,
                )
            )
