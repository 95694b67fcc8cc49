"""Clustering a table of numbers."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..feedback import SILENT, Feedback, spans
from ..language import tr
from .cloud import BLOCK
from .counts import best_trial, try_counts
from .data import prepare
from .fit import Fit, fit
from .model import Grades, Model
from .scan import Observations
from .settings import Settings
from .space import CATEGORY, EAST, NORTH, VALUE, Layer


@dataclass(frozen=True)
class Partition:
    """A fit, with ``memberships`` (row, class). A row with a missing or infinite value has NaN in every class."""

    fit: Fit
    memberships: np.ndarray
    objective: float
    typicalities: np.ndarray | None

    @property
    def centres(self) -> np.ndarray:
        """(class, column), in the units of the input."""
        return self.fit.model.centres

    @property
    def partition_coefficient(self) -> float:
        return float(np.nanmean(np.square(self.memberships).sum(1), dtype=float))


def cluster(
    values: ArrayLike,
    settings: Settings | None = None,
    *,
    names: Sequence[str] = (),
    categorical: Collection[int] = (),
    feedback: Feedback = SILENT,
) -> Partition:
    """Cluster the rows of ``values`` (row, column). ``categorical`` gives the indices of columns that hold codes."""
    table = _as_table(values)
    layers = tuple(
        Layer(names[i] if names else f"layer_{i + 1}", CATEGORY if i in categorical else VALUE, named=bool(names))
        for i in range(table.shape[1])
    )
    observations = Observations(layers, [partial(_complete, table[part]) for part in _parts(table)], tr("The table"))
    fitted = fit(observations, settings or Settings(), feedback.part(0, 0.8))
    memberships, objective, typicalities = grade_rows(fitted.model, table, feedback.part(0.8, 1))
    return Partition(fitted, memberships, objective, typicalities)


def grade_rows(model: Model, values: ArrayLike, feedback: Feedback = SILENT) -> Grades:
    """Memberships and typicalities (row, class) of values (row, column). Large tables get float32."""
    table = _as_table(values)
    if table.shape[1] != len(model.space.layers):
        raise InputError(
            tr("The model needs these layers: {names}.", names=", ".join(x.name for x in model.space.layers))
        )
    memberships = np.empty((len(model.classes), len(table)), np.float32 if len(table) > BLOCK else float)
    graded = list(
        feedback.map(lambda part: model.grade(table[part].T, memberships[:, part], feedback.quiet()), _parts(table))
    )
    typicalities = [grades.typicalities for grades in graded if grades.typicalities is not None]
    objective = sum(grades.objective for grades in graded)
    return Grades(memberships.T, objective, np.hstack(typicalities).T if typicalities else None)


def split_points(
    xy: np.ndarray, *, cell: np.ndarray, max_classes: int = 6, starts: int = 4, feedback: Feedback = SILENT
) -> np.ndarray:
    """Iterative GK on positions (point, 2) in metres. Returns memberships (class, point) of two or more classes.

    ``cell`` is the covariance of one point's footprint: diag(width², height²) / 12 for a raster cell.
    """
    layers = (Layer("x", EAST), Layer("y", NORTH))
    settings = Settings("iterativegk", max(min(max_classes, len(xy) // 3), 2), starts=starts)
    quiet = replace(feedback.quiet(), threads=1)
    data = prepare(Observations(layers, [partial(_complete, xy)], "xy", cell=cell), settings, quiet)
    solution = best_trial(try_counts(data, settings, 2.0, quiet), settings.criterion).solution
    return solution.ordered().model().grade(xy.T).memberships


def _as_table(values: ArrayLike) -> np.ndarray:
    table = np.asarray(values)
    if table.ndim not in (1, 2) or not table.size or table.dtype.kind not in "fiub":
        raise InputError(tr("Give a table of numbers, with a row for each point and a column for each layer."))
    return table.reshape(len(table), -1).astype(np.result_type(table, np.float32), copy=False)


def _parts(table: np.ndarray) -> list[slice]:
    length = min(BLOCK, 8 * BLOCK // table.shape[1])
    return spans(len(table), length)


def _complete(rows: np.ndarray) -> np.ndarray:
    """Values (column, row) of the rows that have them all."""
    values = np.ascontiguousarray(rows.T)
    known = np.isfinite(values).all(0)
    return values if known.all() else values.compress(known, axis=1)
