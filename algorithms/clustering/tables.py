"""Clustering named columns of a table."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..classes import natural_order
from ..feedback import SILENT, Feedback
from ..language import tr
from ..mapping.maps import Tally, rank
from ..table import Table
from .arrays import cluster
from .fit import Fit
from .settings import Settings


@dataclass(frozen=True)
class ClusteredTable:
    """``values`` (row, column) are the new ``columns``, with NaN for rows that lacked a value."""

    fit: Fit
    tally: Tally
    columns: list[str]
    values: np.ndarray

    @property
    def rows(self) -> Iterator[list[float | int | None]]:
        for *grades, label, confusion in self.values.tolist():
            yield [*grades, int(label) or None, confusion]


def is_result_column(name: str) -> bool:
    return re.fullmatch(r"(membership|typicality)_\d+|extragrade|class|confusion", name.casefold()) is not None


def cluster_table(
    table: Table,
    columns: Sequence[str],
    settings: Settings,
    *,
    categorical: Collection[str] = (),
    feedback: Feedback = SILENT,
) -> ClusteredTable:
    values = np.transpose([_codes(table, c, feedback) if c in categorical else table.numbers(c) for c in columns])
    coded = [index for index, column in enumerate(columns) if column in categorical]
    partition = cluster(values, settings, names=columns, categorical=coded, feedback=feedback)
    model, memberships = partition.fit.model, partition.memberships
    count = model.count
    ranking = rank(memberships.T[:count])
    cells = np.bincount(ranking.labels, minlength=count + 1)
    if cells[0]:
        feedback.warn(tr("{count} rows lack a value in some field, so they get no memberships.", count=cells[0]))
    names = [f"membership_{n + 1}" for n in range(count)] + ["extragrade"] * (len(model.classes) - count)
    grades = [memberships]
    if partition.typicalities is not None:
        names += [f"typicality_{n + 1}" for n in range(count)]
        grades.append(partition.typicalities)
    tally = Tally(cells[1:], partition.objective, partition.partition_coefficient)
    added = np.column_stack([*grades, ranking.labels, ranking.confusion])
    return ClusteredTable(partition.fit, tally, [*names, "class", "confusion"], added)


def _codes(table: Table, column: str, feedback: Feedback) -> np.ndarray:
    """Whole numbers stand for themselves. Other categories are numbered in order, whatever their letter case."""
    texts = [text.casefold() for text in table.texts(column)]
    labels = sorted(set(texts) - {"", "na"}, key=natural_order)
    if all(re.fullmatch(r"-?\d{1,9}", label) for label in labels):
        codes = {label: float(label) for label in labels}
    else:
        codes = {label: float(number) for number, label in enumerate(labels, 1)}
        key = ", ".join(f"{number:g} = {label}" for label, number in codes.items())
        feedback.info(tr("The categories of '{name}' are numbered: {key}.", name=column, key=key[:2000]))
    return np.array([codes.get(text, np.nan) for text in texts])
