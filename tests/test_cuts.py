import json

import numpy as np
import pytest
import rasterio
from qgis.core import QgsProcessingException
from support import load_tif, save_tif

from fuzzyground.algorithms.anomalies.cuts import Background, Cut, Sign, choose_cut

RAMP = np.linspace(-30, 30, 6001).reshape(1, -1)


def kept_range(result):
    values = load_tif(result["OUTPUT"])
    return np.nanmin(values), np.nanmax(values)


@pytest.fixture
def cut(run, tmp_path):
    ramp = save_tif(tmp_path / "ramp.tif", RAMP)
    return lambda tool="alphacut", **more: run(tool, **{"INPUT": ramp, "OUTPUT": tmp_path / "cut.tif", **more})


def test_a_gentle_bell_keeps_the_middle_and_says_so(cut, tmp_path):
    result = cut(LOWER=3, UPPER=20, SLOPE=2, MEMBERSHIP=tmp_path / "mu.tif")
    assert kept_range(result) == pytest.approx((8.29, 14.71), abs=0.011)
    assert "8.287 to 14.713 nT" in result.log
    expected = 1 / (1 + np.abs((RAMP - 11.5) / 8.5) ** 4)
    np.testing.assert_allclose(load_tif(result["MEMBERSHIP"])[0], expected, atol=1e-6)
    assert result["KEPT_CELLS"] == (expected >= 0.98).sum()


def test_the_default_slope_keeps_nearly_the_stated_range(cut):
    low, high = kept_range(cut(LOWER=3, UPPER=20))
    assert low > 3 and high < 20 and high - low >= 0.95 * 17


@pytest.mark.parametrize(
    ("lower", "upper", "sign", "expected", "count"),
    [
        (3, 20, 0, (3, 20), 1701),
        (3, 20, 1, (-20, -3), 1701),
        (-20, -3, 1, (-20, -3), 1701),
        (-3, -20, 1, (-20, -3), 1701),
        (-20, -3, 0, (-20, -3), 1701),
        (3, 20, 2, (-20, 20), 3402),
    ],
)
def test_crisp_cut_signs(cut, lower, upper, sign, expected, count):
    result = cut("crispcut", LOWER=lower, UPPER=upper, SIGN=sign)
    assert kept_range(result) == expected
    assert result["KEPT_CELLS"] == count


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"LOWER": 40, "UPPER": 50}, "keeps no cells.*Widen"),
        ({"LOWER": 5, "UPPER": 5}, "must be below"),
        ({"ALPHA": 1}, "ALPHA"),
        ({"SLOPE": 0}, "SLOPE"),
        ({"EXTENT": "0,10,0,10 [EPSG:32630]"}, "does not overlap"),
    ],
)
def test_bad_settings(cut, tmp_path, settings, message):
    with pytest.raises(QgsProcessingException, match=message):
        cut(**settings)
    assert not (tmp_path / "cut.tif").exists()


@pytest.mark.parametrize(("fill", "message"), [(np.nan, "every cell is NoData"), (4, "all the same")])
def test_surveys_without_information(cut, tmp_path, fill, message):
    with pytest.raises(QgsProcessingException, match=message):
        cut(INPUT=save_tif(tmp_path / "flat.tif", np.full((5, 5), fill)))


@pytest.mark.parametrize("seed", range(20))
def test_kept_cells_are_those_whose_membership_reaches_alpha(seed):
    rng = np.random.default_rng(seed)
    lower, width, slope, alpha = rng.uniform([0, 1, 0.5, 0.05], [5, 20, 60, 0.99])
    cut = Cut(lower, lower + width, slope, alpha, Sign(seed % 3), rng.normal())
    values = rng.normal(0, 15, 2000)
    membership = cut.membership(values)
    clear = np.abs(membership - alpha) > 1e-6
    np.testing.assert_array_equal(cut.keeps(values)[clear], (membership >= alpha)[clear])


@pytest.mark.parametrize("level", [0, 48_000])
@pytest.mark.parametrize("slope", [None, 2, 40])
def test_automatic_limits_follow_the_noise_whatever_the_iron(level, slope):
    rng = np.random.default_rng(1)
    values = level + rng.normal(0, 2, 100_000)
    values[:3000] += rng.normal(0, 500, 3000)
    soil = Background.of(values)
    assert soil.noise == pytest.approx(2, rel=0.03)
    ((low, high),) = choose_cut(soil, slope=slope).intervals
    assert (low - level, high - level) == pytest.approx((4, 90), abs=0.2)
    ((low, high),) = choose_cut(soil, slope=slope, sign=Sign.NEGATIVE).intervals
    assert (low - level, high - level) == pytest.approx((-90, -4), abs=0.2)


def test_plain_soil_is_no_member_and_a_lower_alpha_keeps_more():
    soil = Background(0, 0.5)
    assert choose_cut(soil).membership(np.zeros(1)) < 0.01
    starts = [choose_cut(soil, alpha=alpha).intervals[0][0] for alpha in (0.1, 0.5, 0.98)]
    assert 0 < starts[0] < starts[1] < starts[2]


def test_one_limit_given():
    soil = Background(0, 1)
    assert choose_cut(soil, lower=5).intervals[0][1] == pytest.approx(90)
    assert choose_cut(soil, upper=20).intervals[0][0] == pytest.approx(2)
    assert choose_cut(soil, lower=-20, slope=np.inf, sign=Sign.NEGATIVE).intervals == [pytest.approx((-20, -2))]


@pytest.mark.parametrize("scene", ["quiet", "arable", "noisy"])
def test_the_default_keeps_weak_ditches_pits_and_hearths_but_not_iron(cut, shared, scene):
    folder = shared / "scenes" / scene
    kept = np.isfinite(load_tif(cut(INPUT=folder / "ideal.tif")["OUTPUT"])[0])
    values = load_tif(folder / "ideal.tif")[0]
    assert kept.mean() < 0.15
    assert not kept[np.abs(values) > 100].any()
    with rasterio.open(folder / "ideal.tif") as dataset:
        found = {"linear": [], "compact": []}
        for feature in json.loads((folder / "truth.geojson").read_text())["features"]:
            cells = [dataset.index(x, y) for x, y in np.reshape(feature["geometry"]["coordinates"], (-1, 2))]
            near = [kept[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].any() for row, column in cells]
            found.get(feature["properties"]["class"], []).append(np.mean(near))
            if feature["properties"]["class"] == "compact" and feature["properties"]["peak"] > 20:
                assert kept[cells[0]]
    assert min(found["linear"]) > 0.6
    assert np.mean(found["compact"]) > 0.9
