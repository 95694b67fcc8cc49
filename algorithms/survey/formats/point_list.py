"""Text with one point a line: plain XYZ, and the columns that Geometrics and cart exports add to it."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ...delimited import count_numbers, find_column
from ...errors import InputError
from ...language import tr
from ...numerals import is_number
from . import cart, geometrics_dat
from .block import Block
from .contents import GEOPLOT_DUMMY, Points

EAST = ("easting", "east", "eastings", "utmx", "utme", "xutm", "rechtswert", "x", "xcoord", "xpos", "posx", "e")
NORTH = ("northing", "north", "northings", "utmy", "utmn", "yutm", "hochwert", "y", "ycoord", "ypos", "posy", "n")
_DEGREES = ("longitude", "lon", "long", "lng")
_GRADIENT = (*geometrics_dat.GRADIENT, "gradient", "grad", "verticalgradient", "gradientnt", "gradnt", "nt", "ntm")
_READING = ("value", "reading", "mag", "magnt", "valuent", "data", "field", "totalfield", "reading1", "toprdg", "z")
_NOT_READINGS = (*cart.TIME, *cart.PROBE, *cart.TRACK, *_DEGREES, "latitude", "lat", "x", "y", "date", "mark", "id")
_HEIGHTS = ("elevation", "altitude", "alt", "height", "z", "fid")
_MOST_UNNAMED_COLUMNS = 12
_LARGEST_COORDINATE = 1e9


def recognises(block: Block) -> bool:
    """Whether a block lists points rather than traverses."""
    if _named_axes(block) or find_column(block.header, _DEGREES) is not None:
        return True
    if not 3 <= block.width <= _MOST_UNNAMED_COLUMNS:
        return False
    rows = block.sample(5)
    if all(count_numbers(row)[1] and is_number(row[0]) for row in rows):
        return True
    x, y, third = block.columns([0, 1, 2])
    return _look_like_positions(x, y, third, block.width)


def _look_like_positions(x: np.ndarray, y: np.ndarray, third: np.ndarray, width: int) -> bool:
    """Whether the first two columns form a lattice or a path, which readings do not."""
    if len(x) >= 12 and width == 3:
        return True
    if not (np.abs(x + 1j * y) < _LARGEST_COORDINATE).all() or len(x) < 3 or (x == GEOPLOT_DUMMY).sum() > len(x) / 20:
        return False
    steps = np.hypot(np.diff(x), np.diff(y))
    on_lines = ((np.diff(x) == 0) != (np.diff(y) == 0)).mean() >= 0.5
    if on_lines and len(np.unique(x + 1j * y)) > 0.9 * len(x):
        return True
    if min(abs(np.median(x)), abs(np.median(y))) > 1e5:
        return True
    with np.errstate(all="ignore"):
        unlike_readings = not np.abs(third - y).mean() < y.std() / 2
    return bool(len(x) >= 8 * width and unlike_readings and 0 < np.median(steps) < 0.25 * np.hypot(x.std(), y.std()))


def _named_axes(block: Block) -> tuple[int, int] | None:
    east, north = (find_column(block.header[: block.width], names) for names in (EAST, NORTH))
    return None if east is None or north is None else (east, north)


def read(block: Block) -> Points:
    file, named = block.file, _named_axes(block)
    if block.width < 3:
        raise InputError(tr("{name} needs three columns: x, y and the reading.", name=file.name))
    if named is None and find_column(block.header, _DEGREES) is not None:
        raise in_degrees(file.name)
    axes = named or (0, 1)
    if named is None and len(block.header) == block.width:
        file.feedback.warn(tr("{name} has no columns called x and y, so its first two are taken.", name=file.name))
    channel = _choose_channel(block, axes)
    labels = cart.label_columns(block)
    x, y, values, *codes = block.columns([*axes, channel], list(labels.values()))
    lost = ~(np.abs(x) < _LARGEST_COORDINATE) | ~(np.abs(y) < _LARGEST_COORDINATE)
    if lost.any():
        raise InputError(
            tr("{place} has no position. Correct or remove that line.", place=block.at(int(lost.argmax())))
        )
    coded = dict(zip(labels, codes))
    points = Points(x, y, block.without_padding(values, channel), probe=coded.get("probe"), track=coded.get("track"))
    if channel < len(block.header):
        points = replace(points, info=replace(points.info, details={"channel": block.header[channel][:100]}))
    if geometrics_dat.recognises(block):
        return geometrics_dat.describe(block, points, channel)
    return cart.describe(block, points)


def in_degrees(name: str) -> InputError:
    return InputError(
        tr("The positions in {name} are in degrees. Export them as eastings and northings, such as UTM.", name=name)
    )


def _choose_channel(block: Block, axes: tuple[int, int]) -> int:
    """The user's column, else the gradient, else the first that holds readings."""
    file, header = block.file, block.header[: block.width]
    others = [column for column in range(block.width) if column not in axes]
    if wanted := file.options.channel.strip():
        column = int(wanted) - 1 if wanted.isdecimal() and len(wanted) < 9 else find_column(header, [wanted])
        if column not in others:
            choices = ", ".join(header[n] if n < len(header) else str(n + 1) for n in others[:30])
            raise unknown_channel(file.name, wanted, choices)
        return int(column)
    column = find_column(header, _GRADIENT)
    if column is None:
        column = next((n for n, name in enumerate(header) if re.search(r"(?i:grad)|(?<![a-z])nT\b", name)), None)
    if column is None:
        column = find_column(header, _READING)
    if column is None or column in axes:
        unlikely = {find_column(header, [name]) for name in (*_NOT_READINGS, *_HEIGHTS)}
        column = geometrics_dat.unnamed_gradient(block) or next((n for n in others if n not in unlikely), others[0])
    if len(others) > 1 and not geometrics_dat.recognises(block):
        name = header[column] if column < len(header) else column + 1
        file.feedback.info(tr("{name}: the readings come from column {column}.", name=file.name, column=name))
    return column


def unknown_channel(name: str, wanted: str, choices: str) -> InputError:
    return InputError(
        tr(
            "{name} has no channel '{channel}' (CHANNEL). Choose one of: {choices}.",
            name=name,
            channel=wanted,
            choices=choices,
        )
    )
