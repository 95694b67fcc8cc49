"""Clustering the cells of rasters."""

from __future__ import annotations

from enum import IntEnum
from functools import partial

import numpy as np

from ..feedback import SILENT, Feedback
from ..language import tr
from ..mapping.maps import Graded
from ..raster import Block, Stack
from .model import Model, Smoothing
from .scan import Observations
from .space import CATEGORY, EAST, NORTH, VALUE, Layer
from .specks import least_patch, patches


class Basis(IntEnum):
    """What is clustered."""

    AUTOMATIC = 0
    VALUES = 1
    POSITION = 2
    BOTH = 3


def band_layers(stack: Stack) -> tuple[Layer, ...]:
    return tuple(
        Layer(name, CATEGORY if categorical else VALUE, named=described)
        for name, categorical, described in zip(stack.names, stack.categorical, stack.described)
    )


def observe(
    stack: Stack,
    basis: Basis = Basis.AUTOMATIC,
    *,
    smoothing: Smoothing | None = None,
    speck_area: float = 0.0,
    feedback: Feedback = SILENT,
) -> Observations:
    """The cells that have a value in every band.

    When a selection is clustered by position, its patches of less than ``speck_area`` m² do not steer the fit.
    """
    is_selection = stack.metadata.get("kind") == "selection"
    if basis == Basis.AUTOMATIC:
        basis = Basis.POSITION if is_selection else Basis.VALUES
    messages = {
        Basis.VALUES: tr("Cells are clustered by their layer values."),
        Basis.POSITION: tr("Cells are clustered by their position, in metres."),
        Basis.BOTH: tr("Cells are clustered by both their layer values and their position."),
    }
    feedback.info(messages[basis])
    bands = [] if basis == Basis.POSITION else list(range(len(stack.names)))
    layers = tuple(band_layers(stack)[band] for band in bands)
    if basis != Basis.VALUES:
        layers += (Layer("x", EAST), Layer("y", NORTH))
    blocks = stack.blocks(len(stack.names))
    least = least_patch(stack, blocks, speck_area, feedback) if is_selection and basis == Basis.POSITION else 0

    def complete(block: Block) -> np.ndarray:
        values = read_cells(stack, block, bands, smoothing or Smoothing(), position=basis != Basis.VALUES)
        known = patches(stack, block, least)[1].ravel() if least else ~np.isnan(values).any(0)
        return values if known.all() else values.compress(known, axis=1)

    t, (east, north) = stack.grid.transform, stack.grid.metres_per_unit()
    sides = np.array([[t.a, t.b], [t.d, t.e]])
    kinds = [reader.metadata.get("kind") for reader in stack.readers for _ in reader.bands]
    return Observations(
        layers,
        [partial(complete, block) for block in blocks],
        stack.readers[0].name,
        crs="" if basis == Basis.VALUES else stack.grid.crs,
        metres=(float(east), float(north)),
        cell=sides @ sides.T / 12,
        terrain=frozenset(name for name, kind in zip(stack.names, kinds) if kind == "terrain"),
    )


def read_cells(stack: Stack, block: Block, bands: list[int], smoothing: Smoothing, *, position: bool) -> np.ndarray:
    """Values (layer, cell) of some bands, then x and y if wanted. With no bands, NoData in any shows in x and y."""
    halo = smoothing.radius if smoothing.share and bands else 0
    read = stack.read(block, halo=halo, dtype=stack.exact_dtype, masked=not halo)
    values = read if bands == list(range(len(read))) else read[bands]
    if halo:
        values = _smoothed(values, [stack.categorical[band] for band in bands], smoothing)
        if stack.area:
            values[:, ~stack.area.inside(stack.grid.part(block))] = np.nan
    if position:
        places = np.array(stack.grid.xy(*np.ogrid[block]))
        if not bands:
            places[:, np.isnan(read).any(0)] = np.nan
        values = np.concatenate([values, places])
    return values.reshape(len(values), -1)


def _smoothed(values: np.ndarray, categorical: list[bool], smoothing: Smoothing) -> np.ndarray:
    """Blend values that have a halo with the mean of the valid cells around, and drop the halo."""
    from scipy.ndimage import uniform_filter

    inner = (slice(smoothing.radius, -smoothing.radius),) * 2
    result = values[(slice(None), *inner)].copy()
    for band, own, is_code in zip(values, result, categorical):
        if not is_code:
            known = ~np.isnan(band)
            total, weight = (
                uniform_filter(part, 2 * smoothing.radius + 1, output=float)[inner]
                for part in (np.where(known, band, 0), known.view(np.uint8))
            )
            own += smoothing.share * (total / np.maximum(weight, 1e-9) - own)
    return result


class Grader:
    """A model's maps for any block of a stack. ``bands`` are the indices in the stack of the model's own."""

    def __init__(self, model: Model, stack: Stack, bands: list[int] | None = None, feedback: Feedback = SILENT) -> None:
        self.model, self.stack, self.feedback = model, stack, feedback
        self.bands = list(range(len(model.space.bands))) if bands is None else bands
        self._strange: set[str] = set()

    def __call__(self, block: Block) -> Graded:
        model = self.model
        values = read_cells(self.stack, block, self.bands, model.smoothing, position=model.space.has_position)
        memberships, objective, typicalities = model.grade(values, feedback=self.feedback)
        for layer, row in zip(model.space.layers, values):
            if layer.role == CATEGORY and not np.isin(row[~np.isnan(memberships[0])], layer.categories).all():
                self._strange.add(layer.name)
        shape = (-1, *self.stack.grid.part(block).shape)
        return Graded(
            memberships.reshape(shape), objective, None if typicalities is None else typicalities.reshape(shape)
        )

    def warn_of_new_categories(self) -> None:
        for name in sorted(self._strange):
            self.feedback.warn(
                tr("{name} has categories that the classifier never saw. They count as none of its own.", name=name)
            )
