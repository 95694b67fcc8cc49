"""A soil property as the membership-weighted mean of each class's typical value (SoLIM)."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...classes import MapClass, class_metadata, named_classes
from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Block, Stack, Writer
from ...raster.grid import TILE
from ..memberships import classes_of, read_memberships
from .observations import Observations
from .typical import Method, cross_validate, folds_of, sample_counts, typical_values

_SHARES_AT_ONCE = 1 << 21


@dataclass(frozen=True)
class PropertyModel:
    """``typical`` is (class, 1) for numbers, and shares (class, category) for categories. No class is the extragrade.

    ``observed`` has the samples that were used, and ``predicted`` and ``plain`` their cross-validated values from
    the classes and from the plain mean or commonest category. ``counts`` are the samples of each class.
    """

    classes: tuple[MapClass, ...]
    typical: np.ndarray
    counts: np.ndarray
    observed: Observations
    predicted: np.ndarray
    plain: np.ndarray
    folds: int
    without_value: int
    off_raster: int

    @property
    def error(self) -> float:
        """The cross-validated root mean square error, or the share of wrong categories."""
        return self.observed.error(self.predicted)

    @property
    def plain_error(self) -> float:
        return self.observed.error(self.plain)

    def predict(self, memberships: np.ndarray) -> np.ndarray:
        """Numbers, or 0-based categories, from memberships (class, cell) that sum to 1."""
        if not self.observed.categories:
            return self.typical[:, 0] @ memberships
        pieces = np.array_split(memberships.T, 1 + memberships.shape[1] * self.typical.shape[1] // _SHARES_AT_ONCE)
        return np.concatenate([(piece @ self.typical).argmax(axis=1) for piece in pieces])


def class_memberships(stack: Stack, block: Block) -> np.ndarray:
    """Memberships (class, row, column) without the extragrade, scaled to a sum of 1. NaN where there are none."""
    values = np.maximum(read_memberships(stack, block)[[not item.extragrade for item in classes_of(stack)]], 0)
    sums = values.sum(axis=0)
    return values / np.where(sums > 0, sums, np.nan)


def memberships_at(
    stack: Stack, x: np.ndarray, y: np.ndarray, feedback: Feedback = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Class memberships (point, class) of the cells under map points, NaN off the raster, and those cells' numbers."""
    grid = stack.grid
    with np.errstate(invalid="ignore"):
        rows, columns = np.floor(grid.index(x, y))
    on = (rows >= 0) & (rows < grid.height) & (columns >= 0) & (columns < grid.width)
    rows, columns = (np.where(on, index, -1).astype(np.int64) for index in (rows, columns))
    memberships = np.full((len(rows), sum(not item.extragrade for item in classes_of(stack))), np.nan)
    tiles = rows // TILE * grid.width + columns // TILE
    order = np.flatnonzero(on)[np.argsort(tiles[on], kind="stable")]
    for points in feedback.each(np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1) if on.any() else []):
        own_rows, own_columns = rows[points], columns[points]
        top, left = int(own_rows.min()), int(own_columns.min())
        block = slice(top, int(own_rows.max()) + 1), slice(left, int(own_columns.max()) + 1)
        memberships[points] = class_memberships(stack, block)[:, own_rows - top, own_columns - left].T
    return memberships, rows * grid.width + columns


def fit_property(
    stack: Stack,
    x: np.ndarray,
    y: np.ndarray,
    observations: Observations,
    *,
    method: Method = Method.FITTED,
    feedback: Feedback = SILENT,
) -> PropertyModel:
    """Relate observations at points in the raster's CRS to its classes."""
    classes = tuple(item for item in classes_of(stack) if not item.extragrade)
    if len(classes) < 2:
        raise InputError(
            tr("{name} has only one class. Choose the raster with a band for each class.", name=stack.readers[0].name)
        )
    memberships, cells = memberships_at(stack, x, y, feedback.part(0, 0.5))
    known = np.isfinite(observations.values)
    used = known & np.isfinite(memberships[:, 0])
    without_value, off_raster = int((~known).sum()), int((known & ~used).sum())
    (feedback.info if used.all() else feedback.warn)(usage(int(used.sum()), without_value, off_raster))
    if len(np.unique(cells[used])) < 2:
        raise InputError(
            tr(
                "Samples with a value are needed in at least two cells of the raster. Check the field and both CRSs. "
                "{usage}",
                usage=usage(int(used.sum()), without_value, off_raster),
            )
        )
    memberships, observed, folds = memberships[used], observations.select(used), folds_of(cells[used])
    matrix = observed.matrix()
    validated = cross_validate(memberships, matrix, folds, method, feedback.part(0.5, 1))
    predicted, plain = (values.argmax(axis=1) if observed.categories else values[:, 0] for values in validated)
    typical, counts = typical_values(memberships, matrix, method), sample_counts(memberships)
    return PropertyModel(
        classes, typical, counts, observed, predicted, plain, int(folds.max()) + 1, without_value, off_raster
    )


def usage(used: int, without_value: int, off_raster: int) -> str:
    """What became of the samples."""
    return tr(
        "Samples used: {used}. Without a value: {without_value}. Off the raster or on NoData: {off_raster}.",
        used=used,
        without_value=without_value,
        off_raster=off_raster,
    )


def write_property(
    stack: Stack,
    model: PropertyModel,
    path: str | os.PathLike[str],
    *,
    fill_unsampled: bool = False,
    feedback: Feedback = SILENT,
) -> float:
    """Write the map, and return the share of cells in classes without a sample. Those are NoData unless filled."""
    observed, sampled = model.observed, model.counts > 0
    codes = np.array(observed.codes)

    def predict(block: Block) -> tuple[np.ndarray, int, int]:
        memberships = class_memberships(stack, block)
        valid = np.isfinite(memberships[0])
        unknown = memberships[sampled].max(axis=0) < memberships.max(axis=0)
        values = model.predict(memberships.reshape(len(memberships), -1)).reshape(valid.shape)
        values = np.where(valid & (fill_unsampled | ~unknown), codes[values] if codes.size else values, np.nan)
        return values, int(valid.sum()), int(unknown.sum())

    categories = named_classes(observed.categories)
    metadata = {**class_metadata(categories, "categories"), "codes": observed.codes} if categories else {}
    # Only values from 1 up can have a colour table and an attribute table. Other codes are kept as they are.
    labelled = categories if observed.codes == tuple(range(1, len(categories) + 1)) else ()
    options: dict[str, Any] = {"dtype": "uint8", "classes": labelled} if labelled else {}
    blocks, cells, unknown_cells = stack.blocks(2), 0, 0
    with Writer(path, stack.grid, [observed.name], metadata=metadata, feedback=feedback, **options) as writer:
        for block, (values, valid, unknown) in zip(blocks, feedback.map(predict, blocks)):
            writer.write(block, np.nan_to_num(values) if labelled else values)
            cells, unknown_cells = cells + valid, unknown_cells + unknown
    return unknown_cells / cells
