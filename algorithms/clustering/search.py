"""Finding the best partition of a small sample, among the many local optima."""

from __future__ import annotations

import numpy as np

from ..feedback import Feedback
from .cloud import Cloud, Points
from .distances import Form, product
from .loop import Runs, converge
from .methods import GathGeva, Method
from .sampling import draw, spread_out, to_points

_FINALISTS = 3
_SWAP_ROUNDS = 4


def all_distances(method: Method, state: np.ndarray, points: Points) -> np.ndarray:
    """d² (start, class, point), in float64."""
    coefficients = method.norms(state).coefficients
    chunks = points.chunks(method.FORM, np.float64, state.shape[0] * state.shape[1])
    return np.concatenate([product(coefficients, terms) for terms, _ in chunks], axis=-1)


def search(
    method: Method,
    cloud: Cloud,
    classes: int,
    rng: np.random.Generator,
    feedback: Feedback,
    *,
    starts: int,
    fewer: np.ndarray | None = None,
    hints: np.ndarray | None = None,
) -> Runs:
    """The best few distinct partitions, best first.

    Starts are spread at random, or grown from ``fewer``, a state with one class less, or given in ``hints``. The
    winner's least useful classes are then moved to where points are badly served, for as long as that helps.
    """
    points = cloud.points
    states = [_seeded(method, points, spread_out(points, classes, starts if fewer is None else starts // 2 + 1, rng))]
    if fewer is not None:
        states.append(_grown(method, points, np.repeat(fewer, starts // 2 + 1, axis=0), rng))
    if hints is not None:
        states.append(hints)
    best = _race(method, np.concatenate(states), cloud, feedback)
    for _ in range(_SWAP_ROUNDS if starts > 1 else 0):
        winner = best.states[:1]
        spare = np.resize(_least_useful(method, winner, points)[: max(starts // 3, 1)], starts)
        without = np.concatenate([np.delete(winner, index, axis=1) for index in spare])
        rivals = _race(method, _grown(method, points, without, rng), cloud, feedback)
        before = best.objectives[0]
        best = ranked(method, best.joined(rivals), cloud)
        if not best.objectives[0] < before - 1e-3 * method.scale(before, cloud.total):
            break
    return best


def _race(method: Method, states: np.ndarray, cloud: Cloud, feedback: Feedback) -> Runs:
    """Run all starts briefly, and the most promising further."""
    early = ranked(method, converge(method, states, cloud, feedback, tolerance=3e-3, limit=12), cloud)
    return ranked(method, converge(method, early.states, cloud, feedback, tolerance=2e-3, limit=40), cloud)


def ranked(method: Method, runs: Runs, cloud: Cloud) -> Runs:
    """The best few runs that differ in their objective."""
    unsound = np.zeros(len(runs.states), bool)
    if isinstance(method, GathGeva):
        # A class that shrinks onto a handful of points has a superb objective and no meaning.
        unsound = method.unpack(runs.states)[2].min(-1) * cloud.total < 3 * (method.dimensions + 1)
    order = np.lexsort((runs.objectives, unsound))
    order = order[unsound[order] == unsound[order[0]]]
    objectives = runs.objectives[order]
    gaps = np.diff(objectives, prepend=-np.inf) / (method.scale(objectives[0], cloud.total) + 1e-300)
    # Close rivals could fill every place with one and the same optimum, so clearly different ones have their own.
    return runs.pick(order[np.union1d(np.flatnonzero(gaps > 2e-5)[:2], np.flatnonzero(gaps > 2e-3)[:_FINALISTS])])


def _seeded(method: Method, points: Points, centres: np.ndarray) -> np.ndarray:
    """States for centres (start, class, dimension): round in even starts, and shaped like their neighbours in odd."""
    starts, classes, dimensions = centres.shape
    shapes = np.broadcast_to(np.eye(dimensions) / max(classes, 4) ** (2 / dimensions), (*centres.shape, dimensions))
    neighbours = max(len(points) // 25, 2 * dimensions + 1)
    if method.FORM is Form.FULL and starts > 1 and neighbours < len(points):
        seeds = centres[1::2].reshape(-1, dimensions)
        near = points.values.T[np.argpartition(to_points(seeds, points), neighbours)[:, :neighbours]].astype(float)
        near -= near.mean(1, keepdims=True)
        local = near.swapaxes(1, 2) @ near / neighbours
        local += np.eye(dimensions) * (1e-3 * np.trace(local, axis1=1, axis2=2)[:, None, None] + 1e-8)
        shapes = shapes.copy()
        shapes[1::2] = local.reshape(-1, classes, dimensions, dimensions)
    return method.start(centres, shapes)


def _grown(method: Method, points: Points, states: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Each state with one more class, drawn where points are far from its classes."""
    nearest = all_distances(method, states, points).min(1)
    nearest -= nearest.min(-1, keepdims=True)
    nearest[3::4] = 1  # when classes overlap much, another in the crowd can gain more than one among outliers
    centres = points.values.T[draw(nearest * points.counts + 1e-300, rng)].astype(float)
    return np.concatenate([states, _seeded(method, points, centres[:, None])], axis=1)


def _least_useful(method: Method, state: np.ndarray, points: Points) -> np.ndarray:
    """Classes in order of how little the objective would rise without them."""
    d2 = all_distances(method, state, points)
    without = (np.delete(d2, index, axis=1) for index in range(len(state[0])))
    return np.argsort([method.memberships(rest, state)[1][0, 0] @ points.counts for rest in without], kind="stable")
