"""Compositional kriging (Walvoort and De Gruijter 2001) from given neighbours, in two steps.

It minimises the summed kriging variances of all parts, with predictions that are not negative and sum to 1. Moving
one part's prediction by d from that of ordinary kriging adds d² / s to its variance, where s = (z − m)ᵀ C⁻¹ (z − m)
for the neighbours' values z, covariances C and kriged mean m. So the answer is ordinary kriging of each part, and
then the nearest composition in that measure.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial.distance import cdist

from .variogram import Variogram

# A share of the sill, added to the nugget, that keeps systems solvable when points nearly coincide.
_JITTER = 1e-10
# Systems are solved side by side, in batches of about this many matrix entries.
_BATCH_VALUES = 1 << 21


def ordinary_kriging(
    places: np.ndarray, parts: np.ndarray, variograms: Sequence[Variogram], targets: np.ndarray, neighbours: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each part's own prediction, and the s that says how cheaply it moves. Both are (part, target).

    ``places`` (point, axis) and ``targets`` (target, axis) are in metres, ``parts`` is (point, part), and
    ``neighbours`` (target, neighbour) holds indices of points. The nugget counts as noise in the samples.
    """
    sets, set_of = _distinct(neighbours)
    size = max(_BATCH_VALUES // (len(sets) ** 2 * len(variograms)), 8)
    batches = [_solve(places, parts, variograms, sets[:, n : n + size]) for n in range(0, sets.shape[1], size)]
    solved = np.concatenate(batches, axis=2)
    members = sets[:, set_of]
    distances = np.sqrt(sum((axis[members] - at) ** 2 for axis, at in zip(places.T, targets.T)))
    predictions = solved[:, -2, set_of]
    for prediction, variogram, weights in zip(predictions, variograms, solved[:, :-2]):
        prediction += np.einsum("nt,nt->t", weights.take(set_of, axis=1), variogram.covariance(distances))
    return predictions, solved[:, -1, set_of]


def _distinct(neighbours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The different sets (neighbour, set) among the rows, and each row's set. Sets keep the order of the rows."""
    # A sum of well-mixed 64-bit keys names a set in any order, and two sets share one about once in 10¹⁹.
    keys = (neighbours.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    for _ in range(2):
        keys ^= keys >> np.uint64(31)
        keys *= np.uint64(0xBF58476D1CE4E5B9)
    _, first, inverse = np.unique(keys.sum(axis=1), return_index=True, return_inverse=True)
    order = np.argsort(first)
    return np.ascontiguousarray(neighbours[first[order]].T), np.argsort(order)[inverse]


def _solve(places: np.ndarray, parts: np.ndarray, variograms: Sequence[Variogram], sets: np.ndarray) -> np.ndarray:
    """(part, row, set), where the rows are the dual weights C⁻¹ (z − m), then m, then s.

    This is a Cholesky factorisation with the systems along the last axis: for matrices this small, that is several
    times faster than a call to LAPACK for each. Two extra rows turn into L⁻¹ 1 and L⁻¹ z on the way.
    """
    count, shape = len(sets), (sets.shape[1], len(variograms))
    sills = np.array([variogram.nugget + variogram.partial_sill for variogram in variograms])
    diagonal = np.tile(np.where(sills > 0, sills * (1 + _JITTER), 1), shape[0])
    below = _covariances(places, variograms, sets)
    values = parts[sets].reshape(count, -1)
    factor = np.empty((count, count + 2, values.shape[1]))  # column, row, system
    factor[:, count] = 1
    factor[:, count + 1] = values - values[0]  # exactly zero where a part is constant
    for j, column in enumerate(factor):
        column[j] = diagonal
        column[j + 1 : count] = below(j).reshape(-1, values.shape[1])
        column[j:] -= np.einsum("crs,cs->rs", factor[:j, j:], factor[:j, j])
        column[j:] *= 1 / np.sqrt(column[j])
    ones, own = factor[:, count], factor[:, count + 1]
    mean = np.einsum("ns,ns->s", ones, own) / np.einsum("ns,ns->s", ones, ones)
    solved = np.empty((count + 2, len(mean)))
    solved[:count] = own - mean * ones
    solved[count:] = values[0] + mean, np.einsum("ns,ns->s", solved[:count], solved[:count])
    for j in reversed(range(count)):
        solved[j] -= np.einsum("ns,ns->s", factor[j, j + 1 : count], solved[j + 1 : count])
        solved[j] /= factor[j, j]
    return solved.reshape(-1, *shape).transpose(2, 0, 1)


def _covariances(places: np.ndarray, variograms: Sequence[Variogram], sets: np.ndarray) -> Callable[[int], np.ndarray]:
    """A function from j to the covariances (neighbour, set, part) of neighbour j with those after it."""

    def at(distances: np.ndarray) -> np.ndarray:
        return np.stack([variogram.covariance(distances) for variogram in variograms], axis=-1)

    points, inverse = np.unique(sets, return_inverse=True)
    if 2 * len(points) ** 2 > sets.size * len(sets):
        return lambda j: at(np.linalg.norm(places[sets[j + 1 :]] - places[sets[j]], axis=-1))
    # Sets that overlap share most of their pairs.
    local = inverse.reshape(sets.shape)
    table = at(cdist(places[points], places[points]).ravel())
    return lambda j: table.take(local[j + 1 :] + local[j] * len(points), axis=0)


def nearest_composition(predictions: np.ndarray, freedom: np.ndarray) -> np.ndarray:
    """The p (part, target), not negative and summing to 1, with the least Σ (p − prediction)² / freedom."""
    kept = np.ones(predictions.shape, bool)
    while True:
        free = freedom * kept
        total = free.sum(axis=0)
        shortfall = 1 - (predictions * kept).sum(axis=0)
        moved = (predictions + shortfall * (free / np.where(total > 0, total, 1))) * kept
        # Setting a part to zero only takes from the others, so it never has to be undone.
        negative = moved < 0
        if not negative.any():
            return moved / moved.sum(axis=0)
        kept &= ~negative
