"""TerraSurveyor ``.xgd``: XML whose ``XYV`` elements give a reading's two indices and its value."""

from __future__ import annotations

import re
from xml.parsers import expat

import numpy as np

from ...errors import InputError, LimitError
from ...language import tr
from ...numerals import parse_numbers
from ..metadata import SurveyInfo
from .contents import GEOPLOT_DUMMY, FieldFile, Traverses, lengths_in, whole_count

MAX_CELLS = 16_000_000
_ROOT = re.compile(r"<(?:\w+:)?Grid[\s>]")
_CHUNK = 1 << 20
_DETAILS = {"date": "Date", "time": "Time", "sensors": "Sensors", "first direction": "TraverseDir"}


def recognises(file: FieldFile) -> bool:
    return file.head.startswith("<") and bool(_ROOT.search(file.head))


def read(file: FieldFile) -> Traverses:
    settings, points, lines = _parse(file)
    if not points:
        raise InputError(
            tr("{name} holds no readings in a known format. Export the survey as XYZ text.", name=file.name)
        )
    x, y, values = (parse_numbers(texts, lambda index: file.at(lines[index])) for texts in zip(*points))
    _require(file, lines, (x >= 0) & (y >= 0) & (x % 1 == 0) & (y % 1 == 0))
    length, width, sample, traverse = _geometry(file, settings, x.max() + 1, y.max() + 1)
    rows, columns = round(width / traverse), round(length / sample)
    _require(file, lines, (x < columns) & (y < rows))
    if rows * columns > MAX_CELLS:
        raise LimitError(
            tr("{name} describes more than {limit} readings. Check its GridInfo.", name=file.name, limit=MAX_CELLS)
        )
    cells = (y * columns + x).astype(np.intp)
    first = np.zeros(len(cells), bool)
    first[np.unique(cells, return_index=True)[1]] = True
    _require(file, lines, first)
    (dummy,) = parse_numbers([settings.get("Dummy", str(GEOPLOT_DUMMY))], lambda _: file.name)
    grid = np.full((rows, columns), np.nan, np.float32)
    grid.ravel()[cells] = file.without_dummies(values, [dummy])
    mode = re.sub(r"\W", "", settings.get("Mode", "")).lower()
    details = {key: settings[name][:100] for key, name in _DETAILS.items() if settings.get(name)}
    if site := re.split(r"[\\/]", settings.get("Site", ""))[-1]:
        details["site"] = site[:100]
    info = SurveyInfo(
        grid_size=length,
        grid_width=width,
        walking=mode if mode in ("zigzag", "parallel") else "",
        instrument=settings.get("Designation", "")[:100],
        units=settings.get("Units", "")[:20] or "nT",
        details=details,
        sample_interval=sample,
        traverse_interval=traverse,
    )
    return Traverses(grid, info, end=file.at(lines[-1]))


def _parse(file: FieldFile) -> tuple[dict[str, str], list[tuple[str, str, str]], list[int]]:
    """The attributes of all other elements, the texts of each point, and its line."""
    settings: dict[str, str] = {}
    points, lines = [], []
    parser = expat.ParserCreate()

    def start(name: str, attributes: dict[str, str]) -> None:
        if name.rpartition(":")[2] == "XYV":
            points.append((attributes.get("X", ""), attributes.get("Y", ""), attributes.get("V", "")))
            lines.append(parser.CurrentLineNumber)
        else:
            settings.update(attributes)

    def refuse(*_: object) -> None:
        raise InputError(
            tr(
                "{place} declares an XML entity, which survey files never do. Export the grid again.",
                place=file.at(parser.CurrentLineNumber),
            )
        )

    parser.StartElementHandler, parser.EntityDeclHandler = start, refuse
    text = "\n".join(file.lines).lstrip().rstrip("\x1a\n")
    try:
        for offset in file.feedback.each(range(0, len(text), _CHUNK)):
            parser.Parse(text[offset : offset + _CHUNK], False)
        parser.Parse("", True)
    except expat.ExpatError as error:
        raise InputError(
            tr("{place} is cut short or damaged. Download the file again.", place=file.at(error.lineno))
        ) from error
    return settings, points, lines


def _geometry(file: FieldFile, settings: dict[str, str], columns: float, rows: float) -> tuple[float, ...]:
    """Length, width, sample interval and traverse interval.

    Which of GridInfo's numbers belong to X is unconfirmed, so the reading that the indices fill best is taken.
    """
    found = [lengths_in(settings.get(key, "")) for key in ("TraverseLen", "IntervalLen", "IntervalSep", "TraverseSep")]
    if not all(found):
        raise InputError(tr("{name} lacks the size or spacing of its grid. Check its GridInfo.", name=file.name))
    first, second, sample, traverse = (lengths[0] for lengths in found)
    readings = [
        (*size, *steps)
        for steps in ((sample, traverse), (traverse, sample))
        for size in ((first, second), (second, first))
    ]
    shapes = [
        (whole_count(length, along) or 0, whole_count(width, across) or 0) for length, width, along, across in readings
    ]
    fitting = [index for index, shape in enumerate(shapes) if shape[0] >= columns and shape[1] >= rows]
    return readings[min(fitting, key=lambda index: shapes[index][0] != columns, default=0)]


def _require(file: FieldFile, lines: list[int], valid: np.ndarray) -> None:
    if not valid.all():
        raise InputError(
            tr(
                "{place}: this reading lies outside the grid, or on an earlier one. Export the grid again.",
                place=file.at(lines[int(valid.argmin())]),
            )
        )
