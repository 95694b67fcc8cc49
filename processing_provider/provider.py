"""The Fuzzy Ground entry of the Processing toolbox."""

from __future__ import annotations

import importlib
import pkgutil

from qgis.core import QgsProcessingProvider

from . import tools
from .workflows import load_models


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "fuzzyground"

    def name(self) -> str:
        return "Fuzzy Ground"

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def loadAlgorithms(self) -> None:
        for module in pkgutil.iter_modules(tools.__path__):
            for tool in importlib.import_module(f"{tools.__name__}.{module.name}").TOOLS:
                self.addAlgorithm(tool())
        for model in load_models():
            self.addAlgorithm(model)
