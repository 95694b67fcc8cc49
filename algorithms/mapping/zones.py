"""Polygons of class cores, and of the transition zones between two classes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..classes import MapClass
from ..errors import LimitError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Block, Stack
from ..raster.memory import no_values
from ..raster.shapes import polygons
from .maps import rank
from .memberships import read_memberships
from .regions import merged_regions
from .summaries import Summary, summary_classes
from .terrain.ground import ground_steps

MAX_ZONE_CELLS = 25_000_000
MAX_ZONES = 200_000
# About 2 × 2 mm when the map is printed 28 cm wide.
_LEAST_SHARE = 1 / 20_000


@dataclass(frozen=True)
class Zone:
    """A GeoJSON polygon, the number from 1 of its class (two for a transition), m², and their mean membership."""

    polygon: dict[str, Any]
    classes: tuple[int, ...]
    area: float
    memberships: tuple[float, ...]


def _check_size(stack: Stack) -> None:
    if stack.grid.cells > MAX_ZONE_CELLS:
        raise LimitError(
            tr(
                "{name} has {cells} cells, and the limit for polygons is {limit}. Skip the polygons, or use a smaller "
                "area.",
                name=stack.readers[0].name,
                cells=stack.grid.cells,
                limit=MAX_ZONE_CELLS,
            )
        )


def find_zones(
    stack: Stack, *, core: float = 0.6, least_area: float | None = None, feedback: Feedback = SILENT
) -> Iterator[Zone]:
    """Cores, where a class's membership is at least ``core``, and transitions between the two strongest elsewhere.

    A patch under ``least_area`` m², by default a 20,000th of the mapped area, joins a neighbour.
    """
    _check_size(stack)
    classes, grid = summary_classes(stack), stack.grid
    labels = _labels(stack, classes, core, feedback.part(0, 0.2))
    mapped = np.count_nonzero(labels)
    middle = np.array(grid.height // 2), np.array(grid.width // 2)
    cell = abs(float(ground_steps(grid, *middle).signed_area))
    least = max(math.ceil(min(mapped * _LEAST_SHARE if least_area is None else least_area / cell, 1e12) - 1e-6), 1)
    feedback.info(tr("Polygons cover at least {area:.6g} m² ({cells} cells).", area=least * cell, cells=least))
    numbers, codes = merged_regions(
        labels, least, kinship=partial(_kinship, len(classes)), feedback=feedback.part(0.2, 0.5)
    )
    del labels
    if codes.size > MAX_ZONES:
        raise LimitError(
            tr(
                "There would be {count} polygons, and the limit is {limit}. Raise the least area of a polygon.",
                count=codes.size,
                limit=MAX_ZONES,
            )
        )
    lost = mapped - np.count_nonzero(numbers)
    if lost:
        feedback.warn(tr("Cells in islands under the least area get no polygon: {count}.", count=lost))
    pairs = np.array(np.divmod(np.append(1, codes) - 1, len(classes)))
    areas, means = _measure(stack, classes, numbers, pairs, feedback.part(0.5, 0.65))
    tracing = feedback.part(0.65, 1)
    for done, (number, polygon) in enumerate(polygons(numbers, grid)):
        tracing.step(done / codes.size)
        count = 1 if pairs[0, number] == pairs[1, number] else 2
        named, shares = (pairs[:count, number] + 1).tolist(), means[:count, number].tolist()
        yield Zone(polygon, tuple(named), float(areas[number]), tuple(shares))


def _labels(stack: Stack, classes: Sequence[MapClass], core: float, feedback: Feedback) -> np.ndarray:
    """1 + lower × bands + higher, from the indices of a cell's two classes, which are the same in a core; or 0."""

    def work(block: Block) -> tuple[bool, np.ndarray]:
        summary = Summary(read_memberships(stack, block), classes)
        labels, first, second = summary.ranking
        best = labels.astype(np.int32) - 1
        others = np.where(np.arange(len(summary.real))[:, None, None] == best, 0, summary.real)
        in_core = first >= np.float32(core)
        other = np.where(in_core, best, rank(others).labels.astype(np.int32) - 1)
        zoned = (first > 0) & (in_core | ((second > 0) & (first >= summary.extragrade)))
        return bool(summary.missing.all()), zoned * (
            1 + np.minimum(best, other) * len(classes) + np.maximum(best, other)
        )

    labels, empty = np.empty(stack.grid.shape, np.min_scalar_type(len(classes) ** 2)), True
    blocks = stack.blocks(2 * len(classes))
    for block, (blank, codes) in zip(blocks, feedback.map(work, blocks)):
        labels[block], empty = codes, empty and blank
    if empty:
        raise no_values(stack.readers[0].name)
    return labels


def _kinship(bands: int, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """A patch would rather join a zone with which it has a class in common, and one of its own kind."""
    (a, b), (c, d) = np.divmod(one - 1, bands), np.divmod(other - 1, bands)
    return (1 + 9 * ((a == c) | (a == d) | (b == c) | (b == d))) * (1 + ((a == b) == (c == d)))


def _measure(
    stack: Stack, classes: Sequence[MapClass], numbers: np.ndarray, pairs: np.ndarray, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray]:
    """The m² of each region, and the mean memberships (2, region) of its ``pairs`` of classes."""
    bands = np.flatnonzero([not item.extragrade for item in classes])[pairs]

    def work(block: Block) -> np.ndarray:
        region = numbers[block]
        area = np.abs(ground_steps(stack.grid.part(block)).signed_area) * np.ones(region.shape)
        shares = np.take_along_axis(stack.read(block), bands[:, region], axis=0)
        return np.array([np.bincount(region.ravel(), w.ravel(), pairs.shape[1]) for w in (area, *(shares * area))])

    sums = np.zeros((3, pairs.shape[1]))
    for part in feedback.map(work, stack.blocks(8)):
        sums += part
    return sums[0], sums[1:] / np.where(sums[0] > 0, sums[0], 1)
