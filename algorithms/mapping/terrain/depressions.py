"""Filling depressions to the level at which they spill.

Every cell joins the basin of its lowest neighbour. Then, round by round, every basin joins the one beyond its lowest
pass (Borůvka's spanning tree), which at least halves their number. A basin's water stands at the highest of the passes
that it took on its way to the outside. The result is that of a priority flood, with no loop over cells.
"""

from __future__ import annotations

import numpy as np

from ...feedback import SILENT, Feedback
from .lattice import Lattice, batches

_OUTSIDE = 0
Passes = list[tuple[np.ndarray, np.ndarray, np.ndarray]]
"""Batches of the basins on either side of a pass, and its height."""


def fill_depressions(lattice: Lattice, feedback: Feedback = SILENT) -> None:
    """Raise the heights in place, until water can leave every cell for an edge or NoData without climbing."""
    basins, count = _number_trees(_lowest_neighbours(lattice, feedback.part(0, 0.3)), feedback.part(0.3, 0.5))
    passes = _passes(lattice, basins, feedback.part(0.5, 0.7))
    levels = _spill_levels(passes, count, lattice.z.dtype, feedback.quiet())
    for run in feedback.part(0.9, 1).each(lattice.runs()):
        np.maximum(lattice.z[run], levels[basins[run]], out=lattice.z[run])


def _lowest_neighbours(lattice: Lattice, feedback: Feedback) -> np.ndarray:
    """The lowest of each cell and its neighbours, the first among equals; the outside for a cell beside NoData."""
    z, parents = lattice.z, np.full(lattice.z.size, _OUTSIDE, np.int32)
    offsets = np.sort(np.append(lattice.offsets, 0)).astype(np.int32)
    for run in feedback.each(lattice.runs()):
        around = [z[run.start + offset : run.stop + offset] for offset in offsets]
        lowest = np.minimum.reduce(around)
        step = np.zeros(lowest.size, np.int32)
        for offset, heights in zip(offsets[::-1], around[::-1]):
            step += (heights == lowest) * (offset - step)
        parents[run] = np.where(np.isnan(lowest), _OUTSIDE, step + np.arange(run.start, run.stop, dtype=np.int32))
    return parents


def _number_trees(parents: np.ndarray, feedback: Feedback) -> tuple[np.ndarray, int]:
    """Overwrite a forest with the number of each node's tree, and count the trees. Node 0 is the root of tree 0."""
    spans = batches(0, parents.size)
    roots = np.concatenate([np.flatnonzero(parents[s] == np.arange(s.start, s.stop)) + s.start for s in spans])
    for span in feedback.each(spans):
        while not np.array_equal(further := parents.take(parents[span]), parents[span]):
            parents[span] = further
    numbers = np.empty(parents.size, np.int32)
    numbers[roots] = np.arange(roots.size)
    for span in spans:
        feedback.check()
        parents[span] = numbers.take(parents[span])
    return parents, roots.size


def _passes(lattice: Lattice, basins: np.ndarray, feedback: Feedback) -> Passes:
    z, passes = lattice.z, []
    for run in feedback.each(lattice.runs()):
        here, parts = basins[run], []
        for beyond, heights in zip(lattice.neighbours(basins, run)[:4], lattice.neighbours(z, run)):
            cells = np.flatnonzero(here != beyond)
            parts.append((here[cells], beyond[cells], np.maximum(z[run][cells], heights[cells])))
        first, second, height = map(np.concatenate, zip(*parts))
        passes.append((first, second, height))
    return passes


def _spill_levels(passes: Passes, count: int, dtype: np.dtype, feedback: Feedback) -> np.ndarray:
    """For each basin, the least height that water must reach to get outside. Uses up ``passes``."""
    if count == 1:
        return np.full(1, -np.inf, dtype)
    lowest, beyond = _lowest_passes(passes, count, dtype, feedback)
    own = np.arange(count, dtype=np.int32)
    # Two basins that spill into each other would form a loop, so the first becomes the root.
    groups, count = _number_trees(np.where((beyond[beyond] == own) & (own < beyond), own, beyond), feedback)
    for index, (first, second, height) in enumerate(feedback.each(passes)):
        first, second = groups.take(first), groups.take(second)
        apart = np.flatnonzero(first != second)
        passes[index] = first[apart], second[apart], height[apart]
    return np.maximum(lowest, _spill_levels(passes, count, dtype, feedback)[groups])


def _lowest_passes(passes: Passes, count: int, dtype: np.dtype, feedback: Feedback) -> tuple[np.ndarray, np.ndarray]:
    """The height of each basin's lowest pass, and the basin beyond it: the first among equals, which bars loops."""
    lowest, beyond = np.full(count, np.inf, dtype), np.full(count, count, np.int32)
    for first, second, height in feedback.each(passes):
        np.minimum.at(lowest, first, height)
        np.minimum.at(lowest, second, height)
    for first, second, height in feedback.each(passes):
        for near, far in ((first, second), (second, first)):
            best = np.flatnonzero(height == lowest.take(near))
            np.minimum.at(beyond, near[best], far[best])
    lowest[_OUTSIDE], beyond[_OUTSIDE] = -np.inf, _OUTSIDE
    return lowest, beyond
