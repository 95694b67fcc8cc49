"""Supervised classification, saved classifiers, and clustering of tables."""

import csv
import json
from pathlib import Path

import numpy as np
import plain
import pytest
import rasterio
from affine import Affine
from qgis.core import QgsFeature, QgsGeometry, QgsProcessingException, QgsVectorLayer
from support import UTM, load_tif, save_tif

from fuzzyground.algorithms.clustering import Settings, cluster, grade_rows, load_model, save_model
from fuzzyground.algorithms.errors import InputError

STORED = Path(__file__).with_name("stored")
VALUES = (np.random.default_rng(0).normal(size=(2, 300, 280)) * [[[8]], [[0.01]]] + [[[400]], [[0]]]).astype("float32")
CENTRES, SDS = np.array([(390, -0.01), (400, 0.012), (412, 0)]), np.array([(4, 0.004), (9, 0.01), (0.5, 0.02)])
NAMES = ["height", "curvature"]


def hengl(centres, sds, m=1.5):
    d2 = (((VALUES.astype(float) - centres[..., None, None]) / sds[..., None, None]) ** 2).sum(1)
    return plain.memberships(d2, m)


@pytest.fixture
def layers(tmp_path):
    return save_tif(tmp_path / "layers.tif", VALUES, names=NAMES)


def vector_layer(kind, shapes):
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:32630&field=soil:string", "training", "memory")
    for name, text in shapes:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([name])
        feature.setGeometry(QgsGeometry.fromWkt(text))
        layer.dataProvider().addFeature(feature)
    return layer


@pytest.mark.parametrize(
    "text",
    [
        "class,height,height_STD,curvature,curvature_STD\nlow,390,4,-0.01,0.004\nmid,400,9,0.012,0.01\nhigh,412,0.5,0,0.02",
        "Class,CURVATURE,Height,height std,Curvature_Std\nlow,-.01,390,4,.004\nmid,.012,400,9,.01\nhigh,0,412,.5,.02\n",
        "Soils\n\nclass;a;a_STD;b;b_STD\r\nlow;390;4;-0,01;0,004\r\n\r\nmid;400;9;0,012;0,01\r\nhigh;412;0,5;0;0,02\r\n",
    ],
)
def test_supervised_follows_the_formula(run, layers, tmp_path, text):
    (tmp_path / "centres.csv").write_text(text)
    result = run("supervised", INPUT=[layers], CENTRES_TABLE=tmp_path / "centres.csv")
    np.testing.assert_allclose(load_tif(result["MEMBERSHIP"]), hengl(CENTRES, SDS), atol=1e-5)
    with rasterio.open(result["MEMBERSHIP"]) as dataset:
        assert dataset.descriptions == ("low", "mid", "high")


def test_centres_without_sds_take_those_of_the_layers(run, layers, tmp_path):
    (tmp_path / "c.csv").write_text("class,height,curvature\n1,390,-0.01\n2,400,0.012\n3,412,0\n")
    result = run("supervised", INPUT=[layers], CENTRES_TABLE=tmp_path / "c.csv", FUZZINESS=2)
    sds = np.tile(VALUES.astype(float).std((1, 2)), (3, 1))
    np.testing.assert_allclose(load_tif(result["MEMBERSHIP"]), hengl(CENTRES, sds, 2), atol=1e-5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,height,curvature\na,1,2\nb,3,4", "needs a column called 'class'"),
        ("class,height\na,1\nb,3", "layers are height, curvature"),
        ("class,curvature,slope\na,1,2\nb,3,4", "layers are height, curvature"),
        ("class,height,curvature\na,1,2\na,3,4", "name of its own"),
        ("class,height,curvature\na,1,2\nb,,4", "line 3"),
        ("class,height,height_STD,curvature\na,1,0,2\nb,3,1,4", "line 2: height_STD must be above 0"),
    ],
)
def test_bad_centres_tables(run, layers, tmp_path, text, message):
    (tmp_path / "c.csv").write_text(text)
    with pytest.raises(QgsProcessingException, match=message):
        run("supervised", INPUT=[layers], CENTRES_TABLE=tmp_path / "c.csv")


def test_training_polygons_and_points(run, layers):
    cells = {"b10": np.s_[250:290, 200:270], "B2": np.s_[0:5, 0:8]}
    samples = [VALUES[(slice(None), *cells[name])].reshape(2, -1).astype(float) for name in ("B2", "b10")]
    expected = hengl(np.array([s.mean(1) for s in samples]), np.array([s.std(1, ddof=1) for s in samples]))
    polygons, points = [], []
    for name, (rows, columns) in cells.items():
        corners = [
            (columns.start, rows.start),
            (columns.stop, rows.start),
            (columns.stop, rows.stop),
            (columns.start, rows.stop),
        ]
        polygons.append((name, "POLYGON((" + ",".join("{} {}".format(*UTM * c) for c in [*corners, corners[0]]) + "))"))
        centres = np.mgrid[columns, rows].reshape(2, -1).T + 0.5
        points.append((name, "MULTIPOINT(" + ",".join("({} {})".format(*UTM * tuple(c)) for c in centres) + ")"))
    for layer in (vector_layer("Polygon", polygons), vector_layer("MultiPoint", points)):
        result = run("supervised", INPUT=[layers], TRAINING=layer, CLASS_FIELD="soil")
        np.testing.assert_allclose(load_tif(result["MEMBERSHIP"]), expected, atol=1e-5)


def test_training_that_is_thin_or_off_the_raster(run, layers):
    shapes = [("a", "POINT(500010.5 5699990.5)"), ("b", "POINT(500100.5 5699900.5)"), (None, "POINT(0 0)")]
    result = run("supervised", INPUT=[layers], TRAINING=vector_layer("Point", shapes), CLASS_FIELD="soil")
    assert load_tif(result["MEMBERSHIP"])[:, 9, 10] == pytest.approx([1, 0], abs=1e-6)
    assert "fewer than 3" in result.warnings and "1 training features lack" in result.warnings
    with pytest.raises(QgsProcessingException, match="class 'c' lies on a cell"):
        run(
            "supervised",
            INPUT=[layers],
            TRAINING=vector_layer("Point", [*shapes, ("c", "POINT(0 0)")]),
            CLASS_FIELD="soil",
        )
    with pytest.raises(QgsProcessingException, match="Give either"):
        run("supervised", INPUT=[layers])


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        ("fcm", {"DISTANCE": 2}),
        ("fcm", {"SPACE": 3, "TAILS": 1}),
        ("gk", {"SPACE": 2}),
        ("gathgeva", {}),
        ("pfcm", {}),
        ("extragrades", {"WEIGHTS": "1 3"}),
    ],
)
def test_a_saved_classifier_gives_the_same_cells_whole_and_on_tiles(run, layers, tmp_path, method, settings):
    fit = run(method, INPUT=[layers], CLASSES=3, MODEL=tmp_path / "m.json", **settings)
    whole = run("applymodel", INPUT=[layers], MODEL_FILE=fit["MODEL"])
    expected = load_tif(fit["MEMBERSHIP"])
    np.testing.assert_array_equal(load_tif(whole["MEMBERSHIP"]), expected)
    assert whole["OBJECTIVE"] == fit["OBJECTIVE"]
    for rows in (slice(0, 131), slice(131, 300)):
        for columns in (slice(0, 77), slice(77, 280)):
            place = UTM * Affine.translation(columns.start, rows.start)
            tile = save_tif(tmp_path / "tile.tif", VALUES[::-1, rows, columns], place, names=NAMES[::-1])
            result = run("applymodel", INPUT=[tile], MODEL_FILE=fit["MODEL"])
            np.testing.assert_allclose(load_tif(result["MEMBERSHIP"]), expected[:, rows, columns], rtol=0, atol=1e-7)


def test_smoothing_and_categories_are_saved_and_reach_past_an_extent(run, layers, tmp_path):
    codes = np.random.default_rng(1).integers(1, 4, (30, 28))
    rock = save_tif(tmp_path / "rock.tif", codes, UTM * Affine.scale(10))
    fit = run("fcm", INPUT=[layers, rock], CATEGORICAL=[rock], SMOOTHING=0.7, MODEL=tmp_path / "m.json")
    extent = "500020,500200,5699750,5699990 [EPSG:32630]"
    part = run("applymodel", INPUT=[layers, rock], MODEL_FILE=fit["MODEL"], EXTENT=extent)
    np.testing.assert_allclose(load_tif(part["MEMBERSHIP"]), load_tif(fit["MEMBERSHIP"])[:, 10:250, 20:200], atol=1e-4)
    assert not part.warnings
    save_tif(rock, codes + 1, UTM * Affine.scale(10))
    assert "rock has categories" in run("applymodel", INPUT=[layers, rock], MODEL_FILE=fit["MODEL"]).warnings


def test_mismatched_bands_are_refused_by_name(run, layers, tmp_path):
    model = run("fcm", INPUT=[layers], CLASSES=2, MODEL=tmp_path / "m.json")["MODEL"]
    for values, names in [(VALUES, ["height", "slope"]), (VALUES, ["red", "green"]), (VALUES[:1], None)]:
        with pytest.raises(QgsProcessingException, match=r"lack these bands: .*curvature"):
            run("applymodel", INPUT=[save_tif(tmp_path / "other.tif", values, names=names)], MODEL_FILE=model)
    assert (
        "by their order" in run("applymodel", INPUT=[save_tif(tmp_path / "t.tif", VALUES)], MODEL_FILE=model).warnings
    )


@pytest.mark.parametrize("path", sorted(STORED.glob("model-*.json")), ids=lambda path: path.stem)
def test_classifiers_of_every_released_version_open_whole(path, tmp_path):
    expected = json.loads((STORED / "memberships.json").read_text())
    model = load_model(path)
    np.testing.assert_allclose(grade_rows(model, expected["values"]).memberships, expected[path.stem], atol=1e-8)
    save_model(model, tmp_path / "again.json")
    again, before = (json.loads(file.read_text(encoding="utf-8")) for file in (tmp_path / "again.json", path))
    np.testing.assert_allclose(again.pop("centres"), before.pop("centres"))
    assert again == before


def _places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], (dict, list)):
            yield from _places(node[key])


@pytest.mark.parametrize("method", ["fcm", "gk", "gathgeva", "pfcm", "extragrades"])
def test_damaged_classifiers_give_memberships_or_a_clear_error(tmp_path, method):
    rng, path = np.random.default_rng(0), tmp_path / "m.json"
    values = np.column_stack([rng.standard_t(2, (80, 2)), rng.integers(2, size=80)])
    save_model(cluster(values, Settings(method, 2, tails=1, distance=2), categorical=[2]).fit.model, path)
    text, refused = path.read_text(), 0
    junk = [None, "", "x", "\ud800", [], {}, [[]], True, 0, -1, 1e-300, 1e11, -1e11, 1e36, 1e308, float("nan"), 10**400]
    for _ in range(400):
        document = json.loads(text)
        places = list(_places(document))
        node, key = places[rng.integers(len(places))]
        if rng.random() < 0.15:
            del node[key]
        else:
            node[key] = junk[rng.integers(len(junk))]
        path.write_text(json.dumps(document)[: rng.integers(len(text)) if rng.random() < 0.05 else None])
        try:
            model = load_model(path)
            for kind in ("float32", "float64"):
                u = model.grade(values.T[: len(model.space.layers)].astype(kind)).memberships
                np.testing.assert_allclose(u.sum(0), 1, atol=1e-4)
        except InputError as error:
            refused += "m.json" in str(error)
    assert refused > 150


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "m.json").write_text('{"format": "fuzzyground-model", "version": 2}')
    with pytest.raises(InputError, match="Upgrade"):
        load_model(tmp_path / "m.json")


def test_cluster_table_reproduces_iris_however_it_is_saved(run, shared, tmp_path):
    lines = (shared / "data" / "tables" / "iris.csv").read_text().splitlines()
    continental = ["Iris flowers", "", *(line.replace(",", ";").replace(".", ",") for line in lines), ";;;;"]
    for text in ("\n".join(lines), "\r\n".join(continental)):
        (tmp_path / "iris.csv").write_text(text)
        settings = {"FIELDS": ["x1", "x2", "x3", "x4"], "CLASSES": 3, "FUZZINESS": 2, "STANDARDISE": False}
        result = run("clustertable", INPUT=tmp_path / "iris.csv", OUTPUT=tmp_path / "out.csv", **settings)
        assert result["OBJECTIVE"] == pytest.approx(60.50571, abs=1e-5)
        with (tmp_path / "out.csv").open(newline="") as file:
            assert sum(row["class"] != row["label"] for row in csv.DictReader(file)) == 16


@pytest.mark.parametrize("method", range(6))
def test_cluster_table_keeps_features_and_leaves_incomplete_rows_empty(run, method):
    layer = QgsVectorLayer("Point?crs=EPSG:28992&field=clay:double&field=Class:string&field=rock:string", "s", "memory")
    rng = np.random.default_rng(0)
    for index in range(61):
        feature = QgsFeature(layer.fields())
        clay = None if index == 60 else 10 + 30 * (index % 2) + rng.normal()
        feature.setAttributes([clay, "mine", ["Loess", "loess", "Till"][2 if index % 2 else index % 4 // 2]])
        feature.setGeometry(QgsGeometry.fromWkt(f"POINT({index} 5)"))
        layer.dataProvider().addFeature(feature)
    settings = {"FIELDS": ["clay"], "CATEGORICAL": ["rock"], "CLASSES": 2, "MAX_CLASSES": 4}
    result = run("clustertable", INPUT=layer, METHOD=method, OUTPUT="memory:", **settings)
    features = list(result["OUTPUT"].getFeatures())
    assert [feature["class"] or None for feature in features] == [1, 2] * 30 + [None]
    assert [feature.geometry().asPoint().x() for feature in features] == list(range(61))
    assert {feature["old_Class"] for feature in features} == {"mine"} and result["OUTPUT"].crs() == layer.crs()
    assert "1 rows lack a value" in result.warnings and "1 = loess, 2 = till" in result.log
    with pytest.raises(QgsProcessingException, match="rock"):
        run("clustertable", INPUT=layer, FIELDS=["rock"], OUTPUT="memory:")
