"""Whole single-band rasters, for the tools that cannot work block by block."""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace

import numpy as np

from ..errors import InputError, LimitError
from ..feedback import SILENT, Feedback
from ..language import tr
from .area import Area
from .grid import Grid
from .metadata import Metadata
from .source import Source
from .stack import Stack
from .writer import Writer

MAX_CELLS = 100_000_000


@dataclass(frozen=True)
class Raster:
    """Float32 ``values`` (row, column) with NaN for NoData, their place, and their metadata."""

    values: np.ndarray
    grid: Grid
    metadata: Metadata = field(default_factory=dict)


def check_size(grid: Grid, name: str, limit: int = MAX_CELLS) -> None:
    """Refuse a grid of more than ``limit`` cells. Call it before allocating."""
    if grid.cells > limit:
        raise LimitError(
            tr(
                "{name} has {cells} cells, and this tool's limit is {limit}. Work on a smaller area, or larger cells.",
                name=name,
                cells=grid.cells,
                limit=limit,
            )
        )


def read_raster(
    source: Source | str | os.PathLike[str],
    *,
    area: Area | None = None,
    limit: int = MAX_CELLS,
    feedback: Feedback = SILENT,
) -> Raster:
    """Read the first band of ``source``. A raster with no values, or over ``limit`` cells, is refused."""
    source = source if isinstance(source, Source) else Source(source)
    with Stack([replace(source, bands=(source.bands or [1])[:1])], area=area, feedback=feedback) as stack:
        name = stack.readers[0].name
        check_size(stack.grid, name, limit)
        values = np.empty(stack.grid.shape, np.float32)
        for block in feedback.each(stack.blocks()):
            values[block] = stack.read(block)[0]
    if np.isnan(values).all():
        raise no_values(name)
    return Raster(values, stack.grid, stack.metadata)


def no_values(name: str) -> InputError:
    """The error for a raster that is all NoData."""
    return InputError(
        tr("{name} has no values here: every cell is NoData. Check its NoData setting, extent and mask.", name=name)
    )


def write_raster(path: str | os.PathLike[str], raster: Raster, *, name: str = "", feedback: Feedback = SILENT) -> None:
    """Write a GeoTIFF whose band is called ``name``."""
    with Writer(path, raster.grid, [name], metadata=raster.metadata, feedback=feedback) as writer:
        for block in feedback.each(raster.grid.blocks()):
            writer.write(block, raster.values[block])
