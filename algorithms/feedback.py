"""How a long computation reports to its caller, is cancelled, and shares out its work."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from .errors import Cancelled
from .language import tr

Item = TypeVar("Item")
Result = TypeVar("Result")


def spans(stop: int, step: int, *, start: int = 0) -> list[slice]:
    """The indices up to ``stop`` in runs of ``step``, as items for :meth:`Feedback.each` and :meth:`Feedback.map`."""
    return [slice(first, min(first + step, stop)) for first in range(start, stop, step)]


def _ignore(_: object) -> None:
    """Discard a report."""


@dataclass(frozen=True)
class Feedback:
    """The caller's side of a run. ``progress`` receives fractions from 0 to 1."""

    progress: Callable[[float], None] = _ignore
    info: Callable[[str], None] = _ignore
    warn: Callable[[str], None] = _ignore
    cancelled: Callable[[], bool] = bool
    threads: int = os.cpu_count() or 1

    def check(self) -> None:
        """Raise :class:`Cancelled` if the caller asked to stop."""
        if self.cancelled():
            raise Cancelled(tr("Cancelled. Nothing was written."))

    def step(self, fraction: float) -> None:
        """Report progress, then stop if the caller asked to."""
        self.progress(fraction)
        self.check()

    def part(self, start: float, end: float) -> Feedback:
        """Feedback for a stage that takes up the span from ``start`` to ``end`` of this one."""
        return replace(self, progress=lambda fraction: self.progress(start + fraction * (end - start)))

    def quiet(self) -> Feedback:
        """Feedback that can still be cancelled, but reports nothing."""
        return Feedback(cancelled=self.cancelled, threads=self.threads)

    def each(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items, with a step before each."""
        for done, item in enumerate(items):
            self.step(done / len(items))
            yield item
        self.step(1)

    def map(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """Yield ``function(item)`` in order, computed on ``threads`` threads with few results held at once."""
        if self.threads < 2 or len(items) < 2:
            yield from map(function, self.each(items))
            return
        with ThreadPoolExecutor(self.threads) as pool:
            pending: deque[Future[Result]] = deque()
            for item in self.each(items):
                pending.append(pool.submit(function, item))
                if len(pending) > self.threads:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()


SILENT = Feedback()
