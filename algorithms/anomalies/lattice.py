"""Filters whose sizes are in metres, on cells that need not be square.

Points are (y, x) in metres from the outer corner of the first cell, with y down the rows and x along them.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from ..feedback import SILENT, Feedback
from ..robust import MAD_TO_SD

_STRIP_CELLS = 1 << 17


@dataclass(frozen=True)
class Lattice:
    """``spacing`` is metres between rows and between columns. Large arrays are filtered in strips, on threads."""

    shape: tuple[int, int]
    spacing: tuple[float, float]
    feedback: Feedback = SILENT

    @property
    def cell_area(self) -> float:
        return self.spacing[0] * self.spacing[1]

    def cells_in(self, metres: float) -> tuple[int, int]:
        """The rows and the columns that span a distance, at least one of each."""
        return max(round(metres / self.spacing[0]), 1), max(round(metres / self.spacing[1]), 1)

    def points(self, rows: np.ndarray | int, columns: np.ndarray | int) -> np.ndarray:
        """The centres (n, 2) of cells."""
        return (np.array([rows, columns]).T + 0.5) * self.spacing

    def window(self, points: np.ndarray, reach: float) -> tuple[slice, slice]:
        """The block within ``reach`` of the box around one point or several."""
        rows, columns = (
            slice(min(max(int((min(axis) - reach) / step), 0), size), min(int((max(axis) + reach) / step) + 1, size))
            for axis, step, size in zip(points.reshape(-1, 2).T.tolist(), self.spacing, self.shape)
        )
        return rows, columns

    def sample(self, values: np.ndarray, points: np.ndarray, *, order: int = 1) -> np.ndarray:
        """Values at points (..., 2), bilinear or from the nearest cell. The edge cells continue outwards."""
        cells = np.moveaxis(points / self.spacing - 0.5, -1, 0)
        return ndimage.map_coordinates(values, cells, order=order, mode="nearest")

    def in_strips(self, work: Callable[..., np.ndarray], reach: float, *arrays: np.ndarray) -> np.ndarray:
        """``work(*arrays)``, for work that looks no further than ``reach`` metres. Rows are the last axis but one."""
        height, margin = self.shape[0], math.ceil(reach / self.spacing[0]) + 1
        count = math.ceil(height / max(_STRIP_CELLS // self.shape[1], 8 * margin))
        if count == 1:
            self.feedback.check()
            return work(*arrays)
        strips = [slice(height * n // count, height * (n + 1) // count) for n in range(count)]

        def one(rows: slice) -> np.ndarray:
            start = max(rows.start - margin, 0)
            done = work(*(array[..., start : rows.stop + margin, :] for array in arrays))
            return done[..., rows.start - start : rows.stop - start, :]

        result = np.empty(0)
        for rows, strip in zip(strips, self.feedback.quiet().map(one, strips)):
            if not rows.start:
                result = np.empty((*strip.shape[:-2], *self.shape), strip.dtype)
            result[..., rows, :] = strip
        return result

    def smooth(self, values: np.ndarray, sigma: float) -> np.ndarray:
        """A Gaussian mean, with zeros beyond the edges."""
        sigmas = [sigma / step for step in self.spacing]
        return self.in_strips(
            lambda part: ndimage.gaussian_filter(part, sigmas, output=np.float32, mode="constant", truncate=3),
            3 * sigma,
            values,
        )

    def greatest(self, values: np.ndarray, reach: float) -> np.ndarray:
        """The greatest value within ``reach`` along both axes."""
        down, along = self.cells_in(reach)
        return self.in_strips(lambda part: _running_maximum(_running_maximum(part, down).T, along).T, reach, values)

    def filled(self, values: np.ndarray, known: np.ndarray, sigma: float) -> np.ndarray:
        """Unknown cells take the mean of the known ones nearby, which fades to zero far from any."""
        if known.all():
            return values
        kept = np.where(known, values, 0)
        return np.where(known, kept, self.smooth(kept, sigma) / np.maximum(self.smooth(known, sigma), 0.25))

    def square(self, cell: float) -> Lattice:
        """Square cells over the same ground."""
        height, width = (max(math.ceil(size * step / cell - 1e-6), 1) for size, step in zip(self.shape, self.spacing))
        return replace(self, shape=(height, width), spacing=(cell, cell))

    def onto(self, other: Lattice, values: np.ndarray) -> np.ndarray:
        """Smooth values at the cells of another lattice, by bilinear interpolation."""
        (above, below, down), (left, right, across) = (
            _between(count, step / own, size)
            for count, step, own, size in zip(other.shape, other.spacing, self.spacing, self.shape)
        )

        def rows_of(index: np.ndarray) -> np.ndarray:
            rows = index[:, 0]
            lines = values[above[rows]] * (1 - down[rows, None]) + values[below[rows]] * down[rows, None]
            return lines.take(left, axis=1) * (1 - across) + lines.take(right, axis=1) * across

        return other.in_strips(rows_of, 0, np.arange(other.shape[0])[:, None])

    def means_on(self, other: Lattice, values: np.ndarray) -> np.ndarray:
        """About the mean within each cell of a coarser lattice, as the mean of whole blocks of cells, interpolated."""
        high, wide = self.cells_in(other.spacing[0])
        padded = np.pad(values, ((0, -len(values) % high), (0, -values.shape[1] % wide)))
        rows = sum((padded[start::high] for start in range(1, high)), padded[::high].astype(np.float32))
        means = sum((rows[:, start::wide] for start in range(1, wide)), rows[:, ::wide]) / (high * wide)
        return replace(self, shape=means.shape, spacing=(self.spacing[0] * high, self.spacing[1] * wide)).onto(
            other, means
        )

    def blocks(
        self, values: np.ndarray, size: float, statistic: Callable[..., np.ndarray]
    ) -> tuple[Lattice, np.ndarray]:
        """A statistic of each square block, from at most about 16 × 16 of its cells, with the lattice of the blocks."""
        # Odd strides, since stripes alternate from one traverse to the next.
        strides = [cells // 32 * 2 + 1 for cells in self.cells_in(size)]
        high, wide = (max(cells // stride, 1) for cells, stride in zip(self.cells_in(size), strides))
        sample = values[:: strides[0], :: strides[1]]
        sample = np.pad(sample, ((0, -len(sample) % high), (0, -sample.shape[1] % wide)), constant_values=np.nan)
        shape = len(sample) // high, sample.shape[1] // wide
        spacing = self.spacing[0] * strides[0] * high, self.spacing[1] * strides[1] * wide
        bands = np.array_split(sample.reshape(shape[0], high, shape[1], wide), min(1 + sample.size // 2**20, shape[0]))
        parts = self.feedback.quiet().map(lambda b: statistic(b.swapaxes(1, 2).reshape(len(b), shape[1], -1)), bands)
        return replace(self, shape=shape, spacing=spacing), np.concatenate(list(parts))

    def running_median(self, values: np.ndarray, size: float) -> np.ndarray:
        """About the median of the finite values in a square ``size`` metres wide."""
        coarse, medians = self.blocks(values, size / 3, median)
        return coarse.onto(self, _settled(medians))

    def running_spread(self, values: np.ndarray, size: float) -> np.ndarray:
        """About the robust SD around zero of the finite values in a square ``size`` metres wide."""
        coarse, medians = self.blocks(values, size / 3, lambda cells: median(np.abs(cells), least=0.2))
        return coarse.onto(self, MAD_TO_SD * _settled(medians))


def median(values: np.ndarray, *, least: float = 0) -> np.ndarray:
    """The median of the finite values along the last axis. NaN unless more than the share ``least`` is finite."""
    ordered, count = np.sort(values), np.isfinite(values).sum(axis=-1, keepdims=True)
    low, high = (np.take_along_axis(ordered, index, -1) for index in ((count - 1) // 2, count // 2))
    return np.where(count > least * values.shape[-1], (low + high) / 2, np.nan)[..., 0]


def _running_maximum(values: np.ndarray, half: int) -> np.ndarray:
    """The maximum within ``half`` steps along the first axis. Doubling is several times faster than scipy's filter."""
    reached = 0
    while reached < half:
        step = min(reached + 1, half - reached)
        before, values = values, values.copy("K")
        np.maximum(values[step:], before[:-step], out=values[step:])
        np.maximum(values[:-step], before[step:], out=values[:-step])
        reached += step
    return values


def _settled(blocks: np.ndarray) -> np.ndarray:
    """The median of each block and its neighbours, or the nearest such median where all are empty."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(blocks, 1, constant_values=np.nan), (3, 3))
    medians = median(windows.reshape(*blocks.shape, 9))
    empty = np.isnan(medians)
    if empty.all():
        return np.zeros_like(medians)
    return medians[tuple(ndimage.distance_transform_edt(empty, return_distances=False, return_indices=True))]


def _between(count: int, step: float, size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    position = np.clip((np.arange(count) + 0.5) * step - 0.5, 0, size - 1)
    before = position.astype(int)
    return before, np.minimum(before + 1, size - 1), (position - before).astype(np.float32)
