"""Bartington Grad601 downloads: ``key = value`` lines, in a ``.hdr`` file or above the readings."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ...delimited import column_key
from ...errors import InputError
from ...language import tr
from ..metadata import SurveyInfo
from .block import Block
from .contents import GEOPLOT_DUMMY, FieldFile, Points, Traverses, compass_bearing, lengths_in, whole_count
from .text import GRAD601_DUMMY, read_block

_KEYS = re.compile(r"(grid size|line spacing|method of collection|number of sensors)\s*=", re.IGNORECASE)
_READINGS = re.compile(r'^[\s"]*[+-]?[\d.,]+(?:[\s,;"]|$)', re.MULTILINE)
# On the 100 nT range, true zeros are reported to come at most two in a row, and fills twelve or more.
_TRUE_ZEROS, _SHORTEST_FILL = 2, 12
_DETAILS = ("Date", "Time", "Grid Number", "Number of Sensors", "Starting Direction", "Data Range", "Sensor Spacing")


def recognises(file: FieldFile) -> bool:
    return _header_file(file) is not None


def _header_file(file: FieldFile) -> FieldFile | None:
    if _has_settings(file):
        return file
    header = file.companion(".hdr")
    return header if header and _has_settings(header) else None


def _has_settings(file: FieldFile) -> bool:
    return bool(_KEYS.search(file.head, 0, file.head.rfind("=") + 1))


def read(file: FieldFile) -> Traverses | Points:
    header = _header_file(file) or file
    if header is file and not _READINGS.search(file.head):
        data = file.companion(
            *(suffix for suffix in (".dat", ".txt", ".xyz", ".csv") if suffix != file.path.suffix.lower())
        )
        if data is None:
            missing = file.path.with_suffix(".dat").name
            raise InputError(tr("{name} needs {missing} in the same folder.", name=file.name, missing=missing))
        file = data
    pairs = (line.partition("=") for line in header.head.split("\n") if "=" in line)
    settings = {column_key(key): value.strip(' \t,;"')[:100] for key, _, value in pairs}
    info = _describe(settings)
    block = Block(file)
    contents = read_block(block)
    values = file.without_dummies(contents.values, (GRAD601_DUMMY, GEOPLOT_DUMMY))
    coarse = lengths_in(settings.get("datarange", ""))[:1] not in ([], [100])
    if isinstance(contents, Points):
        _fitted(Traverses(values, end=block.at(-1)), info, header.name)
        across = min((contents.x, contents.y), key=lambda axis: np.count_nonzero(np.diff(axis)))
        length = int(np.argmax(across != across[0]))
        if length and len(values) % length == 0:
            values = _without_fill(file, values.reshape(-1, length), coarse).ravel()
        return replace(contents, values=values, info=info, from_cart=False)
    values, info = _fitted(replace(contents, values=values), info, header.name)
    values = _without_fill(file, values, coarse) if values.ndim == 2 else values
    return Traverses(values, info, compass_bearing(settings.get("startingdirection", "")), contents.end)


def _describe(settings: dict[str, str]) -> SurveyInfo:
    size, spacing, sampling = (lengths_in(settings.get(key, "")) for key in ("gridsize", "linespacing", "sampling"))
    method = column_key(settings.get("methodofcollection", ""))
    return SurveyInfo(
        grid_size=size[0] if size else None,
        grid_width=size[-1] if size else None,
        walking=method if method in ("zigzag", "parallel") else "",
        instrument="Bartington Grad601",
        details={key.lower(): settings[column_key(key)] for key in _DETAILS if settings.get(column_key(key))},
        sample_interval=1 / sampling[0] if sampling else None,
        traverse_interval=spacing[0] if spacing else None,
    )


def _fitted(contents: Traverses, info: SurveyInfo, header: str) -> tuple[np.ndarray, SurveyInfo]:
    """The readings in the shape that the header gives. The logger fills an abandoned grid, so none can be absent."""
    values = contents.values
    if not (info.grid_size and info.grid_width and info.sample_interval and info.traverse_interval):
        return values, info
    for length, width in ((info.grid_size, info.grid_width), (info.grid_width, info.grid_size)):
        rows, columns = whole_count(width, info.traverse_interval), whole_count(length, info.sample_interval)
        if rows and columns and values.shape in ((rows, columns), (rows * columns,)):
            return values.reshape(rows, columns), replace(info, grid_size=length, grid_width=width)
    raise InputError(
        tr(
            "{place}: the readings end here after {count}, but the header in {header} describes {rows} lines of "
            "{columns}. The file is cut short, or the header is not its own.",
            place=contents.end,
            count=values.size,
            header=header,
            rows=round(info.grid_width / info.traverse_interval),
            columns=round(info.grid_size / info.sample_interval),
        )
    )


def _without_fill(file: FieldFile, values: np.ndarray, coarse: bool) -> np.ndarray:
    """NaN for the zeros that fill an abandoned grid: its last lines, and the rest of the line before them.

    At a resolution of 0.1 nT any long run of zeros is fill. At 1 nT (``coarse``) quiet ground gives such runs too.
    """
    zero = values == 0
    if zero.sum() < _SHORTEST_FILL or (coarse and np.isnan(values[-1]).all()):
        return values
    edges = np.diff(np.pad(zero, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(edges == 1)
    stops = np.nonzero(edges == -1)[1]
    last_walked = max(np.flatnonzero(~zero.all(axis=1)), default=-1)
    shortest_rest = _TRUE_ZEROS + 1 if last_walked < len(values) - 1 else _SHORTEST_FILL
    is_rest = (rows == last_walked) & ((starts == 0) | (stops == zero.shape[1])) & (stops - starts >= shortest_rest)
    is_fill = (rows > last_walked) | is_rest | ((stops - starts >= _SHORTEST_FILL) & (not coarse))
    if is_fill.any():
        values = values.copy()
        for row, start, stop in zip(rows[is_fill], starts[is_fill], stops[is_fill]):
            values[row, start:stop] = np.nan
        file.report_unwalked(int((stops - starts)[is_fill].sum()))
    return values
