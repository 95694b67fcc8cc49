"""Clipping, smoothing and interpolating a survey."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import parameters as p
from ..cleaning import CleaningTool

if TYPE_CHECKING:
    from ...algorithms.raster import Raster
    from ..inputs import Inputs
    from ..outputs import Outputs


class FilterSurvey(CleaningTool):
    ID = "filtersurvey"

    def displayName(self) -> str:
        return tr("Filter a survey")

    def about(self) -> list[str]:
        return [
            tr("Removes the broad background, smooths, interpolates or clips a survey, to prepare it for a figure."),
            tr("Set only the filters that you want. With none set, a 10 m high-pass is applied."),
            tr("Clean the survey first, and look for features in the unfiltered survey: filters change their shapes."),
        ]

    def keywords(self) -> str:
        return tr("clip,high pass,low pass,smooth,interpolate,resample,fill gaps,geology")

    def result_label(self) -> str:
        return tr("Filtered survey")

    def options(self) -> list[Any]:
        def size(name: str, label: str, help: str, advanced: bool = False) -> Any:
            return p.number(name, label, low=0, high=100_000, help=help, advanced=advanced)

        return [
            size(
                "HIGH_PASS",
                tr("High-pass width (m)"),
                tr("Removes changes broader than this, such as geology. Try 10."),
            ),
            size("LOW_PASS", tr("Low-pass width (m)"), tr("Smooths away detail finer than this. Try 0.75.")),
            size("CELL_SIZE", tr("Interpolate to square cells of (m)"), tr("Try the distance between readings.")),
            p.number("CLIP_LOW", tr("Clip readings below (nT)")),
            p.number("CLIP_HIGH", tr("Clip readings above (nT)")),
            size("FILL_GAPS", tr("Fill gaps up to (m)"), tr("Wider gaps and the survey's outline stay NoData."), True),
        ]

    def more_outputs(self) -> list[Any]:
        return []

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import Filters, filter_survey

        filters = Filters(**{item.name: inputs.optional_number(item.name.upper()) for item in fields(Filters)})
        return filter_survey(survey, filters, inputs.feedback)


TOOLS = [FilterSurvey]
