"""The simulated ground, and the physics that it rests on."""

import numpy as np
import pytest

from fuzzyground.algorithms.survey.magnetism import dipole, field_direction
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground

BARE = {"ditches": False, "pits": 0, "hearths": 0, "iron": 0, "geology": 0}


def test_a_vertical_dipole_reads_as_the_textbook_says():
    down = field_direction(90, 0)
    assert dipole(0, 0, 0.5, down, down) == pytest.approx(2 / 0.5**3 - 2 / 1.5**3)


def test_a_dipole_is_the_second_derivative_of_its_potential():
    moment, sensor, step = field_direction(20, 70), field_direction(-40, 10), 1e-4

    def field(point):
        corners = [(a * b, point + step * (a * moment + b * sensor)) for a in (1, -1) for b in (1, -1)]
        return sum(sign / np.linalg.norm(corner) for sign, corner in corners) / (4 * step**2)

    expected = field(np.array([0.3, -0.7, 0.6])) - field(np.array([0.3, -0.7, 1.6]))
    assert dipole(0.3, -0.7, 0.6, moment, sensor) == pytest.approx(expected, rel=1e-4)


def test_the_seed_decides_everything():
    first, again, other = (simulate_ground(seed).raster.values for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_bare_ground_has_the_noise_asked_for():
    ground = simulate_ground(1, noise=1.3, **BARE)
    assert not ground.features
    assert ground.raster.values.std() == pytest.approx(1.3, rel=0.05)


@pytest.mark.parametrize("interval", [0.25, 1])
def test_the_truth_lies_under_its_anomalies_on_a_turned_grid(interval):
    ground = simulate_ground(2, noise=0, geology=0, iron=0, bearing=25, origin=(500, 900), traverse_interval=interval)
    for item in ground.features:
        rows, columns = (index.astype(int) for index in ground.raster.grid.index(*item.points.T))
        assert np.median(ground.raster.values[rows, columns]) > 0.3 * item.peak


@pytest.mark.parametrize(("inclination", "side"), [(45, 1), (-45, -1)])
def test_the_halo_lies_towards_the_nearer_pole(inclination, side):
    ground = simulate_ground(3, noise=0, inclination=inclination, bearing=10, **{**BARE, "hearths": 4})
    values, (hearth,) = ground.raster.values, ground.features
    x, y = ground.raster.grid.xy(*np.unravel_index(values.argmin(), values.shape)) - hearth.points[0]
    assert side * y > 2 * abs(x)
