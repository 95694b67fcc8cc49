"""Numbers as people and spreadsheets write them: decimal points or commas, grouped thousands, and missing values."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress

import numpy as np

from .errors import InputError
from .language import tr

MISSING = frozenset({"", "na", "n/a", "#n/a", "n.a.", "nan", "-nan", "null", "none", "nodata", "*", "-", "–", "—"})

_PLAIN = re.compile(r"[+-]?(?:\d+(?:([.,])\d*)?|([.,])\d+)(?:[eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")


def _tidy(text: str) -> str:
    """Without padding, typographic signs and spaces, or the apostrophe that makes a spreadsheet cell text."""
    text = text if text.isascii() else unicodedata.normalize("NFKC", text).replace("−", "-")
    return text.strip().removeprefix("'")


def is_number(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text) or _PLAIN.fullmatch(text := _tidy(text)) or _GROUPED.fullmatch(text))


def is_missing(text: str) -> bool:
    return text.strip().lower() in MISSING


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """The marks that some of these numbers can only be using for decimals. ``1,234`` proves nothing."""
    marks = set()
    for text in map(_tidy, texts):
        if _EITHER.fullmatch(text):
            continue
        if match := _PLAIN.fullmatch(text):
            marks.add(match[1] or match[2])
        elif match := _GROUPED.fullmatch(text):
            marks.add(match[2])
    return marks - {None}


def parse_numbers(texts: Sequence[str], place: Callable[[int], str], marks: Collection[str] = ()) -> np.ndarray:
    """Float64 values, NaN where missing or infinite. ``place(i)`` tells the user where ``texts[i]`` stands.

    ``marks`` are the decimal marks in use elsewhere in the file, which settle what ``1,234`` means.
    """
    values = _parse_quickly(texts, marks)
    if values is None:
        values = _parse_each([_tidy(text) for text in texts], place, marks)
    values[np.isinf(values)] = np.nan
    return values


def _parse_quickly(texts: Sequence[str], marks: Collection[str]) -> np.ndarray | None:
    """The values, if all are plain and use the file's decimal mark."""
    joined = "\n".join(texts)
    foreign = "." if set(marks) == {","} else "," if "." in marks or "." in joined else "_"
    if foreign in joined or "_" in joined:
        return None
    plain = joined.replace(",", ".").split("\n") if "," in joined else texts
    if len(plain) == len(texts):
        with suppress(ValueError):
            return np.array(plain, float)
        with suppress(ValueError):
            return np.array(["nan" if is_missing(text) else text for text in plain], float)
    return None


def _parse_each(texts: list[str], place: Callable[[int], str], marks: Collection[str]) -> np.ndarray:
    marks = decimal_marks(texts) or marks
    groupers = {match[1] for text in texts if (match := _GROUPED.fullmatch(text)) and not _EITHER.fullmatch(text)}
    values = np.full(len(texts), np.nan)
    for index, text in enumerate(texts):
        either = _EITHER.fullmatch(text)
        if either and either[1] in groupers:
            values[index] = float(text.replace(either[1], ""))
        elif either and marks and either[1] not in marks:
            raise InputError(
                tr(
                    "{place}: '{text}' could have decimals or thousands. Save numbers without thousands separators, "
                    "and with one kind of decimal mark.",
                    place=place(index),
                    text=text,
                )
            )
        elif _PLAIN.fullmatch(text):
            values[index] = float(text.replace(",", "."))
        elif match := _GROUPED.fullmatch(text):
            values[index] = float(text.replace(match[1], "").replace(",", "."))
        elif not is_missing(text) and text.lower().lstrip("+-") not in ("inf", "infinity"):
            raise InputError(
                tr(
                    "{place}: '{text}' is not a number. Correct it, or leave it empty.",
                    place=place(index),
                    text=text[:40],
                )
            )
    return values
