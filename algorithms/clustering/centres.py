"""Tables of class centres: a ``class`` column, a column for each layer, and optional twins that end in ``_STD``."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..classes import MapClass, is_colour, named_classes, numbered_classes
from ..errors import InputError
from ..language import tr
from ..table import Table
from .model import Model

_TWIN = "_STD"


@dataclass(frozen=True)
class Centres:
    """``values`` and ``deviations`` are (class, layer). A deviation that is not known is NaN."""

    classes: tuple[MapClass, ...]
    layers: Sequence[str]
    values: np.ndarray
    deviations: np.ndarray

    @classmethod
    def of(cls, model: Model) -> Centres:
        values = model.centres
        deviations = np.full_like(values, np.nan) if model.deviations is None else model.deviations
        return cls(model.classes[: len(values)], [layer.name for layer in model.space.layers], values, deviations)

    def as_table(self) -> tuple[list[tuple[str, type]], list[list[object]]]:
        """The columns with their types, and the rows. Classes that have no names of their own are numbers."""
        numbered = self.classes == numbered_classes(len(self.classes))
        twins = [index for index in range(len(self.layers)) if np.isfinite(self.deviations[:, index]).any()]
        names = [*self.layers, *(f"{self.layers[index]}{_TWIN}" for index in twins)]
        rows = [
            [number if numbered else item.name, *values, *deviations[twins]]
            for number, (item, values, deviations) in enumerate(zip(self.classes, self.values, self.deviations), 1)
        ]
        return [("class", int if numbered else str), *((name, float) for name in names)], rows


def read_centres(table: Table, layers: Sequence[str]) -> Centres:
    """The centres for these layers, whose columns are found by name or else by order."""
    label, colour = table.require("class"), table.find("colour", "color")
    names = table.texts(label)
    if len(names) < 2 or not all(names) or len(set(names)) < len(names):
        raise InputError(
            tr(
                "{name} needs two or more rows, each with a class name of its own in the column 'class'.",
                name=table.name,
            )
        )
    others = [column for column in table.columns if column not in (label, colour, table.find("fid"))]
    stems = ((re.fullmatch(r"(?i)(.+?)[\W_]+(std|sd)\W*", column), column) for column in others if column not in layers)
    twins = {_key(stem[1]): column for stem, column in stems if stem}
    columns = _match([column for column in others if column not in twins.values()], layers, table.name)
    values = np.transpose([table.numbers(column, required=True) for column in columns])
    unknown = np.full(len(table), np.nan)
    deviations = np.transpose([table.numbers(twins[_key(c)]) if _key(c) in twins else unknown for c in columns])
    for row, column in np.argwhere(deviations <= 0)[:1]:
        raise InputError(
            tr(
                "{place}: {column} must be above 0. Leave it empty to use the SD of the whole layer.",
                place=table.place(row),
                column=twins[_key(columns[column])],
            )
        )
    classes = named_classes(names)
    if colour:
        given = table.texts(colour)
        classes = tuple(replace(item, colour=own) if is_colour(own) else item for item, own in zip(classes, given))
    return Centres(classes, layers, values, deviations)


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _match(columns: list[str], layers: Sequence[str], name: str) -> list[str]:
    by_key = {_key(column): column for column in columns}
    found = [layer if layer in columns else by_key.get(_key(layer)) for layer in layers]
    if all(found):
        return [column for column in found if column]
    if len(columns) == len(layers) and all(own in (None, column) for own, column in zip(found, columns)):
        return columns
    raise InputError(
        tr(
            "{name} has the columns {columns}, but the layers are {layers}. Give it one column for each layer, with "
            "the layer's name or in the same order.",
            name=name,
            columns=", ".join(columns)[:300],
            layers=", ".join(layers)[:300],
        )
    )
