"""Coordinate reference systems, given as WKT, and the ground lengths that their units stand for."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from rasterio.crs import CRS
from rasterio.errors import CRSError

from ..errors import InputError
from ..language import tr

_EQUATORIAL_RADIUS = 6_378_137.0
_ECCENTRICITY_SQUARED = 0.00669438


@lru_cache(maxsize=32)
def parse_crs(text: str) -> CRS:
    """The CRS in this WKT or ``EPSG:n`` text; an empty one for empty text."""
    try:
        return CRS.from_user_input(text) if text else CRS()
    except CRSError as error:
        raise InputError(tr("This CRS is not understood: {text}. Set another.", text=text[:80])) from error


def metres_per_unit(crs: str, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Metres in one map unit eastwards and northwards, at the northing or latitude ``y``."""
    parsed = parse_crs(crs)
    if not parsed.is_geographic:
        factor = np.full(y.shape, parsed.linear_units_factor[1] if parsed.is_projected else 1.0)
        return factor, factor
    radians = parsed.units_factor[1]
    w = 1 - _ECCENTRICITY_SQUARED * np.sin(y * radians) ** 2
    normal = _EQUATORIAL_RADIUS * radians / np.sqrt(w)
    return normal * np.cos(y * radians), normal * (1 - _ECCENTRICITY_SQUARED) / w


@lru_cache(maxsize=32)
def mercator_radius(crs: str) -> float:
    """The radius of a Mercator projection that is true at the equator, or 0. At 60° its metres are half a metre."""
    terms = parse_crs(crs).to_dict()
    plain = terms.get("proj") == "merc" and not terms.get("lat_ts") and not terms.get("y_0") and terms.get("k", 1) == 1
    return float(terms.get("R", terms.get("a", _EQUATORIAL_RADIUS))) if plain else 0.0


def in_metres(crs: str, x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Coordinates (..., axis) whose straight distances are metres. ``crs`` is WKT, or empty for a grid in metres.

    Degrees and Web Mercator become three axes from the centre of the Earth. A chord is shorter than its arc by 1 m
    in 100 km.
    """
    parsed = parse_crs(crs)
    if parsed.is_geographic:
        return _from_centre(np.multiply(x, parsed.units_factor[1]), np.multiply(y, parsed.units_factor[1]))
    places = np.stack([x, y], axis=-1) * (parsed.linear_units_factor[1] if parsed.is_projected else 1.0)
    if radius := mercator_radius(crs):
        return _from_centre(places[..., 0] / radius, 2 * np.arctan(np.tanh(places[..., 1] / radius / 2)))
    return places


def _from_centre(longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    """Earth-centred metres from radians."""
    sine = np.sin(latitude)
    normal = _EQUATORIAL_RADIUS / np.sqrt(1 - _ECCENTRICITY_SQUARED * sine**2)
    parallel = normal * np.cos(latitude)
    height = normal * (1 - _ECCENTRICITY_SQUARED) * sine
    return np.stack([parallel * np.cos(longitude), parallel * np.sin(longitude), height], axis=-1)
