import re

import numpy as np
import pytest
import rasterio
from field_files import INTERVALS, Notes, readings, save, spreadsheet, text_of, value_at, xyz
from qgis.core import QgsProcessingException, QgsProject
from support import load_tif, run_and_load

from fuzzyground.algorithms.errors import InputError
from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.metadata import SurveyInfo

VALUES = readings()
VALUES[2, 3], VALUES[4, 5] = np.nan, 0
LAYOUTS = {
    "spreadsheet": spreadsheet(VALUES),
    "z": spreadsheet(VALUES.reshape(-1, 1)),
    "xyz": xyz(VALUES),
    "named xyz": "X,Y,nT\n" + xyz(VALUES),
}
SAVED = {
    "semicolons": lambda text: text.replace(",", ";"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "tabs and decimal commas": lambda text: text.replace(",", "\t").replace(".", ","),
    "spaces and decimal commas": lambda text: text.replace(",", "  ").replace(".", ","),
    "padding": lambda text: " " + text.replace(",", " , ").replace("\n", " \n "),
    "quotes": lambda text: re.sub(r"[^,\n]+", lambda cell: f'"{cell[0]}"', text),
    "quoted decimal commas": lambda text: re.sub(r"[^,\n]+", lambda cell: f'"{cell[0].replace(".", ",")}"', text),
    "trailing commas": lambda text: text.replace("\n", ",\n"),
    "some trailing commas": lambda text: text.replace("\n", ",\n", 3),
    "trailing semicolons": lambda text: text.replace(",", ";").replace(".", ",").replace("\n", ";;\n"),
    "trailing tabs": lambda text: text.replace(",", "\t").replace("\n", "\t\n"),
    "margin": lambda text: "," + text.replace("\n", "\n,"),
    "titles": lambda text: "Long Field, grid 3\nWalked 1.5.2020; 10 x 10 m\n\n" + text,
    "padded title": lambda text: "Grid 3,,,\n" + text,
    "title over spaces": lambda text: "Grid 3 2020\n2020 survey of Long Field\n" + text.replace(",", " "),
    "comments": lambda text: "# by cart\n" + text.replace("\n", "\n# pause\n", 2) + "End of data\n",
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n,,\n \n", 4) + "\n\n\x1a",
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r").rstrip(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "ansi title": lambda text: ("Gräberfeld Süd\n" + text).encode("cp1252"),
}


def load(path, feedback=None, **options):
    options = ImportOptions(**{"sample_interval": 0.25, "traverse_interval": 1, **options})
    return import_survey(path, options, feedback=(Notes() if feedback is None else feedback).feedback)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_files_as_users_save_them(tmp_path, layout, saved):
    raster = load(save(tmp_path / "GRID.TXT", SAVED[saved](LAYOUTS[layout])))
    is_xyz = "xyz" in layout
    np.testing.assert_array_equal(raster.values, VALUES[::-1] if is_xyz else VALUES)
    assert raster.grid.transform[:6] == (0.25, 0, 0, 0, -1, 10 * is_xyz)


@pytest.mark.parametrize(
    ("options", "first", "last"),
    [
        ({}, (0.125, -0.5), (9.875, -9.5)),
        ({"SIDE": 1}, (0.125, 0.5), (9.875, 9.5)),
        ({"ORIGIN": "100,200", "BEARING": 0}, (100.5, 200.125), (109.5, 209.875)),
        ({"ORIGIN": "100,200", "BEARING": 180, "SIDE": 1}, (100.5, 199.875), (109.5, 190.125)),
        ({"ORIGIN": "0,0", "BEARING": 30}, (0.4955, -0.1417), (13.1647, 3.8020)),
        ({"ORIGIN": "0,0", "CRS": "EPSG:2263"}, (0.4101, -1.6404), (32.3982, -31.1679)),
    ],
)
def test_origin_bearing_and_side(run, tmp_path, options, first, last):
    source = save(tmp_path / "g.csv", LAYOUTS["spreadsheet"])
    result = run("importsurvey", INPUT=source, OUTPUT=tmp_path / "g.tif", **INTERVALS, **options)
    np.testing.assert_array_equal(load_tif(result["OUTPUT"])[0], VALUES)
    with rasterio.open(result["OUTPUT"]) as dataset:
        np.testing.assert_allclose([dataset.xy(0, 0), dataset.xy(9, 39)], [first, last], atol=1e-3)
        assert str(tmp_path) not in dataset.tags()["FUZZYGROUND"]


@pytest.mark.parametrize("crs", [None, "EPSG:27700"])
@pytest.mark.parametrize("side", [0, 1])
def test_metre_cells_at_the_origin_are_not_flipped(run, tmp_path, side, crs):
    source = save(tmp_path / "g.csv", LAYOUTS["spreadsheet"])
    run(
        "importsurvey",
        INPUT=source,
        SAMPLE_INTERVAL=1,
        TRAVERSE_INTERVAL=1,
        SIDE=side,
        CRS=crs,
        OUTPUT=tmp_path / "g.tif",
    )
    assert read_raster(tmp_path / "g.tif").grid.transform.e == (1 if side else -1)


def test_a_picked_corner_brings_its_crs_and_the_result_is_grey(run, qgis_new_project, tmp_path):
    source = save(tmp_path / "g.csv", LAYOUTS["spreadsheet"])
    corner = "400000,300000 [EPSG:27700]"
    run_and_load("importsurvey", INPUT=source, ORIGIN=corner, BEARING=20, OUTPUT=tmp_path / "g.tif", **INTERVALS)
    (layer,) = QgsProject.instance().mapLayers().values()
    assert (layer.crs().authid(), layer.renderer().type()) == ("EPSG:27700", "singlebandgray")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "SAMPLE_INTERVAL"),
        ({**INTERVALS, "CRS": "EPSG:4326"}, "degrees"),
        ({**INTERVALS, "DUMMY": 1}, "only dummies"),
    ],
)
def test_clear_errors(run, tmp_path, options, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("importsurvey", INPUT=save(tmp_path / "g.csv", "1,1,1,1\n1,1,1,1\n"), OUTPUT=tmp_path / "g.tif", **options)


def test_zigzag_turns_every_second_line_and_a_wrong_setting_is_noticed(tmp_path):
    values = (np.sin(np.arange(40) / 2)[None] * 9 + np.arange(40) + readings() / 5).round(2).astype("float32")
    stored, notes = values.copy(), Notes()
    stored[1::2] = stored[1::2, ::-1]
    path = save(tmp_path / "g.csv", spreadsheet(stored))
    np.testing.assert_array_equal(load(path, notes, zigzag=True).values, values)
    assert not notes
    np.testing.assert_array_equal(load(path, notes).values, stored)
    assert "looks reversed" in notes[0]


@pytest.mark.parametrize("options", [{"grid_size": 20}, {"readings_per_line": 80}])
def test_line_length_of_a_z_file(tmp_path, options):
    np.testing.assert_array_equal(load(save(tmp_path / "z.txt", LAYOUTS["z"]), **options).values, VALUES.reshape(5, 80))


def test_the_users_dummy_replaces_the_usual_one(tmp_path):
    raster = load(save(tmp_path / "g.csv", "1,-999.9,0,2047.5\n2,3,4,\n"), dummy=-999.9)
    np.testing.assert_array_equal(raster.values, [[1, np.nan, 0, 2047.5], [2, 3, 4, np.nan]])


@pytest.mark.parametrize("shape", [(1, 1), (1, 30), (2, 3), (3, 4), (8, 3), (60, 5), (200, 8)])
def test_narrow_spreadsheets_are_not_taken_for_points(tmp_path, shape):
    values = readings(1, shape)
    raster = load(save(tmp_path / "g.csv", spreadsheet(values)), readings_per_line=shape[1])
    np.testing.assert_array_equal(raster.values, values)


def test_row_and_column_labels_are_not_readings(tmp_path):
    rows = [["", *np.arange(40) / 4], *([number, *row] for number, row in enumerate(VALUES.astype(float).round(2)))]
    np.testing.assert_array_equal(load(save(tmp_path / "g.csv", text_of(rows))).values, VALUES)


def without_cell(text, line, separator=","):
    lines = text.split("\n")
    lines[line - 1] = lines[line - 1].rpartition(",")[0]
    return "\n".join(lines).replace(",", separator)


@pytest.mark.parametrize(
    ("text", "options", "line"),
    [
        (LAYOUTS["spreadsheet"][:-50], {}, 10),
        (LAYOUTS["spreadsheet"].replace("\n", ",\n")[:-50], {}, 10),
        (without_cell(LAYOUTS["spreadsheet"], 1), {}, 1),
        (without_cell(LAYOUTS["spreadsheet"], 4, " "), {}, 4),
        (LAYOUTS["spreadsheet"].replace("\n", ",7\n", 1), {}, 1),
        (LAYOUTS["spreadsheet"].replace("\n", ",7,8\n", 2), {}, 1),
        (LAYOUTS["spreadsheet"].replace("\n", "x\n", 1), {}, 1),
        (without_cell(LAYOUTS["xyz"], 399), {}, 399),
        (without_cell(LAYOUTS["named xyz"], 7), {}, 7),
        (without_cell(LAYOUTS["named xyz"], 400), {}, 400),
        (LAYOUTS["spreadsheet"].replace(",", ";", 39), {}, 1),
        (LAYOUTS["z"] + "1.5\n", {}, 401),
        (LAYOUTS["z"], {"grid_size": 30}, 400),
        (LAYOUTS["spreadsheet"], {"readings_per_line": 22}, 10),
    ],
    ids=lambda value: "text" if isinstance(value, str) else None,
)
def test_cut_and_ragged_files_are_refused_by_file_and_line(tmp_path, text, options, line):
    with pytest.raises(InputError, match=rf"bad.txt, line {line}\b"):
        load(save(tmp_path / "bad.txt", text), **options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,y,value\ninf,0,1.5\n" + xyz(VALUES), "line 2 has no position"),
        ("x,y,value\nlost,0,1.5\n" + xyz(VALUES), "line 2: 'lost' is not a number"),
        ("x,y,value\n" + re.sub(r"[^,\n]+\n", "\n", xyz(VALUES)), "needs three columns"),
    ],
    ids=["infinite x", "text for x", "no readings"],
)
def test_a_damaged_point_list_is_not_read_as_something_else(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(save(tmp_path / "grid.csv", text))


def test_xyz_keeps_its_coordinates_and_records_the_walked_axis(run, tmp_path):
    rows = [(5_700_000 + 0.125 * j, 500_000 + i, f"{VALUES[i, j]:.2f}") for i in range(10) for j in range(40)]
    source = save(
        tmp_path / "g.xyz", text_of([("Northing", "Easting", "Value"), *np.random.default_rng(0).permutation(rows)])
    )
    result = run("importsurvey", INPUT=source, ORIGIN="5,5", CRS="EPSG:32630", OUTPUT=tmp_path / "g.tif")
    assert "keeps them" in result.warnings
    assert value_at(result["OUTPUT"], 500_003, 5_700_001) == VALUES[3, 8]
    raster = read_raster(result["OUTPUT"])
    assert (raster.grid.spacing, SurveyInfo.of(raster.metadata).traverses) == ((0.125, 1), "columns")


@pytest.mark.parametrize("share", [0.2, 0.5, 0.9])
def test_readings_left_out_of_a_lattice_are_not_made_up(tmp_path, share):
    values = np.where(np.random.default_rng(0).random((30, 120)) < share, readings(0, (30, 120)), np.nan)
    np.testing.assert_array_equal(import_survey(save(tmp_path / "g.xyz", xyz(values))).values, values[::-1])


@pytest.mark.parametrize("digits", [1, 2])
def test_rounded_coordinates_still_form_a_lattice(tmp_path, digits):
    rows = [(f"{0.25 * j + 0.125:.{digits}f}", i, f"{VALUES[i, j]:.2f}") for i in range(10) for j in range(40)]
    raster = import_survey(save(tmp_path / "g.xyz", text_of(rows)))
    np.testing.assert_array_equal(raster.values, VALUES[::-1])
    assert raster.grid.transform[:6] == pytest.approx((0.25, 0, 0, 0, -1, 9.5), abs=0.01)
