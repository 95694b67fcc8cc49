"""A simulated job of any size for every algorithm, for the checks and timings that cover them all."""

import json
import math
from dataclasses import replace

import numpy as np

from fuzzyground.algorithms.mapping.simulation import simulate_dem
from fuzzyground.algorithms.raster import read_raster, write_raster
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import walk

GRID = 30
CLEANING = ("cleansurvey", "destripe", "destagger", "edgematch")
CLUSTERING = ("fcm", "gk", "iterativegk", "gathgeva", "pfcm", "extragrades", "chooseclasses")
CRS = "EPSG:32630"


def simulated(cells, seed=0):
    """A walked survey and a DEM of about this many cells each."""
    side = GRID * max(round(math.sqrt(cells / 8) / GRID), 1)
    ground = simulate_ground(seed, length=side, width=side, origin=(500_000, 5_700_000), crs=CRS)
    return walk(ground.raster, seed, grid_size=GRID).raster, simulate_dem(seed, size=round(math.sqrt(cells)))


def survey_jobs(folder, survey, run):
    """Write a survey's files into ``folder``, and return the parameters for each algorithm that takes them."""
    raw, text, layout, pegs = (folder / name for name in ("raw.tif", "site.csv", "layout.csv", "pegs.csv"))
    write_raster(raw, replace(survey, metadata={}))
    across, along = survey.grid.spacing
    height, width = round(GRID / across), round(GRID / along)
    values, rows = np.nan_to_num(survey.values, nan=2047.5), ["file,x,y"]
    np.savetxt(text, values, "%.2f", ",")
    for row in range(0, len(values), height):
        for column in range(0, values.shape[1], width):
            np.savetxt(
                folder / f"grid {row}_{column}.csv", values[row : row + height, column : column + width], "%.2f", ","
            )
            rows.append(f"grid {row}_{column}.csv,{column * along},{row * across}")
    layout.write_text("\n".join(rows))
    pegs.write_text("x,y,easting,northing\n0,0,500000,5700000\n30,0,500024,5700018\n0,30,500018,5699976")
    sampling = {"SAMPLE_INTERVAL": along, "TRAVERSE_INTERVAL": across}
    one_file, grids = {"INPUT": text, **sampling}, {"INPUT": layout, **sampling}
    site = run("importsurvey", **one_file, OUTPUT=folder / "site.tif")["OUTPUT"]
    cleaned = run("cleansurvey", INPUT=raw, GRID_SIZE=GRID, OUTPUT=folder / "cleaned.tif")["OUTPUT"]
    return {
        "examplesite": {},
        **dict.fromkeys(("importsurvey", "surveytoclusters"), one_file),
        "surveytofeatures": {**one_file, "GRID_SIZE": GRID},
        **dict.fromkeys(("importgrids", "gridstofeatures"), grids),
        "georeference": {"INPUT": site, "PEGS": pegs, "CRS": CRS},
        **{name: {"INPUT": raw, "GRID_SIZE": GRID} for name in CLEANING},
        "despike": {"INPUT": raw},
        **{
            name: {"INPUT": cleaned}
            for name in ("filtersurvey", "exportsurvey", "alphacut", "crispcut", "fuzzyinference", "findfeatures")
        },
    }


def soil_jobs(folder, dem, run):
    """Like :func:`survey_jobs`, from a DEM. Samples lie in one cell of 300, from 60 to 20,000 of them."""
    heights, samples = folder / "dem.tif", folder / "samples.geojson"
    write_raster(heights, dem)
    layers = run("terrainlayers", INPUT=heights, OUTPUT=folder / "layers.tif")["OUTPUT"]
    files = {"MEMBERSHIP": folder / "u.tif", "MODEL": folder / "model.json", "CENTRES": folder / "centres.csv"}
    fit = run("fcm", INPUT=[layers], **files)
    rng, cells = np.random.default_rng(0), np.argwhere(np.isfinite(dem.values))
    rows, columns = cells[rng.choice(len(cells), np.clip(len(cells) // 300, 60, 20_000), replace=False)].T
    wet, level = read_raster(fit["MEMBERSHIP"]).values[rows, columns], dem.values[rows, columns]
    features = [
        {"type": "Feature", "geometry": {"type": "Point", "coordinates": [x, y]}, "properties": {"clay": a, "ph": b}}
        for x, y, a, b in np.transpose(
            [*dem.grid.xy(rows, columns), 20 + 10 * wet + rng.normal(size=len(wet)), level / 100]
        ).tolist()
    ]
    crs = {"type": "name", "properties": {"name": dem.grid.crs}}
    samples.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    table = {"INPUT": samples, "FIELDS": ["clay", "ph"], "CLASSES": 3}
    clustered = run("clustertable", **table, OUTPUT=folder / "clustered.gpkg")["OUTPUT"]
    cell = {"CELL_SIZE": max(dem.grid.spacing)}
    return {
        **{name: {"INPUT": heights} for name in ("terrainlayers", "landforms", "demtosites")},
        **{name: {"INPUT": [layers]} for name in CLUSTERING},
        "supervised": {"INPUT": [layers], "CENTRES_TABLE": fit["CENTRES"]},
        "applymodel": {"INPUT": [layers], "MODEL_FILE": fit["MODEL"]},
        "clustertable": table,
        "pointstomaps": {**table, **cell},
        "krigememberships": {"INPUT": clustered, **cell},
        "extractclass": {"INPUT": fit["MEMBERSHIP"], "CLASS": 1},
        **{name: {"INPUT": fit["MEMBERSHIP"]} for name in ("summarisememberships", "samplesites")},
        "predictproperty": {"INPUT": fit["MEMBERSHIP"], "SAMPLES": samples, "FIELD": "clay"},
    }


def destinations(algorithm, folder):
    """A path in ``folder`` for each output of an algorithm."""
    return {
        output.name(): folder
        / (f"{output.name()} é" + ("" if output.type() == "folderDestination" else f".{output.defaultFileExtension()}"))
        for output in algorithm.destinationParameterDefinitions()
    }


def lines_and_blobs(seed, lines, round_ones):
    """Points (point, 2) in well-separated groups."""
    rng, parts = np.random.default_rng(seed), []
    while len(parts) < lines + round_ones:
        count, angle = rng.integers(100, 250), rng.uniform(0, np.pi)
        part = rng.uniform(0, 100, 2) + rng.normal(0, 0.4 if len(parts) < lines else 1.8, (count, 2))
        if len(parts) < lines:
            part += np.outer(rng.uniform(-20, 20, count), [np.cos(angle), np.sin(angle)])
        if all(np.linalg.norm(part[:, None] - other, axis=2).min() > 12 for other in parts):
            parts.append(part)
    return np.vstack(parts)
