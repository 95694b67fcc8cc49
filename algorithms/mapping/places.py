"""Map points as places on the ground, so that distances between them are metres in any CRS."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ..raster import Affine, Block, Grid
from ..raster.grid import _ECCENTRICITY_SQUARED, _EQUATORIAL_RADIUS, parse_crs
from .terrain.ground import _mercator_radius


def in_metres(crs: str, x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Coordinates (..., axis) whose straight distances are metres. ``crs`` is WKT, or empty for a grid in metres.

    Degrees and Web Mercator become three axes from the centre of the Earth. A chord is shorter than its arc by 1 m
    in 100 km.
    """
    parsed = parse_crs(crs)
    if parsed.is_geographic:
        return _from_centre(np.multiply(x, parsed.units_factor[1]), np.multiply(y, parsed.units_factor[1]))
    places = np.stack([x, y], axis=-1) * (parsed.linear_units_factor[1] if parsed.is_projected else 1.0)
    if radius := _radius(crs):
        return _from_centre(places[..., 0] / radius, 2 * np.arctan(np.tanh(places[..., 1] / radius / 2)))
    return places


@lru_cache(maxsize=32)
def _radius(crs: str) -> float:
    return _mercator_radius(Grid(1, 1, Affine.identity(), crs))


def _from_centre(longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    """Earth-centred metres from radians."""
    sine = np.sin(latitude)
    normal = _EQUATORIAL_RADIUS / np.sqrt(1 - _ECCENTRICITY_SQUARED * sine**2)
    parallel = normal * np.cos(latitude)
    height = normal * (1 - _ECCENTRICITY_SQUARED) * sine
    return np.stack([parallel * np.cos(longitude), parallel * np.sin(longitude), height], axis=-1)


def cell_places(grid: Grid, block: Block) -> np.ndarray:
    """The centres of a block's cells (row, column, axis), as :func:`in_metres` gives them."""
    return in_metres(grid.crs, *grid.xy(*np.mgrid[block]))
