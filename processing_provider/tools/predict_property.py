"""A map of a property that was observed in the field."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterField

from ...algorithms.language import tr
from .. import parameters as p
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class PredictProperty(Tool):
    ID = "predictproperty"
    GROUP = "maps"

    def displayName(self) -> str:
        return tr("Map a soil property")

    def about(self) -> list[str]:
        return [
            tr("Maps what you observed at field sites, such as sand content or soil type, through the classes."),
            tr(
                "Each class gets a typical value from the samples, and each cell the mean of those values, weighted "
                "by its memberships. For categories, a cell gets the one with the largest share."
            ),
            tr(
                "The error is found by predicting samples that were left out. Trust the map only if that error is "
                "clearly below the error without the classes."
            ),
        ]

    def keywords(self) -> str:
        return tr("predict,soil map,soil type,texture,observations,cross-validation,digital soil mapping,SoLIM")

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Memberships")),
            p.features("SAMPLES", tr("Samples"), p.POINTS),
            QgsProcessingParameterField("FIELD", tr("Field to map"), None, "SAMPLES"),
            p.choice(
                "KIND",
                tr("Kind of values"),
                [tr("Automatic"), tr("Numbers"), tr("Categories")],
                help=tr("Choose categories if the numbers in the field are codes."),
            ),
            p.choice(
                "METHOD",
                tr("Typical value of a class"),
                [tr("Fitted to the samples"), tr("Weighted mean of the samples"), tr("The most typical sample")],
                advanced=True,
            ),
            p.flag(
                "FILL_UNSAMPLED",
                tr("Also map classes that have no sample"),
                help=tr("They take the mean of all samples, or the commonest category. Otherwise they are NoData."),
                advanced=True,
            ),
            p.raster_output("OUTPUT", tr("Predicted property")),
            p.report_output(),
            p.number_output("ERROR", tr("Cross-validated error (RMSE, or the share of wrong categories)")),
            p.number_output("BASELINE_ERROR", tr("The same error without the classes")),
            p.number_output("SAMPLE_COUNT", tr("Samples used")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.prediction import Method, fit_property, read_observations, write_property
        from ...algorithms.mapping.prediction.observations import MAX_SAMPLES
        from ...algorithms.raster import Stack
        from .. import fieldwork_styles
        from ..points import read_points
        from ..reports.prediction import cautions, error_summary, prediction_report

        feedback, field, fill = inputs.feedback, inputs.text("FIELD"), inputs.flag("FILL_UNSAMPLED")
        with Stack([inputs.source()], feedback=feedback) as stack:
            x, y, (values,) = read_points(inputs, "SAMPLES", [field], limit=MAX_SAMPLES, crs=stack.grid.crs)
            categorical = (None, False, True)[inputs.choice("KIND")]
            observed = read_observations(values, field, categorical=categorical, feedback=feedback)
            method = Method(inputs.choice("METHOD"))
            model = fit_property(stack, x, y, observed, method=method, feedback=feedback.part(0, 0.2))
            if observed.categories:
                style = fieldwork_styles.categories(observed.codes, observed.categories)
            else:
                style = fieldwork_styles.amounts(float(model.typical.min()), float(model.typical.max()))
            path = outputs.raster_path("OUTPUT", stack.grid, style)
            outputs.name_layer("OUTPUT", field)
            unsampled = write_property(stack, model, path, fill_unsampled=fill, feedback=feedback.part(0.2, 0.95))
        feedback.info(error_summary(model))
        warnings = cautions(model, unsampled, filled=fill)
        for warning in warnings:
            feedback.warn(warning)
        if outputs.wants("REPORT"):
            outputs.text("REPORT", prediction_report(model, warnings))
        outputs.results.update(ERROR=model.error, BASELINE_ERROR=model.plain_error, SAMPLE_COUNT=len(model.predicted))


TOOLS = [PredictProperty]
