"""Table parameters, whether a layer, a CSV file or typed in the dialog."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer

from ..algorithms.language import tr
from ..algorithms.table import Table, read_table
from .inputs import Inputs, layer_file

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".psv", ".dat")


def input_table(inputs: Inputs, name: str) -> Table:
    """The attributes of a feature-source parameter.

    A text file is read by our own reader, since OGR misreads titles and decimal commas. If the user has selected,
    filtered, edited or joined its rows, the layer's view of them counts instead.
    """
    path = text_file(inputs, name)
    if path is not None:
        inputs.protect([path])
        return read_table(path)
    source, layer = inputs.feature_source(name), inputs.vector_layer(name)
    file = Path(layer_file(layer)) if layer and layer_file(layer) else None
    inputs.protect([file] if file else [])
    rows = [feature.attributes() for feature in inputs.features(name)]
    return Table(file.name if file else source.sourceName(), source.fields().names(), rows, path=file)


def text_file(inputs: Inputs, name: str) -> Path | None:
    """The text file that a feature-source parameter stands for as a whole, if any."""
    value = inputs.parameters.get(name)
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        if value.selectedFeaturesOnly or value.featureLimit != -1 or value.filterExpression:
            return None
    elif isinstance(value, str) and _is_text(Path(value)):
        return Path(value)
    layer = inputs.vector_layer(name)
    if layer is None or not _shows_its_file(layer):
        return None
    path = Path(layer_file(layer))
    return path if _is_text(path) else None


def _is_text(path: Path) -> bool:
    return path.suffix.lower() in _TEXT_SUFFIXES and path.is_file()


def _shows_its_file(layer: QgsVectorLayer) -> bool:
    own_fields = layer.fields().names() == layer.dataProvider().fields().names()
    return own_fields and not layer.subsetString() and not layer.isModified()


def typed_cells(inputs: Inputs, name: str) -> list[Any]:
    """The cells of a matrix parameter in reading order. They arrive flat or nested, with mixed types."""
    cells = inputs.value("Matrix", name) if inputs.given(name) else []
    return [cell for item in cells for cell in (item if isinstance(item, list) else [item])]


def typed_table(inputs: Inputs, name: str, columns: list[str]) -> Table:
    """A matrix parameter with these columns, without its empty rows."""
    cells = typed_cells(inputs, name)
    rows = [cells[start : start + len(columns)] for start in range(0, len(cells), len(columns))]
    rows = [row for row in rows if any(cell or isinstance(cell, (int, float)) for cell in row)]
    return Table(tr("The typed table {parameter}", parameter=inputs.label(name)), columns, rows)
