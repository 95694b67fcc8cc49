import json

import numpy as np
import pytest
from qgis.core import QgsProject
from support import load_tif, names_in, run_and_load

from fuzzyground.algorithms.examples import write_example
from fuzzyground.algorithms.examples.surveys import main_ground
from fuzzyground.algorithms.raster import read_raster


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return write_example(tmp_path_factory.mktemp("site") / "Übung 1")


def test_layout_and_pegs_put_the_grids_on_the_true_ground(run, example, tmp_path):
    survey = run("importgrids", INPUT=example.layout, OUTPUT=tmp_path / "survey.tif")
    placed = run(
        "georeference", INPUT=survey["OUTPUT"], PEGS=example.peg_table, CRS="EPSG:25832", OUTPUT=tmp_path / "p.tif"
    )
    cleaned = run("cleansurvey", INPUT=placed["OUTPUT"], OUTPUT=tmp_path / "cleaned.tif")
    truth = main_ground().raster
    assert not survey.warnings and not placed.warnings and placed["RMSE"] < 0.05
    np.testing.assert_allclose(read_raster(placed["OUTPUT"]).grid.bounds, truth.grid.bounds, rtol=0, atol=0.06)
    before, after = (np.median(np.abs(load_tif(step["OUTPUT"])[0] - truth.values)) for step in (placed, cleaned))
    assert before > 1 and after < before / 3


def test_soil_follows_the_land(example):
    samples = [feature["properties"] for feature in json.loads(example.samples.read_text())["features"]]
    x, y, depth = np.array([[sample[name] for sample in samples] for name in ("easting", "northing", "depth_cm")])
    dem = read_raster(example.dem)
    heights = dem.values[tuple(index.astype(int) for index in dem.grid.index(x, y))]
    assert len(samples) == 144 and np.corrcoef(heights, depth)[0, 1] < -0.5


@pytest.mark.parametrize(
    ("show", "names"), [(0, ["Pegs", "Site plan", "Layout table"]), (1, ["Soil samples", "DEM"]), (2, [])]
)
def test_the_chosen_layers_are_loaded_and_the_files_are_the_same_each_time(provider, example, tmp_path, show, names):
    project = QgsProject.instance()
    project.clear()
    run_and_load("examplesite", SHOW=show, OUTPUT=tmp_path)
    layers = [node.layer() for node in project.layerTreeRoot().findLayers()]
    assert [layer.name() for layer in layers] == names
    assert all(layer.crs().authid() == "EPSG:25832" for layer in layers if layer.isSpatial())
    for name in set(names_in(example.dem.parent)) - {example.dem.name}:
        assert (tmp_path / name).read_bytes() == example.dem.with_name(name).read_bytes()
    project.clear()


@pytest.mark.parametrize("name", ["layout.csv", "grid3.dat", "dem.tif"])
def test_a_users_own_files_are_not_replaced(run, tmp_path, name):
    (tmp_path / name).write_text("a week of fieldwork")
    with pytest.raises(Exception, match=f"would replace {name}"):
        run("examplesite", OUTPUT=tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["a week of fieldwork"]


def test_an_earlier_example_is_replaced(run, tmp_path):
    write_example(tmp_path).layout.write_text("spoilt")
    run("examplesite", OUTPUT=tmp_path)
    assert (tmp_path / "layout.csv").read_text().startswith("file,x,y")
