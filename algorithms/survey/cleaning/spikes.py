"""Single wild readings, told from iron by being narrower than any buried source can be."""

from __future__ import annotations

import numpy as np

from ...feedback import SILENT, Feedback
from . import gaps
from .panels import Panel

THRESHOLD = 6.0
_NEAREST_SOURCE = 0.4
"""Metres from the sensor to the shallowest iron."""


def remove_spikes(panel: Panel, *, threshold: float = THRESHOLD, feedback: Feedback = SILENT) -> int:
    """Replace each spike from its neighbours along the line, and return their number.

    A spike stands ``threshold`` noise SDs clear of both neighbours, while the readings beside it, on its own line
    and the next ones, show less than half of what a dipole just under the sensor would give them.
    """
    lines = panel.lines
    if lines.shape[1] < 3:
        return 0
    noise = gaps.overall_spread(np.diff(lines[:: 1 + 2 * (lines.size // 400_000)], 2)) / 2
    flank = 0.5 * (1 + (panel.along / _NEAREST_SOURCE) ** 2) ** -1.5
    found = []
    for batch in panel.batches(feedback):
        steps = np.diff(lines[batch], prepend=np.float32(np.nan), append=np.float32(np.nan))
        rise, fall = steps[:, :-1], -steps[:, 1:]
        clear = (np.fmin(rise, fall) > threshold * noise) | (np.fmax(rise, fall) < -threshold * noise)
        line, reading = np.nonzero(clear)
        found.append(_confirmed(panel, line + batch.start, reading, flank, noise))
    for line, reading, value in found:
        lines[line, reading] = value
    return sum(len(line) for line, _, _ in found)


def _confirmed(
    panel: Panel, line: np.ndarray, reading: np.ndarray, flank: float, noise: float
) -> tuple[np.ndarray, ...]:
    """The candidates that have no flanks, and the values to put in their place."""
    near = _window(panel, line, reading, 0, 2)
    expected = gaps.mean(near[:, [1, 3]])
    height = np.abs(near[:, 2] - expected)
    sides = np.diff(near[:, [0, 1, 3, 4]])
    # A steady slope is no flank. Beside a gap too little is known to tell, so any slope counts there.
    slope = gaps.zeroed(gaps.median(sides / (1, 2, 1)) * (sides.sum(1) * 0 + 1))
    activity = np.fmax.reduce(np.abs(sides - slope[:, None] * (1, 2, 1)), 1)
    # Where readings are far apart no flank need show, and only a height far beyond a pit's gives a spike away.
    allowed = np.maximum(flank * height, np.minimum(0.13 * height, 4 * noise))
    alone = activity <= allowed * np.where(np.isnan(near[:, [1, 3]]).any(1), 0.4, 1)
    reach = 2 + min(round(0.5 / panel.along), 8)
    for offset in (-1, 1):
        bends = np.diff(_window(panel, line, reading, offset, reach), 2) / 2
        alone &= ~(np.fmax.reduce(np.abs(bends), 1) > 0.35 * height)
    return line[alone], reading[alone], expected[alone]


def _window(panel: Panel, line: np.ndarray, reading: np.ndarray, offset: int, reach: int) -> np.ndarray:
    """The readings within ``reach`` on the line that is ``offset`` further on; NaN outside the grid."""
    _, height, length = panel.values.shape
    grid, row = np.divmod(line[:, None], height)
    rows, columns = row + offset, reading[:, None] + np.arange(-reach, reach + 1)
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < length)
    return np.where(inside, panel.values[grid, rows % height, columns % length], np.nan)
