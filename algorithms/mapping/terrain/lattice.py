"""A DEM as one run of cells, in which a neighbour is a fixed offset away."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...feedback import spans

NEIGHBOURS = ((0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1))
"""Rows and columns. The last four are opposite the first four."""
MARGIN = 2
BATCH = 1 << 16


@dataclass(frozen=True)
class Lattice:
    """``z`` holds the heights row by row, inside a margin of NoData, so every cell with data has eight neighbours."""

    z: np.ndarray
    width: int

    @classmethod
    def around(cls, heights: np.ndarray) -> Lattice:
        padded = np.pad(heights, MARGIN, constant_values=np.nan)
        return cls(padded.ravel(), padded.shape[1])

    @property
    def offsets(self) -> np.ndarray:
        return np.array([rows * self.width + columns for rows, columns in NEIGHBOURS])

    def runs(self) -> list[slice]:
        """Short runs that cover every cell whose neighbours all exist."""
        return batches(self.width + 1, self.z.size - self.width - 1)

    def neighbours(self, values: np.ndarray, run: slice) -> list[np.ndarray]:
        """The values of each of the eight neighbours of a run."""
        return [values[run.start + offset : run.stop + offset] for offset in self.offsets]

    def inner(self, values: np.ndarray) -> np.ndarray:
        """A (row, column) view of the DEM's own cells."""
        return values.reshape(-1, self.width)[MARGIN:-MARGIN, MARGIN:-MARGIN]


def batches(start: int, stop: int) -> list[slice]:
    """Spans that fit the processor's cache, and between which a run can be cancelled."""
    return spans(stop, BATCH, start=start)


def distinct(cells: np.ndarray) -> np.ndarray:
    """Each cell once, in order. Several times faster than ``np.unique`` on the short lists of a flow front."""
    cells = np.sort(cells)
    first = np.ones(cells.size, bool)
    first[1:] = cells[1:] != cells[:-1]
    return cells[first]
