"""The outputs that every tool with membership maps shares, and how they appear in the project."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingOutputMultipleLayers,
    QgsProcessingParameterFolderDestination,
    QgsProcessingUtils,
)

from ..algorithms.errors import InputError
from ..algorithms.language import tr
from . import parameters as p
from . import styles
from .loading import Place

if TYPE_CHECKING:
    from ..algorithms.classes import MapClass
    from ..algorithms.feedback import Feedback
    from ..algorithms.mapping.maps import Graded, Tally
    from ..algorithms.raster import Block, Grid, Metadata
    from .outputs import Outputs


def map_outputs() -> list[Any]:
    folder = QgsProcessingParameterFolderDestination(
        "MEMBERSHIP_FOLDER", tr("Folder with a raster for each class"), None, True, False
    )
    return [
        p.raster_output("MEMBERSHIP", tr("Memberships"), optional=True, create=True),
        p.raster_output("CLASS_MAP", tr("Class map"), optional=True, create=True),
        p.raster_output("CONFUSION", tr("Confusion"), optional=True),
        p.described(folder, advanced=True),
        QgsProcessingOutputMultipleLayers("MEMBERSHIP_LAYERS", tr("A layer for each class")),
    ]


def write_map_outputs(
    outputs: Outputs,
    grid: Grid,
    blocks: Sequence[Block],
    compute: Callable[[Block], Graded],
    classes: Sequence[MapClass],
    *,
    history: Sequence[Metadata],
    feedback: Feedback,
) -> Tally:
    """Write the outputs of :func:`map_outputs`, and ``TYPICALITY`` if the tool has it."""
    from ..algorithms.mapping.maps import MapFiles, write_maps
    from .outputs import RasterLook

    if not outputs.wants("MEMBERSHIP_FOLDER"):
        outputs.require("MEMBERSHIP")
    loaded = {name: _details(outputs, name) for name in ("MEMBERSHIP", "CLASS_MAP", "CONFUSION", "TYPICALITY")}
    grouped = loaded["MEMBERSHIP"] is not None

    def path(name: str, style: str) -> Path | None:
        return outputs.raster_path(name, grid, style, visible=not grouped) if outputs.wants(name) else None

    membership = path("MEMBERSHIP", styles.membership(classes[0].colour))
    layers, each_class = _class_layers(outputs, grid, classes, lasting=grouped)
    for layer, item in zip(layers, classes):
        like = None if each_class else membership
        outputs.show(layer, RasterLook(grid, styles.membership(item.colour), like=like))
    files = MapFiles(
        membership,
        each_class,
        path("CLASS_MAP", styles.class_map([item for item in classes if not item.extragrade])),
        path("CONFUSION", styles.confusion()),
        path("TYPICALITY", styles.membership(classes[0].colour)),
    )
    tally = write_maps(grid, blocks, compute, classes, files, history=history, feedback=feedback)
    if not tally.cells.any():
        raise InputError(
            tr("No cell has a value in every layer, so the maps would be empty. Check NoData, the extent and the mask.")
        )
    outputs.results["MEMBERSHIP_LAYERS"] = [str(layer) for layer, item in zip(layers, classes) if not item.extragrade]
    if grouped:
        _load_as_group(outputs, [name for name in loaded if loaded[name]], layers, classes)
    return tally


def _details(outputs: Outputs, name: str) -> Any:
    """How QGIS will load an output, or None if it will not."""
    destination = str(outputs.destinations.get(name, ""))
    if outputs.context.willLoadLayerOnCompletion(destination):
        return outputs.context.layerToLoadOnCompletionDetails(destination)
    return None


def _class_layers(
    outputs: Outputs, grid: Grid, classes: Sequence[MapClass], *, lasting: bool
) -> tuple[list[Path], list[Path]]:
    """Each class's own layer, and the staged files still to be written for them.

    Without a folder the layers are links to bands of the memberships. Those that a project will hold are ``lasting``,
    and lie beside the memberships.
    """
    from ..algorithms.classes import class_metadata
    from ..algorithms.raster.virtual import write_band_link

    stems = [f"{n:02d}_" + re.sub(r"[\W_]+", "_", item.name)[:40].strip("_") for n, item in enumerate(classes, 1)]
    if outputs.wants("MEMBERSHIP_FOLDER"):
        folder, staged = outputs.destinations["MEMBERSHIP_FOLDER"], outputs.path("MEMBERSHIP_FOLDER")
        layers = [folder / f"{stem}.tif" for stem in stems]
        others = sorted(path.name for path in set(folder.glob("[0-9][0-9]_*.tif")) - set(layers))
        if others:
            outputs.inputs.feedback.warn(
                tr("The folder also holds rasters that are not from this run: {names}.", names=", ".join(others))
            )
        return layers, [staged / layer.name for layer in layers]
    whole = outputs.destinations["MEMBERSHIP"]
    if lasting:
        folder, target = whole.with_name(f"{whole.stem}_classes"), f"../{whole.name}"
    else:
        folder, target = Path(QgsProcessingUtils.generateTempFilename("classes", outputs.context)), str(whole)
    staged = outputs.staging.folder(folder, create=True)
    for band, (stem, item) in enumerate(zip(stems, classes), 1):
        write_band_link(staged / f"{stem}.vrt", target, band, grid, item.name, class_metadata([item]))
    return [folder / f"{stem}.vrt" for stem in stems], []


def _load_as_group(outputs: Outputs, names: list[str], layers: list[Path], classes: Sequence[MapClass]) -> None:
    """Load the class layers, with the other maps hidden beneath them. The time keeps two runs' groups apart."""
    group = f"{outputs.inputs.tool.displayName()}, {time.strftime('%H:%M:%S')}"
    project = _details(outputs, "MEMBERSHIP").project
    for layer, item in zip(layers, classes):
        details = QgsProcessingContext.LayerDetails(item.name, project, "", QgsProcessingUtils.LayerHint.Raster)
        details.forceName = True
        outputs.context.addLayerToLoadOnCompletion(str(layer), details)
    # Links that an earlier run into the same file left would now point at other bands, or at none.
    current = {name for layer in layers for name in (layer.name, f"{layer.name}.view.vrt")}
    outdated = tuple(link for link in layers[0].parent.glob("[0-9][0-9]_*.vrt") if link.name not in current)
    for rank, path in enumerate([*layers, *(outputs.destinations[name] for name in reversed(names))]):
        outputs.places[path] = Place(group, rank, outdated if layers[0].suffix == ".vrt" else ())
