"""A run's results: staged while it works, then put in place, styled and reported to QGIS."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
    QgsProperty,
)

from ..algorithms.errors import OutputError
from ..algorithms.language import tr
from ..algorithms.raster import Grid, Raster, write_raster
from ..algorithms.raster.virtual import view_path, write_view
from .inputs import Inputs
from .loading import Place, dress_on_loading
from .staging import Staging
from .styles import SIGNATURE


@dataclass
class RasterLook:
    """How a raster result is shown. ``like`` is for a VRT whose source is not in place yet."""

    grid: Grid
    style: str = ""
    visible: bool = True
    like: Path | None = None


class Outputs:
    """Destinations by parameter name. Leaving the ``with`` block without an error commits them all.

    ``results`` is what the tool returns; put numbers into it directly.
    """

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.context = inputs, inputs.context
        self.results: dict[str, Any] = {}
        self.staging = Staging(inputs.files)
        self.destinations: dict[str, Path] = {}
        self.before_commit: list[Callable[[], None]] = []
        self.places: dict[Path, Place] = {}
        self._databases: set[str] = set()
        self._rasters: dict[Path, RasterLook] = {}

    def __enter__(self) -> Outputs:
        self._loaded_before = set(self.context.layersToLoadOnCompletion())
        try:
            for definition in self.inputs.tool.destinationParameterDefinitions():
                self._reserve(definition)
        except BaseException:
            self._abandon()
            raise
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is not None:
            self._abandon()
            return
        try:
            self._commit()
        except BaseException:
            self._abandon()
            raise

    def wants(self, name: str) -> bool:
        """Whether the user asked for this output."""
        return name in self.destinations or name in self._databases

    def require(self, name: str) -> None:
        """Write a raster output to a temporary file if the user skipped it."""
        if not self.wants(name):
            self.destinations[name] = Path(QgsProcessingUtils.generateTempFilename(f"{name}.tif", self.context))

    def skip(self, name: str) -> None:
        """Drop an output that this run has nothing for, so that QGIS does not try to load it."""
        self._rename_loaded(str(self.destinations.pop(name, "")), "")

    def path(self, name: str) -> Path:
        """Where to write a file or folder output. Files written beside it go along."""
        final = self.destinations[name]
        self.results[name] = str(final)
        if isinstance(self.inputs.tool.parameterDefinition(name), QgsProcessingParameterFolderDestination):
            return self.staging.folder(final, create=True)
        return self.staging.path(final)

    def raster_path(self, name: str, grid: Grid, style: str = "", *, visible: bool = True) -> Path:
        """Where to write a raster output. Call it again to change the style."""
        self.show(self.destinations[name], RasterLook(grid, style, visible))
        return self.path(name)

    def raster(self, name: str, raster: Raster, style: str, *, band: str = "", visible: bool = True) -> None:
        """Write a whole raster, if the user asked for it."""
        if self.wants(name):
            path = self.raster_path(name, raster.grid, style, visible=visible)
            write_raster(path, raster, name=band, feedback=self.inputs.feedback.quiet())

    def name_layer(self, name: str, title: str) -> None:
        """Call a loaded output ``title``, unless QGIS is set to name layers after their files."""
        if self.context.willLoadLayerOnCompletion(str(self.destinations[name])):
            self.context.layerToLoadOnCompletionDetails(str(self.destinations[name])).name = title

    def text(self, name: str, text: str) -> None:
        self.path(name).write_text(text, encoding="utf-8")

    def show(self, final: Path, look: RasterLook) -> None:
        """Give a staged raster its style, in a sidecar and on loading, and a north-up view if it needs one."""
        self._rasters[final] = look

    def save_style(self, final: Path, style: str) -> None:
        """Stage the ``.qml`` that styles a result whenever it is opened. A user's own is left alone."""
        sidecar = final.with_suffix(".qml")
        if style and (not sidecar.exists() or SIGNATURE.encode() in sidecar.read_bytes()):
            self.staging.path(sidecar).write_text(style, encoding="utf-8")

    def _reserve(self, definition: Any) -> None:
        """Check a destination before any work is done."""
        name, inputs = definition.name(), self.inputs
        is_sink = isinstance(definition, QgsProcessingParameterFeatureSink)
        is_raster = isinstance(definition, QgsProcessingParameterRasterDestination)
        if is_sink and not self._is_file(name):
            return
        text = inputs.value("OutputLayer" if is_sink or is_raster else "FileOutput", name)
        if not text:
            self._rename_loaded("", "")  # the batch dialog asks to load even the outputs that it skips
            return
        final = Path(text).absolute()
        if is_sink and not final.suffix:
            final = final.with_suffix(f".{definition.defaultFileExtension()}")
        if is_raster and final.suffix.lower() not in (".tif", ".tiff"):
            raise OutputError(
                tr("{parameter} is written as a GeoTIFF. Give a name that ends in .tif.", parameter=inputs.label(name))
            )
        if final.resolve() in {path.resolve() for path in self.destinations.values()}:
            raise OutputError(tr("Two outputs are both called {path}. Give each its own name.", path=final))
        self.destinations[name] = final
        self.path(name)
        del self.results[name]
        self._rename_loaded(text, str(final))

    def _is_file(self, name: str) -> bool:
        """Whether a vector output goes to a file of its own, rather than to memory or a database."""
        value = self.inputs.parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            if value.useRemapping():
                self._databases.add(name)
                return False
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self.context.expressionContext())[0]
        if not value:
            return False
        scheme, colon, _ = str(value).partition(":")
        if value == QgsProcessing.TEMPORARY_OUTPUT or "|" in value or (colon and len(scheme) > 1 and scheme.isalpha()):
            self._databases.add(name)
            return False
        return True

    def _rename_loaded(self, old: str, new: str) -> None:
        """Have QGIS load ``new`` in place of ``old``, or nothing if ``new`` is empty."""
        if (old != new or not new) and self.context.willLoadLayerOnCompletion(old):
            loaded = self.context.layersToLoadOnCompletion()
            details = loaded.pop(old)
            self.context.setLayersToLoadOnCompletion({**loaded, new: details} if new else loaded)

    def _commit(self) -> None:
        for final, look in self._rasters.items():
            self.save_style(final, look.style)
            if not look.grid.is_north_up:
                write_view(self.staging.path(final), look.grid, look.like)
                self.save_style(view_path(final), look.style)
        self.inputs.feedback.step(1)
        for write in self.before_commit:
            write()
        self.staging.commit()
        self.staging.close()
        for final, look in self._rasters.items():
            view = None if look.grid.is_north_up else view_path(final)
            dress_on_loading(
                self.context, str(final), look.style, view=view, visible=look.visible, place=self.places.get(final)
            )

    def _abandon(self) -> None:
        self.staging.close()
        loaded = self.context.layersToLoadOnCompletion()
        self.context.setLayersToLoadOnCompletion({key: loaded[key] for key in loaded if key in self._loaded_before})
