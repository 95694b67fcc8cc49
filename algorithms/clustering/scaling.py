"""Choosing the coordinates: standardising, weights, long tails and categories."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..feedback import Feedback
from ..language import tr
from .scan import Observations, Scan
from .settings import Distance, Settings, Tails
from .space import CATEGORY, NORTH, VALUE, Layer, Space

# A normal distribution has 3, and an exponential one 9.
_MOST_KURTOSIS = 8.0


def choose_space(observations: Observations, scan: Scan, settings: Settings, feedback: Feedback) -> Space:
    """A space without a matrix, whose coordinates are near 1 in size."""
    count = len(Space(observations.layers).bands)
    if settings.weights and len(settings.weights) != count:
        raise InputError(tr("Give one weight for each of the {count} layers.", count=count))
    if len(set(settings.weights) - {0}) > 1 and (settings.shaped or settings.distance == Distance.MAHALANOBIS):
        feedback.warn(tr("This distance undoes the scale of every layer, so weights other than 0 have no effect."))
    standardise = settings.standardise or settings.distance != Distance.EUCLIDEAN
    layers, sizes = [], []
    for index, weight in enumerate(settings.weights or [1.0] * count):
        layer, size = _describe(observations, scan, index, settings)
        if size == 0:
            feedback.warn(tr("{name} is the same everywhere, so it is left out of the distances.", name=layer.name))
        factor = size and math.sqrt(weight) / (size if standardise else 1)
        layers.append(replace(layer, factor=factor))
        sizes.append(size * factor / math.sqrt(layer.dimensions))
    if shortened := ", ".join(layer.name for layer in layers if layer.tail):
        feedback.info(tr("Long tails are shortened before standardising, in: {names}.", names=shortened))
    if count < len(observations.layers):
        # Both axes share one scale: metres, unless they are set beside standardised layers.
        size = float(np.sqrt(np.mean(np.square(scan.deviations[count:] * observations.metres)))) or 1.0
        scale = 1 / size if count and standardise else 1.0
        for layer, mean in zip(observations.layers[count:], scan.means[count:]):
            layers.append(replace(layer, centre=float(mean), factor=observations.metres[layer.role == NORTH] * scale))
            sizes.append(size * scale)
    varying = np.repeat(sizes, [layer.dimensions for layer in layers])
    varying = varying[varying > 0]
    if not varying.size:
        raise InputError(
            tr(
                "{name} is the same everywhere, so there is nothing to cluster. Choose layers that vary.",
                name=observations.name,
            )
        )
    # Shaped classes ignore each layer's scale, so all are evened out, keeping volumes as they are.
    unit = float(np.exp(np.log(varying).mean()) if settings.shaped else np.sqrt(np.square(varying).mean()))
    layers = [
        replace(layer, factor=size and layer.factor / (size if settings.shaped else unit))
        for layer, size in zip(layers, sizes)
    ]
    return Space(tuple(layers), unit=unit, crs=observations.crs)


def _describe(observations: Observations, scan: Scan, index: int, settings: Settings) -> tuple[Layer, float]:
    """A layer with its centre, tail or categories, and its SD."""
    layer = observations.layers[index]
    if layer.role == CATEGORY:
        codes, counts = zip(*sorted(scan.categories[index].items()))
        return replace(layer, categories=codes), math.sqrt(max(1 - sum((n / scan.count) ** 2 for n in counts), 0))
    wanted = settings.tails == Tails.ALL or (settings.tails == Tails.TERRAIN and layer.name in observations.terrain)
    if wanted and settings.standardise and scan.deviations[index]:
        values = scan.pilot[index].astype(float)
        shortened = _with_short_tails(layer, values)
        if shortened.tail:
            values = shortened.shorten(values)
            return replace(shortened, centre=float(values.mean())), float(values.std())
    return replace(layer, centre=float(scan.means[index])), float(scan.deviations[index])


def _with_short_tails(layer: Layer, values: np.ndarray) -> Layer:
    """The layer with the mildest asinh that brings its kurtosis down, or unchanged if it needs none."""
    deviation = float(values.std())
    for halvings in range(13 if deviation else 0):
        centred = layer.shorten(values)
        squares = np.square(centred - centred.mean())
        if np.square(squares).mean() <= _MOST_KURTOSIS * squares.mean() ** 2:
            break
        layer = replace(layer, median=float(np.median(values)), tail=8 * deviation / 2**halvings)
    return layer


def footprint(space: Space, observations: Observations) -> np.ndarray:
    """The covariance that a single point has of itself, before any matrix: its cell, and some width in categories.

    Without it, a shaped class on one line of cells or in one category would have no volume.
    """
    widths = [0.1 * layer.factor**2 * (layer.role == CATEGORY) for layer in space.layers]
    extent = np.diag(np.repeat(widths, [layer.dimensions for layer in space.layers]))
    if space.has_position:
        factors = [layer.factor for layer in space.layers[-2:]]
        extent[-2:, -2:] = observations.cell * np.outer(factors, factors)
    return extent


def with_matrix(space: Space, covariance: np.ndarray, settings: Settings, feedback: Feedback) -> Space:
    """The space without the directions in which nothing varies, and whitened for the Mahalanobis distance."""
    variances, directions = np.linalg.eigh(covariance)
    useful = variances > variances[-1] * (1e-7 if space.bands else 0)
    idle = sum(layer.dimensions if not layer.factor else layer.role != VALUE for layer in space.bands)
    if (~useful).sum() > idle:
        feedback.info(tr("Some layers repeat what others say. Each piece of information is counted once."))
    if not settings.shaped:
        return replace(space, matrix=(directions[:, useful] / np.sqrt(variances[useful])).T, unit=1.0)
    return space if useful.all() else replace(space, matrix=directions[:, useful].T)
