"""The filters, against analytic cases."""

import numpy as np
import pytest

from fuzzyground.algorithms.errors import InputError, LimitError
from fuzzyground.algorithms.raster import Affine, Grid, Raster
from fuzzyground.algorithms.survey.cleaning import Filters, filter_survey

GRID = Grid(80, 240, Affine.translation(100, 200) * Affine.rotation(20) * Affine.scale(0.25, -0.5))
Y, X = (np.indices(GRID.shape) + 0.5) * np.reshape([0.5, 0.25], (2, 1, 1))


def filtered(values, **filters):
    return filter_survey(Raster(np.float32(values), GRID), Filters(**filters))


@pytest.mark.parametrize("width", [2, 6])
def test_low_pass_has_its_width_in_metres_on_both_axes(width):
    result = filtered(np.hypot(X - X[40, 120], Y - Y[40, 120]) == 0, low_pass=width).values
    assert result[40 + width, 120] / result[40, 120] == pytest.approx(0.5, abs=0.01)
    assert result[40, 120 + 2 * width] / result[40, 120] == pytest.approx(0.5, abs=0.01)
    assert result.sum() == pytest.approx(1, abs=0.01)


def test_nodata_neither_spreads_nor_counts():
    values = np.where(np.hypot(X - 20, Y - 20) < 5, np.nan, 48_000)
    np.testing.assert_allclose(filtered(values, low_pass=3).values, values)
    np.testing.assert_allclose(filtered(values, high_pass=10).values, values - 48_000, atol=0.01)


def test_high_pass_keeps_iron_without_a_halo():
    noise = np.random.default_rng(0).normal(0, 0.5, GRID.shape)
    iron = 2000 * np.exp(-((X - 30) ** 2 + (Y - 20) ** 2) / 0.3)
    result = filtered(noise + iron + 0.2 * X + 5, high_pass=10).values
    assert np.abs(result - noise - iron)[20:60, 50:190].max() < 0.3


@pytest.mark.parametrize("size", [0.1, 0.25, 2])
def test_interpolation_keeps_a_slope_in_its_place(size):
    result = filtered(2 * X - 3 * Y, cell_size=size)
    assert result.grid.spacing == pytest.approx((size, size))
    assert result.grid.bounds == pytest.approx(GRID.bounds)
    y, x = (np.indices(result.grid.shape) + 0.5) * size
    np.testing.assert_allclose(result.values[8:-8, 8:-8], (2 * x - 3 * y)[8:-8, 8:-8], atol=1e-3)


def test_interpolation_keeps_the_outline():
    result = filtered(np.where(Y < 10, np.nan, 1), cell_size=0.25).values
    assert np.isnan(result[:40]).all()
    assert (result[40:] == 1).all()


def test_only_narrow_gaps_are_filled():
    wide = (np.abs(X - 40) < 4) & (np.abs(Y - 20) < 4)
    result = filtered(np.where(wide | (np.abs(Y - 10) < 0.5), np.nan, X + Y), fill_gaps=1).values
    np.testing.assert_allclose(result, np.where(wide, np.nan, X + Y), atol=1e-4)


def test_clipping():
    np.testing.assert_array_equal(filtered(X, clip_low=0, clip_high=7).values, np.minimum(X, 7))
    with pytest.raises(InputError, match="below the upper"):
        filtered(X, clip_low=3, clip_high=-3)
    with pytest.raises(LimitError):
        filtered(X, cell_size=0.001)
