"""A fitted classifier: it turns any block of values into memberships."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..classes import MapClass
from ..feedback import SILENT, Feedback
from .distances import STRIP, Form, Norms, expand, product
from .methods import Method, Possibilistic
from .space import VALUE, Space

MAX_RADIUS = 50


@dataclass(frozen=True)
class Smoothing:
    """Each value is blended with the mean of the cells within ``radius`` cells, which gets the weight ``share``."""

    share: float = 0.0
    radius: int = 1


class Grades(NamedTuple):
    """Memberships (class, point), the points' part of the objective, and typicalities if the method has them."""

    memberships: np.ndarray
    objective: float
    typicalities: np.ndarray | None = None


@dataclass(frozen=True)
class Model:
    """``state`` is (class, value), in the coordinates of ``space``. ``classes`` includes any extragrade.

    ``deviations`` (class, layer) describe the classes in the layers' own units, and play no part in grading. With
    ``joins`` (class, piece), the state holds pieces, and a class is those pieces that have a share in it.
    """

    method: Method
    state: np.ndarray
    space: Space
    classes: tuple[MapClass, ...]
    deviations: np.ndarray | None = None
    smoothing: Smoothing = field(default_factory=Smoothing)
    joins: np.ndarray | None = None

    @property
    def count(self) -> int:
        """The number of classes, without any extragrade."""
        return sum(not item.extragrade for item in self.classes)

    @cached_property
    def _norms(self) -> Norms:
        return self.method.norms(self.state[None])

    @property
    def centres(self) -> np.ndarray:
        """Centres (class, layer) in the layers' own units; for a categorical layer, the commonest code."""
        centres = self._norms.centres[0]
        return self.space.decode((centres if self.joins is None else self.joins @ centres).T).T

    def profiles(self) -> dict[str, np.ndarray]:
        """For each numeric layer that counts, the centres on the scale that is clustered, whose mean is 0."""
        space = replace(self.space, matrix=None)
        coordinates = space.encode(self.centres.T)
        layers = zip(space.layers, space.rows())
        return {layer.name: coordinates[rows.start] for layer, rows in layers if layer.role == VALUE and layer.factor}

    def grade(self, values: np.ndarray, out: np.ndarray | None = None, feedback: Feedback = SILENT) -> Grades:
        """Grade values (layer, point). A point that lacks a finite value in some layer gets NaN.

        A point's result does not depend on the points beside it, so tiles agree with the whole.
        """
        memberships = np.empty((len(self.classes), values.shape[1]), np.float32) if out is None else out
        typicalities = np.full_like(memberships, np.nan) if isinstance(self.method, Possibilistic) else None
        exact = self.method.FORM is not Form.ROUND or memberships.dtype == np.float64
        dtype = np.float64 if exact else self._norms.dtype(2e-5 / max(self.method.exponent, 1))
        length = STRIP * max(200 // (len(self.classes) + self.method.FORM.terms(self.space.dimensions)), 1)
        objective = 0.0
        for start in range(0, values.shape[1], length):
            feedback.check()
            part: slice | np.ndarray = slice(start, start + length)
            chunk = np.ascontiguousarray(values[:, part])
            known = np.isfinite(chunk).all(0)
            if not known.all():
                memberships[:, part] = np.nan
                chunk, part = chunk.compress(known, axis=1), start + np.flatnonzero(known)
            if chunk.size:
                grades = self._grade_chunk(chunk, dtype)
                memberships[:, part] = grades.memberships
                objective += grades.objective
                if typicalities is not None:
                    typicalities[:, part] = grades.typicalities
        return Grades(memberships, objective, typicalities)

    def _grade_chunk(self, values: np.ndarray, dtype: type) -> Grades:
        method, state, count = self.method, self.state[None], values.shape[1]
        with np.errstate(over="ignore"):
            coordinates = self.space.encode(values, dtype)
        np.clip(coordinates, -1e8, 1e8, out=coordinates)
        if count % STRIP:  # BLAS rounds the last few columns of a product differently
            coordinates = np.pad(coordinates, ((0, 0), (0, -count % STRIP)))
        d2 = product(self._norms.coefficients, expand(coordinates, method.FORM, dtype))[..., :count]
        typicalities = method.typicalities(d2, state)[0] if isinstance(method, Possibilistic) else None
        memberships, losses = method.memberships(d2, state)
        memberships = memberships[0] if self.joins is None else product(self.joins > 0, memberships[0])
        return Grades(memberships, method.in_units(float(losses.sum()), self.space.unit, count), typicalities)
