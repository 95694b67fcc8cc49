"""A site put together from its grids."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, check_size, with_step
from .gridding import only_dummies
from .importing import OnRead, describe
from .layout import Entry
from .members import Member, read_members, shared_info, usual_extent
from .metadata import WalkedGrid
from .options import ImportOptions
from .placement import DEFAULT_BEARING, intervals, site_to_map, storable
from .quarter_turns import field_grids, moved_grid, rearranged

OVERLAPS = ("stop", "later", "mean")
# Common cells may be this many times finer than the finest grid's.
_MOST_REFINEMENT = 5


@dataclass(frozen=True)
class PlacedGrid:
    """A grid on the site. ``cells`` takes its (reading, traverse) to site metres; ``bearing`` is on the map."""

    member: Member
    cells: Affine
    bearing: float
    side: str

    def corners(self) -> tuple[np.ndarray, np.ndarray]:
        """Site x and y of its corners, from the start of the first traverse to its end and on round."""
        rows, columns = self.member.contents.values.shape
        return self.cells * (np.array([0, columns, columns, 0]), np.array([0, 0, rows, rows]))


@dataclass(frozen=True)
class Site:
    """``to_map`` takes site metres to the map."""

    raster: Raster
    grids: list[PlacedGrid]
    to_map: Affine


def import_grids(
    entries: Sequence[Entry],
    options: ImportOptions | None = None,
    *,
    overlap: str = "stop",
    feedback: Feedback = SILENT,
    on_read: OnRead = list,
) -> Site:
    """Assemble a site whose rows run along its bearing. No reading is interpolated.

    Where grids differ in sampling, cells are fine enough for all, and coarser readings fill several. ``overlap``
    says what to do where two grids have readings: ``stop``, keep the ``later`` one's, or take the ``mean``.
    """
    options = options or ImportOptions()
    for path, count in Counter(entry.path for entry in entries).items():
        if count > 1:
            feedback.warn(tr("{name} is in the layout {count} times.", name=path.name, count=count))
    members = read_members(entries, options, feedback.part(0, 0.85), on_read)
    bearing, grids = _place(members, options, feedback)
    to_map = site_to_map(bearing, options)
    site = _site_cells(grids, feedback)
    values, walked = _paint(grids, site, overlap, feedback.part(0.85, 1))
    if np.isnan(values).all():
        raise only_dummies(tr("The site"))
    info = replace(shared_info(members, walked, options), site=tuple((~to_map)[:6]))
    listing = [[grid.member.name, grid.cells.c, grid.cells.f, grid.bearing, grid.side] for grid in grids]
    metadata = with_step(info.stored_in({}), "importgrids", **options.chosen(), overlap=overlap, layout=listing)
    raster = Raster(values, Grid(*site.shape, storable(to_map * site.transform), options.crs), metadata)
    feedback.info(tr("{count} grids are assembled, on a bearing of {bearing:g}°.", count=len(grids), bearing=bearing))
    describe(raster, feedback, on_map=options.origin is not None)
    return Site(raster, grids, to_map)


def _place(members: list[Member], options: ImportOptions, feedback: Feedback) -> tuple[float, list[PlacedGrid]]:
    """The site's bearing, and its grids. Unless the user gives it, it is that of the grid nearest the origin."""
    first = min(members, key=lambda member: abs(member.entry.x) + abs(member.entry.y))
    stated = [member.contents.bearing for member in (first, *members)]
    site = next(b for b in (options.bearing, first.entry.bearing, *stated, DEFAULT_BEARING) if b is not None)
    unset = [member.contents.bearing for member in members if member.entry.bearing is None]
    if options.bearing is not None and len(set(unset) - {None}) > 1:
        feedback.warn(
            tr(
                "The files give different first directions, but yours is used for all. A layout table can "
                "give each its own."
            )
        )
    square, grids = usual_extent(members, options), []
    for member in members:
        entry, own = member.entry, member.contents.bearing if options.bearing is None else None
        bearing = next(b for b in (entry.bearing, own, site) if b is not None)
        turn = round((bearing - site) / 90)
        if abs(bearing - site - 90 * turn) > 0.5:
            raise InputError(
                tr(
                    "{name} has a bearing of {bearing:g}°, which is not square to the site's {site:g}°. Correct it in "
                    "the layout, or import that grid alone.",
                    name=member.name,
                    bearing=bearing,
                    site=site,
                )
            )
        if turn % 4 and entry.bearing is None:
            feedback.warn(
                tr(
                    "{name} is turned to a bearing of {bearing:g}°, as its file says.",
                    name=member.name,
                    bearing=bearing,
                )
            )
        left = options.left if entry.left is None else entry.left
        axes = Affine.rotation(90 * turn * (-1 if options.left else 1)) * Affine.scale(
            1, 1 if left == options.left else -1
        )
        x, y = entry.x, entry.y
        if entry.in_squares:
            x, y = (x + (axes.a + axes.b < 0)) * square[0], (y + (axes.d + axes.e < 0)) * square[1]
        cells = Affine.translation(x, y) * axes * Affine.scale(*intervals(member.contents))
        grids.append(PlacedGrid(member, cells, (site + 90 * turn) % 360, "left" if left else "right"))
    return site, grids


def _site_cells(grids: list[PlacedGrid], feedback: Feedback) -> Grid:
    """The coarsest cells, in site metres, that every grid's readings fill whole."""
    corners = np.array([grid.corners() for grid in grids])
    low, high = corners.min(axis=(0, 2)), corners.max(axis=(0, 2))
    steps = np.abs([[grid.cells.a + grid.cells.b, grid.cells.d + grid.cells.e] for grid in grids])
    size = np.array([_common_step(steps[:, axis], grids) for axis in (0, 1)])
    offsets = corners.min(axis=2) - low
    halves = (_misfit(offsets, size).max(axis=0) > 0.005) & (_misfit(offsets, size / 2).max(axis=0) <= 0.005)
    size[halves] /= 2
    for grid, shift in zip(grids, np.hypot(*_misfit(offsets, size).T)):
        if shift > 0.005:
            feedback.warn(
                tr("{name} is moved by {shift:.2f} m to fit the site's cells.", name=grid.member.name, shift=shift)
            )
    if (steps > 1.01 * size).any():
        feedback.info(tr("The grids need common cells, so some readings fill several."))
    columns, rows = (math.ceil(cells - 0.01) for cells in (high - low) / size)
    site = Grid(rows, columns, Affine.translation(*low.tolist()) * Affine.scale(*size.tolist()))
    check_size(site, tr("The site"))
    return site


def _misfit(offsets: np.ndarray, size: np.ndarray) -> np.ndarray:
    return np.abs(offsets - np.round(offsets / size) * size)


def _common_step(steps: np.ndarray, grids: list[PlacedGrid]) -> float:
    finest = float(steps.min())
    ratios = [Fraction(step / finest).limit_denominator(_MOST_REFINEMENT) for step in steps.tolist()]
    parts = math.lcm(*(ratio.denominator for ratio in ratios))
    errors = np.abs(np.array(ratios, float) * finest / steps - 1)
    if parts > _MOST_REFINEMENT or errors.max() > 1e-4:
        odd = int(errors.argmax() if errors.max() > 1e-4 else np.argmax([ratio.denominator for ratio in ratios]))
        raise InputError(
            tr(
                "{name} has readings every {step:g} m and {other} every {finest:g} m, which share no cell size. "
                "Import them apart.",
                name=grids[odd].member.name,
                step=steps[odd],
                other=grids[int(steps.argmin())].member.name,
                finest=finest,
            )
        )
    return finest / parts


def _paint(
    grids: list[PlacedGrid], site: Grid, overlap: str, feedback: Feedback
) -> tuple[np.ndarray, list[WalkedGrid]]:
    values = np.full(site.shape, np.nan, np.float32)
    visits = np.zeros(site.shape, np.uint16) if overlap == "mean" else None
    wholes: list[WalkedGrid] = []
    walked: list[WalkedGrid] = []
    for grid in feedback.each(grids):
        contents, to_cells = grid.member.contents, ~site.transform * grid.cells
        whole = moved_grid(WalkedGrid(grid.member.name, 0, 0, *contents.values.shape), to_cells)
        block = slice(whole.row, whole.row + whole.height), slice(whole.column, whole.column + whole.width)
        new, old = rearranged(contents.values, to_cells), values[block]
        known = np.isfinite(new)
        if (shared := known & np.isfinite(old)).any():
            _report_overlap(whole, wholes, shared, overlap, feedback)
        if visits is not None:
            visits[block] += known
            new = np.where(shared, old + (new - old) / np.maximum(visits[block], 1), new)
        old[known] = new[known]
        wholes.append(whole)
        parts = field_grids(whole.name, contents.values.shape, intervals(contents)[::-1], contents.info)
        walked += [moved_grid(part, to_cells) for part in parts]
    return values, walked


def _report_overlap(
    grid: WalkedGrid, earlier: list[WalkedGrid], shared: np.ndarray, overlap: str, feedback: Feedback
) -> None:
    row, column = np.argwhere(shared)[0] + (grid.row, grid.column)
    other = next(g for g in reversed(earlier) if 0 <= row - g.row < g.height and 0 <= column - g.column < g.width)
    facts = {"name": grid.name, "other": other.name, "count": int(shared.sum())}
    if overlap == "later":
        feedback.warn(tr("{name} overlaps {other}, and replaces the readings in {count} cells.", **facts))
    elif overlap == "mean":
        feedback.warn(tr("{name} overlaps {other}. {count} cells hold the mean.", **facts))
    else:
        raise InputError(
            tr(
                "{name} overlaps {other} in {count} cells. Check their x, y and direction, and the intervals. If the "
                "overlap is meant, choose which readings to keep (OVERLAP).",
                **facts,
            )
        )
