"""Keeping users' text from becoming a formula when a table is opened in a spreadsheet."""

from __future__ import annotations

import re

_FORMULA = re.compile(r"\s*(?![+-]?[\d.,]+(?:[eE][+-]?\d+)?\s*$)(?:[=+\-@]|of:=)")


def as_text(text: str) -> str:
    """``text``, after an apostrophe if a spreadsheet would compute it."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_text(text: str) -> str:
    """Undo :func:`as_text`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text[1:]) else text
