"""The figures of docs/terrain.md and docs/summaries.md."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

import numpy as np
from harness import ROOT, SHARED, run_tool

from fuzzyground.algorithms.mapping.simulation import simulate_dem
from fuzzyground.algorithms.mapping.terrain.landforms import fit_landforms
from fuzzyground.algorithms.mapping.terrain.layers import Terrain
from fuzzyground.algorithms.mapping.zones import find_zones
from fuzzyground.algorithms.raster import Affine, Grid, Raster, Stack, read_raster, write_raster

sys.path.append(str(ROOT / "tests"))

from landscapes import KINDS, ORDER, TILE, six_landforms

REAL = {"srtm": "srtm/N44W072.tif", "ebergoetzen": "ebergoetzen/g25_DEMTOPx.tif", "olinda": "olinda/dem.tif"}
SEEDS = range(100, 130)


def layers_of(folder: Path, dem: Path, **options: object) -> np.ndarray:
    with Stack([run_tool("terrainlayers", INPUT=dem, OUTPUT=folder / "layers.tif", **options)["OUTPUT"]]) as stack:
        return stack.read()


def saved(folder: Path, z: np.ndarray, dx: float, dy: float) -> Path:
    write_raster(folder / "dem.tif", Raster(z.astype(np.float32), Grid(*z.shape, Affine.scale(dx, -dy))))
    return folder / "dem.tif"


def cone(folder: Path) -> None:
    for dx, dy in ((10, 10), (5, 12)):
        y, x = (np.indices((201, 201)) - 100) * np.array([dy, dx])[:, None, None]
        radius = np.hypot(x, y)
        ring, dem = (radius > 200) & (radius < 480), saved(folder, -0.2 * radius, dx, dy)
        _, slope, plan, _, acv, _, wetness = layers_of(folder, dem)[:, ring]
        signed = layers_of(folder, dem, LAYERS=[4], SIGNED_ACV=True)[0, ring]
        print(
            f"Cone on {dx} × {dy} m cells, largest errors: slope {abs(slope / 20 - 1).max():.2%},",
            f"plan curvature {abs(plan * radius[ring] * 1.04**0.5 / 0.2 - 1).max():.2%},",
            f"wetness {abs(wetness - np.log(radius[ring] / 0.4)).max():.2f}.",
            f"ACV {acv.min():.2f} to {acv.max():.2f}; signed {signed.min():.2f} to {signed.max():.2f}",
        )


def landforms(folder: Path) -> None:
    for kind in KINDS:
        right = 0
        for seed in SEEDS:
            z, cell = six_landforms(seed, kind)
            with Stack([saved(folder, z, cell, cell)]) as stack:
                fitted = fit_landforms(Terrain(stack))
                row = fitted.within()[2]((slice(TILE // 2, TILE // 2 + 1), slice(0, z.shape[1]))).memberships[:, 0]
            names = [fitted.model.classes[index].name for index in row.argmax(0)[TILE // 2 :: TILE]]
            right += sum(found == true for found, true in zip(names, ORDER))
        print(f"Landforms, {kind}: {right} of {6 * len(SEEDS)}")


def classes(folder: Path, name: str, dem: Path) -> None:
    layers_of(folder, dem)
    run_tool("fcm", INPUT=[str(folder / "layers.tif")], CLASSES=6, MEMBERSHIP=folder / "u.tif")
    with Stack([folder / "u.tif"]) as stack:
        u, zones = stack.read().reshape(6, -1), list(find_zones(stack))
    cores = [zone for zone in zones if len(zone.classes) == 1]
    areas, means = np.array([(zone.area, zone.memberships[0]) for zone in cores]).T
    print(
        f"{name}: smallest class {np.bincount(u.argmax(0), minlength=6).min() / u.shape[1]:.1%},",
        f"lowest peak membership {u.max(1).min():.3f}; {len(zones)} polygons,",
        f"cores cover {areas.sum() / sum(zone.area for zone in zones):.0%}",
        f"({np.mean(u.max(0) >= 0.6):.0%} of cells qualify)",
        f"with mean membership {np.average(means, weights=areas):.2f}",
    )


def main(folder: Path) -> None:
    cone(folder)
    landforms(folder)
    write_raster(folder / "simulated.tif", simulate_dem(0))
    classes(folder, "simulated", folder / "simulated.tif")
    if SHARED.is_dir():
        terrain = SHARED / "data/terrain"
        for name, file in REAL.items():
            classes(folder, name, terrain / file)
        ours = layers_of(folder, terrain / REAL["ebergoetzen"], LAYERS=[6]).ravel()
        theirs = read_raster(terrain / "ebergoetzen/g25_TWITOPx.tif").values.ravel()
        print(f"Wetness against that published with ebergoetzen: r = {np.corrcoef(ours, theirs)[0, 1]:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
