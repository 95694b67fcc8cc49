"""The zip in QGIS desktop itself: installing, dialogs, the panel, batch mode, and reloading."""

import shutil
from pathlib import Path

import pytest
from desktop import in_desktop
from package import build


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs xvfb-run")
def test_a_session_in_qgis_desktop(tmp_path):
    in_desktop(Path(__file__).with_name("desktop_session.py"), "session", build(tmp_path), tmp_path)
    assert (tmp_path / "3.tif").exists()
