"""Thin adapters between QGIS Processing and ``algorithms``. Nothing in here does numerics."""
