"""Putting results on the map."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
)
from qgis.PyQt import sip
from qgis.PyQt.QtXml import QDomDocument

# QGIS keeps only the C++ half of a post-processor. Without a reference here, the style is never applied.
_waiting: list[Dresser] = []


class Dresser(QgsProcessingLayerPostProcessorInterface):
    """Gives a loaded result its style, and its north-up view if it is rotated."""

    def __init__(self, style: str, view: Path | None, visible: bool) -> None:
        super().__init__()
        self.style, self.view, self.visible = style, view, visible

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self.view:
            layer.setDataSource(str(self.view), layer.name(), "gdal")
        if self.style:
            document = QDomDocument()
            document.setContent(self.style)
            layer.importNamedStyle(document)
        node = (context.project() or QgsProject.instance()).layerTreeRoot().findLayer(layer.id())
        if node is not None:
            node.setItemVisibilityChecked(self.visible)
        layer.triggerRepaint()


def dress_on_loading(
    context: QgsProcessingContext, destination: str, style: str, *, view: Path | None = None, visible: bool = True
) -> None:
    """If QGIS will load ``destination`` after the run, have it styled then."""
    if context.willLoadLayerOnCompletion(destination):
        dresser = Dresser(style, view, visible)
        _waiting[:] = [*(other for other in _waiting if not sip.isdeleted(other)), dresser]
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(dresser)
