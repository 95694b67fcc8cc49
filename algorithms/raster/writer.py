"""Writing a tiled, compressed GeoTIFF block by block."""

from __future__ import annotations

import math
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from rasterio._err import CPLE_BaseError
from rasterio.enums import Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from ..classes import MapClass
from ..errors import OutputError
from ..feedback import SILENT, Feedback
from ..language import tr
from .crs import parse_crs
from .grid import TILE, Block, Grid
from .metadata import Metadata, to_tags
from .sidecars import write_attribute_table

_OVERVIEW_FROM_CELLS = 1 << 22
_OVERVIEW_STEP = 4
# Every program reads Deflate, but on a large raster it takes longer than all the rest of most tools.
_PORTABLE, _FAST = {"compress": "deflate", "zlevel": 1}, {"compress": "zstd", "zstd_level": 1}
_FAST_FROM_BYTES = 10 << 20


class Writer:
    """A raster being written, with one band for each of ``names``. Use it in a ``with`` block.

    NoData is NaN in float rasters and 0 in integer ones. A large raster gets a ``.ovr`` file beside it, filled from
    the same blocks, so blocks must start on tile corners as those of :meth:`Grid.blocks` do.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        grid: Grid,
        names: Sequence[str] = ("",),
        *,
        dtype: str = "float32",
        metadata: Metadata | None = None,
        classes: Sequence[MapClass] = (),
        rgb: bool = False,
        feedback: Feedback = SILENT,
    ) -> None:
        """``classes`` colour and label the values from 1 up. With ``rgb``, bands are red, green, blue and alpha."""
        self.path, self._dtype, self._classes = Path(path), dtype, classes
        self._overview_path = Path(f"{path}.ovr")
        self._overview = None
        profile = {
            "driver": "GTiff",
            "count": len(names),
            "dtype": dtype,
            "nodata": None if rgb else np.nan if np.dtype(dtype).kind == "f" else 0,
            "crs": parse_crs(grid.crs) or None,
            "tiled": True,
            "interleave": "band",
            **(_FAST if grid.cells * len(names) * np.dtype(dtype).itemsize > _FAST_FROM_BYTES else _PORTABLE),
            "bigtiff": "if_safer",
            "num_threads": feedback.threads,
            **({"photometric": "rgb", "alpha": "yes"} if rgb else {"photometric": "minisblack"} if not classes else {}),
        }
        with self._reporting():
            self._dataset = _create(self.path, grid, 1, profile)
            self._dataset.descriptions = tuple(names)
            self._dataset.update_tags(**to_tags(metadata or {}))
            if classes:
                table = {value: (*item.rgb, 255) for value, item in enumerate(classes, 1)}
                self._dataset.write_colormap(1, {0: (0, 0, 0, 0), **table})
            if grid.cells > _OVERVIEW_FROM_CELLS:
                self._overview = _create(self._overview_path, grid, _OVERVIEW_STEP, profile)

    def write(self, block: Block, values: np.ndarray) -> None:
        """Write (row, column) or (band, row, column) values. Call it from one thread."""
        values = values.reshape(-1, *values.shape[-2:]).astype(self._dtype, copy=False)
        with self._reporting():
            self._dataset.write(values, window=Window.from_slices(*block))
            if self._overview is not None:
                coarse = values[:, ::_OVERVIEW_STEP, ::_OVERVIEW_STEP]
                row, column = (span.start // _OVERVIEW_STEP for span in block)
                self._overview.write(coarse, window=Window(column, row, coarse.shape[2], coarse.shape[1]))

    def __enter__(self) -> Writer:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is not None:
            self._discard()
            return
        try:
            with self._reporting():
                self._finish()
        except OutputError:
            self._discard()
            raise

    def _finish(self) -> None:
        self._dataset.close()
        if self._overview is not None:
            levels = math.ceil(math.log(max(self._overview.shape) / (2 * TILE), _OVERVIEW_STEP))
            if levels > 0:
                self._overview.build_overviews([_OVERVIEW_STEP ** (n + 1) for n in range(levels)], Resampling.nearest)
            self._overview.close()
        if self._classes:
            write_attribute_table(self.path, self._classes)
        # rasterio does not report a failure to flush, such as a full disk; the last tile is then unreadable.
        with rasterio.open(self.path) as written:
            row, column = ((size - 1) // TILE for size in written.shape)
            written.block_size(written.count, row, column)
            written.read([written.count], window=Window(written.width - 1, written.height - 1, 1, 1))

    def _discard(self) -> None:
        for dataset in filter(None, (self._dataset, self._overview)):
            with suppress(RasterioError, CPLE_BaseError):
                dataset.close()
            Path(dataset.name).unlink(missing_ok=True)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", NotGeoreferencedWarning)
                yield
        except (RasterioError, CPLE_BaseError) as error:
            raise OutputError(
                tr(
                    "{name} cannot be written. Check the folder and the free disk space. ({error})",
                    name=self.path.name,
                    error=error,
                )
            ) from error


def _create(path: Path, grid: Grid, step: int, profile: dict[str, object]) -> rasterio.io.DatasetWriter:
    return rasterio.open(
        path,
        "w",
        height=math.ceil(grid.height / step),
        width=math.ceil(grid.width / step),
        transform=grid.transform * Affine.scale(step),
        blockxsize=TILE // step,
        blockysize=TILE // step,
        **profile,
    )
