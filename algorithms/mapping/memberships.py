"""Membership rasters as inputs."""

from __future__ import annotations

import os

import numpy as np

from ..classes import MapClass, class_metadata, stored_classes
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Block, Stack, Writer


def classes_of(stack: Stack) -> tuple[MapClass, ...]:
    """The class of each band of a membership raster."""
    names = [
        name if described else tr("Class {number}", number=number)
        for number, (name, described) in enumerate(zip(stack.names, stack.described), 1)
    ]
    return stored_classes(stack.metadata, names)


def read_memberships(stack: Stack, block: Block | None = None) -> np.ndarray:
    """A block (class, row, column) of a raster that must hold memberships."""
    values = stack.read(block)
    if (values < -1e-3).any() or (values > 1.001).any():
        raise InputError(
            tr(
                "{name} has values outside 0 to 1, so it does not hold memberships. Choose the membership output of "
                "a clustering tool.",
                name=stack.readers[0].name,
            )
        )
    return values


def extract_class(stack: Stack, index: int, path: str | os.PathLike[str], feedback: Feedback = SILENT) -> None:
    """Write the band of the class with this 0-based index as a raster of its own."""
    chosen = classes_of(stack)[index]
    with Writer(path, stack.grid, [chosen.name], metadata=class_metadata([chosen]), feedback=feedback) as writer:
        for block in feedback.each(stack.blocks()):
            writer.write(block, read_memberships(stack, block)[index])
