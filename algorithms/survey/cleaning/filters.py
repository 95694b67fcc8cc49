"""Filters for presenting a survey. Sizes are in metres, and NoData neither spreads nor counts as zero."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

import numpy as np

from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Affine, Grid, Raster, check_size, with_step
from ..metadata import SurveyInfo
from . import gaps
from .survey import MAX_CELLS, level_and_spread, readings_of

USUAL_HIGH_PASS = 10.0
_WIDTH_TO_SD = 1 / math.sqrt(8 * math.log(2))


@dataclass(frozen=True)
class Filters:
    """The filters to apply, in their order; None leaves one out.

    ``fill_gaps`` is the widest gap to bridge. ``high_pass`` and ``low_pass`` are the full widths at half height of
    Gaussian windows. ``cell_size`` is the side of the square cells to interpolate to. The clips are readings.
    """

    fill_gaps: float | None = None
    high_pass: float | None = None
    low_pass: float | None = None
    cell_size: float | None = None
    clip_low: float | None = None
    clip_high: float | None = None


def filter_survey(raster: Raster, filters: Filters | None = None, feedback: Feedback = SILENT) -> Raster:
    """Apply the filters, or with none chosen a high-pass of ``USUAL_HIGH_PASS``."""
    values = readings_of(raster)
    if filters is None or filters == Filters():
        filters = Filters(high_pass=USUAL_HIGH_PASS)
        feedback.info(
            tr("No filter was chosen, so a {width:g} m high-pass removes the broad background.", width=USUAL_HIGH_PASS)
        )
    low = -np.inf if filters.clip_low is None else filters.clip_low
    high = np.inf if filters.clip_high is None else filters.clip_high
    if not low < high:
        raise InputError(tr("The lower clip ({low:g}) must be below the upper clip ({high:g}).", low=low, high=high))
    grid, metadata = raster.grid, raster.metadata
    target = _square_cells(grid, filters.cell_size) if filters.cell_size else grid

    if filters.fill_gaps:
        values = _filled(values, grid, filters.fill_gaps, feedback.part(0, 0.1))
    if filters.high_pass:
        values = values - _background(values, grid, filters.high_pass, feedback.part(0.1, 0.6))
    if filters.low_pass:
        values = _smoothed(values, grid, filters.low_pass, feedback.part(0.6, 0.8))
    if target != grid:
        values = _interpolated(values, grid, target, feedback.part(0.8, 1))
        metadata = _regridded(SurveyInfo.of(metadata), grid, target).stored_in(metadata)
    settings = {name: value for name, value in asdict(filters).items() if value is not None}
    most = float(np.finfo(np.float32).max)
    values = values.clip(*np.clip((low, high), -most, most).astype(np.float32))
    return Raster(values, target, with_step(metadata, "filtersurvey", **settings))


def _by_lines(
    work: Callable[[np.ndarray], np.ndarray], values: np.ndarray, axis: int, feedback: Feedback
) -> np.ndarray:
    """Apply ``work``, which acts along the last axis, along ``axis`` of a raster, a few lines at a time."""
    lines = values if axis else values.T
    step = max(200_000 // lines.shape[1], 1)
    parts = [work(lines[first : first + step]) for first in feedback.each(range(0, len(lines), step))]
    result = np.concatenate(parts, dtype=np.float32)
    return result if axis else result.T


def _filled(values: np.ndarray, grid: Grid, widest: float, feedback: Feedback) -> np.ndarray:
    """Bridge each gap along the axis on which it is narrower."""

    def cells_missing(lines: np.ndarray) -> np.ndarray:
        place, known = np.arange(lines.shape[1]), np.isfinite(lines)
        before = np.maximum.accumulate(np.where(known, place, -np.inf), 1)
        return np.minimum.accumulate(np.where(known, place, np.inf)[:, ::-1], 1)[:, ::-1] - before - 1

    result, narrowest = values.copy(), np.full(values.shape, widest * 1.0001, np.float32)
    for axis in feedback.each((0, 1)):
        width = _by_lines(cells_missing, values, axis, feedback.quiet()) * grid.spacing[axis]
        better = np.isnan(values) & (width <= narrowest)
        result[better], narrowest[better] = (
            _by_lines(gaps.bridged, values, axis, feedback.quiet())[better],
            width[better],
        )
    return result


def _smoothed(values: np.ndarray, grid: Grid, width: float, feedback: Feedback) -> np.ndarray:
    """The Gaussian mean of the readings around each reading."""
    feedback.check()
    present = np.isfinite(values)
    level = np.float32(level_and_spread(values)[0])
    sums, weights = gaps.zeroed(values - level), present.astype(np.float32)
    for axis in feedback.each((0, 1)):
        blur = _gaussian(width * _WIDTH_TO_SD / grid.spacing[axis], values.shape[axis])
        sums, weights = (_by_lines(blur, layer, axis, feedback.quiet()) for layer in (sums, weights))
    return np.where(present, gaps.ratio(sums, weights) + level, np.nan)


def _gaussian(sd: float, length: int) -> Callable[[np.ndarray], np.ndarray]:
    from scipy import fft, ndimage

    reach = math.ceil(min(4 * sd, length - 1))
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / max(sd, 1e-3)) ** 2)
    kernel /= kernel.sum()
    if reach < 16:
        return lambda lines: ndimage.correlate1d(lines, kernel, mode="constant")
    size = fft.next_fast_len(length + 2 * reach, real=True)
    spectrum = fft.rfft(kernel, size)
    return lambda lines: fft.irfft(fft.rfft(lines.astype(float), size) * spectrum, size)[:, reach : reach + length]


def _background(values: np.ndarray, grid: Grid, width: float, feedback: Feedback) -> np.ndarray:
    """A smooth surface that anomalies do not lift, so that subtracting it leaves no halo around them."""
    from scipy.ndimage import median_filter

    # Start from medians of blocks, since a mean would spread strong iron over the whole window.
    strides = [int(min(max(width / 6 / step, 1), size)) for step, size in zip(grid.spacing, values.shape)]
    sample = values[strides[0] // 2 :: strides[0], strides[1] // 2 :: strides[1]]
    rough = np.where(np.isnan(sample).all(1, keepdims=True), np.nan, gaps.bridged(sample))
    rough = median_filter(gaps.bridged(rough.T).T, 5 if sample.size < 250_000 else (1, 3), mode="nearest")
    if np.isnan(sample).all():
        rough[:] = level_and_spread(values)[0]
    rows, columns = (np.minimum(np.arange(n) // s, m - 1) for n, s, m in zip(values.shape, strides, rough.shape))
    surface = rough[rows][:, columns]
    for turn in range(2):
        residuals = values - surface
        limit = 2.5 * level_and_spread(residuals)[1]
        surface = _smoothed(
            surface + residuals.clip(-limit, limit), grid, width, feedback.part(turn / 2, turn / 2 + 0.5)
        )
    return surface


def _square_cells(grid: Grid, size: float) -> Grid:
    """Cells of this size from the same corner and on the same axes, covering the raster."""
    scales = [1.0 if math.isclose(size, step, rel_tol=1e-6) else size / step for step in grid.spacing]
    height, width = (max(math.ceil(min(count / scale, 1e12) - 1e-6), 1) for count, scale in zip(grid.shape, scales))
    target = Grid(height, width, grid.transform * Affine.scale(*scales[::-1]), grid.crs)
    check_size(target, tr("The interpolated survey"), MAX_CELLS)
    return target


def _interpolated(values: np.ndarray, grid: Grid, target: Grid, feedback: Feedback) -> np.ndarray:
    """Cubic convolution to finer cells, and means to coarser ones. The axis that shrinks most goes first."""
    scale = ~grid.transform * target.transform
    for step, axis in feedback.each(sorted([(scale.e, 0), (scale.a, 1)], reverse=True)):
        if not math.isclose(step, 1):
            values = _by_lines(_resampler(step, values.shape[axis], target.shape[axis]), values, axis, feedback.quiet())
    return np.ascontiguousarray(values)


def _resampler(step: float, length: int, count: int) -> Callable[[np.ndarray], np.ndarray]:
    """From ``length`` cells to ``count`` that are ``step`` times their size."""
    centres = (np.arange(count) + 0.5) * step
    below = np.floor(centres - 0.5).astype(int)
    edges = np.minimum(np.arange(count + 1) * step, length)
    whole = np.minimum(edges.astype(int), length - 1)

    def finer(lines: np.ndarray) -> np.ndarray:
        filled = gaps.bridged(lines)
        taps = [filled[:, (below + tap).clip(0, length - 1)] for tap in (-1, 0, 1, 2)]
        missing = np.isnan(lines[:, np.minimum(centres.astype(int), length - 1)])
        return np.where(missing, np.nan, _cubic(taps, (centres - 0.5 - below).astype(np.float32)))

    def coarser(lines: np.ndarray) -> np.ndarray:
        layers = np.array([gaps.zeroed(lines), np.isfinite(lines)], float)
        sums, weights = np.diff(layers.cumsum(2)[..., whole] - layers[..., whole] * (1 + whole - edges))
        return gaps.ratio(sums, np.where(weights > 1e-6, weights, 0), np.nan)

    return finer if step < 1 else coarser


def _cubic(taps: list[np.ndarray], t: np.ndarray) -> np.ndarray:
    """Keys' cubic convolution of four successive values, a fraction ``t`` of the way from the second to the third."""
    before, level, after, beyond = taps
    outer = (before - level) * (1 - t) + (beyond - level) * t
    return level + (after - level) * (t * (1 + 4 * t - 3 * t**2) / 2) - outer * (t * (1 - t) / 2)


def _regridded(info: SurveyInfo, old: Grid, new: Grid) -> SurveyInfo:
    """Cleaning stays possible only if every line of cells is still one traverse."""
    axis = 1 if info.traverses == "columns" else 0
    same_lines = math.isclose(old.spacing[axis], new.spacing[axis], rel_tol=1e-6) and len(info.grids) < 2
    return replace(
        info, traverses=info.traverses if same_lines or info.traverses == "tracks" else "resampled", grids=()
    )
