"""The dockable panel for trying α-cuts on the map."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsRasterLayer
from qgis.gui import QgsDockWidget, QgsMapCanvas, QgsMapLayerComboBox, QgsRasterBandComboBox
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from qgis.PyQt.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QProgressBar, QPushButton, QVBoxLayout, QWidget

from ..algorithms.anomalies.cuts import Cut
from ..algorithms.anomalies.preview import Preview
from ..algorithms.errors import FuzzyGroundError
from ..algorithms.language import tr
from ..processing_provider.inputs import layer_file, layer_source
from .controls import Controls
from .dialogs import open_tool
from .histogram import Histogram
from .job import Job
from .overlay import Overlay

_PAUSE_MS = 300
"""How long the values must rest before a large survey is read again for its exact count."""


class AlphaCutPanel(QgsDockWidget):
    """``kept_cells`` is what ``alphacut`` keeps with :meth:`parameters`, or None while that is not known."""

    def __init__(self, canvas: QgsMapCanvas, parent: QWidget | None = None) -> None:
        super().__init__(tr("α-cut"), parent)
        self.setObjectName("FuzzyGroundAlphaCut")
        self.preview: Preview | None = None
        self.cut: Cut | None = None
        self.kept_cells: int | None = None
        self._watched: QgsRasterLayer | None = None
        self._read_as: object = None
        self.overlay = Overlay(canvas, self)
        self._reading, self._counting, self._pause = Job(self), Job(self), QTimer(self)
        self._pause.setSingleShot(True)
        self._build()
        self._connect()

    def _build(self) -> None:
        self.layers, self.bands = QgsMapLayerComboBox(), QgsRasterBandComboBox()
        self.layers.setFilters(Qgis.LayerFilter.RasterLayer)
        self.layers.setAllowEmptyLayer(True, tr("Choose a survey"))
        self.layers.setLayer(None)
        self.layers.setMinimumWidth(100)
        self.histogram, self.controls = Histogram(), Controls()
        self.progress, self.status = QProgressBar(), QLabel()
        self.status.setWordWrap(True)
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A constant height, so that the histogram does not move under the pointer when the text wraps.
        self.status.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.on_map = QCheckBox(tr("Show on the map"))
        self.on_map.setChecked(True)
        self.reset_button, self.tool_button = QPushButton(tr("Reset")), QPushButton(tr("Open in the tool…"))
        self.tool_button.setToolTip(tr("Opens the α-cut tool with these values, to make a layer of the selection."))
        self.setWidget(QWidget())
        column, buttons = QVBoxLayout(self.widget()), QHBoxLayout()
        for widget in (self.layers, self.bands, self.histogram, self.progress, self.controls, self.status, self.on_map):
            column.addWidget(widget, 100 * (widget is self.histogram))
        buttons.addWidget(self.reset_button)
        buttons.addWidget(self.tool_button, 1)
        column.addLayout(buttons)
        column.addStretch(1)

    def _connect(self) -> None:
        self.layers.layerChanged.connect(self._watch_layer)
        self.bands.bandChanged.connect(self._read_if_changed)
        self.controls.changed.connect(self._update)
        self.histogram.alpha_dragged.connect(self.controls.alpha.setValue)
        self.histogram.limit_dragged.connect(self._move_limit)
        self.on_map.toggled.connect(self._draw)
        self.reset_button.clicked.connect(self.controls.reset)
        self.tool_button.clicked.connect(self._open_tool)
        self.visibilityChanged.connect(self._draw)
        self._reading.progressed.connect(self.progress.setValue)
        self._reading.succeeded.connect(self._take_preview)
        self._reading.failed.connect(self._forget)
        self._pause.timeout.connect(self._count_exactly)
        self._counting.succeeded.connect(self._show_count)
        self._counting.failed.connect(self._forget)

    def parameters(self) -> dict[str, Any]:
        """What the panel shows, as parameters of ``alphacut``."""
        return {"INPUT": self.layers.currentLayer(), "BAND": self._band(), **self.controls.parameters()}

    def shut_down(self) -> None:
        """Stop all work and leave the map as it was. Call it before deleting the panel."""
        self.hide()
        self._release()
        self.overlay.remove()

    def showEvent(self, event: QEvent) -> None:
        super().showEvent(event)
        self._watch_layer()

    def hideEvent(self, event: QEvent) -> None:
        super().hideEvent(event)
        if self.isHidden():
            self._release()

    def _band(self) -> int:
        return max(self.bands.currentBand(), 1)

    def _release(self) -> None:
        """Let go of the layer and its readings."""
        if self._watched is not None and not sip.isdeleted(self._watched):
            for signal in _changes(self._watched):
                signal.disconnect(self._read_if_changed)
        self._watched = self._read_as = None
        self._forget(tr("Choose a survey above. Then drag α or the limits, and watch the map."))

    def _watch_layer(self, *_: object) -> None:
        layer = self.layers.currentLayer()
        if layer is not None and layer is self._watched:
            return
        self._release()
        with QSignalBlocker(self.bands):
            self.bands.setLayer(layer)
        self.bands.setVisible(layer is not None and layer.bandCount() > 1)
        if layer is not None and not self.isHidden():
            self._watched = layer
            for signal in _changes(layer):
                signal.connect(self._read_if_changed)
            self._read_if_changed()

    def _read_if_changed(self, *_: object) -> None:
        """Read the layer, unless its file, band, CRS and NoData are those that were read last."""
        layer = self._watched
        if layer is None:
            return
        try:
            if not layer.isValid():
                raise FuzzyGroundError(tr("The file of {name} cannot be opened. Repair its source.", name=layer.name()))
            source, saved = layer_source(layer, [self._band()]), None
        except FuzzyGroundError as error:
            self._read_as = None
            self._forget(str(error))
            return
        with suppress(OSError):
            saved = Path(layer_file(layer)).stat().st_mtime_ns
        if (source, saved) != self._read_as:
            self._read_as = source, saved
            self._forget(tr("Reading the survey…"))
            self.progress.reset()
            self.progress.show()
            self._reading.begin(partial(Preview.read, source))

    def _forget(self, message: str) -> None:
        self._reading.stop()
        self.preview = None
        self.progress.hide()
        self._show_cut(None)
        self.status.setText(message)

    def _take_preview(self, preview: Preview) -> None:
        self.preview = preview
        self.progress.hide()
        self.controls.suit(preview.soil)
        self._update()

    def _move_limit(self, name: str, side: int, reading: float) -> None:
        if self.preview is not None and self.cut is not None:
            self.controls.move_limit(self.preview.soil, name, side, reading)

    def _update(self) -> None:
        if self.preview is None:
            return
        try:
            cut = self.controls.cut(self.preview.soil)
        except FuzzyGroundError as error:
            self._show_cut(None)
            self.status.setText(str(error))
            return
        self.controls.show_automatic(cut)
        self.on_map.setChecked(True)
        self._show_cut(cut)
        self._show_count(self.preview.count(cut), exact=self.preview.is_whole)
        if not self.preview.is_whole:
            self._pause.start(_PAUSE_MS)

    def _show_cut(self, cut: Cut | None) -> None:
        self._pause.stop()
        self._counting.stop()
        self.cut, self.kept_cells = cut, None
        for widget in (self.controls, self.reset_button, self.on_map):
            widget.setEnabled(self.preview is not None)
        self.tool_button.setEnabled(cut is not None)
        self.histogram.show_cut(self.preview, cut)
        self._draw()

    def _draw(self, *_: object) -> None:
        in_sight = self.isUserVisible() and self.on_map.isChecked()
        if in_sight and self.preview is not None and self.cut is not None:
            self.overlay.show(self.preview, self.cut)
        else:
            self.overlay.clear()

    def _count_exactly(self) -> None:
        if self.preview is not None and self.cut is not None:
            self._counting.begin(partial(self.preview.count_in_file, self.cut))

    def _show_count(self, count: int, *, exact: bool = True) -> None:
        if self.preview is None or self.cut is None:
            return
        self.kept_cells = count if exact else None
        self.tool_button.setEnabled(self.kept_cells != 0)
        kept = f"{'' if exact else '≈ '}{self.locale().toString(float(count), 'f', 0)}"
        self.status.setText(
            tr(
                "Cells kept: {kept} of {valid} ({share:.1%})\nReadings kept: {interval}",
                kept=kept,
                valid=self.locale().toString(float(self.preview.valid), "f", 0),
                share=count / self.preview.valid,
                interval=self.cut.describe(),
            )
        )

    def _open_tool(self) -> None:
        try:
            open_tool("alphacut", self.parameters()).algorithmFinished.connect(self._make_way)
        except FuzzyGroundError as error:
            self.status.setText(str(error))

    def _make_way(self, succeeded: bool, *_: object) -> None:
        """Uncover the tool's result."""
        if succeeded and not sip.isdeleted(self):
            self.on_map.setChecked(False)


def _changes(layer: QgsRasterLayer) -> tuple[Any, ...]:
    """The signals after which a layer's readings may be others. New NoData values only ask for a repaint."""
    return layer.dataChanged, layer.dataSourceChanged, layer.crsChanged, layer.repaintRequested
