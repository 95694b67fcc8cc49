"""Time Fuzzy Ground, and print the results as Markdown. All parts together take about 40 minutes on two cores."""

from __future__ import annotations

import argparse
import importlib
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import ROOT, table

PAGE = ROOT / "docs" / "performance.md"


def beside_peers(module: str, folder: Path) -> str:
    rows = []
    for row in importlib.import_module(module).compare(folder):
        ratio = row.peer_seconds / row.seconds
        target = "" if row.target is None else f"{row.target:g}×" + ("" if ratio >= row.target else ", **missed**")
        times = f"{row.seconds:.3g} s", f"{row.peer}: {row.peer_seconds:.3g} s"
        rows.append([row.job, *times, f"**{ratio:.{0 if ratio >= 10 else 1}f}×**", target, row.note])
    return table(["Job", "Ours", "Peer or baseline", "Ratio", "Target", "Note"], rows)


def own(module: str, function: str, folder: Path) -> str:
    return getattr(importlib.import_module(module), function)(folder)


PARTS: dict[str, Callable[[Path], str]] = {
    **{
        path.stem.removesuffix("_peers"): partial(beside_peers, path.stem)
        for path in sorted(ROOT.glob("benchmarks/*_peers.py"))
    },
    "settings": partial(own, "limits", "other_settings"),
    "scale": partial(own, "limits", "at_scale"),
    "routes": partial(own, "every_algorithm", "by_route"),
    "growth": partial(own, "every_algorithm", "by_size"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/benchmark.py", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(PARTS)} (all by default)")
    parser.add_argument("--write", action="store_true", help="put the results into docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(unknown)}")
    for part in options.parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            text = PARTS[part](Path(scratch))
        print(f"\n## {part}\n\n{text}", flush=True)
        if options.write:
            before, start, rest = PAGE.read_text("utf-8").partition(f"<!-- {part} -->\n")
            PAGE.write_text(f"{before}{start}{text}\n{rest[rest.index('<!-- end -->') :]}", "utf-8")
