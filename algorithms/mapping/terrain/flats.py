"""The way that water takes across level ground: towards its outlets and away from its banks (Barnes et al. 2014)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...feedback import SILENT, Feedback
from .lattice import Lattice, batches, distinct

NOT_FLAT = -(1 << 30)
_UNREACHED = -1


@dataclass(frozen=True)
class Flats:
    """For each cell of a lattice: a ``rank`` that falls along the flow, and the ``width`` of its flat in cells.

    A cell with a lower neighbour, or beside NoData, has the rank ``NOT_FLAT`` and the width 0.
    """

    rank: np.ndarray
    width: np.ndarray


def resolve_flats(lattice: Lattice, feedback: Feedback = SILENT) -> Flats:
    """Rank the level cells of a lattice whose depressions are filled."""
    z, flat = lattice.z, np.zeros(lattice.z.size, bool)
    for run in feedback.part(0, 0.1).each(lattice.runs()):
        flat[run] = np.minimum.reduce(lattice.neighbours(z, run)) >= z[run]
    outlets, banks = [], []
    for run in feedback.part(0.1, 0.3).each(lattice.runs()):
        heights, level = lattice.neighbours(z, run), lattice.neighbours(flat, run)
        drains = np.logical_or.reduce([(height == z[run]) & ~other for height, other in zip(heights, level)])
        outlets.append(np.flatnonzero(flat[run] & drains) + run.start)
        banks.append(np.flatnonzero(flat[run] & (np.maximum.reduce(heights) > z[run])) + run.start)
    rank = _steps_from(np.concatenate(outlets), flat, lattice.offsets, feedback.part(0.3, 0.6))
    from_bank = _steps_from(np.concatenate(banks), flat, lattice.offsets, feedback.part(0.6, 0.9))
    width = np.zeros(z.size, np.uint16)
    for span in feedback.part(0.9, 1).each(batches(0, z.size)):
        away = np.maximum(from_bank[span], 0)
        width[span] = np.minimum(rank[span] + away, np.iinfo(width.dtype).max)
        # A step towards the outlet outweighs one towards the bank, so some neighbour always ranks lower.
        rank[span] = np.where(flat[span], 2 * rank[span] - away, NOT_FLAT)
    return Flats(rank, width)


def _steps_from(front: np.ndarray, flat: np.ndarray, offsets: np.ndarray, feedback: Feedback) -> np.ndarray:
    """Steps within ``flat`` from the cells of ``front``, which count 1. Other cells are 0."""
    steps = np.multiply(flat, _UNREACHED, dtype=np.int32)
    steps[front] = count = 1
    done, total = 0, np.count_nonzero(flat)
    while front.size:
        count, done, found = count + 1, done + front.size, []
        for span in batches(0, front.size):
            feedback.step(done / total)
            around = (front[span] + offsets[:, None]).ravel()
            found.append(distinct(around[steps.take(around) == _UNREACHED]))
            steps[found[-1]] = count
        front = np.concatenate(found)
    return steps
