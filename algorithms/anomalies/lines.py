"""Ditches and walls: crests that are centred, trimmed, joined and measured."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from .lattice import Lattice
from .paths import STEP, evenly, is_closed, join, length_of, normals, relaxed
from .ridges import CELL, score_ridges
from .rules import line_confidence
from .tracing import trace_crests

OFFSETS = np.linspace(-6, 6, 49)
"""Metres from a centre line at which its profile is taken."""
_WIDE = 2.8
"""A ditch wider than this has a crest along each edge, of which one is moved to the middle."""
_MIDDLE = len(OFFSETS) // 2


@dataclass(frozen=True)
class Ground:
    """A survey less its background, iron and grain, signed so that what is sought is positive.

    ``smooth`` is its mean over about a metre, and ``noise`` the running SD of that.
    """

    lattice: Lattice
    values: np.ndarray
    smooth: np.ndarray
    noise: np.ndarray
    valid: np.ndarray

    def surveyed(self, points: np.ndarray) -> np.ndarray:
        """Whether each point (..., 2) lies on surveyed ground."""
        inside = ((points > 0) & (points < np.multiply(self.lattice.shape, self.lattice.spacing))).all(axis=-1)
        return inside & self.lattice.sample(self.valid, points, order=0)


@dataclass(frozen=True)
class Line:
    """``crest`` is the running height in nT at each of ``points``, and ``profile`` its share at ``OFFSETS``.

    ``width`` is metres at half height. ``contrast`` is the height above the higher flank, in units of the noise.
    ``evenness`` is the share of the length that is at least 0.4 of its running height, and
    ``lumpiness`` the height of its strong parts (90th percentile) over that of its weak ones (25th). ``dip`` is
    the depth of its deepest saddle, less what noise explains, against the lower of the summits on either side.
    """

    points: np.ndarray
    crest: np.ndarray
    profile: np.ndarray
    width: float
    contrast: float
    evenness: float
    lumpiness: float
    dip: float

    @property
    def length(self) -> float:
        return length_of(self.points)

    @property
    def confidence(self) -> float:
        return line_confidence(
            contrast=self.contrast,
            length=self.length,
            width=self.width,
            evenness=self.evenness,
            lumpiness=self.lumpiness,
            dip=self.dip,
        )


def find_lines(ground: Ground, accept: Callable[[Line], bool], known: np.ndarray | None = None) -> list[Line]:
    """What runs on like a ditch and passes ``accept``. Broken lines are joined, unless only their pieces pass.

    Lines are not followed along cells that are ``known``.
    """
    lattice, square = ground.lattice, ground.lattice.square(CELL)
    smooth, noise, valid = (lattice.onto(square, part) for part in (ground.smooth, ground.noise, ground.valid))
    crests = trace_crests(score_ridges(square, smooth, noise, valid > 0.5))
    pieces = []
    claimed = np.zeros(lattice.shape, bool) if known is None else known.copy()
    for crest in lattice.feedback.quiet().each(sorted(crests, key=len, reverse=True)):
        if lattice.sample(claimed, crest, order=0).mean() > 0.8:
            continue
        points = centred(ground, evenly(crest))
        left, right = _half_widths(np.median(_across(ground, points, 3), axis=0))
        if max(left, right) >= OFFSETS[-1]:
            continue  # the rim of something broad
        wide = left + right > _WIDE
        if wide:
            points = relaxed(evenly(points + normals(points) * (right - left) / 2), 2)
        for piece in _solid_parts(ground, points, claimed):
            pieces.append(piece)
            _claim(lattice, claimed, piece, (left + right) / 2 if wide else 0.5)
    lines = []
    for chain, members in lattice.feedback.quiet().each(join(pieces)):
        if accept(whole := measure(ground, centred(ground, chain) if is_closed(chain) else chain)):
            lines.append(whole)
        elif len(members) > 1:
            lines += filter(accept, (measure(ground, pieces[member]) for member in members))
    return lines


def _claim(lattice: Lattice, claimed: np.ndarray, points: np.ndarray, reach: float) -> None:
    """Mark the cells within about ``reach`` of a path."""
    step = min(lattice.spacing) / 1.5
    along = np.linspace(points[:-1], points[1:], math.ceil(STEP / step), endpoint=False, axis=1)
    places = along[:, :, None] + np.arange(-reach, reach, step)[:, None] * normals(points)[:-1, None, None]
    rows, columns = (places / lattice.spacing).reshape(-1, 2).astype(int).T
    claimed[rows.clip(0, lattice.shape[0] - 1), columns.clip(0, lattice.shape[1] - 1)] = True


def _across(ground: Ground, points: np.ndarray, every: int) -> np.ndarray:
    """Heights (point, offset) on both sides of a path, at every so many of its points."""
    places = points[::every, None] + OFFSETS[:, None] * normals(points)[::every, None]
    return ground.lattice.sample(ground.smooth, places)


def _half_widths(profile: np.ndarray) -> list[float]:
    """Metres to where a profile falls to half its height in the middle, at negative and at positive offsets."""
    sides = (-np.minimum.accumulate(profile[_MIDDLE::side]) for side in (-1, 1))
    return [float(np.interp(-profile[_MIDDLE] / 2, side, OFFSETS[_MIDDLE:])) for side in sides]


def centred(ground: Ground, points: np.ndarray) -> np.ndarray:
    """An even path smoothed, and moved sideways onto the middle of its anomaly."""
    offsets = OFFSETS[_MIDDLE - 4 : _MIDDLE + 5]
    points = relaxed(points, 1.3)
    for _ in range(2):
        across = normals(points)
        heights = ground.lattice.sample(ground.smooth, points[:, None] + offsets[:, None] * across[:, None])
        heights = ndimage.gaussian_filter1d(heights.clip(0, max(2 * np.median(heights.max(axis=1)), 0)), 3, axis=0)
        weights = heights**4 + 1e-30
        moved = points + across * (weights @ offsets / weights.sum(axis=1))[:, None]
        moved[-1] = moved[0 if is_closed(points) else -1]
        points = relaxed(evenly(moved), 0.6)
    return points


def _solid_parts(ground: Ground, points: np.ndarray, claimed: np.ndarray) -> list[np.ndarray]:
    """A path run on to its true ends, less the stretches where it strays off its ditch, as towards a pit nearby."""
    reach = np.arange(1, 5)[:, None]
    before, after = points[0] + reach[::-1] * (points[0] - points[1]), points[-1] + reach * (points[-1] - points[-2])
    points = np.concatenate([before, points, after])
    heights = ground.lattice.sample(ground.smooth, points) * ground.surveyed(points)
    usual = ndimage.median_filter(heights, 41, mode="reflect")
    floor = np.maximum(0.35 * usual, 0.8 * ground.lattice.sample(ground.noise, points))
    taken = ndimage.binary_opening(ground.lattice.sample(claimed, points, order=0), np.ones(16))  # more than a crossing
    runs = [run for (run,) in ndimage.find_objects(ndimage.label((heights > floor) & ~taken)[0])]
    # A short run is as likely a pit. Those between long runs are bridged when the pieces are joined.
    return [points[run] for run in runs if (run.stop - run.start) * STEP >= 4]


def measure(ground: Ground, points: np.ndarray) -> Line:
    heights = _across(ground, points, 1 + len(points) // 80)
    on_crest, typical = ground.lattice.sample(ground.smooth, points), np.median(heights, axis=0)
    crest = ndimage.median_filter(on_crest, 15, mode="wrap" if is_closed(points) else "reflect").clip(0)
    top = max(float(typical[_MIDDLE]), 1e-12)
    profile = typical / top
    flank = max(profile[:_MIDDLE].min(), profile[_MIDDLE:].min(), 0)
    # In a scatter of stones and pits, some always line up. The scatter beside the line is then its noise.
    scatter = np.abs(heights - typical)[:, np.abs(np.abs(OFFSETS) - 3) <= 1].clip(0, top)
    noise = max(np.median(ground.lattice.sample(ground.noise, points)), 1.1 * scatter.mean())
    evenness = np.mean(on_crest > 0.4 * np.maximum(crest, ndimage.uniform_filter1d(on_crest, 15)))
    troughs, tops = ndimage.minimum_filter1d(on_crest, 9), ndimage.maximum_filter1d(on_crest, 9)
    if np.percentile(0.4 * tops - troughs, 15) > 0.3 * noise:
        evenness = 0  # it all but vanishes every few metres, as a row of pits does
    weak, strong = np.percentile(on_crest, [25, 90])
    contrast, lumpiness = top * (1 - flank) / noise, strong / max(weak, 1e-12)
    rim = np.minimum(np.maximum.accumulate(on_crest), np.maximum.accumulate(on_crest[::-1])[::-1])
    dip = float(((rim - on_crest - noise) / np.maximum(rim, noise)).max())
    for side in (profile[_MIDDLE::-1], profile[_MIDDLE:]):
        side[:] = np.minimum(side, np.minimum.accumulate(side).clip(0))  # what rises again is a neighbour
    return Line(
        points, crest, profile.clip(-0.3, 1), sum(_half_widths(typical)), contrast, float(evenness), lumpiness, dip
    )


def cells_near(lattice: Lattice, points: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The flat indices of the cells within ``reach`` of an even path, the nearest point of each, and its offset.

    The offset is metres along :func:`normals`, and grows with the distance beyond the ends too.
    """
    blocks = [lattice.window(points[start : start + 6], reach) for start in range(0, len(points), 6)]
    flat = [np.add.outer(np.arange(r.start, r.stop) * lattice.shape[1], np.arange(c.start, c.stop)) for r, c in blocks]
    cells = np.sort(np.concatenate([block.ravel() for block in flat]))
    cells = cells[np.diff(cells, prepend=-1) > 0]
    centres = lattice.points(*np.divmod(cells, lattice.shape[1]))
    distance, nearest = KDTree(points).query(centres, distance_upper_bound=reach)
    cells, centres, distance, nearest = (part[distance <= reach] for part in (cells, centres, distance, nearest))
    offsets = ((centres - points[nearest]) * normals(points)[nearest]).sum(axis=1)
    beyond = np.sqrt(np.maximum(distance**2 - offsets**2, 0)) > STEP
    return cells, nearest, np.where(beyond, np.copysign(distance, offsets), offsets)
