"""The input made ready for fitting: in coordinates, and at several sizes from a small sample to all of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..errors import LimitError
from ..feedback import Feedback
from ..language import tr
from .cloud import BLOCK, Cloud, Points
from .distances import weighted_sums
from .sampling import thin
from .scaling import choose_space, footprint, with_matrix
from .scan import HELD_BYTES, Observations, scan
from .settings import MAX_SHAPED_DIMENSIONS, Distance, Settings
from .space import Space

_SAMPLE = 30_000


@dataclass(frozen=True)
class Data:
    """Starts are tried on ``trial`` and the best converge on ``sample``; each is one block.

    ``larger`` are the clouds that finish the fit, ending with all points; it is empty when ``sample`` is all of them.
    ``held`` is the largest cloud in memory, and ``extent`` the covariance of one point's footprint.
    """

    space: Space
    extent: np.ndarray
    count: int
    trial: Cloud
    sample: Cloud
    larger: tuple[Cloud, ...]
    held: Cloud

    def distinct(self, enough: int) -> int:
        """How many different points there are, counted up to ``enough``."""
        values = self.trial.points.values
        if np.unique(values[:, : 8 * enough], axis=1).shape[1] >= enough:
            return enough
        return min(np.unique(values, axis=1).shape[1], enough)


def prepare(observations: Observations, settings: Settings, feedback: Feedback) -> Data:
    scanned = scan(observations, feedback.part(0, 0.5))
    space = choose_space(observations, scanned, settings, feedback)
    if settings.shaped and space.dimensions > MAX_SHAPED_DIMENSIONS:
        raise LimitError(
            tr(
                "{count} layers and categories are past this method's limit of {limit}. Use fewer, or fuzzy c-means.",
                count=space.dimensions,
                limit=MAX_SHAPED_DIMENSIONS,
            )
        )
    blocks = observations.blocks if scanned.held is None else [partial(np.asarray, part) for part in scanned.held]
    extent = footprint(space, observations) * settings.shaped
    if settings.shaped or settings.distance == Distance.MAHALANOBIS:
        moments = feedback.part(0.5, 0.6).map(lambda block: _moments(space.encode(block())), blocks)
        totals = np.sum(list(moments), axis=0) / scanned.count
        space = with_matrix(space, totals[1:] - np.outer(totals[0], totals[0]) + extent, settings, feedback)
        extent = extent if space.matrix is None else space.matrix @ extent @ space.matrix.T
    pilot = Points(space.encode(scanned.pilot[:, :: 1 + scanned.pilot.shape[1] // 4000]))
    shrink = partial(thin, pilot=pilot, seed=settings.seed, feedback=feedback.part(0.6, 1))

    def encode(block: Callable[[], np.ndarray]) -> Points:
        return Points(space.encode(block(), np.float32))

    # Each shaped class has a covariance to estimate, which takes more points.
    needed = settings.classes * space.dimensions * (16 if settings.shaped else 6)
    sample_size, most_held = min(_SAMPLE + needed, BLOCK // 2), HELD_BYTES // (4 * (space.dimensions + 2))
    larger: list[Cloud] = []
    if scanned.count <= 1.5 * sample_size:
        held = sample = Cloud.of(np.concatenate([space.encode(block()) for block in blocks], axis=1))
    else:
        held = Cloud([partial(encode, block) for block in blocks], scanned.count, scanned.count)
        if scanned.held is not None and scanned.count <= 1.5 * most_held:
            held = Cloud.held(list(feedback.quiet().map(encode, blocks)))
        else:
            larger, held = [held], shrink(held, min(most_held // 2, 1_000_000, scanned.count // 4))
        larger, sample = [held, *larger], shrink(held, sample_size)
    trial_size = min(2000 + needed // 2, 12_000)
    trial = sample if sample.size <= 1.5 * trial_size else shrink(sample, trial_size)
    return Data(space, extent, scanned.count, trial, sample, tuple(larger), held)


def _moments(coordinates: np.ndarray) -> np.ndarray:
    """The sums of the coordinates, above the sums of their products."""
    return np.vstack([coordinates.sum(1), weighted_sums(coordinates, coordinates)])
