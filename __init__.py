"""Fuzzy Ground: fuzzy clustering for gradiometer surveys and soil mapping."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import FuzzyGroundPlugin


def classFactory(iface: QgisInterface | None) -> FuzzyGroundPlugin:
    """Called by QGIS. The import is in here so that ``fuzzyground.algorithms`` works without QGIS."""
    from .plugin import FuzzyGroundPlugin

    return FuzzyGroundPlugin(iface)
