"""What a vertical gradiometer reads over magnetised bodies.

Axes are x along the traverses, y to the walker's left and z up, in metres.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

SENSOR_HEIGHT = 0.25
SENSOR_SEPARATION = 1.0


def field_direction(inclination: float, azimuth: float) -> np.ndarray:
    """The unit vector that dips by ``inclination`` and points ``azimuth`` degrees clockwise from the y axis."""
    dip, turn = math.radians(inclination), math.radians(azimuth)
    return np.array([math.cos(dip) * math.sin(turn), math.cos(dip) * math.cos(turn), -math.sin(dip)])


def dipole(x: ArrayLike, y: ArrayLike, depth: ArrayLike, moment: np.ndarray, sensor: np.ndarray) -> np.ndarray:
    """Lower minus upper sensor at (x, y) from a dipole, in nT for a ``moment`` (x, y, z first) in 0.01 A m².

    Each sensor reads the part of B = (3 (m·r) r / r² − m) / r³ that lies along the unit vector ``sensor``.
    """
    x, y, depth = np.asarray(x), np.asarray(y), np.asarray(depth)
    flat = x**2 + y**2
    along_moment, along_sensor = moment[0] * x + moment[1] * y, sensor[0] * x + sensor[1] * y
    both = sum(moment[axis] * sensor[axis] for axis in range(3))

    def reading(z: np.ndarray) -> np.ndarray:
        squared = flat + z**2
        products = (along_moment + moment[2] * z) * (along_sensor + sensor[2] * z)
        return (3 * products / squared - both) / (squared * np.sqrt(squared))

    return reading(depth + SENSOR_HEIGHT) - reading(depth + SENSOR_HEIGHT + SENSOR_SEPARATION)


def disc(diameter: float) -> np.ndarray:
    """Points (n, 2) that fill a disc evenly, on a sunflower's spiral."""
    index = np.arange(max(round(20 * diameter**2), 7))
    radius, angle = diameter / 2 * np.sqrt((index + 0.5) / index.size), index * math.pi * (3 - math.sqrt(5))
    return radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])


def ribbon(line: np.ndarray, width: float) -> np.ndarray:
    """Points (n, 2) that fill a strip along an evenly and finely sampled line."""
    along = np.gradient(line, axis=0)
    across = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
    count = math.ceil(width / 0.25)
    offsets = width * ((np.arange(count) + 0.5) / count - 0.5)
    return (line + offsets[:, None, None] * across).reshape(-1, 2)
