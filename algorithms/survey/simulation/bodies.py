"""Buried bodies as clouds of equal dipoles. Coordinates are metres."""

from __future__ import annotations

import math

import numpy as np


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
