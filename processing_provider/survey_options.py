"""The parameters that both import tools have."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCsException,
    QgsProcessingParameterCrs,
    QgsProcessingParameterPoint,
    QgsProcessingParameterString,
)

from ..algorithms.errors import InputError
from ..algorithms.language import tr
from ..algorithms.survey.options import ImportOptions
from . import parameters as p
from . import styles

if TYPE_CHECKING:
    from ..algorithms.raster import Raster
    from .inputs import Inputs
    from .outputs import Outputs

_TEXT_LAYOUTS = ("", "spreadsheet", "z", "xyz")


def length(name: str, label: str, **more: Any) -> Any:
    """An optional length in metres."""
    return p.number(name, label, low=0.001, high=100_000, **more)


def crs_parameter(help: str) -> Any:
    return p.described(QgsProcessingParameterCrs("CRS", tr("Coordinate reference system"), optional=True), help)


def import_parameters() -> list[Any]:
    unless_stated = tr("Needed only when the file does not say.")
    return [
        length("SAMPLE_INTERVAL", tr("Distance between readings along a traverse (m)"), help=unless_stated),
        length("TRAVERSE_INTERVAL", tr("Distance between traverses (m)"), help=unless_stated),
        length(
            "GRID_SIZE",
            tr("Grid length along the traverses (m)"),
            help=tr("Cleaning uses it to tell the grids apart. A file with one value a line needs it too."),
        ),
        p.described(
            QgsProcessingParameterPoint("ORIGIN", tr("Corner where the first traverse starts"), optional=True),
            tr("The outer corner of the first cell. Leave it empty to place the survey by its pegs later."),
        ),
        p.number(
            "BEARING",
            tr("Direction of the first traverse (degrees clockwise from grid north)"),
            low=-360,
            high=360,
            help=tr("When left empty it comes from the file, or else is 90 (east)."),
        ),
        crs_parameter(tr("That of the corner, or of the coordinates in the file.")),
        p.choice("SIDE", tr("Later traverses lie to the walker's"), [tr("Right"), tr("Left")]),
        p.flag(
            "ZIGZAG",
            tr("Every second line is stored in reverse"),
            help=tr("Most downloads and exports have already turned zig-zag lines round, so this is rarely needed."),
            advanced=True,
        ),
        p.number(
            "DUMMY",
            tr("Value that marks a missing reading"),
            help=tr("When left empty, 2047.5 and 32702 do. Zero is a real reading."),
            advanced=True,
        ),
        length(
            "GRID_WIDTH",
            tr("Grid width across the traverses (m)"),
            help=tr("When left empty, the same as the length."),
            advanced=True,
        ),
        p.number(
            "READINGS_PER_LINE",
            tr("Readings in a traverse, for files with one value a line"),
            low=1,
            high=10_000_000,
            whole=True,
            advanced=True,
        ),
        p.choice(
            "TEXT_LAYOUT",
            tr("Layout of text files"),
            [
                tr("Automatic"),
                tr("Spreadsheet: one traverse a line"),
                tr("Z: one value a line"),
                tr("XYZ: one point a line"),
            ],
            advanced=True,
        ),
        p.described(
            QgsProcessingParameterString("CHANNEL", tr("Column, sensor or band to read"), optional=True),
            tr("Its name or number. When left empty, the gradient is read."),
            advanced=True,
        ),
        length(
            "SENSOR_SEPARATION",
            tr("Distance between the sensors (m), for Geometrics files without a gradient"),
            help=tr("With it the result is in nT/m. Without it, it is the difference in nT."),
            advanced=True,
        ),
        length(
            "MAX_GAP",
            tr("Widest gap to fill when gridding points (m)"),
            help=tr("When left empty, three times the spacing of the points or lines, and at least 1.5 m."),
            advanced=True,
        ),
    ]


def import_options(inputs: Inputs) -> ImportOptions:
    from .inputs import wkt

    origin, crs = _origin_and_crs(inputs)
    return ImportOptions(
        sample_interval=inputs.optional_number("SAMPLE_INTERVAL"),
        traverse_interval=inputs.optional_number("TRAVERSE_INTERVAL"),
        origin=origin,
        bearing=inputs.optional_number("BEARING"),
        crs=wkt(crs),
        left=inputs.choice("SIDE") == 1,
        zigzag=inputs.flag("ZIGZAG"),
        dummy=inputs.optional_number("DUMMY"),
        grid_size=inputs.optional_number("GRID_SIZE"),
        grid_width=inputs.optional_number("GRID_WIDTH"),
        readings_per_line=inputs.integer("READINGS_PER_LINE") if inputs.given("READINGS_PER_LINE") else None,
        text_layout=_TEXT_LAYOUTS[inputs.choice("TEXT_LAYOUT")],
        channel=inputs.text("CHANNEL"),
        sensor_separation=inputs.optional_number("SENSOR_SEPARATION"),
        max_gap=inputs.optional_number("MAX_GAP"),
    )


def chosen_crs(inputs: Inputs) -> QgsCoordinateReferenceSystem:
    """The ``CRS`` parameter; invalid if it is empty."""
    crs = inputs.value("Crs", "CRS") if inputs.given("CRS") else QgsCoordinateReferenceSystem()
    value = inputs.parameters.get("CRS")
    if isinstance(value, str) and value not in ("", "ProjectCrs") and not crs.isValid():
        raise InputError(
            tr("{parameter} is not a CRS that QGIS knows: {value}", parameter=inputs.label("CRS"), value=value)
        )
    return crs


def _origin_and_crs(inputs: Inputs) -> tuple[tuple[float, float] | None, QgsCoordinateReferenceSystem]:
    """A corner picked on the map brings its CRS along, and is moved into the chosen one if they differ."""
    crs = chosen_crs(inputs)
    if not inputs.given("ORIGIN"):
        return None, crs
    value = inputs.parameters.get("ORIGIN")
    # For bare coordinates QGIS would answer with the project's CRS, which says nothing about them.
    if not crs.isValid() and (hasattr(value, "crs") or (isinstance(value, str) and "[" in value)):
        crs = inputs.value("PointCrs", "ORIGIN")
    try:
        point = inputs.value("Point", "ORIGIN", crs)
    except QgsCsException:
        point = None
    if point is None or point.isEmpty() or not abs(point.x()) + abs(point.y()) < 1e9:
        raise InputError(
            tr("{parameter} is not a point. Give it as easting,northing.", parameter=inputs.label("ORIGIN"))
        )
    return (point.x(), point.y()), crs


def save_survey(outputs: Outputs, raster: Raster) -> None:
    """Write ``OUTPUT`` in greyscale. QGIS looks up an EPSG code, which rasterio's own GDAL may be unable to."""
    from ..algorithms.survey.metadata import SurveyInfo
    from .inputs import wkt

    if raster.grid.crs.startswith("EPSG:"):
        raster = replace(raster, grid=replace(raster.grid, crs=wkt(QgsCoordinateReferenceSystem(raster.grid.crs))))
    outputs.raster("OUTPUT", raster, styles.survey(raster.values), band=SurveyInfo.of(raster.metadata).units)
