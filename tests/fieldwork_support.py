"""Membership rasters and point layers for the tests of sampling, prediction and kriging."""

import numpy as np
from affine import Affine
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsGeometry, QgsVectorLayer
from rasterio.crs import CRS
from scipy.ndimage import gaussian_filter

from fuzzyground.algorithms.classes import EXTRAGRADE_COLOUR, MapClass, class_metadata, numbered_classes
from fuzzyground.algorithms.raster import Grid, Writer

TEN_METRES = Affine(10, 0, 500_000, 0, -10, 5_700_000)


def smooth_memberships(seed, classes=3, shape=(90, 110), sharpness=2):
    noise = gaussian_filter(np.random.default_rng(seed).normal(size=(classes, *shape)), (0, 6, 6))
    weights = np.exp(sharpness * noise / noise.std())
    return (weights / weights.sum(axis=0)).astype("float32")


def save_with_extragrade(path, values):
    """Memberships whose last band is tagged as the extragrade."""
    classes = [*numbered_classes(len(values) - 1), MapClass("Extragrade", EXTRAGRADE_COLOUR, True)]
    grid = Grid(*values.shape[1:], TEN_METRES, CRS.from_epsg(32630).to_wkt())
    with Writer(path, grid, [item.name for item in classes], metadata=class_metadata(classes)) as writer:
        writer.write(grid.whole, values)
    return path


def point_layer(places, crs="EPSG:32630", kind="Point", **columns):
    """A memory layer. A place is (x, y), WKT or None, and each column takes the type of its first value."""
    columns = {name: values.tolist() if isinstance(values, np.ndarray) else values for name, values in columns.items()}
    types = {float: "double", int: "integer", str: "string", bool: "boolean", type(None): "double"}
    fields = "&".join(f"field={name}:{types[type(values[0])]}" for name, values in columns.items())
    layer = QgsVectorLayer(f"{kind}?{fields}", "points", "memory")
    layer.setCrs(QgsCoordinateReferenceSystem(crs))
    features = []
    for index, place in enumerate(places):
        features.append(QgsFeature(layer.fields()))
        features[-1].setAttributes([values[index] for values in columns.values()])
        if place is not None:
            text = place if isinstance(place, str) else f"POINT({float(place[0])!r} {float(place[1])!r})"
            features[-1].setGeometry(QgsGeometry.fromWkt(text))
    assert layer.dataProvider().addFeatures(features)[0]
    return layer
