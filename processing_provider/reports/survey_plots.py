"""The plots of a magnetometry report: greyscale, XY traces and the interpretation."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, blended_transform_factory

from ...algorithms.language import fill
from ...algorithms.robust import display_range
from ...algorithms.survey.metadata import SurveyInfo
from ..feature_styles import COLOURS, class_labels
from .page import new_figure, plot_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.image import AxesImage

    from ...algorithms.anomalies.features import Feature
    from ...algorithms.raster import Raster

_PIXELS = 1400
_TRACES = 160
_NUMBERED = 60


def greyscale_plot(survey: Raster) -> Figure:
    figure, axes, image = _map(survey, 1.0)
    bar = figure.colorbar(image, ax=axes, location="bottom", shrink=0.4, aspect=25, pad=0.02, extend="both")
    bar.set_label(plot_text(SurveyInfo.of(survey.metadata).units))
    return figure


def interpretation_map(survey: Raster, features: Sequence[Feature]) -> Figure:
    figure, axes, _ = _map(survey, 0.35)
    for name in reversed(COLOURS):
        rings = [ring for f in features if f.feature_class == name for part in f.outline for ring in part]
        if rings:
            # A raster's holes are traced the other way round from its outlines, so one path draws them all.
            codes = np.full(sum(map(len, rings)), Path.LINETO, Path.code_type)
            codes[np.cumsum([0, *map(len, rings[:-1])])] = Path.MOVETO
            axes.add_artist(PathPatch(Path(np.concatenate(rings), codes), color=COLOURS[name], linewidth=0.4))
    dug = [(n, f) for n, f in enumerate(features, 1) if f.feature_class in ("linear", "compact")]
    for number, feature in dug[:_NUMBERED]:
        line = feature.centre_line
        place = feature.centre if line is None else line[len(line) // 4]
        axes.annotate(str(number), tuple(place), (4, 4), textcoords="offset points", fontsize=7).set_in_layout(False)
    keys = [Patch(color=COLOURS[name], label=label) for name, label in class_labels().items()]
    axes.legend(handles=keys, loc="upper center", bbox_to_anchor=(0.5, -0.06), ncols=3, frameon=False, fontsize=9)
    return figure


def trace_plot(survey: Raster) -> tuple[Figure, int]:
    """The readings of each traverse as a line, and the n of "every nth traverse" that is drawn."""
    info = SurveyInfo.of(survey.metadata)
    turned = info.traverses == "columns"
    values = survey.values.T if turned else survey.values
    across, along = survey.grid.spacing[:: -1 if turned else 1]
    every, stride = math.ceil(len(values) / _TRACES), math.ceil(values.shape[1] / (2 * _PIXELS))
    low, high = display_range(values)
    step = _round_number(2 * (high - low))
    scale = 3 * every * across / step
    heights = (values[::every, ::stride] - (low + high) / 2).clip(-4 * step, 4 * step) * scale
    x = (np.arange(0, values.shape[1], stride) + 0.5) * along
    y = (np.arange(0, len(values), every)[:, None] + 0.5) * across - heights
    length, width = values.shape[1] * along, len(values) * across
    figure = new_figure(9, float(np.clip(8 * width / length, 3, 9)) + 0.5)
    axes = figure.subplots()
    axes.add_collection(LineCollection([np.column_stack([x, trace]) for trace in y], colors="black", linewidths=0.35))
    axes.set(xlim=(0, length), ylim=(width + 4 * every * across, -4 * every * across), xlabel="m", ylabel="m")
    beside = blended_transform_factory(axes.transAxes, axes.transData)
    axes.plot([1.015] * 2, [0, step * scale], "k_-", transform=beside, clip_on=False, scalex=False, scaley=False)
    axes.text(
        1.03, step * scale / 2, fill("{:g} {}", step, plot_text(info.units)), transform=beside, va="center", fontsize=9
    )
    return figure, every


def _map(survey: Raster, opacity: float) -> tuple[Figure, Axes, AxesImage]:
    """The survey in grey, north up whichever way it was walked, with a scale bar and a north arrow."""
    grid, t = survey.grid, survey.grid.transform
    west, south, east, north = grid.bounds
    margin = 0.02 * max(east - west, north - south)
    figure = new_figure(9, float(np.clip(8 * (north - south) / (east - west), 2.5, 9)) + 1.6)
    axes = figure.subplots()
    down, along = (math.ceil(size / _PIXELS) for size in grid.shape)
    low, high = display_range(survey.values)
    image = axes.imshow(
        survey.values[::down, ::along].clip(low, high),
        cmap="gray_r",
        vmin=low,
        vmax=high,
        alpha=opacity,
        extent=(0, grid.width, grid.height, 0),
        transform=Affine2D.from_values(t.a, t.d, t.b, t.e, t.c, t.f) + axes.transData,
    )
    axes.set(xlim=(west - margin, east + 3 * margin), ylim=(south - 3 * margin, north + margin), aspect="equal")
    axes.ticklabel_format(useOffset=False, style="plain")
    axes.tick_params(labelsize=8)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], min_n_ticks=1))
    per_unit = float(grid.metres_per_unit()[0])
    metres = _round_number((east - west) * per_unit / 4)
    bar_end, bar_y = west + metres / per_unit, south - 1.5 * margin
    axes.plot([west, bar_end], [bar_y] * 2, color="black", linewidth=4, solid_capstyle="butt")
    axes.annotate(fill("{:g} m", metres), (bar_end, bar_y), (5, 0), textcoords="offset points", va="center", fontsize=9)
    arrow = {"facecolor": "black", "width": 1.5, "headwidth": 8, "headlength": 10}
    axes.annotate(
        "N", (east + 1.5 * margin, north), (0, -42), textcoords="offset points", ha="center", arrowprops=arrow
    )
    return figure, axes, image


def _round_number(most: float) -> float:
    """The greatest of 1, 2, 5, 10, 20 and so on that is no more than ``most``."""
    power = 10 ** math.floor(math.log10(most))
    return max(factor for factor in (1, 2, 5) if factor * power <= most * 1.000001) * power
