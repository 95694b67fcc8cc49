"""Opening a tool's dialog. This module needs nothing but QGIS."""

from __future__ import annotations

from typing import Any

from qgis import utils
from qgis.PyQt.QtWidgets import QDialog

from ..algorithms.errors import FuzzyGroundError
from ..algorithms.language import tr


def open_tool(name: str, parameters: dict[str, Any] | None = None) -> QDialog:
    """Show one of our tools with these values filled in, and return at once."""
    if "processing" not in utils.plugins:
        raise FuzzyGroundError(tr("Turn on the Processing plugin, under Plugins > Manage and Install Plugins."))
    import processing

    dialog = processing.createAlgorithmDialog(f"fuzzyground:{name}", parameters or {})
    dialog.show()
    return dialog
