"""Field files, recognised by their content. Each format is a module with ``recognises`` and ``read``."""

from __future__ import annotations

from . import archive, gdal, geometrics_stn, geoplot, grad601, terrasurveyor, text
from .contents import Contents, FieldFile, Points, Traverses

# Plain text takes whatever is left, so it comes last.
_FORMATS = (geoplot, terrasurveyor, gdal, archive, geometrics_stn, grad601)

__all__ = ["Contents", "FieldFile", "Points", "Traverses", "read_field_file"]


def read_field_file(file: FieldFile) -> Contents:
    """What a file holds. Dummies are NaN."""
    return next((module for module in _FORMATS if module.recognises(file)), text).read(file)
