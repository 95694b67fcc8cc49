"""Stagger: readings logged a little early or late, which shifts zig-zag lines in opposite directions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce

import numpy as np

from ...feedback import SILENT, Feedback, spans
from . import gaps
from .matching import line_matches
from .panels import Panel

MAX_LAG = 1.0
PATTERNS = np.array([(1, -1, 1, -1), (1, 1, -1, -1)])
"""Walking directions of four successive lines: with one sensor, and with two side by side."""
_SLANT = 1.0
"""Half the most metres by which a slanting feature is taken to shift from one line to the next."""
_CANDIDATES = 100
"""Lags tried on each side of zero."""
_BATCH_GRIDS = 12


@dataclass(frozen=True)
class Stagger:
    """For each grid: the metres by which anomalies lie too far along its first line, the standard error of that,
    and its row of ``PATTERNS``."""

    lags: np.ndarray
    errors: np.ndarray
    patterns: np.ndarray


def measure_stagger(panel: Panel, *, max_lag: float = MAX_LAG, feedback: Feedback = SILENT) -> Stagger:
    """Find the lag at which each grid's lines best match their neighbours, within ``max_lag`` metres.

    A grid with little to match leans on the lags of the others, and stays as it is if they tell nothing either.
    """
    count, height, length = panel.values.shape
    if height < 3 or length < 8 or length * panel.along < 2 or max_lag <= 0:
        return Stagger(np.zeros(count), np.zeros(count), np.zeros(count, int))
    lags = np.linspace(-1, 1, 2 * _CANDIDATES + 1) * min(max_lag, length * panel.along / 8)
    matches, shifts, gait = line_matches(panel, 2 * (lags[-1] + _SLANT), feedback.part(0, 0.8))
    evidence = _evidence(matches, shifts / 2, lags, feedback.part(0.8, 1))
    evidence[gait] *= 0.3
    belief = _pooled(evidence, lags, panel.nearest[:, 1:], feedback.quiet())
    patterns = belief.sum(2).argmax(1)
    belief = belief[np.arange(count), patterns]
    below = belief.cumsum(1) / belief.sum(1, keepdims=True)
    low, middle, high = (lags[(below < share).sum(1)] for share in (0.16, 0.5, 0.84))
    negligible = (np.abs(middle) < 0.025) | (low * high <= 0)
    # Lopsided anomalies alone give small lags, the more so the further apart the lines are.
    blur = min(0.09 * panel.across, 0.09, max_lag / 4)
    negligible |= (np.abs(middle) < 2 * blur) & (np.median(np.abs(middle)[panel.nearest], 1) < blur)
    return Stagger(np.where(negligible, 0, middle), (high - low) / 2, patterns)


def remove_stagger(panel: Panel, stagger: Stagger, feedback: Feedback = SILENT) -> None:
    """Move each line back by its lag, with a three-lobed Lanczos kernel. Ends repeat, and gaps stay where they are."""
    _, height, length = panel.values.shape
    directions = PATTERNS[stagger.patterns][:, np.arange(height) % 4]
    shifts = (directions * stagger.lags[:, None] / panel.along).ravel().clip(-length, length)
    for batch in panel.batches(feedback):
        moved = batch.start + np.flatnonzero(shifts[batch])
        if not moved.size:
            continue
        lines, whole = panel.lines[moved], np.floor(shifts[moved]).astype(int)
        margin = np.abs(whole).max() + 3
        padded = np.pad(gaps.bridged(lines), ((0, 0), (margin, margin)), "edge")
        source = np.lib.stride_tricks.sliding_window_view(padded, length + 5, 1)[
            np.arange(len(moved)), whole + margin - 2
        ]
        distances = (shifts[moved] - whole)[:, None] - np.arange(-2, 4)
        weights = np.sinc(distances) * np.sinc(distances / 3)
        weights = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
        result = sum(weights[:, tap, None] * source[:, tap : tap + length] for tap in range(6))
        panel.lines[moved] = np.where(np.isnan(lines), np.nan, result)


def _evidence(matches: np.ndarray, coarse: np.ndarray, lags: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Log-likelihoods (grid, pattern, lag), scaled by how much the pairs of lines in a grid disagree.

    A slanting ditch shifts from line to line too, but always the same way, so it adds to the shift on the way out
    what it takes from that on the way back. Each lag is therefore tried with each slant, at a small cost.
    """
    from scipy.interpolate import CubicSpline

    refine = CubicSpline(coarse, np.eye(len(coarse)), axis=1)
    matches = matches - matches.mean(2, keepdims=True)
    classes = [matches[:, first::4] for first in range(4)]
    scatter = sum(((members - gaps.mean(members.swapaxes(1, 2))[:, None]) ** 2).sum(1).mean(1) for members in classes)
    pairs = np.count_nonzero(matches.any(2), 1)
    noise = np.sqrt(gaps.ratio(scatter * pairs, pairs - 4.0, np.inf) + 1e-12)[:, None]
    sums = np.array([members.sum(1) / noise for members in classes], np.float32)
    slants = np.linspace(-_SLANT, _SLANT, 41, dtype=np.float32)[:, None]
    shifts = {-2: slants - lags, 0: slants, 2: slants + lags}
    weights = {turn: refine(shift).swapaxes(0, 1).astype(np.float32, order="C") for turn, shift in shifts.items()}
    steep = (np.abs(slants[..., None]) * 10).clip(max=1)

    def at_best_slant(grids: slice) -> np.ndarray:
        by_pattern = []
        for turns in PATTERNS - np.roll(PATTERNS, -1, 1):
            scores = [total[grids] @ weights[turn] for total, turn in zip(sums, turns)]
            # A slanting feature shows in all four kinds of pair, and two chance matches do not.
            score = (1 - steep / 4) * reduce(np.add, scores) + steep * reduce(np.minimum, scores)
            by_pattern.append((score - (1.3 * steep + 0.5 * np.abs(slants[..., None]))).max(0))
        return np.stack(by_pattern, 1)

    z = np.concatenate(list(feedback.map(at_best_slant, spans(len(matches), _BATCH_GRIDS))))
    best = z.max((1, 2), keepdims=True)
    return (z - best) * (best - 1.2).clip(0)


def _pooled(evidence: np.ndarray, lags: np.ndarray, nearest: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Posterior probabilities (grid, pattern, lag), under a prior that each grid learns from its ``nearest``."""
    from scipy.ndimage import gaussian_filter1d

    count = len(evidence)
    likelihood = np.exp(evidence) + 1e-30
    broad = np.exp(-np.abs(lags) / 0.3)
    broad[_CANDIDATES] += 0.3 * broad.sum()
    broad /= broad.sum()
    sensors = np.array([0.8, 0.2])
    prior = np.outer(sensors, broad)
    for _ in feedback.each(range(6)):
        belief = likelihood * prior
        belief /= belief.sum((1, 2), keepdims=True)
        others = sum((belief[column] for column in nearest.T), np.zeros_like(belief))
        shares = (sensors + belief.sum((0, 2)) - belief.sum(2)) / count
        prior = gaussian_filter1d(others, min(0.06 / (lags[1] - lags[0]), _CANDIDATES), mode="constant")
        prior += shares[..., None] * broad
        # Walkers differ from grid to grid, but where there is no stagger there is none at all.
        still = others[..., np.abs(lags) < 0.05].sum((1, 2)) / max(nearest.shape[1], 1)
        prior[..., _CANDIDATES] += 2 * nearest.shape[1] * still[:, None] ** 4 * shares
    return belief
