"""The report of a survey's interpretation, for a client."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import QgsApplication

from ...algorithms.language import fill, tr
from ...algorithms.survey.metadata import SurveyInfo
from ..feature_styles import COLOURS, class_labels
from ..inputs import qgis_crs
from .page import Page, Swatch
from .survey_plots import greyscale_plot, interpretation_map, trace_plot

if TYPE_CHECKING:
    from ...algorithms.anomalies.features import Feature
    from ...algorithms.feedback import Feedback
    from ...algorithms.raster import Metadata, Raster

_ROWS_PER_CLASS = 200
_LONGEST_TEXT = 300


def feature_report(
    survey: Raster, features: Sequence[Feature], history: Sequence[Metadata], feedback: Feedback, *, title: str = ""
) -> str:
    page = Page(title or tr("Magnetometer survey: interpretation"))
    page.paragraph(
        tr(
            "The features below were found and classified automatically, from their magnetic anomalies alone. Only "
            "excavation can confirm what they are, and remains without magnetic contrast do not show."
        )
    )
    _summary(page, survey, features)
    page.heading(tr("Greyscale plot"))
    page.figure(greyscale_plot(survey), tr("The cleaned readings. Positive anomalies are dark."), dpi=130)
    feedback.step(0.3)
    page.heading(tr("XY trace plot"))
    figure, every = trace_plot(survey)
    caption = tr("Readings along the traverses, positive upwards, with the strongest clipped. Iron gives sharp spikes.")
    if every > 1:
        caption += " " + tr("One traverse in {count} is drawn.", count=every)
    page.figure(figure, caption, dpi=130)
    feedback.step(0.6)
    page.heading(tr("Interpretation"))
    caption = tr("Numbers refer to the table. The arrow points to the north of the map's grid.")
    page.figure(interpretation_map(survey, features), caption, dpi=130)
    feedback.step(0.9)
    _feature_table(page, features)
    page.heading(tr("Processing history"))
    steps = (step for step in history if isinstance(step, Mapping))
    page.table([tr("Step"), tr("Settings")], [(_tool_name(s.get("step")), _text(s.get("settings"))) for s in steps])
    return page.html()


def _summary(page: Page, survey: Raster, features: Sequence[Feature]) -> None:
    info, (across, along) = SurveyInfo.of(survey.metadata), survey.grid.spacing
    readings, crs = int(np.isfinite(survey.values).sum()), qgis_crs(survey.grid.crs)
    facts = [
        (tr("Surveyed area"), fill("{:.3g} ha", readings * across * along / 1e4)),
        (tr("Readings"), str(readings)),
        (tr("Cell size"), fill("{:.3g} × {:.3g} m", along, across)),
        (tr("Coordinate system"), crs.userFriendlyIdentifier() if crs.isValid() else tr("Local grid")),
        (tr("Instrument"), info.instrument),
        *list(info.details.items())[:20],
    ]
    page.heading(tr("Summary"))
    page.table([tr("Survey"), ""], [(_text(name), _text(value)) for name, value in facts if value])
    areas = {name: [f.area for f in features if f.feature_class == name] for name in COLOURS}
    rows = [
        (Swatch(label, COLOURS[name]), len(areas[name]), round(sum(areas[name])))
        for name, label in class_labels().items()
    ]
    page.table([tr("Class"), tr("Features"), tr("Area (m²)")], rows)


def _feature_table(page: Page, features: Sequence[Feature]) -> None:
    page.heading(tr("Features"))
    rows = []
    for name, label in class_labels().items():
        for number, f in [(n, f) for n, f in enumerate(features, 1) if f.feature_class == name][:_ROWS_PER_CLASS]:
            sizes = (round(value, 1) for value in (f.peak, f.area, f.length, f.width, *f.centre))
            rows.append(
                (
                    number,
                    Swatch(label.partition(" (")[0], COLOURS[name]),
                    round(max(f.memberships), 2),
                    *sizes,
                    round(f.bearing, 0),
                )
            )
    if len(rows) < len(features):
        page.paragraph(
            tr("Only the {count} largest of each class are listed. The layer holds all.", count=_ROWS_PER_CLASS)
        )
    sizes_header = [tr("Peak (nT)"), tr("Area (m²)"), tr("Length (m)"), tr("Width (m)")]
    page.table([tr("No."), tr("Class"), tr("Membership"), *sizes_header, "X", "Y", tr("Bearing (°)")], rows)


def _tool_name(step: object) -> str:
    tool = QgsApplication.processingRegistry().algorithmById(f"fuzzyground:{step}")
    return tool.displayName() if tool else _text(step)


def _text(value: object) -> str:
    """Anything that a raster's metadata may hold, in one short line."""
    if isinstance(value, Mapping):
        value = "; ".join(f"{name}: {_text(item)}" for name, item in value.items() if item is not None)
    text = (
        value
        if isinstance(value, str)
        else fill("{:.6g}", value)
        if isinstance(value, float)
        else json.dumps(value, ensure_ascii=False)
    )
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"
