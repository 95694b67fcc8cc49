"""The report of kriged memberships."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ...algorithms.classes import MapClass
from ...algorithms.feedback import Feedback
from ...algorithms.language import tr
from ...algorithms.mapping.kriging import Kriging, LeaveOneOut
from .page import Page, Swatch, new_figure, plot_text

_PLOTS_ACROSS = 3
_PLOTS_IN_A_FIGURE = 6


def error_summary(check: LeaveOneOut) -> str:
    return tr(
        "The leave-one-out error (RMSE) is {kriging:.3g}, against {weighted:.3g} for inverse distance weighting.",
        kriging=check.rmse(check.kriged),
        weighted=check.rmse(check.inverse_distance),
    )


def cautions(model: Kriging, check: LeaveOneOut) -> list[str]:
    """What the user must know before trusting the maps."""
    if not model.sample_variograms.can_be_fitted:
        return [tr("There are too few points to fit variograms, so the maps simply blend the nearest points.")]
    if check.rmse(check.kriged) > check.rmse(check.plain) + 1e-9:
        return [tr("Near points are hardly more alike than far ones: the maps predict no better than a plain mean.")]
    return []


def kriging_report(model: Kriging, check: LeaveOneOut, classes: Sequence[MapClass], feedback: Feedback) -> str:
    page = Page(tr("Kriged memberships"))
    page.paragraph(error_summary(check))
    for warning in cautions(model, check):
        page.warning(warning)
    page.paragraph(
        tr(
            "Points: {points}. Nearest points used for each cell: {neighbours}.",
            points=len(model.samples.parts),
            neighbours=model.neighbours,
        )
    )
    names = [Swatch(item.name, item.colour) for item in classes]
    page.heading(tr("Leave-one-out error (RMSE)"))
    errors = [check.rmse_by_part(values) for values in (check.kriged, check.inverse_distance, check.plain)]
    page.table([tr("Class"), tr("Kriging"), tr("Inverse distance"), tr("Plain mean")], list(zip(names, *errors)))
    page.heading(tr("Variograms"))
    models = {"spherical": tr("Spherical"), "exponential": tr("Exponential")}
    page.table(
        [tr("Class"), tr("Model"), tr("Nugget"), tr("Partial sill"), tr("Range (m)")],
        (
            [
                name,
                models[fit.model] if fit.partial_sill else "–",
                fit.nugget,
                fit.partial_sill,
                fit.range if fit.partial_sill else np.nan,
            ]
            for name, fit in zip(names, model.variograms)
        ),
    )
    for start in feedback.each(range(0, len(classes), _PLOTS_IN_A_FIGURE)):
        _plot(page, model, classes, range(start, min(start + _PLOTS_IN_A_FIGURE, len(classes))), feedback.quiet())
    return page.html()


def _plot(page: Page, model: Kriging, classes: Sequence[MapClass], parts: range, feedback: Feedback) -> None:
    sample, rows = model.sample_variograms, math.ceil(len(parts) / _PLOTS_ACROSS)
    figure = new_figure(9, 0.3 + 2.3 * rows)
    distances = np.linspace(0, 1.05 * sample.distances[-1], 100)
    for place, part in enumerate(feedback.each(parts), 1):
        axes, item = figure.add_subplot(rows, _PLOTS_ACROSS, place), classes[part]
        curve, dots = model.variograms[part].semivariance(distances), sample.semivariances[:, part]
        axes.plot(distances, curve, color=item.colour)
        axes.scatter(sample.distances, dots, 8 + 40 * sample.pairs / sample.pairs.max(), color="#333333", zorder=3)
        axes.set(title=plot_text(item.name), xlim=(0, distances[-1]), ylim=(0, 1.1 * max(*curve, *dots, 1e-9)))
        axes.locator_params(nbins=4)
    figure.supxlabel(tr("Distance (m)"), fontsize="medium")
    figure.supylabel(tr("Semivariance"), fontsize="medium")
    page.figure(
        figure, tr("Dots are measured, and larger where they rest on more pairs of points. Lines are the models.")
    )
