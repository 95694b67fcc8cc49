"""Build the zip that QGIS installs, as dist/fuzzyground-<version>.zip. This needs only the standard library."""

from __future__ import annotations

import argparse
import configparser
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONTENTS = (
    "__init__.py",
    "plugin.py",
    "metadata.txt",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "algorithms/**/*.py",
    "docs/*.md",
    "docs/images/*.png",
    "gui/*.py",
    "i18n/*.*",
    "icons/*.*",
    "processing_provider/**/*.py",
    "processing_provider/models/*.model3",
)
LARGEST_BYTES = 25_000_000
OWNER_FIELDS = ("email", "repository", "tracker", "homepage")


def metadata() -> configparser.SectionProxy:
    parser = configparser.ConfigParser()
    parser.read(ROOT / "metadata.txt", encoding="utf-8")
    return parser["general"]


def build(folder: Path) -> Path:
    """Write the zip into ``folder``. Its entries carry no dates, so the same files give the same zip."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"fuzzyground-{metadata()['version']}.zip"
    files = {file for pattern in CONTENTS for file in ROOT.glob(pattern) if not file.name.startswith(".")}
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(file.relative_to(ROOT).as_posix() for file in files):
            entry = zipfile.ZipInfo(f"fuzzyground/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, (ROOT / name).read_bytes(), zipfile.ZIP_DEFLATED)
    if path.stat().st_size > LARGEST_BYTES:
        path.unlink()
        sys.exit("The zip would be over the plugin repository's limit of 25 MB.")
    return path


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--output", type=Path, default=ROOT / "dist", help="the folder to write it in (dist)")
    print(build(arguments.parse_args().output))
    if empty := [name for name in OWNER_FIELDS if not metadata().get(name)]:
        print(f"It installs as it is. To publish it, fill in {', '.join(empty)} in metadata.txt.", file=sys.stderr)
