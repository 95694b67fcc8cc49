"""The kept cells, drawn over the map.

The drawing is an item of the canvas and no layer, so it never enters a project and no layer is rendered again when the
cut changes. Qt places the survey's own cells on the screen, so a rotated survey needs no resampling.
"""

from __future__ import annotations

import numpy as np
from qgis.core import Qgis, QgsCoordinateTransform, QgsCsException, QgsPointXY
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QPointF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPixmap, QPolygonF, QTransform
from qgis.PyQt.QtWidgets import QGraphicsPixmapItem

from ..algorithms.anomalies.cuts import Cut
from ..algorithms.anomalies.preview import Preview
from ..algorithms.errors import FuzzyGroundError
from ..algorithms.raster import Block, Grid
from ..processing_provider.inputs import qgis_crs

ABOVE_SOIL, BELOW_SOIL = "#f57c00", "#1e88e5"
_OVER_THE_LAYERS = -5


class Overlay(QObject):
    def __init__(self, canvas: QgsMapCanvas, parent: QObject) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._preview: Preview | None = None
        self._cut: Cut | None = None
        self._block: Block | None = None
        self._window: tuple[np.ndarray, Grid] | None = None
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.item.setZValue(_OVER_THE_LAYERS)
        self.item.hide()
        canvas.scene().addItem(self.item)
        self._signals = canvas.extentsChanged, canvas.rotationChanged, canvas.destinationCrsChanged
        for signal in self._signals:
            signal.connect(self._follow_map)

    def show(self, preview: Preview, cut: Cut) -> None:
        if preview is not self._preview:
            self.clear()
        self._preview, self._cut = preview, cut
        if self._window is None:
            self._follow_map()
        else:
            self._draw()

    def clear(self) -> None:
        self._preview = self._cut = self._block = self._window = None
        self.item.hide()
        self.item.setPixmap(QPixmap())

    def remove(self) -> None:
        self.clear()
        for signal in self._signals:
            signal.disconnect(self._follow_map)
        self._canvas.scene().removeItem(self.item)

    def _follow_map(self, *_: object) -> None:
        """Take the readings that are now in view, and place them."""
        if self._preview is None:
            return
        grid, settings = self._preview.grid, self._canvas.mapSettings()
        to_map = QgsCoordinateTransform(qgis_crs(grid.crs), settings.destinationCrs(), settings.transformContext())
        try:
            view = to_map.transformBoundingBox(settings.visibleExtent(), Qgis.TransformDirection.Reverse)
            x, y = [view.xMinimum(), view.xMaximum()] * 2, [view.yMinimum()] * 2 + [view.yMaximum()] * 2
            block = grid.around(x, y, margin=1) if view.isFinite() else None
            if block is not None and block != self._block:
                self._block, self._window = block, self._preview.window(block)
                self._draw()
            self.item.setVisible(block is not None and self._place(to_map))
        except (QgsCsException, FuzzyGroundError):
            # The map shows a part of the world that the survey's CRS does not cover, or the file has gone.
            self.item.hide()

    def _place(self, to_map: QgsCoordinateTransform) -> bool:
        if self._window is None:
            return False
        grid, pixels = self._window[1], self._canvas.getCoordinateTransform()
        corners = [(0, 0), (grid.width, 0), (grid.width, grid.height), (0, grid.height)]
        on_screen = [pixels.transform(to_map.transform(QgsPointXY(*grid.transform * c))).toQPointF() for c in corners]
        transform = QTransform()
        placed = QTransform.quadToQuad(QPolygonF([QPointF(*c) for c in corners]), QPolygonF(on_screen), transform)
        self.item.setTransform(transform)
        return bool(placed)

    def _draw(self) -> None:
        if self._preview is None or self._cut is None or self._window is None:
            return
        values, grid = self._window
        kept = self._cut.keeps(values)
        codes = kept.view(np.uint8) + (kept & (values < self._preview.soil.level))
        data = codes.tobytes()
        image = QImage(data, grid.width, grid.height, grid.width, QImage.Format.Format_Indexed8)
        image.setColorTable([0, QColor(ABOVE_SOIL).rgba(), QColor(BELOW_SOIL).rgba()])
        self.item.setPixmap(QPixmap.fromImage(image))
