"""The names and colours of feature classes, on the map and in the report."""

from __future__ import annotations

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ..algorithms.language import tr

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = {
    "linear": "#0072b2",
    "compact": "#009e73",
    "ferrous": "#d55e00",
    "natural": "#e6c229",
    "uncertain": "#cc79a7",
}


def class_labels() -> dict[str, str]:
    return {
        "linear": tr("Linear (ditch, wall)"),
        "compact": tr("Compact (pit, hearth)"),
        "ferrous": tr("Ferrous (iron)"),
        "natural": tr("Natural (geology, ploughing)"),
        "uncertain": tr("Uncertain"),
    }


def polygons(layer: QgsVectorLayer) -> None:
    """Pale fills with strong outlines, so that the survey shows through."""
    categories = []
    for name, label in class_labels().items():
        symbol = QgsFillSymbol.createSimple({"outline_color": COLOURS[name], "outline_width": "0.35"})
        fill = QColor(COLOURS[name])
        fill.setAlpha(90)
        symbol.setColor(fill)
        categories.append(QgsRendererCategory(name, symbol, label))
    layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))


def centre_lines(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(QgsLineSymbol.createSimple({"color": "#56b4e9", "width": "0.5"})))
