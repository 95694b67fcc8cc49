"""Finding features on simulated ground, on ground built from formulas, and on real surveys."""

from dataclasses import replace

import numpy as np
import pytest
from affine import Affine
from scipy import ndimage
from scipy.spatial import KDTree
from sites import Site, agreement, of_class, traced_share

from fuzzyground.algorithms.anomalies import lattice
from fuzzyground.algorithms.anomalies.cuts import Sign
from fuzzyground.algorithms.anomalies.evidence import Search
from fuzzyground.algorithms.anomalies.features import find_features
from fuzzyground.algorithms.anomalies.rules import winner
from fuzzyground.algorithms.errors import Cancelled, InputError, LimitError
from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.raster import Grid, Raster, read_raster
from fuzzyground.algorithms.survey.cleaning import clean
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground


def classes(features):
    return [feature.feature_class for feature in features]


def test_a_ditch_a_pit_and_iron_are_told_apart_and_measured():
    features = find_features(Site().ditch((5, 5), (35, 35)).pit(45, 10).iron(45, 30).raster())
    assert classes(features) == ["linear", "compact", "ferrous"]
    ditch, pit, _ = features
    assert ditch.length == pytest.approx(30 * 2**0.5, abs=2)
    assert ditch.bearing == pytest.approx(45, abs=1)
    assert ditch.width == pytest.approx(1.3, abs=0.4)
    assert pit.centre == pytest.approx((45, 10), abs=0.3)
    assert pit.peak == pytest.approx(6, abs=1.5)
    assert 1 < pit.area < 5


def test_both_lobes_of_a_dipole_are_one_feature():
    survey = Site().iron(30, 20).raster()
    (iron,) = find_features(survey)
    assert {survey.values.argmin(), survey.values.argmax()} <= set(iron.cells)


def test_crossing_ditches_are_two_and_a_broken_ditch_is_one():
    site = Site().ditch((5, 10), (55, 30)).ditch((30, 2), (30, 8)).ditch((30, 12), (30, 38))
    features = find_features(site.raster())
    assert classes(features) == ["linear", "linear"]
    assert [feature.length for feature in features] == pytest.approx([54, 36], abs=2)
    assert len(features[1].outline) == 2


@pytest.mark.parametrize("radius", [2.5, 4, 12])
def test_a_ring_is_one_linear_feature(radius):
    (ring,) = find_features(Site().ring(30, 20, radius).raster())
    assert ring.feature_class == "linear"
    assert ring.length == pytest.approx(2 * np.pi * radius, rel=0.15)


def test_touching_pits_are_parted_and_a_row_of_pits_is_no_ditch():
    places = [(10, 30), (12, 30.3), (30, 30), (32.1, 30), (31, 31.9), *((10 + 3 * n, 10 + 0.4 * n) for n in range(10))]
    site = Site()
    for place in places:
        site.pit(*place, sigma=0.5)
    features = find_features(site.raster())
    assert classes(features) == ["compact"] * len(places)
    assert KDTree([feature.centre for feature in features]).query(places)[0].max() < 0.5


def test_a_pit_in_a_ditch_is_a_feature_of_its_own():
    assert classes(find_features(Site().ditch((5, 15), (55, 25)).pit(30, 20, 10).raster())) == ["linear", "compact"]


def test_a_wide_strong_ditch_and_a_pit_house_are_not_iron():
    site = Site().ditch((10, 3), (14, 37), 25, 1.3)
    site.add((np.hypot(site.x - 40, site.y - 20) - 2.5).clip(0), 12, 0.4)
    assert classes(find_features(site.raster())) == ["linear", "compact"]


def test_walls_are_found_on_request_and_halos_never():
    ground = simulate_ground(4, walls=True)
    (wall,) = (item for item in ground.features if item.kind == "wall")
    assert traced_share(find_features(ground.raster), wall.points) < 0.1
    negative = of_class(find_features(ground.raster, Search(Sign.NEGATIVE)), "linear", "compact")
    assert traced_share(negative, wall.points) > 0.9
    assert len(negative) <= 2
    assert all(feature.peak < 0 for feature in negative)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sample_interval": 0.125, "traverse_interval": 0.25},
        {"traverse_interval": 1},
        {"noise": 1.5, "geology": 4},
        {"plough": 0.7},
        {"overlapping": True},
        {"inclination": -60, "bearing": 200},
        {"inclination": 25, "declination": -20},
    ],
    ids=str,
)
def test_simulated_sites(options):
    ground = simulate_ground(50, length=90, width=90, **options)
    features = find_features(ground.raster)
    ditches = np.concatenate([item.points for item in ground.features if item.kind == "ditch"])
    assert traced_share(features, ditches) > 0.93
    assert 4 <= len(of_class(features, "linear")) <= 5
    assert min(agreement(features, ground.features, "compact")) > 0.8
    assert min(agreement(features, ground.features, "ferrous")) > 0.9


@pytest.mark.parametrize("total_field", [False, True])
def test_hearths_at_the_equator_are_not_iron(total_field):
    options = {"inclination": 0, "total_field": total_field}
    many = simulate_ground(5, hearths=60, **options)
    assert agreement(find_features(many.raster), many.features, "ferrous")[0] > 0.9
    few = simulate_ground(5, ditches=False, pits=0, iron=0, bearing=30, declination=15, **options)
    assert agreement(find_features(few.raster, Search(declination=15, **options)), few.features, "compact") == (1, 1)


def test_the_way_a_raster_is_stored_does_not_matter():
    survey = simulate_ground(6).raster
    grid, features = survey.grid, find_features(survey)
    turned = Grid(grid.width, grid.height, grid.transform * Affine(0, 1, 0, 1, 0, 0))
    feet = replace(grid, transform=Affine.scale(1 / 0.3048) * grid.transform, crs="EPSG:2222")
    for other in (
        Raster(survey.values.T, turned, {"survey": {"traverses": "columns"}}),
        Raster(survey.values + 48_000, grid),
        Raster(survey.values, feet),
    ):
        found = find_features(other)
        assert classes(found) == classes(features)
        assert [f.area for f in found] == pytest.approx([f.area for f in features], rel=0.15)


def test_strips_and_threads_do_not_change_the_result(monkeypatch):
    survey = simulate_ground(7, length=40, width=120).raster
    whole = find_features(survey, feedback=Feedback(threads=1))
    monkeypatch.setattr(lattice, "_STRIP_CELLS", 1000)
    parted = find_features(survey, feedback=Feedback(threads=3))
    assert [f.cells.tolist() for f in parted] == [f.cells.tolist() for f in whole]


@pytest.mark.parametrize("options", [{}, {"traverse_interval": 1}, {"geology": 3}, {"plough": 1.5}], ids=str)
def test_bare_ground_gives_at_most_five_features_a_hectare(options):
    survey = simulate_ground(8, length=100, width=100, ditches=False, pits=0, hearths=0, iron=0, **options).raster
    assert len(of_class(find_features(survey), "linear", "compact")) <= 5


def test_gaps_and_edges_make_no_features():
    site = Site()
    site.values += 30 + 0.1 * site.x
    site.values[(np.hypot(site.x - 20, site.y - 20) < 8) | (site.y < site.x - 40)] = np.nan
    site.values[np.random.default_rng(0).random(site.grid.shape) < 0.2] = np.nan
    assert not of_class(find_features(site.raster()), "linear", "compact", "ferrous")


def test_coarsely_rounded_noise_is_not_iron():
    site = Site(noise=0.4)
    site.values = site.values.round()
    assert not find_features(site.raster())


@pytest.mark.parametrize("interval", [0.5, 1])
def test_a_stripe_and_a_seam_are_not_ditches_but_a_ditch_along_the_traverses_is(interval):
    site = Site(interval=interval).ditch((4, 8.5), (52, 8.5), sigma=0.4)
    site.values[round(8 / interval), 80:160] += 2.5
    site.values[site.y > 20] += 2
    (ditch,) = of_class(find_features(site.raster(survey={"grid_size": 20})), "linear")
    assert ditch.centre == pytest.approx((28, 8.5), abs=1)


def test_faint_parallel_lines_are_ploughing():
    site = Site()
    for x in range(8, 45, 7):
        site.ditch((x, 3), (x + 8, 37), 2.5)
    assert set(classes(find_features(site.raster()))) == {"natural"}


@pytest.mark.parametrize("reach", [0.3, 1, 3.5, 40])
def test_the_running_maximum_equals_scipys(reach):
    values = np.random.default_rng(0).normal(size=(30, 50))
    cells = lattice.Lattice(values.shape, (0.5, 0.25))
    expected = ndimage.maximum_filter(values, [2 * half + 1 for half in cells.cells_in(reach)], mode="nearest")
    assert np.array_equal(cells.greatest(values, reach), expected)


def test_a_class_must_win_clearly():
    assert winner((0.1, 0.8, 0.2, 0)) == "compact"
    assert winner((0.55, 0.5, 0, 0)) == winner((0.4, 0, 0, 0)) == "uncertain"


@pytest.mark.parametrize("shape", [(1, 1), (1, 200), (200, 1), (3, 4), (60, 60)])
@pytest.mark.parametrize("noise", [0, 1])
def test_tiny_and_flat_rasters_are_empty(shape, noise):
    values = np.random.default_rng(0).normal(5, noise, shape).astype(np.float32)
    assert find_features(Raster(values, Grid(*shape, Affine.scale(0.25, -0.5)))) == []


def test_what_cannot_be_interpreted_is_refused():
    survey = Site().raster()
    with pytest.raises(InputError, match="cleaned survey itself"):
        find_features(replace(survey, metadata={"kind": "selection"}))
    with pytest.raises(InputError, match="ALPHA"):
        find_features(survey, Search(alpha=0))
    with pytest.raises(LimitError):
        find_features(replace(survey, grid=replace(survey.grid, height=10**6)))
    with pytest.raises(LimitError, match="1000 ha"):
        find_features(replace(survey, grid=Grid(4000, 4000, Affine.scale(1, -1))))
    with pytest.raises(Cancelled):
        find_features(survey, feedback=Feedback(cancelled=lambda: True))


def test_the_barrow(shared):
    survey = read_raster(shared / "data/surveys/barrow/barrow_magnetic.tif")
    features = find_features(survey)
    angles = np.linspace(0, 2 * np.pi, 200)
    ring = np.column_stack([473137.5 + 13.75 * np.cos(angles), 3944948.5 + 13.75 * np.sin(angles)])
    assert traced_share(features, ring, 1.5) > 0.7
    dump = max(of_class(features, "ferrous"), key=lambda feature: feature.area)
    assert dump.centre == pytest.approx((473048, 3944812), abs=5)
    assert dump.area > 200
    assert sum(f.cells.size for f in of_class(features, "linear", "compact")) < 0.12 * np.isfinite(survey.values).sum()


@pytest.mark.parametrize("prepare", [clean, lambda survey: survey], ids=["cleaned", "as saved"])
def test_the_stripes_of_the_geoplot_survey_are_not_ditches(shared, prepare):
    survey = prepare(import_survey(shared / "data/surveys/geoplot/28m9.CMP", ImportOptions()))
    lines = of_class(find_features(survey), "linear")
    assert len(lines) <= 4
    straight = [line for line in lines if np.hypot(*(line.centre_line[0] - line.centre_line[-1])) > 0.8 * line.length]
    assert not [line for line in straight if min(line.bearing % 90, -line.bearing % 90) < 8]
