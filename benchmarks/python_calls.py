"""Each tool's job done through ``fuzzyground.algorithms`` alone, from the same files. It writes no vector layers."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from fuzzyground.algorithms.anomalies import cuts
from fuzzyground.algorithms.anomalies.features import find_features
from fuzzyground.algorithms.anomalies.inference import infer_interest
from fuzzyground.algorithms.classes import numbered_classes
from fuzzyground.algorithms.clustering import Model, Settings, cluster, load_model
from fuzzyground.algorithms.clustering.centres import read_centres
from fuzzyground.algorithms.clustering.choosing import choose_classes
from fuzzyground.algorithms.clustering.fit import fit
from fuzzyground.algorithms.clustering.rasters import Grader, observe
from fuzzyground.algorithms.clustering.supervised import describe_layers, from_centres
from fuzzyground.algorithms.examples import write_example
from fuzzyground.algorithms.mapping import kriging, prediction
from fuzzyground.algorithms.mapping.maps import Graded, MapFiles, write_maps
from fuzzyground.algorithms.mapping.memberships import extract_class
from fuzzyground.algorithms.mapping.sampling import choose_sites
from fuzzyground.algorithms.mapping.summaries import write_summaries
from fuzzyground.algorithms.mapping.terrain.landforms import fit_landforms
from fuzzyground.algorithms.mapping.terrain.layers import Terrain, write_terrain_layers
from fuzzyground.algorithms.raster import Raster, Stack, read_raster, write_raster
from fuzzyground.algorithms.survey import cleaning, layout
from fuzzyground.algorithms.survey.assembly import import_grids
from fuzzyground.algorithms.survey.formats.archive import export_survey
from fuzzyground.algorithms.survey.georeferencing import georeference
from fuzzyground.algorithms.survey.importing import import_survey
from fuzzyground.algorithms.survey.options import ImportOptions
from fuzzyground.algorithms.survey.pegs import read_pegs
from fuzzyground.algorithms.table import read_table

Job = dict[str, Any]


def call_for(name: str, job: Job, samples: Path, out: Path) -> Callable[[], object] | None:
    """The call for a tool, or None for a model. ``samples`` is the GeoJSON file of the soil job."""
    grids = cleaning.Layout(job.get("GRID_SIZE"))
    options = ImportOptions(job.get("SAMPLE_INTERVAL"), job.get("TRAVERSE_INTERVAL"))
    rasters: dict[str, Callable[[], Raster]] = {
        "importsurvey": lambda: import_survey(job["INPUT"], options),
        "importgrids": lambda: import_grids(layout.from_table(read_table(job["INPUT"])), options).raster,
        "georeference": lambda: georeference(read_raster(job["INPUT"]), read_pegs(read_table(job["PEGS"]))).raster,
        "cleansurvey": lambda: cleaning.clean(read_raster(job["INPUT"]), grid_size=grids.grid_size),
        "destripe": lambda: cleaning.destripe(read_raster(job["INPUT"]), layout=grids),
        "destagger": lambda: cleaning.destagger(read_raster(job["INPUT"]), layout=grids).raster,
        "edgematch": lambda: cleaning.edgematch(read_raster(job["INPUT"]), layout=grids),
        "despike": lambda: cleaning.despike(read_raster(job["INPUT"])),
        "filtersurvey": lambda: cleaning.filter_survey(read_raster(job["INPUT"])),
        "fuzzyinference": lambda: infer_interest(read_raster(job["INPUT"]))[0],
    }
    stacks: dict[str, Callable[[Stack], object]] = {
        "alphacut": lambda stack: _cut(stack, out, None),
        "crispcut": lambda stack: _cut(stack, out, np.inf),
        **{
            method: lambda stack: _classify(
                fit(observe(stack), Settings(name, 10 if name == "iterativegk" else 5)).model, stack, out
            )
            for method in ("fcm", "gk", "iterativegk", "gathgeva", "pfcm", "extragrades")
        },
        "chooseclasses": lambda stack: choose_classes(observe(stack), Settings(classes=10)),
        "supervised": lambda stack: _classify(
            from_centres(read_centres(read_table(job["CENTRES_TABLE"]), stack.names), describe_layers(observe(stack))),
            stack,
            out,
        ),
        "applymodel": lambda stack: _classify(load_model(job["MODEL_FILE"]), stack, out),
        "landforms": lambda stack: _landforms(stack, out),
        "extractclass": lambda stack: extract_class(stack, 0, out),
        "summarisememberships": lambda stack: write_summaries(stack, {"class": out}),
        "samplesites": lambda stack: choose_sites(stack, per_class=3),
        "predictproperty": lambda stack: _predict(stack, samples, out),
    }

    def on_stack() -> object:
        with Stack(job["INPUT"] if isinstance(job["INPUT"], list) else [job["INPUT"]]) as stack:
            return stacks[name](stack)

    if name in rasters:
        return lambda: write_raster(out, rasters[name]())
    others: dict[str, Callable[[], object]] = {
        "examplesite": lambda: write_example(out.parent),
        "exportsurvey": lambda: export_survey(read_raster(job["INPUT"]), out.with_suffix(".csv")),
        "findfeatures": lambda: find_features(read_raster(job["INPUT"])),
        "terrainlayers": lambda: write_terrain_layers(job["INPUT"], out),
        "clustertable": lambda: cluster(_points(samples)[0][2:].T, Settings(classes=3)),
        "krigememberships": lambda: _krige(samples, job["CELL_SIZE"], out),
    }
    return on_stack if name in stacks else others.get(name)


def _cut(stack: Stack, out: Path, slope: float | None) -> None:
    cuts.write_cut(stack, cuts.choose_cut(cuts.Background.of(cuts.sample_readings(stack)), slope=slope), out)


def _classify(model: Model, stack: Stack, out: Path) -> None:
    write_maps(stack.grid, stack.blocks(len(model.classes)), Grader(model, stack), model.classes, MapFiles(out))


def _landforms(stack: Stack, out: Path) -> None:
    landforms = fit_landforms(Terrain(stack))
    write_maps(*landforms.within(None), landforms.model.classes, MapFiles(out))


def _points(path: Path) -> tuple[np.ndarray, str]:
    """x, y and two properties of each point, and their CRS."""
    layer = json.loads(path.read_text())
    rows = [[*item["geometry"]["coordinates"], *item["properties"].values()] for item in layer["features"]]
    return np.transpose(rows), layer["crs"]["properties"]["name"]


def _predict(stack: Stack, samples: Path, out: Path) -> None:
    x, y, clay, _ = _points(samples)[0]
    model = prediction.fit_property(stack, x, y, prediction.read_observations(clay.tolist(), "clay"))
    prediction.write_property(stack, model, out)


def _krige(samples: Path, cell_size: float, out: Path) -> None:
    (x, y, *values), crs = _points(samples)
    parts = cluster(np.transpose(values), Settings(classes=3)).memberships
    model = kriging.fit_kriging(kriging.prepare_samples(x, y, parts, crs=crs))
    grid = kriging.kriging_grid(model.samples, cell_size=cell_size)
    write_maps(grid, grid.blocks(1), lambda b: Graded(model.predict_block(grid, b)), numbered_classes(3), MapFiles(out))
