"""Stripes: levels that differ from one traverse to the next."""

from __future__ import annotations

import numpy as np

from ...feedback import SILENT, Feedback
from . import gaps
from .ditches import ditch_signal
from .levels import bin_edges, bin_means, separate
from .panels import Panel

_WANDER = 20.0
"""Metres: the shortest rise or fall along a line that can count as the instrument's."""
_GROUND_WAVES = 4
"""How many of the next shorter waves along the lines stand for the ground."""


def remove_stripes(panel: Panel, feedback: Feedback = SILENT) -> np.ndarray:
    """Remove regular and irregular stripes, but not the grids' offsets and drift, nor features along the lines.

    Returns where those features are, as a mask like ``panel.values``.
    """
    from scipy.fft import dct

    _, height, length = panel.values.shape
    if height < 3:
        return np.zeros(panel.values.shape, bool)
    bins = bin_means(panel, feedback.part(0, 0.1))
    levels = separate(bins, panel.across, feedback)
    regular = _regular(levels.level, always=True)
    excess = _excess(levels.level - regular, panel.across)
    ditches = ditch_signal(panel, levels, excess, feedback.part(0.2, 0.7))
    levels = separate(bins - ditches, panel.across, feedback)

    # Cosines along each line: the first is its level, the second its tilt. Axes are (wave, grid, line).
    waves = np.moveaxis(dct(levels.tamed(), norm="ortho"), 2, 0)
    suspect = max(min(1 + max(int(length * panel.along / _WANDER), 1), len(waves) - _GROUND_WAVES, 16), 1)
    ground = waves[suspect : suspect + _GROUND_WAVES]
    floor = _along_spectrum(levels.tamed(), panel)
    faults = np.zeros((suspect, *waves.shape[1:]), np.float32)
    for order in feedback.part(0.8, 0.9).each(range(suspect)):
        regular = _regular(waves[order], always=order == 0)
        faults[order] = regular + _irregular(waves[order] - regular, ground, floor, panel.across, order == 0)

    phases = np.outer(np.arange(suspect), np.pi * (np.arange(length) + 0.5) / length)
    basis = (np.cos(phases) * np.sqrt(np.where(np.arange(suspect), 2, 1) / len(waves))[:, None]).astype(np.float32)
    faults = gaps.zeroed(faults).reshape(suspect, -1).T
    for batch in panel.batches(feedback.part(0.9, 1)):
        panel.lines[batch] -= faults[batch] @ basis
    return np.repeat(np.abs(ditches) > levels.noise, np.diff(bin_edges(panel)), 2)


def zero_traverses(panel: Panel, *, use_mean: bool, feedback: Feedback = SILENT) -> None:
    """Subtract from each line its median, or the mean of its readings within 2.5 robust SDs of that."""
    for batch in panel.batches(feedback):
        lines = panel.lines[batch]
        lines -= gaps.median(lines)[:, None]
        if use_mean:
            lines -= gaps.zeroed(gaps.mean(lines, np.abs(lines) <= 2.5 * gaps.spread(lines)[:, None]))[:, None]


def _regular(levels: np.ndarray, *, always: bool) -> np.ndarray:
    """The part of levels (grid, line) that repeats every two or four lines. It may change slowly in a long grid."""
    count, height = levels.shape
    steps = np.pad(np.diff(levels), ((0, 0), (0, 1 + -height % 4)), constant_values=np.nan)
    steps = steps.reshape(count, -1, 4).swapaxes(1, 2)
    noise = gaps.overall_spread(np.diff(steps)) / np.sqrt(2)
    typical = gaps.running_median(steps, 16)
    typical += gaps.zeroed(gaps.centre(steps - typical, 1.5 * noise))[..., None]
    seen = np.isfinite(steps).sum(2, keepdims=True)
    typical = np.where(seen > 0, typical, np.roll(typical, 2, 1))
    pattern = np.cumsum(typical - typical.mean(1, keepdims=True), 1)
    pattern = np.roll(pattern - pattern.mean(1, keepdims=True), 1, 1)
    pairs = (pattern + np.roll(pattern, 2, 1)) / 2
    least = seen.min(1, keepdims=True).clip(0, 16)
    doubt = gaps.ratio(np.float64(noise**2), least, np.inf)
    fours = np.where(least > 1, _shrunk(pattern - pairs, doubt / 3), 0)
    pattern = (pairs if always else _shrunk(pairs, doubt / 8)) + fours
    return pattern.swapaxes(1, 2).reshape(count, -1)[:, :height]


def _shrunk(pattern: np.ndarray, doubt: np.ndarray) -> np.ndarray:
    """A pattern, scaled down where noise of variance ``doubt`` could have made it."""
    power = (pattern**2).mean((1, 2), keepdims=True)
    signal = np.maximum(np.median(power) - 1.5 * doubt, power - 5 * doubt).clip(0)
    return pattern * gaps.ratio(signal, signal + doubt)


def _excess(levels: np.ndarray, across: float) -> np.ndarray:
    """Levels (grid, line) above those of the lines around."""
    window = max(round(8 / across), 15)
    rough = levels - gaps.running_median(levels, window)
    limit = 2.5 * gaps.overall_spread(rough)
    levels = levels - gaps.trend(levels - rough + rough.clip(-limit, limit))
    return levels - gaps.running_median(levels, window)


def _along_spectrum(bins: np.ndarray, panel: Panel) -> np.ndarray:
    """The power that broad ground has across the lines, if it is the same in all directions; for each cosine."""
    from scipy.fft import dct

    _, height, count = bins.shape
    if count < 3:
        return np.zeros(height)
    filled = gaps.bridged(bins.swapaxes(1, 2))
    power = (dct(dct(filled, norm="ortho")[..., :3], norm="ortho", axis=1)[:, 1:] ** 2).mean(2)
    along = np.arange(1, count) / (panel.values.shape[2] * panel.along)
    return np.interp(np.arange(height) / (height * panel.across), along, np.median(power, 0), right=0)


def _irregular(wave: np.ndarray, ground: np.ndarray, floor: np.ndarray, across: float, is_level: bool) -> np.ndarray:
    """The stripes in one wave (grid, line), by a Wiener filter across the lines.

    The ground alone would give this wave the same spectrum as the shorter waves ``ground``. Stripes are the surplus.
    """
    from scipy.fft import dct, idct
    from scipy.ndimage import uniform_filter1d

    height = wave.shape[1]
    if height < 5:
        return np.zeros(wave.shape)
    excess = _excess(wave, across)
    if not len(ground):
        return excess
    own = np.fmax(gaps.spread(excess), gaps.overall_spread(excess))[:, None]
    wild = np.where(np.abs(excess) > 4.5 * own, excess, 0) if is_level else 0.0
    wave = wave - wild

    def spectrum(waves: np.ndarray) -> np.ndarray:
        return dct(gaps.bridged(waves - gaps.trend(waves)), norm="ortho")

    def smoothed(power: np.ndarray) -> np.ndarray:
        return uniform_filter1d(power, 5, mode="nearest").clip(0)

    walked = np.isfinite(wave).mean(1, keepdims=True)
    full = (walked >= 0.75 * walked.max())[:, 0]
    coefficients = spectrum(wave)
    soil = np.median(smoothed((spectrum(ground[:, full]) ** 2).mean(0)), 0) / walked.max()
    soil = np.maximum(soil, floor * (np.arange(height) / (height * across) < 0.25))
    power = np.median(smoothed(coefficients[full] ** 2), 0) / walked.max()
    stripes = np.maximum(_white_variance(wave, ground)[:, None], power - 3 * soil)
    return wild + idct(coefficients * gaps.ratio(stripes, stripes + soil), norm="ortho")


def _white_variance(wave: np.ndarray, ground: np.ndarray) -> np.ndarray:
    """For each grid, the variance of the stripes that are independent from line to line."""
    bends, soil = np.diff(wave, 2), np.diff(ground, 2).swapaxes(0, 1).reshape(len(wave), -1)
    overall = gaps.overall_spread(bends) ** 2 - 1.2 * gaps.overall_spread(soil) ** 2
    own = gaps.spread(bends) ** 2
    return np.fmin(np.fmax(overall, own / 2 - gaps.spread(soil) ** 2), 3 * own).clip(0) / 6
