"""Telling the marks of surveying and ploughing from ditches."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import KDTree

from ..survey.metadata import SurveyInfo
from .lattice import Lattice
from .lines import Ground, Line
from .paths import principal_axes

_USUAL_GRIDS = (20.0, 30.0, 40.0)


def stripe_likeness(ground: Ground, line: Line, info: SurveyInfo, unit: float) -> float:
    """1 for a line that keeps to one traverse and is a fault of that traverse; 0.6 if it may be one; else 0.

    A ditch is a metre or so wide, so it shows on the next traverses unless they are as far apart as that. Then it is
    known from a stripe by not starting and stopping at the edges of grids.
    """
    if info.traverses not in ("rows", "columns"):
        return 0.0
    lattice, across = ground.lattice, int(info.traverses == "columns")
    interval, position = lattice.spacing[across], line.points[:, across]
    traverse = (np.median(position) // interval + 0.5) * interval
    on_it = np.abs(position - traverse) < max(0.4 * interval, 0.3)
    if on_it.mean() < 0.75:
        return 0.0
    places = np.repeat(line.points[None, on_it], 3, axis=0)
    places[..., across] = traverse + interval * np.array([[0], [1], [-1]])
    own, *beside = np.median(lattice.sample(ground.values, places, order=0), axis=1)
    if max(beside) > 0.3 * own:
        return 0.0
    if interval <= 0.6:
        return 1.0
    ends = np.sort(line.points[[0, -1], 1 - across])
    edges = _grid_edges(lattice, info, 1 - across, unit)
    if edges is None:
        return 0.6 * (ends[1] - ends[0] < 1.1 * max(_USUAL_GRIDS) / unit)
    outside = np.repeat(line.points[:1], 2, axis=0)
    outside[:, 1 - across] = ends + np.array([-2, 2])
    at_edge = (np.abs(ends[:, None] - edges).min(axis=1) < 2) | ~lattice.sample(ground.valid, outside, order=0)
    if ends[1] - ends[0] > 1.2 * np.diff(edges).max():
        return 0.6 * at_edge.all() * (ends[1] - ends[0] < 2.2 * np.diff(edges).max())
    return 1.0 if at_edge.all() else 0.6 * (at_edge.any() or line.contrast < 4)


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
