"""Purposive sampling: field sites where each class is most typical, and where classes meet."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...classes import MapClass
from ...errors import InputError, LimitError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Grid, Stack
from ..memberships import classes_of
from ..terrain.ground import middle_spacing
from .scores import Scores, look_over
from .search import Search

MAX_CLASSES = 255
_HALVINGS = 2


@dataclass(frozen=True)
class Site:
    """A cell's centre in the raster's CRS. ``band`` is its class's 0-based index, and ``rank`` counts from 1.

    A transition site has the ``second`` class's band too. ``outweighed`` says that another band is stronger there.
    """

    x: float
    y: float
    band: int
    rank: int
    membership: float
    second: int | None = None
    outweighed: bool = False


@dataclass(frozen=True)
class Plan:
    """Sites by class and rank, then the transition sites, all at least ``min_distance`` metres apart."""

    sites: list[Site]
    min_distance: float


def choose_sites(
    stack: Stack,
    *,
    per_class: int = 3,
    min_distance: float | None = None,
    transitions: int = 0,
    min_membership: float | None = None,
    feedback: Feedback = SILENT,
) -> Plan:
    """Take the cells of highest membership greedily, ``min_distance`` metres or more from every earlier site.

    Classes take turns, the smallest first. A class stops at ``min_membership``, by default an even share among the
    classes. Then ``transitions`` sites in all go to the pairs of classes in turn, the widest transition first.
    """
    classes = classes_of(stack)
    count = _class_count(classes, stack.readers[0].name)
    least = 1 / max(count, 2) if min_membership is None else min_membership
    scores = Scores(classes, least=least, transitions=transitions > 0)
    overview = look_over(stack, scores, feedback.part(0, 0.8))
    smallest_first = [int(n) for n in np.argsort(overview.sizes[:count], kind="stable") if overview.best[n].any()]
    wanted = per_class * len(smallest_first)
    distances = (
        _automatic_distances(stack.grid, overview.cells, per_class * count) if min_distance is None else [min_distance]
    )
    attempts = []
    for distance in feedback.part(0.8, 1).each(distances):
        search = Search(stack, scores, overview, distance=distance, most=wanted + transitions, feedback=feedback)
        attempts.append((_take_turns(search, smallest_first, rounds=per_class, most=wanted), distance, search))
        if len(attempts[-1][0]) == wanted:
            break
    taken, distance, search = max(attempts, key=lambda attempt: len(attempt[0]))
    sites = []
    for queue, band in enumerate(scores.bands):
        for rank, (row, column, values) in enumerate((cell for own, cell in taken if own == queue), 1):
            x, y = map(float, stack.grid.xy(row, column))
            sites.append(Site(x, y, band, rank, float(values[band]), outweighed=bool(values[band] < values.max())))
    widest_first = count + np.argsort(-overview.sizes[count:], kind="stable")
    taken = _take_turns(search, widest_first.tolist(), rounds=transitions, most=transitions)
    for rank, (queue, (row, column, values)) in enumerate(taken, 1):
        x, y = map(float, stack.grid.xy(row, column))
        band, second = sorted(scores.pairs[queue - count], key=values.__getitem__, reverse=True)
        sites.append(Site(x, y, band, rank, float(values[band]), second))
    _warn(sites, classes, per_class, least, feedback)
    if len(taken) < transitions:
        feedback.warn(tr("Transition sites with room: {count} of {wanted}.", count=len(taken), wanted=transitions))
    return Plan(sites, distance)


def _class_count(classes: Sequence[MapClass], name: str) -> int:
    count = sum(not item.extragrade for item in classes)
    if count == 0:
        raise InputError(tr("{name} holds only the extragrade. Choose the memberships of the classes.", name=name))
    if count > MAX_CLASSES:
        raise LimitError(tr("{name} has more than {limit} classes. Use fewer.", name=name, limit=MAX_CLASSES))
    return count


def _automatic_distances(grid: Grid, cells: int, sites: int) -> list[float]:
    """A quarter of the spacing of sites spread evenly, then less in case a small class needs it."""
    spacing = math.sqrt(cells * math.prod(middle_spacing(grid)) / sites)
    return [float(f"{spacing / 4 / 2**halving:.2g}") for halving in range(_HALVINGS + 1)]


def _take_turns(
    search: Search, queues: list[int], *, rounds: int, most: int
) -> list[tuple[int, tuple[int, int, np.ndarray]]]:
    taken: list[tuple[int, tuple[int, int, np.ndarray]]] = []
    for _ in range(rounds):
        start = len(taken)
        for queue in queues:
            if len(taken) < most and (cell := search.take(queue)) is not None:
                taken.append((queue, cell))
        queues = [queue for queue, _ in taken[start:]]
    return taken


def _warn(sites: list[Site], classes: Sequence[MapClass], wanted: int, least: float, feedback: Feedback) -> None:
    for band, item in enumerate(classes):
        own = [site for site in sites if site.band == band and site.second is None]
        if len(own) < wanted and not item.extragrade:
            feedback.warn(
                tr(
                    "{name} has fewer sites than asked: {count} of {wanted}. No other cell with a membership of "
                    "{least:.2g} or more has room. Shorten the least distance, or widen the area.",
                    name=item.name,
                    count=len(own),
                    wanted=wanted,
                    least=least,
                )
            )
        if outweighed := [site.rank for site in own if site.outweighed]:
            feedback.warn(
                tr(
                    "Not all sites of {name} are typical: at rank {rank}, another class has a higher membership.",
                    name=item.name,
                    rank=outweighed[0],
                )
            )
