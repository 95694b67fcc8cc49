import numpy as np
import pytest
import rasterio
from affine import Affine
from landscapes import KINDS, ORDER, at_centres, six_landforms
from qgis.core import QgsProcessingException
from scipy.ndimage import uniform_filter
from support import load_tif, save_tif

from fuzzyground.algorithms.mapping.simulation import simulate_dem
from fuzzyground.algorithms.raster import write_raster

NAMES = np.array(["Channel", "Ridge", "Slope", "Plain", "Pit", "Peak"])
HENGL = "Ridge,6,0.004,0.8,5,0.002,0.3\nPlain,1,0,0.4,2,0.001,0.2\nSlope,20,0,0.3,8,0.002,0.1\n"


@pytest.fixture
def grade(run, tmp_path):
    def grade(dem, **options):
        return load_tif(run("landforms", INPUT=dem, MEMBERSHIP=tmp_path / "u.tif", **options)["MEMBERSHIP"])

    return grade


@pytest.fixture
def dem(tmp_path):
    write_raster(tmp_path / "dem.tif", simulate_dem(1, size=90))
    return tmp_path / "dem.tif"


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("kind", KINDS)
def test_the_six_landforms_of_analytic_surfaces(grade, tmp_path, kind, seed):
    z, cell = six_landforms(seed, kind)
    u = grade(save_tif(tmp_path / "dem.tif", z, Affine.scale(cell, -cell)))
    assert tuple(NAMES[at_centres(u).argmax(0)]) == ORDER
    np.testing.assert_allclose(u.sum(0), 1, atol=1e-5)
    with rasterio.open(tmp_path / "u.tif") as dataset:
        assert dataset.descriptions == tuple(NAMES)


@pytest.mark.parametrize(
    ("transform", "crs"),
    [(Affine.rotation(40) * Affine.scale(10, 14), None), (Affine(2e-4, 0, 9, 0, -1e-4, 55), "EPSG:4326")],
)
def test_other_cells(grade, tmp_path, transform, crs):
    z, cell = six_landforms(3, "smooth")
    u = grade(save_tif(tmp_path / "dem.tif", z * 10 / cell, transform, crs))
    assert tuple(NAMES[at_centres(u).argmax(0)]) == ORDER


@pytest.mark.parametrize(
    ("shape", "rise", "name"), [((1, 1), 0, "Plain"), ((40, 40), 0, "Plain"), ((40, 40), 0.13, "Slope")]
)
def test_featureless_ground_has_one_landform(grade, tmp_path, shape, rise, name):
    u = grade(save_tif(tmp_path / "dem.tif", 900 + rise * np.indices(shape).sum(0)))
    assert set(NAMES[u.argmax(0).ravel()]) == {name}


@pytest.mark.parametrize("name", ["srtm/N44W072.tif", "ebergoetzen/g25_DEMTOPx.tif"])
def test_real_landforms_stand_in_order_above_their_surroundings(grade, shared, name):
    path = shared / "data/terrain" / name
    z, found = load_tif(path)[0], NAMES[grade(path).argmax(0)]
    above = z - uniform_filter(z, 9)
    heights = [above[found == name].mean() for name in ("Channel", "Slope", "Ridge", "Peak")]
    assert heights == sorted(heights)
    assert above[found == "Pit"].mean() < 0
    gradient = np.hypot(*np.gradient(z))
    assert gradient[found == "Plain"].mean() < gradient[found == "Slope"].mean() / 3


@pytest.mark.parametrize(
    "header",
    [
        "class,SLOPE,PLANC,ACV,SLOPE_STD,PLANC_STD,ACV_STD",
        "Class,Slope (%),plan curvature,acv,slope_std,plan_curvature_STD,acv_STD",
        "class,a,b,c,a_STD,b_STD,c_STD",
        "class,Slope,Planc,Acv,Slope Std,Planc Std,Acv Std",
    ],
)
def test_a_users_table_follows_hengls_formula(run, grade, dem, tmp_path, header):
    (tmp_path / "c.csv").write_text(f"{header}\n{HENGL}")
    layers = load_tif(run("terrainlayers", INPUT=dem, LAYERS=[1, 2, 4], OUTPUT=tmp_path / "t.tif")["OUTPUT"])
    table = np.array([line.split(",")[1:] for line in HENGL.split()], float)[..., None, None]
    weights = (((layers - table[:, :3]) / table[:, 3:]) ** 2).sum(1) ** -2
    np.testing.assert_allclose(grade(dem, CENTRES_TABLE=tmp_path / "c.csv"), weights / weights.sum(0), atol=1e-5)


def test_a_table_without_spreads_equals_the_two_steps(run, grade, dem, tmp_path):
    table = tmp_path / "c.csv"
    table.write_text("class;slope;wetness_index;note\nwet;1,5;11;by streams\ndry;15;5,5;\n")
    layers = run("terrainlayers", INPUT=dem, LAYERS=[1, 6], OUTPUT=tmp_path / "t.tif")["OUTPUT"]
    expected = run("supervised", INPUT=[layers], CENTRES_TABLE=table, MEMBERSHIP=tmp_path / "s.tif")["MEMBERSHIP"]
    np.testing.assert_allclose(grade(dem, CENTRES_TABLE=table), load_tif(expected), atol=1e-5)


def test_a_misspelt_layer_is_refused(grade, dem, tmp_path):
    (tmp_path / "c.csv").write_text("class,slope,wetnes\nwet,1,11\ndry,15,5\n")
    with pytest.raises(QgsProcessingException, match=r"wetnes\..*wetness_index"):
        grade(dem, CENTRES_TABLE=tmp_path / "c.csv")


def test_saved_centres_and_model_give_the_same_maps(run, grade, dem, tmp_path):
    files = {"CENTRES": "c.csv", "MODEL": "m.json", "TERRAIN": "t.tif", "REPORT": "r.html"}
    u = grade(dem, **{name: tmp_path / file for name, file in files.items()})
    assert "Channel" in (tmp_path / "r.html").read_text()
    np.testing.assert_allclose(grade(dem, CENTRES_TABLE=tmp_path / "c.csv"), u, atol=1e-5)
    applied = run(
        "applymodel", INPUT=[tmp_path / "t.tif"], MODEL_FILE=tmp_path / "m.json", MEMBERSHIP=tmp_path / "a.tif"
    )
    np.testing.assert_allclose(load_tif(applied["MEMBERSHIP"]), u, atol=1e-6)


def test_an_extent_crops_the_map_without_changing_it(grade, dem):
    part = grade(dem, EXTENT="500200,500500,5699500,5699900 [EPSG:25832]")
    np.testing.assert_allclose(part, grade(dem)[:, 10:50, 20:50], atol=1e-6)


def test_an_empty_dem_is_refused(grade, tmp_path):
    with pytest.raises(QgsProcessingException, match="NoData"):
        grade(save_tif(tmp_path / "dem.tif", np.full((4, 4), np.nan)))
