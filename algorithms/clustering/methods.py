"""The clustering methods. Each is a distance, a rule for memberships, and an update.

A *state* is an array (start, class, value): for each class its centre, then the method's ``fields``. Its first axis
holds independent starts, which run side by side so that Python's overhead is paid once.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from .distances import Form, Norms, covariances

# Babuška, van der Veen and Kaymak (2002) limit the ratio of a covariance's eigenvalues. This allows 1000 : 1 in length.
CONDITION = 1e6
_LEAST_VARIANCE = 1e-14


class Sums(NamedTuple):
    """A sweep's weighted ``terms`` (start, class, term) and ``totals`` (start, total), the objective first."""

    terms: np.ndarray
    totals: np.ndarray

    def plus(self, other: Sums, factor: float = 1) -> Sums:
        return Sums(self.terms + factor * other.terms, self.totals + factor * other.totals)


def _power(values: np.ndarray, exponent: float) -> np.ndarray:
    """Positive values to a power, as a new array. NumPy vectorises log and exp, but not its general power."""
    if exponent in (1, 2, 0.5):
        return values**exponent
    if exponent in (-1, -0.5):
        return 1 / (values if exponent == -1 else np.sqrt(values))
    with np.errstate(divide="ignore"):  # a ratio of distances can underflow to zero
        result = np.log(values)
    result *= exponent
    if abs(exponent) > 2:
        result.clip(-50, 50, out=result)  # tiny numbers are very slow on some processors
    return np.exp(result, out=result)


def _least(d2: np.ndarray) -> float:
    return 1e-14 if d2.dtype == np.float32 else 1e-40


def _positive(d2: np.ndarray) -> np.ndarray:
    """Rounding can leave a point on a centre at or below zero."""
    return d2.clip(_least(d2), np.inf, out=d2)


def _total(values: np.ndarray, counts: np.ndarray | None) -> np.ndarray:
    """The sum over points, of values (start, row, point)."""
    return (values if counts is None else values * counts).sum(-1).astype(float)


@dataclass(frozen=True)
class FuzzyCMeans:
    """Bezdek's fuzzy c-means. ``extent`` is the covariance of one point's own footprint, such as a raster cell."""

    NAME: ClassVar[str] = "fcm"
    FORM: ClassVar[Form] = Form.ROUND
    DESCENDS: ClassVar[bool] = True
    """Whether every update lowers the objective."""
    LOSS_PER_DISTANCE: ClassVar[float] = 1.0

    fuzziness: float
    extent: np.ndarray

    @property
    def dimensions(self) -> int:
        return len(self.extent)

    @property
    def exponent(self) -> float:
        return 1 / (self.fuzziness - 1)

    def fields(self) -> dict[str, tuple[int, ...]]:
        """The name and shape of what the state holds for each class."""
        return {"centre": (self.dimensions,), "variance": ()}

    def unpack(self, state: np.ndarray) -> list[np.ndarray]:
        parts, start = [], 0
        for shape in self.fields().values():
            end = start + math.prod(shape)
            parts.append(state[..., start:end].reshape(state.shape[:-1] + shape))
            start = end
        return parts

    def pack(self, centres: np.ndarray, *others: np.ndarray) -> np.ndarray:
        return np.concatenate([centres, *(part.reshape(*centres.shape[:-1], -1) for part in others)], axis=-1)

    def start(self, centres: np.ndarray, shapes: np.ndarray) -> np.ndarray:
        """A state with these centres and covariances."""
        return self.pack(centres, np.trace(shapes, axis1=-2, axis2=-1))

    def norms(self, state: np.ndarray) -> Norms:
        centres, variances = self.unpack(state)[:2]
        return Norms(centres, np.maximum(variances, 1e4 * _LEAST_VARIANCE))

    def _shares(self, d2: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Turn d² into least d² ÷ d², in place. Returns the least d², the unscaled memberships, and their sum."""
        nearest = d2.min(-2, keepdims=True)
        if nearest.min() < _least(d2):
            nearest = _positive(d2).min(-2, keepdims=True)
        np.divide(nearest, d2, out=d2)
        shares = d2 if self.exponent == 1 else _power(d2, self.exponent)
        return nearest, shares, shares.sum(-2, keepdims=True)

    def memberships(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """u (start, class, point), and each point's part (start, 1, point) of the objective. Overwrites ``d2``."""
        nearest, shares, total = self._shares(d2)
        shares *= 1 / total
        return shares, nearest * _power(total, 1 - self.fuzziness)

    def weigh(self, d2: np.ndarray, state: np.ndarray, counts: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        """The weight of each point in each class's update, here u^m, and the totals. Overwrites ``d2``."""
        nearest, shares, total = self._shares(d2)
        scale = _power(total, 1 - self.fuzziness)
        if counts is not None:
            scale *= counts
        d2 *= shares
        d2 *= scale / total
        return d2, _total(nearest * scale, None)

    def update(self, state: np.ndarray, sums: Sums) -> np.ndarray:
        moments = sums.terms / np.maximum(sums.terms[..., :1], 1e-300)
        centres = moments[..., 1:-1]
        return self.pack(centres, moments[..., -1] - np.square(centres).sum(-1))

    def change(self, norms: Norms, step: np.ndarray) -> np.ndarray:
        """The size of a step for each start: the largest move of a class, in that class's own spread."""
        return np.sqrt(np.abs(norms.lengths(step[..., : self.dimensions]) / norms.spreads).max(-1))

    def scale(self, objective: float, points: float) -> float:
        """What a difference between two objectives is large or small against."""
        return abs(objective)

    def in_units(self, objective: float, unit: float, points: float) -> float:
        """The objective, had all coordinates been ``unit`` times as large."""
        return objective * unit**2


@dataclass(frozen=True)
class GustafsonKessel(FuzzyCMeans):
    """Gustafson and Kessel (1978): each class is an ellipsoid of unit volume.

    The distance is the mean over a point's ``extent``, which keeps a line of single cells from having no width.
    """

    NAME = "gk"
    FORM = Form.FULL

    def fields(self) -> dict[str, tuple[int, ...]]:
        return {"centre": (self.dimensions,), "covariance": (self.dimensions, self.dimensions)}

    def start(self, centres: np.ndarray, shapes: np.ndarray) -> np.ndarray:
        return self.pack(centres, shapes + self.extent)

    def norms(self, state: np.ndarray) -> Norms:
        centres, shapes = self.unpack(state)
        inverses, log_volumes = regular_inverse(shapes)
        scales = np.exp(2 * log_volumes / self.dimensions)
        matrices = inverses * scales[..., None, None]
        return Norms(centres, self.dimensions * scales, matrices, (matrices * self.extent).sum((-2, -1)))

    def update(self, state: np.ndarray, sums: Sums) -> np.ndarray:
        return self.start(*covariances(sums.terms, self.dimensions))

    def change(self, norms: Norms, step: np.ndarray) -> np.ndarray:
        strain = norms.matrices @ self.unpack(step)[1] / norms.spreads[..., None, None]
        reshaping = np.sqrt(np.abs((strain * strain.swapaxes(-1, -2)).sum((-2, -1))).max(-1))
        return np.maximum(super().change(norms, step), reshaping)


def regular_inverse(shapes: np.ndarray, least: float = _LEAST_VARIANCE) -> tuple[np.ndarray, np.ndarray]:
    """Inverses and ln √det of covariance matrices, after limiting their condition."""
    values, vectors = np.linalg.eigh(shapes)
    values = np.maximum(values, np.maximum(values[..., -1:] / CONDITION, least))
    return (vectors / values[..., None, :]) @ vectors.swapaxes(-1, -2), np.log(values).sum(-1) / 2


@dataclass(frozen=True)
class GathGeva(GustafsonKessel):
    """Gath and Geva (1989): classes also differ in volume and in share. The "distance" here is 2 ln d².

    Updates are weighted by u. That makes each lower Σ u ln d² + (m − 1) Σ u ln u, which weights of u^m do not.
    """

    NAME = "gathgeva"
    LOSS_PER_DISTANCE = 0.5

    def fields(self) -> dict[str, tuple[int, ...]]:
        return {**super().fields(), "share": ()}

    def start(self, centres: np.ndarray, shapes: np.ndarray) -> np.ndarray:
        return self.pack(centres, shapes + self.extent, np.full(centres.shape[:-1], 0.1))

    def norms(self, state: np.ndarray) -> Norms:
        centres, shapes, shares = self.unpack(state)
        inverses, log_volumes = regular_inverse(shapes, least=1e-8)
        shares = np.maximum(shares, 1e-12)
        offsets = 2 * (log_volumes - np.log(shares / shares.sum(-1, keepdims=True)))
        spreads = np.full(shares.shape, float(self.dimensions))
        return Norms(centres, spreads, inverses, offsets + (inverses * self.extent).sum((-2, -1)))

    def memberships(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        nearest = d2.min(-2, keepdims=True)
        d2 -= nearest
        d2 *= -self.exponent / 2
        np.exp(d2.clip(-50, 0, out=d2), out=d2)
        total = d2.sum(-2, keepdims=True)
        d2 *= 1 / total
        return d2, nearest / 2 - np.log(total) / self.exponent

    def weigh(self, d2: np.ndarray, state: np.ndarray, counts: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        weights, losses = self.memberships(d2, state)
        if counts is not None:
            weights *= counts
        return weights, _total(losses, counts)

    def update(self, state: np.ndarray, sums: Sums) -> np.ndarray:
        centres, shapes = covariances(sums.terms, self.dimensions)
        masses = sums.terms[..., 0]
        return self.pack(centres, shapes + self.extent, masses / masses.sum(-1, keepdims=True))

    def scale(self, objective: float, points: float) -> float:
        return points * self.dimensions / 2

    def in_units(self, objective: float, unit: float, points: float) -> float:
        return objective + points * self.dimensions * math.log(unit)


@dataclass(frozen=True)
class Possibilistic(FuzzyCMeans):
    """Possibilistic fuzzy c-means (Pal, Pal, Keller and Bezdek 2005). γ is the variance that FCM left."""

    NAME = "pfcm"

    membership_weight: float = 1.0
    typicality_weight: float = 1.0
    eta: float = 2.0

    def typicalities(self, d2: np.ndarray, state: np.ndarray) -> np.ndarray:
        scales = self.typicality_weight / self.norms(state).spreads[..., None]
        ratios = _power(_positive(d2 * scales.astype(d2.dtype)), 1 / (self.eta - 1))
        ratios += 1
        return np.reciprocal(ratios, out=ratios)

    def _typical(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """b·t^η, and the rest of the objective: at the best t, b·t^η·d² + γ(1 − t)^η equals b·t^(η−1)·d²."""
        typicalities = self.typicalities(d2, state)
        factors = _power(typicalities, self.eta - 1)
        factors *= self.typicality_weight
        typicalities *= factors
        factors *= d2
        return typicalities, factors.sum(-2, keepdims=True)

    def memberships(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        more = self._typical(d2, state)[1]
        memberships, losses = super().memberships(d2, state)
        return memberships, self.membership_weight * losses + more

    def weigh(self, d2: np.ndarray, state: np.ndarray, counts: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        typical, losses = self._typical(d2, state)
        weights, totals = super().weigh(d2, state, counts)
        weights *= self.membership_weight
        weights += typical if counts is None else typical * counts
        return weights, self.membership_weight * totals + _total(losses, counts)

    def update(self, state: np.ndarray, sums: Sums) -> np.ndarray:
        return self.pack(super().update(state, sums)[..., :-1], state[..., -1])


@dataclass(frozen=True)
class Extragrades(FuzzyCMeans):
    """Fuzzy k-means with extragrades (De Gruijter and McBratney 1988). Memberships have the extragrade last.

    ``log_ratio`` is ln((1 − α) / α). It moves with the centres until the extragrade holds ``share`` of all membership,
    or 1 / (classes + 1) if that is zero; since the objective moves with it, the objective need not fall.
    """

    NAME = "extragrades"
    DESCENDS = False

    share: float = 0.0

    def fields(self) -> dict[str, tuple[int, ...]]:
        return {**super().fields(), "log_ratio": ()}

    def _with_extragrade(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Distances with the extragrade's own as a last class, 1 / d², and a."""
        ratio = np.exp(np.clip(state[:, :1, -1:], -50, 40)).astype(d2.dtype)
        inverse = 1 / _positive(d2)
        return np.concatenate([d2, ratio * inverse.sum(-2, keepdims=True)], axis=-2), inverse, ratio

    def memberships(self, d2: np.ndarray, state: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return super().memberships(self._with_extragrade(d2, state)[0], state)

    def weigh(self, d2: np.ndarray, state: np.ndarray, counts: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        extended, inverse, ratio = self._with_extragrade(d2, state)
        powered, objective = super().weigh(extended, state, counts)
        weights, extra = powered[:, :-1], powered[:, -1:]
        outside = _power((extra if counts is None else extra / counts).clip(1e-30, 1), 1 / self.fuzziness)
        moments = np.concatenate([np.ones_like(outside), outside, outside * (1 - outside)], axis=-2)
        totals = np.concatenate([objective, _total(moments, counts), _total(weights, None)], axis=-1)
        return weights - (ratio * extra * inverse) * inverse, totals

    def update(self, state: np.ndarray, sums: Sums) -> np.ndarray:
        centres, variances, log_ratio = self.unpack(state)
        points, outside, slope = (sums.totals[:, [column]] for column in (1, 2, 3))
        # The same fixed point as the weighted mean, but safe where negative weights cancel the positive ones,
        # and no longer than the class's spread.
        pull = sums.terms[..., 1:-1] - sums.terms[..., :1] * centres
        reach = np.sqrt(self.norms(state).spreads)[..., None] * sums.totals[:, 4:, None]
        lengths = np.linalg.norm(pull, axis=-1, keepdims=True)
        centres = centres + pull * reach / (np.maximum(lengths, reach) * sums.totals[:, 4:, None] + 1e-300)
        excess = outside - points * (self.share or 1 / (state.shape[1] + 1))
        step = np.clip(excess / (self.exponent * np.maximum(slope, 1e-30)), -1, 1)
        return self.pack(centres, variances, log_ratio + step)

    def change(self, norms: Norms, step: np.ndarray) -> np.ndarray:
        return np.maximum(super().change(norms, step), np.abs(step[:, 0, -1]) / 4)


@dataclass(frozen=True)
class Supervised(FuzzyCMeans):
    """Hengl's supervised fuzzy k-means: given centres, each with its own SD in every layer. It is never updated."""

    NAME = "supervised"
    FORM = Form.DIAGONAL

    def fields(self) -> dict[str, tuple[int, ...]]:
        return {"centre": (self.dimensions,), "sd": (self.dimensions,)}

    def norms(self, state: np.ndarray) -> Norms:
        centres, deviations = self.unpack(state)
        return Norms(centres, np.full(state.shape[:-1], float(self.dimensions)), deviations**-2.0)


Method = FuzzyCMeans
METHODS = {kind.NAME: kind for kind in (FuzzyCMeans, GustafsonKessel, GathGeva, Possibilistic, Extragrades, Supervised)}
