"""Each class's typical value, from samples and their memberships (sample, class).

Observations are a matrix (sample, column): one column of numbers, or a column of 0 and 1 for each category. Typical
values are then (class, column), and a prediction is memberships @ typical values.
"""

from __future__ import annotations

from enum import IntEnum

import numpy as np

from ...feedback import SILENT, Feedback

# How many samples' worth of trust the weighted means get in the fit; the first leaves them as they are.
_PENALTIES = (1e9, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 1e-4)
_LEAST_SAMPLES_PER_CLASS = 3
_LEAVE_ONE_OUT_UP_TO = 200
_FOLDS = 10


class Method(IntEnum):
    """The numbers are stored in users' models."""

    FITTED = 0
    WEIGHTED_MEAN = 1
    MOST_TYPICAL = 2


def sample_counts(memberships: np.ndarray) -> np.ndarray:
    """For each class, the samples in which no other class is stronger."""
    return (memberships == memberships.max(axis=1, keepdims=True)).sum(axis=0)


def typical_values(memberships: np.ndarray, observed: np.ndarray, method: Method) -> np.ndarray:
    """(class, column). Nothing is known of a class without a sample, so it takes the mean of all samples."""
    sampled = sample_counts(memberships) > 0
    typical = np.tile(observed.mean(axis=0, dtype=float), (len(sampled), 1))
    own = memberships[:, sampled]
    weights = (own == own.max(axis=0)) * 1.0 if method == Method.MOST_TYPICAL else own**2
    typical[sampled] = weights.T @ observed / weights.sum(axis=0)[:, None]
    if method == Method.FITTED and len(observed) >= _LEAST_SAMPLES_PER_CLASS * sampled.sum():
        rest = observed - memberships[:, ~sampled] @ typical[~sampled]
        for column, values in enumerate(observed.T):
            fitted = _fitted(own, rest[:, column], values, weights)
            typical[sampled, column] = np.clip(fitted, values.min(), values.max())
    return typical


def _fitted(memberships: np.ndarray, target: np.ndarray, values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Least squares, drawn towards the weighted means of ``values`` by the ridge penalty of least leave-one-out error.

    Weighted means are blurred by each sample's other classes, and the map blurs them again. Least squares undoes
    that, but is erratic on few or noisy samples.
    """
    sums, totals = weights.T @ values, weights.sum(axis=0)
    means = sums / totals
    # Row i holds the means without sample i, with a trace of the overall mean for a class that has no other sample.
    without = (sums - weights * values[:, None] + 1e-9 * values.mean()) / (totals - weights + 1e-9)
    gram, moments = memberships.T @ memberships, memberships.T @ target
    unexplained, errors = moments - without @ gram, target - (memberships * without).sum(axis=1)
    fits = []
    for penalty in _PENALTIES:
        inverse = np.linalg.inv(gram + penalty * np.eye(len(gram)))
        influence = memberships @ inverse
        left_out = (errors - (influence * unexplained).sum(axis=1)) / (1 - (influence * memberships).sum(axis=1))
        fits.append((left_out @ left_out, means + inverse @ (moments - gram @ means)))
    return min(fits, key=lambda fit: fit[0])[1]


def folds_of(cells: np.ndarray) -> np.ndarray:
    """Each sample's fold: one for each cell, or ten where there are many. Samples in one cell stay together."""
    distinct, index = np.unique(cells, return_inverse=True)
    if len(distinct) <= _LEAVE_ONE_OUT_UP_TO:
        return index
    return np.random.default_rng(0).permutation(len(distinct))[index] % _FOLDS


def cross_validate(
    memberships: np.ndarray, observed: np.ndarray, folds: np.ndarray, method: Method, feedback: Feedback = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Each sample (sample, column) as predicted from the other folds alone, and as their plain mean."""
    predicted, plain = np.empty((2, *observed.shape), observed.dtype)
    for fold in feedback.each(range(folds.max() + 1)):
        held = folds == fold
        known = observed[~held]
        predicted[held] = memberships[held] @ typical_values(memberships[~held], known, method)
        plain[held] = known.mean(axis=0)
    return predicted, plain
