"""Removing the faults of fieldwork from a survey: spikes, stagger, stripes, and the offsets and drift of its grids."""

from .filters import Filters, filter_survey
from .layout import Layout
from .operations import METHODS, Destaggered, clean, despike, destagger, destripe, edgematch, removed
from .survey import MAX_CELLS, GridLag

__all__ = [
    "MAX_CELLS",
    "METHODS",
    "Destaggered",
    "Filters",
    "GridLag",
    "Layout",
    "clean",
    "despike",
    "destagger",
    "destripe",
    "edgematch",
    "filter_survey",
    "removed",
]
