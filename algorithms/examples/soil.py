"""The example's landscape, and soil samples whose properties follow it."""

from __future__ import annotations

import numpy as np

from ..feedback import SILENT, Feedback
from ..mapping.simulation import simulate_dem
from ..raster import Raster

_SEED = 3
_SAMPLES_ON_A_SIDE = 12


def landscape(feedback: Feedback = SILENT) -> Raster:
    """3 km by 3 km in cells of 10 m."""
    return simulate_dem(_SEED, feedback=feedback)


def soil_samples(dem: Raster) -> list[dict[str, object]]:
    """One sample in each square of a lattice.

    Soil is deep and rich in clay in hollows, thin on steep ground, and more acid on high ground. Each property also
    has a smooth part that the terrain does not explain, and a measuring error.
    """
    from scipy.ndimage import gaussian_filter

    rng, heights = np.random.default_rng(_SEED), dem.values.astype(float)
    squares = np.indices((_SAMPLES_ON_A_SIDE,) * 2).reshape(2, -1)
    places = (squares + rng.uniform(0.1, 0.9, squares.shape)) / _SAMPLES_ON_A_SIDE
    rows, columns = (places * np.array(heights.shape)[:, None]).astype(int)

    def score(layer: np.ndarray) -> np.ndarray:
        return np.tanh((layer[rows, columns] - layer.mean()) / (1.5 * layer.std()))

    def unexplained() -> np.ndarray:
        return score(gaussian_filter(rng.normal(size=heights.shape), 20)) + rng.normal(0, 0.5, len(rows))

    high, hollow = score(heights), score(gaussian_filter(heights, 6) - heights)
    steep = score(np.hypot(*np.gradient(heights)))
    depth = 60 * np.exp(0.4 * hollow - 0.45 * steep - 0.25 * high + 0.1 * unexplained())
    clay = 22 + 6 * hollow - 4 * steep - 7 * high + 2 * unexplained()
    ph = 6.1 + 0.2 * hollow - 0.9 * high + 0.2 * unexplained()
    x, y = dem.grid.xy(rows, columns)
    table = np.column_stack([x, y, depth.round(), clay.round(1), ph.round(1)]).tolist()
    names = "easting", "northing", "depth_cm", "clay_percent", "ph"
    return [{"sample": f"S{number:03d}", **dict(zip(names, row))} for number, row in enumerate(table, 1)]
