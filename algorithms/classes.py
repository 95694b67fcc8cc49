"""Names and colours of classes, as they are stored with memberships and models."""

from __future__ import annotations

import colorsys
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from .errors import InputError
from .language import tr

# Strong hues that show over a grey survey and a line drawing.
PALETTE = (
    *("#d62728", "#1f6fd0", "#2a9d3a", "#f28e00", "#8e3fc7", "#00b3c4"),
    *("#e8439c", "#8c5a2b", "#b5b800", "#1b2a80", "#0b6b5a", "#800030"),
)
EXTRAGRADE_COLOUR = "#4d4d4d"


@dataclass(frozen=True)
class MapClass:
    """One band of a membership raster. An extragrade band holds what belongs to no class, and comes last."""

    name: str
    colour: str
    extragrade: bool = False

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


def colour(index: int) -> str:
    """The ``#rrggbb`` colour of the class with this 0-based index."""
    if index < len(PALETTE):
        return PALETTE[index]
    red, green, blue = colorsys.hsv_to_rgb(index * 0.381966 % 1, 0.5 + 0.2 * (index % 3), 0.9 - 0.25 * (index % 2))
    return f"#{round(red * 255):02x}{round(green * 255):02x}{round(blue * 255):02x}"


def is_colour(text: str) -> bool:
    return re.fullmatch("#[0-9a-fA-F]{6}", text) is not None


def natural_order(name: str) -> list[str | int]:
    """A sort key that puts ``B2`` before ``b10``."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]{1,18})", name.casefold()))]


def named_classes(names: Sequence[str]) -> tuple[MapClass, ...]:
    """Classes with these names, in the standard colours. Control characters, which XML cannot hold, are left out."""
    return tuple(
        MapClass(re.sub(r"[\x00-\x1f]+", " ", name).strip(), colour(index)) for index, name in enumerate(names)
    )


def numbered_classes(count: int) -> tuple[MapClass, ...]:
    """Class 1, Class 2 and so on."""
    return named_classes([tr("Class {number}", number=index + 1) for index in range(count)])


def class_metadata(classes: Sequence[MapClass], kind: str = "memberships") -> dict[str, Any]:
    """The metadata of a raster with one band, or one value, for each class."""
    return {"kind": kind, "classes": [asdict(item) for item in classes]}


def stored_classes(metadata: dict[str, Any], band_names: Sequence[str]) -> tuple[MapClass, ...]:
    """The classes of a membership raster: those stored in it, else one for each band."""
    try:
        stored = [MapClass(str(c["name"]), str(c["colour"]), bool(c["extragrade"])) for c in metadata["classes"]]
    except (KeyError, TypeError):
        return named_classes(band_names)
    if not all(map(is_colour, (item.colour for item in stored))):
        stored = [replace(item, colour=colour(index)) for index, item in enumerate(stored)]
    if len(stored) == len(band_names):
        return tuple(stored)
    # Another tool has picked bands and kept the metadata of the whole.
    by_name = {item.name: item for item in stored}
    return tuple(by_name.get(item.name, item) for item in named_classes(band_names))


def find_class(classes: Sequence[MapClass], wanted: str) -> int:
    """The 0-based index of the class with this name, in any letter case, or else with this number."""
    key = wanted.strip().casefold()
    for labels in ([item.name.strip().casefold() for item in classes], [str(n + 1) for n in range(len(classes))]):
        if key in labels:
            return labels.index(key)
    known = ", ".join(f"{index + 1} ({item.name})" for index, item in enumerate(classes))
    raise InputError(tr("There is no class '{wanted}'. Give one of these: {known}.", wanted=wanted, known=known))
