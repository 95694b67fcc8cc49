"""Delimited text as users save it: its lines, its separator, and where titles end and data begin."""

from __future__ import annotations

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from statistics import median_high

from .errors import InputError, LimitError
from .language import tr
from .numerals import decimal_marks, is_missing, is_number

SPACES = " "
"""The separator that stands for any run of white space."""
SAMPLE_LINES = 300
"""Titles and the header must end within this many lines that are not blank."""

_FILLER = ' \t,;|"\x1a\xa0'
_QUOTED = re.compile(r'"[^"]*"')
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_DECIMAL_COMMA = re.compile(r"[+\-−]?\d*,\d+(?:[eE][+-]?\d+)?")
_UNIT = re.compile(r"[(\[].*[)\]]|[cmk]?m|metres|meters|nt(/m)?|deg(rees)?|°|%|s|ohms?|k?g|units?|-|", re.IGNORECASE)
_BRACKETED = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$")
# Enough to tell a row of data from a title, however long the row is.
_JUDGED_CELLS = 16
_TITLE_WORDS = 8


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of at most ``limit`` bytes."""
    if not path.is_file():
        raise InputError(tr("{path} is not a file. Check its name and folder.", path=path))
    if path.stat().st_size > limit:
        raise LimitError(
            tr("{name} is larger than {limit} MB. Split it into smaller files.", name=path.name, limit=limit // 10**6)
        )
    return path.read_bytes()


def to_lines(data: bytes) -> list[str]:
    """The lines of a file, with any line ending and byte-order mark."""
    text = data.decode(json.detect_encoding(data), "replace")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def at_line(name: str, number: int) -> str:
    """How messages name a line of a file."""
    return tr("{name}, line {number}", name=name, number=number)


def is_blank(line: str) -> bool:
    """Whether a line holds nothing but separators."""
    return not line.strip(_FILLER)


def filled_lines(lines: Iterable[str], first: int = 1) -> list[int]:
    """The numbers of the lines that are not blank, counting from ``first``."""
    return [number for number, line in enumerate(lines, first) if line.strip(_FILLER)]


def is_summary(cells: Sequence[str]) -> bool:
    """Whether a last row closes the data with totals, or with the fence of text that was pasted."""
    return "".join(cells[:1]).strip().rstrip(":").casefold() in ("total", "totals", "sum", "```")


def find_separator(lines: Sequence[str], *, pairs: bool = True) -> str:
    """The separator of some lines that are not blank, judged by the later ones, since titles come first.

    Without ``pairs`` the file cannot have two columns, so ``1,5`` is always one number.
    """
    body = [_QUOTED.sub("q", line[:400]).strip(" ") for line in lines[len(lines) // 2 :][-12:]]
    for separator in "\t;|":
        if 2 * sum(separator in line for line in body) > len(body):
            # A tab or semicolon that only ends the lines is not what parts their cells.
            inner = any(separator in line.strip(separator + " ") for line in body)
            if inner or not any(" " in line.strip(_FILLER) for line in body):
                return separator
    parted = sum(any("," in word and not _DECIMAL_COMMA.fullmatch(word) for word in line.split()[:8]) for line in body)
    if 2 * parted > len(body):
        return ","
    if pairs and all("," in line for line in body) and any(re.search(r"[^\d\s],\D", line) for line in lines):
        return "," if parted or all(line.count(",") == 1 for line in body) else SPACES
    return SPACES


def split(line: str, separator: str) -> list[str]:
    """The cells of one line, without their quotes."""
    if separator == SPACES:
        return [quoted or word for quoted, word in _WORD.findall(line)] if '"' in line else line.split()
    if '"' not in line:
        return line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return [line]


def unquoted(lines: list[str], separator: str) -> list[str]:
    """The lines without quotes, where they split the same way without; that is much faster. Quoted spaces become _."""
    parts = "\n".join(lines).split('"')
    quoted = parts[1::2]
    inner = "".join(quoted)
    if not quoted or len(parts) % 2 == 0 or "\n" in inner or (separator != SPACES and separator in inner):
        return lines
    if separator == SPACES:
        words = {text: "_".join(text.split()) or "NA" for text in set(quoted)}
        parts[1::2] = map(words.__getitem__, quoted)
    return "".join(parts).split("\n")


def filled_width(cells: Sequence[str]) -> int:
    """The number of cells up to the last that is not empty."""
    width = len(cells)
    while width and not cells[width - 1].strip():
        width -= 1
    return width


def commonest(widths: Iterable[int]) -> int:
    """The most frequent width; the greater of equals."""
    return max((count, width) for width, count in Counter(widths).items())[1]


def marks_in(rows: Iterable[Sequence[str]], separator: str) -> set[str]:
    """The decimal marks of a file. One that commas divide uses points unless it shows otherwise."""
    return decimal_marks(cell for row in rows for cell in row[:_JUDGED_CELLS]) or ({"."} if separator == "," else set())


def count_numbers(cells: Sequence[str]) -> tuple[int, int]:
    """How many of a row's first filled cells are numbers or marks of a missing one, and how many are text."""
    filled = list(islice(filter(str.strip, cells), _JUDGED_CELLS))
    numbers = sum(is_number(cell) or is_missing(cell) for cell in filled)
    return numbers, len(filled) - numbers


def first_data_row(row_at: Callable[[int], Sequence[str]], count: int) -> int | None:
    """The index of the first row that is data by its numbers. A short or damaged one counts, so it is not lost."""
    later = map(row_at, range(count // 2, count)[-3:])
    usual, usual_texts = (median_high(counts) for counts in zip(*map(count_numbers, later)))
    for index, row in enumerate(map(row_at, range(count))):
        numbers, texts = count_numbers(row)
        is_title = (
            len(row) <= _TITLE_WORDS and not usual_texts and count_numbers(row[:1])[1] and row[0].strip(": ").isalpha()
        )
        under_header = index and count_numbers(row_at(index - 1)) == (0, usual) and numbers + texts == usual
        if not numbers or (is_title and not under_header) or is_units(row):
            continue
        if not texts or (numbers >= usual and texts <= usual_texts) or (numbers > texts and 2 * numbers > usual):
            return index
    return None


def is_units(cells: Sequence[str]) -> bool:
    """Whether a row gives the units of the header above it."""
    return all(_UNIT.fullmatch(cell.strip()) for cell in cells) and any(cell.strip(" -") for cell in cells)


def is_rule(cells: Sequence[str]) -> bool:
    """Whether a row has only dashes, which underline a header or say that it has no units."""
    return not "".join(cells).strip(" -")


@lru_cache(maxsize=256)
def column_key(name: str) -> str:
    """A column's name without case, punctuation or a unit in brackets: ``Site X (m)`` gives ``sitex``."""
    return re.sub(r"[\W_]", "", _BRACKETED.sub("", name.strip()[:200])).casefold()


def find_column(columns: Sequence[str], aliases: Iterable[str]) -> int | None:
    """The index of the column with the first of these names that any has, preferring its exact spelling."""
    if not columns:
        return None
    keys = [column_key(column) for column in columns]
    folded = [column.casefold() for column in columns]
    for alias in aliases:
        key = column_key(alias)
        for wanted, names in ((alias, columns), (alias.casefold(), folded), (key, keys), (key and f"{key}m", keys)):
            if wanted and wanted in names:
                return names.index(wanted)
    return None
