"""The α-cut panel, driven with the mouse on a real map canvas."""

import time

import numpy as np
import pytest
from affine import Affine
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication
from support import UTM, save_tif

from fuzzyground.algorithms.anomalies import preview
from fuzzyground.gui.histogram import ALPHA
from fuzzyground.gui.overlay import ABOVE_SOIL, BELOW_SOIL
from fuzzyground.gui.panel import AlphaCutPanel

TURNED = UTM * Affine.rotation(-35) * Affine.scale(0.5, 1)


def readings(seed=0, shape=(90, 120), level=0.3):
    random = np.random.default_rng(seed)
    values = (level + random.standard_t(2, shape)).round(1)
    values[random.random(shape) < 0.05] = np.nan
    return values


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        QTest.qWait(5)


@pytest.fixture
def canvas(provider):
    canvas = QgsMapCanvas()
    canvas.resize(600, 600)
    canvas.show()
    yield canvas
    sip.delete(canvas)


@pytest.fixture
def panel(canvas):
    QgsProject.instance().clear()
    panel = AlphaCutPanel(canvas)
    panel.resize(500, 700)
    panel.show()
    yield panel
    panel.shut_down()
    sip.delete(panel)
    QgsProject.instance().clear()


@pytest.fixture
def choose(panel, canvas, tmp_path):
    def choose(values, *, wait=True, name="survey", **place):
        layer = QgsProject.instance().addMapLayer(
            QgsRasterLayer(str(save_tif(tmp_path / f"{name}.tif", values, **place)), name)
        )
        canvas.setDestinationCrs(layer.crs())
        canvas.setExtent(layer.extent())
        panel.layers.setLayer(layer)
        if wait:
            wait_for(lambda: panel.progress.isHidden())
        return layer

    return choose


@pytest.fixture
def tool_count(panel, run):
    return lambda: run("alphacut", **panel.parameters(), OUTPUT="TEMPORARY_OUTPUT")["KEPT_CELLS"]


def drag(plot, handle, *, to):
    start = plot.place_of(handle)
    if handle == ALPHA:
        start += QPointF(plot.width() * 0.3, 0)
        end = QPointF(start.x(), plot._y(to))
    else:
        end = QPointF(plot._x(to), start.y())
    left, kinds = Qt.MouseButton.LeftButton, QEvent.Type
    events = [(kinds.MouseButtonPress, start), (kinds.MouseMove, (start + end) / 2), (kinds.MouseMove, end)]
    for kind, point in [*events, (kinds.MouseButtonRelease, end)]:
        QApplication.sendEvent(plot, QMouseEvent(kind, point, left, left, Qt.KeyboardModifier.NoModifier))


def colours_at(canvas, layer, transform, cells):
    """What the canvas shows at the centres of some cells."""
    image = canvas.viewport().grab().toImage()
    to_map = QgsCoordinateTransform(layer.crs(), canvas.mapSettings().destinationCrs(), QgsProject.instance())
    points = (to_map.transform(QgsPointXY(*transform * (column + 0.5, row + 0.5))) for row, column in cells)
    pixels = (canvas.getCoordinateTransform().transform(point) for point in points)
    return np.array([image.pixelColor(int(pixel.x()), int(pixel.y())).name() for pixel in pixels])


@pytest.mark.parametrize("sign", [0, 1, 2])
@pytest.mark.parametrize("level", [0.3, 48_000])
def test_the_tool_keeps_the_cells_that_the_panel_counts(panel, choose, tool_count, sign, level):
    choose(readings(level=level))
    panel.controls.sign.setCurrentIndex(sign)
    side = -1 if sign == 1 else 1
    counts = [panel.kept_cells]
    assert counts[-1] == tool_count()
    for handle, to in ((("UPPER", side), level + side * 15), (("LOWER", side), level + side * 5), (ALPHA, 0.02)):
        panel.controls.slope.setValue(6 if handle == ALPHA else 0)
        drag(panel.histogram, handle, to=to)
        counts.append(panel.kept_cells)
        assert counts[-1] == tool_count()
    assert counts[0] > counts[1] > counts[2] < counts[3]
    assert f"Cells kept: {counts[-1]} of" in panel.status.text().replace(",", "")


def test_typed_values_keep_what_the_bell_says(panel, choose):
    values = readings()
    choose(values)
    controls = panel.controls
    for box, value in ((controls.lower, 3), (controls.upper, 20), (controls.slope, 2)):
        box.setValue(value)
    for steps in (980, 700, 123):
        controls.slider.setValue(steps)
        assert panel.kept_cells == np.sum(1 / (1 + ((values - 11.5) / 8.5) ** 4) >= steps / 1000)


def test_a_limit_follows_the_pointer_and_stops_at_the_other(panel, choose):
    choose(readings())
    panel.controls.sign.setCurrentIndex(2)
    slope = panel.cut.slope
    drag(panel.histogram, ("LOWER", -1), to=-6)
    assert panel.cut.lower == pytest.approx(6, rel=0.05)
    assert panel.cut.slope == slope
    drag(panel.histogram, ("UPPER", 1), to=1)
    assert panel.cut.lower < panel.cut.upper < 9
    drag(panel.histogram, ALPHA, to=1.2)
    assert panel.cut.alpha == 0.999


def test_reset_and_the_arrows_start_from_the_automatic_values(panel, choose):
    choose(readings())
    automatic = panel.cut
    assert f"{automatic.upper:.2f}" in panel.controls.upper.text()
    QTest.keyClick(panel.controls.upper, Qt.Key.Key_Down)
    assert panel.cut.upper == pytest.approx(automatic.upper - panel.controls.upper.singleStep(), abs=0.01)
    panel.controls.slider.setValue(400)
    panel.reset_button.click()
    assert panel.cut == automatic


@pytest.mark.parametrize("transform", [UTM, TURNED, UTM * Affine.scale(1, -1)], ids=["north-up", "turned", "south-up"])
@pytest.mark.parametrize("view", ["plain", "rotated", "reprojected", "resized"])
def test_the_map_shows_every_kept_cell_in_its_place(panel, canvas, choose, transform, view):
    values = readings(shape=(24, 40))
    layer = choose(values, transform=transform)
    panel.controls.sign.setCurrentIndex(2)
    if view == "rotated":
        canvas.setRotation(50)
    elif view == "reprojected":
        canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    canvas.zoomByFactor(1.6)
    if view == "resized":
        canvas.resize(800, 450)
        QTest.qWait(10)
    kept = panel.cut.keeps(values.astype(np.float32))
    expected = np.where(kept, np.where(values > 0, ABOVE_SOIL, BELOW_SOIL), "#ffffff").ravel()
    assert len(set(expected)) == 3
    assert (colours_at(canvas, layer, transform, np.ndindex(values.shape)) == expected).all()


def test_the_drawing_goes_and_returns(panel, canvas, choose):
    layer = choose(readings())
    item = panel.overlay.item
    canvas.setCenter(QgsPointXY(0, 0))
    assert not item.isVisible()
    canvas.setExtent(layer.extent())
    assert item.isVisible()
    panel.on_map.click()
    assert not item.isVisible()
    panel.controls.slider.setValue(500)
    assert item.isVisible()
    panel.close()
    assert not item.isVisible() and panel.preview is None
    panel.show()
    wait_for(item.isVisible)
    assert panel.cut.alpha == 0.5


def test_a_large_survey_is_estimated_then_counted_and_is_exact_close_up(panel, canvas, choose, tool_count, monkeypatch):
    monkeypatch.setattr(preview, "HELD_CELLS", 70_000)
    monkeypatch.setattr(preview, "SHOWN_CELLS", 20_000)
    values = readings(shape=(700, 800))
    layer = choose(values)
    np.testing.assert_array_equal(panel.preview.values, values[::3, ::3].astype(np.float32))
    assert panel.kept_cells is None and "≈" in panel.status.text()
    wait_for(lambda: panel.kept_cells)
    assert panel.kept_cells == tool_count() and "≈" not in panel.status.text()
    canvas.zoomByFactor(0.05)
    cells = [(row, column) for row in range(340, 360) for column in range(390, 410)]
    kept = panel.cut.keeps(values[340:360, 390:410].astype(np.float32)).ravel()
    assert ((colours_at(canvas, layer, UTM, cells) == ABOVE_SOIL) == kept).all()


def test_the_band_and_nodata_of_the_layer_count(panel, choose, tool_count):
    layer = choose([readings(1), 3 * readings(2)])
    counts = [panel.kept_cells]
    panel.bands.setBand(2)
    wait_for(lambda: panel.kept_cells)
    counts.append(panel.kept_cells)
    layer.dataProvider().setUserNoDataValue(2, [QgsRasterRange(12, 30)])
    layer.triggerRepaint()
    wait_for(lambda: panel.kept_cells)
    assert len({*counts, panel.kept_cells}) == 3
    assert panel.kept_cells == tool_count()


@pytest.mark.parametrize("wait", [True, False], ids=["when read", "while reading"])
@pytest.mark.parametrize("how", ["remove", "clear"])
def test_the_layer_can_go(panel, choose, wait, how):
    layer = choose(readings(), wait=wait)
    QgsProject.instance().removeMapLayer(layer) if how == "remove" else QgsProject.instance().clear()
    QTest.qWait(50)
    assert panel.preview is None and not panel.overlay.item.isVisible() and not panel.tool_button.isEnabled()
    choose(readings(), name="next")
    assert panel.kept_cells > 0


def test_a_saved_project_holds_nothing_of_the_panel(panel, choose, tmp_path):
    choose(readings())
    project = QgsProject.instance()
    assert project.write(str(tmp_path / "site.qgs")) and project.read(str(tmp_path / "site.qgs"))
    assert [layer.name() for layer in project.mapLayers().values()] == ["survey"]


@pytest.mark.parametrize(
    ("values", "words"), [(np.full((5, 5), np.nan), "every cell is NoData"), (np.ones((1, 1)), "all the same")]
)
def test_an_unusable_layer_is_explained(panel, choose, values, words):
    choose(values)
    panel.grab()
    assert words in panel.status.text() and not panel.tool_button.isEnabled()


def test_limits_in_the_wrong_order_are_explained(panel, choose):
    choose(readings())
    panel.controls.lower.setValue(30)
    panel.controls.upper.setValue(10)
    assert "must be below" in panel.status.text()
    assert not panel.overlay.item.isVisible() and not panel.tool_button.isEnabled()
    panel.controls.upper.setValue(50)
    assert panel.overlay.item.isVisible() and panel.tool_button.isEnabled()
