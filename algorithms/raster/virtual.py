"""Small VRT files that show a raster in another way without copying it."""

from __future__ import annotations

import math
import os
from html import escape
from pathlib import Path

from affine import Affine

from .grid import Grid
from .metadata import Metadata, to_tags
from .source import VIEW_TAG, open_dataset


def view_path(raster: Path) -> Path:
    """Where the north-up view of a raster is kept."""
    return raster.with_name(f"{raster.name}.view.vrt")


def north_up(grid: Grid) -> Grid:
    """A north-up grid so fine that every cell of ``grid`` holds the centre of one of its cells."""
    t = grid.transform
    across, down = math.hypot(t.a, t.d), math.hypot(t.b, t.e)
    if abs(t.d) < 1e-9 * across and abs(t.b) < 1e-9 * down:
        width, height = across, down
    elif abs(t.a) < 1e-9 * across and abs(t.e) < 1e-9 * down:
        width, height = down, across
    else:
        # A turned square of side s always holds a point of a lattice whose spacing is below s / √2.
        width = height = min(across, down) / 1.5
    west, south, east, north = grid.bounds
    shape = math.ceil((north - south) / height - 1e-6), math.ceil((east - west) / width - 1e-6)
    return Grid(*shape, Affine(width, 0, west, 0, -height, north), grid.crs)


def write_view(raster: Path, grid: Grid, like: Path | None = None) -> Path:
    """Write the north-up view of ``raster`` beside it. QGIS's own view of a rotated raster drops readings.

    ``like`` is a raster with the same band type, for a single-band ``raster`` that cannot be opened yet.
    """
    with open_dataset(os.fspath(like or raster)) as dataset:
        names = [""] if like else [name or "" for name in dataset.descriptions]
        kind, nodata = {"uint8": "Byte", "uint16": "UInt16"}.get(dataset.dtypes[0], "Float32"), dataset.nodata
    view = north_up(grid)
    bands = mapping = ""
    for band, name in enumerate(names, 1):
        bands += (
            f'<VRTRasterBand dataType="{kind}" band="{band}" subClass="VRTWarpedRasterBand">'
            f"<Description>{escape(name)}</Description>"
            + ("" if nodata is None else f"<NoDataValue>{nodata}</NoDataValue>")
            + "</VRTRasterBand>"
        )
        mapping += (
            f'<BandMapping src="{band}" dst="{band}">'
            + (
                ""
                if nodata is None
                else f"<SrcNoDataReal>{nodata}</SrcNoDataReal><DstNoDataReal>{nodata}</DstNoDataReal>"
            )
            + "</BandMapping>"
        )
    warp = (
        f"<GDALWarpOptions><ResampleAlg>NearestNeighbour</ResampleAlg><WorkingDataType>{kind}</WorkingDataType>"
        f'<Option name="INIT_DEST">{0 if nodata is None else "NO_DATA"}</Option>'
        f'<SourceDataset relativeToVRT="1">{escape(raster.name)}</SourceDataset><Transformer><GenImgProjTransformer>'
        f"<SrcGeoTransform>{_numbers(grid.transform)}</SrcGeoTransform>"
        f"<DstGeoTransform>{_numbers(view.transform)}</DstGeoTransform>"
        f"</GenImgProjTransformer></Transformer><BandList>{mapping}</BandList></GDALWarpOptions>"
    )
    _write(view_path(raster), view, {VIEW_TAG: raster.name}, bands + warp, ' subClass="VRTWarpedDataset"')
    return view_path(raster)


def write_band_link(path: Path, target: str, band: int, grid: Grid, name: str, metadata: Metadata) -> None:
    """Write a VRT that is one float32 band of ``target``, a path that is absolute or relative to the VRT."""
    body = (
        f'<VRTRasterBand dataType="Float32" band="1"><Description>{escape(name)}</Description>'
        "<NoDataValue>nan</NoDataValue><SimpleSource>"
        f'<SourceFilename relativeToVRT="{int(not Path(target).is_absolute())}">'
        f"{escape(target)}</SourceFilename><SourceBand>{band}</SourceBand></SimpleSource></VRTRasterBand>"
    )
    _write(path, grid, to_tags(metadata), body)


def _numbers(transform: Affine) -> str:
    return ",".join(repr(float(value)) for value in transform.to_gdal())


def _write(path: Path, grid: Grid, tags: dict[str, str], body: str, attributes: str = "") -> None:
    items = "".join(f'<MDI key="{key}">{escape(value)}</MDI>' for key, value in tags.items())
    path.write_text(
        f'<VRTDataset rasterXSize="{grid.width}" rasterYSize="{grid.height}"{attributes}>'
        + (f"<SRS>{escape(grid.crs)}</SRS>" if grid.crs else "")
        + f"<GeoTransform>{_numbers(grid.transform)}</GeoTransform><Metadata>{items}</Metadata>{body}</VRTDataset>\n",
        encoding="utf-8",
    )
