"""Classifying rasters by classes that are already known."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsGeometry, QgsProcessingParameterField, QgsProcessingParameterFile

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import clustering_options as options
from .. import parameters as p
from ..classifier import classifier_outputs, classify_stack
from ..tool import Tool

if TYPE_CHECKING:
    import numpy as np

    from ...algorithms.raster import Area
    from ..inputs import Inputs
    from ..outputs import Outputs


class Supervised(Tool):
    ID = "supervised"
    GROUP = "clustering"

    def displayName(self) -> str:
        return tr("Supervised fuzzy classification")

    def about(self) -> list[str]:
        return [
            tr("Gives each cell a membership in classes that you define, by Hengl's supervised fuzzy k-means."),
            tr("Use it when you know the classes. Give a table of their centres, or training points or polygons."),
            tr(
                "The table has a 'class' column, then a column for each band, by name or in order. A twin column whose "
                "name ends in _STD gives the spread of each class; without it, that of the whole layer is used."
            ),
        ]

    def keywords(self) -> str:
        return tr("hengl,ilwis,training,centres,classification,soil,membership")

    def define(self) -> list[Any]:
        return [
            *options.rasters(),
            p.features("CENTRES_TABLE", tr("Table of class centres"), p.TABLE, optional=True),
            p.features("TRAINING", tr("Training points or polygons"), p.POINTS, p.POLYGONS, optional=True),
            QgsProcessingParameterField("CLASS_FIELD", tr("Field with their class"), None, "TRAINING", optional=True),
            options.fuzziness(1.5),
            options.weights(),
            *options.smoothing(),
            *p.area(),
            *classifier_outputs(),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.clustering.centres import read_centres
        from ...algorithms.clustering.rasters import Basis, observe
        from ...algorithms.clustering.supervised import describe_layers, from_centres, from_training
        from ...algorithms.raster import Stack
        from ..tables import input_table

        if inputs.given("CENTRES_TABLE") == inputs.given("TRAINING"):
            raise InputError(tr("Give either a table of centres (CENTRES_TABLE) or training features (TRAINING)."))
        feedback, smoothing, sources = inputs.feedback, options.read_smoothing(inputs), options.read_sources(inputs)
        # Classes come from the whole rasters, so that an extent changes what is mapped but not how.
        with Stack(sources, feedback=feedback.quiet()) as whole:
            shared: dict[str, Any] = {
                "fuzziness": inputs.number("FUZZINESS"),
                "weights": options.read_weights(inputs, len(whole.names)),
            }
            centres = None
            if inputs.given("CENTRES_TABLE"):
                centres = read_centres(input_table(inputs, "CENTRES_TABLE"), whole.names)
            training = {} if centres else _training(inputs, whole.grid.crs)
            space = describe_layers(observe(whole, Basis.VALUES, smoothing=smoothing), feedback.part(0, 0.2))
            if centres:
                model = from_centres(centres, space, **shared)
            else:
                part = feedback.part(0.2, 0.4)
                model = from_training(whole, space, training, smoothing=smoothing, feedback=part, **shared)
        with options.open_stack(inputs, sources) as stack:
            classify_stack(outputs, replace(model, smoothing=smoothing), stack, feedback.part(0.4, 1))


def _training(inputs: Inputs, crs: str) -> dict[str, tuple[Area, np.ndarray]]:
    """Each class's polygons and points, in order of class."""
    import numpy as np

    from ...algorithms.classes import natural_order
    from ...algorithms.table import Table
    from ..inputs import polygon_area

    features = list(inputs.features("TRAINING", crs))
    table = Table(
        inputs.label("TRAINING"), inputs.feature_source("TRAINING").fields().names(), [f.attributes() for f in features]
    )
    shapes: dict[str, list[QgsGeometry]] = defaultdict(list)
    for feature, name in zip(features, table.texts(inputs.text("CLASS_FIELD") or "class")):
        if name and feature.hasGeometry():
            shapes[name].append(feature.geometry())
    skipped = len(features) - sum(map(len, shapes.values()))
    if skipped:
        inputs.feedback.warn(
            tr("{count} training features lack a class or a geometry, and are left out.", count=skipped)
        )
    if not 2 <= len(shapes) <= 100:
        raise InputError(
            tr("The training features have {count} classes. Choose a class field with 2 to 100.", count=len(shapes))
        )
    training = {}
    for name in sorted(shapes, key=natural_order):
        dots = [shape for shape in shapes[name] if shape.type() == Qgis.GeometryType.Point]
        points = np.reshape([(vertex.x(), vertex.y()) for shape in dots for vertex in shape.vertices()], (-1, 2))
        training[name] = polygon_area(shape.makeValid() for shape in shapes[name]), points
    return training


class ApplyModel(Tool):
    ID = "applymodel"
    GROUP = "clustering"

    def displayName(self) -> str:
        return tr("Apply a saved classifier")

    def about(self) -> list[str]:
        return [
            tr("Classifies other rasters with a classifier that a clustering tool has saved."),
            tr(
                "Use it for a neighbouring area, another year or the tiles of a large map: classes keep their numbers "
                "and colours. The rasters must hold the same layers, in the same units."
            ),
        ]

    def keywords(self) -> str:
        return tr("model,predict,tiles,transfer,json,membership")

    def define(self) -> list[Any]:
        file_filter = tr("JSON files") + " (*.json *.JSON)"
        return [
            *options.rasters(),
            QgsProcessingParameterFile("MODEL_FILE", tr("Saved classifier"), fileFilter=file_filter),
            *p.area(),
            *classifier_outputs(typicality=False),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.clustering.matching import match_bands, with_categories
        from ...algorithms.clustering.storage import load_model
        from ...algorithms.raster import Stack

        model = load_model(inputs.file("MODEL_FILE"))
        with Stack(options.read_sources(inputs)) as stack:
            bands = match_bands(model, stack, inputs.feedback)
            sources = with_categories(model, stack, bands)
        if model.method.NAME != "pfcm":
            outputs.skip("TYPICALITY")
        with options.open_stack(inputs, sources) as stack:
            classify_stack(outputs, model, stack, inputs.feedback, bands=bands)


TOOLS = [Supervised, ApplyModel]
