"""Iterative Gustafson–Kessel: trying each number of classes, and keeping the best (Miller et al. 2009)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..feedback import Feedback
from .cloud import Cloud
from .data import Data
from .fitting import Solution, solve
from .methods import GustafsonKessel
from .settings import Criterion, Settings
from .space import Space
from .validity import Volumes, spreads, volumes


@dataclass(frozen=True)
class Trial:
    """One number of classes, with its criteria."""

    solution: Solution
    volumes: Volumes

    def cost(self, criterion: Criterion) -> float:
        """The criterion, turned so that less is better."""
        value = (self.volumes.fhv, self.volumes.apd, self.volumes.pd)[criterion]
        return value if criterion == Criterion.FHV else 1 / max(value, 1e-300)


def each_count(data: Data, settings: Settings, fuzziness: float, feedback: Feedback) -> Iterator[Solution]:
    """Rough solutions for 2 to ``settings.classes`` classes, each helped by the one before."""
    solution = None
    for count in range(2, settings.classes + 1):
        part = feedback.part(((count - 2) / (settings.classes - 1)) ** 2, ((count - 1) / (settings.classes - 1)) ** 2)
        solution = solve(data, replace(settings, classes=count), fuzziness, part, fewer=solution)
        yield solution


def try_counts(data: Data, settings: Settings, fuzziness: float, feedback: Feedback) -> list[Trial]:
    return [Trial(solution, volumes(solution)) for solution in each_count(data, settings, fuzziness, feedback)]


def best_trial(trials: list[Trial], criterion: Criterion) -> Trial:
    """The fewest classes whose criterion is as good as the best, within :func:`tie`."""
    enough = min(trial.cost(criterion) for trial in trials) * (1 + tie(trials[0].solution.data.space))
    return next(trial for trial in trials if trial.cost(criterion) <= enough)


def tie(space: Space) -> float:
    """The share by which a criterion can improve merely because a line was cut into pieces."""
    return 0.05 if space.bands else 0.15


def recluster(solution: Solution, settings: Settings, feedback: Feedback) -> Solution:
    """Run iterative GK on the centres, and restart all points from the groups that they form.

    A few centres have no shape of their own, so each keeps the mean covariance of the classes as its footprint.
    """
    if solution.count < 3:
        return solution
    data, fuzziness = solution.data, solution.method.fuzziness
    u = solution.memberships(data.sample)
    centres, shapes = solution.method.unpack(solution.runs.states[0])[0], spreads(solution, u**fuzziness)
    cloud = Cloud.of(centres.T.copy())
    few = Data(data.space, shapes.mean(0), solution.count, cloud, cloud, (), cloud)
    trials = try_counts(few, replace(settings, classes=solution.count - 1), fuzziness, feedback.quiet())
    groups = best_trial(trials, settings.criterion).solution
    start = GustafsonKessel(fuzziness, data.extent).pack(*groups.method.unpack(groups.runs.states))
    return solve(data, replace(settings, classes=groups.count), fuzziness, feedback, hints=start)
