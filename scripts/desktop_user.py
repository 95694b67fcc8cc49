"""What a person does in QGIS desktop, for scripts that ``desktop.py`` starts there."""

from __future__ import annotations

import importlib
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from desktop import SCREEN
from qgis import utils
from qgis.core import QgsApplication, QgsMapLayer, QgsPointXY, QgsProject, QgsRectangle
from qgis.gui import QgsProcessingToolboxTreeView
from qgis.PyQt.QtCore import QEvent, QEventLoop, QRectF, Qt, QTimer
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QDockWidget,
    QLineEdit,
    QMessageBox,
    QTextEdit,
    QToolBar,
    QWidget,
)
from tutorial import Tutorial


def play(module: str, function: str, arguments: list[str], done: str) -> None:
    """Run a script's function, then close QGIS. Any uncaught error, also in a slot, ends QGIS at once."""

    def fail(*error: Any) -> None:
        traceback.print_exception(*error)
        os._exit(1)

    def refuse_questions() -> None:
        if isinstance(box := QgsApplication.activeModalWidget(), QMessageBox):
            raise RuntimeError(f"QGIS is waiting for an answer: {box.text()}")

    sys.excepthook = fail
    watch = QTimer(utils.iface.mainWindow())
    watch.timeout.connect(refuse_questions)
    watch.start(1000)
    getattr(importlib.import_module(module), function)(User(), *arguments)
    Path(done).touch()
    QgsProject.instance().clear()
    utils.iface.actionExit().trigger()


def pause(milliseconds: int) -> None:
    """Let QGIS handle its events."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s in vain.")
        pause(20)


class User:
    def __init__(self) -> None:
        self.iface, self.project = utils.iface, QgsProject.instance()
        self.window, self.canvas = self.iface.mainWindow(), self.iface.mapCanvas()
        if "processing" not in utils.plugins:
            utils.loadPlugin("processing")
            utils.startPlugin("processing")
        self.window.setGeometry(0, 0, *SCREEN)
        self.new_project()
        for toolbar in self.window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            wanted = ("mFileToolBar", "mMapNavToolBar", "mAttributesToolBar", "mPluginToolBar")
            toolbar.setVisible(toolbar.objectName() in wanted)
        self.dock("Browser").hide()
        self._results: dict[str, Any] = {}

    def new_project(self) -> None:
        self.project.clear()
        self.iface.actionNewProject().trigger()

    @property
    def plugin(self) -> Any:
        return utils.plugins["fuzzyground"]

    def install(self, archive: str) -> None:
        """Plugins > Manage and Install Plugins > Install from ZIP."""
        import pyplugin_installer

        pyplugin_installer.instance().installFromZipFile(archive)
        wait_until(lambda: "fuzzyground" in utils.plugins)
        self.iface.messageBar().clearWidgets()

    def dock(self, name: str) -> QDockWidget:
        return self.window.findChild(QDockWidget, name)

    def open_toolbox(self, *groups: str) -> None:
        """Show our tools, with the groups open whose names start with one of ``groups``."""
        toolbox = self.dock("ProcessingToolbox")
        toolbox.show()
        toolbox.raise_()
        tree = toolbox.findChild(QgsProcessingToolboxTreeView)
        model = tree.model()
        tree.collapseAll()
        ours = next(i for i in (model.index(row, 0) for row in range(model.rowCount())) if i.data() == "Fuzzy Ground")
        tree.expand(ours)
        for group in (model.index(row, 0, ours) for row in range(model.rowCount(ours))):
            tree.setExpanded(group, group.data().startswith(groups))
        self.window.resizeDocks([self.dock("Layers"), toolbox], [250, 310], Qt.Orientation.Horizontal)
        pause(100)
        tree.scrollTo(ours, tree.ScrollHint.PositionAtTop)

    def open(self, tool: str, parameters: dict[str, Any], size: tuple[int, int] = (860, 620)) -> QDialog:
        import processing

        dialog = processing.createAlgorithmDialog(f"fuzzyground:{tool}", parameters)
        dialog.show()
        dialog.resize(*size)
        pause(100)
        return dialog

    def run(self, dialog: QDialog) -> dict[str, Any]:
        """Press Run, wait for the results and close the dialog. Its log is under ``log``."""
        endings = []
        dialog.algorithmFinished.connect(lambda succeeded, results: endings.append((succeeded, results)))
        dialog.buttonBox().button(QDialogButtonBox.StandardButton.Ok).click()
        wait_until(lambda: endings)
        log = dialog.findChild(QTextEdit, "txtLog").toPlainText()
        wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
        dialog.close()
        dialog.deleteLater()
        QgsApplication.sendPostedEvents(dialog, QEvent.Type.DeferredDelete)
        if not endings[0][0]:
            raise RuntimeError(log)
        self._results = {**endings[0][1], "log": log}
        return self._results

    def follow(self, name: str, folder: Path) -> Iterator[tuple[str, QDialog]]:
        """The tool and filled-in dialog of each step of a tutorial. :meth:`run` each before taking the next."""
        folder.mkdir()
        tutorial = Tutorial(name, folder)
        for step in tutorial.steps:
            yield step.tool.name(), self.open(step.tool.name(), tutorial.parameters(step))
            tutorial.remember(step, self._results)

    def tidy(self, *open_legends: str) -> None:
        """Fold up the other legends, and close the Results Viewer."""
        for node in self.project.layerTreeRoot().findLayers():
            node.setExpanded(node.name() in open_legends)
        self.dock("ResultsViewer").hide()

    def layer(self, name: str) -> QgsMapLayer:
        return self.project.mapLayersByName(name)[-1]

    def zoom(self, *bounds: float) -> None:
        pause(200)
        self._bounds = bounds
        self.canvas.setExtent(QgsRectangle(*bounds))
        self.canvas.refresh()

    def photograph(self, path: str | Path, widget: QWidget | None = None) -> None:
        """Save a picture of a widget, or of the whole window, once the map is drawn."""
        self.iface.messageBar().clearWidgets()
        pause(400)
        wait_until(lambda: not self.canvas.isDrawing())
        pause(200)
        (widget or self.window).grab().save(str(path))

    def photograph_dialog(self, path: Path, dialog: QDialog, folder: Path) -> None:
        """Paths are shown from ``folder`` on."""
        texts = {box: box.text() for box in dialog.findChildren(QLineEdit) if str(folder) in box.text()}
        for box, text in texts.items():
            box.setText(text.replace(str(folder), "…"))
        self.photograph(path, dialog)
        for box, text in texts.items():
            box.setText(text)

    def photograph_map(self, path: Path) -> None:
        """The part of the canvas that was last zoomed to."""
        self.photograph(path, self.canvas)
        west, south, east, north = self._bounds
        corners = (
            self.canvas.getCoordinateTransform().transform(QgsPointXY(*xy)) for xy in ((west, north), (east, south))
        )
        frame = QRectF(*(corner.toQPointF() for corner in corners)).toRect()
        self.canvas.viewport().grab(frame.adjusted(2, 2, -2, -2)).save(str(path))
