"""The demo's QGIS project and pictures."""

from __future__ import annotations

from pathlib import Path

import processing
from qgis.core import (
    QgsFillSymbol,
    QgsMapLayer,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtXml import QDomDocument

from fuzzyground.algorithms.mapping.memberships import classes_of
from fuzzyground.algorithms.raster import Stack
from fuzzyground.algorithms.raster.virtual import view_path
from fuzzyground.processing_provider import styles


def save_project(folder: Path, found: dict[str, str], clustered: dict[str, str], plan: Path | None) -> list[Path]:
    """Write the project and a picture of each model's results. Layers take the styles that the tools left."""
    cleaned, survey = _raster(found["cleaned_survey"], "Cleaned survey"), _raster(clustered["survey"], "Survey")
    survey.setOpacity(0.35)
    features = [QgsVectorLayer(found["centre_lines"], "Centre lines"), QgsVectorLayer(found["features"], "Features")]
    classes = [*_class_layers(clustered["memberships"]), survey]
    site_plan = _plan(plan) if plan else _site_grid(cleaned, folder / "site_grid.gpkg")
    project = QgsProject.instance()
    project.setCrs(cleaned.crs())
    for title, layers in (("Memberships", classes), ("Features", [*features, cleaned]), ("Site", [site_plan])):
        group = project.layerTreeRoot().addGroup(title)
        for layer in layers:
            group.addLayer(project.addMapLayer(layer, False)).setExpanded(False)
    frame = cleaned.extent()
    frame.combineExtentWith(survey.extent())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(frame.scaled(1.2), cleaned.crs()))
    paths = [folder / name for name in ("site.qgz", "memberships.png", "features.png")]
    if not project.write(str(paths[0])):
        raise SystemExit(project.error())
    _draw([*classes, site_plan], survey, paths[1])
    _draw([*features, cleaned, site_plan], cleaned, paths[2])
    project.clear()
    return paths


def _raster(path: str, name: str) -> QgsRasterLayer:
    view = view_path(Path(path))
    return QgsRasterLayer(str(view) if view.exists() else path, name)


def _class_layers(path: str) -> list[QgsRasterLayer]:
    with Stack([path]) as stack:
        classes = classes_of(stack)
    layers = [_raster(path, item.name) for item in classes]
    for band, (layer, item) in enumerate(zip(layers, classes), 1):
        style = QDomDocument()
        style.setContent(styles.membership(item.colour, band))
        layer.importNamedStyle(style)
    return layers


def _plan(path: Path) -> QgsMapLayer:
    for kind in (QgsVectorLayer, QgsRasterLayer):
        layer = kind(str(path.resolve()), "Site plan")
        if layer.isValid():
            return layer
    raise SystemExit(f"QGIS cannot open the site plan {path}.")


def _site_grid(survey: QgsRasterLayer, path: Path) -> QgsVectorLayer:
    """Squares of 20 m, as a plan for a survey that comes without one."""
    parameters = {"TYPE": 2, "EXTENT": survey.extent().buffered(20), "HSPACING": 20, "VSPACING": 20}
    processing.run("native:creategrid", {**parameters, "CRS": survey.crs(), "OUTPUT": str(path)})
    layer = QgsVectorLayer(str(path), "Site grid (20 m)")
    layer.renderer().setSymbol(QgsFillSymbol.createSimple({"color": "#f4f1e6", "outline_color": "#9a9482"}))
    return layer


def _draw(layers: list[QgsMapLayer], subject: QgsMapLayer, path: Path) -> None:
    frame = subject.extent().buffered(0.2 * max(subject.extent().width(), subject.extent().height()))
    scale = 1400 / max(frame.width(), frame.height())
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(subject.crs())
    settings.setOutputSize(QSize(round(frame.width() * scale), round(frame.height() * scale)))
    settings.setExtent(frame)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    job.renderedImage().save(str(path))
