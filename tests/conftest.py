"""Fixtures for every test. Importing this loads the checkout as the package ``fuzzyground``."""

import gc

import pytest
from checkout import ROOT, import_checkout

fuzzyground = import_checkout()


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the third-party data in ../shared")
    return folder


@pytest.fixture(scope="session")
def provider(qgis_app, qgis_processing):
    """The plugin's provider, registered as QGIS would register it."""
    from processing.gui import Postprocessing
    from qgis.core import QgsProcessingContext
    from qgis.PyQt import sip
    from qgis.PyQt.QtCore import QThreadPool

    # Idle drawing threads otherwise end after 30 s, in the middle of some other test.
    QThreadPool.globalInstance().setExpiryTimeout(-1)
    Postprocessing.iface = None  # as in any QGIS without a window; pytest-qgis puts a stand-in there
    plugin = fuzzyground.classFactory(None)
    plugin.initProcessing()
    yield plugin.provider
    plugin.unload()
    # Caught errors keep their contexts alive, and a layer that is freed after QGIS has closed crashes GDAL.
    for context in [item for item in gc.get_objects() if type(item) is QgsProcessingContext]:
        if sip.ispyowned(context) and not sip.isdeleted(context):
            context.temporaryLayerStore().removeAllMapLayers()


@pytest.fixture
def run(provider):
    """``run("fcm", INPUT=...)`` runs one of our tools. The result is its outputs, with the messages in ``.log``."""
    from support import run_tool

    return run_tool
