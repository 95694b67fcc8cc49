"""A first pass over the input: its size, its statistics, and as much of it as memory allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..errors import InputError, LimitError
from ..feedback import Feedback
from ..language import tr
from .settings import MAX_CATEGORIES, MAX_LAYERS
from .space import CATEGORY, Layer

HELD_BYTES = 128 << 20
_PILOT = 16_000


@dataclass(frozen=True)
class Observations:
    """What is clustered. Each of ``blocks`` returns values (layer, point) without NaN, and may be called often.

    For position, ``metres`` is the length of a map unit eastwards and northwards, and ``cell`` the covariance of
    the ground that one point covers, in map units. ``terrain`` names the layers that ``terrainlayers`` made.
    """

    layers: tuple[Layer, ...]
    blocks: Sequence[Callable[[], np.ndarray]]
    name: str
    crs: str = ""
    metres: tuple[float, float] = (1.0, 1.0)
    cell: np.ndarray = field(default_factory=lambda: np.zeros((2, 2)))
    terrain: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Scan:
    """``held`` is all the values if they fit in memory, and ``pilot`` a plain sample of them.

    ``categories`` gives the count of each code, for each categorical layer by its index.
    """

    count: int
    means: np.ndarray
    deviations: np.ndarray
    categories: dict[int, dict[float, int]]
    pilot: np.ndarray
    held: list[np.ndarray] | None


def scan(observations: Observations, feedback: Feedback) -> Scan:
    layers = observations.layers
    if len(layers) > MAX_LAYERS:
        raise LimitError(tr("{count} layers are past the limit of {limit}.", count=len(layers), limit=MAX_LAYERS))
    categories: dict[int, dict[float, int]] = {i: {} for i, layer in enumerate(layers) if layer.role == CATEGORY}

    def summarise(block: Callable[[], np.ndarray]) -> tuple[np.ndarray, np.ndarray, list[tuple[np.ndarray, ...]]]:
        values = block()
        moments = np.zeros((2, len(values)))
        for index, row in enumerate(values if values.size else ()):
            deviations = row.astype(float)
            moments[0, index] = deviations.mean()
            deviations -= moments[0, index]
            moments[1, index] = np.einsum("n,n->", deviations, deviations)
        return values, moments, [np.unique(values[index], return_counts=True) for index in categories]

    kept: list[np.ndarray] = []
    counts, moments, stride, size = [], [], 1, 0
    for values, own, codes in feedback.map(summarise, observations.blocks):
        if not values.size:
            continue
        counts.append(values.shape[1])
        moments.append(own)
        for (index, tally), (found, numbers) in zip(categories.items(), codes):
            _tally(tally, found, numbers, layers[index].name)
        kept.append(values if stride == 1 else values[:, ::stride].copy())
        size += kept[-1].nbytes
        if size > HELD_BYTES:
            kept, stride, size = [part[:, ::31].copy() for part in kept], stride * 31, size // 31
    if not counts:
        raise InputError(
            tr(
                "{name} has nothing to classify: every cell or row is NoData in at least one layer. Check the "
                "NoData settings, the extent and the mask.",
                name=observations.name,
            )
        )
    block_means, squares = np.transpose(moments, (1, 0, 2))
    means = np.average(block_means, axis=0, weights=counts)
    deviations = np.sqrt((squares.sum(0) + np.array(counts) @ (block_means - means) ** 2) / sum(counts))
    # Resampling leaves rounding noise on a constant layer, which standardising would blow up.
    deviations[deviations <= max(np.finfo(kept[0].dtype).eps / 2, 1e-14) * np.abs(means)] = 0
    return Scan(sum(counts), means, deviations, categories, _pilot(kept), kept if stride == 1 else None)


def _tally(tally: dict[float, int], codes: np.ndarray, counts: np.ndarray, name: str) -> None:
    for code, count in zip(codes[: MAX_CATEGORIES + 1].tolist(), counts.tolist()):
        tally[code] = tally.get(code, 0) + count
    if len(tally) > MAX_CATEGORIES:
        raise LimitError(
            tr(
                "{name} has more than {limit} different values, so it cannot be categorical. Give it as an ordinary "
                "layer, or merge its categories.",
                name=name,
                limit=MAX_CATEGORIES,
            )
        )


def _pilot(parts: list[np.ndarray]) -> np.ndarray:
    share = _PILOT / sum(part.shape[1] for part in parts)
    if share < 1:
        rng = np.random.default_rng(0)
        parts = [part[:, rng.integers(part.shape[1], size=rng.binomial(part.shape[1], share))] for part in parts]
    return np.concatenate(parts, axis=1)
