"""The tools ``findfeatures`` and ``fuzzyinference`` in QGIS."""

import json
import runpy
from dataclasses import replace

import numpy as np
import pytest
from affine import Affine
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer
from sites import Site
from support import load_tif, render, run_and_load, save_tif

from fuzzyground.algorithms.raster import read_raster, write_raster
from fuzzyground.algorithms.survey.simulation.ground import simulate_ground


@pytest.fixture
def site(tmp_path):
    site = Site().ditch((5, 5), (35, 35), peak=2).pit(45, 10).iron(45, 30)
    site.values[:4, :8] = np.nan
    site.path = save_tif(tmp_path / "site.tif", site.values, site.grid.transform)
    return site


def rows(path):
    return list(QgsVectorLayer(str(path)).getFeatures())


def test_every_output(run, site, tmp_path):
    names = {"OUTPUT": "features.gpkg", "LINES": "lines.shp", "MEMBERSHIP": "m.tif", "REPORT": "report.html"}
    result = run("findfeatures", INPUT=site.path, **{key: tmp_path / name for key, name in names.items()})
    ditch, pit, iron = features = rows(result["OUTPUT"])
    assert [feature["class"] for feature in features] == ["linear", "compact", "ferrous"]
    assert result["FEATURE_COUNT"] == 3
    assert [feature["area_m2"] for feature in features] == pytest.approx([f.geometry().area() for f in features], 1e-3)
    assert min(ditch["linear"], pit["compact"], iron["ferrous"]) > 0.8
    assert QgsVectorLayer(result["OUTPUT"]).crs().authid() == "EPSG:32630"
    (line,) = rows(result["LINES"])
    assert line["number"] == ditch["number"]
    assert line.geometry().length() == pytest.approx(ditch["length_m"], 1e-3)

    assert np.array_equal(np.isnan(load_tif(result["MEMBERSHIP"])), [np.isnan(site.values)] * 4)
    compact = load_tif(
        run("extractclass", INPUT=result["MEMBERSHIP"], CLASS="compact", OUTPUT=tmp_path / "c.tif")["OUTPUT"]
    )
    assert compact[0, 60, 180] == pytest.approx(pit["compact"], abs=2e-3)
    assert np.nansum(compact[0, :50]) == 0

    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert report.count("data:image/png;base64") == 3
    assert "Find and classify features" in report


def test_polygons_are_valid_on_a_turned_and_busy_site(run, tmp_path):
    ground = simulate_ground(1, overlapping=True, plough=1, bearing=33, crs="EPSG:27700", origin=(451200, 206340))
    write_raster(tmp_path / "site.tif", ground.raster)
    features = rows(run("findfeatures", INPUT=tmp_path / "site.tif", ALPHA=0.1, OUTPUT=tmp_path / "f.gpkg")["OUTPUT"])
    assert len(features) > 30
    assert all(feature.geometry().isGeosValid() for feature in features)
    assert any(abs((feature["bearing"] or 0) - 33) < 1 for feature in features if feature["class"] == "linear")


def test_loaded_features_are_coloured_by_class(provider, site):
    project = QgsProject.instance()
    layer = project.mapLayer(run_and_load("findfeatures", INPUT=site.path, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"])
    assert layer.renderer().classAttribute() == "class"
    image = render([layer], 300)
    assert {"#0072b2", "#009e73", "#d55e00"} <= {image.pixelColor(x, y).name() for x in range(300) for y in range(300)}
    project.clear()


def test_bare_ground_gives_an_empty_layer_and_says_so(run, tmp_path):
    site = Site()
    path = save_tif(tmp_path / "bare.tif", site.values, site.grid.transform, crs=None)
    result = run("findfeatures", INPUT=path, OUTPUT=tmp_path / "f.gpkg", REPORT=tmp_path / "r.html")
    layer = QgsVectorLayer(result["OUTPUT"])
    assert layer.isValid()
    assert layer.featureCount() == 0
    assert "class" in layer.fields().names()
    assert "empty" in result.warnings


def test_extent_and_mask(run, site, tmp_path):
    result = run("findfeatures", INPUT=site.path, EXTENT="38,60,0,20 [EPSG:32630]", OUTPUT=tmp_path / "e.gpkg")
    assert [feature["class"] for feature in rows(result["OUTPUT"])] == ["compact"]
    mask = tmp_path / "mask.geojson"
    crs = {"type": "name", "properties": {"name": "EPSG:32630"}}
    mask.write_text(
        json.dumps({"type": "Polygon", "crs": crs, "coordinates": [[[38, 20], [60, 20], [45, 40], [38, 20]]]})
    )
    result = run("findfeatures", INPUT=site.path, MASK=mask, OUTPUT=tmp_path / "m.gpkg")
    assert [feature["class"] for feature in rows(result["OUTPUT"])] == ["ferrous"]


@pytest.mark.parametrize(("tool", "output"), [("findfeatures", "f.gpkg"), ("fuzzyinference", "f.tif")])
def test_degrees_are_refused(run, tmp_path, tool, output):
    path = save_tif(tmp_path / "degrees.tif", Site().values, Affine(1e-5, 0, 0, 0, -1e-5, 50), "EPSG:4326")
    with pytest.raises(QgsProcessingException, match="in degrees"):
        run(tool, INPUT=path, OUTPUT=tmp_path / output)
    assert not (tmp_path / output).exists()


def test_the_report_keeps_text_as_text_and_stays_small(run, tmp_path):
    markup = "<script>$x^{$</script>"
    survey = simulate_ground(1, length=150, width=150, traverse_interval=1, iron=200).raster
    metadata = {"survey": {"units": markup, "details": {markup: markup * 10_000}}, "history": [{"step": markup}]}
    write_raster(tmp_path / "site.tif", replace(survey, metadata=metadata))
    result = run(
        "findfeatures", INPUT=tmp_path / "site.tif", TITLE=markup, OUTPUT="memory:", REPORT=tmp_path / "r.html"
    )
    report = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "<script>" not in report
    assert "&lt;script&gt;" in report
    assert report.count("<tr>") < result["FEATURE_COUNT"] - 100
    assert len(report) < 5e6


def test_inference_keeps_faint_features_on_a_changing_background_and_not_iron(run, site, tmp_path):
    site.values += 4 * np.sin(site.x / 12)
    path = save_tif(tmp_path / "slope.tif", site.values, site.grid.transform)
    result = run("fuzzyinference", INPUT=path, OUTPUT=tmp_path / "kept.tif", MEMBERSHIP=tmp_path / "m.tif")
    (kept,), (membership,) = load_tif(result["OUTPUT"]), load_tif(result["MEMBERSHIP"])
    keep = ~np.isnan(kept)
    assert np.array_equal(keep, membership >= 0.5)
    assert np.array_equal(np.isnan(membership), np.isnan(site.values))
    assert kept[keep] == pytest.approx(site.values[keep], abs=1e-5)
    off = np.where(abs(site.x - 20) < 15.5, abs(site.x - site.y) / 2**0.5, np.hypot(site.x - 45, site.y - 10))
    assert keep[off < 0.4].mean() > 0.9
    assert (off[keep] < 1.5).mean() > 0.97
    assert read_raster(result["OUTPUT"]).metadata["kind"] == "selection"
    assert run("gk", INPUT=result["OUTPUT"], CLASSES=2, CLASS_MAP=tmp_path / "c.tif")["CLASS_COUNT"] == 2


@pytest.mark.parametrize("name", ["quiet", "arable", "noisy"])
def test_the_shared_scenes(run, shared, tmp_path, name):
    scene = shared / "scenes" / name
    size = json.loads((scene / "scene.json").read_text())["grid_size"]
    cleaned = run("cleansurvey", INPUT=scene / "raw.tif", GRID_SIZE=size, OUTPUT=tmp_path / "clean.tif")["OUTPUT"]
    features = run("findfeatures", INPUT=cleaned, OUTPUT=tmp_path / "features.gpkg")["OUTPUT"]
    scores = runpy.run_path(str(shared / "scenes/score.py"))["score_features"](scene, features)
    assert scores["archaeology"]["f1"] >= 0.94
    assert min(scores[name]["f1"] for name in ("linear", "compact", "ferrous")) >= 0.9
