"""Following crests from their clearest points outwards."""

from __future__ import annotations

import numpy as np

from .ridges import BEARINGS, CELL, STEPS, TURNS, UNIT, Ridges

_SEED = 13.0
"""The score, in units of the noise, of a path of seven steps from which a line is followed."""
_TOLL = 1.5
"""What each step must score for a line to go on."""
_PATIENCE = 5.5
"""How much a line may lose in a faint stretch before it ends where that began."""
_SIDEWAYS = np.round(STEPS[:, ::-1] * (1, -1) / 3.2).astype(int)
_STEPS, _ASIDE = STEPS.tolist(), _SIDEWAYS.tolist()

Node = tuple[int, int, int]
"""Row, column and direction."""


def trace_crests(ridges: Ridges) -> list[np.ndarray]:
    """Each crest as points (n, 2) about 1.6 m apart.

    A path goes straight over one that it crosses, and ends where it joins one, or itself.
    """
    lattice, through = ridges.lattice, ridges.through
    rows, columns = np.nonzero((through >= _SEED * UNIT / 2) & (through == lattice.greatest(through, CELL)))
    order = np.argsort(-through[rows, columns], kind="stable")
    taken = np.zeros(lattice.shape, np.uint16)
    crests = []
    for row, column in lattice.feedback.quiet().each(list(zip(rows[order].tolist(), columns[order].tolist()))):
        if taken[row, column]:
            continue
        onward, own = ridges.onward[:, row, column].astype(int), ridges.own[:, row, column]
        bearing = int((onward[:BEARINGS] + onward[BEARINGS:] - own).argmax())
        if own[bearing] < _TOLL * UNIT:
            continue
        ahead = _follow(ridges, taken, (row, column, bearing))
        _take(taken, ahead[3:])
        nodes = _follow(ridges, taken, (row, column, bearing + BEARINGS))[:0:-1] + ahead
        _take(taken, nodes)
        if len(nodes) >= 3:
            down, along, _ = np.transpose(nodes)
            crests.append(lattice.points(down, along))
    return crests


def _follow(ridges: Ridges, taken: np.ndarray, start: Node) -> list[Node]:
    """The nodes from ``start`` up to the one where the sum of scores, less tolls, is greatest."""
    nodes, passed = [start], {(start[0] // 2, start[1] // 2): 0}
    total = best = 0.0
    keep = 1
    while total > best - _PATIENCE and (node := _next(ridges, nodes[-1])):
        row, column, direction = node
        around = [(row // 2 + down, column // 2 + along) for down in (-1, 0, 1) for along in (-1, 0, 1)]
        if taken[row, column] >> direction % BEARINGS & 1 or any(
            passed.get(key, len(nodes)) < len(nodes) - 5 for key in around
        ):
            break
        passed.setdefault((row // 2, column // 2), len(nodes))
        nodes.append(node)
        total += max(ridges.own.item(direction % BEARINGS, row, column) / UNIT, -0.5) - _TOLL
        if total > best:
            best, keep = total, len(nodes)
    return nodes[:keep]


def _next(ridges: Ridges, node: Node) -> Node | None:
    row, column, direction = node
    (down, along), (aside_down, aside_along) = _STEPS[direction], _ASIDE[direction]
    height, width = ridges.lattice.shape
    best, chosen = -1000, None
    for side in (0, 1, -1):
        to_row, to_column = row + down + side * aside_down, column + along + side * aside_along
        if 0 <= to_row < height and 0 <= to_column < width:
            for turn, cost in TURNS:
                heading = (direction + turn) % (2 * BEARINGS)
                score = ridges.onward.item(heading, to_row, to_column) - cost - 2 * abs(side)
                if score > best:
                    best, chosen = score, (to_row, to_column, heading)
    return chosen


def _take(taken: np.ndarray, nodes: list[Node]) -> None:
    """Mark the cells within a metre of the nodes, with one bit for each bearing within 30° of theirs."""
    for row, column, direction in nodes:
        bits = sum(1 << (direction + turn) % BEARINGS for turn in range(-2, 3))
        taken[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3] |= np.uint16(bits)
