"""Reports on a classifier, and on the number of classes."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ...algorithms.clustering.centres import Centres
from ...algorithms.language import fill, tr
from .page import Page, Swatch, new_figure, plot_text

if TYPE_CHECKING:
    import numpy as np
    from matplotlib.figure import Figure

    from ...algorithms.clustering import Model
    from ...algorithms.clustering.choosing import Choice, Row
    from ...algorithms.clustering.validity import Volumes
    from ...algorithms.mapping.maps import Tally
    from ..inputs import Inputs

Curves = Mapping[str, tuple[Sequence[int], Sequence[float]]]


def classifier_report(inputs: Inputs, model: Model, tally: Tally, criteria: Mapping[int, Volumes]) -> str:
    page = Page(inputs.tool.displayName())
    page.log(inputs.messages)
    if criteria:
        _criteria(page, criteria, chosen=len(model.state))
    page.heading(tr("Class centres"))
    centres, total = Centres.of(model), max(int(tally.cells.sum()), 1)
    page.table(
        [tr("Class"), tr("Members"), tr("Share (%)"), *centres.layers],
        [
            [Swatch(item.name, item.colour), int(cells), round(100 * cells / total, 1), *values]
            for item, cells, values in zip(centres.classes, tally.cells, centres.values)
        ],
    )
    page.paragraph(tr("Members are the cells or rows whose largest membership is in that class."))
    scores = model.profiles()
    if len(scores) > 1:
        page.figure(_profiles(model, scores), tr("How far each centre lies from the mean of each layer."))
    return page.html()


def _criteria(page: Page, criteria: Mapping[int, Volumes], chosen: int) -> None:
    page.heading(tr("Number of classes"))
    counts, names = list(criteria), _volume_names()
    rows = [[count, own.fhv, own.apd, own.pd] for count, own in criteria.items()]
    panels = {name: {"": (counts, [row[column] for row in rows])} for column, name in enumerate(names, 1)}
    page.figure(_panels(panels, chosen), tr("The criteria against the number of classes. The line marks the choice."))
    page.table([tr("Classes"), *names], rows, marked=counts.index(chosen))


def _least(name: str) -> str:
    return tr("{index} (least is best)", index=name)


def _greatest(name: str) -> str:
    return tr("{index} (greatest is best)", index=name)


def _volume_names() -> list[str]:
    return [_least("FHV"), _greatest("APD"), _greatest("PD")]


def _panels(panels: Mapping[str, Curves], chosen: int) -> Figure:
    """A small plot for each index, with a curve for each label."""
    across = 3 if len(panels) % 4 else 4
    down = -(-len(panels) // across)
    figure = new_figure(9, 2.5 * down, arrange=False)  # measuring every label of so many plots takes a second
    figure.subplots_adjust(0.07, 0.2 / down, 0.98, 1 - 0.18 / down, wspace=0.32, hspace=0.62)
    for number, (title, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(down, across, number)
        axes.axvline(chosen, color="#f28e00", linewidth=5, alpha=0.4)
        for label, (counts, values) in curves.items():
            axes.plot(counts, values, marker="o", markersize=3.5, label=label)
            axes.set_xticks(counts[:: 1 + len(counts) // 11])
        axes.set_title(title.replace(" (", "\n(", 1), fontsize=9)
        axes.set_xlabel(tr("Classes"), fontsize=8)
        axes.tick_params(labelsize=8)
        axes.ticklabel_format(axis="y", scilimits=(-3, 5))
        axes.yaxis.offsetText.set_fontsize(8)
        if number == 1 and len(curves) > 1:
            axes.legend(fontsize=8)
    return figure


def _profiles(model: Model, scores: Mapping[str, np.ndarray]) -> Figure:
    figure = new_figure(9, 3.4)
    axes = figure.add_subplot()
    axes.axhline(0, color="#bbbbbb", linewidth=1)
    for item, values in zip(model.classes, zip(*scores.values())):
        axes.plot(values, marker="o", color=item.colour, label=" " + plot_text(item.name[:30]))
    step = 1 + len(scores) // 25
    labels = [plot_text(name[:24]) for name in scores][::step]
    axes.set_xticks(range(0, len(scores), step), labels, rotation=25, horizontalalignment="right", fontsize=9)
    axes.set_ylabel(tr("Scaled distance from the mean"), fontsize=9)
    if model.count <= 24:
        figure.legend(loc="outside right upper", fontsize=8, ncols=1 + model.count // 13, frameon=False)
    return figure


def index_columns(row: Row) -> list[tuple[str, str, float]]:
    """Each index of a row: its field name, its title and its value."""
    own = row.indices
    columns = [
        ("partition_coefficient", tr("Partition coefficient"), own.partition_coefficient),
        ("entropy", tr("Entropy"), own.entropy),
        ("coefficient_improvement", _greatest(tr("Gain in coefficient")), row.coefficient_gain),
        ("entropy_improvement", _greatest(tr("Gain in entropy")), row.entropy_gain),
        ("fpi", _least("FPI"), own.fpi),
        ("mpe", _least("MPE"), own.mpe),
        ("xie_beni", _least("Xie–Beni"), own.xie_beni),
        ("pcaes", _greatest("PCAES"), own.pcaes),
        ("objective", tr("Objective"), own.objective),
    ]
    if row.volumes:
        columns += zip(("fhv", "apd", "pd"), _volume_names(), (row.volumes.fhv, row.volumes.apd, row.volumes.pd))
    return columns


def choice_report(inputs: Inputs, choice: Choice) -> str:
    page = Page(inputs.tool.displayName())
    page.log(inputs.messages)
    page.table([tr("Index"), tr("Classes that it prefers")], choice.votes.items())
    page.heading(tr("Number of classes"))
    panels: dict[str, dict[str, tuple[list[int], list[float]]]] = {}
    for row in choice.rows:
        for _, title, value in index_columns(row):
            counts, values = panels.setdefault(title, {}).setdefault(fill("m = {:g}", row.fuzziness), ([], []))
            counts.append(row.count)
            values.append(math.nan if row.collapsed else value)
    caption = tr("The criteria against the number of classes. The line marks the choice.")
    page.figure(_panels(panels, choice.count), caption)
    page.table(
        [tr("Classes"), "m", *(title.partition(" (")[0] for title in panels), ""],
        [
            [row.count, row.fuzziness, *(value for *_, value in index_columns(row)), tr("collapsed") * row.collapsed]
            for row in choice.rows
        ],
        marked=[(row.count, row.fuzziness) for row in choice.rows].index((choice.count, choice.fuzziness)),
    )
    page.paragraph(
        tr(
            "A gain is how far the partition coefficient or the entropy beats the mean of the two neighbouring counts. "
            "FPI and MPE are those of FuzME. On continuous ground the indices often disagree: let the purpose of the "
            "map decide between the counts that they prefer."
        )
    )
    return page.html()
