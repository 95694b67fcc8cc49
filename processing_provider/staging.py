"""Files that take their place all together, or not at all."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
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
        self._moved: list[tuple[Path, Path]] = []
        self._created: list[Path] = []
        chained = _chain.get()
        self._runs = [] if chained is None else chained
        self._runs.append(self)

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
        inputs = (path for run in self._runs for path in run._protected)
        if final.exists() and any(path.exists() and final.samefile(path) for path in inputs):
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
        for origin, destination in moves:
            try:
                if not destination.parent.exists():
                    destination.parent.mkdir()
                    self._created.append(destination.parent)
                origin.replace(destination)
            except OSError as error:
                self.undo()
                raise OutputError(
                    tr(
                        "{name} cannot be replaced ({reason}). Close it in QGIS and other programs, or choose "
                        "another name.",
                        name=origin.name,
                        reason=error.strerror,
                    )
                ) from error
            self._moved.append((origin, destination))

    def undo(self) -> None:
        """Take back a commit, or as much of one as was done."""
        while self._moved:
            origin, destination = self._moved.pop()
            destination.replace(origin)
        while self._created:
            shutil.rmtree(self._created.pop(), ignore_errors=True)

    def close(self) -> None:
        """Remove the hidden folders and what is still in them. In a :func:`chain`, that waits until its end."""
        if self not in (_chain.get() or ()):
            for staged in self._folders.values():
                shutil.rmtree(staged.parent, ignore_errors=True)


_chain: ContextVar[list[Staging] | None] = ContextVar("chain", default=None)


@contextmanager
def chain() -> Iterator[None]:
    """Treat the runs in this block as one: none replaces another's input, and a failure takes them all back."""
    stagings: list[Staging] = []
    token = _chain.set(stagings)
    try:
        yield
    except BaseException:
        for staging in reversed(stagings):
            staging.undo()
        raise
    finally:
        _chain.reset(token)
        for staging in stagings:
            staging.close()
