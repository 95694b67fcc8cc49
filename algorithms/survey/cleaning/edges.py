"""The steps in level where two grids meet."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...feedback import Feedback
from . import gaps

_REACH = 4
"""Cells on each side from which the ground is carried up to an edge."""
_PIECES = 4
"""Each edge is measured in this many pieces, which shows the drift along it."""
_CONTROLS = (-13, -11, -9, -7, -5, 5, 7, 9, 11, 13)
"""Cells by which edges are moved into the grids, where steps are nothing but noise."""


@dataclass(frozen=True)
class Steps:
    """Pieces of edge: the step at each and its SD. The sparse ``design`` turns levels of lines into those steps."""

    sizes: np.ndarray
    noise: np.ndarray
    design: Any


def measure_steps(values: np.ndarray, lines: np.ndarray, owner: np.ndarray, feedback: Feedback) -> Steps:
    """``lines`` numbers the line of each cell, with −1 for none, and ``owner`` gives the grid of each line."""
    from scipy import sparse

    grids = np.append(owner, -1).astype(np.int32)[lines]
    one, other = (
        _steps_between_columns(turn(values), turn(lines), turn(grids), len(owner), feedback.quiet())
        for turn in feedback.each((np.asarray, np.transpose))
    )
    return Steps(
        np.r_[one.sizes, other.sizes], np.r_[one.noise, other.noise], sparse.vstack([one.design, other.design])
    )


def _steps_between_columns(
    values: np.ndarray, lines: np.ndarray, grids: np.ndarray, line_count: int, feedback: Feedback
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

    def differences(shift: int) -> np.ndarray:
        """(edge, piece, difference across the edge): means of what lies within one grid, and of the step itself."""
        near = columns[:, None] + shift + np.arange(-_REACH, _REACH + 2)
        cells = rows[:, None], near.clip(0, values.shape[1] - 1)
        within = (np.diff(grids[cells]) == 0) & (np.diff(cells[1]) == 1)
        within[:, _REACH] |= shift == 0
        table = np.full((shape[0] * _PIECES, 2 * _REACH + 1, shape[2]), np.nan, np.float32)
        table[piece, :, place] = np.where(within, np.diff(values[cells]), np.nan)
        return table.reshape(*shape[:2], -1, shape[2])

    shifts = _CONTROLS if len(edge) < 20_000 else _CONTROLS[2:-2:2]
    controls = np.concatenate([differences(shift) for shift in feedback.each(shifts)])
    weights = _extrapolation(controls)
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


def _extrapolation(controls: np.ndarray) -> np.ndarray:
    """Weights that best predict a difference from those on either side of it, learned inside the grids.

    In white noise they average a strip on each side, and on smooth ground they carry its slope across.
    """
    limit = 3 * gaps.overall_spread(controls)
    table = gaps.mean(controls.clip(-limit, limit)).reshape(-1, 2 * _REACH + 1).astype(float)
    table = table[np.isfinite(table).all(1)]
    if len(table) < 10 * _REACH:
        return np.zeros(_REACH)
    sides = table[:, _REACH + 1 :] + table[:, _REACH - 1 :: -1]
    normal = sides.T @ sides
    return np.linalg.solve(normal + np.eye(_REACH) * (0.02 * normal[0, 0] + 1e-12), sides.T @ table[:, _REACH])


def _step(table: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The middle difference less its prediction, for each cell of each piece."""
    taps = np.r_[weights[::-1], 0, weights].astype(np.float32)
    return table[:, :, _REACH] - taps @ gaps.zeroed(table)
