"""Compositional kriging: from memberships at points to maps that are not negative and sum to 1."""

from .layout import bounds_of, kriging_grid
from .model import Kriging, LeaveOneOut, fit_kriging
from .samples import Samples, prepare_samples
from .variogram import Variogram

__all__ = [
    "Kriging",
    "LeaveOneOut",
    "Samples",
    "Variogram",
    "bounds_of",
    "fit_kriging",
    "kriging_grid",
    "prepare_samples",
]
