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
_MOST_TRIED = 100_000  # entries of the observations on which penalties are compared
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
    typical = np.tile(observed.mean(axis=0), (len(sampled), 1))
    own = memberships[:, sampled]
    weights = (own == own.max(axis=0)) * 1.0 if method == Method.MOST_TYPICAL else own**2
    typical[sampled] = weights.T @ observed / weights.sum(axis=0)[:, None]
    if method == Method.FITTED and len(observed) >= _LEAST_SAMPLES_PER_CLASS * sampled.sum():
        fitted = _fitted(own, observed, memberships[:, ~sampled].sum(axis=1), weights)
        typical[sampled] = np.clip(fitted, observed.min(axis=0), observed.max(axis=0))
    return typical / typical.sum(axis=1, keepdims=True) if observed.shape[1] > 1 else typical


def _fitted(memberships: np.ndarray, observed: np.ndarray, unsampled: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Least squares, drawn towards the weighted means by the ridge penalty of least leave-one-out error.

    Weighted means are blurred by each sample's other classes, and the map blurs them again. Least squares undoes
    that, but is erratic on few or noisy samples. ``unsampled`` is each sample's membership in the classes left out.
    """
    overall, sums, totals = observed.mean(axis=0), weights.T @ observed, weights.sum(axis=0)
    gram = memberships.T @ memberships
    moments = memberships.T @ observed - np.outer(unsampled @ memberships, overall)
    tried = slice(None, None, 1 + observed.size // _MOST_TRIED)
    memberships, observed, weights = memberships[tried], observed[tried], weights[tried]
    targets = observed - np.outer(unsampled[tried], overall)
    fits = []
    for penalty in _PENALTIES:
        inverse = np.linalg.inv(gram + penalty * np.eye(len(gram)))
        influence = memberships @ inverse
        # What the weighted means add to each sample's prediction, once that sample is taken out of them too. A
        # trace of the overall mean stands in where a class has no other sample.
        shares = penalty * influence / (totals - weights + 1e-9)
        from_means = shares @ (sums + 1e-9 * overall) - (shares * weights).sum(axis=1, keepdims=True) * observed
        leverage = (influence * memberships).sum(axis=1, keepdims=True)
        left_out = (targets - influence @ moments - from_means) / (1 - leverage)
        fits.append((np.sum(left_out**2), inverse @ (moments + penalty * sums / totals[:, None])))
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
    predicted, plain = np.empty((2, *observed.shape))
    for fold in feedback.each(range(folds.max() + 1)):
        held = folds == fold
        known = observed[~held]
        predicted[held] = memberships[held] @ typical_values(memberships[~held], known, method)
        plain[held] = known.mean(axis=0)
    return predicted, plain
