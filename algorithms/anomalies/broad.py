"""Features so broad and faint that they count as background: old channels, wide ditches and patches of geology."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .background import local_noise
from .classifying import Found
from .evidence import Evidence
from .fuzzy import ramp
from .groups import connected
from .lines import Ground, Line, cells_near, find_lines
from .rules import class_memberships

_ZOOM = 3.0
_NARROWEST = 3.2
_LEAST_AREA = 25.0


def with_broad_features(evidence: Evidence, found: list[Found]) -> list[Found]:
    """Add the broad features. They take the place of the diffuse fragments that lie on them."""
    lattice = evidence.lattice
    free = evidence.valid.copy()
    vague = [item.sign > 0 and item.line is None and _is_swell(evidence, item) for item in found]
    for item, is_vague in zip(found, vague):
        free.ravel()[item.cells] &= is_vague
    bands = list(_bands(evidence, free))
    on_band = np.zeros(free.size, bool)
    for band in bands:
        on_band[band.cells] = True
    kept = [item for item, is_vague in zip(found, vague) if not (is_vague and on_band[item.cells].mean() > 0.5)]
    for item in kept + bands:
        free.ravel()[item.cells] = False
    membership = ramp(evidence.swell / evidence.noise, 1, 3) * free
    patches = [cells for cells in connected(membership >= 0.5) if cells.size * lattice.cell_area >= _LEAST_AREA]
    return kept + bands + [Found(cells, (0, 0, 0, float(membership.ravel()[cells].max())), 1) for cells in patches]


def _is_swell(evidence: Evidence, item: Found) -> bool:
    """Whether a feature is diffuse, or hardly more than the background's own rise beneath it."""
    return (
        item.memberships[3] > 0.2
        or evidence.soil.ravel()[item.cells].mean() < evidence.swell.ravel()[item.cells].mean()
    )


def _bands(evidence: Evidence, free: np.ndarray) -> Iterator[Found]:
    """Look for lines again, on a copy of the survey shrunk to a third."""
    lattice = evidence.lattice
    coarse = lattice.square(0.5 * _ZOOM)
    limit = 3 * evidence.noise
    whole = (evidence.swell + evidence.soil.clip(-limit, limit)) * evidence.valid
    values = lattice.onto(coarse, lattice.smooth(whole, 0.6))
    valid = lattice.onto(coarse, evidence.valid) > 0.5
    if not valid.any():
        return
    small = replace(coarse, spacing=(0.5, 0.5))
    smooth = small.smooth(values, 0.3)
    ground = Ground(small, values, smooth, local_noise(small, smooth, valid, evidence.floor), valid)

    known = lattice.onto(coarse, lattice.greatest(~free, 0.5)) > 0.5

    def as_geology(line: Line) -> float:
        """A band that is too faint for its length to pass as a ditch may still be clear enough to pass as geology."""
        return replace(line, points=_ZOOM * line.points, width=_ZOOM * line.width).confidence

    for line in find_lines(ground, lambda line: as_geology(line) >= 0.5 and _ZOOM * line.width >= _NARROWEST, known):
        points, width = _ZOOM * line.points, _ZOOM * line.width
        cells = cells_near(lattice, points, width / 2)[0]
        if lattice.sample(free, points, order=0).mean() > 0.35:  # or it is the skirt of a line that is known
            memberships = class_memberships(
                confidence=line.confidence,
                elongation=line.length / line.width,
                width=max(width, 5),
                height=float(np.median(line.crest)) / evidence.noise,
                iron=0,
            )
            if line.confidence < 0.5:
                memberships = (0, 0, 0, as_geology(line))
            yield Found(cells[free.ravel()[cells]], memberships, 1, points)
