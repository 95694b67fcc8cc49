"""What the cleaning tools share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..algorithms.language import tr
from . import parameters as p
from . import styles
from .tool import Tool

if TYPE_CHECKING:
    from ..algorithms.raster import Raster
    from ..algorithms.survey.cleaning import Layout
    from .inputs import Inputs
    from .outputs import Outputs


class CleaningTool(Tool):
    """A tool from a survey to a survey. A subclass gives ``options`` and ``apply``."""

    GROUP = "clean"

    def options(self) -> list[Any]:
        raise NotImplementedError

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        raise NotImplementedError

    def result_label(self) -> str:
        raise NotImplementedError

    def more_outputs(self) -> list[Any]:
        return [p.raster_output("REMOVED", tr("What was removed"), optional=True)]

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Survey")),
            *self.options(),
            p.band(),
            p.raster_output("OUTPUT", self.result_label()),
            *self.more_outputs(),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ..algorithms.survey.cleaning import MAX_CELLS, removed
        from ..algorithms.survey.metadata import SurveyInfo

        before = inputs.raster(limit=MAX_CELLS)
        after = self.apply(before, inputs, outputs)
        units = str(SurveyInfo.of(after.metadata).units) if "survey" in after.metadata else ""
        outputs.raster("OUTPUT", after, styles.survey(after.values), band=units)
        if outputs.wants("REMOVED"):
            faults = removed(before, after)
            outputs.raster("REMOVED", faults, styles.survey(faults.values), band=units, visible=False)


def layout_parameters() -> list[Any]:
    return [
        p.number(
            "GRID_SIZE",
            tr("Grid length along the traverses (m)"),
            low=0,
            help=tr("If not set, it comes from the import, or else from the grid edges that show in the readings."),
        ),
        p.number(
            "GRID_WIDTH",
            tr("Grid width across the traverses (m)"),
            low=0,
            help=tr("Needed only if the grids are not square."),
            advanced=True,
        ),
        p.choice(
            "TRAVERSES",
            tr("Direction of the traverses"),
            [
                tr("As imported, or else along the rows"),
                tr("Along the raster's rows"),
                tr("Along the raster's columns"),
            ],
            advanced=True,
        ),
    ]


def layout_of(inputs: Inputs) -> Layout:
    from ..algorithms.survey.cleaning import Layout

    traverses = (None, "rows", "columns")[inputs.choice("TRAVERSES")]
    return Layout(inputs.optional_number("GRID_SIZE"), inputs.optional_number("GRID_WIDTH"), traverses)
