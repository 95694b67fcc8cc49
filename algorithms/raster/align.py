"""Reading a raster on the cells of another."""

from __future__ import annotations

import numpy as np
from rasterio import warp
from rasterio._err import CPLE_BaseError
from rasterio.enums import Resampling
from rasterio.errors import RasterioError

from ..errors import InputError
from ..language import tr
from .crs import parse_crs
from .grid import Block, Grid, shift
from .source import Reader

_LOCAL = 'LOCAL_CS["site grid",UNIT["metre",1]]'
_MOST_SOURCE_VALUES = 1 << 24


def same_crs(first: Grid, second: Grid) -> bool:
    """A raster without a CRS is taken to share the other's."""
    return not first.crs or not second.crs or first.crs == second.crs or parse_crs(first.crs) == parse_crs(second.crs)


def cell_offset(source: Grid, target: Grid) -> tuple[int, int] | None:
    """The row and column of ``target``'s first cell in ``source``, if the two share their cells."""
    if not same_crs(source, target):
        return None
    rows, columns = np.array([0, 0, target.height]), np.array([0, target.width, 0])
    offsets = np.array(source.index(*(target.transform * (columns, rows)))) - [rows, columns]
    whole = np.round(offsets[:, :1])
    return (int(whole[0, 0]), int(whole[1, 0])) if np.abs(offsets - whole).max() < 1e-3 else None


def covering_block(source: Grid, target: Grid, margin: int = 0) -> Block | None:
    """The cells of ``source`` under ``target``, if any."""
    rows, columns = np.meshgrid(np.linspace(0, target.height, 9), np.linspace(0, target.width, 9))
    x, y = target.transform * (columns.ravel(), rows.ravel())
    if not same_crs(source, target):
        try:
            x, y = np.array(warp.transform(parse_crs(target.crs), parse_crs(source.crs), x, y))
        except (RasterioError, CPLE_BaseError):
            return None
    known = np.isfinite(x) & np.isfinite(y)
    return source.around(x[known], y[known], margin) if known.any() else None


def resample(
    values: np.ndarray, source: Grid, target: Grid, *, method: str = "bilinear", **options: object
) -> np.ndarray:
    """Float ``values`` on ``source``, resampled to ``target`` by a GDAL method such as nearest or bilinear."""
    out = np.full(values.shape[:-2] + target.shape, np.nan, values.dtype)
    shared = same_crs(source, target)
    try:
        # One band at a time: together, a band's NaN would spread wherever another band has a value.
        for band, result in zip(values.reshape(-1, *source.shape), out.reshape(-1, *target.shape)):
            warp.reproject(
                band,
                result,
                src_transform=source.transform,
                src_crs=parse_crs(_LOCAL if shared else source.crs),
                dst_transform=target.transform,
                dst_crs=parse_crs(_LOCAL if shared else target.crs),
                src_nodata=np.nan,
                dst_nodata=np.nan,
                resampling=Resampling[method],
                **options,
            )
    except (RasterioError, CPLE_BaseError) as error:
        raise InputError(tr("The rasters cannot be aligned. Check their CRSs. ({error})", error=error)) from error
    return out


class Aligned:
    """A raster as seen on the cells of ``grid``."""

    def __init__(self, reader: Reader, grid: Grid) -> None:
        self.reader, self.grid = reader, grid
        self.offset = cell_offset(reader.grid, grid)
        self.method = "nearest" if reader.source.categorical else "bilinear"
        # GDAL would size its kernel for each block anew, and the result would depend on the blocks.
        self.scales = [min(own / wanted, 1) for own, wanted in zip(reader.grid.spacing, grid.spacing)]

    def read(self, block: Block, out: np.ndarray) -> None:
        """Fill ``out`` (band, row, column) for a block of ``grid``."""
        if self.offset is not None:
            self.reader.read(shift(block, *self.offset), out)
            return
        target = self.grid.part(block)
        under = covering_block(self.reader.grid, target, margin=2 + int(1 / min(self.scales)))
        if under is None:
            out.fill(np.nan)
            return
        source = self.reader.grid.part(under)
        if source.cells * len(out) > _MOST_SOURCE_VALUES and target.cells > 1:
            for half in _halves(target):
                self.read(shift(half, block[0].start, block[1].start), out[:, half[0], half[1]])
            return
        values = np.empty((len(out), *source.shape), out.dtype)
        self.reader.read(under, values)
        out[...] = resample(values, source, target, method=self.method, YSCALE=self.scales[0], XSCALE=self.scales[1])


def _halves(grid: Grid) -> list[Block]:
    rows, columns = grid.whole
    if grid.height > grid.width:
        return [(slice(0, grid.height // 2), columns), (slice(grid.height // 2, grid.height), columns)]
    return [(rows, slice(0, grid.width // 2)), (rows, slice(grid.width // 2, grid.width))]
