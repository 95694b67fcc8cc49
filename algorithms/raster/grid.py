"""Where the cells of a raster lie."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from affine import Affine
from numpy.typing import ArrayLike

from ..errors import InputError
from ..language import tr
from .crs import in_metres, metres_per_unit, parse_crs

Block = tuple[slice, slice]
"""Rows and columns, each with a start and a stop."""

TILE = 256


@dataclass(frozen=True)
class Grid:
    """``transform`` takes (column, row) of a cell's corner to the map. ``crs`` is WKT, or empty for a local grid."""

    height: int
    width: int
    transform: Affine
    crs: str = ""

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def cells(self) -> int:
        return self.height * self.width

    @property
    def whole(self) -> Block:
        return slice(0, self.height), slice(0, self.width)

    @property
    def is_north_up(self) -> bool:
        t = self.transform
        return bool(t.b == 0 and t.d == 0 and t.a > 0 > t.e)

    @property
    def is_geographic(self) -> bool:
        return bool(parse_crs(self.crs).is_geographic)

    def xy(self, rows: ArrayLike, columns: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Map coordinates of cell centres."""
        return self.transform * (np.add(columns, 0.5), np.add(rows, 0.5))

    def index(self, x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Fractional rows and columns of map points; their floor is the cell."""
        columns, rows = ~self.transform * (np.asarray(x, float), np.asarray(y, float))
        return rows, columns

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        x, y = self.transform * (np.array([0, 0, 1, 1]) * self.width, np.array([0, 1, 0, 1]) * self.height)
        return float(x.min()), float(y.min()), float(x.max()), float(y.max())

    def metres_per_unit(self, y: ArrayLike | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Ground metres in one map unit eastwards and northwards, at ``y`` or at the middle of the grid."""
        y = np.asarray(self.xy(self.height / 2 - 0.5, self.width / 2 - 0.5)[1] if y is None else y, float)
        return metres_per_unit(self.crs, y)

    def places(self, block: Block) -> np.ndarray:
        """The centres of a block's cells (row, column, axis), as :func:`in_metres` gives them."""
        return in_metres(self.crs, *self.xy(*np.mgrid[block]))

    @property
    def spacing(self) -> tuple[float, float]:
        """Metres from one row to the next, and from one column to the next, at the middle of the grid."""
        east, north = map(float, self.metres_per_unit())
        t = self.transform
        return math.hypot(t.b * east, t.e * north), math.hypot(t.a * east, t.d * north)

    def require_projected(self, name: str) -> None:
        """Refuse a grid in degrees."""
        if self.is_geographic:
            raise InputError(
                tr(
                    "{name} is in degrees (a geographic CRS), but this tool works in metres. "
                    "Reproject it, or set its CRS if that is wrong.",
                    name=name,
                )
            )

    def part(self, block: Block) -> Grid:
        """The grid of a block, which may reach outside this one."""
        rows, columns = block
        transform = self.transform * Affine.translation(columns.start, rows.start)
        return Grid(rows.stop - rows.start, columns.stop - columns.start, transform, self.crs)

    def blocks(self, cells: int = 1 << 18) -> list[Block]:
        """Blocks of about this many cells, made of whole output tiles, in reading order."""
        tiles = max(cells // TILE**2, 1)
        across = min(tiles, math.ceil(self.width / TILE))
        height, width = TILE * (tiles // across), TILE * across
        return [
            (slice(row, min(row + height, self.height)), slice(column, min(column + width, self.width)))
            for row in range(0, self.height, height)
            for column in range(0, self.width, width)
        ]

    def clip(self, block: Block) -> Block | None:
        """The part of a block inside this grid, if any."""
        rows, columns = (slice(max(s.start, 0), min(s.stop, size)) for s, size in zip(block, self.shape))
        return (rows, columns) if rows.start < rows.stop and columns.start < columns.stop else None

    def around(self, x: ArrayLike, y: ArrayLike, margin: int = 0) -> Block | None:
        """The block of this grid's cells that the box around some map points touches, if any."""
        rows, columns = (
            slice(math.floor(v.min() + 1e-6) - margin, math.ceil(v.max() - 1e-6) + margin) for v in self.index(x, y)
        )
        return self.clip((rows, columns))


def shift(block: Block, rows: int, columns: int) -> Block:
    """A block moved by whole cells."""
    return slice(block[0].start + rows, block[0].stop + rows), slice(block[1].start + columns, block[1].stop + columns)
