"""Make every picture in docs/images, by installing the zip in QGIS desktop and following the tutorials.

    python scripts/environment.py python scripts/pictures.py [FOLDER]

It needs xvfb-run.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from desktop import in_desktop
from package import ROOT, build
from PIL import Image

if TYPE_CHECKING:
    from desktop_user import User

_SITE = 501_380, 5_698_430, 501_580, 5_698_550
_MAIN = 501_392, 5_698_436, 501_514, 5_698_538
_TRIAL = 501_517, 5_698_480, 501_567, 5_698_513
_LAND = 499_950, 5_696_950, 503_050, 5_700_050


def take(user: User, archive: str, scratch: str, pictures: str) -> None:
    user.install(archive)
    _survey(user, Path(scratch, "survey"), Path(pictures))
    user.new_project()
    _soil(user, Path(scratch, "soil"), Path(pictures))


def _survey(user: User, folder: Path, pictures: Path) -> None:
    from desktop_user import wait_until

    for tool, dialog in user.follow("survey", folder):
        if tool == "examplesite":
            user.run(dialog)
            user.open_toolbox("0", "1", "2", "3")
            user.zoom(*_SITE)
            user.photograph(pictures / "survey-site.png")
        elif tool == "georeference":
            user.photograph_dialog(pictures / "survey-dialog.png", dialog, folder)
            user.run(dialog)
            user.zoom(*_MAIN)
            user.photograph_map(pictures / "survey-raw.png")
        elif tool == "cleansurvey":
            user.run(dialog)
            user.photograph_map(pictures / "survey-cleaned.png")
        elif tool == "findfeatures":
            user.run(dialog)
            user.tidy("features", "cleaned")
            user.open_toolbox("0", "1", "2", "3")
            user.zoom(*_MAIN)
            user.photograph(pictures / "screenshot.png")
        elif tool == "importsurvey":
            user.run(dialog)
            user.tidy()
            user.plugin.show_panel()
            wait_until(lambda: user.plugin.panel.cut)
            user.plugin.panel.controls.slope.setValue(200)
            user.plugin.panel.controls.lower.setValue(2)
            user.zoom(*_TRIAL)
            user.photograph(pictures / "panel.png")
            user.plugin.panel.close()
        elif tool == "iterativegk":
            user.run(dialog)
            user.tidy()
            user.zoom(*_TRIAL)
            user.photograph_map(pictures / "survey-clusters.png")
        else:
            user.run(dialog)


def _soil(user: User, folder: Path, pictures: Path) -> None:
    names = {"examplesite": "dem", "samplesites": "sites", "predictproperty": "depth", "pointstomaps": "kriged"}
    for tool, dialog in user.follow("soil", folder):
        if tool in ("predictproperty", "pointstomaps"):
            for node in user.project.layerTreeRoot().findLayers():
                node.setItemVisibilityChecked(False)
        user.run(dialog)
        if tool in names:
            user.tidy()
            user.zoom(*_LAND)
            user.photograph_map(pictures / f"soil-{names[tool]}.png")


def _shrink(source: Path, target: Path) -> None:
    """256 colours make a picture about a third of the size."""
    with Image.open(source) as picture:
        picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(target, optimize=True)


if __name__ == "__main__":
    images = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "docs" / "images"
    images.mkdir(parents=True, exist_ok=True)
    # QGIS marks layers in the system's temporary folder as temporary, which those of a user would not be.
    (ROOT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as temporary:
        in_desktop(Path(__file__).resolve(), "take", build(Path(temporary)), temporary, temporary)
        for path in sorted(Path(temporary).glob("*.png")):
            _shrink(path, images / path.name)
            print(images / path.name)
