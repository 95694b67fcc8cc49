"""Finding the edges of the grids from the readings alone."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from . import gaps

_SIZES = (8.0, 120.0)
"""The least and greatest grid size looked for, in metres."""
_DOUBT = 3.0
"""The score, in SDs, under which a supposed edge counts against a lattice."""
_ENOUGH = 3.0
"""The total above that which makes a lattice believable."""
_SAMPLE_CELLS = 1_000_000


@dataclass(frozen=True)
class Comb:
    """Edges every ``period`` cells, one of them just before cell ``phase``."""

    period: float
    phase: int = 0

    def edges(self, count: int) -> np.ndarray:
        """Those within ``count`` cells, with both ends."""
        period = min(self.period, count)
        inner = np.round(self.phase + period * np.arange(count / period + 1)).astype(int)
        return np.unique(np.r_[0, inner.clip(0, count), count])

    def support(self, scores: np.ndarray) -> float:
        return float(scores[self.edges(len(scores))[1:-1]].sum())


def scores_along(values: np.ndarray) -> np.ndarray:
    """For each column of (line, reading), the evidence that a new grid starts there: a sharp step on many lines."""
    lines = values[:: 1 + 2 * (values.size // (2 * _SAMPLE_CELLS))]
    if lines.shape[1] < 16:
        return np.zeros(lines.shape[1])
    steps = np.diff(lines, prepend=np.float32(np.nan))
    # Ground that slopes does so over several readings.
    sharp = steps - gaps.zeroed(np.roll(steps, 1, 1) + np.roll(steps, -1, 1)) / 4
    energy = _energy(sharp.T)
    return _standardised(energy - np.fmax(np.roll(energy, 2), np.roll(energy, -2)), np.isfinite(sharp).sum(0))


def scores_across(values: np.ndarray, along: float) -> np.ndarray:
    """For each line, the evidence that a new grid starts there.

    Lines four apart share their regular stripe. An edge sets four such pairs apart in a row; a ditch does not.
    """
    height, length = values.shape
    if height < 16:
        return np.zeros(height)
    block = min(max(round(8 / along), 1), length)
    pieces = values[:, : length // block * block].reshape(height, -1, block)
    levels = gaps.median(pieces[:, :: 1 + values.size // _SAMPLE_CELLS])
    changes = np.pad(levels[4:] - levels[:-4], ((4, 0), (0, 0)), constant_values=np.nan)
    energy = np.pad(_energy(changes), (4, 7), constant_values=np.nan)
    runs = gaps.mean(np.lib.stride_tricks.sliding_window_view(energy, 4))
    return _standardised(runs[4:-4] - np.fmax(runs[:-8], runs[8:]), np.isfinite(changes).sum(1))


def _energy(changes: np.ndarray) -> np.ndarray:
    return gaps.mean(np.log1p((changes / gaps.overall_spread(changes)).clip(-7, 7) ** 2))


def _standardised(peaks: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Scores less ``_DOUBT``, capped so that one pipe cannot outvote the rest. Zero where there are no readings."""
    peaks = (peaks - gaps.median(peaks)) * np.sqrt(counts)
    return gaps.zeroed((peaks / gaps.overall_spread(peaks)).clip(0, 12) - _DOUBT)


def find_comb(scores: np.ndarray, spacing: float, *, likely: float | None = None) -> Comb | None:
    """The best lattice of edges, if any is believable. One from the first cell, or of period ``likely``, leads."""
    count = len(scores)
    places = np.arange(1, count)
    best, most = None, _ENOUGH + 2
    for period in range(max(round(_SIZES[0] / spacing), 4), min(round(_SIZES[1] / spacing), count - 1, 2500) + 1):
        totals = np.bincount(places % period, scores[1:], period) - 1.5
        totals[0] += 1.5
        totals += 2 * (likely is not None and abs(period - likely) < 0.5)
        if totals.max() > most:
            best, most = Comb(period, int(totals.argmax())), totals.max()
    return best


def in_phase(scores: np.ndarray, period: float) -> Comb:
    """Edges from the first cell, unless the readings clearly show them elsewhere, as after cropping."""
    if period >= len(scores):
        return Comb(period)
    combs = [Comb(period, phase) for phase in range(int(min(period, 2500)))]
    best = max(combs, key=lambda comb: comb.support(scores))
    clear = best.support(scores) > max(_ENOUGH, 2 * combs[0].support(scores) + _ENOUGH)
    return best if clear else combs[0]


def stripe_strength(values: np.ndarray) -> float:
    """How much more neighbouring rows differ than rows two apart. It is at most about 1 without stripes."""
    sample = values[:, :: 1 + values.size // 200_000]
    return gaps.overall_spread(sample[1:] - sample[:-1]) / gaps.overall_spread(sample[2:] - sample[:-2])
