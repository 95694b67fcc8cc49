"""What lies under a simulated field. Coordinates are metres from its lower left corner, x along the traverses."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product

import numpy as np

LINE_STEP = 0.25
_PLOT = 110.0
"""Large fields repeat the ditch system, with variations, about every so many metres."""


@dataclass(frozen=True)
class Buried:
    """One true feature.

    ``kind`` is ``ditch``, ``wall``, ``pit``, ``hearth`` or ``iron``. ``points`` (n, 2) holds a centre line or one
    centre. ``size`` is the width or diameter in metres, and ``peak`` about the strongest reading in nT.
    """

    kind: str
    points: np.ndarray
    size: float
    peak: float
    along_traverse: bool = False

    @property
    def feature_class(self) -> str:
        """The class that a perfect interpretation gives it."""
        return {"ditch": "linear", "wall": "linear", "iron": "ferrous"}.get(self.kind, "compact")


def plan_lines(rng: np.random.Generator, length: float, width: float, noise: float, *, walls: bool) -> list[Buried]:
    """A ring, a straight ditch along the traverses, a broken one and a curved one that crosses it, in each plot."""
    across, up = max(round(length / _PLOT), 1), max(round(width / _PLOT), 1)
    size = np.array([length / across, width / up])
    lines = []
    for corner in product(range(across), range(up)):
        mirrored = rng.random() < 0.5
        for kind, points, along_traverse in _plot(rng, size, walls):
            if mirrored:
                points = points * (-1, 1) + (size[0], 0)
            peak = noise * rng.uniform(3, 9) * (-1 if kind == "wall" else 1)
            breadth = rng.uniform(0.6, 0.9) if kind == "wall" else rng.uniform(0.8, 1.6)
            pieces = _broken(points) if kind == "broken" else [points]
            kind = "wall" if kind == "wall" else "ditch"
            lines += [Buried(kind, piece + size * corner, breadth, peak, along_traverse) for piece in pieces]
    return [line for line in lines if len(line.points) > 2]


def _plot(rng: np.random.Generator, size: np.ndarray, walls: bool) -> list[tuple[str, np.ndarray, bool]]:
    def near(x: float, y: float) -> np.ndarray:
        return size * (np.array([x, y]) + rng.uniform(-0.04, 0.04, 2))

    level = near(0, 0.13)[1]
    turn, share = np.linspace(0, 2 * math.pi, 200), np.linspace(0, 1, 100)[:, None]
    ring = near(0.72, 0.6) + size.min() * rng.uniform(0.13, 0.19) * np.column_stack([np.cos(turn), np.sin(turn)])
    curve = (1 - share) ** 2 * near(0.07, 0.85) + 2 * share * (1 - share) * near(0.2, 0.5) + share**2 * near(0.47, 0.45)
    lines = [
        ("ditch", np.array([[0.06 * size[0], level], [0.92 * size[0], level]]), True),
        ("ditch", ring, False),
        ("broken", np.array([near(0.17, 0.06), near(0.38, 0.94)]), False),
        ("ditch", curve, False),
    ]
    if walls:
        house = np.array([[0, 0], [1, 0.2], [0.88, 0.8], [-0.12, 0.6], [0, 0]]) * 0.17 * size.min()
        lines.append(("wall", near(0.44, 0.24) + house, False))
    return [(kind, _evenly(points), along_traverse) for kind, points, along_traverse in lines]


def _evenly(line: np.ndarray) -> np.ndarray:
    distance = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    wanted = np.linspace(0, distance[-1], round(distance[-1] / LINE_STEP) + 1)
    return np.column_stack([np.interp(wanted, distance, axis) for axis in line.T])


def _broken(line: np.ndarray) -> list[np.ndarray]:
    """The two sides of an entrance 2.5 m wide."""
    start = len(line) // 3
    return [line[:start], line[start + round(2.5 / LINE_STEP) :]]


def plan_points(
    rng: np.random.Generator,
    length: float,
    width: float,
    noise: float,
    lines: list[Buried],
    *,
    densities: dict[str, float],
    overlapping: bool,
) -> list[Buried]:
    """Pits, hearths and iron, so many a hectare, 3.5 m clear of each other and of the lines where there is room.

    With ``overlapping``, every fifth pit has a twin that touches it, and the iron falls anywhere.
    """
    kinds = [kind for kind, density in densities.items() for _ in range(round(density * length * width / 1e4))]
    margin = min(2.0, length / 2, width / 2)
    spots = rng.uniform(margin, (length - margin, width - margin), (6 * len(kinds), 2))
    features = []
    for kind, spot in zip(rng.permutation(kinds).tolist(), _apart(spots, lines, 3.5)):
        size = 1.0 if kind == "iron" else round(rng.uniform(1, 2.4), 1)
        low, high = {"pit": (3 * noise, 12 * noise), "hearth": (25, 70), "iron": (20, 400)}[kind]
        peak = low * (high / low) ** rng.random()
        if overlapping and kind == "iron":
            spot = rng.uniform(margin, (length - margin, width - margin))
        features.append(Buried(kind, spot[None], size, peak))
        if overlapping and kind == "pit" and rng.random() < 0.2:
            angle = rng.uniform(0, 2 * math.pi)
            twin = spot + (size + 0.4) * np.array([math.cos(angle), math.sin(angle)])
            if 0 < twin[0] < length and 0 < twin[1] < width:
                features.append(Buried(kind, twin[None], size, peak * rng.uniform(1, 1.3)))
    return features


def _apart(spots: np.ndarray, lines: list[Buried], distance: float) -> np.ndarray:
    from scipy.spatial import KDTree

    if lines:
        tree = KDTree(np.concatenate([line.points[::2] for line in lines]))
        spots = spots[np.isinf(tree.query(spots, distance_upper_bound=distance)[0])]
    keep = np.ones(len(spots), bool)
    for first, second in sorted(KDTree(spots).query_pairs(distance)):
        keep[second] &= not keep[first]
    return spots[keep]
