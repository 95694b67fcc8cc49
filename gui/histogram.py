"""A survey's histogram under the membership curve, with limits and α that can be dragged."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QSizePolicy, QWidget

from ..algorithms.anomalies.cuts import Cut, Sign
from ..algorithms.anomalies.preview import Preview
from ..algorithms.language import tr
from .axis import Axis
from .overlay import ABOVE_SOIL, BELOW_SOIL

Handle = tuple[str, int]
"""The parameter that it sets, and 1 for positive anomalies or -1 for negative ones."""

ALPHA: Handle = "ALPHA", 1
_BINS = 81
_GRIP = 8
"""Pixels from a line within which it can be picked up."""
_ALPHA_COLOUR = "#c2185b"


class Histogram(QWidget):
    limit_dragged = pyqtSignal(str, int, float)
    """A handle's parameter and side, and the reading that it was dragged to."""
    alpha_dragged = pyqtSignal(float)

    def __init__(self) -> None:
        super().__init__()
        self._preview: Preview | None = None
        self._cut: Cut | None = None
        self._held: Handle | None = None
        self.axis = Axis(0, 1, 100)
        self.setMouseTracking(True)
        self.setMinimumSize(220, 140)
        self.setMaximumHeight(340)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setToolTip(
            tr("Bars count the readings, on a logarithmic scale. The curve is their membership. Drag a limit or α.")
        )

    def sizeHint(self) -> QSize:
        return QSize(320, 220)

    def show_cut(self, preview: Preview | None, cut: Cut | None) -> None:
        self._preview, self._cut = preview, cut
        if preview is not None and self._held is None:
            level, noise = preview.soil.level, preview.soil.noise or 1.0
            limits = [abs(reading - level) for reading in self._limits().values()]
            # Room for the limits, and to drag the outer one further.
            self.axis = Axis(level, 1.5 * noise, max([150 * noise, *(2 * limit for limit in limits)]))
        self.update()

    def place_of(self, handle: Handle) -> QPointF:
        """Where a handle's knob is drawn."""
        if handle == ALPHA:
            return QPointF(self._plot().left(), self._y(self._cut.alpha if self._cut else 0))
        return QPointF(self._x(self._limits()[handle]), self._y(0.5))

    def _limits(self) -> dict[Handle, float]:
        cut = self._cut
        if cut is None:
            return {}
        sides = {Sign.POSITIVE: [1], Sign.NEGATIVE: [-1], Sign.BOTH: [1, -1]}[cut.sign]
        limits = {"LOWER": cut.lower, "UPPER": cut.upper}
        return {(name, side): cut.mirror + side * (at - cut.mirror) for name, at in limits.items() for side in sides}

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(1.7 * line, 0.7 * line, -0.6 * line, -2.3 * line)

    def _x(self, reading: float) -> float:
        return self._plot().left() + float(self.axis.share(reading).clip(0, 1)) * self._plot().width()

    def _y(self, share: float) -> float:
        return self._plot().bottom() - share * self._plot().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self._plot().adjusted(0, -4, 0, 0), self.palette().base())
        if self._preview is not None:
            self._paint_bars(painter, self._preview)
            self._paint_scales(painter)
        if self._cut is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_cut(painter, self._cut)
        painter.end()

    def _paint_bars(self, painter: QPainter, preview: Preview) -> None:
        plot = self._plot()
        heights = np.log1p(preview.histogram(self.axis.reading(np.linspace(0, 1, _BINS + 1))))
        heights *= 0.92 / (heights.max() or 1)
        xs = np.linspace(plot.left(), plot.right(), _BINS + 1).tolist()
        bars = [
            QRectF(QPointF(left, self._y(height)), QPointF(right, plot.bottom()))
            for left, right, height in zip(xs, xs[1:], heights.tolist())
        ]
        spans, level = [(plot.left(), plot.right(), "#b4b4b4")], preview.soil.level
        for low, high in self._cut.intervals if self._cut else []:
            middle = self._x(min(max(level, low), high))
            spans += [(self._x(low), middle, BELOW_SOIL), (middle, self._x(high), ABOVE_SOIL)]
        for left, right, colour in spans:
            painter.setClipRect(QRectF(left, 0, right - left, self.height()))
            for bar in bars:
                painter.fillRect(bar, QColor(colour))
        painter.setClipping(False)

    def _paint_scales(self, painter: QPainter) -> None:
        plot, metrics, centred = self._plot(), self.fontMetrics(), Qt.AlignmentFlag.AlignCenter
        line = metrics.height()
        painter.setPen(self.palette().windowText().color())
        painter.drawLine(plot.bottomLeft(), plot.bottomRight())
        taken: list[QRectF] = []
        for reading in self.axis.ticks():
            text, x = self.locale().toString(float(reading), "g", 7), self._x(reading)
            width = metrics.horizontalAdvance(text) + 6
            box = QRectF(x - width / 2, plot.bottom() + 3, width, line)
            if box.right() <= self.width() and not any(box.intersects(other) for other in taken):
                taken.append(box)
                painter.drawLine(QLineF(x, plot.bottom(), x, plot.bottom() + 3))
                painter.drawText(box, centred, text)
        painter.drawText(QRectF(plot.left(), self.height() - line, plot.width(), line), centred, tr("Reading (nT)"))
        for share in (0.0, 0.5, 1.0):
            box = QRectF(0, self._y(share) - line / 2, plot.left() - 5, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, self.locale().toString(share))

    def _paint_cut(self, painter: QPainter, cut: Cut) -> None:
        plot, ink = self._plot(), self.palette().text().color()
        shares = np.linspace(0, 1, 2 * int(plot.width()))
        xs, ys = plot.left() + shares * plot.width(), cut.membership(self.axis.reading(shares))
        painter.setPen(QPen(ink, 1.8))
        points = zip(xs.tolist(), (plot.bottom() - ys * plot.height()).tolist())
        painter.drawPolyline(QPolygonF([QPointF(*point) for point in points]))
        painter.setBrush(self.palette().base())
        for knob in map(self.place_of, self._limits()):
            painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(knob.x(), plot.top(), knob.x(), plot.bottom()))
            painter.setPen(QPen(ink, 1.5))
            painter.drawEllipse(knob, 4.5, 4.5)
        knob = self.place_of(ALPHA)
        painter.setPen(QPen(QColor(_ALPHA_COLOUR), 1.5, Qt.PenStyle.DashLine))
        painter.drawLine(knob, QPointF(plot.right(), knob.y()))
        painter.setPen(QPen(QColor(_ALPHA_COLOUR), 1.5))
        painter.drawEllipse(knob, 4.5, 4.5)
        painter.drawText(knob + QPointF(7, self.fontMetrics().ascent() if cut.alpha > 0.2 else -5), "α")

    def _handle_at(self, point: QPointF) -> Handle | None:
        if self._cut is None:
            return None
        distances = {handle: abs(self.place_of(handle).x() - point.x()) for handle in self._limits()}
        distances[ALPHA] = abs(self.place_of(ALPHA).y() - point.y()) + _GRIP / 4
        nearest = min(distances, key=distances.__getitem__)
        return nearest if distances[nearest] <= _GRIP else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = self._handle_at(QPointF(event.pos()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, plot = QPointF(event.pos()), self._plot()
        if self._held == ALPHA:
            self.alpha_dragged.emit((plot.bottom() - point.y()) / plot.height())
        elif self._held is not None:
            share = min(max((point.x() - plot.left()) / plot.width(), 0), 1)
            self.limit_dragged.emit(*self._held, float(self.axis.reading(share)))
        elif (handle := self._handle_at(point)) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.SizeVerCursor if handle == ALPHA else Qt.CursorShape.SizeHorCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.show_cut(self._preview, self._cut)
