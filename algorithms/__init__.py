"""Arrays and files in, arrays and files out. Nothing in here imports QGIS."""
