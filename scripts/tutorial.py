"""The steps of a tutorial, read from its tables, so that its test and its pictures do what its text says."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from checkout import ROOT
from qgis.core import QgsApplication, QgsProcessingAlgorithm, QgsProcessingParameterDefinition

_TABLE = re.compile(r"^\| (.+) \| \|\n\|---\|---\|\n((?:\|.+\|\n)+)", re.MULTILINE)


@dataclass(frozen=True)
class Step:
    tool: QgsProcessingAlgorithm
    fields: list[tuple[QgsProcessingParameterDefinition, str]]


class Tutorial:
    """Files go into ``folder / "example"``. Pass each step's results to :meth:`remember` before the next."""

    def __init__(self, name: str, folder: Path) -> None:
        self.folder = folder / "example"
        self._layers: dict[str, str] = {}
        text = (ROOT / "docs" / f"tutorial-{name}.md").read_text(encoding="utf-8")
        provider = QgsApplication.processingRegistry().providerById("fuzzyground")
        tools = {tool.displayName(): tool for tool in provider.algorithms()}
        self.steps = [_step(tools[title], rows) for title, rows in _TABLE.findall(text)]

    def parameters(self, step: Step) -> dict[str, Any]:
        return {definition.name(): self._value(definition, text) for definition, text in step.fields}

    def remember(self, step: Step, results: dict[str, Any]) -> None:
        """A layer is named after the file that the user chose for it, and otherwise as the tool calls it."""
        chosen = {definition.name() for definition, _ in step.fields}
        for output in step.tool.outputDefinitions():
            if output.name() in results:
                path = results[output.name()]
                self._layers[Path(path).stem if output.name() in chosen else output.description()] = path

    def _value(self, definition: QgsProcessingParameterDefinition, text: str) -> Any:
        if text.startswith("`"):
            return str(self.folder if definition.type() == "folderDestination" else self.folder / text.strip("`"))
        if text.startswith("*"):
            # A rotated result is on the map as its north-up view, and that is what a dialog offers.
            path = self._layers[text.strip("*")]
            layer = next(name for name in (f"{path}.view.vrt", path) if Path(name).exists())
            return [layer] if definition.type() == "multilayer" else layer
        if definition.type() == "enum":
            return definition.options().index(text)
        if definition.type() == "field" and definition.allowMultiple():
            return text.split(", ")
        return float(text) if definition.type() == "number" else text


def _step(tool: QgsProcessingAlgorithm, rows: str) -> Step:
    definitions = {definition.description(): definition for definition in tool.parameterDefinitions()}
    cells = (row.strip("| ").split(" | ") for row in rows.splitlines())
    return Step(tool, [(definitions[label], text) for label, text in cells])
