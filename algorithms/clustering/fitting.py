"""Fitting a given number of classes: search on a small sample, converge on a larger one, finish on all points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..classes import EXTRAGRADE_COLOUR, MapClass, numbered_classes
from ..feedback import Feedback
from ..language import tr
from .cloud import Cloud
from .data import Data
from .loop import Runs, converge
from .methods import Extragrades, FuzzyCMeans, GathGeva, GustafsonKessel, Method, Possibilistic
from .model import Model
from .sampling import draw
from .search import all_distances, ranked, search
from .settings import Settings

DISTINCT, COINCIDING = 0.5, 0.75
"""Defaults keep the overlap of classes below the first. Above the second they are one class in all but name."""
_ROUGH = 3e-4
_REVIVALS = 12


@dataclass(frozen=True)
class Solution:
    """One partition of ``data``. ``origin`` is the searched state that a search for one more class can grow from."""

    data: Data
    method: Method
    runs: Runs
    origin: np.ndarray

    @property
    def count(self) -> int:
        return self.runs.states.shape[1]

    def memberships(self, cloud: Cloud) -> np.ndarray:
        """u (class, point) of a one-block cloud, without any extragrade."""
        d2 = all_distances(self.method, self.runs.states, cloud.points)
        return self.method.memberships(d2, self.runs.states)[0][0, : self.count]

    def overlap(self) -> float:
        """How much membership the two most alike classes share: 0 for crisp classes, and 1 where they coincide."""
        weighted = self.memberships(self.data.trial) * self.data.trial.points.counts
        return max(
            float((np.minimum(own, others).sum(1) / (np.maximum(own, others).sum(1) + 1e-300)).max())
            for own, others in ((weighted[index], weighted[:index]) for index in range(1, self.count))
        )

    def empty_classes(self) -> np.ndarray:
        """True for each class that holds no point by half or more."""
        return self.memberships(self.data.trial).max(1) < 0.5

    def converged(self, tolerance: float, settings: Settings, feedback: Feedback) -> Solution:
        """The solution iterated on the sample."""
        limit = settings.iterations
        runs = converge(self.method, self.runs.states, self.data.sample, feedback, tolerance=tolerance, limit=limit)
        return replace(self, runs=runs)

    def polished(self, settings: Settings, feedback: Feedback) -> Solution:
        """The solution converged as far as the sample deserves: fully when it is all the points."""
        if self.data.larger:
            return self
        return self.converged(1e-8 if self.data.sample.size < 5000 else 3e-6, settings, feedback)

    def finished(self, clouds: Sequence[Cloud], settings: Settings, feedback: Feedback) -> Solution:
        """The solution carried to convergence on each of ``clouds`` in turn."""
        runs, sample = self.polished(settings, feedback).runs, self.data.sample
        done, work = 0, sum(cloud.size for cloud in clouds)
        for cloud in clouds:
            part = feedback.part(done / work, (done + cloud.size) / work)
            # The step that is measured is also taken, so the error left is a small part of the tolerance.
            tolerance = (2e-4 if cloud is self.data.held else 5e-3) / min(max(self.method.exponent / 4, 1), 4)
            limit = settings.iterations
            runs = converge(self.method, runs.states, cloud, part, tolerance=tolerance, limit=limit, guide=sample)
            sample, done = cloud, done + cloud.size
        return replace(self, runs=runs)

    def ordered(self) -> Solution:
        """The classes in order of their centres: by the first layer, then the second, and at last by shape."""
        state, space = self.runs.states[0], self.data.space
        centres = self.method.unpack(state)[0].T
        if space.matrix is not None:
            centres = np.linalg.pinv(space.matrix) @ centres
        order = np.lexsort([*np.round(state.T[::-1], 3), *np.round(centres[::-1], 3)])
        return replace(self, runs=replace(self.runs, states=state[None, order]))

    def model(self) -> Model:
        classes = numbered_classes(self.count)
        if isinstance(self.method, Extragrades):
            classes += (MapClass(tr("Extragrade"), EXTRAGRADE_COLOUR, extragrade=True),)
        return Model(self.method, self.runs.states[0], self.data.space, classes)


def solve(
    data: Data,
    settings: Settings,
    fuzziness: float,
    feedback: Feedback,
    *,
    fewer: Solution | None = None,
    hints: np.ndarray | None = None,
) -> Solution:
    """The best partition of the sample into ``settings.classes``. It is rough, but good enough to compare."""
    rng = np.random.default_rng([settings.seed, settings.classes])
    plain = FuzzyCMeans(fuzziness, data.extent)
    method: Method = plain
    if settings.method == "gathgeva":
        method = GathGeva(fuzziness, data.extent)
        centres, variances = plain.unpack(search(plain, data.trial, settings.classes, rng, feedback, starts=4).states)
        hints = method.start(centres, np.multiply.outer(variances + 1e-6, np.eye(plain.dimensions) / plain.dimensions))
    elif settings.shaped:
        method = GustafsonKessel(fuzziness, data.extent)
    origin = fewer.origin if fewer else None
    found = search(
        method, data.trial, settings.classes, rng, feedback, starts=settings.starts, fewer=origin, hints=hints
    )
    feedback.step(0.5)
    # A small sample can put two close rivals in the wrong order, but not two distant ones.
    found = found.pick(found.objectives - found.objectives[0] <= 0.03 * method.scale(found.objectives[0], data.count))
    if len(found.states) > 1 and data.trial is not data.sample:
        found = ranked(
            method, converge(method, found.states, data.sample, feedback, tolerance=1e-3, limit=25), data.sample
        )
    solution = Solution(data, method, found.pick(slice(1)), found.states[:1]).converged(_ROUGH, settings, feedback)
    solution = replace(solution, origin=solution.runs.states)
    if settings.method == "pfcm":
        solution = _possibilistic(solution.polished(settings, feedback), settings, feedback)
    elif settings.method == "extragrades":
        solution = _with_extragrade(solution, settings, rng, feedback)
    feedback.step(1)
    return solution


def _possibilistic(plain: Solution, settings: Settings, feedback: Feedback) -> Solution:
    """PFCM from an FCM solution. Typicality draws all centres to the densest place, unless memberships outweigh it."""
    for weight in [settings.membership_weight] if settings.membership_weight else [1.0, 4.0, 16.0, 64.0]:
        method = Possibilistic(
            plain.method.fuzziness, plain.data.extent, weight, settings.typicality_weight, settings.eta
        )
        solution = replace(plain, method=method).converged(_ROUGH, settings, feedback)
        if solution.overlap() < max(DISTINCT - 0.1, plain.overlap() + 0.05):
            break
    return solution


def _with_extragrade(plain: Solution, settings: Settings, rng: np.random.Generator, feedback: Feedback) -> Solution:
    """Extragrades from an FCM solution.

    The extragrade takes over a class of outliers, whose centre is then driven off. Such a class starts again among
    the points that the others hold.
    """
    method = Extragrades(plain.method.fuzziness, plain.data.extent, settings.extragrade_share or 0.0)
    log_ratio = 2 * np.log(plain.method.norms(plain.origin).spreads.mean())
    state, points = method.pack(plain.origin, np.full(plain.origin.shape[:2], log_ratio)), plain.data.trial.points
    for _ in range(_REVIVALS):
        solution = replace(plain, method=method, runs=replace(plain.runs, states=state))
        solution = solution.converged(_ROUGH, settings, feedback)
        lost = solution.empty_classes()
        if not lost.any() or plain.empty_classes().any():
            break
        u = solution.memberships(plain.data.trial)
        chances = np.tile(u.sum(0) * (1 - u.max(0)) * points.counts + 1e-300, (lost.sum(), 1))
        state = solution.runs.states.copy()
        state[0, lost, : method.dimensions] = points.values.T[draw(chances, rng)]
    return solution
