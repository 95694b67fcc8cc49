"""One map from many memberships: the class, its confusion and entropy, and the mixture of class colours."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from ..classes import MapClass, class_metadata
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Block, Stack, Writer, with_step
from ..raster.memory import no_values
from .maps import Ranking, rank
from .memberships import classes_of, read_memberships


class Summary:
    """Memberships (band, ...) from 0 to 1, with those of the ``real`` classes apart from the ``extragrade``."""

    def __init__(self, values: np.ndarray, classes: Sequence[MapClass]) -> None:
        self.classes, self.missing = classes, np.isnan(values).any(axis=0)
        self.values = np.clip(values, 0, 1)
        self.values[:, self.missing] = np.nan
        outside = np.array([item.extragrade for item in classes])
        self.real = self.values[~outside] if outside.any() else self.values
        self.extragrade = self.values[outside].sum(axis=0)
        self.ranking: Ranking = rank(self.real)

    def class_map(self, alpha: float = 0) -> np.ndarray:
        """The class from 1; 0 where its membership is 0 or below ``alpha``."""
        labels, first, _ = self.ranking
        return labels * ((first > 0) & (first >= np.float32(alpha)))

    def entropy(self) -> np.ndarray:
        """-Σ p ln p / ln c, with the c real classes scaled to sum to 1. It is 1 where none has any membership."""
        tiny = np.finfo(np.float32).tiny
        total = self.real.sum(axis=0)
        shares = self.real / np.maximum(total, tiny)
        entropy = 0 - (shares * np.log(np.maximum(shares, tiny))).sum(axis=0)
        return np.where(total == 0, 1, np.minimum(entropy / np.float32(np.log(max(len(shares), 2))), 1))

    def colour_mix(self) -> np.ndarray:
        """Red, green, blue and alpha from 0 to 255: class colours mixed by membership, and whitened by confusion.

        After Hengl et al. (2004). An extragrade's share of a cell takes its own grey.
        """
        real = np.array([item.rgb for item in self.classes if not item.extragrade], np.float32)
        total = self.real.sum(axis=0)
        mixed = np.einsum("kc,k...->c...", real, self.real) / np.where(total > 0, total, 1)
        rest = np.maximum(1 - self.extragrade, np.float32(1e-6))
        mixed = 255 - (255 - mixed) * np.minimum((self.ranking.first - self.ranking.second) / rest, 1)
        for grey in [item.rgb for item in self.classes if item.extragrade][:1]:
            mixed += (np.reshape(grey, (3,) + (1,) * total.ndim) - mixed) * np.minimum(self.extragrade, 1)
        mixed[:, self.missing] = 0
        return np.concatenate([np.rint(mixed), 255 * ~self.missing[None]]).astype(np.uint8)


def legend_colours(classes: Sequence[MapClass], steps: int) -> np.ndarray:
    """Colours (class, step, 3) of the mixture, from a tie between all real classes to each class alone."""
    real = np.array([not item.extragrade for item in classes])
    tie, lead = real / real.sum() * (real.sum() > 1), np.linspace(0, 1, steps)
    values = tie[:, None, None] * (1 - lead) + np.eye(len(classes))[:, :, None] * lead
    return np.moveaxis(Summary(values.astype(np.float32), classes).colour_mix()[:3], 0, -1)


def summary_classes(stack: Stack) -> tuple[MapClass, ...]:
    """The class of each band, of which at least one must be real."""
    classes = classes_of(stack)
    if all(item.extragrade for item in classes):
        raise InputError(
            tr("{name} holds only the extragrade. Choose the memberships of all classes.", name=stack.readers[0].name)
        )
    return classes


def write_summaries(stack: Stack, paths: Mapping[str, Path], *, alpha: float = 0, feedback: Feedback = SILENT) -> None:
    """Write, in one pass, those of ``class``, ``confusion``, ``entropy`` and ``colour_mix`` that have a path."""
    classes = summary_classes(stack)
    real = [item for item in classes if not item.extragrade]
    formulas: dict[str, Callable[[Summary], np.ndarray]] = {
        "class": lambda summary: summary.class_map(alpha),
        "confusion": lambda summary: summary.ranking.confusion,
        "entropy": Summary.entropy,
        "colour_mix": Summary.colour_mix,
    }

    def open_map(name: str) -> Writer:
        about, bands = {"kind": name}, [name]
        options: dict[str, Any] = {}
        if name == "class":
            about = class_metadata(real, "classes")
            options = {"dtype": "uint8" if len(real) < 256 else "uint16", "classes": real}
        elif name == "colour_mix":
            bands, options = ["red", "green", "blue", "alpha"], {"dtype": "uint8", "rgb": True}
        metadata = with_step(
            {**about, "history": stack.metadata.get("history", [])}, "summarisememberships", alpha=alpha
        )
        return Writer(paths[name], stack.grid, bands, metadata=metadata, feedback=feedback, **options)

    def work(block: Block) -> tuple[bool, list[np.ndarray]]:
        summary = Summary(read_memberships(stack, block), classes)
        return bool(summary.missing.all()), [formulas[name](summary) for name in paths]

    with ExitStack() as files:
        writers = [files.enter_context(open_map(name)) for name in paths]
        blocks, empty = stack.blocks(2 * len(classes) + 8), True
        for block, (blank, maps) in zip(blocks, feedback.map(work, blocks)):
            empty &= blank
            for writer, values in zip(writers, maps):
                writer.write(block, values)
        if empty:
            raise no_values(stack.readers[0].name)
