"""The plugin's icons: one for each group of tools, and ``fuzzyground``, ``model`` and ``panel``."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtGui import QIcon


def icon_path(name: str) -> str:
    return str(Path(__file__).with_name(f"{name}.svg"))


def icon(name: str) -> QIcon:
    return QIcon(icon_path(name))
