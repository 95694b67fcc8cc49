"""Geometrics ``.stn``: readings in reverse order of time, placed between the start, marks and end of each line."""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...language import tr
from ..metadata import SurveyInfo
from .contents import FieldFile, Points
from .geometrics_dat import INSTRUMENT, difference, total_field
from .point_list import unknown_channel

_STARTS_LINE, _ENDS_LINE = 36, 5
_DAY = 86_400
_OPENING = re.compile(r'^"?99[\s,;"]+0[\s,;"]+0\b.*\n(?:.*\n){0,5}?[\s"]*\d+[\s,;"].*\d:\d\d:\d', re.MULTILINE)


class _Event(NamedTuple):
    """``before`` counts the readings that the file lists before it, which are the later ones."""

    number: int
    before: int
    x: float
    y: float
    time: float
    announced: int
    line: int
    code: int


def recognises(file: FieldFile) -> bool:
    return bool(_OPENING.search(file.head[:1000]))


def read(file: FieldFile) -> Points:
    readings, events = _records(file)
    if not events or not len(readings) or events[-1].before < len(readings) or events[-1].code != _STARTS_LINE:
        last = max(number for number, line in enumerate(file.lines, 1) if line.strip())
        raise InputError(
            tr("{place}: the file ends before the start of its first line. Download it again.", place=file.at(last))
        )
    positions = np.full((len(readings), 2), np.nan)
    for later, event in zip(events, events[1:]):
        span = slice(later.before, event.before)
        if event.code != _ENDS_LINE and later.code != _STARTS_LINE and later.line == event.line:
            positions[span] = _between(event, later, readings[span, 2])
        if event.announced != event.before - later.before:
            file.feedback.warn(
                tr(
                    "{place} announces {expected} readings, but {count} are there. They are placed by their times.",
                    place=file.at(event.number),
                    expected=event.announced,
                    count=event.before - later.before,
                )
            )
    placed = ~np.isnan(positions[:, 0])
    if not placed.all():
        file.feedback.warn(
            tr(
                "{name}: {count} readings have no position, and are left out.",
                name=file.name,
                count=int((~placed).sum()),
            )
        )
    values, info = _channel(file, *readings[:, :2].T)
    points = Points(positions[:, 0], positions[:, 1], file.without_dummies(values), info)
    return points.take(np.flatnonzero(placed)[::-1])


def _records(file: FieldFile) -> tuple[np.ndarray, list[_Event]]:
    """Readings (first sensor, second sensor, seconds) and events, in the file's order."""
    readings: list[tuple[float, float, float]] = []
    events = []
    for number, line in enumerate(file.lines, 1):
        if number % 20_000 == 0:
            file.feedback.step(number / len(file.lines))
        cells = line.replace(";", " ").replace('"', " ").split()
        cells = (
            line.split(",") if len(cells) == 1 or line.lstrip()[1:2] == "," else [c.replace(",", ".") for c in cells]
        )
        try:
            if cells[:1] == ["0"]:
                first, second, time, _, _ = filter(None, cells[1:])
                readings.append((float(first), float(second), _seconds(time)))
            elif cells[:1] == ["3"]:
                x, y, time, _, count, walked, _, code = filter(None, cells[1:])
                if not abs(float(x)) + abs(float(y)) < 1e9:
                    raise ValueError(line)
                events.append(
                    _Event(
                        number, len(readings), float(x), float(y), _seconds(time), int(count), int(walked), int(code)
                    )
                )
        except ValueError as error:
            raise InputError(
                tr("{place} is cut short or damaged. Download the file again.", place=file.at(number))
            ) from error
    return np.array(readings).reshape(-1, 3), events


def _seconds(time: str) -> float:
    hours, minutes, seconds = map(float, time.split(":"))
    total = 3600 * hours + 60 * minutes + seconds
    if not 0 <= total <= _DAY:
        raise ValueError(time)
    return total


def _between(start: _Event, end: _Event, times: np.ndarray) -> np.ndarray:
    """Positions at a steady pace. Times wrap at midnight."""
    duration = (end.time - start.time) % _DAY
    elapsed = (times - start.time + _DAY / 2) % _DAY - _DAY / 2
    share = np.clip(elapsed / duration, 0, 1) if duration else np.linspace(1, 0, len(times) + 2)[1:-1]
    return np.column_stack([start.x + share * (end.x - start.x), start.y + share * (end.y - start.y)])


def _channel(file: FieldFile, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, SurveyInfo]:
    """The second sensor minus the first, or one of them."""
    sensors = {"1": total_field(first), "2": total_field(second)}
    wanted = file.options.channel.strip().casefold() or ("1" if np.isnan(sensors["2"]).all() else "gradient")
    if wanted in sensors:
        return sensors[wanted], SurveyInfo(instrument=INSTRUMENT, details={"channel": f"sensor {wanted}"})
    if wanted != "gradient":
        raise unknown_channel(file.name, wanted, "gradient, 1, 2")
    return difference(file, first, second)
