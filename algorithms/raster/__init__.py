"""Rasters on disk and in memory. The only package that imports rasterio.

Arrays are indexed (row, column), or (band, row, column), and NaN is NoData.
"""

import warnings

from affine import Affine

from .area import Area
from .grid import Block, Grid
from .memory import MAX_CELLS, Raster, check_size, read_raster, write_raster
from .metadata import Metadata, with_step
from .source import Source
from .stack import Stack
from .writer import Writer

# QGIS shows users every warning. affine 3 prefers an operator that affine 2, which most have, lacks.
warnings.filterwarnings("ignore", "Use `@` matmul", PendingDeprecationWarning)

__all__ = [
    "MAX_CELLS",
    "Affine",
    "Area",
    "Block",
    "Grid",
    "Metadata",
    "Raster",
    "Source",
    "Stack",
    "Writer",
    "check_size",
    "read_raster",
    "with_step",
    "write_raster",
]
