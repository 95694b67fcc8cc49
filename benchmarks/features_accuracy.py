"""The accuracy figures of docs/features.md, as Markdown tables. Needs ../shared for its scenes, surveys and scorer.

python scripts/environment.py python benchmarks/features_accuracy.py [first seed] [seeds]
"""

from __future__ import annotations

import json
import math
import runpy
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from harness import SHARED
from osgeo import ogr
from scipy.spatial import KDTree

from fuzzyground.algorithms.anomalies.cuts import Background, Sign, choose_cut
from fuzzyground.algorithms.anomalies.evidence import Search
from fuzzyground.algorithms.anomalies.features import Feature, find_features
from fuzzyground.algorithms.anomalies.inference import infer_interest
from fuzzyground.algorithms.raster import Raster, read_raster
from fuzzyground.algorithms.survey.cleaning import clean
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import walk

score = SimpleNamespace(**runpy.run_path(str(SHARED / "scenes" / "score.py")))
SCORES = ["Archaeology", "Linear", "Compact", "Ferrous"]
CONDITIONS: dict[str, dict[str, Any]] = {
    "0.25 × 0.5 m": {},
    "0.125 × 0.25 m": {"sample_interval": 0.125, "traverse_interval": 0.25},
    "0.25 × 1 m": {"traverse_interval": 1},
    "0.5 × 1 m": {"sample_interval": 0.5, "traverse_interval": 1},
    "Strong geology": {"noise": 1.5, "geology": 4},
    "Plough marks as strong as the noise": {"plough": 0.7},
    "Touching pits, iron anywhere": {"overlapping": True},
    "Walls, both signs sought": {"walls": True},
    "Inclination −60°, turned by 50°": {"inclination": -60, "bearing": 40},
    "Inclination 30°": {"inclination": 30},
    "Equator": {"inclination": 0},
    "Inclination −35°, total field": {"inclination": -35, "total_field": True},
    "Equator, total field": {"inclination": 0, "total_field": True},
}


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(f'{v:.3f}' if isinstance(v, float) else str(v) for v in row)} |", flush=True)


def polygon(feature: Feature) -> ogr.Geometry:
    parts = [[ring.tolist() for ring in part] for part in feature.outline]
    return ogr.CreateGeometryFromJson(json.dumps({"type": "MultiPolygon", "coordinates": parts}))


def f1_scores(features: list[Feature], collection: Any) -> list[float]:
    truth = [(f["properties"], ogr.CreateGeometryFromJson(json.dumps(f["geometry"]))) for f in collection["features"]]
    shapes = [(feature.feature_class, polygon(feature)) for feature in features]
    return [
        score.f1([t for t in truth if t[0]["class"] in names], [g for name, g in shapes if name in names])["f1"]
        for names in (("linear", "compact", "uncertain"), ("linear",), ("compact",), ("ferrous",))
    ]


def scene(name: str) -> tuple[Raster, Any]:
    folder = SHARED / "scenes" / name
    size = json.loads((folder / "scene.json").read_text())["grid_size"]
    return clean(read_raster(folder / "raw.tif"), grid_size=size), json.loads((folder / "truth.geojson").read_text())


def selections(survey: Raster, collection: Any) -> list[str]:
    """For each way to select: cells kept, and the share within 0.5 m of the edge of a true pit, hearth or ditch."""
    centres = np.column_stack([axis.ravel() for axis in survey.grid.xy(*np.indices(survey.grid.shape))])
    on_feature, tree = np.zeros(survey.grid.cells, bool), KDTree(centres)
    for feature in collection["features"]:
        if feature["properties"]["class"] != "ferrous":
            shape = ogr.CreateGeometryFromJson(json.dumps(feature["geometry"]))
            shape.Segmentize(0.1)
            for cells in tree.query_ball_point(
                np.array(shape.GetPoints())[:, :2], feature["properties"]["size"] / 2 + 0.5
            ):
                on_feature[cells] = True
    soil = Background.of(survey.values)
    cuts = [choose_cut(soil, lower=3, upper=20, slope=slope) for slope in (math.inf, 2)] + [choose_cut(soil)]
    kept = [cut.keeps(survey.values) for cut in cuts]
    kept.append(np.isfinite(infer_interest(survey)[0].values))
    return [f"{cells.sum():,} ({on_feature[cells.ravel()].mean():.0%})" for cells in kept]


def simulated(options: dict[str, Any], seeds: range) -> list[str]:
    scores = []
    for seed in seeds:
        ground = simulate_ground(seed, length=90, width=90, **options)
        survey = clean(walk(ground.raster, seed, grid_size=30).raster)
        search = Search(Sign.BOTH if options.get("walls") else Sign.POSITIVE)
        scores.append(f1_scores(find_features(survey, search), ground.geojson()))
    return [f"{np.mean(column):.2f} ({min(column):.2f})" for column in zip(*scores)]


def false_features(options: dict[str, Any], seeds: range) -> str:
    empty = {"ditches": False, "pits": 0, "hearths": 0, "iron": 0, **options}
    surveys = (simulate_ground(seed, length=100, width=100, **empty).raster for seed in seeds)
    counts = [sum(f.feature_class in ("linear", "compact") for f in find_features(survey)) for survey in surveys]
    return f"{np.mean(counts):.1f} ({max(counts)})"


def real_surveys() -> None:
    folder = SHARED / "data" / "surveys"
    barrow = read_raster(folder / "barrow" / "barrow_magnetic.tif")
    found = {"barrow": find_features(barrow)}
    for path in ("geoplot/28m9.CMP", "geometrics_xyz/Mag_ex1.dat", "geometrics_stn/Block1.stn"):
        found[path.split("/")[0]] = find_features(clean(import_survey(folder / path, ImportOptions())))
    names = ["linear", "compact", "ferrous", "natural", "uncertain"]
    counts = {survey: Counter(f.feature_class for f in features) for survey, features in found.items()}
    table(["Survey", *names], ([survey, *(count[name] for name in names)] for survey, count in counts.items()))
    ring = ogr.CreateGeometryFromWkt("POINT (473137.5 3944948.5)").Buffer(13.75).Boundary()
    near = score.union(polygon(f).Buffer(1.5) for f in found["barrow"] if f.feature_class == "linear")
    dug = sum(f.area for f in found["barrow"] if f.feature_class in names[:2])
    area = np.isfinite(barrow.values).sum() * math.prod(barrow.grid.spacing)
    print(f"\nbarrow: {ring.Intersection(near).Length() / ring.Length():.0%} of the ring, {dug / area:.1%} of the area")


def main(first: int = 1000, count: int = 10) -> None:
    seeds = range(first, first + count)
    scenes = {name: scene(name) for name in ("quiet", "arable", "noisy")}
    table(["Scene", *SCORES], ([name, *f1_scores(find_features(s), truth)] for name, (s, truth) in scenes.items()))
    ways = ["Crisp cut, 3 to 20 nT", "α-cut, about 3 to 20 nT, slope 2", "Either cut, automatic", "Fuzzy inference"]
    table(["Scene", *ways], ([n, *selections(*pair)] for n, pair in scenes.items()))
    table(["Ground", *SCORES], ([name, *simulated(options, seeds)] for name, options in CONDITIONS.items()))
    bare = list(CONDITIONS.items())[:6]
    table(["Bare ground", "False features a hectare"], ([name, false_features(o, seeds)] for name, o in bare))
    real_surveys()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
