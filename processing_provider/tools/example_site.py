"""Data for trying the tools."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingOutputFile,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterFolderDestination,
)

from ...algorithms.language import tr
from .. import parameters as p
from ..loading import dress_on_loading
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs

# For each choice of SHOW, from the bottom of the map up.
_SHOWN = (("LAYOUT", "SITE_PLAN", "PEGS"), ("DEM", "SAMPLES"), ())


class ExampleSite(Tool):
    ID = "examplesite"
    GROUP = "start"

    def displayName(self) -> str:
        return tr("Create an example site")

    def about(self) -> list[str]:
        return [
            tr("Writes the field files of an invented site into a folder, and opens its plan or its terrain."),
            tr("Use it to try the tools, or to follow the tutorials. Choose an empty folder that you can find again."),
            tr(
                "For a gradiometer survey, go on with 'Import and assemble grids' on the layout table, then "
                "'Georeference a survey', 'Clean a survey (all steps)' and 'Find and classify features'."
            ),
            tr("For soil mapping, go on with 'DEM to field sites'."),
        ]

    def keywords(self) -> str:
        return tr("demo,tutorial,sample data,simulate,try,learn")

    def define(self) -> list[Any]:
        return [
            p.choice("SHOW", tr("Open on the map"), [tr("Gradiometer survey"), tr("Soil mapping"), tr("Nothing")]),
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder for the example")),
            QgsProcessingOutputVectorLayer("LAYOUT", tr("Layout table"), p.TABLE),
            QgsProcessingOutputVectorLayer("PEGS", tr("Pegs"), p.POINTS),
            QgsProcessingOutputVectorLayer("SITE_PLAN", tr("Site plan"), p.POLYGONS),
            QgsProcessingOutputFile("TRIAL", tr("Trial plot")),
            QgsProcessingOutputRasterLayer("DEM", tr("DEM")),
            QgsProcessingOutputVectorLayer("SAMPLES", tr("Soil samples"), p.POINTS),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.examples.files import Example, check_folder, notes, write_example
        from ...algorithms.raster import read_raster
        from .. import example_styles

        folder = outputs.destinations["OUTPUT"]
        check_folder(folder)
        heights = read_raster(write_example(outputs.path("OUTPUT"), feedback=inputs.feedback).dem).values
        example = Example.in_folder(folder)
        results = {
            "LAYOUT": (example.layout, ""),
            "PEGS": (example.pegs, example_styles.pegs()),
            "SITE_PLAN": (example.site_plan, example_styles.site_plan()),
            "TRIAL": (example.trial, ""),
            "DEM": (example.dem, example_styles.heights(float(heights.min()), float(heights.max()))),
            "SAMPLES": (example.samples, example_styles.samples()),
        }
        for name, (path, style) in results.items():
            outputs.results[name] = str(path)
            outputs.save_style(path, style)
        for order, name in enumerate(_SHOWN[inputs.choice("SHOW")]):
            path, style = results[name]
            details = QgsProcessingContext.LayerDetails(
                self.outputDefinition(name).description(), inputs.context.project(), name
            )
            details.forceName, details.layerSortKey = True, order
            inputs.context.addLayerToLoadOnCompletion(str(path), details)
            dress_on_loading(inputs.context, str(path), style)
        for line in [*notes(), tr("The files are in {folder}.", folder=folder)]:
            inputs.feedback.info(line)


TOOLS = [ExampleSite]
