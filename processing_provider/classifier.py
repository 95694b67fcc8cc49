"""The outputs that describe a fitted classifier, with or without its maps."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..algorithms.language import tr
from . import parameters as p
from .maps import map_outputs, write_map_outputs

if TYPE_CHECKING:
    from ..algorithms.clustering import Model
    from ..algorithms.clustering.validity import Volumes
    from ..algorithms.feedback import Feedback
    from ..algorithms.mapping.maps import Graded, Tally
    from ..algorithms.raster import Block, Grid, Metadata, Stack
    from .outputs import Outputs


def model_outputs() -> list[Any]:
    return [
        p.report_output(),
        p.features_output("CENTRES", tr("Class centres"), p.TABLE, optional=True),
        p.file_output("MODEL", tr("Classifier, to apply elsewhere"), tr("JSON files") + " (*.json)", optional=True),
        p.number_output("CLASS_COUNT", tr("Number of classes")),
        p.number_output("OBJECTIVE", tr("Objective")),
        p.number_output("PARTITION_COEFFICIENT", tr("Partition coefficient")),
    ]


def classifier_outputs(*, typicality: bool | None = None) -> list[Any]:
    """The shared outputs of the raster tools. If ``typicality`` is given, it says whether that is made by default."""
    typicalities = p.raster_output("TYPICALITY", tr("Typicalities"), optional=True, create=bool(typicality))
    return [*map_outputs(), *([] if typicality is None else [typicalities]), *model_outputs()]


def write_model_outputs(
    outputs: Outputs, model: Model, tally: Tally, criteria: Mapping[int, Volumes] | None = None
) -> None:
    """Write the outputs of :func:`model_outputs`."""
    from ..algorithms.clustering.centres import Centres
    from ..algorithms.clustering.storage import save_model
    from .reports.clustering import classifier_report
    from .sinks import fields_of, write_features

    outputs.results.update(
        CLASS_COUNT=model.count,
        OBJECTIVE=float(tally.objective),
        PARTITION_COEFFICIENT=tally.partition_coefficient,
    )
    outputs.inputs.feedback.info(
        tr(
            "The objective is {objective:.7g}, and the partition coefficient {coefficient:.4f} (1 is crisp).",
            objective=tally.objective,
            coefficient=tally.partition_coefficient,
        )
    )
    columns, rows = Centres.of(model).as_table()
    write_features(outputs, "CENTRES", fields_of(columns), [(None, row) for row in rows])
    if outputs.wants("MODEL"):
        save_model(model, outputs.path("MODEL"))
    if outputs.wants("REPORT"):
        outputs.text("REPORT", classifier_report(outputs.inputs, model, tally, criteria or {}))


def write_classifier_outputs(
    outputs: Outputs,
    model: Model,
    grid: Grid,
    blocks: Sequence[Block],
    compute: Callable[[Block], Graded],
    *,
    metadata: Metadata,
    feedback: Feedback,
    criteria: Mapping[int, Volumes] | None = None,
) -> None:
    """Write the outputs of :func:`classifier_outputs`. ``metadata`` is the input's, whose history is carried on."""
    from ..algorithms.raster import with_step

    settings = {"classes": model.count, "fuzziness": model.method.fuzziness}
    history = with_step(metadata, outputs.inputs.tool.name(), **settings)["history"]
    tally = write_map_outputs(outputs, grid, blocks, compute, model.classes, history=history, feedback=feedback)
    write_model_outputs(outputs, model, tally, criteria)


def classify_stack(
    outputs: Outputs,
    model: Model,
    stack: Stack,
    feedback: Feedback,
    *,
    bands: list[int] | None = None,
    criteria: Mapping[int, Volumes] | None = None,
) -> None:
    """Grade every cell of a stack, and write the outputs of :func:`classifier_outputs`."""
    from ..algorithms.clustering.rasters import Grader

    grader = Grader(model, stack, bands, feedback)
    blocks = stack.blocks(len(model.classes))
    write_classifier_outputs(
        outputs, model, stack.grid, blocks, grader, metadata=stack.metadata, feedback=feedback, criteria=criteria
    )
    grader.warn_of_new_categories()
