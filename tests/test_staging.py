"""Outputs take their places together, or not at all."""

from pathlib import Path

import pytest

from fuzzyground.algorithms.errors import OutputError
from fuzzyground.processing_provider.staging import Staging


def test_a_file_that_cannot_be_replaced_puts_the_others_back(tmp_path, monkeypatch):
    """Windows refuses to move a file that another program has open."""
    before = {"a.tif": "old a", "a.tif.aux.xml": "old statistics", "b.tif": "old b"}
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    staging, move = Staging([]), Path.replace
    for name in ("a.tif", "b.tif", "c.tif"):
        staging.path(tmp_path / name).write_text("new")

    def refuse_b(origin, destination):
        if origin == tmp_path / "b.tif":
            raise PermissionError(13, "In use")
        return move(origin, destination)

    monkeypatch.setattr(Path, "replace", refuse_b)
    with pytest.raises(OutputError, match=r"b\.tif cannot be replaced \(In use\)"):
        staging.commit()
    staging.close()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_an_input_is_known_under_another_name(tmp_path):
    (tmp_path / "in.tif").write_text("readings")
    (tmp_path / "link.tif").symlink_to(tmp_path / "in.tif")
    with pytest.raises(OutputError, match="also an input"):
        Staging([tmp_path / "in.tif"]).path(tmp_path / "link.tif")
