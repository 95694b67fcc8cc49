"""A field of observations, as numbers or as categories."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...errors import LimitError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...numerals import is_missing, is_number
from ...table import to_numbers

MAX_CATEGORIES = 255
MAX_SAMPLES = 100_000
_MOST_ENTRIES = 5_000_000  # samples × categories
_CODE = re.compile(r"-?[0-9]{1,7}")  # float32 holds these exactly


@dataclass(frozen=True)
class Observations:
    """``values`` are numbers, or 0-based indices into ``categories``. NaN is a missing value.

    ``codes`` stand for the categories on a map: their own numbers if they are whole numbers, else 1, 2 and so on.
    """

    name: str
    values: np.ndarray
    categories: tuple[str, ...] = ()
    codes: tuple[int, ...] = ()

    def select(self, rows: np.ndarray) -> Observations:
        return replace(self, values=self.values[rows])

    def matrix(self) -> np.ndarray:
        """(sample, column): the numbers, or a column of 0 and 1 for each category."""
        if not self.categories:
            return self.values[:, None]
        return (self.values[:, None] == np.arange(len(self.categories))).astype(float)

    def error(self, predicted: np.ndarray) -> float:
        """The root mean square error, or the share of wrong categories."""
        if self.categories:
            return float(np.mean(predicted != self.values))
        return float(np.sqrt(np.mean((predicted - self.values) ** 2)))


def read_observations(
    values: Sequence[object], name: str, *, categorical: bool | None = None, feedback: Feedback = SILENT
) -> Observations:
    """Attribute values of any type, with None for NULL. Unless ``categorical`` is given, the values decide.

    Words, yes or no, and single digits stored as text are categories. Anything else must be numbers.
    """
    texts = [_text(value) for value in values]
    if categorical is None:
        categorical = _looks_categorical(texts, any(isinstance(value, str) for value in values), name, feedback)
    return _categories(texts, name) if categorical else Observations(name, to_numbers(values, name))


def _looks_categorical(texts: list[str], stored_as_text: bool, name: str, feedback: Feedback) -> bool:
    """A few words among numbers, such as <0.5, are mistakes for ``to_numbers`` to name."""
    present = [text for text in texts if not is_missing(text)]
    if present and all(len(text) == 1 and text.isdigit() for text in present):
        if not stored_as_text:
            feedback.warn(
                tr(
                    "{field} is averaged as numbers. If they are codes, set the kind of values to categories.",
                    field=name,
                )
            )
        return stored_as_text
    return 2 * sum(map(is_number, present)) < len(present)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _categories(texts: list[str], name: str) -> Observations:
    # On scales such as none, slight, severe or -, +, ++ the first is a finding, not a gap.
    findings = {"none", "-"} if "+" in texts else {"none"}
    found = {text for text in set(texts) if text.lower() in findings or not is_missing(text)}
    limit = min(MAX_CATEGORIES, _MOST_ENTRIES // max(len(texts), 1))
    if len(found) > limit:
        raise LimitError(
            tr(
                "{field} has {count} different values, and the limit for categories is {limit}. Choose another field.",
                field=name,
                count=len(found),
                limit=limit,
            )
        )
    whole = {int(text): text for text in found if _CODE.fullmatch(text)}
    coded = (
        whole
        if len(whole) == len(found)
        else dict(enumerate(sorted(found, key=lambda text: (text.casefold(), text)), 1))
    )
    codes, categories = tuple(sorted(coded)), tuple(coded[code] for code in sorted(coded))
    index = {text: number for number, text in enumerate(categories)}
    return Observations(name, np.array([index.get(text, np.nan) for text in texts], float), categories, codes)
