"""Choosing field sites from a membership raster."""

from .sites import Plan, Site, choose_sites

__all__ = ["Plan", "Site", "choose_sites"]
