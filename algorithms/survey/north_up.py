"""A rotated survey on north-up cells, for programs that cannot draw it otherwise."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, check_size, with_step
from ..raster.align import covering_block, resample
from ..raster.virtual import north_up
from .metadata import SurveyInfo
from .placement import storable
from .quarter_turns import field_grids, moved_grid, other_axis, rearranged


def to_north_up(raster: Raster, *, cell_size: float | None = None, feedback: Feedback = SILENT) -> Raster:
    """A survey on north-up cells. One that is square to the map is only rearranged, and can still be cleaned.

    Any other is interpolated bilinearly to square cells of ``cell_size`` metres, by default its finest interval.
    """
    grid, info = raster.grid, SurveyInfo.of(raster.metadata)
    t = grid.transform
    if cell_size is None and (t.a == t.e == 0 or t.b == t.d == 0):
        target = north_up(grid)
        to_cells = ~target.transform * t
        values = rearranged(raster.values, to_cells)
        parts = info.grids or (field_grids("", grid.shape, grid.spacing, info) if info.grid_size else ())
        traverses = other_axis(info.traverses) if t.a == 0 else info.traverses
        info = replace(info, traverses=traverses, grids=tuple(moved_grid(part, to_cells) for part in parts))
    else:
        cell_size = cell_size or round(min(grid.spacing), 6)
        values, target = _interpolated(raster, cell_size, feedback)
        info = replace(info, traverses="resampled", grids=())
    metadata = {**info.stored_in(raster.metadata), "kind": raster.metadata.get("kind", "survey")}
    metadata = with_step(metadata, "georeference", north_up=True, cell_size=cell_size)
    return Raster(np.ascontiguousarray(values), replace(target, transform=storable(target.transform)), metadata)


def _interpolated(raster: Raster, cell_size: float, feedback: Feedback) -> tuple[np.ndarray, Grid]:
    grid = raster.grid
    size, (west, south, east, north) = cell_size / float(grid.metres_per_unit()[0]), grid.bounds
    rows, columns = (max(math.ceil(extent / size - 1e-6), 1) for extent in (north - south, east - west))
    target = Grid(rows, columns, Affine(size, 0, west, 0, -size, north), grid.crs)
    check_size(target, tr("The survey"))
    down, across = (min(own / cell_size, 1) for own in grid.spacing)
    values = np.full(target.shape, np.nan, np.float32)
    for block in feedback.each(target.blocks()):
        under = covering_block(grid, target.part(block), margin=2 + int(1 / min(down, across)))
        if under is not None:
            part = np.ascontiguousarray(raster.values[under])
            values[block] = resample(part, grid.part(under), target.part(block), YSCALE=down, XSCALE=across)
    return values, target
