"""Summary maps and polygons from a membership raster."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsGeometry, QgsLineString, QgsPolygon

from ...algorithms.errors import InputError
from ...algorithms.language import tr
from .. import parameters as p
from .. import styles
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.classes import MapClass
    from ...algorithms.feedback import Feedback
    from ...algorithms.raster import Stack
    from ..inputs import Inputs
    from ..outputs import Outputs

_MAPS = {"COLOUR_MIX": "colour_mix", "CLASS_MAP": "class", "CONFUSION": "confusion", "ENTROPY": "entropy"}
# No name is longer than a shapefile allows.
_FIELDS = {
    "kind": str,
    "class": int,
    "class_name": str,
    "membership": float,
    "class2": int,
    "name2": str,
    "member2": float,
    "area_m2": float,
}


class SummariseMemberships(Tool):
    ID = "summarisememberships"
    GROUP = "maps"

    def displayName(self) -> str:
        return tr("Summarise memberships")

    def about(self) -> list[str]:
        return [
            tr("Turns the memberships of all classes into single maps: the class, its uncertainty, and polygons."),
            tr(
                "Use it after clustering or kriging, to draw a final map. The colour mixture shows all classes at "
                "once, and fades to white where none stands out. Confusion and entropy run from 0 (certain) to 1."
            ),
            tr("Polygons outline the core of each class, and the transition zones between two classes."),
        ]

    def keywords(self) -> str:
        return tr("defuzzify,class map,confusion,entropy,uncertainty,colour mixture,polygons,core,transition")

    def define(self) -> list[Any]:
        return [
            p.raster("INPUT", tr("Memberships")),
            p.number(
                "ALPHA",
                tr("Least membership for the class map (α)"),
                0,
                low=0,
                high=1,
                help=tr("Cells whose strongest class is weaker than this are left empty."),
            ),
            p.number("CORE", tr("Least membership of a core polygon"), 0.6, low=0, high=1),
            p.number(
                "MIN_AREA",
                tr("Least area of a polygon (m²)"),
                low=0,
                help=tr("Smaller patches join a neighbour. By default 5 cells, or more on a large map."),
            ),
            p.raster_output("CLASS_MAP", tr("Class map"), optional=True, create=True),
            p.raster_output("CONFUSION", tr("Confusion"), optional=True),
            p.raster_output("ENTROPY", tr("Entropy"), optional=True),
            p.raster_output("COLOUR_MIX", tr("Colour mixture"), optional=True, create=True),
            p.file_output("LEGEND", tr("Legend of the colour mixture"), tr("PNG files") + " (*.png)", optional=True),
            p.features_output("POLYGONS", tr("Cores and transition zones"), p.POLYGONS, optional=True),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.summaries import summary_classes, write_summaries
        from ...algorithms.raster import Stack
        from .. import summary_styles

        if not any(outputs.wants(name) for name in (*_MAPS, "LEGEND", "POLYGONS")):
            raise InputError(tr("Every output is skipped. Choose at least one."))
        feedback, wanted = inputs.feedback, [name for name in _MAPS if outputs.wants(name)]
        with Stack([inputs.source()], feedback=feedback) as stack:
            classes = summary_classes(stack)
            real = [item for item in classes if not item.extragrade]
            # Polygons come first, since they have a limit.
            share = 0.0 if not outputs.wants("POLYGONS") else 0.75 if wanted else 1.0
            if share:
                _write_zones(stack, real, outputs, feedback.part(0, share))
            looks = {
                "CLASS_MAP": styles.class_map(real),
                "CONFUSION": styles.confusion(),
                "ENTROPY": styles.confusion(),
            }
            if "COLOUR_MIX" in wanted:
                looks["COLOUR_MIX"] = summary_styles.colour_mix(classes)
            paths = {
                _MAPS[name]: outputs.raster_path(name, stack.grid, looks[name], visible=name == wanted[0])
                for name in wanted
            }
            if paths:
                write_summaries(stack, paths, alpha=inputs.number("ALPHA"), feedback=feedback.part(share, 1))
        if outputs.wants("LEGEND"):
            outputs.path("LEGEND").write_bytes(summary_styles.legend_png(classes, scale=4))


def _write_zones(stack: Stack, real: list[MapClass], outputs: Outputs, feedback: Feedback) -> None:
    from ...algorithms.mapping.zones import find_zones
    from .. import summary_styles
    from ..sinks import fields_of, write_features

    inputs, rows, present = outputs.inputs, [], set()
    least_area = inputs.optional_number("MIN_AREA")
    for zone in find_zones(stack, core=inputs.number("CORE"), least_area=least_area, feedback=feedback):
        members = [[number, real[number - 1].name, share] for number, share in zip(zone.classes, zone.memberships)]
        kind, second = ("core", [None] * 3) if len(members) == 1 else ("transition", members[1])
        rows.append((_geometry(zone.polygon["coordinates"]), [kind, *members[0], *second, zone.area]))
        present.add(zone.classes)
    style = summary_styles.zones(real, present)
    write_features(
        outputs, "POLYGONS", fields_of(_FIELDS), rows, geometry=Qgis.WkbType.Polygon, crs=stack.grid.crs, style=style
    )


def _geometry(rings: list[list[tuple[float, float]]]) -> QgsGeometry:
    outer, *holes = (QgsLineString(*map(list, zip(*ring))) for ring in rings)
    polygon = QgsPolygon()
    polygon.setExteriorRing(outer)
    for hole in holes:
        polygon.addInteriorRing(hole)
    return QgsGeometry(polygon)


TOOLS = [SummariseMemberships]
