"""Connected regions of a label raster, and merging away those too small to map."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..feedback import SILENT, Feedback

_STRIP_CELLS = 1 << 18

Kinship = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""For pairs of labels, small whole numbers from 1 that are greater the more alike they are."""


def merged_regions(
    labels: np.ndarray, least: int, *, kinship: Kinship | None = None, feedback: Feedback = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Number the regions of equal ``labels`` (row, column) from 1; return those numbers and the label of each.

    Cells connect across their sides. From the smallest up, a region under ``least`` cells joins the larger neighbour
    with which it shares the longest border, times their ``kinship``. Label 0, and an island that stays too small, get
    the number 0.
    """
    numbers, label, size, borders = _strip_regions(labels, feedback.part(0, 0.5))
    region, limit = np.arange(label.size, dtype=np.int32), 2
    while True:
        feedback.check()
        source, target = _joins(label, size, borders, min(limit, least), kinship)
        if not source.size and limit >= least:
            break
        count, group = _components(source, target, label.size)
        feedback.check()
        # Every join leads to a larger region, so the one member of a group that joined nothing names it.
        named = np.ones(label.size, bool)
        named[source] = False
        label, old = np.zeros(count, label.dtype), label
        label[group[named]] = old[named]
        size, region = np.bincount(group, size), group[region]
        borders = _borders(group[borders.row], group[borders.col], borders.data, count)
        limit = min(limit + 1 + limit // 2, least)
    kept = (label != 0) & (size >= least)
    final = (np.cumsum(kept) * kept).astype(np.int32)[region]
    for rows in feedback.part(0.9, 1).each(_strips(labels)):
        numbers[rows] = final[numbers[rows]]
    return numbers, label[kept]


def _strips(labels: np.ndarray) -> list[slice]:
    height = max(_STRIP_CELLS // labels.shape[1], 1)
    return [slice(row, row + height) for row in range(0, len(labels), height)]


def _components(first: np.ndarray, second: np.ndarray, count: int) -> tuple[int, np.ndarray]:
    links = sparse.coo_matrix((np.ones(first.size, bool), (first, second)), (count, count))
    return connected_components(links, directed=False)


def _borders(first: np.ndarray, second: np.ndarray, lengths: np.ndarray, count: int) -> sparse.coo_matrix:
    """The total length for each pair of different regions, with the lower number first."""
    apart = first != second
    pairs = np.minimum(first, second)[apart], np.maximum(first, second)[apart]
    return sparse.csr_matrix((lengths[apart], pairs), (count, count)).tocoo()


def _strip_regions(
    labels: np.ndarray, feedback: Feedback
) -> tuple[np.ndarray, np.ndarray, np.ndarray, sparse.coo_matrix]:
    """Regions within each strip of rows: their numbers by cell, labels, sizes, and borders, across strips too."""
    numbers, total, parts = np.empty(labels.shape, np.int32), 0, []
    for rows in feedback.each(_strips(labels)):
        strip = labels[rows]
        starts = np.ones(strip.shape, bool)
        starts[:, 1:] = strip[:, 1:] != strip[:, :-1]
        runs = np.cumsum(starts, dtype=np.int32).reshape(strip.shape) - 1
        linked = (strip[1:] == strip[:-1]) & (starts[1:] | starts[:-1])
        count, group = _components(runs[1:][linked], runs[:-1][linked], runs[-1, -1] + 1)
        label = np.zeros(count, labels.dtype)
        label[group] = strip[starts]
        numbers[rows] = total + group[runs]
        wider = slice(max(rows.start - 1, 0), rows.stop)
        touching = _touching(numbers[wider], labels[wider] != 0, rows.start - wider.start)
        parts.append((label, np.bincount((numbers[rows] - total).ravel()), *touching))
        total += count
    label, size, first, second, lengths = map(np.concatenate, zip(*parts))
    return numbers, label, size, sparse.coo_matrix((lengths, (first, second)), (total, total))


def _touching(numbers: np.ndarray, mapped: np.ndarray, top: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pairs of regions and the cell sides that they share. Rows before ``top`` belong to the strip above."""
    sides: list[tuple[Any, Any]] = [(np.s_[top:, 1:], np.s_[top:, :-1]), (np.s_[1:], np.s_[:-1])]
    meeting = [(numbers[one] != numbers[other]) & mapped[one] & mapped[other] for one, other in sides]
    first, second = (np.concatenate([numbers[side[n]][m] for side, m in zip(sides, meeting)]) for n in (0, 1))
    low = numbers.min()
    borders = _borders(first - low, second - low, np.ones(first.size, np.int32), numbers.max() - low + 1)
    return borders.row + low, borders.col + low, borders.data


def _joins(
    label: np.ndarray, size: np.ndarray, borders: sparse.coo_matrix, least: int, kinship: Kinship | None
) -> tuple[np.ndarray, np.ndarray]:
    """Regions, and the larger neighbours that they join: those of the same label first, else those of small ones."""
    swap = size[borders.row] > size[borders.col]
    smaller, larger = np.where(swap, borders.col, borders.row), np.where(swap, borders.row, borders.col)
    chosen = label[smaller] == label[larger]
    if not chosen.any():
        chosen = size[smaller] < least
        longest = np.zeros(label.size, np.int64)
        factor = kinship(label[smaller[chosen]], label[larger[chosen]]) if kinship else 1
        merit = (borders.data[chosen].astype(np.int64) * factor) << 32 | larger[chosen]
        np.maximum.at(longest, smaller[chosen], merit)
        chosen[chosen] = merit == longest[smaller[chosen]]
    return smaller[chosen], larger[chosen]
