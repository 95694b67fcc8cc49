"""Where things lie on the invented site. Site x is metres along the traverses, and y metres to their right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..language import tr
from ..raster import Affine

EPSG = 25832
Point = tuple[float, float]


@dataclass(frozen=True)
class Plot:
    """A surveyed rectangle. ``origin`` is on the map, ``bearing`` in degrees, and the rest in metres."""

    origin: Point
    bearing: float
    length: float
    width: float
    grid_size: float
    sample_interval: float
    traverse_interval: float

    def on_map(self, points: Sequence[Point]) -> list[Point]:
        """Eastings and northings of site positions, to the millimetre."""
        to_map = Affine.translation(*self.origin) * Affine.rotation(90 - self.bearing) * Affine.scale(1, -1)
        return [(round(x, 3), round(y, 3)) for x, y in (to_map * point for point in points)]

    @property
    def corners(self) -> list[Point]:
        return _box(0, 0, self.length, self.width)


MAIN = Plot((501_400, 5_698_500), 70, 90, 60, 30, 0.25, 0.5)
"""Six grids with the faults of real fieldwork."""

TRIAL = Plot((501_524, 5_698_510), 100, 40, 20, 20, 0.125, 0.25)
"""Two faultless grids, sampled as in Miller, Nelson, Cannon and Cannon (2009)."""


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def site_plan() -> list[tuple[str, str, list[Point]]]:
    """The kind, name and map outline of each polygon, in the order of drawing."""
    track = [(-70, 68), (-20, 72), (50, 73), (105, 77), (150, 88), (230, 96)]
    beyond = [(x, y + 5) for x, y in track]
    pond: list[Point] = [(128, -22), (133, -28), (143, -30), (152, -26), (155, -19), (149, -13), (133, -15)]
    land: list[tuple[str, str, list[Point]]] = [
        ("wood", "", [(-70, -90), (106, -90), (103, -16), (45, -11), (-12, -14), (-70, -24)]),
        ("pasture", "", [(-70, -24), (-12, -14), track[1], track[0]]),
        ("arable", "", [(-12, -14), (45, -11), (103, -16), track[3], track[2], track[1]]),
        ("pasture", "", [(106, -90), (230, -90), *track[:2:-1], (103, -16)]),
        ("arable", "", [*beyond[:3], (55, 160), (-70, 160)]),
        ("pasture", "", [*beyond[2:], (230, 160), (55, 160)]),
        ("track", "", [*track, *beyond[::-1]]),
        ("water", "", pond),
        ("building", "", _box(66, 86, 84, 95)),
        ("building", "", [(90, 88), (99, 88), (99, 112), (74, 112), (74, 104), (90, 104)]),
    ]
    return [
        *((kind, name, MAIN.on_map(outline)) for kind, name, outline in land),
        ("survey", tr("Main survey"), MAIN.on_map(MAIN.corners)),
        ("survey", tr("Trial plot"), TRIAL.on_map(TRIAL.corners)),
    ]
