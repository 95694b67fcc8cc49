"""Putting results on the map."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import qgis.utils
from qgis.core import (
    QgsLayerTree,
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QModelIndex
from qgis.PyQt.QtXml import QDomDocument

_RANK = "fuzzyground/rank"
# QGIS keeps only the C++ half of a post-processor. Without a reference here, the style is never applied.
_waiting: list[Dresser] = []


@dataclass(frozen=True)
class Place:
    """A layer's place in a group, from the top. Layers of the files in ``outdated`` leave the project."""

    group: str
    rank: int
    outdated: tuple[Path, ...] = ()


class Dresser(QgsProcessingLayerPostProcessorInterface):
    """Gives a loaded result its style, its north-up view if it is rotated, and its place."""

    def __init__(self, style: str, view: Path | None, visible: bool, place: Place | None) -> None:
        super().__init__()
        self.style, self.view, self.visible, self.place = style, view, visible, place

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        project = context.project() or QgsProject.instance()
        if isinstance(layer, QgsRasterLayer):
            # If the file was already in the project, this is its old layer, which has to read it again.
            layer.setDataSource(str(self.view or layer.source()), layer.name(), "gdal")
        if self.style:
            document = QDomDocument()
            document.setContent(self.style)
            layer.importNamedStyle(document)
            # QGIS reads a picture for the legend from projects, but not from styles.
            layer.setLegendPlaceholderImage(document.documentElement().attribute("legendPlaceholderImage"))
            if layer.legend() is not None:
                layer.legend().itemsChanged.emit()
        node = project.layerTreeRoot().findLayer(layer.id())
        if node is not None:
            node.setItemVisibilityChecked(self.visible)
            replaced = {self.view, *(self.place.outdated if self.place else ())}
            others = [other for other in project.mapLayers().values() if other.id() != layer.id()]
            project.removeMapLayers([other.id() for other in others if Path(other.source()) in replaced])
            if self.place:
                _move(node, self.place, project.layerTreeRoot(), context)
        layer.triggerRepaint()


def _move(node: QgsLayerTreeLayer, place: Place, root: QgsLayerTreeGroup, context: QgsProcessingContext) -> None:
    """Put a layer in its group. A model, or an earlier run into the same file, leaves it elsewhere."""
    group = root.findGroup(place.group) or root.insertGroup(0, place.group)
    group.setCustomProperty(_RANK, 0)
    moved = node.clone()
    moved.setCustomProperty(_RANK, place.rank)
    moved.setExpanded(False)
    above = [other for other in group.children() if int(other.customProperty(_RANK, place.rank)) < place.rank]
    group.insertChildNode(len(above), moved)
    node.parent().removeChildNode(node)
    for other in root.findGroups(True):
        if _RANK in other.customProperties() and not other.children():
            other.parent().removeChildNode(other)
    _raise(group, context)
    if qgis.utils.iface is not None:  # QGIS would put later results beside the current layer, inside this group
        qgis.utils.iface.layerTreeView().setCurrentIndex(QModelIndex())


def _raise(group: QgsLayerTreeGroup, context: QgsProcessingContext) -> None:
    """Put a group over the rasters that a model loaded with it, but under its points and polygons."""
    parent = group.parent()
    loaded = set(context.layersToLoadOnCompletion())
    index = 0
    for after, node in enumerate(parent.children(), 1):
        if QgsLayerTree.isLayer(node) and isinstance(node.layer(), QgsVectorLayer) and node.layer().isSpatial():
            index = after if loaded & {node.layerId(), node.layer().source().partition("|")[0]} else index
    parent.insertChildNode(index, group.clone())
    parent.removeChildNode(group)


def dress_on_loading(
    context: QgsProcessingContext,
    destination: str,
    style: str,
    *,
    view: Path | None = None,
    visible: bool = True,
    place: Place | None = None,
) -> None:
    """If QGIS will load ``destination`` after the run, have it styled then."""
    if context.willLoadLayerOnCompletion(destination):
        dresser = Dresser(style, view, visible, place)
        _waiting[:] = [*(other for other in _waiting if not sip.isdeleted(other)), dresser]
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(dresser)
