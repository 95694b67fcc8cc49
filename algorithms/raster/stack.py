"""Several rasters read as one, block by block, on the cells of the first."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import DTypeLike

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from .align import Aligned, covering_block, same_crs
from .area import Area
from .grid import TILE, Block
from .source import Reader, Source

# GDAL's own default is a share of the machine's memory, which a single pass over a large raster would fill.
_CACHE_BYTES = 192 << 20
_MOST_STRIP_BYTES = 2 << 30
_BLOCK_VALUES = 1 << 21


class Stack:
    """All bands of ``sources`` on the first one's cells, cropped to ``area``. Use it in a ``with`` block.

    ``grid`` is the cropped grid, ``metadata`` that of the first raster, and ``names`` has a unique name for each
    band: its description if it has one (see ``described``), else its file's name.
    """

    def __init__(
        self,
        sources: Sequence[Source | str | os.PathLike[str]],
        *,
        area: Area | None = None,
        feedback: Feedback = SILENT,
    ) -> None:
        if not sources:
            raise InputError(tr("Choose at least one raster."))
        self.area, self._feedback = area, feedback
        with ExitStack() as resources:
            self.readers = []
            for source in sources:
                self.readers.append(Reader(source if isinstance(source, Source) else Source(source)))
                resources.callback(self.readers[-1].close)
            # A file in strips is decoded a whole row at a time, and the rows must last until the last block across.
            strips = sum(reader.strip_bytes for reader in self.readers) * (TILE + 128)
            resources.enter_context(rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES + min(strips, _MOST_STRIP_BYTES)))
            first = self.readers[0]
            self.grid = first.grid.part(area.block(first.grid)) if area else first.grid
            self._aligned = [self._align(reader) for reader in self.readers]
            self._resources = resources.pop_all()
        self.metadata = first.metadata
        self.exact_dtype = np.result_type(np.float32, *(reader.dtype for reader in self.readers))
        self.names = _unique([name for reader in self.readers for name in _band_names(reader)])
        self.described = [bool(text) for reader in self.readers for text in reader.descriptions]
        self.categorical = [reader.source.categorical for reader in self.readers for _ in reader.bands]

    def _align(self, reader: Reader) -> Aligned:
        first = self.readers[0]
        names = {"name": reader.name, "first": first.name}
        if covering_block(reader.grid, self.grid) is None:
            raise InputError(tr("{name} does not overlap {first}. Check their CRSs and extents.", **names))
        aligned = Aligned(reader, self.grid)
        if bool(reader.grid.crs) != bool(first.grid.crs):
            self._feedback.warn(tr("Only one of {name} and {first} has a CRS. They are taken to share it.", **names))
        if not same_crs(reader.grid, first.grid):
            self._feedback.info(tr("{name} is in another CRS: it is reprojected and aligned to {first}.", **names))
        elif aligned.offset is None:
            self._feedback.info(tr("{name} is on another grid: it is resampled and aligned to {first}.", **names))
        elif not reader.grid.transform.almost_equals(first.grid.transform) or reader.grid.shape != first.grid.shape:
            self._feedback.info(tr("{name} has another extent: it is aligned to {first}.", **names))
        return aligned

    def __enter__(self) -> Stack:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()
        for reader in self.readers:
            if reader.infinite:
                self._feedback.warn(tr("{name} holds infinite values. They are treated as NoData.", name=reader.name))

    def blocks(self, outputs: int = 0) -> list[Block]:
        """Blocks that cover the grid, sized for the input bands and this many output bands."""
        return self.grid.blocks(min(_BLOCK_VALUES // (len(self.names) + outputs), 1 << 19))

    def read(
        self, block: Block | None = None, *, halo: int = 0, dtype: DTypeLike = np.float32, masked: bool = True
    ) -> np.ndarray:
        """Values (band, row, column) of a block with ``halo`` more cells on every side. Safe on any thread.

        Cells outside the area are NaN, unless ``masked`` is turned off.
        """
        rows, columns = (slice(span.start - halo, span.stop + halo) for span in block or self.grid.whole)
        part = self.grid.part((rows, columns))
        values = np.empty((len(self.names), *part.shape), dtype)
        start = 0
        for aligned in self._aligned:
            count = len(aligned.reader.bands)
            aligned.read((rows, columns), values[start : start + count])
            start += count
        if self.area and masked:
            values[:, ~self.area.inside(part)] = np.nan
        return values


def _band_names(reader: Reader) -> list[str]:
    stem = Path(reader.name).stem
    return [
        description or (stem if len(reader.bands) == 1 else f"{stem}_{band}")
        for band, description in zip(reader.bands, reader.descriptions)
    ]


def _unique(names: list[str]) -> list[str]:
    unique: list[str] = []
    for name in names:
        candidate, copy = name, 1
        while candidate in unique:
            copy += 1
            candidate = f"{name}_{copy}"
        unique.append(candidate)
    return unique
