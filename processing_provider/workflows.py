"""The shipped models. ``scripts/build_models.py`` writes their files; their titles and help are here."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
)
from qgis.PyQt.QtGui import QIcon

from ..algorithms.language import tr
from ..icons import icon, icon_path
from .copies import tracked

MODELS = Path(__file__).with_name("models")


def descriptions() -> dict[str, tuple[str, str]]:
    """The title and help of each model, by id."""
    return {
        "surveytoclusters": (
            tr("Survey file to clusters"),
            tr(
                "Imports one survey file, selects readings by a fuzzy α-cut, and groups them by iterative "
                "Gustafson–Kessel. Use it on one to three grids that are free of stripes."
            ),
        ),
        "surveytofeatures": (
            tr("Survey file to features"),
            tr("Imports one survey file, cleans it, and finds and classifies its features. Use it for a composite."),
        ),
        "gridstofeatures": (
            tr("Field grids to features"),
            tr(
                "Assembles the grids of a layout table into a site, cleans it, and finds and classifies its features. "
                "Use it to go from a folder of field files to an interpreted map. It places the site by its origin "
                "and bearing; with pegs instead, run the tools one by one."
            ),
        ),
        "demtosites": (
            tr("DEM to field sites"),
            tr(
                "Derives terrain layers from a DEM, clusters them by fuzzy c-means, and chooses the most typical "
                "places of each class. Use it to plan a soil survey."
            ),
        ),
        "pointstomaps": (
            tr("Sample points to membership maps"),
            tr("Clusters sample points by their fields, and kriges the memberships. Use it to map soil classes."),
        ),
    }


def _output_labels() -> dict[str, str]:
    return {
        "survey": tr("Survey"),
        "cleaned_survey": tr("Cleaned survey"),
        "features": tr("Features"),
        "centre_lines": tr("Centre lines"),
        "memberships": tr("Memberships"),
        "class_map": tr("Class map"),
        "clustered": tr("Clustered points"),
        "field_sites": tr("Field sites"),
        "report": tr("Report"),
    }


class Workflow(QgsProcessingModelAlgorithm):
    """A model whose id stays the same while its title and labels follow the user's language."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.fromFile(str(path))
        # A model file keeps neither tooltips nor translations, so each input takes them from its tool.
        for step in self.childAlgorithms().values():
            for name, (source, *_) in step.parameterSources().items():
                if source.parameterName() and step.algorithm():
                    own, theirs = self.parameterDefinition(name), step.algorithm().parameterDefinition(name)
                    own.setDescription(theirs.description())
                    own.setHelp(theirs.help())
                    if own.type() == "enum":
                        own.setOptions(theirs.options())
        for output in self.destinationParameterDefinitions():
            for definition in (output, self.outputDefinition(output.name())):
                definition.setDescription(_output_labels()[output.name()])
            output.setFlags(output.flags() | Qgis.ProcessingParameterFlag.Optional)

    def createInstance(self) -> Workflow:
        return tracked(Workflow(self._path))

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        from .staging import chain

        # A layer that the user skips may still be needed by the next step.
        layers = [output.name() for output in self.destinationParameterDefinitions() if output.name() != "report"]
        parameters = {
            **parameters,
            **{name: QgsProcessing.TEMPORARY_OUTPUT for name in layers if not parameters.get(name)},
        }
        loading = context.layersToLoadOnCompletion()
        try:
            with chain():
                results = super().processAlgorithm(parameters, context, feedback)
                if feedback is not None and feedback.isCanceled():
                    raise QgsProcessingException(tr("Cancelled. Nothing was written."))
        except QgsProcessingException:
            context.setLayersToLoadOnCompletion(loading)
            raise
        return results

    def displayName(self) -> str:
        return descriptions()[self.name()][0]

    def shortHelpString(self) -> str:
        return escape(descriptions()[self.name()][1], quote=False)

    def shortDescription(self) -> str:
        return descriptions()[self.name()][1]

    def icon(self) -> QIcon:
        return icon("model")

    def svgIconPath(self) -> str:
        return icon_path("model")

    def tags(self) -> list[str]:
        return tr("model,workflow,automatic").split(",")

    def groupId(self) -> str:
        return "start"

    def group(self) -> str:
        return tr("0. Start here")


def load_models() -> list[Workflow]:
    return [Workflow(path) for path in sorted(MODELS.glob("*.model3"))]
