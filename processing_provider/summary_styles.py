"""The look of the colour mixture, with its legend, and of the polygons of cores and transitions."""

from __future__ import annotations

import base64
from collections.abc import Sequence

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsMultiBandColorRenderer,
    QgsRendererCategory,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QBuffer, QIODevice, QLocale, QRect, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter

from ..algorithms.classes import MapClass
from ..algorithms.language import tr
from . import styles

_BAR, _ROW, _GAP, _TEXT = 120, 18, 8, 12
_WIDEST_NAME = 260


def legend_png(classes: Sequence[MapClass], *, scale: int = 1) -> bytes:
    """A bar for each class, in the colours of the map, as its lead over the next class grows from 0 to 1."""
    font = QFont()
    font.setPixelSize(_TEXT)
    metrics, left = QFontMetrics(font), Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    names = [metrics.elidedText(item.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME) for item in classes]
    notes = [tr("Lead over the next class"), tr("White: no class stands out")]
    width = max(_BAR + _GAP + max(map(metrics.horizontalAdvance, names)), *map(metrics.horizontalAdvance, notes))
    image = QImage(scale * (width + 2 * _GAP), scale * _ROW * (len(classes) + 3), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    painter = QPainter(image)
    painter.scale(scale, scale)
    painter.translate(_GAP, 0)
    painter.setFont(font)
    for row, (name, bar) in enumerate(zip(names, _bars(classes))):
        for x, colour in enumerate(bar):
            painter.fillRect(x, row * _ROW + 3, 1, _ROW - 4, colour)
        painter.setPen(QColor("#999999"))
        painter.drawRect(0, row * _ROW + 3, _BAR, _ROW - 4)
        painter.setPen(QColor("black"))
        painter.drawText(QRect(_BAR + _GAP, row * _ROW + 1, width, _ROW), left, name)
    ticks = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)
    for value, side in zip((0.0, 0.5, 1.0), ticks):
        painter.drawText(QRect(0, len(classes) * _ROW + 1, _BAR, _ROW), side, QLocale().toString(value))
    for row, note in enumerate(notes, len(classes) + 1):
        painter.drawText(QRect(0, row * _ROW - 2, width + _GAP, _ROW), left, note)
    painter.end()
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(file, "PNG")
    return bytes(file.data())


def _bars(classes: Sequence[MapClass]) -> list[list[QColor]]:
    """The map's own formula, on cells that go from an even share of all real classes to one band alone."""
    from ..algorithms.mapping.summaries import legend_colours

    return [[QColor(*colour) for colour in bar] for bar in legend_colours(classes, _BAR).tolist()]


def colour_mix(classes: Sequence[MapClass]) -> str:
    """The bands as they are, with the legend as a picture, since QGIS would list only red, green and blue."""
    renderer = QgsMultiBandColorRenderer(None, 1, 2, 3)
    renderer.setAlphaBand(4)
    picture = base64.b64encode(legend_png(classes)).decode()
    return styles.raster_qml(renderer).replace("<qgis ", f'<qgis legendPlaceholderImage="base64:{picture}" ', 1)


def zones(classes: Sequence[MapClass], present: set[tuple[int, ...]]) -> styles.VectorStyle:
    """Cores in their class's colour, and transitions striped in pale shades of both. Classes count from 1."""

    def style(layer: QgsVectorLayer) -> None:
        categories = []
        for numbers in sorted(present, key=lambda numbers: (len(numbers), numbers)):
            members = [classes[number - 1] for number in numbers]
            key = "-".join(map(str, numbers))
            categories.append(QgsRendererCategory(key, _fill(members), " / ".join(item.name for item in members)))
        first, second = map(QgsExpression.quotedColumnRef, ("class", "class2"))
        layer.setRenderer(QgsCategorizedSymbolRenderer(f"concat({first}, '-' || {second})", categories))

    return style


def _fill(members: Sequence[MapClass]) -> QgsFillSymbol:
    symbol = QgsFillSymbol.createSimple({"outline_color": "70,70,70,160", "outline_width": "0.1"})
    colours = [QColor(item.colour) for item in members]
    if len(members) == 2:
        colours = [QColor(*((part + 255) // 2 for part in item.rgb)) for item in members]
        stripes = QgsLinePatternFillSymbolLayer()
        stripes.setDistance(1.6)
        stripes.setDistanceUnit(Qgis.RenderUnit.Millimeters)
        stripes.setLineWidth(0.8)
        stripes.setColor(colours[1])
        symbol.appendSymbolLayer(stripes)
    symbol.symbolLayer(0).setColor(colours[0])
    return symbol
