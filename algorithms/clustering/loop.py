"""The one iteration that every method shares: memberships from classes, then classes from memberships."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ..feedback import Feedback
from .cloud import Cloud, Points
from .distances import Norms, distances, weighted_sums
from .methods import Method, Sums

_MEMORY = 6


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
            weights, totals = method.weigh(distances(coefficients, terms), state, counts)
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
    correction: Sums | None = None,
) -> Runs:
    """Iterate each start until its classes move by less than ``tolerance`` of their spread, or for ``limit`` sweeps.

    Steps are lengthened by Anderson acceleration, and taken back when that raised the objective. ``correction`` is
    added to the sums of every sweep.
    """
    feedback = feedback.quiet()
    final, objectives, converged = states.copy(), np.empty(len(states)), np.zeros(len(states), bool)
    running, merits, leapt = np.arange(len(states)), np.full(len(states), np.inf), np.zeros(len(states), bool)
    accelerator = _Anderson(states)
    dtype: type = np.float32
    sweeps = 0
    while len(running) and sweeps < limit:
        sweeps += 1
        norms = method.norms(states)
        if dtype is np.float32:
            dtype = norms.dtype(tolerance / max(method.exponent, 1))
        sums = sweep(method, states, norms, cloud, dtype, feedback)
        objective = sums.totals[:, 0]
        updated = method.update(states, sums if correction is None else sums.plus(correction))
        change = method.change(norms, updated - states)
        if method.DESCENDS:
            merit = objective
            if correction is not None:  # the objective whose stationary point the corrected update finds
                merit = merit + (norms.coefficients * correction.terms).sum((1, 2)) * method.LOSS_PER_DISTANCE
            noise = 4 * np.finfo(dtype).eps * norms.cancellation * np.abs(objective)
        else:
            merit, noise = change, change / 2
        accepted = ~leapt | (merit <= merits + noise)
        merits = np.where(accepted, merit, merits)
        final[running[accepted]], objectives[running[accepted]] = updated[accepted], objective[accepted]
        proposed, leapt = accelerator.propose(states, updated, accepted)
        # A slow iteration takes short steps far from its end; the accelerated step shows how far that still is.
        done = accepted & (change < tolerance)
        if done.any():
            done &= (method.change(norms, proposed - states) < 10 * tolerance) | (change < tolerance / 30)
        states = np.where(accepted[:, None, None], proposed, final[running])
        if done.any():
            converged[running[done]] = True
            running, states, merits, leapt = running[~done], states[~done], merits[~done], leapt[~done]
            accelerator.keep(~done)
    return Runs(final, objectives, converged, sweeps)


class _Anderson:
    """Anderson (1965) acceleration of a fixed-point iteration, for several starts at once."""

    def __init__(self, states: np.ndarray) -> None:
        starts, size = len(states), states[0].size
        self.step_changes, self.result_changes = np.zeros((2, starts, _MEMORY, size))
        self.steps, self.results = np.zeros((2, starts, size))
        self.known = np.zeros(starts, bool)
        self.reach = np.full(starts, 4.0)
        self.slot = 0

    def keep(self, starts: np.ndarray) -> None:
        for name in ("step_changes", "result_changes", "steps", "results", "known", "reach"):
            setattr(self, name, getattr(self, name)[starts])

    def propose(self, states: np.ndarray, updated: np.ndarray, accepted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The next states, and which of them go beyond the plain update. A rejected start loses its history."""
        results = updated.reshape(len(states), -1)
        steps = results - states.reshape(results.shape)
        usable = accepted & self.known
        self.slot = (self.slot + 1) % _MEMORY
        self.step_changes[:, self.slot], self.result_changes[:, self.slot] = steps - self.steps, results - self.results
        if not usable.all():
            self.step_changes[~usable] = self.result_changes[~usable] = 0
        self.steps, self.results, self.known = steps, results, accepted
        gram = self.step_changes @ self.step_changes.swapaxes(1, 2)
        diagonal = np.einsum("sii->si", gram)
        diagonal += 1e-6 * diagonal + 1e-100
        shares = np.linalg.solve(gram, self.step_changes @ steps[..., None])
        leaps = -(shares * self.result_changes).sum(1)
        # Near a saddle the leap points back at it. Going the other way escapes sooner than plain steps would.
        factors = np.where(((leaps + steps) * steps).sum(1) < 0, -1.0, 1.0)
        lengths = np.sqrt(np.square(leaps).sum(1) / (np.square(steps).sum(1) + 1e-300))
        factors *= np.minimum(1, self.reach / (lengths + 1e-300))
        self.reach = np.where(accepted, np.where(lengths > self.reach, 2.0, 1.0), 0.25) * self.reach
        self.reach = np.clip(self.reach, 1, 1e3)
        return (results + factors[:, None] * leaps).reshape(states.shape), usable


def finish(method: Method, start: Runs, cloud: Cloud, sample: Cloud, feedback: Feedback, *, limit: int = 300) -> Runs:
    """Carry one start, which has converged on ``sample``, to convergence on the larger ``cloud``.

    A pass over the cloud shows by how much the sample's sums are off. With that added, the sample alone leads most
    of the way, so two or three passes do the work of dozens. Where the sample misleads, the cloud itself is iterated.
    """
    state, best, quiet = start.states, None, feedback.quiet()
    rounds = 8
    for done in range(rounds):
        norms = method.norms(state)
        dtype = norms.dtype(1e-4 / max(method.exponent, 1))
        sums = sweep(method, state, norms, cloud, dtype, feedback.part(1 - 0.6**done, 1 - 0.6 ** (done + 1)))
        plain = Runs(method.update(state, sums), sums.totals[:, 0], np.ones(1, bool), done + 1)
        if best is not None and method.DESCENDS and plain.objectives > best.objectives + 1e-6 * abs(best.objectives):
            break
        best = plain
        correction = sums.plus(sweep(method, state, norms, sample, dtype, quiet), -1)
        guess = converge(method, plain.states, sample, quiet, tolerance=2e-5, limit=100, correction=correction)
        if not np.isfinite(guess.states).all():
            break
        if guess.converged and method.change(norms, guess.states - state) < 2e-3 / max(method.exponent, 1):
            return replace(plain, states=guess.states)
        state = guess.states
    runs = converge(method, (best or start).states, cloud, feedback, tolerance=2e-5, limit=limit)
    return replace(runs, sweeps=runs.sweeps + done + 1)
