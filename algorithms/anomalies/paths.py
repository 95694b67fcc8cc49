"""The geometry of centre lines, each an array of points (n, 2) in metres."""

from __future__ import annotations

import math

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

STEP = 0.5
_GAP = 6.0
"""The widest entrance or faint stretch, in metres, across which two pieces are one ditch."""


def length_of(points: np.ndarray) -> float:
    return float(np.hypot(*np.diff(points, axis=0).T).sum())


def is_closed(points: np.ndarray) -> bool:
    return bool((points[0] == points[-1]).all())


def evenly(points: np.ndarray) -> np.ndarray:
    """The same path with points about ``STEP`` apart, and at least three."""
    distance = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    wanted = np.linspace(0, distance[-1], max(round(distance[-1] / STEP), 2) + 1)
    return np.column_stack([np.interp(wanted, distance, axis) for axis in points.T])


def relaxed(points: np.ndarray, sigma: float) -> np.ndarray:
    """An even path smoothed over ``sigma`` metres. Its ends stay where they are, and a ring stays closed."""
    if is_closed(points):
        ring = ndimage.gaussian_filter1d(points[:-1], sigma / STEP, axis=0, mode="wrap")
        return np.concatenate([ring, ring[:1]])
    pad = min(round(4 * sigma / STEP), len(points) - 1)
    padded = np.concatenate([2 * points[0] - points[pad:0:-1], points, 2 * points[-1] - points[-2 : -pad - 2 : -1]])
    return ndimage.gaussian_filter1d(padded, sigma / STEP, axis=0, mode="nearest")[pad:-pad]


def normals(points: np.ndarray) -> np.ndarray:
    along = np.gradient(points, axis=0)
    return along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]


def principal_axes(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The variances along and across some points, and the unit vectors (as rows) of those two axes."""
    centred = points - points.mean(axis=0)
    (a, b), (_, c) = centred.T @ centred / len(points)
    major, minor, angle = ellipse(a, b, c)
    return np.array([major, minor]), np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def ellipse(a: float, b: float, c: float) -> tuple[float, float, float]:
    """The two eigenvalues of the covariance [[a, b], [b, c]], the greater first, and the angle of its axis."""
    half = math.hypot((a - c) / 2, b)
    return (a + c) / 2 + half, max((a + c) / 2 - half, 0), math.atan2(2 * b, a - c) / 2


def join(pieces: list[np.ndarray]) -> list[tuple[np.ndarray, list[int]]]:
    """Chain even paths whose ends face each other across a gap. Returns each chain, with the indices of its pieces."""
    if not pieces:
        return []
    ends = np.array([piece[end] for piece in pieces for end in (0, -1)])
    headings = ends - np.array(
        [piece[min(6, len(piece) - 1) * side - (side < 0)] for piece in pieces for side in (1, -1)]
    )
    headings /= np.maximum(np.hypot(*headings.T), 1e-9)[:, None]
    links = []
    for a, b in KDTree(ends).query_pairs(_GAP):
        span = ends[b] - ends[a]
        gap, shorter = math.hypot(*span), STEP * min(len(pieces[a // 2]), len(pieces[b // 2]))
        turn = math.degrees(math.acos(np.clip(-headings[a] @ headings[b], -1, 1)))
        forward = headings[a] - headings[b]
        ahead = span @ forward / max(math.hypot(*forward), 1e-9)
        aside = math.sqrt(max(gap**2 - ahead**2, 0))
        bends = turn < (70 if gap < 3.5 or a // 2 == b // 2 else 50) and (a // 2 != b // 2 or shorter > 10)
        corner = gap < 2 and turn < 105 and a // 2 != b // 2
        if corner or (bends and ahead > -4.5 and aside < 0.8 + 0.15 * gap and gap < shorter):
            links.append((gap + 3 * aside + turn / 15, a, b, ahead))
    partner: dict[int, int] = {}
    overlaps = [0] * len(ends)
    for _, a, b, ahead in sorted(links):
        if a not in partner and b not in partner:
            partner[a], partner[b] = b, a
            overlaps[a] = overlaps[b] = max(math.ceil((1 - ahead) / 2 / STEP), 0)
    trims = np.minimum(np.reshape(overlaps, (-1, 2)), [[(len(piece) - 2) // 2] for piece in pieces])
    pieces = [piece[first : len(piece) - last] for piece, (first, last) in zip(pieces, trims)]
    chains, used = [], set()
    for start in sorted(range(len(ends)), key=partner.__contains__):  # free ends first, which leaves the rings
        end, parts, members = start, [], []
        while end >= 0 and end // 2 not in used:
            used.add(end // 2)
            members.append(end // 2)
            parts.append(pieces[end // 2][:: -1 if end % 2 else 1])
            end = partner.get(end ^ 1, -1)
        if parts:
            chains.append((evenly(np.concatenate(parts + [parts[0][:1]] * (end == start))), members))
    return chains
