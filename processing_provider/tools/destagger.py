"""Shifting zig-zag lines back into register."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsProcessingParameterMatrix

from ...algorithms.language import fill, tr
from .. import parameters as p
from ..cleaning import CleaningTool, layout_of, layout_parameters

if TYPE_CHECKING:
    from ...algorithms.raster import Grid, Raster
    from ...algorithms.survey.cleaning import GridLag
    from ..inputs import Inputs
    from ..outputs import Outputs

_LOGGED_GRIDS = 100


class Destagger(CleaningTool):
    ID = "destagger"

    def displayName(self) -> str:
        return tr("Destagger")

    def about(self) -> list[str]:
        return [
            tr("Shifts zig-zag traverses back into register, so that ditches and pits lose their saw-tooth edges."),
            tr("Each grid's lag is measured, finer than a cell, and listed in the log. You can also give it yourself."),
            tr(
                "The lag is how far each line is moved: half the offset between a line walked out and one walked "
                "back. It is positive if anomalies on a grid's first line lie too far from the raster's first cell."
            ),
        ]

    def keywords(self) -> str:
        return tr("stagger,zig-zag,herringbone,lag,shear,shift")

    def result_label(self) -> str:
        return tr("Destaggered survey")

    def options(self) -> list[Any]:
        by_grid = QgsProcessingParameterMatrix(
            "GRID_LAGS", tr("Lags of single grids"), 1, False, [tr("Grid"), tr("Lag (m)")], optional=True
        )
        return [
            *layout_parameters(),
            p.number("LAG", tr("Lag of every grid (m)"), low=-10, high=10, help=tr("If not set, it is measured.")),
            p.described(by_grid, tr("Name each grid as the log does. A lag of 0 leaves it as it is."), advanced=True),
            p.number("MAX_LAG", tr("Largest lag to look for (m)"), 1, low=0, high=5, advanced=True),
        ]

    def more_outputs(self) -> list[Any]:
        return [*super().more_outputs(), p.features_output("LAGS", tr("Lag of each grid"), p.POLYGONS, optional=True)]

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import destagger
        from ..sinks import fields_of, write_features
        from ..tables import typed_table

        table = typed_table(inputs, "GRID_LAGS", ["grid", "lag"])
        result = destagger(
            survey,
            layout=layout_of(inputs),
            max_lag=inputs.number("MAX_LAG"),
            lag=inputs.optional_number("LAG"),
            lags=dict(zip(table.texts("grid"), table.numbers("lag", required=True))),
            feedback=inputs.feedback,
        )
        for item in result.lags[:_LOGGED_GRIDS]:
            lag = fill("{:.2f}" if math.isnan(item.error) else "{:.2f} ± {:.2f}", item.lag, item.error)
            inputs.feedback.info(tr("Lag of {grid}: {lag} m.", grid=item.grid.name, lag=lag))
        write_features(
            outputs,
            "LAGS",
            fields_of({"grid": str, "lag": float, "error": float, "sensors": int}),
            (
                (_outline(item, survey.grid), [item.grid.name, item.lag, item.error, item.sensors])
                for item in result.lags
            ),
            geometry=Qgis.WkbType.Polygon,
            crs=survey.grid.crs,
        )
        return result.raster


def _outline(item: GridLag, grid: Grid) -> QgsGeometry:
    box = item.grid
    corners = ((box.column + i * box.width, box.row + j * box.height) for i, j in ((0, 0), (0, 1), (1, 1), (1, 0)))
    return QgsGeometry.fromPolygonXY([[QgsPointXY(*grid.transform * corner) for corner in corners]])


TOOLS = [Destagger]
