"""The tables of docs/clustering.md. Run it with ``python scripts/environment.py python``; it needs ../shared."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from harness import SHARED, run_tool, table
from jobs import lines_and_blobs

from fuzzyground.algorithms.clustering import Criterion, Settings, cluster, split_points
from fuzzyground.algorithms.raster import read_raster

PAPER = {Criterion.FHV: 9, Criterion.APD: 3, Criterion.PD: 3}


def iris() -> str:
    values = np.loadtxt(SHARED / "data" / "tables" / "iris.csv", delimiter=",", skiprows=1)[:, :4]
    rows = []
    for criterion, published in PAPER.items():
        runs = (Settings("iterativegk", 10, 2, False, seed=seed, criterion=criterion) for seed in range(20))
        counts = Counter(len(cluster(values, settings).centres) for settings in runs)
        chosen = (f"{count} ({n} seed{'s' * (n > 1)})" for count, n in counts.most_common())
        rows.append([criterion.name, published, ", ".join(chosen)])
    return table(["Criterion", "Miller et al.", "Fuzzy Ground, 20 seeds"], rows)


def synthetic() -> str:
    kinds, right = [(0, 3), (0, 6), (2, 0), (3, 0), (2, 1), (2, 2), (1, 4), (3, 3)], np.zeros(2, int)
    for seed in range(80):
        points, truth = lines_and_blobs(5000 + seed, *kinds[seed % 8]), sum(kinds[seed % 8])
        by_position = split_points(points, cell=np.zeros((2, 2)), max_classes=10, starts=8)
        right += np.equal([len(cluster(points, Settings("iterativegk", 10)).centres), len(by_position)], truth)
    return f"The true number of lines and blobs, in 80 scenes: {right[0]} as layer values, {right[1]} as position."


def windows(folder: Path) -> str:
    scene, rows = SHARED / "scenes" / "quiet", []
    truth = json.loads((scene / "truth.geojson").read_text())["features"]
    for west, south in ((451_200 + 20 * i, 206_300 + 20 * j) for j in range(2) for i in range(3)):
        extent = f"{west},{west + 20},{south},{south + 20} [EPSG:27700]"
        cut = run_tool("alphacut", INPUT=scene / "ideal.tif", EXTENT=extent, OUTPUT=folder / "cut.tif")
        result = run_tool("iterativegk", INPUT=[cut["OUTPUT"]], CLASS_MAP=folder / "classes.tif")
        classes = read_raster(result["CLASS_MAP"])
        cells = np.nonzero(np.isfinite(classes.values))
        labels, xy = classes.values[cells].astype(int), np.transpose(classes.grid.xy(*cells))
        counts = {kind: np.zeros(11) for kind in ("linear", "compact", "ferrous")}
        for feature in truth:
            distances = np.linalg.norm(xy[:, None] - np.reshape(feature["geometry"]["coordinates"], (-1, 2)), axis=2)
            near = distances.min(1) < feature["properties"]["size"] / 2 + 0.4
            counts[feature["properties"]["class"]] += np.bincount(labels[near], minlength=11)
        purity = np.maximum(counts["linear"], counts["compact"]).sum() / (counts["linear"] + counts["compact"]).sum()
        rows.append([f"{west}, {south}", cut["KEPT_CELLS"], result["CLASS_COUNT"], f"{purity:.0%}"])
    return table(["Window's corner", "Cells kept", "Classes", "Ditch and pit cells in a class of their own kind"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(iris(), synthetic(), windows(Path(scratch)), sep="\n\n")
