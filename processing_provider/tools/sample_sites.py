"""A sampling plan from a membership raster."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsGeometry, QgsPoint

from ...algorithms.language import tr
from .. import parameters as p
from ..tool import Tool

if TYPE_CHECKING:
    from ...algorithms.classes import MapClass
    from ...algorithms.mapping.sampling import Site
    from ..inputs import Inputs
    from ..outputs import Outputs

# No name is longer than a shapefile allows.
_COLUMNS = {
    **{"site": str, "class": int, "class_name": str, "rank": int},
    **{"membership": float, "kind": str, "x": float, "y": float},
}


class SampleSites(Tool):
    ID = "samplesites"
    GROUP = "maps"

    def displayName(self) -> str:
        return tr("Choose field sites")

    def about(self) -> list[str]:
        return [
            tr("Picks the places where each class is most typical, so that few pits or augerings describe the area."),
            tr(
                "Use it before fieldwork, on the memberships from a clustering tool. Site C2-1 is the best site of "
                "class 2, and C2-2 the next. Sites T-1, T-2 and so on lie where two classes meet."
            ),
            tr("Add your observations to the sites, and map them with 'Map a soil property'."),
        ]

    def keywords(self) -> str:
        return tr("sampling,purposive,plan,survey design,soil pit,auger,points,transition,SoLIM")

    def define(self) -> list[Any]:
        extent, _ = p.area()
        return [
            p.raster("INPUT", tr("Memberships")),
            p.number("PER_CLASS", tr("Sites in each class"), 3, low=1, high=1000, whole=True),
            p.number(
                "MIN_DISTANCE",
                tr("Least distance between sites (m)"),
                low=0,
                high=2e7,
                help=tr(
                    "It holds between all sites. If left empty, it is chosen from the area and the number of sites."
                ),
            ),
            p.number(
                "TRANSITIONS", tr("Further sites in transitions between classes"), 0, low=0, high=1000, whole=True
            ),
            p.features(
                "MASK",
                tr("Accessible land"),
                p.POLYGONS,
                optional=True,
                help=tr("Sites lie only inside these polygons, such as a buffer along roads."),
            ),
            p.number(
                "MIN_MEMBERSHIP",
                tr("Least membership of a site"),
                low=0,
                high=1,
                help=tr("If left empty, it is an even share: 0.2 with five classes."),
                advanced=True,
            ),
            extent,
            p.features_output("OUTPUT", tr("Field sites"), p.POINTS),
            p.number_output("SITE_COUNT", tr("Number of sites")),
            p.number_output("DISTANCE_USED", tr("Least distance between sites (m)")),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.mapping.memberships import classes_of
        from ...algorithms.mapping.sampling import choose_sites
        from ...algorithms.raster import Stack
        from .. import fieldwork_styles
        from ..sinks import fields_of, write_features

        source, transitions = inputs.source(), inputs.integer("TRANSITIONS")
        with Stack([source], area=inputs.area(source), feedback=inputs.feedback) as stack:
            classes = classes_of(stack)
            plan = choose_sites(
                stack,
                per_class=inputs.integer("PER_CLASS"),
                min_distance=inputs.optional_number("MIN_DISTANCE"),
                transitions=transitions,
                min_membership=inputs.optional_number("MIN_MEMBERSHIP"),
                feedback=inputs.feedback,
            )
        inputs.feedback.info(
            tr("Sites: {count}, at least {distance:g} m apart.", count=len(plan.sites), distance=plan.min_distance)
        )
        write_features(
            outputs,
            "OUTPUT",
            fields_of(_COLUMNS),
            ((QgsGeometry(QgsPoint(site.x, site.y)), _attributes(site, classes)) for site in plan.sites),
            geometry=Qgis.WkbType.Point,
            crs=stack.grid.crs,
            style=fieldwork_styles.sites(classes, transitions=transitions > 0),
        )
        outputs.results.update(SITE_COUNT=len(plan.sites), DISTANCE_USED=plan.min_distance)


def _attributes(site: Site, classes: Sequence[MapClass]) -> list[Any]:
    """A label starts with a letter, or a spreadsheet would turn it into a date."""
    name, number = classes[site.band].name, site.band + 1
    if site.second is None:
        return [f"C{number}-{site.rank}", number, name, site.rank, site.membership, "typical", site.x, site.y]
    both = f"{name} / {classes[site.second].name}"
    return [f"T-{site.rank}", None, both, site.rank, site.membership, "transition", site.x, site.y]


TOOLS = [SampleSites]
