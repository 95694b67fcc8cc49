import heapq

import numpy as np
import pytest
from affine import Affine
from support import load_tif, save_tif

from fuzzyground.algorithms.errors import Cancelled
from fuzzyground.algorithms.feedback import Feedback
from fuzzyground.algorithms.mapping.terrain import drainage as routing
from fuzzyground.algorithms.mapping.terrain import lattice as cells
from fuzzyground.algorithms.mapping.terrain.depressions import fill_depressions
from fuzzyground.algorithms.mapping.terrain.layers import write_terrain_layers
from fuzzyground.algorithms.raster import Grid, Raster

AROUND = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


def area_of(z, dx=1, dy=1, **options):
    grid = Grid(*z.shape, Affine.scale(dx, -dy))
    return routing.drainage(Raster(z.astype("float32"), grid), **options).area


def wetness_of(folder, z, dx, dy):
    dem = save_tif(folder / "dem.tif", z, Affine.scale(dx, -dy), None)
    write_terrain_layers(dem, folder / "o.tif", ["wetness_index"])
    return load_tif(folder / "o.tif")[0]


def priority_flood(z):
    z = np.pad(z, 1, constant_values=np.nan)
    done = np.isnan(z)
    heap = [(-np.inf, r, c) for r, c in np.argwhere(done).tolist()]
    while heap:
        level, row, column = heapq.heappop(heap)
        for r, c in ((row + r, column + c) for r, c in AROUND):
            if 0 <= r < z.shape[0] and 0 <= c < z.shape[1] and not done[r, c]:
                done[r, c], z[r, c] = True, max(z[r, c], level)
                heapq.heappush(heap, (z[r, c], r, c))
    return z[1:-1, 1:-1]


def rough(seed):
    random = np.random.default_rng(seed)
    return random.integers(0, random.choice([2, 5, 1000]), random.integers(3, 40, 2)).astype("float32")


@pytest.fixture(params=[False, True], ids=["whole", "in small batches"])
def batches(request, monkeypatch):
    if request.param:
        monkeypatch.setattr(cells, "BATCH", 37)
        monkeypatch.setattr(routing, "_FRONT", 11)


def test_filling_equals_a_priority_flood(batches):
    for seed in range(30):
        z = rough(seed)
        z[np.random.default_rng(seed).random(z.shape) < 0.02 * (seed % 2)] = np.nan
        lattice = cells.Lattice.around(z)
        fill_depressions(lattice)
        np.testing.assert_array_equal(lattice.inner(lattice.z), priority_flood(z))


def test_all_water_crosses_pits_and_flats_to_the_only_outlet(batches):
    for seed in range(30):
        walled = np.pad(rough(seed), 1, constant_values=2000)
        walled[0, 2] = -1
        area = area_of(np.pad(walled, 1, constant_values=np.nan), 2, 3)
        assert area[1, 3] == pytest.approx(6 * walled.size)
        assert np.nanmin(area) >= 6


def test_shares_are_those_of_quinn():
    z = np.pad(np.random.default_rng(0).random((12, 14)) + 2 * np.arange(14), 1, constant_values=np.nan)
    z = z.astype("float32").astype(float)
    expected = z * 0 + 1
    for row, column in sorted(np.argwhere(~np.isnan(z)).tolist(), key=lambda cell: -z[cell[0], cell[1]]):
        drops = np.array([z[row, column] - z[row + r, column + c] for r, c in AROUND])
        weights = np.where(drops > 0, drops, 0) * [0.35355 / 2**0.5 if r and c else 0.5 for r, c in AROUND]
        for (r, c), weight in zip(AROUND, weights):
            expected[row + r, column + c] += weight and expected[row, column] * weight / weights.sum()
    np.testing.assert_allclose(area_of(z), expected, rtol=1e-4)


@pytest.mark.parametrize(("dx", "dy"), [(10, 10), (5, 12), (12, 5)])
def test_wetness_on_planes_and_a_cone(tmp_path, dx, dy):
    y, x = (np.indices((121, 121)) + 0.5) * np.array([dy, dx])[:, None, None]
    np.testing.assert_allclose(
        wetness_of(tmp_path, -0.1 * y, dx, dy)[:40, 60], np.log(y[:40, 60] + dy / 2) - np.log(0.1), atol=0.01
    )
    upslope = min(x[100, 30] / 0.6, y[100, 30] / 0.8)
    oblique = wetness_of(tmp_path, -0.06 * x - 0.08 * y, dx, dy)
    assert oblique[100, 30] == pytest.approx(np.log(upslope / 0.1), abs=0.15)
    assert oblique[-1, 30] == pytest.approx(oblique[-3, 30], abs=0.3)
    radius = np.hypot(x - x.mean(), y - y.mean())
    ring = (radius > 200) & (radius < 290)
    np.testing.assert_allclose(
        wetness_of(tmp_path, -0.2 * radius, dx, dy)[ring], np.log(radius[ring] / 2 / 0.2), atol=0.15
    )


def test_terraces_have_the_wetness_of_the_slope_that_was_rounded(tmp_path):
    y = np.indices((80, 301))[0] * 10.0
    smooth, stepped = (wetness_of(tmp_path, z, 10, 10)[20:70, 150] for z in (-0.01 * y, np.floor(-0.01 * y)))
    np.testing.assert_allclose(stepped, smooth, atol=0.15)


def test_a_level_valley_floor_drains_along_its_middle():
    z = np.pad(np.zeros((60, 11)), ((1, 0), (1, 1)), constant_values=5)
    assert area_of(z)[40].argmax() == 6


def test_routing_can_be_cancelled():
    calls = iter(range(10**6))
    with pytest.raises(Cancelled):
        area_of(np.indices((200, 5))[0], feedback=Feedback(cancelled=lambda: next(calls) > 100))
