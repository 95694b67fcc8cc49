from pathlib import Path

import numpy as np
import pytest
import rasterio
from fieldwork_support import point_layer
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer
from rasterio.warp import transform as reproject
from scipy.spatial.distance import cdist
from support import load_tif, run_and_load

from fuzzyground.algorithms.mapping.kriging import fit_kriging, prepare_samples
from fuzzyground.algorithms.mapping.memberships import classes_of
from fuzzyground.algorithms.raster import Stack

PLACES = np.indices((7, 7)).reshape(2, -1).T * 100.0 + [500_000, 5_700_000]
WAVES = np.exp(2 * np.sin(PLACES @ np.random.default_rng(0).normal(0, 0.005, (2, 3))))
PARTS = WAVES / WAVES.sum(axis=1, keepdims=True)


def memberships(parts=PARTS):
    return {f"membership_{number}": part for number, part in enumerate(parts.T, 1)}


@pytest.fixture
def krige(run, tmp_path):
    def krige(points=None, **options):
        points = point_layer(PLACES, **memberships()) if points is None else points
        result = run("krigememberships", INPUT=points, MEMBERSHIP=tmp_path / "u.tif", **options)
        result.map = load_tif(result["MEMBERSHIP"])
        return result

    return krige


def at(result, places):
    with rasterio.open(result["MEMBERSHIP"]) as dataset:
        return np.array(list(dataset.sample(places)))


def test_without_a_nugget_the_map_passes_through_the_points(krige):
    result = krige(NO_NUGGET=True)
    np.testing.assert_allclose(at(result, PLACES), PARTS, atol=1e-6)
    assert result["RMSE"] < result["IDW_RMSE"]
    assert not result.warnings


def test_empty_fields_mean_those_of_clustering_with_the_extragrade_last(krige):
    columns = {"extragrade": PARTS[:, 2], "membership_10": PARTS[:, 1], "membership_2": PARTS[:, 0]}
    result = krige(point_layer(PLACES, confusion=PARTS[:, 0], **columns), FIELDS=[], CELL_SIZE=50, NO_NUGGET=True)
    np.testing.assert_allclose(at(result, PLACES), PARTS, atol=1e-6)
    with Stack([result["MEMBERSHIP"]]) as stack:
        found = [(item.name, item.extragrade) for item in classes_of(stack)]
    assert found == [("Class 2", False), ("Class 10", False), ("Extragrade", True)]


def test_percentages_as_text_with_gaps_and_multipoints_give_the_same_map(krige):
    clean = krige(CELL_SIZE=20).map
    places = [f"MULTIPOINT(({x} {y}),({x} {y}))" for x, y in PLACES] + ["MULTIPOINT((0 0))", None]
    texts = [[f"{100 * value:.8f}".replace(".", ",") for value in part] + [None, "33"] for part in PARTS.T]
    layer = point_layer(places, kind="MultiPoint", **dict(zip(["sand", "silt", "clay"], texts)))
    result = krige(layer, FIELDS=["sand", "silt", "clay"], CELL_SIZE=20)
    np.testing.assert_allclose(result.map, clean, atol=1e-6)
    assert result.warnings.endswith("2 of 100.")
    assert "98 points are at 49 places" in result.log


def test_fields_that_are_not_a_whole_are_scaled_with_a_warning(krige):
    result = krige(FIELDS=["membership_1", "membership_2"], CELL_SIZE=50, NO_NUGGET=True)
    np.testing.assert_allclose(at(result, PLACES)[:, 0], PARTS[:, 0] / PARTS[:, :2].sum(axis=1), atol=1e-6)
    assert "Check that no field is missing" in result.warnings


def test_extent_mask_and_greatest_distance(krige):
    result = krige(EXTENT="499975,500326,5699975,5700225 [EPSG:32630]", CELL_SIZE=50, NO_NUGGET=True)
    assert result.map.shape == (3, 5, 8)
    assert np.isfinite(result.map).all()
    np.testing.assert_allclose(result.map[:, -1, 0], PARTS[0], atol=1e-6)
    corners = reproject("EPSG:32630", "EPSG:4326", [499_900, 500_700, 499_900], [5_699_900, 5_699_900, 5_700_700])
    ring = ",".join(f"{x} {y}" for x, y in [*zip(*corners), next(zip(*corners))])
    result = krige(MASK=point_layer([f"POLYGON(({ring}))"], "EPSG:4326", "Polygon", n=[1]), CELL_SIZE=10)
    assert np.isfinite(at(result, [(499_920, 5_699_920), (500_600, 5_700_600)])[:, 0]).tolist() == [True, False]
    assert np.isfinite(krige(MAX_DISTANCE=21, CELL_SIZE=20).map[0]).sum() == 49 + 4 * 42


def test_points_in_degrees_get_cells_in_metres(krige):
    places = np.transpose(reproject("EPSG:32630", "EPSG:4326", *PLACES.T))
    result = krige(point_layer(places, "EPSG:4326", **memberships()), CELL_SIZE=10, NO_NUGGET=True)
    assert result.map.shape == (3, 62, 62)
    np.testing.assert_allclose(at(result, places), PARTS, atol=0.03)


@pytest.mark.parametrize("count", [2, 3, 7])
def test_few_points_on_a_line(krige, tmp_path, count):
    result = krige(point_layer(PLACES[:count], "", **memberships(PARTS[:count])), REPORT=tmp_path / "r.html")
    np.testing.assert_allclose(at(result, PLACES[:count]), PARTS[:count], atol=0.01)
    assert "too few points" in result.warnings


def test_noise_is_called_noise(krige):
    checkered = np.eye(2)[np.arange(49) % 2]
    assert "no better than a plain mean" in krige(point_layer(PLACES, **memberships(checkered)), CELL_SIZE=50).warnings


@pytest.mark.parametrize(
    ("points", "options", "message"),
    [
        ({"a": PARTS[:, 0]}, {}, "no fields called membership_1"),
        (memberships(), {"FIELDS": ["membership_1"]}, "at least two fields"),
        (memberships(), {"FIELDS": ["membership_1", "clay"]}, "has no field 'clay'"),
        (memberships(PARTS - [0, 1, 0]), {}, "membership_2 has negative values"),
        (memberships(PARTS * 0), {}, "at least two places"),
        ({"a": ["loam"] * 49, "b": PARTS[:, 0]}, {"FIELDS": ["a", "b"]}, "a, row 1: 'loam' is not a number"),
        ({"crs": "EPSG:4326", **memberships()}, {}, "Set the right CRS"),
        (memberships(), {"CELL_SIZE": 0.001}, "larger cell size"),
        (memberships(), {"EXTENT": "0,100,0,100 [EPSG:32630]"}, "far from the points"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(krige, tmp_path, points, options, message):
    with pytest.raises(QgsProcessingException, match=message):
        krige(point_layer(PLACES, **points), **options)
    assert not list(tmp_path.iterdir())


def test_a_default_run_loads_a_layer_for_each_class_and_names_stay_text(run, qgis_new_project, tmp_path):
    names = ["<b>$x^$", "silt", "clay"]
    layer = point_layer(PLACES, **dict(zip(names, [PARTS[:, 0], 1 - PARTS[:, 0], np.zeros(49)])))
    result = run_and_load(
        "krigememberships", INPUT=layer, FIELDS=names, MEMBERSHIP=tmp_path / "u.tif", REPORT=tmp_path / "r.html"
    )
    assert set(names) <= {layer.name() for layer in QgsProject.instance().mapLayers().values()}
    page = Path(result["REPORT"]).read_text("utf-8")
    assert "<b>" not in page
    assert "&lt;b&gt;$x^$" in page
    assert "<img" in page


@pytest.mark.parametrize("classes", [3, 5])
def test_meuse(run, krige, shared, classes):
    path = shared / "data" / "terrain" / "meuse" / "points.csv"
    points = QgsVectorLayer(f"{path.as_uri()}?xField=x&yField=y&crs=EPSG:28992", "meuse", "delimitedtext")
    fields = ["cadmium", "copper", "lead", "zinc", "elev"]
    clustered = run("clustertable", INPUT=points, FIELDS=fields, CLASSES=classes, OUTPUT="memory:")["OUTPUT"]
    places = np.array([(row["x"], row["y"]) for row in clustered.getFeatures()], float)
    parts = np.array([[row[f"membership_{n + 1}"] for n in range(classes)] for row in clustered.getFeatures()])

    result = krige(clustered)
    assert result.map.min() >= 0
    np.testing.assert_allclose(result.map.sum(axis=0), 1, atol=1e-6)
    distances = cdist(places, places) + np.diag(np.full(155, np.inf))
    for count in (8, 16, 154):
        weights = (distances <= np.sort(distances)[:, count - 1, None]) / distances**2
        assert result["RMSE"] < np.sqrt(np.mean((weights @ parts / weights.sum(axis=1)[:, None] - parts) ** 2))
    exact = fit_kriging(prepare_samples(*places.T, parts), nugget=False)
    np.testing.assert_allclose(exact.predict(places).T, parts, atol=1e-7)
    for (x, y), own in zip(places[::40], parts[::40]):
        extent = f"{x - 15},{x + 15},{y - 15},{y + 15}"
        result = krige(clustered, NO_NUGGET=True, EXTENT=extent, CELL_SIZE=10)
        np.testing.assert_allclose(result.map[:, 1, 1], own, atol=1e-6)
