"""Ditches and walls that run along the traverses, which must not be taken for stripes."""

from __future__ import annotations

import numpy as np

from ...feedback import Feedback
from . import gaps
from .levels import Levels
from .panels import Panel
from .stretches import Lines, find_stretches, half_contrast

HALO = 1.2
"""Metres to either side of a ditch that its flanks and halo reach."""
_UNEVENNESS = 0.4
"""The share by which a ditch's strength varies along it."""
_NARROWEST, _USUAL = 0.25, 0.4
"""Metres: the SDs of the bell curves that stand for the narrowest anomaly, and for that of a small ditch."""


def find_ditches(panel: Panel, levels: Levels, excess: np.ndarray, feedback: Feedback) -> np.ndarray:
    """What such features add to each bin (grid, line, bin). It is zero elsewhere.

    ``excess`` (grid, line) is each line's level above its neighbours', without the regular stripes.
    """
    count, height, bins = levels.residual.shape
    # Lay the lines out as they lie on the ground, (row, line along the row, bin).
    rows = np.unique(panel.corners[:, :1] + np.arange(height), return_inverse=True)[1].reshape(count, height)
    slots = np.unique(panel.corners[:, 1], return_inverse=True)[1].reshape(count, 1)
    field = np.full((rows.max() + 1, slots.max() + 1, bins), np.nan, np.float32)
    loudness = _loudness(panel, levels)
    grid, line = np.nonzero(np.isfinite(excess))
    field[rows[grid, line], slots[grid, 0]] = ((levels.residual + excess[..., None]) / loudness)[grid, line]

    lines = Lines.of(field)
    on = find_stretches(field, lines, panel.across, feedback) != 0
    signal = np.zeros_like(field)
    if on.any():
        middle = np.full(field.shape[:2], np.nan)
        middle[on.any(2)] = gaps.centre(np.where(on, field, np.nan)[on.any(2)], 2 * lines.noise)
        strength = _believable(
            _strengths(field, on, middle, lines, panel.across)[..., None] * on, lines.faintest, panel.across
        )
        # The bins give way to their line's stripe entirely, so that a ditch's unevenness cannot pass for one.
        signal = np.where(strength != 0, field - middle[..., None] + strength, 0).astype(np.float32)
    return signal[rows, slots] * loudness


def _loudness(panel: Panel, levels: Levels) -> np.ndarray:
    """(grid, 1, 1): how much noisier each grid is than most, from bin to bin or in how its lines wander."""
    tamed = levels.residual.clip(-3 * levels.noise, 3 * levels.noise)
    wander = panel.local_spread(half_contrast(tamed))[:, None, None] / np.sqrt(tamed.shape[2])
    noise = np.maximum(levels.noise, wander)
    return np.maximum(noise / np.quantile(noise, 0.3), 1).astype(np.float32)


def _strengths(field: np.ndarray, on: np.ndarray, middle: np.ndarray, lines: Lines, across: float) -> np.ndarray:
    """The ditch's share of ``middle``, the level of each line's bins ``on`` it; the rest is the line's stripe.

    It is the least-squares answer to four clues: stripes are small; bins off the ditch show the stripe; and a
    ditch changes little from one grid to the next, and smoothly from one line to the next.
    """
    from scipy import sparse
    from scipy.ndimage import maximum_filter1d
    from scipy.sparse.linalg import spsolve

    row, slot = np.nonzero(on.any(2))
    count, noise = len(row), lines.noise
    number = np.full((len(field) + 2, field.shape[1] + 1), count)
    number[row + 1, slot] = np.arange(count)
    pick = sparse.eye(count + 1, count, format="csr")
    level, bins, here = middle[row, slot], field[row, slot], on[row, slot]

    joined = np.flatnonzero((number[row + 1, slot + 1] < count) & here[:, -1] & np.roll(here[:, 0], -1))
    stretch = np.cumsum(~np.isin(np.arange(count), joined + 1)) - 1
    size = np.abs(np.bincount(stretch, level) / np.bincount(stretch))[stretch].clip(1.5 * noise)
    uneven = (_UNEVENNESS * size) ** 2

    # A ditch fades out, so the first bin past its end is not yet off it.
    rest = np.where(maximum_filter1d(here, 3), np.nan, bins)
    stripe = gaps.centre(rest, noise)
    doubt = gaps.ratio(2 * noise**2, np.isfinite(rest).sum(1), np.inf)
    doubt[~(stripe**2 < 10 * (lines.stripes**2 + doubt))] = np.inf

    limit = np.maximum(3 * noise, size)[:, None]
    ends = gaps.zeroed(np.where(here, bins - level[:, None], np.nan).clip(-limit, limit))
    across_seam = ends[joined + 1, :2].mean(1) - ends[joined, -2:].mean(1)
    peak = np.maximum.reduce([np.append(size, 0)[number[row + offset, slot]] for offset in range(3)])
    bend = pick[number[row, slot]] - 2 * pick[:count] + pick[number[row + 2, slot]]
    clues = [
        (pick[:count], level, np.full(count, 0.6 * lines.stripes**2)),
        (pick[:count], level - gaps.zeroed(stripe), doubt),
        (pick[joined] - pick[joined + 1], across_seam, noise**2 + uneven[joined] / 2),
        (pick[joined] - pick[joined + 1], 0 * across_seam, noise**2 / 4 + 2 * uneven[joined]),
    ]
    if across < _USUAL:
        clues.append((bend, 0 * level, (peak * (across / _USUAL) ** 2) ** 2 + noise**2))
    designs, targets, variances = zip(*clues)
    design = sparse.vstack(designs)
    target, variance = np.concatenate(targets), np.concatenate(variances)
    firm = np.arange(len(target)) < count
    doubt = variance
    for _ in range(3):
        weighted = design.T @ sparse.diags(1 / doubt)
        strength = spsolve((weighted @ design).tocsc(), weighted @ target)
        doubt = np.where(firm, variance, np.maximum(variance, (design @ strength - target) ** 2))
    result = np.zeros(field.shape[:2])
    result[row, slot] = strength
    return result


def _believable(strength: np.ndarray, faintest: float, across: float) -> np.ndarray:
    """Strengths less what is too faint to matter, or narrower than any anomaly can be."""
    from scipy.ndimage import maximum_filter1d

    sign, size = np.sign(strength), np.abs(strength)
    spill = np.exp(-0.5 * (across / _NARROWEST) ** 2)
    if spill > 0.05:
        beside = np.zeros_like(size)
        for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:-1], np.s_[1:])):
            beside[here] = np.maximum(beside[here], sign[here] * strength[there])
        size = np.minimum(size, beside / spill)
    return sign * size * (maximum_filter1d(size, 2 * int(HALO / across) + 1, 0) > faintest)
