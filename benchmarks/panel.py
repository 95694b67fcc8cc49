"""Time the α-cut panel in QGIS desktop: from a dragged value until the map and the panel are painted.

    python scripts/environment.py python benchmarks/panel.py

It needs xvfb-run. It also times the loading of the plugin.
"""

from __future__ import annotations

import statistics
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from desktop_user import User

SURVEYS = {"1M cells": (500, 250, 90), "1M cells, rotated": (500, 250, 55), "10M cells, rotated": (1250, 1000, 55)}
"""Length, width and bearing."""


def measure(user: User, archive: str, folder: str) -> None:
    from desktop_user import pause, wait_until
    from qgis import utils

    user.install(archive)
    loading = []
    for _ in range(5):
        utils.unloadPlugin("fuzzyground")
        start = time.perf_counter()
        utils.loadPlugin("fuzzyground")
        utils.startPlugin("fuzzyground")
        loading.append(time.perf_counter() - start)
    print(f"Loading the plugin: {1000 * statistics.median(loading):.0f} ms\n")
    print("| Survey | Opening (ms) | Median redraw (ms) | Slowest redraw (ms) |\n|---|---|---|---|")
    for name in SURVEYS:
        user.new_project()
        layer = user.iface.addRasterLayer(str(Path(folder, f"{name}.tif")), name)
        user.zoom(*layer.extent().toRectF().getCoords())
        pause(300)
        wait_until(lambda: not user.canvas.isDrawing())
        start = time.perf_counter()
        user.plugin.show_panel()
        wait_until(lambda: user.plugin.panel.cut)
        opening, panel, times = time.perf_counter() - start, user.plugin.panel, []
        for step in range(60):
            start = time.perf_counter()
            if step % 2:
                panel.histogram.alpha_dragged.emit(0.2 + step / 100)
            else:
                panel.histogram.limit_dragged.emit("LOWER", 1, 0.5 + step / 20)
            user.canvas.viewport().repaint()
            panel.repaint()
            times.append(1000 * (time.perf_counter() - start))
            pause(5)
        print(f"| {name} | {1000 * opening:.0f} | {statistics.median(times):.0f} | {max(times):.0f} |")
        panel.close()


def main(folder: Path) -> None:
    import harness  # noqa: F401
    from desktop import in_desktop
    from package import build

    from fuzzyground.algorithms.raster import write_raster
    from fuzzyground.algorithms.survey.simulation.ground import simulate_ground

    for name, (length, width, bearing) in SURVEYS.items():
        ground = simulate_ground(1, length=length, width=width, bearing=bearing, origin=(5e5, 57e5), crs="EPSG:25832")
        write_raster(folder / f"{name}.tif", ground.raster)
    in_desktop(Path(__file__).resolve(), "measure", build(folder), folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
