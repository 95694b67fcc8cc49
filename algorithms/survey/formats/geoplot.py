"""Geoplot composites: float32 readings in ``.cmp``, described by ``.cmd``, with statistics in ``.cms``."""

from __future__ import annotations

import re

import numpy as np

from ...errors import InputError
from ...language import tr
from ..metadata import SurveyInfo
from .contents import GEOPLOT_DUMMY, FieldFile, Traverses, compass_bearing, lengths_in, whole_count

# Line numbers in the .cmd file.
_DIRECTION, _LENGTH, _WIDTH, _TRAVERSE_INTERVAL, _SAMPLE_INTERVAL = 5, 6, 7, 8, 9
_INSTRUMENT, _GRID_LENGTH, _GRID_WIDTH, _UNITS, _HISTORY = 11, 13, 14, 18, 21
_DETAILS = {"site": 1, "composite": 2, "date": 3, "first direction": 5, "survey type": 10, "Geoplot version": 19}
_DUMMY_ITEM = 9
_DESCRIPTION = re.compile(r'(?:".*"\s*\n){5}(?:"\s*[\d.,]+ ?m"\s*\n){2}')


def recognises(file: FieldFile) -> bool:
    suffix = file.path.suffix.lower()
    if _DESCRIPTION.match(file.head) or suffix in (".cmp", ".cms", ".cmd", ".grs"):
        return True
    if suffix not in (".dat", ".grd") or _is_export(file):
        return False
    return (suffix == ".grd" and file.is_text) or file.companion(".grs") is not None


def _is_export(file: FieldFile) -> bool:
    """Whether a file with a single grid's extension is nonetheless text with readings, or a Surfer grid."""
    return file.head.startswith("DS") or (file.is_text and not file.head.startswith('"'))


def single_grid(name: str) -> InputError:
    return InputError(
        tr(
            "{name} is in no format that can be read. If it is a single Geoplot grid, export it from Geoplot as "
            "text, or make a composite of it.",
            name=name,
        )
    )


def read(file: FieldFile) -> Traverses:
    suffix = file.path.suffix.lower()
    if suffix in (".dat", ".grd", ".grs"):
        raise single_grid(file.name)
    description = file if file.is_text and suffix not in (".cmp", ".cms") else file.companion(".cmd")
    data = file if suffix == ".cmp" else file.companion(".cmp")
    if description is None or data is None:
        missing = file.path.with_suffix(".cmp" if description else ".cmd").name
        raise InputError(tr("{name} needs {missing} in the same folder.", name=file.name, missing=missing))
    numbers = [number for number, line in enumerate(description.lines[:1000], 1) if line.strip()]
    items = dict(enumerate((description.lines[number - 1].strip().strip('"').strip() for number in numbers), 1))
    length, width, traverse, sample = (
        _length(description, items, item) for item in (_LENGTH, _WIDTH, _TRAVERSE_INTERVAL, _SAMPLE_INTERVAL)
    )
    rows, columns, stored = whole_count(width, traverse), whole_count(length, sample), data.read_bytes()
    if not rows or not columns or len(stored) != 4 * rows * columns:
        raise InputError(
            tr(
                "{name} holds {count} readings, but lines 6 to 9 of {description} describe {expected}. One of the "
                "two is cut short or belongs to another composite.",
                name=data.name,
                count=len(stored) // 4,
                description=description.name,
                expected=round(width / traverse * length / sample),
            )
        )
    with np.errstate(invalid="ignore"):
        values = file.without_dummies(np.frombuffer(stored, "<f4").reshape(rows, columns), [_dummy(file)])
    details = {key: items[item][:200] for key, item in _DETAILS.items() if items.get(item)}
    if history := "; ".join(text[:200] for item, text in items.items() if item >= _HISTORY and text):
        details["earlier processing"] = history
    grid_size, grid_width = (next(iter(lengths_in(items.get(item, ""))), None) for item in (_GRID_LENGTH, _GRID_WIDTH))
    info = SurveyInfo(
        grid_size=grid_size,
        grid_width=grid_width,
        instrument=items.get(_INSTRUMENT, "")[:200],
        units=items.get(_UNITS, "")[:20] or "nT",
        details=details,
        sample_interval=sample,
        traverse_interval=traverse,
    )
    return Traverses(values, info, compass_bearing(items[_DIRECTION]), data.name)


def _length(description: FieldFile, items: dict[int, str], item: int) -> float:
    lengths = lengths_in(items.get(item, ""))
    if not lengths:
        raise InputError(tr("{place} should give a length in metres. Correct it.", place=description.at(item)))
    return lengths[0]


def _dummy(file: FieldFile) -> float:
    """Statistics that are short or blank must not make a dummy of zero, which is a real reading."""
    statistics = file.companion(".cms")
    item = statistics.read_bytes()[4 * _DUMMY_ITEM : 4 * _DUMMY_ITEM + 4] if statistics else b""
    return (float(np.frombuffer(item, "<f4")[0]) if len(item) == 4 else 0) or GEOPLOT_DUMMY
