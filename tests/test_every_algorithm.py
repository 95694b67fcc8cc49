"""What every tool and model owes its user, whatever it computes."""

import csv
import re
import subprocess
import sys
from pathlib import Path

import jobs
import pytest
from checkout import ROOT
from qgis.core import QgsProcessingException, QgsProject, QgsRasterLayer, QgsVectorLayer
from support import Log, names_in, run_and_load, run_tool

from fuzzyground.processing_provider.dependencies import installation_steps

NAMES = sorted(re.findall(r"\w+", """
    importsurvey importgrids georeference cleansurvey destripe destagger despike edgematch filtersurvey exportsurvey
    alphacut crispcut fuzzyinference findfeatures fcm gk iterativegk gathgeva pfcm extragrades chooseclasses supervised
    applymodel clustertable terrainlayers landforms extractclass summarisememberships samplesites predictproperty
    krigememberships examplesite surveytoclusters surveytofeatures gridstofeatures demtosites pointstomaps
"""))  # fmt: skip
every = pytest.mark.parametrize("name", NAMES)


def contents(folder):
    """All that is in a folder, but for the statistics that QGIS itself leaves beside any raster that it opens."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*") if ".aux." not in path.name}


@pytest.fixture(scope="module")
def work(provider, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs") / "Grabung Süd & <é> 'Ω'"
    folder.mkdir()
    survey, dem = jobs.simulated(7000)
    return folder, jobs.survey_jobs(folder, survey, run_tool) | jobs.soil_jobs(folder, dem, run_tool)


@pytest.fixture
def job(name, provider, work, tmp_path):
    """An algorithm's inputs, and all its outputs in a folder of their own. The inputs must come through unharmed."""
    folder, before = tmp_path / "résultats finaux", contents(work[0])
    folder.mkdir()
    yield work[1][name], jobs.destinations(provider.algorithm(name), folder), folder
    assert contents(work[0]) == before


def refused(name, feedback=None, **parameters):
    with pytest.raises(QgsProcessingException) as caught:
        run_tool(name, feedback, **parameters)
    assert "Traceback" not in str(caught.value)
    return str(caught.value)


class Impatient(Log):
    """Cancels once progress reaches a percentage."""

    def __init__(self, patience):
        super().__init__()
        self.progressChanged.connect(lambda percent: percent >= patience and self.cancel())


def test_no_algorithm_is_left_out(provider, work):
    assert sorted(algorithm.name() for algorithm in provider.algorithms()) == NAMES == sorted(work[1])


@every
def test_every_output_is_written_and_loads(name, job, qgis_new_project):
    inputs, outputs, folder = job
    results = run_and_load(name, **inputs, **outputs)
    if name == "applymodel":
        del outputs["TYPICALITY"]
    assert {key: Path(results[key]) for key in outputs} == outputs
    assert all(path.exists() for path in outputs.values())
    assert not list(folder.rglob(".*"))
    assert all(layer.isValid() for layer in QgsProject.instance().mapLayers().values())
    QgsProject.instance().clear()


@every
def test_the_first_output_alone_is_enough(name, job):
    inputs, outputs, _ = job
    key = "OUTPUT" if "OUTPUT" in outputs else next(iter(outputs))
    assert Path(run_tool(name, **inputs, **{key: outputs[key]})[key]).exists()


@every
@pytest.mark.parametrize("patience", [30, 100])
def test_a_cancelled_run_changes_nothing(name, job, patience):
    inputs, outputs, folder = job
    for path in list(outputs.values())[::2]:
        if path.suffix:
            path.write_text("an earlier result")
    before, feedback = contents(folder), Impatient(patience)
    assert "Cancelled" in refused(name, feedback, **inputs, **outputs)
    assert contents(folder) == before


@every
def test_an_unwritable_output_leaves_nothing(name, job):
    inputs, outputs, folder = job
    (folder / "a file").write_text("not a folder")
    for key in {next(iter(outputs)), next(reversed(outputs))}:
        for parent in ("a file", "missing/too"):
            assert parent in refused(name, **inputs, **{**outputs, key: folder / parent / outputs[key].name})
            assert [path.name for path in folder.iterdir()] == ["a file"]


@every
def test_an_output_cannot_replace_an_input(name, job):
    inputs, outputs, folder = job
    values = [item for value in inputs.values() for item in (value if isinstance(value, list) else [value])]
    for source in (Path(value) for value in values if Path(str(value)).is_file()):
        for key in [key for key, path in outputs.items() if path.suffix == source.suffix and key != "TYPICALITY"][
            -1:
        ] or list(outputs)[:1]:
            assert refused(name, **inputs, **{**outputs, key: source})
            assert not list(folder.iterdir())


def test_hostile_names_stay_text(work, tmp_path, qgis_new_project):
    names = ["<script>alert(1)</script>", '=HYPERLINK("x")', "../../up\\'; DROP--", "$\\frac{$ & {0} [% 1+1 %]"]
    inputs, folder = work[1], tmp_path / "out"
    folder.mkdir()
    with Path(inputs["supervised"]["CENTRES_TABLE"]).open(newline="", encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    with (tmp_path / "centres.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *([name, *row[1:]] for name, row in zip(names, rows))])
    layers = tmp_path / "<b onload=x>.tif"
    layers.write_bytes(Path(inputs["supervised"]["INPUT"][0]).read_bytes())
    files = {
        "MEMBERSHIP": "u.tif",
        "MEMBERSHIP_FOLDER": "each",
        "CLASS_MAP": "c.tif",
        "CENTRES": "c.csv",
        "REPORT": "a.html",
    }
    files = {key: folder / value for key, value in files.items()}
    run_tool("supervised", INPUT=[layers], CENTRES_TABLE=tmp_path / "centres.csv", **files)
    u = files["MEMBERSHIP"]
    run_tool("samplesites", INPUT=u, OUTPUT=folder / "sites.csv")
    run_tool("summarisememberships", INPUT=u, POLYGONS=folder / "zones.gpkg", LEGEND=folder / "legend.png")
    run_tool(
        "predictproperty",
        **{**inputs["predictproperty"], "INPUT": u},
        OUTPUT=folder / "p.tif",
        REPORT=folder / "b.html",
    )
    run_tool(
        "findfeatures", **inputs["findfeatures"], TITLE=names[0], OUTPUT=folder / "f.gpkg", REPORT=folder / "d.html"
    )
    assert names_in(tmp_path) == ["<b onload=x>.tif", "centres.csv", "out"]
    assert len(list((folder / "each").glob("*.tif"))) == 4
    for report in folder.glob("*.html"):
        text = report.read_text(encoding="utf-8")
        assert "<script" not in text and "<b " not in text and "&lt;script&gt;" in text
    for table in folder.glob("*.csv"):
        with table.open(newline="", encoding="utf-8") as file:
            cells = [cell for row in csv.reader(file) for cell in row]
        assert f"'{names[1]}" in cells and not any(cell.startswith("=") for cell in cells)
    class_map, zones = QgsRasterLayer(str(files["CLASS_MAP"])), QgsVectorLayer(str(folder / "zones.gpkg"))
    assert [entry.label for entry in class_map.renderer().classes()] == names
    assert names[0] in {value for feature in zones.getFeatures() for value in feature.attributes() if value}
    again = run_tool("supervised", INPUT=[layers], CENTRES_TABLE=files["CENTRES"], CLASS_MAP=folder / "again.tif")
    class_map = QgsRasterLayer(again["CLASS_MAP"])
    assert [entry.label for entry in class_map.renderer().classes()] == names


def test_a_users_own_style_file_is_left_alone(work, tmp_path):
    (tmp_path / "out.qml").write_text("mine")
    run_tool("alphacut", **work[1]["alphacut"], OUTPUT=tmp_path / "out.tif")
    assert (tmp_path / "out.qml").read_text() == "mine"


def test_two_outputs_cannot_share_a_file(work, tmp_path):
    assert "both called" in refused(
        "alphacut", **work[1]["alphacut"], OUTPUT=tmp_path / "a.tif", MEMBERSHIP=tmp_path / "a.tif"
    )


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("rasterio", "needs: rasterio. .*install.* rasterio"),
        ("scipy", "needs: scipy. .*install.* scipy"),
        ("rasterio._base", "does not load .* install it again.* conda-forge rasterio$"),
    ],
)
def test_without_a_package_the_provider_loads_and_says_how_to_get_it(work, missing, words):
    script = f"""
import sys
sys.modules[{missing!r}] = None
from checkout import start_qgis
processing = start_qgis()
from qgis.core import QgsApplication, QgsProcessingException
print(len(QgsApplication.processingRegistry().providerById("fuzzyground").algorithms()), "matplotlib" in sys.modules)
try:
    processing.run("fuzzyground:alphacut", {{"INPUT": sys.argv[1], "OUTPUT": "TEMPORARY_OUTPUT"}})
except QgsProcessingException as error:
    print(error)
"""
    command = [sys.executable, "-c", script, work[1]["alphacut"]["INPUT"]]
    printed = subprocess.run(command, cwd=ROOT / "scripts", capture_output=True, text=True, check=True).stdout
    assert printed.startswith(f"{len(NAMES)} False") and "Traceback" not in printed
    assert re.search(words, printed)


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("windows", "OSGeo4W Setup"),
        ("debian", "apt install python3-rasterio"),
        ("flatpak", "pip3 org.qgis.qgis install"),
        ("macos", "Python Console"),
    ],
)
def test_each_platform_gets_its_own_steps(kind, words):
    assert words in installation_steps(["rasterio"], kind)


def test_algorithms_never_import_qgis():
    for path in (ROOT / "algorithms").rglob("*.py"):
        assert not re.search(
            r"^\s*(from|import) (qgis|PyQt|processing|osgeo)", path.read_text(encoding="utf-8"), re.M
        ), path
