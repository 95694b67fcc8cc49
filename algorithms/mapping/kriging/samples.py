"""Points with memberships, made ready for kriging."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...classes import EXTRAGRADE_COLOUR, MapClass, colour
from ...errors import InputError, LimitError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster.crs import in_metres, parse_crs

MAX_POINTS = 500_000
MAX_PARTS = 100
# Points closer than this share of the whole spread are one place: a millimetre in ten kilometres.
_COINCIDENT = 1e-7
_MEMBERSHIP = re.compile(r"membership_([1-9][0-9]{0,2})", re.IGNORECASE)


@dataclass(frozen=True)
class Samples:
    """Different places, as map coordinates in ``crs`` and in metres (point, axis), and ``parts`` (point, part)."""

    x: np.ndarray
    y: np.ndarray
    crs: str
    places: np.ndarray
    parts: np.ndarray


def membership_fields(fields: Sequence[str]) -> list[str]:
    """Those of a table's fields that clustering added, in the order of their classes."""
    numbered = sorted((int(match[1]), name) for name in fields if (match := _MEMBERSHIP.fullmatch(name)))
    return [name for _, name in numbered] + [name for name in fields if _is_extragrade(name)]


def field_classes(fields: Sequence[str]) -> dict[str, MapClass]:
    """The class of each field, in the order of the bands: the extragrade comes last."""
    classes = {}
    for index, name in enumerate(sorted(dict.fromkeys(fields), key=_is_extragrade)):
        if _is_extragrade(name):
            classes[name] = MapClass(tr("Extragrade"), EXTRAGRADE_COLOUR, extragrade=True)
        elif match := _MEMBERSHIP.fullmatch(name):
            classes[name] = MapClass(tr("Class {number}", number=int(match[1])), colour(int(match[1]) - 1))
        else:
            classes[name] = MapClass(name, colour(index))
    return classes


def _is_extragrade(field: str) -> bool:
    return field.casefold() == "extragrade"


def check_count(points: int, parts: int) -> None:
    """Refuse more points or parts than the limits."""
    if points > MAX_POINTS or parts > MAX_PARTS:
        raise LimitError(
            tr(
                "Kriging takes at most {points} points and {parts} fields. Select fewer.",
                points=MAX_POINTS,
                parts=MAX_PARTS,
            )
        )


def prepare_samples(
    x: np.ndarray,
    y: np.ndarray,
    parts: np.ndarray,
    *,
    crs: str = "",
    names: Sequence[str] = (),
    feedback: Feedback = SILENT,
) -> Samples:
    """Leave out incomplete rows of ``parts`` (point, part), scale the others to 1, and average coincident points."""
    x, y, parts = np.asarray(x, float), np.asarray(y, float), np.asarray(parts, float)
    check_count(*parts.shape)
    if parts.shape[1] < 2:
        raise InputError(tr("Choose at least two fields: the parts of a whole, such as the membership in each class."))
    negative = np.flatnonzero((parts < -1e-6).any(axis=0))
    if negative.size:
        raise InputError(
            tr(
                "The field {field} has negative values, so it is not a membership or a share. Empty any that mark "
                "missing values, or choose other fields.",
                field=names[negative[0]] if names else negative[0] + 1,
            )
        )
    parts = np.maximum(parts, 0)
    sums = parts.sum(axis=1)
    usable = np.isfinite(x) & np.isfinite(y) & np.isfinite(sums) & (sums > 0)
    if not usable.all():
        feedback.warn(
            tr(
                "Points left out, as they lack a position or a value, or hold only zeros: {count} of {total}.",
                count=int((~usable).sum()),
                total=len(x),
            )
        )
    x, y, parts, sums = x[usable], y[usable], parts[usable], sums[usable]
    if len(x) == 0 or np.ptp(in_metres(crs, x, y), axis=0).max() == 0:
        raise InputError(tr("Kriging needs points in at least two places, with a value in every field."))
    if parse_crs(crs).is_geographic and np.abs(y).max() * parse_crs(crs).units_factor[1] > 1.571:
        raise InputError(tr("The CRS of the points is in degrees, but their coordinates are not. Set the right CRS."))
    if not any(np.allclose(sums, whole, rtol=0.02) for whole in (1, 100)):
        feedback.warn(
            tr(
                "The fields add up to between {low:.4g} and {high:.4g}, so each point is scaled to a sum of 1. Check "
                "that no field is missing.",
                low=sums.min(),
                high=sums.max(),
            )
        )
    return _merged(Samples(x, y, crs, in_metres(crs, x, y), parts / sums[:, None]), feedback)


def _merged(samples: Samples, feedback: Feedback) -> Samples:
    """One sample for each place, in an order that does not depend on the order of the rows."""
    places = samples.places - samples.places.min(axis=0)
    steps = np.round(places / (_COINCIDENT * places.max())).astype(np.int64)
    order = np.lexsort(steps.T)
    starts = np.flatnonzero(np.r_[True, np.diff(steps[order], axis=0).any(axis=1)])
    counts = np.diff(np.r_[starts, len(order)])
    if len(starts) < len(order):
        feedback.info(
            tr(
                "Coincident points are averaged: {points} points are at {places} places.",
                points=len(order),
                places=len(starts),
            )
        )
    first, parts = order[starts], np.add.reduceat(samples.parts[order], starts) / counts[:, None]
    return Samples(samples.x[first], samples.y[first], samples.crs, samples.places[first], parts)
