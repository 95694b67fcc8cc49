"""Comparing numbers of classes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterString

from ...algorithms.errors import LimitError
from ...algorithms.language import tr
from .. import clustering_options as options
from .. import parameters as p
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs

_MOST_COMPARED = 20


class ChooseClasses(Tool):
    ID = "chooseclasses"
    GROUP = "clustering"

    def displayName(self) -> str:
        return tr("Choose the number of classes")

    def about(self) -> list[str]:
        return [
            tr("Tries each number of classes, compares them by several indices, and recommends one."),
            tr("Use it before clustering. It makes no maps: pass its number on to the tool of the same method."),
        ]

    def keywords(self) -> str:
        return tr("validity,partition coefficient,entropy,fpi,mpe,xie-beni,pcaes,optimal,cluster")

    def define(self) -> list[Any]:
        compare = QgsProcessingParameterString("COMPARE_FUZZINESS", tr("Other values of m to compare"), optional=True)
        return [
            *options.rasters(),
            options.most_classes(),
            options.method(),
            *options.fitting(),
            p.described(compare, tr("Such as 1.3; 1.7; 2. Each gets its own curves in the report."), advanced=True),
            *options.cells(options.SPECK_AREA),
            *options.distance(),
            *options.criterion(recluster=False),
            *options.possibilistic(),
            *options.extragrade(),
            p.report_output(),
            p.features_output("TABLE", tr("Table of indices"), p.TABLE, optional=True),
            p.number_output("CLASS_COUNT", tr("Number of classes")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.clustering.choosing import choose_classes
        from ...algorithms.clustering.settings import parse_numbers
        from ..reports.clustering import choice_report, index_columns
        from ..sinks import fields_of, write_features

        feedback = inputs.feedback
        compare = parse_numbers(inputs.text("COMPARE_FUZZINESS"), inputs.label("COMPARE_FUZZINESS"))
        if len(compare) > _MOST_COMPARED:
            raise LimitError(tr("Compare at most {limit} values of m.", limit=_MOST_COMPARED))
        with options.open_stack(inputs) as stack:
            settings = options.read_settings(inputs, len(stack.names), sweep=True)
            cells = options.read_cells(inputs, stack, feedback.part(0, 0.02), specks=settings.method == "iterativegk")
            choice = choose_classes(cells, settings, compare, feedback.part(0.02, 0.95))
        outputs.results["CLASS_COUNT"] = choice.count
        names = {name: float for name, *_ in index_columns(choice.rows[0])}
        fields = fields_of({"classes": int, "fuzziness": float, **names, "collapsed": int})
        rows = [
            (None, [row.count, row.fuzziness, *(value for *_, value in index_columns(row)), int(row.collapsed)])
            for row in choice.rows
        ]
        write_features(outputs, "TABLE", fields, rows)
        if outputs.wants("REPORT"):
            outputs.text("REPORT", choice_report(inputs, choice))


TOOLS = [ChooseClasses]
