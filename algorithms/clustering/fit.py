"""From observations to a fitted model, with what the user should know about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from ..classes import numbered_classes
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from .counts import Trial, best_trial, recluster, tie, try_counts
from .data import Data, prepare
from .fitting import COINCIDING, DISTINCT, Solution, solve
from .joining import join_lines
from .methods import Possibilistic
from .model import Model
from .scan import Observations
from .settings import Criterion, Settings
from .space import CATEGORY
from .validity import Volumes, spreads

Outcome = TypeVar("Outcome")
_LOWER_FUZZINESS = (1.5, 1.3, 1.2, 1.1, 1.05, 1.02)


@dataclass(frozen=True)
class Fit:
    """``criteria`` has each count that iterative GK tried."""

    model: Model
    converged: bool
    criteria: dict[int, Volumes]


def fit(observations: Observations, settings: Settings, feedback: Feedback = SILENT) -> Fit:
    data = prepare(observations, settings, feedback.part(0, 0.3))
    settings = within_reach(data, settings, feedback, shrink=settings.method == "iterativegk")
    searching = feedback.part(0.3, 0.7)

    def attempt(fuzziness: float) -> tuple[Solution, list[Trial]]:
        if settings.method != "iterativegk":
            return solve(data, settings, fuzziness, searching), []
        trials = try_counts(data, settings, fuzziness, searching)
        return best_trial(trials, settings.criterion).solution, trials

    solution, trials = with_distinct_classes(attempt, data, settings, feedback)
    if trials:
        _explain_count(trials, solution, settings, feedback)
        if settings.recluster:
            solution = recluster(solution, settings, feedback.part(0.7, 0.7))
            feedback.info(tr("Reclustering the centres leaves {count} classes.", count=solution.count))
    method = solution.method
    if isinstance(method, Possibilistic) and method.membership_weight != (settings.membership_weight or 1):
        feedback.info(
            tr(
                "To keep the centres apart, the weight of membership, a, is raised to {a:g}.",
                a=method.membership_weight,
            )
        )
    if settings.method == "extragrades" and solution.overlap() < COINCIDING and solution.empty_classes().any():
        feedback.warn(
            tr(
                "The extragrade has taken over a whole class. Ask for fewer classes, or give the extragrade a smaller "
                "share (EXTRAGRADE_SHARE)."
            )
        )
    solution = solution.finished(data.larger, settings, feedback.part(0.7, 1))
    converged = bool(solution.runs.converged[0])
    if converged:
        feedback.info(
            tr(
                "The fit converged: {classes} classes of {points} points, with fuzziness m = {fuzziness:g}.",
                classes=solution.count,
                points=data.count,
                fuzziness=solution.method.fuzziness,
            )
        )
    else:
        feedback.warn(
            tr(
                "The fit had not converged after {limit} iterations. Allow more (MAX_ITERATIONS), or ask for fewer "
                "classes.",
                limit=settings.iterations,
            )
        )
    solution = solution.ordered()
    model = replace(solution.model(), deviations=_deviations(solution))
    if trials and not data.space.bands and (joins := join_lines(solution)) is not None:
        feedback.info(tr("Pieces of one straight line are joined, which leaves {count} classes.", count=len(joins)))
        model = _joined(model, joins)
    return Fit(model, converged, {t.solution.count: t.volumes for t in trials})


def within_reach(data: Data, settings: Settings, feedback: Feedback, *, shrink: bool) -> Settings:
    """Refuse more classes than the points can fill or, with ``shrink``, try fewer."""
    distinct = data.distinct(settings.classes)
    if distinct < (2 if shrink else settings.classes):
        raise InputError(
            tr(
                "There are only {distinct} distinct points, too few for {classes} classes. Ask for fewer classes, or "
                "give more data.",
                distinct=distinct,
                classes=settings.classes,
            )
        )
    # A shaped class of fewer points than this is flat, and its volume of zero would win under every criterion.
    most = min(distinct, max(data.count // (data.space.dimensions + 1 if settings.shaped else 2), 2))
    if shrink and most < settings.classes:
        feedback.info(tr("There are so few points that at most {count} classes are tried.", count=most))
        return replace(settings, classes=most)
    return settings


def with_distinct_classes(
    attempt: Callable[[float], tuple[Solution, Outcome]], data: Data, settings: Settings, feedback: Feedback
) -> tuple[Solution, Outcome]:
    """Attempt a fit with the user's m, or with the default m lowered until no two classes coincide."""
    usual = settings.fuzziness or (1.5 if data.space.bands else 2.0)
    choices = [usual] + [lower for lower in _LOWER_FUZZINESS if lower < usual and settings.fuzziness is None]
    for fuzziness in choices:
        solution, outcome = attempt(fuzziness)
        overlap = solution.overlap()
        if overlap < (COINCIDING if settings.fuzziness else DISTINCT):
            break
    if overlap >= COINCIDING:
        feedback.warn(
            tr(
                "With m = {fuzziness:g} some classes have collapsed into one another: their maps are nearly the same. "
                "Lower the fuzziness (FUZZINESS) towards 1 or leave it out, or ask for fewer classes.",
                fuzziness=fuzziness,
            )
        )
    elif fuzziness != usual:
        feedback.info(
            tr("With m = {usual:g} classes would coincide, so m is lowered to {used:g}.", usual=usual, used=fuzziness)
        )
    return solution, outcome


def _explain_count(trials: list[Trial], solution: Solution, settings: Settings, feedback: Feedback) -> None:
    feedback.info(
        tr(
            "Of 2 to {most} classes, {criterion} chooses {count}: the fewest within {tie:.0%} of its best value.",
            most=settings.classes,
            criterion=Criterion(settings.criterion).name,
            count=solution.count,
            tie=tie(solution.data.space),
        )
    )
    warn_at_ends(solution.count, settings.classes, feedback)
    if solution.count < settings.classes and min(trials, key=lambda t: t.cost(settings.criterion)) is trials[-1]:
        feedback.info(
            tr(
                "The very best value is at the largest count tried. If classes hold several features each, work "
                "on a smaller extent or raise the most classes (MAX_CLASSES)."
            )
        )


def warn_at_ends(count: int, most: int, feedback: Feedback) -> None:
    """Say what to do when the best count is the smallest or the largest that was tried."""
    if count == most:
        feedback.warn(
            tr(
                "The best count, {count}, is the largest tried, so more classes may fit better. Raise the most "
                "classes (MAX_CLASSES), or work on a smaller extent.",
                count=count,
            )
        )
    elif count == 2:
        feedback.warn(
            tr(
                "The best count, 2, is the smallest tried: there are two groups, or no clear ones. Look at the maps "
                "and the report. For a survey, try a stricter cut or a smaller extent, such as one grid."
            )
        )


def _deviations(solution: Solution) -> np.ndarray:
    """SDs (class, layer) in the layers' own units, weighted by u^m. NaN where a layer has none."""
    space = solution.data.space
    weights = solution.memberships(solution.data.sample) ** solution.method.fuzziness
    centres, shapes = solution.method.unpack(solution.runs.states[0])[0].T, spreads(solution, weights)
    if space.matrix is not None:
        back = np.linalg.pinv(space.matrix)
        centres, shapes = back @ centres, back @ shapes @ back.T
    steps, plain = np.sqrt(np.maximum(np.einsum("kii->ik", shapes), 0)), replace(space, matrix=None)
    deviations = (plain.decode(centres + steps) - plain.decode(centres - steps)).T / 2
    deviations[:, [layer.role == CATEGORY or not layer.factor for layer in space.layers]] = np.nan
    return deviations


def _joined(model: Model, joins: np.ndarray) -> Model:
    joined = replace(model, joins=joins, classes=numbered_classes(len(joins)))
    away = model.centres - joined.centres[:, None]
    variances = np.square(0 if model.deviations is None else model.deviations) + np.square(away)
    return replace(joined, deviations=np.sqrt((joins[..., None] * variances).sum(1)))
