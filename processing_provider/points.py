"""Reading a point layer as coordinates and attribute values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsVariantUtils

from ..algorithms.errors import InputError, LimitError
from ..algorithms.language import tr
from .inputs import Inputs
from .tables import input_table


def read_points(
    inputs: Inputs, name: str, fields: Sequence[str], *, limit: int, crs: str = ""
) -> tuple[np.ndarray, np.ndarray, list[list[Any]]]:
    """x and y in ``crs``, and the values of each field, with None for NULL.

    Each point of a multipoint is a row. A feature without a geometry is a row at NaN. A table without
    geometries needs columns x and y, which are taken to be in ``crs``.
    """
    source = inputs.feature_source(name)
    if source.wkbType() == Qgis.WkbType.NoGeometry:
        return _from_table(inputs, name, fields, limit)
    indices = [source.fields().lookupField(field) for field in fields]
    if -1 in indices:
        raise InputError(
            tr(
                "{parameter} has no field '{field}'. Choose from: {fields}.",
                parameter=inputs.label(name),
                field=fields[indices.index(-1)],
                fields=", ".join(source.fields().names()),
            )
        )
    count = source.featureCount()
    places: list[tuple[float, float]] = []
    rows: list[list[Any]] = []
    for feature in inputs.features(name, crs):
        shape, attributes = feature.geometry(), feature.attributes()
        if not shape.isEmpty() and shape.type() != Qgis.GeometryType.Point:
            raise _not_points(inputs, name)
        own = [(point.x(), point.y()) for point in shape.vertices()] or [(np.nan, np.nan)]
        places += own
        rows += [[_plain(attributes[index]) for index in indices]] * len(own)
        if max(len(rows), count) > limit:
            raise _too_many(inputs, name, limit)
    x, y = np.reshape(places, (-1, 2)).T
    return x, y, [[row[column] for row in rows] for column in range(len(indices))]


def _from_table(
    inputs: Inputs, name: str, fields: Sequence[str], limit: int
) -> tuple[np.ndarray, np.ndarray, list[list[Any]]]:
    table = input_table(inputs, name)
    x, y = table.find("x", "easting"), table.find("y", "northing")
    if x is None or y is None:
        raise _not_points(inputs, name)
    if len(table) > limit:
        raise _too_many(inputs, name, limit)
    inputs.feedback.warn(
        tr("{name} has no CRS. Its columns {x} and {y} are used as they are.", name=table.name, x=x, y=y)
    )
    return table.numbers(x), table.numbers(y), [table.texts(field) for field in fields]


def _too_many(inputs: Inputs, name: str, limit: int) -> LimitError:
    return LimitError(
        tr("{parameter} has more than {limit} points. Select fewer.", parameter=inputs.label(name), limit=limit)
    )


def _plain(value: Any) -> Any:
    if isinstance(value, (float, int, str)):
        return value
    return None if QgsVariantUtils.isNull(value) else str(value)


def _not_points(inputs: Inputs, name: str) -> InputError:
    return InputError(
        tr(
            "{parameter} is not a point layer. Make one with 'Create points layer from table' or 'Centroids'.",
            parameter=inputs.label(name),
        )
    )
