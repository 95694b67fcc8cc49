"""Cleaning against the known truth of simulated surveys, and on real ones."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from fuzzyground.algorithms.raster import Affine, Grid, Raster, read_raster
from fuzzyground.algorithms.robust import median_and_spread
from fuzzyground.algorithms.survey.cleaning import Layout, clean, despike, destagger, destripe, edgematch
from fuzzyground.algorithms.survey.importing import import_survey
from fuzzyground.algorithms.survey.options import ImportOptions
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import FLAWLESS, Faults, walk


@cache
def ground(seed=0, **options):
    return simulate_ground(seed, **{"length": 90, "width": 60, **options}).raster


def difference(result, ideal):
    values = result.values - ideal.values
    return values - np.nanmedian(values)


def error(result, ideal):
    return np.nanmean(np.abs(difference(result, ideal)))


def plain(values, along=0.25, across=0.5):
    return Raster(np.float32(values), Grid(*np.shape(values), Affine.scale(along, -across)))


@pytest.mark.parametrize("seed", [31, 32])
@pytest.mark.parametrize(
    ("faults", "share"),
    [
        (Faults(), 0.45),
        (Faults(lines=1), 0.55),
        (Faults(sensors=2), 0.45),
        (Faults(zigzag=False), 0.7),
        (Faults(unfinished=0.4), 0.5),
        (Faults(bend=0.7, tilt=1.5), 0.6),
    ],
    ids=["usual", "lines", "two sensors", "parallel", "unfinished", "bent"],
)
def test_beats_zero_median_traverse(faults, share, seed):
    raw = walk(ground(seed), seed, grid_size=30, faults=faults).raster
    result = clean(raw)
    assert error(result, ground(seed)) < share * error(destripe(raw, method="zero_median"), ground(seed))
    np.testing.assert_array_equal(np.isnan(result.values), np.isnan(raw.values))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("grid_size", [30, None])
@pytest.mark.parametrize("across", [0.5, 1.0])
def test_a_fault_free_survey_stays_as_it_is(seed, grid_size, across):
    ideal = ground(seed, traverse_interval=across)
    assert np.abs(clean(ideal, grid_size=grid_size).values - ideal.values).mean() < 0.3 * 0.7


@pytest.mark.parametrize("across", [0.5, 1.0])
@pytest.mark.parametrize(
    ("length", "place", "columns", "strength", "lines"),
    [
        (30, 12, np.s_[:], 4, 0.2),
        (60, 12, np.s_[:], 3, 0.2),
        (90, 12, np.s_[130:230], 3, 0.2),
        (90, 30, np.s_[:], 4, 0.2),
        (90, 12, np.s_[:], -4, 0.2),
        (90, 12, np.s_[:], 200, 0.2),
        (120, 12, np.s_[20:430], 4, 1.0),
    ],
    ids=["one grid", "two grids", "within a grid", "on an edge", "wall", "pipe", "among stripes"],
)
def test_a_feature_along_the_traverses_survives(across, length, place, columns, strength, lines):
    kept = []
    for seed in range(3):
        ideal = ground(seed, length=length, traverse_interval=across, ditches=False)
        values, row = ideal.values.copy(), round(place / across)
        values[:, columns] += strength * np.exp(-0.5 * ((np.arange(len(values))[:, None] - row) * across / 0.45) ** 2)
        ideal = replace(ideal, values=values)
        result = clean(walk(ideal, seed, grid_size=30, faults=Faults(lines=lines)).raster)
        kept.append(1 + np.median(difference(result, ideal)[row, columns]) / strength)
    assert 0.85 < np.mean(kept) < 1.15


def test_one_bad_line_and_a_reset_are_removed():
    ideal = ground(1, ditches=False)
    values = ideal.values.copy()
    values[20, 120:240] += 8
    values[85:, :120] += 9
    left = difference(clean(replace(ideal, values=values), grid_size=30), ideal)
    assert abs(left[20, 120:240].mean()) < 1
    assert abs(left[85:95, :120].mean() - left[75:85, :120].mean()) < 1


def test_total_field_is_levelled_like_any_other():
    raw = walk(ground(), 0, grid_size=30).raster
    np.testing.assert_allclose(clean(replace(raw, values=raw.values + 48_000)).values, clean(raw).values, atol=0.5)


@pytest.mark.parametrize(("across", "sensors", "tolerance"), [(0.5, 1, 0.03), (0.5, 2, 0.03), (1.0, 1, 0.08)])
def test_lags_are_found_finer_than_a_cell(across, sensors, tolerance):
    walked = walk(ground(2, traverse_interval=across), 5, grid_size=30, faults=Faults(sensors=sensors))
    lags = [item.lag for item in destagger(walked.raster).lags]
    assert np.abs(lags - walked.lags.ravel()).mean() < tolerance


@pytest.mark.parametrize("slant", [0, 0.5, 1])
@pytest.mark.parametrize("lag", [0, 0.1, -0.4])
def test_a_slanting_ditch_is_not_taken_for_stagger(slant, lag):
    row, column = np.indices((40, 80))
    distance = column / 4 - 10 - slant * (row - 20) / 2 - lag * (-1) ** row
    values = 6 * np.exp(-2 * distance**2 / (1 + slant**2)) + np.random.default_rng(0).normal(0, 0.4, row.shape)
    assert destagger(plain(values)).lags[0].lag == pytest.approx(lag, abs=0.05)


@pytest.mark.parametrize("along", [0.125, 0.25, 1.0])
def test_despiking_takes_spikes_and_nothing_else(along):
    ideal = ground(3, sample_interval=along, iron=200 * (along < 1), hearths=0)
    spiked = walk(ideal, 1, grid_size=30, faults=replace(FLAWLESS, spikes=0.002)).raster
    spikes = np.abs(spiked.values - ideal.values) > 10
    result = despike(spiked).values
    np.testing.assert_array_equal(result[~spikes], spiked.values[~spikes])
    assert np.mean(np.abs(result - ideal.values)[spikes] < 5) > 0.7


def test_edge_matching_removes_offsets_and_drift_but_not_stripes():
    ideal = ground(4, geology=2)
    striped = replace(ideal, values=ideal.values + np.float32(np.arange(120) % 2)[:, None] * 3)
    raw = walk(striped, 2, grid_size=30, faults=replace(FLAWLESS, offset=5, drift=3)).raster
    assert error(edgematch(raw), striped) < 0.15 * error(raw, striped)


def test_zero_median_and_zero_mean_are_the_usual_methods():
    values = np.random.default_rng(0).uniform(0, 1, (8, 80)) + np.arange(8)[:, None]
    lines = values.reshape(8, 2, 40)
    for method, average in (("zero_median", np.median), ("zero_mean", np.mean)):
        result = destripe(plain(values), layout=Layout(10), method=method).values
        np.testing.assert_allclose(result, (lines - average(lines, 2, keepdims=True)).reshape(8, 80), atol=1e-5)


@pytest.mark.parametrize(
    ("name", "usual", "noise"), [("quiet", 0.89, 0.5), ("arable", 0.93, 0.7), ("noisy", 1.95, 1.5)]
)
def test_reference_scenes(run, shared, tmp_path, monkeypatch, name, usual, noise):
    monkeypatch.syspath_prepend(shared / "scenes")
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    from score import score_cleaning

    scene = shared / "scenes" / name
    size = json.loads((scene / "scene.json").read_text())["grid_size"]
    score = score_cleaning(
        scene, run("cleansurvey", INPUT=scene / "raw.tif", GRID_SIZE=size, OUTPUT=tmp_path / "c.tif")["OUTPUT"]
    )
    assert score["error_nt"] <= 0.45 * usual
    assert score["ditch_along_traverse_kept"] >= 0.85
    assert score["pits_kept"] >= 0.95
    assert score["lost_cells"] == 0
    ideal = read_raster(scene / "ideal.tif")
    assert np.nanmean(np.abs(clean(ideal, grid_size=size).values - ideal.values)) < 0.3 * noise


def real(shared, path):
    return import_survey(shared / "data" / "surveys" / path, ImportOptions())


def test_real_heading_stripes_of_37_nt_are_gone(shared):
    raw = real(shared, "geometrics_stn/Block1.stn")
    before, after = (np.abs(np.nanmedian(np.diff(r.values), 0)) for r in (raw, clean(raw)))
    assert np.median(before) > 35
    assert np.median(after) < 0.4
    assert abs(np.nanmedian(clean(raw).values[:, :15])) < 2.5


def test_real_stagger_is_found_only_where_it_is(shared):
    """The east of this site was walked with two sensors and a lag; the west has none, but a strong gait."""
    lags = destagger(real(shared, "geoplot/28m9.CMP")).lags
    east, west = ([item.lag for item in lags if (item.grid.column > 700) == side] for side in (True, False))
    assert 0.3 < np.median(east) < 0.5
    assert np.count_nonzero(west) <= 2


@pytest.mark.parametrize("path", ["barrow/barrow_magnetic.tif", "terrasurveyor/01.xgd"])
def test_real_surveys_without_faults_are_left_alone(shared, path):
    raw = real(shared, path)
    assert np.nanmedian(np.abs(clean(raw).values - raw.values)) < 0.1 * median_and_spread(raw.values)[1]
