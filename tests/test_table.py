import numpy as np
import pytest
from field_files import save
from qgis.core import NULL

from fuzzyground.algorithms.errors import InputError
from fuzzyground.algorithms.table import read_table, to_numbers

CLEAN = "name,x,y\nPeg 1,0.5,-3\nPeg 2,1260.25,4\nPeg 3,7,\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        GERMAN,
        GERMAN.replace(";", "\t"),
        GERMAN.replace("1260,25", "1.260,25"),
        "sep=;\n" + GERMAN,
        CLEAN.replace("1260.25", '"1,260.25"'),
        CLEAN.replace("0.5", '"0,5"').replace("1260.25", '"1260,25"'),
        CLEAN.replace("\n", ",\r"),
        CLEAN.replace(",", ", ").replace("-3", "−3"),
        CLEAN.replace("name,x,y", "NAME , X (m),Y_m"),
        CLEAN.replace("y\n", "y\n,m,m\n"),
        CLEAN.replace("7,", "7,NA") + "Total,1267.75,1\n,,\n",
        "Long Field, spring survey, pegs\n" + CLEAN,
        "Pegs,,\nExported: 2020,,\n\n" + CLEAN.replace("-3\n", "-3\n,,\n# checked\n"),
        'Pegs of Long Field\nname x y\n"Peg 1" 0,5 -3\n"Peg 2"  1260,25 4\n"Peg 3" 7 NA\n',
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
    ],
)
def test_a_table_as_users_save_it(tmp_path, text):
    table = read_table(save(tmp_path / "t.csv", text))
    assert table.texts(table.find("label", "name")) == ["Peg 1", "Peg 2", "Peg 3"]
    np.testing.assert_array_equal([table.numbers("x"), table.numbers("y")], [[0.5, 1260.25, 7], [-3, 4, np.nan]])


@pytest.mark.parametrize(
    ("text", "columns", "count"),
    [
        ("x,y\n1,5\n2,6\n", ["x", "y"], 2),
        ("depth\n1,5\n2,6\n", ["depth"], 2),
        ("site,2019,2020\na,1,2\nb,3,4\n", ["site", "2019", "2020"], 2),
        ("a,b\nclay,deep\nsand,thin\n", ["a", "b"], 2),
        ("id,soil,depth\nA,clay,\nB,sand,3\nC,silt,4\n", ["id", "soil", "depth"], 3),
        ('id,note\n1,"two\nlines"\n2,x\n', ["id", "note"], 2),
        (",a,a\n0,1,2\n1,3,4\n", ["field_1", "a", "a_3"], 2),
        ("1,2,3\n4,5,6\n", ["field_1", "field_2", "field_3"], 2),
    ],
)
def test_the_header_is_found_and_no_row_is_lost(tmp_path, text, columns, count):
    table = read_table(save(tmp_path / "t.csv", text))
    assert (table.columns, len(table)) == (columns, count)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("1260.25", "about 3"), "t.csv, line 3, column 'x': 'about 3' is not a number"),
        (CLEAN.replace("1260.25", "1260,25"), "t.csv, line 3 has 4 values"),
        (CLEAN.replace("1260.25", '"1,260"'), "line 3.*decimals or thousands"),
        (GERMAN.replace("1260,25", "1.260"), "line 3.*decimals or thousands"),
        (CLEAN.replace("Peg 2", '"Peg 2'), "line 3: a quote is never closed"),
        (CLEAN.replace("x", "z"), "needs a column called 'x'"),
        ("\n\n", "empty"),
    ],
)
def test_errors_name_the_place(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_table(save(tmp_path / "t.csv", text)).numbers("x")


def test_attribute_values_of_any_type():
    values = to_numbers([1, 1.234, "2,5", None, NULL, "n/a", np.float32(0.5), float("nan"), True, 1e-7], "depth")
    np.testing.assert_array_equal(values, [1, 1.234, 2.5, np.nan, np.nan, np.nan, 0.5, np.nan, 1, 1e-7])
