"""Which file is which grid of a site, from a layout table or from a typed grid of names."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from .. import delimited
from ..errors import InputError, LimitError
from ..language import tr
from ..numerals import is_missing, parse_numbers
from ..table import Table
from .formats.contents import LONGEST, compass_bearing

MAX_GRIDS = 20_000
_SIDES = {"left": True, "l": True, "1": True, "right": False, "r": False, "0": False}
_YES, _NO = ("yes", "y", "true", "t", "1", "x", "zigzag"), ("no", "n", "false", "f", "0", "parallel")
_ZIGZAG = {**dict.fromkeys(_YES, True), **dict.fromkeys(_NO, False)}
_NO_GRID = ("", "-", "–", ".", "_")
_COMPANIONS = (".hdr", ".cmd", ".cms", ".grs", ".prj", ".qml", ".sgrd", ".mgrd", ".tfw", ".bak")


@dataclass(frozen=True)
class Entry:
    """One grid. ``x`` and ``y`` are site metres to its first corner. None leaves a setting to the site's.

    With ``in_squares``, they instead count whole grids from the origin to the square that this one fills.
    """

    path: Path
    x: float
    y: float
    bearing: float | None = None
    left: bool | None = None
    zigzag: bool | None = None
    in_squares: bool = False


def from_table(table: Table, folder: Path | None = None) -> list[Entry]:
    """The grids of a layout table. File names are relative to ``folder``, or else to the table."""
    _check_count(len(table), table.name)
    folder = folder or (table.path and table.path.parent)
    names = table.texts(table.require("file", "filename", "files", "gridfile", "path", "grid", "name"))
    x, y = (table.numbers(table.require(axis, f"site{axis}", f"{axis}offset"), required=True) for axis in "xy")
    for row, name in enumerate(names):
        if not name:
            raise InputError(tr("{place} names no file. Fill it in, or remove the row.", place=table.place(row)))
        if max(abs(x[row]), abs(y[row])) > LONGEST:
            raise InputError(
                tr(
                    "{place}: x and y are metres from the site's origin, not map coordinates. Give the map position "
                    "as the corner (ORIGIN).",
                    place=table.place(row),
                )
            )
    paths = _find_files(names, folder)
    settings = _bearings(table), _keywords(table, "side", _SIDES), _keywords(table, "zigzag", _ZIGZAG)
    return [Entry(*entry) for entry in zip(paths, x.tolist(), y.tolist(), *settings)]


def from_names(text: str, folder: Path) -> list[Entry]:
    """The grids of a plan typed as rows of names. The first row starts at the origin and runs along the traverses.

    Rows end at a line break or ``|``. Tabs, commas, semicolons or else spaces part the names, and ``-`` is a gap.
    """
    rows = re.split(r"\r\n|[\r\n|]", text)
    separator = next((mark for mark in "\t;," if mark in text), delimited.SPACES)
    cells = [
        (name.strip(), column, row)
        for row, line in enumerate(line for line in rows if line.strip(" "))
        for column, name in enumerate(delimited.split(line, separator))
        if name.strip() not in _NO_GRID
    ]
    _check_count(len(cells), tr("The plan of names"))
    paths = _find_files([name for name, _, _ in cells], folder)
    return [Entry(path, column, row, in_squares=True) for path, (_, column, row) in zip(paths, cells)]


def _check_count(count: int, name: str) -> None:
    if not count:
        raise InputError(tr("{name} lists no grids.", name=name))
    if count > MAX_GRIDS:
        raise LimitError(tr("{name} lists more than {limit} grids. Split the site.", name=name, limit=MAX_GRIDS))


def _plain(text: str) -> str:
    """Text without the differences of letter case and accents that file systems and keyboards bring."""
    return unicodedata.normalize("NFKC", text).casefold()


def _bearings(table: Table) -> list[float | None]:
    column = table.find("bearing", "direction", "heading")
    bearings: list[float | None] = []
    for row, text in enumerate(table.texts(column) if column else [""] * len(table)):
        bearing = compass_bearing(text)
        if bearing is None and not is_missing(text):
            bearing = float(parse_numbers([text.rstrip("° ")], lambda _, row=row: table.place(row))[0])  # type: ignore[misc]
            if not abs(bearing) <= 720:
                raise _unknown(table, row, text, "0, 90, 180, 270, N, E, S, W")
        bearings.append(bearing)
    return bearings


def _keywords(table: Table, name: str, meanings: dict[str, bool]) -> list[bool | None]:
    column = table.find(name)
    found = []
    for row, text in enumerate(table.texts(column) if column else [""] * len(table)):
        word = delimited.column_key(re.sub(r"[.,]0+$", "", _plain(text)))
        if word not in meanings and not is_missing(text):
            raise _unknown(table, row, text, "left, right" if meanings is _SIDES else "yes, no")
        found.append(meanings.get(word))
    return found


def _unknown(table: Table, row: int, text: str, choices: str) -> InputError:
    return InputError(
        tr(
            "{place}: '{text}' is not understood. Write one of: {choices}.",
            place=table.place(row),
            text=text[:40],
            choices=choices,
        )
    )


def _find_files(names: list[str], folder: Path | None) -> list[Path]:
    """The file of each name. All that are missing are named at once."""
    finder = _Finder()
    paths = [finder.find(name, folder) for name in names]
    missing = [name[:100] for name, path in zip(names, paths) if path is None]
    if missing and folder is None:
        raise InputError(tr("The layout is not saved in a file, so give the folder of the grids (FOLDER)."))
    if missing:
        raise InputError(
            tr(
                "These grids are missing from {folder}: {names}. Correct their names, or take them out of the layout.",
                folder=folder,
                names=", ".join(missing[:20]) + (", …" if len(missing) > 20 else ""),
            )
        )
    return [path for path in paths if path]


class _Finder:
    """Finds files in any letter case, by either kind of slash, and without their extension."""

    def __init__(self) -> None:
        self._listings: dict[Path, tuple[dict[str, list[Path]], dict[str, list[Path]]]] = {}

    def find(self, name: str, folder: Path | None) -> Path | None:
        written = Path(name.replace("\\", "/"))
        try:
            if written.is_absolute() and written.is_file():
                return written
            if folder is None:
                return None
            if (folder / written).is_file():
                return folder / written
            # A full path from another computer still names the file.
            is_foreign = written.is_absolute() or re.match(r"[A-Za-z]:", name)
            return self._follow(folder, (written.name,) if is_foreign else written.parts)
        except (OSError, ValueError):
            return None

    def _follow(self, path: Path, parts: tuple[str, ...]) -> Path | None:
        for part in parts:
            if part == "..":
                path = path / part
                continue
            by_name, by_stem = self._listing(path)
            matches = by_name.get(_plain(part)) or by_stem.get(_plain(part), [])
            matches = [match for match in matches if part in (match.name, match.stem)] or matches
            if len(matches) > 1:
                raise InputError(
                    tr(
                        "'{name}' could be any of {names}. Write its full name in the layout.",
                        name=part,
                        names=", ".join(sorted(match.name for match in matches)),
                    )
                )
            if not matches:
                return None
            path = matches[0]
        return path if path.is_file() else None

    def _listing(self, folder: Path) -> tuple[dict[str, list[Path]], dict[str, list[Path]]]:
        if folder not in self._listings:
            by_name, by_stem = self._listings[folder] = {}, {}
            for path in folder.iterdir():
                by_name.setdefault(_plain(path.name), []).append(path)
                if path.suffix.lower() not in _COMPANIONS:
                    by_stem.setdefault(_plain(path.stem), []).append(path)
        return self._listings[folder]
