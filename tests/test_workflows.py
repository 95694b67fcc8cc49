"""Results on the map, the shipped models, and the commands that the docs give."""

import re
import subprocess
import sys

import numpy as np
import pytest
from affine import Affine
from build_models import MODELS, build
from checkout import ROOT, qgis_process_variables
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProcessingOutputLayerDefinition, QgsProject
from qgis.PyQt.QtGui import QColor, QImage
from support import UTM, load_tif, render, run_and_load, save_tif

from fuzzyground.algorithms.classes import PALETTE

SAMPLING = {"SAMPLE_INTERVAL": 0.25, "TRAVERSE_INTERVAL": 0.5}


@pytest.fixture
def field_file(tmp_path):
    """A ditch along the traverses and two pits, in 20 m of quiet soil."""
    y, x = np.mgrid[0:20:0.5, 0:20:0.25]
    anomalies = [(y - 4) ** 2 + 9 * (abs(x - 10) > 8), (x - 4) ** 2 + (y - 15) ** 2, (x - 15) ** 2 + (y - 13) ** 2]
    values = sum(8 * np.exp(-distance / 0.6) for distance in anomalies)
    np.savetxt(tmp_path / "grid.csv", values + np.random.default_rng(0).normal(0, 0.4, x.shape), "%.2f", ",")
    return tmp_path / "grid.csv"


def class_group():
    (group,) = QgsProject.instance().layerTreeRoot().findGroups()
    return group, [node.layer() for node in group.findLayers() if node.isVisible()]


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "u.tif"])
def test_a_default_run_loads_a_group_of_fading_class_layers(run, qgis_new_project, tmp_path, output):
    values = np.tile(np.linspace(0, 1, 60), (60, 1))
    run_and_load(
        "fcm",
        INPUT=[save_tif(tmp_path / "in.tif", values)],
        CLASSES=2,
        MEMBERSHIP=output if output.isupper() else tmp_path / output,
        CLASS_MAP="TEMPORARY_OUTPUT",
    )
    group, layers = class_group()
    assert [layer.name() for layer in layers] == ["Class 1", "Class 2"] and len(group.findLayers()) == 4
    image = render(layers[:1], 120)
    assert image.pixelColor(30, 60).hue() == pytest.approx(QColor(PALETTE[0]).hue(), abs=3)
    assert image.pixelColor(90, 60).lightness() > 250
    renderers = [node.layer().renderer() for node in group.findLayers()]
    assert [[entry.label for entry in r.classes()] for r in renderers if r.type() == "paletted"] == [
        ["Class 1", "Class 2"]
    ]


@pytest.mark.parametrize("angle", [0, 30])
def test_a_second_run_into_the_same_files_takes_the_place_of_the_first(run, qgis_new_project, tmp_path, angle):
    source = save_tif(tmp_path / "in.tif", np.tile(np.linspace(0, 1, 30), (30, 1)), UTM * Affine.rotation(angle))
    for count in (5, 2, 3):
        run_and_load("fcm", INPUT=[source], CLASSES=count, MEMBERSHIP=tmp_path / "u.tif", CLASS_MAP=tmp_path / "c.tif")
        group, layers = class_group()
        assert [layer.name() for layer in layers] == [f"Class {n + 1}" for n in range(count)]
        assert len(QgsProject.instance().mapLayers()) == len(group.findLayers()) == count + 2
        assert group.findLayers()[-1].layer().bandCount() == count


def test_batch_mode_may_leave_outputs_empty(run, qgis_new_project, tmp_path):
    skipped = QgsProcessingOutputLayerDefinition("", QgsProject.instance())
    source = save_tif(tmp_path / "in.tif", np.arange(100).reshape(10, 10))
    run_and_load("fcm", INPUT=[source], CLASSES=2, MEMBERSHIP=tmp_path / "u.tif", CLASS_MAP=skipped, CONFUSION=skipped)
    assert len(class_group()[1]) == 2


def test_the_papers_model_loads_styled_and_in_place(provider, qgis_new_project, field_file, tmp_path):
    place = {"ORIGIN": "451200,206300", "BEARING": 30, "CRS": "EPSG:27700"}
    outputs = {"survey": tmp_path / "survey.tif", "memberships": tmp_path / "u.tif"}
    run_and_load("surveytoclusters", INPUT=field_file, **SAMPLING, **place, **outputs)
    root = QgsProject.instance().layerTreeRoot()
    group, layers = class_group()
    assert root.children()[0].name() == group.name() and len(layers) == 3
    (survey,) = QgsProject.instance().mapLayersByName("Survey") or QgsProject.instance().mapLayersByName("survey")
    assert survey.renderer().type() == "singlebandgray" and survey.crs().authid() == "EPSG:27700"
    assert all(layer.extent() == survey.extent() for layer in layers)
    labels = np.nan_to_num(load_tif(outputs["memberships"])).argmax(0)
    assert len(set(labels[8, 12:68])) == 1 and len({labels[8, 40], labels[30, 16], labels[26, 60]}) == 3


@pytest.mark.parametrize("name", MODELS)
def test_shipped_models_are_up_to_date(provider, name):
    shipped = QgsProcessingModelAlgorithm()
    assert shipped.fromFile(str(ROOT / "processing_provider" / "models" / f"{name}.model3"))
    built, valid = build(name, MODELS[name]), shipped.validate()[0]
    about = [
        {own.name(): (own.type(), own.flags(), own.defaultValue() or None) for own in model.parameterDefinitions()}
        for model in (shipped, built)
    ]
    assert valid and about[0] == about[1], "run scripts/build_models.py"
    assert QgsApplication.processingRegistry().algorithmById(f"fuzzyground:{name}").destinationParameterDefinitions()
    assert any(own.help() for own in provider.algorithm(name).parameterDefinitions())


def test_the_recipe_for_tiles(run, tmp_path):
    values = np.random.default_rng(0).gamma(2, size=(3, 90, 110))
    save_tif(tmp_path / "layers.tif", values, UTM * Affine.scale(100), names=["a", "b", "c"])
    recipe = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "large-rasters.md").read_text(encoding="utf-8"), re.S)
    variables = {**qgis_process_variables(tmp_path), "TILE": "64"}
    subprocess.run(["bash", "-euc", "\n".join(recipe)], cwd=tmp_path, env=variables, check=True, capture_output=True)
    whole = run("applymodel", INPUT=[tmp_path / "layers.tif"], MODEL_FILE=tmp_path / "model.json")
    assert len(list((tmp_path / "results").glob("*.tif"))) == 4
    np.testing.assert_allclose(load_tif(tmp_path / "memberships.vrt"), load_tif(whole["MEMBERSHIP"]), atol=1e-6)


@pytest.mark.parametrize("given", [False, True])
def test_the_demo_leaves_a_project_and_pictures(qgis_new_project, field_file, tmp_path, given):
    own = [field_file, *(f"--{name}={value}" for name, value in SAMPLING.items())] if given else []
    command = [sys.executable, ROOT / "scripts" / "demo.py", "--inside-qgis", *own]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    image = QImage(str(tmp_path / "demo" / "memberships.png"))
    colours = [image.pixelColor(x, y) for x in range(0, image.width(), 8) for y in range(0, image.height(), 8)]
    assert len({colour.hue() // 30 for colour in colours if colour.saturation() > 150}) >= 3
    assert QgsProject.instance().read(str(tmp_path / "demo" / "site.qgz"))
    layers = QgsProject.instance().mapLayers().values()
    assert all(layer.isValid() for layer in layers) and {"Class 1", "Features"} <= {layer.name() for layer in layers}
