"""Cleaning a survey in one step, and the steps that correct its levels."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import parameters as p
from ..cleaning import CleaningTool, layout_of, layout_parameters

if TYPE_CHECKING:
    from ...algorithms.raster import Raster
    from ..inputs import Inputs
    from ..outputs import Outputs


class CleanSurvey(CleaningTool):
    ID = "cleansurvey"

    def displayName(self) -> str:
        return tr("Clean a survey (all steps)")

    def about(self) -> list[str]:
        return [
            tr("Removes spikes, stagger, stripes, drift and the steps between grids, with nothing to tune."),
            tr(
                "Use it straight after import. Pits, iron and ditches are kept, even ditches that run along the "
                "traverses. The other tools of this group do one step each, with more control."
            ),
            tr(
                "To check the result, ask for what was removed. It should show stripes, grids and the zig-zag "
                "fringes of stagger, but no solid features."
            ),
        ]

    def keywords(self) -> str:
        return tr("magnetometry,gradiometer,process,automatic,destripe,destagger,despike,edge match")

    def result_label(self) -> str:
        return tr("Cleaned survey")

    def options(self) -> list[Any]:
        return layout_parameters()

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import clean

        return clean(survey, **asdict(layout_of(inputs)), feedback=inputs.feedback)


class Destripe(CleaningTool):
    ID = "destripe"

    def displayName(self) -> str:
        return tr("Destripe")

    def about(self) -> list[str]:
        return [
            tr("Removes the stripes that heading error, unbalanced sensors and drift leave along the traverses."),
            tr(
                "The default method keeps ditches that run along the traverses. Zero-median and zero-mean traverse "
                "set every line of every grid to zero, as other programs do, and so erase such ditches."
            ),
        ]

    def keywords(self) -> str:
        return tr("stripes,heading error,zero mean traverse,zero median traverse,ZMT,level")

    def result_label(self) -> str:
        return tr("Destriped survey")

    def options(self) -> list[Any]:
        methods = [tr("Keep features along the traverses"), tr("Zero-median traverse"), tr("Zero-mean traverse")]
        return [
            p.choice("METHOD", tr("Method"), methods),
            *layout_parameters(),
            p.flag(
                "LEVEL_GRIDS",
                tr("Also match the edges of the grids"),
                True,
                help=tr("For the first method. If off, each grid keeps its offset and drift."),
                advanced=True,
            ),
        ]

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import METHODS, destripe

        method, level = METHODS[inputs.choice("METHOD")], inputs.flag("LEVEL_GRIDS")
        return destripe(survey, layout=layout_of(inputs), method=method, level_grids=level, feedback=inputs.feedback)


class EdgeMatch(CleaningTool):
    ID = "edgematch"

    def displayName(self) -> str:
        return tr("Match grid edges")

    def about(self) -> list[str]:
        return [
            tr("Removes each grid's offset and drift, so that the grids join without steps."),
            tr(
                "Use it when a survey looks like a patchwork. Broad changes in the ground are kept, and so are stripes."
            ),
        ]

    def keywords(self) -> str:
        return tr("edge match,seams,mosaic,zero mean grid,drift,deslope,level")

    def result_label(self) -> str:
        return tr("Edge-matched survey")

    def options(self) -> list[Any]:
        return layout_parameters()

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import edgematch

        return edgematch(survey, layout=layout_of(inputs), feedback=inputs.feedback)


class Despike(CleaningTool):
    ID = "despike"

    def displayName(self) -> str:
        return tr("Despike")

    def about(self) -> list[str]:
        return [
            tr("Replaces single wild readings with the mean of their neighbours along the traverse."),
            tr(
                "Only readings too narrow to come from the ground are replaced, so pits stay whole and iron stays "
                "recognisable. To tone iron down for a figure, clip the survey instead."
            ),
        ]

    def keywords(self) -> str:
        return tr("spikes,outliers,dropouts,noise")

    def result_label(self) -> str:
        return tr("Despiked survey")

    def options(self) -> list[Any]:
        return [p.number("THRESHOLD", tr("Least height of a spike (times the noise)"), 6, low=1, high=1000)]

    def apply(self, survey: Raster, inputs: Inputs, outputs: Outputs) -> Raster:
        from ...algorithms.survey.cleaning import despike

        return despike(survey, threshold=inputs.number("THRESHOLD"), feedback=inputs.feedback)


TOOLS = [CleanSurvey, Destripe, EdgeMatch, Despike]
