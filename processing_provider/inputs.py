"""A run's parameters, turned into what ``algorithms`` takes."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    NULL,
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsCsException,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..algorithms.errors import InputError
from ..algorithms.feedback import Feedback
from ..algorithms.language import tr
from ..algorithms.raster import MAX_CELLS, Area, Raster, Source, read_raster
from ..algorithms.raster.source import files_of


def wkt(crs: QgsCoordinateReferenceSystem) -> str:
    """A CRS as ``algorithms`` takes it. WKT, since rasterio's own GDAL may not know QGIS's EPSG codes."""
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def qgis_crs(text: str) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(text) if text else QgsCoordinateReferenceSystem()


def layer_file(layer: QgsMapLayer) -> str:
    """The file behind a layer, or an empty string."""
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path") or ""


def layer_source(layer: QgsRasterLayer, bands: list[int] | None = None, *, categorical: bool = False) -> Source:
    """The file of a raster layer, with the CRS and NoData that the user set on it."""
    if layer.providerType() != "gdal":
        raise InputError(tr("The layer {name} is not a raster file. Export it as a GeoTIFF first.", name=layer.name()))
    provider = layer.dataProvider()
    numbers = range(1, layer.bandCount() + 1)
    return Source(
        layer.source().partition("|")[0],
        bands,
        wkt(layer.crs()) or None,
        {n: [_span(item.min(), item.max()) for item in provider.userNoDataValues(n)] for n in numbers},
        [n for n in numbers if provider.sourceHasNoDataValue(n) and not provider.useSourceNoDataValue(n)],
        categorical,
    )


def _span(low: float, high: float) -> tuple[float, float]:
    """QGIS leaves the open end of a range as NaN."""
    return -math.inf if math.isnan(low) else low, math.inf if math.isnan(high) else high


def _threads(context: QgsProcessingContext) -> int:
    limits = (context.maximumThreads(), QgsApplication.maxThreads(), os.cpu_count() or 1)
    return min(limit for limit in limits if limit > 0)


class Inputs:
    """Reads parameters by name.

    ``files`` collects what was read, so that no output replaces it. ``messages`` collects the log for reports, each
    line with whether it is a warning.
    """

    def __init__(
        self,
        tool: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.tool, self.parameters, self.context = tool, parameters, context
        self.files: set[Path] = set()
        self.messages: list[tuple[str, bool]] = []
        messages = self.messages  # a cycle through self would keep the context, and so its layers, open after the run

        def say(text: str, *, warning: bool = False) -> None:
            messages.append((text, warning))
            (feedback.pushWarning if warning else feedback.pushInfo)(text)

        self.feedback = Feedback(
            lambda fraction: feedback.setProgress(100 * fraction),
            say,
            partial(say, warning=True),
            feedback.isCanceled,
            _threads(context),
        )

    def value(self, kind: str, name: str, *more: Any) -> Any:
        """What ``parameterAs<kind>`` gives, as in ``value("Matrix", "LAYOUT")``."""
        return getattr(self.tool, f"parameterAs{kind}")(self.parameters, name, self.context, *more)

    def label(self, name: str) -> str:
        """A parameter as messages name it, for users of the dialog and of scripts."""
        return f"'{self.tool.parameterDefinition(name).description()}' ({name})"

    def given(self, name: str) -> bool:
        """Whether a parameter has a value, from the user or by default."""
        definition = self.tool.parameterDefinition(name)
        if definition is None:
            return False
        value = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        return not _empty(value) or not _empty(definition.defaultValue())

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def number(self, name: str) -> float:
        """A number within the parameter's range, which QGIS does not check inside models."""
        value, definition = self.value("Double", name), self.tool.parameterDefinition(name)
        if not definition.minimum() <= value <= definition.maximum():
            raise InputError(
                tr(
                    "{parameter} is {value:g}. Give a number from {low:g} to {high:g}.",
                    parameter=self.label(name),
                    value=value,
                    low=max(definition.minimum(), -1e30),
                    high=min(definition.maximum(), 1e30),
                )
            )
        return value

    def integer(self, name: str) -> int:
        return round(self.number(name))

    def choice(self, name: str) -> int:
        return self.value("Enum", name)

    def flag(self, name: str) -> bool:
        return self.value("Boolean", name)

    def text(self, name: str) -> str:
        return self.value("String", name)

    def protect(self, paths: Iterable[str | os.PathLike[str]]) -> None:
        """Note further files that the run reads."""
        self.files.update(Path(path) for path in paths if path)

    def file(self, name: str) -> Path:
        path = Path(self.value("File", name))
        if not path.exists():
            raise InputError(tr("{parameter}: {path} does not exist.", parameter=self.label(name), path=path))
        self.protect([path])
        return path

    def source(self, name: str = "INPUT") -> Source:
        """A raster parameter: its ``BAND`` if the tool has that parameter, else all its bands."""
        bands = [self.value("Int", "BAND")] if name == "INPUT" and self.given("BAND") else None
        return self._source(name, self.value("RasterLayer", name), bands)

    def sources(self, name: str, *, categorical: bool = False) -> list[Source]:
        """A parameter that takes several rasters."""
        layers, asked = self.value("LayerList", name), self.parameters.get(name)
        if isinstance(asked, list) and len(layers) < len(asked):
            layers = [None]  # QGIS skips a layer that it cannot open
        return [self._source(name, layer, None, categorical) for layer in layers]

    def _source(self, name: str, layer: Any, bands: list[int] | None, categorical: bool = False) -> Source:
        if not isinstance(layer, QgsRasterLayer) or not layer.isValid():
            raise self._unreadable(name)
        source = layer_source(layer, bands, categorical=categorical)
        self.protect(files_of(source))
        return source

    def raster(self, name: str = "INPUT", *, limit: int = MAX_CELLS) -> Raster:
        """A whole single-band raster, within ``EXTENT`` and ``MASK`` if the tool has them."""
        source = self.source(name)
        return read_raster(source, area=self.area(source), limit=limit, feedback=self.feedback.part(0, 0))

    def area(self, source: Source) -> Area | None:
        """``EXTENT`` and ``MASK`` together, in the CRS of ``source``."""
        crs = source.crs or ""
        shapes = None
        if self.given("MASK"):
            shapes = [shape.makeValid() for shape in self.geometries("MASK", crs)]
        if self.given("EXTENT"):
            extent = self.value("ExtentGeometry", "EXTENT", qgis_crs(crs))
            shapes = [extent] if shapes is None else [shape.intersection(extent) for shape in shapes]
        return None if shapes is None else polygon_area(shapes)

    def vector_layer(self, name: str) -> QgsVectorLayer | None:
        """The layer behind a parameter. QGIS gives none when the parameter also holds options, such as a selection."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            source = value.source.valueAsString(self.context.expressionContext())[0]
            return QgsProcessingUtils.mapLayerFromString(source, self.context)
        return self.value("VectorLayer", name)

    def feature_source(self, name: str) -> QgsProcessingFeatureSource:
        source = self.value("Source", name)
        if source is None:
            raise self._unreadable(name)
        layer = self.vector_layer(name)
        self.protect([layer_file(layer)] if layer else [])
        return source

    def features(self, name: str, crs: str = "") -> Iterator[QgsFeature]:
        """The features of a vector parameter, moved into ``crs`` if both have one."""
        source, request, failures = self.feature_source(name), QgsFeatureRequest(), []
        if crs and source.sourceCrs().isValid():
            request.setDestinationCrs(qgis_crs(crs), self.context.transformContext())
            request.setTransformErrorCallback(lambda feature: failures.append(feature.id()))
        try:
            for feature in source.getFeatures(request, Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks):
                self.feedback.check()
                yield feature
        except QgsCsException as error:
            failures.append(error)
        if failures:
            raise InputError(
                tr("{parameter} cannot be moved into the raster's CRS. Check both CRSs.", parameter=self.label(name))
            )

    def geometries(self, name: str, crs: str = "") -> list[QgsGeometry]:
        return [feature.geometry() for feature in self.features(name, crs) if feature.hasGeometry()]

    def _unreadable(self, name: str) -> InputError:
        return InputError(
            tr(
                "{parameter} cannot be opened: {value}. Check that it exists and is a layer of the right kind.",
                parameter=self.label(name),
                value=self.parameters.get(name),
            )
        )


def polygon_area(shapes: Iterable[QgsGeometry]) -> Area:
    """The polygons among some geometries, with curves made straight."""
    parts = (QgsGeometry(part.constGet().segmentize()) for shape in shapes for part in shape.asGeometryCollection())
    return Area([json.loads(part.asJson()) for part in parts if part.area() > 0])


def _empty(value: Any) -> bool:
    if isinstance(value, QgsGeometry):
        return value.isEmpty()
    return (
        value is None
        or value is NULL
        or (isinstance(value, (str, list, type(NULL))) and (not value or value == "POINT EMPTY"))
    )
