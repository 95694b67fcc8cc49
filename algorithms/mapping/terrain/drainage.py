"""The area that drains through each cell, by multiple flow directions, and the wetness index."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...feedback import SILENT, Feedback
from ...raster import Block, Grid, Raster
from .depressions import fill_depressions
from .flats import NOT_FLAT, Flats, resolve_flats
from .ground import Steps, ground_steps
from .lattice import MARGIN, NEIGHBOURS, Lattice, distinct
from .surface import DIRECTIONS, Surface

MAX_DRAINAGE_CELLS = 120_000_000
LEAST_GRADIENT = 0.001
_FRONT = 1 << 13


@dataclass(frozen=True)
class Drainage:
    """``area`` (row, column) is in m² and includes the cell itself.

    ``flat_width`` is the width in cells of the level ground that a cell lies on, with a halo of one cell, and
    ``height_step`` the least difference between neighbouring heights, in the DEM's unit: 1 for whole metres.
    """

    area: np.ndarray
    flat_width: np.ndarray
    height_step: float

    def wetness(self, block: Block, surface: Surface, steps: Steps, *, height_unit: float = 1) -> np.ndarray:
        """ln(a / tan β) for a block, where a is the area for each metre of contour (Beven and Kirkby 1979)."""
        cell = np.sqrt(np.abs(steps.signed_area))
        crossing = sum(
            conductance * np.abs(surface.x * east + surface.y * north)
            for conductance, (east, north) in zip(_conductances(steps), (steps.vector(*way) for way in DIRECTIONS))
        )
        gradient = surface.gradient
        contour = cell * np.divide(crossing * cell, gradient, out=np.ones_like(gradient), where=gradient > 1e-9)
        # Rounded heights turn a gentle slope into terraces. Its gradient is one step over the width of a terrace.
        width, step = self._widest_flat(block), self.height_step * height_unit / cell
        gradient = np.where((width > 0) & (gradient < 0.75 * step), step / np.maximum(width, 1), gradient)
        return np.log(self.area[block] / (contour * np.maximum(gradient, LEAST_GRADIENT)))

    def _widest_flat(self, block: Block) -> np.ndarray:
        width = self.flat_width[block[0].start : block[0].stop + 2, block[1].start : block[1].stop + 2]
        width = np.maximum.reduce([width[:-2], width[1:-1], width[2:]])
        return np.maximum.reduce([width[:, :-2], width[:, 1:-1], width[:, 2:]])


def drainage(dem: Raster, feedback: Feedback = SILENT) -> Drainage:
    """Route every cell's area downhill, through depressions and over flats, to an edge of the raster or its data."""
    lattice = Lattice.around(dem.values)
    height_step = _height_step(lattice, feedback.part(0, 0.02))
    fill_depressions(lattice, feedback.part(0.02, 0.25))
    flats = resolve_flats(lattice, feedback.part(0.25, 0.35))
    area = _accumulate(lattice, flats, dem.grid, feedback.part(0.35, 1))
    halo = slice(MARGIN - 1, 1 - MARGIN)
    return Drainage(lattice.inner(area), flats.width.reshape(-1, lattice.width)[halo, halo], height_step)


def _conductances(steps: Steps) -> list[np.ndarray]:
    """The share of flow for each metre of drop in each of the four ``DIRECTIONS``.

    On square cells these are the contour lengths of Quinn et al. (1991) over the distances. On other cells they keep
    Σ c·d·dᵀ isotropic, so that the mean flow on a plane still runs straight downhill.
    """
    along, across = steps.length(0, 1) ** 2, steps.length(1, 0) ** 2
    diagonal = 0.5 / (along + across)
    return [1 / along - 2 * diagonal, 1 / across - 2 * diagonal, diagonal, diagonal]


def _height_step(lattice: Lattice, feedback: Feedback) -> float:
    least = np.inf
    for run in feedback.each(lattice.runs()):
        for heights in lattice.neighbours(lattice.z, run)[:2]:
            difference = np.abs(heights - lattice.z[run])
            least = np.where(difference > 0, difference, np.inf).min(initial=least)
    return float(least) if np.isfinite(least) else 0.0


def _continue_past_edges(lattice: Lattice) -> None:
    """Carry slopes that fall towards an edge one cell further, so that water leaves there rather than run along it."""
    z = lattice.z.reshape(-1, lattice.width)
    for side in (z, z[::-1], z.T, z.T[::-1]):
        edge, inside = side[MARGIN], side[MARGIN + 1]
        side[MARGIN - 1] = np.where(inside > edge, edge - (inside - edge), np.nan)


def _donor_counts(lattice: Lattice, rank: np.ndarray, feedback: Feedback) -> np.ndarray:
    """How many neighbours drain into each cell; -1 for NoData."""
    z, counts = lattice.z, np.full(lattice.z.size, -1, np.int8)
    for run in feedback.each(lattice.runs()):
        counts[run] += ~np.isnan(z[run])
        for heights, ranks in zip(lattice.neighbours(z, run), lattice.neighbours(rank, run)):
            counts[run] += (heights > z[run]) | ((heights == z[run]) & (ranks > rank[run]))
    return counts


def _accumulate(lattice: Lattice, flats: Flats, grid: Grid, feedback: Feedback) -> np.ndarray:
    """Pass areas downhill, a front of cells at a time. A cell joins a front when all its donors are done."""
    z, rank, offsets = lattice.z, flats.rank, lattice.offsets[:, None]
    waiting = _donor_counts(lattice, rank, feedback.part(0, 0.05))
    _continue_past_edges(lattice)  # After the count, so that the cells outside never pass water back.
    area = np.zeros(z.size)
    for block in grid.blocks():
        feedback.check()
        own = np.abs(ground_steps(grid.part(block)).signed_area)
        lattice.inner(area)[block] = np.where(np.isnan(lattice.inner(z)[block]), np.nan, own)
    conductance = _conductance_by_row(grid)
    # Sources are taken a run at a time and followed as far as they lead, which keeps the work within the cache.
    sources = [np.flatnonzero(waiting[run] == 0) + run.start for run in reversed(lattice.runs())]
    fronts: list[np.ndarray] = []
    done, routing = 0, feedback.part(0.05, 1)
    while fronts or sources:
        routing.step(done / z.size)
        cells = _next_front(fronts, sources)
        done += cells.size
        around = cells + offsets
        drop = z.take(cells) - z.take(around)
        level = np.flatnonzero(rank.take(cells) != NOT_FLAT)
        if level.size:
            drop[:, level] = (drop[:, level] == 0) * (rank.take(cells[level]) - rank.take(around[:, level]))
        downhill = np.flatnonzero(drop > 0)
        way, donor = np.divmod(downhill, max(cells.size, 1))
        weight = drop.take(downhill) * conductance.take((cells // lattice.width * len(NEIGHBOURS)).take(donor) + way)
        total = np.bincount(donor, weight, cells.size)
        receivers = around.take(downhill)
        np.add.at(area, receivers, weight * (area.take(cells) / np.where(total > 0, total, 1)).take(donor))
        np.subtract.at(waiting, receivers, np.int8(1))
        ready = distinct(receivers[waiting.take(receivers) == 0])
        if ready.size:
            fronts.append(ready)
    return area


def _next_front(fronts: list[np.ndarray], sources: list[np.ndarray]) -> np.ndarray:
    """Take up to ``_FRONT`` cells that are ready, with new sources only to make up the number."""
    parts, room = [], _FRONT
    while room and (fronts or sources):
        stock = fronts or sources
        cells = stock.pop()
        if cells.size > room:
            stock.append(cells[room:])
        parts.append(cells[:room])
        room -= parts[-1].size
    return np.concatenate(parts)


def _conductance_by_row(grid: Grid) -> np.ndarray:
    """The conductances (row of the lattice, neighbour), taken down the middle column."""
    rows = np.clip(np.arange(-MARGIN, grid.height + MARGIN), 0, grid.height - 1)
    return np.stack(_conductances(ground_steps(grid, rows, np.array(grid.width // 2))) * 2, axis=1)
