"""The best cell that is far enough from all sites so far, found without reading the raster again.

Each tile's best score is an upper bound, since new sites only rule cells out. So only the tile with the highest
bound is read: either it still holds that score, which is then the best anywhere, or its bound falls.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.spatial.distance import cdist

from ...feedback import Feedback
from ...raster import Grid, Stack
from ...raster.crs import in_metres
from .scores import Overview, Scores, read_complete

_CACHED_VALUES = 1 << 23


@dataclass
class _Tile:
    """The cells of a tile in reading order. ``free`` takes account of the first ``seen`` sites."""

    cells: np.ndarray
    values: np.ndarray
    places: np.ndarray
    free: np.ndarray
    seen: int = 0


class Search:
    """Takes up to ``most`` sites, at least ``distance`` metres apart and never two in one cell."""

    def __init__(
        self, stack: Stack, scores: Scores, overview: Overview, *, distance: float, most: int, feedback: Feedback
    ) -> None:
        self._stack, self._scores, self._overview, self._feedback = stack, scores, overview, feedback
        # Cells exactly that far apart are allowed, whatever the rounding of their coordinates.
        self._distance = distance * (1 - 1e-9)
        self._bounds = overview.best.reshape(scores.queues, -1).copy()
        self._middles, self._reaches = _circles(stack.grid, overview.side)
        self._sites = np.empty((most, self._middles.shape[1]))
        self._count = 0
        # Crisp classes have many cells of membership 1. Taking the first would line the sites up along one edge.
        self._ties = np.random.default_rng(0)
        self._tile = lru_cache(1 + _CACHED_VALUES // ((len(stack.names) + 10) * overview.side**2))(self._read)

    def take(self, queue: int) -> tuple[int, int, np.ndarray] | None:
        """The row, column and memberships of a queue's next site, if it has room for one."""
        bounds = self._bounds[queue]
        while (best := bounds.max()) > 0:
            self._feedback.check()
            index = int(self._ties.choice(np.flatnonzero(bounds == best)))
            tile = self._tile(index)
            self._rule_out(tile, index)
            scores = self._scores.of_queue(queue, tile.values) * tile.free
            bounds[index] = scores.max()
            if bounds[index] >= best:
                cell = self._ties.choice(np.flatnonzero(scores == bounds[index]))
                self._add(tile.places[cell])
                row, column = tile.cells[:, cell]
                return int(row), int(column), tile.values[:, cell].copy()
        return None

    def _add(self, site: np.ndarray) -> None:
        self._sites[self._count] = site
        self._count += 1
        covered = cdist([site], self._middles)[0] + self._reaches < self._distance
        self._bounds[:, covered] = 0

    def _read(self, index: int) -> _Tile:
        grid, side = self._stack.grid, self._overview.side
        row, column = (side * n for n in divmod(index, self._overview.best.shape[2]))
        block = slice(row, min(row + side, grid.height)), slice(column, min(column + side, grid.width))
        values = read_complete(self._stack, block).reshape(len(self._stack.names), -1)
        places = grid.places(block).reshape(values.shape[1], -1)
        return _Tile(np.mgrid[block].reshape(2, -1), values, places, np.ones(len(places), bool))

    def _rule_out(self, tile: _Tile, index: int) -> None:
        sites = self._sites[tile.seen : self._count]
        for site in sites[cdist([self._middles[index]], sites)[0] <= self._reaches[index] + self._distance]:
            distances = cdist([site], tile.places)[0]
            tile.free &= (distances >= self._distance) & (distances > 0)
        tile.seen = self._count


def _circles(grid: Grid, side: int) -> tuple[np.ndarray, np.ndarray]:
    """Each tile's middle (tile, axis) in metres, and a distance from there that takes in all of its cells."""
    tops, lefts = np.mgrid[: grid.height : side, : grid.width : side].reshape(2, -1) - 0.5
    rows = np.linspace(tops, np.minimum(tops + side, grid.height - 0.5), 3)
    columns = np.linspace(lefts, np.minimum(lefts + side, grid.width - 0.5), 3)
    places = in_metres(grid.crs, *grid.xy(rows[:, None], columns[None]))
    return places[1, 1], np.linalg.norm(places - places[1, 1], axis=-1).max(axis=(0, 1))
