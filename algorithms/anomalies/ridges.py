"""How well each cell continues a line, straight or gently curved, in each direction."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from .background import overall_spread
from .lattice import Lattice

CELL = 0.5
BEARINGS = 12
_ANGLES = np.arange(2 * BEARINGS) * np.pi / BEARINGS
STEPS = np.round(3.2 * np.column_stack([np.sin(_ANGLES), np.cos(_ANGLES)])).astype(int)
"""Rows and columns of one step, of about 1.6 m, in each direction."""
UNIT = 6
"""Scores are stored as int8, in sixths of the noise."""
TURNS = ((0, 0), (1, 3), (-1, 3), (2, 9), (-2, 9))
"""The change of direction allowed in one step, and its cost."""
_LOOK_AHEAD = 3
_CAP = 4.0
_SCALES = ((0.0, 2, 1.0), (0.75, 3, 0.9))
"""For narrow and broad ditches: further smoothing in metres, cells from crest to flank, and weight."""


@dataclass(frozen=True)
class Ridges:
    """``own`` (bearing, row, column) scores a cell as a crest. ``onward`` (direction, row, column) adds the best path
    that leads on from it, and ``through`` is the best sum of the paths both ways."""

    lattice: Lattice
    own: np.ndarray
    onward: np.ndarray
    through: np.ndarray


def score_ridges(lattice: Lattice, smooth: np.ndarray, noise: np.ndarray, valid: np.ndarray) -> Ridges:
    """Score a smoothed survey on square cells of ``CELL`` metres.

    A crest curves across its bearing but not along it, which a pit does. Scores level off at four times the noise,
    so a path needs length as well as strength. Each bearing has its own noise, which discounts any grain that is left.
    """
    own = np.full((BEARINGS, *lattice.shape), -2 * UNIT, np.int8)
    for sigma, lag, weight in _SCALES:
        values = (lattice.smooth(smooth, sigma) if sigma else smooth) / noise
        curvature = lattice.in_strips(partial(_curvature, lag=lag), lag * CELL, values)
        stride = valid.size // 50_000 * 2 + 1
        sample, known = curvature.reshape(3, -1)[:, ::stride], valid.ravel()[::stride]
        if not known.any():
            continue
        spreads = [max(overall_spread(_across(sample, bearing), known), 0.3) / weight for bearing in range(BEARINGS)]
        scores = lattice.in_strips(partial(_scores, spreads=spreads), 0, curvature, values)
        own = lattice.in_strips(np.maximum, 0, own, scores)
    paths = lattice.in_strips(_paths, (_LOOK_AHEAD + 1) * 3 * CELL, own)
    return Ridges(lattice, own, paths[:-1], paths[-1])


def _curvature(values: np.ndarray, lag: int) -> np.ndarray:
    """The mean of the two downward curvatures along the axes, half their difference, and the twist."""
    padded = np.pad(values, lag)

    def at(rows: int, columns: int) -> np.ndarray:
        return padded[lag + rows :, lag + columns :][: values.shape[0], : values.shape[1]]

    down, along, slant = at(lag, 0) + at(-lag, 0), at(0, lag) + at(0, -lag), lag - 1
    twist = (at(slant, slant) + at(-slant, -slant) - at(slant, -slant) - at(-slant, slant)) * (lag / slant) ** 2 / 4
    return np.stack([2 * values - (down + along) / 2, (along - down) / 2, twist * 0.85])


def _across(curvature: np.ndarray, bearing: int) -> np.ndarray:
    angle = 2 * _ANGLES[bearing]
    return curvature[0] + float(np.cos(angle)) * curvature[1] + float(np.sin(angle)) * curvature[2]


def _scores(curvature: np.ndarray, values: np.ndarray, spreads: list[float]) -> np.ndarray:
    scores = np.empty((BEARINGS, *values.shape), np.int8)
    raised = values * (2 / _CAP)
    for bearing, spread in enumerate(spreads):
        across = _across(curvature, bearing)
        across -= 0.7 * np.abs(2 * curvature[0] - across)
        scores[bearing] = np.tanh(np.minimum(across / (spread * _CAP), raised)) * (_CAP * UNIT)
    return scores


def _paths(own: np.ndarray) -> np.ndarray:
    """Dynamic programming over place and direction. Returns ``onward`` with ``through``, halved, as a last plane."""
    height, width = own.shape[1:]
    onward = np.zeros((2 * BEARINGS, height + 6, width + 6), np.int8)
    inner = onward[:, 3:-3, 3:-3]
    inner[:BEARINGS] = inner[BEARINGS:] = own
    for _ in range(_LOOK_AHEAD):
        before = onward.copy()
        for direction, (rows, columns) in enumerate(STEPS):
            best = before[direction].copy()
            for turn, cost in TURNS[1:]:
                np.maximum(best, before[(direction + turn) % (2 * BEARINGS)] - np.int8(cost), out=best)
            inner[direction] = own[direction % BEARINGS] + best[3 + rows :, 3 + columns :][:height, :width]
    through = (inner[:BEARINGS] // 2 + inner[BEARINGS:] // 2 - own // 2).max(axis=0)
    return np.concatenate([inner, through[None]])
