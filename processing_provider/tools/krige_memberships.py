"""Membership maps from memberships at points."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterExtent, QgsProcessingParameterField

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import parameters as p
from ..maps import map_outputs, write_map_outputs
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.classes import MapClass
    from ...algorithms.mapping.kriging import Kriging, Samples
    from ..inputs import Inputs
    from ..outputs import Outputs


class KrigeMemberships(Tool):
    ID = "krigememberships"
    GROUP = "maps"

    def displayName(self) -> str:
        return tr("Krige memberships from points")

    def about(self) -> list[str]:
        return [
            tr("Interpolates memberships at points into maps that are never negative and always sum to 1."),
            tr(
                "Use it after clustering the attributes of soil samples, or on any shares of a whole, such as sand, "
                "silt and clay. Each point's values are scaled to a sum of 1, and coincident points are averaged."
            ),
            tr(
                "Variograms are fitted for you, and the report shows them with the error. Far from all points the "
                "maps are a guess: leave such cells out with a mask or a greatest distance."
            ),
        ]

    def keywords(self) -> str:
        return tr("kriging,compositional,interpolate,variogram,geostatistics,texture,fractions,points to raster")

    def define(self) -> list[Any]:
        fields = QgsProcessingParameterField(
            "FIELDS", tr("Fields with memberships or shares"), None, "INPUT", allowMultiple=True, optional=True
        )
        _, mask = p.area()
        return [
            p.features("INPUT", tr("Points"), p.POINTS),
            p.described(fields, tr("If left empty, they are the membership fields that clustering a table adds.")),
            p.number("CELL_SIZE", tr("Cell size (m)"), low=0, help=tr("If left empty, it is chosen from the points.")),
            p.flag(
                "NO_NUGGET",
                tr("Pass exactly through the points (no nugget)"),
                help=tr("Otherwise, differences between very near points count as noise, and are smoothed."),
            ),
            p.number("MAX_DISTANCE", tr("Greatest distance from a point (m)"), low=0, advanced=True),
            p.number(
                "NEIGHBOURS",
                tr("Nearest points used for each cell"),
                low=2,
                high=100,
                whole=True,
                help=tr("If left empty, it is 32, or 16 for more than 1000 points."),
                advanced=True,
            ),
            p.described(QgsProcessingParameterExtent("EXTENT", tr("Extent of the maps"), optional=True), advanced=True),
            mask,
            *map_outputs(),
            p.report_output(),
            p.number_output("RMSE", tr("Leave-one-out error (RMSE)")),
            p.number_output("IDW_RMSE", tr("The same error with inverse distance weighting")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.kriging import fit_kriging
        from ..reports.kriging import cautions, error_summary, kriging_report

        feedback = inputs.feedback
        samples, classes = _read_samples(inputs)
        neighbours = inputs.integer("NEIGHBOURS") if inputs.given("NEIGHBOURS") else None
        model = fit_kriging(samples, neighbours=neighbours, nugget=not inputs.flag("NO_NUGGET"))
        _write_maps(model, classes, inputs, outputs)
        check = model.leave_one_out(feedback.part(0.85, 0.95))
        feedback.info(error_summary(check))
        for warning in cautions(model, check):
            feedback.warn(warning)
        if outputs.wants("REPORT"):
            outputs.text("REPORT", kriging_report(model, check, classes, feedback.part(0.95, 1)))
        outputs.results.update(RMSE=check.rmse(check.kriged), IDW_RMSE=check.rmse(check.inverse_distance))


def _read_samples(inputs: Inputs) -> tuple[Samples, list[MapClass]]:
    import numpy as np

    from ...algorithms.mapping.kriging import samples
    from ...algorithms.table import to_numbers
    from ..inputs import wkt
    from ..points import read_points

    source = inputs.feature_source("INPUT")
    chosen = [name for name in inputs.value("Strings", "FIELDS") if name]
    classes = samples.field_classes(chosen or samples.membership_fields(source.fields().names()))
    if not classes:
        raise InputError(
            tr(
                "The points have no fields called membership_1, membership_2 and so on. Choose {parameter}.",
                parameter=inputs.label("FIELDS"),
            )
        )
    names = list(classes)
    samples.check_count(source.featureCount(), len(names))
    x, y, columns = read_points(inputs, "INPUT", names, limit=samples.MAX_POINTS)
    parts = np.transpose([to_numbers(columns[n], names[n]) for n in inputs.feedback.quiet().each(range(len(names)))])
    prepared = samples.prepare_samples(x, y, parts, crs=wkt(source.sourceCrs()), names=names, feedback=inputs.feedback)
    return prepared, list(classes.values())


def _write_maps(model: Kriging, classes: list[MapClass], inputs: Inputs, outputs: Outputs) -> None:
    from ...algorithms.mapping.kriging import bounds_of, kriging_grid
    from ...algorithms.mapping.maps import Graded
    from ...algorithms.raster import Block, Source, with_step

    area = inputs.area(Source("", crs=model.samples.crs))
    bounds = bounds_of(area, model.samples) if area else None
    grid = kriging_grid(model.samples, cell_size=inputs.optional_number("CELL_SIZE"), bounds=bounds)
    inputs.feedback.info(
        tr(
            "The maps have {width} × {height} cells of {size:.4g} m.",
            width=grid.width,
            height=grid.height,
            size=grid.spacing[0],
        )
    )
    mask, reach = area if inputs.given("MASK") else None, inputs.optional_number("MAX_DISTANCE") or math.inf
    within_block = replace(inputs.feedback.quiet(), threads=1)

    def compute(block: Block) -> Graded:
        return Graded(model.predict_block(grid, block, area=mask, max_distance=reach, feedback=within_block))

    step = with_step({}, KrigeMemberships.ID, neighbours=model.neighbours, nugget=not inputs.flag("NO_NUGGET"))
    write_map_outputs(
        outputs,
        grid,
        grid.blocks(1),
        compute,
        classes,
        history=step["history"],
        feedback=inputs.feedback.part(0.05, 0.85),
    )


TOOLS = [KrigeMemberships]
