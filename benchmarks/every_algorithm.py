"""Every algorithm, by each route and at each size, with its default settings and one output."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from command_line import CommandLine
from harness import SHARED, best_time, processing, run_tool, table
from jobs import destinations, simulated, soil_jobs, survey_jobs
from python_calls import call_for
from qgis.core import QgsApplication, QgsProcessingFeedback

from fuzzyground.algorithms.raster import Raster, read_raster
from fuzzyground.algorithms.survey.importing import import_survey
from fuzzyground.algorithms.survey.options import ImportOptions

_MAIN_OUTPUTS = ("OUTPUT", "MEMBERSHIP", "CLASS_MAP", "REPORT", "features", "field_sites", "memberships")


def prepared(folder: Path, survey: Raster, dem: Raster) -> dict[str, dict[str, Any]]:
    """The parameters of every algorithm, its main output included."""
    (folder / "out").mkdir(parents=True)
    jobs = survey_jobs(folder, survey, run_tool) | soil_jobs(folder, dem, run_tool)
    for name, parameters in jobs.items():
        paths = destinations(QgsApplication.processingRegistry().algorithmById(f"fuzzyground:{name}"), folder / "out")
        main = next(output for output in _MAIN_OUTPUTS if output in paths)
        jobs[name] = {**parameters, main: paths[main]}
    return jobs


def _seconds(work: Callable[[], object]) -> float:
    """Short jobs are repeated, to leave out what is imported on first use."""
    first = best_time(work, 1)
    return first if first > 2 else min(first, best_time(work, 1))


def by_route(folder: Path) -> str:
    command_line = CommandLine(folder)
    cases = {"10,000 simulated cells": simulated(10_000, 11), "1M simulated cells": simulated(1_000_000, 12)}
    if SHARED.is_dir():
        survey = import_survey(SHARED / "data" / "surveys" / "geoplot" / "28m9.CMP", ImportOptions())
        cases["Real: geoplot, SRTM"] = survey, read_raster(SHARED / "data" / "terrain" / "srtm" / "N44W072.tif")
    rows: dict[str, list[str]] = {}
    for index, case in enumerate(cases.values()):
        home = folder / str(index)
        for name, job in prepared(home, *case).items():
            call = call_for(name, job, home / "samples.geojson", home / "out" / "python.tif")
            times = [call and _seconds(call), _seconds(partial(run_tool, name, **job))]
            seconds, megabytes = command_line.run(name, job)
            shown = " / ".join("–" if value is None else f"{value:.2f}" for value in times)
            rows.setdefault(name, []).append(f"{shown} / {seconds:.1f} s, {megabytes:.0f} MB")
    own = f"QGIS's own start takes {command_line.own_seconds:.1f} s and {command_line.own_megabytes:.0f} MB."
    return table(["Algorithm", *cases], [[f"`{name}`", *cells] for name, cells in rows.items()]) + f"\n\n{own}"


class Listener(QgsProcessingFeedback):
    """Notes the longest time for which a run did not ask whether it is cancelled."""

    def __init__(self) -> None:
        super().__init__()
        self.last, self.longest = time.perf_counter(), 0.0

    def isCanceled(self) -> bool:
        now = time.perf_counter()
        self.last, self.longest = now, max(self.longest, now - self.last)
        return False


def by_size(folder: Path) -> str:
    command_line, rows = CommandLine(folder), []
    small, large = (prepared(folder / str(cells), *simulated(cells, 13)) for cells in (1_000_000, 10_000_000))
    for name, job in large.items():
        if name == "examplesite" or call_for(name, job, folder, folder) is None:
            continue
        before = _seconds(partial(run_tool, name, **small[name]))
        listener = Listener()
        after = best_time(partial(processing().run, f"fuzzyground:{name}", _as_text(job), feedback=listener), 1)
        listener.isCanceled()
        megabytes = command_line.run(name, job)[1]
        times = f"{before:.2f} s", f"{after:.2f} s", f"{after / before:.1f}×"
        rows.append([f"`{name}`", *times, f"{megabytes:.0f} MB", f"{listener.longest:.2f} s"])
    return table(["Tool", "1M cells", "10M cells", "Ratio", "Memory at 10M", "Longest wait to cancel"], rows)


def _as_text(job: dict[str, Any]) -> dict[str, Any]:
    return {key: str(value) if isinstance(value, Path) else value for key, value in job.items()}
