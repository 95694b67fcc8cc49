"""Leave-one-out error of kriged memberships on the Meuse soil samples, beside inverse distance.

    python scripts/environment.py python benchmarks/kriging_accuracy.py

The tool fits its variograms once, to all points. Here they are also fitted again without each point.
"""

from __future__ import annotations

import numpy as np
from harness import SHARED

from fuzzyground.algorithms.clustering import Settings, cluster
from fuzzyground.algorithms.mapping.kriging import fit_kriging, prepare_samples
from fuzzyground.algorithms.table import read_table

FIELDS = ("cadmium", "copper", "lead", "zinc", "elev")


def main() -> None:
    table = read_table(SHARED / "data" / "terrain" / "meuse" / "points.csv")
    values = np.transpose([table.numbers(field) for field in FIELDS])
    print("| Classes | Kriging | Kriging, refitted | Inverse distance, 32 points | The same, 8 points | Plain mean |")
    print("|---|---|---|---|---|---|")
    for classes in range(2, 7):
        memberships = cluster(values, Settings(classes=classes)).memberships
        samples = prepare_samples(table.numbers("x"), table.numbers("y"), memberships)
        check, near = fit_kriging(samples).leave_one_out(), fit_kriging(samples, neighbours=8).leave_one_out()
        refitted = []
        for rest, place in zip(~np.eye(len(table), dtype=bool), samples.places):
            model = fit_kriging(prepare_samples(samples.x[rest], samples.y[rest], samples.parts[rest]))
            refitted.append(model.predict(place[None])[:, 0])
        columns = (check.kriged, np.array(refitted), check.inverse_distance, near.inverse_distance, check.plain)
        print(f"| {classes} |", *(f"{check.rmse(predicted):.3f} |" for predicted in columns))


if __name__ == "__main__":
    main()
