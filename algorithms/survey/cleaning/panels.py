"""Field grids stacked into one array, so that each step works on all of them at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from ...feedback import SILENT, Feedback, spans
from ...raster import Block
from ..metadata import WalkedGrid
from . import gaps

_DEAD_RUN = 12
_NEAREST = 13
_BATCH_CELLS = 1 << 17
Member = tuple[WalkedGrid, np.ndarray]


@dataclass(frozen=True)
class Panel:
    """Grids of like size whose traverses run the same way, as ``values`` (grid, line, reading), padded with NaN.

    ``corners`` (grid, 2) is each grid's first line and first reading, counted in the raster with its traverses as
    rows. ``across`` and ``along`` are the metres between lines and between readings. Steps change ``values`` in place.
    """

    values: np.ndarray
    grids: tuple[WalkedGrid, ...]
    corners: np.ndarray
    across: float
    along: float

    @property
    def lines(self) -> np.ndarray:
        """A view of ``values`` as (line, reading)."""
        return self.values.reshape(-1, self.values.shape[2])

    @cached_property
    def nearest(self) -> np.ndarray:
        """(grid, rank): each grid and then those closest to it, which were most likely walked on the same day."""
        from scipy.spatial import KDTree

        places = self.corners * (self.across, self.along)
        return KDTree(places).query(places, np.arange(1, min(len(places), _NEAREST) + 1))[1]

    def local_spread(self, residuals: np.ndarray) -> np.ndarray:
        """For each grid, the robust SD of ``residuals`` (grid, ...) in it and the grids around. Zero if none."""
        sample = residuals.reshape(len(residuals), -1)
        sample = sample[:, :: 1 + 2 * (sample.shape[1] // 20_000)].astype(np.float32)
        return gaps.zeroed(gaps.spread(sample[self.nearest[:, :9]].reshape(len(sample), -1)))

    def batches(self, feedback: Feedback) -> Iterator[slice]:
        """Runs of ``lines``, with progress."""
        return feedback.each(batches_of(self.lines))


def batches_of(array: np.ndarray) -> list[slice]:
    """Runs of an array's first axis that are small enough to stay in the processor's cache."""
    return spans(len(array), max(_BATCH_CELLS // array[0].size, 1))


def split(
    values: np.ndarray, grids: Sequence[WalkedGrid], spacing: tuple[float, float], feedback: Feedback = SILENT
) -> list[Panel]:
    """Copy the grids that hold readings into panels. Where two overlap, the later one has the cells."""
    left = values.copy()
    walks: dict[tuple[object, ...], list[Member]] = {}
    for grid in feedback.each(grids[::-1]):
        block = _oriented(_thinned(left[cells_of(grid)], grid), grid).copy()
        left[cells_of(grid)] = np.nan
        if not np.isnan(block).all():
            walks.setdefault((grid.traverses, _repeats(grid)), []).append((grid, block))
    return [_stack(group, spacing) for members in walks.values() for group in _by_size(members[::-1])]


def paste(target: np.ndarray, panel: Panel, blocks: Iterable[np.ndarray]) -> None:
    """Write a (line, reading) array or a number for each grid into a raster, wherever that grid has readings."""

    def enlarged(block: np.ndarray, grid: WalkedGrid) -> np.ndarray:
        block = _oriented(np.broadcast_to(block, panel.values.shape[1:]), grid)
        if _repeats(grid) != (1, 1):
            block = block.repeat(grid.row_repeat, 0).repeat(grid.column_repeat, 1)
        return block[: grid.height, : grid.width]

    for grid, readings, block in zip(panel.grids, panel.values, blocks):
        np.copyto(target[cells_of(grid)], enlarged(block, grid), where=enlarged(np.isfinite(readings), grid))


def cells_of(grid: WalkedGrid) -> Block:
    return slice(grid.row, grid.row + grid.height), slice(grid.column, grid.column + grid.width)


def _repeats(grid: WalkedGrid) -> tuple[int, int]:
    return grid.row_repeat, grid.column_repeat


def _thinned(block: np.ndarray, grid: WalkedGrid) -> np.ndarray:
    """One cell for each reading, where import repeated the readings on finer cells."""
    for axis, repeat in enumerate(_repeats(grid)):
        if repeat > 1:
            block = np.fmax.reduceat(block, np.arange(0, block.shape[axis], repeat), axis)
    return block


def _oriented(block: np.ndarray, grid: WalkedGrid) -> np.ndarray:
    return block.T if grid.traverses == "columns" else block


def _by_size(members: list[Member]) -> list[list[Member]]:
    """Part large grids from small ones until little of each panel is padding."""
    shapes = np.array([block.shape for _, block in members])
    if len(members) * shapes.max(0).prod() <= 4 * shapes.prod(1).sum():
        return [members]
    sizes = shapes[:, (shapes.max(0) / shapes.mean(0)).argmax()]
    large = sizes > sizes.mean()
    return [group for side in (large, ~large) for group in _by_size(list(compress(members, side)))]


def _stack(members: list[Member], spacing: tuple[float, float]) -> Panel:
    grids, blocks = zip(*members)
    values = np.full((len(blocks), *np.max([block.shape for block in blocks], 0)), np.nan, np.float32)
    for target, block in zip(values, blocks):
        target[: block.shape[0], : block.shape[1]] = block
    order = -1 if grids[0].traverses == "columns" else 1
    repeats = _repeats(grids[0])
    corners = np.array([(grid.row, grid.column) for grid in grids]) // repeats
    _drop_dead_runs(values.reshape(-1, values.shape[2]))
    return Panel(values, grids, corners[:, ::order], *np.multiply(spacing, repeats)[::order].tolist())


def _drop_dead_runs(lines: np.ndarray) -> None:
    """Leave out long runs of one value, such as fill or over-range, if the other lines show that to be no chance."""
    repeats, counts = (lines[:, 1:] == lines[:, :-1]).sum(1), np.isfinite(lines).sum(1)
    lively = repeats < 0.4 * counts
    suspect = np.flatnonzero(repeats >= _DEAD_RUN - 1)
    if not suspect.size or lively.sum() <= np.count_nonzero(repeats < counts - 1) / 2:
        return
    part = lines[suspect]
    starts = np.pad(part[:, 1:] != part[:, :-1], ((0, 0), (1, 0)), constant_values=True)
    run = starts.cumsum().reshape(part.shape)
    lines[suspect] = np.where(np.bincount(run.ravel())[run] >= _DEAD_RUN, np.nan, part)
