"""Every cleaning step in one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import parameters as p
from .. import styles
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class CleanSurvey(Tool):
    ID = "cleansurvey"
    GROUP = "clean"

    def displayName(self) -> str:
        return tr("Clean a survey")

    def about(self) -> list[str]:
        return [tr("Removes spikes, stagger, stripes and the steps between grids, with nothing to tune.")]

    def keywords(self) -> str:
        return tr("magnetometry,gradiometer,process,destripe,destagger,despike,edge match")

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Survey")),
            p.number("GRID_SIZE", tr("Grid length along the traverses (m)"), low=0),
            p.number("GRID_WIDTH", tr("Grid width across the traverses (m)"), low=0),
            p.raster_output("OUTPUT", tr("Cleaned survey")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.survey.cleaning import clean

        size, width = inputs.optional_number("GRID_SIZE"), inputs.optional_number("GRID_WIDTH")
        result = clean(inputs.raster(), grid_size=size, grid_width=width, feedback=inputs.feedback)
        outputs.raster("OUTPUT", result, styles.survey(result.values))


TOOLS = [CleanSurvey]
