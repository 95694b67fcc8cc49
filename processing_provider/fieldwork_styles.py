"""Styles of field sites and of predicted properties."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from ..algorithms.classes import MapClass, colour
from ..algorithms.language import tr
from . import styles

_SOIL_RAMP = ("#fff7d6", "#fed976", "#f59a2f", "#b8500a", "#5a2606")


def sites(classes: Sequence[MapClass], *, transitions: bool) -> styles.VectorStyle:
    """Labelled dots in their classes' colours, and white diamonds for transition sites, which have no class."""

    def style(layer: QgsVectorLayer) -> None:
        categories = [
            QgsRendererCategory(number, _marker("circle", item.colour), item.name)
            for number, item in enumerate(classes, 1)
            if not item.extragrade
        ]
        if transitions:
            categories.append(QgsRendererCategory("", _marker("diamond", "#ffffff"), tr("Transition")))
        layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))
        layer.setLabeling(QgsVectorLayerSimpleLabeling(_labels("site")))
        layer.setLabelsEnabled(True)

    return style


def _marker(shape: str, fill: str) -> QgsMarkerSymbol:
    """With a black outline, since a site lies on a map of its own colour."""
    symbol = QgsMarkerSymbol.createSimple(
        {"name": shape, "size": "3.4", "outline_color": "black", "outline_width": "0.5"}
    )
    symbol.setColor(QColor(fill))
    return symbol


def _labels(field: str) -> QgsPalLayerSettings:
    text = QgsTextFormat()
    text.setSize(9)
    text.buffer().setEnabled(True)
    settings = QgsPalLayerSettings()
    settings.fieldName = field
    settings.placement = Qgis.LabelPlacement.OrderedPositionsAroundPoint
    settings.offsetType = Qgis.LabelOffsetType.FromSymbolBounds
    settings.setFormat(text)
    return settings


def amounts(low: float, high: float) -> str:
    """Pale to dark brown."""
    return styles.ramp(_SOIL_RAMP, low, high if high > low else low + 1)


def categories(codes: Sequence[int], names: Sequence[str]) -> str:
    entries = [
        QgsPalettedRasterRenderer.Class(code, QColor(colour(index)), name)
        for index, (code, name) in enumerate(zip(codes, names))
    ]
    return styles.raster_qml(QgsPalettedRasterRenderer(None, 1, entries))
