"""Stagger: readings logged a little early or late, which shifts zig-zag lines in opposite directions."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...feedback import SILENT, Feedback
from . import gaps
from .panels import Panel

MAX_LAG = 1.0
PATTERNS = np.array([(1, -1, 1, -1), (1, 1, -1, -1)])
"""Walking directions of four successive lines: with one sensor, and with two side by side."""
_FINEST = 0.18
"""Metres; readings closer than this are averaged before matching, as no anomaly is that narrow."""
_CANDIDATES = 100
"""Lags tried on each side of zero."""
_NEIGHBOURS = 12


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
    matches, shifts, gait = _matches(panel, 2 * lags[-1], feedback)
    belief = _pooled(
        _evidence(matches, shifts / 2, lags) * np.where(gait, 0.3, 1)[:, None, None],
        lags,
        panel.corners * (panel.across, panel.along),
    )
    patterns = belief.sum(2).argmax(1)
    belief = belief[np.arange(count), patterns]
    below = belief.cumsum(1) / belief.sum(1, keepdims=True)
    low, middle, high = (lags[(below < share).sum(1)] for share in (0.16, 0.5, 0.84))
    negligible = (np.abs(middle) < 0.025) | (low * high <= 0)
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


def _matches(panel: Panel, reach: float, feedback: Feedback) -> tuple[np.ndarray, ...]:
    """How well each line matches the next, as (grid, line, shift), those shifts in metres, and the grids that
    show the walker's gait, whose matches deserve less trust."""
    count, height, _ = panel.values.shape
    stride = max(math.ceil(_FINEST / panel.along), 1)
    step = stride * panel.along
    steps = math.ceil(reach / step) + 1
    detail = np.concatenate(
        [_detail(panel.lines[batch], panel.along, stride) for batch in panel.batches(feedback.part(0, 0.3))]
    )
    noise = gaps.overall_spread(detail[:: 1 + 2 * (detail.size // 200_000)])
    detail = gaps.zeroed(detail / noise).clip(-1e6, 1e6)
    gait = [_remove_gait(lines, step) for lines in feedback.part(0.3, 0.4).each(np.split(detail, count))]
    matches = np.zeros((count * height, 2 * steps + 1), np.float32)
    for batch in panel.batches(feedback.part(0.4, 1)):
        lines = detail[batch.start : batch.stop + 1]
        matches[batch.start : batch.start + len(lines) - 1] = _match(lines.T, steps, step)
    return matches.reshape(count, height, -1)[:, :-1], np.arange(-steps, steps + 1) * step, np.array(gait)


def _detail(lines: np.ndarray, along: float, stride: int) -> np.ndarray:
    """Every ``stride``-th reading of what is left of lines without their level, trend and finest noise."""
    from scipy.ndimage import gaussian_filter1d, uniform_filter1d

    values = gaps.bridged(lines)
    values = gaussian_filter1d(values - values[:, :1], min(0.12 / along, 100), truncate=3)[:, ::stride]
    window = 2 * max(round(2 / along / stride), 1) + 1
    values = values - uniform_filter1d(uniform_filter1d(values, window), window)
    return np.where(np.isnan(lines[:, ::stride]), np.nan, values)


def _remove_gait(lines: np.ndarray, step: float) -> bool:
    """If the walker's stride shows as a peak in a grid's spectrum, keep only longer waves: it matches at many lags."""
    from scipy import fft, ndimage

    sample = lines[:: 1 + 2 * (len(lines) // 200)].clip(-3, 3)
    power = (np.abs(fft.rfft(sample)) ** 2).mean(0)
    frequency = fft.rfftfreq(lines.shape[1], step)
    usual = ndimage.median_filter(power, min(2 * int(0.2 / frequency[1]) + 1, 101), mode="nearest")
    peaks = np.where((frequency > 0.45) & (power > 0.15 * power.max()), gaps.ratio(power, usual), 0)
    found = bool(peaks.max() > 1.3 + 5 / np.sqrt(max(sample.any(1).sum(), 1)))
    if found:
        taper = ((frequency[peaks.argmax()] - 0.05 - frequency) / 0.15).clip(0, 1)
        lines[:] = fft.irfft(fft.rfft(lines) * taper, lines.shape[1])
    return found


def _match(detail: np.ndarray, steps: int, step: float) -> np.ndarray:
    """Sum the evidence of local correlation between neighbouring lines of (reading, line), for each shift.

    Correlation of either sign counts: a metre to the side of a pit or a nail, its anomaly has the opposite sign.
    Windows weigh by how well they match, not by their strength, so that one piece of iron cannot decide.
    """
    block = max(round(1 / step), 2)
    blocks = math.ceil(len(detail) / block)
    padded = np.zeros((blocks * block + 2 * steps, detail.shape[1]), np.float32)
    padded[steps : steps + len(detail)] = detail
    squares = padded**2

    def local(values: np.ndarray) -> np.ndarray:
        sums = values.reshape(blocks, block, -1).sum(1)
        windows = 2 * sums
        windows[1:] += sums[:-1]
        windows[:-1] += sums[1:]
        return windows / (4 * block)

    here = np.s_[steps : steps + blocks * block, :-1]
    own = local(squares[here]) + 1
    scores = []
    for start in range(2 * steps, -1, -1):
        there = np.s_[start : start + blocks * block, 1:]
        match = local(padded[here] * padded[there]) / np.sqrt(own * (local(squares[there]) + 1))
        scores.append((0.25 * match - np.log(1 - 0.98 * match**2)).sum(0))
    return np.transpose(scores)


def _evidence(matches: np.ndarray, coarse: np.ndarray, lags: np.ndarray) -> np.ndarray:
    """Log-likelihoods (grid, pattern, lag), scaled by how much the pairs of lines in a grid disagree."""
    from scipy.interpolate import CubicSpline

    refine = CubicSpline(coarse, np.eye(len(coarse)))(lags).T
    matches = matches - matches.mean(2, keepdims=True)
    classes = [matches[:, first::4] for first in range(4)]
    sums = np.array([members.sum(1) @ refine for members in classes])
    scatter = sum(((members - gaps.mean(members.swapaxes(1, 2))[:, None]) ** 2).sum(1).mean(1) for members in classes)
    pairs = np.count_nonzero(matches.any(2), 1)
    noise = np.sqrt(gaps.ratio(scatter * pairs, pairs - 4.0, np.inf) + 1e-12)[:, None]
    scores = []
    for turns in (PATTERNS - np.roll(PATTERNS, -1, 1)) // 2:
        out, back = sums[turns > 0].sum(0), sums[turns < 0].sum(0)[:, ::-1]
        together = sums[turns == 0].sum(0)[:, _CANDIDATES, None]
        # A slanting ditch shifts from line to line too, but always the same way: it splits out from back.
        scores.append((out + back + together) / noise - 0.3 * np.hypot((out - back) / noise, 1))
    z = np.stack(scores, 1)
    height = z.max((1, 2), keepdims=True) - np.median(z, (1, 2), keepdims=True)
    return (z - z.max((1, 2), keepdims=True)) * (height - 1).clip(0)


def _pooled(evidence: np.ndarray, lags: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Posterior probabilities (grid, pattern, lag), under a prior that each grid learns from the nearest others,
    which were most likely walked on the same day."""
    from scipy.ndimage import gaussian_filter1d
    from scipy.spatial import KDTree

    count = len(evidence)
    nearest = KDTree(places).query(places, np.arange(1, min(count, _NEIGHBOURS + 1) + 1))[1][:, 1:]
    likelihood = np.exp(evidence) + 1e-30
    broad = np.exp(-np.abs(lags) / 0.3)
    broad[_CANDIDATES] += 0.3 * broad.sum()
    broad /= broad.sum()
    sensors = np.array([0.8, 0.2])
    prior = np.outer(sensors, broad)
    for _ in range(6):
        belief = likelihood * prior
        belief /= belief.sum((1, 2), keepdims=True)
        others = sum((belief[column] for column in nearest.T), np.zeros_like(belief))
        shares = (sensors + belief.sum((0, 2)) - belief.sum(2)) / count
        prior = gaussian_filter1d(others, min(0.06 / (lags[1] - lags[0]), _CANDIDATES), mode="constant")
        prior += 1 * shares[..., None] * broad
        # Walkers differ from grid to grid, but where there is no stagger there is none at all.
        still = others[..., np.abs(lags) < 0.05].sum((1, 2)) / max(nearest.shape[1], 1)
        prior[..., _CANDIDATES] += 2 * nearest.shape[1] * still[:, None] ** 4 * shares
    return belief
