"""The words that fuzzy rules are written in (Zadeh's minimum, maximum and complement)."""

from __future__ import annotations

from functools import reduce

import numpy as np
from numpy.typing import ArrayLike


def ramp(value: ArrayLike, none: float, full: float) -> np.ndarray:
    """Membership 0 at ``none`` and 1 at ``full``, straight between them. It falls if ``full`` is the lesser."""
    return np.minimum(np.maximum((np.asarray(value) - none) / (full - none), 0), 1)


def all_of(*memberships: ArrayLike) -> np.ndarray:
    return np.asarray(reduce(np.minimum, memberships))


def any_of(*memberships: ArrayLike) -> np.ndarray:
    return np.asarray(reduce(np.maximum, memberships))


def not_(membership: ArrayLike) -> np.ndarray:
    return 1 - np.asarray(membership)
