"""What tests of several topics share."""

from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from qgis.core import QgsMapRendererSequentialJob, QgsMapSettings, QgsProcessingFeedback
from qgis.PyQt.QtCore import QSize

UTM = Affine(1, 0, 500_000, 0, -1, 5_700_000)


class Log(QgsProcessingFeedback):
    """Collects what a tool tells the user."""

    def __init__(self):
        super().__init__()
        self.lines, self.warnings = [], []

    def pushInfo(self, text):
        self.lines.append(text)

    def pushWarning(self, text):
        self.lines.append(text)
        self.warnings.append(text)

    def reportError(self, text, fatal=False):
        self.lines.append(text)


class Outputs(dict):
    log = ""
    warnings = ""


def plain(value):
    if isinstance(value, list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Path) else value


def run_tool(name, feedback=None, context=None, **parameters):
    import processing

    feedback = feedback or Log()
    values = {key: plain(value) for key, value in parameters.items()}
    outputs = Outputs(processing.run(f"fuzzyground:{name}", values, feedback=feedback, context=context))
    outputs.log, outputs.warnings = "\n".join(feedback.lines), "\n".join(feedback.warnings)
    return outputs


def names_in(folder):
    """But for the statistics that QGIS itself leaves beside a raster, whenever it frees the layer."""
    names = {path.name for path in folder.iterdir()}
    return sorted(names - {f"{name}.aux.xml" for name in names})


def save_tif(path, values, transform=UTM, crs="EPSG:32630", names=None, dtype="float32", **profile):
    """Write (row, column) or (band, row, column) values without the plugin's help."""
    values = np.asarray(values, dtype).reshape(-1, *np.shape(values)[-2:])
    count, height, width = values.shape
    with rasterio.open(path, "w", "GTiff", width, height, count, crs, transform, dtype, **profile) as dataset:
        dataset.write(values)
        if names:
            dataset.descriptions = tuple(names)
    return path


def load_tif(path):
    """Read (band, row, column) float64 values, NaN for NoData, without the plugin's help."""
    with rasterio.open(path) as dataset:
        return dataset.read(masked=True).astype(float).filled(np.nan)


def run_and_load(name, **parameters):
    """Run a tool as the toolbox does, loading its outputs into the current project."""
    import processing

    values = {key: plain(value) for key, value in parameters.items()}
    return processing.runAndLoadResults(f"fuzzyground:{name}", values, feedback=Log())


def render(layers, size=600, extent=None):
    """Draw layers, the first on top, into a QImage."""
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(layers[0].crs())
    settings.setOutputSize(QSize(size, size))
    settings.setExtent(extent or settings.fullExtent())
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()
