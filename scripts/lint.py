"""Run ruff on all code, and mypy on the plugin's source."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from environment import CACHE, ROOT, run


def main() -> int:
    failures = run(["ruff", "check", ROOT]) + run(["ruff", "format", "--check", ROOT])
    with tempfile.TemporaryDirectory() as folder:
        # The checkout can have any name, and mypy takes a package's name from its folder.
        Path(folder, "fuzzyground").symlink_to(ROOT)
        options = ["--config-file", str(ROOT / "pyproject.toml"), "--cache-dir", str(CACHE / "mypy")]
        failures += run(["env", f"MYPYPATH={folder}", "mypy", *options, "-p", "fuzzyground"])
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
