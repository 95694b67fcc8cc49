"""Reading a survey without freezing the window."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import QObject, QThread, pyqtSignal

from ..algorithms.errors import Cancelled, FuzzyGroundError
from ..algorithms.feedback import Feedback


class Job(QThread):
    """Runs one piece of work at a time. Work that was stopped or replaced reports nothing."""

    progressed = pyqtSignal(int)
    succeeded = pyqtSignal(object)
    failed = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._outcome: tuple[Any, object] | None = None
        self.finished.connect(self._report)

    def begin(self, work: Callable[[Feedback], object]) -> None:
        self.stop()
        self._work = work
        self.start()

    def stop(self) -> None:
        self.requestInterruption()
        self.wait()
        self._outcome = None

    def run(self) -> None:
        feedback = Feedback(
            lambda fraction: self.progressed.emit(round(100 * fraction)),
            cancelled=self.isInterruptionRequested,
            threads=1,
        )
        try:
            self._outcome = self.succeeded, self._work(feedback)
        except Cancelled:
            self._outcome = None
        except (FuzzyGroundError, OSError) as error:
            self._outcome = self.failed, str(error)

    def _report(self) -> None:
        outcome, self._outcome = self._outcome, None
        if outcome is not None:
            outcome[0].emit(outcome[1])
