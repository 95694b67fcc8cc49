"""A field file, and what a reader finds in it: traverses without a place, points, or a raster."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Union

import numpy as np

from ... import delimited
from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Raster
from ...raster.source import LARGEST_READING
from ..metadata import SurveyInfo
from ..options import ImportOptions

MAX_BYTES = 400_000_000
GEOPLOT_DUMMY = 2047.5
SHORTEST, LONGEST = 1e-3, 1e5
"""The range of lengths, in metres, that a header or a user can mean."""

_HEAD_BYTES = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


@dataclass(frozen=True)
class Traverses:
    """Readings (traverse, reading) as the file stores them. A Z file of unknown line length gives a flat array.

    The intervals of ``info`` and ``bearing`` are the file's own, if it has any. ``end`` names its last line.
    """

    values: np.ndarray
    info: SurveyInfo = field(default_factory=SurveyInfo)
    bearing: float | None = None
    end: str = ""


@dataclass(frozen=True)
class Points:
    """Readings with coordinates, in the file's order. ``probe`` and ``track`` are integer codes, where known.

    ``from_cart`` is true or false where the file's layout tells, and None where only the positions can.
    """

    x: np.ndarray
    y: np.ndarray
    values: np.ndarray
    info: SurveyInfo = field(default_factory=SurveyInfo)
    crs: str = ""
    from_cart: bool | None = None
    probe: np.ndarray | None = None
    track: np.ndarray | None = None

    def take(self, which: np.ndarray) -> Points:
        """The points that a mask or an array of indices picks."""
        arrays = {name: array[which] for name, array in vars(self).items() if isinstance(array, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]


Contents = Union[Traverses, Points, Raster]


class FieldFile:
    """A file being imported. ``files`` collects it and every companion that was looked at."""

    def __init__(self, path: Path, options: ImportOptions, feedback: Feedback = SILENT) -> None:
        self.path, self.name, self.options, self.feedback = path, path.name, options, feedback
        self.files = [path]
        self._others: dict[Path, FieldFile] = {}

    @cached_property
    def head(self) -> str:
        """The start of the file as text, from its first character that is not white space."""
        if not self.path.is_file():
            raise InputError(tr("{path} is not a file. Check its name and folder.", path=self.path))
        with self.path.open("rb") as stream:
            return "\n".join(delimited.to_lines(stream.read(_HEAD_BYTES))).lstrip()

    @cached_property
    def is_text(self) -> bool:
        plain = len(self.head.encode("ascii", "ignore"))
        return 100 * len(_CONTROL.findall(self.head)) <= len(self.head) <= 2 * plain

    def read_bytes(self) -> bytes:
        return delimited.read_bytes(self.path, MAX_BYTES)

    @cached_property
    def lines(self) -> list[str]:
        return delimited.to_lines(self.read_bytes())

    def at(self, line: int) -> str:
        return delimited.at_line(self.name, line)

    def companion(self, *suffixes: str) -> FieldFile | None:
        """The file beside this one with the first of these extensions, in any usual letter case."""
        stem = self.path.stem
        for suffix in suffixes:
            for base in dict.fromkeys((stem, stem.lower(), stem.upper())):
                for ending in (suffix, suffix.upper(), suffix.title()):
                    if (path := self.path.with_name(base + ending)).is_file():
                        return self.beside(path)
        return None

    def beside(self, path: Path) -> FieldFile:
        """Another file of the same survey."""
        if path not in self._others:
            self._others[path] = FieldFile(path, self.options, self.feedback)
            self._others[path].files = self.files
            self.files.append(path)
        return self._others[path]

    def without_dummies(self, values: np.ndarray, dummies: Iterable[float] = ()) -> np.ndarray:
        """Float32 readings, with NaN for these dummies, for the user's, and for values near the float32 limit."""
        readings = np.where(np.abs(values) < LARGEST_READING, values, np.nan).astype(np.float32)
        for dummy in (*dummies, self.options.dummy):
            if dummy is not None and abs(dummy) < LARGEST_READING:
                readings[readings == np.float32(dummy)] = np.nan
        return readings

    def report_unwalked(self, count: int) -> None:
        self.feedback.warn(
            tr(
                "{name}: {count} zeros fill the part that was not walked. They are now NoData.",
                name=self.name,
                count=count,
            )
        )


def lengths_in(text: str) -> list[float]:
    """The lengths in a header's value, such as ``30 x 30`` or ``.25 m``; none if one is out of range."""
    found = [float(number.replace(",", ".")) for number in re.findall(r"-?(?:\d*[.,])?\d+", text[:100])]
    return found if all(SHORTEST <= length <= LONGEST for length in found) else []


def compass_bearing(text: str) -> float | None:
    """Degrees for a point of the compass, such as ``E`` or ``North-East``."""
    letters = re.sub(r"(?<=n)orth|(?<=s)outh|(?<=e)ast|(?<=w)est|[\s._-]", "", text.casefold())
    return 45.0 * _COMPASS.index(letters) if letters in _COMPASS else None


def whole_count(length: float, interval: float) -> int | None:
    """How many intervals make up a length, if they do."""
    count = round(length / interval)
    return count if count and abs(length / interval - count) <= min(0.005 * count, 0.2) else None
