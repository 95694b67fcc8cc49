"""What QGIS loads and unloads."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsApplication, QgsRasterLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QAction

from .algorithms.errors import FuzzyGroundError
from .algorithms.language import set_language, tr
from .gui.dialogs import open_tool
from .i18n import follow_qgis
from .icons import icon
from .processing_provider.dependencies import require_packages
from .processing_provider.provider import Provider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .gui.panel import AlphaCutPanel

NAME = "Fuzzy Ground"


class FuzzyGroundPlugin:
    """``iface`` is None in ``qgis_process``, which calls only :meth:`initProcessing`."""

    def __init__(self, iface: QgisInterface) -> None:
        self.iface = iface
        self.provider: Provider | None = None
        self.panel: AlphaCutPanel | None = None
        self.actions: list[QAction] = []

    def initProcessing(self) -> None:
        if self.provider is None:
            follow_qgis()
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        entries = (
            ("panel", tr("α-cut panel"), self.show_panel),
            ("start", tr("Create an example site") + "…", self.open_example),
        )
        for name, text, slot in entries:
            action = QAction(icon(name), text, self.iface.mainWindow())
            action.setObjectName(f"fuzzyground_{name}")
            action.triggered.connect(slot)
            self.iface.addPluginToMenu(NAME, action)
            self.actions.append(action)
        self.iface.addToolBarIcon(self.actions[0])
        self._has_packages()

    def show_panel(self) -> None:
        """Open the α-cut panel, on the selected layer if that is a raster."""
        if self.panel is None:
            if not self._has_packages():
                return
            from .gui.panel import AlphaCutPanel

            self.panel = AlphaCutPanel(self.iface.mapCanvas(), self.iface.mainWindow())
            # As a tab: stacked under the toolbox, both would be too short to use.
            self.iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.panel, [], True)
        if isinstance(self.iface.activeLayer(), QgsRasterLayer):
            self.panel.layers.setLayer(self.iface.activeLayer())
        self.panel.setUserVisible(True)

    def open_example(self) -> None:
        try:
            open_tool("examplesite")
        except FuzzyGroundError as error:
            self._warn(error)

    def unload(self) -> None:
        if self.panel is not None:
            self.panel.shut_down()
            self.iface.removeDockWidget(self.panel)
            sip.delete(self.panel)
            self.panel = None
        for action in self.actions:
            self.iface.removePluginMenu(NAME, action)
            self.iface.removeToolBarIcon(action)
            sip.delete(action)
        self.actions = []
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            self.provider = None
        set_language({})
        _declare_modules()

    def _has_packages(self) -> bool:
        try:
            require_packages()
        except FuzzyGroundError as error:
            self._warn(error)
            return False
        return True

    def _warn(self, error: FuzzyGroundError) -> None:
        self.iface.messageBar().pushMessage(NAME, str(error), Qgis.MessageLevel.Warning, 0)


def _declare_modules() -> None:
    """Have QGIS forget all our modules on unloading, or an upgrade would go on running the old tools.

    It forgets those that it saw an import statement name, which leaves out the tools and some packages.
    """
    for name in [name for name in sys.modules if name.startswith(f"{__package__}.")]:
        __import__(name)
