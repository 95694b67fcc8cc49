from dataclasses import replace

import numpy as np
import pytest
from rasterio.crs import CRS
from scipy.optimize import minimize
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from fuzzyground.algorithms.errors import InputError, LimitError
from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.mapping.kriging import Variogram, fit_kriging, kriging_grid, prepare_samples, solver
from fuzzyground.algorithms.mapping.kriging.neighbours import nearest_points, patch_order
from fuzzyground.algorithms.mapping.kriging.variogram import SampleVariograms, fit_variograms, sample_variograms

VARIOGRAMS = [
    Variogram("spherical", 0.01, 0.08, 300),
    Variogram("exponential", 0, 0.05, 900),
    Variogram("exponential", 0.03, 0.02, 150),
]


def gamma(variogram, h):
    r = h / variogram.range
    shape = 1 - np.exp(-3 * r) if variogram.model == "exponential" else np.where(r < 1, 1.5 * r - 0.5 * r**3, 1)
    return variogram.nugget + variogram.partial_sill * shape


def system(variogram, places, target):
    between = gamma(variogram, cdist(places, places))
    np.fill_diagonal(between, 0)
    return between, gamma(variogram, cdist([target], places)[0])


def patchy(seed, count=120, classes=3):
    random = np.random.default_rng(seed)
    places = random.uniform(0, 1000, (count, 2))
    weights = np.exp(
        4 * np.sin(places @ random.normal(0, 0.008, (2, classes))) + random.normal(0, 0.5, (count, classes))
    )
    return places, weights / weights.sum(axis=1, keepdims=True)


def assert_compositions(values):
    assert values.min() >= 0
    np.testing.assert_allclose(values.sum(axis=0), 1, atol=1e-6)


@pytest.mark.parametrize(("points", "spread"), [(120, 150), (3000, 1000)])  # neighbours shared, and not
def test_each_part_matches_textbook_ordinary_kriging(points, spread):
    places, parts = patchy(0, points)
    targets = np.random.default_rng(1).uniform(0, spread, (60, 2))
    neighbours = KDTree(places).query(targets, 12)[1]
    found, _ = solver.ordinary_kriging(places, parts, VARIOGRAMS, targets, neighbours)
    for part, variogram in enumerate(VARIOGRAMS):
        for index, (target, near) in enumerate(zip(targets, neighbours)):
            between, towards = system(variogram, places[near], target)
            matrix = np.block([[between, np.ones((12, 1))], [np.ones(12), 0]])
            weights = np.linalg.solve(matrix, np.r_[towards, 1])[:12]
            assert found[part, index] == pytest.approx(weights @ parts[near, part], abs=1e-7)


def test_the_result_is_the_constrained_minimum_of_the_summed_variances():
    places, parts = patchy(2)
    targets = np.random.default_rng(1).uniform(0, 1000, (2000, 2))
    neighbours = KDTree(places).query(targets, 8)[1]
    found = replace(fit_kriging(prepare_samples(*places.T, parts), neighbours=8), variograms=VARIOGRAMS).predict(
        targets
    )
    on_the_edge = np.flatnonzero((found == 0).any(axis=0))
    assert len(on_the_edge) >= 5
    for index in [*on_the_edge[:5], *range(5)]:
        near = neighbours[index]
        systems = [system(variogram, places[near], targets[index]) for variogram in VARIOGRAMS]

        def variance(weights, systems=systems):
            own = [2 * w @ g - w @ big @ w for w, (big, g) in zip(weights.reshape(3, 8), systems)]
            return np.sum(own / parts.var(axis=0))

        def predicted(weights, near=near):
            return (weights.reshape(3, 8) * parts[near].T).sum(axis=1)

        constraints = [
            {"type": "eq", "fun": lambda w: np.r_[w.reshape(3, 8).sum(axis=1), predicted(w).sum()] - 1},
            {"type": "ineq", "fun": predicted},
        ]
        best = minimize(variance, np.full(24, 1 / 8), constraints=constraints, tol=1e-13, options={"maxiter": 500})
        np.testing.assert_allclose(found[:, index], predicted(best.x), atol=2e-5)


@pytest.mark.parametrize("truth", VARIOGRAMS)
def test_a_variogram_is_recovered_from_its_own_curve(truth):
    distances = np.linspace(20, 500, 10)
    sample = SampleVariograms(distances, np.full(10, 100), gamma(truth, distances)[:, None], 100)
    (fitted,) = fit_variograms(sample)
    assert fitted.model == truth.model
    np.testing.assert_allclose(fitted.semivariance(distances), gamma(truth, distances), rtol=0.02)
    assert fit_variograms(sample, nugget=False)[0].nugget == 0


def test_the_sample_variogram_of_a_slope_is_a_parabola():
    places = np.c_[np.arange(31.0), np.zeros(31)]
    sample = sample_variograms(KDTree(places), places[:, :1] / 30)
    np.testing.assert_allclose(sample.semivariances[:, 0], (sample.distances / 30) ** 2 / 2, rtol=0.01)


@pytest.mark.parametrize(("cell", "count"), [(1, 16), (15, 16), (200, 16), (15, 1), (15, 100), (15, 120)])
def test_patches_find_the_true_nearest_points(cell, count):
    places, _ = patchy(cell)
    targets = np.transpose(patch_order(np.random.default_rng(0).random((50, 45)) < 0.95)) * float(cell)
    expected = np.argsort(cdist(targets, places))[:, :count]
    np.testing.assert_array_equal(np.sort(nearest_points(KDTree(places), targets, count)), np.sort(expected))


def test_leave_one_out_is_kriging_without_the_point():
    places, parts = patchy(3, 50)
    model = fit_kriging(prepare_samples(*places.T, parts), neighbours=10)
    check, places, parts = model.leave_one_out(), model.samples.places, model.samples.parts
    for index, place in enumerate(places):
        distances = np.hypot(*(places - place).T)
        near = np.argsort(distances)[1:11]
        rest = prepare_samples(*places[near].T, parts[near])
        alone = replace(fit_kriging(rest), variograms=model.variograms, variances=model.variances).predict(place[None])
        np.testing.assert_allclose(check.kriged[index], alone[:, 0], atol=1e-9)
        np.testing.assert_allclose(check.inverse_distance[index], np.average(parts[near], 0, distances[near] ** -2))


def awkward(kind, seed):
    places, parts = patchy(seed, 60, 4)
    if kind == "collinear":
        places[:, 1] = 0 if seed else 2 * places[:, 0]
    elif kind == "few":
        places, parts = places[: 2 + seed], parts[: 2 + seed]
    elif kind == "constant part":
        parts = np.c_[parts * (1 - seed / 10), np.full(60, seed / 10)]
    elif kind == "all constant":
        parts[:] = parts[0]
    elif kind == "crisp":
        parts = np.eye(4)[parts.argmax(axis=1)]
    elif kind == "noise":
        parts = np.random.default_rng(seed).dirichlet(np.full(4, 0.1), 60)
    elif kind == "close pairs":
        places[30:] = places[:30] + 1e-2
    elif kind == "far point":
        places[0] = 1e6
    elif kind == "lattice":
        side = 4 + seed
        places, parts = np.indices((side, side)).reshape(2, -1).T * 50.0, parts[: side**2]
    return np.add(places, [500_000, 5_700_000]), parts


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "kind",
    [
        "plain",
        "collinear",
        "few",
        "constant part",
        "all constant",
        "crisp",
        "noise",
        "close pairs",
        "far point",
        "lattice",
    ],
)
def test_awkward_points_give_compositions_that_honour_the_samples(kind, seed):
    places, parts = awkward(kind, seed)
    samples = prepare_samples(*places.T, parts)
    targets = places[1] + np.random.default_rng(seed).normal(0, 500, (300, 2))
    for nugget in (True, False):
        model = fit_kriging(samples, nugget=nugget)
        assert_compositions(model.predict(targets))
        assert_compositions(model.leave_one_out().kriged.T)
        if kind == "constant part":
            np.testing.assert_allclose(model.predict(targets)[-1], seed / 10, atol=1e-9)
    np.testing.assert_allclose(model.predict(places), parts.T, atol=1e-4 if kind == "close pairs" else 1e-6)


def test_a_class_that_is_all_but_absent_stays_so():
    places, parts = patchy(4)
    trace = np.random.default_rng(0).uniform(0, 1e-3, (120, 1))
    model = fit_kriging(prepare_samples(*places.T, np.c_[parts * (1 - trace), trace]))
    assert model.predict_block(kriging_grid(model.samples, cell_size=20))[-1].max() < 1e-3


def test_coincident_points_are_averaged_whatever_the_order_and_scale_of_rows():
    places, parts = patchy(4)
    other = patchy(5)[1]
    order = np.random.default_rng(0).permutation(240)
    doubled = prepare_samples(*np.r_[places, places + 1e-9][order].T, np.r_[parts * 100, other * 7][order])
    averaged = prepare_samples(*places.T, (parts + other) / 2)
    np.testing.assert_allclose(doubled.parts, averaged.parts)


def test_blocks_and_threads_do_not_change_the_map():
    places, parts = patchy(6, 700)
    model = fit_kriging(prepare_samples(*places.T, parts))
    grid = kriging_grid(model.samples, cell_size=7)
    whole = model.predict_block(grid, feedback=Feedback(threads=3))
    part = model.predict_block(grid, (slice(30, 90), slice(50, 141)), feedback=Feedback(threads=1))
    np.testing.assert_allclose(part, whole[:, 30:90, 50:141], atol=1e-6)
    np.testing.assert_allclose(whole[:, 5, 9], model.predict(np.array([grid.xy(5, 9)]))[:, 0], atol=1e-6)


def test_degrees_and_feet_give_the_map_that_metres_give():
    places, parts = patchy(7)
    maps = []
    # At 60° north a degree is 55,800 m eastwards and 111,412 m northwards.
    for code, moved in (
        (32630, places),
        (2263, places / 0.30480061),
        (4326, places / [55_800, 111_412] + [10, 59.9955]),
    ):
        samples = prepare_samples(*moved.T, parts, crs=CRS.from_epsg(code).to_wkt())
        grid = kriging_grid(samples, cell_size=30)
        assert grid.spacing == pytest.approx((30, 30), rel=1e-4)
        maps.append(fit_kriging(samples).predict_block(grid))
    assert np.abs(maps[1] - maps[0]).mean() < 1e-6
    assert np.abs(maps[2] - maps[0]).mean() < 1e-3


def test_the_grid_holds_every_sample_and_has_a_limit():
    places, parts = patchy(8)
    samples = prepare_samples(*places.T, parts)
    assert kriging_grid(samples).spacing == (5, 5)
    for size in (3, 77, 5000):
        grid = kriging_grid(samples, cell_size=size)
        rows, columns = grid.index(*places.T)
        assert 0 < rows.min() < rows.max() < grid.height
        assert 0 < columns.min() < columns.max() < grid.width
    assert kriging_grid(samples, cell_size=25, bounds=(0, 0, 1000, 500)).shape == (20, 40)
    for size in (0.05, 1e-320):
        with pytest.raises(LimitError, match="larger cell size"):
            kriging_grid(samples, cell_size=size)
    with pytest.raises(InputError, match="above 0"):
        kriging_grid(samples, cell_size=0)
