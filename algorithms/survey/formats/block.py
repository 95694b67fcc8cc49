"""The block of readings in a delimited survey file, checked to be rectangular."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import compress
from typing import TypeVar

import numpy as np

from ... import delimited
from ...delimited import SAMPLE_LINES, SPACES, count_numbers
from ...errors import InputError
from ...language import tr
from ...numerals import is_number, parse_numbers
from .contents import GEOPLOT_DUMMY, FieldFile

Item = TypeVar("Item")

_CHUNK_CELLS = 200_000
_CHUNK_LINES = 100_000
_SPARE = "\x1a\t,; "
# A spreadsheet's errors, such as #N/A and #DIV/0!, are cells and not comments.
_COMMENT = re.compile(r"\s*(?:#(?!N/A|[A-Z/0]+[!?])|//|```)")
_SETTING = re.compile(r'[\s#"]*[^\W\d][^=]{0,60}=')


class Block:
    """``titles`` are the lines above the data and ``header`` the column names among them, if any.

    ``lines`` hold the data, each with ``width`` cells, and ``numbers`` their line numbers. ``margin`` counts
    the empty first columns that were left out.
    """

    def __init__(self, file: FieldFile) -> None:
        self.file = file
        numbers = self._filled_lines()
        lines = file.lines
        sample = [n for n in numbers[:SAMPLE_LINES] if not _is_remark(lines[n - 1])]
        texts, start = [lines[n - 1] for n in sample], None
        row = cache(lambda index: self._split(texts[index]))  # few of them are needed, and they can be long
        if sample:
            self.separator = delimited.find_separator(texts, pairs=False)
            start = delimited.first_data_row(row, len(texts))
        if start is None:
            raise InputError(
                tr("{name} holds no readings in a known format. Export the survey as XYZ text.", name=file.name)
            )
        if 0 < start < len(texts) - 1 and len(row(start - 1)) == len(row(start)) > 1 and delimited.is_rule(row(start)):
            start += 1
        self.titles = [lines[n - 1] for n in numbers[:SAMPLE_LINES] if n < sample[start]]
        self._marks = delimited.marks_in(map(row, (start, (start + len(texts)) // 2, len(texts) - 1)), self.separator)
        self.header = self._find_header()
        self.numbers = self._without_remarks(numbers[len(self.titles) :])
        self.lines = [lines[n - 1] for n in self.numbers]
        del lines, file.lines  # so that a large file is not held twice
        for first, part in self._parts(self.lines):
            self.lines[first : first + len(part)] = delimited.unquoted(part, self.separator)
        self.margin = 0
        self._drop_margin()
        self.width = self._check_widths()
        self._check_titles(numbers)
        if abs(len(self.header) - self.width) > 1 and self.separator == SPACES:
            self.header = []

    def __len__(self) -> int:
        return len(self.lines)

    def at(self, row: int) -> str:
        """How messages name the line of this row."""
        return self.file.at(self.numbers[row])

    def sample(self, count: int) -> list[list[str]]:
        """The cells of the first rows."""
        return [self._split(line)[: self.width] for line in self.lines[:count]]

    def matrix(self) -> np.ndarray:
        """All cells as float64 (row, column)."""
        return np.concatenate([self._rows(start, lines) for start, lines in self._chunks()]).reshape(-1, self.width)

    def columns(self, numeric: Sequence[int], coded: Sequence[int] = ()) -> list[np.ndarray]:
        """The ``numeric`` columns as float64, then the ``coded`` ones with an integer for each distinct text."""
        codes: list[dict[str, int]] = [{} for _ in coded]
        parts = []
        for start, lines in self._chunks():
            cells = self._cells(lines)
            part = [self._parse(cells[column :: self.width], start, 1) for column in numeric]
            for column, known in zip(coded, codes):
                part.append(np.array([known.setdefault(cell, len(known)) for cell in cells[column :: self.width]]))
            parts.append(part)
        return [np.concatenate(column) for column in zip(*parts)]

    def without_padding(self, values: np.ndarray, column: int | None = None) -> np.ndarray:
        """The matrix, or one column of it, with NaN for ``0.00`` where all readings are bare integers.

        That is how a Grad601 on its 1000 nT range fills the rest of an abandoned grid.
        """
        readings = np.isfinite(values) & (values != 0) & (values != GEOPLOT_DUMMY)
        if not readings.any() or (readings & (values != np.rint(values))).any() or not (values == 0).any():
            return values
        wanted = slice(None) if column is None else slice(column, None, self.width)
        texts = [cell.strip() for _, lines in self._chunks(quiet=True) for cell in self._cells(lines)[wanted]]
        padding = np.array([text in ("0.00", "0,00") for text in texts]).reshape(values.shape)
        if not padding.any() or any("." in text or "," in text for text in compress(texts, readings.ravel())):
            return values
        self.file.report_unwalked(int(padding.sum()))
        return np.where(padding, np.nan, values)

    def _split(self, line: str) -> list[str]:
        return delimited.split(line.rstrip(_SPARE) if self.separator == SPACES else line, self.separator)

    def _filled_lines(self) -> list[int]:
        numbers = []
        for start, part in self._parts(self.file.lines):
            numbers += delimited.filled_lines(part, start + 1)
        return numbers

    def _parts(self, items: list[Item]) -> Iterator[tuple[int, list[Item]]]:
        """A long list in parts, with the index of each, so that work on it can be cancelled."""
        for start in range(0, len(items), _CHUNK_LINES):
            self.file.feedback.check()
            yield start, items[start : start + _CHUNK_LINES]

    def _find_header(self) -> list[str]:
        for title in reversed(self.titles[-2:]):
            line = title.lstrip("#/ ")
            cells = self._split(re.sub(r"\s+(?=[(\[])", "", line) if self.separator == SPACES else line)
            if not delimited.is_units(cells) and not delimited.is_rule(cells):
                named = "=" not in line and not count_numbers(cells)[0]
                return [cell.strip() for cell in cells[: delimited.filled_width(cells)]] if named else []
        return []

    def _without_remarks(self, numbers: list[int]) -> list[int]:
        """Leave out comments, the header where it comes again, and a closing line of text."""
        lines, titles = self.file.lines, set(self.titles)
        kept = []
        for _, part in self._parts(numbers):
            kept += [
                n
                for n in part
                if lines[n - 1][0] in "0123456789-" or not (lines[n - 1] in titles or _COMMENT.match(lines[n - 1]))
            ]
        while len(kept) > 1:
            line = lines[kept[-1] - 1]
            cells = self._split(line)
            if not (_is_remark(line) or delimited.is_summary(cells) or not re.search(r"[\d*#-]|na", line.lower())):
                break
            self.file.feedback.info(tr("{place} holds no readings, and is skipped.", place=self.file.at(kept.pop())))
        return kept or numbers[:1]

    def _drop_margin(self) -> None:
        """Remove empty first columns, unless empty cells are this file's dummies."""
        separator = self.separator
        if separator == SPACES or not all(line.startswith(separator) for line in self.lines):
            return
        if not any(2 * separator in line.strip(separator) for line in self.lines[:SAMPLE_LINES]):
            self.margin = margin = min(len(line) - len(line.lstrip(separator)) for line in self.lines)
            self.lines = [line[margin:] for line in self.lines]
            self.header = self.header[margin:] if self.header[:1] == [""] else self.header

    def _widths(self, lines: list[str]) -> list[int]:
        """The cells in each line, up to its last filled one."""
        if self.separator == SPACES:
            return [len(self._split(line) if '"' in line else line.rstrip(_SPARE).split()) for line in lines]
        separator, filler = self.separator, f"{self.separator} \t\x1a"
        return [
            delimited.filled_width(self._split(line)) if '"' in line else line.rstrip(filler).count(separator) + 1
            for line in lines
        ]

    def _check_widths(self) -> int:
        """The number of columns. Lines may end in spare separators or in empty cells, but not be short or long."""
        widths = [width for _, part in self._parts(self.lines) for width in self._widths(part)]
        filled = np.array(widths)
        if filled.min() == filled.max():
            return widths[0]
        width = delimited.commonest(widths)
        wrong = filled != width
        if self.separator != SPACES:
            total = np.array(
                [len(self._split(line)) if '"' in line else line.count(self.separator) + 1 for line in self.lines]
            )
            usual = delimited.commonest(total.tolist())
            longer = filled[(total == usual) & (filled > width)]
            if len(longer) > 1 or (len(longer) and (len(self.header) > width or (filled < width).any())):
                width = int(longer.max())
            wrong = (
                (filled > width)
                | ((filled < width) & (total < usual) & (len(self.header) <= filled))
                | (total < min(width, usual))
            )
        if wrong.any():
            row = int(wrong.argmax())
            raise InputError(
                tr(
                    "{place} has {count} values, but the other lines have {expected}. The file is cut short or "
                    "damaged: correct that line, or download the file again.",
                    place=self.at(row),
                    count=widths[row],
                    expected=width,
                )
            )
        return width

    def _check_titles(self, numbers: list[int]) -> None:
        """Readings with another separator must not pass for a title."""
        for number, title in zip(numbers, self.titles):
            cells = re.split(r"[\s,;|]+", title[:400].strip(" ,;|\t"))[:-1]
            if len(cells) > 1 and all(map(is_number, cells)):
                raise InputError(
                    tr("{place} has another separator than the lines below. Correct it.", place=self.file.at(number))
                )

    def _chunks(self, *, quiet: bool = False) -> Iterator[tuple[int, list[str]]]:
        """The first row of each chunk, and its lines."""
        rows = max(_CHUNK_CELLS // self.width, 1)
        feedback = self.file.feedback.quiet() if quiet else self.file.feedback
        for start in feedback.each(range(0, len(self), rows)):
            yield start, self.lines[start : start + rows]

    def _rows(self, start: int, lines: list[str]) -> np.ndarray:
        """The numbers of some lines in reading order. NumPy reads plain ones twice as fast as our parser does."""
        if self._marks != {","}:
            with suppress(ValueError):
                values = np.loadtxt(lines, delimiter=self.separator.strip(SPACES) or None, comments=None, ndmin=2)
                if values.shape == (len(lines), self.width) and not np.isinf(values).any():
                    return values.ravel()
        return self._parse(self._cells(lines), start, self.width)

    def _cells(self, lines: list[str]) -> list[str]:
        separator, width = self.separator, self.width
        text = separator.join(lines)
        is_odd = '"' in text or "\x1a" in text or (separator == SPACES and (";" in text or ", " in f"{text} "))
        if not is_odd:
            cells = text.split() if separator == SPACES else text.split(separator)
            # Spare separators on one line could make up for cells that another lacks.
            if len(cells) == width * len(lines) and (
                separator == SPACES or not any(line.count(separator) >= width for line in lines)
            ):
                return cells
        padding = [""] * width
        return [cell for line in lines for cell in (self._split(line.rstrip("\x1a")) + padding)[:width]]

    def _parse(self, cells: list[str], start: int, per_row: int) -> np.ndarray:
        return parse_numbers(cells, partial(self._place, start, per_row), self._marks)

    def _place(self, start: int, per_row: int, index: int) -> str:
        return self.at(start + index // per_row)


def _is_remark(line: str) -> bool:
    return line[0] not in "0123456789-" and bool(_COMMENT.match(line) or _SETTING.match(line))
