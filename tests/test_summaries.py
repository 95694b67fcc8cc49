import base64

import numpy as np
import pytest
import rasterio
from affine import Affine
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer
from qgis.PyQt.QtGui import QImage
from scipy import ndimage
from support import UTM, load_tif, names_in, render, run_and_load, save_tif

from fuzzyground.algorithms.classes import MapClass, class_metadata
from fuzzyground.algorithms.mapping import regions, zones
from fuzzyground.algorithms.raster.metadata import to_tags

CLASSES = [MapClass("Loam <b>", "#ff0000"), MapClass("Peat", "#0000ff"), MapClass("Sand", "#00ff00")]
EXTRAGRADE = MapClass("Extragrade", "#404040", True)
MAPS = ("CLASS_MAP", "CONFUSION", "ENTROPY", "COLOUR_MIX")


def save(folder, values, classes=CLASSES, **options):
    path = save_tif(folder / "u.tif", values, names=[item.name for item in classes], **options)
    with rasterio.open(path, "r+") as dataset:
        dataset.update_tags(**to_tags(class_metadata(classes)))
    return path


def ramp():
    """Loam gives way to peat: 16 columns of core, 8 of transition and 16 of core."""
    loam = np.tile((39.5 - np.arange(40)) / 40, (10, 1))
    return np.array([loam, 1 - loam, 0 * loam])


@pytest.fixture
def summarise(run, tmp_path):
    def summarise(path, **options):
        result = run("summarisememberships", INPUT=path, **{n: tmp_path / f"{n}.tif" for n in MAPS}, **options)
        with rasterio.open(result["COLOUR_MIX"]) as dataset:
            return *(load_tif(result[name])[0] for name in MAPS[:3]), np.moveaxis(dataset.read(), 0, -1)

    return summarise


@pytest.fixture
def outline(run, tmp_path):
    def outline(path, file="p.gpkg", **options):
        result = run("summarisememberships", INPUT=path, POLYGONS=tmp_path / file, **options)
        return list(QgsVectorLayer(result["POLYGONS"]).getFeatures())

    return outline


def test_maps_follow_their_formulas(summarise, tmp_path):
    u = np.moveaxis(np.random.default_rng(0).dirichlet([1, 1, 1], (300, 270)), -1, 0).astype("float32")
    u[1, 5, 5] = np.nan
    classes, confusion, entropy, mix = summarise(save(tmp_path, u), ALPHA=0.5)
    ordered = np.sort(u, axis=0)
    np.testing.assert_array_equal(classes, np.where(u.max(0) >= 0.5, u.argmax(0) + 1, np.nan))
    np.testing.assert_allclose(confusion, 1 - (ordered[2] - ordered[1]), atol=1e-6)
    np.testing.assert_allclose(entropy, -(u * np.log(u)).sum(0) / np.log(3), atol=1e-5)
    expected = 255 * (u[[0, 2, 1]] * (1 - confusion) + confusion)
    np.testing.assert_allclose(mix[..., :3], np.nan_to_num(np.moveaxis(expected, 0, -1)), atol=0.51)
    np.testing.assert_array_equal(mix[..., 3], 255 * ~np.isnan(confusion))


def test_the_extragrade_is_no_class(summarise, outline, tmp_path):
    cells = [[1, 0, 0, 0], [0.02, 0.08, 0, 0.9], [0.3, 0.3, 0.3, 0.1], [0, 0, 0, 1], [0.55, 0.05, 0, 0.4]]
    path = save(tmp_path, np.transpose(cells)[:, None], [*CLASSES, EXTRAGRADE])
    classes, confusion, entropy, mix = (values[0] for values in summarise(path))
    np.testing.assert_array_equal(classes, [1, 2, 1, np.nan, 1])
    np.testing.assert_allclose(confusion, [0, 0.94, 1, 1, 0.5], atol=1e-6)
    np.testing.assert_allclose(entropy[[0, 2, 3]], [0, 1, 1], atol=1e-6)
    assert mix[[0, 3]].tolist() == [[255, 0, 0, 255], [64, 64, 64, 255]]
    features = outline(path)
    assert sum(feature["area_m2"] for feature in features) == 3
    assert not any("Extragrade" in feature.attributes() for feature in features)


@pytest.mark.parametrize("file", ["p.gpkg", "p.shp"])
@pytest.mark.parametrize("transform", [UTM * Affine.scale(2, 3), UTM * Affine.rotation(30) * Affine.scale(2, -3)])
def test_cores_and_the_transition_between_them(outline, tmp_path, transform, file):
    features = outline(save(tmp_path, ramp(), transform=transform), file)
    found = {(f["kind"], f["class_name"], f["name2"] or ""): (f["area_m2"], f["membership"]) for f in features}
    assert found == {
        ("core", "Loam <b>", ""): pytest.approx((960, 0.8)),
        ("core", "Peat", ""): pytest.approx((960, 0.8)),
        ("transition", "Loam <b>", "Peat"): pytest.approx((480, 0.5)),
    }
    for feature in features:
        assert feature.geometry().area() == pytest.approx(feature["area_m2"])
        assert feature.geometry().contains(*transform * (0.5, 0.5)) == (
            feature["kind"] == "core" and feature["class"] == 1
        )


def test_small_patches_join_a_neighbour_and_leave_no_gaps(outline, tmp_path):
    noise = np.exp(12 * ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(3, 80, 80)), (0, 1.5, 1.5)))
    features = outline(save(tmp_path, noise / noise.sum(0)), MIN_AREA=30)
    areas = [feature.geometry().area() for feature in features]
    assert len(areas) > 20
    assert min(areas) >= 30
    assert sum(areas) == 6400
    assert all((feature["membership"] >= 0.6) == (feature["kind"] == "core") for feature in features)
    assert all(feature.geometry().isGeosValid() for feature in features)


def test_no_polygon_is_as_large_as_asked(outline, tmp_path):
    assert outline(save(tmp_path, ramp()), MIN_AREA=401) == []


def test_areas_in_degrees_are_square_metres(outline, tmp_path):
    path = save(tmp_path, ramp(), transform=Affine(1e-3, 0, 0, 0, -1e-3, 60), crs="EPSG:4326")
    assert sum(feature["area_m2"] for feature in outline(path)) == pytest.approx(400 * 55.8 * 111.4, rel=1e-3)


@pytest.mark.parametrize("least", [1, 2, 9, 10**6])
def test_regions_are_connected_large_enough_and_distinct(monkeypatch, least):
    monkeypatch.setattr(regions, "_STRIP_CELLS", 70)
    for seed in range(15):
        random = np.random.default_rng(seed)
        labels = random.integers(seed % 2, 4, random.integers(1, 25, 2))
        numbers, codes = regions.merged_regions(labels, least)
        merged = np.append(0, codes)[numbers]
        assert sum(ndimage.label(merged == code)[1] for code in (1, 2, 3)) == len(codes) == numbers.max()
        assert (np.bincount(numbers.ravel())[1:] >= least).all()
        islands = ndimage.label(labels)[0]
        np.testing.assert_array_equal(numbers > 0, (labels > 0) & (np.bincount(islands.ravel())[islands] >= least))
        for code in (1, 2, 3):
            patches = ndimage.label(labels == code)[0]
            assert (merged[(patches > 0) & (np.bincount(patches.ravel())[patches] >= least)] == code).all()


def test_results_are_styled_and_the_mixture_has_a_legend(run, qgis_new_project, tmp_path):
    files = {"COLOUR_MIX": tmp_path / "mix.tif", "POLYGONS": tmp_path / "p.gpkg", "LEGEND": tmp_path / "legend.png"}
    run_and_load("summarisememberships", INPUT=save(tmp_path, ramp()), **files)
    vector, raster = sorted(QgsProject.instance().mapLayers().values(), key=lambda layer: layer.providerType() != "ogr")
    assert [item.label() for item in vector.renderer().categories()] == ["Loam <b>", "Peat", "Loam <b> / Peat"]
    assert render([vector]).pixelColor(50, 300).name() == "#ff0000"
    assert render([vector]).pixelColor(300, 300).green() == 127
    assert render([raster]).pixelColor(592, 300).blue() > 240 > 20 > render([raster]).pixelColor(592, 300).red()
    inline = base64.b64decode(raster.legendPlaceholderImage().partition(":")[2])
    for picture in (QImage.fromData(inline), QImage(str(files["LEGEND"]))):
        colours = [
            picture.pixelColor(x, y).getRgb()[:3] for x in range(picture.width()) for y in range(0, picture.height(), 9)
        ]
        assert all(np.abs(np.subtract(colours, item.rgb)).max(1).min() < 12 for item in CLASSES)


def test_one_unnamed_band_of_one_cell(summarise, outline, tmp_path):
    path = save_tif(tmp_path / "u.tif", [[0.75]])
    assert [values.item() for values in summarise(path)[:3]] == [1, 0.25, 0]
    assert [feature["class_name"] for feature in outline(path)] == ["Class 1"]


@pytest.mark.parametrize("output", ["ENTROPY", "POLYGONS"])
@pytest.mark.parametrize(("value", "message"), [(np.nan, "NoData"), (40, "does not hold memberships")])
def test_bad_input_writes_nothing(run, tmp_path, output, value, message):
    path = save(tmp_path, np.full((3, 4, 4), value))
    with pytest.raises(QgsProcessingException, match=message):
        run("summarisememberships", INPUT=path, **{output: tmp_path / ("o.tif" if output == "ENTROPY" else "o.gpkg")})
    assert names_in(tmp_path) == ["u.tif"]


@pytest.mark.parametrize(("limit", "message"), [("MAX_ZONE_CELLS", "Skip the polygons"), ("MAX_ZONES", "least area")])
def test_limits_of_polygons(outline, tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(zones, limit, 2)
    with pytest.raises(QgsProcessingException, match=message):
        outline(save(tmp_path, ramp()))
