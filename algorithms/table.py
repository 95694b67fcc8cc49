"""Small tables with named columns: layouts, pegs, class centres and samples."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from . import delimited
from .delimited import SAMPLE_LINES, SPACES, at_line, count_numbers, filled_width
from .errors import InputError, LimitError
from .language import tr
from .numerals import parse_numbers
from .spreadsheet import from_text

MAX_BYTES = 100_000_000
MAX_COLUMNS = 5000


@dataclass(frozen=True)
class Table:
    """``rows`` hold text, numbers or None. ``lines`` are their line numbers, if they come from a text file.

    ``path`` is the file behind the table, if any, and ``marks`` the decimal marks that it uses.
    """

    name: str
    columns: list[str]
    rows: Sequence[Sequence[object]]
    lines: Sequence[int] = ()
    path: Path | None = None
    marks: set[str] = field(default_factory=set)

    def __len__(self) -> int:
        return len(self.rows)

    def find(self, *aliases: str) -> str | None:
        """The column with one of these names, whatever its letter case, punctuation or unit in brackets."""
        index = delimited.find_column(self.columns, aliases)
        return None if index is None else self.columns[index]

    def require(self, *aliases: str) -> str:
        """Like :meth:`find`, but a table without the column is refused."""
        column = self.find(*aliases)
        if column is None:
            raise InputError(
                tr(
                    "{name} needs a column called '{column}'. Its columns are: {columns}.",
                    name=self.name,
                    column=aliases[0],
                    columns=", ".join(self.columns)[:300],
                )
            )
        return column

    def place(self, row: int) -> str:
        """How messages name the row with this index."""
        if self.lines:
            return at_line(self.name, self.lines[row])
        return tr("{name}, row {number}", name=self.name, number=row + 1)

    def texts(self, column: str) -> list[str]:
        """A column as text without padding; empty where there is no value."""
        return [from_text(_text(value).replace("\xa0", " ").strip()) for value in self._values(column)]

    def numbers(self, column: str, *, required: bool = False) -> np.ndarray:
        """A column as float64, with NaN where it is empty or NA unless a value is ``required``."""

        def place(row: int) -> str:
            return tr("{place}, column '{column}'", place=self.place(row), column=column)

        values = parse_numbers([_numeral(value) for value in self._values(column)], place, self.marks)
        if required and np.isnan(values).any():
            raise InputError(
                tr("{place}: a number is missing. Fill it in.", place=place(int(np.isnan(values).argmax())))
            )
        return values

    def _values(self, column: str) -> list[object]:
        index = self.columns.index(self.require(column))
        return [row[index] if index < len(row) else None for row in self.rows]


def to_numbers(values: Iterable[object], name: str) -> np.ndarray:
    """Attribute values of any type as float64, NaN where they are empty, NULL or NA. Errors name ``name``."""
    return parse_numbers(
        [_numeral(value) for value in values], lambda row: tr("{name}, row {number}", name=name, number=row + 1)
    )


def _text(value: object) -> str:
    # QGIS's NULL is false, and is neither text nor a number.
    if not isinstance(value, (str, int, float, np.number)):
        return str(value) if value else ""
    return (
        str(int(value)) if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()) else str(value)
    )


def _numeral(value: object) -> str:
    """Text for a value. The exponent keeps a true number such as 1.234 from passing for grouped thousands."""
    text = _text(value)
    return f"{text}e0" if isinstance(value, (float, np.floating)) and text[-1].isdigit() and "e" not in text else text


def read_table(path: str | os.PathLike[str]) -> Table:
    """Read delimited text with any separator, skipping titles, comments, blank rows and a row of units."""
    path = Path(path)
    lines = delimited.to_lines(delimited.read_bytes(path, MAX_BYTES))
    sample = [line for line in lines[: 10 * SAMPLE_LINES] if not delimited.is_blank(line)][:SAMPLE_LINES]
    if not sample or "\0" in sample[0]:
        raise InputError(tr("{name} is empty or is not a text table. Save it as CSV.", name=path.name))
    # A quoted cell can span lines.
    records = re.sub(r'"[^"]*"', "q", "\n".join(line for line in sample if not line.startswith("#"))).split("\n")
    separator = delimited.find_separator(records)
    if separator == SPACES and _is_one_column(records):
        separator = "\t"
    numbers, rows = _read_rows(lines, separator, path.name)
    header, start = _find_header(
        rows[:SAMPLE_LINES], [lines[n - 1] for n in numbers[:SAMPLE_LINES]], numbers, separator
    )
    width = filled_width(header)
    kept = [index for index in range(start, len(rows)) if not _is_remark(rows[index], header, width)]
    if kept and delimited.is_summary(rows[kept[-1]]):
        kept.pop()
    usual = delimited.commonest([len(header), *(len(rows[index]) for index in kept)])
    for index in kept:
        if filled_width(rows[index]) > max(len(header), usual if separator != "," else 0):
            raise InputError(
                tr(
                    "{place} has {count} values, but the header has {expected}. Check its separators and quotes.",
                    place=at_line(path.name, numbers[index]),
                    count=filled_width(rows[index]),
                    expected=width,
                )
            )
    body = [rows[index] for index in kept]
    width = max([width, *map(filled_width, body)])
    if width > MAX_COLUMNS:
        raise LimitError(tr("{name} has more than {limit} columns. Remove some.", name=path.name, limit=MAX_COLUMNS))
    marks = delimited.marks_in(body[:SAMPLE_LINES], separator)
    return Table(path.name, _column_names(header, width), body, [numbers[index] for index in kept], path, marks)


def _is_one_column(lines: list[str]) -> bool:
    """Whether spaces only part the words of single values."""
    widths = [len(delimited.split(line, SPACES)) for line in lines]
    return delimited.commonest(widths) == 1 or (widths[0] == 1 and len(set(widths[1:])) > 1)


def _read_rows(lines: list[str], separator: str, name: str) -> tuple[list[int], list[list[str]]]:
    """The rows that are not blank, and the line on which each starts. A quoted cell can span lines."""
    if separator == SPACES:
        found = [(number, delimited.split(line, SPACES)) for number, line in enumerate(lines, 1)]
    else:
        found, done = [], 0
        reader = csv.reader((f"{line}\n" for line in [*lines, ""]), delimiter=separator, skipinitialspace=True)
        try:
            for row in reader:
                found.append((done + 1, row))
                done = reader.line_num
            closed = not found[-1][1]
        except csv.Error:
            found.append((done + 1, []))
            closed = False
        if not closed:
            raise InputError(tr("{place}: a quote is never closed. Correct it.", place=at_line(name, found[-1][0])))
    found = [(number, row) for number, row in found if not delimited.is_blank("".join(row))]
    if not found:
        raise InputError(tr("{name} is empty or is not a text table. Save it as CSV.", name=name))
    return [number for number, _ in found], [row for _, row in found]


def _find_header(rows: list[list[str]], lines: list[str], numbers: list[int], separator: str) -> tuple[list[str], int]:
    """The header's cells, and the index of the first row under it."""
    width = delimited.commonest(map(filled_width, rows[len(rows) // 2 :]))
    data = delimited.first_data_row(rows.__getitem__, len(rows))
    above = range(len(rows) if data is None else data)
    wide = [index for index in above if filled_width(rows[index]) >= width and not delimited.is_units(rows[index])]
    wide = wide or [index for index in above if 2 * filled_width(rows[index]) > width][-1:]
    if not wide:
        # Names can be numbers, such as years, but a row of nothing else is data.
        first = data or 0
        return (rows[first], first + 1) if count_numbers(rows[first])[1] else ([""] * len(rows[first]), first)
    chosen = wide[0]
    for later in wide[1:]:
        is_prose = separator == SPACES or (f"{separator} " in lines[chosen] and f"{separator} " not in lines[later])
        is_apart = numbers[later] - numbers[chosen] > 1 or lines[chosen].startswith("#")
        is_named = all(cell.strip() for cell in rows[later][:width]) and not count_numbers(rows[later])[0]
        if is_named and (is_prose or (is_apart and data is not None)):
            chosen = later
    header, below = rows[chosen], rows[chosen + 1] if chosen + 1 < len(rows) else ["none"]
    has_units = (data is not None and delimited.is_units(below)) or delimited.is_rule(below)
    return header[1:] if separator == SPACES and header[0] == "#" else header, chosen + 1 + has_units


def _is_remark(row: list[str], header: list[str], width: int) -> bool:
    """Whether a row is a comment, or the header again where files were joined."""
    return row == header or (row[0].startswith("#") and (row[0][:2] in ("#", "# ") or filled_width(row) < width))


def _column_names(header: list[str], width: int) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate((header + [""] * width)[:width], 1):
        name = from_text(cell.strip()) or f"field_{number}"
        while name in names:
            name = f"{name}_{number}"
        names[name] = None
    return list(names)
