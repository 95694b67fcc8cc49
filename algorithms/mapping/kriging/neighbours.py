"""The nearest samples of many cells, found faster than by asking a tree about each cell."""

from __future__ import annotations

import numpy as np
from scipy.spatial import KDTree

PATCH = 4


def patch_order(wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns of the true cells, in patches of 4 × 4."""
    rows, columns = np.nonzero(wanted)
    order = np.argsort(rows // PATCH * wanted.shape[1] + columns // PATCH, kind="stable")
    return rows[order], columns[order]


def nearest_points(tree: KDTree, targets: np.ndarray, count: int) -> np.ndarray:
    """Indices (target, neighbour) of the ``count`` nearest points, in no order. Fastest for targets in patch order.

    A patch asks the tree once for twice as many points as it needs, and its targets choose among those.
    """
    if count == tree.n:
        return np.tile(np.arange(count), (len(targets), 1))
    size, offered = PATCH**2, min(2 * count, tree.n)
    patches = np.pad(targets, ((0, -len(targets) % size), (0, 0)), "edge").reshape(-1, size, targets.shape[1])
    middles = patches.mean(axis=1)
    offsets = patches - middles[:, None]
    distances, candidates = tree.query(middles, offered)
    around = tree.data[candidates] - middles[:, None]
    # Squared distances, less a term that is the same for all of a target's candidates.
    squares = distances[:, None] ** 2 - 2 * offsets @ around.transpose(0, 2, 1)
    chosen = np.argpartition(squares, count - 1)[..., :count] + offered * np.arange(len(patches))[:, None, None]
    nearest = candidates.take(chosen)
    # By the triangle inequality, only here can a point that was not offered be among the nearest.
    unsure = distances[:, count - 1, None] + 2 * np.linalg.norm(offsets, axis=2) >= distances[:, -1:]
    if unsure.any():
        nearest[unsure] = tree.query(patches[unsure], range(1, count + 1))[1]
    return nearest.reshape(-1, count)[: len(targets)]
