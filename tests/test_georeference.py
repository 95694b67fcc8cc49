import numpy as np
import pytest
from affine import Affine
from field_files import INTERVALS, readings, save, spreadsheet, text_of, value_at
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingException,
    QgsProject,
    QgsVectorLayer,
)
from scipy.linalg import orthogonal_procrustes
from support import save_tif

from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.raster.crs import parse_crs
from fuzzyground.algorithms.survey.metadata import SurveyInfo
from fuzzyground.algorithms.survey.pegs import fit_pegs

VALUES = readings(shape=(20, 120))
CORNERS = [(0, 0), (30, 0), (0, 20), (30, 20)]


def on_map(x, y, bearing=60, left=False):
    place = 500_000 + 5_700_000j + np.exp(1j * np.radians(90 - bearing)) * (x + y * (1j if left else -1j))
    return float(place.real), float(place.imag)


def pegs(count=4, **how):
    return [[x, y, *on_map(x, y, **how)] for x, y in CORNERS[:count]]


@pytest.fixture
def place(run, tmp_path):
    def place(rows=None, imported=None, **more):
        if "INPUT" not in more:
            source = save(tmp_path / "s.csv", spreadsheet(VALUES))
            more["INPUT"] = run(
                "importsurvey", INPUT=source, GRID_SIZE=10, OUTPUT=tmp_path / "s.tif", **INTERVALS, **(imported or {})
            )["OUTPUT"]
        if rows:
            more["PEGS"] = save(tmp_path / "pegs.csv", text_of([["x", "y", "easting", "northing"], *rows]))
        result = run("georeference", **{"CRS": "EPSG:32630", "OUTPUT": tmp_path / "placed.tif", **more})
        result.raster = read_raster(result["OUTPUT"])
        return result

    return place


def assert_placed(result, **how):
    np.testing.assert_array_equal(result.raster.values, VALUES)
    expected = [on_map(0.125, 0.5, **how), on_map(29.875, 19.5, **how)]
    np.testing.assert_allclose(np.transpose(result.raster.grid.xy([0, 19], [0, 119])), expected, atol=2e-3, rtol=0)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("imported", [{}, {"ORIGIN": "1000,2000", "BEARING": 200}, {"BEARING": 0}])
def test_pegs_in_metres_along_and_across(place, count, imported):
    result = place(pegs(count), imported)
    assert_placed(result)
    assert (result["RMSE"] < 1e-3, result["MIRRORED"], result.warnings) == (True, False, "")
    assert [step["step"] for step in result.raster.metadata["history"]] == ["importsurvey", "georeference"]
    assert SurveyInfo.of(result.raster.metadata).grid_size == 10


def test_pegs_in_the_rasters_own_coordinates(place, tmp_path):
    assert_placed(place([[x, -y, east, north] for x, y, east, north in pegs()]))
    local = save_tif(tmp_path / "local.tif", VALUES, Affine(0.25, 0, 0, 0, -1, 20), None)
    assert_placed(place([[x, 20 - y, east, north] for x, y, east, north in pegs()], INPUT=local))


def test_it_can_be_done_again_with_better_pegs(place, tmp_path):
    first = place(pegs(bearing=10), OUTPUT=tmp_path / "first.tif")
    assert_placed(place(pegs(), INPUT=first["OUTPUT"]))


def test_three_pegs_reveal_a_mirror_and_two_cannot(place):
    result = place(pegs(3, left=True))
    assert_placed(result, left=True)
    assert result["MIRRORED"]
    assert "mirrored" in result.warnings
    result = place(pegs(2, left=True))
    assert_placed(result)
    assert "cannot show" in result.log
    assert not place(pegs(left=True), {"SIDE": 1})["MIRRORED"]
    with pytest.raises(QgsProcessingException, match="mirrored"):
        place(pegs(left=True), ALLOW_MIRROR=False)


def test_a_bad_peg_is_named(place, tmp_path):
    rows = pegs()
    rows[2][2] += 2
    result = place(rows, RESIDUALS=tmp_path / "r.gpkg")
    residuals = [feature["residual"] for feature in QgsVectorLayer(result["RESIDUALS"]).getFeatures()]
    assert result["RMSE"] == pytest.approx(np.sqrt(np.mean(np.square(residuals))))
    assert "Peg 3 is out" in result.warnings
    assert result.raster.grid.spacing == pytest.approx((1, 0.25))


@pytest.mark.parametrize("seed", range(5))
def test_the_fit_agrees_with_scipy(seed):
    random = np.random.default_rng(seed)
    source = random.uniform(0, 100, (6, 2))
    target = source @ np.reshape(Affine.rotation(70 * seed), (3, 3))[:2, :2] + random.normal(9, 0.3, (6, 2))
    turn, _ = orthogonal_procrustes(source - source.mean(0), target - target.mean(0))
    expected = target - target.mean(0) - (source - source.mean(0)) @ turn
    np.testing.assert_allclose(fit_pegs(source @ [1, 1j], target @ [1, 1j]).residuals, expected @ [1, 1j], atol=1e-9)


@pytest.mark.parametrize("nested", [False, True])
def test_typed_pegs(place, nested):
    rows = [[str(x), y, f"{east:.4f}".replace(".", ","), north] for x, y, east, north in pegs(3)] + [[""] * 4]
    assert_placed(place(PEG_TABLE=rows if nested else [cell for row in rows for cell in row]))


@pytest.mark.parametrize("crs", ["EPSG:32630", "EPSG:4326"])
def test_a_point_layer_gives_the_crs(place, crs):
    layer = QgsVectorLayer(f"Point?crs={crs}&field=X:double&field=Y:string", "pegs", "memory")
    move = QgsCoordinateTransform(QgsCoordinateReferenceSystem("EPSG:32630"), layer.crs(), QgsProject.instance())
    for x, y, east, north in pegs():
        feature = QgsFeature(layer.fields())
        feature.setAttributes([x, str(y)])
        feature.setGeometry(QgsGeometry.fromPointXY(move.transform(QgsPointXY(east, north))))
        layer.dataProvider().addFeature(feature)
    result = place(PEGS=layer, CRS=None)
    assert_placed(result)
    assert parse_crs(result.raster.grid.crs).to_epsg() == 32630


def test_feet_and_stretching(place):
    rows = [[x, y, east / 0.3048006, north / 0.3048006] for x, y, east, north in pegs()]
    assert place(rows, CRS="EPSG:2263")["RMSE"] < 0.01
    with pytest.raises(QgsProcessingException, match=r"3\.28 times"):
        place(rows)
    assert place(rows, STRETCH=True)["RMSE"] < 0.01


def test_north_up_interpolates_a_plane_exactly(place, tmp_path):
    along, across = np.meshgrid(np.arange(120) / 4 + 0.125, np.arange(20) + 0.5)
    plane = save_tif(tmp_path / "plane.tif", along + 3 * across, Affine.scale(0.25, -1), None)
    result = place(pegs(), INPUT=plane, NORTH_UP=True)
    grid = result.raster.grid
    assert (grid.is_north_up, grid.spacing, SurveyInfo.of(result.raster.metadata).traverses) == (
        True,
        (0.25, 0.25),
        "resampled",
    )
    assert np.isfinite(result.raster.values).sum() / 16 == pytest.approx(600, rel=0.02)
    x, y = grid.xy(*np.indices(grid.shape))
    site = (x + 1j * y - complex(*on_map(0, 0))) / np.exp(1j * np.radians(30))
    inner = (abs(site.real - 15) < 14) & (abs(site.imag + 10) < 9)
    np.testing.assert_allclose(result.raster.values[inner], (site.real - 3 * site.imag)[inner], atol=0.01)


def test_north_up_only_rearranges_a_survey_that_is_square_to_the_map(place):
    result = place(pegs(bearing=0), NORTH_UP=True)
    np.testing.assert_array_equal(result.raster.values, VALUES.T[::-1])
    assert value_at(result["OUTPUT"], *on_map(0.1, 0.5, bearing=0)) == VALUES[0, 0]
    info = SurveyInfo.of(result.raster.metadata)
    assert (info.traverses, len(info.grids), info.grids[0].row, info.grids[0].traverses) == (
        "columns",
        6,
        80,
        "columns",
    )


@pytest.mark.parametrize(
    ("rows", "more", "message"),
    [
        (pegs(1), {}, "two pegs"),
        (pegs(1) * 3, {}, "one place"),
        ([[*row[:3], ""] for row in pegs()], {}, "line 2, column 'northing'"),
        ([row[2:] + row[:2] for row in pegs()], {}, "from the survey"),
        (pegs(), {"CRS": "EPSG:4326"}, "degrees"),
        (None, {}, "either"),
    ],
)
def test_clear_errors(place, rows, more, message):
    with pytest.raises(QgsProcessingException, match=message):
        place(rows, **more)
