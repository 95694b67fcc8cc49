"""Cleaning surveys of every shape, with whole, partial, stale or no metadata."""

import json
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest

from fuzzyground.algorithms.errors import Cancelled, InputError, LimitError
from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.raster import Affine, Grid, Raster
from fuzzyground.algorithms.survey.cleaning import (
    Filters,
    clean,
    destagger,
    destripe,
    edgematch,
    filter_survey,
    panels,
    stagger,
    stretches,
)
from fuzzyground.algorithms.survey.metadata import SurveyInfo, WalkedGrid
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import walk

IDEAL = simulate_ground(7, length=90, width=60).raster
RAW = walk(IDEAL, 7, grid_size=30).raster
GRIDS = tuple(WalkedGrid(f"{i}{j}", 60 * i, 120 * j, 60, 120) for i in range(2) for j in range(3))


def described(raster, **info):
    return replace(raster, metadata=SurveyInfo(**info).stored_in({}))


def error(values, ideal=IDEAL.values):
    return np.nanmean(np.abs(values - ideal - np.nanmedian(values - ideal)))


def logged(raster, **options):
    lines = []
    return clean(raster, feedback=Feedback(info=lines.append, warn=lines.append), **options), "\n".join(lines)


def test_grids_are_found_without_metadata_and_recorded():
    result, log = logged(replace(RAW, metadata={}))
    assert "30 × 30 m" in log
    assert SurveyInfo.of(result.metadata).grid_size == 30
    np.testing.assert_array_equal(result.values, clean(RAW).values)


def test_exact_grids_and_rotation_change_nothing():
    turned = replace(RAW.grid, transform=Affine.rotation(33) * RAW.grid.transform)
    np.testing.assert_allclose(
        clean(described(replace(RAW, grid=turned), grids=GRIDS)).values, clean(RAW).values, atol=0.1
    )


def test_traverses_along_columns():
    turned = Raster(RAW.values.T, Grid(360, 120, Affine.scale(0.5, -0.25)))
    expected = clean(RAW).values.T
    np.testing.assert_allclose(clean(described(turned, traverses="columns", grid_size=30)).values, expected, atol=0.01)
    np.testing.assert_allclose(clean(turned, traverses="columns").values, expected, atol=0.01)
    assert "along the raster's columns" in logged(turned)[1]


def test_grids_walked_in_different_directions_on_finer_cells():
    fine = simulate_ground(1, length=60, width=30, traverse_interval=0.25).raster
    west = Raster(fine.values[::2, :120], Grid(60, 120, Affine.scale(0.25, -0.5)))
    east = replace(west, values=fine.values[:, 120::2].T)
    ideal, raw = (
        np.hstack([one.values.repeat(2, 0), other.values.T.repeat(2, 1)])
        for one, other in ((west, east), (walk(west, 1, grid_size=30).raster, walk(east, 2, grid_size=30).raster))
    )
    grids = (WalkedGrid("w", 0, 0, 120, 120, "rows", 2, 1), WalkedGrid("e", 0, 120, 120, 120, "columns", 1, 2))
    result = clean(described(replace(fine, values=raw), grids=grids)).values
    assert error(result, ideal) < 0.35 * error(raw, ideal)
    np.testing.assert_array_equal(result[::2, :120], result[1::2, :120])


@pytest.mark.parametrize("info", [{"grid_size": 30}, {"grids": GRIDS}, {}])
def test_a_survey_cropped_by_another_program(info):
    block = np.s_[13:110, 37:350]
    result, log = logged(described(Raster(RAW.values[block], RAW.grid.part(block)), **info))
    assert "20.75 m along the traverses and 23.5 m across" in log
    assert error(result.values, IDEAL.values[block]) < 0.45


def test_holes_missing_grids_and_dead_lines():
    values = RAW.values.copy()
    values[:60, 120:240] = values[70:80, 50:90] = values[100] = np.nan
    values[110:, 240:] = 2047.5
    result = clean(replace(RAW, values=values)).values
    np.testing.assert_array_equal(np.isnan(result), np.isnan(values))
    assert (result[110:, 240:] == 2047.5).all()
    assert error(result[:110], IDEAL.values[:110]) < 0.45


def test_cart_surveys_are_only_despiked():
    cart = described(RAW, traverses="tracks")
    assert "cart" in logged(cart)[1]
    for result in (destripe(cart), edgematch(cart), destagger(cart).raster):
        np.testing.assert_array_equal(result.values, RAW.values)


@pytest.mark.parametrize("step", [clean, destripe, edgematch, destagger])
def test_resampled_surveys_are_refused(step):
    with pytest.raises(InputError, match="resampled"):
        step(filter_survey(RAW, Filters(cell_size=0.25)))


@pytest.mark.parametrize("info", [{"grid_size": "30"}, {"traverses": 3}, {"grids": (WalkedGrid("a", 0, 0, -1, 5),)}])
def test_damaged_metadata_is_named(info):
    with pytest.raises(InputError, match="metadata is damaged"):
        clean(described(RAW, **info))


def test_limits():
    with pytest.raises(InputError, match="too small"):
        clean(RAW, grid_size=0.3)
    with pytest.raises(LimitError, match="limit"):
        clean(replace(RAW, grid=replace(RAW.grid, height=10_000, width=10_000)))


def test_progress_rises_and_cancelling_stops():
    seen = []
    clean(RAW, feedback=Feedback(progress=seen.append))
    assert np.diff(seen).min() > -1e-9
    assert seen[-1] == 1
    seen.clear()
    with pytest.raises(Cancelled):
        clean(RAW, feedback=Feedback(progress=seen.append, cancelled=lambda: max(seen, default=0) > 0.5))


@pytest.mark.parametrize("seed", range(60))
def test_odd_rasters_keep_every_reading(seed):
    random = np.random.default_rng(seed)
    shape = random.choice([1, 2, 3, 5, 9, 17, 61], 2).tolist()
    noise = random.normal(size=shape)
    values = np.float32([noise, 0 * noise, np.round(noise / 3), noise * 1e6, 1 / noise**3][seed % 5])
    values[random.random(shape) < random.choice([0, 0.1, 0.9])] = np.nan
    values[0, 0] = 1
    along, across = random.choice([0.01, 0.25, 1, 5], 2)
    raster = Raster(values, Grid(*shape, Affine.scale(along, -across)))
    before = values.copy()
    for result in (clean(raster), clean(raster, grid_size=8 * along, grid_width=4 * across), filter_survey(raster)):
        np.testing.assert_array_equal(np.isfinite(result.values), np.isfinite(before))
        json.dumps(result.metadata, allow_nan=False)
    np.testing.assert_array_equal(values, before)


def test_threads_and_batches_do_not_change_the_result(monkeypatch):
    survey = described(RAW, grids=GRIDS)
    whole = clean(survey, feedback=Feedback(threads=1))
    monkeypatch.setattr(panels, "_BATCH_CELLS", 5000)
    monkeypatch.setattr(stagger, "_BATCH_GRIDS", 4)
    np.testing.assert_allclose(clean(survey, feedback=Feedback(threads=3)).values, whole.values, atol=1e-3)


def test_one_large_grid_among_many_small_ones():
    small = [WalkedGrid(f"{i}{j}", 20 * i, 240 + 40 * j, 20, 40) for i in range(6) for j in range(3)]
    grids = (WalkedGrid("large", 0, 0, 120, 240), *small)
    values = IDEAL.values + np.resize(np.float32([2, -2]), (120, 1))
    for grid, offset in zip(grids, np.random.default_rng(0).normal(0, 3, len(grids))):
        values[panels.cells_of(grid)] += offset
    assert error(clean(described(replace(IDEAL, values=values), grids=grids)).values) < 0.25 * error(values)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_stretches_are_those_of_an_exhaustive_search(seed):
    starts, ends = np.random.default_rng(seed).normal(size=(2, 7)).astype(np.float32)

    def best(first):
        choices = [(0, [0] * (7 - first))]
        for start, end in combinations_with_replacement(range(first, 7), 2):
            gain, (later, rest) = ends[end] - starts[start], best(end + 1)
            choices.append((gain + later, [0] * (start - first) + [gain] * (end + 1 - start) + rest))
        return max(choices)

    found = stretches._best_stretches(starts[:, None], ends[:, None])[:, 0]
    np.testing.assert_allclose(found, best(0)[1], atol=1e-5)
