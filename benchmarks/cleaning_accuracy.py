"""How close cleaning comes to the fault-free ground, on simulated surveys with each kind of field fault.

python scripts/environment.py python benchmarks/cleaning_accuracy.py [SEEDS] [WORD in the names of the cases to run]
"""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from harness import SHARED

from fuzzyground.algorithms.raster import Raster, read_raster, write_raster
from fuzzyground.algorithms.survey.cleaning import Layout, clean, destripe
from fuzzyground.algorithms.survey.simulation.ground import Ground, simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import FLAWLESS, Faults, walk

SITES = {
    "0.125 × 0.25 m": (20, {"sample_interval": 0.125, "traverse_interval": 0.25, "noise": 0.5, "geology": 0.3}),
    "0.25 × 0.5 m": (30, {"length": 90, "width": 90, "noise": 1.5, "geology": 2.0}),
    "0.25 × 1 m": (30, {"length": 120, "width": 90, "traverse_interval": 1.0}),
}
FAULTS = {
    "usual faults": Faults(),
    "line-to-line stripes": Faults(lines=1.0),
    "two sensors": Faults(sensors=2),
    "parallel walking": Faults(zigzag=False),
    "curved drift, tilted lines": Faults(bend=0.7, tilt=1.5, lines=0.5),
    "unfinished grids": Faults(unfinished=0.4),
    "grid size unknown": Faults(),
    "no faults": FLAWLESS,
}


def error(result: Raster, ideal: Raster) -> float:
    """The mean absolute difference, after that of their levels."""
    difference = result.values - ideal.values
    return float(np.nanmean(np.abs(difference - np.nanmedian(difference))))


def share_kept(result: Raster, ideal: Raster, points: np.ndarray) -> float:
    """The result over the truth, summed at the strongest of three cells across each point."""
    values = result.values - np.nanmedian(result.values - ideal.values)
    rows, columns = (np.floor(index).astype(int) for index in ideal.grid.index(*points.T))
    near = (rows[:, None] + (-1, 0, 1)).clip(0, ideal.grid.height - 1)
    columns = columns.clip(0, ideal.grid.width - 1)
    cells = near[np.arange(len(near)), ideal.values[near, columns[:, None]].argmax(1)], columns
    read = np.isfinite(values[cells])
    return float(values[cells][read].sum() / ideal.values[cells][read].sum())


def trial(ground: Ground, seed: int, grid_size: float, case: str) -> tuple[float, ...]:
    """Our error in nT, that of zero-median traverse, and the shares kept of the ditch along the lines and of pits."""
    raw = walk(ground.raster, seed, grid_size=grid_size, faults=FAULTS[case]).raster
    cleaned = clean(replace(raw, metadata={}) if case == "grid size unknown" else raw)
    ditch = next(item.points for item in ground.features if item.along_traverse)
    pits = np.concatenate([item.points for item in ground.features if item.kind == "pit"])
    errors = (error(result, ground.raster) for result in (cleaned, destripe(raw, method="zero_median")))
    return (*errors, share_kept(cleaned, ground.raster, ditch), share_kept(cleaned, ground.raster, pits))


def simulated(seeds: int, word: str) -> Iterator[str]:
    yield "| Sampling | Faults | Error, nT | Of zero-median's | Ditch kept | Pits kept |\n|---|---|---|---|---|---|"
    for site, (grid_size, options) in SITES.items():
        grounds = [simulate_ground(seed, **options) for seed in range(seeds)]
        for case in (case for case in FAULTS if word in f"{site} {case}"):
            ours, usual, ditch, pits = np.transpose([trial(g, n, grid_size, case) for n, g in enumerate(grounds)])
            yield (
                f"| {site} | {case} | {ours.mean():.2f} | {(ours / usual).mean():.2f} ({(ours / usual).max():.2f}) | "
                f"{ditch.mean():.2f} ({ditch.min():.2f}) | {pits.mean():.2f} ({pits.min():.2f}) |"
            )


def scenes() -> Iterator[str]:
    """The reference scenes, by their own scorer."""
    sys.path.append(str(SHARED / "scenes"))
    sys.dont_write_bytecode = True
    from score import score_cleaning

    yield "\n| Scene | Error, nT | Of zero-median's | Ditch kept | Pits kept | Change if fault-free, nT |"
    yield "|---|---|---|---|---|---|"
    for scene in sorted(path.parent for path in SHARED.glob("scenes/*/scene.json")):
        size = json.loads((scene / "scene.json").read_text())["grid_size"]
        raw, ideal = read_raster(scene / "raw.tif"), read_raster(scene / "ideal.tif")
        with tempfile.TemporaryDirectory() as folder:
            write_raster(Path(folder) / "clean.tif", clean(raw, grid_size=size))
            score = score_cleaning(scene, Path(folder) / "clean.tif")
        usual = error(destripe(raw, layout=Layout(size), method="zero_median"), ideal)
        change = np.nanmean(np.abs(clean(ideal, grid_size=size).values - ideal.values))
        yield (
            f"| `{scene.name}` | {score['error_nt']:.2f} | {score['error_nt'] / usual:.2f} | "
            f"{score['ditch_along_traverse_kept']:.2f} | {score['pits_kept']:.2f} | {change:.2f} |"
        )


if __name__ == "__main__":
    for line in simulated(int(sys.argv[1]) if len(sys.argv) > 1 else 20, " ".join(sys.argv[2:])):
        print(line, flush=True)
    if SHARED.is_dir():
        print(*scenes(), sep="\n")
