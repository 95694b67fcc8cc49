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
        parts = list(polygons(sheet, Grid(sheet.shape[0], sheet.shape[1], Affine(1, 0, 0, 0, -1, 0))))
        rings = [(label - 1, ring) for label, shape in parts for ring in shape["coordinates"]]
        shifts = np.array([(corners[index][1], corners[index][0] - tops[index]) for index, _ in rings])
        points, owners = _bevelled(
            np.array([point for _, ring in rings for point in ring]) * (1, -1),
            np.repeat(np.arange(len(rings)), [len(ring) for _, ring in rings]),
        )
        points = (points + shifts[owners]) @ linear + origin
        starts = np.searchsorted(owners, np.arange(len(rings) + 1))
        closed = np.insert(points, starts[1:], points[starts[:-1]], axis=0)
        paths = iter(np.split(closed, starts[1:-1] + np.arange(1, len(rings))))
        for label, shape in parts:
            outlines[label - 1].append([next(paths) for _ in shape["coordinates"]])
    return outlines


def cells_within(outline: Outline, count: int) -> float:
    """The area, in cells, of the outline of ``count`` cells. Cutting corners takes half a cell from each part."""
    return count - sum(2 - len(rings) for rings in outline) / 2


def _bevelled(corners: np.ndarray, owners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Points and their owners, for closed rings laid end to end, whose ``owners`` differ from one to the next.

    Cutting half a cell off each corner turns stairs into slopes, and keeps a polygon valid. The rings come out open.
    """
    sides, real = np.diff(corners, axis=0), np.diff(owners) == 0
    half = np.sign(sides) / 2
    points = np.stack([corners[:-1] + half, corners[1:] - half], axis=1)
    keep = np.column_stack([real, real & (np.abs(sides).sum(axis=1) > 1)])
    return points[keep], np.repeat(owners[:-1], keep.sum(axis=1))
