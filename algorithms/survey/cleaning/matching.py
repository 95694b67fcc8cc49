"""How well each traverse matches the next when it is slid along."""

from __future__ import annotations

import math

import numpy as np

from ...feedback import Feedback
from . import gaps
from .panels import Panel

_FINEST = 0.18
"""Metres; readings closer than this are thinned before matching, as no anomaly is that narrow."""
_STRIP = 128
"""Lines in which plough marks are looked for together."""
_FURROW = 15
"""How many times the usual power at its wavenumber along the lines a peak of plough marks has."""


def line_matches(panel: Panel, reach: float, feedback: Feedback) -> tuple[np.ndarray, ...]:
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
    gait = []
    for lines in feedback.part(0.3, 0.5).each(np.split(detail, count)):
        for first in feedback.quiet().each(range(0, height, _STRIP)):
            _remove_furrows(lines[first : first + _STRIP])
        gait.append(_remove_gait(lines, step))
    matches = np.zeros((count * height, 2 * steps + 1), np.float32)
    for batch in panel.batches(feedback.part(0.5, 1)):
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


def _remove_furrows(lines: np.ndarray) -> None:
    """Remove slanting plough marks, which match best at a wrong lag. They are a sharp peak in the lines' spectrum,
    where a single ditch is a ridge."""
    from scipy import fft, ndimage

    if len(lines) < 8:
        return
    spectrum = fft.rfft2(lines.clip(-4, 4))
    power = np.abs(spectrum) ** 2
    tops = power.max(0)
    sharp = tops > 4 * ndimage.median_filter(tops, 9, mode="nearest")
    # Marks square to the lines repeat every line, or with stagger every second, and tell the lag truly.
    slanting = power.argmax(0) * 2 % len(lines) != 0
    peaks = (power > _FURROW * gaps.median(power.T)) & ndimage.binary_dilation(sharp & slanting, iterations=3)
    if peaks.any():
        lines -= fft.irfft2(spectrum * peaks, lines.shape) * (lines != 0)


def _remove_gait(lines: np.ndarray, step: float) -> bool:
    """If the walker's stride shows as a peak in a grid's spectrum, keep only longer waves: it matches at many lags."""
    from scipy import fft, ndimage

    sample = lines[:: 1 + 2 * (len(lines) // 200)].clip(-3, 3)
    power = (np.abs(fft.rfft(sample)) ** 2).mean(0)
    frequency = fft.rfftfreq(lines.shape[1], step)
    usual = ndimage.median_filter(power, min(2 * int(0.2 / frequency[1]) + 1, 101), mode="nearest")
    peaks = np.where((frequency > 0.45) & (power > 0.15 * power.max()), gaps.ratio(power, usual), 0)
    found = bool(peaks.max() > 1.3 + 5 / np.sqrt(max(int(sample.any(1).sum()), 1)))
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
