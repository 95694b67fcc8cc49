"""Giving iron, lines and groups of cells their memberships in the four classes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .evidence import Evidence
from .fuzzy import ramp
from .groups import cells_by_label, centres_of, extent_of, part_groups
from .inference import Inference
from .lines import centred, measure
from .marks import fault_likeness
from .paths import evenly, length_of
from .rules import bipolar_membership, class_memberships


@dataclass(frozen=True)
class Found:
    """A feature on the lattice, with flat ``cells`` and maybe a centre ``line``. ``sign`` is 0 if it has both."""

    cells: np.ndarray
    memberships: tuple[float, ...]
    sign: int
    line: np.ndarray | None = None


def iron_features(evidence: Evidence) -> Iterator[Found]:
    for label, cells in zip(*cells_by_label(evidence.iron.labels * evidence.valid)):
        membership = float(evidence.iron.memberships[label])
        yield Found(cells, (0, 1 - membership, membership, 0), 0)


def soil_features(evidence: Evidence, inference: Inference, sign: int, alpha: float) -> Iterator[Found]:
    """The lines and the groups of cells that reach ``alpha``."""
    for course in inference.courses:
        line, cells = course.line, course.cells[evidence.iron.labels.ravel()[course.cells] == 0]
        if line.confidence >= alpha and cells.size:
            memberships = class_memberships(
                confidence=line.confidence,
                elongation=line.length / min(line.width, 1.2),
                width=line.width,
                height=float(np.median(line.crest)) / evidence.noise,
                iron=_iron_share(evidence, cells),
                company=course.company,
                doubt=course.fault,
            )
            yield Found(cells, memberships, sign, line.points)
    for cells, chain in part_groups(inference.rest, inference.spots >= alpha):
        found = _group(evidence, inference, sign, cells[evidence.valid.ravel()[cells]], chain)
        if any(found.memberships):
            yield found


def _group(evidence: Evidence, inference: Inference, sign: int, cells: np.ndarray, chain: np.ndarray | None) -> Found:
    lattice, heights = evidence.lattice, inference.rest.smooth.ravel()[cells]
    length, width, axis = extent_of(lattice, cells)
    if chain is not None:
        length = length_of(chain)
        width = cells.size * lattice.cell_area / length
    elongation = length / max(width, 1.2)
    if chain is None and elongation > 3:
        chain = evenly(centres_of(lattice, cells).mean(axis=0) + 0.43 * length * np.array([-axis, axis]))
    if chain is not None:
        chain = centred(inference.rest, chain)
    # What peaks where the survey ends may be the fringe of a fence, or of anything else.
    row, column = divmod(int(cells[np.argmax(sign * evidence.soil.ravel()[cells])]), lattice.shape[1])
    at_edge = evidence.valid[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].sum() < 7
    peak, around = sign * evidence.soil[row, column], lattice.window(lattice.points(row, column), 1.5)
    trough = -(sign * evidence.soil[around]).min()
    bipolar = bipolar_membership(strength=peak / evidence.noise, trough=trough / max(peak, 1e-12))
    bipolar *= sign > 0 and not evidence.iron.field.is_leaning  # where a deep trough is only to be expected
    fault = 0 if chain is None else fault_likeness(evidence, inference.rest, measure(inference.rest, chain))
    memberships = class_memberships(
        confidence=float(inference.spots.ravel()[cells].max()),
        elongation=elongation,
        width=width,
        height=float(np.sort(heights)[heights.size // 2]) / evidence.noise,
        iron=max(_iron_share(evidence, cells), float(evidence.iron.suspicion.ravel()[cells].max()), bipolar),
        doubt=max(0.6 * at_edge, fault),
    )
    return Found(cells, memberships, sign, chain if elongation > 3 else None)


def _iron_share(evidence: Evidence, cells: np.ndarray) -> float:
    doubt, height = evidence.iron.doubt.ravel()[cells].mean(), np.abs(evidence.soil.ravel()[cells]).mean()
    return float(ramp(doubt / max(height, 1e-12), 0.3, 2))
