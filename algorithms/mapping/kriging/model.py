"""A fitted kriging model: memberships anywhere, and their leave-one-out error."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from ...feedback import SILENT, Feedback
from ...raster import Area, Block, Grid
from .neighbours import PATCH, nearest_points, patch_order
from .samples import Samples
from .solver import nearest_composition, ordinary_kriging
from .variogram import SampleVariograms, Variogram, fit_variograms, sample_variograms

_FEW_POINTS = 1000
_MOST_LEFT_OUT = 5000
# Targets × neighbours² × parts in one piece of work: a small fraction of a second, so that cancelling is quick.
_PIECE_WORK = 1 << 23


@dataclass(frozen=True)
class LeaveOneOut:
    """Compositions (point, part) as observed, and as predicted from the other points in three ways."""

    observed: np.ndarray
    kriged: np.ndarray
    inverse_distance: np.ndarray
    plain: np.ndarray

    def rmse(self, predicted: np.ndarray) -> float:
        return float(np.sqrt(np.mean((predicted - self.observed) ** 2)))

    def rmse_by_part(self, predicted: np.ndarray) -> np.ndarray:
        return np.sqrt(np.mean((predicted - self.observed) ** 2, axis=0))


@dataclass(frozen=True)
class Kriging:
    """Each prediction uses the ``neighbours`` nearest samples, and one variogram for each part."""

    samples: Samples
    variograms: Sequence[Variogram]
    sample_variograms: SampleVariograms
    neighbours: int
    tree: KDTree
    variances: np.ndarray

    def predict(self, targets: np.ndarray) -> np.ndarray:
        """Compositions (part, target) at places (target, axis) in metres."""
        return self._krige(targets, nearest_points(self.tree, targets, self.neighbours))

    def predict_block(
        self,
        grid: Grid,
        block: Block | None = None,
        *,
        area: Area | None = None,
        max_distance: float = math.inf,
        feedback: Feedback = SILENT,
    ) -> np.ndarray:
        """Float32 memberships (part, row, column) of a block of a grid in the samples' CRS.

        They are NaN outside ``area``, and farther than ``max_distance`` metres from all samples.
        """
        part = grid.part(block or grid.whole)
        inside = area.inside(part) if area else np.ones(part.shape, bool)
        memberships = np.full((len(self.variograms), *part.shape), np.nan, np.float32)

        def fill(piece: Block) -> None:
            places, wanted = part.places(piece), inside[piece]
            if max_distance < math.inf:
                wanted = wanted & (self.tree.query(places)[0] <= max_distance)
            if wanted.any():
                rows, columns = patch_order(wanted)
                memberships[:, piece[0].start + rows, piece[1].start + columns] = self.predict(places[rows, columns])

        # Square pieces have the fewest different sets of neighbours.
        side = max(math.isqrt(self._piece_size()) // PATCH, 1) * PATCH
        pieces = [
            (slice(row, min(row + side, part.height)), slice(column, min(column + side, part.width)))
            for row in range(0, part.height, side)
            for column in range(0, part.width, side)
        ]
        list(feedback.map(fill, pieces))
        return memberships

    def leave_one_out(self, feedback: Feedback = SILENT) -> LeaveOneOut:
        """Predict each sample, or 5,000 at random: by kriging, by inverse squared distance, and as the plain mean."""
        places, parts = self.samples.places, self.samples.parts
        chosen = np.sort(np.random.default_rng(0).permutation(len(places))[:_MOST_LEFT_OUT])
        distances, others = self.tree.query(places[chosen], range(2, min(self.neighbours + 1, len(places)) + 1))
        pieces = np.array_split(np.arange(len(chosen)), math.ceil(len(chosen) / self._piece_size()))
        kriged = list(feedback.map(lambda piece: self._krige(places[chosen[piece]], others[piece]), pieces))
        weights = (distances[:, :1] / distances) ** 2
        weighted = np.array([(part[others] * weights).sum(axis=1) for part in parts.T]) / weights.sum(axis=1)
        plain = (parts.sum(axis=0) - parts[chosen]) / (len(parts) - 1)
        return LeaveOneOut(parts[chosen], np.hstack(kriged).T, weighted.T, plain)

    def _krige(self, targets: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
        samples = self.samples
        predictions, freedom = ordinary_kriging(samples.places, samples.parts, self.variograms, targets, neighbours)
        # Each kriging variance counts relative to its part's variance. In a plain sum, a class that is all but absent
        # would take as much of the shortfall from 1 as any other, and so appear where no sample has it.
        return nearest_composition(predictions, freedom * self.variances[:, None])

    def _piece_size(self) -> int:
        return max(_PIECE_WORK // (max(self.neighbours, 16) ** 2 * len(self.variograms)), 1)


def fit_kriging(samples: Samples, *, neighbours: int | None = None, nugget: bool = True) -> Kriging:
    """Fit a variogram to each part. Without a ``nugget``, predictions pass through the samples."""
    tree = KDTree(samples.places, leafsize=16)
    if neighbours is None:
        # Where the neighbours change, the map has a faint seam. Few points leave wide gaps, in which those show.
        neighbours = 32 if tree.n <= _FEW_POINTS else 16
    sample = sample_variograms(tree, samples.parts)
    variograms = fit_variograms(sample, nugget=nugget)
    return Kriging(samples, variograms, sample, min(neighbours, tree.n), tree, samples.parts.var(axis=0))
