"""Putting results on the map."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsLayerTree,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtXml import QDomDocument

# QGIS keeps only the C++ half of a post-processor. Without a reference here, the style is never applied.
_waiting: list[Dresser] = []


class Dresser(QgsProcessingLayerPostProcessorInterface):
    """Gives a loaded result its style, and its north-up view if it is rotated."""

    def __init__(self, style: str, view: Path | None, visible: bool, leads_group: bool) -> None:
        super().__init__()
        self.style, self.view, self.visible, self.leads_group = style, view, visible, leads_group

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self.view:
            layer.setDataSource(str(self.view), layer.name(), "gdal")
        if self.style:
            document = QDomDocument()
            document.setContent(self.style)
            layer.importNamedStyle(document)
            # QGIS reads a picture for the legend from projects, but not from styles.
            layer.setLegendPlaceholderImage(document.documentElement().attribute("legendPlaceholderImage"))
        node = (context.project() or QgsProject.instance()).layerTreeRoot().findLayer(layer.id())
        if node is not None:
            node.setItemVisibilityChecked(self.visible)
            if self.leads_group:
                _raise_group(node.parent(), context)
        layer.triggerRepaint()


def _raise_group(group: QgsLayerTreeGroup, context: QgsProcessingContext) -> None:
    """Lift a group over the rasters that a model loaded after it, and would hide it under."""
    parent = group.parent()
    if parent is None:
        return
    above = parent.children()[: parent.children().index(group)]
    loaded = {details.name for details in context.layersToLoadOnCompletion().values()}
    for place, node in enumerate(above):
        if not (QgsLayerTree.isLayer(node) and isinstance(node.layer(), QgsVectorLayer) and node.name() in loaded):
            parent.insertChildNode(place, group.clone())
            parent.removeChildNode(group)
            return


def dress_on_loading(
    context: QgsProcessingContext,
    destination: str,
    style: str,
    *,
    view: Path | None = None,
    visible: bool = True,
    leads_group: bool = False,
) -> None:
    """If QGIS will load ``destination`` after the run, have it styled then."""
    if context.willLoadLayerOnCompletion(destination):
        dresser = Dresser(style, view, visible, leads_group)
        _waiting[:] = [*(other for other in _waiting if not sip.isdeleted(other)), dresser]
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(dresser)
