"""Text that users read. It stays English until the plugin sets a translator."""

from __future__ import annotations

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Route all text through ``translate``; ``str`` restores English."""
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate ``text`` and fill its ``{named}`` fields.

    ``text`` must be a literal, so that it can be extracted, and the call must not run at import time.
    """
    translated = _translate(text)
    return translated.format(**values) if values else translated
