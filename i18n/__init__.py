"""The translations, as Qt Linguist files. They are read as they are, so nothing has to be compiled."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QXmlStreamReader

from ..algorithms.language import set_language


def follow_qgis() -> None:
    """Use the language and the number format of QGIS, which are separate settings."""
    # Only the desktop has a translation of its own; qgis_process goes by the settings, or else the system.
    code = QgsApplication.instance().translation() or QgsApplication.locale()
    set_language(read_catalogue(code), QLocale().decimalPoint())


def read_catalogue(code: str) -> dict[str, str]:
    """The finished translations for a locale such as ``de_CH``, by their English text."""
    paths = (Path(__file__).with_name(f"fuzzyground_{name}.ts") for name in (code, code.partition("_")[0]))
    path = next((path for path in paths if path.is_file()), None)
    reader, texts, english = QXmlStreamReader(path.read_bytes() if path else b""), {}, ""
    while not reader.atEnd():
        if reader.readNextStartElement():
            if reader.name() == "source":
                english = reader.readElementText()
            elif reader.name() == "translation" and not reader.attributes().hasAttribute("type"):
                texts[english] = reader.readElementText()
    return texts
