"""Selecting readings by strength: the crisp cut and the fuzzy α-cut of Miller, Nelson, Cannon and Cannon (2009)."""

from __future__ import annotations

import math
import os
from contextlib import ExitStack
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..language import tr
from ..raster import Metadata, Raster, Stack, Writer, with_step
from ..raster.memory import no_values
from ..robust import median_and_spread

ALPHA = 0.98
SLOPE = 40.0
"""At α = 0.98 this slope keeps 95% of the stated range."""

_NOISE_SDS = 2.0
_HEARTH_NT, _HEARTH_SDS = 90.0, 40.0
_SAMPLE = 500_000


class Sign(IntEnum):
    POSITIVE = 0
    NEGATIVE = 1
    BOTH = 2


@dataclass(frozen=True)
class Background:
    """The level of the soil and the SD of its noise, in nT."""

    level: float
    noise: float

    @classmethod
    def of(cls, values: np.ndarray) -> Background:
        """The median and MAD, taken again without the anomalies, which on a busy site inflate even the MAD."""
        level, noise = median_and_spread(values)
        for _ in range(3):
            level, noise = median_and_spread(values[np.abs(values - level) <= 2.5 * noise])
            noise *= 1.015  # what trimming at 2.5 SD takes from the MAD of normal noise
        return cls(level, noise)


@dataclass(frozen=True)
class Cut:
    """Readings of about ``lower`` to ``upper`` nT, by a generalised bell. An infinite ``slope`` makes it crisp.

    The limits are those of positive anomalies. Negative ones are their mirror image about ``mirror``.
    """

    lower: float
    upper: float
    slope: float = SLOPE
    alpha: float = ALPHA
    sign: Sign = Sign.POSITIVE
    mirror: float = 0.0

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The readings that are kept, ends included, for each sign."""
        half = (self.upper - self.lower) / 2
        trimmed = half * (1 - _kept_share(self.alpha, self.slope))
        low, high = self.lower + trimmed, self.upper - trimmed
        positive, negative = (low, high), (2 * self.mirror - high, 2 * self.mirror - low)
        return [[positive], [negative], [negative, positive]][self.sign]

    def keeps(self, values: np.ndarray) -> np.ndarray:
        """True where the membership is at least α."""
        kept = np.zeros(values.shape, bool)
        for low, high in np.array(self.intervals, np.result_type(values, np.float32)):
            kept |= (values >= low) & (values <= high)
        return kept

    def membership(self, values: np.ndarray) -> np.ndarray:
        """μ of each reading, and NaN for NoData."""
        centre, half = (self.lower + self.upper) / 2, (self.upper - self.lower) / 2
        centres = [[centre], [2 * self.mirror - centre], [centre, 2 * self.mirror - centre]][self.sign]
        distance = np.minimum.reduce([np.abs(values - np.float64(centre)) for centre in centres]) / half
        with np.errstate(over="ignore", under="ignore"):
            return (1 / (1 + distance ** (2 * self.slope))).astype(np.float32)

    def describe(self) -> str:
        """The kept intervals, for a message."""
        spans = [tr("{low:.6g} to {high:.6g} nT", low=round(a, 3), high=round(b, 3)) for a, b in self.intervals]
        return spans[0] if len(spans) == 1 else tr("{first} and {second}", first=spans[0], second=spans[1])


def _kept_share(alpha: float, slope: float) -> float:
    """The kept interval as a share of the stated range."""
    return math.exp(min(math.log(1 / alpha - 1) / (2 * slope), 50))


def choose_cut(
    background: Background,
    *,
    lower: float | None = None,
    upper: float | None = None,
    slope: float | None = None,
    alpha: float = ALPHA,
    sign: Sign = Sign.POSITIVE,
) -> Cut:
    """Fill in the limits and slope that are left out.

    Automatic limits are placed so that at α = 0.98 the kept interval runs from just above the noise to above the
    strongest hearths. They do not move with ``alpha``, so a lower α always keeps more.
    """
    if not 0 < alpha < 1:
        raise InputError(tr("α (ALPHA) is {value:g}. Give a number above 0 and below 1, such as 0.98.", value=alpha))
    if slope is not None and not slope >= 0.1:
        raise InputError(tr("The slope (SLOPE) is {value:g}. Give 0.1 or more, or leave it out.", value=slope))
    given = [limit for limit in (lower, upper) if limit is not None]
    if sign != Sign.POSITIVE and given and max(given) <= 0 and min(given) < 0:
        # The user typed the negative readings themselves, rather than their strength.
        lower, upper = sorted(map(abs, given)) if len(given) == 2 else (upper and -upper, lower and -lower)
    # A gradiometer reads zero over plain soil. Typed limits are mirrored there, unless this is a total field.
    mirror = background.level if not given or abs(background.level) > 1000 else 0.0
    level = 2 * mirror - background.level if sign == Sign.NEGATIVE else background.level
    weakest = level + _NOISE_SDS * background.noise
    strongest = level + max(_HEARTH_NT, _HEARTH_SDS * background.noise)
    if lower is None and not background.noise > 0:
        raise InputError(tr("The readings are all the same, so no limits can be taken from them. Check the survey."))
    if slope is None:
        slope = SLOPE
        if lower is None:
            # Steep enough to rise from 0.5 to 0.98 within half the noise, or plain soil would be a member.
            reach = (strongest if upper is None else upper) - weakest
            slope = max(SLOPE, round(math.log(ALPHA / (1 - ALPHA)) * reach / (2 * background.noise)))
    if lower is None and upper is None:
        margin = (strongest - weakest) / 2 * (1 / _kept_share(ALPHA, slope) - 1)
        lower, upper = weakest - margin, strongest + margin
    elif lower is None or upper is None:
        stretch = 2 / (1 + _kept_share(ALPHA, slope))
        if upper is not None:
            lower = upper - (upper - weakest) * stretch
        elif lower is not None:
            upper = lower + (strongest - lower) * stretch
    if lower is None or upper is None or not -math.inf < lower < upper < math.inf:
        raise InputError(
            tr(
                "The lower limit (LOWER, {lower:g} nT) must be below the upper limit (UPPER, {upper:g} nT). Give both.",
                lower=lower,
                upper=upper,
            )
        )
    return Cut(lower, upper, slope, alpha, sign, mirror)


def sample_readings(stack: Stack, feedback: Feedback = SILENT) -> np.ndarray:
    """The valid readings of a survey's first band: all of them, or about half a million from all over it."""
    parts, stride = [], 1
    for values in feedback.map(stack.read, stack.blocks()):
        parts.append(values[0][~np.isnan(values[0])][::stride].copy())
        if sum(part.size for part in parts) > 3 * _SAMPLE:
            parts, stride = [np.concatenate(parts)[::3]], 3 * stride
    readings = np.concatenate(parts)
    if readings.size == 0:
        raise no_values(stack.readers[0].name)
    return readings


def selection_metadata(metadata: Metadata, step: str, **settings: object) -> Metadata:
    """Metadata that marks a raster as selected cells, which clustering tools then group by position."""
    return with_step({**metadata, "kind": "selection"}, step, **settings)


def selection(raster: Raster, keep: np.ndarray, step: str, **settings: object) -> Raster:
    """The readings where ``keep`` is true, and NoData elsewhere."""
    values = np.where(keep, raster.values, np.float32(np.nan))
    return replace(raster, values=values, metadata=selection_metadata(raster.metadata, step, **settings))


def write_cut(
    stack: Stack,
    cut: Cut,
    output: str | os.PathLike[str],
    membership: str | os.PathLike[str] | None = None,
    feedback: Feedback = SILENT,
) -> int:
    """Write the readings that are kept, and optionally μ of every cell. Returns the number of cells kept."""
    settings = {"kept_nt": cut.intervals}
    if math.isinf(cut.slope):
        metadata = selection_metadata(stack.metadata, "crispcut", **settings)
    else:
        bell = {"lower": cut.lower, "upper": cut.upper, "slope": cut.slope, "alpha": cut.alpha}
        metadata = selection_metadata(stack.metadata, "alphacut", **bell, **settings)
    kept = valid = 0
    with ExitStack() as files:
        readings = files.enter_context(Writer(output, stack.grid, metadata=metadata, feedback=feedback))
        grades = None
        if membership:
            about = {"kind": "interest", "history": metadata["history"]}
            grades = files.enter_context(Writer(membership, stack.grid, metadata=about, feedback=feedback))
        for block in feedback.each(stack.blocks(2)):
            values = stack.read(block)[0]
            keep = cut.keeps(values)
            kept, valid = kept + int(np.count_nonzero(keep)), valid + int(np.count_nonzero(~np.isnan(values)))
            readings.write(block, np.where(keep, values, np.float32(np.nan)))
            if grades:
                grades.write(block, cut.membership(values))
        if not kept:
            raise InputError(
                tr(
                    "The cut keeps no cells: no reading is within {interval}. Widen the limits (LOWER and UPPER), "
                    "or leave them out.",
                    interval=cut.describe(),
                )
            )
    feedback.info(
        tr(
            "Kept {kept} of {valid} cells ({share:.1%}): the readings of {interval}.",
            kept=kept,
            valid=valid,
            share=kept / valid,
            interval=cut.describe(),
        )
    )
    return kept
