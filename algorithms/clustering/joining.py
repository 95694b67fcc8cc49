"""Joining the pieces into which Gustafson–Kessel cuts a straight line.

Its objective would rather halve a long, full ditch than part two small pits, and the whole ditch is then no stable
class: the pits' classes stretch out towards it. So the pieces stay in the fit, and their memberships are added up.
"""

from __future__ import annotations

import numpy as np

from .counts import tie
from .distances import covariances
from .fitting import Solution
from .validity import crisp, moment_sums

_LEAST_ELONGATION = 4


def join_lines(solution: Solution) -> np.ndarray | None:
    """Each piece's share (class, piece) of each class, or None if no pieces are joined.

    Two are joined when together they are long and thin, and take up no more hypervolume than apart.
    """
    pieces = moment_sums(solution, crisp(solution.memberships(solution.data.sample)))
    members = np.eye(solution.count)
    while len(members) > 2:
        first, second = np.triu_indices(len(members), 1)
        sums = np.vstack([members, members[first] + members[second]]) @ pieces
        shapes = covariances(sums, 2)[1] + solution.data.extent
        widths, lengths = np.sqrt(np.maximum(np.linalg.eigvalsh(shapes), 1e-12)).T
        sizes, pairs = widths * lengths, slice(len(members), None)
        growth = sizes[pairs] / (sizes[first] + sizes[second])
        growth[lengths[pairs] < _LEAST_ELONGATION * widths[pairs]] = np.inf
        best = growth.argmin()
        if growth[best] > 1 + tie(solution.data.space):
            break
        members[first[best]] += members[second[best]]
        members = np.delete(members, second[best], axis=0)
    if len(members) == solution.count:
        return None
    masses = members * pieces[:, 0]
    shares = masses / masses.sum(1, keepdims=True)
    centres = shares @ solution.method.unpack(solution.runs.states[0])[0]
    return shares[np.lexsort(np.round(centres.T[::-1], 3))]
