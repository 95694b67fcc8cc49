"""Telling the specks that noise leaves in a selection from its real patches."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..feedback import Feedback
from ..language import tr
from ..raster import Block, Stack

_MOST_CELLS = 200


def patches(stack: Stack, block: Block, least: int) -> tuple[np.ndarray, np.ndarray]:
    """Which cells of a block have values, and which of those are in a patch of at least ``least`` cells."""
    from scipy.ndimage import label

    # A patch that reaches the rim of a halo this wide is large enough already.
    valid = ~np.isnan(stack.read(block, halo=least)).any(0)
    labels = label(valid, np.ones((3, 3)))[0]
    inner = (slice(least, -least),) * 2
    return valid[inner], valid[inner] & (np.bincount(labels.ravel()) >= least)[labels[inner]]


def least_patch(stack: Stack, blocks: Sequence[Block], area: float, feedback: Feedback) -> int:
    """The cells in a patch of ``area`` m², or 0 if there are no specks or hardly anything else."""
    if not area:
        return 0
    least = min(max(math.ceil(area / math.prod(stack.grid.spacing)), 4), _MOST_CELLS)
    counts = feedback.map(lambda block: [np.count_nonzero(part) for part in patches(stack, block, least)], blocks)
    cells, in_patches = np.sum(list(counts), axis=0)
    if in_patches == cells or in_patches < max(cells / 3, 100):
        return 0
    feedback.info(
        tr(
            "{count} cells lie in specks of fewer than {least} cells. They get memberships, but do not steer the fit.",
            count=cells - in_patches,
            least=least,
        )
    )
    return least
