"""Running a function inside QGIS desktop, on a virtual screen and in an empty profile. It needs ``xvfb-run``."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

SCREEN = 1440, 900
_SETTINGS = """[qgis]
checkVersion=false
showTips=false
[app]
fontFamily=Liberation Sans
fontPointSize=10
[core]
httpsfeedqgisorg\\disabled=true
[plugin-manager]
automatically-check-for-updates=false
"""
_START = """import sys
sys.path[:0] = {paths!r}
from qgis.PyQt.QtCore import QTimer
from desktop_user import play
QTimer.singleShot(500, lambda: play({module!r}, {function!r}, {arguments!r}, {done!r}))
"""


def in_desktop(script: Path, function: str, *arguments: object, timeout: float = 400) -> None:
    """Call ``function(User(), *arguments)`` of a script, with the arguments as text. Raises if it or QGIS fails."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        settings, start, done = folder / "settings.ini", folder / "start.py", folder / "done"
        settings.write_text(_SETTINGS, encoding="utf-8")
        call = {"module": script.stem, "function": function, "arguments": [str(value) for value in arguments]}
        paths = [str(script.parent), str(Path(__file__).parent)]
        start.write_text(_START.format(paths=paths, done=str(done), **call), encoding="utf-8")
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 {}x{}x24 -dpi 96".format(*SCREEN)]
        qgis = ["qgis", "--nologo", "--noversioncheck", "--lang", "en_US", "--profiles-path", folder / "profile"]
        unlike_a_user = "QGIS_CUSTOM_CONFIG_PATH", "QGIS_PLUGINPATH", "PYTHONDONTWRITEBYTECODE"
        variables = {key: value for key, value in os.environ.items() if key not in unlike_a_user}
        result = subprocess.run(
            [*screen, "timeout", str(timeout), *qgis, "--globalsettingsfile", settings, "--code", start],
            env={**variables, "QT_QPA_PLATFORM": "xcb", "PYTHONUNBUFFERED": "1"},
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        sys.stdout.write(result.stdout)
        if result.returncode or not done.exists():
            raise RuntimeError(f"QGIS desktop ended with status {result.returncode}:\n{result.stdout[-3000:]}")
