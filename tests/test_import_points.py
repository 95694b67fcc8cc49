import numpy as np
import pytest
from field_files import cart, pits, save, sensys, text_of
from scipy.spatial import KDTree

from fuzzyground.algorithms.errors import InputError, LimitError
from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.raster.crs import parse_crs
from fuzzyground.algorithms.survey.gridding.scatter import measure_spacing
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.metadata import SurveyInfo

CART_FILES = {
    "sensys": sensys,
    "timed": lambda columns: "Easting,Northing,nT,Time\n" + text_of(columns[[0, 1, 2, 5]].T.round(3)),
    "bare": lambda columns: text_of(columns[:3].T.round(3), " "),
}


def centres(raster):
    return raster.grid.xy(*np.indices(raster.grid.shape))


@pytest.mark.parametrize("kind", CART_FILES)
@pytest.mark.parametrize(("angle", "probes"), [(25, 5), (90, 2), (0, 1), (135, 8)])
def test_cart_stripes_go_and_pits_stay(tmp_path, kind, angle, probes):
    columns, site = cart(angle=angle, probes=probes, tracks=32 // probes)
    raster = import_survey(save(tmp_path / "cart.asc", CART_FILES[kind](columns)))
    x, y = site(*centres(raster))
    inside = (x > 0.5) & (x < 39) & (y > 0.3) & (y < 14)
    assert np.isfinite(raster.values[inside]).all()
    assert np.isnan(raster.values[(x < -0.6) | (x > 40.6) | (y < -0.6) | (y > 16.2)]).all()
    assert np.sqrt(np.mean((raster.values - pits(x, y))[inside] ** 2)) < 0.2
    assert np.nanmax(raster.values) == pytest.approx(12, rel=0.08)
    assert SurveyInfo.of(raster.metadata).traverses == "tracks"


def test_levelling_can_be_turned_off(tmp_path):
    path = save(tmp_path / "cart.asc", sensys(cart()[0]))
    assert np.nanstd(import_survey(path, ImportOptions(level_tracks=False)).values) > 2


def test_a_ditch_along_one_track_is_kept(tmp_path):
    columns, site = cart(stripes=0, probes=8, field=lambda x, y: 8 * np.exp(-((y - 13.7) ** 2) / 0.5))
    columns[2] += np.sin(columns[4] * 5) * 4 + np.cos(columns[3] * 3) * 3
    raster = import_survey(save(tmp_path / "cart.asc", sensys(columns)))
    y = site(*centres(raster))[1]
    assert np.nanmean(raster.values[np.abs(y - 13.7) < 0.2]) > 5
    assert np.nanstd(raster.values[np.abs(y - 13.7) > 2]) < 0.3


@pytest.mark.parametrize(
    ("zone", "crs", "epsg", "west"),
    [(30, None, 32630, 694_000), (30, "EPSG:25830", 25830, 694_000), (32, "EPSG:4647", 4647, 32_694_000)],
)
def test_the_zone_before_the_easting(run, tmp_path, zone, crs, epsg, west):
    source = save(tmp_path / "c.asc", sensys(cart(tracks=2, length=10)[0], zone))
    grid = read_raster(run("importsurvey", INPUT=source, CRS=crs, OUTPUT=tmp_path / "c.tif")["OUTPUT"]).grid
    assert (parse_crs(grid.crs).to_epsg(), grid.bounds[0] // 1000 * 1000) == (epsg, west)


def test_scattered_points_leave_a_pond_empty(tmp_path):
    x, y = np.random.default_rng(1).uniform(0, (40, 20), (9000, 2)).T
    x, y = (axis[np.hypot(x - 14, y - 12) > 3] for axis in (x, y))
    raster = import_survey(save(tmp_path / "p.xyz", text_of(np.round([x, y, 5 + pits(x, y)], 3).T)))
    east, north = centres(raster)
    distance = KDTree(np.column_stack([x, y])).query(np.stack([east, north], axis=-1))[0]
    filled = np.isfinite(raster.values)
    assert distance[filled].max() < 1.2
    assert filled[(np.hypot(east - 14, north - 12) > 3.5) & (abs(east - 20) < 19) & (abs(north - 10) < 9)].all()
    assert np.nanstd(raster.values - 5 - pits(east, north)) < 0.15
    assert np.nanmedian(raster.values) == pytest.approx(5, abs=0.01)


def test_uneven_lines_are_never_mixed_and_a_long_gap_stays_empty(tmp_path):
    random, rows = np.random.default_rng(2), []
    for line in range(12):
        y = np.cumsum(random.uniform(0.15, 0.35, 80))[:: -1 if line % 2 else 1]
        rows += [(line / 2, at, 100 * line + at) for at in y.round(3) if line != 4 or not 6 < at < 10]
    raster = import_survey(save(tmp_path / "l.xyz", text_of(rows)))
    x, y = centres(raster)
    error = np.abs(raster.values - 200 * x - y)
    assert np.nanmax(error[(y > 0.5) & (y < 18)]) < 0.13
    assert np.nanmax(error) < 0.5
    np.testing.assert_array_equal(np.isnan(raster.values[(y > 6.3) & (y < 9.7)]), x[(y > 6.3) & (y < 9.7)] == 2)


@pytest.mark.parametrize("angle", [20, 61, -44])
def test_a_turned_lattice_keeps_every_reading(tmp_path, angle):
    along, across = np.meshgrid(np.arange(80) / 4, np.arange(20))
    place = (along - 1j * across) * np.exp(1j * np.radians(angle)) + 500_000 + 5_700_000j
    values = np.arange(1600.0)
    raster = import_survey(
        save(tmp_path / "t.xyz", text_of(np.round([place.real.ravel(), place.imag.ravel(), values], 3).T))
    )
    rows, columns = raster.grid.index(place.real.ravel(), place.imag.ravel())
    assert raster.grid.cells == 1600
    np.testing.assert_array_equal(raster.values[rows.astype(int), columns.astype(int)], values)


@pytest.mark.parametrize(("step", "spacing"), [(0.1, 0.5), (0.02, 1), (0.25, 0.25), (0.2, 2)])
def test_line_spacing_is_measured(step, spacing):
    along, across = np.meshgrid(np.arange(0, 50, step), np.arange(0, 50, spacing))
    place = ((along + 1j * across) * np.exp(0.4j)).ravel()
    assert measure_spacing(place.real, place.imag) == pytest.approx(
        (step, spacing), rel=0.7 if step == spacing else 0.15
    )


def test_degrees_and_stray_positions_are_refused(tmp_path):
    columns = cart(tracks=2)[0][:3]
    with pytest.raises(InputError, match="degrees"):
        import_survey(save(tmp_path / "d.csv", text_of((columns / [[1e5], [1e5], [1]]).T)))
    columns[:2, 50] += 90_000
    with pytest.raises(LimitError, match="stray"):
        import_survey(save(tmp_path / "s.csv", text_of(columns.T)))
