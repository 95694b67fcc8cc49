"""Layer styles, as QML text. None of these needs a layer, so they are cheap and safe off the main thread."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSingleBandGrayRenderer,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..algorithms.language import fill

if TYPE_CHECKING:
    import numpy as np

    from ..algorithms.classes import MapClass

SIGNATURE = "<!--Fuzzy Ground-->"
VectorStyle = Callable[[QgsVectorLayer], None]


def raster_qml(renderer: QgsRasterRenderer) -> str:
    document = QDomDocument()
    root, pipe = document.createElement("qgis"), document.createElement("pipe")
    root.setAttribute("version", Qgis.version())
    root.setAttribute("styleCategories", "Symbology")
    document.appendChild(root).appendChild(pipe)
    renderer.writeXml(document, pipe)
    return document.toString() + SIGNATURE


def vector_qml(layer: QgsVectorLayer) -> str:
    document = QDomDocument()
    layer.exportNamedStyle(
        document, categories=QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling
    )
    return document.toString() + SIGNATURE


def greyscale(low: float, high: float) -> str:
    """White at ``low`` and black at ``high``, as archaeologists print magnetometry."""
    stretch = QgsContrastEnhancement(Qgis.DataType.Float32)
    stretch.setContrastEnhancementAlgorithm(QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum)
    stretch.setMinimumValue(low)
    stretch.setMaximumValue(high)
    renderer = QgsSingleBandGrayRenderer(None, 1)
    renderer.setGradient(QgsSingleBandGrayRenderer.Gradient.WhiteToBlack)
    renderer.setContrastEnhancement(stretch)
    return raster_qml(renderer)


def survey(values: np.ndarray) -> str:
    """Greyscale stretched to a survey's soil, not its iron."""
    from ..algorithms.robust import display_range

    return greyscale(*display_range(values))


def ramp(colours: Sequence[str | QColor], low: float = 0, high: float = 1, band: int = 1) -> str:
    """Colours spread evenly from ``low`` to ``high``."""
    places = 2 - math.floor(math.log10(high - low)) if high > low else 6
    low, high = round(low, places), round(high, places)
    stops = [(index / (len(colours) - 1), QColor(colour)) for index, colour in enumerate(colours)]
    middle = [QgsGradientStop(*stop) for stop in stops[1:-1]]
    function = QgsColorRampShader(low, high, QgsGradientColorRamp(stops[0][1], stops[-1][1], False, middle))
    values = [(low + share * (high - low), colour) for share, colour in stops]
    function.setColorRampItemList(
        [QgsColorRampShader.ColorRampItem(v, colour, fill("{:.3g}", v)) for v, colour in values]
    )
    legend = QgsColorRampLegendNodeSettings()
    legend.setUseContinuousLegend(len(colours) > 2)
    function.setLegendSettings(legend)
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(function)
    renderer = QgsSingleBandPseudoColorRenderer(None, band, shader)
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    return raster_qml(renderer)


def membership(colour: str, band: int = 1) -> str:
    """The class colour at membership 1, fading to transparent at 0."""
    clear, strong = QColor(colour), QColor(colour)
    clear.setAlpha(0)
    strong.setAlpha(215)
    return ramp([clear, strong], band=band)


def confusion() -> str:
    """Pale where one class is certain, and dark where two are as likely."""
    return ramp(["#ffffe5", "#fe9929", "#4d1a04"])


def interest() -> str:
    """Membership in "of interest"."""
    return membership("#d95f02")


def selection(level: float, noise: float) -> str:
    """Selected readings: warm above the soil's level and cool below it, so that they show over a grey survey."""
    reach = 8 * noise or 1
    return ramp(["#08306b", "#2f8fd8", "#fff3b0", "#f57c00", "#7f0000"], level - reach, level + reach)


def class_map(classes: Sequence[MapClass]) -> str:
    """A colour and label for each value from 1."""
    entries = [QgsPalettedRasterRenderer.Class(n, QColor(item.colour), item.name) for n, item in enumerate(classes, 1)]
    renderer = QgsPalettedRasterRenderer(None, 1, entries)
    renderer.setOpacity(0.8)
    return raster_qml(renderer)
