"""Surveyed pegs, and the fit of a site grid to them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import InputError, LimitError
from ..language import tr
from ..raster import Affine
from ..table import Table

MAX_PEGS = 10_000
_SITE_X = ("site_x", "local_x", "grid_x", "x_site", "x_local", "x")
_SITE_Y = ("site_y", "local_y", "grid_y", "y_site", "y_local", "y")
_EASTING = ("easting", "eastings", "east", "map_x", "e")
_NORTHING = ("northing", "northings", "north", "map_y", "n")
# Pegs closer than this to one line, in metres, cannot tell one side of it from the other.
_OFF_LINE = 0.5


@dataclass(frozen=True)
class Pegs:
    """``site`` and ``map`` positions, as complex numbers x + iy."""

    names: list[str]
    site: np.ndarray
    map: np.ndarray


@dataclass(frozen=True)
class Fit:
    """``residuals`` are map units from each peg's fitted place to its surveyed one, as complex numbers.

    ``scale`` is the best-fitting one, whether or not ``transform`` uses it.
    """

    transform: Affine
    residuals: np.ndarray
    scale: float

    @property
    def rmse(self) -> float:
        return float(np.sqrt(np.mean(np.abs(self.residuals) ** 2)))


def read_pegs(table: Table, points: np.ndarray | None = None) -> Pegs:
    """The pegs of a table. ``points`` are their map positions as complex numbers, if its rows have geometries.

    Points that merely plot the site's x and y give way to the easting and northing columns.
    """
    if len(table) < 2:
        raise InputError(tr("At least two pegs are needed, but {name} has {count}.", name=table.name, count=len(table)))
    if len(table) > MAX_PEGS:
        raise LimitError(tr("{name} has more than {limit} pegs. Choose fewer.", name=table.name, limit=MAX_PEGS))
    site = _positions(table, table.find(*_SITE_X) or "x", table.find(*_SITE_Y) or "y")
    if points is None or (table.find(*_EASTING) and not (np.abs(points - site) > 1e-6).any()):
        # Where the site's coordinates have names of their own, plain x and y are the map's.
        x, y = (("x",), ("y",)) if table.find(*_SITE_X) != table.find("x") else ((), ())
        points = _positions(table, table.require(*_EASTING, *x), table.require(*_NORTHING, *y))
    lost = ~(np.abs(points) < 1e9) | ~(np.abs(site) < 1e9)
    if lost.any():
        raise InputError(
            tr("{place} has no position. Correct or remove that line.", place=table.place(int(lost.argmax())))
        )
    label = table.find("name", "peg", "id", "label", "point", "station")
    labels = table.texts(label) if label else [""] * len(table)
    names = [text[:100] or str(number) for number, text in enumerate(labels, 1)]
    if min(np.abs(site - site[0]).max(), np.abs(points - points[0]).max()) < 1e-6:
        raise InputError(
            tr("The pegs in {name} all lie at one place. Give two or more that lie apart.", name=table.name)
        )
    return Pegs(names, site, points)


def _positions(table: Table, x: str, y: str) -> np.ndarray:
    return table.numbers(x, required=True) + 1j * table.numbers(y, required=True)


def fit_pegs(source: np.ndarray, target: np.ndarray, *, mirror: bool = False, scale: float | None = 1) -> Fit:
    """The least-squares turn and shift from one set of complex points to another (orthogonal Procrustes).

    ``scale`` None fits the scale too. With ``mirror``, the source is first reflected in its x axis.
    """
    source = source.conj() if mirror else source
    centred = source - source.mean()
    best = np.vdot(centred, target - target.mean()) / np.vdot(centred, centred).real
    factor = (abs(best) if scale is None else scale) * np.exp(1j * np.angle(best))
    shift = target.mean() - factor * source.mean()
    sign = -1 if mirror else 1
    numbers = factor.real, -sign * factor.imag, shift.real, factor.imag, sign * factor.real, shift.imag
    return Fit(Affine(*map(float, numbers)), target - (factor * source + shift), float(abs(best)))


def can_show_mirror(site: np.ndarray) -> bool:
    """Whether pegs, in metres, lie far enough from one straight line to tell its two sides apart."""
    centred = site - site.mean()
    along = np.exp(0.5j * np.angle(np.sum(centred**2)))
    return bool(np.ptp((centred / along).imag) > _OFF_LINE)
