"""Stripes: levels that differ from one traverse to the next."""

from __future__ import annotations

import numpy as np

from ...feedback import SILENT, Feedback
from . import gaps
from .ditches import find_ditches
from .heading import regular_stripes, remove_turns
from .irregular import Soil, excess_of, irregular_stripes, jumps
from .levels import bin_edges, bin_means, separate
from .panels import Panel

_WANDER = 6.0
"""Metres: the shortest rise or fall along a line that can count as the instrument's."""
_GROUND_WAVES = 4
"""How many of the next shorter waves along the lines stand for the ground."""


def remove_stripes(panel: Panel, feedback: Feedback = SILENT) -> tuple[np.ndarray, float]:
    """Remove regular and irregular stripes, but not the grids' offsets and drift, nor features along the lines.

    Returns where those features are, as a mask like ``panel.values``, and the stripes' root mean square.
    """
    if panel.values.shape[1] < 3:
        return np.zeros(panel.values.shape, bool), 0.0
    bins = bin_means(panel, feedback.part(0, 0.1))
    levels = separate(bins, panel.across, feedback)
    irregular = levels.level - regular_stripes(levels.level, expected=True)
    resets = jumps(irregular, panel.across)
    ditches = find_ditches(panel, levels, excess_of(irregular - resets, panel.across), feedback.part(0.2, 0.7))
    plain = bins - ditches - resets[..., None].astype(np.float32)
    tamed = separate(plain, panel.across, feedback).tamed()
    faults = _fault_waves(tamed, np.isfinite(bins).mean(2), (ditches != 0).mean(2), panel, feedback.part(0.8, 0.9))
    faults[..., 0] += resets
    faults *= _is_smoother(bins, bins - faults @ _cosines(faults.shape[2], bins.shape[2]))[:, None, None]

    cosines = _cosines(faults.shape[2], panel.values.shape[2])
    by_line = faults.reshape(-1, len(cosines))
    for batch in panel.batches(feedback.part(0.9, 1)):
        panel.lines[batch] -= by_line[batch] @ cosines
    remove_turns(panel, feedback.quiet())
    size = np.sqrt(gaps.zeroed(gaps.mean(np.where(np.isnan(levels.level), np.nan, (faults**2).sum(2)).ravel())))
    return np.repeat(ditches != 0, np.diff(bin_edges(panel)), 2), float(size)


def zero_traverses(panel: Panel, *, use_mean: bool, feedback: Feedback = SILENT) -> None:
    """Subtract from each line its median, or the mean of its readings within 2.5 robust SDs of that."""
    for batch in panel.batches(feedback):
        lines = panel.lines[batch]
        lines -= gaps.median(lines)[:, None]
        if use_mean:
            lines -= gaps.zeroed(gaps.mean(lines, np.abs(lines) <= 2.5 * gaps.spread(lines)[:, None]))[:, None]


def _cosines(count: int, length: int) -> np.ndarray:
    """(wave, place along a line), each of unit mean square. The first is the line's level, the second its tilt."""
    waves = np.sqrt(2) * np.cos(np.outer(np.arange(count), np.pi * (np.arange(length) + 0.5) / length))
    waves[0] = 1
    return waves.astype(np.float32)


def _fault_waves(
    bins: np.ndarray, coverage: np.ndarray, on_ditch: np.ndarray, panel: Panel, feedback: Feedback
) -> np.ndarray:
    """The stripes in tamed bins, as amounts (grid, line, wave) of ``_cosines``."""
    from scipy.fft import dct

    waves = np.moveaxis(dct(bins, norm="ortho"), 2, 0) / np.sqrt(bins.shape[2])
    counts = _wandering(waves, coverage, panel)
    count = counts.max()
    soil = Soil.of(waves, count, count + _GROUND_WAVES, coverage, panel)
    faults = np.zeros((*bins.shape[:2], count), np.float32)
    for order in feedback.each(range(count)):
        fault = regular_stripes(waves[order], expected=order == 0)
        faults[..., order] = gaps.zeroed(
            fault + irregular_stripes(waves[order] - fault, soil, on_ditch, is_level=order == 0)
        )
    return faults * (np.arange(count) < counts[:, None, None])


def _wandering(waves: np.ndarray, coverage: np.ndarray, panel: Panel) -> np.ndarray:
    """For each grid, how many cosines hold stripes: the level, and those after it that are far rougher than soil."""
    most = min(int(panel.values.shape[2] * panel.along / _WANDER) + 1, len(waves) - _GROUND_WAVES, 48)
    if most < 2:
        return np.ones(len(coverage), int)
    bends = np.diff(
        np.where(coverage >= 0.75 * coverage.max(1, keepdims=True), waves[: most + _GROUND_WAVES], np.nan), 2
    )
    roughness = np.array([panel.local_spread(wave) for wave in bends]) ** 2
    samples = np.isfinite(bends[0]).sum(1)[panel.nearest[:, :9]].sum(1)
    rough = roughness[1:most] > (1.25 + 8 / np.sqrt(samples + 1)) * roughness[most:].mean(0)
    return 1 + rough.cumprod(0).sum(0)


def _is_smoother(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """For each grid, whether its lines agree with their neighbours better than they did."""
    old, new = (np.abs(gaps.median(np.diff(bins, 2, 1))) for bins in (before, after))
    return ~(
        (gaps.mean(new) > 1.05 * gaps.mean(old)) | (gaps.median(new) > 1.5 * gaps.median(old) + 0.1 * gaps.mean(old))
    )
