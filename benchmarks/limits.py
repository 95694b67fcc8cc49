"""Clustering at other settings, on a raster larger than memory, and the smallest jobs."""

from __future__ import annotations

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
from clustering_peers import soil_layers
from command_line import CommandLine
from harness import ROOT, best_time, run_tool, table
from plain import fcm_step, gk_step, random_start

from fuzzyground.algorithms.clustering import Settings, cluster
from fuzzyground.algorithms.raster import Grid, Stack, Writer
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground

_LOADING = """
import time
from checkout import import_checkout, start_qgis
start_qgis(plugin=False)
start = time.perf_counter()
import_checkout().classFactory(None).initProcessing()
print(time.perf_counter() - start)
"""


def other_settings(folder: Path) -> str:
    """Whole fits, beside the time of a single sweep in plain NumPy. More layers are noisy mixtures of the five."""
    soil, rng, rows = soil_layers(folder)[1], np.random.default_rng(0), []
    cases = (
        [(5, 8, m) for m in (1.3, 1.5, 2, 2.5)]
        + [(p, 8, 1.5) for p in (1, 20, 50)]
        + [(5, c, 1.5) for c in (2, 16, 30)]
    )
    for layers, classes, m in cases:
        mixed = np.tanh(soil @ rng.normal(0, 0.5, (5, layers))) + rng.normal(0, 0.1, (len(soil), layers))
        points, cells = (soil[:, :layers] if layers <= 5 else mixed), []
        for method, step in (("fcm", fcm_step), ("gk", gk_step)):
            ours = best_time(partial(cluster, points, Settings(method, classes, m)), 1)
            part = points[: len(points) // 4]
            one = 4 * best_time(partial(step, part, random_start(classes, len(part)), m), 1)
            cells.append(f"{ours:.2f} s = {ours / one:.1f} plain sweeps")
        rows.append([layers, classes, m, *cells])
    return table(["Layers", "Classes", "m", "FCM", "GK"], rows)


def at_scale(folder: Path) -> str:
    rows = [["Loading the plugin", f"{1000 * min(_loading() for _ in range(5)):.0f} ms", "100 ms"]]
    ground = simulate_ground(5, length=60, width=20, sample_interval=0.125, traverse_interval=0.25)
    np.savetxt(folder / "grids.csv", ground.raster.values, "%.2f", ",")
    job = {"INPUT": folder / "grids.csv", "SAMPLE_INTERVAL": 0.125, "TRAVERSE_INTERVAL": 0.25}
    seconds = best_time(partial(run_tool, "surveytoclusters", **job, memberships=folder / "u.tif"))
    rows.append(["Three 20 m grids: import, α-cut, and iterative GK up to 10", f"{seconds:.2f} s", "about 1 s"])
    large = _large_raster(folder, 10_000)
    job = {"INPUT": [large], "CLASSES": 8, "MEMBERSHIP": folder / "large_u.tif"}
    seconds, megabytes = CommandLine(folder).run("fcm", job)
    text = "`fcm` on 100M cells × 5 layers, 8 classes, through `qgis_process`"
    rows.append([text, f"{seconds:.0f} s, {megabytes:.0f} MB above QGIS's own", "about 120 s, 1,000 MB"])
    rows.append(
        ["Drawing all of one of its classes, 1,000 pixels wide", f"{_drawing(folder / 'large_u.tif'):.2f} s", ""]
    )
    return table(["Job", "Measured", "Target"], rows)


def _loading() -> float:
    command = [sys.executable, "-c", _LOADING]
    return float(subprocess.run(command, cwd=ROOT / "scripts", capture_output=True, check=True).stdout)


def _large_raster(folder: Path, side: int) -> Path:
    """The soil layers repeated, with noise so that no two cells are alike."""
    with Stack([soil_layers(folder)[0]]) as stack:
        values, rng = stack.read(), np.random.default_rng(0)
    grid = Grid(side, side, stack.grid.transform, stack.grid.crs)
    with Writer(folder / "large.tif", grid, stack.names) as writer:
        for block in grid.blocks():
            rows, columns = (index % len(values[0]) for index in np.ogrid[block])
            part = values[:, rows, columns]
            writer.write(block, part + 0.05 * rng.standard_normal(part.shape, np.float32))
    return folder / "large.tif"


def _drawing(path: Path) -> float:
    from qgis.core import QgsRasterLayer
    from support import render

    start = time.perf_counter()
    render([QgsRasterLayer(str(path))], 1000)
    return time.perf_counter() - start
