"""The engine against published values and a plain implementation."""

from itertools import permutations

import numpy as np
import plain
import pytest
from jobs import lines_and_blobs

from fuzzyground.algorithms.clustering import Criterion, Distance, Settings, cluster, scan, split_points
from fuzzyground.algorithms.clustering import data as data_module
from fuzzyground.algorithms.feedback import Feedback


def table(shared, name):
    return np.loadtxt(shared / "data" / "tables" / f"{name}.csv", delimiter=",", skiprows=1)


def unscaled(points, method, classes, **more):
    return cluster(points, Settings(method, classes, fuzziness=2, standardise=False, **more))


def errors(memberships, truth):
    labels, truth = memberships.argmax(1), np.unique(truth, return_inverse=True)[1]
    return min((np.array(order)[labels] != truth).sum() for order in permutations(range(memberships.shape[1])))


def blobs(seed, count, layers=4, classes=4, apart=2.5, tilt=0.0):
    rng = np.random.default_rng(seed)
    labels = rng.integers(classes, size=count)
    shapes = np.eye(layers) + tilt * rng.normal(size=(classes, layers, layers))
    noise = np.einsum("nij,nj->ni", shapes[labels], rng.normal(size=(count, layers)))
    return rng.normal(0, apart, (classes, layers))[labels] + noise, labels


def test_iris_fcm(shared):
    iris = table(shared, "iris")
    result = unscaled(iris[:, :4], "fcm", 3)
    u = result.memberships
    assert result.objective == pytest.approx(60.50571, abs=1e-5)
    assert result.partition_coefficient == pytest.approx(0.783397, abs=1e-6)
    assert -(u * np.log(u)).sum() / 150 == pytest.approx(0.395492, abs=1e-6)
    assert errors(u, iris[:, 4]) == 16
    expected = [(5.0040, 3.4141, 1.4828, 0.2535), (5.8889, 2.7611, 4.3640, 1.3973), (6.7750, 3.0524, 5.6468, 2.0535)]
    np.testing.assert_allclose(result.centres, expected, atol=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_iris_gk(shared, seed):
    iris = table(shared, "iris")
    result = unscaled(iris[:, :4], "gk", 3, seed=seed)
    assert result.objective == pytest.approx(31.52668, abs=1e-5)
    assert result.partition_coefficient == pytest.approx(0.727780, abs=1e-6)
    assert errors(result.memberships, iris[:, 4]) == 15
    expected = [(5.0141, 3.4379, 1.4654, 0.2441), (6.1279, 2.8019, 4.5102, 1.4020), (6.3979, 2.9752, 5.3049, 2.0147)]
    np.testing.assert_allclose(result.centres, expected, atol=1e-4)


def test_gustafsons_cross(shared):
    centres = unscaled(table(shared, "gustafson_cross")[:, :2], "gk", 2).centres
    np.testing.assert_allclose(centres, [(0.1875, -1.6713), (0.2399, 0.0681)], atol=1e-4)


@pytest.mark.parametrize("criterion", [Criterion.FHV, Criterion.PD])
@pytest.mark.parametrize("seed", range(3))
def test_iris_has_three_classes(shared, criterion, seed):
    fit = unscaled(table(shared, "iris")[:, :4], "iterativegk", 10, criterion=criterion, seed=seed).fit
    assert len(fit.model.classes) == 3
    assert [fit.criteria[count].fhv for count in (2, 3, 4)] == pytest.approx([0.0539, 0.0479, 0.0713], abs=1e-4)
    assert [fit.criteria[count].pd for count in (2, 3, 4)] == pytest.approx([408.5, 512.1, 428.4], abs=0.3)


def test_reclustering_merges_what_a_criterion_split(shared):
    iris = table(shared, "iris")[:, :4]
    split = len(unscaled(iris, "iterativegk", 10, criterion=Criterion.APD).centres)
    assert 2 <= len(unscaled(iris, "iterativegk", 10, criterion=Criterion.APD, recluster=True).centres) < split


@pytest.mark.parametrize(("lines", "round_ones"), [(0, 6), (2, 0), (3, 0), (2, 2), (1, 4)])
@pytest.mark.parametrize("seed", [101, 102])
def test_the_true_number_of_lines_and_blobs(seed, lines, round_ones):
    points = lines_and_blobs(seed, lines, round_ones)
    assert len(cluster(points, Settings("iterativegk", 10)).centres) == lines + round_ones
    assert len(split_points(points, cell=np.zeros((2, 2)), max_classes=10, starts=8)) == lines + round_ones


@pytest.mark.parametrize(("method", "step"), [("fcm", plain.fcm_step), ("gk", plain.gk_step)])
@pytest.mark.parametrize(("count", "m"), [(300, 2), (20_000, 1.3), (90_000, 1.5), (90_000, 2.5)])
def test_the_fast_path_agrees_with_plain_float64(method, step, count, m):
    points, labels = blobs(count, count, tilt=0.3)
    points = points * [1, 3, 1, 0.5] + [500_000, 5_700_000, 0, -40]
    result = cluster(points, Settings(method, 4, fuzziness=m, standardise=False))
    u, objectives = plain.iterate(step, points - points.mean(0), result.memberships.T.astype(float), m, 1e-6)
    assert result.fit.converged
    assert np.abs(u - result.memberships.T).max() < 1e-3
    assert result.objective == pytest.approx(objectives[-1], rel=1e-5)
    from_truth = plain.iterate(step, points - points.mean(0), np.eye(4)[labels].T, m, 1e-3)[1]
    assert result.objective <= from_truth[-1] * (1 + 1e-5)


@pytest.mark.parametrize("count", [600, 80_000])
def test_gath_geva_agrees_with_plain_float64_and_its_objective_falls(count):
    points = blobs(3, count, layers=3, classes=3, tilt=0.4)[0]
    result = unscaled(points, "gathgeva", 3)
    u, objectives = plain.iterate(plain.gath_geva_step, points, result.memberships.T.astype(float), 2, 1e-6)
    assert np.abs(u - result.memberships.T).max() < 1e-3
    assert result.objective == pytest.approx(objectives[-1], rel=1e-5)
    falling = plain.iterate(plain.gath_geva_step, points[:600], plain.random_start(3, 600), 1.5, limit=60)[1]
    assert (np.diff(falling) < 1e-8).all()


@pytest.mark.parametrize("seed", range(3))
def test_gath_geva_recovers_unequal_clusters_that_gk_misplaces(seed):
    rng = np.random.default_rng(seed)
    sizes, spreads, means = [2000, 150, 300], [3, 0.3, 0.6], [(0, 0), (9, 0), (-3, 10)]
    points = np.vstack([rng.normal(mean, spread, (n, 2)) for n, spread, mean in zip(sizes, spreads, means)])
    truth = np.repeat([0, 1, 2], sizes)
    assert errors(cluster(points, Settings("gathgeva", 3)).memberships, truth) < 0.01 * len(truth)
    assert errors(cluster(points, Settings("gk", 3)).memberships, truth) > 0.15 * len(truth)


@pytest.mark.parametrize(("a", "b", "eta", "m"), [(1, 1, 2, 2), (2, 3, 1.5, 1.4)])
def test_pfcm_agrees_with_plain_float64_and_its_objective_falls(a, b, eta, m):
    points = blobs(5, 500, classes=3, apart=5)[0]
    options = {"fuzziness": m, "standardise": False}
    result = cluster(points, Settings("pfcm", 3, membership_weight=a, typicality_weight=b, eta=eta, **options))
    u, t, objectives = plain.pfcm(points, cluster(points, Settings("fcm", 3, **options)).memberships.T, m, a, b, eta)
    np.testing.assert_allclose(result.memberships.T, u, atol=1e-5)
    np.testing.assert_allclose(result.typicalities.T, t, atol=1e-5)
    assert result.objective == pytest.approx(objectives[-1], rel=1e-6)
    assert (np.diff(objectives) < 1e-8).all()


def test_the_far_outlier_of_x12(shared):
    points = table(shared, "x12")
    far = points[:, 1].argmax()
    assert unscaled(points, "fcm", 2).memberships[far] == pytest.approx([0.5, 0.5], abs=0.01)
    assert unscaled(points, "pfcm", 2).typicalities[far].max() < 0.1
    assert unscaled(points, "extragrades", 2).memberships[far, -1] > 0.9
    assert cluster(points, Settings("pfcm", 2)).typicalities[far].max() < 0.1
    assert cluster(points, Settings("extragrades", 2)).memberships[far, -1] > 0.9


@pytest.mark.parametrize(("count", "m", "share"), [(400, 2, None), (400, 1.3, 0.05), (80_000, 1.5, None)])
def test_extragrades_satisfy_their_equations(count, m, share):
    points = blobs(8, count, classes=3, apart=4)[0]
    result = cluster(points, Settings("extragrades", 3, fuzziness=m, standardise=False, extragrade_share=share))
    u, e = result.memberships.T[:3].astype(float), result.memberships.T[3].astype(float)
    assert e.mean() == pytest.approx(share or 1 / 4, abs=1e-4)
    d2 = plain.euclidean(points, result.centres)
    ratio = np.median((u[0] / e) ** (m - 1) * d2[0] / (1 / d2).sum(0))
    expected = plain.memberships(np.vstack([d2, ratio * (1 / d2).sum(0)]), m)
    np.testing.assert_allclose(result.memberships.T, expected, atol=1e-3)
    np.testing.assert_allclose(plain.centres(points, u**m - ratio * e**m / d2**2), result.centres, atol=2e-3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("classes", [3, 4, 5, 6])
def test_the_extragrade_leaves_no_class_empty(shared, classes, seed):
    metals = np.loadtxt(
        shared / "data" / "terrain" / "meuse" / "points.csv", delimiter=",", skiprows=1, usecols=range(2, 7)
    )
    result = cluster(metals, Settings("extragrades", classes, seed=seed))
    assert result.fit.converged and (result.memberships.max(0) > 0.5).all()


def test_distances_and_weights_are_changes_of_coordinates():
    points = blobs(2, 500, apart=4)[0] @ np.random.default_rng(0).normal(size=(4, 4)) * [1, 100, 0.01, 5]
    scores = (points - points.mean(0)) / points.std(0)
    white = np.linalg.solve(np.linalg.cholesky(np.cov(points.T, bias=True)), (points - points.mean(0)).T).T
    for settings, equivalent in [
        ({}, scores),
        ({"standardise": False, "distance": Distance.DIAGONAL}, scores),
        ({"distance": Distance.MAHALANOBIS}, white),
        ({"weights": (2, 1, 0, 1)}, scores[:, [0, 0, 1, 3]]),
    ]:
        result = cluster(points, Settings("fcm", 3, fuzziness=1.5, **settings))
        u, objectives = plain.iterate(plain.fcm_step, equivalent, result.memberships.T, 1.5)
        np.testing.assert_allclose(result.memberships.T, u, atol=1e-5)
        assert result.objective == pytest.approx(objectives[-1], rel=1e-8)


@pytest.mark.parametrize(("method", "place"), [("fcm", (150, 150)), ("fcm", (20, 10)), ("gk", (150, 150))])
def test_a_sample_keeps_a_small_class(method, place):
    rng = np.random.default_rng(0)
    points = rng.normal(0, 0.05, (600_000, 2)) + np.array([(0, 0), (40, 0), (20, 30)])[rng.integers(3, size=600_000)]
    points[1000:1012] = rng.normal(place, 0.05, (12, 2))
    for seed in range(2):
        labels = cluster(points, Settings(method, 4, seed=seed)).memberships.argmax(1)
        assert np.flatnonzero(labels == labels[1000]).tolist() == list(range(1000, 1012))


def test_neither_threads_nor_the_seed_nor_streaming_change_a_clear_result(monkeypatch):
    points = blobs(1, 400_000, apart=4)[0].astype("float32")
    first = cluster(points, Settings(classes=4), feedback=Feedback(threads=1))
    np.testing.assert_array_equal(
        cluster(points, Settings(classes=4), feedback=Feedback(threads=3)).memberships, first.memberships
    )
    np.testing.assert_allclose(cluster(points, Settings(classes=4, seed=9)).memberships, first.memberships, atol=1e-3)
    for module in (scan, data_module):
        monkeypatch.setattr(module, "HELD_BYTES", 4 << 20)
    np.testing.assert_allclose(cluster(points, Settings(classes=4)).memberships, first.memberships, atol=1e-3)
    assert (np.diff(first.centres[:, 0]) > 0).all()


@pytest.mark.parametrize("seed", range(40))
def test_awkward_tables_give_valid_memberships(seed):
    rng = np.random.default_rng(seed)
    count, layers = rng.choice([6, 12, 60, 700]), rng.integers(1, 6)
    points = rng.standard_t(rng.choice([1, 30]), (count, layers))
    if seed % 3 == 0:
        points = np.round(points)
    points[:3, 0] = [1, 2, 3]
    points = points * 10.0 ** rng.integers(-9, 10, layers)
    if seed % 4 == 0:
        points = np.column_stack([points, points[:, 0], np.full(count, 7.0)])
    points[-1, 0] = rng.choice([np.nan, np.inf])
    method = ("fcm", "gk", "iterativegk", "gathgeva", "pfcm", "extragrades", "gk")[seed % 7]
    fuzziness = rng.choice([None, 1.01, 2, 6])
    result = cluster(points, Settings(method, 3, fuzziness=fuzziness, standardise=seed % 5 > 0, starts=3))
    assert np.isnan(result.memberships[-1]).all()
    assert (result.memberships[:-1] >= 0).all()
    np.testing.assert_allclose(result.memberships[:-1].sum(1), 1, atol=1e-9)
    assert np.isfinite(result.centres).all() and np.isfinite(result.objective)
