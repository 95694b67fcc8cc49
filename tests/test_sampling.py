from itertools import combinations

import numpy as np
import pytest
from affine import Affine
from fieldwork_support import TEN_METRES, point_layer, save_with_extragrade, smooth_memberships
from qgis.core import QgsDistanceArea, QgsPointXY, QgsProcessingException, QgsProject, QgsVectorLayer
from rasterio.warp import transform as reproject
from scipy.spatial.distance import pdist
from support import render, run_and_load, save_tif

from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.mapping.sampling import choose_sites
from fuzzyground.algorithms.raster import Stack

TURNED = Affine.translation(500_000, 5_700_000) * Affine.rotation(33) * Affine.scale(4, 11)


def plain_greedy(values, transform, per_class, distance):
    """The rule over whole arrays: (band, rank, x, y) of each site."""
    rows, columns = np.indices(values.shape[1:])
    x, y = (axis.ravel() for axis in transform * (columns + 0.5, rows + 0.5))
    values = np.nan_to_num(values.reshape(len(values), -1))
    free, sites = np.ones(x.size, bool), []
    for rank in range(1, per_class + 1):
        for band in np.argsort(values.sum(axis=1)):
            cell = np.argmax(values[band] * free)
            if free[cell] and values[band, cell] >= 1 / len(values):
                sites.append((band, rank, x[cell], y[cell]))
                free &= np.hypot(x - x[cell], y - y[cell]) >= max(distance - 1e-6, 1e-6)
    return sorted(sites)


def plan_of(path, **options):
    with Stack([path]) as stack:
        return choose_sites(stack, **options)


def rows_of(result):
    return list(result["OUTPUT"].getFeatures())


@pytest.mark.parametrize("transform", [TEN_METRES, TURNED])
@pytest.mark.parametrize("distance", [0, 50, 400, 2500])
@pytest.mark.parametrize("shape", [(150, 200), (270, 2100)])
def test_sites_are_those_of_the_plain_greedy_rule(tmp_path, transform, distance, shape):
    values = smooth_memberships(distance, 4, shape, sharpness=1)
    values[:, 40:60, 100:] = np.nan
    plan = plan_of(save_tif(tmp_path / "u.tif", values, transform), per_class=5, min_distance=distance)
    found = [(site.band, site.rank, site.x, site.y) for site in plan.sites]
    np.testing.assert_allclose(found, plain_greedy(values, transform, 5, distance), rtol=0, atol=1e-6)


def test_threads_do_not_change_the_plan(tmp_path):
    path = save_tif(tmp_path / "u.tif", smooth_memberships(1, 3, (520, 2100), sharpness=15))
    plans = [plan_of(path, transitions=5, feedback=Feedback(threads=threads)) for threads in (1, 3)]
    assert plans[0] == plans[1]


def test_a_small_class_keeps_its_only_place(run, tmp_path):
    small = np.full((40, 40), 0.1, "float32")
    small[20, 20], small[20, 21] = 0.9, 0  # the large class is at its best right beside it
    path = save_tif(tmp_path / "u.tif", [1 - small, small], TEN_METRES, names=["Plain", "Pit"])
    result = run("samplesites", INPUT=path, PER_CLASS=2, MIN_DISTANCE=50, OUTPUT="memory:")
    assert [(row["site"], row["class_name"]) for row in rows_of(result)] == [
        ("C1-1", "Plain"), ("C1-2", "Plain"), ("C2-1", "Pit"),
    ]  # fmt: skip
    assert (rows_of(result)[2]["x"], rows_of(result)[2]["y"]) == (500_205, 5_699_795)
    assert "Pit has fewer sites than asked: 1 of 2" in result.warnings
    result = run("samplesites", INPUT=path, PER_CLASS=2, MIN_DISTANCE=50, MIN_MEMBERSHIP=0, OUTPUT="memory:")
    assert result["SITE_COUNT"] == 4
    assert "Not all sites of Pit are typical: at rank 2" in result.warnings


def test_the_automatic_distance_shrinks_for_a_small_class(tmp_path):
    small = np.zeros((200, 200), "float32")
    small[100:108, 100:108] = 1
    wide = plan_of(save_tif(tmp_path / "wide.tif", smooth_memberships(0, 2, (200, 200)), TEN_METRES))
    tight = plan_of(save_tif(tmp_path / "tight.tif", [1 - small, small], TEN_METRES))
    assert (wide.min_distance, tight.min_distance) == (200, 51)
    assert pdist([(site.x, site.y) for site in tight.sites]).min() >= 51


def test_ties_are_spread_over_the_class(tmp_path):
    left = np.zeros((300, 300), "float32")
    left[:, :150] = 1
    plan = plan_of(save_tif(tmp_path / "u.tif", [left, 1 - left]), per_class=10, min_distance=2)
    assert np.ptp([site.y for site in plan.sites if site.band == 0]) > 150


def test_distances_are_metres_in_degrees_and_in_feet(run, tmp_path):
    values = smooth_memberships(2, 2, sharpness=1)
    degrees = save_tif(tmp_path / "d.tif", values, Affine(0.002, 0, 179.9, 0, -0.002, 68), "EPSG:4326")
    result = run("samplesites", INPUT=degrees, PER_CLASS=150, MIN_DISTANCE=700, OUTPUT="memory:")
    ruler = QgsDistanceArea()
    ruler.setEllipsoid("WGS84")
    points = [QgsPointXY(row["x"], row["y"]) for row in rows_of(result)]
    assert 700 <= min(ruler.measureLine(*pair) for pair in combinations(points, 2)) < 720
    feet = plan_of(save_tif(tmp_path / "f.tif", values, TEN_METRES, "EPSG:2263"), per_class=30, min_distance=30)
    assert 30 <= pdist([(site.x, site.y) for site in feet.sites]).min() * 0.3048006 < 31


def test_distances_in_web_mercator_are_on_the_ground(tmp_path):
    at_60_north = Affine(10, 0, 0, 0, -10, 8_399_738)
    path = save_tif(tmp_path / "u.tif", smooth_memberships(2, 2, sharpness=1), at_60_north, "EPSG:3857")
    sites = plan_of(path, per_class=30, min_distance=30).sites
    assert 59 < pdist([(site.x, site.y) for site in sites]).min() < 62


def test_transitions_take_each_pair_of_neighbours_in_turn(run, tmp_path):
    centres = np.array([10, 50, 90])[:, None, None]
    weights = np.exp(-(((np.arange(100) - centres) / 15) ** 2)) * np.ones((60, 1))
    path = save_tif(tmp_path / "u.tif", weights / weights.sum(axis=0), TEN_METRES, names=["A", "B", "C"])
    result = run("samplesites", INPUT=path, MIN_DISTANCE=80, TRANSITIONS=4, OUTPUT="memory:")
    between = [row for row in rows_of(result) if row["kind"] == "transition"]
    assert sorted(row["x"] for row in between) == [500_305, 500_305, 500_705, 500_705]
    assert {frozenset(row["class_name"].split(" / ")) for row in between[:2]} == {frozenset("AB"), frozenset("BC")}
    assert pdist([(row["x"], row["y"]) for row in rows_of(result)]).min() >= 80
    alone = run("samplesites", INPUT=path, MIN_DISTANCE=80, OUTPUT="memory:")
    assert [row.attributes() for row in rows_of(alone)] == [row.attributes() for row in rows_of(result)[:9]]
    crowded = run("samplesites", INPUT=path, MIN_DISTANCE=80, TRANSITIONS=99, OUTPUT="memory:")
    assert "of 99" in crowded.warnings


def test_the_extragrade_gets_no_sites(run, tmp_path):
    path = save_with_extragrade(tmp_path / "u.tif", smooth_memberships(3))
    result = run("samplesites", INPUT=path, TRANSITIONS=5, OUTPUT="memory:")
    assert result["SITE_COUNT"] == 11
    assert not any("Extragrade" in row["class_name"] for row in rows_of(result))
    assert not result.warnings


def test_a_mask_in_another_crs_gives_the_best_sites_inside_it(run, tmp_path):
    values = smooth_memberships(4, sharpness=1)
    x, y = reproject(
        "EPSG:32630",
        "EPSG:4326",
        500_200 + 600 * np.array([0, 1, 1, 0, 0]),
        5_699_300 + 500 * np.array([0, 0, 1, 1, 0]),
    )
    ring = ",".join(f"{a} {b}" for a, b in zip(x, y))
    mask = point_layer([f"POLYGON(({ring}))"], "EPSG:4326", "Polygon", n=[1])
    path = save_tif(tmp_path / "u.tif", values, TEN_METRES)
    result = run("samplesites", INPUT=path, MASK=mask, MIN_DISTANCE=60, OUTPUT="memory:")
    expected = plain_greedy(values[:, 20:70, 20:80], TEN_METRES * Affine.translation(20, 20), 3, 60)
    assert [(row["class"] - 1, row["rank"], row["x"], row["y"]) for row in rows_of(result)] == expected


def test_one_cell_and_one_band(run, tmp_path):
    result = run("samplesites", INPUT=save_tif(tmp_path / "u.tif", [[0.8]], crs=None), TRANSITIONS=1, OUTPUT="memory:")
    assert [row["membership"] for row in rows_of(result)] == [pytest.approx(0.8)]


@pytest.mark.parametrize(("value", "message"), [(np.nan, "every cell is NoData"), (250, "does not hold memberships")])
def test_other_rasters_are_refused(run, tmp_path, value, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("samplesites", INPUT=save_tif(tmp_path / "u.tif", np.full((2, 5, 5), value)), OUTPUT="memory:")


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_sites_load_styled_and_labelled(run, qgis_new_project, tmp_path, suffix):
    path = save_tif(tmp_path / "u.tif", smooth_memberships(5), TEN_METRES, names=["<b>", "=1+1", "C"])
    result = run_and_load("samplesites", INPUT=path, TRANSITIONS=2, OUTPUT=tmp_path / f"sites.{suffix}")
    (layer,) = QgsProject.instance().mapLayers().values()
    for shown in (layer, QgsVectorLayer(result["OUTPUT"])):
        assert [item.label() for item in shown.renderer().categories()] == ["<b>", "=1+1", "C", "Transition"]
        assert shown.labelsEnabled()
        assert shown.crs().authid() == "EPSG:32630"
    layer.setLabelsEnabled(False)
    layer.setSubsetString("kind = 'transition'")
    image = render([layer], 100, layer.extent().buffered(100))
    assert any(image.pixelColor(n // 100, n % 100).value() < 50 for n in range(10_000))
