"""What a vertical gradiometer reads over magnetised bodies.

Axes are x and y along the ground and z up, in metres.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

SENSOR_SEPARATION = 1.0


def field_direction(inclination: float, azimuth: float) -> np.ndarray:
    """The unit vector that dips by ``inclination`` and points ``azimuth`` degrees clockwise from the y axis."""
    dip, turn = math.radians(inclination), math.radians(azimuth)
    return np.array([math.cos(dip) * math.sin(turn), math.cos(dip) * math.cos(turn), -math.sin(dip)])


def dipole(x: ArrayLike, y: ArrayLike, height: ArrayLike, moment: np.ndarray, sensor: np.ndarray) -> np.ndarray:
    """Lower minus upper sensor at (x, y) from a dipole, in nT for a ``moment`` (x, y, z first) in 0.01 A m².

    The lower sensor is ``height`` metres above the dipole.
    Each sensor reads the part of B = (3 (m·r) r / r² − m) / r³ that lies along the unit vector ``sensor``.
    """
    x, y, height = np.asarray(x), np.asarray(y), np.asarray(height)
    flat = x**2 + y**2
    along_moment, along_sensor = moment[0] * x + moment[1] * y, sensor[0] * x + sensor[1] * y
    both = sum(moment[axis] * sensor[axis] for axis in range(3))

    def reading(z: np.ndarray) -> np.ndarray:
        squared = flat + z**2
        products = (along_moment + moment[2] * z) * (along_sensor + sensor[2] * z)
        return (3 * products / squared - both) / (squared * np.sqrt(squared))

    return reading(height) - reading(height + SENSOR_SEPARATION)
