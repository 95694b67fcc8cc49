import json
from pathlib import Path

import numpy as np
import pytest
from affine import Affine
from qgis.core import QgsProcessingException
from support import save_tif

from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.raster.crs import parse_crs

VALUES = np.random.default_rng(0).normal(0, 30, (12, 40)).astype("float32")
VALUES[0], VALUES[:, -1], VALUES[3, 3], VALUES[4, 4], VALUES[5, 5] = np.nan, np.nan, np.nan, 0, 2047.5
NORTH_UP = Affine(0.25, 0, 500_000, 0, -1, 5_700_000)


@pytest.mark.parametrize(("layout", "separator"), [(0, 0), (0, 2), (1, 0), (1, 1), (1, 3)])
@pytest.mark.parametrize(
    ("values", "transform"),
    [
        (VALUES, NORTH_UP * Affine.rotation(33)),
        (VALUES, NORTH_UP),
        (VALUES[1:2, :1], NORTH_UP),
        (VALUES[:, :2], NORTH_UP),
    ],
)
def test_an_export_imports_to_the_same_raster(run, tmp_path, layout, separator, values, transform):
    source = save_tif(tmp_path / "s.tif", values, transform)
    exported = run("exportsurvey", INPUT=source, FORMAT=layout, SEPARATOR=separator, OUTPUT=tmp_path / "s.csv")
    again = read_raster(run("importsurvey", INPUT=exported["OUTPUT"], OUTPUT=tmp_path / "again.tif")["OUTPUT"])
    np.testing.assert_array_equal(again.values, values)
    assert (again.grid.transform, parse_crs(again.grid.crs).to_epsg()) == (transform, 32630)
    assert [step["step"] for step in again.metadata["history"]] == ["exportsurvey", "importsurvey"]


def test_other_programs_can_read_the_text_and_its_history(run, tmp_path):
    imported = run("importsurvey", INPUT=save_tif(tmp_path / "s.tif", VALUES, NORTH_UP), OUTPUT=tmp_path / "i.tif")
    result = run("exportsurvey", INPUT=imported["OUTPUT"], OUTPUT=tmp_path / "s.xyz")
    points = np.loadtxt(result["OUTPUT"], delimiter=",", skiprows=1)
    np.testing.assert_array_equal(points[:, 2].astype("float32"), VALUES[np.isfinite(VALUES)])
    assert tuple(points[0, :2]) == (500_000.125, 5_699_998.5)
    record = json.loads(Path(result["METADATA"]).read_text())
    assert (record["readings"], record["units"]) == (len(points), "nT")
    assert record["metadata"]["history"][0] == {"step": "importsurvey", "settings": {"file": "s.tif"}}


@pytest.mark.parametrize("layout", [0, 1])
def test_a_truncated_export_is_noticed(run, tmp_path, layout):
    path = Path(
        run("exportsurvey", INPUT=save_tif(tmp_path / "s.tif", VALUES), FORMAT=layout, OUTPUT=tmp_path / "s.csv")[
            "OUTPUT"
        ]
    )
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-2]))
    with pytest.raises(QgsProcessingException, match=r"s\.csv, line \d+.*cut short"):
        run("importsurvey", INPUT=path, OUTPUT=tmp_path / "again.tif")


def test_a_dummy_that_is_a_reading_is_refused(run, tmp_path):
    with pytest.raises(QgsProcessingException, match="equal the dummy"):
        run("exportsurvey", INPUT=save_tif(tmp_path / "s.tif", VALUES), FORMAT=1, DUMMY=0, OUTPUT=tmp_path / "s.csv")
