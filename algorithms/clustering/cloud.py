"""The points being clustered, in blocks that are held in memory or made again for every pass."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ..feedback import Feedback, spans
from .distances import STRIP, Form, expand

Result = TypeVar("Result")
BLOCK = 64 * STRIP
_CACHED_VALUES = 1 << 23
_CHUNK_VALUES = 1 << 18


class Points:
    """``values`` (dimension, point), each standing for ``weights`` points, or for one if that is None."""

    def __init__(self, values: np.ndarray, weights: np.ndarray | None = None, *, cache: bool = False) -> None:
        self._round = expand(values, Form.ROUND, values.dtype)
        self.values, self.squares = self._round[1:-1], self._round[-1]
        self.weights = weights
        self._cache: dict[tuple[Form, type], np.ndarray] | None = {} if cache else None

    def __len__(self) -> int:
        return self.values.shape[1]

    @property
    def counts(self) -> np.ndarray:
        """``weights``, as an array in every case."""
        return np.ones(len(self)) if self.weights is None else self.weights

    def chunks(self, form: Form, dtype: type, classes: int) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
        """Terms and weights in pieces small enough for the distances to ``classes`` to stay in the CPU's cache."""
        rows = form.terms(len(self.values))
        whole = self._round if form is Form.ROUND and self._round.dtype == dtype else None
        if whole is None and self._cache is not None and rows * len(self) <= _CACHED_VALUES:
            if (form, dtype) not in self._cache:
                self._cache[form, dtype] = expand(self.values, form, dtype)
            whole = self._cache[form, dtype]
        length = max(_CHUNK_VALUES // (classes + rows) // STRIP, 1) * STRIP
        for start in range(0, len(self), length):
            part = slice(start, start + length)
            terms = expand(self.values[:, part], form, dtype) if whole is None else whole[:, part]
            yield terms, None if self.weights is None else self.weights[part].astype(dtype)


@dataclass(frozen=True)
class Cloud:
    """``size`` points that stand for ``total``. Each of ``blocks`` gives some of them when called."""

    blocks: Sequence[Callable[[], Points]]
    size: int
    total: float

    @classmethod
    def of(cls, values: np.ndarray, weights: np.ndarray | None = None) -> Cloud:
        """A cloud in memory."""
        parts = spans(values.shape[1], BLOCK)
        return cls.held(
            [Points(values[:, p], None if weights is None else weights[p], cache=len(parts) == 1) for p in parts]
        )

    @classmethod
    def held(cls, blocks: Sequence[Points]) -> Cloud:
        def holder(points: Points) -> Callable[[], Points]:
            return lambda: points

        total = sum(len(points) if points.weights is None else float(points.weights.sum()) for points in blocks)
        return cls([holder(points) for points in blocks], sum(map(len, blocks)), total)

    def map(self, function: Callable[[Points], Result], feedback: Feedback) -> Iterator[Result]:
        """``function`` of each block, in order, so that sums do not depend on the number of threads."""
        return feedback.map(lambda block: function(block()), self.blocks)

    @property
    def points(self) -> Points:
        """All the points of a cloud that is one block."""
        (block,) = self.blocks
        return block()
