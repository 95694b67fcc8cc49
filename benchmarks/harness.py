"""What the benchmarks share. Importing this makes the checkout importable as ``fuzzyground``."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
sys.path.extend([str(ROOT / "scripts"), str(ROOT / "tests")])

from checkout import import_checkout, qgis_process_variables, start_qgis  # noqa: E402
from environment import CACHE  # noqa: E402

__all__ = [
    "ROOT",
    "SHARED",
    "Comparison",
    "best_time",
    "processing",
    "qgis_process_variables",
    "run_peer",
    "run_tool",
    "table",
]
import_checkout()


@dataclass(frozen=True)
class Comparison:
    """One job, timed here and in a peer or baseline during the same run. ``target`` is the wanted speed-up."""

    job: str
    seconds: float
    peer: str
    peer_seconds: float
    target: float | None = None
    note: str = ""


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table."""
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (header, ["---"] * len(header), *rows))


def best_time(work: Callable[[], object], repeats: int = 3) -> float:
    """The least wall time of some runs, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


@cache
def processing() -> Any:
    """The ``processing`` module of a QGIS that is started on first use."""
    return start_qgis()


def run_tool(name: str, **parameters: object) -> dict[str, Any]:
    """``processing.run`` on one of our tools, starting QGIS on first use."""
    values = {key: str(value) if isinstance(value, Path) else value for key, value in parameters.items()}
    return processing().run(f"fuzzyground:{name}", values)


def run_peer(requirements: list[str], program: str, *arguments: object, folder: Path | None = None) -> str:
    """Run a program of a virtual environment that holds ``requirements``, and return what it printed.

    The first call builds the environment, so make one such as ``run_peer(requirements, "python", "-V")`` untimed.
    """
    home = CACHE / f"peer-{hashlib.sha256(' '.join(requirements).encode()).hexdigest()[:8]}"
    ours = ("PYTHONPATH", "PROJ_", "GDAL_", "QT_", "QGIS_")
    variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    if not (home / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", home], env=variables, check=True)
        subprocess.run([home / "bin" / "pip", "install", "--quiet", *requirements], env=variables, check=True)
        (home / "ready").touch()
    command = [str(home / "bin" / program), *map(str, arguments)]
    return subprocess.run(command, env=variables, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout
