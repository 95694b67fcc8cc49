"""A made-up landscape, for the tutorial, tests and benchmarks."""

from __future__ import annotations

import math

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, check_size
from .terrain.drainage import drainage

# ETRS89 / UTM zone 32N, in full, since rasterio's own database of codes may be out of reach.
_CRS = (
    'PROJCS["ETRS89 / UTM zone 32N",GEOGCS["ETRS89",DATUM["European_Terrestrial_Reference_System_1989",'
    'SPHEROID["GRS 1980",6378137,298.257222101]],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]],'
    'PROJECTION["Transverse_Mercator"],PARAMETER["latitude_of_origin",0],PARAMETER["central_meridian",9],'
    'PARAMETER["scale_factor",0.9996],PARAMETER["false_easting",500000],PARAMETER["false_northing",0],'
    'UNIT["metre",1],AUTHORITY["EPSG","25832"]]'
)
_CARVED_CELLS = 700_000
_LEVELS = 4


def simulate_dem(
    seed: int,
    *,
    size: int | tuple[int, int] = 300,
    cell: float = 10.0,
    mean_slope: float = 12.0,
    lowest: float = 120.0,
    origin: tuple[float, float] = (500_000.0, 5_700_000.0),
    crs: str = _CRS,
    feedback: Feedback = SILENT,
) -> Raster:
    """Hills with branching valleys and level valley floors. The same seed gives the same land.

    ``size`` is the cells on a side, or rows and columns; ``cell`` and ``lowest`` are in metres, ``mean_slope`` is in
    percent, and ``origin`` is the north-west corner. Coarse random hills are refined by halving the cells, and at each
    scale valleys are carved where water gathers.
    """
    from scipy.ndimage import gaussian_filter

    height, width = (size, size) if isinstance(size, int) else size
    if min(height, width) < 2 or cell <= 0:
        raise InputError(tr("A landscape needs at least 2 × 2 cells, and cells that have a size."))
    grid = Grid(height, width, Affine(cell, 0, origin[0], 0, -cell, origin[1]), crs)
    check_size(grid, "DEM")
    random = np.random.default_rng(seed)
    shapes = [(math.ceil(height / 2**n) + 8, math.ceil(width / 2**n) + 8) for n in range(_LEVELS, -1, -1)]
    z = 12 * gaussian_filter(random.standard_normal(shapes[0], np.float32), 2.5)
    for level, shape in enumerate(feedback.each(shapes)):
        if level:
            z = gaussian_filter(2 * z.repeat(2, 0).repeat(2, 1)[2 : 2 + shape[0], 2 : 2 + shape[1]], 0.9, truncate=3)
        z += 0.07 * 0.8**level * gaussian_filter(random.standard_normal(shape, np.float32), 1, truncate=2)
        for _ in range(2 if z.size <= _CARVED_CELLS and level < _LEVELS else 0):
            area = drainage(Raster(z, Grid(*shape, Affine.identity())), feedback.quiet()).area
            z -= 0.2 * 0.6**level * gaussian_filter(np.log(area).astype(np.float32), 0.7)
    z = _with_valley_floors(z[4:-4, 4:-4])
    step = 1 + height // 300
    slope = np.hypot(z[:-1:step, 1:] - z[:-1:step, :-1], z[1::step, :-1] - z[:-1:step, :-1]).mean()
    return Raster(((z - z.min()) * (mean_slope / 100 * cell / slope) + lowest).astype(np.float32), grid)


def _with_valley_floors(z: np.ndarray) -> np.ndarray:
    """Flatten the lowest land, as sediment does."""
    level, spread = np.percentile(z[:: 1 + len(z) // 300], 15), z.std()
    softness = np.float32(0.1 * spread)
    return 0.15 * z + 0.85 * softness * np.logaddexp(0, (z - np.float32(level)) / softness)
