"""The report of a predicted property."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...algorithms.classes import colour
from ...algorithms.language import tr
from ...algorithms.mapping.prediction.model import PropertyModel, usage
from .page import Page, Swatch, new_figure, plot_text


def error_summary(model: PropertyModel) -> str:
    if model.observed.categories:
        return tr(
            "In cross-validation, {error:.0%} of samples get the wrong category, against {plain:.0%} with the "
            "commonest category everywhere.",
            error=model.error,
            plain=model.plain_error,
        )
    return tr(
        "The cross-validated error (RMSE) is {error:.4g}, against {plain:.4g} with the plain mean everywhere.",
        error=model.error,
        plain=model.plain_error,
    )


def cautions(model: PropertyModel, unsampled: float, *, filled: bool) -> list[str]:
    """What the user must know before trusting the map. ``unsampled`` is the share of cells in unsampled classes."""
    texts = []
    if names := ", ".join(item.name for item, count in zip(model.classes, model.counts) if count == 0):
        texts.append(
            tr(
                "No sample lies in: {names}. The map is a guess there, in {share:.1%} of its cells.",
                names=names,
                share=unsampled,
            )
            if filled
            else tr(
                "No sample lies in: {names}. The map is NoData there, in {share:.1%} of its cells.",
                names=names,
                share=unsampled,
            )
        )
    if model.error >= model.plain_error * (1 - 1e-9) and model.plain_error > 0:
        texts.append(
            tr("These samples do not show that the classes help to predict {field}.", field=model.observed.name)
        )
    return texts


def prediction_report(model: PropertyModel, warnings: Sequence[str]) -> str:
    page = Page(tr("Map of {field}", field=model.observed.name))
    page.paragraph(error_summary(model))
    for warning in warnings:
        page.warning(warning)
    page.paragraph(usage(len(model.predicted), model.without_value, model.off_raster))
    page.heading(tr("Classes"))
    _classes(page, model)
    page.heading(tr("Cross-validation"))
    page.paragraph(
        tr("The samples are split into {folds} groups, and each is predicted from the others.", folds=model.folds)
    )
    (_confusion if model.observed.categories else _scatter)(page, model)
    return page.html()


def _classes(page: Page, model: PropertyModel) -> None:
    categories, rows = model.observed.categories, []
    for item, count, typical in zip(model.classes, model.counts, model.typical):
        if categories:
            likely = [index for index in np.argsort(-typical, kind="stable")[:3] if typical[index] >= 0.005]
            value: object = (
                ", ".join(f"{categories[index]} ({typical[index]:.0%})" for index in likely) if count else "–"
            )
        else:
            value = typical[0] if count else np.nan
        rows.append([Swatch(item.name, item.colour), count, value])
    page.table([tr("Class"), tr("Samples"), tr("Typical value")], rows)


def _scatter(page: Page, model: PropertyModel) -> None:
    observed, figure = model.observed.values, new_figure(5, 4.6)
    axes = figure.add_subplot()
    axes.plot(
        observed, model.predicted, "o", color="#8c5a2b", markersize=5, mew=0, alpha=0.8 if len(observed) < 300 else 0.25
    )
    ends = [observed.min(), observed.max()]
    axes.plot(ends, ends, color="#555555", linewidth=1)
    axes.set(xlabel=tr("Observed"), ylabel=tr("Predicted"), title=plot_text(model.observed.name), aspect="equal")
    page.figure(figure, tr("Each sample, as predicted without it. Perfect predictions would lie on the line."))


def _confusion(page: Page, model: PropertyModel) -> None:
    observed = model.observed
    counts = np.zeros((len(observed.categories),) * 2, int)
    np.add.at(counts, (observed.values.astype(int), model.predicted), 1)
    predicted = np.flatnonzero(counts.any(axis=0))
    page.paragraph(tr("Rows are the observed categories, and columns the predicted ones."))
    page.table(
        [tr("Observed"), tr("Value on the map"), *(observed.categories[index] for index in predicted)],
        (
            [Swatch(name, colour(index)), code, *counts[index, predicted]]
            for index, (name, code) in enumerate(zip(observed.categories, observed.codes))
        ),
    )
