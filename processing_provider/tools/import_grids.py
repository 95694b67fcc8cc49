"""A site from a folder of grids."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsGeometry,
    QgsPalLayerSettings,
    QgsPointXY,
    QgsProcessingParameterFile,
    QgsProcessingParameterString,
    QgsSingleSymbolRenderer,
    QgsTextBufferSettings,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import parameters as p
from ..survey_options import import_options, import_parameters, save_survey
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.survey.assembly import PlacedGrid, Site
    from ...algorithms.survey.layout import Entry
    from ..inputs import Inputs
    from ..outputs import Outputs
    from ..sinks import Row

_OUTLINE_FIELDS = {"name": str, "file": str, "x": float, "y": float, "bearing": float, "side": str, "readings": int}


class ImportGrids(Tool):
    ID = "importgrids"
    GROUP = "import"

    def displayName(self) -> str:
        return tr("Import and assemble grids")

    def about(self) -> list[str]:
        return [
            tr("Puts the grids of a site together into one raster, ready to be cleaned."),
            tr(
                "Give a layout table with the columns file, x and y. x is metres along the traverses and y metres "
                "across them, from the site's corner to the corner where each grid starts. Optional columns bearing, "
                "side and zigzag set these for single grids."
            ),
            tr(
                "Or choose the folder, and type the names as they lie when the traverses run from left to right: one "
                "row of grids a line, starting at the site's corner, with - for a gap."
            ),
        ]

    def keywords(self) -> str:
        return tr("composite,mosaic,merge,layout,site,gradiometer,geoplot,grad601,folder")

    def define(self) -> list[Any]:
        folder = QgsProcessingParameterFile(
            "FOLDER", tr("Folder of the grids"), Qgis.ProcessingFileParameterBehavior.Folder, optional=True
        )
        return [
            p.features("INPUT", tr("Layout table"), p.TABLE, optional=True),
            p.described(folder, tr("Needed for typed names, or when the grids are not beside the layout table.")),
            p.described(
                QgsProcessingParameterString("NAMES", tr("Or type the grids' names"), multiLine=True, optional=True),
                tr("Part them by spaces or commas, or paste them from a spreadsheet. Extensions can be left out."),
            ),
            *import_parameters(),
            p.choice(
                "OVERLAP",
                tr("Where grids overlap"),
                [tr("Stop and name them"), tr("Keep the grid that is listed later"), tr("Take the mean")],
                advanced=True,
            ),
            p.raster_output("OUTPUT", tr("Survey")),
            p.features_output("GRID_OUTLINES", tr("Grid outlines"), p.POLYGONS, optional=True),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.survey.assembly import OVERLAPS, import_grids
        from ..sinks import fields_of, write_features

        site = import_grids(
            _entries(inputs),
            import_options(inputs),
            overlap=OVERLAPS[inputs.choice("OVERLAP")],
            feedback=inputs.feedback.part(0, 0.9),
            on_read=inputs.protect,
        )
        save_survey(outputs, site.raster)
        write_features(
            outputs,
            "GRID_OUTLINES",
            fields_of(_OUTLINE_FIELDS),
            (_outline(site, grid) for grid in site.grids),
            geometry=Qgis.WkbType.Polygon,
            crs=site.raster.grid.crs,
            style=_style_outlines,
        )


def _entries(inputs: Inputs) -> list[Entry]:
    from ...algorithms.survey import layout
    from ..tables import input_table

    folder = inputs.file("FOLDER") if inputs.given("FOLDER") else None
    names = inputs.text("NAMES")
    if inputs.given("INPUT") and not names.strip():
        return layout.from_table(input_table(inputs, "INPUT"), folder)
    if inputs.given("INPUT") or folder is None or not names.strip():
        raise InputError(tr("Give either a layout table (INPUT), or a folder (FOLDER) and the grids' names (NAMES)."))
    return layout.from_names(names, folder)


def _outline(site: Site, grid: PlacedGrid) -> Row:
    import numpy as np

    ring = [QgsPointXY(*corner) for corner in zip(*site.to_map * grid.corners())]
    path, readings = grid.member.entry.path, np.isfinite(grid.member.contents.values).sum()
    attributes = [path.stem, path.name, grid.cells.c, grid.cells.f, grid.bearing, grid.side, readings]
    return QgsGeometry.fromPolygonXY([ring]), attributes


def _style_outlines(layer: QgsVectorLayer) -> None:
    outline = {"style": "no", "outline_color": "#d95f02", "outline_width": "0.3"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(outline)))
    labels, halo = QgsPalLayerSettings(), QgsTextBufferSettings()
    labels.fieldName = "name"
    halo.setEnabled(True)
    text = labels.format()
    text.setBuffer(halo)
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


TOOLS = [ImportGrids]
