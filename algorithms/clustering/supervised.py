"""Supervised fuzzy k-means (Hengl): classes whose centres and SDs are given, or taken from training areas."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..classes import named_classes
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Area, Block, Stack
from .centres import Centres
from .methods import Supervised
from .model import Model, Smoothing
from .rasters import read_cells
from .scan import Observations, scan
from .settings import Settings
from .space import CATEGORY, Layer, Space

FUZZINESS = 1.5
_LEAST_SD = 0.01
"""Of a layer's own SD. A class that is narrower than this in its training cells would exclude nearly everything."""


def describe_layers(observations: Observations, feedback: Feedback = SILENT) -> Space:
    """A space in which each layer, as a whole, has a mean of 0 and an SD of 1."""
    scanned = scan(observations, feedback)
    return Space(
        tuple(
            replace(layer, categories=tuple(sorted(scanned.categories[index])))
            if layer.role == CATEGORY
            else replace(layer, centre=float(scanned.means[index]), factor=1 / (float(scanned.deviations[index]) or 1))
            for index, layer in enumerate(observations.layers)
        )
    )


def from_centres(
    centres: Centres, space: Space | None = None, *, fuzziness: float = FUZZINESS, weights: Sequence[float] = ()
) -> Model:
    """A model of the given classes. Where ``centres`` has no SD, that of the whole layer in ``space`` stands in."""
    if space is None:
        means, sizes = centres.values.mean(0), centres.deviations.mean(0)
        space = Space(tuple(Layer(n, centre=c, factor=1 / s) for n, c, s in zip(centres.layers, means, sizes)))
    widths = [layer.dimensions for layer in space.layers]
    deviations = np.nan_to_num(centres.deviations * [layer.factor for layer in space.layers], nan=1.0)
    deviations[:, [layer.role == CATEGORY for layer in space.layers]] = 1
    model = _model(space, space.encode(centres.values.T).T, np.repeat(deviations, widths, axis=1), fuzziness, weights)
    return replace(model, classes=centres.classes)


def from_training(
    stack: Stack,
    space: Space,
    training: Mapping[str, tuple[Area, np.ndarray]],
    *,
    fuzziness: float = FUZZINESS,
    weights: Sequence[float] = (),
    smoothing: Smoothing | None = None,
    feedback: Feedback = SILENT,
) -> Model:
    """A model from the mean and sample SD of each class's cells.

    ``training`` gives each class's polygons, and its points (point, 2), in the raster's CRS.
    """
    bands = list(range(len(stack.names)))

    def add_up(block: Block) -> np.ndarray:
        sums, coordinates = np.zeros((len(training), 3, space.dimensions)), None
        for own, (area, points) in zip(sums, training.values()):
            cells = _cells(stack, block, area, points)
            if len(cells):
                if coordinates is None:
                    values = read_cells(stack, block, bands, smoothing or Smoothing(), position=False)
                    known, coordinates = ~np.isnan(values).any(0), space.encode(values)
                chosen = coordinates[:, cells[known[cells]]]
                own[0], own[1], own[2] = chosen.shape[1], chosen.sum(1), np.square(chosen).sum(1)
        return sums

    counts, totals, squares = np.sum(list(feedback.map(add_up, stack.blocks())), axis=0).transpose(1, 0, 2)
    for name, count in zip(training, counts[:, 0]):
        if not count:
            raise InputError(
                tr(
                    "No training feature of the class '{name}' lies on a cell with values. Move or remove them, and "
                    "check their CRS.",
                    name=name,
                )
            )
        feedback.info(tr("'{name}' is trained on {count} cells.", name=name, count=int(count)))
    means = totals / counts
    deviations = np.sqrt(np.maximum(squares - counts * means**2, 0) / np.maximum(counts - 1, 1))
    if (counts < 3).any():
        feedback.warn(tr("Classes with fewer than 3 training cells take the SD of the whole layer. Add more for them."))
    is_code = np.repeat([layer.role == CATEGORY for layer in space.layers], [x.dimensions for x in space.layers])
    deviations = np.where((counts < 3) | is_code, 1, np.maximum(deviations, _LEAST_SD))
    return replace(_model(space, means, deviations, fuzziness, weights), classes=named_classes(list(training)))


def _cells(stack: Stack, block: Block, area: Area, points: np.ndarray) -> np.ndarray:
    """Flat indices in a block of the cells in ``area``, and of the cell under each point."""
    grid = stack.grid.part(block)
    rows, columns = (np.floor(index) - span.start for index, span in zip(stack.grid.index(*points.T), block))
    inside = (rows >= 0) & (rows < grid.height) & (columns >= 0) & (columns < grid.width)
    cells = (rows * grid.width + columns)[inside].astype(int)
    return np.concatenate([cells, np.flatnonzero(area.inside(grid))]) if area.polygons else cells


def _model(
    space: Space, centres: np.ndarray, deviations: np.ndarray, fuzziness: float, weights: Sequence[float]
) -> Model:
    Settings(classes=len(centres), fuzziness=fuzziness, weights=tuple(weights))  # refuses what is out of range
    if not (np.abs(centres) < 1e9).all() or not ((deviations > 1e-9) & (deviations < 1e9)).all():
        raise InputError(tr("The centres or SDs are far outside the layers' values. Check their units and columns."))
    widths = [layer.dimensions for layer in space.layers]
    own = [deviations[:, rows.start] / layer.factor for layer, rows in zip(space.layers, space.rows())]
    described = np.where([layer.role == CATEGORY for layer in space.layers], np.nan, np.transpose(own))
    scales = np.sqrt(np.maximum(np.repeat(weights or [1.0] * len(widths), widths), 1e-24))
    method = Supervised(fuzziness, np.zeros((space.dimensions,) * 2))
    return Model(method, method.pack(centres, np.minimum(deviations / scales, 1e12)), space, (), described)
