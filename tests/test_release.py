"""The zip, the wheel and a git URL, each installed as a user would, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path, PurePosixPath

import package
import pytest
from checkout import ROOT, qgis_process
from support import load_tif

from fuzzyground.algorithms.examples import write_example

PLAIN = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PROJ_", "GDAL_", "QT_", "QGIS_", "GIT_"))}


def call(*command, **options):
    done = subprocess.run(command, **{"env": PLAIN, **options}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    # -S leaves out every installed package.
    return Path(
        call(sys.executable, "-S", ROOT / "scripts/package.py", "--output", tmp_path_factory.mktemp("zip"))[:-1]
    )


def test_the_zip_meets_the_plugin_repositorys_rules(archive, tmp_path):
    names = zipfile.ZipFile(archive).namelist()
    paths, metadata = [PurePosixPath(name) for name in names], package.metadata()
    assert archive.name == f"fuzzyground-{metadata['version']}.zip" and archive.stat().st_size < 25e6
    assert {path.parts[0] for path in paths} == {"fuzzyground"}
    assert {f"fuzzyground/{name}" for name in ("LICENSE", "metadata.txt", "__init__.py", metadata["icon"])} <= set(
        names
    )
    assert not any(part.startswith((".", "__pycache__")) for path in paths for part in path.parts)
    assert not {path.parts[1] for path in paths} & {"tests", "scripts", "benchmarks"}
    assert not {path.suffix for path in paths} & {".pyc", ".so", ".dll", ".exe", ".db"}
    assert all(metadata[name] for name in ("name", "qgisMinimumVersion", "description", "about", "author"))
    assert f'\nversion = "{metadata["version"]}"\n' in (ROOT / "pyproject.toml").read_text("utf-8")
    assert package.build(tmp_path).read_bytes() == archive.read_bytes()


def test_the_zip_runs_every_model_from_an_empty_profile(provider, archive, tmp_path):
    zipfile.ZipFile(archive).extractall(tmp_path / "profile/profiles/default/python/plugins")
    variables = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(tmp_path / "profile")}
    variables.pop("QGIS_PLUGINPATH", None)
    call("qgis_process", "plugins", "enable", "fuzzyground", env=variables)
    example = write_example(tmp_path / "example")
    trial = {"INPUT": example.trial, "SAMPLE_INTERVAL": 0.125, "TRAVERSE_INTERVAL": 0.25, "GRID_SIZE": 20}
    models = {
        "surveytoclusters": {**trial, "LOWER": 2, "survey": "survey.tif", "memberships": "groups.tif"},
        "surveytofeatures": {**trial, "cleaned_survey": "trial.tif", "features": "trial.gpkg"},
        "gridstofeatures": {"INPUT": example.layout, "cleaned_survey": "site.tif", "features": "site.gpkg"},
        "demtosites": {"INPUT": example.dem, "memberships": "land.tif", "field_sites": "sites.gpkg"},
        "pointstomaps": {"INPUT": example.samples, "FIELDS": ["ph", "depth_cm"], "memberships": "soil.tif"},
    }
    names = zipfile.ZipFile(archive).namelist()
    assert {PurePosixPath(name).stem for name in names if name.endswith(".model3")} == set(models)
    for model, parameters in models.items():
        files = {key: tmp_path / value for key, value in parameters.items() if key.islower()}
        others = {
            item.name(): "TEMPORARY_OUTPUT" for item in provider.algorithm(model).destinationParameterDefinitions()
        }
        qgis_process(model, {**others, **parameters, **files}, variables)
        assert all(path.stat().st_size > 1000 for path in files.values())
    assert len(load_tif(tmp_path / "land.tif")) == 5


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A git repository of the checkout's files as they are now, under another name."""
    folder = tmp_path_factory.mktemp("git") / "some-clone"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "demo"))
    call("git", "init", "--quiet", cwd=folder)
    call("git", "add", ".", cwd=folder)
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    call("git", *who, "commit", "--quiet", "--message=Test", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin" / "python"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_documented_example_runs_without_qgis(source, python, clone, archive, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet", "--python", python]
    requirement = f"git+{clone.as_uri()}"
    if source == "wheel":
        call(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, clone)
        (requirement,) = tmp_path.glob("fuzzyground-*-py3-none-any.whl")
        in_wheel, in_zip = (
            {name for name in zipfile.ZipFile(path).namelist() if name.endswith(".py")}
            for path in (requirement, archive)
        )
        assert in_wheel == in_zip
    call(*pip, "uninstall", "--yes", "fuzzyground")
    call(*pip, "install", "--no-compile", requirement)
    (code,) = re.findall(r"```python\n(.+?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    check = "import importlib.util\nprint('QGIS:', importlib.util.find_spec('qgis'))"
    printed = call(python, "-c", code + check, cwd=tmp_path)
    assert all(text in printed for text in ("'linear'", "'compact'", "'ferrous'", "(90000, 5)", "QGIS: None"))
    assert load_tif(tmp_path / "cleaned.tif").shape == (1, 120, 360)


def test_bandit_finds_nothing_in_the_zip(python, archive, tmp_path):
    zipfile.ZipFile(archive).extractall(tmp_path)
    call(sys.executable, "-m", "pip", "--quiet", "--python", python, "install", "--no-compile", "bandit>=1.8,<2")
    assert "No issues identified" in call(python, "-m", "bandit", "--recursive", tmp_path)
