"""Which cells were walked as one grid, and along which axis."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError, LimitError
from ...feedback import Feedback
from ...language import tr
from ...raster import Raster
from ..metadata import SurveyInfo, WalkedGrid
from . import joints
from .joints import Comb
from .panels import cells_of

MAX_GRIDS = 20_000


@dataclass(frozen=True)
class Layout:
    """What the user says about the fieldwork; it overrides the metadata. Sizes are in metres, along the traverses
    and across them. ``traverses`` is ``rows`` or ``columns``."""

    grid_size: float | None = None
    grid_width: float | None = None
    traverses: str | None = None


def walked_grids(raster: Raster, layout: Layout, feedback: Feedback) -> tuple[list[WalkedGrid], SurveyInfo]:
    """The grids of a survey, and its description brought up to date. Cart surveys have none."""
    info = _checked(raster, layout, feedback)
    if info.traverses == "tracks":
        return [], info
    size = layout.grid_size or info.grid_size
    width = layout.grid_width or layout.grid_size or info.grid_width or size
    if layout.grid_size and layout.grid_size == info.grid_size:
        width = layout.grid_width or info.grid_width or size
    if len(info.grids) > 1:
        if not (layout.grid_size or layout.grid_width):
            return list(info.grids), info
        grids = [part for grid in info.grids for part in _divided(grid, *_combs(raster, grid, size, width))]
        return grids, replace(info, grids=tuple(grids))

    whole = WalkedGrid("", 0, 0, *raster.grid.shape, info.traverses)
    across, along = _from_readings(raster, whole, size, width, feedback)
    grids = _divided(whole, across, along)
    if across.phase or along.phase:
        return grids, replace(info, grids=tuple(grids))
    if len(grids) == 1:
        return [replace(whole, name=info.grids[0].name if info.grids else "r1c1")], info
    spacing = _spacing(raster, whole)
    return grids, replace(info, grid_size=along.period * spacing[1], grid_width=across.period * spacing[0], grids=())


def _checked(raster: Raster, layout: Layout, feedback: Feedback) -> SurveyInfo:
    """The survey's description, without whatever no longer fits the raster."""
    info = SurveyInfo.of(raster.metadata)
    if info.traverses == "resampled":
        raise InputError(
            tr("This survey was resampled, so its cells mix neighbouring traverses. Clean it first, then resample it.")
        )
    if not _is_sound(info):
        raise InputError(tr("The survey's metadata is damaged. Import the survey again."))
    if layout.traverses:
        grids = tuple(replace(grid, traverses=layout.traverses) for grid in info.grids)
        info = replace(info, traverses=layout.traverses, grids=grids)
    elif "survey" not in raster.metadata and _is_striped_the_other_way(raster.values):
        feedback.warn(
            tr("The stripes seem to run along the raster's columns. If so, set the direction of the traverses.")
        )
    if not info.grids or _fit(info.grids, raster.values):
        return info

    walks = Counter((grid.traverses, grid.row_repeat, grid.column_repeat) for grid in info.grids)
    if list(walks) not in ([("rows", 1, 1)], [("columns", 1, 1)]):
        raise InputError(tr("The grids recorded in this survey no longer fit it. Clean it first, then crop it."))
    feedback.warn(tr("The grids recorded in this survey no longer fit it, so their edges are taken from the readings."))
    if len(info.grids) == 1:
        return replace(info, grids=())
    first = info.grids[0]
    shape = Counter((grid.height, grid.width) for grid in info.grids).most_common(1)[0][0]
    width, size = np.multiply(shape, raster.grid.spacing)[:: _order(first)].tolist()
    return replace(info, traverses=first.traverses, grids=(), grid_size=size, grid_width=width)


def _is_sound(info: SurveyInfo) -> bool:
    sizes = [size for size in (info.grid_size, info.grid_width) if size is not None]
    spans = [(g.row_repeat, g.column_repeat, g.height, g.width) for g in info.grids]
    return (
        info.traverses in ("rows", "columns", "tracks")
        and all(isinstance(size, (int, float)) and 0 <= size < np.inf for size in sizes)
        and all(isinstance(count, int) and count > 0 for span in spans for count in span)
        and all(span[0] <= span[2] and span[1] <= span[3] for span in spans)
        and all(isinstance(g.row, int) and isinstance(g.column, int) for g in info.grids)
        and all(grid.traverses in ("rows", "columns") for grid in info.grids)
    )


def _is_striped_the_other_way(values: np.ndarray) -> bool:
    return joints.stripe_strength(values.T) > max(1.3, joints.stripe_strength(values))


def _fit(grids: tuple[WalkedGrid, ...], values: np.ndarray) -> bool:
    """Whether the grids span the raster exactly and hold all its readings."""
    boxes = np.array([(grid.row, grid.column, grid.row + grid.height, grid.column + grid.width) for grid in grids])
    if boxes[:, :2].min(0).any() or tuple(boxes[:, 2:].max(0)) != values.shape:
        return False
    outside = np.isfinite(values)
    for grid in grids:
        outside[cells_of(grid)] = False
    return not outside.any()


def _order(grid: WalkedGrid) -> int:
    """The slice step that turns (row, column) into (across, along), and back."""
    return -1 if grid.traverses == "columns" else 1


def _spacing(raster: Raster, grid: WalkedGrid) -> tuple[float, ...]:
    return raster.grid.spacing[:: _order(grid)]


def _combs(raster: Raster, grid: WalkedGrid, size: float | None, width: float | None) -> tuple[Comb, Comb]:
    """Edges across and along the traverses, from the grid's first cell."""
    across, along = _spacing(raster, grid)
    lines, readings = (grid.height, grid.width)[:: _order(grid)]
    periods = width / across if width else lines, size / along if size else readings
    if periods[0] < min(lines, 1.99) or periods[1] < min(readings, 3.99):
        raise InputError(
            tr(
                "Grids of {size:g} × {width:g} m are too small for readings {along:g} × {across:g} m apart. "
                "Give the size of a field grid in metres, such as 20 or 30.",
                size=periods[1] * along,
                width=periods[0] * across,
                along=along,
                across=across,
            )
        )
    return Comb(periods[0]), Comb(periods[1])


def _from_readings(
    raster: Raster, whole: WalkedGrid, size: float | None, width: float | None, feedback: Feedback
) -> tuple[Comb, Comb]:
    """Edges across and along the traverses: of the given sizes but checked, or else found."""
    values = raster.values.T if whole.traverses == "columns" else raster.values
    spacing = _spacing(raster, whole)
    given = _combs(raster, whole, size, width)
    between_lines = joints.scores_across(values, spacing[1])
    feedback.check()
    between_readings = joints.scores_along(values)
    feedback.check()

    if size:
        along = joints.in_phase(between_readings, given[1].period)
    else:
        along = joints.find_comb(between_readings, spacing[1]) or given[1]
    square = along.period * spacing[1] / spacing[0] if along is not given[1] else None
    if width:
        across = joints.in_phase(between_lines, given[0].period)
    else:
        across = joints.find_comb(between_lines, spacing[0], likely=square) or (
            Comb(max(square, 2)) if square else given[0]
        )

    if not size and (across, along) == given and not width:
        feedback.info(tr("No grid size is known and no grid edges show, so the survey is taken as one grid."))
    elif not size:
        feedback.info(
            tr(
                "No grid size is known. The readings show grids of {size:g} × {width:g} m.",
                size=along.period * spacing[1],
                width=across.period * spacing[0],
            )
        )
    if across.phase or along.phase:
        feedback.info(
            tr(
                "The first grid edges lie {along:g} m along the traverses and {across:g} m across them.",
                along=along.phase * spacing[1],
                across=across.phase * spacing[0],
            )
        )
    return across, along


def _divided(grid: WalkedGrid, across: Comb, along: Comb) -> list[WalkedGrid]:
    """The parts of a grid, named by their row and column."""
    rows, columns = (
        comb.edges(count).tolist() for comb, count in zip((across, along)[:: _order(grid)], (grid.height, grid.width))
    )
    count = (len(rows) - 1) * (len(columns) - 1)
    if count > MAX_GRIDS:
        raise LimitError(
            tr("That grid size makes {count} grids, and the limit is {limit}. Check it.", count=count, limit=MAX_GRIDS)
        )
    if count == 1:
        return [grid]
    return [
        replace(
            grid,
            name=f"{grid.name} r{i + 1}c{j + 1}".strip(),
            row=grid.row + top,
            column=grid.column + left,
            height=bottom - top,
            width=right - left,
        )
        for i, (top, bottom) in enumerate(zip(rows, rows[1:]))
        for j, (left, right) in enumerate(zip(columns, columns[1:]))
    ]
