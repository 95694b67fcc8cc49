"""The one writer of membership maps, whatever computed the memberships."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..classes import MapClass, class_metadata
from ..feedback import SILENT, Feedback
from ..raster import Block, Grid, Metadata, Writer


class Graded(NamedTuple):
    """A block's memberships (class, row, column), NaN in every class for NoData, and what else a method gives."""

    memberships: np.ndarray
    objective: float = 0.0
    typicalities: np.ndarray | None = None


class Ranking(NamedTuple):
    """For each cell: its class from 1 (0 for NoData), and its largest and second largest membership."""

    labels: np.ndarray
    first: np.ndarray
    second: np.ndarray

    @property
    def confusion(self) -> np.ndarray:
        return 1 - (self.first - self.second)


def rank(memberships: np.ndarray) -> Ranking:
    """Rank memberships (class, ...) that hold no extragrade. A tie goes to the earlier class."""
    first, second = memberships[0].copy(), np.zeros_like(memberships[0])
    labels = np.ones(first.shape, np.uint8 if len(memberships) < 256 else np.uint16)
    for label, values in enumerate(memberships[1:], 2):
        np.maximum(labels, (values > first) * labels.dtype.type(label), out=labels)
        np.maximum(second, np.minimum(first, values), out=second)
        np.maximum(first, values, out=first)
    labels *= ~np.isnan(first)
    return Ranking(labels, first, second)


@dataclass(frozen=True)
class MapFiles:
    """Where each map goes, if it is wanted. ``each_class`` has a file for every band."""

    membership: Path | None = None
    each_class: Sequence[Path] = ()
    class_map: Path | None = None
    confusion: Path | None = None
    typicality: Path | None = None


@dataclass(frozen=True)
class Tally:
    """``cells`` is how many each class wins; an extragrade wins none."""

    cells: np.ndarray
    objective: float
    partition_coefficient: float


def write_maps(
    grid: Grid,
    blocks: Sequence[Block],
    compute: Callable[[Block], Graded],
    classes: Sequence[MapClass],
    files: MapFiles,
    *,
    history: Sequence[Metadata] = (),
    feedback: Feedback = SILENT,
) -> Tally:
    """Write the maps block by block. ``compute`` runs on several threads at once."""
    real = [item for item in classes if not item.extragrade]
    names = [item.name for item in classes]

    def work(block: Block) -> tuple[Graded, Ranking, np.ndarray, float]:
        graded = compute(block)
        ranking = rank(graded.memberships[: len(real)])
        squares = np.einsum("kij,kij->ij", graded.memberships, graded.memberships)
        cells = np.bincount(ranking.labels.ravel(), minlength=len(real) + 1)[1:]
        return graded, ranking, cells, float(np.nansum(squares))

    with ExitStack() as stack:

        def open_map(path: Path | None, bands: list[str], about: Metadata, **options: Any) -> Writer | None:
            if path is None:
                return None
            metadata = {**about, "history": list(history)}
            return stack.enter_context(Writer(path, grid, bands, metadata=metadata, feedback=feedback, **options))

        membership = open_map(files.membership, names, class_metadata(classes))
        singles = [open_map(path, [c.name], class_metadata([c])) for path, c in zip(files.each_class, classes)]
        class_map = open_map(files.class_map, ["class"], class_metadata(real, "classes"), dtype="uint8", classes=real)
        confusion = open_map(files.confusion, ["confusion"], {"kind": "confusion"})
        typicality = open_map(files.typicality, names, class_metadata(classes, "typicalities"))
        cells, objective, squares = np.zeros(len(real), np.int64), 0.0, 0.0
        for block, (graded, ranking, won, squared) in zip(blocks, feedback.map(work, blocks)):
            cells, objective, squares = cells + won, objective + graded.objective, squares + squared
            results = [(membership, graded.memberships), (class_map, ranking.labels), (typicality, graded.typicalities)]
            for writer, values in (*results, *zip(singles, graded.memberships)):
                if writer and values is not None:
                    writer.write(block, values)
            if confusion:
                confusion.write(block, ranking.confusion)
    return Tally(cells, objective, squares / max(int(cells.sum()), 1))
