"""The α-cut and the crisp cut."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import parameters as p
from .. import styles
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


def sign_names() -> list[str]:
    return [tr("Positive (pits, ditches, hearths)"), tr("Negative (walls, banks)"), tr("Both")]


class CrispCut(Tool):
    ID = "crispcut"
    GROUP = "anomalies"

    def displayName(self) -> str:
        return tr("Select readings (crisp cut)")

    def about(self) -> list[str]:
        return [
            tr("Keeps the readings between two exact limits, and makes every other cell NoData."),
            tr("Use it when you know the limits, or to compare with the α-cut. Cluster the result to group its cells."),
            _automatic_limits(),
        ]

    def keywords(self) -> str:
        return tr("threshold,select,anomaly,magnetometry,gradiometer")

    def define(self) -> list[Any]:
        hint = tr("Leave it out to take it from the survey. For negative anomalies, 3 and 20 select −20 to −3 nT.")
        return [
            p.raster("INPUT", tr("Survey")),
            p.number("LOWER", tr("Weakest reading (nT)"), help=hint),
            p.number("UPPER", tr("Strongest reading (nT)"), help=hint),
            p.choice("SIGN", tr("Anomalies"), sign_names()),
            p.band(),
            *p.area(),
            p.raster_output("OUTPUT", tr("Selected readings")),
            p.number_output("KEPT_CELLS", tr("Cells kept")),
        ]

    def bell(self, inputs: Inputs) -> dict[str, Any]:
        return {"slope": math.inf}

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.anomalies.cuts import Background, Sign, choose_cut, sample_readings, write_cut
        from ...algorithms.raster import Stack

        source, feedback = inputs.source(), inputs.feedback
        with Stack([source], area=inputs.area(source), feedback=feedback) as stack:
            soil = Background.of(sample_readings(stack, feedback.part(0, 0.3)))
            lower, upper = inputs.optional_number("LOWER"), inputs.optional_number("UPPER")
            cut = choose_cut(soil, lower=lower, upper=upper, sign=Sign(inputs.choice("SIGN")), **self.bell(inputs))
            feedback.info(
                tr(
                    "The soil reads {level:.2f} ± {noise:.2f} nT. The limits are {lower:.2f} and {upper:.2f} nT.",
                    level=soil.level,
                    noise=soil.noise,
                    lower=cut.lower,
                    upper=cut.upper,
                )
            )
            if math.isfinite(cut.slope):
                feedback.info(
                    tr("The bell has a slope of {slope:g}, and α is {alpha:g}.", slope=cut.slope, alpha=cut.alpha)
                )
            membership = None
            if outputs.wants("MEMBERSHIP"):
                membership = outputs.raster_path("MEMBERSHIP", stack.grid, styles.interest())
            output = outputs.raster_path("OUTPUT", stack.grid, styles.selection(soil.level, soil.noise))
            outputs.results["KEPT_CELLS"] = write_cut(stack, cut, output, membership, feedback.part(0.3, 1))


class AlphaCut(CrispCut):
    ID = "alphacut"

    def displayName(self) -> str:
        return tr("Select readings (fuzzy α-cut)")

    def about(self) -> list[str]:
        return [
            tr("Keeps the readings of about a given strength, and makes every other cell NoData."),
            tr(
                "Each reading gets a membership in 'of interest', which is 0.5 at both limits. Those that reach α are "
                "kept, and the log gives their range. Use it on a cleaned survey, then cluster the result with "
                "iterative Gustafson–Kessel."
            ),
            _automatic_limits(),
        ]

    def keywords(self) -> str:
        return tr("alpha,threshold,select,anomaly,magnetometry,gradiometer,bell")

    def define(self) -> list[Any]:
        shared = super().define()
        alpha = p.number(
            "ALPHA", tr("Least membership, α"), 0.98, low=0, high=1, help=tr("A lower α keeps more cells.")
        )
        slope = p.number(
            "SLOPE",
            tr("Slope of the bell"),
            low=0,
            help=tr("Left out, it is 40 or steeper, which keeps nearly all of the range. 2 keeps only its middle."),
            advanced=True,
        )
        membership = p.raster_output("MEMBERSHIP", tr("Membership in 'of interest'"), optional=True)
        return [*shared[:4], alpha, slope, *shared[4:], membership]

    def bell(self, inputs: Inputs) -> dict[str, Any]:
        return {"slope": inputs.optional_number("SLOPE"), "alpha": inputs.number("ALPHA")}


def _automatic_limits() -> str:
    return tr(
        "Without limits it keeps everything from just above the soil's noise to above the strongest hearths, and so "
        "leaves out the extreme readings of iron."
    )


TOOLS = [AlphaCut, CrispCut]
