"""Ditches and walls that run along the traverses, which must not be taken for stripes.

A stripe is one level over one line of one grid. A ditch ends partway along a line, or goes on into the next grid.
Each row of lines is searched for stretches where "ditch and stripes" is much likelier than "stripes alone".
"""

from __future__ import annotations

import numpy as np

from ...feedback import Feedback
from . import gaps
from .levels import Levels
from .panels import Panel

_PENALTY = {1: 7.0, -1: 10.0}
"""The log-likelihood that a stretch must gain. Ditches, which are positive, are commoner than walls."""
_ONE_LINE = 4.0
"""The most that one line's level can add to that, since a single bad line is no rarity."""
_WIDTHS = (1.0, 2.0)
"""Metres over which lines are also averaged, to find faint, wide ditches."""
_UNEVENNESS = 0.2
"""The share by which a ditch's strength varies from grid to grid."""
_BATCH_BINS = 60_000


def ditch_signal(panel: Panel, levels: Levels, excess: np.ndarray, feedback: Feedback) -> np.ndarray:
    """The strength of such features in each bin (grid, line, bin), and zero elsewhere.

    ``excess`` (grid, line) is each line's level above its neighbours', without the regular stripes.
    """
    from scipy.ndimage import uniform_filter1d

    count, height, bins = levels.residual.shape
    # Lay the lines out as they lie on the ground, (row, slot along the row, bin).
    rows = np.unique(panel.corners[:, :1] + np.arange(height), return_inverse=True)[1].reshape(count, height)
    slots = np.unique(panel.corners[:, 1], return_inverse=True)[1].reshape(count, 1)
    field = np.full((rows.max() + 1, slots.max() + 1, bins), np.nan, np.float32)
    loudness = np.maximum(levels.noise / np.median(levels.noise), 1)
    field[rows, slots] = (levels.residual + excess[..., None]) / loudness

    found = np.zeros(field.shape, bool)
    widths = sorted({1, *(min(max(round(metres / panel.across), 1), len(field)) for metres in _WIDTHS)})
    present, soft = np.isfinite(field), _softened(field)
    for width in feedback.each(widths):
        sums, shares = (uniform_filter1d(a, width, 0) for a in (gaps.zeroed(soft), present.astype(np.float32)))
        found |= _search(np.where(present, gaps.ratio(sums, shares), np.nan) if width > 1 else field, feedback)
    return _strengths(field, found & present)[rows, slots] * loudness


def _parts(field: np.ndarray) -> tuple[np.ndarray, np.ndarray, float, float]:
    """Each line's level, the bins about it, the SD of those bins, and the SD of the levels."""
    level = gaps.median(field)
    within = field - level[..., None]
    noise = gaps.overall_spread(within)
    level = level + gaps.mean(within.clip(-2 * noise, 2 * noise))
    lines = np.count_nonzero(np.isfinite(level), 1)
    # If the lines were walked right across several grids, a whole row shares its stripe.
    shared = gaps.overall_spread(gaps.mean(level) * np.sqrt(lines))
    stripes = max(gaps.overall_spread(level), 0.85 * shared, noise / np.sqrt(field.shape[2]))
    return level, field - level[..., None], noise, stripes


def _softened(field: np.ndarray) -> np.ndarray:
    """The bins with iron clipped, so that averaging lines does not spread it."""
    level, within, noise, _ = _parts(field)
    return level[..., None] + within.clip(-4 * noise, 4 * noise)


def _search(field: np.ndarray, feedback: Feedback) -> np.ndarray:
    """The bins that lie in a stretch of any likely strength."""
    level, within, noise, stripes = _parts(field)
    doublings = int(np.clip(np.log2(2.5 * stripes / noise) + 1, 1, 4))
    sizes = 1.4 * noise * np.geomspace(1, max(2.0, 2.5 * stripes / noise), doublings + 1)
    strengths = np.concatenate([sizes, -sizes]).astype(np.float32)[:, None, None, None]
    penalties = np.repeat([_PENALTY[1], _PENALTY[-1]], len(sizes))[:, None]
    found = np.empty(field.shape, bool)
    step = max(_BATCH_BINS // field[0].size, 16)
    for first in range(0, len(field), step):
        feedback.check()
        rows = slice(first, first + step)
        starts, ends = _potentials(level[rows], within[rows], strengths, noise, stripes)
        found[rows] = _best_stretches(starts + penalties, ends).any(1).T.reshape(found[rows].shape)
    return found


def _potentials(
    level: np.ndarray, within: np.ndarray, strengths: np.ndarray, noise: float, stripes: float
) -> tuple[np.ndarray, np.ndarray]:
    """Arrays (bin along the row, strength, row) such that a stretch gains ``ends[last] - starts[first]``."""
    present = np.isfinite(within)
    covered = present.cumsum(2, dtype=np.float32)
    total = covered[..., -1:]
    fraction = gaps.ratio(covered, total)
    limit = np.maximum(1.5 * np.abs(strengths), 2.5 * noise)
    running = gaps.zeroed(within).clip(-limit, limit).cumsum(3)
    running -= running[..., -1:] * fraction
    alone = np.count_nonzero(total, 1, keepdims=True) == 1
    cap = np.where(alone & (strengths > 0), 1.5 * _PENALTY[1], _ONE_LINE).astype(np.float32)
    level = gaps.zeroed(level)[..., None]

    def gain(sums: np.ndarray, share: np.ndarray) -> np.ndarray:
        contrast = strengths / noise**2 * (sums - strengths / 2 * (total * share * (1 - share)))
        lift = strengths * share
        # A stretch is credited with any level near its own strength, as only a few strengths are tried.
        return contrast + np.minimum(lift / stripes**2 * (level - 0.45 * lift), cap)

    heads = gain(running, fraction)
    before = np.pad(fraction[..., :-1], ((0, 0), (0, 0), (1, 0)))
    tails = gain(-np.pad(running[..., :-1], ((0, 0), (0, 0), (0, 0), (1, 0))), (total > 0) - before)
    through = heads[..., -1:].cumsum(2)
    starts, ends = through - tails, through - heads[..., -1:] + heads
    return tuple(np.ascontiguousarray(np.moveaxis(a.reshape(*a.shape[:2], -1), 2, 0)) for a in (starts, ends))


def _best_stretches(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The set of stretches with the greatest total gain along the first axis, by Viterbi's algorithm."""
    opened, closed = np.empty(starts.shape, bool), np.empty(starts.shape, bool)
    outside, inside = np.zeros(starts.shape[1:]), np.full(starts.shape[1:], -np.inf)
    for place, (start, end) in enumerate(zip(starts, ends)):
        opened[place] = outside - start > inside
        inside = np.maximum(outside - start, inside)
        closed[place] = inside + end > outside
        outside = np.maximum(inside + end, outside)
    chosen, state = np.empty(starts.shape, bool), np.zeros(starts.shape[1:], bool)
    for place in reversed(range(len(starts))):
        chosen[place] = state | closed[place]
        state = chosen[place] & ~opened[place]
    return chosen


def _strengths(field: np.ndarray, found: np.ndarray) -> np.ndarray:
    """Share each line's level between its stripe and its ditch. Bins off the ditch tell the stripe."""
    _, _, noise, stripes = _parts(field)
    signal = np.zeros(field.shape, np.float32)
    row, slot = np.nonzero(found.any(2))
    on = found[row, slot]
    ditch, rest = np.where(on, field[row, slot], np.nan), np.where(on, np.nan, field[row, slot])
    known = np.isfinite(rest).sum(1) / (1.5 * noise**2)
    doubt = 1 / (known + 1 / stripes**2)
    estimate = gaps.centre(ditch, 2 * noise) - gaps.zeroed(gaps.centre(rest, noise)) * known * doubt
    doubt += 1.5 * noise**2 / on.sum(1)

    goes_on = np.zeros(len(row), bool)
    goes_on[1:] = (np.diff(row) == 0) & (np.diff(slot) == 1) & on[:-1, -1] & on[1:, 0]
    stretch = np.cumsum(~goes_on) - 1
    weights = 1 / (doubt + (_UNEVENNESS * np.bincount(stretch, estimate) / np.bincount(stretch))[stretch] ** 2)
    usual = (np.bincount(stretch, weights * estimate) / np.bincount(stretch, weights))[stretch]
    variance = (_UNEVENNESS * usual) ** 2
    signal[row, slot] = on * (usual + (estimate - usual) * variance / (variance + doubt))[:, None]
    return signal
