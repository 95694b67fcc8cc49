"""Write docs/reference.md from the provider's own dialogs.

python scripts/environment.py python scripts/reference.py
"""

from __future__ import annotations

import re
from itertools import groupby

from checkout import ROOT, start_qgis
from qgis.core import Qgis, QgsApplication, QgsProcessingAlgorithm, QgsProcessingProvider
from qgis.core import QgsProcessingParameterDefinition as Definition

PATH = ROOT / "docs" / "reference.md"
_INTRODUCTION = """# Reference

Every tool and model, as its dialog describes it. `scripts/reference.py` writes this page from the tools.

Ids and the names of parameters are for models, `processing.run` and `qgis_process`. A **bold** name must be given. A
choice is given by its number. † marks what the dialog keeps under Advanced Parameters.
"""
_KINDS = {
    "band": "band",
    "boolean": "yes or no",
    "crs": "CRS",
    "fileDestination": "file",
    "folderDestination": "folder",
    "matrix": "typed table",
    "multilayer": "rasters",
    "rasterDestination": "GeoTIFF",
    "sink": "vector layer or table",
    "source": "vector layer or table",
    "string": "text",
    "outputBoolean": "yes or no",
    "outputFile": "file",
    "outputMultilayer": "layers",
    "outputNumber": "number",
    "outputRaster": "raster",
    "outputString": "text",
    "outputVector": "vector layer or table",
}


def reference(provider: QgsProcessingProvider) -> str:
    tools = sorted(provider.algorithms(), key=lambda tool: (tool.group(), tool.displayName()))
    groups = {name: list(members) for name, members in groupby(tools, lambda tool: tool.group())}
    contents = [[name, ", ".join(map(_link, members))] for name, members in groups.items()]
    parts = [_INTRODUCTION, _table(["Group", "Tools"], contents)]
    for name, members in groups.items():
        parts += [f"## {name}\n", *map(_describe, members)]
    return "\n".join(parts)


def _link(tool: QgsProcessingAlgorithm) -> str:
    anchor = re.sub(r"[^\w\- ]", "", tool.displayName().lower()).replace(" ", "-")
    return f"[{tool.displayName()}](#{anchor})"


def _describe(tool: QgsProcessingAlgorithm) -> str:
    definitions = [item for item in tool.parameterDefinitions() if not _has(item, "Hidden")]
    inputs = [[_name(d), _meaning(d), _values(d), _default(d)] for d in definitions if not d.isDestination()]
    outputs = [[_name(d), _meaning(d), _values(d)] for d in definitions if d.isDestination()]
    outputs += [
        [f"`{output.name()}`", output.description(), _KINDS.get(output.type(), output.type())]
        for output in sorted(tool.outputDefinitions(), key=lambda output: output.name())
        if tool.parameterDefinition(output.name()) is None and ":" not in output.name()
    ]
    return "\n".join(
        [
            f"### {tool.displayName()}\n\n`{tool.id()}`\n",
            *(f"{paragraph}\n" for paragraph in tool.shortHelpString().splitlines()),
            _table(["Parameter", "Meaning", "Takes", "Default"], inputs),
            _table(["Output", "Meaning", "Kind"], outputs),
        ]
    )


def _has(definition: Definition, flag: str) -> bool:
    return bool(definition.flags() & getattr(Qgis.ProcessingParameterFlag, flag))


def _name(definition: Definition) -> str:
    needed = not _has(definition, "Optional") and definition.defaultValue() is None
    name = f"**`{definition.name()}`**" if needed else f"`{definition.name()}`"
    return name + " †" * _has(definition, "Advanced")


def _meaning(definition: Definition) -> str:
    return ". ".join(filter(None, (definition.description(), definition.help())))


def _values(definition: Definition) -> str:
    kind = definition.type()
    if kind == "enum":
        options = "; ".join(f"{number} {option}" for number, option in enumerate(definition.options()))
        return f"any of: {options}" if definition.allowMultiple() else options
    if kind == "number":
        whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
        limits = {"from": definition.minimum(), "to": definition.maximum()}
        ends = [f"{word} {limit:.10g}" for word, limit in limits.items() if abs(limit) < 1e9]
        return " ".join(["whole number" if whole else "number", *ends])
    if kind == "file" and definition.behavior() == Qgis.ProcessingFileParameterBehavior.Folder:
        return "folder"
    if kind == "field" and definition.allowMultiple():
        return "fields"
    return _KINDS.get(kind, kind)


def _default(definition: Definition) -> str:
    value = definition.defaultValue()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return f"{value:g}" if isinstance(value, (int, float)) else str(value or "")


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]]) + "\n"


if __name__ == "__main__":
    start_qgis()
    PATH.write_text(reference(QgsApplication.processingRegistry().providerById("fuzzyground")), encoding="utf-8")
