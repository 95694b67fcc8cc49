"""How well a cart's stripes are removed and its points gridded, on simulated ground.

Prints the RMS difference from the true field, in nT, away from iron.
"""

from __future__ import annotations

from dataclasses import replace

import harness  # noqa: F401
import numpy as np
from scipy.ndimage import map_coordinates, maximum_filter

from fuzzyground.algorithms.raster import Raster
from fuzzyground.algorithms.survey.formats import Points
from fuzzyground.algorithms.survey.gridding import grid_points
from fuzzyground.algorithms.survey.options import ImportOptions
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground

PROBES, STEP = 5, 0.1


def sample(ground: Raster, values: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return map_coordinates(values, np.subtract(ground.grid.index(x, y), 0.5), order=1, cval=np.nan)


def drive(ground: Raster, spacing: float, seed: int) -> tuple[Points, np.ndarray]:
    """Wandering zig-zag tracks at an angle to the map, and the stripe in each reading."""
    random = np.random.default_rng(seed)
    track, along, probe = np.meshgrid(
        np.arange(round(120 / spacing / PROBES)), np.arange(-60, 60, STEP), np.arange(PROBES), indexing="ij"
    )
    sense = 1 - 2 * (track % 2)
    across = spacing * (track * PROBES + sense * (probe - 2)) - 60 + 0.1 * np.sin(along / 4 + track)
    west, south, east, north = ground.grid.bounds
    place = (sense * along + 1j * across) * np.exp(0.4j) + complex(west + east, south + north) / 2
    stripes = random.normal(0, 3, PROBES)[probe] + random.normal(0, 1, (len(track), 1, PROBES)) + 1.5 * sense
    x, y = place.real.ravel(), place.imag.ravel()
    points = Points(x, y, sample(ground, ground.values, x, y), from_cart=True, probe=probe.ravel(), track=track.ravel())
    inside = np.isfinite(points.values)
    return points.take(inside), stripes.ravel()[inside]


def error(ground: Raster, points: Points, *, level: bool) -> float:
    raster = grid_points(points, "cart", ImportOptions(level_tracks=level))
    x, y = raster.grid.xy(*np.indices(raster.grid.shape))
    calm = np.where(maximum_filter(np.abs(ground.values), 17) < 30, ground.values, np.nan)
    return float(np.nanstd(raster.values - sample(ground, calm, x, y)))


def main() -> None:
    print("| Probe spacing | Stripes left in | Stripes removed | Ground without stripes |\n|---|---|---|---|")
    for spacing in (0.25, 0.5, 1):
        errors = []
        for seed in range(5):
            ground = simulate_ground(seed, length=80, width=80, sample_interval=0.125, traverse_interval=0.125).raster
            points, stripes = drive(ground, spacing, seed)
            striped = replace(points, values=points.values + stripes)
            errors.append(
                [
                    error(ground, *case, level=level)
                    for *case, level in ((striped, False), (striped, True), (points, False))
                ]
            )
        print(f"| {spacing:g} m | " + " | ".join(f"{mean:.2f}" for mean in np.mean(errors, axis=0)) + " |")


if __name__ == "__main__":
    main()
