"""Indices of how well a partition fits."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..feedback import Feedback
from .cloud import Cloud, Points
from .distances import Form, Norms, covariances, product, weighted_sums
from .fitting import Solution
from .methods import regular_inverse


@dataclass(frozen=True)
class Indices:
    """``fpi`` and ``mpe`` are FuzME's, best when least. ``pcaes`` is relative to the greatest class."""

    objective: float
    partition_coefficient: float
    entropy: float
    fpi: float
    mpe: float
    xie_beni: float
    pcaes: float


@dataclass(frozen=True)
class Volumes:
    """Gath and Geva's fuzzy hypervolume (best when least), average partition density and partition density."""

    fhv: float
    apd: float
    pd: float


def indices(solution: Solution, cloud: Cloud, feedback: Feedback) -> Indices:
    method, state, count = solution.method, solution.runs.states, solution.count
    norms = method.norms(state)
    dtype = norms.dtype(1e-5 if cloud.size > 50_000 else 0)

    def add_up(points: Points) -> np.ndarray:
        sums = np.zeros(count + 2)
        for terms, counts in points.chunks(method.FORM, dtype, count):
            grades, losses = method.memberships(product(norms.coefficients, terms), state)
            u = grades[0, :count].clip(1e-15, 1)
            if count < grades.shape[1]:  # with it, a group that is left to the extragrade would look well classified
                u /= u.sum(0)
            rows = np.vstack([losses[0], -(u * np.log(u)).sum(0), np.square(u)])
            sums += (rows if counts is None else rows * counts).sum(1)
        return sums

    objective, entropy, *masses = np.sum(list(cloud.map(add_up, feedback)), axis=0) / cloud.total
    coefficient = sum(masses)
    centres = norms.centres[0]
    gaps = np.square(centres[:, None] - centres).sum(-1) + np.diag(np.full(count, np.inf))
    nearest = np.maximum(gaps.min(1), 1e-300)
    scatter = max(float(np.square(centres - centres.mean(0)).sum(1).mean()), 1e-300)
    return Indices(
        objective=method.in_units(objective * cloud.total, solution.data.space.unit, cloud.total),
        partition_coefficient=coefficient,
        entropy=entropy,
        fpi=1 - (count * coefficient - 1) / (count - 1),
        mpe=entropy / math.log(count),
        xie_beni=(objective if objective >= 0 and method.LOSS_PER_DISTANCE == 1 else math.nan) / nearest.min(),
        pcaes=float((np.array(masses) / max(masses) - np.exp(-nearest / scatter)).sum()),
    )


def crisp(u: np.ndarray) -> np.ndarray:
    """Weights (class, point) of 1 where a class wins. A class that wins nowhere gets every point, faintly."""
    return np.maximum(u == u.max(0), 1e-12)


def moment_sums(solution: Solution, weights: np.ndarray) -> np.ndarray:
    """The sample's terms of the full form, summed for each class with ``weights`` (class, point)."""
    points, dimensions = solution.data.sample.points, solution.method.dimensions
    sums, start = np.zeros((solution.count, Form.FULL.terms(dimensions))), 0
    for terms, counts in points.chunks(Form.FULL, np.float64, solution.count):
        part = weights[:, start : start + terms.shape[1]]
        sums += weighted_sums(part if counts is None else part * counts, terms)
        start += terms.shape[1]
    return sums


def spreads(solution: Solution, weights: np.ndarray) -> np.ndarray:
    """Each class's covariance about its centre, in the sample, with ``weights`` (class, point)."""
    means, shapes = covariances(moment_sums(solution, weights), solution.method.dimensions)
    shift = means - solution.method.unpack(solution.runs.states[0])[0]
    return shapes + shift[:, :, None] * shift[:, None, :] + solution.data.extent


def volumes(solution: Solution) -> Volumes:
    """The three criteria, on the sample.

    For layer values a covariance is weighted by u; with u^m, more classes always look better. For position it is that
    of the cells that the class wins; with u, faint memberships far across the map make two classes look best.
    """
    sample, unit = solution.data.sample, solution.data.space.unit
    u = solution.memberships(sample)
    weights = u if solution.data.space.bands else crisp(u)
    inverses, log_volumes = regular_inverse(spreads(solution, weights))
    norms = Norms(solution.method.unpack(solution.runs.states[0])[0], np.ones(1), inverses)
    chunks = sample.points.chunks(Form.FULL, np.float64, solution.count)
    central = np.concatenate([product(norms.coefficients, terms) < 1 for terms, _ in chunks], axis=-1)
    masses = (u * central * sample.points.counts).sum(1)
    sizes = np.exp(np.clip(log_volumes + solution.method.dimensions * math.log(unit), -600, 600))
    return Volumes(float(sizes.sum()), float((masses / sizes).mean()), float(masses.sum() / sizes.sum()))
