"""Terrain layers from a DEM."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterEnum

from ...algorithms.language import tr
from ...algorithms.mapping.terrain.names import DEFAULT_LAYERS, LAYERS
from .. import parameters as p
from .. import styles
from ..terrain import dem_parameter, height_unit, height_unit_parameter
from ..tool import Tool

if TYPE_CHECKING:
    import numpy as np

    from ..inputs import Inputs
    from ..outputs import Outputs

_HEIGHTS = ("#3f7f4f", "#a9c47f", "#efe3a4", "#b9855a", "#f5f0ec")
_AMOUNTS = ("#fff7e0", "#f0a04b", "#7f2704")
_CURVATURES = ("#2166ac", "#f7f7f7", "#b2182b")
_WATER = ("#f6efcf", "#7fcdbb", "#0c2c84")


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
        from ...algorithms.mapping.terrain.layers import Settings, Terrain, write_layers
        from ...algorithms.raster import Stack

        names = [LAYERS[index] for index in dict.fromkeys(inputs.value("Enums", "LAYERS"))]
        settings = Settings(height_unit(inputs), inputs.number("SMOOTHING"), inputs.flag("SIGNED_ACV"))
        with Stack([inputs.source()], feedback=inputs.feedback) as stack:
            terrain = Terrain(stack, settings, inputs.feedback)
            sample = write_layers(terrain, outputs.path("OUTPUT"), names, inputs.feedback)
        outputs.raster_path("OUTPUT", stack.grid, _style(names, sample))


def _style(names: list[str], sample: np.ndarray) -> str:
    """Shows the first layer that the user does not have already."""
    from ...algorithms.mapping.terrain.layers import shown_range

    index = next((index for index, name in enumerate(names) if name != "elevation"), 0)
    name, (low, high) = names[index], shown_range(sample[index])
    if name.endswith("curvature"):
        return styles.ramp(_CURVATURES, -max(-low, high), max(-low, high), index + 1)
    colours = _HEIGHTS if name == "elevation" else _AMOUNTS if name in ("slope", "acv") else _WATER
    return styles.ramp(colours, low, high, index + 1)


TOOLS = [TerrainLayers]
