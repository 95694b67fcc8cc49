"""Fixtures for every test. Importing this loads the checkout as the package ``fuzzyground``."""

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

    Postprocessing.iface = None  # as in any QGIS without a window; pytest-qgis puts a stand-in there
    plugin = fuzzyground.classFactory(None)
    plugin.initProcessing()
    yield plugin.provider
    plugin.unload()


@pytest.fixture
def run(provider):
    """``run("fcm", INPUT=...)`` runs one of our tools. The result is its outputs, with the messages in ``.log``."""
    from support import run_tool

    return run_tool
