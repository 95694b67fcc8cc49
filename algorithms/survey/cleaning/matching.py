"""How well each traverse matches the next when it is slid along."""

from __future__ import annotations

import math

import numpy as np

from ...feedback import Feedback
from . import gaps
from .panels import Panel, batches_of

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
    parts = [panel.lines[batch] for batch in batches_of(panel.lines)]
    detail = np.concatenate(list(feedback.part(0, 0.3).map(lambda lines: _detail(lines, panel.along, stride), parts)))
    noise = gaps.overall_spread(detail[:: 1 + 2 * (detail.size // 200_000)])
    detail = gaps.zeroed(detail / noise).clip(-1e6, 1e6)

    def remove_rhythms(grids: np.ndarray) -> np.ndarray:
        for first in feedback.quiet().each(range(0, height, _STRIP)):
            _remove_furrows(grids[:, first : first + _STRIP])
        return _remove_gait(grids, step)

    by_grid = detail.reshape(count, height, -1)
    gait = list(feedback.part(0.3, 0.5).map(remove_rhythms, [by_grid[batch] for batch in batches_of(by_grid)]))
    parts = [detail[batch.start : batch.stop + 1].T for batch in batches_of(detail)]
    matches = list(feedback.part(0.5, 1).map(lambda lines: _match(lines, steps, step), parts))
    after_last = np.zeros((1, 2 * steps + 1), np.float32)
    by_line = np.concatenate([*matches, after_last]).reshape(count, height, -1)[:, :-1]
    return by_line, np.arange(-steps, steps + 1) * step, np.concatenate(gait)


def _detail(lines: np.ndarray, along: float, stride: int) -> np.ndarray:
    """Every ``stride``-th reading of what is left of lines without their level, trend and finest noise."""
    from scipy.ndimage import gaussian_filter1d, uniform_filter1d

    values = gaps.bridged(lines)
    values = gaussian_filter1d(values - values[:, :1], min(0.12 / along, 100), truncate=3)[:, ::stride]
    window = 2 * max(round(2 / along / stride), 1) + 1
    values = values - uniform_filter1d(uniform_filter1d(values, window), window)
    return np.where(np.isnan(lines[:, ::stride]), np.nan, values)


def _remove_furrows(grids: np.ndarray) -> None:
    """Remove slanting plough marks, which match best at a wrong lag. They are a sharp peak in a grid's spectrum,
    where a single ditch is a ridge."""
    from scipy import fft, ndimage

    height = grids.shape[1]
    if height < 8:
        return
    spectrum = fft.rfft2(grids.clip(-4, 4))
    power = np.abs(spectrum) ** 2
    tops = power.max(1)
    sharp = tops > 4 * ndimage.median_filter(tops, (1, 9), mode="nearest")
    # Marks square to the lines repeat every line, or with stagger every second, and tell the lag truly.
    slanting = power.argmax(1) * 2 % height != 0
    near = ndimage.maximum_filter1d(sharp & slanting, 7)
    peaks = (power > _FURROW * gaps.median(power.swapaxes(1, 2))[:, None]) & near[:, None]
    found = peaks.any((1, 2))
    grids[found] -= fft.irfft2(spectrum[found] * peaks[found], grids.shape[1:]) * (grids[found] != 0)


def _remove_gait(grids: np.ndarray, step: float) -> np.ndarray:
    """Where the walker's stride shows as a peak in a grid's spectrum, keep only longer waves: it matches at many
    lags. Returns which grids those are."""
    from scipy import fft, ndimage

    _, height, length = grids.shape
    sample = grids[:, :: 1 + 2 * (height // 200)].clip(-3, 3)
    power = (np.abs(fft.rfft(sample)) ** 2).mean(1)
    frequency = fft.rfftfreq(length, step)
    usual = ndimage.median_filter(power, (1, min(2 * int(0.2 / frequency[1]) + 1, 101)), mode="nearest")
    peaks = np.where((frequency > 0.45) & (power > 0.15 * power.max(1, keepdims=True)), gaps.ratio(power, usual), 0)
    found = peaks.max(1) > 1.3 + 5 / np.sqrt(sample.any(2).sum(1).clip(1))
    taper = ((frequency[peaks[found].argmax(1), None, None] - 0.05 - frequency) / 0.15).clip(0, 1)
    grids[found] = fft.irfft(fft.rfft(grids[found]) * taper, length)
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

    def in_blocks(start: int) -> np.ndarray:
        return padded[start : start + (len(padded) - start) // block * block].reshape(-1, block, padded.shape[1])

    def local(sums: np.ndarray) -> np.ndarray:
        windows = 2 * sums
        windows[1:] += sums[:-1]
        windows[:-1] += sums[1:]
        return windows / (4 * block)

    energies = [(in_blocks(start) ** 2).sum(1) for start in range(block)]

    def energy(start: int) -> np.ndarray:
        return local(energies[start % block][start // block :][:blocks]) + 1

    here, own = in_blocks(steps)[:blocks, :, :-1], energy(steps)[:, :-1]
    scores = []
    for start in range(2 * steps, -1, -1):
        products = np.einsum("ijk,ijk->ik", here, in_blocks(start)[:blocks, :, 1:])
        match = local(products) / np.sqrt(own * energy(start)[:, 1:])
        scores.append((0.25 * match - np.log(1 - 0.98 * match**2)).sum(0))
    return np.transpose(scores)
