"""Statistics that iron and other outliers cannot ruin."""

from __future__ import annotations

import numpy as np

MAD_TO_SD = 1.4826


def median_of(finite: np.ndarray) -> float:
    """``np.median`` of some finite values. Selecting one place, not its three, is several times as fast."""
    half = finite.size // 2
    parted = np.partition(finite, half, None)
    return float(parted[half] if finite.size % 2 else np.mean([parted[:half].max(), parted[half]]))


def median_and_spread(values: np.ndarray) -> tuple[float, float]:
    """The median of the finite values and 1.4826 × their MAD, which is the SD of normal noise. NaN if there are none.

    Where most values are equal, as in coarsely rounded readings, the MAD is zero and the mean deviation stands in.
    """
    finite = values[np.isfinite(values)]
    if finite.size == 0:
        return np.nan, np.nan
    median = median_of(finite)
    deviations = np.abs(finite - median)
    return median, MAD_TO_SD * median_of(deviations) or float(np.sqrt(np.pi / 2) * deviations.mean())


def display_range(values: np.ndarray) -> tuple[float, float]:
    """Limits for a greyscale plot: the median ± 3.5 robust SDs, rounded to two figures."""
    finite = values[np.isfinite(values)]
    median, spread = median_and_spread(finite[:: 1 + finite.size // 200_000])
    if not np.isfinite(median):
        return -1.0, 1.0
    half = float(f"{3.5 * spread:.2g}") or 1.0
    centre = 0.0 if abs(median) < spread else median
    return centre - half, centre + half
