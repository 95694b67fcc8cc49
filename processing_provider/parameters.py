"""Short ways to declare parameters and outputs."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)
from qgis.core import QgsProcessingParameterDefinition as Definition

from ..algorithms.language import tr

POINTS, LINES, POLYGONS, ANY_GEOMETRY, TABLE = (
    Qgis.ProcessingSourceType.VectorPoint,
    Qgis.ProcessingSourceType.VectorLine,
    Qgis.ProcessingSourceType.VectorPolygon,
    Qgis.ProcessingSourceType.VectorAnyGeometry,
    Qgis.ProcessingSourceType.Vector,
)


def described(definition: Definition, help: str = "", *, advanced: bool = False) -> Definition:
    """Give any parameter its tooltip, and put it under Advanced if asked."""
    definition.setHelp(help)
    if advanced:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definition


def raster(name: str, label: str, *, optional: bool = False, **more: Any) -> Definition:
    return described(QgsProcessingParameterRasterLayer(name, label, optional=optional), **more)


def band() -> Definition:
    """``BAND`` of ``INPUT``, which :meth:`Inputs.source` honours."""
    return described(QgsProcessingParameterBand("BAND", tr("Band"), 1, "INPUT"), advanced=True)


def features(name: str, label: str, *kinds: Any, optional: bool = False, **more: Any) -> Definition:
    return described(QgsProcessingParameterFeatureSource(name, label, list(kinds), optional=optional), **more)


def number(
    name: str,
    label: str,
    default: float | None = None,
    *,
    low: float = -sys.float_info.max,
    high: float = sys.float_info.max,
    whole: bool = False,
    **more: Any,
) -> Definition:
    """A number from ``low`` to ``high``, which :meth:`Inputs.number` enforces. Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Integer if whole else Qgis.ProcessingNumberParameterType.Double
    definition = QgsProcessingParameterNumber(name, label, kind, default, default is None, low, high)
    if default is not None and not whole:
        definition.setMetadata({"widget_wrapper": {"decimals": 3}})
    return described(definition, **more)


def choice(name: str, label: str, options: Sequence[str], default: int | None = 0, **more: Any) -> Definition:
    """One of ``options``. Models store its number, so only ever append to the list."""
    return described(QgsProcessingParameterEnum(name, label, list(options), False, default, default is None), **more)


def flag(name: str, label: str, default: bool = False, **more: Any) -> Definition:
    return described(QgsProcessingParameterBoolean(name, label, default), **more)


def area() -> list[Definition]:
    """``EXTENT`` and ``MASK``, which :meth:`Inputs.area` reads."""
    return [
        described(
            QgsProcessingParameterExtent("EXTENT", tr("Only within this extent"), optional=True),
            tr("The results are cropped to it, and keep the cells of the input."),
            advanced=True,
        ),
        features(
            "MASK",
            tr("Only within these polygons"),
            POLYGONS,
            optional=True,
            help=tr("Cells whose centres lie outside become NoData."),
            advanced=True,
        ),
    ]


def raster_output(name: str, label: str, *, optional: bool = False, create: bool = False) -> Definition:
    """A GeoTIFF. An optional output is skipped by default unless ``create`` is set."""
    return QgsProcessingParameterRasterDestination(name, label, None, optional, create or not optional)


def features_output(name: str, label: str, kind: Any, *, optional: bool = False, create: bool = False) -> Definition:
    return QgsProcessingParameterFeatureSink(name, label, kind, None, optional, create or not optional)


def file_output(name: str, label: str, file_filter: str, *, optional: bool = False, create: bool = False) -> Definition:
    return QgsProcessingParameterFileDestination(name, label, file_filter, None, optional, create or not optional)


def report_output(*, optional: bool = True, create: bool = True) -> Definition:
    return file_output("REPORT", tr("Report"), tr("HTML files") + " (*.html)", optional=optional, create=create)


def number_output(name: str, label: str) -> QgsProcessingOutputNumber:
    return QgsProcessingOutputNumber(name, label)
