"""Writing the example's folder."""

from __future__ import annotations

import csv
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from ..errors import OutputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import write_raster
from . import soil, surveys
from .site import EPSG, MAIN, TRIAL, site_plan

Record = dict[str, object]


@dataclass(frozen=True)
class Example:
    """The example's files. The grids that ``layout`` names lie beside it."""

    layout: Path = Path("layout.csv")
    peg_table: Path = Path("pegs.csv")
    pegs: Path = Path("pegs.geojson")
    trial: Path = Path("trial.csv")
    site_plan: Path = Path("site_plan.geojson")
    truth: Path = Path("buried_features.geojson")
    dem: Path = Path("dem.tif")
    samples: Path = Path("soil_samples.geojson")
    notes: Path = Path("about_this_example.txt")

    @classmethod
    def in_folder(cls, folder: str | os.PathLike[str]) -> Example:
        return cls(*(Path(folder) / getattr(cls, field.name) for field in fields(cls)))


def notes() -> list[str]:
    """What a fieldworker would have written down."""
    return [
        tr("This site is invented, and all its data are simulated. The CRS is EPSG:{code}.", code=EPSG),
        tr(
            "Main survey: six Grad601 grids of {size} m, listed in layout.csv. pegs.csv gives its corners.",
            size=MAIN.grid_size,
        ),
        tr(
            "Trial plot: trial.csv has readings {sample} m apart on traverses {traverse} m apart. The first traverse "
            "starts at {easting},{northing} and runs on a bearing of {bearing} degrees.",
            sample=TRIAL.sample_interval,
            traverse=TRIAL.traverse_interval,
            easting=TRIAL.origin[0],
            northing=TRIAL.origin[1],
            bearing=TRIAL.bearing,
        ),
        tr("buried_features.geojson shows what really lies under both surveys."),
        tr("Soil mapping: dem.tif gives the heights, and soil_samples.geojson the depth, clay and pH of the soil."),
    ]


def check_folder(folder: Path) -> None:
    """Refuse a folder where the example would replace files that are not those of an earlier example."""
    example = Example.in_folder(folder)
    paths = [*vars(example).values(), *folder.glob("grid[1-6].*")]
    taken = sorted(path.name for path in paths if path.exists())
    if taken and not example.notes.exists():
        raise OutputError(
            tr("The example would replace {names} in {folder}. Choose an empty folder.", names=taken[0], folder=folder)
        )


def write_example(folder: str | os.PathLike[str], *, feedback: Feedback = SILENT) -> Example:
    """Write the field files, plan, DEM and soil samples of an invented site. They are the same every time."""
    check_folder(Path(folder))
    Path(folder).mkdir(parents=True, exist_ok=True)
    example = Example.in_folder(folder)
    example.notes.write_text("\n\n".join(notes()) + "\n", encoding="utf-8")

    main, trial = surveys.main_ground(), surveys.trial_ground()
    feedback.step(0.3)
    surveys.write_grids(example.layout, main)
    surveys.write_trial(example.trial, trial)
    _write_features(example.truth, [*main.geojson()["features"], *trial.geojson()["features"]])  # type: ignore[misc]
    pegs = surveys.pegs()
    _write_table(example.peg_table, pegs)
    _write_features(example.pegs, map(_point, pegs))
    plan = (
        _feature("Polygon", [[*outline, outline[0]]], {"kind": kind, "name": name})
        for kind, name, outline in site_plan()
    )
    _write_features(example.site_plan, plan)

    dem = soil.landscape(feedback.part(0.5, 0.9))
    write_raster(example.dem, dem, name="elevation", feedback=feedback.part(0.9, 1))
    _write_features(example.samples, map(_point, soil.soil_samples(dem)))
    return example


def _feature(kind: str, coordinates: object, properties: Record) -> Record:
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}


def _point(record: Record) -> Record:
    return _feature("Point", [record["easting"], record["northing"]], record)


def _write_features(path: Path, features: Iterable[Record]) -> None:
    crs = {"type": "name", "properties": {"name": f"urn:ogc:def:crs:EPSG::{EPSG}"}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": list(features)}), encoding="utf-8")


def _write_table(path: Path, records: list[Record]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(records[0]))
        table.writeheader()
        table.writerows(records)
