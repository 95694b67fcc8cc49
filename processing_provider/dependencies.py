"""The Python packages that the tools need, and how to get them on each platform."""

from __future__ import annotations

import importlib.util
import platform
import sys
import traceback
from pathlib import Path

from ..algorithms.errors import FuzzyGroundError
from ..algorithms.language import tr

PACKAGES = ("numpy", "scipy", "rasterio", "matplotlib")


def require_packages() -> None:
    """Raise an error with installation steps unless every package is there."""
    missing = [name for name in PACKAGES if not _importable(name)]
    if missing:
        raise FuzzyGroundError(
            tr(
                "This QGIS lacks Python packages that Fuzzy Ground needs: {packages}. {steps} Then restart QGIS.",
                packages=", ".join(missing),
                steps=installation_steps(missing, installation_kind()),
            )
        )


def broken_package(error: ImportError) -> str:
    """What to say when a package is there but does not load, as after an upgrade of QGIS or its GDAL."""
    files = {part for frame in traceback.extract_tb(error.__traceback__) for part in Path(frame.filename).parts}
    involved = [name for name in PACKAGES if name in files or name == (error.name or "").partition(".")[0]]
    return tr(
        "A Python package that Fuzzy Ground needs does not load ({error}). Remove it and install it again. {steps}",
        error=error,
        steps=installation_steps(involved or list(PACKAGES), installation_kind()),
    )


def _importable(name: str) -> bool:
    try:
        return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def installation_kind() -> str:
    """How this QGIS was installed: conda, flatpak, windows, macos, or the family of its Linux distribution."""
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda"
    if Path("/.flatpak-info").exists():
        return "flatpak"
    if platform.system() != "Linux":
        return {"Windows": "windows", "Darwin": "macos"}.get(platform.system(), "other")
    families = {"/etc/debian_version": "debian", "/etc/redhat-release": "fedora"}
    return next((family for marker, family in families.items() if Path(marker).exists()), "other")


def installation_steps(packages: list[str], kind: str) -> str:
    """What the user does to install ``packages``."""
    names = " ".join(packages)
    system_names = " ".join(f"python3-{name}" for name in packages)
    if kind == "windows":
        return tr(
            "Close QGIS, open OSGeo4W Setup from the QGIS folder of the Start menu, choose Advanced Install, "
            "and select: {packages}.",
            packages=system_names,
        )
    if kind == "macos":
        return tr(
            "In QGIS, open Plugins > Python Console and enter: {command}",
            command=f"import pip; pip.main({['install', '--user', *packages]!r})",
        )
    commands = {
        "conda": f'conda install --prefix "{sys.prefix}" --channel conda-forge {names}',
        "flatpak": f"flatpak run --command=pip3 org.qgis.qgis install --user {names}",
        "debian": f"sudo apt install {system_names}",
        "fedora": f"sudo dnf install {system_names}",
    }
    return tr("In a terminal, run: {command}", command=commands.get(kind, f"python3 -m pip install --user {names}"))
