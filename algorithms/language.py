"""Text and numbers that users read. They stay English until the plugin sets a language."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from string import Formatter
from typing import Any


class _Language(Formatter):
    def __init__(self, texts: Mapping[str, str], decimal_mark: str) -> None:
        self.texts, self.decimal_mark = texts, decimal_mark

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(".", self.decimal_mark) if isinstance(value, Real) else text


_language = _Language({}, ".")


def set_language(texts: Mapping[str, str], decimal_mark: str = ".") -> None:
    """Show ``texts`` in place of the English that are their keys. An empty mapping restores English."""
    global _language
    _language = _Language(texts, decimal_mark)


def tr(text: str, /, **values: object) -> str:
    """Translate ``text`` and :func:`fill` its ``{named}`` fields.

    ``text`` must be a literal, so that it can be extracted, and the call must not run at import time.
    """
    translated = _language.texts.get(text, text)
    return fill(translated, **values) if values else translated


def fill(template: str, /, *values: object, **named: object) -> str:
    """``str.format`` with the user's decimal mark: for people to read, never for files that programs read."""
    return _language.format(template, *values, **named)


def decimal_mark() -> str:
    return _language.decimal_mark
