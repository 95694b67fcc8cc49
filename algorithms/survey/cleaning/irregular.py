"""Stripes that follow no pattern. Arrays are (grid, line), and hold one cosine along each line, such as its level.

The ground alone would give a long cosine the same spectrum across the lines as the shorter ones. Stripes are the
surplus, and a Wiener filter takes that much out.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from . import gaps
from .ditches import HALO
from .panels import Panel


@dataclass(frozen=True)
class Soil:
    """What the ground gives a cosine in each grid: its ``power`` at each wavenumber across the lines, and ``bends``,
    its second differences. ``coverage`` is the share of each line that has readings."""

    panel: Panel
    power: np.ndarray
    bends: np.ndarray
    coverage: np.ndarray

    @classmethod
    def of(cls, waves: np.ndarray, first: int, last: int, coverage: np.ndarray, panel: Panel) -> Soil:
        """From cosines ``first`` to ``last`` of ``waves`` (cosine, grid, line)."""
        from scipy.fft import dct

        _, count, height = waves.shape
        ground = waves[first:last]
        if not len(ground):
            return cls(panel, np.zeros(height), np.zeros((count, 0)), coverage)
        # Geology is too broad for the short cosines, but it is much the same across the lines as along them.
        broad = np.median((dct(gaps.bridged(waves[1:]), norm="ortho")[..., :3] ** 2).mean(2), 1)
        along = np.arange(1, len(waves)) / (panel.values.shape[2] * panel.along)
        wavenumbers = np.arange(height) / (height * panel.across)
        geology = np.interp(wavenumbers, along, broad, right=0) * (wavenumbers < 0.25)
        bends = np.diff(ground, 2).swapaxes(0, 1).reshape(count, -1)
        loudness = (panel.local_spread(bends) / gaps.overall_spread(bends))[:, None].clip(0.5) ** 2
        return cls(panel, np.maximum(_usual_power(ground) * loudness, geology), bends, coverage)


def excess_of(levels: np.ndarray, across: float) -> np.ndarray:
    """Levels above those of the lines around."""
    window = max(round(12 / across), 15)
    rough = levels - gaps.running_median(levels, window)
    limit = 2.5 * gaps.overall_spread(rough)
    levels = levels - gaps.trend(levels - rough + rough.clip(-limit, limit))
    return levels - gaps.running_median(levels, window)


def jumps(levels: np.ndarray, across: float) -> np.ndarray:
    """Sudden and lasting changes of level inside a grid, as when the instrument was zeroed again. Their mean is 0."""
    half = max(round(3 / across), 4)
    if levels.shape[1] < 4 * half:
        return np.zeros(levels.shape)
    padded = np.pad(levels, ((0, 0), (2 * half, 2 * half - 1)), constant_values=np.nan)
    medians = gaps.median(np.lib.stride_tricks.sliding_window_view(padded, half, 1))
    far_before, before, after, far_after = (medians[:, n * half :][:, : levels.shape[1]] for n in range(4))
    size = after - before
    sudden = np.diff(levels, prepend=np.nan) * np.sign(size)
    slopes = np.maximum(np.abs(far_before - before), np.abs(far_after - after))
    clear = np.abs(size) > np.maximum(4 * slopes, 6 * gaps.overall_spread(size))
    clear &= (sudden > 0.6 * np.abs(size)) & (sudden > 4 * gaps.overall_spread(np.diff(levels)))
    steps = np.where(clear, size, 0).cumsum(1)
    return steps - gaps.zeroed(gaps.mean(steps + 0 * levels))[:, None]


def irregular_stripes(wave: np.ndarray, soil: Soil, on_ditch: np.ndarray, *, is_level: bool) -> np.ndarray:
    """The stripes in one cosine. Offset, drift and its curvature across the grid are not among them.

    ``on_ditch`` is the share of each line that runs along a ditch.
    """
    from scipy.fft import idct
    from scipy.ndimage import gaussian_filter1d, maximum_filter1d

    across = soil.panel.across
    if wave.shape[1] < 5:
        return np.zeros(wave.shape)
    excess = excess_of(wave, across)
    if not soil.bends.size:
        return excess
    white = _white_variance(wave, soil)[:, None]
    # A short line tells less of its own level, and little of anything else.
    ground = gaps.overall_spread(soil.bends) ** 2 / 6
    coverage = gaps.ratio(soil.coverage, soil.coverage.max(1, keepdims=True))
    trust = gaps.ratio(coverage**2 * (white + ground), coverage**2 * white + ground) if is_level else coverage**2
    wave, excess = wave - (1 - trust) * excess, trust * excess

    own = np.fmax(gaps.spread(excess), gaps.overall_spread(excess))[:, None]
    wild = np.where(is_level & (np.abs(excess) > 5 * own), excess, 0)
    stripes = np.maximum(white, _usual_power(wave[None] - wild) - 4 * soil.power)
    gain = gaps.ratio(stripes, stripes + 1.5 * soil.power)
    filtered = idct(_spectrum(wave - wild) * gain, norm="ortho")
    if not on_ditch.any():
        return wild + filtered
    # On a ditch and its halo, what is as broad as the ditch goes only if stripes outweigh the ground at that scale.
    on_ditch = maximum_filter1d(on_ditch, 2 * int(HALO / across) + 1)
    broad = gaussian_filter1d(filtered, 0.3 / across)
    share = gain[:, np.arange(gain.shape[1]) < max(gain.shape[1] * across, 1)].mean(1, keepdims=True)
    return wild + filtered - on_ditch * broad * (1 - share**2)


def _spectrum(waves: np.ndarray) -> np.ndarray:
    from scipy.fft import dct

    return dct(gaps.bridged(waves - gaps.trend(waves)), norm="ortho")


def _usual_power(waves: np.ndarray) -> np.ndarray:
    """The smoothed spectrum across the lines that (cosine, grid, line) has in a typical whole grid."""
    from scipy.ndimage import uniform_filter1d

    walked = np.isfinite(waves[0]).mean(1)
    power = (_spectrum(waves[:, walked >= 0.75 * walked.max()]) ** 2).mean(0)
    return np.median(uniform_filter1d(power, 5, mode="nearest"), 0).clip(0) / max(walked.max(), 1e-9)


def _white_variance(wave: np.ndarray, soil: Soil) -> np.ndarray:
    """For each grid, the variance of the stripes that are independent from line to line."""
    bends = np.diff(wave, 2)
    around = soil.panel.local_spread(bends) ** 2 - 1.2 * soil.panel.local_spread(soil.bends) ** 2
    own = gaps.spread(bends) ** 2
    return np.fmin(np.fmax(around, own / 2 - 1.5 * gaps.spread(soil.bends) ** 2), 3 * own).clip(0) / 6
