"""How well purposive sites predict topsoil sand at Ebergötzen, against as many random sites.

    python scripts/environment.py python benchmarks/sampling_accuracy.py [SEEDS]

Sand is known only at the soil profiles, so those are the accessible land. Each seed splits their cells in two halves:
both designs choose from one, and are scored on the other.
"""

from __future__ import annotations

import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from harness import SHARED, run_tool

from fuzzyground.algorithms.mapping.prediction import Method
from fuzzyground.algorithms.mapping.prediction.model import memberships_at
from fuzzyground.algorithms.mapping.prediction.typical import typical_values
from fuzzyground.algorithms.mapping.sampling import choose_sites
from fuzzyground.algorithms.raster import Stack, Writer
from fuzzyground.algorithms.table import read_table

DATA = SHARED / "data" / "terrain" / "ebergoetzen"
CLASSES = 6
PER_CLASS = (1, 2, 3, 5, 10, 20)


def profiles(stack: Stack) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The cell, memberships and topsoil sand of the first profile in each cell."""
    table = read_table(DATA / "points.csv")
    sand = table.numbers("SNDMHT_A")
    memberships, cells = memberships_at(stack, table.numbers("X"), table.numbers("Y"))
    known = np.flatnonzero(np.isfinite(sand) & np.isfinite(memberships[:, 0]))
    first = known[np.unique(cells[known], return_index=True)[1]]
    return cells[first], memberships[first], sand[first]


def purposive(stack: Stack, cells: np.ndarray, path: Path) -> list[np.ndarray]:
    """For each number of sites in a class, the cells chosen among ``cells`` at the whole area's automatic distance."""
    values = stack.read()
    values[:, ~np.isin(np.arange(stack.grid.cells), cells).reshape(stack.grid.shape)] = np.nan
    with Writer(path, stack.grid, stack.names) as writer:
        writer.write(stack.grid.whole, values)
    chosen = []
    with Stack([path]) as accessible:
        for count in PER_CLASS:
            distance = choose_sites(stack, per_class=count).min_distance
            sites = choose_sites(accessible, per_class=count, min_distance=distance).sites
            chosen.append(memberships_at(stack, *np.transpose([(site.x, site.y) for site in sites]))[1])
    return chosen


def measure(stack: Stack, folder: Path, seeds: int) -> None:
    cells, memberships, sand = profiles(stack)
    errors = defaultdict(list)

    def error(sites: np.ndarray, held: np.ndarray, method: Method = Method.FITTED) -> float:
        predicted = memberships[held] @ typical_values(memberships[sites], sand[sites, None], method)[:, 0]
        return np.sqrt(np.mean((predicted - sand[held]) ** 2))

    for seed in range(seeds):
        random = np.random.default_rng(seed)
        offered, held = np.array_split(random.permutation(len(cells)), 2)
        errors["all"].append(error(offered, held))
        for count, chosen in zip(PER_CLASS, purposive(stack, cells[offered], folder / "accessible.tif")):
            sites, drawn = np.searchsorted(cells, chosen), random.choice(offered, len(chosen), replace=False)
            errors[count, "sites"].append(len(sites))
            errors[count, "random"].append(error(drawn, held))
            errors[count, "mean"].append(np.sqrt(np.mean((sand[drawn].mean() - sand[held]) ** 2)))
            for method in Method:
                errors[count, method].append(error(sites, held, method))

    print(f"{len(sand)} profiles, SD {sand.std():.1f}; {seeds} seeds; RMSE in % sand, mean ± SD over seeds")
    print(f"With a whole half as samples: {np.mean(errors['all']):.1f}\n")
    print("| Sites | Purposive | Random | Purposive wins | Plain mean of the random sites |\n|---|---|---|---|---|")
    for count in PER_CLASS:
        ours, drawn, mean = (np.array(errors[count, key]) for key in (Method.FITTED, "random", "mean"))
        shown = [f"{values.mean():.1f} ± {values.std():.1f}" for values in (ours, drawn, mean)]
        sites = np.mean(errors[count, "sites"])
        print(f"| {sites:.0f} | {shown[0]} | {shown[1]} | {np.mean(ours < drawn):.0%} | {shown[2]} |")
    print("\nPurposive sites, by typical value:")
    for method in Method:
        print(method.name, *(f"{np.mean(errors[count, method]):.1f}" for count in PER_CLASS))


def main(seeds: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        layers = run_tool("terrainlayers", INPUT=DATA / "g25_DEMTOPx.tif", OUTPUT=folder / "terrain.tif")["OUTPUT"]
        run_tool("fcm", INPUT=[layers], CLASSES=CLASSES, MEMBERSHIP=folder / "memberships.tif")
        with Stack([folder / "memberships.tif"]) as stack:
            measure(stack, folder, seeds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
