import numpy as np
import pytest
import rasterio
from affine import Affine
from field_files import INTERVALS, Notes, geoplot, grad601_header, readings, save, spreadsheet, stn, text_of, xgd, xyz
from qgis.core import QgsProcessingException
from support import load_tif, save_tif

from fuzzyground.algorithms.errors import InputError
from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.metadata import SurveyInfo

VALUES = readings()


@pytest.mark.parametrize(
    ("file", "shape", "spacing", "valid", "extremes", "traverses"),
    [
        ("barrow/barrow_magnetic.tif", (500, 500), (0.466, 0.508), 152_810, (-2411.7, 4357.6), "rows"),
        ("geoplot/28m9.CMP", (150, 1440), (1, 0.25), 143_096, (-98.69, 100.91), "rows"),
        ("geometrics_xyz/Mag_ex1.dat", (250, 59), (0.2, 1), 250 * 59, (-59.44, 137.458), "columns"),
        ("geometrics_stn/Block1.stn", (120, 166), (0.25, 0.5), None, (-2283.946, 917.22), "columns"),
        ("terrasurveyor/01.xgd", (60, 60), (0.5, 0.5), 2063, (-204.75, 204.7), "rows"),
    ],
)
def test_real_surveys(shared, file, shape, spacing, valid, extremes, traverses):
    notes = Notes()
    raster = import_survey(shared / "data/surveys" / file, feedback=notes.feedback)
    assert (raster.grid.shape, SurveyInfo.of(raster.metadata).traverses, notes) == (shape, traverses, [])
    assert raster.grid.spacing == pytest.approx(spacing, abs=1e-3)
    assert (np.nanmin(raster.values), np.nanmax(raster.values)) == pytest.approx(extremes, abs=0.01)
    assert valid in (None, np.isfinite(raster.values).sum())
    if "geoplot" in file:
        assert (raster.values == 0).sum() == 709
        assert (raster.values[56, 298], raster.values[56, 294]) == pytest.approx(extremes, abs=0.01)


def test_a_geoplot_composite_by_either_file(tmp_path):
    values = np.where(VALUES > 5, np.nan, VALUES)
    read = []
    for path in (geoplot(tmp_path, values, "N"), tmp_path / "north.CMD"):
        raster = import_survey(path, on_read=read.extend)
        np.testing.assert_array_equal(raster.values, values)
        assert raster.grid.transform[:6] == (0, 1, 0, 0.25, 0, 0)
    info = SurveyInfo.of(raster.metadata)
    assert (info.grid_size, info.instrument, info.details["earlier processing"]) == (5, "FM256", "Clip")
    assert {path.name for path in read} == {"north.cmp", "north.CMD"}


def test_geoplot_files_that_cannot_be_read(tmp_path):
    path = geoplot(tmp_path, VALUES)
    with pytest.raises(InputError, match=r"north\.cmp holds 398 readings.*400"):
        import_survey(save(path, path.read_bytes()[:-8]))
    with pytest.raises(InputError, match=r"needs alone\.cmd"):
        import_survey(save(tmp_path / "alone.cmp", VALUES.tobytes()))
    with pytest.raises(InputError, match="make a composite"):
        import_survey(save(tmp_path / "1.dat", VALUES.tobytes()))


@pytest.mark.parametrize("data", [spreadsheet(VALUES, "\t"), spreadsheet(VALUES.reshape(-1, 1))], ids=["sheet", "z"])
@pytest.mark.parametrize("opened", ["g.dat", "g.HDR", "both.txt"])
def test_grad601_is_not_turned_round_by_its_headers_zigzag(tmp_path, data, opened):
    header = grad601_header(direction="North-East")
    for name, text in {"g.dat": data, "g.HDR": header, "both.txt": header + data}.items():
        save(tmp_path / name, text)
    raster = import_survey(tmp_path / opened)
    np.testing.assert_array_equal(raster.values, VALUES)
    assert raster.grid.transform.almost_equals(Affine.rotation(45) * Affine.scale(0.25, -1))
    info = SurveyInfo.of(raster.metadata)
    assert (info.walking, info.grid_size, info.instrument) == ("zigzag", 10, "Bartington Grad601")
    assert import_survey(tmp_path / opened, ImportOptions(bearing=90)).grid.is_north_up


@pytest.mark.parametrize("layout", ["sheet", "xyz"])
def test_grad601_fill_goes_but_true_zeros_stay(tmp_path, layout):
    values = VALUES.copy()
    values[1, 4:6] = values[2, 0] = values[5, :7] = values[6:] = 0
    values[0, :2] = 32702, 22789
    expected = values.copy()
    expected[0, 0] = expected[5, :7] = expected[6:] = np.nan
    raster = import_survey(
        save(tmp_path / "g.dat", grad601_header() + (xyz if layout == "xyz" else spreadsheet)(values))
    )
    np.testing.assert_array_equal(raster.values[:: -1 if layout == "xyz" else 1], expected)


def test_grad601_on_its_coarse_range_writes_only_fill_with_decimals(tmp_path):
    values = VALUES.round()
    values[3], values[8, :30], values[8, 38:], values[9] = 0, 0, np.nan, np.nan
    text = text_of([["0.00" if np.isnan(cell) else f"{cell + 0:.0f}" for cell in row] for row in values], "\t")
    np.testing.assert_array_equal(
        import_survey(save(tmp_path / "g.dat", grad601_header(data_range=1000) + text)).values, values
    )


@pytest.mark.parametrize("data", [spreadsheet(VALUES[:7]), xyz(VALUES)[:-1].rpartition("\n")[0]], ids=["sheet", "xyz"])
def test_grad601_that_does_not_fit_its_header(tmp_path, data):
    save(tmp_path / "g.hdr", grad601_header())
    with pytest.raises(InputError, match=r"g\.dat, line \d+.*10 lines of 40"):
        import_survey(save(tmp_path / "g.dat", data))


@pytest.mark.parametrize("lengths", [(10, 6), (6, 10)])
def test_xgd_with_absent_points(tmp_path, lengths):
    values = np.where(VALUES[:6] > 3, np.nan, VALUES[:6])
    raster = import_survey(save(tmp_path / "grid.xml", xgd(values, lengths)))
    np.testing.assert_array_equal(raster.values, values)
    assert (raster.grid.spacing, SurveyInfo.of(raster.metadata).details["site"]) == ((1, 0.25), "Field")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</Data>\n</Grid>\n", "", "line 404 is cut short"),
        ("<Grid ", '<!DOCTYPE Grid [<!ENTITY a "b">]><Grid ', "line 2 declares an XML entity"),
        ('X="3" Y="0"', 'X="300" Y="0"', "line 8: this reading lies outside"),
        ('X="3" Y="0"', 'X="2" Y="0"', "line 8: this reading lies outside"),
        ('IntervalSep="0.25"', 'IntervalSep="0"', "lacks the size"),
    ],
)
def test_damaged_xgd(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        import_survey(save(tmp_path / "g.xgd", xgd(VALUES).replace(old, new)))


@pytest.mark.parametrize(
    "text",
    [stn(), stn(start=86_390), stn().replace(" 2 5\n", " 2 4\n"), stn().replace(" ", ","), stn().replace(".", ",")],
    ids=["plain", "midnight", "no end codes", "commas", "decimal commas"],
)
def test_stn_readings_lie_between_their_marks(tmp_path, text):
    raster = import_survey(save(tmp_path / "block.txt", text), ImportOptions(sensor_separation=0.5))
    x, y = raster.grid.xy(*np.indices(raster.grid.shape))
    assert raster.grid.bounds == pytest.approx((-0.5, 0, 3.5, 10))
    np.testing.assert_allclose(raster.values[1:-1], 2 * (x + 2 * y)[1:-1], atol=0.01)


@pytest.mark.parametrize("cut", [10, 300])
def test_truncated_stn(tmp_path, cut):
    with pytest.raises(InputError, match=r"b\.stn, line \d+"):
        import_survey(save(tmp_path / "b.stn", stn()[:-cut]))


@pytest.mark.parametrize(
    "header", ["X,Y,TOP_RDG,BOTTOM_RDG,VRT_GRAD\n", "    X    Y  TOP_RDG BOTTOM_RDG VRT_GRAD\n", ""]
)
def test_the_default_channel_is_the_gradient(tmp_path, header):
    rows = [
        (i, j / 4, 48_000 + i, 48_000 + i + VALUES[i, j].item() / 2, f"{VALUES[i, j]:.2f}")
        for i in range(10)
        for j in range(40)
    ]
    path = save(tmp_path / "m.dat", header + text_of(rows, "," if "," in header else "   "))
    np.testing.assert_array_equal(import_survey(path).values, VALUES.T[::-1])
    assert import_survey(path, ImportOptions(channel="top_rdg" if header else "3")).values[0, 2] == 48_002
    with pytest.raises(InputError, match="no channel"):
        import_survey(path, ImportOptions(channel="left"))


def test_two_sensors_without_a_gradient_give_their_difference(tmp_path):
    rows = [(i, j / 4, 48_000, 48_000 + i) for i in range(3) for j in range(8)]
    path = save(tmp_path / "m.dat", "X,Y,TOP_RDG,BOTTOM_RDG\n-,-,-,-\n" + text_of(rows))
    np.testing.assert_array_equal(import_survey(path, ImportOptions(sensor_separation=0.5)).values, [[0, 2, 4]] * 8)


@pytest.mark.parametrize(
    ("driver", "name", "opened"),
    [
        ("GTiff", "g.tif", "g.tif"),
        ("GSAG", "g.grd", "g.grd"),
        ("GSBG", "g.grd", "g.grd"),
        ("GS7BG", "g.grd", "g.grd"),
        ("SAGA", "g.sdat", "g.sgrd"),
        ("AAIGrid", "g.asc", "g.asc"),
    ],
)
def test_gdal_rasters_keep_their_geometry_and_nodata(run, tmp_path, driver, name, opened):
    from rasterio.shutil import copy

    transform = Affine(1, 0, 500_000, 0, -1 if driver == "SAGA" else -0.25, 5_700_000)
    values = VALUES[:, :10]
    stored = np.where(values > 5, -99_999, values)
    copy(save_tif(tmp_path / "source.tif", stored, transform, nodata=-99_999), tmp_path / name, driver=driver)
    result = run("importsurvey", INPUT=tmp_path / opened, CRS="EPSG:32630", OUTPUT=tmp_path / "out.tif")
    np.testing.assert_allclose(load_tif(result["OUTPUT"])[0], np.where(values > 5, np.nan, values), atol=1e-5)
    with rasterio.open(result["OUTPUT"]) as dataset:
        assert dataset.transform.almost_equals(transform)
        assert dataset.crs.to_epsg() == 32630


def test_a_south_up_raster_keeps_its_own_crs(run, tmp_path):
    source = save_tif(
        tmp_path / "s.tif", [VALUES + 1, VALUES], Affine(0.25, 0, 10, 0, 1, 20), names=["top", "gradient"]
    )
    result = run("importsurvey", INPUT=source, CRS="EPSG:27700", OUTPUT=tmp_path / "out.tif")
    with rasterio.open(result["OUTPUT"]) as dataset:
        assert (dataset.transform[:6], dataset.crs.to_epsg()) == ((0.25, 0, 10, 0, 1, 20), 32630)
        np.testing.assert_array_equal(dataset.read(1), VALUES)
    assert "CRS of its own" in result.warnings


def test_the_band_of_a_raster(run, tmp_path):
    bands = np.array([readings(seed) for seed in range(3)], np.float32)
    path = save_tif(tmp_path / "bands.tif", bands, names=["top", "Gradient", "bottom"])
    for channel, index in (("", 1), ("Bottom", 2), ("1", 0)):
        result = run("importsurvey", INPUT=path, CHANNEL=channel, OUTPUT=tmp_path / "out.tif")
        np.testing.assert_array_equal(load_tif(result["OUTPUT"])[0], bands[index])
    with pytest.raises(QgsProcessingException, match="Choose one of: top, Gradient, bottom"):
        run("importsurvey", INPUT=path, CHANNEL="4", OUTPUT=tmp_path / "out.tif")


def test_a_picture_without_a_place_keeps_its_row_order(run, tmp_path):
    with pytest.warns(rasterio.errors.NotGeoreferencedWarning):
        path = save_tif(tmp_path / "plain.tif", readings(), None, None)
    result = run("importsurvey", INPUT=path, OUTPUT=tmp_path / "out.tif", **INTERVALS)
    np.testing.assert_array_equal(load_tif(result["OUTPUT"])[0], readings().astype(np.float32))
    assert read_raster(result["OUTPUT"]).grid.spacing == (1, 0.25)
