"""What a DEM says about the land: slope, curvatures, drainage and landforms."""
