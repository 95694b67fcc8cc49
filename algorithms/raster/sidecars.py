"""The ``.aux.xml`` file that gives a class map its labels in any program that uses GDAL."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from pathlib import Path

from ..classes import MapClass

# Name, GDAL field type (0 integer, 2 text) and GDAL field usage.
_FIELDS = (("Value", 0, 5), ("Class", 2, 2), ("Red", 0, 6), ("Green", 0, 7), ("Blue", 0, 8))


def write_attribute_table(raster: Path, classes: Sequence[MapClass]) -> None:
    names = "".join(f"<Category>{escape(name)}</Category>" for name in ("", *(item.name for item in classes)))
    table = "".join(
        f'<FieldDefn index="{index}"><Name>{name}</Name><Type>{kind}</Type><Usage>{usage}</Usage></FieldDefn>'
        for index, (name, kind, usage) in enumerate(_FIELDS)
    )
    for index, item in enumerate(classes):
        cells = "".join(f"<F>{value}</F>" for value in (index + 1, escape(item.name), *item.rgb))
        table += f'<Row index="{index}">{cells}</Row>'
    Path(f"{raster}.aux.xml").write_text(
        f'<PAMDataset><PAMRasterBand band="1"><CategoryNames>{names}</CategoryNames>'
        f'<GDALRasterAttributeTable tableType="thematic">{table}</GDALRasterAttributeTable>'
        "</PAMRasterBand></PAMDataset>\n",
        encoding="utf-8",
    )
