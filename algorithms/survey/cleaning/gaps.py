"""Statistics along one axis of an array that has gaps (NaN). They are quick, and quiet where there is no data."""

from __future__ import annotations

import numpy as np

from ...feedback import SILENT, Feedback
from ...robust import MAD_TO_SD, median_of


def median(values: np.ndarray) -> np.ndarray:
    """The median along the last axis."""
    if not values.shape[-1]:
        return np.full(values.shape[:-1], np.nan)
    ordered = np.sort(values)
    if not np.isnan(ordered[..., -1]).any():
        return (ordered[..., (values.shape[-1] - 1) // 2] + ordered[..., values.shape[-1] // 2]) / 2
    count = np.count_nonzero(ordered == ordered, axis=-1, keepdims=True)
    low, high = (np.take_along_axis(ordered, index, -1)[..., 0] for index in ((count - 1) // 2, count // 2))
    return (low + high) / 2


def mean(values: np.ndarray, weights: np.ndarray | float = 1.0) -> np.ndarray:
    """The weighted mean along the last axis."""
    weights = np.where(np.isnan(values), 0, np.asarray(weights, np.result_type(values.dtype, np.float32)))
    return ratio((zeroed(values) * weights).sum(-1), weights.sum(-1), np.nan)


def spread(residuals: np.ndarray) -> np.ndarray:
    """The SD about zero along the last axis, of normal noise among outliers."""
    return MAD_TO_SD * median(np.abs(residuals))


def overall_spread(residuals: np.ndarray) -> float:
    """One such SD for a whole array. It is above zero even where most residuals are zero, so it can divide."""
    sizes = residuals[np.isfinite(residuals)]
    if not sizes.size:
        return 1e-6
    sizes = np.abs(sizes[:: 1 + 2 * (sizes.size // 100_000)])
    return float(max(MAD_TO_SD * median_of(sizes) or 0.6 * np.quantile(sizes, 0.9), 1e-6))


def biweight(scores: np.ndarray) -> np.ndarray:
    """Tukey's weights for residuals in SDs: 1 at zero, and 0 from 4.685 on and for gaps."""
    return (1 - np.fmin(np.abs(scores) / 4.685, 1) ** 2) ** 2


def zeroed(values: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(values), 0, values)


def ratio(top: np.ndarray | float, bottom: np.ndarray, otherwise: float = 0.0) -> np.ndarray:
    """A quotient, with ``otherwise`` where the divisor is not above zero."""
    usable = bottom > 0
    return np.where(usable, top / np.where(usable, bottom, 1), otherwise)


def bridged(values: np.ndarray) -> np.ndarray:
    """Fill gaps along the last axis with straight lines, and the ends with the nearest value. Empty runs become 0."""
    length = values.shape[-1]
    result = np.array(values, order="C").reshape(-1, length)
    broken = np.flatnonzero(np.isnan(result).any(1))
    runs, place = result[broken], np.arange(length)
    known = ~np.isnan(runs)
    before = np.maximum.accumulate(np.where(known, place, -1), 1)
    after = np.minimum.accumulate(np.where(known, place, length)[:, ::-1], 1)[:, ::-1]
    before, after = np.where(before < 0, after, before) % length, np.where(after == length, before, after) % length
    first, last = np.take_along_axis(runs, before, 1), np.take_along_axis(runs, after, 1)
    result[broken] = zeroed(first + (last - first) * ratio(place - before, after - before))
    return result.reshape(values.shape)


def running_median(values: np.ndarray, window: int, feedback: Feedback = SILENT) -> np.ndarray:
    """The median of about ``window`` neighbours along the last axis, taken at intervals and interpolated."""
    length = values.shape[-1]
    window = min(window, length)
    starts = np.unique(np.linspace(0, length - window, 2 + 3 * (length - window) // window).round().astype(int))
    runs, step = values.reshape(-1, length), max(100_000 // length, 1)
    parts = feedback.quiet().each([runs[first : first + step] for first in range(0, len(runs), step)])
    medians = np.concatenate([bridged(median(part[:, starts[:, None] + np.arange(window)])) for part in parts])
    medians = medians.reshape(*values.shape[:-1], -1)
    place = np.interp(np.arange(length), starts + (window - 1) / 2, np.arange(len(starts)))
    low = place.astype(int)
    share = (place - low).astype(values.dtype)
    return medians[..., low] * (1 - share) + medians[..., np.minimum(low + 1, len(starts) - 1)] * share


def trend(values: np.ndarray, degree: int = 2) -> np.ndarray:
    """The least-squares polynomial through each run along the last axis."""
    basis = np.polynomial.legendre.legvander(np.linspace(-1, 1, values.shape[-1]), degree)
    known = np.isfinite(values)[..., None] * basis
    # The ridge settles runs that are too short for the degree.
    normal = known.swapaxes(-1, -2) @ basis + np.diag(1e-9 + 1e-4 * np.arange(degree + 1))
    return np.linalg.solve(normal, (zeroed(values) @ basis)[..., None])[..., 0] @ basis.T


def centre(values: np.ndarray, scale: np.ndarray | float) -> np.ndarray:
    """A mean along the last axis that ignores values several ``scale`` from the median."""
    middle = median(values)
    residuals = values - middle[..., None]
    return middle + zeroed(mean(residuals, biweight(residuals / scale)))
