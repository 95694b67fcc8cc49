"""Polygons around sets of cells, which may overlap."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..feedback import Feedback
from ..raster import Affine, Grid
from ..raster.shapes import polygons

Outline = list[list[np.ndarray]]
"""The parts of a multipolygon, each a list of closed rings (n, 2) of x and y, the outer one first."""
_SHEET_CELLS = 1 << 17


def outlines_of(regions: Sequence[np.ndarray], grid: Grid, feedback: Feedback) -> list[Outline]:
    """The outline in map coordinates of each array of flat cell indices, with the cells' corners cut off.

    Regions of like width are stacked on a sheet and traced together, since each tracing has a fixed cost.
    """
    places = [np.array(np.divmod(cells, grid.width)) for cells in regions]
    corners = [place.min(axis=1) for place in places]
    sizes = [place.max(axis=1) - corner + 1 for place, corner in zip(places, corners)]
    sheets: list[dict[int, int]] = []
    height = _SHEET_CELLS
    for index in sorted(range(len(regions)), key=lambda index: sizes[index][1]):
        if (height + sizes[index][0]) * sizes[index][1] > _SHEET_CELLS:
            sheets.append({})
            height = 0
        sheets[-1][index] = height
        height += sizes[index][0]
    outlines: list[Outline] = [[] for _ in regions]
    t = grid.transform
    linear, origin = np.array([[t.a, t.d], [t.b, t.e]]), np.array([t.c, t.f])
    for tops in feedback.each(sheets):
        last = next(reversed(tops))
        sheet = np.zeros((tops[last] + sizes[last][0], sizes[last][1]), np.int32)
        for index, top in tops.items():
            rows, columns = places[index] - corners[index][:, None]
            sheet[rows + top, columns] = index + 1
        for label, shape in polygons(sheet, Grid(sheet.shape[0], sheet.shape[1], Affine(1, 0, 0, 0, -1, 0))):
            feedback.check()
            shift = corners[label - 1][::-1] - (0, tops[label - 1])
            rings = [_bevelled(np.array(ring) * (1, -1)) + shift for ring in shape["coordinates"]]
            outlines[label - 1].append([ring @ linear + origin for ring in rings])
    return outlines


def area_of(outline: Outline) -> float:
    """In square map units."""
    total = 0.0
    for rings in outline:
        for index, ring in enumerate(rings):
            x, y = (ring - ring[0]).T
            total += abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / (-2 if index else 2)
    return float(total)


def _bevelled(ring: np.ndarray) -> np.ndarray:
    """Cutting half a cell off each corner turns stairs into slopes, and keeps a polygon valid."""
    half = np.sign(ring[1:] - ring[:-1]) / 2
    points = np.concatenate([ring[:-1] + half, ring[1:] - half], axis=1).reshape(-1, 2)
    points = np.concatenate([points, points[:1]])
    return points[np.concatenate([[True], (points[1:] != points[:-1]).any(axis=1)])]
