"""From 289 Grad601 grids to a clean, georeferenced site, beside MagSurveyPy."""

from __future__ import annotations

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from harness import Comparison, best_time, run_peer, run_tool

from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import walk

PEER = ["MagSurveyPy==1.0.4"]
GRIDS, SIZE = 17, 30
HEADER = """Time = 10:00:00
Date = 01.05.2020
Grid Number = {number}
Number of Sensors = 1
Grid Size = 30 x 30
Method of collection = ZigZag
Starting Direction = East
Data Range = 100 nT
Line Spacing = 1.00 m
Sampling = 4 samples / m
Sensor Spacing = 1.0 m

Mean = {values_mean:.1f}
Max = {values_max:.1f}
Min = {values_min:.1f}
"""


def write_site(folder: Path, grids: int = GRIDS) -> list[tuple[str, int, int]]:
    """Write a simulated site's field files, layout and pegs. Returns each file's name, x and y."""
    side = grids * SIZE
    ground = simulate_ground(1, length=side, width=side, sample_interval=0.25, traverse_interval=1)
    values, places = walk(ground.raster, 1, grid_size=SIZE).raster.values, []
    folder.mkdir(parents=True, exist_ok=True)
    for number, (row, column) in enumerate(np.ndindex(grids, grids), 1):
        grid, path = values[row * SIZE :, column * SIZE * 4 :][:SIZE, : SIZE * 4], folder / f"grid{number:03}.dat"
        np.savetxt(path, grid, "%.2f", "\t", "\r\n")
        header = HEADER.format(number=number, values_mean=grid.mean(), values_max=grid.max(), values_min=grid.min())
        path.with_suffix(".hdr").write_bytes(header.replace("\n", "\r\n").encode())
        places.append((path.name, column * SIZE, row * SIZE))
    (folder / "layout.csv").write_text("file,x,y\n" + "".join(f"{name},{x},{y}\n" for name, x, y in places))
    corners = ((0, 0), (side, 0), (0, side))
    pegs = (f"{x},{y},{500_000 + 0.8 * x + 0.6 * y},{5_700_000 + 0.6 * x - 0.8 * y}\n" for x, y in corners)
    (folder / "pegs.csv").write_text("x,y,easting,northing\n" + "".join(pegs))
    return places


def time_ours(site: Path, folder: Path) -> dict[str, float]:
    """Seconds for each tool through ``processing.run``, with files read and written."""
    raw, clean, placed = (Path(tempfile.mkdtemp(dir=folder), f"{name}.tif") for name in ("raw", "clean", "placed"))
    steps = {
        "importgrids": {"INPUT": site / "layout.csv", "OUTPUT": raw},
        "cleansurvey": {"INPUT": raw, "OUTPUT": clean},
        "georeference": {"INPUT": clean, "PEGS": site / "pegs.csv", "CRS": "EPSG:32630", "OUTPUT": placed},
    }
    return {tool: best_time(partial(run_tool, tool, **parameters), 1) for tool, parameters in steps.items()}


def time_peer(site: Path, places: list[tuple[str, int, int]], folder: Path) -> float:
    """Seconds for the peer's one processing command, on the same files."""
    project = ["--project", "Site", "--workspace", folder]
    run_peer(PEER, "mspy", "project", "init", *project, "--category", "fluxgate", folder=folder)
    (root,) = (path.parent for path in folder.rglob("RawData"))
    for path in site.glob("grid*"):
        (root / "RawData" / "Fluxgate" / path.name).write_bytes(path.read_bytes())
    rows = "".join(f"{name},{x},{y},0\n" for name, x, y in places)
    (root / "Layouts" / "grid_layout.csv").write_text(f"file,offset_x,offset_y,rotation_deg\n{rows}")
    command = ["mspy", "survey", "grid", *project, "--protocol", "fluxgate", "--workflow", "archaeology"]
    seconds = best_time(partial(run_peer, PEER, *command, folder=folder), 1)
    if not any(root.rglob("*_archaeology.tif")):
        raise RuntimeError("MagSurveyPy wrote no result.")
    return seconds


def compare(folder: Path, grids: int = GRIDS) -> list[Comparison]:
    site = folder / "field files"
    places = write_site(site, grids)
    seconds = min((time_ours(site, folder) for _ in range(3)), key=lambda times: sum(times.values()))
    steps = ", ".join(f"{tool} {taken:.2f} s" for tool, taken in seconds.items())
    return [
        Comparison(
            f"{len(places)} grids ({len(places) * 3600:,} readings) imported, assembled, cleaned and georeferenced",
            sum(seconds.values()),
            "MagSurveyPy 1.0.4",
            min(time_peer(site, places, Path(tempfile.mkdtemp(dir=folder))) for _ in range(3)),
            20,
            f"Best of 3 for both. {steps}, in a running QGIS. The peer's time includes its start-up and its own "
            "reports and figures; it does not destagger or georeference.",
        )
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*compare(Path(scratch), *map(int, sys.argv[1:])), sep="\n")
