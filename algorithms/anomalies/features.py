"""From a cleaned survey to classified features."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..feedback import SILENT, Feedback
from ..raster import Raster
from .broad import with_broad_features
from .classifying import Found, iron_features, soil_features
from .evidence import Evidence, Search, gather_evidence
from .groups import centres_of, extent_of
from .inference import infer
from .outlines import Outline, cells_within, outlines_of
from .paths import is_closed, length_of, principal_axes
from .rules import CLASSES, winner


@dataclass(frozen=True)
class Feature:
    """``memberships`` follow ``CLASSES``, and ``cells`` are flat indices into the survey.

    ``peak`` is the strongest reading in nT from the background, with its sign. Sizes are metres. ``bearing`` is that
    of the long axis, 0 to 180° clockwise from the map's north, or NaN for what is round. ``outline``, ``centre`` and
    ``centre_line``, which only long features have, are in map coordinates.
    """

    feature_class: str
    memberships: tuple[float, ...]
    peak: float
    area: float
    length: float
    width: float
    bearing: float
    cells: np.ndarray
    outline: Outline
    centre: tuple[float, float]
    centre_line: np.ndarray | None


def find_features(raster: Raster, search: Search | None = None, feedback: Feedback = SILENT) -> list[Feature]:
    """The features of a cleaned survey, class by class and the largest first."""
    search = search or Search()
    evidence = gather_evidence(raster, search, feedback.part(0, 0.4))
    found = list(iron_features(evidence))
    for sign in feedback.part(0.4, 0.8).each(search.signs):
        found += soil_features(evidence, infer(evidence, sign), sign, search.alpha)
    if 1 in search.signs:
        found = with_broad_features(evidence, found)
    outlines = outlines_of([item.cells for item in found], raster.grid, feedback.part(0.8, 0.9))
    described = zip(feedback.part(0.9, 1).each(found), outlines)
    t, (down, along) = raster.grid.transform, evidence.lattice.spacing
    to_map = np.array([[t.b / down, t.e / down], [t.a / along, t.d / along], [t.c, t.f]])
    cell_area = abs(t.determinant) * float(np.prod(raster.grid.metres_per_unit()))
    features = [_describe(item, outline, evidence, to_map, cell_area) for item, outline in described]
    order = [*CLASSES, "uncertain"]
    return sorted(features, key=lambda feature: (order.index(feature.feature_class), -feature.area))


def membership_bands(features: Sequence[Feature], raster: Raster, feedback: Feedback = SILENT) -> np.ndarray:
    """Memberships (class, row, column) as float16: those of the features on their cells, and 0 on plain ground."""
    bands = np.zeros((len(CLASSES), *raster.grid.shape), np.float16)
    bands[:, ~np.isfinite(raster.values)] = np.nan
    flat = bands.reshape(len(CLASSES), -1)
    for feature in feedback.each(features):
        flat[:, feature.cells] = np.maximum(flat[:, feature.cells], np.array(feature.memberships)[:, None])
    return bands


def _describe(found: Found, outline: Outline, evidence: Evidence, to_map: np.ndarray, cell_area: float) -> Feature:
    """``to_map`` takes (y, x, 1) on the lattice to the map. ``cell_area`` is in m²."""
    lattice = evidence.lattice
    readings = evidence.readings.ravel()[found.cells]
    peak = readings[(found.sign * readings if found.sign else np.abs(readings)).argmax()]
    area = cells_within(outline, found.cells.size) * cell_area

    def on_map(points: np.ndarray) -> np.ndarray:
        return points @ to_map[:2] + to_map[2]

    centre = centres_of(lattice, found.cells).sum(axis=0) / found.cells.size
    if found.line is None:
        length, width, axis = extent_of(lattice, found.cells)
        length, width, is_round = length * evidence.unit, width * evidence.unit, length < 1.2 * width
    else:
        length, axis = length_of(found.line) * evidence.unit, principal_axes(found.line)[1][0]
        width, is_round = area / length, is_closed(found.line)
    start, end = on_map(np.array([centre, centre + axis]))
    bearing = math.nan if is_round else math.degrees(math.atan2(*(end - start))) % 180
    line = None if found.line is None else on_map(found.line)
    return Feature(
        winner(found.memberships),
        found.memberships,
        float(peak),
        area,
        length,
        width,
        bearing,
        found.cells,
        outline,
        tuple(start),
        line,
    )
