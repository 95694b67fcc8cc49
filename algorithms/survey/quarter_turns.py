"""Moving readings, and the record of their grids, onto other cells without interpolating.

``to_cells`` takes old (column, row) to new. It may turn by quarters, mirror, shift, and enlarge by whole numbers.
"""

from __future__ import annotations

import numpy as np

from ..raster import Affine
from .metadata import SurveyInfo, WalkedGrid


def rearranged(values: np.ndarray, to_cells: Affine) -> np.ndarray:
    """Values (row, column) as they lie on the new cells."""
    down, across = to_cells.d + to_cells.e, to_cells.a + to_cells.b
    values = values.T if abs(to_cells.b) > abs(to_cells.a) else values
    values = values[:: 1 if down > 0 else -1, :: 1 if across > 0 else -1]
    return values.repeat(round(abs(down)), axis=0).repeat(round(abs(across)), axis=1)


def moved_grid(grid: WalkedGrid, to_cells: Affine) -> WalkedGrid:
    """A field grid on other cells."""
    corners = [(grid.column, grid.row), (grid.column + grid.width, grid.row + grid.height)]
    to_cells.itransform(corners)
    columns, rows = zip(*corners)
    is_turned = abs(to_cells.b) > abs(to_cells.a)
    down, across = round(abs(to_cells.d + to_cells.e)), round(abs(to_cells.a + to_cells.b))
    height, width, row_repeat, column_repeat = (
        (grid.width, grid.height, grid.column_repeat, grid.row_repeat)
        if is_turned
        else (grid.height, grid.width, grid.row_repeat, grid.column_repeat)
    )
    return WalkedGrid(
        grid.name,
        round(min(rows)),
        round(min(columns)),
        height * down,
        width * across,
        other_axis(grid.traverses) if is_turned else grid.traverses,
        row_repeat * down,
        column_repeat * across,
    )


def other_axis(traverses: str) -> str:
    """What ``traverses`` becomes when a raster's rows and columns change places."""
    return {"rows": "columns", "columns": "rows"}.get(traverses, traverses)


def field_grids(name: str, shape: tuple[int, ...], spacing: tuple[float, float], info: SurveyInfo) -> list[WalkedGrid]:
    """The grids that ``info``'s grid size divides some cells into. ``spacing`` is metres between rows and columns."""
    metres = (info.grid_width or info.grid_size or 0, info.grid_size or 0)[:: -1 if info.traverses == "columns" else 1]
    sizes = (round(size / step) for size, step in zip(metres, spacing))
    # A few spare cells do not make another grid.
    height, width = (size if 4 <= size <= cells / 1.1 else cells for size, cells in zip(sizes, shape))
    return [
        WalkedGrid(name, row, column, min(height, shape[0] - row), min(width, shape[1] - column), info.traverses)
        for row in range(0, shape[0], height)
        for column in range(0, shape[1], width)
    ]
