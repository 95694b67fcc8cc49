"""What the tools that read a DEM share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..algorithms.language import tr
from . import parameters as p

if TYPE_CHECKING:
    from .inputs import Inputs

_METRES = (None, 1.0, 0.3048, 0.01)


def dem_parameter() -> Any:
    return p.raster("INPUT", tr("Elevation model (DEM)"))


def height_unit_parameter() -> Any:
    return p.choice(
        "HEIGHT_UNIT",
        tr("Unit of heights"),
        [tr("Automatic"), tr("Metres"), tr("Feet"), tr("Centimetres")],
        help=tr("Automatic takes the unit that the file states, else that of its CRS, or metres for a CRS in degrees."),
        advanced=True,
    )


def height_unit(inputs: Inputs) -> float | None:
    """Metres in one unit of height, or None to find it from the DEM."""
    return _METRES[inputs.choice("HEIGHT_UNIT")]
