"""The size of a DEM's cells and heights in metres."""

from __future__ import annotations

import os
from dataclasses import dataclass

import numpy as np

from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Grid, Stack
from ...raster.crs import mercator_radius, parse_crs
from ...raster.source import open_dataset

FOOT = 0.3048
_US_FOOT = 1200 / 3937
_HEIGHT_UNITS = {
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.0),
    **dict.fromkeys(("ft", "foot", "feet"), FOOT),
    **dict.fromkeys(("us-ft", "ftus", "us survey foot", "foot_us"), _US_FOOT),
    **{"dm": 0.1, "cm": 0.01, "mm": 0.001},
}
# Keeps the cells of a row that lies on a pole from having no width.
_LEAST_EAST_TO_NORTH = 1e-6


@dataclass(frozen=True)
class Steps:
    """Metres east and north from a cell to the next column and to the next row. Each broadcasts to (row, column)."""

    column_east: np.ndarray
    column_north: np.ndarray
    row_east: np.ndarray
    row_north: np.ndarray

    @property
    def signed_area(self) -> np.ndarray:
        return self.column_east * self.row_north - self.row_east * self.column_north

    def vector(self, rows: int, columns: int) -> tuple[np.ndarray, np.ndarray]:
        """Metres east and north to the cell at this offset."""
        return columns * self.column_east + rows * self.row_east, columns * self.column_north + rows * self.row_north

    def length(self, rows: int, columns: int) -> np.ndarray:
        """Metres to the cell at this offset."""
        return np.hypot(*self.vector(rows, columns))


def ground_steps(grid: Grid, rows: np.ndarray | None = None, columns: np.ndarray | None = None) -> Steps:
    """The steps at some cells, or at all. In degrees and in Web Mercator they change with latitude."""
    t = grid.transform
    if rows is None or columns is None:
        rows = np.arange(grid.height)[:, None]
        columns = np.arange(grid.width if t.d and varies_with_latitude(grid) else 1)[None, :]
    y = grid.xy(rows, columns)[1]
    east, north = grid.metres_per_unit(y)
    east = np.maximum(east, _LEAST_EAST_TO_NORTH * north)
    radius = mercator_radius(grid.crs)
    if radius:
        east = north = north / np.cosh(np.minimum(np.abs(y * north) / radius, 10))
    return Steps(t.a * east, t.d * north, t.b * east, t.e * north)


def middle_spacing(grid: Grid) -> tuple[float, float]:
    """Ground metres from row to row and from column to column, at the middle of the grid."""
    steps = ground_steps(grid, np.array((grid.height - 1) / 2), np.array((grid.width - 1) / 2))
    return float(steps.length(1, 0)), float(steps.length(0, 1))


def varies_with_latitude(grid: Grid) -> bool:
    return grid.is_geographic or mercator_radius(grid.crs) > 0


def height_unit(stack: Stack, feedback: Feedback = SILENT) -> float:
    """Metres in one unit of height: as the band or a vertical CRS states it, else the unit of a projected CRS."""
    reader, grid = stack.readers[0], stack.grid
    with open_dataset(os.fspath(reader.source.path)) as dataset:
        stated = dataset.units[reader.bands[0] - 1] or parse_crs(grid.crs).to_dict().get("vunits", "")
    if stated.lower() in _HEIGHT_UNITS:
        return _HEIGHT_UNITS[stated.lower()]
    unit = 1.0 if grid.is_geographic else float(grid.metres_per_unit()[0])
    if unit != 1:
        feedback.warn(
            tr(
                "{name} does not state the unit of its heights. They are taken to be in the unit of its CRS "
                "({unit:.4g} m). If they are not, set the unit of heights.",
                name=reader.name,
                unit=unit,
            )
        )
    return unit


def warn_of_unstated_degrees(stack: Stack, feedback: Feedback) -> None:
    """Cells of a few millimetres with no CRS are far more often degrees."""
    grid = stack.grid
    if not grid.crs and max(grid.spacing) < 0.01:
        feedback.warn(
            tr(
                "{name} has no CRS and tiny cells, which are taken to be in metres. If they are degrees, set its CRS.",
                name=stack.readers[0].name,
            )
        )
