"""The tools. Each module lists its own in ``TOOLS``.

These modules load with QGIS, even where rasterio or scipy is missing. They import ``algorithms`` (all but ``errors``
and ``language``), numpy and the reports inside ``execute`` only.
"""
