"""The fuzzy rules: what is iron, which cells are of interest, and which class a feature belongs to."""

from __future__ import annotations

import numpy as np

from .fuzzy import all_of, any_of, not_, ramp

CLASSES = ("linear", "compact", "ferrous", "natural")
IRON_NT = 150.0
"""Readings that soil and hearths rarely reach."""


def litter_membership(spikes: float) -> float:
    """A survey is littered if it has many more faint, sharp ``spikes`` a hectare than chance gives."""
    return float(ramp(spikes, 15, 50))


def iron_membership(
    *,
    peak: np.ndarray,
    noise: np.ndarray,
    height: np.ndarray,
    sharpness: np.ndarray,
    turn: np.ndarray,
    fit: np.ndarray,
    line_fit: np.ndarray,
    surroundings: np.ndarray,
    littered: float,
) -> np.ndarray:
    """An anomaly is iron if its source is shallow, or is magnetised its own way, or if it is very strong.

    ``height`` is metres from the sensor down to the best dipole, and ``sharpness`` how much better that fits than a
    deep one, in units of the noise. ``turn`` is degrees from the soil's magnetisation. ``fit`` is the share that the
    dipole explains, and ``line_fit`` what a line explains against it. ``surroundings`` is the strongest reading about
    3 m away against the peak. On ``littered`` ground a faint, narrow anomaly is more likely a scrap than a pit.
    """
    believable = any_of(ramp(sharpness, 1.5, 3.5), ramp(peak / noise, 8, 14), littered)
    shallow = all_of(ramp(height - 0.09 * littered, 0.85, 0.55), believable, ramp(line_fit, 1.1, 0.9))
    turned, alone = ramp(turn, 35, 65), ramp(surroundings, 0.5, 0.25)
    own_way = all_of(turned, alone, ramp(fit, 0.5, 0.8), ramp(peak / noise, 6, 12), ramp(peak, 5, 15))
    kiln_or_iron = all_of(ramp(peak / IRON_NT, 0.5, 1.5), any_of(0.5, turned, ramp(peak / IRON_NT, 1, 4)))
    return any_of(shallow, own_way, all_of(kiln_or_iron, ramp(peak / noise, 10, 20)))


def bipolar_membership(*, strength: float, trough: float) -> float:
    """A tangle of iron that no dipole fits is strong, in units of the noise, beside a trough that is nearly as deep."""
    return float(all_of(ramp(strength, 8, 16), ramp(trough, 0.35, 0.65)))


def interest_membership(
    *, strength: np.ndarray, density: float, support: np.ndarray, continuity: np.ndarray, iron: np.ndarray
) -> np.ndarray:
    """A cell is of interest if it is strong and supported, or if it continues a line; unless it is near iron.

    ``strength`` is its height above the local background in units of the local noise. ``support`` is its height
    against that of the anomaly it belongs to. ``continuity`` and ``iron`` are memberships already.
    ``density`` is how many faint but sure anomalies the survey has to a hectare.
    """
    # Where many anomalies are only just sure, one that is a little fainter is likely real too. Elsewhere it is noise.
    enough = 4.5 - 0.68 * float(ramp(density, 2, 15))
    strong, supported = ramp(strength, enough - 1.5, enough + 1.5), ramp(support, 0.2, 0.6)
    return all_of(any_of(all_of(strong, supported), continuity), not_(iron))


def line_confidence(
    *, contrast: float, length: float, width: float, evenness: float, lumpiness: float, dip: float
) -> float:
    """A crest is a line if it is clear for its length, longer than it is wide, and no mere row of spots."""
    clear = all_of(ramp(contrast, 1.3, 2.3), ramp((contrast - 1) * np.sqrt(length), 4.5, 9))
    long = all_of(ramp(length / max(width, 1.2), 2.5, 4.5), any_of(ramp(length, 5, 9), ramp(contrast, 5, 9)))
    steady = all_of(ramp(evenness, 0.6, 0.8), any_of(ramp(lumpiness, 4, 2.2), ramp(length, 18, 30)))
    unbroken = any_of(ramp(dip, 0.25, 0.05), ramp(length, 10, 17))
    return float(all_of(clear, long, steady, unbroken))


def plough_membership(company: float, height: float) -> float:
    """A line is a plough mark if it is faint, in units of the noise, and several like it run parallel."""
    return float(all_of(ramp(company, 2, 4), ramp(height, 9, 5)))


def class_memberships(
    *,
    confidence: float,
    elongation: float,
    width: float,
    height: float,
    iron: float,
    company: float = 0,
    doubt: float = 0,
) -> tuple[float, float, float, float]:
    """A soil feature's membership in linear, compact, ferrous and natural.

    ``confidence`` is how surely it is there, ``elongation`` its length over its ``width`` in metres, and ``height`` its
    usual reading in units of the noise. ``iron`` is how much iron explains it, ``company`` how many lines run parallel
    to it, and ``doubt`` how likely it is a fault of the survey.
    """
    long, faint = ramp(elongation, 2.5, 4.5), ramp(height, 6, 2.5)
    diffuse = any_of(all_of(ramp(width, 3.2, 5.8), faint), ramp(width, 9, 13))
    ploughed = plough_membership(company, height)
    dug = all_of(confidence, not_(diffuse), not_(iron), not_(doubt))
    linear, compact = all_of(dug, long, not_(ploughed)), all_of(dug, not_(long))
    natural = all_of(confidence, any_of(diffuse, ploughed), not_(iron))
    return float(linear), float(compact), float(iron), float(natural)


def winner(memberships: tuple[float, ...]) -> str:
    """The class with the greatest membership, if that reaches 0.5 and leads by 0.1. Otherwise ``uncertain``."""
    second, first = sorted(memberships)[-2:]
    return CLASSES[memberships.index(first)] if first >= 0.5 and first - second >= 0.1 else "uncertain"
