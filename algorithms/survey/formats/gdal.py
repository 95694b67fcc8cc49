"""Rasters that GDAL reads, such as GeoTIFF and Surfer, SAGA and ESRI grids."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...delimited import find_column
from ...errors import InputError
from ...language import tr
from ...raster import Affine, Raster, Source, Stack, read_raster
from ...raster.source import files_of
from ..metadata import SurveyInfo
from .contents import GEOPLOT_DUMMY, FieldFile, Traverses
from .geoplot import single_grid
from .point_list import unknown_channel

_TEXT_RASTER = re.compile(r"DSAA|n(?:cols|rows)\s|north:\s*[\d-]|<VRTDataset|#POINTS|DatasetHeader", re.IGNORECASE)
_SAGA_HEADER = re.compile(r"^CELLCOUNT_X\s*=", re.MULTILINE)
# Cells this much longer than wide show which way the survey was walked.
_ELONGATED = 1.4


def recognises(file: FieldFile) -> bool:
    return not file.is_text or bool(_TEXT_RASTER.match(file.head) or _SAGA_HEADER.search(file.head))


def read(file: FieldFile) -> Raster | Traverses:
    if _SAGA_HEADER.search(file.head):
        file = file.companion(".sdat") or file
    try:
        file.files += map(Path, files_of(Source(file.path)))
    except InputError as error:
        if file.is_text or file.head.startswith(("II*", "MM")):
            raise
        raise single_grid(file.name) from error
    raster = read_raster(Source(file.path, [_choose_band(file)]), feedback=file.feedback)
    if raster.metadata:
        return replace(raster, values=file.without_dummies(raster.values))
    # Grids exported from Geoplot keep its dummy without declaring it.
    undeclared = np.nanmax(raster.values) == GEOPLOT_DUMMY and (raster.values == GEOPLOT_DUMMY).sum() > 10
    values = file.without_dummies(raster.values, [GEOPLOT_DUMMY] if undeclared and file.options.dummy is None else [])
    if raster.grid.transform == Affine.scale(1, -1) and not raster.grid.crs:
        options = file.options
        return Traverses(
            values,
            SurveyInfo(sample_interval=options.sample_interval or 1, traverse_interval=options.traverse_interval or 1),
        )
    down, across = raster.grid.spacing
    if across > _ELONGATED * down:
        info = SurveyInfo("columns", sample_interval=down, traverse_interval=across)
    else:
        info = SurveyInfo("rows", sample_interval=across, traverse_interval=down)
    return Raster(values, raster.grid, info.stored_in({}))


def _choose_band(file: FieldFile) -> int:
    """The user's band, else one that is called a gradient, else the first."""
    with Stack([file.path]) as stack:
        names, bands = stack.names, stack.readers[0].bands
    if wanted := file.options.channel.strip():
        index = find_column(names, [wanted])
        if index is None and wanted not in map(str, bands):
            raise unknown_channel(file.name, wanted, ", ".join(names[:30]))
        return int(wanted) if index is None else bands[index]
    index = next((index for index, name in enumerate(names) if "grad" in name.lower()), 0)
    if len(bands) > 1:
        file.feedback.info(tr("{name}: the readings come from band {band}.", name=file.name, band=bands[index]))
    return bands[index]
