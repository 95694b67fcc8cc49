"""Bring the catalogues in i18n/ up to date with the source. This needs only the standard library.

New texts are added as unfinished, and texts that are no longer used are removed.
"""

from __future__ import annotations

import argparse
import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ("plugin.py", "gui/*.py", "processing_provider/**/*.py", "algorithms/**/*.py")


def calls() -> Iterator[tuple[str, ast.Call]]:
    """Every call of ``tr``, with its file."""
    for path in [path for pattern in SOURCE for path in sorted(ROOT.glob(pattern))]:
        nodes = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(node.func, ast.Name) and node.func.id == "tr":
                yield path.relative_to(ROOT).as_posix(), node


def texts() -> dict[str, str]:
    """Every English text, with the first file that uses it."""
    found: dict[str, str] = {}
    for file, call in calls():
        if not isinstance(call.args[0], ast.Constant):
            raise SystemExit(f"{file}, line {call.lineno}: tr needs a literal text.")
        found.setdefault(call.args[0].value, file)
    return found


def catalogues() -> dict[str, Path]:
    return {path.stem.removeprefix("fuzzyground_"): path for path in sorted(ROOT.glob("i18n/fuzzyground_*.ts"))}


def messages(path: Path) -> dict[str, ElementTree.Element]:
    """The entries of a catalogue, by their English text."""
    return {message.findtext("source", ""): message for message in ElementTree.parse(path).iter("message")}  # noqa: S314


def catalogue(language: str, known: Mapping[str, ElementTree.Element]) -> str:
    """A Qt Linguist file with the present texts, keeping the translations and comments of ``known``."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "FuzzyGround"
    for text, file in texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../{file}")
        ElementTree.SubElement(message, "source").text = text
        if text in known:
            message.extend(part for part in known[text] if part.tag in ("translatorcomment", "translation"))
        else:
            ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{ElementTree.tostring(root, "unicode")}\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="start a catalogue for this code, such as es")
    for language in sorted({*catalogues(), *parser.parse_args().new}):
        path = ROOT / "i18n" / f"fuzzyground_{language}.ts"
        path.write_text(catalogue(language, messages(path) if path.exists() else {}), "utf-8")
        todo = sum(entry.find("translation").get("type") == "unfinished" for entry in messages(path).values())
        print(f"{path.name}: {todo} texts to translate")
