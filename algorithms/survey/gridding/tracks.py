"""A cart's stripes: the level of each probe on each track, which must go before gridding mixes them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...feedback import Feedback
from ...language import tr
from ...robust import MAD_TO_SD, median_and_spread
from ..formats import Points

_MOST_PROBES = 32
_FEWEST_READINGS = 12
# Metres each way over which a heading is taken, so that the jitter of single positions does not count as a turn.
_HEADING_REACH = 0.75
_DIRECTION_POINTS = 500_000
_TOTAL_FIELD = 1000


def main_direction(x: np.ndarray, y: np.ndarray) -> float:
    """The direction that most steps from one point to the next follow, either way, in radians from the x axis."""
    steps = np.diff(x[:_DIRECTION_POINTS]) + 1j * np.diff(y[:_DIRECTION_POINTS])
    steps = steps[steps != 0]
    if not len(steps):
        return 0.0
    angles = np.angle(steps) % np.pi
    direction = (np.bincount((angles * 36 / np.pi).astype(int) % 36).argmax() + 0.5) * np.pi / 36
    usual = np.median(np.abs(steps))
    for _ in range(2):
        turned = steps * np.exp(-1j * direction)
        near = turned[(np.abs(turned.imag) < 0.2 * np.abs(turned.real)) & (np.abs(turned) < 2 * usual)]
        direction += np.angle(np.sum(near * np.sign(near.real)))
    return float(direction)


def follows_tracks(points: Points) -> bool:
    """Whether the points are listed in the order in which one or more probes passed them."""
    if len(points.x) < 10 * _FEWEST_READINGS:
        return False
    probe = _interleaved_probes(points.x, points.y)
    path = (points.x + 1j * points.y)[probe == 0]
    strides = np.diff(path[::4])
    onward = np.mean((strides[1:] * strides[:-1].conj()).real > 0) > 0.8 if len(strides) > 1 else False
    return bool(onward and np.median(np.abs(np.diff(path))) < 0.05 * np.hypot(np.ptp(points.x), np.ptp(points.y)))


def level_tracks(points: Points, feedback: Feedback) -> Points:
    """The points in order of probe and track, less the level of each probe on each track."""
    probe = _interleaved_probes(points.x, points.y) if points.probe is None else points.probe
    named = points.track is not None and 1 < points.track.max() + 1 <= len(probe) / _FEWEST_READINGS
    points = replace(points, probe=probe, track=points.track if named else None)
    track = np.zeros_like(probe) if points.track is None else points.track
    feedback.step(0.1)
    order = np.argsort(probe * (track.max() + 1) + track, kind="stable")
    feedback.step(0.2)
    points, probe, track = points.take(order), probe[order], track[order]
    feedback.step(0.3)
    breaks = (np.diff(probe) != 0) | (np.diff(track) != 0)
    if not named:
        breaks = _track_ends(points.x + 1j * points.y, breaks)
    starts = np.flatnonzero(np.concatenate([[True], breaks]))
    counts = np.diff(starts, append=len(probe))
    usable = np.flatnonzero(counts >= min(_FEWEST_READINGS, counts.max()))
    own = np.array(
        [_level(points.values[starts[n] : starts[n] + counts[n]]) for n in feedback.part(0.5, 1).each(usable.tolist())]
    )
    if named:
        own = _without_ground(own, probe[starts[usable]], track[starts[usable]])
    levels = own[_nearest_usable(usable, probe[starts])]
    # A gradiometer's background is zero, but a total field keeps its own.
    base = float(np.median(own)) if abs(np.median(own)) > _TOTAL_FIELD else 0.0
    feedback.info(
        tr(
            "Stripes are removed from {count} passes of {probes} probes. Their levels spread by {spread:.2g}.",
            count=len(usable),
            probes=len(np.unique(probe)),
            spread=np.std(own),
        )
    )
    return replace(points, values=(points.values - np.repeat(levels - base, counts)).astype(np.float32))


def _level(readings: np.ndarray) -> float:
    """The background of one pass: the mean of the readings near their median, which anomalies do not pull."""
    readings = readings.astype(float)
    level = float(np.median(readings))
    reach = 2.5 * MAD_TO_SD * np.median(np.abs(readings - level))
    for _ in range(2):
        near = readings[np.abs(readings - level) <= reach]
        level = float(near.mean()) if len(near) else level
    return level


def _without_ground(levels: np.ndarray, probe: np.ndarray, track: np.ndarray) -> np.ndarray:
    """The levels, less what a ditch along a track has added to them.

    Stripes are mostly an offset for each probe plus one for each track. Where neighbouring probes both stand far out
    from that pattern on one track, and to the same side, they have passed over something in the ground.
    """
    (_, column), (_, row) = (np.unique(codes, return_inverse=True) for codes in (probe, track))
    if min(row.max(), column.max()) < 4 or column.max() >= 2 * _MOST_PROBES:
        return levels
    rest = np.full((row.max() + 1, column.max() + 1), np.nan)
    rest[row, column] = levels
    for axis in (0, 1, 0, 1):
        rest -= np.nanmedian(rest, axis=axis, keepdims=True)
    spread = median_and_spread(rest[rest != 0])[1]
    side = np.pad(np.sign(rest) * (np.abs(rest) > 6 * spread), ((0, 0), (1, 1)))
    ground = (side[:, 1:-1] * side[:, :-2] > 0) | (side[:, 1:-1] * side[:, 2:] > 0)
    return levels - np.where(ground, rest, 0)[row, column]


def _nearest_usable(usable: np.ndarray, probe: np.ndarray) -> np.ndarray:
    """For each pass, the place in ``usable`` of itself or, if it is too short, of a neighbour with the same probe."""
    passes = np.arange(len(probe))
    after = np.minimum(np.searchsorted(usable, passes), len(usable) - 1)
    before = np.maximum(after - 1, 0)
    cost_after, cost_before = (
        np.abs(usable[n] - passes) + len(probe) * (probe[usable[n]] != probe) for n in (after, before)
    )
    return np.where(cost_after < cost_before, after, before)


def _interleaved_probes(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Probe numbers from positions alone. Interleaved probes step across the cart and jump back, at a fixed period."""
    steps = np.diff(x) + 1j * np.diff(y)
    reverses = (steps[1:] * steps[:-1].conj()).real < 0
    index = np.arange(len(x))
    if len(reverses) > 8 and reverses.mean() > 0.9:
        return index % 2
    firsts = np.flatnonzero(reverses[1:] & reverses[:-1]) + 2
    periods = np.diff(firsts)
    period = int(np.bincount(periods).argmax()) if len(periods) > 8 else 0
    if not 2 < period <= _MOST_PROBES or np.count_nonzero(periods == period) * period < 0.7 * len(x):
        return np.zeros(len(x), np.intp)
    firsts = firsts[:-1][periods == period]
    return (index - firsts[np.maximum(np.searchsorted(firsts, index, "right") - 1, 0)]) % period


def _track_ends(path: np.ndarray, breaks: np.ndarray) -> np.ndarray:
    """Which steps of a path, given as complex numbers, leave a track: by a jump sideways or back, or by a turn."""
    if breaks.all():
        return breaks
    path = path * np.exp(-1j * main_direction(path[::4].real, path[::4].imag))
    steps = np.diff(path)
    moving = np.abs(steps[~breaks & (steps != 0)])
    usual = float(np.median(moving)) if len(moving) else 1.0
    breaks = breaks | (np.abs(steps.imag) > max(0.2, 1.5 * usual, 8 * np.median(np.abs(steps.imag))))
    breaks |= np.abs(steps) > max(5, 10 * usual)
    starts = np.flatnonzero(np.concatenate([[True], breaks]))
    counts = np.diff(starts, append=len(path))
    index, reach = np.arange(len(path)), max(round(_HEADING_REACH / max(usual, 1e-3)), 1)
    ahead = np.minimum(index + reach, np.repeat(starts + counts - 1, counts))
    behind = np.maximum(index - reach, np.repeat(starts, counts))
    quarter = np.round(np.angle(path[ahead] - path[behind]) / (np.pi / 2)) % 4
    return breaks | (np.diff(quarter) != 0)
