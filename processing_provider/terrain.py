"""What the tools that read a DEM share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..algorithms.language import tr
from . import parameters as p
from . import styles

if TYPE_CHECKING:
    import numpy as np

    from .inputs import Inputs

_METRES = (None, 1.0, 0.3048, 0.01)
_HEIGHTS = ("#3f7f4f", "#a9c47f", "#efe3a4", "#b9855a", "#f5f0ec")
_AMOUNTS = ("#fff7e0", "#f0a04b", "#7f2704")
_CURVATURES = ("#2166ac", "#f7f7f7", "#b2182b")
_WATER = ("#f6efcf", "#7fcdbb", "#0c2c84")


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


def layers_style(names: Sequence[str], sample: np.ndarray) -> str:
    """Shows the first layer that the user does not have already."""
    from ..algorithms.mapping.terrain.layers import shown_range

    index = next((index for index, name in enumerate(names) if name != "elevation"), 0)
    name, (low, high) = names[index], shown_range(sample[index])
    if name.endswith(("curvature", "convexity")):
        return styles.ramp(_CURVATURES, -max(-low, high), max(-low, high), index + 1)
    colours = _HEIGHTS if name == "elevation" else _AMOUNTS if name in ("slope", "acv", "steepness") else _WATER
    return styles.ramp(colours, low, high, index + 1)
