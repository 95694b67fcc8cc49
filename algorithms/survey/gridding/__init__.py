"""From points to a raster, by the gentlest method that their positions allow."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Affine, Grid, Raster
from ..formats import Points
from ..formats.cart import is_on_map
from ..formats.point_list import in_degrees
from ..options import ImportOptions
from .cells import Gridded
from .lines import grid_lines
from .scatter import grid_scatter
from .tracks import follows_tracks, level_tracks, main_direction


def grid_points(points: Points, name: str, options: ImportOptions, feedback: Feedback = SILENT) -> Raster:
    """A raster that keeps the points' coordinates.

    Points on a lattice become its cells. Points on straight, evenly spaced lines are interpolated along the lines
    only. Any others are interpolated in both directions, after a cart's stripes have been removed.
    """
    crs = points.crs or options.crs
    frame = Grid(1, 1, Affine.identity(), crs)
    if not np.isfinite(points.values).any():
        raise only_dummies(name)
    if frame.is_geographic or _look_like_degrees(points):
        raise in_degrees(name)
    metres = float(frame.metres_per_unit()[0])
    points = replace(points, x=points.x * metres, y=points.y * metres)
    gridded = None if points.from_cart else _grid_straight(points, name, options, feedback)
    levelled = False
    if gridded is None:
        on_tracks = points.from_cart or (points.from_cart is None and follows_tracks(points))
        points = points.take(np.isfinite(points.values))
        if on_tracks and options.level_tracks:
            points, levelled = level_tracks(points, feedback.part(0, 0.3)), True
        gridded = grid_scatter(points, name, options, feedback.part(0.3, 1))
    info = replace(
        points.info,
        traverses="tracks" if levelled else gridded.traverses,
        walking=points.info.walking or gridded.walking,
        sample_interval=gridded.sample_interval,
        traverse_interval=gridded.traverse_interval,
        details={**points.info.details, "gridding": gridded.method},
    )
    rows, columns = gridded.values.shape
    grid = Grid(rows, columns, Affine.scale(1 / metres) * gridded.transform, crs)
    return Raster(gridded.values, grid, info.stored_in({}))


def only_dummies(name: str) -> InputError:
    return InputError(tr("{name} holds only dummies. Check the file, and the dummy value (DUMMY).", name=name))


def _look_like_degrees(points: Points) -> bool:
    extent = max(np.ptp(points.x), np.ptp(points.y))
    return bool(0 < extent < 0.05 and np.abs(points.x).max() <= 360 and np.abs(points.y).max() <= 360)


def _grid_straight(points: Points, name: str, options: ImportOptions, feedback: Feedback) -> Gridded | None:
    """Grid a lattice or straight lines, along the map's axes or else turned."""
    # Positions from a receiver are real, so they are only rounded. Those on a site grid were meant to be on a line.
    wander = 0.055 if is_on_map(points) else np.inf
    gridded = grid_lines(points, name, options, feedback, wander=wander)
    if gridded is not None or len(points.x) < 12:
        return gridded
    turned = Affine.translation(points.x[0], points.y[0]) * Affine.rotation(
        np.degrees(main_direction(points.x, points.y))
    )
    x, y = ~turned * (points.x, points.y)
    gridded = grid_lines(replace(points, x=x, y=y), name, options, feedback, wander=wander)
    return gridded and replace(gridded, transform=turned * gridded.transform)
