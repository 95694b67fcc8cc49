"""Fuzzy inference, and the interpretation of a survey as classified features."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsGeometry, QgsLineString, QgsMultiPolygon, QgsPolygon, QgsProcessingParameterString

from ...algorithms.language import tr
from .. import feature_styles, styles
from .. import parameters as p
from ..maps import map_outputs, write_map_outputs
from ..tool import Tool
from .cuts import sign_names

if TYPE_CHECKING:
    import numpy as np

    from ...algorithms.anomalies.evidence import Search
    from ...algorithms.anomalies.features import Feature
    from ...algorithms.anomalies.outlines import Outline
    from ...algorithms.raster import Metadata, Raster
    from ..inputs import Inputs
    from ..outputs import Outputs


class FuzzyInference(Tool):
    ID = "fuzzyinference"
    GROUP = "anomalies"

    def displayName(self) -> str:
        return tr("Select readings (fuzzy inference)")

    def about(self) -> list[str]:
        return [
            tr("Keeps the cells that belong to pits and ditches, and leaves out noise, geology and iron."),
            tr(
                "A cell is of interest if it is strong for its surroundings and its neighbours support it, or if it "
                "continues a line, unless it is near iron. Use it on a cleaned survey in place of an α-cut, where "
                "that keeps too much noise or loses faint features."
            ),
        ]

    def keywords(self) -> str:
        return tr("rules,select,anomaly,magnetometry,gradiometer,noise")

    def define(self) -> list[Any]:
        return [
            *_search_parameters(),
            p.raster_output("OUTPUT", tr("Selected readings")),
            p.raster_output("MEMBERSHIP", tr("Membership in 'of interest'"), optional=True),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.anomalies.inference import infer_interest
        from ...algorithms.robust import display_range

        survey, search = _read(inputs)
        kept, membership = infer_interest(survey, search, inputs.feedback.part(0, 0.9))
        low, high = display_range(survey.values)
        outputs.raster("OUTPUT", kept, styles.selection((low + high) / 2, (high - low) / 7))
        outputs.raster("MEMBERSHIP", membership, styles.interest())


class FindFeatures(Tool):
    ID = "findfeatures"
    GROUP = "anomalies"

    def displayName(self) -> str:
        return tr("Find and classify features")

    def about(self) -> list[str]:
        return [
            tr("Draws the ditches, pits and iron of a cleaned magnetometer survey as polygons that you can edit."),
            tr(
                "Each feature gets a membership in linear, compact, ferrous and natural. It is uncertain if no class "
                "wins. The settings come from the survey's own noise and sampling. To find walls too, look for both "
                "signs."
            ),
            tr("The result is a first interpretation. Check it against the greyscale plot before you rely on it."),
        ]

    def keywords(self) -> str:
        return tr("interpretation,ditch,pit,hearth,wall,iron,dipole,archaeology,magnetometry,gradiometer,report")

    def define(self) -> list[Any]:
        return [
            *_search_parameters(),
            p.described(QgsProcessingParameterString("TITLE", tr("Title of the report"), optional=True), advanced=True),
            p.features_output("OUTPUT", tr("Features"), p.POLYGONS),
            p.features_output("LINES", tr("Centre lines"), p.LINES, optional=True, create=True),
            p.raster_output("MEMBERSHIP", tr("Memberships"), optional=True),
            *(output for output in map_outputs() if output.name() in ("MEMBERSHIP_FOLDER", "MEMBERSHIP_LAYERS")),
            p.report_output(),
            p.number_output("FEATURE_COUNT", tr("Number of features")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.anomalies.features import find_features
        from ...algorithms.raster import with_step

        survey, search = _read(inputs)
        feedback = inputs.feedback
        features = find_features(survey, search, feedback.part(0, 0.7))
        counts = Counter(feature.feature_class for feature in features)
        for name, label in feature_styles.class_labels().items():
            feedback.info(f"{label}: {counts[name]}")
        if not features:
            feedback.warn(
                tr("Nothing stands out from the noise, so the layer is empty. A lower α finds fainter features.")
            )
        outputs.results["FEATURE_COUNT"] = len(features)
        _write_vectors(outputs, features, survey.grid.crs)
        history = with_step(survey.metadata, self.ID, **search.settings())["history"]
        if outputs.wants("MEMBERSHIP") or outputs.wants("MEMBERSHIP_FOLDER"):
            _write_memberships(outputs, features, survey, history)
        if outputs.wants("REPORT"):
            from ..reports.features import feature_report

            title = inputs.text("TITLE")
            outputs.text("REPORT", feature_report(survey, features, history, feedback.part(0.85, 1), title=title))


def _search_parameters() -> list[Any]:
    latitude = tr(
        "Leave it out to take the field's direction from the survey's own pits. Give it for a survey near the "
        "magnetic equator that has few pits. It is negative south of that equator."
    )
    return [
        p.raster("INPUT", tr("Cleaned survey")),
        p.choice("SIGN", tr("Anomalies"), sign_names()),
        p.number("ALPHA", tr("Least membership, α"), 0.5, low=0, high=1, help=tr("A lower α keeps more cells.")),
        p.number("INCLINATION", tr("Magnetic inclination (°)"), low=-90, high=90, help=latitude, advanced=True),
        p.number(
            "DECLINATION",
            tr("Magnetic north (° clockwise from the map's north)"),
            0,
            low=-360,
            high=360,
            help=tr("Used only with an inclination."),
            advanced=True,
        ),
        p.flag(
            "TOTAL_FIELD",
            tr("Total-field sensors (caesium, proton)"),
            help=tr("Used only with an inclination."),
            advanced=True,
        ),
        p.band(),
        *p.area(),
    ]


def _read(inputs: Inputs) -> tuple[Raster, Search]:
    from ...algorithms.anomalies.cuts import Sign
    from ...algorithms.anomalies.evidence import MAX_CELLS, Search

    search = Search(
        Sign(inputs.choice("SIGN")),
        inputs.number("ALPHA"),
        inputs.optional_number("INCLINATION"),
        inputs.number("DECLINATION"),
        inputs.flag("TOTAL_FIELD"),
    )
    return inputs.raster(limit=MAX_CELLS), search


def _write_vectors(outputs: Outputs, features: list[Feature], crs: str) -> None:
    from ...algorithms.anomalies.rules import CLASSES
    from ..sinks import fields_of, write_features

    measures = ("peak_nt", "area_m2", "length_m", "width_m", "bearing")
    fields = fields_of({"number": int, "class": str, **dict.fromkeys((*CLASSES, *measures), float)})
    attributes = [
        [
            number,
            f.feature_class,
            *(round(v, 3) for v in (*f.memberships, f.peak, f.area, f.length, f.width, f.bearing)),
        ]
        for number, f in enumerate(features, 1)
    ]
    areas = ((_polygons(feature.outline), row) for feature, row in zip(features, attributes))
    write_features(
        outputs, "OUTPUT", fields, areas, geometry=Qgis.WkbType.MultiPolygon, crs=crs, style=feature_styles.polygons
    )
    lines = (
        (QgsGeometry(_path(feature.centre_line)), row)
        for feature, row in zip(features, attributes)
        if feature.feature_class == "linear" and feature.centre_line is not None
    )
    write_features(
        outputs, "LINES", fields, lines, geometry=Qgis.WkbType.LineString, crs=crs, style=feature_styles.centre_lines
    )


def _path(points: np.ndarray) -> QgsLineString:
    return QgsLineString(*points.T.tolist())


def _polygons(outline: Outline) -> QgsGeometry:
    whole = QgsMultiPolygon()
    for outer, *holes in outline:
        part = QgsPolygon()
        part.setExteriorRing(_path(outer))
        for hole in holes:
            part.addInteriorRing(_path(hole))
        whole.addGeometry(part)
    return QgsGeometry(whole)


def _write_memberships(outputs: Outputs, features: list[Feature], survey: Raster, history: list[Metadata]) -> None:
    from ...algorithms.anomalies.features import membership_bands
    from ...algorithms.anomalies.rules import CLASSES
    from ...algorithms.classes import MapClass
    from ...algorithms.mapping.maps import Graded

    feedback = outputs.inputs.feedback
    bands = membership_bands(features, survey, feedback.quiet())
    write_map_outputs(
        outputs,
        survey.grid,
        survey.grid.blocks(),
        lambda block: Graded(bands[:, block[0], block[1]].astype("float32")),
        [MapClass(name, feature_styles.COLOURS[name]) for name in CLASSES],
        history=history,
        feedback=feedback.part(0.7, 0.85),
    )


TOOLS = [FindFeatures, FuzzyInference]
