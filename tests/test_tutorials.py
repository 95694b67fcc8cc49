"""Both tutorials, followed from their own tables, and what the other pages promise."""

import importlib
import json
import re
from collections import Counter

import numpy as np
import pytest
import reference
from checkout import ROOT
from qgis.core import QgsGeometry, QgsPointXY, QgsProject, QgsVectorLayer
from support import load_tif, render, run_and_load
from tutorial import Tutorial

from fuzzyground.algorithms.examples.surveys import trial_ground
from fuzzyground.algorithms.raster import read_raster


@pytest.fixture
def follow(provider, tmp_path):
    def follow(name):
        tutorial, results = Tutorial(name, tmp_path), {}
        for step in tutorial.steps:
            results[step.tool.name()] = run_and_load(step.tool.name(), **tutorial.parameters(step))
            tutorial.remember(step, results[step.tool.name()])
        return tutorial.folder, results

    QgsProject.instance().clear()
    yield follow
    QgsProject.instance().clear()


def looks():
    """Each layer's name, visibility and picture."""
    nodes = [node for node in QgsProject.instance().layerTreeRoot().findLayers() if node.layer().isSpatial()]
    assert all(node.layer().isValid() for node in nodes)
    return [(node.name(), node.isVisible(), render([node.layer()], 80)) for node in nodes]


def assert_reopens_with_its_styles(folder):
    project, before = QgsProject.instance(), looks()
    assert project.write(str(folder / "site.qgz"))
    project.clear()
    moved = folder.rename(folder.with_name("moved"))
    assert project.read(str(moved / "site.qgz"))
    assert len(before) > 10 and looks() == before


def test_survey_tutorial(follow):
    folder, results = follow("survey")
    assert results["georeference"]["RMSE"] == pytest.approx(0.02, abs=0.01)

    found = list(QgsVectorLayer(str(folder / "features.gpkg")).getFeatures())
    truth = json.loads((folder / "buried_features.geojson").read_text())["features"][:-7]
    met, wanted = Counter(), Counter(item["properties"]["class"] for item in truth)
    for item in truth:
        points, kind = np.reshape(item["geometry"]["coordinates"], (-1, 2)), item["properties"]["class"]
        middle = QgsGeometry.fromPointXY(QgsPointXY(*points[len(points) // 2]))
        met[kind] += any(f["class"] == kind and f.geometry().distance(middle) < 1 for f in found)
    assert all(met[kind] >= 0.8 * wanted[kind] for kind in ("linear", "compact", "ferrous"))

    classes = read_raster(folder / "group_map.tif")
    x, y = np.concatenate([item.points for item in trial_ground().features]).T
    assert results["iterativegk"]["CLASS_COUNT"] == 7
    assert sorted(classes.values[tuple(i.astype(int) for i in classes.grid.index(x, y))]) == list(range(1, 8))
    assert_reopens_with_its_styles(folder)


def test_soil_tutorial(follow):
    folder, _ = follow("soil")
    sites = [feature["site"] for feature in QgsVectorLayer(str(folder / "sites.gpkg")).getFeatures()]
    assert len(sites) == 15 and {"C2-1", "C2-2"} <= set(sites)

    depth, dem = read_raster(folder / "depth.tif"), read_raster(folder / "dem.tif")
    samples = [
        feature["properties"] for feature in json.loads((folder / "soil_samples.geojson").read_text())["features"]
    ]
    x, y, observed = np.array([[s[name] for s in samples] for name in ("easting", "northing", "depth_cm")])
    predicted = depth.values[tuple(index.astype(int) for index in depth.grid.index(x, y))]
    assert np.std(predicted - observed) < 0.6 * np.std(observed)
    assert np.corrcoef(depth.values.ravel(), dem.values.ravel())[0, 1] < -0.5

    kriged = load_tif(folder / "kriged.tif")
    assert len(kriged) == 3 and np.nanmax(np.abs(kriged.sum(axis=0) - 1)) < 1e-4
    assert_reopens_with_its_styles(folder)


def test_the_reference_is_current(provider):
    written = reference.PATH.read_text(encoding="utf-8")
    assert written == reference.reference(provider), "Run: python scripts/environment.py python scripts/reference.py"


def test_the_python_entry_points_exist():
    rows = re.findall(r"^\| .+ \| `([\w.]+)` \| (.+) \|$", (ROOT / "docs/python.md").read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 10
    for module, names in rows:
        for name in re.findall(r"`(\w+)`", names):
            assert callable(getattr(importlib.import_module(f"fuzzyground.algorithms.{module}"), name))


def test_pages_link_to_what_exists_and_show_every_picture():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = ((page, link) for page in pages for link in re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8")))
    targets = {(page.parent / link).resolve() for page, link in links}
    assert [path for path in targets if not path.exists()] == []
    assert set((ROOT / "docs/images").iterdir()) <= targets
