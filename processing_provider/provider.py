"""The Fuzzy Ground entry of the Processing toolbox."""

from __future__ import annotations

import importlib
import pkgutil

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..icons import icon, icon_path
from . import tools
from .copies import detach_from
from .workflows import load_models


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "fuzzyground"

    def name(self) -> str:
        return "Fuzzy Ground"

    def icon(self) -> QIcon:
        return icon("fuzzyground")

    def svgIconPath(self) -> str:
        return icon_path("fuzzyground")

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def load(self) -> bool:
        # A model finds its steps through the registry, which lists this provider only after loading it.
        QgsApplication.processingRegistry().providerAdded.connect(self._fill)
        return True

    def unload(self) -> None:
        detach_from(self)

    def _fill(self, added: str) -> None:
        if added == self.id():
            QgsApplication.processingRegistry().providerAdded.disconnect(self._fill)
            self.refreshAlgorithms()

    def loadAlgorithms(self) -> None:
        for module in pkgutil.iter_modules(tools.__path__):
            for tool in importlib.import_module(f"{tools.__name__}.{module.name}").TOOLS:
                self.addAlgorithm(tool())
        for model in load_models():
            self.addAlgorithm(model)
