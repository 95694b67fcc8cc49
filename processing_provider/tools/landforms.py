"""Landforms from a DEM in one step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import clustering_options as options
from .. import parameters as p
from ..classifier import classifier_outputs, write_classifier_outputs
from ..terrain import dem_parameter, height_unit, height_unit_parameter, layers_style
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class Landforms(Tool):
    ID = "landforms"
    GROUP = "terrain"

    def displayName(self) -> str:
        return tr("Landforms")

    def about(self) -> list[str]:
        return [
            tr("Gives each cell of a DEM a membership in six landforms: channel, ridge, slope, plain, pit and peak."),
            tr(
                "Use it for a first look at a landscape, or to stratify a soil survey. The method is Hengl's; the "
                "default class centres are Fuzzy Ground's own, scaled to the relief of your DEM."
            ),
            tr(
                "To define the classes yourself, give a table with a 'class' column and a column for each terrain "
                "layer to use, such as slope, plan_curvature and acv, in the units of Terrain layers. A twin column "
                "whose name ends in _STD gives the spread. The class centres that this tool saves can be edited and "
                "given back."
            ),
        ]

    def keywords(self) -> str:
        return tr("dem,dtm,hengl,geomorphology,ridge,valley,peak,plain,morphometry")

    def define(self) -> list[Any]:
        return [
            dem_parameter(),
            p.number(
                "SMOOTHING",
                tr("Smoothing (m)"),
                low=0,
                help=tr("More smoothing finds larger landforms. Left empty, it is just enough to subdue noise."),
            ),
            p.features("CENTRES_TABLE", tr("Table of class centres"), p.TABLE, optional=True),
            options.fuzziness(1.5),
            p.band(),
            height_unit_parameter(),
            *p.area(),
            *classifier_outputs(),
            p.described(p.raster_output("TERRAIN", tr("Terrain layers"), optional=True), advanced=True),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.terrain.landforms import fit_landforms, landform_centres
        from ...algorithms.mapping.terrain.layers import Settings, Terrain, write_layers
        from ...algorithms.raster import Stack
        from ..tables import input_table

        feedback, source = inputs.feedback, inputs.source()
        centres = landform_centres(input_table(inputs, "CENTRES_TABLE")) if inputs.given("CENTRES_TABLE") else None
        with Stack([source], feedback=feedback) as stack:
            landforms = fit_landforms(
                Terrain(stack, Settings(height_unit(inputs)), feedback),
                centres,
                smoothing=inputs.optional_number("SMOOTHING"),
                fuzziness=inputs.number("FUZZINESS"),
                feedback=feedback.part(0, 0.2),
            )
            terrain, calculate = landforms.terrain, landforms.calculate
            start = 0.2
            if outputs.wants("TERRAIN"):
                start, names = 0.5, landforms.layers
                sample = write_layers(terrain, outputs.path("TERRAIN"), names, calculate, feedback.part(0.2, start))
                outputs.raster_path("TERRAIN", stack.grid, layers_style(names, sample), visible=False)
            grid, blocks, grade = landforms.within(inputs.area(source))
            write_classifier_outputs(
                outputs, landforms.model, grid, blocks, grade, metadata=stack.metadata, feedback=feedback.part(start, 1)
            )
        terrain.warn_of_dummies(feedback)


TOOLS = [Landforms]
