"""Using the plugin from this checkout, whatever its folder is called, in scripts that run inside QGIS's Python."""

from __future__ import annotations

import atexit
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
_alive: list[object] = []


def import_checkout() -> ModuleType:
    """Import the checkout as the package ``fuzzyground``."""
    if "fuzzyground" not in sys.modules:
        spec = importlib.util.spec_from_file_location("fuzzyground", ROOT / "__init__.py")
        sys.modules["fuzzyground"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["fuzzyground"])
    return sys.modules["fuzzyground"]


def start_qgis(*, plugin: bool = True) -> ModuleType:
    """Start QGIS without a window, in an empty profile and with the plugin, and return ``processing``."""
    from qgis.core import QgsApplication

    profile = tempfile.TemporaryDirectory()
    os.environ["QGIS_CUSTOM_CONFIG_PATH"] = profile.name
    application = QgsApplication([], True)
    application.initQgis()
    import processing
    from processing.core.Processing import Processing

    Processing.initialize()
    _alive.append(application)
    if plugin:
        loaded = import_checkout().classFactory(None)
        loaded.initProcessing()
        _alive.append(loaded)
    # Starting Processing turns every warning back on, also this one of affine 3 that the plugin has silenced.
    warnings.filterwarnings("ignore", "Use `@` matmul", PendingDeprecationWarning)
    atexit.register(profile.cleanup)
    atexit.register(application.exitQgis)
    return processing


def qgis_process(name: str, parameters: Mapping[str, object], variables: Mapping[str, str]) -> dict[str, Any]:
    """Run one of our algorithms through ``qgis_process``, and return its results and its log."""
    request = json.dumps({"inputs": parameters}, default=str)
    command = ["qgis_process", "run", f"fuzzyground:{name}", "-"]
    done = subprocess.run(command, input=request, env=variables, capture_output=True, text=True, check=False)
    if done.returncode:
        reasons = [line for line in done.stderr.splitlines() if line.strip() and not line.startswith("QStandardPaths")]
        raise SystemExit("\n".join(dict.fromkeys(reasons)))
    return json.loads(done.stdout)


def qgis_process_variables(folder: Path) -> dict[str, str]:
    """Environment variables under which ``qgis_process`` has the plugin, with a profile of its own in ``folder``."""
    (folder / "plugins").mkdir()
    (folder / "plugins" / "fuzzyground").symlink_to(ROOT)
    variables = {
        **os.environ,
        "QGIS_PLUGINPATH": str(folder / "plugins"),
        "QGIS_CUSTOM_CONFIG_PATH": str(folder / "profile"),
    }
    subprocess.run(["qgis_process", "plugins", "enable", "fuzzyground"], env=variables, check=True, capture_output=True)
    return variables
