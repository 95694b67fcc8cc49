"""Damaged files end only in a result or a clear error, within a cap on time and memory.

FUZZ_ROUNDS in the environment asks for a longer run.
"""

import os
import random
import re
import time
import tracemalloc

import numpy as np
import pytest
from field_files import cart, geoplot, grad601_header, readings, save, sensys, spreadsheet, stn, text_of, xgd, xyz

from fuzzyground.algorithms.errors import InputError
from fuzzyground.algorithms.raster import Raster
from fuzzyground.algorithms.survey import layout
from fuzzyground.algorithms.survey.assembly import import_grids
from fuzzyground.algorithms.survey.formats.archive import export_survey
from fuzzyground.algorithms.survey.georeferencing import georeference
from fuzzyground.algorithms.survey.importing import ImportOptions, import_survey
from fuzzyground.algorithms.survey.pegs import read_pegs
from fuzzyground.algorithms.table import read_table

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
CPU_SECONDS, BYTES = 5, 600e6
VALUES = readings()
OPTIONS = ImportOptions(0.25, 1)
NUMBERS = [
    b"0",
    b"-1",
    b"1e308",
    b"-1e38",
    b"1e-320",
    b"nan",
    b"inf",
    b"",
    b"99999",
    b"0.001",
    b"9" * 400,
    b"1,5",
    b"2047.5",
]
PIECES = [
    b",",
    b";",
    b"\t",
    b" ",
    b"\n",
    b"\r",
    b'"',
    b"#",
    b"=",
    b"\0",
    b"\xff\xfe",
    b"<",
    b"..",
    b"/",
    b"\xc2\xb2",
    b"x",
]
COLUMNS = cart(tracks=2, length=5)[0]
FILES = {
    "sheet.csv": spreadsheet(VALUES),
    "z.txt": spreadsheet(VALUES.reshape(-1, 1)),
    "points.xyz": "x,y,value\n" + xyz(VALUES[:3, :12]),
    "grad.dat": grad601_header() + spreadsheet(VALUES, "\t"),
    "grad.xyz": grad601_header("3 x 3") + xyz(VALUES[:3, :12]),
    "grid.xgd": xgd(VALUES[:3, :4]),
    "block.stn": stn(2),
    "cart.asc": sensys(COLUMNS),
    "cart.csv": "Easting,Northing,nT,Time\n" + text_of(COLUMNS[[0, 1, 2, 5]].T),
    "esri.asc": "ncols 40\nnrows 10\nxllcorner 0\nyllcorner 0\ncellsize 1\n" + spreadsheet(VALUES, " "),
    "layout.csv": "file,x,y,bearing,side,zigzag\n"
    "sheet.csv,0,0,90,right,no\nz.txt,10,0,,,\npoints.xyz,20,20,0,left,yes\n",
    "names.txt": "sheet z\n- grad.dat\n",
    "pegs.csv": "name;x;y;easting;northing\nA;0;0;100,5;200\nB;10;0;110,5;200\nC;0;10;100,5;190\n",
}


def damaged(data, generator):
    for _ in range(generator.choice([1, 1, 2, 5])):
        at, kind = generator.randint(0, min(len(data), generator.choice([300, len(data)]))), generator.randrange(8)
        if kind < 3 and (number := re.compile(rb"[\d.]+").search(data, at)):
            data = data[: number.start()] + generator.choice(NUMBERS) + data[number.end() :]
        elif kind == 3:
            data = data[:at]
        elif kind == 4:
            data = data[:at] + data[at + generator.choice([1, 10, 1000]) :]
        elif kind == 5:
            data = data.replace(generator.choice(PIECES[:5]), generator.choice(PIECES))
        elif kind == 6:
            data = data[:at] + generator.randbytes(3) + data[at // 2 :]
        else:
            data = data[:at] + generator.choice(PIECES) * generator.choice([1, 1, 5000]) + data[at:]
    return data


def read(path):
    if path.name == "layout.csv":
        return import_grids(layout.from_table(read_table(path)), OPTIONS).raster
    if path.name == "names.txt":
        return import_grids(layout.from_names(path.read_text("utf-8", "replace"), path.parent), OPTIONS).raster
    if path.name == "pegs.csv":
        return georeference(import_survey(path.with_name("sheet.csv"), OPTIONS), read_pegs(read_table(path))).raster
    bare = path.name in ("sheet.csv", "z.txt")
    return import_survey(path.with_name(path.name.removesuffix(".metadata.json")), OPTIONS if bare else None)


@pytest.mark.parametrize("name", [*FILES, "north.CMD", "north.cmp", "out.csv", "out.csv.metadata.json"])
def test_damaged_files(tmp_path, name):
    for other, text in FILES.items():
        save(tmp_path / other, text)
    export_survey(import_survey(geoplot(tmp_path, VALUES[:2])), tmp_path / "out.csv")
    path = tmp_path / name
    original = path.read_bytes()
    assert isinstance(read(path), Raster)
    tracemalloc.start()
    try:
        for seed in range(ROUNDS):
            save(path, damaged(original, random.Random(f"{name} {seed}")))
            start = time.process_time()
            try:
                raster = read(path)
                assert np.isfinite(raster.values).any(), seed
                assert np.isfinite(raster.grid.bounds).all(), seed
            except InputError as error:
                assert 20 < len(str(error)) < 3000, seed
            assert time.process_time() - start < CPU_SECONDS, seed
            assert tracemalloc.get_traced_memory()[1] < BYTES, seed
    finally:
        tracemalloc.stop()
