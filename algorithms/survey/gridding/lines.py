"""Points on straight, evenly spaced lines along x or y. Traverses are never mixed, so they can still be cleaned."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...feedback import Feedback
from ...language import tr
from ...raster import Affine
from ..formats import Points
from ..options import ImportOptions
from .cells import Gridded, fits, round_size, too_spread, widest_gap

# Positions this close, in metres, count as one. Each is tried in turn, to allow for rounding and slight wander.
_CLUSTER_GAPS = (1e-4, 0.015, 0.1)
# A finer lattice is only the rounding of the coordinates.
_FINEST_STEP = 0.019
# Coordinates of 0.25 m cells written with one decimal are out by a fifth of a cell.
_TOLERANCE = 0.21
_COARSEST_ROUNDING = 0.11
_FEW_POINTS = 30


@dataclass(frozen=True)
class _Axis:
    """Points at ``start + index * step``. ``step`` is None if they all share one position."""

    start: float
    step: float | None
    index: np.ndarray

    @property
    def count(self) -> int:
        return int(self.index.max()) + 1


def grid_lines(
    points: Points, name: str, options: ImportOptions, feedback: Feedback, *, wander: float
) -> Gridded | None:
    """The north-up raster of a lattice or of lines, or None if the points form neither.

    Points may lie ``wander`` metres off their line, but never more than a fifth of a cell.
    """
    positions = points.x, points.y
    axes = [_regular_axis(position, wander) for position in positions]
    feedback.check()
    if axes[0] and axes[1]:
        gridded = _grid_lattice(points, axes[0], axes[1], name, options, feedback)
        if gridded is not None:
            return gridded
    candidates = [
        (axis, along)
        for along, axis in enumerate(axes[::-1])
        if axis and len(points.x) >= 3 * len(np.unique(axis.index))
    ]
    for lines, along in sorted(candidates, key=lambda candidate: candidate[0].count):
        if options.traverse_interval and lines.step and abs(options.traverse_interval / lines.step - 1) > 0.02:
            continue
        gridded = _grid_along(points, along, lines, name, options)
        feedback.check()
        if gridded is not None:
            feedback.info(
                tr(
                    "{name}: {count} readings on {lines} lines are interpolated along them, every {step:g} m.",
                    name=name,
                    count=len(points.x),
                    lines=len(np.unique(lines.index)),
                    step=gridded.sample_interval,
                )
            )
            return gridded
    return None


def _regular_axis(positions: np.ndarray, wander: float) -> _Axis | None:
    distinct = np.unique(positions)
    if distinct[-1] - distinct[0] < _FINEST_STEP:
        return _Axis(float(np.median(distinct)), None, np.zeros(len(positions), np.intp))
    for closest in _CLUSTER_GAPS:
        cluster = np.concatenate([[0], np.cumsum(np.diff(distinct) > closest)])
        centres = np.bincount(cluster, distinct - distinct[0]) / np.bincount(cluster)
        gaps = np.diff(centres)
        if not len(gaps) or gaps.min() < _FINEST_STEP:
            continue
        index = np.concatenate([[0], np.cumsum(np.round(gaps / gaps[gaps < 1.6 * gaps.min()].mean()))])
        step = _simplest(float(np.polyfit(index, centres, 1)[0]), index, centres)
        start = distinct[0] + float(np.mean(centres - index * step))
        if np.abs(distinct - start - index[cluster] * step).max() <= min(_TOLERANCE * step, wander):
            halves = round(2 * start / step) * step / 2
            start = halves if abs(halves - start) < min(0.006, 0.05 * step) * (np.ptp(gaps) > 1e-6) else round(start, 7)
            return _Axis(start, step, np.round((positions - start) / step).astype(np.intp))
    return None


def _simplest(step: float, index: np.ndarray, centres: np.ndarray) -> float:
    """The step with the fewest decimals that fits about as well as the best."""
    allowed = 1.3 * np.ptp(centres - index * step) + 1e-6
    rounded = (round(step, digits) for digits in range(7))
    return next((simple for simple in rounded if simple and np.ptp(centres - index * simple) <= allowed), step)


def _grid_lattice(
    points: Points, x: _Axis, y: _Axis, name: str, options: ImportOptions, feedback: Feedback
) -> Gridded | None:
    if not fits(x.count * float(y.count), len(points.x)):
        return None
    cells, shape = y.index * x.count + x.index, (y.count, x.count)
    visits = np.bincount(cells, minlength=y.count * x.count).reshape(shape)
    is_coarse = min(x.step or 1, y.step or 1) > _COARSEST_ROUNDING
    is_thinned = is_coarse and visits.max() == 1 and _has_unit_steps(visits) and _has_unit_steps(visits.T)
    if len(cells) > _FEW_POINTS and not is_thinned and not _is_solid(visits > 0, (0.5, 0.7)):
        return None
    if x.step and y.step and not 1 / 1.2 < x.step / y.step < 1.2:
        along = int(y.step < x.step)
    else:
        along = int(np.count_nonzero(np.diff(y.index)) > np.count_nonzero(np.diff(x.index)))
    readings, lines = ((x, y), (y, x))[along]
    sample = readings.step or options.sample_interval or lines.step or 1
    traverse = lines.step or options.traverse_interval or sample
    values, counts = _cell_means(cells, points.values, shape)
    if repeated := np.count_nonzero(counts > 1):
        feedback.warn(
            tr("{name}: {count} positions were read more than once. They hold the mean.", name=name, count=repeated)
        )
    gridded = Gridded(values.T if along else values, Affine.identity(), "none", "", sample, traverse)
    return _north_up(gridded, along, readings.start - sample / 2, lines, (points.x, points.y)[along])


def _cell_means(cells: np.ndarray, values: np.ndarray, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """The mean and the number of the readings in each cell."""
    known = np.isfinite(values)
    counts = np.bincount(cells[known], minlength=shape[0] * shape[1])
    sums = np.bincount(cells[known], values[known], len(counts))
    with np.errstate(invalid="ignore"):
        return (sums / counts).astype(np.float32).reshape(shape), counts.reshape(shape)


def _has_unit_steps(visits: np.ndarray) -> bool:
    """Whether points along the rows are commonly one cell apart, as when some were left out of a full lattice."""
    steps = np.bincount(np.diff(np.flatnonzero(visits)), minlength=2)
    return bool(steps[1] >= 0.7 * steps.max())


def _is_solid(filled: np.ndarray, shares: tuple[float, float]) -> bool:
    """Whether filled cells mostly have a filled neighbour: the lesser share on one axis, the greater on the other."""
    found = []
    for cells in (filled, filled.T):
        beside = np.pad(cells, ((1, 1), (0, 0)), constant_values=len(cells) == 1)
        found.append(np.count_nonzero(cells & (beside[:-2] | beside[2:])) / (np.count_nonzero(cells) or 1))
    return bool(min(found) >= shares[0] and max(found) >= shares[1])


def _grid_along(points: Points, along: int, lines: _Axis, name: str, options: ImportOptions) -> Gridded | None:
    position = (points.x, points.y)[along]
    order = np.lexsort((position, lines.index))
    distance, line, readings = position[order], lines.index[order], points.values[order]
    steps = np.diff(distance)[(np.diff(line) == 0) & (np.diff(distance) > 0)]
    if not len(steps):
        return None
    usual = float(np.median(steps))
    if lines.step and usual > 2 * lines.step:
        return None
    sample = options.sample_interval or round_size(usual)
    start = math.floor(distance.min() / sample + 1e-6) * sample
    shape = lines.count, max(math.ceil((distance.max() - start) / sample - 1e-6), 1)
    if not fits(shape[0] * shape[1], len(position)):
        raise too_spread(name, points.x, points.y)
    offsets = (distance - start) / sample
    values = _interpolate(line, offsets, readings, shape, widest_gap(usual, options.max_gap) / sample, usual / sample)
    if not _is_solid(np.isfinite(values), (0.7, 0.7)) and options.max_gap is None:
        return None
    traverse = lines.step or options.traverse_interval or sample
    return _north_up(
        Gridded(values, Affine.identity(), "along lines", "", sample, traverse), along, start, lines, position
    )


def _interpolate(
    line: np.ndarray, offset: np.ndarray, readings: np.ndarray, shape: tuple[int, int], widest: float, usual: float
) -> np.ndarray:
    """Values (line, cell), linear between readings that are sorted by line and offset. Distances are in cells.

    A cell that holds several readings takes their mean. Interpolation would blunt peaks, so the cell under one keeps
    its reading, unless cells are coarser than the ``usual`` step.
    """
    column = np.clip(offset, 0, shape[1] - 1).astype(np.intp)
    values, counts = _cell_means(line * shape[1] + column, readings, shape)
    centres, ends = np.arange(shape[1]) + 0.5, np.full_like(values, np.nan)
    bounds = np.flatnonzero(np.diff(line, prepend=-1, append=-1))
    for first, stop in zip(bounds, bounds[1:]):
        at, row = offset[first:stop], line[first]
        gap = np.concatenate([[np.inf], np.diff(at), [np.inf]])[np.searchsorted(at, centres)]
        between = np.interp(centres, at, readings[first:stop])
        use = (gap <= widest) & (counts[row] < 2) & np.isfinite(between)
        values[row, use] = between[use]
        beyond = np.isinf(gap) & (centres > at[0] - 2 * usual) & (centres < at[-1] + 2 * usual)
        ends[row, beyond] = between[beyond]
    # Zig-zag lines start a little late at alternate ends. The notches that leaves take the first reading.
    beside = np.pad(np.isfinite(values), ((1, 1), (0, 0)), mode="reflect")
    notches = np.isnan(values) & beside[:-2] & beside[2:]
    values[notches] = ends[notches]
    if usual > 0.9:
        rises = np.diff(readings.astype(float))
        peaks = 1 + np.flatnonzero((rises[1:] * rises[:-1] < 0) & (line[2:] == line[:-2]))
        peaks = peaks[counts[line[peaks], column[peaks]] <= 2]
        sharpest_last = peaks[np.argsort(np.minimum(np.abs(rises[peaks]), np.abs(rises[peaks - 1])))]
        values[line[sharpest_last], column[sharpest_last]] = readings[sharpest_last]
    return values


def _north_up(gridded: Gridded, along: int, start: float, lines: _Axis, position: np.ndarray) -> Gridded:
    """Turn values (line, reading), whose readings run along x or y from the edge at ``start``, north-up."""
    edges, sizes = (
        [start, lines.start - gridded.traverse_interval / 2],
        [gridded.sample_interval, gridded.traverse_interval],
    )
    (west, south), (width, height) = (pair[::-1] if along else pair for pair in (edges, sizes))
    values = np.ascontiguousarray((gridded.values.T if along else gridded.values)[::-1])
    same_line = np.diff(lines.index) == 0
    heading = np.sign(np.bincount(lines.index[1:][same_line], np.diff(position)[same_line]))
    alternates = len(heading) > 2 and np.mean(heading[1:] * heading[:-1] < 0) > 0.7
    return replace(
        gridded,
        values=values,
        transform=Affine(width, 0, west, 0, -height, south + len(values) * height),
        traverses="columns" if along else "rows",
        walking="zigzag" if alternates else "",
    )
