from pathlib import Path

import numpy as np
import pytest
from affine import Affine
from fieldwork_support import TEN_METRES, point_layer, save_with_extragrade, smooth_memberships
from qgis.core import QgsProcessingException, QgsRasterLayer
from rasterio.warp import transform as reproject
from support import load_tif, save_tif

from fuzzyground.algorithms.mapping.prediction import Method, read_observations, typical

SAND = np.array([15.0, 40.0, 80.0])
VALUES = smooth_memberships(0, sharpness=3)
CELLS = tuple(np.unravel_index(np.random.default_rng(0).permutation(VALUES[0].size)[:80], VALUES[0].shape))
TRUTH = np.tensordot(SAND, VALUES, 1)
BANDS = np.repeat(np.eye(3), 2, axis=1)[:, None] * np.ones((4, 1))  # three crisp classes, two columns each


def centres(cells, transform=TEN_METRES):
    return np.transpose(transform * (np.add(cells[1], 0.5), np.add(cells[0], 0.5))).tolist()


@pytest.fixture
def predict(run, tmp_path):
    def predict(samples, values=VALUES, path=None, **options):
        path = path or save_tif(tmp_path / "u.tif", values, TEN_METRES)
        result = run(
            "predictproperty", INPUT=path, SAMPLES=samples, **{"FIELD": "v", "OUTPUT": tmp_path / "p.tif", **options}
        )
        result.map = load_tif(result["OUTPUT"])[0]
        return result

    return predict


@pytest.mark.parametrize(
    ("transform", "crs"),
    [
        (TEN_METRES, "EPSG:32630"),
        (TEN_METRES * Affine.rotation(50) * Affine.scale(1, -3), "EPSG:32630"),
        (Affine(0.001, 0, -3, 0, -0.001, 51), "EPSG:4326"),
    ],
)
def test_a_mixture_is_recovered_from_samples_in_another_crs(predict, tmp_path, transform, crs):
    places = np.transpose(reproject(crs, "EPSG:3857", *np.transpose(centres(CELLS, transform))))
    path = save_tif(tmp_path / "turned.tif", VALUES, transform, crs)
    result = predict(point_layer(places, "EPSG:3857", v=TRUTH[CELLS]), path=path)
    np.testing.assert_allclose(result.map, TRUTH, atol=0.05)
    assert result["ERROR"] < 0.05
    assert result["BASELINE_ERROR"] == pytest.approx(TRUTH[CELLS].std() * 80 / 79)
    assert not result.warnings


def test_weighted_means_and_their_error_match_the_formula(predict):
    memberships, observed = VALUES[:, CELLS[0], CELLS[1]].astype(float), TRUTH[CELLS]

    def means(keep):
        return [np.average(observed[keep], weights=row[keep] ** 2) for row in memberships]

    result = predict(point_layer(centres(CELLS), v=observed), METHOD=1)
    np.testing.assert_allclose(result.map, np.tensordot(means(slice(None)), VALUES, 1), rtol=1e-5)
    left_out = [memberships[:, n] @ means(np.arange(80) != n) for n in range(80)]
    assert result["ERROR"] == pytest.approx(np.sqrt(np.mean((left_out - observed) ** 2)), rel=1e-5)
    result = predict(point_layer(centres(CELLS), v=observed), METHOD=2)
    np.testing.assert_allclose(result.map, np.tensordot(observed[memberships.argmax(axis=1)], VALUES, 1), rtol=1e-5)


@pytest.mark.parametrize("seed", range(20))
def test_typical_values_stay_within_the_observed_range(seed):
    random = np.random.default_rng(seed)
    memberships = random.dirichlet(np.full(random.integers(2, 7), random.choice([0.02, 5])), random.integers(1, 60))
    observed = np.exp(4 * memberships[:, :1]) + random.normal(0, 0.1, (len(memberships), 1))
    for method in Method:
        values = typical.typical_values(memberships, observed, method)
        assert observed.min() - 1e-9 <= values.min() <= values.max() <= observed.max() + 1e-9


@pytest.mark.parametrize("seed", range(6))
def test_the_fit_takes_the_penalty_that_plain_leave_one_out_prefers(seed):
    random = np.random.default_rng(seed)
    memberships = random.dirichlet([0.7] * 3, 25)
    observed = memberships @ [4, 5, 6] + random.normal(0, 0.3 * (1 + seed), 25)

    def ridge(keep, penalty):
        u, y = memberships[keep], observed[keep]
        means = y @ u**2 / (u**2).sum(axis=0)
        return np.linalg.lstsq(np.r_[u, penalty**0.5 * np.eye(3)], np.r_[y, penalty**0.5 * means], rcond=None)[0]

    def error(penalty):
        return sum((memberships[n] @ ridge(np.arange(25) != n, penalty) - observed[n]) ** 2 for n in range(25))

    expected = np.clip(ridge(slice(None), min(typical._PENALTIES, key=error)), observed.min(), observed.max())
    np.testing.assert_allclose(typical.typical_values(memberships, observed[:, None], Method.FITTED)[:, 0], expected)


def test_repeats_in_a_cell_do_not_flatter_the_error(predict):
    noise = np.random.default_rng(1).normal(size=12)
    once, thrice = (
        predict(point_layer(centres(CELLS)[:12] * copies, v=np.tile(noise, copies)), METHOD=2) for copies in (1, 3)
    )
    assert thrice["ERROR"] == pytest.approx(once["ERROR"])
    assert "do not show that the classes help" in once.warnings


def test_many_samples_are_validated_in_ten_folds():
    cells = np.repeat(np.arange(500), 2)
    folds = typical.folds_of(cells)
    assert np.bincount(folds).tolist() == [100] * 10
    assert (folds[::2] == folds[1::2]).all()


def test_gaps_decimal_commas_and_multipoints_are_counted(predict):
    values = BANDS.copy()
    values[:, 3, 0] = np.nan
    a, b, c, d, hole = (f"({x} {y})" for x, y in centres(([0, 1, 0, 0, 3], [0, 0, 2, 4, 0])))
    places = [f"MULTIPOINT({text})" for text in (f"{a},{b}", c, d, d, d, hole, "(0 0)")] + [None]
    texts = ["10,5", " 20 ", "30,25", None, "NA", "99", "99", "99"]
    result = predict(point_layer(places, kind="MultiPoint", v=texts), values)
    np.testing.assert_allclose(result.map[0], np.repeat([10.5, 20, 30.25], 2))
    assert np.isnan(result.map).sum() == 1
    assert "Samples used: 4. Without a value: 2. Off the raster or on NoData: 3." in result.warnings


def test_a_table_with_coordinates_serves_as_points(predict, tmp_path):
    rows = [f"{x};{y};{value:.6f}".replace(".", ",") for (x, y), value in zip(centres(CELLS), TRUTH[CELLS])]
    (tmp_path / "pits.csv").write_text("\n".join(["Pits of the first week", "", "Easting;Northing;v", *rows]))
    result = predict(tmp_path / "pits.csv")
    np.testing.assert_allclose(result.map, TRUTH, atol=0.05)
    assert "pits.csv has no CRS" in result.warnings
    (tmp_path / "bare.csv").write_text("id,v\n1,2\n")
    with pytest.raises(QgsProcessingException, match="not a point layer"):
        predict(tmp_path / "bare.csv")


def test_a_class_without_samples_is_not_guessed_unless_asked(predict, tmp_path):
    samples = point_layer(centres(([0, 1, 0, 1], [0, 0, 2, 2])), v=[10.0, 12.0, 30.0, 32.0])
    result = predict(samples, BANDS, REPORT=tmp_path / "r.html")
    np.testing.assert_allclose(result.map[0], np.repeat([11, 31, np.nan], 2))
    assert "No sample lies in: Class 3. The map is NoData there, in 33.3%" in result.warnings
    assert "No sample lies in: Class 3" in (tmp_path / "r.html").read_text("utf-8")
    np.testing.assert_allclose(predict(samples, BANDS, FILL_UNSAMPLED=True).map[0], np.repeat([11, 31, 21], 2))


def test_the_extragrade_is_no_class(predict, tmp_path):
    extra = smooth_memberships(9, 2)[:1] * 0.95
    path = save_with_extragrade(tmp_path / "e.tif", np.concatenate([VALUES * (1 - extra), extra]))
    result = predict(point_layer(centres(CELLS), v=TRUTH[CELLS]), path=path, REPORT=tmp_path / "r.html")
    np.testing.assert_allclose(result.map, TRUTH, atol=0.05)
    assert "Extragrade" not in (tmp_path / "r.html").read_text("utf-8")


def test_categories_are_mapped_named_and_kept_as_text(predict, tmp_path):
    names = np.array(["Podzol", "<i>Gley</i>", "none"])
    observed = names[VALUES.argmax(axis=0)]
    result = predict(point_layer(centres(CELLS), v=observed[CELLS]), REPORT=tmp_path / "r.html")
    layer = QgsRasterLayer(result["OUTPUT"])
    labels = {item.value: item.label for item in layer.renderer().classes()}
    assert np.mean(np.vectorize(labels.get)(result.map) == observed) > 0.97
    assert result["ERROR"] < 0.06 < 0.5 < result["BASELINE_ERROR"]
    page = Path(result["REPORT"]).read_text("utf-8")
    assert "&lt;i&gt;Gley" in page
    assert "<i>" not in page


def test_codes_keep_their_numbers_on_the_map(predict):
    samples = point_layer(centres(([0, 1] * 3, [0, 0, 2, 2, 4, 4])), v=[0, 0, 7, 7, 3, 3])
    assert "If they are codes" in predict(samples, BANDS).warnings
    result = predict(samples, BANDS, KIND=2)
    np.testing.assert_array_equal(result.map[0], np.repeat([0, 7, 3], 2))
    assert result["ERROR"] == 0


@pytest.mark.parametrize(
    ("values", "categories"),
    [
        (["Sl", "SL", " Sl", "NA", None], ("SL", "Sl")),
        ([True, False], ("False", "True")),
        (["-", "+", "++"], ("+", "++", "-")),
        (["1", "3", ""], ("1", "3")),
        (["12", "3"], ()),
        ([1.5, float("nan"), None], ()),
    ],
)
def test_the_kind_follows_from_the_values(values, categories):
    assert read_observations(values, "v").categories == categories


@pytest.mark.parametrize(
    ("places", "values", "options", "message"),
    [
        ([(0, 0), (1, 1)], [1.5, 2.5], {}, "Off the raster or on NoData: 2"),
        (centres(CELLS)[:2], [None, None], {}, "Without a value: 2"),
        (centres(CELLS)[:2], [None, None], {"KIND": 2}, "Without a value: 2"),
        ([], [1.5], {}, "Samples used: 0"),
        (centres(CELLS)[:3], ["1.5", "2", "<0.5"], {}, "v, row 3: '<0.5' is not a number"),
        (centres(CELLS)[:2], [1.5, 2.5], {"FIELD": "sand"}, "has no field 'sand'"),
        (centres(CELLS) * 4, [f"id{n}" for n in range(320)], {}, "limit for categories is 255"),
    ],
)
def test_unusable_samples_are_refused(predict, tmp_path, places, values, options, message):
    with pytest.raises(QgsProcessingException, match=message):
        predict(point_layer(places, v=values), **options)
    assert not (tmp_path / "p.tif").exists()


def test_a_constant_property_gives_a_constant_map(predict, tmp_path):
    result = predict(point_layer(centres(CELLS), v=[12.5] * 80), REPORT=tmp_path / "r.html")
    np.testing.assert_allclose(result.map, 12.5, rtol=1e-6)


def test_chosen_sites_feed_the_prediction(run, predict, tmp_path):
    path = save_tif(tmp_path / "m.tif", VALUES, TEN_METRES)
    sites = run("samplesites", INPUT=path, OUTPUT=tmp_path / "sites.gpkg")["OUTPUT"]
    result = predict(sites, FIELD="class_name")
    assert np.mean(result.map == VALUES.argmax(axis=0) + 1) > 0.999
