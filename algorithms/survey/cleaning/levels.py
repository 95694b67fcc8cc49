"""Each line's level, told apart from the anomalies that it crosses. Arrays are (grid, line, bin)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...feedback import Feedback
from . import gaps
from .panels import Panel

_BIN = 2.0
"""Metres of line in a bin: enough for the soil's noise in one bin to be independent of the next."""
_BACKGROUND = 6.0
"""Metres across the lines over which the ground's broad shape is shared."""


@dataclass(frozen=True)
class Levels:
    """Bins as the sum of their line's ``level`` (grid, line), a ``shape`` that nearby lines share, and a
    ``residual``, whose SD in each grid is ``noise`` (grid, 1, 1)."""

    level: np.ndarray
    shape: np.ndarray
    residual: np.ndarray
    noise: np.ndarray

    def tamed(self) -> np.ndarray:
        """The bins without their anomalies and gaps. Lines that have no readings stay NaN."""
        trust = (2 - np.abs(gaps.zeroed(self.residual)) / (2.5 * self.noise)).clip(0, 1)
        return self.level[..., None] + self.shape + trust * gaps.zeroed(self.residual)


def bin_edges(panel: Panel) -> np.ndarray:
    """The first reading of each bin, and the end of the last."""
    length = panel.values.shape[2]
    count = min(max(round(length * panel.along / _BIN), 8), length)
    return np.arange(count + 1) * length // count


def bin_means(panel: Panel, feedback: Feedback) -> np.ndarray:
    starts = bin_edges(panel)[:-1]
    means = np.empty((len(panel.lines), len(starts)), np.float32)
    for batch in panel.batches(feedback):
        lines = panel.lines[batch]
        counts = np.add.reduceat(~np.isnan(lines), starts, 1, np.float32)
        means[batch] = gaps.ratio(np.add.reduceat(gaps.zeroed(lines), starts, 1), counts, np.nan)
    return means.reshape(*panel.values.shape[:2], -1)


def separate(bins: np.ndarray, across: float, feedback: Feedback) -> Levels:
    """Split bins into levels and shape by alternating robust averages, as in a median polish."""
    window = max(round(_BACKGROUND / across), 9)
    level = _chained(bins)
    for _ in range(2):
        feedback.check()
        shape = gaps.running_median((bins - level[..., None]).swapaxes(1, 2), window, feedback).swapaxes(1, 2)
        residual = bins - shape - level[..., None]
        shift = gaps.median(residual)
        residual -= shift[..., None]
        noise = _noise(residual)
        refinement = gaps.zeroed(gaps.mean(residual, gaps.biweight(residual / noise)))
        level = level + shift + refinement
        residual -= refinement[..., None]
    common = shape.mean(2)
    return Levels(level + common, shape - common[..., None], residual, noise)


def _chained(bins: np.ndarray) -> np.ndarray:
    """First levels, from the differences between neighbours, which stay right where lines are cut short on a slope."""
    own = gaps.median(bins)
    steps = gaps.median(np.diff(bins, axis=1))
    steps = np.where(np.isnan(steps), np.diff(gaps.bridged(own)), steps)
    return np.where(np.isnan(own), np.nan, np.pad(steps, ((0, 0), (1, 0))).cumsum(1))


def _noise(residual: np.ndarray) -> np.ndarray:
    """Each grid's own noise, within reach of the survey's, as a small grid's is uncertain."""
    overall = gaps.overall_spread(residual)
    own = gaps.spread(residual.reshape(len(residual), -1))
    return np.clip(own, 0.7 * overall, 5 * overall)[:, None, None]
