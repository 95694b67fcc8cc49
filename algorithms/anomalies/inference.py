"""Fuzzy inference: each cell's membership in "of interest", as Miller et al. (2009) propose for future work."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Raster, with_step
from .background import local_noise
from .cuts import selection
from .evidence import Evidence, Search, gather_evidence
from .fuzzy import ramp
from .lines import OFFSETS, Ground, Line, cells_near, find_lines
from .marks import fault_likeness, parallel_company
from .rules import interest_membership, plough_membership

_SIGMA = 0.45
_HALO = 0.55
"""A halo is at most this share of the anomaly of opposite sign that it surrounds."""


@dataclass(frozen=True)
class Course:
    """A line with the flat indices of its ``cells``, and what the rules make of it."""

    line: Line
    cells: np.ndarray
    fault: float
    company: float


@dataclass(frozen=True)
class Inference:
    """The result for one sign. ``rest`` is the ground without its lines, and ``spots`` the membership that it gives."""

    rest: Ground
    courses: list[Course]
    spots: np.ndarray
    membership: np.ndarray


def infer_interest(raster: Raster, search: Search | None = None, feedback: Feedback = SILENT) -> tuple[Raster, Raster]:
    """The readings whose membership in "of interest" reaches α, with NoData elsewhere, and that membership."""
    search = search or Search()
    evidence = gather_evidence(raster, search, feedback.part(0, 0.5))
    membership = np.where(np.isfinite(raster.values), np.float32(0), np.float32(np.nan))
    for sign in feedback.part(0.5, 1).each(search.signs):
        np.maximum(membership, infer(evidence, sign).membership, out=membership)
    history = with_step(raster.metadata, "fuzzyinference", **search.settings())["history"]
    kept = selection(raster, membership >= search.alpha, "fuzzyinference", **search.settings())
    count, valid = np.count_nonzero(~np.isnan(kept.values)), np.count_nonzero(~np.isnan(membership))
    feedback.info(tr("Kept {kept} of {valid} cells ({share:.1%}).", kept=count, valid=valid, share=count / valid))
    if not count:
        feedback.warn(tr("Nothing stands out from the noise, so no cell is kept. A lower α keeps fainter anomalies."))
    return kept, Raster(membership, raster.grid, {"kind": "interest", "history": history})


def infer(evidence: Evidence, sign: int) -> Inference:
    """Apply the rules to the anomalies of one sign, 1 or −1."""
    lattice, valid, iron = evidence.lattice, evidence.valid, evidence.iron
    values = sign * evidence.soil
    smooth = lattice.smooth(values, _SIGMA)
    ground = Ground(lattice, values, smooth, local_noise(lattice, smooth, valid, evidence.floor / 2), valid)
    halo = _halo(ground, 2 if sign > 0 else 3.5)  # that of a pit reaches further than that of a wall or a stone
    courses, (modelled, shadow, continuity) = _courses(ground, halo, evidence)
    # Taking out the halo of a line may strengthen a pit beside it, but must not make one.
    rest = replace(ground, smooth=np.minimum(smooth - modelled, 2 * smooth.clip(0)))
    strength, density = _strength(rest, evidence, 0.15 * np.abs(modelled) + 0.3 * iron.doubt + halo / 4)
    strength *= smooth > 1.4 * shadow  # a ditch is often that much stronger at a bend or a deep place

    def apply_rules(strength: np.ndarray, height: np.ndarray, top: np.ndarray, *others: np.ndarray) -> np.ndarray:
        lines, whole, doubt, labels, known = others
        near_iron = np.maximum(ramp(doubt / np.maximum(whole, 1e-12), 0.5, 1.5), (labels > 0) | ~known)
        rules = partial(
            interest_membership,
            strength=strength,
            density=density * (1 - iron.littered),
            support=height / np.maximum(top, 1e-12),
            iron=near_iron,
        )
        return np.stack([rules(continuity=np.zeros_like(lines)), rules(continuity=lines)])

    top = lattice.greatest(rest.smooth, 1.0)
    spots, membership = lattice.in_strips(
        apply_rules, 0, strength, rest.smooth, top, continuity, smooth, iron.doubt, iron.labels, valid
    )
    return Inference(rest, courses, spots, membership)


def _halo(ground: Ground, reach: float) -> np.ndarray:
    """How high the halo of a nearby anomaly of the other sign may be. A halo has no halo of its own."""
    lattice, depth = ground.lattice, -ground.smooth
    sources = (depth > 4 * ground.noise) & (depth > _HALO * lattice.greatest(ground.smooth, 3))
    return _HALO * lattice.greatest(depth * sources, reach)


def _strength(ground: Ground, evidence: Evidence, doubt: np.ndarray) -> tuple[np.ndarray, float]:
    """The height, against the noise, of the summit that each cell lies on, and the faint but sure ones a hectare.

    Small and large pits are each measured against their surroundings, so that neither a halo nor geology hides them.
    """
    lattice = ground.lattice
    plain = ground.valid & (np.abs(ground.smooth) < 4 * ground.noise) & (evidence.iron.labels == 0)
    plain = plain if plain.any() else ground.valid
    around = lattice.smooth(ground.smooth, 1.5)
    strength = np.zeros_like(ground.smooth)
    for height in (ground.smooth, lattice.smooth(ground.smooth, 0.6)):
        height = height - 0.7 * around
        np.maximum(strength, height / (local_noise(lattice, height, plain, evidence.floor / 2) + doubt), out=strength)
    summits = (ground.smooth == lattice.greatest(ground.smooth, 0.3)) & (ground.smooth > 2 * (ground.noise + doubt))
    faint = np.count_nonzero(summits & (strength > 4.7) & (strength < 9))
    density = 1e4 * (faint - 1) / (np.count_nonzero(ground.valid) * lattice.cell_area)
    return np.maximum(strength, np.minimum(lattice.greatest(strength * summits, 0.75), 2 * strength)), density


def _courses(ground: Ground, halo: np.ndarray, evidence: Evidence) -> tuple[list[Course], np.ndarray]:
    """The believable lines, and three planes: their modelled anomaly, their height over the cells that they lie on,
    and each cell's membership in "continues a line"."""
    lattice = ground.lattice

    def believable(line: Line) -> bool:
        explained = np.maximum(lattice.sample(halo, line.points), 3 * lattice.sample(evidence.iron.doubt, line.points))
        return line.confidence >= 0.5 and np.mean(line.crest < explained) < 0.6

    lines = find_lines(ground, believable)
    planes = np.zeros((3, *lattice.shape), np.float32)
    modelled, shadow, continuity = planes
    courses = []
    nearby = lattice.feedback.quiet().map(
        lambda line: cells_near(lattice, line.points, min(2 + line.width, OFFSETS[-1])), lines
    )
    for line, company, (cells, nearest, offsets) in zip(lines, parallel_company(lines), nearby):
        profile = np.interp(offsets, OFFSETS, line.profile)
        beside = nearest % (len(line.points) - 1) > 0  # and not beyond an end, where the halo is weaker
        modelled.ravel()[cells] += line.crest[nearest] * np.where(beside, profile, profile.clip(0))
        shadow.ravel()[cells] += line.crest[nearest] * (np.abs(offsets) < line.width / 2 + 0.7)
        fault = fault_likeness(evidence, ground, line)
        if fault == 1:
            continue
        height = ground.smooth.ravel()[cells] / np.maximum(line.crest[nearest], ground.noise.ravel()[cells])
        width = max(max(line.width**2 - (2.355 * _SIGMA) ** 2, 0) ** 0.5, 0.8, *lattice.spacing)  # before smoothing
        on_line = np.minimum(ramp(np.abs(offsets) / width, 0.8, 0.35), ramp(height, -0.1, 0.5))
        on_line *= ground.valid.ravel()[cells]
        courses.append(Course(line, cells[on_line >= 0.5], fault, company))
        believed = min(
            line.confidence, 1 - fault, 1 - plough_membership(company, float(np.median(line.crest)) / evidence.noise)
        )
        continuity.ravel()[cells] = np.maximum(continuity.ravel()[cells], np.minimum(on_line, believed))
    return courses, planes
