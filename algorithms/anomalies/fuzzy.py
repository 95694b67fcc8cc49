"""The words that fuzzy rules are written in (Zadeh's minimum, maximum and complement).

Each takes numbers or arrays. Numbers bypass numpy, since every feature is put through the rules on its own.
"""

from __future__ import annotations

from functools import reduce
from typing import Any

import numpy as np


def ramp(value: Any, none: float, full: float) -> Any:
    """Membership 0 at ``none`` and 1 at ``full``, straight between them. It falls if ``full`` is the lesser."""
    share = (value - none) / (full - none)
    if isinstance(share, np.ndarray):
        return share.clip(0, 1)
    return min(max(float(share), 0.0), 1.0)


def all_of(*memberships: Any) -> Any:
    return reduce(np.minimum, memberships) if np.ndarray in map(type, memberships) else min(memberships)


def any_of(*memberships: Any) -> Any:
    return reduce(np.maximum, memberships) if np.ndarray in map(type, memberships) else max(memberships)


def not_(membership: Any) -> Any:
    return 1 - membership
