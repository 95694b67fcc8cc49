"""Run the benchmarks on real QGIS, installing it and the peers first if needed. See ``--help``."""

from __future__ import annotations

import sys

from environment import ROOT, run

if __name__ == "__main__":
    sys.exit(run(["python", ROOT / "benchmarks" / "run.py", *sys.argv[1:]]))
