"""Pairing the layers of a saved model with the bands of other rasters."""

from __future__ import annotations

from dataclasses import replace

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Source, Stack
from ..raster.align import same_crs
from .model import Model
from .space import CATEGORY


def match_bands(model: Model, stack: Stack, feedback: Feedback = SILENT) -> list[int]:
    """For each of the model's bands, its index in ``stack``.

    Bands are paired by name. They are paired by order only where no name speaks against it, as for tiles whose
    bands have no descriptions.
    """
    if model.space.has_position and not same_crs(stack.grid, replace(stack.grid, crs=model.space.crs)):
        raise InputError(tr("The classifier holds map positions in another CRS. Give it rasters in that CRS."))
    wanted = model.space.bands
    own = [layer.name for layer in wanted]
    for key in (str, str.casefold):
        present = [key(name) for name in stack.names]
        if all(key(name) in present for name in own) and len(set(map(key, own))) == len(own):
            return [present.index(key(name)) for name in own]
    missing = [name for name in own if name.casefold() not in present]
    names = {"missing": ", ".join(missing), "wanted": ", ".join(own), "found": ", ".join(stack.names)}
    contradicted = any(layer.named and described for layer, described in zip(wanted, stack.described))
    if len(own) != len(present) or len(missing) < len(own) or contradicted:
        raise InputError(
            tr(
                "The rasters lack these bands: {missing}. The classifier needs {wanted}, but they hold {found}. Give "
                "it the same layers, under the same names.",
                **names,
            )
        )
    feedback.warn(tr("Bands are paired by their order: {found} are taken for {wanted}.", **names))
    return list(range(len(own)))


def with_categories(model: Model, stack: Stack, bands: list[int]) -> list[Source]:
    """The stack's sources, marked so that none with a categorical band of the model is interpolated."""
    coded = {band for band, layer in zip(bands, model.space.bands) if layer.role == CATEGORY}
    sources, start = [], 0
    for reader in stack.readers:
        own = range(start, start + len(reader.bands))
        sources.append(replace(reader.source, categorical=not coded.isdisjoint(own)))
        start = own.stop
    return sources
