"""A survey as plain text, for an archive or another program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputFile

from ...algorithms.language import tr
from .. import parameters as p
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs

_LAYOUTS = ("xyz", "spreadsheet")
_SEPARATORS = (",", "\t", " ", ";")


class ExportSurvey(Tool):
    ID = "exportsurvey"
    GROUP = "import"

    def displayName(self) -> str:
        return tr("Export a survey as text")

    def about(self) -> list[str]:
        return [
            tr("Writes a survey as XYZ or spreadsheet text, for an archive or another program."),
            tr(
                "Its geometry, CRS, instrument and processing history go into a second file, whose name ends in "
                ".metadata.json. Keep the two together: 'Import a survey' then restores the same raster."
            ),
        ]

    def keywords(self) -> str:
        return tr("archive,xyz,csv,ascii,text,metadata,history,save")

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Survey")),
            p.band(),
            p.choice("FORMAT", tr("Layout"), [tr("XYZ: one point a line"), tr("Spreadsheet: one traverse a line")]),
            p.choice(
                "SEPARATOR", tr("Separator"), [tr("Comma"), tr("Tab"), tr("Space"), tr("Semicolon")], advanced=True
            ),
            p.number(
                "DUMMY",
                tr("Value that marks a missing reading"),
                low=-1e36,
                high=1e36,
                help=tr("For spreadsheets. When left empty it is 2047.5, unless a reading has that value."),
                advanced=True,
            ),
            p.file_output("OUTPUT", tr("Text file"), tr("Text files") + " (*.csv *.xyz *.txt *.dat)"),
            QgsProcessingOutputFile("METADATA", tr("Metadata and history")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.survey.formats.archive import export_survey, metadata_path

        export_survey(
            inputs.raster(),
            outputs.path("OUTPUT"),
            layout=_LAYOUTS[inputs.choice("FORMAT")],
            separator=_SEPARATORS[inputs.choice("SEPARATOR")],
            dummy=inputs.optional_number("DUMMY"),
            feedback=inputs.feedback,
        )
        outputs.results["METADATA"] = str(metadata_path(outputs.destinations["OUTPUT"]))


TOOLS = [ExportSurvey]
