"""Weighted samples that stand in for all the points, and keep small classes."""

from __future__ import annotations

import numpy as np

from ..feedback import Feedback
from .cloud import Cloud, Points
from .distances import Form, Norms, product

_LANDMARKS = 12


def draw(weights: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One index for each row of ``weights``, with probability in proportion."""
    running = np.cumsum(weights, axis=-1, dtype=float)
    return (running < rng.random((len(running), 1)) * running[:, -1:]).sum(-1)


def to_points(centres: np.ndarray, points: Points) -> np.ndarray:
    """Euclidean d² (centre, point)."""
    coefficients = Norms(centres, np.ones(1)).coefficients
    parts = [product(coefficients, terms) for terms, _ in points.chunks(Form.ROUND, np.float64, len(centres))]
    return np.maximum(np.concatenate(parts, axis=-1), 0)


def spread_out(points: Points, count: int, starts: int, rng: np.random.Generator) -> np.ndarray:
    """Centres (start, centre, dimension), each drawn by its d² from those before (k-means++)."""
    centres = np.empty((starts, count, len(points.values)))
    nearest = np.ones((starts, len(points)))
    for index in range(count):
        centres[:, index] = points.values.T[draw(nearest * points.counts + 1e-300, rng)]
        found = to_points(centres[:, index], points)
        nearest = np.minimum(nearest, found) if index else found
    return centres


def thin(cloud: Cloud, size: int, pilot: Points, seed: int, feedback: Feedback) -> Cloud:
    """About ``size`` points whose weighted sums estimate those of ``cloud`` without bias.

    A third are drawn evenly, a third by their d² from the mean, and a third by their d² from landmarks spread over
    ``pilot``, a plain sample. A class that matters to the objective is far from the landmarks or has one, so it is
    drawn however few its points are.
    """
    landmarks = spread_out(pilot, _LANDMARKS, 1, np.random.default_rng([seed, size]))[0]
    coefficients = Norms(landmarks, np.ones(1)).coefficients
    typical = max(float(np.average(to_points(landmarks, pilot).min(0), weights=pilot.weights)), 1e-5)

    def choose(index: int) -> tuple[np.ndarray, np.ndarray]:
        points = cloud.blocks[index]()
        chunks = points.chunks(Form.ROUND, points.values.dtype.type, _LANDMARKS)
        chances = np.concatenate([np.empty(0, np.float32), *(product(coefficients, t).min(0) for t, _ in chunks)])
        chances.clip(0, np.inf, out=chances)
        chances += points.squares * (typical / len(points.values))  # coordinates have a mean square near 1
        chances += typical
        chances *= size / (3 * typical * cloud.total) * (1 if points.weights is None else points.weights)
        chosen = np.flatnonzero(np.random.default_rng([seed, size, index]).random(len(points), np.float32) < chances)
        counts = 1 if points.weights is None else points.weights[chosen]
        return points.values[:, chosen], counts / np.minimum(chances[chosen], 1, dtype=float)

    parts = list(feedback.map(choose, range(len(cloud.blocks))))
    values, weights = (np.concatenate(part, axis=-1) for part in zip(*parts))
    if len(weights) > 1.5 * size:  # many points were unlike the pilot
        chances = np.minimum(1, size / 2 * (1 / len(weights) + weights / weights.sum()))
        chosen = np.random.default_rng([seed, size]).random(len(weights)) < chances
        values, weights = values[:, chosen], (weights / chances)[chosen]
    return Cloud.of(values, weights * (cloud.total / weights.sum()))
