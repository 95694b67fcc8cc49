import subprocess

import numpy as np
import pytest
import rasterio
from affine import Affine
from qgis.core import QgsProcessingException, QgsProject
from support import load_tif, names_in, run_and_load, save_tif

from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.mapping.simulation import simulate_dem
from fuzzyground.algorithms.mapping.terrain import layers as module
from fuzzyground.algorithms.mapping.terrain.layers import Settings, write_terrain_layers
from fuzzyground.algorithms.mapping.terrain.names import LAYERS
from fuzzyground.algorithms.raster import write_raster

ORIGIN = Affine.translation(500_000, 5_700_000)
TEN = ORIGIN * Affine.scale(10, -10)
GRIDS = {
    "square": TEN,
    "oblong": ORIGIN * Affine.scale(4, -13),
    "south-up": ORIGIN * Affine.scale(10, 7),
    "rotated": ORIGIN * Affine.rotation(33) * Affine.scale(5, -12),
    "sheared": ORIGIN * Affine.shear(15, 0) * Affine.scale(10, -10),
}


@pytest.fixture
def derive(tmp_path):
    def derive(z, transform=TEN, crs="EPSG:32630", dtype="float64", threads=1, **settings):
        dem = save_tif(tmp_path / "dem.tif", z, transform, crs, dtype=dtype)
        options = {"settings": Settings(**settings), "feedback": Feedback(threads=threads)}
        write_terrain_layers(dem, tmp_path / "out.tif", LAYERS, **options)
        return dict(zip(LAYERS, load_tif(tmp_path / "out.tif")))

    return derive


def centres(transform, shape=(30, 40)):
    rows, columns = np.indices(shape) + 0.5
    x, y = transform * (columns, rows)
    return x - x.mean(), y - y.mean()


def quadratic(x, y):
    """Heights, and slope with the two normal curvatures as Mitášová and Hofierka give them."""
    r, s, t = -0.002, 0.0007, 0.001
    p, q = 0.31 + r * x + s * y, -0.2 + s * x + t * y
    g = p**2 + q**2
    return 300 + 0.31 * x - 0.2 * y + r * x**2 / 2 + s * x * y + t * y**2 / 2, {
        "slope": 100 * np.sqrt(g),
        "plan_curvature": -(r * q**2 - 2 * s * p * q + t * p**2) / (g * (1 + g) ** 0.5),
        "profile_curvature": -(r * p**2 + 2 * s * p * q + t * q**2) / (g * (1 + g) ** 1.5),
    }


@pytest.mark.parametrize("grid", GRIDS)
def test_a_quadratic_is_exact_up_to_edges_and_holes(derive, grid):
    z, expected = quadratic(*centres(GRIDS[grid]))
    z[10:14, 20:25] = z[22, 7] = np.nan
    found = derive(z, GRIDS[grid])
    for name, values in expected.items():
        np.testing.assert_allclose(found[name], values + 0 * z, rtol=1e-4, atol=1e-7)
    assert all((np.isfinite(values) == np.isfinite(z)).all() for values in found.values())


def test_a_sphere_has_the_curvature_of_its_radius_even_on_top(derive):
    x, y = centres(TEN, (31, 31))
    found = derive(np.sqrt(1000**2 - x**2 - y**2))
    np.testing.assert_allclose([found["plan_curvature"], found["profile_curvature"]], 0.001, rtol=0.01)


@pytest.mark.parametrize("angle", [0, 25])
def test_cells_in_degrees_narrow_towards_the_pole(derive, angle):
    from pyproj import Geod

    transform = Affine.translation(10, 70) * Affine.rotation(angle) * Affine.scale(0.01, -0.02)
    longitude, latitude = transform * (np.indices((300, 20))[::-1] + 0.5)
    east = Geod(ellps="WGS84").inv(longitude, latitude, longitude + 1e-3, latitude)[2] * 1e3
    north = Geod(ellps="WGS84").inv(longitude, latitude, longitude, latitude + 1e-3)[2] * 1e3
    found = derive(4000 * longitude + 500 * latitude, transform, "EPSG:4326")
    np.testing.assert_allclose(found["slope"], 100 * np.hypot(4000 / east, 500 / north), rtol=1e-4)
    top = np.unravel_index(np.argmax(4000 * longitude + 500 * latitude), east.shape)
    assert found["drainage_area"][top] == pytest.approx(east[top] * north[top] * 0.01 * 0.02, rel=1e-4)


def test_web_mercator_metres_are_halved_at_sixty_degrees(derive):
    transform = Affine(10, 0, 0, 0, -10, 8_399_738)
    np.testing.assert_allclose(derive(0.1 * centres(transform)[0], transform, "EPSG:3857")["slope"], 20, rtol=1e-3)


@pytest.mark.parametrize(("stated", "choice", "slope"), [("", 0, 10), ("m", 0, 32.808), ("", 1, 32.808), ("m", 2, 10)])
def test_heights_over_a_crs_in_feet(run, tmp_path, stated, choice, slope):
    dem = save_tif(tmp_path / "dem.tif", 0.1 * centres(TEN)[0], TEN, "EPSG:2263")
    with rasterio.open(dem, "r+") as dataset:
        dataset.units = [stated]
    result = run("terrainlayers", INPUT=dem, HEIGHT_UNIT=choice, LAYERS=[1, 7], OUTPUT=tmp_path / "o.tif")
    found, area = load_tif(result["OUTPUT"])
    np.testing.assert_allclose(found, slope, rtol=1e-4)
    assert area.min() == pytest.approx(3.048**2, rel=1e-4)
    assert ("unit of its CRS" in result.warnings) == (not stated and not choice)


@pytest.mark.parametrize("signed", [False, True])
def test_acv_follows_its_formula_and_ignores_a_constant_and_the_order_of_rows(derive, signed):
    z = np.random.default_rng(1).normal(0, 3, (9, 9))
    ways = [(0, 1), (-1, 0), (1, 1), (-1, 1)]
    d = np.array([z[4 + k * r, 4 + k * c] - z[4 - k * r, 4 - k * c] for k in (1, 2) for r, c in ways])
    if not signed:
        d = abs(d) / [20 * k * np.hypot(*way) for k in (1, 2) for way in ways]
    mean = d[4:].mean()
    found = derive(z, signed_acv=signed)["acv"]
    assert found[4, 4] == pytest.approx(np.log(1 + np.sqrt(np.mean((d - mean) ** 2)) / abs(mean)), rel=1e-6)
    np.testing.assert_allclose(derive(z + 5000, signed_acv=signed)["acv"], found, atol=1e-6)
    flipped = derive(z[::-1], ORIGIN * Affine.scale(10, 10), signed_acv=signed)["acv"]
    np.testing.assert_allclose(flipped[::-1], found, atol=1e-6)


@pytest.mark.parametrize("smoothing", [0, 25])
def test_blocks_and_threads_leave_no_seams(derive, monkeypatch, smoothing):
    z = simulate_dem(2, size=(300, 280)).values
    z[250:262, 100:270] = np.nan
    tiled = derive(z, smoothing=smoothing, threads=2)
    monkeypatch.setattr(module, "_BLOCK_CELLS", 1 << 20)
    for name, whole in derive(z, smoothing=smoothing).items():
        np.testing.assert_allclose(tiled[name], whole, rtol=1e-6, atol=1e-9)


def test_smoothing_keeps_a_plane_and_evens_out_terraces(derive):
    x = centres(TEN, (40, 120))[0]
    found = derive(0.2 * x, smoothing=30)
    np.testing.assert_allclose(found["slope"], 20, rtol=1e-5)
    np.testing.assert_allclose(found["profile_curvature"], 0, atol=1e-7)
    np.testing.assert_allclose(derive(np.floor(0.02 * x), smoothing=30)["slope"][:, 10:-10], 2, rtol=0.02)


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (7, 1), (2, 2), (3, 50), (25, 25)])
@pytest.mark.parametrize("holes", [0, 0.6])
def test_no_cell_is_lost_from_slivers_or_ragged_data(derive, shape, holes):
    z = np.random.default_rng(3).integers(0, 4, shape).astype(float)
    z.flat[1:] = np.where(np.random.default_rng(4).random(z.size - 1) < holes, np.nan, z.flat[1:])
    found = derive(z)
    assert all((np.isfinite(values) == np.isfinite(z)).all() for values in found.values())
    assert np.nanmax(found["slope"]) < 150


def test_float32_is_as_exact_as_float64_even_high_up(derive):
    z = (8000 + simulate_dem(1, size=40).values / 50).astype("float32")
    single = derive(z, dtype="float32")
    for name, double in derive(z).items():
        np.testing.assert_allclose(single[name], double, rtol=1e-4, atol=1e-9)


def test_level_ground_is_zero_not_nan(derive):
    found = derive(np.full((20, 20), 7), dtype="int16")
    assert not np.any([found[name] for name in ("slope", "plan_curvature", "profile_curvature", "acv")])
    assert np.isfinite(found["wetness_index"]).all()


def test_slope_agrees_with_gdaldem(run, shared, tmp_path):
    dem = shared / "data/terrain/ebergoetzen/g25_DEMTOPx.tif"
    subprocess.run(["gdaldem", "slope", "-q", "-p", dem, tmp_path / "gdal.tif"], check=True)
    ours = load_tif(run("terrainlayers", INPUT=dem, LAYERS=[1], OUTPUT=tmp_path / "o.tif")["OUTPUT"])
    np.testing.assert_allclose(ours[0, 1:-1, 1:-1], load_tif(tmp_path / "gdal.tif")[0, 1:-1, 1:-1], atol=1e-3)


def test_the_default_run_names_its_bands_and_shows_slope(run, qgis_new_project, tmp_path):
    write_raster(tmp_path / "dem.tif", simulate_dem(0, size=60))
    run_and_load("terrainlayers", INPUT=tmp_path / "dem.tif", OUTPUT=tmp_path / "o.tif")
    with rasterio.open(tmp_path / "o.tif") as dataset:
        assert dataset.descriptions == LAYERS[:7]
    (layer,) = QgsProject.instance().mapLayers().values()
    assert layer.crs().authid() == "EPSG:25832"
    assert layer.renderer().usesBands() == [2]


@pytest.mark.parametrize(
    ("z", "options", "message"),
    [(np.nan, {}, "NoData"), (np.nan, {"LAYERS": [1]}, "NoData"), (1, {"SMOOTHING": 501}, "500 m")],
)
def test_refusals_write_nothing(run, tmp_path, z, options, message):
    dem = save_tif(tmp_path / "dem.tif", np.full((5, 5), z), TEN)
    with pytest.raises(QgsProcessingException, match=message):
        run("terrainlayers", INPUT=dem, OUTPUT=tmp_path / "o.tif", **options)
    assert names_in(tmp_path) == ["dem.tif"]


def test_drainage_refuses_a_huge_dem_before_reading_it(run, tmp_path):
    with rasterio.open(tmp_path / "d.tif", "w", "GTiff", 30_000, 30_000, 1, None, TEN, "int16", sparse_ok=True):
        pass
    with pytest.raises(QgsProcessingException, match="Leave out these layers"):
        run("terrainlayers", INPUT=tmp_path / "d.tif", OUTPUT=tmp_path / "o.tif")


@pytest.mark.parametrize("tool", ["terrainlayers", "landforms"])
def test_likely_mistakes_in_the_dem_are_pointed_out(run, tmp_path, tool):
    dem = save_tif(tmp_path / "dem.tif", [[1, 2], [3, -9999]], Affine(0.001, 0, 9, 0, -0.001, 50), None)
    warnings = run(
        tool, INPUT=dem, **{"OUTPUT" if tool == "terrainlayers" else "MEMBERSHIP": tmp_path / "o.tif"}
    ).warnings
    assert warnings.count("-9999") == warnings.count("If they are degrees") == 1


@pytest.mark.parametrize("name", ["srtm/N44W072.tif", "ebergoetzen/g25_DEMTOPx.tif", "olinda/dem.tif", 0, 1])
def test_default_layers_give_six_distinct_classes(run, request, tmp_path, name):
    dem = tmp_path / "dem.tif"
    if isinstance(name, str):
        dem = request.getfixturevalue("shared") / "data/terrain" / name
    else:
        write_raster(dem, simulate_dem(name, size=150))
    layers = run("terrainlayers", INPUT=dem, OUTPUT=tmp_path / "layers.tif")["OUTPUT"]
    u = load_tif(run("fcm", INPUT=[layers], CLASSES=6, MEMBERSHIP=tmp_path / "u.tif")["MEMBERSHIP"]).reshape(6, -1)
    assert np.bincount(u.argmax(0), minlength=6).min() > 0.02 * u.shape[1]
    assert u.max(1).min() > 0.9


def test_the_simulated_landscape_is_repeatable_and_as_steep_as_asked(derive):
    dem = simulate_dem(5, size=(120, 90), mean_slope=8)
    np.testing.assert_array_equal(dem.values, simulate_dem(5, size=(120, 90), mean_slope=8).values)
    assert not np.array_equal(dem.values, simulate_dem(6, size=(120, 90), mean_slope=8).values)
    assert derive(dem.values)["slope"].mean() == pytest.approx(8, rel=0.05)
