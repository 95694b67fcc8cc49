"""Telling the marks of surveying and ploughing from ditches."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import KDTree

from ..survey.metadata import SurveyInfo
from .evidence import Evidence
from .lattice import Lattice
from .lines import Ground, Line
from .paths import normals, principal_axes

_LARGEST_GRID = 40.0
_SHORT = 15.0
"""A faint line along the traverses that is shorter than this, in metres, may be what cleaning left of a stripe."""


def fault_likeness(evidence: Evidence, ground: Ground, line: Line) -> float:
    """How likely a line is a leftover stripe, a seam between grids, or the fringe of a fence at the edge."""
    beside = line.points[:, None] + np.array([[-1.5], [1.5]]) * normals(line.points)[:, None]
    fringe = 0.6 * (ground.surveyed(beside).all(axis=1).mean() < 0.5)
    return max(fringe, _stripe_likeness(ground, line, evidence.info, evidence.unit), _seam_likeness(evidence, line))


def _stripe_likeness(ground: Ground, line: Line, info: SurveyInfo, unit: float) -> float:
    """1 for a line that keeps to one traverse and is a fault of that traverse; 0.6 if it may be one; else 0.

    A ditch is a metre or so wide, so it shows on the next traverses unless they are as far apart as that. Then it is
    known from a stripe by not starting and stopping at the edges of grids.
    """
    if info.traverses not in ("rows", "columns"):
        return 0.0
    lattice, across = ground.lattice, int(info.traverses == "columns")
    interval, position = lattice.spacing[across], line.points[:, across]
    traverses, counts = np.unique(position // interval, return_counts=True)
    traverse = (traverses[counts.argmax()] + 0.5) * interval
    on_it = np.abs(position - traverse) < max(0.4 * interval, 0.3)
    wanders = np.ptp(position) > 0.1 * line.length and line.contrast < 3.5
    if wanders and 0.35 < on_it.mean() < 0.75 and _keeps_to(ground, line.points[on_it], across, traverse):
        return 0.6  # a stripe, with a tail that has strayed into the noise
    aligned = np.subtract(*np.percentile(position, [80, 20])) < max(0.1 * min(line.length, _SHORT), 0.5)
    short = line.length < _SHORT or (line.length < _LARGEST_GRID and line.contrast < 3.3)
    if on_it.mean() < 0.75 or not _keeps_to(ground, line.points[on_it], across, traverse):
        return 0.6 * (aligned and short and interval > 0.6 and line.contrast < 6)
    if interval <= 0.6:
        return 1.0
    ends = np.sort(line.points[[0, -1], 1 - across])
    edges = _grid_edges(lattice, info, 1 - across, unit)
    if edges is None:
        return 0.6 * (ends[1] - ends[0] < 1.1 * _LARGEST_GRID / unit)
    outside = np.repeat(line.points[:1], 2, axis=0)
    outside[:, 1 - across] = ends + np.array([-2, 2])
    at_edge = (np.abs(ends[:, None] - edges).min(axis=1) < 2) | ~ground.surveyed(outside)
    if ends[1] - ends[0] > 1.2 * np.diff(edges).max():
        return 0.6 * at_edge.all() * (ends[1] - ends[0] < 2.2 * np.diff(edges).max())
    return 1.0 if at_edge.all() else 0.6 * (at_edge.any() or short or line.contrast < 4)


def _keeps_to(ground: Ground, points: np.ndarray, axis: int, traverse: float) -> bool:
    """Whether a line on a traverse hardly shows on the two beside it."""
    places = np.repeat(points[None], 3, axis=0)
    places[..., axis] = traverse + ground.lattice.spacing[axis] * np.array([[0], [1], [-1]])
    own, *beside = np.median(ground.lattice.sample(ground.values, places, order=0), axis=1)
    return bool(max(beside) <= 0.3 * own)


def _seam_likeness(evidence: Evidence, line: Line) -> float:
    """1 for a line along the rows or columns that is only the high side of a step, as between two grids; else 0."""
    lattice, offsets = evidence.lattice, np.array([-5, -4, -3, 0, 3, 4, 5])
    if np.subtract(*np.percentile(line.points, [85, 15], axis=0)).min() > 1:
        return 0.0
    places = line.points[:, None] + offsets[:, None] * normals(line.points)[:, None]
    profile = np.median(lattice.sample(evidence.soil, places) + lattice.sample(evidence.swell, places), axis=0)
    drops = sorted(abs(profile[3] - side.mean()) for side in (profile[:3], profile[4:]))
    return float(drops[0] < 0.3 * drops[1])


def _grid_edges(lattice: Lattice, info: SurveyInfo, axis: int, unit: float) -> np.ndarray | None:
    if info.grids:
        cells = [(g.column, g.column + g.width) if axis else (g.row, g.row + g.height) for g in info.grids]
        return np.unique(cells) * lattice.spacing[axis]
    if info.grid_size:
        size = info.grid_size / unit
        return np.arange(math.ceil(lattice.shape[axis] * lattice.spacing[axis] / size) + 1) * size
    return None


def parallel_company(lines: list[Line]) -> np.ndarray:
    """For each straight line, on how many other courses within 30 m a line of like strength runs parallel to it."""
    company = np.zeros(len(lines))
    shapes = [principal_axes(line.points) for line in lines]
    straight = [n for n, (variances, _) in enumerate(shapes) if variances[1] < 0.003 * variances[0] + 0.05]
    if len(straight) < 4:
        return company
    owners = np.concatenate([np.full(len(lines[n].points[::10]), n) for n in straight])
    points = np.concatenate([lines[n].points[::10] for n in straight])
    tree, heights = KDTree(points), np.array([np.median(line.crest) for line in lines])
    headings = np.array([axes[0] for _, axes in shapes])
    for n in straight:
        middle, (along, across) = lines[n].points.mean(axis=0), shapes[n][1]
        near = np.array(tree.query_ball_point(middle, 30), int)
        ratio = heights[owners[near]] / max(heights[n], 1e-12)
        near = near[(np.abs(headings[owners[near]] @ along) > math.cos(math.radians(6))) & (ratio > 0.5) & (ratio < 2)]
        company[n] = (np.diff(np.sort((points[near] - middle) @ across)) > 1.5).sum()
    return company
