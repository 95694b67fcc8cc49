"""Clustering beside scikit-fuzzy and fuzzy-c-means, and beside plain NumPy where no peer runs."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from harness import SHARED, Comparison, best_time, run_peer, run_tool
from plain import euclidean, gath_geva_step, gk_step, iterate, memberships, random_start

from fuzzyground.algorithms.clustering import Settings, cluster
from fuzzyground.algorithms.clustering.cloud import Cloud
from fuzzyground.algorithms.clustering.loop import sweep
from fuzzyground.algorithms.clustering.methods import FuzzyCMeans
from fuzzyground.algorithms.feedback import SILENT
from fuzzyground.algorithms.mapping.simulation import simulate_dem
from fuzzyground.algorithms.raster import Stack, Writer, write_raster

PEERS = ["scikit-fuzzy==0.5.0", "fuzzy-c-means==2.3.1", "scipy", "packaging", "networkx"]
CLASSES = 8
SOIL_LAYERS = [0, 1, 2, 3, 5]
"""Elevation, slope, plan and profile curvature, and drainage area."""


def soil_layers(folder: Path) -> tuple[Path, np.ndarray, str]:
    """Five standardised terrain layers, as a plain raster and as a table, and what they are of."""
    dem, name = SHARED / "data" / "terrain" / "srtm" / "N44W072.tif", "SRTM"
    if not dem.exists():
        dem, name = folder / "dem.tif", "a simulated DEM"
        write_raster(dem, simulate_dem(7, size=1201))
    with Stack(
        [run_tool("terrainlayers", INPUT=dem, LAYERS=SOIL_LAYERS, OUTPUT=folder / "all.tif")["OUTPUT"]]
    ) as stack:
        values = stack.read()
    values = (values - values.mean((1, 2), keepdims=True)) / values.std((1, 2), keepdims=True)
    with Writer(folder / "layers.tif", stack.grid, stack.names) as writer:
        writer.write(stack.grid.whole, values)
    return folder / "layers.tif", np.ascontiguousarray(values.reshape(5, -1).T, float), name


def peers(points: Path, *sweeps: int) -> dict[str, dict]:
    return json.loads(run_peer(PEERS, "python", Path(__file__).with_name("peer_fcm.py"), points, CLASSES, *sweeps))


def objective(points: np.ndarray, centres: np.ndarray) -> float:
    d2 = euclidean(points, np.asarray(centres))
    return float((memberships(d2, 2) ** 2 * d2).sum())


def one_sweep(points: np.ndarray, saved: Path) -> Comparison:
    """A peer's sweep is the difference between runs of 2 and 12, so that its set-up is not counted."""
    few, more = peers(saved, 2), peers(saved, 12)
    seconds, peer = min(((more[name]["seconds"] - few[name]["seconds"]) / 10, name) for name in few)
    method, cloud = FuzzyCMeans(2, np.zeros((5, 5))), Cloud.of(points.T.astype(np.float32))
    state = method.pack(np.array(more[peer]["centres"])[None], np.ones((1, CLASSES)))
    ours = best_time(
        lambda: method.update(state, sweep(method, state, method.norms(state), cloud, np.float32, SILENT)), 20
    )
    return Comparison("One FCM sweep over all cells", ours, peer, seconds, 15)


def against_plain(job: str, points: np.ndarray, settings: Settings, step: Callable, target: float | None) -> Comparison:
    """The baseline starts from random memberships, and stops as the paper does: at a change of 1e-5, or 100 sweeps."""
    start = time.perf_counter()
    result = cluster(points, settings)
    ours = min(time.perf_counter() - start, best_time(partial(cluster, points, settings), 1))
    first = random_start(settings.classes, len(points))
    start = time.perf_counter()
    objectives = iterate(step, points, first, settings.fuzziness, 1e-5, 100)[1]
    note = f"objective {(result.objective - objectives[-1]) / abs(objectives[-1]):+.1e} relative to the baseline's"
    return Comparison(job, ours, "plain NumPy", time.perf_counter() - start, target, note)


def compare(folder: Path) -> list[Comparison]:
    raster, points, name = soil_layers(folder)
    np.save(folder / "points.npy", points)
    rows = [one_sweep(points, folder / "points.npy")]
    peer, theirs = min(peers(folder / "points.npy").items(), key=lambda item: item[1]["seconds"])
    times, excess, reached = [], [], objective(points, theirs["centres"])
    for seed in range(5):
        start = time.perf_counter()
        result = cluster(points, Settings(classes=CLASSES, fuzziness=2, seed=seed))
        times.append(time.perf_counter() - start)
        excess.append(objective(points, result.centres) / reached - 1)
    note = (
        f"median of 5 seeds, slowest {max(times):.2f} s; objective at worst {max(excess):+.1e} relative to the peer's"
    )
    job = f"FCM, 8 classes, on 5 layers of {name}"
    rows.append(
        Comparison(f"{job}, arrays to memberships", float(np.median(times)), peer, theirs["seconds"], 100, note)
    )
    settings = {"INPUT": [str(raster)], "CLASSES": CLASSES, "FUZZINESS": 2}
    for tool, output, label, target in (
        ("fcm", {"MEMBERSHIP": folder / "u.tif"}, "The same through `processing.run`, files read and written", 40),
        ("iterativegk", {"MEMBERSHIP": folder / "u.tif"}, "`iterativegk` up to 10 classes, against one FCM", 5),
        ("chooseclasses", {"REPORT": folder / "r.html"}, "`chooseclasses` up to 10 classes, against one FCM", 5),
    ):
        seconds = best_time(partial(run_tool, tool, **settings, **output), 2)
        rows.append(Comparison(label, seconds, peer, theirs["seconds"], target))
    rows.append(against_plain("GK on the same cells", points, Settings("gk", CLASSES, 2), gk_step, 50))
    step = gath_geva_step
    rows.append(against_plain("Gath–Geva on the same cells", points, Settings("gathgeva", CLASSES, 2), step, None))
    return rows
