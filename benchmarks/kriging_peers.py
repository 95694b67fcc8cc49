"""Compositional kriging against PyKrige's compiled backend, run once for each class with the same neighbours.

PyKrige is handed our variograms, so only our time includes fitting them.
"""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

import numpy as np
from harness import Comparison, best_time, run_peer, run_tool

from fuzzyground.algorithms.mapping.kriging import Kriging, fit_kriging, kriging_grid, prepare_samples
from fuzzyground.algorithms.mapping.kriging.solver import ordinary_kriging

POINTS, CLASSES, NEIGHBOURS = 3000, 6, 16
SIDE, CELL = 10_000, 25
PYKRIGE = ["pykrige==1.7.3"]
PEER = """
import json, sys, time
import numpy as np
from pykrige.ok import OrdinaryKriging

job, maps = np.load("job.npz"), []
start = time.perf_counter()
for part, (model, levels) in zip(job["parts"].T, json.loads(sys.argv[1])):
    kriging = OrdinaryKriging(job["x"], job["y"], part, variogram_model=model, variogram_parameters=levels)
    maps.append(kriging.execute("grid", job["axis"], job["axis"], backend="C", n_closest_points=int(sys.argv[2]))[0])
print(time.perf_counter() - start)
np.save("maps.npy", np.array(maps))
"""


def simulate_points() -> tuple[np.ndarray, np.ndarray]:
    """Places (point, axis) and memberships (point, class), in patches about a kilometre wide, with noise."""
    random = np.random.default_rng(0)
    places = random.uniform(0, SIDE, (POINTS, 2))
    waves = np.sin(places @ random.normal(0, 0.002, (2, 8 * CLASSES)) + random.uniform(0, 7, 8 * CLASSES))
    weights = np.exp(waves.reshape(POINTS, CLASSES, 8).sum(axis=2) + random.normal(0, 0.5, (POINTS, CLASSES)))
    return places, weights / weights.sum(axis=1, keepdims=True)


def run_pykrige(model: Kriging, folder: Path) -> tuple[float, float]:
    """Its seconds, and the largest difference of its maps from our ordinary kriging, before the constraints."""
    samples, axis = model.samples, np.arange(CELL / 2, SIDE, CELL)
    np.savez(folder / "job.npz", x=samples.x, y=samples.y, parts=samples.parts, axis=axis)
    fits = [(v.model, {"psill": v.partial_sill, "range": v.range, "nugget": v.nugget}) for v in model.variograms]
    seconds = float(run_peer(PYKRIGE, "python", "-c", PEER, json.dumps(fits), NEIGHBOURS, folder=folder))
    targets = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    neighbours = model.tree.query(targets, NEIGHBOURS)[1]
    ours, _ = ordinary_kriging(samples.places, samples.parts, model.variograms, targets, neighbours)
    return seconds, float(np.abs(ours - np.load(folder / "maps.npy").reshape(CLASSES, -1)).max())


def compare(folder: Path) -> list[Comparison]:
    places, parts = simulate_points()

    def fit() -> Kriging:
        return fit_kriging(prepare_samples(*places.T, parts), neighbours=NEIGHBOURS)

    def from_arrays() -> None:
        model = fit()
        model.predict_block(kriging_grid(model.samples, cell_size=CELL, bounds=(0, 0, SIDE, SIDE)))

    fields = [f"membership_{number + 1}" for number in range(CLASSES)]
    header = ",".join(["x", "y", *fields])
    np.savetxt(folder / "points.csv", np.c_[places, parts], delimiter=",", header=header, comments="")
    layer = f"delimitedtext://{(folder / 'points.csv').as_uri()}?xField=x&yField=y&crs=EPSG:32631"

    def from_files() -> None:
        extent, path = f"0,{SIDE},0,{SIDE} [EPSG:32631]", folder / "kriged.tif"
        run_tool("krigememberships", INPUT=layer, CELL_SIZE=CELL, EXTENT=extent, NEIGHBOURS=NEIGHBOURS, MEMBERSHIP=path)

    peer_seconds, difference = run_pykrige(fit(), folder)
    job = f"Kriging {POINTS:,} points, {CLASSES} classes, {(SIDE // CELL) ** 2:,} cells, {NEIGHBOURS} neighbours"
    peer, note = "PyKrige 1.7.3, C backend", f"Before the constraints, the maps differ by at most {difference:.0e}."
    return [
        Comparison(job, best_time(from_arrays), peer, peer_seconds, 10, note),
        Comparison(f"{job}, through processing.run", best_time(from_files), peer, peer_seconds),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(*compare(Path(name)), sep="\n")
