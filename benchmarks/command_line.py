"""Time and peak memory of ``qgis_process``."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from harness import qgis_process_variables

# A child starts out with its parent's peak memory on its account, so a small process has to stand in between.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class CommandLine:
    """``own_seconds`` and ``own_megabytes`` are those of QGIS itself, with the plugin loaded but no tool run."""

    def __init__(self, folder: Path) -> None:
        self._variables = qgis_process_variables(folder)
        self.own_seconds, self.own_megabytes = min(self._measure("help", "fuzzyground:fcm") for _ in range(3))

    def _measure(self, *arguments: str, request: str = "") -> tuple[float, float]:
        command = [sys.executable, "-c", _WATCHER, "qgis_process", *arguments]
        done = subprocess.run(command, input=request, env=self._variables, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(done.stderr)
        seconds, peak = map(float, done.stdout.split())
        return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)

    def run(self, name: str, parameters: Mapping[str, object]) -> tuple[float, float]:
        """Seconds in all, and peak megabytes above QGIS's own."""
        request = json.dumps({"inputs": parameters}, default=str)
        seconds, megabytes = self._measure("run", f"fuzzyground:{name}", "-", request=request)
        return seconds, megabytes - self.own_megabytes
