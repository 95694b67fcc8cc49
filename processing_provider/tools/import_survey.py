"""One field file to a survey raster."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterFile

from ...algorithms.language import tr
from .. import parameters as p
from ..survey_options import import_options, import_parameters, save_survey
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class ImportSurvey(Tool):
    ID = "importsurvey"
    GROUP = "import"

    def displayName(self) -> str:
        return tr("Import a survey")

    def about(self) -> list[str]:
        return [
            tr("Turns one file from a gradiometer or a survey program into a raster."),
            tr(
                "It recognises spreadsheet, Z and XYZ text, Geoplot composites, Bartington Grad601 downloads, "
                "Geometrics .dat and .stn, TerraSurveyor .xgd, GNSS cart point lists, and rasters such as Surfer grids."
            ),
            tr(
                "A file with coordinates keeps them. For any other, give the corner and direction of the first "
                "traverse, or place it afterwards with 'Georeference a survey'."
            ),
            tr("For a site of many grids, use 'Import and assemble grids'."),
        ]

    def keywords(self) -> str:
        return tr("gradiometer,magnetometer,geoplot,bartington,grad601,geometrics,terrasurveyor,sensys,cart,xyz,open")

    def define(self) -> list[Any]:
        return [
            p.described(QgsProcessingParameterFile("INPUT", tr("Survey file"))),
            *import_parameters(),
            p.flag(
                "LEVEL_TRACKS",
                tr("Remove the stripes of a cart's probes and tracks"),
                True,
                help=tr("They cannot be removed after gridding. Turn this off for data that are already levelled."),
                advanced=True,
            ),
            p.raster_output("OUTPUT", tr("Survey")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.survey.importing import import_survey

        options = replace(import_options(inputs), level_tracks=inputs.flag("LEVEL_TRACKS"))
        feedback = inputs.feedback.part(0, 0.9)
        save_survey(outputs, import_survey(inputs.file("INPUT"), options, feedback=feedback, on_read=inputs.protect))


TOOLS = [ImportSurvey]
