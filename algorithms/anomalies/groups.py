"""Grouping selected cells, and parting the groups that hold several features by iterative Gustafson–Kessel."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from ..clustering import split_points
from .lattice import Lattice
from .lines import Ground
from .paths import ellipse, evenly, join, length_of

_LEAST_AREA = 0.4
_BROAD = 4.0
_MOST_PARTS = 8
_MOST_POINTS = 300


def connected(selected: np.ndarray) -> list[np.ndarray]:
    """The flat indices of each group of cells that touch, if only at a corner."""
    return cells_by_label(ndimage.label(selected, np.ones((3, 3)))[0])[1]


def cells_by_label(labels: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """The labels above zero that occur, and the flat indices of each."""
    cells = np.flatnonzero(labels)
    cells = cells[np.argsort(labels.ravel()[cells], kind="stable")]
    found, starts = np.unique(labels.ravel()[cells], return_index=True)
    return found, np.split(cells, starts[1:]) if cells.size else []


def centres_of(lattice: Lattice, cells: np.ndarray) -> np.ndarray:
    return lattice.points(*np.divmod(cells, lattice.shape[1]))


def extent_of(lattice: Lattice, cells: np.ndarray) -> tuple[float, float, np.ndarray]:
    """The length and width of the ellipse with the same spread as some cells, and the unit vector of its long axis."""
    (down, along), (rows, columns) = lattice.spacing, np.divmod(cells, lattice.shape[1])
    y, x = rows - rows.sum() / cells.size, columns - columns.sum() / cells.size
    yy, xx = (float(y @ y) / cells.size + 1 / 12) * down**2, (float(x @ x) / cells.size + 1 / 12) * along**2
    major, minor, angle = ellipse(yy, float(y @ x) / cells.size * down * along, xx)
    return 4 * math.sqrt(major), 4 * math.sqrt(minor), np.array([math.cos(angle), math.sin(angle)])


def part_groups(ground: Ground, selected: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
    """The cells of each feature among the selected ones, with a centre line if it is a chain of long pieces."""
    lattice = ground.lattice
    summits = selected & (ground.smooth == lattice.greatest(ground.smooth, 0.3))
    for cells in lattice.feedback.quiet().each(connected(selected)):
        tops = _distinct(ground, cells[summits.ravel()[cells]])
        area = cells.size * lattice.cell_area
        if not tops or area < _LEAST_AREA:
            continue  # the skirt of something else
        if cells.size < 6 or (len(tops) < 2 and area < 5):
            yield cells, None
            continue
        length, width, _ = extent_of(lattice, cells)
        if width > _BROAD and (whole := _solid(ground, cells)) is not None:
            yield whole, None
            continue
        winding = area >= 5 and area < 0.6 * np.pi / 4 * length * width
        if len(tops) < 2 and not winding:
            yield cells, None
            continue
        parts = _split(lattice, cells, min(max(len(tops), round(area / 3) * winding, 2), _MOST_PARTS))
        yield from _reunited(ground, parts, tops, 1.5 if winding else 2)


def _solid(ground: Ground, cells: np.ndarray) -> np.ndarray | None:
    """A group with its middle, if it is the rim of one broad feature, over which a gradiometer's reading sags."""
    lattice = ground.lattice
    rows, columns = np.divmod(cells, lattice.shape[1])
    mask = np.zeros((np.ptp(rows) + 1, np.ptp(columns) + 1), bool)
    mask[rows - rows.min(), columns - columns.min()] = True
    down, along = np.nonzero(ndimage.binary_fill_holes(mask))
    whole = (down + rows.min()) * lattice.shape[1] + along + columns.min()
    length, width, _ = extent_of(lattice, whole)
    raised = np.percentile(ground.smooth.ravel()[whole], 3) > 0.15 * np.median(ground.smooth.ravel()[cells])
    return whole if raised and whole.size * lattice.cell_area > 0.9 * np.pi / 4 * length * width else None


def _distinct(ground: Ground, summits: np.ndarray) -> list[int]:
    """The summits that a clear saddle parts from every higher one."""
    if summits.size < 2:
        return summits.tolist()
    heights = ground.smooth.ravel()
    summits = summits[np.argsort(-heights[summits], kind="stable")][: 4 * _MOST_PARTS]
    points, share = centres_of(ground.lattice, summits), np.linspace(0, 1, 9)[:, None]
    saddles = ground.lattice.sample(ground.smooth, points[:, None, None] * share + points[:, None] * (1 - share)).min(
        axis=2
    )
    dips = np.maximum(0.1 * heights[summits], 0.7 * ground.noise.ravel()[summits])
    return [int(cell) for n, cell in enumerate(summits) if (saddles[n, :n] < heights[cell] - dips[n]).all()]


def _split(lattice: Lattice, cells: np.ndarray, most: int) -> list[np.ndarray]:
    points = centres_of(lattice, cells)
    sample = points[np.sort(np.random.default_rng(0).permutation(len(points))[:_MOST_POINTS])]
    footprint = np.diag(np.square(lattice.spacing)) / 12
    memberships = split_points(sample, cell=footprint, max_classes=most, starts=1, feedback=lattice.feedback)
    owners = memberships.argmax(axis=0)[KDTree(sample).query(points)[1]]
    return [cells[owners == owner] for owner in np.unique(owners)]


def _reunited(
    ground: Ground, parts: list[np.ndarray], tops: list[int], slimness: float
) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
    """Chain the long parts, which are ``slimness`` times as long as wide, and share the others among their summits."""
    lattice = ground.lattice
    long, axes = [], []
    for part in parts:
        length, width, axis = extent_of(lattice, part)
        if length > slimness * width and length > 2.2:
            long.append(part)
            axes.append(evenly(centres_of(lattice, part).mean(axis=0) + 0.4 * length * np.array([-axis, axis])))
    rest = np.concatenate(parts)
    for chain, members in join(axes):
        cells = np.concatenate([long[member] for member in members])
        if length_of(chain) > max(4.5, (3 * cells.size * lattice.cell_area) ** 0.5):  # three times as long as wide
            rest = np.setdiff1d(rest, cells, assume_unique=True)
            yield cells, chain
    summits = np.array(tops)[np.isin(tops, rest)]
    if summits.size:
        owners = KDTree(centres_of(lattice, summits)).query(centres_of(lattice, rest))[1]
        for part in parts:
            (own,) = np.nonzero(np.isin(summits, part))
            if own.size == 1:
                owners[np.isin(rest, part)] = own[0]
        yield from ((rest[owners == owner], None) for owner in np.unique(owners))
