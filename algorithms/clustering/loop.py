"""The one iteration that every method shares: memberships from classes, then classes from memberships."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np

from ..feedback import Feedback
from .anderson import Anderson
from .cloud import Cloud, Points
from .distances import Norms, product, weighted_sums
from .methods import Method, Sums

_DAMPING = 0.3
_PATIENCE = 10
_STALLED = 2e-5
"""The share of the objective that four sweeps must gain, after the first ten."""


@dataclass(frozen=True)
class Runs:
    """Where some starts ended: their ``states``, and for each its objective and whether it converged."""

    states: np.ndarray
    objectives: np.ndarray
    converged: np.ndarray
    sweeps: int

    def pick(self, starts: np.ndarray | slice) -> Runs:
        return Runs(self.states[starts], self.objectives[starts], self.converged[starts], self.sweeps)

    def joined(self, other: Runs) -> Runs:
        states, objectives = np.vstack([self.states, other.states]), np.append(self.objectives, other.objectives)
        return Runs(states, objectives, np.append(self.converged, other.converged), self.sweeps)


def sweep(method: Method, state: np.ndarray, norms: Norms, cloud: Cloud, dtype: type, feedback: Feedback) -> Sums:
    """One pass over the points."""
    coefficients: np.ndarray = norms.coefficients.astype(dtype)

    def add_up(points: Points) -> Sums:
        sums = None
        for terms, counts in points.chunks(method.FORM, dtype, state.shape[0] * state.shape[1]):
            feedback.check()
            weights, totals = method.weigh(product(coefficients, terms), state, counts)
            part = Sums(weighted_sums(weights, terms), totals)
            sums = part if sums is None else sums.plus(part)
        return sums or Sums(np.zeros(1), np.zeros(1))

    return reduce(Sums.plus, cloud.map(add_up, feedback))


def converge(
    method: Method,
    states: np.ndarray,
    cloud: Cloud,
    feedback: Feedback,
    *,
    tolerance: float,
    limit: int,
    guide: Cloud | None = None,
    correction: Sums | None = None,
) -> Runs:
    """Iterate each start until its classes move by less than ``tolerance`` of their spread, or for ``limit`` sweeps.

    Steps are lengthened by Anderson acceleration and, for a single start, by ``guide``, a sample of the cloud. A step
    is taken back if it raised the objective. ``correction`` is added to the sums of every sweep.
    """
    final, objectives, converged = states.copy(), np.empty(len(states)), np.zeros(len(states), bool)
    running, merits, leapt = np.arange(len(states)), np.full(len(states), np.inf), np.zeros(len(states), bool)
    accelerator, quiet, sweeps = Anderson(states), feedback.quiet(), 0
    damping = 0.0 if guide is None else _DAMPING * math.sqrt(states[0].size / guide.size)
    dtype: type = np.float32
    history: list[float] = []
    while len(running) and sweeps < limit:
        sweeps += 1
        norms = method.norms(states)
        if dtype is np.float32:
            dtype = norms.dtype((tolerance if guide is None else 1e-4) / max(method.exponent, 1))
        reporting = quiet if guide is None else feedback.part(1 - 0.7 ** (sweeps - 1), 1 - 0.7**sweeps)
        sums = sweep(method, states, norms, cloud, dtype, reporting)
        merit = objective = sums.totals[:, 0]
        if correction is not None:
            if (sums.terms[..., 0] < 2 * np.abs(correction.terms[..., 0]) * (correction.terms[..., 0] < 0)).any():
                break  # a class has moved so far that the correction outweighs it
            merit = objective + (norms.coefficients * correction.terms).sum((1, 2)) * method.LOSS_PER_DISTANCE
            sums = sums.plus(correction)
        updated = method.update(states, sums)
        change = method.change(norms, updated - states)
        if method.DESCENDS:
            noise: float | np.ndarray = (
                float(np.finfo(dtype).eps) * norms.cancellation * method.scale(objective.max(), cloud.total)
            )
        else:
            merit, noise = change, change / 2
        accepted = ~leapt | (merit <= merits + noise)
        merits = np.where(accepted, merit, merits)
        final[running[accepted]], objectives[running[accepted]] = updated[accepted], objective[accepted]
        if guide is not None and accepted:
            # The sample, corrected by how far its sums are off, leads most of the way. Damping holds it to where
            # that correction is true.
            offset = sums.plus(sums, damping).plus(sweep(method, states, norms, guide, dtype, quiet), -1)
            enough = max(float(change[0]) / 20, tolerance / 200)
            updated = converge(method, updated, guide, quiet, tolerance=enough, limit=25, correction=offset).states
            change = method.change(norms, updated - states)
        elif guide is not None:
            damping *= 2
        proposed, leapt = accelerator.propose(states, updated, accepted)
        if not method.DESCENDS:  # with no objective to catch a bad leap, only short ones near the end are safe
            leapt &= (change < 2e-3) & (method.change(norms, proposed - states) < 2e-2)
            proposed = np.where(leapt[:, None, None], proposed, updated)
        leapt |= accepted & (guide is not None)
        # A slow iteration takes short steps far from its end; the accelerated step shows how far that still is.
        done = accepted & (change < tolerance)
        if done.any():
            done &= (method.change(norms, proposed - states) < 4 * tolerance) | (change < tolerance / 30)
        if guide is not None and method.DESCENDS:
            history.append(float(merits[0]))
            # Among many classes of continuous data some can slide on for ever, at no gain that matters.
            stalled = len(history) > _PATIENCE and history[-5] - history[-1] < _STALLED * method.scale(
                history[-1], cloud.total
            )
            done |= accepted & stalled
        states = np.where(accepted[:, None, None], proposed, final[running])
        if done.any():
            final[running[done]], converged[running[done]] = updated[done], True
            running, states, merits, leapt = running[~done], states[~done], merits[~done], leapt[~done]
            accelerator.keep(~done)
    return Runs(final, objectives, converged, sweeps)
