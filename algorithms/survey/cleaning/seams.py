"""Each grid's offset and drift, from the steps at its edges and from its own level.

The steps are precise but add up errors across a site. A grid's own level is the ground's as much as the
instrument's. One weighted least-squares fit uses both, each by the scatter that the survey itself shows.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...feedback import SILENT, Feedback
from ...raster import Grid
from . import gaps
from .edges import Steps, measure_steps
from .panels import Panel, paste

_SAMPLES = 24
"""Lines, and readings on each, from which a grid's level and slopes are fitted."""
_TERMS = 3
"""Offset, drift and its curvature."""


def grid_faults(
    panels: Sequence[Panel], ditches: Sequence[np.ndarray], grid: Grid, feedback: Feedback = SILENT
) -> list[np.ndarray]:
    """For each panel, the offset and drift of its lines (grid, line).

    Panels must be free of stripes. ``ditches`` masks the readings of each that tell nothing of its level.
    """
    from scipy import sparse

    bases = [_drift_basis(panel) for panel in panels]
    panels = [replace(panel, values=np.where(mask, np.nan, panel.values)) for panel, mask in zip(panels, ditches)]
    own, doubt, ground = map(np.concatenate, zip(*(_own_terms(*pair, feedback.quiet()) for pair in zip(panels, bases))))
    values, lines = np.full(grid.shape, np.nan, np.float32), np.full(grid.shape, -1, np.int32)
    owners: list[np.ndarray] = []
    first = 0
    for panel in feedback.part(0, 0.2).each(panels):
        count, height, _ = panel.values.shape
        paste(values, panel, panel.values)
        paste(lines, panel, (first + np.arange(count * height, dtype=np.int32)).reshape(count, height, 1))
        owners.append(np.repeat(np.arange(count), height) + (owners[-1][-1] + 1 if owners else 0))
        first += count * height
    owner = np.concatenate(owners)
    terms = np.concatenate([basis.reshape(-1, _TERMS) for basis in bases])
    columns = owner[:, None] * _TERMS + np.arange(_TERMS)
    to_lines = sparse.csr_matrix((terms.ravel(), columns.ravel(), np.arange(first + 1) * _TERMS))

    # Strips on either side of an edge are comparable only once the drift within them is roughly gone.
    rough = to_lines @ own.ravel()
    values -= rough.astype(np.float32)[lines]
    steps = measure_steps(values, lines, owner, grid.spacing, feedback.part(0.2, 0.6))
    steps = replace(steps, sizes=steps.sizes + steps.design @ rough)
    solution = _solve(steps, steps.design @ to_lines, own, doubt, ground, feedback.part(0.6, 1))
    faults = np.split(to_lines @ solution.ravel(), np.cumsum([len(part) for part in owners])[:-1])
    return [part.reshape(panel.values.shape[:2]).astype(np.float32) for part, panel in zip(faults, panels)]


def _legendre(place: np.ndarray) -> np.ndarray:
    """The first three polynomials that have unit mean square from −1 to 1."""
    return np.polynomial.legendre.legvander(place, _TERMS - 1) * np.sqrt(1 + 2 * np.arange(_TERMS))


def _span(present: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first index that is set in each row, and the count from there to the last."""
    first = present.argmax(1)[:, None]
    return first, present.shape[1] - present[:, ::-1].argmax(1)[:, None] - first


def _drift_basis(panel: Panel) -> np.ndarray:
    """(grid, line, term) over the lines that were walked. A grid of few lines has little time to drift."""
    height = panel.values.shape[1]
    first, count = _span(np.isfinite(panel.values).any(2))
    basis = _legendre(((np.arange(height) - first + 0.5) / count * 2 - 1).clip(-1, 1))
    return basis * (count > 3 * np.arange(_TERMS))[:, None]


def _own_terms(panel: Panel, basis: np.ndarray, feedback: Feedback) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A robust surface through each grid: its terms across the lines, their variances, and two along the lines."""
    present = np.isfinite(panel.values)
    share = (np.arange(_SAMPLES) + 0.5) / _SAMPLES
    rows, columns = (
        (first + share * count).astype(int) for first, count in map(_span, (present.any(2), present.any(1)))
    )
    grids = np.arange(len(rows))[:, None]
    samples = panel.values[grids[..., None], rows[:, :, None], columns[:, None]].reshape(len(rows), -1)
    across = basis[grids, rows].repeat(_SAMPLES, 1)
    along = np.broadcast_to(np.tile(_legendre(2 * share - 1)[:, 1:], (_SAMPLES, 1)), (*samples.shape, 2))
    design = np.concatenate([across, along], 2, dtype=np.float32)
    terms_first = design.swapaxes(1, 2).copy()
    level = gaps.zeroed(gaps.median(samples))
    residuals = samples = samples - level[:, None]
    for _ in feedback.each(range(3)):
        noise = np.fmax(gaps.spread(residuals), gaps.overall_spread(residuals) / 2)[:, None]
        weighted = terms_first * gaps.biweight(residuals / noise)[:, None]
        inverse = np.linalg.inv(weighted @ design + np.diag([1e-6, 1, 1, 1, 1]))
        terms = inverse @ (weighted @ gaps.zeroed(samples)[..., None])
        residuals = samples - (terms.astype(np.float32).swapaxes(1, 2) @ terms_first)[:, 0]
    terms[:, 0, 0] += level
    return terms[:, :_TERMS, 0], 2 * noise**2 * inverse.diagonal(0, 1, 2)[:, :_TERMS], terms[:, _TERMS:, 0]


def _solve(
    steps: Steps, design: Any, own: np.ndarray, doubt: np.ndarray, along: np.ndarray, feedback: Feedback
) -> np.ndarray:
    """The most probable faults (grid, term), with the variances of faults and ground estimated in turn."""
    from scipy import sparse
    from scipy.sparse.linalg import splu

    own = own - (np.median(own[:, 0]), 0, 0)
    # The instrument adds no slope along the lines, so those terms show how much the ground varies.
    slope, bend = np.maximum(np.minimum(along**2, 15 * np.median(along**2, 0)).mean(0), np.median(doubt))
    least = np.array([2.5 * slope + bend, slope + bend / 2, bend + slope / 4])
    least += 40 * np.median(doubt) / len(own)  # a few grids may happen to be flat along the lines
    ground, faults = least, np.maximum((own**2).mean(0), least)
    noise = steps.noise**2 + 1e-8 * faults.max()
    weights = 1 / (noise + (steps.sizes - design @ own.ravel()) ** 2 / 4)
    probes = np.random.default_rng(0).choice([-1.0, 1.0], (own.size, 8)) if own.size > 150 else np.eye(own.size)
    level = 0.0
    for _ in feedback.each(range(8)):
        trust = 1 / (ground + doubt)
        precision = design.T @ sparse.diags(weights) @ design + sparse.diags((trust + 1 / faults).ravel())
        solve = splu(precision.tocsc(), permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0).solve
        solution = solve(design.T @ (weights * steps.sizes) + (trust * (own - (level, 0, 0))).ravel())
        weights = 1.25 / (noise + (steps.sizes - design @ solution) ** 2 / 4)
        solution = solution.reshape(own.shape)
        level = np.average(own[:, 0] - solution[:, 0], weights=trust[:, 0])
        # MacKay's update, with the posterior variances by Hutchinson's estimator on large sites.
        variances = ((probes * solve(probes)).sum(1) / (probes**2).sum(1)).reshape(own.shape).mean(0)
        faults = np.maximum((solution**2).mean(0) / np.maximum(1 - variances / faults, 1e-3), 1e-4 * least)
        ground = np.maximum(least, np.median((own - solution - (level, 0, 0)) ** 2, 0) / 0.45)
    return solution
