"""From the user's layers to the coordinates that are clustered, and back."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike

from .distances import product

VALUE, CATEGORY, EAST, NORTH = "value", "category", "east", "north"


@dataclass(frozen=True)
class Layer:
    """One input, and how it becomes coordinates: (value − centre) × factor.

    ``named`` is false when the name is only that of a file. With a ``tail`` scale, a value first becomes
    tail × asinh((value − median) / tail). A categorical layer has a 0-or-1 coordinate for each of ``categories``.
    """

    name: str
    role: str = VALUE
    named: bool = True
    centre: float = 0.0
    factor: float = 1.0
    median: float = 0.0
    tail: float = 0.0
    categories: tuple[float, ...] = ()

    @property
    def dimensions(self) -> int:
        return len(self.categories) if self.role == CATEGORY else 1

    @property
    def is_position(self) -> bool:
        return self.role in (EAST, NORTH)

    def shorten(self, values: np.ndarray) -> np.ndarray:
        return self.tail * np.arcsinh((values - self.median) / self.tail) if self.tail else values

    def encode(self, values: np.ndarray, out: np.ndarray) -> None:
        if self.role == CATEGORY:
            np.equal(values, np.array(self.categories, values.dtype)[:, None], out=out, casting="unsafe")
        else:
            values = self.shorten(values.astype(np.result_type(values, out), copy=False))
            centre = values.dtype.type(self.centre)
            np.subtract(values, centre, out=out[0], casting="unsafe")
            out += float(centre) - self.centre
        out *= self.factor

    def decode(self, coordinates: np.ndarray) -> np.ndarray:
        """Values, or the commonest category, for coordinates (dimension, point)."""
        if self.role == CATEGORY:
            return np.array(self.categories)[coordinates.argmax(0)]
        values = self.centre + (coordinates[0] / self.factor if self.factor else 0 * coordinates[0])
        return self.median + self.tail * np.sinh(values / self.tail) if self.tail else values


@dataclass(frozen=True)
class Space:
    """The coordinates of all ``layers``, then multiplied by ``matrix`` if there is one.

    Coordinates are kept near 1 in size for the sake of float32; ``unit`` is the length of 1 on the user's scale.
    ``crs`` is that of the position layers.
    """

    layers: tuple[Layer, ...]
    matrix: np.ndarray | None = None
    unit: float = 1.0
    crs: str = ""

    @property
    def dimensions(self) -> int:
        return sum(layer.dimensions for layer in self.layers) if self.matrix is None else len(self.matrix)

    @property
    def has_position(self) -> bool:
        return any(layer.is_position for layer in self.layers)

    @property
    def bands(self) -> tuple[Layer, ...]:
        """The layers that are read from rasters or fields."""
        return tuple(layer for layer in self.layers if not layer.is_position)

    def rows(self) -> list[slice]:
        """Each layer's coordinates, before ``matrix``."""
        ends = np.cumsum([layer.dimensions for layer in self.layers]).tolist()
        return [slice(start, end) for start, end in zip([0, *ends], ends)]

    def encode(self, values: np.ndarray, dtype: DTypeLike = np.float64) -> np.ndarray:
        """Coordinates (dimension, point) of values (layer, point)."""
        rows = self.rows()
        coordinates = np.empty((rows[-1].stop, values.shape[1]), dtype)
        for layer, row, own in zip(self.layers, values, rows):
            layer.encode(row, coordinates[own])
        if self.matrix is None:
            return coordinates
        return product(self.matrix, coordinates.clip(-1e12, 1e12, out=coordinates))

    def decode(self, coordinates: np.ndarray) -> np.ndarray:
        """Values (layer, point) of coordinates (dimension, point)."""
        if self.matrix is not None:
            coordinates = np.linalg.pinv(self.matrix) @ coordinates
        return np.array([layer.decode(coordinates[own]) for layer, own in zip(self.layers, self.rows())])
