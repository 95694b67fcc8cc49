"""Terrain layers of an SRTM tile against ``gdaldem``, with files read and written."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from harness import SHARED, Comparison, best_time, run_tool

SRTM = SHARED / "data/terrain/srtm/N44W072.tif"


def compare(folder: Path) -> list[Comparison]:
    if not SRTM.exists():
        return []

    def gdaldem() -> None:
        for run in range(3):
            subprocess.run(["gdaldem", "slope", "-q", "-p", "-s", "111120", SRTM, folder / f"{run}.tif"], check=True)

    def ours(**options: object) -> float:
        return best_time(lambda: run_tool("terrainlayers", INPUT=SRTM, OUTPUT=folder / "ours.tif", **options), 5)

    peer, seconds = "three runs of `gdaldem slope`", best_time(gdaldem, 5)
    note = "Ours is compressed, and allows for latitude."
    return [
        Comparison("Slope and both curvatures of `srtm`", ours(LAYERS=[1, 2, 3]), peer, seconds, 1, note),
        Comparison("All seven terrain layers of `srtm`", ours(), peer, seconds, note="The aim is 5 s or less."),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*compare(Path(scratch)), sep="\n")
