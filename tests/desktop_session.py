"""What ``test_desktop.py`` does inside QGIS desktop."""

import sys
from pathlib import Path

from desktop_user import pause, wait_until
from qgis import utils
from qgis.core import QgsApplication
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtWidgets import QAction, QDockWidget, QTextEdit


def session(user, archive, folder):
    folder = Path(folder)
    before = traces(user)
    user.install(archive)
    loaded = traces(user)
    assert "fuzzyground.gui.panel" not in sys.modules and "rasterio" not in sys.modules
    assert "α-cut panel" in [action.text() for action in user.iface.pluginToolBar().actions()]
    without_a_package(user)

    user.plugin.actions[1].trigger()
    dialog = open_dialog(user)
    dialog.setParameters({"OUTPUT": str(folder / "example")})
    example = user.run(dialog)
    user.run(user.open("importgrids", {"INPUT": user.layer("Layout table"), "ORIGIN": "5,5", "BEARING": 70}))
    from_the_panel_to_the_tool(user)
    in_the_modeler_and_batch_dialogs(user)
    as_a_batch(user, example["DEM"], folder)

    left_open = user.open("alphacut", {})
    for _ in range(2):
        user.plugin.show_panel()  # and unload it while it reads
        assert utils.unloadPlugin("fuzzyground")
        pause(100)
        assert traces(user) == before, traces(user)
        stale = [name for name in sys.modules if name.startswith("fuzzyground")]
        assert not stale, stale  # an upgrade would go on using them
        assert utils.loadPlugin("fuzzyground") and utils.startPlugin("fuzzyground")
        assert traces(user) == loaded
    assert left_open.algorithm().id() == "alphacut"
    left_open.hide()
    from_the_panel_to_the_tool(user)


def traces(user):
    """What a plugin adds to QGIS."""
    return (
        [action.text() for action in user.window.findChildren(QAction) if "fuzzy" in action.objectName()],
        [action.text() for action in user.iface.pluginMenu().actions() if "Fuzzy" in action.text()],
        len(user.window.findChildren(QDockWidget, "FuzzyGroundAlphaCut")),
        len([item for item in user.canvas.scene().items() if hasattr(item, "pixmap")]),
        len([tool for tool in QgsApplication.processingRegistry().algorithms() if tool.id().startswith("fuzzyground")]),
    )


def open_dialog(user):
    (dialog,) = [item for item in user.window.findChildren(QgsProcessingAlgorithmDialogBase) if item.isVisible()]
    return dialog


def without_a_package(user):
    sys.modules["rasterio"] = None
    user.plugin.actions[0].trigger()
    del sys.modules["rasterio"]
    assert user.plugin.panel is None and "rasterio" in user.iface.messageBar().currentItem().text()


def from_the_panel_to_the_tool(user):
    user.iface.setActiveLayer(user.layer("Survey"))
    user.plugin.actions[0].trigger()
    panel = user.plugin.panel
    wait_until(lambda: panel.cut)
    for lower in (None, 5.4321):
        panel.controls.alpha.setValue(0.98 if lower is None else 0.7654)
        if lower is not None:
            panel.histogram.limit_dragged.emit("LOWER", 1, lower)
        panel.tool_button.click()
        assert user.run(open_dialog(user))["KEPT_CELLS"] == panel.kept_cells > 0
        assert not panel.overlay.item.isVisible()


def in_the_modeler_and_batch_dialogs(user):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
    from qgis.core import QgsProcessingModelAlgorithm

    model = QgsProcessingModelAlgorithm()
    for tool in user.plugin.provider.algorithms():
        assert tool.shortHelpString() and len(tool.tags()) > 1 and not tool.icon().pixmap(16).isNull(), tool.id()
        step = ModelerParametersDialog(tool.create(), model)
        assert step.createAlgorithm().algorithmId() == tool.id()
        batch = BatchAlgorithmDialog(tool.create(), user.window)
        assert batch.mainWidget().batchRowCount() == 1
        batch.deleteLater()


def as_a_batch(user, dem, folder):
    """Two rows, with the optional outputs left empty."""
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    dialog = BatchAlgorithmDialog(user.plugin.provider.algorithm("fcm").create(), user.window)
    table, log = dialog.mainWidget(), dialog.findChild(QTextEdit, "txtLog")
    rows = [{"INPUT": [dem], "CLASSES": count, "MEMBERSHIP": str(folder / f"{count}.tif")} for count in (2, 3)]
    table.load_batch_file_3_40_version({table.ROWS: [{table.PARAMETERS: row, table.OUTPUTS: row} for row in rows]})
    table.checkLoadLayersOnCompletion.setChecked(True)
    dialog.runAlgorithm()
    wait_until(lambda: "Batch execution completed" in log.toPlainText())
    names = [layer.name() for layer in user.project.mapLayers().values()]
    assert (names.count("Class 2"), names.count("Class 3")) == (2, 1), log.toPlainText()
    dialog.deleteLater()
