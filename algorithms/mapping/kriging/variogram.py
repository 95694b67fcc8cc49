"""Sample variograms, and models fitted to them without the user's help."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

MODELS = ("spherical", "exponential")
_LAGS = 10
_LEAST_LAGS = 4
_LEAST_POINTS = 10
# Only neighbours are ever kriged together, so pairs of near points are enough, and their number stays bounded.
_ANCHORS = 1000
_PAIRS_PER_ANCHOR = 160


@dataclass(frozen=True)
class Variogram:
    """γ(h) = nugget + partial sill × (1 − correlation(h)). ``range`` is in metres; an exponential is at 95% there."""

    model: str
    nugget: float
    partial_sill: float
    range: float

    def covariance(self, distances: np.ndarray) -> np.ndarray:
        """The covariance of two different samples, which leaves out the nugget."""
        return self.partial_sill * _correlation(self.model, distances / self.range)

    def semivariance(self, distances: np.ndarray) -> np.ndarray:
        return self.nugget + self.partial_sill - self.covariance(distances)


@dataclass(frozen=True)
class SampleVariograms:
    """For each lag, the mean distance in metres, the number of pairs, and ``semivariances`` (lag, part)."""

    distances: np.ndarray
    pairs: np.ndarray
    semivariances: np.ndarray
    points: int

    @property
    def can_be_fitted(self) -> bool:
        return self.points >= _LEAST_POINTS and len(self.distances) >= _LEAST_LAGS


def _correlation(model: str, ratios: np.ndarray) -> np.ndarray:
    if model == "exponential":
        return np.exp(-3 * ratios)
    ratios = np.minimum(ratios, 1)
    return 1 + ratios * (0.5 * ratios * ratios - 1.5)


def sample_variograms(tree: KDTree, parts: np.ndarray) -> SampleVariograms:
    """Half the mean squared difference of ``parts`` (point, part) by lag, up to a third of the points' diagonal."""
    anchors = np.random.default_rng(0).permutation(tree.n)[:_ANCHORS]
    distances, others = tree.query(tree.data[anchors], range(2, min(tree.n, _PAIRS_PER_ANCHOR) + 1))
    third = np.linalg.norm(tree.maxes - tree.mins) / 3
    # A few points, or a coarse lattice, have too few pairs within that third.
    wanted = np.median(distances[:, min(_LEAST_POINTS + 4, distances.shape[1] - 1)])
    cutoff = min(max(third, wanted), np.median(distances[:, -1])) * (1 + 1e-6)
    rows, columns = np.nonzero(distances <= cutoff)
    distances, first, second = distances[rows, columns], anchors[rows], others[rows, columns]
    lags = np.minimum((distances / cutoff * _LAGS).astype(int), _LAGS - 1)
    counts = np.bincount(lags)
    used = counts > 0
    squares = [np.bincount(lags, (part[first] - part[second]) ** 2)[used] for part in parts.T]
    return SampleVariograms(
        np.bincount(lags, distances)[used] / counts[used],
        counts[used] / 2,  # nearly every pair is found from both of its ends
        np.transpose(squares) / (2 * counts[used, None]),
        tree.n,
    )


def fit_variograms(sample: SampleVariograms, *, nugget: bool = True) -> list[Variogram]:
    """For each part, the model of least squared error, with lags weighted by pairs / distance².

    Where there are too few points for that, semivariance is taken to rise with distance, without a nugget.
    """
    if not sample.can_be_fitted:
        sills = np.average(sample.semivariances, axis=0, weights=sample.pairs)
        return [Variogram("exponential", 0.0, float(sill), 3 * float(sample.distances[-1])) for sill in sills]
    # One pair of almost coincident points must not outweigh all others.
    weights = sample.pairs / np.maximum(sample.distances, sample.distances[-1] / _LAGS / 2) ** 2
    ranges = np.geomspace(sample.distances[1], 5 * sample.distances[-1], 80)
    shapes = np.concatenate([1 - _correlation(model, sample.distances / ranges[:, None]) for model in MODELS])
    fitted = []
    for semivariances in sample.semivariances.T:
        nuggets, sills = _best_levels(shapes, semivariances, weights / weights.sum(), nugget)
        best = int(np.argmin((nuggets[:, None] + sills[:, None] * shapes - semivariances) ** 2 @ weights))
        model, index = divmod(best, len(ranges))
        fitted.append(Variogram(MODELS[model], float(nuggets[best]), float(sills[best]), float(ranges[index])))
    return fitted


def _best_levels(
    shapes: np.ndarray, semivariances: np.ndarray, weights: np.ndarray, nugget: bool
) -> tuple[np.ndarray, np.ndarray]:
    """The nugget and partial sill, neither negative, that fit best with each of ``shapes`` (shape, lag)."""
    through_zero = (shapes * semivariances) @ weights / (shapes**2 @ weights)
    if not nugget:
        return np.zeros_like(through_zero), through_zero
    means = shapes @ weights
    centred = shapes - means[:, None]
    sills = np.maximum((centred * semivariances) @ weights / (centred**2 @ weights + 1e-12), 0)
    nuggets = semivariances @ weights - sills * means
    return np.maximum(nuggets, 0), np.where(nuggets < 0, through_zero, sills)
