"""The example's gradiometer files, as an instrument and a survey program would save them."""

from __future__ import annotations

from itertools import product
from pathlib import Path

import numpy as np

from ..survey.simulation.ground import Ground, simulate_ground
from ..survey.simulation.walking import walk
from .site import MAIN, TRIAL, Plot

_SEED = 5
_PEG_ERROR = 0.02
"""Metres: about what an RTK receiver achieves."""


def _ground(plot: Plot, **contents: float) -> Ground:
    return simulate_ground(
        _SEED,
        length=plot.length,
        width=plot.width,
        sample_interval=plot.sample_interval,
        traverse_interval=plot.traverse_interval,
        origin=plot.origin,
        bearing=plot.bearing,
        **contents,  # type: ignore[arg-type]
    )


def main_ground() -> Ground:
    """Ditches, pits, hearths and iron, before the faults of walking."""
    return _ground(MAIN, pits=40, hearths=6, iron=22, noise=0.6, geology=0.25)


def trial_ground() -> Ground:
    """Five pits and two hearths."""
    return _ground(TRIAL, ditches=False, pits=62, hearths=25, iron=0, geology=0.2)


def write_trial(path: Path, ground: Ground) -> None:
    """A spreadsheet with one traverse a line. It holds no geometry, like Geoplot's."""
    np.savetxt(path, ground.raster.values, fmt="%.2f", delimiter=",")


def write_grids(layout: Path, ground: Ground) -> None:
    """Walk the main survey, and write a Grad601 download for each grid beside their ``layout`` table."""
    size = MAIN.grid_size
    values = walk(ground.raster, _SEED, grid_size=size).raster.values
    height, width = round(size / MAIN.traverse_interval), round(size / MAIN.sample_interval)
    lines = ["file,x,y"]
    squares = product(range(len(values) // height), range(values.shape[1] // width))
    for number, (row, column) in enumerate(squares, 1):
        path = layout.with_name(f"grid{number}.dat")
        readings = values[row * height : (row + 1) * height, column * width : (column + 1) * width]
        np.savetxt(path, readings, fmt="%.1f", delimiter="\t")
        header = {
            "Grid Number": number,
            "Number of Sensors": 1,
            "Grid Size": f"{size:g} x {size:g}",
            "Method of collection": "ZigZag",
            "Data Range": "100 nT",
            "Line Spacing": f"{MAIN.traverse_interval:.2f} m",
            "Sampling": f"{1 / MAIN.sample_interval:g} samples / m",
        }
        path.with_suffix(".hdr").write_text("".join(f"{k} = {v}\n" for k, v in header.items()), encoding="utf-8")
        lines.append(f"{path.name},{column * size:g},{row * size:g}")
    layout.write_text("\n".join(lines) + "\n", encoding="utf-8")


def pegs() -> list[dict[str, object]]:
    """The corners of the main survey, on the site grid and as a receiver measured them."""
    measured = MAIN.on_map(MAIN.corners) + np.random.default_rng(_SEED).normal(0, _PEG_ERROR, (4, 2))
    return [
        {"name": name, "x": x, "y": y, "easting": easting, "northing": northing}
        for name, (x, y), (easting, northing) in zip("ABCD", MAIN.corners, measured.round(3).tolist())
    ]
