"""Files that take their place all together, or not at all."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path

from ..algorithms.errors import OutputError
from ..algorithms.language import tr

# Left over from a replaced file, these would describe the new one wrongly.
_SIDECARS = (".aux.xml", ".ovr", ".msk", ".view.vrt", "-wal", "-shm")


class Staging:
    """Files are written into a hidden folder beside their destination, and moved by :meth:`commit`."""

    def __init__(self, protected: Collection[Path]) -> None:
        self._protected = protected
        self._folders: dict[Path, Path] = {}

    def folder(self, final: Path, *, create: bool = False) -> Path:
        """Where to write files meant for the folder ``final``, which must exist unless ``create`` is set."""
        final = final.resolve()
        if final not in self._folders:
            try:
                home = final.parent if create and not final.exists() else final
                self._folders[final] = Path(tempfile.mkdtemp(prefix=".fuzzyground-", dir=home), "new")
                self._folders[final].mkdir()
            except OSError as error:
                raise OutputError(
                    tr(
                        "Nothing can be written in {folder} ({reason}). Choose a folder that exists and is writable.",
                        folder=final,
                        reason=error.strerror,
                    )
                ) from error
        return self._folders[final]

    def path(self, final: Path) -> Path:
        """Where to write the file meant for ``final``."""
        self._check(final)
        return self.folder(final.parent) / final.name

    def _check(self, final: Path) -> None:
        if final.is_dir():
            raise OutputError(tr("The output {path} is a folder. Give a file name.", path=final))
        if final.exists() and any(path.exists() and final.samefile(path) for path in self._protected):
            raise OutputError(tr("The output {path} is also an input. Choose another name for it.", path=final))

    def commit(self) -> None:
        """Move every file into place. If one move fails, put everything back."""
        moves: list[tuple[Path, Path]] = []
        for folder, staged in self._folders.items():
            files = sorted(staged.iterdir())
            for file in files:
                self._check(folder / file.name)
            replaced = {folder / f"{file.name}{suffix}" for file in files for suffix in ("", *_SIDECARS)}
            moves += [(old, staged.with_name(f"old-{n}")) for n, old in enumerate(sorted(replaced)) if old.is_file()]
            moves += [(file, folder / file.name) for file in files]
        for done, (origin, destination) in enumerate(moves):
            try:
                destination.parent.mkdir(exist_ok=True)
                origin.replace(destination)
            except OSError as error:
                for back, moved in reversed(moves[:done]):
                    moved.replace(back)
                raise OutputError(
                    tr(
                        "{name} cannot be replaced ({reason}). Close it in QGIS and other programs, or choose "
                        "another name.",
                        name=origin.name,
                        reason=error.strerror,
                    )
                ) from error

    def discard(self) -> None:
        """Remove the hidden folders and what is still in them."""
        for staged in self._folders.values():
            shutil.rmtree(staged.parent, ignore_errors=True)
