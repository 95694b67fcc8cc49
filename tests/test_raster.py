"""Reading, aligning and writing rasters."""

import resource
import signal
import threading

import numpy as np
import pytest
import rasterio
from affine import Affine
from qgis.core import QgsProcessingContext
from support import UTM, load_tif, save_tif

from fuzzyground.algorithms.classes import MapClass
from fuzzyground.algorithms.errors import InputError, LimitError, OutputError
from fuzzyground.algorithms.mapping.memberships import classes_of
from fuzzyground.algorithms.raster import Grid, Raster, Source, Stack, Writer, align, read_raster, write_raster
from fuzzyground.algorithms.survey.metadata import SurveyInfo, WalkedGrid


@pytest.mark.parametrize("seed", range(8))
def test_a_plane_survives_alignment_whatever_the_blocks(tmp_path, monkeypatch, seed):
    rng = np.random.default_rng(seed)
    size = rng.choice([0.3, 1, 2.5])
    turned = UTM * Affine.translation(20, 15) * Affine.rotation(rng.uniform(0, 360)) * Affine.translation(-45, -45)
    other = Grid(round(90 / size), round(90 / size), turned * Affine.scale(size))

    def plane(grid):
        x, y = grid.xy(*np.indices(grid.shape))
        return 2 * (x - 500_000) + (y - 5_700_000)

    first = save_tif(tmp_path / "a.tif", np.zeros((30, 40)))
    with Stack([first, save_tif(tmp_path / "b.tif", plane(other), other.transform)]) as stack:
        whole = stack.read()[1]
        np.testing.assert_allclose(whole, plane(stack.grid), atol=0.02)
        monkeypatch.setattr(align, "_MOST_SOURCE_VALUES", 500)
        np.testing.assert_allclose(stack.read((slice(7, 22), slice(3, 31)))[1], whole[7:22, 3:31], atol=1e-4)


def test_shared_cells_are_copied_and_a_halo_is_nodata(tmp_path):
    values = np.arange(12.0).reshape(3, 4)
    moved = save_tif(tmp_path / "b.tif", values, UTM * Affine.translation(1, 1))
    with Stack([save_tif(tmp_path / "a.tif", values), moved]) as stack:
        first, second = stack.read(halo=1)
    np.testing.assert_array_equal(first, np.pad(values, 1, constant_values=np.nan))
    np.testing.assert_array_equal(second, np.pad(values, ((2, 0), (2, 0)), constant_values=np.nan))


def test_nodata_near_the_float32_limit_and_nodata_that_the_user_turned_off(tmp_path):
    source = save_tif(tmp_path / "a.tif", [[1.70141e38, -3.402823e38, 0, 5]], nodata=0)
    np.testing.assert_array_equal(read_raster(source).values, [[np.nan, np.nan, np.nan, 5]])
    np.testing.assert_array_equal(read_raster(Source(source, keep_nodata=[1])).values, [[np.nan, np.nan, 0, 5]])


def test_unusable_files_are_named(tmp_path):
    whole = save_tif(tmp_path / "whole.tif", np.random.default_rng(0).random((300, 300)))
    (tmp_path / "cut.tif").write_bytes(whole.read_bytes()[:100_000])
    (tmp_path / "text.tif").write_text("no raster")
    for name, message in (("cut.tif", "cut.tif is damaged"), ("text.tif", "text.tif cannot be opened")):
        with pytest.raises(InputError, match=message):
            read_raster(tmp_path / name)
    with pytest.raises(LimitError, match="90000 cells"):
        read_raster(whole, limit=1000)


def test_large_outputs_are_tiled_compressed_and_have_overviews(tmp_path):
    values = np.add.outer(np.arange(2201), np.arange(2103) / 4096).astype("float32")
    write_raster(tmp_path / "a.tif", Raster(values, Grid(*values.shape, UTM)))
    with rasterio.open(tmp_path / "a.tif") as dataset:
        assert dataset.block_shapes == [(256, 256)] and dataset.compression and dataset.overviews(1) == [4, 16]
        np.testing.assert_array_equal(dataset.read(1), values)
    with rasterio.open(tmp_path / "a.tif", overview_level=0) as dataset:
        np.testing.assert_array_equal(dataset.read(1), values[::4, ::4])


def test_bigtiff_is_used_when_needed(tmp_path):
    for side, signature in ((100, b"II*"), (40_000, b"II+")):
        writer = Writer(tmp_path / "a.tif", Grid(side, side, UTM))
        writer.write((slice(0, 1), slice(0, 1)), np.ones((1, 1)))
        with (tmp_path / "a.tif").open("rb") as file:
            assert file.read(3) == signature
        writer.__exit__(InputError)
        assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("room", [2_000, 300_000, 1_270_000])
def test_a_full_disk_gives_an_error_and_no_file(tmp_path, room):
    values = np.random.default_rng(0).random((600, 600), "float32")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(OutputError, match="free disk space"):
            write_raster(tmp_path / "a.tif", Raster(values, Grid(600, 600, UTM)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert not list(tmp_path.iterdir())


def test_metadata_of_version_1_opens_whole(tmp_path):
    stored = {
        "survey.tif": '{"version": 1, "kind": "survey", "survey": {"traverses": "columns", "grid_size": 20, '
        '"grid_width": 10, "grids": [{"name": "a", "row": 0, "column": 1, "height": 2, "width": 1, '
        '"traverses": "rows", "row_repeat": 2, "column_repeat": 1}], "walking": "zigzag", "instrument": "Grad601", '
        '"units": "nT", "details": {"Date": "2019"}}, '
        '"history": [{"step": "despike", "settings": {"threshold": 6}}]}',
        "classes.tif": '{"version": 1, "kind": "memberships", "classes": [{"name": "Gley", "colour": "#102030", '
        '"extragrade": true}]}',
        "later.tif": '{"version": 2}',
        "damaged.tif": '{"vers',
    }
    for name, text in stored.items():
        with rasterio.open(save_tif(tmp_path / name, np.ones((2, 2))), "r+") as dataset:
            dataset.update_tags(FUZZYGROUND=text)
    metadata = read_raster(tmp_path / "survey.tif").metadata
    grid = WalkedGrid("a", 0, 1, 2, 1, "rows", 2, 1)
    assert SurveyInfo.of(metadata) == SurveyInfo(
        "columns", 20, 10, (grid,), "zigzag", "Grad601", "nT", {"Date": "2019"}
    )
    assert metadata["history"] == [{"step": "despike", "settings": {"threshold": 6}}]
    with Stack([tmp_path / "classes.tif"]) as stack:
        assert classes_of(stack) == (MapClass("Gley", "#102030", extragrade=True),)
    for name, message in (("later.tif", "Upgrade"), ("damaged.tif", "damaged")):
        with pytest.raises(InputError, match=message):
            read_raster(tmp_path / name)


def test_threads_follow_qgis_and_do_not_change_the_result(run, tmp_path):
    source = save_tif(tmp_path / "a.tif", np.random.default_rng(0).gamma(2, size=(3, 700, 700)))
    results = []
    for threads in (1, 2):
        context, started = QgsProcessingContext(), set()
        context.setMaximumThreads(threads)
        threading.setprofile(lambda *_, started=started: started.add(threading.get_ident()))
        try:
            results.append(load_tif(run("fcm", context=context, INPUT=[source], CLASSES=3)["MEMBERSHIP"]))
        finally:
            threading.setprofile(None)
        assert threads > 1 or not started
    np.testing.assert_array_equal(*results)
