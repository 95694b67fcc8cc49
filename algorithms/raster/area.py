"""The part of a raster that a tool works on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from rasterio import features

from ..errors import InputError
from ..language import tr
from .grid import Block, Grid


@dataclass(frozen=True)
class Area:
    """GeoJSON polygons in the raster's CRS. A cell is in the area when its centre is in any of them."""

    polygons: Sequence[Mapping[str, Any]]

    @classmethod
    def box(cls, west: float, south: float, east: float, north: float) -> Area:
        ring = [(west, south), (east, south), (east, north), (west, north), (west, south)]
        return cls([{"type": "Polygon", "coordinates": [ring]}])

    def block(self, grid: Grid) -> Block:
        """The cells of ``grid`` around the area."""
        block = None
        if self.polygons:
            boxes = np.array([features.bounds(polygon) for polygon in self.polygons])
            block = grid.around(boxes[:, [0, 0, 2, 2]], boxes[:, [1, 3, 1, 3]])
        if block is None:
            raise InputError(
                tr("The extent or mask does not overlap the raster. Choose an area on it, and check both CRSs.")
            )
        return block

    def inside(self, grid: Grid) -> np.ndarray:
        """True for each cell of ``grid`` that is in the area."""
        return features.geometry_mask(self.polygons, grid.shape, grid.transform, invert=True)
