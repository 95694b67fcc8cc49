"""Terrain layers from a DEM."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterEnum

from ...algorithms.language import tr
from ...algorithms.mapping.terrain.names import DEFAULT_LAYERS, LAYERS
from .. import parameters as p
from ..terrain import dem_parameter, height_unit, height_unit_parameter, layers_style
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class TerrainLayers(Tool):
    ID = "terrainlayers"
    GROUP = "terrain"

    def displayName(self) -> str:
        return tr("Terrain layers")

    def about(self) -> list[str]:
        return [
            tr("Derives slope, curvatures, drainage and wetness from a DEM, as the named bands of one raster."),
            tr(
                "Use it as the first step of a soil map, and cluster its result. The DEM needs no preparation: it may "
                "be in degrees, and have gaps, pits and flats."
            ),
            tr(
                "Curvatures are positive where the ground is convex. Drainage counts only land within the DEM, so "
                "include the slopes above your site."
            ),
        ]

    def keywords(self) -> str:
        return tr("dem,dtm,slope,curvature,acv,twi,wetness,flow accumulation,catchment,soil")

    def define(self) -> list[Any]:
        labels = [
            tr("Elevation"),
            tr("Slope (%)"),
            tr("Plan curvature (1/m)"),
            tr("Profile curvature (1/m)"),
            tr("Anisotropic coefficient of variation (ACV)"),
            tr("Drainage area (log10 of m²)"),
            tr("Wetness index"),
            tr("Drainage area (m²)"),
        ]
        default = [LAYERS.index(name) for name in DEFAULT_LAYERS]
        return [
            dem_parameter(),
            p.described(
                QgsProcessingParameterEnum("LAYERS", tr("Layers"), labels, True, default),
                tr("For clustering, take the logarithm of drainage area: a few rivers dominate the area itself."),
            ),
            p.number(
                "SMOOTHING",
                tr("Smoothing (m)"),
                0,
                low=0,
                help=tr(
                    "Averages slope, curvatures and ACV over about this distance. Try one or two cells for a noisy "
                    "DEM, or one whose heights are rounded into terraces."
                ),
            ),
            p.band(),
            height_unit_parameter(),
            p.flag(
                "SIGNED_ACV",
                tr("ACV from signed differences"),
                help=tr("The published form, which mostly shows the direction that a slope faces."),
                advanced=True,
            ),
            p.raster_output("OUTPUT", tr("Terrain layers")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.terrain.layers import Settings, write_terrain_layers
        from ...algorithms.raster import Stack

        names = [LAYERS[index] for index in dict.fromkeys(inputs.value("Enums", "LAYERS"))]
        settings = Settings(height_unit(inputs), inputs.number("SMOOTHING"), inputs.flag("SIGNED_ACV"))
        source = inputs.source()
        with Stack([source]) as stack:
            grid = stack.grid
        sample = write_terrain_layers(
            source, outputs.path("OUTPUT"), names, settings=settings, feedback=inputs.feedback
        )
        outputs.raster_path("OUTPUT", grid, layers_style(names, sample))


TOOLS = [TerrainLayers]
