"""A survey held ready for trying many cuts, in memory that does not grow with its size."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..feedback import SILENT, Feedback
from ..raster import Affine, Block, Grid, Source, Stack
from .cuts import Background, Cut, sample_readings

HELD_CELLS = 8_000_000
"""A survey of up to this many cells is held whole. Of a larger one, only every few rows and columns are."""

SHOWN_CELLS = 2_000_000
"""About the pixels of a screen."""


@dataclass(frozen=True)
class Preview:
    """``values`` holds every ``step``-th row and column. ``sample`` is sorted, and ``valid`` counts all readings."""

    source: Source
    grid: Grid
    values: np.ndarray
    step: int
    sample: np.ndarray
    valid: int
    soil: Background

    @classmethod
    def read(cls, source: Source, feedback: Feedback = SILENT) -> Preview:
        """Read the first band. The soil is found just as the cutting tools find it."""
        with Stack([source], feedback=feedback) as stack:
            sample = sample_readings(stack, feedback.part(0, 0.5))
            grid, valid = stack.grid, 0
            step = _step(grid.cells, HELD_CELLS)
            values = np.empty([math.ceil(size / step) for size in grid.shape], np.float32)
            for block in feedback.part(0.5, 1).each(stack.blocks()):
                part = stack.read(block)[0]
                valid += int(np.count_nonzero(~np.isnan(part)))
                rows, columns = block
                values[_coarse(block, step)] = part[-rows.start % step :: step, -columns.start % step :: step]
        return cls(source, grid, values, step, np.sort(sample), valid, Background.of(sample))

    @property
    def is_whole(self) -> bool:
        return self.step == 1

    def count(self, cut: Cut) -> int:
        """The cells that ``cut`` keeps: exact if the survey :attr:`is_whole`, and otherwise an estimate."""
        if self.is_whole:
            return int(np.count_nonzero(cut.keeps(self.values)))
        return round(self.valid * float(cut.keeps(self.sample).mean()))

    def count_in_file(self, cut: Cut, feedback: Feedback = SILENT) -> int:
        """The exact count, at the cost of reading the survey again."""
        with Stack([self.source], feedback=feedback) as stack:
            return sum(int(np.count_nonzero(cut.keeps(stack.read(b)[0]))) for b in feedback.each(stack.blocks()))

    def histogram(self, edges: np.ndarray) -> np.ndarray:
        """About how many readings lie between each edge and the next."""
        return np.diff(np.searchsorted(self.sample, edges.astype(np.float32))) * (self.valid / self.sample.size)

    def window(self, block: Block) -> tuple[np.ndarray, Grid]:
        """The readings of a block and their place: all of them, or about ``SHOWN_CELLS`` evenly spread."""
        part = self.grid.part(block)
        if not self.is_whole and part.cells <= SHOWN_CELLS:
            with Stack([self.source]) as stack:
                return stack.read(block)[0], part
        rows, columns = _coarse(block, self.step)
        further = _step(self.values[rows, columns].size, SHOWN_CELLS)
        values = np.ascontiguousarray(self.values[rows, columns][::further, ::further])
        transform = self.grid.transform * Affine.scale(self.step) * Affine.translation(columns.start, rows.start)
        return values, Grid(len(values), values.shape[1], transform * Affine.scale(further), self.grid.crs)


def _step(cells: int, limit: int) -> int:
    return max(math.ceil(math.sqrt(cells / limit)), 1)


def _coarse(block: Block, step: int) -> Block:
    """Where a block's cells are among every ``step``-th row and column."""
    rows, columns = (slice(math.ceil(span.start / step), math.ceil(span.stop / step)) for span in block)
    return rows, columns
