import numpy as np
import pytest
from field_files import INTERVALS, geoplot, grad601_header, readings, save, spreadsheet, xgd, xyz
from qgis.core import QgsProcessingException, QgsProcessingFeatureSourceDefinition, QgsProject, QgsVectorLayer
from support import load_tif

from fuzzyground.algorithms.raster import read_raster
from fuzzyground.algorithms.survey.assembly import import_grids
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.layout import Entry
from fuzzyground.algorithms.survey.metadata import SurveyInfo, WalkedGrid

A, B, C = (readings(seed) for seed in range(3))
GAP = np.full_like(A, np.nan)
SITE = np.block([[A, B], [GAP, C]])
LAYOUT = "file,x,y\na.dat,0,0\nb.dat,10,0\nc.dat,10,10\n"


@pytest.fixture
def assemble(run, tmp_path):
    for name, values in zip("abc", (A, B, C)):
        save(tmp_path / f"{name}.dat", spreadsheet(values))

    def assemble(layout=None, **more):
        table = layout and save(tmp_path / "layout.csv", layout)
        result = run("importgrids", INPUT=table, OUTPUT=tmp_path / "site.tif", **{**INTERVALS, **more})
        result.values = load_tif(result["OUTPUT"])[0]
        return result

    return assemble


def test_a_layout_table_with_outlines(assemble, tmp_path):
    result = assemble(LAYOUT, ORIGIN="1000,2000", BEARING=0, CRS="EPSG:27700", GRID_OUTLINES=tmp_path / "grids.gpkg")
    np.testing.assert_array_equal(result.values, SITE)
    raster = read_raster(result["OUTPUT"])
    info = SurveyInfo.of(raster.metadata)
    assert raster.grid.transform[:6] == (0, 1, 1000, 0.25, 0, 2000)
    assert (info.grid_size, info.grid_width, info.grids[2]) == (10, 10, WalkedGrid("c.dat", 10, 40, 10, 40))
    assert str(tmp_path) not in str(raster.metadata)
    layer = QgsVectorLayer(result["GRID_OUTLINES"])
    boxes = {feature["name"]: feature.geometry().boundingBox().toString(0) for feature in layer.getFeatures()}
    assert (boxes["b"], len(boxes), layer.crs().authid()) == ("1000,2010 : 1010,2020", 3, "EPSG:27700")


def test_a_layout_as_users_save_it(assemble, tmp_path):
    (tmp_path / "Day 2").mkdir()
    (tmp_path / "c.dat").rename(tmp_path / "Day 2" / "C.DAT")
    layout = (
        "Long Field\n\nFile;X (m);Y (m);Side;\nA.DAT;0;0,0;Right.;\n;;\nD:\\site\\b.dat;10,0;0;;\nday 2\\c;10;10;r;\n"
    )
    np.testing.assert_array_equal(assemble(layout.encode("utf-16")).values, SITE)


def test_selected_rows_of_a_layout_layer(assemble, run, qgis_new_project, tmp_path):
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(save(tmp_path / "plan.csv", LAYOUT))))
    layer.selectByExpression("y = '0'")
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    result = run("importgrids", INPUT=selected, OUTPUT=tmp_path / "part.tif", **INTERVALS)
    np.testing.assert_array_equal(load_tif(result["OUTPUT"])[0], SITE[:10])


@pytest.mark.parametrize("names", ["a b\n- c", "A.dat, b | , c", "a\tb\r\n\tc\r\n"])
def test_typed_names(assemble, tmp_path, names):
    np.testing.assert_array_equal(assemble(FOLDER=tmp_path, NAMES=names).values, SITE)


def test_a_typed_grid_that_was_walked_the_other_way_fills_its_square(assemble, tmp_path):
    save(tmp_path / "a.hdr", grad601_header(direction="East"))
    save(tmp_path / "b.dat", grad601_header(direction="West") + spreadsheet(B[::-1, ::-1]))
    np.testing.assert_array_equal(assemble(FOLDER=tmp_path, NAMES="a b|- c").values, SITE)


def test_direction_and_line_order_of_single_grids(assemble, tmp_path):
    stored = C[::-1].copy()
    stored[1::2] = stored[1::2, ::-1]
    save(tmp_path / "b.dat", spreadsheet(B[::-1, ::-1]))
    save(tmp_path / "c.dat", spreadsheet(stored))
    layout = "file,x,y,bearing,side,zigzag\nb.dat,20,10,W,,\na.dat,0,0,,,no\nc.dat,10,20,90,left,yes\n"
    np.testing.assert_array_equal(assemble(layout).values, SITE)


@pytest.mark.parametrize("seed", range(12))
def test_each_grid_lies_where_it_would_if_imported_alone(tmp_path, seed):
    random = np.random.default_rng(seed)
    bearing, left = random.uniform(0, 360), bool(seed % 2)
    entries = [
        Entry(
            save(tmp_path / f"{n}.csv", spreadsheet(values)),
            25 * n,
            random.integers(-9, 9),
            bearing + 90 * random.integers(4),
            random.random() < 0.5,
        )
        for n, values in enumerate((A, B[:4], C))
    ]
    site = import_grids(entries, ImportOptions(0.25, 1, (100, 200), bearing, left=left)).raster
    along = np.exp(1j * np.radians(90 - bearing))
    for entry, walked in zip(entries, SurveyInfo.of(site.metadata).grids):
        corner = 100 + 200j + along * (entry.x + entry.y * (1j if left else -1j))
        alone = import_survey(
            entry.path, ImportOptions(0.25, 1, (corner.real, corner.imag), entry.bearing, left=entry.left)
        )
        rows, columns = site.grid.index(*alone.grid.xy(*np.indices(alone.grid.shape)))
        np.testing.assert_array_equal(site.values[rows.astype(int), columns.astype(int)], alone.values)
        block = site.values[walked.row :, walked.column :][: walked.height, : walked.width]
        assert sorted(block[:: walked.row_repeat, :: walked.column_repeat].ravel()) == sorted(alone.values.ravel())
        assert (walked.traverses == "rows") == (round(entry.bearing - bearing) % 180 == 0)


@pytest.mark.parametrize("layout", ["sheet", "z", "xyz", "xyz at corners"])
def test_partial_grids_stay_where_they_belong(assemble, tmp_path, layout):
    b, c = B.copy(), C.copy()
    b[4:] = np.nan
    if "xyz" in layout:
        c[:3], c[:, :12] = np.nan, np.nan
    for name, values in zip("abc", (A, b, c)):
        walked = values[: 4 if name == "b" else None]
        text = xyz(walked, phase=1 if "corners" in layout else 0.5) if "xyz" in layout else spreadsheet(walked)
        save(tmp_path / f"{name}.dat", text.replace(",", "\n") if layout == "z" else text)
    np.testing.assert_array_equal(assemble(LAYOUT).values, np.block([[A, b], [GAP, c]]))


def test_formats_and_sampling_can_be_mixed(assemble, tmp_path):
    geoplot(tmp_path, A)
    save(tmp_path / "b.dat", xgd(B))
    save(tmp_path / "c.dat", spreadsheet(C[:, ::2]))
    result = assemble(LAYOUT.replace("a.dat", "north"), SAMPLE_INTERVAL=0.5)
    np.testing.assert_array_equal(result.values, np.block([[A, B], [GAP, C[:, ::2].repeat(2, axis=1)]]))
    grids = SurveyInfo.of(read_raster(result["OUTPUT"]).metadata).grids
    assert (len(grids), grids[3], grids[-1].column_repeat) == (6, WalkedGrid("north.cmp", 5, 20, 5, 20), 2)


def test_overlap_is_never_silent(assemble):
    layout = "file,x,y\na.dat,0,0\nb.dat,0,9\n"
    with pytest.raises(QgsProcessingException, match=r"b\.dat overlaps a\.dat in 40 cells"):
        assemble(layout)
    for choice, expected in ((1, B[0]), (2, (A[9] + B[0]) / 2)):
        result = assemble(layout, OVERLAP=choice)
        np.testing.assert_allclose(result.values[9], expected, atol=1e-6)
        assert "overlaps" in result.warnings


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        (LAYOUT + "d.dat,0,10\ne.dat,0,20\n", r"missing.*d\.dat, e\.dat"),
        (LAYOUT + "cut.dat,0,10\n", r"cut\.dat, line 10"),
        (LAYOUT.replace("10,10", "10,"), r"layout\.csv, line 4, column 'y'"),
        (LAYOUT.replace("10,10", "500000,5700000"), "not map coordinates"),
        (LAYOUT.replace("10,10", "90000,90000"), "limit"),
        ("file,x,y,side\na.dat,0,0,up\n", "line 2: 'up'"),
        ("file,x,y,bearing\na.dat,0,0,90\nb.dat,10,0,120\n", "not square"),
        ("file,x,y\n", "lists no grids"),
        (None, "either a layout table"),
    ],
)
def test_a_bad_layout_stops_the_run(assemble, tmp_path, layout, message):
    save(tmp_path / "cut.dat", spreadsheet(A)[:-30])
    with pytest.raises(QgsProcessingException, match=message):
        assemble(layout)
    assert not (tmp_path / "site.tif").exists()


def test_a_grid_is_not_replaced_by_an_output(assemble, tmp_path):
    grid = save(tmp_path / "d.csv", spreadsheet(A))
    with pytest.raises(QgsProcessingException, match="also an input"):
        assemble("file,x,y\nd.csv,0,0\n", GRID_OUTLINES=grid)
    assert grid.read_text() == spreadsheet(A)


def test_grids_that_were_imported_as_rasters(run, assemble, tmp_path):
    for name in "abc":
        run("importsurvey", INPUT=tmp_path / f"{name}.dat", BEARING=35, OUTPUT=tmp_path / f"{name}.tif", **INTERVALS)
    np.testing.assert_array_equal(assemble(LAYOUT.replace(".dat", ".tif")).values, SITE)


def test_xyz_grids_walked_along_y(assemble, tmp_path):
    for name, values in zip("abc", (A, B, C)):
        rows = (line.split(",") for line in xyz(values).split())
        save(tmp_path / f"{name}.dat", "".join(f"{y},{x},{value}\n" for x, y, value in rows))
    np.testing.assert_array_equal(assemble(LAYOUT).values, SITE)
