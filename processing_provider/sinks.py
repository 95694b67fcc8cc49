"""Writing vector and table outputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMemoryProviderUtils,
    QgsProcessingException,
)
from qgis.PyQt.QtCore import QMetaType

from ..algorithms.errors import OutputError
from ..algorithms.language import tr
from ..algorithms.spreadsheet import as_text
from .inputs import qgis_crs
from .loading import dress_on_loading
from .outputs import Outputs
from .styles import VectorStyle, vector_qml

Row = tuple["QgsGeometry | None", Sequence[Any]]
_TYPES = {int: QMetaType.Type.Int, float: QMetaType.Type.Double, str: QMetaType.Type.QString}


def fields_of(columns: Mapping[str, type] | Sequence[tuple[str, type]], existing: QgsFields | None = None) -> QgsFields:
    """Fields of type ``int``, ``float`` or ``str``, after ``existing`` ones. A name that is taken gets a number."""
    fields = QgsFields(existing) if existing is not None else QgsFields()
    for name, kind in columns.items() if isinstance(columns, Mapping) else columns:
        taken, free, copy = {field.name().casefold() for field in fields}, name, 1
        while free.casefold() in taken:
            copy += 1
            free = f"{name}_{copy}"
        fields.append(QgsField(free, _TYPES[kind]))
    return fields


def write_features(
    outputs: Outputs,
    name: str,
    fields: QgsFields,
    rows: Iterable[Row],
    *,
    geometry: Qgis.WkbType = Qgis.WkbType.NoGeometry,
    crs: str = "",
    style: VectorStyle | None = None,
) -> None:
    """Write (geometry, attributes) rows, if the user asked for this output. NaN becomes NULL."""
    if not outputs.wants(name):
        return
    inputs, final = outputs.inputs, outputs.destinations.get(name)
    spreadsheet = final is not None and final.suffix.lower() in (".csv", ".tsv", ".ods")
    if spreadsheet:
        fields = QgsFields(fields)
        for index, field in enumerate(fields):
            fields.rename(index, as_text(field.name()))
    features = []
    for shape, attributes in rows:
        inputs.feedback.check()
        feature = QgsFeature(fields)
        feature.setAttributes([_attribute(value, spreadsheet) for value in attributes])
        if shape is not None:
            feature.setGeometry(shape)
        features.append(feature)
    qml = ""
    if style is not None:
        sample = QgsMemoryProviderUtils.createMemoryLayer(name, fields, geometry)
        style(sample)
        qml = vector_qml(sample)

    def write(parameters: dict[str, Any]) -> str:
        try:
            sink, destination = inputs.tool.parameterAsSink(
                parameters,
                name,
                inputs.context,
                fields,
                geometry,
                qgis_crs(crs),
                QgsFeatureSink.SinkFlag.RegeneratePrimaryKey,
            )
            for start in range(0, len(features), 2000):
                inputs.feedback.check()
                if not sink.addFeatures(features[start : start + 2000], QgsFeatureSink.Flag.FastInsert):
                    raise QgsProcessingException(sink.lastError())
            sink.flushBuffer()
        except QgsProcessingException as error:
            raise OutputError(
                tr(
                    "{parameter} cannot be written. Try a GeoPackage in another folder. ({error})",
                    parameter=inputs.label(name),
                    error=error,
                )
            ) from error
        return destination

    def write_in_place() -> None:
        outputs.results[name] = write(inputs.parameters)
        dress_on_loading(inputs.context, outputs.results[name], qml)

    if final is None:
        outputs.before_commit.append(write_in_place)
    else:
        write({**inputs.parameters, name: str(outputs.path(name))})
        outputs.save_style(final, qml)
        dress_on_loading(inputs.context, str(final), qml)


def _attribute(value: Any, spreadsheet: bool) -> Any:
    if hasattr(value, "dtype"):
        value = value.item()
    if isinstance(value, float) and value != value:
        return None
    return as_text(value) if spreadsheet and isinstance(value, str) else value
