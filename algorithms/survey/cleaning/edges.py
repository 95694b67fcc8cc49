"""The steps in level where two grids meet."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...feedback import Feedback
from . import gaps

_REACH = 3.0
"""Metres on each side from which the ground is carried up to an edge."""
_TAPS = 7
"""The most cells read on each side."""
_PIECES = 4
"""Each edge is measured in this many pieces, which shows the drift along it."""
_CONTROLS = (-3.0, -2.4, -1.8, -1.2, 1.2, 1.8, 2.4, 3.0)
"""Reaches by which edges are moved into the grids, where steps are nothing but noise."""
_CONTROL_EDGES = 60


@dataclass(frozen=True)
class Steps:
    """Pieces of edge: the step at each and its SD. The sparse ``design`` turns levels of lines into those steps."""

    sizes: np.ndarray
    noise: np.ndarray
    design: Any


def measure_steps(
    values: np.ndarray, lines: np.ndarray, owner: np.ndarray, spacing: tuple[float, float], feedback: Feedback
) -> Steps:
    """``lines`` numbers the line of each cell, with −1 for none, and ``owner`` gives the grid of each line."""
    from scipy import sparse

    grids = np.append(owner, -1).astype(np.int32)[lines]
    ways = [(values, lines, grids, len(owner), spacing[1]), (values.T, lines.T, grids.T, len(owner), spacing[0])]
    one, other = feedback.map(lambda way: _steps_between_columns(*way, feedback.quiet()), ways)
    return Steps(
        np.r_[one.sizes, other.sizes], np.r_[one.noise, other.noise], sparse.vstack([one.design, other.design])
    )


def _steps_between_columns(
    values: np.ndarray, lines: np.ndarray, grids: np.ndarray, line_count: int, step: float, feedback: Feedback
) -> Steps:
    from scipy import sparse

    rows, columns = np.nonzero((grids[:, 1:] != grids[:, :-1]) & (grids[:, 1:] >= 0) & (grids[:, :-1] >= 0))
    if not rows.size:
        return Steps(np.zeros(0), np.zeros(0), sparse.csr_matrix((0, line_count)))
    pairs = grids[rows, columns].astype(np.int64) * line_count + grids[rows, columns + 1]
    order = np.argsort(pairs, kind="stable")
    rows, columns = rows[order], columns[order]
    _, starts, edge, lengths = np.unique(pairs[order], return_index=True, return_inverse=True, return_counts=True)
    piece = edge * _PIECES + (np.arange(len(edge)) - starts[edge]) * _PIECES // lengths[edge]
    place = np.arange(len(piece)) - np.searchsorted(piece, piece)
    shape = len(starts), _PIECES, place.max() + 1

    reach = int(np.clip(_REACH / step, 1, 200))
    offsets = np.unique(np.round((reach - 1) * np.linspace(0, 1, _TAPS) ** 1.5).astype(int))

    def differences(shift: int, every: int = 1) -> np.ndarray:
        """(edge, piece, offset, cell): the reading so far after the edge less the one so far before it."""
        chosen = edge % every == 0
        row, column = rows[chosen, None], columns[chosen, None]
        homes = (column + (shift > 0), column + (shift >= 0))
        sides = []
        for near, home in zip((column + shift - offsets, column + shift + 1 + offsets), homes):
            cells = row, near.clip(0, values.shape[1] - 1)
            sides.append(np.where((grids[cells] == grids[row, home]) & (near == cells[1]), values[cells], np.nan))
        table = np.full((-(-shape[0] // every), _PIECES, len(offsets), shape[2]), np.nan, np.float32)
        table[edge[chosen] // every, piece[chosen] % _PIECES, :, place[chosen]] = sides[1] - sides[0]
        return table

    every = 1 + shape[0] // _CONTROL_EDGES
    controls = np.concatenate([differences(round(reaches * reach), every) for reaches in feedback.each(_CONTROLS)])
    weights = _weights(controls)
    actual, control = (_step(table, weights) for table in (differences(0), controls))
    scale = gaps.overall_spread(control if np.isfinite(control).any() else actual - gaps.median(actual)[..., None])
    sizes, control = gaps.centre(actual, scale).ravel(), gaps.centre(control, scale)
    # Errors of the pieces of one edge go together, so their mean is less certain than their own scatter says.
    whole = gaps.mean(control) * np.sqrt(np.isfinite(control).sum(1))
    counts = np.bincount(piece, minlength=len(sizes))
    usual = np.median(counts[counts > 0])
    noise = max(gaps.overall_spread(control), gaps.overall_spread(whole), scale / np.sqrt(usual))

    shares = np.tile(1 / counts[piece], 2) * np.repeat([1, -1], len(piece))
    sides = np.r_[lines[rows, columns + 1], lines[rows, columns]]
    design = sparse.csr_matrix((shares, (np.tile(piece, 2), sides)), (len(sizes), line_count))
    used = counts > 0
    return Steps(sizes[used], noise * np.sqrt(np.maximum(usual / counts[used], 1)), design[used])


def _weights(controls: np.ndarray) -> np.ndarray:
    """Weights of the offsets that sum to 1 and give the smallest steps inside the grids.

    In white noise they average a strip on each side, and on smooth ground they carry its slope across.
    """
    count = controls.shape[2]
    limits = np.array([[3 * gaps.overall_spread(controls[:, :, tap])] for tap in range(count)])
    table = gaps.mean(controls.clip(-limits, limits)).reshape(-1, count).astype(float)
    table = table[np.isfinite(table).all(1)]
    if len(table) < 4 * count:
        return np.eye(count)[0]
    normal = table.T @ table
    weights = np.linalg.solve(normal + np.diag(0.03 * normal.diagonal() + 1e-12), np.ones(count))
    return weights / weights.sum()


def _step(table: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weighted difference at each cell of each piece. Where a reading is missing, a nearer one stands in."""
    for tap in range(1, len(weights)):
        table[:, :, tap] = np.where(np.isnan(table[:, :, tap]), table[:, :, tap - 1], table[:, :, tap])
    return weights.astype(np.float32) @ table
