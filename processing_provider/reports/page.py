"""A self-contained HTML page. All text is escaped here, so callers pass plain text."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Integral, Real
from typing import TYPE_CHECKING

from qgis.PyQt.QtGui import QColor

from ...algorithms.language import decimal_mark, fill

if TYPE_CHECKING:
    from matplotlib.axis import Axis
    from matplotlib.figure import Figure

_CSS = """
body{font:15px/1.5 system-ui,sans-serif;color:#222;background:#fff;max-width:60rem;margin:2rem auto;padding:0 1rem}
h1{font-size:1.6rem;border-bottom:2px solid #8c5a2b;padding-bottom:.3rem}h2{font-size:1.2rem;margin-top:2rem}
.scroll{overflow-x:auto}table{border-collapse:collapse;margin:.8rem 0;font-size:.9rem}
th,td{padding:.25rem .7rem;border-bottom:1px solid #ddd;text-align:left;vertical-align:top}th{background:#f4f1ec}
.number{text-align:right;font-variant-numeric:tabular-nums}tr.marked{background:#fff3cd;font-weight:600}
td:has(.swatch){white-space:nowrap}
.swatch{display:inline-block;width:.9em;height:.9em;margin-right:.4em;vertical-align:-.1em;print-color-adjust:exact}
.warning{border-left:4px solid #f28e00;background:#fff8ec;padding:.5rem .8rem}
figure{margin:1rem 0;break-inside:avoid}img{max-width:100%}figcaption{font-size:.9rem;color:#555}
"""


@dataclass(frozen=True)
class Swatch:
    """A table cell with a patch of colour before its text."""

    text: str
    colour: str


def new_figure(width: float = 9, height: float = 3, *, arrange: bool = True) -> Figure:
    """A figure in inches, made without pyplot, which is not safe off the main thread."""
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained" if arrange else None)


def plot_text(text: str) -> str:
    """Users' text for a matplotlib label, where dollar signs would start a formula."""
    return text.replace("$", r"\$")


class Page:
    def __init__(self, title: str) -> None:
        self._title = escape(title)
        self._parts = [f"<h1>{self._title}</h1>"]

    def heading(self, text: str) -> None:
        self._parts.append(f"<h2>{escape(text)}</h2>")

    def paragraph(self, text: str) -> None:
        self._parts.append(f"<p>{escape(text)}</p>")

    def warning(self, text: str) -> None:
        self._parts.append(f'<p class="warning">{escape(text)}</p>')

    def log(self, messages: Iterable[tuple[str, bool]]) -> None:
        """What the run told its user, from :attr:`Inputs.messages`."""
        for text, is_warning in messages:
            (self.warning if is_warning else self.paragraph)(text)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]], *, marked: int | None = None) -> None:
        """Cells are text, numbers or a :class:`Swatch`. The row with the index ``marked`` stands out."""
        rows = list(rows)
        numeric = [isinstance(value, Real) for value in rows[0]] if rows else [False] * len(header)
        lines = ["<tr>" + "".join(f"<th{_align(n)}>{escape(text)}</th>" for text, n in zip(header, numeric)) + "</tr>"]
        for index, row in enumerate(rows):
            cells = "".join(f"<td{_align(isinstance(value, Real))}>{_cell(value)}</td>" for value in row)
            lines.append(f'<tr class="marked">{cells}</tr>' if index == marked else f"<tr>{cells}</tr>")
        self._parts.append('<div class="scroll"><table>' + "\n".join(lines) + "</table></div>")

    def figure(self, figure: Figure, caption: str, *, dpi: int = 110) -> None:
        _localise_ticks(figure)
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=dpi, metadata={"Software": None}, pil_kwargs={"compress_level": 3})
        data, text = base64.b64encode(image.getvalue()).decode(), escape(caption)
        self._parts.append(
            f'<figure><img alt="{text}" src="data:image/png;base64,{data}"><figcaption>{text}</figcaption></figure>'
        )

    def html(self) -> str:
        head = f'<meta charset="utf-8"><title>{self._title}</title><style>{_CSS}</style>'
        return f"<!DOCTYPE html>\n<html><head>{head}</head><body>\n" + "\n".join(self._parts) + "\n</body></html>\n"


def _localise_ticks(figure: Figure) -> None:
    """Matplotlib's own way to do this sets the locale of the whole process."""
    from matplotlib.ticker import FuncFormatter, ScalarFormatter

    def localise(axis: Axis) -> None:
        plain = axis.get_major_formatter()
        local = FuncFormatter(lambda value, place: plain(value, place).replace(".", decimal_mark()))
        vars(local).update(set_locs=plain.set_locs, get_offset=plain.get_offset)
        axis.set_major_formatter(local)

    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            if isinstance(axis.get_major_formatter(), ScalarFormatter):
                localise(axis)


def _align(numeric: bool) -> str:
    return ' class="number"' if numeric else ""


def _cell(value: object) -> str:
    if isinstance(value, Swatch):
        return f'<span class="swatch" style="background:{QColor(value.colour).name()}"></span>{escape(value.text)}'
    if isinstance(value, Real) and not isinstance(value, Integral):
        number = float(value)
        return "–" if number != number else fill("{:.1f}" if 1e3 <= abs(number) < 1e9 else "{:.4g}", number)
    return escape(str(value))
