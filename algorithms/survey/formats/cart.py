"""Point lists from GNSS carts: Sensys ``.asc``, and exports with eastings, northings and times under a header."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ...delimited import find_column
from ...errors import InputError
from ...language import tr
from ...numerals import is_number
from .block import Block
from .contents import FieldFile, Points

PROBE = ("probe", "sensor", "probeid", "sensorid", "probeno", "sensorno", "probenumber", "sonde", "channel")
TRACK = ("track", "trackname", "trackid", "trace", "swath", "pass", "line", "lineid", "profile")
TIME = ("time", "timestamp", "gpstime", "utc", "utctime", "datetime", "t", "times", "seconds")
_MOST_PROBES = 64
_MAP_COORDINATE = 10_000
_ZONE = 1_000_000
_FALSE_EASTING = re.compile(r'false[ _]easting",\s*([\d.]+)', re.IGNORECASE)


def label_columns(block: Block) -> dict[str, int]:
    """The columns that name each point's ``probe`` and ``track``, where there are any."""
    if _is_sensys(block):
        return {"track": 3, "probe": 4}
    header = block.header[: block.width]
    found = {"probe": find_column(header, PROBE), "track": find_column(header, TRACK)}
    return {label: column for label, column in found.items() if column is not None}


def _is_sensys(block: Block) -> bool:
    if block.width != 5 or find_column(block.header, ("x", "easting", *PROBE)) is not None:
        return False
    rows = block.sample(20)
    probes = [row[-1].strip() for row in rows]
    numbered = all(probe.isdecimal() and len(probe) < 3 and int(probe) <= _MOST_PROBES for probe in probes)
    return numbered and (not is_number(rows[0][3]) or len({row[3] for row in rows}) < 3)


def is_on_map(points: Points) -> bool:
    """Whether positions are too large to be a site grid's."""
    return bool(np.median(np.abs(points.y)) > _MAP_COORDINATE)


def describe(block: Block, points: Points) -> Points:
    """The points with what their layout tells: whether a cart took them, and the UTM zone in their eastings."""
    on_map = is_on_map(points)
    timed = find_column(block.header, TIME) is not None
    surveyed = on_map or find_column(block.header, ("easting", "east")) is not None
    if points.probe is not None or (surveyed and (timed or points.track is not None)):
        points = replace(points, from_cart=True)
    if _is_sensys(block):
        points = replace(points, info=replace(points.info, instrument="Sensys"))
    return _without_zone(block.file, _with_fix(block.file, points)) if on_map else points


def _with_fix(file: FieldFile, points: Points) -> Points:
    """A receiver that has lost its satellites writes zeros."""
    fixed = (points.x != 0) | (points.y != 0)
    if fixed.all():
        return points
    file.feedback.warn(
        tr("{name}: {count} readings have no position, and are left out.", name=file.name, count=int((~fixed).sum()))
    )
    return points.take(fixed)


def _without_zone(file: FieldFile, points: Points) -> Points:
    """Remove the zone before the eastings, unless the user's CRS has it there too.

    Zones 1 to 9 look like Gauss-Krüger strips, so they count only in a Sensys file or when the CRS is UTM.
    """
    zone, crs = int(np.median(points.x) // _ZONE), file.options.crs
    false_easting = float(match[1]) if (match := _FALSE_EASTING.search(crs)) else None
    is_utm = false_easting == _ZONE / 2 or (not crs and points.info.instrument == "Sensys")
    if not 1 <= zone <= 60 or (zone < 10 and not is_utm) or false_easting not in (None, _ZONE / 2):
        return points
    if not crs:
        file.feedback.warn(
            tr(
                "The eastings of {name} start with UTM zone {zone}. WGS 84, north of the equator, is assumed. "
                "Give the CRS if it is another.",
                name=file.name,
                zone=zone,
            )
        )
    elif (match := re.search(r"UTM zone (\d+)", crs)) and int(match[1]) != zone:
        raise InputError(
            tr("The eastings of {name} are in UTM zone {zone}. Choose a CRS of that zone.", name=file.name, zone=zone)
        )
    return replace(points, x=points.x - zone * _ZONE, crs=crs or f"EPSG:{32600 + zone}")
