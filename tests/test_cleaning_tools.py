"""The cleaning tools, as QGIS runs them."""

from dataclasses import replace

import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer
from support import load_tif

from fuzzyground.algorithms.raster import read_raster, write_raster
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground
from fuzzyground.algorithms.survey.simulation.walking import walk

IDEAL = simulate_ground(3, bearing=30).raster
WALKED = walk(IDEAL, 3, grid_size=20)


@pytest.fixture
def raw(tmp_path):
    write_raster(tmp_path / "raw.tif", WALKED.raster)
    return tmp_path / "raw.tif"


def error(path):
    difference = load_tif(path)[0] - IDEAL.values
    return np.abs(difference - np.median(difference)).mean()


def test_what_was_removed_and_the_result_add_up_to_the_survey(run, raw, tmp_path):
    result = run("cleansurvey", INPUT=raw, OUTPUT=tmp_path / "o.tif", REMOVED=tmp_path / "r.tif")
    np.testing.assert_allclose(load_tif(result["OUTPUT"]) + load_tif(result["REMOVED"]), load_tif(raw), atol=1e-3)
    assert error(result["OUTPUT"]) < 0.2 * error(raw)
    assert read_raster(result["OUTPUT"]).grid.transform == IDEAL.grid.transform


def test_the_steps_in_a_chain_do_as_well_and_record_themselves(run, raw, tmp_path):
    steps, path = ["despike", "destagger", "destripe", "edgematch", "filtersurvey"], raw
    for step in steps:
        result = run(step, INPUT=path, OUTPUT=tmp_path / f"{step}.tif")
        path = result["OUTPUT"]
    assert error(tmp_path / "edgematch.tif") < 0.2 * error(raw)
    assert [item["step"] for item in read_raster(path).metadata["history"]] == steps
    assert "10 m high-pass" in result.log


def test_grid_size_and_method_reach_destriping(run, tmp_path):
    write_raster(tmp_path / "bare.tif", replace(WALKED.raster, metadata={}))
    result = run("destripe", INPUT=tmp_path / "bare.tif", METHOD=1, GRID_SIZE=20, OUTPUT=tmp_path / "o.tif")
    np.testing.assert_allclose(np.median(load_tif(result["OUTPUT"]).reshape(-1, 80), 1), 0, atol=1e-5)


def test_lags_are_reported_and_can_be_overridden(run, raw, tmp_path):
    result = run("destagger", INPUT=raw, GRID_LAGS=["R1C2", "0,5"], OUTPUT=tmp_path / "o.tif", LAGS=tmp_path / "l.gpkg")
    features = list(QgsVectorLayer(result["LAGS"]).getFeatures())
    expected = WALKED.lags.ravel().copy()
    expected[1] = 0.5
    np.testing.assert_allclose([feature["lag"] for feature in features], expected, atol=0.05)
    assert [feature.geometry().area() for feature in features] == pytest.approx([400] * 6)
    assert "Lag of r1c2: 0.50 m." in result.log
    moved, before = load_tif(result["OUTPUT"])[0], WALKED.raster.values
    np.testing.assert_allclose([moved[0, 80:158], moved[1, 82:160]], [before[0, 82:160], before[1, 80:158]], atol=1e-4)


def test_lags_are_bounded_and_zero_leaves_the_survey(run, raw, tmp_path):
    result = run("destagger", INPUT=raw, MAX_LAG=0.1, OUTPUT=tmp_path / "o.tif")
    assert np.abs(read_raster(result["OUTPUT"]).metadata["history"][-1]["settings"]["lags"]).max() <= 0.1
    assert "limit of 0.1 m" in result.warnings
    np.testing.assert_array_equal(
        load_tif(run("destagger", INPUT=raw, LAG=0, OUTPUT=tmp_path / "z.tif")["OUTPUT"]), load_tif(raw)
    )


def test_an_unknown_grid_is_named(run, raw, tmp_path):
    with pytest.raises(QgsProcessingException, match=r"No grid is called north.*r1c1"):
        run("destagger", INPUT=raw, GRID_LAGS=["north", 0.2], OUTPUT=tmp_path / "o.tif")
    assert not (tmp_path / "o.tif").exists()


def test_filters_take_their_parameters(run, raw, tmp_path):
    result = run("filtersurvey", INPUT=raw, CELL_SIZE=0.25, CLIP_LOW=0, CLIP_HIGH=3, OUTPUT=tmp_path / "o.tif")
    values = load_tif(result["OUTPUT"])[0]
    assert (values.shape, values.min(), values.max()) == ((160, 240), 0, 3)
