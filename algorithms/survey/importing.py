"""One field file to a survey raster."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, with_step
from ..raster.align import same_crs
from .formats import FieldFile, Points, Traverses, read_field_file
from .formats.contents import whole_count
from .gridding import grid_points, only_dummies
from .metadata import SurveyInfo
from .options import ImportOptions
from .placement import DEFAULT_BEARING, in_lines, intervals, site_to_map, storable, with_intervals

__all__ = ["ImportOptions", "import_survey"]

OnRead = Callable[[Iterable[Path]], object]
"""Told of every file that was read, so that no output replaces one."""


def import_survey(
    path: str | os.PathLike[str],
    options: ImportOptions | None = None,
    *,
    feedback: Feedback = SILENT,
    on_read: OnRead = list,
) -> Raster:
    """Read a survey in any known format.

    A file with coordinates keeps them. Otherwise row 0 is the first traverse and column 0 its first reading, and
    the transform places them by the origin, bearing and side of ``options``.
    """
    options = options or ImportOptions()
    file = FieldFile(Path(path), options, feedback.part(0, 0.6))
    contents = read_field_file(file)
    name = file.name
    on_read(file.files)
    del file  # A large file's text is not needed while gridding.
    has_coordinates = not isinstance(contents, Traverses)
    if isinstance(contents, Traverses):
        raster = _placed(contents, name, options, feedback)
    else:
        if isinstance(contents, Points):
            contents = grid_points(contents, name, options, feedback.part(0.6, 1))
        raster = _kept_in_place(contents, name, options, feedback)
    if np.isnan(raster.values).all():
        raise only_dummies(name)
    describe(raster, feedback, on_map=bool(raster.grid.crs) if has_coordinates else options.origin is not None)
    return replace(raster, metadata=with_step(raster.metadata, "importsurvey", file=name, **options.chosen()))


def _placed(contents: Traverses, name: str, options: ImportOptions, feedback: Feedback) -> Raster:
    contents = in_lines(with_intervals(contents, name, options, feedback), name, options, feedback)
    length = contents.values.shape[1] * intervals(contents)[0]
    if options.grid_size and not whole_count(length, options.grid_size):
        feedback.warn(
            tr(
                "{place}: lines of {length:g} m do not make whole grids of {size:g} m. Check the sample interval and "
                "the grid size.",
                place=contents.end,
                length=length,
                size=options.grid_size,
            )
        )
    bearing = next(value for value in (options.bearing, contents.bearing, DEFAULT_BEARING) if value is not None)
    feedback.info(tr("The first traverse has a bearing of {bearing:g}°.", bearing=bearing))
    site = site_to_map(bearing, options)
    rows, columns = contents.values.shape
    grid = Grid(rows, columns, storable(site * Affine.scale(*intervals(contents))), options.crs)
    return Raster(contents.values, grid, replace(contents.info, site=tuple((~site)[:6])).stored_in({}))


def _kept_in_place(raster: Raster, name: str, options: ImportOptions, feedback: Feedback) -> Raster:
    info, grid = SurveyInfo.of(raster.metadata), raster.grid
    if options.origin or options.bearing is not None or options.left or options.zigzag:
        feedback.warn(
            tr(
                "{name} has coordinates of its own and keeps them, so origin, bearing, side and zig-zag are not used. "
                "To move it, use 'Georeference a survey'.",
                name=name,
            )
        )
    wanted = [size for size in (options.sample_interval, options.traverse_interval) if size]
    if not all(any(math.isclose(size, own, rel_tol=0.01) for own in grid.spacing) for size in wanted):
        feedback.warn(tr("{name} has cells of its own and keeps them, so your intervals are not used.", name=name))
    if not same_crs(grid, replace(grid, crs=options.crs)):
        feedback.warn(tr("{name} has a CRS of its own and keeps it. To change it, reproject the result.", name=name))
    if options.grid_size:
        info = replace(info, grid_size=options.grid_size, grid_width=options.grid_width or options.grid_size, grids=())
    info = replace(info, site=info.site or tuple(Affine.identity()[:6]))
    grid = replace(grid, transform=storable(grid.transform), crs=grid.crs or options.crs)
    return Raster(raster.values, grid, info.stored_in(raster.metadata))


def describe(raster: Raster, feedback: Feedback, *, on_map: bool) -> None:
    """Log the size and range of a survey, and how to find it if it has no place yet."""
    down, across = raster.grid.spacing
    feedback.info(
        tr(
            "{rows} rows of {columns} cells, each {across:.4g} by {down:.4g} m, hold {count} readings from "
            "{low:.6g} to {high:.6g} {units}.",
            rows=raster.grid.height,
            columns=raster.grid.width,
            across=across,
            down=down,
            count=np.count_nonzero(np.isfinite(raster.values)),
            low=np.nanmin(raster.values),
            high=np.nanmax(raster.values),
            units=SurveyInfo.of(raster.metadata).units,
        )
    )
    if not on_map:
        feedback.info(
            tr(
                "The survey is not on the map yet. Right-click it and choose Zoom to Layer to see it, and place it "
                "with 'Georeference a survey'."
            )
        )
