"""Taking a survey apart into background, iron, grain and the soil features that are left."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..errors import InputError, LimitError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Grid, Raster, check_size
from ..survey.metadata import SurveyInfo
from .background import background, local_noise, overall_spread
from .cuts import Sign
from .grain import grain
from .iron import Iron, find_dumps, find_iron
from .lattice import Lattice
from .magnetisation import Field, to_pole

MAX_CELLS = 40_000_000
MAX_HECTARES = 1000
"""Lines are sought on cells of half a metre, however coarse the survey is."""
_FINEST, _COARSEST = 0.04, 1.0
"""Between these mean cell sizes in metres, sizes mean what they say. Beyond them, they scale with the cells."""


@dataclass(frozen=True)
class Search:
    """What to look for. The field's ``inclination`` and its ``declination`` from the map's north are in degrees.

    Without an inclination both are taken from the anomalies, and ``total_field`` does not matter.
    """

    sign: Sign = Sign.POSITIVE
    alpha: float = 0.5
    inclination: float | None = None
    declination: float = 0.0
    total_field: bool = False

    @property
    def signs(self) -> tuple[int, ...]:
        return ((1,), (-1,), (1, -1))[self.sign]

    def settings(self) -> dict[str, object]:
        """For a raster's history."""
        field = {"inclination": self.inclination, "declination": self.declination, "total_field": self.total_field}
        return {"sign": self.sign.name.lower(), "alpha": self.alpha, **({} if self.inclination is None else field)}


@dataclass(frozen=True)
class Evidence:
    """A survey's parts, in nT. Lengths on ``lattice`` are in units of ``unit`` metres, which is 1 for real surveys.

    ``readings`` are the readings less the background, which is ``swell`` above that of the wider area. ``soil`` is
    ``readings`` without iron and grain, with each anomaly over its source. ``noise`` is the survey's usual SD, and
    ``floor`` the least SD that is believed. ``valid`` marks the surveyed ground.
    """

    lattice: Lattice
    unit: float
    valid: np.ndarray
    swell: np.ndarray
    readings: np.ndarray
    soil: np.ndarray
    iron: Iron
    noise: float
    floor: float
    info: SurveyInfo


def gather_evidence(raster: Raster, search: Search, feedback: Feedback = SILENT) -> Evidence:
    _check(raster, search)
    cell = math.sqrt(math.prod(raster.grid.spacing))
    unit = cell / min(max(cell, _FINEST), _COARSEST)
    if cell > 1.5 * _COARSEST:
        feedback.warn(tr("The cells are about {size:.3g} m wide, too coarse to show pits and ditches.", size=cell))
    lattice = Lattice(raster.grid.shape, (raster.grid.spacing[0] / unit, raster.grid.spacing[1] / unit), feedback)
    if (hectares := raster.grid.cells * lattice.cell_area / 1e4) > MAX_HECTARES:
        raise LimitError(
            tr(
                "The survey's outline covers {area:.0f} ha, and this tool's limit is {limit:.0f} ha. Set an extent.",
                area=hectares * unit**2,
                limit=MAX_HECTARES * unit**2,
            )
        )
    valid = np.isfinite(raster.values)
    values = np.where(valid, raster.values.clip(-1e9, 1e9), np.nan).astype(np.float32)
    level, far = background(lattice, values, valid)
    readings = lattice.filled(values - level, valid, max(0.4, 0.6 * max(lattice.spacing)))
    feedback.step(0.25)
    floor = max(float(np.clip(0.01 * np.abs(readings).max(), 1e-9, 0.1)), 0.6 * _resolution(values))
    noise = local_noise(lattice, readings, valid, floor)
    usual = max(overall_spread(readings, valid), floor)
    dumps = find_dumps(lattice, values - far, usual)
    iron = find_iron(lattice, readings, valid, noise, dumps, _given_field(raster.grid, search))
    feedback.step(0.7)
    known = valid & (iron.doubt < 2 * noise)
    # The model may only bring a reading nearer to zero, so that its errors make no anomalies of their own.
    soil = (readings - iron.anomaly).clip(np.minimum(readings, 0), np.maximum(readings, 0))
    soil = lattice.filled(soil, known, max(0.6, 0.6 * max(lattice.spacing)))
    soil -= grain(lattice, soil, valid, usual)
    feedback.step(0.9)
    if iron.field.is_leaning:
        feedback.info(
            tr(
                "Anomalies lean by {angle:.0f}°, as at a low magnetic latitude. Features are drawn over their sources, "
                "not over the strongest readings.",
                angle=iron.field.lean,
            )
        )
        soil = to_pole(lattice, soil, iron.field)
    # Gaps of a cell or two, as between the tracks of a cart, are bridged.
    surveyed = valid if valid.all() else ~lattice.greatest(~lattice.greatest(valid, 0.25), 0.25)
    return Evidence(
        lattice, unit, surveyed, level - far, readings, soil, iron, usual, floor, SurveyInfo.of(raster.metadata)
    )


def _resolution(values: np.ndarray) -> float:
    """The step to which most readings are rounded, or 0. If it is coarse, their MAD understates the noise."""
    sample = values.ravel()[:: 1 + values.size // 20_000]
    levels, counts = np.unique(sample[np.isfinite(sample)], return_counts=True)
    common = levels[counts > 0.02 * counts.sum()]
    return float(np.diff(common).min()) if common.size >= 3 and counts.sum() > 500 else 0.0


def _check(raster: Raster, search: Search) -> None:
    raster.grid.require_projected(tr("The survey"))
    check_size(raster.grid, tr("The survey"), MAX_CELLS)
    if not 0 < search.alpha <= 1:
        raise InputError(tr("α (ALPHA) is {value:g}. Give a number above 0 and up to 1.", value=search.alpha))
    if raster.metadata.get("kind") in ("selection", "interest", "memberships", "classes"):
        raise InputError(
            tr("This raster is the result of a cut or a classification. Choose the cleaned survey itself.")
        )
    if not np.isfinite(raster.values).any():
        raise InputError(tr("The survey has no readings. Check its NoData setting, extent and mask."))


def _given_field(grid: Grid, search: Search) -> Field | None:
    if search.inclination is None:
        return None
    t, angle = grid.transform, math.radians(search.declination)
    axes = np.array([[t.a, t.d], [t.b, t.e]])
    north = axes @ (math.sin(angle), math.cos(angle)) / np.hypot(*axes.T)
    return Field.of(search.inclination, math.degrees(math.atan2(*north)), total=search.total_field)
