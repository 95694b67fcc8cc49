"""A made-up landscape, for the tutorial, tests and benchmarks."""

from __future__ import annotations

import math

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, check_size
from .terrain.depressions import fill_depressions
from .terrain.drainage import drainage
from .terrain.flats import resolve_flats
from .terrain.lattice import NEIGHBOURS, Lattice

# ETRS89 / UTM zone 32N, in full, since rasterio's own database of codes may be out of reach.
_CRS = (
    'PROJCS["ETRS89 / UTM zone 32N",GEOGCS["ETRS89",DATUM["European_Terrestrial_Reference_System_1989",'
    'SPHEROID["GRS 1980",6378137,298.257222101]],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]],'
    'PROJECTION["Transverse_Mercator"],PARAMETER["latitude_of_origin",0],PARAMETER["central_meridian",9],'
    'PARAMETER["scale_factor",0.9996],PARAMETER["false_easting",500000],PARAMETER["false_northing",0],'
    'UNIT["metre",1],AUTHORITY["EPSG","25832"]]'
)
_ERODED_CELLS = 700_000
_LEVELS = 4
_CONCAVITY = 0.5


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
    of the coarser scales streams erode them.
    """
    from scipy.ndimage import gaussian_filter

    height, width = (size, size) if isinstance(size, int) else size
    if min(height, width) < 2 or cell <= 0:
        raise InputError(tr("A landscape needs at least 2 × 2 cells, and cells that have a size."))
    grid = Grid(height, width, Affine(cell, 0, origin[0], 0, -cell, origin[1]), crs)
    check_size(grid, "DEM")
    random = np.random.default_rng(seed)
    shapes = [(math.ceil(height / 2**n) + 8, math.ceil(width / 2**n) + 8) for n in range(_LEVELS, -1, -1)]
    z = 3 * gaussian_filter(random.standard_normal(shapes[0], np.float32), 1.5)
    steepness = np.exp(4 * gaussian_filter(random.standard_normal(shapes[0], np.float32), 3))
    for level, shape in enumerate(feedback.each(shapes)):
        if level:
            z, steepness = 2 * _refined(z, shape), _refined(steepness, shape)
        eroding = level < _LEVELS - 1 and z.size <= _ERODED_CELLS
        z += (0.5 if eroding else 0.05) * gaussian_filter(random.standard_normal(shape, np.float32), 0.8, truncate=2)
        for _ in range(2 if eroding else 0):
            z = gaussian_filter(_eroded(z, steepness * 2 ** (0.6 * level), feedback.quiet()), 0.4)
    z = _with_valley_floors(z[4:-4, 4:-4])
    step = 1 + height // 300
    slope = np.hypot(z[:-1:step, 1:] - z[:-1:step, :-1], z[1::step, :-1] - z[:-1:step, :-1]).mean()
    return Raster(((z - z.min()) * (mean_slope / 100 * cell / slope) + lowest).astype(np.float32), grid)


def _refined(values: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """The same surface on cells of half the size."""
    from scipy.ndimage import correlate1d

    for axis in (0, 1):
        values = correlate1d(values.repeat(2, axis), np.array([1, 4, 6, 4, 1]) / 16, axis)
    return values[4 : 4 + shape[0], 4 : 4 + shape[1]]


def _eroded(z: np.ndarray, steepness: np.ndarray, feedback: Feedback) -> np.ndarray:
    """The land that the streams of ``z`` would leave in balance, where slope falls as a power of drainage area."""
    area = drainage(Raster(z, Grid(z.shape[0], z.shape[1], Affine.identity())), feedback).area
    lattice = Lattice.around(z)
    fill_depressions(lattice, feedback)
    rank = resolve_flats(lattice, feedback).rank
    cells = lattice.inner(np.arange(lattice.z.size)).ravel()
    around, lengths = cells + lattice.offsets[:, None], np.hypot(*np.transpose(NEIGHBOURS))
    drop = lattice.z[cells] - lattice.z[around]
    drop = np.where(drop == 0, 1e-15 * (rank[cells] - rank[around]), drop)
    way, inland = np.argmax(drop / lengths[:, None], axis=0), ~np.isnan(drop).any(axis=0)
    below, rise = np.arange(lattice.z.size), np.zeros(lattice.z.size)
    below[cells] += inland * lattice.offsets[way]
    rise[cells] = inland * lengths[way] * (steepness * area**-_CONCAVITY).ravel()
    while rise[below].any():
        rise, below = rise + rise[below], below[below]
    return lattice.inner(rise).astype(np.float32)


def _with_valley_floors(z: np.ndarray) -> np.ndarray:
    """Flatten the lowest land, as sediment does."""
    level, spread = np.percentile(z[:: 1 + len(z) // 300], 15), z.std()
    softness = np.float32(0.1 * spread)
    return 0.15 * z + 0.85 * softness * np.logaddexp(0, (z - np.float32(level)) / softness)
