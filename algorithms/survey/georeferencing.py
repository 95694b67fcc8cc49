"""Placing a survey on the map by its pegs."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, with_step
from .metadata import SurveyInfo
from .pegs import Fit, Pegs, can_show_mirror, fit_pegs
from .placement import storable

# A taped grid is good to about 0.1 m.
_SUSPECT_RESIDUAL = 0.3
_LARGEST_STRETCH = 1.25


@dataclass(frozen=True)
class Georeferenced:
    """``residuals`` are metres east and north from each peg's fitted place to its surveyed one, as complex numbers."""

    raster: Raster
    residuals: np.ndarray
    rmse: float
    mirrored: bool


def georeference(
    raster: Raster,
    pegs: Pegs,
    *,
    crs: str = "",
    frame: str = "",
    stretch: bool = False,
    allow_mirror: bool = True,
    feedback: Feedback = SILENT,
) -> Georeferenced:
    """Turn and shift a survey onto its pegs. Only its transform and CRS change.

    The pegs' site x and y are the ``raster``'s own coordinates, or as in a ``layout``: metres along and across the
    traverses from the origin. An empty ``frame`` takes whichever puts the pegs on the survey. ``stretch`` also
    fits the scale. Three pegs off one line show whether the survey is mirrored; it is then flipped, with a warning.
    """
    if "classes" in raster.metadata:
        raise InputError(tr("This is a map of classes. Georeference the survey instead, and make the map from that."))
    target = replace(raster.grid, crs=crs or raster.grid.crs)
    raster.grid.require_projected(tr("The survey"))
    if target.is_geographic:
        raise InputError(tr("The CRS is in degrees. Choose a projected one, such as a national grid or UTM."))
    unit, own_unit = (float(grid.metres_per_unit()[0]) for grid in (target, raster.grid))
    info = SurveyInfo.of(raster.metadata)
    to_raster = _choose_frame(raster, info, pegs, frame, feedback)
    source = _apply(to_raster, pegs.site)
    mirrored = _is_mirrored(source * own_unit, pegs.map)
    fit = fit_pegs(source, pegs.map, mirror=mirrored, scale=None if stretch else own_unit / unit)
    _report_mirror(source * own_unit, mirrored, allow_mirror, feedback)
    _report_fit(fit, pegs, unit, fit.scale * unit / own_unit, stretch, feedback)
    metadata = with_step(
        replace(info, site=tuple((~(fit.transform * to_raster))[:6])).stored_in(raster.metadata),
        "georeference",
        pegs=[
            [name, s.real, s.imag, m.real, m.imag]
            for name, s, m in zip(pegs.names, pegs.site.tolist(), pegs.map.tolist())
        ],
        rmse=fit.rmse * unit,
        stretch=stretch,
        mirrored=mirrored,
    )
    metadata["kind"] = raster.metadata.get("kind", "survey")
    grid = replace(target, transform=storable(_squared(fit.transform * raster.grid.transform)))
    return Georeferenced(Raster(raster.values, grid, metadata), fit.residuals * unit, fit.rmse * unit, mirrored)


def _apply(transform: Affine, points: np.ndarray) -> np.ndarray:
    x, y = transform * (points.real, points.imag)
    return x + 1j * y


def _squared(transform: Affine) -> Affine:
    """Without the rounding errors that would make a north-up survey count as rotated."""
    a, b, c, d, e, f = transform[:6]
    tiny = 1e-9 * math.sqrt(abs(transform.determinant))
    a, b, d, e = (0.0 if abs(number) < tiny else number for number in (a, b, d, e))
    return Affine(a, b, c, d, e, f)


def _choose_frame(raster: Raster, info: SurveyInfo, pegs: Pegs, frame: str, feedback: Feedback) -> Affine:
    """From the pegs' site x and y to the raster's present coordinates."""
    grid = raster.grid
    frames = {
        "raster": Affine.identity(),
        "layout": grid.transform * Affine.scale(*(1 / size for size in grid.spacing[::-1])),
    }
    if (
        len(info.site) == 6
        and 1e-12 < abs(Affine(*info.site).determinant) < 1e12
        and info.site != Affine.identity()[:6]
    ):
        frames["layout"] = ~Affine(*info.site)
    if frame:
        return frames[frame]
    places = {name: _apply(transform, pegs.site) for name, transform in frames.items()}
    distance = {name: _distance_outside(grid, points) for name, points in places.items()}
    nearest, other = sorted(distance, key=distance.__getitem__)
    if distance[nearest] > max(100, 2 * max(np.multiply(grid.shape, grid.spacing))):
        raise InputError(
            tr(
                "The pegs' site x and y lie {distance:.0f} m from the survey. Check them, or say what they are "
                "measured from (SITE_FRAME).",
                distance=distance[nearest],
            )
        )
    if np.abs(places["raster"] - places["layout"]).max() < 0.01:
        return frames["layout"]
    if distance[other] < distance[nearest] + 1:
        straight = [name for name in frames if not _is_mirrored(places[name], pegs.map)]
        nearest = straight[0] if len(straight) == 1 else "layout" if len(info.grids) > 1 else "raster"
        feedback.warn(
            tr("The pegs' site x and y can be read in two ways. Check the result, or choose one (SITE_FRAME).")
        )
    feedback.info(
        tr("Site x and y are taken as the survey's present coordinates.")
        if nearest == "raster"
        else tr("Site x and y are taken as metres along and across the traverses, from the first corner.")
    )
    return frames[nearest]


def _distance_outside(grid: Grid, points: np.ndarray) -> float:
    """Metres from a raster to the farthest of some points."""
    outside = [
        np.maximum(np.maximum(-index, index - cells), 0) * size
        for index, cells, size in zip(grid.index(points.real, points.imag), grid.shape, grid.spacing)
    ]
    return float(np.hypot(*outside).max())


def _is_mirrored(source: np.ndarray, target: np.ndarray) -> bool:
    """A mirror must fit much better, since one mistyped peg can make it fit a little better."""
    straight, mirrored = (fit_pegs(source, target, mirror=mirror, scale=None).rmse for mirror in (False, True))
    return can_show_mirror(source) and mirrored < straight / 4


def _report_mirror(source: np.ndarray, mirrored: bool, allowed: bool, feedback: Feedback) -> None:
    if mirrored and not allowed:
        raise InputError(
            tr(
                "The pegs show that the survey is mirrored. Import it with the other side (SIDE), or check that "
                "eastings and northings have not changed places."
            )
        )
    if mirrored:
        feedback.warn(
            tr(
                "The pegs show that the survey was mirrored, so it has been flipped to fit them. If its traverses did "
                "lie on the side given at import, check that eastings and northings have not changed places."
            )
        )
    elif not can_show_mirror(source):
        feedback.info(
            tr("Pegs on one line cannot show on which side of it the survey lies. A third, off that line, can.")
        )


def _report_fit(fit: Fit, pegs: Pegs, unit: float, scale: float, stretch: bool, feedback: Feedback) -> None:
    if not (1e-3 < scale < 1e3 if stretch else 1 / _LARGEST_STRETCH < scale < _LARGEST_STRETCH):
        raise InputError(
            tr(
                "The pegs lie {scale:.3g} times as far apart on the map as on the site. Check their coordinates and "
                "the CRS. If that is right, let the survey stretch (STRETCH).",
                scale=scale,
            )
        )
    residuals = fit.residuals * unit
    for name, residual in zip(pegs.names[:100], residuals):
        feedback.info(
            tr(
                "Peg {name}: residual {distance:.3f} m ({east:+.3f} east, {north:+.3f} north).",
                name=name,
                distance=abs(residual),
                east=residual.real,
                north=residual.imag,
            )
        )
    feedback.info(
        tr(
            "The RMSE is {rmse:.3f} m. Distances on the map are {scale:.4f} times those on the site.",
            rmse=fit.rmse * unit,
            scale=scale,
        )
    )
    worst = int(np.abs(residuals).argmax())
    if abs(residuals[worst]) > _SUSPECT_RESIDUAL:
        feedback.warn(
            tr(
                "Peg {name} is out by {distance:.2f} m. Check the pegs' coordinates.",
                name=pegs.names[worst],
                distance=abs(residuals[worst]),
            )
        )
