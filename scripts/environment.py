"""Run a command inside conda-forge's QGIS, installing it into a cache on first use.

    python scripts/environment.py [--qgis 3.40] COMMAND ...

The cache is ``$FUZZYGROUND_CACHE``, or ``~/.cache/fuzzyground``. This file needs only the standard library.
"""

from __future__ import annotations

import argparse
import asyncio
import fcntl
import hashlib
import importlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("FUZZYGROUND_CACHE", Path.home() / ".cache" / "fuzzyground")).resolve()

# With an older SQLite than these, QGIS stops on an undefined symbol.
QGIS_VERSIONS = {
    "3.44": ["qgis=3.44", "python=3.12", "sqlite>=3.50"],
    "3.40": ["qgis=3.40", "python=3.11", "sqlite>=3.45"],
}
DEFAULT_QGIS = "3.44"
CONDA_PACKAGES = ["pip", "numpy", "scipy", "rasterio", "matplotlib-base"]
PIP_PACKAGES = ["pytest>=8,<10", "pytest-qgis>=2.1,<5", "pytest-xdist>=3,<4", "ruff==0.14.*", "mypy==1.18.*"]
INSTALLER = "py-rattler>=0.15,<1"


def run(command: Sequence[str | Path], qgis: str = DEFAULT_QGIS) -> int:
    """Run a command with the given QGIS activated, and return its exit status."""
    activation = prepare(qgis) / "activate.sh"
    inherited = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}
    variables = {"QT_QPA_PLATFORM": "offscreen", "PYTHONNOUSERSITE": "1", **inherited}
    # Activation lets PROJ download grids, which would make results depend on the network.
    script = 'source "$0" && PROJ_NETWORK=OFF exec "$@"'
    return subprocess.call(["bash", "-c", script, activation, *command], env=variables)


def prepare(qgis: str) -> Path:
    """Return the folder that holds this QGIS. A change to the package lists gives a new folder."""
    specs = QGIS_VERSIONS[qgis] + CONDA_PACKAGES
    digest = hashlib.sha256(" ".join(specs + PIP_PACKAGES).encode()).hexdigest()[:8]
    prefix = CACHE / f"qgis-{qgis}-{digest}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{prefix.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "activate.sh").exists():
            print(f"Installing QGIS {qgis} into {prefix}. This happens once and takes a few minutes.", flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            _install(specs, prefix)
    return prefix


def _install(specs: list[str], prefix: Path) -> None:
    installer = CACHE / f"installer-{sys.implementation.cache_tag}"
    if not (installer / "rattler").exists():
        _pip(Path(sys.executable), "--target", str(installer), INSTALLER)
    sys.path.insert(0, str(installer))
    rattler = importlib.import_module("rattler")
    shell = importlib.import_module("rattler.shell")

    async def create() -> None:
        records = await rattler.solve(["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, cache_dir=CACHE / "packages", show_progress=False)

    asyncio.run(create())
    _pip(prefix / "bin" / "python", *PIP_PACKAGES)
    activation = shell.activate(prefix, shell.ActivationVariables(), shell.Shell.bash)
    # Written last: its presence marks a finished installation.
    (prefix / "activate.sh").write_text(activation.script, encoding="utf-8")


def _pip(python: Path, *arguments: str) -> None:
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", *arguments])


def add_qgis_option(parser: argparse.ArgumentParser) -> None:
    """Give a script the ``--qgis`` option."""
    parser.add_argument("--qgis", choices=QGIS_VERSIONS, default=DEFAULT_QGIS, help="QGIS version (%(default)s)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Run a command inside conda-forge's QGIS.")
    add_qgis_option(parser)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    sys.exit(run(options.command or ["true"], options.qgis))
