"""Points in no regular order, such as a cart's tracks, gridded without holes and without reaching far from them."""

from __future__ import annotations

import math

import numpy as np

from ...feedback import Feedback
from ...language import tr
from ...raster import Affine
from ..formats import Points
from ..options import ImportOptions
from .cells import Gridded, fits, round_size, too_spread, widest_gap
from .tracks import main_direction

_PATCH_POINTS = 100_000
_PROBES = 400
_CHUNK = 500_000
_SWEEPS = 40


def grid_scatter(points: Points, name: str, options: ImportOptions, feedback: Feedback) -> Gridded:
    """North-up cells. One with readings takes their weighted mean, and narrow gaps are filled smoothly."""
    step, spacing = measure_spacing(points.x, points.y)
    sample = options.sample_interval or options.traverse_interval or round_size(min(0.55 * spacing, max(step, 0.25)))
    traverse = options.traverse_interval or sample
    along_x = sample == traverse or abs(math.cos(main_direction(points.x, points.y))) > math.sqrt(0.5)
    width, height = (sample, traverse) if along_x else (traverse, sample)
    west, north = math.floor(points.x.min() / width) * width, math.ceil(points.y.max() / height) * height
    rows, columns = np.maximum((north - points.y) / height, 0), np.maximum((points.x - west) / width, 0)
    shape = int(rows.max()) + 1, int(columns.max()) + 1
    if not fits(shape[0] * shape[1], len(rows)):
        raise too_spread(name, points.x, points.y)
    values = _spread(rows, columns, points.values, shape, feedback.part(0, 0.4))
    widest = widest_gap(spacing, options.max_gap)
    reach = [min(int(widest / size / 2), cells) for size, cells in zip((height, width), shape)]
    _fill(values, _closed(np.isfinite(values), reach), feedback.part(0.4, 1))
    feedback.info(
        tr(
            "{name}: {count} readings are gridded to cells of {width:g} by {height:g} m. Gaps wider than {gap:.2g} m "
            "stay empty.",
            name=name,
            count=len(rows),
            width=width,
            height=height,
            gap=widest,
        )
    )
    transform = Affine(width, 0, west, 0, -height, north)
    return Gridded(values, transform, "interpolated", "resampled", round(step, 3), round(spacing, 3))


def measure_spacing(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The usual distance between neighbouring readings, and between the lines that they lie on.

    A random place between parallel lines lies, in the median, a quarter of their spacing from the nearest. The
    places are drawn around readings, within the least radius whose neighbours spread in two dimensions.
    """
    from scipy.spatial import KDTree

    distance = np.maximum(np.abs(x - x[len(x) // 2]), np.abs(y - y[len(y) // 2]))
    patch = np.argpartition(distance, min(_PATCH_POINTS, len(x) - 1))[:_PATCH_POINTS]
    distinct = np.unique(x[patch] + 1j * y[patch])
    xy = np.column_stack([distinct.real, distinct.imag])
    if len(xy) < 2:
        return 1.0, 2.0
    tree, random = KDTree(xy), np.random.default_rng(0)
    centres = xy[random.integers(len(xy), size=_PROBES)]
    for wanted in (16, 32, 64, 128, 256, 512, 1024):
        distances, neighbours = tree.query(centres, min(wanted, len(xy)))
        offsets = xy[neighbours] - xy[neighbours].mean(axis=1, keepdims=True)
        minor, major = np.linalg.eigvalsh(offsets.transpose(0, 2, 1) @ offsets).T
        if np.median(minor / major) > 0.45:
            break
    step = float(np.median(distances[:, 1]))
    if np.median(minor / major) < 0.05:
        return step, 2 * step
    places = (centres + random.normal(0, 0.5, (10, _PROBES, 2)) * distances[:, -1:]).reshape(-1, 2)
    return step, max(4 * float(np.median(tree.query(places)[0])), step)


def _spread(
    rows: np.ndarray, columns: np.ndarray, values: np.ndarray, shape: tuple[int, int], feedback: Feedback
) -> np.ndarray:
    """For each cell that holds a reading, the mean of those around its centre with bilinear weights."""
    stride = shape[1] + 2
    sums, weights = np.zeros((2, (shape[0] + 2) * stride))
    for start in feedback.each(range(0, len(rows), _CHUNK)):
        part = slice(start, start + _CHUNK)
        (down, row), (right, column) = np.modf(rows[part] + 0.5), np.modf(columns[part] + 0.5)
        corner = (row * stride + column).astype(np.intp)
        first = corner.min()
        for offset, weight in (
            (0, (1 - down) * (1 - right)),
            (1, (1 - down) * right),
            (stride, down * (1 - right)),
            (stride + 1, down * right),
        ):
            for total, amount in ((sums, weight * values[part]), (weights, weight)):
                added = np.bincount(corner - first, amount)
                total[first + offset : first + offset + len(added)] += added
    held = (rows.astype(np.intp) + 1) * stride + columns.astype(np.intp) + 1
    means = np.full(len(sums), np.nan, np.float32)
    means[held] = sums[held] / weights[held]
    return means.reshape(-1, stride)[1:-1, 1:-1].copy()


def _closed(filled: np.ndarray, reach: list[int]) -> np.ndarray:
    """The filled cells and the gaps of up to twice ``reach`` between them. The outer edge does not grow."""
    from scipy.ndimage import maximum_filter, minimum_filter

    size = [2 * cells + 1 for cells in reach]
    padded = np.pad(filled, [(cells, cells) for cells in reach])
    closed = minimum_filter(maximum_filter(padded, size, mode="constant"), size, mode="nearest")
    return closed[reach[0] : reach[0] + filled.shape[0], reach[1] : reach[1] + filled.shape[1]]


def _fill(values: np.ndarray, wanted: np.ndarray, feedback: Feedback) -> None:
    """Fill the wanted empty cells in place with the harmonic surface, which is linear between two lines."""
    from scipy.ndimage import uniform_filter

    known = np.isfinite(values)
    gaps = np.flatnonzero(wanted & ~known)
    flat, readings, present = values.ravel(), np.where(known, values, 0), known.astype(np.float32)
    empty, size = gaps, 3
    while len(empty) and size < 4 * max(values.shape):
        weight = uniform_filter(present, size, mode="constant").ravel()[empty]
        feedback.check()
        reached = weight > 0.5 / size**2
        flat[empty[reached]] = uniform_filter(readings, size, mode="constant").ravel()[empty[reached]] / weight[reached]
        feedback.check()
        empty, size = empty[~reached], 2 * size - 1
    rows, columns = np.divmod(gaps, values.shape[1])
    neighbours = []
    for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        beside = np.ravel_multi_index((rows + down, columns + right), values.shape, mode="clip")
        neighbours.append(np.where(np.isfinite(flat[beside]), beside, gaps))
    for _ in feedback.each(range(min(size * size // 4, _SWEEPS))):
        flat[gaps] = sum(flat[beside] for beside in neighbours) / 4
