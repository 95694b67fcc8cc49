"""What each strong anomaly would be if it were one buried magnet, found by least squares against a bank of dipoles."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..feedback import spans
from ..survey.magnetism import dipole
from .lattice import Lattice

DOWN = np.array([0.0, 0.0, -1.0])
_HEIGHTS = (0.25, 0.32, 0.4, 0.5, 0.63, 0.8, 1.05, 1.4, 2.0)
DEEP = 0.75
"""Fills are broad, so they look like dipoles more than this many metres under the sensor. Most iron is nearer."""
_REACH = 2.0
_BATCH = 250


@dataclass(frozen=True)
class Dipoles:
    """One entry for each anomaly.

    ``peaks`` is its strongest reading and ``centres`` the (y, x) of the dipole, ``heights`` metres under the sensor.
    ``moments`` is (x, y, up). ``energy`` is the weighted sum of squares around the anomaly, and ``explained`` the part
    of it that the dipole accounts for. ``explained_deep`` is the same for the best dipole below ``DEEP``.
    """

    peaks: np.ndarray
    centres: np.ndarray
    heights: np.ndarray
    moments: np.ndarray
    energy: np.ndarray
    explained: np.ndarray
    explained_deep: np.ndarray


class Patches:
    """The readings around some cells, less their mean, weighted towards the middle."""

    def __init__(self, lattice: Lattice, values: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> None:
        self._lattice, self._values, self.rows, self.columns = lattice, values, rows, columns
        strides = [max(int(0.25 / step + 1e-6), 1) for step in lattice.spacing]
        down, along = (
            stride * np.arange(-(cells // stride), cells // stride + 1)
            for cells, stride in zip(lattice.cells_in(_REACH), strides)
        )
        self._offsets = np.repeat(down, along.size), np.tile(along, down.size)
        self._y, self._x = (offset * step for offset, step in zip(self._offsets, lattice.spacing))
        self._weights = np.exp(-(self._y**2 + self._x**2) / (2 * 1.3**2)).astype(np.float32)

    def fit_dipoles(self, sensor: np.ndarray = DOWN) -> Dipoles:
        """The best dipole of any depth and direction for each patch."""
        places = np.array([(y, x, height) for height in _HEIGHTS for y, x in _shifts(height)])
        y, x, height = self._y - places[:, :1], self._x - places[:, 1:2], places[:, 2:]
        shapes = self._weighted(np.stack([dipole(x, y, height, axis, sensor) for axis in np.eye(3)], axis=1))
        # Damping keeps the moment of a dipole between two traverses from growing without bound.
        gram = shapes @ shapes.swapaxes(1, 2)
        gram += 1e-3 * np.trace(gram, axis1=1, axis2=2)[:, None, None] * np.eye(3)
        whitening = np.linalg.inv(np.linalg.cholesky(gram))
        bank = (whitening @ shapes).swapaxes(0, 1).reshape(3 * len(places), -1).astype(np.float32)

        def fit(batch: slice) -> np.ndarray:
            patches = self._read(batch)
            parts = (patches @ bank.T).reshape(len(patches), 3, len(places))
            explained = np.einsum("nij,nij->nj", parts, parts)
            best = explained.argmax(axis=1)
            part = parts[np.arange(len(best)), :, best]
            moments = np.einsum("nij,ni->nj", whitening[best], part)
            energies = (patches**2).sum(axis=1), explained.max(axis=1), explained[:, places[:, 2] > DEEP].max(axis=1)
            return np.column_stack([places[best], moments, *energies])

        fits = np.concatenate(list(self._lattice.feedback.quiet().map(fit, self._batches())))
        centres = self._lattice.points(self.rows, self.columns) + fits[:, :2]
        return Dipoles(self._values[self.rows, self.columns], centres, fits[:, 2], fits[:, 3:6], *fits[:, 6:].T)

    def explained_by_line(self, direction: np.ndarray, sensor: np.ndarray) -> np.ndarray:
        """The most energy that a narrow ditch or wall, magnetised along ``direction``, accounts for."""
        shapes: list[np.ndarray] = []
        along = np.arange(-4, 4.1, 0.4)[:, None, None]
        for angle in np.arange(12) * math.pi / 12:
            across = np.arange(-0.6, 0.7, 0.2)[:, None]
            x = self._x - along * math.cos(angle) + across * math.sin(angle)
            y = self._y - along * math.sin(angle) - across * math.cos(angle)
            for height in (0.5, 0.9):
                shapes.extend(dipole(x, y, height, direction, sensor).sum(axis=0))
        bank = self._weighted(np.array(shapes))
        bank = (bank / np.maximum(np.linalg.norm(bank, axis=1, keepdims=True), 1e-12)).astype(np.float32)
        batches = self._lattice.feedback.quiet().each(self._batches())
        return np.concatenate([np.abs(self._read(batch) @ bank.T).max(axis=1) ** 2 for batch in batches])

    def _batches(self) -> list[slice]:
        return spans(max(self.rows.size, 1), _BATCH)

    def _read(self, batch: slice) -> np.ndarray:
        rows, columns = (
            (centres[batch, None] + offsets).clip(0, size - 1)
            for centres, offsets, size in zip((self.rows, self.columns), self._offsets, self._values.shape)
        )
        return self._weighted(self._values[rows, columns])

    def _weighted(self, shapes: np.ndarray) -> np.ndarray:
        mean = shapes @ self._weights**2 / (self._weights**2).sum()
        return (shapes - mean[..., None]) * self._weights


def _shifts(height: float) -> list[tuple[float, float]]:
    """Where a source may lie from its strongest reading."""
    steps = np.arange(-5, 6) * max(0.11, height / 8)
    return [(y, x) for y in steps for x in steps if math.hypot(y, x) <= 1.05 * steps[-1]]
