"""Polygons of class cores, and of the transition zones between two classes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from ..classes import MapClass
from ..errors import LimitError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Block, Grid, Stack
from ..raster.memory import no_values
from ..raster.shapes import polygons
from .maps import rank
from .memberships import read_memberships
from .regions import merged_regions
from .summaries import Summary, summary_classes
from .terrain.ground import ground_steps

MAX_ZONE_CELLS = 25_000_000
MAX_ZONES = 200_000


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

    A patch under ``least_area`` m² joins a neighbour, and each polygon is then named by its mean memberships.
    """
    _check_size(stack)
    classes, grid = summary_classes(stack), stack.grid
    labels = _labels(stack, classes, core, feedback.part(0, 0.15))
    mapped = int(np.count_nonzero(labels))
    least = _least_cells(grid, mapped, least_area, feedback)
    kinship = partial(_kinship, len(classes))
    patches, codes = merged_regions(labels, least, kinship=kinship, feedback=feedback.part(0.15, 0.4))
    if codes.size > MAX_ZONES:
        raise LimitError(
            tr(
                "There would be {count} polygons, and the limit is {limit}. Raise the least area of a polygon.",
                count=codes.size,
                limit=MAX_ZONES,
            )
        )
    if lost := mapped - np.count_nonzero(patches):
        feedback.warn(tr("Cells in islands under the least area get no polygon: {count}.", count=lost))
    sums = _sums(stack, patches, codes.size, feedback.part(0.4, 0.5))
    renamed = _codes(Summary((sums[1:] / sums[0]).astype(np.float32), classes), core)
    codes = np.append(0, np.where(renamed, renamed, codes)).astype(labels.dtype)
    numbers, codes = merged_regions(codes[patches], 1, feedback=feedback.part(0.5, 0.65))
    owners = np.zeros(sums.shape[1] + 1, np.intp)
    for block in grid.blocks():
        owners[patches[block]] = numbers[block]
    areas, *totals = (np.bincount(owners[1:], row) for row in sums)
    real = [total for total, item in zip(totals, classes) if not item.extragrade]
    tracing = feedback.part(0.65, 1)
    for done, (number, polygon) in enumerate(polygons(numbers, grid)):
        tracing.step(done / codes.size)
        own = sorted(set(divmod(int(codes[number - 1]) - 1, len(classes))))
        means = tuple(float(real[index][number] / areas[number]) for index in own)
        yield Zone(polygon, tuple(index + 1 for index in own), float(areas[number]), means)


def _least_cells(grid: Grid, mapped: int, least_area: float | None, feedback: Feedback) -> int:
    """By default five cells; fewer on a tiny map, and more where there could be too many polygons."""
    cell = abs(float(ground_steps(grid, np.array(grid.height // 2), np.array(grid.width // 2)).signed_area))
    cells = max(min(5, mapped / 500), mapped / 200_000) if least_area is None else min(least_area / cell, 1e12)
    least = max(math.ceil(cells - 1e-6), 1)
    feedback.info(tr("Polygons cover at least {area:.6g} m² ({cells} cells).", area=least * cell, cells=least))
    return least


def _codes(summary: Summary, core: float) -> np.ndarray:
    """1 + lower × bands + higher, from the indices of a place's two classes, which are the same in a core; or 0."""
    labels, first, second = summary.ranking
    best, in_core = labels.astype(np.int32) - 1, first >= np.float32(core)
    others = np.array([np.where(best == index, 0, values) for index, values in enumerate(summary.real)])
    other = np.where(in_core, best, rank(others).labels.astype(np.int32) - 1)
    zoned = (first > 0) & (in_core | ((second > 0) & (first >= summary.extragrade)))
    return zoned * (1 + np.minimum(best, other) * len(summary.classes) + np.maximum(best, other))


def _labels(stack: Stack, classes: Sequence[MapClass], core: float, feedback: Feedback) -> np.ndarray:
    def work(block: Block) -> tuple[bool, np.ndarray]:
        summary = Summary(read_memberships(stack, block), classes)
        return bool(summary.missing.all()), _codes(summary, core)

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


def _sums(stack: Stack, patches: np.ndarray, count: int, feedback: Feedback) -> np.ndarray:
    """For the patches numbered from 1: a row of m², then a row for each band of its memberships times m²."""

    def work(block: Block) -> tuple[int, np.ndarray]:
        inside = patches[block] > 0
        own = patches[block][inside].astype(np.intp)
        area = np.broadcast_to(np.abs(ground_steps(stack.grid.part(block)).signed_area), inside.shape)[inside]
        first = int(own.min(initial=count + 1))
        own -= first
        weights = chain([area], (band[inside] * area for band in stack.read(block)))
        return first - 1, np.array([np.bincount(own, weight) for weight in weights])

    sums = np.zeros((1 + len(stack.names), count))
    for start, part in feedback.map(work, stack.blocks(8)):
        sums[:, start : start + part.shape[1]] += part
    return sums
