"""Write the shipped models, whose inputs are copies of the tools' own. Run it after changing one of those.

python scripts/environment.py python scripts/build_models.py
"""

from __future__ import annotations

from dataclasses import dataclass, field

from checkout import ROOT, start_qgis
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF


@dataclass(frozen=True)
class Step:
    """A tool, fed by the output ``feed`` of the step before. ``outputs`` become the model's, under their labels.

    QGIS makes an output's name from its label, so changing a label breaks users' scripts.
    """

    tool: str
    inputs: str = ""
    outputs: dict[str, str] = field(default_factory=dict)
    feed: str = "OUTPUT"


PLACE = "SAMPLE_INTERVAL TRAVERSE_INTERVAL GRID_SIZE ORIGIN BEARING CRS SIDE ZIGZAG DUMMY GRID_WIDTH READINGS_PER_LINE"
CLEAN = Step("cleansurvey", "GRID_SIZE GRID_WIDTH", {"OUTPUT": "Cleaned survey"})
FIND = Step("findfeatures", "", {"OUTPUT": "Features", "LINES": "Centre lines", "REPORT": "Report"})
MAPS = {"MEMBERSHIP": "Memberships", "CLASS_MAP": "Class map", "REPORT": "Report"}
MODELS = {
    "surveytoclusters": [
        Step("importsurvey", f"INPUT {PLACE}", {"OUTPUT": "Survey"}),
        Step("alphacut", "LOWER UPPER SIGN ALPHA EXTENT"),
        Step("iterativegk", "MAX_CLASSES", MAPS),
    ],
    "surveytofeatures": [Step("importsurvey", f"INPUT {PLACE}"), CLEAN, FIND],
    "gridstofeatures": [Step("importgrids", f"INPUT {PLACE}"), CLEAN, FIND],
    "demtosites": [
        Step("terrainlayers", "INPUT"),
        Step("fcm", "CLASSES", MAPS),
        Step("samplesites", "PER_CLASS MIN_DISTANCE MASK", {"OUTPUT": "Field sites"}, feed="MEMBERSHIP"),
    ],
    "pointstomaps": [
        Step("clustertable", "INPUT FIELDS CLASSES", {"OUTPUT": "Clustered"}),
        Step("krigememberships", "CELL_SIZE MASK", MAPS),
    ],
}


def build(name: str, steps: list[Step]) -> QgsProcessingModelAlgorithm:
    model = QgsProcessingModelAlgorithm(name, "Fuzzy Ground")
    order: list[str] = []
    for index, step in enumerate(steps):
        tool = QgsApplication.processingRegistry().algorithmById(f"fuzzyground:{step.tool}")
        child = QgsProcessingModelChildAlgorithm(tool.id())
        child.setChildId(step.tool)
        child.setDescription(tool.displayName())
        child.setPosition(QPointF(520, 80 + 260 * index))
        if index:
            child.addParameterSources("INPUT", [Source.fromChildOutput(steps[index - 1].tool, step.feed)])
        for parameter in step.inputs.split():
            if parameter not in order:
                definition, box = tool.parameterDefinition(parameter).clone(), QgsProcessingModelParameter(parameter)
                if parameter == "INPUT":
                    definition.setFlags(definition.flags() & ~definition.Flag.FlagOptional)
                if parameter == "INPUT" and step.tool == "clustertable":
                    definition.setDataTypes([Qgis.ProcessingSourceType.VectorPoint])
                box.setPosition(QPointF(140, 40 + 50 * len(order)))
                model.addModelParameter(definition, box)
                order.append(parameter)
            child.addParameterSources(parameter, [Source.fromModelParameter(parameter)])
        outputs = {}
        for place, (output, label) in enumerate(step.outputs.items()):
            outputs[label] = QgsProcessingModelOutput(label, label)
            outputs[label].setChildId(step.tool)
            outputs[label].setChildOutputName(output)
            outputs[label].setPosition(QPointF(820, 100 + 260 * index + 60 * place))
        child.setModelOutputs(outputs)
        model.addChildAlgorithm(child)
    model.setParameterOrder(order)
    model.setOutputOrder([f"{step.tool}:{name}" for step in steps for name in step.outputs])
    model.updateDestinationParameters()
    return model


if __name__ == "__main__":
    start_qgis()
    for name, steps in MODELS.items():
        build(name, steps).toFile(str(ROOT / "processing_provider" / "models" / f"{name}.model3"))
