"""Reading one raster file, with its scale, offset and masks applied."""

from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import DTypeLike
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from ..errors import InputError
from ..language import tr
from .grid import Block, Grid, shift
from .metadata import from_tags

VIEW_TAG = "FUZZYGROUND_VIEW_OF"
# Programs mark NoData with values near the float32 limit, and these do not always compare equal after rounding.
LARGEST_READING = 1e37


@dataclass(frozen=True)
class Source:
    """A raster file, and what the user set on its layer. Bands count from 1.

    ``nodata`` gives further ranges of NoData for a band, and ``keep_nodata`` the bands whose NoData value in the
    file is a real value after all. A ``categorical`` raster holds codes, which are never interpolated.
    """

    path: str | os.PathLike[str]
    bands: Sequence[int] | None = None
    crs: str | None = None
    nodata: Mapping[int, Sequence[tuple[float, float]]] = field(default_factory=dict)
    keep_nodata: Sequence[int] = ()
    categorical: bool = False


def open_dataset(path: str) -> rasterio.DatasetReader:
    """Open a raster, or the raster that it is a north-up view of."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", NotGeoreferencedWarning)
            dataset = rasterio.open(path)
            original = dataset.tags().get(VIEW_TAG) if dataset.driver == "VRT" else None
            if original:
                dataset.close()
                dataset = rasterio.open(Path(path).parent / original)
    except RasterioError as error:
        raise InputError(
            tr("{path} cannot be opened as a raster. Save it as a GeoTIFF first. ({error})", path=path, error=error)
        ) from error
    return dataset


class Reader:
    """An open :class:`Source`. Safe to read from several threads."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._dataset = dataset = open_dataset(os.fspath(source.path))
        self._lock = threading.Lock()
        self.infinite = False
        self.name = Path(dataset.name).name
        try:
            self.bands = self._choose_bands()
            self.metadata = from_tags(dataset.tags(), self.name)
            self.grid = self._grid()
        except InputError:
            dataset.close()
            raise
        self.dtype = np.result_type(*(dataset.dtypes[band - 1] for band in self.bands))
        in_strips = dataset.block_shapes[0][1] >= dataset.width
        self.strip_bytes = in_strips * dataset.width * dataset.count * self.dtype.itemsize
        self.descriptions = [dataset.descriptions[band - 1] or "" for band in self.bands]

    def _choose_bands(self) -> list[int]:
        dataset = self._dataset
        own = [band for band, use in zip(dataset.indexes, dataset.colorinterp) if use != ColorInterp.alpha]
        bands = list(self.source.bands or own)
        if not bands or not set(bands) <= set(dataset.indexes):
            raise InputError(
                tr("{name} has {count} bands. Choose a band that it has.", name=self.name, count=dataset.count)
            )
        if any("complex" in dataset.dtypes[band - 1] for band in bands):
            raise InputError(tr("{name} holds complex numbers. Convert them to amplitudes first.", name=self.name))
        return bands

    def _grid(self) -> Grid:
        dataset = self._dataset
        transform = dataset.transform
        if transform.is_degenerate or not np.isfinite(transform[:6]).all():
            raise InputError(tr("The cells of {name} have no size. Georeference it again.", name=self.name))
        if transform == Affine.identity() and not dataset.crs:
            # Not georeferenced. QGIS draws such an image below the origin, with its first row on top.
            transform = Affine.scale(1, -1)
        crs = self.source.crs if self.source.crs is not None else dataset.crs.to_wkt() if dataset.crs else ""
        return Grid(dataset.height, dataset.width, transform, crs)

    def close(self) -> None:
        with self._lock:
            self._dataset.close()

    def read(self, block: Block, out: np.ndarray) -> None:
        """Fill ``out`` (band, row, column) from a block, which may reach outside the raster."""
        inside = self.grid.clip(block)
        if inside != block:
            out.fill(np.nan)
        if inside is not None:
            rows, columns = shift(inside, -block[0].start, -block[1].start)
            with np.errstate(over="ignore", invalid="ignore"):
                self._read_inside(Window.from_slices(*inside), out[:, rows, columns])

    def _read_inside(self, window: Window, out: np.ndarray) -> None:
        dataset = self._dataset
        with self._lock:
            flags, nodata, scales, offsets = (
                dataset.mask_flag_enums,
                dataset.nodatavals,
                dataset.scales,
                dataset.offsets,
            )
            try:
                if len(set(dataset.dtypes)) == 1:
                    stored = dataset.read(self.bands, window=window)
                else:
                    stored = [dataset.read(band, window=window) for band in self.bands]
                masked = MaskFlags.per_dataset in flags[self.bands[0] - 1]
                hidden = dataset.read_masks(self.bands[0], window=window) == 0 if masked else None
            except RasterioError as error:
                raise InputError(
                    tr("{name} is damaged or cut short. Copy or make it again.", name=self.name)
                ) from error
        for band, raw, values in zip(self.bands, stored, out):
            scale, offset, dummy = scales[band - 1], offsets[band - 1], nodata[band - 1]
            values[...] = raw if (scale, offset) == (1, 0) else raw * np.float64(scale) + offset
            missing = np.abs(values) > LARGEST_READING
            if raw.dtype.kind == "f" and missing.any() and np.isinf(raw[raw != dummy]).any():
                self.infinite = True
            if dummy is not None and band not in self.source.keep_nodata:
                missing |= raw == _as_stored(dummy, raw.dtype)
            for low, high in self.source.nodata.get(band, ()):
                precision = raw.dtype if raw.dtype == np.float32 else values.dtype
                missing |= (values >= _as_stored(low, precision)) & (values <= _as_stored(high, precision))
            if hidden is not None:
                missing |= hidden
            values[missing] = np.nan


def _as_stored(value: float, dtype: DTypeLike) -> float:
    """A value as a band of this type would hold it."""
    return float(np.float32(value)) if dtype == np.float32 else value


def files_of(source: Source) -> list[str]:
    """The files that hold a raster's values."""
    with open_dataset(os.fspath(source.path)) as dataset:
        return [os.fspath(source.path), *dataset.files]
