"""How good each cell is as a field site, and the best score in each small tile of a raster.

Sites are drawn from queues: one for each class, then one for the transition between each pair of classes.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...classes import MapClass
from ...feedback import Feedback
from ...raster import Block, Stack
from ...raster.grid import TILE
from ...raster.memory import no_values
from ..maps import rank
from ..memberships import read_memberships

_SMALL_TILE = 64
_MOST_BOUNDS = 1 << 24


class Scores:
    """Turns memberships (band, ...) into scores. A score of 0 rules a cell out."""

    def __init__(self, classes: Sequence[MapClass], *, least: float, transitions: bool) -> None:
        self.bands = [band for band, item in enumerate(classes) if not item.extragrade]
        self.pairs = list(combinations(self.bands, 2)) if transitions else []
        self.queues = len(self.bands) + len(self.pairs)
        self._least = np.float32(least)
        self._queue_of = np.zeros((len(self.bands),) * 2, np.int32)
        for queue, (first, second) in enumerate(self.pairs, len(self.bands)):
            one, other = self.bands.index(first), self.bands.index(second)
            self._queue_of[one, other] = self._queue_of[other, one] = queue

    def typical(self, memberships: np.ndarray) -> np.ndarray:
        """A class's score is its membership, if that is high enough."""
        return np.where(memberships >= self._least, memberships, 0)

    def transition(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each cell, the queue of its two strongest classes and its score there.

        The score is the weaker of the two memberships. Unlike the confusion index, it is low where a cell is equally
        unlike all classes. A cell is in transition if that membership is at least half of the largest.
        """
        own = values[self.bands]
        strongest = rank(own).labels
        np.put_along_axis(own, strongest[None] - 1, -1, axis=0)
        runner_up = rank(own)
        scores = np.where(2 * runner_up.first >= values.max(axis=0), runner_up.first, 0)
        return self._queue_of[strongest - 1, runner_up.labels - 1], scores

    def of_queue(self, queue: int, values: np.ndarray) -> np.ndarray:
        if queue < len(self.bands):
            return self.typical(values[self.bands[queue]])
        queues, scores = self.transition(values)
        return np.where(queues == queue, scores, 0)


@dataclass(frozen=True)
class Overview:
    """``best`` scores (queue, tile row, tile column) in tiles of ``side`` cells, each queue's size, and valid cells."""

    best: np.ndarray
    side: int
    sizes: np.ndarray
    cells: int


def read_complete(stack: Stack, block: Block) -> np.ndarray:
    """Memberships (band, row, column), all 0 in a cell where any is NoData."""
    values = read_memberships(stack, block)
    values[:, np.isnan(values).any(axis=0)] = 0
    return values


def look_over(stack: Stack, scores: Scores, feedback: Feedback) -> Overview:
    """The one pass over the whole raster."""
    side = _SMALL_TILE if scores.queues * stack.grid.cells <= _MOST_BOUNDS * _SMALL_TILE**2 else TILE
    best = np.zeros((scores.queues, *(math.ceil(size / side) for size in stack.grid.shape)), np.float32)
    classes = len(scores.bands)

    def look(block: Block) -> tuple[np.ndarray, int]:
        values = read_complete(stack, block)
        own = best[
            :, block[0].start // side : -(-block[0].stop // side), block[1].start // side : -(-block[1].stop // side)
        ]
        highest = np.stack([values[:, row : row + side].max(axis=1) for row in range(0, values.shape[1], side)], axis=1)
        highest = np.maximum.reduceat(highest, np.arange(0, values.shape[2], side), axis=2)
        own[:classes] = scores.typical(highest[scores.bands])
        sizes = np.zeros(scores.queues)
        if scores.pairs:
            queues, score = scores.transition(values)
            rows, columns = np.nonzero(score)
            queues = queues[rows, columns]
            np.maximum.at(own, (queues, rows // side, columns // side), score[rows, columns])
            sizes += np.bincount(queues, minlength=scores.queues)
        sizes[:classes] = values.sum(axis=(1, 2))[scores.bands]
        return sizes, int(np.count_nonzero(values.max(axis=0) > 0))

    sizes, cells = np.zeros(scores.queues), 0
    for block_sizes, block_cells in feedback.map(look, stack.blocks()):
        sizes, cells = sizes + block_sizes, cells + block_cells
    if cells == 0:
        raise no_values(stack.readers[0].name)
    return Overview(best, side, sizes, cells)
