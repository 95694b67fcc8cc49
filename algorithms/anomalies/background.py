"""The ground that features stand out from: its level and its noise."""

from __future__ import annotations

import numpy as np

from ..robust import median_and_spread
from .lattice import Lattice

NOISE_WINDOW = 24.0


def overall_spread(values: np.ndarray, valid: np.ndarray) -> float:
    """The robust SD of the valid cells, from an even sample of them."""
    stride = values.size // 100_000 * 2 + 1
    sample = values.ravel()[::stride][valid.ravel()[::stride]]
    return median_and_spread(sample if sample.size > 1000 else values[valid])[1]


def local_noise(lattice: Lattice, values: np.ndarray, valid: np.ndarray, floor: float) -> np.ndarray:
    """The running robust SD, held near the survey's own, so that neither a busy site nor a flat patch misleads."""
    overall = max(overall_spread(values, valid), floor)
    spread = lattice.running_spread(np.where(valid, values, np.nan), NOISE_WINDOW)
    # Small differences are the luck of the sample, and each low one would let a few false features through.
    spread -= (spread - overall).clip(-0.15 * overall, 0.05 * overall)
    return spread.clip(max(0.75 * overall, floor), 2.5 * overall)


def background(lattice: Lattice, values: np.ndarray, valid: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The level of the ground within about 10 m, and within about 45 m.

    The near one is a running median, refined by a running mean. It leaves out what stands clear of the far one, since
    a wide ditch or a dump would drag it along.
    """
    coarse = lattice.square(1.0)

    def coarsely(cells: np.ndarray, sigma: float) -> np.ndarray:
        return coarse.smooth(lattice.means_on(coarse, cells), sigma)

    def near_to(level: np.ndarray, sds: float) -> tuple[np.ndarray, np.ndarray]:
        rest = np.where(valid, values - level, 0)
        smooth = lattice.smooth(rest, 0.5)
        return rest, valid & (np.abs(smooth) <= sds * overall_spread(smooth, valid))

    far = lattice.running_median(values, 45)
    _, plain = near_to(far, 3.5)
    plain &= coarse.onto(lattice, coarsely(valid & ~plain, 1.5)) < 0.3
    rough = lattice.running_median(np.where(plain, values, np.nan), 10) if plain.any() else far
    rest, plain = near_to(rough, 2.5)
    return rough + coarse.onto(lattice, coarsely(rest * plain, 2.5) / np.maximum(coarsely(plain, 2.5), 0.3)), far
