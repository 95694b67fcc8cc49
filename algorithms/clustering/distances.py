"""Squared distances as one matrix product.

A squared distance is linear in the terms 1, x_i and x_i·x_j. With those terms as rows, one product gives the distance
of every point to every class, and a second gives every weighted sum that an update needs.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property

import numpy as np
from numpy.typing import DTypeLike

# OpenBLAS starts threads of its own for a larger product, which would ignore the user's limit and fight ours.
_SINGLE_THREAD_PRODUCT = 250_000
STRIP = 2016
"""Points are worked on in multiples of this."""


class Form(Enum):
    """The shape of a class, which sets the squared terms: their sum, each x_i², or each x_i·x_j."""

    ROUND = "round"
    DIAGONAL = "diagonal"
    FULL = "full"

    def terms(self, dimensions: int) -> int:
        squared = {Form.ROUND: 1, Form.DIAGONAL: dimensions, Form.FULL: dimensions * (dimensions + 1) // 2}
        return 1 + dimensions + squared[self]


@cache
def pairs(dimensions: int) -> tuple[np.ndarray, ...]:
    return np.triu_indices(dimensions)


def expand(points: np.ndarray, form: Form, dtype: DTypeLike) -> np.ndarray:
    """The terms (term, point) of points (dimension, point)."""
    dimensions, count = points.shape
    terms = np.empty((form.terms(dimensions), count), dtype)
    terms[0] = 1
    linear, squared = terms[1 : 1 + dimensions], terms[1 + dimensions :]
    linear[...] = points
    if form is Form.ROUND:
        np.einsum("in,in->n", linear, linear, out=squared[0])
    elif form is Form.DIAGONAL:
        np.square(linear, out=squared)
    else:
        for index in range(dimensions):
            np.multiply(linear[index], linear[index:], out=squared[: dimensions - index])
            squared = squared[dimensions - index :]
    return terms


def covariances(sums: np.ndarray, dimensions: int) -> tuple[np.ndarray, np.ndarray]:
    """Means and covariance matrices from weighted sums (..., term) of the full form."""
    moments = sums / np.maximum(sums[..., :1], 1e-300)
    means = moments[..., 1 : 1 + dimensions]
    second = np.empty((*means.shape, dimensions))
    rows, columns = pairs(dimensions)
    second[..., rows, columns] = second[..., columns, rows] = moments[..., 1 + dimensions :]
    return means, second - means[..., :, None] * means[..., None, :]


@dataclass(frozen=True)
class Norms:
    """d² = (x − centre)ᵀ matrix (x − centre) + offset, for arrays that start with the axes (start, class).

    ``matrices`` is None in the round form, and holds only the diagonal in the diagonal form. ``spreads`` is the
    typical size of the first term within each class.
    """

    centres: np.ndarray
    spreads: np.ndarray
    matrices: np.ndarray | None = None
    offsets: np.ndarray | float = 0.0

    def _pull(self, vectors: np.ndarray, matrices: np.ndarray | None) -> np.ndarray:
        if matrices is None:
            return vectors
        return matrices * vectors if matrices.ndim == vectors.ndim else (matrices @ vectors[..., None])[..., 0]

    def lengths(self, vectors: np.ndarray) -> np.ndarray:
        """The squared length of one vector for each class, in that class's norm."""
        return (vectors * self._pull(vectors, self.matrices)).sum(-1)

    @cached_property
    def coefficients(self) -> np.ndarray:
        """The factor (start, class, term) of each term."""
        if self.matrices is None:
            squared = np.ones_like(self.centres[..., :1])
        elif self.matrices.ndim == self.centres.ndim:
            squared = self.matrices
        else:
            rows, columns = pairs(self.centres.shape[-1])
            squared = self.matrices[..., rows, columns] * (2 - (rows == columns))
        pulled = self._pull(self.centres, self.matrices)
        constant = (self.centres * pulled).sum(-1) + self.offsets
        return np.concatenate([constant[..., None], -2 * pulled, squared], axis=-1)

    @cached_property
    def cancellation(self) -> float:
        """How many times larger the terms are than the distances that are left when they cancel."""
        if self.matrices is None or self.matrices.ndim == self.centres.ndim:
            size = self.lengths(self.centres)
        else:  # the many terms round independently, so their errors add in squares
            squares = np.square(self.centres)
            size = np.sqrt((squares * self._pull(squares, np.square(self.matrices))).sum(-1)) + self.lengths(
                self.centres
            )
        return float((1 + 2 * size / self.spreads).max())

    def dtype(self, tolerance: float) -> type[np.floating]:
        """float32 if that leaves distances within this relative error."""
        return np.float32 if self.cancellation * 6e-8 < tolerance else np.float64


def _strips(array: np.ndarray, length: int) -> np.ndarray:
    """A view (strip, row, point) of the whole strips of ``length`` points."""
    strips = array.shape[1] // length
    return array[:, : strips * length].reshape(len(array), strips, length).transpose(1, 0, 2)


def _strip_length(rows: int, terms: int) -> int:
    """A divisor of ``STRIP``, so that whole strips leave no remainder."""
    fitting = _SINGLE_THREAD_PRODUCT // (rows * terms)
    return next(
        (length for length in (STRIP, 1008, 672, 336, 144) if length <= fitting), 144 if rows * terms < 4000 else 672
    )


def product(coefficients: np.ndarray, terms: np.ndarray) -> np.ndarray:
    """``coefficients`` (..., term) times ``terms`` (term, point): for those of :class:`Norms`, d² (..., point)."""
    flat = coefficients.reshape(-1, len(terms)).astype(terms.dtype, copy=False)
    result = np.empty((len(flat), terms.shape[1]), terms.dtype)
    length = _strip_length(*flat.shape)
    done = terms.shape[1] // length * length
    if done:
        np.matmul(flat, _strips(terms, length), out=_strips(result, length))
    if done < terms.shape[1]:
        np.matmul(flat, terms[:, done:], out=result[:, done:])
    return result.reshape(*coefficients.shape[:-1], -1)


def weighted_sums(weights: np.ndarray, terms: np.ndarray) -> np.ndarray:
    """Σ weight × term (start, class, term). Short strips are summed in the terms' type, and the strips in float64."""
    flat = weights.reshape(-1, terms.shape[1])
    # With few terms, repacking them for a matrix product costs more than one matrix-vector product for each class.
    by_class = len(terms) <= 32
    length = _strip_length(27, len(terms)) if by_class else _strip_length(len(flat), len(terms))
    done = terms.shape[1] // length * length
    sums = (flat[:, done:] @ terms[:, done:].T).astype(float)
    if done and by_class:
        sums += (_strips(terms, length)[:, None] @ _strips(flat, length)[..., None]).sum(0, dtype=float)[..., 0]
    elif done:
        sums += (_strips(flat, length) @ _strips(terms, length).transpose(0, 2, 1)).sum(0, dtype=float)
    return sums.reshape(*weights.shape[:-1], -1)
