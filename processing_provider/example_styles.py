"""How the example's layers look."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsMemoryProviderUtils,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ..algorithms.language import tr
from . import styles
from .sinks import fields_of


def _blank(geometry: Qgis.WkbType) -> QgsVectorLayer:
    return QgsMemoryProviderUtils.createMemoryLayer("", fields_of({"kind": str, "name": str}), geometry)


def _label(layer: QgsVectorLayer, settings: QgsPalLayerSettings) -> None:
    text = QgsTextFormat()
    text.setSize(10)
    text.buffer().setEnabled(True)
    settings.fieldName = "name"
    settings.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def site_plan() -> str:
    """Pale land, so that results stand out on it. Names lie outside the surveys, which results will cover."""
    kinds = {
        "survey": (tr("Surveyed area"), "255,255,255,90", "#b2182b"),
        "arable": (tr("Arable"), "#f3ead0", "#7d9163"),
        "pasture": (tr("Pasture"), "#dfecc8", "#7d9163"),
        "wood": (tr("Wood"), "#b3d0a0", "#7d9163"),
        "water": (tr("Pond"), "#b5d8ee", "#6aa5cc"),
        "track": (tr("Track"), "#fbfaf6", "#9a927f"),
        "building": (tr("Building"), "#b9a79a", "#6b5b50"),
    }
    categories = [
        QgsRendererCategory(kind, QgsFillSymbol.createSimple({"color": fill, "outline_color": edge}), label)
        for kind, (label, fill, edge) in kinds.items()
    ]
    layer, names = _blank(Qgis.WkbType.Polygon), QgsPalLayerSettings()
    layer.setRenderer(QgsCategorizedSymbolRenderer("kind", categories))
    names.placement, names.dist = Qgis.LabelPlacement.Line, 1.5
    names.geometryGenerator = "make_line(point_n($geometry, 1), point_n($geometry, 2))"
    names.geometryGeneratorEnabled, names.geometryGeneratorType = True, Qgis.GeometryType.Line
    _label(layer, names)
    return styles.vector_qml(layer)


def pegs() -> str:
    layer, names = _points("triangle", "#b2182b", 3), QgsPalLayerSettings()
    names.placement, names.dist = Qgis.LabelPlacement.OrderedPositionsAroundPoint, 1.5
    _label(layer, names)
    return styles.vector_qml(layer)


def samples() -> str:
    return styles.vector_qml(_points("circle", "#3b2a1a", 1.8))


def _points(shape: str, colour: str, size: float) -> QgsVectorLayer:
    layer = _blank(Qgis.WkbType.Point)
    marker = QgsMarkerSymbol.createSimple({"name": shape, "color": colour, "size": str(size), "outline_color": "white"})
    layer.setRenderer(QgsSingleSymbolRenderer(marker))
    return layer


def heights(low: float, high: float) -> str:
    return styles.ramp(["#5f9e6e", "#b7cf8c", "#f1e6b2", "#cfa36b", "#8a5a3c"], low, high)
