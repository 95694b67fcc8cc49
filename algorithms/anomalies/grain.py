"""Taking out plough marks and leftover stripes: many parallel marks of about one strength."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import product

import numpy as np
from scipy import fft

from ..robust import MAD_TO_SD
from .lattice import Lattice

_LENGTH = 16.0
_FIELD = 120.0
"""Metres over which a bearing of ploughing is taken to hold."""
_PROBES = 400


def grain(lattice: Lattice, values: np.ndarray, valid: np.ndarray, noise: float) -> np.ndarray:
    """The part of ``values`` that is grain, on up to three bearings in each field.

    The mean along a bearing is grain where it varies more than the mean along most bearings does. A robust SD
    measures that, so a lone ditch is no grain, and no more than 2.5 SDs are taken from a ditch that runs with it.
    """
    edges = [
        np.linspace(0, size, max(round(size * step / _FIELD), 1) + 1).astype(int)
        for size, step in zip(lattice.shape, lattice.spacing)
    ]
    fields = list(product(*([slice(*ends) for ends in zip(axis, axis[1:])] for axis in edges)))

    def of_field(field: tuple[slice, ...]) -> np.ndarray:
        part = replace(lattice, shape=values[field].shape)
        return _field_grain(part, values[field], valid[field], noise)

    total = np.zeros_like(values)
    for field, marks in zip(fields, lattice.feedback.quiet().map(of_field, fields)):
        total[field] = marks
    return total


def _field_grain(lattice: Lattice, values: np.ndarray, valid: np.ndarray, noise: float) -> np.ndarray:
    total = np.zeros_like(values)
    if valid.sum() * lattice.cell_area < _LENGTH**2:
        return total
    probes = lattice.points(
        *np.unravel_index(np.random.default_rng(0).choice(np.flatnonzero(valid), _PROBES), valid.shape)
    )
    excess = 1.2 + _LENGTH / math.sqrt(valid.sum() * lattice.cell_area)  # in a small field one ditch counts for much
    for _ in range(3):
        clipped = (values - total).clip(-3 * noise, 3 * noise)
        angles = np.radians(np.arange(0, 180, 2))
        spreads = _spreads(lattice, clipped, probes, angles)
        chance = np.median(spreads)
        if not spreads.max() > excess * chance > 0:
            break
        angles = angles[spreads.argmax()] + np.radians(np.arange(-1.5, 2, 0.5))
        marks = _mean_along(lattice, clipped, valid, angles[_spreads(lattice, clipped, probes, angles).argmax()])
        spread = np.maximum(lattice.running_spread(np.where(valid, marks, np.nan), 36), 1e-3 * chance)
        share = 1 - np.minimum(0.7 * chance / spread, 1) ** 2
        total += valid * share * marks.clip(-2.5 * spread, 2.5 * spread)
    return total


def _spreads(lattice: Lattice, values: np.ndarray, probes: np.ndarray, angles: np.ndarray) -> np.ndarray:
    """For each angle from the rows, the robust SD over the probes of the mean along it."""
    steps = np.linspace(-_LENGTH / 2, _LENGTH / 2, 17)[:, None]
    margin = [cells + 1 for cells in lattice.cells_in(_LENGTH / 2)]
    padded = np.pad(values, [(cells, cells) for cells in margin])
    row_stride = np.array([padded.shape[1], 1])
    starts = (np.floor(probes / lattice.spacing).astype(int) + margin) @ row_stride
    offsets = np.round(np.stack([steps * np.sin(angles), steps * np.cos(angles)], -1) / lattice.spacing).astype(int)
    means = padded.take((offsets @ row_stride)[..., None] + starts).mean(axis=0)
    return MAD_TO_SD * np.median(np.abs(means), axis=1)


def _mean_along(lattice: Lattice, values: np.ndarray, valid: np.ndarray, angle: float) -> np.ndarray:
    margin = lattice.cells_in(_LENGTH / 2)
    shape = [fft.next_fast_len(size + cells + 1, True) for size, cells in zip(values.shape, margin)]
    steps = np.linspace(-_LENGTH / 2, _LENGTH / 2, 257)
    kernel = np.zeros(shape, np.float32)
    rows, columns = (
        np.round(steps * f(angle) / step).astype(int) for f, step in zip((math.sin, math.cos), lattice.spacing)
    )
    np.add.at(kernel, (rows, columns), 1 / steps.size)
    total, weight = fft.irfft2(fft.rfft2(np.array([values, valid], np.float32), shape) * fft.rfft2(kernel), shape)
    return (total / np.maximum(weight, 0.5))[: values.shape[0], : values.shape[1]]
