"""A fault-free gradiometer survey of an invented site."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...raster import Affine, Grid, Raster
from ..magnetism import dipole, field_direction
from ..metadata import SurveyInfo
from .bodies import disc, ribbon
from .plan import LINE_STEP, Buried, plan_lines, plan_points

_DEPTHS = (0.6, 0.85)
"""Metres from the lower sensor down to the sheets that stand for shallow and for deep fills."""
_REACH = 7.0
"""Metres beyond which a source is too weak to matter."""


@dataclass(frozen=True)
class Ground:
    """A survey whose rows are traverses, and the true features in its map coordinates."""

    raster: Raster
    features: list[Buried]

    def geojson(self) -> dict[str, object]:
        """The truth as a feature collection of lines and points."""
        features = [
            {
                "type": "Feature",
                "properties": {
                    "class": item.feature_class,
                    "kind": item.kind,
                    "peak": float(item.peak),
                    "size": float(item.size),
                    "along_traverse": item.along_traverse,
                },
                "geometry": {"type": "LineString", "coordinates": item.points.tolist()}
                if len(item.points) > 1
                else {"type": "Point", "coordinates": item.points[0].tolist()},
            }
            for item in self.features
        ]
        return {"type": "FeatureCollection", "features": features}


def simulate_ground(
    seed: int,
    *,
    length: float = 60,
    width: float = 40,
    sample_interval: float = 0.25,
    traverse_interval: float = 0.5,
    noise: float = 0.7,
    geology: float = 0.6,
    inclination: float = 67,
    declination: float = 0,
    total_field: bool = False,
    ditches: bool = True,
    pits: float = 75,
    hearths: float = 10,
    iron: float = 55,
    plough: float = 0,
    walls: bool = False,
    overlapping: bool = False,
    origin: tuple[float, float] | None = None,
    bearing: float = 90,
    crs: str = "",
) -> Ground:
    """Simulate ``length`` metres along the traverses by ``width`` metres across them.

    ``noise``, ``geology`` and ``plough`` are the SDs in nT of the soil, the broad background and the plough marks.
    Pits and ditches are at least three times ``noise``, or 1 nT. ``pits``, ``hearths`` and ``iron`` are numbers a
    hectare. Fills are sheets magnetised along the Earth's field, whose angles are in degrees; iron is a shallow
    dipole that points anywhere. The sensors are fluxgates, or with ``total_field`` caesium cells. ``origin`` is the
    outer corner of the first cell, by default (0, ``width``), and ``bearing`` that of the traverses.
    """
    rng = np.random.default_rng(seed)
    shape = max(round(width / traverse_interval), 1), max(round(length / sample_interval), 1)
    spacing = traverse_interval, sample_interval
    width, length = shape[0] * traverse_interval, shape[1] * sample_interval
    field = field_direction(inclination, declination + 90 - bearing)
    sensor = field if total_field else np.array([0, 0, -1.0 if inclination >= 0 else 1.0])

    unit = max(noise, 1 / 3)
    lines = [line for line in plan_lines(rng, length, width, unit, walls=walls) if ditches or line.kind == "wall"]
    densities = {"pit": pits, "hearth": hearths, "iron": iron}
    features = lines + plan_points(rng, length, width, unit, lines, densities=densities, overlapping=overlapping)

    values = _fills(rng, [item for item in features if item.kind != "iron"], shape, spacing, field, sensor)
    _add_iron(values, rng, [item for item in features if item.kind == "iron"], spacing, sensor)
    values += noise * (0.85 * _texture(rng, shape, spacing, 0.25) + 0.53 * rng.standard_normal(shape, np.float32))
    values += geology * _texture(rng, shape, spacing, 7)
    if plough:
        values += plough * _furrows(rng, shape, spacing)

    corner = Affine.translation(*(origin or (0, width))) * Affine.rotation(90 - bearing)
    to_map = corner * Affine.translation(0, -width)
    grid = Grid(*shape, corner * Affine.scale(sample_interval, -traverse_interval), crs)
    placed = [replace(item, points=np.column_stack(to_map * tuple(item.points.T))) for item in features]
    return Ground(Raster(values, grid, SurveyInfo().stored_in({})), placed)


def _fills(
    rng: np.random.Generator,
    features: list[Buried],
    shape: tuple[int, int],
    spacing: tuple[float, float],
    field: np.ndarray,
    sensor: np.ndarray,
) -> np.ndarray:
    """The anomaly of ditches, walls, pits and hearths: each sheet's magnetisation convolved with a dipole's field."""
    from scipy.signal import oaconvolve

    @cache
    def unit_peak(size: float, depth: float, is_line: bool) -> float:
        """The strongest reading over unit dipoles; for a line, on the bearing where it shows best."""
        offsets = np.linspace(-2, 2, 41)[:, None] * (field[:2] / np.hypot(*field[:2]))
        along = np.arange(-5, 5, LINE_STEP)[:, None] * (field[1::-1] * (1, -1) / np.hypot(*field[:2]))
        sources = ribbon(along, size) if is_line else disc(size)
        x, y = np.moveaxis(offsets[:, None] - sources, -1, 0)
        return float(np.abs(dipole(x, y, depth, field, sensor).sum(axis=1)).max())

    # Sheets need nodes at most 0.5 m apart. An odd factor keeps a node on each reading.
    factors = [math.ceil(step / 0.5 - 1e-9) // 2 * 2 + 1 for step in spacing]
    fine = np.divide(spacing, factors)
    fine_shape = shape[0] * factors[0], shape[1] * factors[1]
    y, x = (step * np.arange(-round(_REACH / step), round(_REACH / step) + 1) for step in fine)
    values = np.zeros(shape, np.float32)
    depths = rng.choice(_DEPTHS, len(features))
    for depth in np.unique(depths):
        points, moments = [], []
        for item in (item for item, own in zip(features, depths) if own == depth):
            is_line = len(item.points) > 1
            size = round(item.size, 1)
            points.append(ribbon(item.points, size) if is_line else item.points + disc(size))
            moments.append(np.full(len(points[-1]), item.peak / unit_peak(size, depth, is_line)))
        sheet = _deposit(np.concatenate(points), np.concatenate(moments), fine_shape, fine)
        kernel = dipole(x, -y[:, None], depth, field, sensor).astype(np.float32)
        values += oaconvolve(sheet, kernel, "same")[factors[0] // 2 :: factors[0], factors[1] // 2 :: factors[1]]
    return values


def _deposit(points: np.ndarray, moments: np.ndarray, shape: tuple[int, int], spacing: np.ndarray) -> np.ndarray:
    """Share each dipole among the four nodes around it."""
    rows, columns = shape[0] - points[:, 1] / spacing[0] - 0.5, points[:, 0] / spacing[1] - 0.5
    sheet = np.zeros(shape, np.float32)
    for row in (np.floor(rows), np.floor(rows) + 1):
        for column in (np.floor(columns), np.floor(columns) + 1):
            cells = row.clip(0, shape[0] - 1).astype(int), column.clip(0, shape[1] - 1).astype(int)
            np.add.at(sheet, cells, np.float32(moments * (1 - abs(rows - row)) * (1 - abs(columns - column))))
    return sheet


def _add_iron(
    values: np.ndarray, rng: np.random.Generator, pieces: list[Buried], spacing: tuple[float, float], sensor: np.ndarray
) -> None:
    y = (values.shape[0] - 0.5 - np.arange(values.shape[0])) * spacing[0]
    x = (np.arange(values.shape[1]) + 0.5) * spacing[1]
    for piece in pieces:
        east, north = piece.points[0]
        rows, columns = (
            slice(max(int((centre - _REACH) / step), 0), int((centre + _REACH) / step) + 1)
            for centre, step in zip((len(y) * spacing[0] - north, east), spacing)
        )
        anomaly = dipole(x[columns] - east, y[rows, None] - north, rng.uniform(0.3, 0.55), rng.normal(size=3), sensor)
        values[rows, columns] += anomaly * (piece.peak / np.abs(anomaly).max())


def _texture(
    rng: np.random.Generator, shape: tuple[int, int], spacing: tuple[float, float], scale: float
) -> np.ndarray:
    """Normal noise of unit SD, smoothed over ``scale`` metres. Broad textures are made coarse and then enlarged."""
    from scipy import ndimage

    strides = [max(int(scale / step / 3), 1) for step in spacing]
    coarse = rng.standard_normal([size // stride + 2 for size, stride in zip(shape, strides)], np.float32)
    texture = ndimage.gaussian_filter(coarse, [scale / step / stride for step, stride in zip(spacing, strides)])
    texture = (texture - texture.mean()) / texture.std()
    for size, stride in zip(shape, strides):
        node, rest = np.divmod(np.arange(size), stride)
        share = (rest / stride).astype(np.float32)[:, None]
        texture = (texture[node] * (1 - share) + texture[node + 1] * share if stride > 1 else texture[:size]).T
    return texture


def _furrows(rng: np.random.Generator, shape: tuple[int, int], spacing: tuple[float, float]) -> np.ndarray:
    """Parallel marks of about unit SD, 2 to 4 m apart on any bearing, that vary in strength and fade in and out."""
    angle, period = rng.uniform(0, math.pi), rng.uniform(2, 4)
    y, x = (np.arange(size, dtype=np.float32) * step for size, step in zip(shape, spacing))
    phase = (x * math.cos(angle) + y[:, None] * math.sin(angle)) / period
    furrow = np.floor(phase - phase.min()).astype(int)
    strength = rng.uniform(0.6, 1.4, furrow.max() + 1).astype(np.float32)[furrow]
    fading = 1 + 0.3 * _texture(rng, shape, spacing, 5)
    return 1.33 * strength * fading * np.sin(2 * math.pi * (phase - phase.min()))
