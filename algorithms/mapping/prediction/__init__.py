"""Mapping a property that was observed in the field, through the classes of a membership raster."""

from .model import PropertyModel, fit_property, write_property
from .observations import Observations, read_observations
from .typical import Method

__all__ = ["Method", "Observations", "PropertyModel", "fit_property", "read_observations", "write_property"]
