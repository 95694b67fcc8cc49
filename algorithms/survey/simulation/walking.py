"""The faults that walking a survey adds to the ground's signal."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...raster import Raster
from ..metadata import SurveyInfo


@dataclass(frozen=True)
class Faults:
    """How bad a survey is. Levels are in nT, and each grid draws its own.

    ``offset`` is the SD of a grid's level, and ``drift`` of its change from the first line to the last, of which
    ``bend`` is the curved share. ``heading`` is the most that walking direction adds or takes away, and ``mismatch``
    the same for each of two ``sensors``. ``lines`` is the SD of each line's own level, and ``tilt`` of its change
    from end to end. ``lag`` is the most that readings are misplaced, in metres, and ``jitter`` its SD from pass to
    pass. ``spikes`` is the share of readings that are wild, and ``unfinished`` the share of grids left partly walked.
    """

    offset: float = 2.5
    drift: float = 2.0
    bend: float = 0.0
    heading: float = 2.5
    sensors: int = 1
    mismatch: float = 1.5
    lines: float = 0.2
    tilt: float = 0.0
    zigzag: bool = True
    lag: float = 0.45
    jitter: float = 0.0
    spikes: float = 0.0004
    unfinished: float = 0.0


USUAL = Faults()
FLAWLESS = Faults(offset=0, drift=0, heading=0, lines=0, lag=0, spikes=0)


@dataclass(frozen=True)
class Walked:
    """``lags`` (grid row, grid column) are the metres by which anomalies appear too far along each first line."""

    raster: Raster
    lags: np.ndarray


def walk(
    raster: Raster, seed: int, *, grid_size: float, grid_width: float | None = None, faults: Faults = USUAL
) -> Walked:
    """Survey a fault-free raster along its rows, in grids ``grid_size`` m long and ``grid_width`` m wide."""
    rng = np.random.default_rng(seed)
    across, along = raster.grid.spacing
    grid_width = grid_width or grid_size
    height, width = max(round(grid_width / across), 1), max(round(grid_size / along), 1)
    tops, lefts = range(0, raster.grid.height, height), range(0, raster.grid.width, width)
    ground = np.where(np.isnan(raster.values), np.nanmedian(raster.values), raster.values)
    values = np.empty(raster.grid.shape, np.float32)
    lags = rng.uniform(0, faults.lag, (len(tops), len(lefts))) * faults.zigzag
    for (i, j), lag in np.ndenumerate(lags):
        block = values[tops[i] : tops[i] + height, lefts[j] : lefts[j] + width]
        passes = np.arange(len(block)) // faults.sensors
        direction = 1 - 2 * (passes % 2) * faults.zigzag
        shifts = (direction * lag + rng.normal(0, faults.jitter, len(block))[passes]) / along
        block[:] = _read(ground[tops[i] : tops[i] + height], lefts[j] - shifts, block.shape[1])
        block += _levels(rng, direction, block.shape[1], faults)
        if rng.random() < faults.unfinished:
            _abandon(rng, block)
    wild = rng.random(values.shape) < faults.spikes
    values[wild] += rng.choice([-1, 1], wild.sum()) * rng.uniform(20, 90, wild.sum())
    values[np.isnan(raster.values)] = np.nan
    info = replace(
        SurveyInfo.of(raster.metadata),
        grid_size=grid_size,
        grid_width=grid_width,
        walking="zigzag" if faults.zigzag else "parallel",
    )
    return Walked(Raster(values, raster.grid, info.stored_in(raster.metadata)), lags)


def _read(lines: np.ndarray, starts: np.ndarray, count: int) -> np.ndarray:
    """``count`` readings of each line from a fractional column on, by cubic spline."""
    from scipy.ndimage import shift

    margin = 12
    first = max(int(starts.min()) - margin, 0)
    near = lines[:, first : max(int(starts.max()), 0) + count + margin]
    return np.array([shift(line, first - start, mode="nearest")[:count] for line, start in zip(near, starts)])


def _levels(rng: np.random.Generator, direction: np.ndarray, count: int, faults: Faults) -> np.ndarray:
    """What the instrument adds to each reading of one grid."""
    lines = len(direction)
    time = np.linspace(-0.5, 0.5, lines)
    level = rng.normal(0, faults.offset) + rng.normal(0, faults.lines, lines)
    level += rng.normal(0, faults.drift) * time + rng.normal(0, faults.drift * faults.bend) * 4 * time**2
    heading = rng.uniform(-faults.heading, faults.heading, faults.sensors)
    mismatch = rng.uniform(-faults.mismatch, faults.mismatch, faults.sensors)
    # On the way back the sensors change sides.
    sensor = np.where(direction > 0, np.arange(lines), -1 - np.arange(lines)) % faults.sensors
    level += heading[sensor] * direction + (mismatch - mismatch.mean())[sensor]
    return level[:, None] + np.outer(rng.normal(0, faults.tilt, lines), np.linspace(-0.5, 0.5, count))


def _abandon(rng: np.random.Generator, block: np.ndarray) -> None:
    """Cut a grid's lines short at a slanting hedge, and leave its last lines out."""
    lines, count = block.shape
    ends = np.linspace(rng.uniform(0.3, 1.2), rng.uniform(0.3, 1.2), lines) * count
    block[np.arange(count) >= ends[:, None]] = np.nan
    block[round(lines * rng.uniform(0.3, 1)) :] = np.nan
