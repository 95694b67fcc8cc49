"""Analytic surfaces that hold each of the six landforms."""

import numpy as np

TILE = 100
ORDER = ("Peak", "Pit", "Ridge", "Channel", "Plain", "Slope")
KINDS = ("smooth", "cliffs", "sloping crests", "cones", "quadratics", "large flats", "noisy", "rounded", "tilted")


def six_landforms(seed, kind):
    """Heights and cell size of a row of tiles, of random size and steepness, with ``ORDER`` at their centres."""
    random = np.random.default_rng(seed)
    cell, width, gradient = random.choice([1, 5, 10, 30]), random.uniform(4, 14), random.uniform(0.08, 0.5)
    y, x = np.mgrid[:TILE, :TILE] - TILE / 2
    rise, long = gradient * cell, 1e9 if kind in ("cliffs", "sloping crests") else 4

    def bell(down, across):
        sd = width * random.uniform(0.7, 1.3)
        return 1.65 * rise * random.uniform(0.5, 1.3) * sd * np.exp(-((y / down) ** 2 + (x / across) ** 2) / sd**2 / 2)

    forms = [bell(1, 1), -bell(1, 1), bell(1, long), -bell(long, 1)]
    distances = [(1, np.hypot(x, y)), (-1, np.hypot(x, y)), (1, abs(y)), (-1, abs(x))]
    if kind == "cones":
        forms = [sign * rise * np.maximum(2.5 * width - distance, 0) for sign, distance in distances]
    elif kind == "quadratics":
        forms = [-sign * rise * distance**2 / TILE for sign, distance in distances]
    elif kind == "sloping crests":
        forms[2:] = forms[2] + 0.03 * cell * x, forms[3] + 0.03 * cell * y
    ramp = rise * random.uniform(0.5, 1) * (x if kind == "cliffs" else x + TILE / 2)
    z = 500 + np.hstack([*forms, 0 * x, ramp])
    if kind == "large flats":
        z = np.pad(z, ((0, 5 * TILE), (0, 0)), mode="edge")
    elif kind == "noisy":
        z += random.normal(0, 0.05 * rise, z.shape)
    elif kind == "rounded":
        z = np.round(z / rise) * rise
    elif kind == "tilted":
        z += cell * (0.01 * np.arange(6 * TILE) + 0.005 * np.arange(TILE)[:, None])
    return z, float(cell)


def at_centres(values):
    """The values (..., row, column) at the centre of each tile."""
    return values[..., TILE // 2, TILE // 2 :: TILE]
