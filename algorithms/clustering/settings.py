"""What a user can choose about a clustering, and its limits."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

from ..errors import InputError, LimitError
from ..language import tr

MAX_CLASSES = 100
MAX_LAYERS = 500
MAX_CATEGORIES = 255
MAX_SHAPED_DIMENSIONS = 128
"""For Gustafson–Kessel and Gath–Geva, whose work grows with its square."""

METHOD_NAMES = ("fcm", "gk", "iterativegk", "gathgeva", "pfcm", "extragrades")


class Distance(IntEnum):
    EUCLIDEAN = 0
    DIAGONAL = 1
    MAHALANOBIS = 2


class Criterion(IntEnum):
    FHV = 0
    APD = 1
    PD = 2


class Tails(IntEnum):
    """Which layers have long tails shortened when they are standardised."""

    TERRAIN = 0
    ALL = 1
    NONE = 2


@dataclass(frozen=True)
class Settings:
    """``method`` is one of :data:`METHOD_NAMES`. For ``iterativegk``, ``classes`` is the most that are tried.

    Left out, ``fuzziness`` is 1.5 for values and 2 for position, and is lowered if classes would coincide.
    A layer of weight 2 counts as if it were given twice.
    """

    method: str = "fcm"
    classes: int = 5
    fuzziness: float | None = None
    standardise: bool = True
    distance: Distance = Distance.EUCLIDEAN
    weights: tuple[float, ...] = ()
    tails: Tails = Tails.TERRAIN
    seed: int = 0
    starts: int = 8
    iterations: int = 500
    criterion: Criterion = Criterion.FHV
    recluster: bool = False
    membership_weight: float | None = None
    typicality_weight: float = 1.0
    eta: float = 2.0
    extragrade_share: float | None = None

    def __post_init__(self) -> None:
        if self.method not in METHOD_NAMES:
            raise InputError(tr("The method must be one of: {names}.", names=", ".join(METHOD_NAMES)))
        if self.classes < 2:
            raise InputError(tr("The number of classes is {count}. Give 2 or more.", count=self.classes))
        if self.classes > MAX_CLASSES:
            raise LimitError(
                tr("{count} classes are past the limit of {limit}.", count=self.classes, limit=MAX_CLASSES)
            )
        if self.fuzziness is not None:
            check_fuzziness(self.fuzziness)
        if self.weights and not (all(0 <= weight < 1e12 for weight in self.weights) and any(self.weights)):
            raise InputError(tr("Layer weights (WEIGHTS) must be 0 or more, and at least one must be above 0."))
        ranges = {
            "seed": (self.seed, 0, 2**63),
            "starts": (self.starts, 1, 200),
            "iterations": (self.iterations, 1, 100_000),
            "typicality_weight": (self.typicality_weight, 0.01, 100),
            "membership_weight": (1 if self.membership_weight is None else self.membership_weight, 0.01, 100),
            "eta": (self.eta, 1.1, 10),
            "extragrade_share": (0.5 if self.extragrade_share is None else self.extragrade_share, 0.001, 0.9),
        }
        for name, (value, low, high) in ranges.items():
            if not low <= value <= high:
                raise InputError(
                    tr(
                        "{parameter} is {value:g}. Give a number from {low:g} to {high:g}.",
                        parameter=name,
                        value=value,
                        low=low,
                        high=high,
                    )
                )

    @property
    def shaped(self) -> bool:
        """Whether each class finds its own shape, so that the scale of a layer has no effect."""
        return self.method in ("gk", "iterativegk", "gathgeva")


def check_fuzziness(value: float) -> None:
    if not 1.001 <= value <= 10:
        raise InputError(
            tr(
                "The fuzziness m (FUZZINESS) is {value:g}, but must be greater than 1 (from 1.001 to 10). "
                "Try 1.5, or leave it out.",
                value=value,
            )
        )


def parse_numbers(text: str, name: str, count: int | None = None) -> tuple[float, ...]:
    """A typed list such as ``1, 2, 0.5`` or ``1; 2; 0,5``. ``count``, if known, settles what ``1,2`` means."""
    text = text.strip().strip("[]()")
    spaced = [word.strip(",") for word in re.split(r"[;\s]+", text) if word.strip(",")]
    listed = [word for word in re.split(r"[;,\s]+", text) if word]
    decimal_commas = all(word.count(",") + word.count(".") <= 1 for word in spaced)
    if count is not None:
        words = spaced if decimal_commas and len(spaced) == count else listed
    else:
        words = spaced if decimal_commas else listed
    try:
        numbers = tuple(float(word.replace(",", ".")) for word in words)
    except ValueError as error:
        raise InputError(tr("{parameter} must be numbers, such as 1; 2; 1.5.", parameter=name)) from error
    if numbers and count is not None and len(numbers) != count:
        raise InputError(
            tr(
                "{parameter} has {given} numbers for {count} layers. Give one for each band, in order.",
                parameter=name,
                given=len(numbers),
                count=count,
            )
        )
    return numbers
