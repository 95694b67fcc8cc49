"""The search for features along the traverses. Arrays are (row, line along the row, bin), with NaN for no reading.

A stripe is one level over one line of one grid. A ditch ends partway along a line, or goes on into the next grid.
Each row is searched for stretches where "ditch and stripes" is much likelier than "stripes alone".
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...feedback import Feedback
from . import gaps

_PENALTY = {1: 7.0, -1: 9.0}
"""The log-likelihood that a stretch must gain. Ditches, which are positive, are commoner than walls."""
_ONE_LINE = 6.0
"""The most that one line's level can add to that, since a single bad line is no rarity."""
_ONE_BIN = 3.0
"""The most that one bin can add, so that a pit at the end of a line does not start a ditch."""
_LENGTH = 1.0
"""What each further line costs, as long features are rarer than short ones."""
_WIDTHS = (1.0, 2.0)
"""Metres over which lines are also averaged, to find faint, wide ditches."""
_BATCH_BINS = 50_000


@dataclass(frozen=True)
class Lines:
    """Bins as each line's ``level`` and what is left ``within`` it, with the SDs of the two."""

    level: np.ndarray
    within: np.ndarray
    stripes: float
    noise: float

    @property
    def faintest(self) -> float:
        """The least strength that can be told from stripes, by its ends or by its level."""
        return min(1.4 * self.noise, 2 * self.stripes)

    def tamed(self, limit: np.ndarray | float) -> np.ndarray:
        """``within``, clipped at ``limit``, and zero for gaps and for iron, which says nothing about ditches."""
        usable = np.abs(self.within) < 2 * (np.abs(self.level)[..., None] + self.stripes) + 6 * self.noise
        return np.where(usable, self.within, 0).clip(-limit, limit)

    @classmethod
    def of(cls, field: np.ndarray) -> Lines:
        bins = field.shape[2]
        level = gaps.median(field)
        noise = gaps.overall_spread(field - level[..., None])
        level = level + gaps.mean((field - level[..., None]).clip(-2 * noise, 2 * noise))
        within = field - level[..., None]
        # If the lines were walked right across several grids, a whole row shares its stripe.
        shared = gaps.overall_spread(gaps.mean(level) * np.sqrt(np.isfinite(level).sum(1)))
        # Bins that wander together along a line are fewer independent witnesses than they seem.
        contrast = half_contrast(within.clip(-3 * noise, 3 * noise))
        noise = max(noise, gaps.overall_spread(contrast) / np.sqrt(bins))
        return cls(
            level, within, float(max(gaps.overall_spread(level), 0.85 * shared, noise / np.sqrt(bins))), float(noise)
        )


def half_contrast(bins: np.ndarray) -> np.ndarray:
    """The sum of the first half of each line less that of the second."""
    return bins[..., : bins.shape[2] // 2].sum(2) - bins[..., (bins.shape[2] + 1) // 2 :].sum(2)


def find_stretches(field: np.ndarray, lines: Lines, across: float, feedback: Feedback) -> np.ndarray:
    """1 for bins in a ditch, −1 in a wall, else 0. Each line follows the width and strength that gain the most."""
    from scipy.ndimage import convolve1d

    present = np.isfinite(field)
    soft = gaps.zeroed(lines.level[..., None] + lines.tamed(4 * lines.noise))
    signs, best = np.zeros(field.shape, np.int8), np.zeros(field.shape[:2])
    caps = _caps(lines, across)
    widths = sorted({1, *(min(max(round(metres / across), 1), len(field)) for metres in _WIDTHS)})

    def search(width: int) -> tuple[np.ndarray, np.ndarray]:
        averaged = lines
        if width > 1:
            window = np.hanning(2 * width + 1)[1:-1]
            sums, shares = (convolve1d(a, window, 0, mode="constant") for a in (soft, present.astype(np.float32)))
            averaged = Lines.of(np.where(present, gaps.ratio(sums, shares), np.nan))
        return _search(averaged, caps, feedback)

    for found, gains in feedback.map(search, widths):
        better = gains > best
        signs[better], best[better] = found[better], gains[better]
    # A line that stands far out, and not on its own word alone, is kept whole whatever a part of it may gain.
    scores = np.pad(gaps.zeroed(lines.level) / lines.stripes, ((0, 0), (1, 1)))
    sign = np.sign(scores[:, 1:-1])
    backed = (caps > _ONE_LINE) | (np.maximum(scores[:, 2:] * sign, scores[:, :-2] * sign) > 4)
    whole = (backed & (np.abs(scores[:, 1:-1]) > 4))[..., None]
    raised = field * sign[..., None] > np.abs(lines.level)[..., None] / 2
    return np.where(whole & raised, sign[..., None], signs) * present


def _caps(lines: Lines, across: float) -> np.ndarray:
    """The most that each line's level may gain. It is enough alone if there is no other grid to ask, or if lines are
    close and the next one stands out too."""
    scores = np.pad(gaps.zeroed(lines.level) / lines.stripes, ((1, 1), (0, 0)))
    sign = np.sign(scores[1:-1])
    backed = (across < 0.75) & (np.maximum(scores[2:] * sign, scores[:-2] * sign) > 3)
    alone = (np.isfinite(lines.level).sum(1, keepdims=True) == 1) & (sign > 0)
    return np.where(backed | alone, 1.5 * _PENALTY[-1], _ONE_LINE).astype(np.float32)


def _search(lines: Lines, caps: np.ndarray, feedback: Feedback) -> tuple[np.ndarray, np.ndarray]:
    """The signs of the bins at one width, and for each line the gain of the best stretch that touches it."""
    span = max(2.0, 2.4 * lines.stripes / lines.faintest)
    sizes = lines.faintest * np.geomspace(1, span, int(np.clip(np.log2(span) + 2, 2, 5)))
    strengths = np.concatenate([sizes, -sizes]).astype(np.float32)
    penalties = np.where(strengths > 0, _PENALTY[1], _PENALTY[-1]).astype(np.float32)[:, None]
    signs, best = np.empty(lines.within.shape, np.int8), np.empty(lines.level.shape)
    step = max(_BATCH_BINS // signs[0].size, 64)
    for first in feedback.quiet().each(range(0, len(signs), step)):
        rows = slice(first, first + step)
        starts, ends = _potentials(
            replace(lines, level=lines.level[rows], within=lines.within[rows]), caps[rows], strengths
        )
        gains = _best_stretches(starts + penalties, ends).reshape(*signs.shape[1:], len(strengths), -1)
        by_line = gains.max(1)
        choice, best[rows] = by_line.argmax(1), by_line.max(1).T
        chosen = np.take_along_axis(gains, choice[:, None, None], 2)[:, :, 0] > 0
        signs[rows] = np.moveaxis(chosen * np.sign(strengths)[choice][:, None], 2, 0)
    return signs, best


def _potentials(lines: Lines, caps: np.ndarray, strengths: np.ndarray) -> tuple[np.ndarray, ...]:
    """Arrays (bin along the row, strength, row) such that a stretch gains ``ends[last] - starts[first]``."""
    within, noise, strengths = lines.within, lines.noise, strengths[:, None, None, None]
    present = np.isfinite(within)
    covered = present.cumsum(2, dtype=np.float32)
    total = covered[..., -1:]
    fraction = gaps.ratio(covered, total)
    limit = np.maximum(1.5 * np.abs(strengths), 2.5 * noise)
    running = lines.tamed(limit).cumsum(3)
    running -= running[..., -1:] * fraction
    level = gaps.zeroed(lines.level)[..., None]

    def gain(sums: np.ndarray, share: np.ndarray) -> np.ndarray:
        contrast = strengths / -2 * (total * share * (1 - share))
        contrast += sums
        contrast *= strengths / noise**2
        np.minimum(contrast, _ONE_BIN * total * share, out=contrast)
        # A stretch is credited with any level near its own strength, as only a few strengths are tried.
        raised = -0.45 * strengths * share
        raised += level
        raised *= strengths / lines.stripes**2
        np.minimum(raised, caps[..., None], out=raised)
        raised -= _LENGTH
        raised *= share
        return np.add(contrast, raised, out=contrast)

    heads = gain(running, fraction)
    before = np.pad(fraction[..., :-1], ((0, 0), (0, 0), (1, 0)))
    tails = gain(-np.pad(running[..., :-1], ((0, 0), (0, 0), (0, 0), (1, 0))), (total > 0) - before)
    through = heads[..., -1:].cumsum(2)
    starts, ends = through - tails, through - heads[..., -1:] + heads
    return tuple(np.moveaxis(a.reshape(*a.shape[:2], -1), 2, 0).copy() for a in (starts, ends))


def _best_stretches(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Viterbi's algorithm for the best set of stretches along the first axis. Each bin gets its stretch's gain."""
    opened, totals = np.empty(starts.shape, bool), np.zeros((len(starts) + 1, *starts.shape[1:]), np.float32)
    bases = np.empty_like(starts)
    inside, base = np.full_like(totals[0], -np.inf), totals[0]
    for place, (start, end) in enumerate(zip(starts, ends)):
        fresh = totals[place] - start
        # Totals never fall, so the greatest is the latest.
        base = np.maximum(base, np.greater(fresh, inside, out=opened[place]) * totals[place], out=bases[place])
        np.maximum(fresh, inside, out=inside)
        np.maximum(inside + end, totals[place], out=totals[place + 1])
    reached = totals[0]
    for place in reversed(range(len(starts))):
        closed = np.maximum(reached, (totals[place + 1] > totals[place]) * totals[place + 1])
        np.maximum(closed - bases[place], 0, out=bases[place])
        reached = closed * ~opened[place]
    return bases
