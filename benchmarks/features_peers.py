"""``findfeatures`` against MagSurveyPy's plain threshold, and against itself on ten times the area."""

from __future__ import annotations

import tempfile
from pathlib import Path

from harness import Comparison, best_time, run_peer, run_tool

from fuzzyground.algorithms.raster import write_raster
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground

PEER = ["MagSurveyPy==1.0.4"]


def compare(folder: Path) -> list[Comparison]:
    small, large = folder / "site_1m.tif", folder / "site_10m.tif"
    for path, length, width in ((small, 500, 250), (large, 1250, 1000)):
        write_raster(path, simulate_ground(7, length=length, width=width, crs="EPSG:32630", origin=(5e5, 57e5)).raster)

    def ours(path: Path, repeats: int) -> float:
        return best_time(lambda: run_tool("findfeatures", INPUT=path, OUTPUT=folder / "features.gpkg"), repeats)

    def theirs() -> None:
        run_peer(PEER, "mspy", "process", "segment", "--input", small, *project, "--method", "zscore", folder=folder)

    project = ["--project", "Segments", "--workspace", folder]
    run_peer(PEER, "mspy", "project", "init", *project, folder=folder)
    seconds, job = ours(small, 3), "findfeatures, 1M readings"
    return [
        Comparison(job, seconds, "MagSurveyPy 1.0.4, z-score threshold", best_time(theirs, 2), 3),
        Comparison("findfeatures, 10M readings", ours(large, 1), "12 × the time for 1M", 12 * seconds, 1),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*compare(Path(scratch)), sep="\n")
