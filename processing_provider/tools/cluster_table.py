"""Clustering the rows of a table or vector layer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFields,
    QgsProcessingParameterField,
    QgsRendererCategory,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import clustering_options as options
from .. import parameters as p
from ..classifier import model_outputs, write_model_outputs
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.table import Table
    from ..inputs import Inputs
    from ..outputs import Outputs


class ClusterTable(Tool):
    ID = "clustertable"
    GROUP = "clustering"

    def displayName(self) -> str:
        return tr("Cluster points or table rows")

    def about(self) -> list[str]:
        return [
            tr("Groups the features of a layer, or the rows of a table, by the values in some of their fields."),
            tr(
                "Use it for soil samples or finds. You get a copy with the memberships, the class and "
                "the confusion. Rows with an empty value keep empty memberships. Krige the memberships to map them."
            ),
        ]

    def keywords(self) -> str:
        return tr("vector,attributes,csv,samples,fuzme,cluster,membership")

    def define(self) -> list[Any]:
        def fields(name: str, label: str, optional: bool) -> Any:
            return QgsProcessingParameterField(name, label, None, "INPUT", allowMultiple=True, optional=optional)

        return [
            p.features("INPUT", tr("Layer or table"), p.TABLE),
            fields("FIELDS", tr("Fields to cluster by"), False),
            p.described(fields("CATEGORICAL", tr("Fields of categories"), True), advanced=True),
            options.method(),
            options.class_count(),
            options.most_classes(help=tr("For iterative Gustafson–Kessel only."), advanced=True),
            *options.fitting(),
            *options.distance(),
            *options.criterion(),
            *options.possibilistic(),
            *options.extragrade(),
            p.features_output("OUTPUT", tr("Clustered"), p.ANY_GEOMETRY),
            *model_outputs(),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.clustering.tables import cluster_table
        from ..inputs import wkt
        from ..sinks import fields_of, write_features

        table, geometries, existing = _rows(inputs)
        coded = [_column(table, name) for name in inputs.value("Strings", "CATEGORICAL")]
        columns = list(dict.fromkeys([*(_column(table, name) for name in inputs.value("Strings", "FIELDS")), *coded]))
        if not columns:
            raise InputError(tr("{parameter}: choose at least one field.", parameter=inputs.label("FIELDS")))
        settings = options.read_settings(inputs, len(columns))
        result = cluster_table(table, columns, settings, categorical=coded, feedback=inputs.feedback.part(0, 0.8))
        model = result.fit.model
        # The new fields keep their names, which other tools look for. The input's namesakes give way.
        existing = _renamed(existing, inputs)
        fields = fields_of({name: int if name == "class" else float for name in result.columns}, existing)
        rows = (
            (geometry, [*(list(row) + [None] * len(existing))[: len(existing)], *added])
            for geometry, row, added in zip(geometries, table.rows, result.rows)
        )

        def style(layer: QgsVectorLayer) -> None:
            entries = [(n, item.colour, item.name) for n, item in enumerate(model.classes, 1) if not item.extragrade]
            categories = []
            for value, colour, label in [*entries, (None, "#cccccc", tr("No class"))]:
                symbol = QgsSymbol.defaultSymbol(layer.geometryType())
                symbol.setColor(QColor(colour))
                categories.append(QgsRendererCategory(value, symbol, label))
            layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))

        if any(geometries):
            source = inputs.feature_source("INPUT")
            write_features(
                outputs, "OUTPUT", fields, rows, geometry=source.wkbType(), crs=wkt(source.sourceCrs()), style=style
            )
        else:
            write_features(outputs, "OUTPUT", fields, rows)
        write_model_outputs(outputs, model, result.tally, result.fit.criteria)


def _rows(inputs: Inputs) -> tuple[Table, list[Any], QgsFields]:
    """The attributes, each row's geometry, and the fields that the copy starts with."""
    from ...algorithms.table import Table
    from ..sinks import fields_of
    from ..tables import input_table, text_file

    source = inputs.feature_source("INPUT")
    if source.wkbType() == Qgis.WkbType.NoGeometry and text_file(inputs, "INPUT"):
        table = input_table(inputs, "INPUT")
        return table, [None] * len(table), fields_of([(name, str) for name in table.columns])
    features = list(inputs.features("INPUT"))
    table = Table(source.sourceName(), source.fields().names(), [feature.attributes() for feature in features])
    return table, [feature.geometry() if feature.hasGeometry() else None for feature in features], source.fields()


def _column(table: Table, name: str) -> str:
    return name if name in table.columns else table.require(name)


def _renamed(fields: QgsFields, inputs: Inputs) -> QgsFields:
    from ...algorithms.clustering.tables import is_result_column

    fields = QgsFields(fields)
    for index, name in enumerate(fields.names()):
        if is_result_column(name):
            free = f"old_{name}"
            while fields.lookupField(free) >= 0:
                free = f"old_{free}"
            fields.rename(index, free)
            inputs.feedback.info(
                tr("The field '{name}' of the input is called '{new}' in the result.", name=name, new=free)
            )
    return fields


TOOLS = [ClusterTable]
