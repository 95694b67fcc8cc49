"""Our own exports: plain XYZ or spreadsheet text, and a JSON file beside it with the metadata and history."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Affine, Grid, Raster, check_size, with_step
from ...raster.crs import parse_crs
from ..metadata import SurveyInfo
from .block import Block
from .contents import GEOPLOT_DUMMY, FieldFile

FORMAT = "Fuzzy Ground survey export 1"
_CHUNK_CELLS = 100_000
_EXPLANATIONS = {
    "xyz": "One reading a line: the map coordinates of its cell's centre, and its value. Empty cells are left out.",
    "spreadsheet": "One row of the raster a line, from the first cell. Empty cells hold the dummy value.",
}


def metadata_path(path: Path) -> Path:
    """Where the metadata of an export is kept."""
    return path.with_name(f"{path.name}.metadata.json")


def export_survey(
    raster: Raster,
    path: str | os.PathLike[str],
    *,
    layout: str = "xyz",
    separator: str = ",",
    dummy: float | None = None,
    feedback: Feedback = SILENT,
) -> None:
    """Write ``xyz`` or ``spreadsheet`` text and its metadata. Readings keep every digit of their float32 value."""
    path = Path(path)
    dummy = None if layout == "xyz" else _free_dummy(raster.values, dummy)
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        if dummy is None:
            stream.writelines(_xyz_text(raster, separator, feedback))
        else:
            stream.writelines(_spreadsheet_text(raster.values, separator, dummy, feedback))
    grid = raster.grid
    metadata = with_step(raster.metadata, "exportsurvey", file=path.name, layout=layout)
    record = {
        "format": FORMAT,
        "file": path.name,
        "layout": layout,
        "explanation": _EXPLANATIONS[layout],
        "separator": separator,
        "dummy": dummy,
        "rows": grid.height,
        "columns": grid.width,
        "readings": int(np.isfinite(raster.values).sum()),
        "units": SurveyInfo.of(metadata).units,
        "metres_between_rows": grid.spacing[0],
        "metres_between_columns": grid.spacing[1],
        "bounds": dict(zip(("west", "south", "east", "north"), grid.bounds)),
        "gdal_geotransform": grid.transform.to_gdal(),
        "crs": grid.crs,
        "metadata": metadata,
    }
    metadata_path(path).write_text(json.dumps(record, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def _free_dummy(values: np.ndarray, wanted: float | None) -> float:
    """A dummy that no reading equals."""
    for dummy in (GEOPLOT_DUMMY, -9999.0, -1e30) if wanted is None else (wanted,):
        if not (values == np.float32(dummy)).any():
            return dummy
    raise InputError(tr("Some readings equal the dummy value {value:g} (DUMMY). Choose another.", value=dummy))


def _row_chunks(values: np.ndarray, feedback: Feedback) -> Iterator[tuple[int, np.ndarray]]:
    rows = max(_CHUNK_CELLS // values.shape[1], 1)
    for start in feedback.each(range(0, len(values), rows)):
        yield start, values[start : start + rows].astype(np.float32)


def _spreadsheet_text(values: np.ndarray, separator: str, dummy: float, feedback: Feedback) -> Iterator[str]:
    for _, chunk in _row_chunks(values, feedback):
        texts = np.where(np.isfinite(chunk), chunk, np.float32(dummy)).astype(str).tolist()
        yield "".join(separator.join(row) + "\n" for row in texts)


def _xyz_text(raster: Raster, separator: str, feedback: Feedback) -> Iterator[str]:
    """Points in the order of the traverses, with positions to a thousandth of a cell."""
    t = raster.grid.transform
    digits = max(3 - math.floor(math.log10(min(math.hypot(t.a, t.d), math.hypot(t.b, t.e)))), 3)
    line = separator.join([f"%.{digits}f", f"%.{digits}f", "%s\n"])
    by_columns = SurveyInfo.of(raster.metadata).traverses == "columns"
    yield separator.join(["x", "y", "value\n"])
    for start, chunk in _row_chunks(raster.values.T if by_columns else raster.values, feedback):
        traverse, reading = np.nonzero(np.isfinite(chunk))
        x, y = raster.grid.xy(*((reading, traverse + start) if by_columns else (traverse + start, reading)))
        texts = chunk[traverse, reading].astype(str).tolist()
        yield "".join(line % point for point in zip(x.tolist(), y.tolist(), texts))


def recognises(file: FieldFile) -> bool:
    return metadata_path(file.path).is_file()


def read(file: FieldFile) -> Raster:
    companion = file.beside(metadata_path(file.path))
    try:
        record = json.loads("\n".join(companion.lines))
        grid, metadata = _grid(record), dict(record["metadata"])
        is_xyz, count, dummy = record["layout"] == "xyz", int(record["readings"]), float(record["dummy"] or 0)
        with_step(metadata, "")
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise InputError(
            tr("{name} is damaged. Remove it to import the readings alone.", name=companion.name)
        ) from error
    check_size(grid, file.name)
    block = Block(file)
    if is_xyz:
        values = _on_grid(block, grid) if len(block) == count and block.width >= 3 else None
    else:
        values = file.without_dummies(block.matrix(), [dummy]) if (len(block), block.width) == grid.shape else None
    if values is None:
        raise InputError(
            tr(
                "{place}: the readings that end here do not fit {metadata}. If the file was changed on purpose, "
                "remove that metadata; if not, it is cut short.",
                place=block.at(-1),
                metadata=companion.name,
            )
        )
    return Raster(values, grid, metadata)


def _grid(record: dict[str, Any]) -> Grid:
    transform = Affine.from_gdal(*map(float, record["gdal_geotransform"]))
    grid = Grid(int(record["rows"]), int(record["columns"]), transform, str(record["crs"]))
    parse_crs(grid.crs)
    if record["format"] != FORMAT or min(grid.shape) < 1 or not 1e-30 < abs(transform.determinant) < 1e30:
        raise ValueError(record["format"])
    if not np.isfinite(transform[:6]).all():
        raise ValueError(transform)
    return grid


def _on_grid(block: Block, grid: Grid) -> np.ndarray | None:
    """The readings in their cells, if each lies at the centre of one of its own."""
    x, y, readings = block.columns([0, 1, 2])
    with np.errstate(all="ignore"):
        index = np.array(grid.index(x, y))
        if not ((np.abs(index % 1 - 0.5) < 0.25) & (index > 0) & (index < np.array(grid.shape)[:, None])).all():
            return None
    cells = np.ravel_multi_index(tuple(index.astype(np.intp)), grid.shape)
    if np.diff(np.sort(cells)).min(initial=1) == 0:
        return None
    values = np.full(grid.shape, np.nan, np.float32)
    values.ravel()[cells] = block.file.without_dummies(readings)
    return values
