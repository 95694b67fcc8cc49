"""A survey placed on the map by its pegs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingOutputBoolean,
    QgsProcessingParameterMatrix,
)

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import parameters as p
from ..survey_options import chosen_crs, crs_parameter, length, save_survey
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.survey.pegs import Pegs
    from ..inputs import Inputs
    from ..outputs import Outputs

_FRAMES = ("", "layout", "raster")
_RESIDUAL_FIELDS = {"peg": str, "x": float, "y": float, "residual": float, "east": float, "north": float}


class Georeference(Tool):
    ID = "georeference"
    GROUP = "import"

    def displayName(self) -> str:
        return tr("Georeference a survey")

    def about(self) -> list[str]:
        return [
            tr("Turns and shifts a survey onto two or more surveyed pegs, without changing its readings."),
            tr(
                "Each peg needs its place on the site grid (x along the traverses and y across them, in metres) and "
                "on the map. Give a table with the columns x, y, easting and northing, a point layer with x and y, "
                "or type them in."
            ),
            tr("The log gives each peg's residual. Use three pegs or more: two cannot show that a survey is mirrored."),
        ]

    def keywords(self) -> str:
        return tr("pegs,control points,gps,gnss,rotate,place,mirror,north-up,resample")

    def define(self) -> list[Any]:
        headers = [tr("Site x"), tr("Site y"), tr("Easting"), tr("Northing")]
        return [
            p.raster("INPUT", tr("Survey")),
            p.band(),
            p.features("PEGS", tr("Pegs"), p.TABLE, optional=True),
            QgsProcessingParameterMatrix("PEG_TABLE", tr("Or type the pegs"), 3, False, headers, optional=True),
            crs_parameter(tr("That of the eastings and northings. When left empty, that of the pegs or the survey.")),
            p.flag(
                "NORTH_UP",
                tr("Resample to north-up cells"),
                help=tr(
                    "For programs that cannot draw a rotated raster. Clean the survey first: this mixes traverses."
                ),
            ),
            length(
                "CELL_SIZE",
                tr("Size of the north-up cells (m)"),
                help=tr("When left empty, the survey's finest interval."),
                advanced=True,
            ),
            p.choice(
                "SITE_FRAME",
                tr("The pegs' site x and y are"),
                [tr("Automatic"), tr("Metres along and across the traverses"), tr("The survey's present coordinates")],
                advanced=True,
            ),
            p.flag("STRETCH", tr("Also stretch the survey to fit the pegs"), advanced=True),
            p.flag("ALLOW_MIRROR", tr("Flip the survey if the pegs show that it is mirrored"), True, advanced=True),
            p.raster_output("OUTPUT", tr("Georeferenced survey")),
            p.features_output("RESIDUALS", tr("Pegs with residuals"), p.POINTS, optional=True),
            p.number_output("RMSE", tr("Root mean square residual (m)")),
            QgsProcessingOutputBoolean("MIRRORED", tr("The survey was mirrored")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.survey.georeferencing import georeference
        from ...algorithms.survey.north_up import to_north_up
        from ..sinks import fields_of, write_features

        survey = inputs.raster()
        pegs, crs = _pegs_and_crs(inputs, survey.grid.crs)
        if not crs:
            inputs.feedback.warn(tr("The result has no CRS. Give that of the eastings and northings (CRS)."))
        placed = georeference(
            survey,
            pegs,
            crs=crs,
            frame=_FRAMES[inputs.choice("SITE_FRAME")],
            stretch=inputs.flag("STRETCH"),
            allow_mirror=inputs.flag("ALLOW_MIRROR"),
            feedback=inputs.feedback,
        )
        raster = placed.raster
        if inputs.flag("NORTH_UP"):
            cell_size = inputs.optional_number("CELL_SIZE")
            raster = to_north_up(raster, cell_size=cell_size, feedback=inputs.feedback.part(0, 0.9))
        save_survey(outputs, raster)
        rows = (
            (
                QgsGeometry.fromPointXY(QgsPointXY(at.real, at.imag)),
                [name, site.real, site.imag, abs(miss), miss.real, miss.imag],
            )
            for name, site, at, miss in zip(pegs.names, pegs.site, pegs.map, placed.residuals)
        )
        write_features(outputs, "RESIDUALS", fields_of(_RESIDUAL_FIELDS), rows, geometry=Qgis.WkbType.Point, crs=crs)
        outputs.results.update(RMSE=placed.rmse, MIRRORED=placed.mirrored)


def _pegs_and_crs(inputs: Inputs, survey_crs: str) -> tuple[Pegs, str]:
    import numpy as np

    from ...algorithms.survey.pegs import read_pegs
    from ..inputs import qgis_crs, wkt
    from ..tables import input_table, typed_table

    typed = typed_table(inputs, "PEG_TABLE", ["x", "y", "easting", "northing"])
    if inputs.given("PEGS") == bool(len(typed)):
        raise InputError(tr("Give the pegs either as a layer or table (PEGS), or by typing them (PEG_TABLE)."))
    crs = wkt(chosen_crs(inputs))
    if len(typed):
        return read_pegs(typed), crs or survey_crs
    table, source = input_table(inputs, "PEGS"), inputs.value("Source", "PEGS")
    if source is None or source.wkbType() == Qgis.WkbType.NoGeometry:
        return read_pegs(table), crs or survey_crs
    own, points = source.sourceCrs(), _points(inputs, "")
    if len(points) != len(table) or not np.isfinite(points).any():
        return read_pegs(table), crs or survey_crs
    pegs = read_pegs(table, points)
    if pegs.map is not points or not own.isValid():
        return pegs, crs or survey_crs
    if not crs and own.isGeographic():
        crs = survey_crs or wkt(_utm_zone(inputs, own, points[0]))
        inputs.feedback.info(tr("The pegs are in degrees, so the result is in {crs}.", crs=qgis_crs(crs).description()))
    return (read_pegs(table, _points(inputs, crs)), crs) if crs else (pegs, wkt(own))


def _points(inputs: Inputs, crs: str) -> Any:
    """The pegs' map positions as complex numbers, NaN where a feature has none."""
    import numpy as np

    centres = (feature.geometry().centroid() for feature in inputs.features("PEGS", crs))
    return np.array([np.nan if c.isEmpty() else complex(c.asPoint().x(), c.asPoint().y()) for c in centres], complex)


def _utm_zone(inputs: Inputs, crs: QgsCoordinateReferenceSystem, point: complex) -> QgsCoordinateReferenceSystem:
    if abs(point.real) > 360 or abs(point.imag) > 90:
        raise InputError(tr("The pegs' layer has a CRS in degrees, but its points are not. Set the layer's CRS."))
    to_degrees = QgsCoordinateTransform(
        crs, QgsCoordinateReferenceSystem("EPSG:4326"), inputs.context.transformContext()
    )
    place = to_degrees.transform(QgsPointXY(point.real, point.imag))
    return QgsCoordinateReferenceSystem(
        f"EPSG:{(32601 if place.y() >= 0 else 32701) + int((place.x() + 180) % 360 // 6)}"
    )


TOOLS = [Georeference]
