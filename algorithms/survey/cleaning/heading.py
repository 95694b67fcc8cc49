"""Regular stripes, from walking direction and unbalanced sensors. They repeat every two or four lines."""

from __future__ import annotations

import numpy as np

from ...feedback import Feedback
from . import gaps
from .panels import Panel

_TURNING = 2.0
"""Metres at each end of a line in which the walker may still be turning."""


def regular_stripes(levels: np.ndarray, *, expected: bool) -> np.ndarray:
    """The repeating part of levels (grid, line). Unless ``expected``, alternation too must stand out from the noise."""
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
    doubt = gaps.ratio(noise**2, least, np.inf)
    fours = np.where(least > 1, _shrunk(pattern - pairs, doubt / 3), 0)
    pattern = (pairs if expected else _shrunk(pairs, doubt / 8)) + fours
    regular = pattern.swapaxes(1, 2).reshape(count, -1)[:, :height]
    return regular + _changed_heading(levels - regular) if expected and height >= 16 else regular


def _shrunk(pattern: np.ndarray, doubt: np.ndarray) -> np.ndarray:
    """A pattern, scaled down where noise of variance ``doubt`` could have made it."""
    power = (pattern**2).mean((1, 2), keepdims=True)
    signal = np.maximum(np.median(power) - 1.5 * doubt, power - 5 * doubt).clip(0)
    return pattern * gaps.ratio(signal, signal + doubt)


def _alternation(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sign of each line on the last axis, and the size of alternating stripe that it and its neighbours show."""
    signs = (1 - 2 * (np.arange(values.shape[-1]) % 2)).astype(np.float32)
    ends = [(0, 0)] * (values.ndim - 1) + [(1, 1)]
    return signs, np.pad(np.diff(values, 2), ends, constant_values=np.nan) * signs / -4


def _changed_heading(levels: np.ndarray) -> np.ndarray:
    """Alternation that clearly holds for some lines only, as when the instrument was set up again."""
    signs, sizes = _alternation(levels)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sizes, ((0, 0), (5, 5)), constant_values=np.nan), 11, 1)
    local = np.where(np.isfinite(windows).sum(2) > 4, gaps.median(windows), 0)
    noise = np.fmax(gaps.spread(sizes - local), gaps.overall_spread(sizes))[:, None]
    return np.where(np.abs(local) > 2.5 * noise, local * signs, 0)


def remove_turns(panel: Panel, feedback: Feedback) -> None:
    """Remove alternation that is clearly left at the ends of the lines, where the heading is not yet steady."""
    _, height, length = panel.values.shape
    reach = min(round(_TURNING / panel.along), length // 4)
    if height < 12 or not reach:
        return
    for end in feedback.each((np.s_[:, :, :reach], np.s_[:, :, -reach:])):
        signs, sizes = _alternation(panel.values[end].swapaxes(1, 2))
        usual = gaps.median(sizes)
        lines = np.isfinite(sizes).sum(2)
        clear = (lines > 9) & (np.abs(usual) * np.sqrt(lines) > 7 * gaps.spread(sizes - usual[..., None]))
        panel.values[end] -= np.where(clear, usual, 0)[:, None] * signs[:, None]
