"""Giving traverses their shape and their place on the map."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..feedback import Feedback
from ..language import tr
from ..raster import Affine, Grid
from .formats import Traverses
from .formats.contents import whole_count
from .options import ImportOptions

DEFAULT_BEARING = 90.0


def site_to_map(bearing: float, options: ImportOptions) -> Affine:
    """From site metres, x along the traverses and y across them from the origin, to the map."""
    frame = Grid(1, 1, Affine.identity(), options.crs)
    if frame.is_geographic:
        raise InputError(tr("The CRS is in degrees. Choose a projected one, such as a national grid or UTM."))
    unit = 1 / float(frame.metres_per_unit()[0])
    turn = Affine.rotation(90 - bearing) * Affine.scale(unit, unit if options.left else -unit)
    return Affine.translation(*(options.origin or (0, 0))) * turn


def storable(transform: Affine) -> Affine:
    """GDAL takes cells of 1 × 1 at the origin for no georeferencing, and would flip them. A nanometre prevents it."""
    is_default = transform in (Affine.identity(), Affine.scale(1, -1))
    return Affine.translation(1e-9, 0) * transform if is_default else transform


def with_intervals(contents: Traverses, name: str, options: ImportOptions, feedback: Feedback) -> Traverses:
    """Traverses that have both intervals: the user's, else the file's, else what the grid size implies."""
    info, values = contents.info, contents.values
    sample = options.sample_interval or info.sample_interval
    traverse = options.traverse_interval or info.traverse_interval
    per_line = values.shape[1] if values.ndim == 2 else options.readings_per_line
    if not sample and options.grid_size and per_line:
        sample = options.grid_size / per_line
    if not sample or not traverse:
        raise InputError(
            tr(
                "{name} does not say how far apart its readings are. Give the sample interval (SAMPLE_INTERVAL) and "
                "the traverse interval (TRAVERSE_INTERVAL).",
                name=name,
            )
        )
    along, across = sample / (info.sample_interval or sample), traverse / (info.traverse_interval or traverse)
    if not math.isclose(along, 1) or not math.isclose(across, 1):
        feedback.warn(
            tr(
                "{name} gives intervals of {own_sample:g} by {own_traverse:g} m. Yours, {sample:g} by {traverse:g} m, "
                "are used instead.",
                name=name,
                own_sample=sample / along,
                own_traverse=traverse / across,
                sample=sample,
                traverse=traverse,
            )
        )
    size = options.grid_size or (info.grid_size and info.grid_size * along)
    width = options.grid_width or options.grid_size or (info.grid_width and info.grid_width * across)
    info = replace(info, sample_interval=sample, traverse_interval=traverse, grid_size=size, grid_width=width)
    return replace(contents, info=info)


def square_grid_size(contents: Traverses) -> float | None:
    """The side of the square grid, in whole metres, that holds exactly these readings."""
    sample, traverse = intervals(contents)
    side = round(math.sqrt(contents.values.size * sample * traverse))
    count = (whole_count(side, sample) or 0) * (whole_count(side, traverse) or 0)
    return float(side) if count == contents.values.size else None


def intervals(contents: Traverses) -> tuple[float, float]:
    """Metres along and across, once :func:`with_intervals` has set them."""
    return contents.info.sample_interval or 1, contents.info.traverse_interval or 1


def in_lines(contents: Traverses, name: str, options: ImportOptions, feedback: Feedback) -> Traverses:
    """Traverses with one row for each line, all running the same way."""
    values, info = contents.values, contents.info
    if values.ndim == 1:
        if not options.readings_per_line and not info.grid_size:
            side = _assumed_size(contents, name, feedback)
            info = replace(info, grid_size=side, grid_width=side)
        length = options.readings_per_line or whole_count(info.grid_size or 0, intervals(contents)[0])
        if not length or values.size % length:
            raise InputError(
                tr(
                    "{place}: the readings end here after {count}, which does not make whole lines of {length:g}. "
                    "The file is cut short, or the grid size or sample interval is wrong.",
                    place=contents.end,
                    count=values.size,
                    length=length or (info.grid_size or 0) / intervals(contents)[0],
                )
            )
        values = values.reshape(-1, length)
    elif options.readings_per_line not in (None, values.shape[1]):
        raise InputError(
            tr(
                "{place} has {count} readings, not {expected}. Leave the readings in a line (READINGS_PER_LINE) empty.",
                place=contents.end,
                count=values.shape[1],
                expected=options.readings_per_line,
            )
        )
    if options.zigzag:
        values, info = values.copy(), replace(info, walking="zigzag")
        values[1::2] = values[1::2, ::-1]
    _notice_line_order(values, name, feedback)
    return replace(contents, values=values, info=info)


def _assumed_size(contents: Traverses, name: str, feedback: Feedback) -> float:
    side = square_grid_size(contents)
    if side is None:
        raise InputError(
            tr(
                "{place}: the readings end here after {count}, one a line, which does not make a square grid. Give "
                "the grid size (GRID_SIZE) or the readings in a line (READINGS_PER_LINE).",
                place=contents.end,
                count=contents.values.size,
            )
        )
    feedback.warn(
        tr(
            "{name} does not say how long its lines are. Its readings fill a square of {size:g} m, so that is "
            "assumed. Give the grid size if it is another.",
            name=name,
            size=side,
        )
    )
    return side


def _notice_line_order(values: np.ndarray, name: str, feedback: Feedback) -> None:
    """Warn if neighbouring lines match far better when one is reversed, as they do when ZIGZAG is set wrongly."""
    lines = values[:200].astype(float)
    known = np.isfinite(lines)
    if len(lines) < 6 or lines.shape[1] < 16 or not known.any():
        return
    # Signs about each line's mean are blind to stripes and to the strength of iron.
    lines[~known] = 0
    signs = np.sign(lines - (lines.sum(axis=1) / np.maximum(known.sum(axis=1), 1))[:, None]) * known
    signs -= signs.mean(axis=1, keepdims=True) * known
    straight, reverse = np.sum(signs[1:] * signs[:-1]), np.sum(signs[1:] * signs[:-1, ::-1])
    if reverse - max(straight, 0) > 0.25 * np.sum(signs**2) + 4 * math.sqrt(signs.size):
        feedback.warn(
            tr(
                "Every second line of {name} looks reversed. Try the other setting for zig-zag lines (ZIGZAG).",
                name=name,
            )
        )
