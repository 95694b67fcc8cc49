"""The values of the α-cut, as the panel offers them."""

from __future__ import annotations

import math
from typing import Any

from qgis.gui import QgsDoubleSpinBox
from qgis.PyQt.QtCore import QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QSlider, QWidget

from ..algorithms.anomalies.cuts import ALPHA, Background, Cut, Sign, choose_cut
from ..algorithms.language import tr
from ..processing_provider.tools.cuts import sign_names

# The tool's dialog keeps 6 decimals of a limit and 3 of α. With more, it would round them and keep other cells.
_MOST_DECIMALS, _ALPHA_DECIMALS = 6, 3
_ALPHA_STEPS = 10**_ALPHA_DECIMALS


class AutomaticNumber(QgsDoubleSpinBox):
    """A number that is left to the tool until the user sets it, and again once it is cleared."""

    def __init__(self, low: float, high: float) -> None:
        super().__init__()
        self._automatic = 0.0
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self.setClearValue(low, tr("Automatic"))
        self.clear()

    def number(self) -> float | None:
        return None if self.value() == self.minimum() else self.value()

    def show_automatic(self, value: float) -> None:
        self._automatic = value
        text = self.locale().toString(float(value), "f", self.decimals())
        self.setSpecialValueText(tr("Automatic ({value})", value=text))

    def stepEnabled(self) -> QgsDoubleSpinBox.StepEnabled:
        return super().stepEnabled() | QgsDoubleSpinBox.StepEnabledFlag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        if self.number() is None:
            self.setValue(self._automatic + steps * self.singleStep())
        else:
            super().stepBy(steps)


class Controls(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.sign = QComboBox()
        self.sign.addItems(sign_names())
        self.sign.setToolTip(tr("Anomalies"))
        self.lower, self.upper = AutomaticNumber(-1e9, 1e9), AutomaticNumber(-1e9, 1e9)
        self.slope = AutomaticNumber(0, 1e9)
        self.slope.setDecimals(1)
        self.slope.setToolTip(tr("A gentler slope gives α more effect."))
        self.alpha = QgsDoubleSpinBox()
        self.alpha.setDecimals(_ALPHA_DECIMALS)
        self.alpha.setRange(1 / _ALPHA_STEPS, 1 - 1 / _ALPHA_STEPS)
        self.alpha.setSingleStep(0.01)
        self.alpha.setKeyboardTracking(False)
        self.alpha.setShowClearButton(False)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, _ALPHA_STEPS - 1)
        self.slider.setPageStep(_ALPHA_STEPS // 20)
        self.slider.setToolTip(tr("A lower α keeps more cells."))
        self._lay_out()
        self.slider.valueChanged.connect(lambda steps: self.alpha.setValue(steps / _ALPHA_STEPS))
        self.alpha.valueChanged.connect(lambda alpha: self.slider.setValue(round(alpha * _ALPHA_STEPS)))
        self.alpha.setValue(ALPHA)
        for signal in (self.sign.currentIndexChanged, *(box.valueChanged for box in (*self._optional, self.alpha))):
            signal.connect(self.changed)

    @property
    def _optional(self) -> tuple[AutomaticNumber, ...]:
        return self.lower, self.upper, self.slope

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Least membership, α"), self.alpha)
        form.addRow(self.slider)
        form.addRow(tr("Weakest reading (nT)"), self.lower)
        form.addRow(tr("Strongest reading (nT)"), self.upper)
        form.addRow(tr("Slope of the bell"), self.slope)
        form.addRow(self.sign)

    def parameters(self) -> dict[str, Any]:
        """The values as ``alphacut`` takes them."""
        numbers = dict(zip(("LOWER", "UPPER", "SLOPE"), (box.number() for box in self._optional)))
        return {**numbers, "ALPHA": self.alpha.value(), "SIGN": self.sign.currentIndex()}

    def cut(self, soil: Background, **instead: float) -> Cut:
        """The cut that ``alphacut`` makes from these values."""
        values = {name.lower(): value for name, value in {**self.parameters(), **instead}.items()}
        return choose_cut(soil, **{**values, "sign": Sign(values["sign"])})

    def show_automatic(self, cut: Cut) -> None:
        for box, value in zip(self._optional, (cut.lower, cut.upper, cut.slope)):
            box.show_automatic(value)

    def suit(self, soil: Background) -> None:
        """Give the limits steps and decimals that suit a survey's noise."""
        magnitude = math.floor(math.log10(soil.noise or 1))
        with QSignalBlocker(self):
            for box in (self.lower, self.upper):
                box.setDecimals(min(max(1 - magnitude, 2), _MOST_DECIMALS))
                box.setSingleStep(10.0**magnitude)

    def move_limit(self, soil: Background, name: str, side: int, reading: float) -> None:
        """Put a limit at a reading, on the positive or negative ``side``, but never past the other limit."""
        cut = self.cut(soil)
        mirror = self.cut(soil, LOWER=1, UPPER=2).mirror
        strength, step = mirror + side * (reading - mirror), self.lower.singleStep()
        with QSignalBlocker(self):
            if cut.sign != Sign.POSITIVE and min(self.lower.number() or 0, self.upper.number() or 0) < 0:
                # Limits that were typed as negative readings become the strengths that they stand for.
                self.lower.setValue(cut.lower)
                self.upper.setValue(cut.upper)
            if name == "LOWER":
                # An automatic slope is steep only while this limit is automatic. Keep it, or the curve would jump.
                self.slope.setValue(cut.slope)
                least = -math.inf if cut.sign == Sign.POSITIVE else 0
                self.lower.setValue(max(min(strength, cut.upper - max(soil.noise, step)), least))
            else:
                self.upper.setValue(max(strength, cut.lower + max(soil.noise, step)))
        self.changed.emit()

    def reset(self) -> None:
        with QSignalBlocker(self):
            for box in self._optional:
                box.clear()
            self.alpha.setValue(ALPHA)
        self.changed.emit()
