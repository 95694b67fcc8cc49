"""Finding iron, and taking its anomalies out of the survey."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..survey.magnetism import dipole
from .dipoles import DEEP, Dipoles, Patches
from .lattice import Lattice
from .magnetisation import Field, common_field
from .rules import IRON_NT, iron_membership, litter_membership

_CIRCLE = np.array([(np.sin(angle), np.cos(angle)) for angle in np.arange(24) * np.pi / 12])
_WORTH_MAPPING_NT = 5.0
_CHANCE_SPIKES = 6.3e-5
"""The share of normal noise that lies beyond 4 SDs."""


@dataclass(frozen=True)
class Iron:
    """``labels`` numbers each piece or dump from 1, and ``memberships[label]`` is how surely it is iron.

    ``anomaly`` is the modelled field of all pieces, and ``doubt`` how wrong that model may be, in nT. ``field``
    gives the soil's magnetisation, which the iron was told apart from. ``suspicion`` holds, at the peak of
    each anomaly that fell short of being iron, its membership in that class. ``littered`` is the whole
    survey's membership in "strewn with scraps".
    """

    labels: np.ndarray
    memberships: np.ndarray
    anomaly: np.ndarray
    doubt: np.ndarray
    field: Field
    suspicion: np.ndarray
    littered: float


def find_iron(
    lattice: Lattice,
    values: np.ndarray,
    valid: np.ndarray,
    noise: np.ndarray,
    dumps: np.ndarray,
    field: Field | None,
) -> Iron:
    """Fit a dipole to every strong anomaly in ``values``, whose background is zero, and judge it by the rules."""
    strength = np.abs(values)
    cells = np.nonzero((strength == lattice.greatest(strength, 1.25)) & (strength > 4 * noise))
    patches = Patches(lattice, values, *cells)
    fits = patches.fit_dipoles()
    around = fits.centres[:, None] + (2 + fits.heights)[:, None, None] * _CIRCLE
    surroundings = lattice.sample(strength, around, order=0).max(axis=1, initial=0) / strength[cells]
    field = field or common_field(lattice, values, fits, surroundings < 0.6)
    if field.total:
        fits = patches.fit_dipoles(field.sensor)
    explained, own_noise = np.maximum(fits.explained, 1e-20), noise[cells]
    sharpness = np.sqrt(fits.explained - fits.explained_deep) / own_noise
    spikes = (strength[cells] < 8 * own_noise) & (fits.heights < DEEP)
    littered = litter_membership(1e4 * (spikes.sum() / np.count_nonzero(valid) - _CHANCE_SPIKES) / lattice.cell_area)
    memberships = iron_membership(
        peak=np.abs(fits.peaks),
        noise=own_noise,
        height=fits.heights,
        sharpness=sharpness,
        turn=np.degrees(np.arccos(np.clip(fits.moments @ field.direction / _sizes(fits), -1, 1))),
        fit=explained / np.maximum(fits.energy, 1e-20),
        line_fit=patches.explained_by_line(field.direction, field.sensor) / explained,
        surroundings=surroundings,
        littered=littered,
    )
    labels, first = dumps.copy(), int(dumps.max()) + 1
    iron = Iron(
        labels,
        np.concatenate([np.ones(first), memberships]),
        np.zeros_like(values),
        np.zeros_like(values),
        field,
        np.zeros(values.shape, np.float16),
        littered,
    )
    iron.suspicion[cells] = memberships * (memberships < 0.5)
    iron.doubt[labels > 0] = strength[labels > 0] + 10 * noise[labels > 0]
    nearest = np.where(labels > 0, np.float32(0), np.float32(1))
    order = [index for index in np.argsort(-np.abs(fits.peaks), kind="stable") if memberships[index] >= 0.5]
    for index in lattice.feedback.quiet().each(order):
        cell = cells[0][index], cells[1][index]
        # A lobe or the halo of a stronger piece is no piece of its own.
        if abs(values[cell] - iron.anomaly[cell]) > max(2 * iron.doubt[cell], 0.5 * strength[cell]):
            label = labels[cell] if nearest[cell] < 0.6 else first + index
            _add_piece(lattice, iron, nearest, fits, index, own_noise[index], label)
    return iron


def _sizes(fits: Dipoles) -> np.ndarray:
    return np.maximum(np.linalg.norm(fits.moments, axis=1), 1e-20)


def _add_piece(
    lattice: Lattice, iron: Iron, nearest: np.ndarray, fits: Dipoles, index: int, noise: float, label: int
) -> None:
    """Add one dipole to the model, and give it the disc that holds both its lobes."""
    centre, height, peak = fits.centres[index], fits.heights[index], abs(fits.peaks[index])
    block = lattice.window(centre, min(1 + 1.5 * height * (peak / noise) ** (1 / 3), 12))
    y, x = ((np.arange(s.start, s.stop) + 0.5) * step - at for s, step, at in zip(block, lattice.spacing, centre))
    y = y[:, None]
    model, distance = dipole(x, y, height, fits.moments[index], iron.field.sensor), np.hypot(y, x)
    misfit = np.sqrt(max(1 - fits.explained[index] / fits.energy[index], 0))
    iron.anomaly[block] += model
    # Wide traverses hide how far a dipole reaches, however well it fits them.
    reach = max(height, 0.4, 0.6 * max(lattice.spacing))
    iron.doubt[block] += (0.05 + 0.5 * misfit) * peak * (1 + (distance / reach) ** 2) ** -1.5
    # Weaker spikes are stones and scraps: removed, but not worth mapping.
    if peak > min(max(_WORTH_MAPPING_NT, 6 * noise), 12 * noise):
        radius = max(
            distance[np.abs(model) > max(4 * noise, 0.01 * peak)].max(initial=0), 0.6, 0.75 * max(lattice.spacing)
        )
        closer = distance / radius < nearest[block]
        iron.labels[block][closer] = label
        nearest[block][closer] = distance[closer] / radius


def find_dumps(lattice: Lattice, values: np.ndarray, noise: float) -> np.ndarray:
    """Labels of dumps, pipes and fences: broad areas of strong readings of both signs, some very strong."""
    labels = np.zeros(lattice.shape, np.int32)
    limit = max(6 * noise, 0.08 * IRON_NT)
    coarse = lattice.square(1.0)

    def share(cells: np.ndarray, sigma: float) -> np.ndarray:
        return coarse.smooth(lattice.means_on(coarse, cells), sigma)

    above, below = share(values > limit, 2.5), share(values < -limit, 2.5)
    cores = (np.minimum(above, below) > 0.13) & (above + below > 0.45)
    if not cores.any():
        return labels
    disturbed = cores | (share(np.abs(values) > 0.6 * limit, 1.5) > 0.4)
    areas = ndimage.binary_fill_holes(ndimage.binary_dilation(cores, np.ones((3, 3)), 8, disturbed))
    count = ndimage.label(coarse.onto(lattice, areas.astype(np.float32)) > 0.5, output=labels)
    ferrous = np.zeros(count + 1, bool)
    ferrous[labels[np.abs(values) > 0.6 * IRON_NT]] = True
    ferrous[0] = False
    return (np.cumsum(ferrous) * ferrous).astype(np.int32)[labels]
