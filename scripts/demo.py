"""Run the main job through qgis_process, and leave a QGIS project and pictures of it.

Without a file it runs on a simulated site. Further options go to the import, such as --SAMPLE_INTERVAL=0.125
--TRAVERSE_INTERVAL=0.25 for a file that does not state its intervals.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

from checkout import qgis_process, qgis_process_variables, start_qgis
from environment import add_qgis_option, run


def parse() -> tuple[argparse.Namespace, dict[str, Any]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("file", nargs="?", type=Path, help="a survey file in any format that the plugin imports")
    parser.add_argument("--layout", action="store_true", help="the file is a layout table of several grids")
    parser.add_argument("--plan", type=Path, help="a site plan to draw under the results, vector or raster")
    parser.add_argument("--output", type=Path, default=Path("demo"), help="folder for the results (%(default)s)")
    parser.add_argument("--inside-qgis", action="store_true", help=argparse.SUPPRESS)
    add_qgis_option(parser)
    options, others = parser.parse_known_args()
    for path in (options.file, options.plan):
        if path and not path.exists():
            parser.error(f"{path} does not exist (write import options as --NAME=value)")
    for other in others:
        if not (other.startswith("--") and "=" in other and other.partition("=")[0].isupper()):
            parser.error(f"{other} is not an option. Write those of the import as --NAME=value")
    return options, dict(other[2:].split("=", 1) for other in others)


def main(options: argparse.Namespace, importing: dict[str, Any], variables: dict[str, str]) -> None:
    start_qgis()
    from demo_map import save_project

    from fuzzyground.algorithms.examples.site import EPSG, MAIN, TRIAL

    def step(name: str, **parameters: object) -> dict[str, Any]:
        print(f"qgis_process run fuzzyground:{name}", flush=True)
        answer = qgis_process(name, parameters, variables)
        for line in [*answer["log"].get("info", []), *answer["log"].get("warning", [])]:
            if line.endswith(".") and not line.startswith(("OK.", "Model processed")):
                print(f"  {line}")
        return answer["results"]

    folder, plan = options.output.resolve(), options.plan
    folder.mkdir(parents=True, exist_ok=True)
    cleaned = folder / "cleaned.tif"
    if options.file:
        site, trial = {"INPUT": options.file.resolve(), **importing}, {"INPUT": cleaned}
    else:
        example = step("examplesite", SHOW=2, OUTPUT=folder / "field")
        plan = plan or Path(example["SITE_PLAN"])
        site, trial = (
            {
                "INPUT": example[name],
                "ORIGIN": "{},{}".format(*own.origin),
                "BEARING": own.bearing,
                "CRS": f"EPSG:{EPSG}",
            }
            for name, own in (("LAYOUT", MAIN), ("TRIAL", TRIAL))
        )
        trial |= {"SAMPLE_INTERVAL": TRIAL.sample_interval, "TRAVERSE_INTERVAL": TRIAL.traverse_interval}
    found = step(
        "surveytofeatures" if options.file and not options.layout else "gridstofeatures",
        **site,
        cleaned_survey=cleaned,
        features=folder / "features.gpkg",
        centre_lines=folder / "lines.gpkg",
        report=folder / "features.html",
    )
    clustered = step(
        "surveytoclusters",
        **trial,
        survey=folder / "clustered_survey.tif",
        memberships=folder / "memberships.tif",
        class_map=folder / "classes.tif",
        report=folder / "memberships.html",
    )
    for path in save_project(folder, found, clustered, plan):
        print(f"Wrote {path}")


if __name__ == "__main__":
    arguments, import_options = parse()
    if not arguments.inside_qgis:
        sys.exit(run(["python", __file__, "--inside-qgis", *sys.argv[1:]], arguments.qgis))
    with tempfile.TemporaryDirectory() as profile:
        main(arguments, import_options, qgis_process_variables(Path(profile)))
