"""Run the tests on real QGIS, installing it first if needed. Further arguments go to pytest."""

from __future__ import annotations

import argparse
import sys

from environment import ROOT, add_qgis_option, run

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_qgis_option(parser)
    options, pytest_arguments = parser.parse_known_args()
    arguments = pytest_arguments or ["--numprocesses=2", "--dist=loadfile", "--quiet", str(ROOT / "tests")]
    sys.exit(run(["python", "-m", "pytest", *arguments], options.qgis))
