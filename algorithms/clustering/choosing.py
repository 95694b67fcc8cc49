"""Comparing numbers of classes, and recommending one."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..feedback import SILENT, Feedback
from ..language import tr
from .counts import Trial, best_trial, each_count
from .data import Data, prepare
from .fit import warn_at_ends, with_distinct_classes, within_reach
from .fitting import COINCIDING, Solution, solve
from .scan import Observations
from .settings import Criterion, Settings, check_fuzziness
from .validity import Indices, Volumes, indices, volumes


@dataclass(frozen=True)
class Row:
    """One count at one m. A gain is how far an index beats the mean of its two neighbouring counts."""

    count: int
    fuzziness: float
    indices: Indices
    volumes: Volumes | None
    collapsed: bool
    coefficient_gain: float = math.nan
    entropy_gain: float = math.nan


@dataclass(frozen=True)
class Choice:
    """``votes`` gives the count that each index prefers, at the m that the recommendation is for."""

    rows: list[Row]
    count: int
    fuzziness: float
    votes: dict[str, int]
    reason: str


def choose_classes(
    observations: Observations, settings: Settings, compare: Sequence[float] = (), feedback: Feedback = SILENT
) -> Choice:
    """Try 2 to ``settings.classes`` classes, and also at each m in ``compare``."""
    for other in compare:
        check_fuzziness(other)
    data = prepare(observations, settings, feedback.part(0, 0.15))
    settings = within_reach(data, settings, feedback, shrink=True)
    fuzziness = settings.fuzziness
    if fuzziness is None:
        # Indices compare only at one m, so it has to keep a middling number of classes apart.
        usual = replace(settings, classes=min(settings.classes, 6))
        quiet = replace(feedback.quiet(), info=feedback.info)
        found = with_distinct_classes(lambda m: (solve(data, usual, m, quiet), None), data, usual, quiet)[0]
        fuzziness = found.method.fuzziness
    every = sorted({fuzziness, *compare})
    rows, votes = [], {}
    for index, each in enumerate(every):
        part = feedback.part(0.15, 1).part(index / len(every), (index + 1) / len(every))
        solutions = list(each_count(data, settings, each, part.part(0, 0.5)))
        own = _with_gains([_row(s, data, settings, part.quiet()) for s in part.part(0.5, 1).each(solutions)])
        rows += own
        if each == fuzziness:
            votes = _votes(own, solutions, settings)
    tally = Counter(votes.values())
    count = min(tally, key=lambda candidate: (-tally[candidate], candidate))
    reason = tr(
        "{count} classes are recommended at m = {fuzziness:g}, because {share} of {total} indices prefer that count: "
        "{names}.",
        count=count,
        fuzziness=fuzziness,
        share=tally[count],
        total=len(votes),
        names=", ".join(name for name, vote in votes.items() if vote == count),
    )
    feedback.info(reason)
    warn_at_ends(count, settings.classes, feedback)
    if any(row.collapsed for row in rows):
        feedback.warn(
            tr("Where the table says 'collapsed', classes coincide and the indices mislead. A lower m avoids that.")
        )
    return Choice(rows, count, fuzziness, votes, reason)


def _row(solution: Solution, data: Data, settings: Settings, feedback: Feedback) -> Row:
    shapes = volumes(solution) if settings.shaped else None
    solution = solution.finished(data.larger[:1], settings, feedback)
    measured = indices(solution, data.held, feedback)
    return Row(solution.count, solution.method.fuzziness, measured, shapes, solution.overlap() >= COINCIDING)


def _with_gains(rows: list[Row]) -> list[Row]:
    gained = list(rows)
    for index in range(1, len(rows) - 1):
        before, own, after = (row.indices for row in rows[index - 1 : index + 2])
        gained[index] = replace(
            rows[index],
            coefficient_gain=own.partition_coefficient
            - (before.partition_coefficient + after.partition_coefficient) / 2,
            entropy_gain=(before.entropy + after.entropy) / 2 - own.entropy,
        )
    return gained


def _votes(rows: list[Row], solutions: list[Solution], settings: Settings) -> dict[str, int]:
    sound = [row for row in rows if not row.collapsed] or rows
    votes = {}
    if settings.shaped:
        trials = [Trial(solutions[row.count - 2], row.volumes) for row in sound if row.volumes]
        votes[Criterion(settings.criterion).name] = best_trial(trials, settings.criterion).solution.count
        if settings.method != "gk":  # Gath–Geva's memberships are too crisp at any count to tell counts apart
            return votes
    costs = {
        tr("gain in partition coefficient"): [-row.coefficient_gain for row in sound],
        tr("gain in entropy"): [-row.entropy_gain for row in sound],
    }
    # Where no count beats its neighbours, a gain has nothing to say.
    costs = {name: own for name, own in costs.items() if any(cost < 0 for cost in own)}
    costs |= {"FPI": [row.indices.fpi for row in sound], "MPE": [row.indices.mpe for row in sound]}
    if not settings.shaped:  # these two need centres to be far apart, which those of crossing lines are not
        costs |= {"Xie–Beni": [r.indices.xie_beni for r in sound], "PCAES": [-r.indices.pcaes for r in sound]}
    for name, own in costs.items():
        votes[name] = min((cost, row.count) for cost, row in zip(own, sound) if not math.isnan(cost))[1]
    return votes
