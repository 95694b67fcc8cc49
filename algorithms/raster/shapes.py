"""Outlines of the regions of a raster."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from rasterio import features

from .grid import Grid


def polygons(labels: np.ndarray, grid: Grid) -> Iterator[tuple[int, dict[str, Any]]]:
    """The label and GeoJSON polygon, in map coordinates, of each connected region of equal ``labels`` (row, column).

    Label 0 is background. Cells connect across their sides, which gives valid polygons; a label whose cells fall
    apart is yielded once for each part.
    """
    if labels.dtype not in (np.uint8, np.int16, np.uint16, np.int32):
        labels = labels.astype(np.int32)
    for shape, label in features.shapes(labels, labels != 0, 4, grid.transform):
        yield int(label), shape
