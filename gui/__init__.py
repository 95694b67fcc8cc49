"""The α-cut panel. It needs numpy and rasterio, so it is imported only when the user opens it."""
