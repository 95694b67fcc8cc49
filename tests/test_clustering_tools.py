"""The clustering tools on rasters, in QGIS."""

import csv
import json

import numpy as np
import plain
import pytest
import rasterio
from affine import Affine
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsRasterLayer, QgsRasterRange
from sites import Site
from support import UTM, load_tif, names_in, save_tif

METHODS = ["fcm", "gk", "iterativegk", "gathgeva", "pfcm", "extragrades"]
TRUTH = np.repeat(np.arange(3), 20)[None].repeat(40, axis=0)


def three_zones(seed=0, noise=1.0):
    means = np.array([(0, 10, 20), (30, 10, 25)], float)
    return means[:, TRUTH] + np.random.default_rng(seed).normal(0, noise, (2, *TRUTH.shape))


@pytest.fixture
def layers(tmp_path):
    return save_tif(tmp_path / "layers.tif", three_zones(), names=["clay", "slope"])


def labels(result):
    return np.nan_to_num(load_tif(result["MEMBERSHIP"])[: result["CLASS_COUNT"]]).argmax(0)


def rows(path):
    with open(path, newline="", encoding="utf-8") as file:  # noqa: PTH123
        return list(csv.DictReader(file))


@pytest.mark.parametrize("method", METHODS)
def test_all_outputs_keep_a_rotated_grid_and_its_nodata(run, tmp_path, method):
    values = three_zones()
    values[0, :3, :5] = values[1, 10, 10] = -9999
    transform = UTM * Affine.rotation(20) * Affine.scale(0.25, 1)
    source = save_tif(tmp_path / "in.tif", values, transform, names=["clay", "slope"], nodata=-9999)
    files = {"MEMBERSHIP": "u.tif", "CLASS_MAP": "c.tif", "CONFUSION": "f.tif", "MEMBERSHIP_FOLDER": "each"}
    files |= {"CENTRES": "centres.csv", "MODEL": "model.json", "REPORT": "report.html"}
    result = run(method, INPUT=[source], CLASSES=3, **{name: tmp_path / file for name, file in files.items()})
    known, u = (values != -9999).all(0), load_tif(result["MEMBERSHIP"])
    assert len(u) == 3 + (method == "extragrades") and result["CLASS_COUNT"] == len(result["MEMBERSHIP_LAYERS"]) == 3
    np.testing.assert_allclose(u.sum(0)[known], 1, atol=1e-5)
    np.testing.assert_array_equal(load_tif(result["CLASS_MAP"])[0][known], TRUTH[known] + 1)
    ranked = np.sort(u[:3], axis=0)
    np.testing.assert_allclose(load_tif(result["CONFUSION"])[0], 1 - (ranked[-1] - ranked[-2]), atol=1e-6)
    np.testing.assert_array_equal([load_tif(layer)[0] for layer in result["MEMBERSHIP_LAYERS"]], u[:3])
    for path in (result["MEMBERSHIP"], result["CLASS_MAP"], result["CONFUSION"], result["MEMBERSHIP_LAYERS"][1]):
        with rasterio.open(path) as dataset:
            assert dataset.transform.almost_equals(transform) and dataset.crs.to_epsg() == 32630
            np.testing.assert_array_equal(dataset.read_masks(1) > 0, known)
    for path in (result["CLASS_MAP"], result["MEMBERSHIP"]):
        assert np.isnan(load_tif(f"{path}.view.vrt")[0]).mean() > 0.3
    assert result["PARTITION_COEFFICIENT"] == pytest.approx(np.nanmean((u**2).sum(0)), abs=1e-5)
    assert [float(row["clay"]) for row in rows(result["CENTRES"])] == pytest.approx([0, 10, 20], abs=0.4)
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "clay" in report and ("FHV" in report) == (method == "iterativegk")
    assert "converged" in result.log and "layer values" in result.log and not result.warnings


def test_class_layers_exist_even_when_only_a_class_map_is_asked_for(run, layers, tmp_path):
    result = run("fcm", INPUT=[layers], CLASSES=3, CLASS_MAP=tmp_path / "c.tif")
    u = np.array([load_tif(layer)[0] for layer in result["MEMBERSHIP_LAYERS"]])
    np.testing.assert_array_equal(u.argmax(0), TRUTH)
    layer = QgsRasterLayer(result["CLASS_MAP"])
    assert [row[1] for row in layer.attributeTable(1).data()] == ["Class 1", "Class 2", "Class 3"]


@pytest.mark.parametrize("method", ["gk", "iterativegk"])
@pytest.mark.parametrize("slant", [0, 1])
def test_crossing_lines_one_cell_wide_at_utm_coordinates(run, tmp_path, method, slant):
    values, along = np.zeros((101, 101)), np.arange(101)
    first, second = (np.full(101, 50), along), (along, along if slant else np.full(101, 50))
    values[first] = values[second] = 10
    source = save_tif(tmp_path / "x.tif", values, UTM * Affine.scale(0.25, 0.5))
    cut = run("crispcut", INPUT=source, LOWER=5, UPPER=15, OUTPUT=tmp_path / "cut.tif")
    result = run(method, INPUT=[cut["OUTPUT"]], CLASSES=2, MEMBERSHIP=tmp_path / "u.tif")
    assert "position" in result.log and "m = 2" in result.log and result["CLASS_COUNT"] == 2
    one, other = (set(np.delete(labels(result)[line], 50)) for line in (first, second))
    assert len(one) == len(other) == 1 and one != other
    assert ("smallest tried" in result.warnings) == (method == "iterativegk")
    u, points = load_tif(result["MEMBERSHIP"])[:, values > 0], np.argwhere(values) * [0.5, 0.25]
    expected, objectives = plain.iterate(plain.gk_step, points, u, 2, extent=np.diag([0.5**2, 0.25**2]) / 12)
    np.testing.assert_allclose(u, expected, atol=1e-3)
    assert result["OBJECTIVE"] == pytest.approx(objectives[-1], rel=1e-5)


def test_the_pieces_of_a_full_ditch_are_one_class_also_in_the_saved_classifier(run, tmp_path):
    row, column = np.indices((80, 80))
    ditch = (abs(row - 15.5) < 4) & (abs(column - 39.5) < 32)
    pits = [np.hypot(row - 60, column - 16) < 4, np.hypot(row - 52, column - 60) < 4]
    source = save_tif(tmp_path / "in.tif", np.where(ditch | pits[0] | pits[1], 1, np.nan))
    result = run(
        "iterativegk",
        INPUT=[source],
        SPACE=2,
        MODEL=tmp_path / "m.json",
        CENTRES=tmp_path / "c.csv",
        REPORT=tmp_path / "r.html",
    )
    assert "joined, which leaves 3" in result.log and result["CLASS_COUNT"] == 3
    assert [set(labels(result)[cells]) for cells in (pits[0], ditch, pits[1])] == [{0}, {1}, {2}]
    line = rows(result["CENTRES"])[1]
    assert (float(line["x"]), float(line["x_STD"])) == pytest.approx((500_040, 64 / 12**0.5), abs=1)
    again = run("applymodel", INPUT=[source], MODEL_FILE=result["MODEL"])
    np.testing.assert_array_equal(load_tif(again["MEMBERSHIP"]), load_tif(result["MEMBERSHIP"]))


def test_the_largest_count_comes_with_advice(run, layers):
    assert "largest tried" in run("iterativegk", INPUT=[layers], MAX_CLASSES=3).warnings


def test_position_in_degrees_is_measured_in_metres(run, tmp_path):
    # At 70° north this raster is wider than tall in degrees, but taller than wide on the ground.
    source = save_tif(tmp_path / "d.tif", np.ones((40, 60)), Affine(0.001, 0, 10, 0, -0.001, 70), "EPSG:4326")
    result = run("fcm", INPUT=[source], CLASSES=2, SPACE=2, CENTRES=tmp_path / "c.csv")
    assert (labels(result) == labels(result)[:, :1]).all()
    assert [float(row["x"]) for row in rows(result["CENTRES"])] == pytest.approx([10.03, 10.03])


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", ["nearly crisp", "constant layer", "duplicate layer", "infinities", "both spaces"])
def test_awkward_inputs_give_right_results(run, tmp_path, method, case):
    values, known = three_zones(), np.ones(TRUTH.shape, bool)
    if case == "constant layer":
        values = np.array([np.full(TRUTH.shape, 0.1), *values])
    elif case == "duplicate layer":
        values = values[[0, 1, 0]]
    elif case == "infinities":
        values[0, 5, 5], values[1, 6, 6], known[5, 5], known[6, 6] = np.inf, -np.inf, False, False
    more = {"nearly crisp": {"FUZZINESS": 1.01}, "both spaces": {"SPACE": 3}}.get(case, {})
    result = run(method, INPUT=[save_tif(tmp_path / "in.tif", values)], CLASSES=3, MAX_CLASSES=4, **more)
    np.testing.assert_array_equal(np.isfinite(load_tif(result["MEMBERSHIP"])).all(0), known)
    assert (labels(result) == TRUTH)[known].mean() > (0.7 if method == "extragrades" else 0.995)
    assert ("same everywhere" in result.warnings) == (case == "constant layer")
    assert ("infinite" in result.warnings) == (case == "infinities")


@pytest.mark.parametrize("method", ["fcm", "gk"])
@pytest.mark.parametrize(
    ("values", "settings", "message"),
    [
        (three_zones(), {"FUZZINESS": 1}, "FUZZINESS.*greater than 1"),
        (three_zones(), {"FUZZINESS": 0.5}, "FUZZINESS.*greater than 1"),
        (three_zones(), {"WEIGHTS": "1; 2; 3"}, "3 numbers for 2 layers"),
        (three_zones(), {"WEIGHTS": "1; heavy"}, "WEIGHTS.*must be numbers"),
        (three_zones(), {"WEIGHTS": "0 0"}, "at least one"),
        (TRUTH, {"CLASSES": 4}, "only 3 distinct points"),
        (np.tile(TRUTH, (8, 8)), {"CLASSES": 4}, "only 3 distinct points"),
        (np.ones((5, 5)), {}, "in.tif is the same everywhere"),
        (np.full((5, 5), np.nan), {}, "in.tif has nothing to classify"),
    ],
)
def test_bad_inputs_give_clear_errors(run, tmp_path, method, values, settings, message):
    source = save_tif(tmp_path / "in.tif", values)
    with pytest.raises(QgsProcessingException, match=message):
        run(method, INPUT=[source], MEMBERSHIP=tmp_path / "u.tif", **settings)
    assert names_in(tmp_path) == ["in.tif"]


def test_as_many_classes_as_distinct_points(run, tmp_path):
    result = run("fcm", INPUT=[save_tif(tmp_path / "in.tif", np.tile(TRUTH, (8, 8)))], CLASSES=3)
    np.testing.assert_allclose(load_tif(result["MEMBERSHIP"])[:, :40, :60], np.eye(3)[:, TRUTH], atol=1e-5)


@pytest.mark.parametrize("method", ["fcm", "pfcm", "extragrades"])
@pytest.mark.parametrize("bands", [7, 20])
def test_default_classes_never_collapse(run, tmp_path, method, bands):
    source = save_tif(tmp_path / "in.tif", np.random.default_rng(0).normal(size=(bands, 60, 60)))
    result = run(method, INPUT=[source], CLASSES=6, CENTRES=tmp_path / "c.csv")
    centres = np.array([list(map(float, row.values()))[1 : 1 + bands] for row in rows(result["CENTRES"])])
    assert min(np.linalg.norm(centres[i] - centres[j]) for i in range(6) for j in range(i)) > 0.5
    assert not result.warnings
    assert "Lower the fuzziness" in run(method, INPUT=[source], CLASSES=6, FUZZINESS=2).warnings


def test_other_grids_and_crss_are_aligned_to_the_first(run, layers, tmp_path):
    from rasterio.warp import transform

    lon, lat = np.meshgrid(np.linspace(-3.001, -2.998, 300), np.linspace(51.452, 51.450, 300))
    east = np.reshape(transform("EPSG:4326", "EPSG:32630", lon.ravel(), lat.ravel())[0], lon.shape) - 500_000
    step_x, step_y = lon[0, 1] - lon[0, 0], lat[1, 0] - lat[0, 0]
    degrees = Affine(step_x, 0, lon[0, 0] - step_x / 2, 0, step_y, lat[0, 0] - step_y / 2)
    other = save_tif(tmp_path / "east.tif", east, degrees, "EPSG:4326")
    result = run("fcm", INPUT=[layers, other], CLASSES=3, CENTRES=tmp_path / "c.csv")
    assert "east.tif is in another CRS" in result.log
    assert [float(row["east"]) for row in rows(result["CENTRES"])] == pytest.approx([10, 30, 50], abs=0.1)
    far = save_tif(tmp_path / "far.tif", TRUTH, UTM * Affine.translation(5000, 0))
    with pytest.raises(QgsProcessingException, match=r"far\.tif does not overlap layers\.tif"):
        run("fcm", INPUT=[layers, far])


def test_scale_offset_masks_and_layer_settings_are_honoured(run, tmp_path):
    stored = TRUTH * 100 + np.random.default_rng(0).integers(-2, 3, TRUTH.shape)
    stored[0] = 999
    source = save_tif(tmp_path / "in.tif", stored, crs=None, dtype="int16")
    with rasterio.open(source, "r+") as dataset:
        dataset.scales, dataset.offsets = [0.5], [1000]
        dataset.write_mask(np.arange(40)[:, None].repeat(60, 1) != 1)
    layer = QgsRasterLayer(str(source))
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:27700"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(1499, 1500)])
    result = run("fcm", INPUT=[layer], CLASSES=3, CENTRES=tmp_path / "c.csv")
    assert [float(row["in"]) for row in rows(result["CENTRES"])] == pytest.approx([1000, 1050, 1100], abs=0.1)
    assert np.isnan(load_tif(result["MEMBERSHIP"])[0]).any(1).tolist() == [True, True] + [False] * 38
    assert QgsRasterLayer(result["MEMBERSHIP"]).crs().authid() == "EPSG:27700"


def test_extent_and_mask(run, layers, tmp_path):
    ring = [(500_000, 5_700_000), (500_060, 5_700_000), (500_000, 5_699_940.25), (500_000, 5_700_000)]
    crs = {"type": "name", "properties": {"name": "EPSG:32630"}}
    feature = {"type": "Feature", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [ring]}}
    (tmp_path / "m.geojson").write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": [feature]}))
    extent = "500010,500040,5699960,5699995 [EPSG:32630]"
    result = run("fcm", INPUT=[layers], CLASSES=2, EXTENT=extent, MASK=tmp_path / "m.geojson")
    with rasterio.open(result["MEMBERSHIP"]) as dataset:
        assert dataset.transform == UTM * Affine.translation(10, 5)
    row, column = np.ogrid[5:40, 10:40]
    inside = row + column < 59
    np.testing.assert_array_equal(np.isfinite(load_tif(result["MEMBERSHIP"])[0]), inside)
    np.testing.assert_array_equal(labels(result)[inside], TRUTH[5:, 10:40][inside])


@pytest.mark.parametrize("method", ["fcm", "gk", "extragrades"])
def test_categories_are_neither_numbers_nor_interpolated(run, tmp_path, method):
    noise = save_tif(tmp_path / "noise.tif", three_zones(noise=6)[0])
    results = []
    for codes in ([1, 2, 3], [700, 5, 40]):
        coarse = save_tif(tmp_path / "rock.tif", np.array(codes)[TRUTH[::4, ::4]], UTM * Affine.scale(4), dtype="int16")
        result = run(method, INPUT=[noise], CATEGORICAL=[coarse], CLASSES=3, WEIGHTS="1,4", CENTRES=tmp_path / "c.csv")
        assert [float(row["rock"]) for row in rows(result["CENTRES"])] == codes
        results.append(load_tif(result["MEMBERSHIP"]))
    np.testing.assert_allclose(*results, atol=2e-3)
    assert (results[0][:3].argmax(0) == TRUTH).mean() > 0.97


def test_smoothing_lets_neighbours_inform_each_other(run, tmp_path):
    values = three_zones(noise=6)
    values[:, 7, 7] = np.nan
    source = save_tif(tmp_path / "in.tif", values)
    rough, smooth = (run("fcm", INPUT=[source], CLASSES=3, SMOOTHING=share) for share in (0, 0.9))
    assert (labels(rough) == TRUTH).mean() < 0.92 < 0.96 < (labels(smooth) == TRUTH).mean()
    assert np.isnan(load_tif(smooth["MEMBERSHIP"])[0]).sum() == 1


@pytest.mark.parametrize("method", range(6))
def test_choose_classes_recommends_the_true_count(run, layers, tmp_path, method):
    result = run("chooseclasses", INPUT=[layers], METHOD=method, MAX_CLASSES=6, TABLE=tmp_path / "t.csv")
    assert result["CLASS_COUNT"] == 3 and "3 classes are recommended" in result.log
    assert [row["classes"] for row in rows(result["TABLE"])] == list("23456")


def test_choose_classes_indices_follow_their_formulas(run, tmp_path):
    values = three_zones(noise=3).astype("float32")
    source = save_tif(tmp_path / "in.tif", values)
    settings = {"MAX_CLASSES": 5, "STANDARDISE": False, "COMPARE_FUZZINESS": "1,25; 2", "REPORT": tmp_path / "r.html"}
    table = rows(run("chooseclasses", INPUT=[source], TABLE=tmp_path / "t.csv", **settings)["TABLE"])
    assert [row["fuzziness"] for row in table[::4]] == ["1.25", "1.5", "2"]
    points = values.reshape(2, -1).T.astype(float)
    u, objectives = plain.iterate(plain.fcm_step, points, np.eye(3)[:, TRUTH.ravel()], 2)
    f, h, centres = (u**2).mean(1).sum(), -(u * np.log(u)).mean(1).sum(), plain.centres(points, u**2)
    gaps = np.sort(plain.euclidean(centres, centres), axis=1)[:, 1]
    masses = (u**2).sum(1)
    expected = {
        "partition_coefficient": f,
        "entropy": h,
        "fpi": 1 - (3 * f - 1) / 2,
        "mpe": h / np.log(3),
        "xie_beni": objectives[-1] / len(points) / gaps.min(),
        "pcaes": (masses / masses.max() - np.exp(-gaps / centres.var(0).sum())).sum(),
        "objective": objectives[-1],
        "coefficient_improvement": f - np.mean([float(table[n]["partition_coefficient"]) for n in (8, 10)]),
    }
    assert {name: float(table[9][name]) for name in expected} == pytest.approx(expected, rel=1e-5)
    assert "<img" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("window", range(6))
def test_ditches_and_pits_get_their_own_clusters(run, shared, tmp_path, window):
    scene = shared / "scenes" / "quiet"
    west, south = 451_200 + 20 * (window % 3), 206_300 + 20 * (window // 3)
    extent = f"{west},{west + 20},{south},{south + 20} [EPSG:27700]"
    cut = run("alphacut", INPUT=scene / "ideal.tif", EXTENT=extent, OUTPUT=tmp_path / "cut.tif")
    result = run("iterativegk", INPUT=[cut["OUTPUT"]])
    kept = np.argwhere(np.isfinite(load_tif(cut["OUTPUT"])[0]))
    xy = np.column_stack([west + (kept[:, 1] + 0.5) * 0.125, south + 20 - (kept[:, 0] + 0.5) * 0.25])
    on = {"linear": np.zeros(len(xy), bool), "compact": np.zeros(len(xy), bool), "ferrous": np.zeros(len(xy), bool)}
    for feature in json.loads((scene / "truth.geojson").read_text())["features"]:
        places = np.reshape(feature["geometry"]["coordinates"], (-1, 2))
        reach = feature["properties"]["size"] / 2 + 0.4
        on[feature["properties"]["class"]] |= np.linalg.norm(xy[:, None] - places, axis=2).min(1) < reach
    found = labels(result)[tuple(kept.T)]
    ditch, pit = (np.bincount(found[on[kind]], minlength=10) for kind in ("linear", "compact"))
    assert np.maximum(ditch, pit).sum() / (ditch + pit).sum() > 0.9
    assert pit[pit > 3 * ditch].sum() > 0.5 * pit.sum()


@pytest.mark.parametrize("extent", [None, "473117,473157,3944928,3944968 [EPSG:32628]"])
def test_the_real_barrow(run, shared, tmp_path, extent):
    survey = shared / "data" / "surveys" / "barrow" / "barrow_magnetic.tif"
    cut = run("alphacut", INPUT=survey, EXTENT=extent, OUTPUT=tmp_path / "cut.tif")
    result = run("iterativegk", INPUT=[cut["OUTPUT"]])
    assert np.isfinite(load_tif(result["MEMBERSHIP"])[0]).sum() == cut["KEPT_CELLS"]
    assert result["CLASS_COUNT"] >= 3 and "converged" in result.log


def test_specks_get_memberships_but_no_class_of_their_own(run, tmp_path):
    site = Site(interval=0.25, noise=0.01).pit(10, 10, sigma=1).pit(25, 12, sigma=1).pit(16, 26, sigma=1)
    site.values[8:60:5, 180:235:5] = 5
    cut = run(
        "crispcut",
        INPUT=save_tif(tmp_path / "s.tif", site.values, site.grid.transform),
        LOWER=2,
        UPPER=20,
        OUTPUT=tmp_path / "cut.tif",
    )
    result = run("iterativegk", INPUT=[cut["OUTPUT"]], CLASS_MAP=tmp_path / "c.tif")
    assert result["CLASS_COUNT"] == 3 and "121 cells lie in specks" in result.log
    assert np.isfinite(load_tif(result["CLASS_MAP"])).sum() == cut["KEPT_CELLS"]
    assert run("iterativegk", INPUT=[cut["OUTPUT"]], SPECK_AREA=0, CLASS_MAP=tmp_path / "d.tif")["CLASS_COUNT"] > 3


def test_a_second_raster_that_covers_a_corner_and_shares_a_name(run, tmp_path):
    rng = np.random.default_rng(0)
    large = save_tif(tmp_path / "a.tif", rng.normal(size=(600, 2500)), names=["value"])
    coarse = save_tif(
        tmp_path / "b.tif", rng.normal(size=(20, 20)), Affine(3, 0, 500_000, 0, -3, 5_700_000), names=["value"]
    )
    result = run("fcm", INPUT=[large, coarse], CLASS_MAP=tmp_path / "c.tif", CENTRES=tmp_path / "c.csv")
    mapped = np.isfinite(load_tif(result["CLASS_MAP"])[0])
    assert mapped[:60, :60].all() and mapped.sum() == 3600
    assert "value,value_2" in (tmp_path / "c.csv").read_text()
