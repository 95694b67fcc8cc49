"""The catalogues, and the tools in another language with decimal commas."""

import ast
import re
from string import Formatter

import jobs
import numpy as np
import pytest
import translations
from checkout import qgis_process, qgis_process_variables
from qgis.core import QgsApplication, QgsProcessingException, QgsRasterLayer
from qgis.PyQt.QtCore import QLocale
from support import load_tif, run_tool, save_tif

from fuzzyground import i18n
from fuzzyground.algorithms.language import fill, tr
from fuzzyground.processing_provider.reports.page import Page, new_figure

every_language = pytest.mark.parametrize("language", translations.catalogues())


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


@pytest.fixture
def speak(provider):
    """``speak("de_DE")`` gives QGIS that language and number format, as its settings do."""
    before = QLocale()

    def switch(code, numbers=None):
        QgsApplication.setTranslation(code)
        QLocale.setDefault(QLocale(numbers or code))
        i18n.follow_qgis()
        provider.refreshAlgorithms()

    yield switch
    switch("en_US", before.name())


def test_every_text_is_a_literal_that_gets_its_fields():
    for file, call in translations.calls():
        wanted = {name for name, _ in fields(ast.literal_eval(call.args[0]))}
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or wanted == given, (file, call.lineno)


@every_language
def test_catalogues_are_current_and_complete(language):
    path, english = translations.catalogues()[language], translations.texts()
    assert path.read_text("utf-8") == translations.catalogue(language, translations.messages(path))
    texts = i18n.read_catalogue(language)
    assert texts.keys() == english.keys() and all(texts.values())
    for source, text in texts.items():
        assert fields(text) == fields(source), source
        assert all(name in text for name in re.findall(r"\(([A-Z_]{4,})[,)]", source)), source
        assert not re.match(r"\d\. ", source) or text[:3] == source[:3]


@every_language
def test_no_label_or_help_escapes_translation(language, provider, speak):
    speak(language)
    known = set(i18n.read_catalogue(language).values())
    for tool in provider.algorithms():
        shown = [tool.displayName(), tool.group(), tool.shortDescription()]
        for parameter in tool.parameterDefinitions():
            shown += [parameter.description(), parameter.help(), *getattr(parameter, "options", list)()]
        shown += [output.description() for output in tool.outputDefinitions()]
        for text in filter(None, shown):
            rest = text
            for part in sorted((part for part in known if part in text), key=len, reverse=True):
                rest = rest.replace(part, "")
            assert not re.search("[a-z]{3}", rest), (tool.name(), text)


def test_regions_fall_back_to_their_language_and_others_to_english(speak):
    for code, text in (("de_CH", "Klasse 2"), ("fr", "Classe 2"), ("ja_JP", "Class 2"), ("en_GB", "Class 2")):
        speak(code)
        assert tr("Class {number}", number=2) == text


def test_only_numbers_take_the_decimal_mark(speak):
    speak("en_GB", "de_DE")
    assert fill("{:.2f} {} {:.1%} {}.", 1234.5, "a.tif", 0.25, np.float32(0.5)) == "1234,50 a.tif 25,0% 0,5."
    page, figure = Page("t"), new_figure()
    figure.subplots().plot([0, 0.5], [0, 1])
    page.figure(figure, "")
    page.table(["x"], [[0.125]])
    assert "0,125" in page.html() and "0,2" in [label.get_text() for label in figure.axes[0].get_xticklabels()]


def test_errors_from_the_algorithms_are_translated(speak, tmp_path):
    speak("fr_FR")
    survey = save_tif(tmp_path / "a.tif", np.random.default_rng(0).normal(size=(20, 20)))
    with pytest.raises(QgsProcessingException, match=r"limite inférieure \(LOWER, 7,5 nT\)"):
        run_tool("crispcut", INPUT=survey, LOWER=7.5, UPPER=2, OUTPUT=tmp_path / "b.tif")


def test_every_algorithm_gives_the_same_results_in_german(provider, speak, tmp_path):
    survey, dem = jobs.simulated(7000)
    work = jobs.survey_jobs(tmp_path, survey, run_tool) | jobs.soil_jobs(tmp_path, dem, run_tool)
    for code in ("en_US", "de_DE"):
        speak(code)
        for name, parameters in work.items():
            (folder := tmp_path / code / name).mkdir(parents=True)
            run_tool(name, **parameters, **jobs.destinations(provider.algorithm(name), folder))
    compared = 0
    for path in (tmp_path / "en_US").glob("*/*.*"):
        twin = tmp_path / "de_DE" / path.parent.name / path.name
        if path.suffix == ".tif":
            np.testing.assert_array_equal(load_tif(path), load_tif(twin))
            assert QgsRasterLayer(str(path)).renderer().type() == QgsRasterLayer(str(twin)).renderer().type()
            compared += 1
        elif path.parent.name == "exportsurvey" and path.suffix != ".json":
            assert path.read_bytes() == twin.read_bytes()
    assert compared > 50
    assert "Graustufenbild" in next((tmp_path / "de_DE" / "findfeatures").glob("*.html")).read_text("utf-8")


def test_qgis_process_follows_the_system(tmp_path):
    survey = save_tif(tmp_path / "a.tif", np.arange(100).reshape(10, 10))
    inputs = {"INPUT": str(survey), "LOWER": 2.5, "UPPER": 7.5, "OUTPUT": str(tmp_path / "b.tif")}
    variables = qgis_process_variables(tmp_path) | {"LC_ALL": "", "LANG": "de_DE.UTF-8", "LANGUAGE": "de"}
    log = qgis_process("crispcut", inputs, variables)["log"]["info"]
    assert "5 von 100 Zellen behalten (5,0%): die Messwerte von 2,5 bis 7,5 nT." in log
