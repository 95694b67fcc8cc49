import numpy as np
import pytest
from affine import Affine
from qgis.core import QgsProcessingException, QgsProject
from support import load_tif, names_in, render, run_and_load, save_tif

FIRST = np.linspace(0, 1, 12).reshape(3, 4)


@pytest.fixture
def memberships(tmp_path):
    return save_tif(tmp_path / "u.tif", [FIRST, 1 - FIRST], names=["Ridge", "Plain"])


@pytest.mark.parametrize("wanted", [2, "2", " plain "])
def test_by_number_or_name(run, memberships, tmp_path, wanted):
    result = run("extractclass", INPUT=memberships, CLASS=wanted, OUTPUT=tmp_path / "one.tif")
    np.testing.assert_allclose(load_tif(result["OUTPUT"])[0], 1 - FIRST, atol=1e-7)


def test_unknown_class_lists_the_known_ones_and_writes_nothing(run, memberships, tmp_path):
    with pytest.raises(QgsProcessingException, match=r"1 \(Ridge\), 2 \(Plain\)") as caught:
        run("extractclass", INPUT=memberships, CLASS="Pit", OUTPUT=tmp_path / "one.tif")
    assert "Traceback" not in str(caught.value)
    assert names_in(tmp_path) == ["u.tif"]


@pytest.mark.parametrize("angle", [0, 30, 45, 90, 180])
@pytest.mark.parametrize("crs", ["EPSG:32630", None])
def test_a_rotated_result_is_drawn_with_all_its_readings(run, qgis_new_project, tmp_path, angle, crs):
    values = np.arange(30 * 120, dtype="float32").reshape(30, 120) / 3600
    transform = Affine.translation(500_000, 5_700_000) * Affine.rotation(angle) * Affine.scale(0.25, -1)
    run_and_load(
        "extractclass", INPUT=save_tif(tmp_path / "u.tif", values, transform, crs), CLASS=1, OUTPUT=tmp_path / "o.tif"
    )
    (layer,) = QgsProject.instance().mapLayers().values()
    block = layer.dataProvider().block(1, layer.extent(), layer.width(), layer.height())
    assert set(values.ravel()) <= set(np.frombuffer(bytes(block.data()), "float32"))
    assert layer.renderer().type() == "singlebandpseudocolor"
    middle = render([layer]).pixelColor(300, 300)
    assert middle.red() > middle.green() + 40
    again = run("extractclass", INPUT=layer, CLASS=1, OUTPUT=tmp_path / "again.tif")
    np.testing.assert_array_equal(load_tif(again["OUTPUT"])[0], values)
