"""One class out of a membership raster."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterString

from ...algorithms.language import tr
from .. import parameters as p
from .. import styles
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class ExtractClass(Tool):
    ID = "extractclass"
    GROUP = "maps"

    def displayName(self) -> str:
        return tr("Extract one class")

    def about(self) -> list[str]:
        return [
            tr("Saves the membership of one class as a raster of its own, in the colour of that class."),
            tr("Use it to pass one class on to another tool, in a model or a script."),
        ]

    def keywords(self) -> str:
        return tr("band,membership,split,layer")

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Memberships")),
            p.described(QgsProcessingParameterString("CLASS", tr("Class (its number or name)"))),
            p.raster_output("OUTPUT", tr("Membership of the class")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.classes import find_class
        from ...algorithms.mapping.memberships import classes_of, extract_class
        from ...algorithms.raster import Stack

        with Stack([inputs.source()], feedback=inputs.feedback) as stack:
            classes = classes_of(stack)
            index = find_class(classes, inputs.text("CLASS"))
            path = outputs.raster_path("OUTPUT", stack.grid, styles.membership(classes[index].colour))
            extract_class(stack, index, path, inputs.feedback)


TOOLS = [ExtractClass]
