"""What every tool has in common."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
)

from ..algorithms.errors import FuzzyGroundError
from ..algorithms.language import tr
from ..icons import icon, icon_path
from .copies import tracked
from .dependencies import broken_package, require_packages

if TYPE_CHECKING:
    from qgis.PyQt.QtGui import QIcon

    from .inputs import Inputs
    from .outputs import Outputs


def group_names() -> dict[str, str]:
    """The toolbox sorts groups by name, so the numbers keep them in the order of work."""
    return {
        "start": tr("0. Start here"),
        "import": tr("1. Import and place a survey"),
        "clean": tr("2. Clean a survey"),
        "anomalies": tr("3. Find anomalies"),
        "terrain": tr("4. Describe terrain"),
        "clustering": tr("5. Cluster and classify"),
        "maps": tr("6. Maps and fieldwork"),
    }


class Tool(QgsProcessingAlgorithm):
    """A subclass sets ``ID`` and ``GROUP``, and gives ``displayName`` and the four methods that come first here."""

    ID: ClassVar[str]
    GROUP: ClassVar[str]

    def about(self) -> list[str]:
        """The help panel, as plain-text paragraphs. The first says in one sentence what the tool does."""
        raise NotImplementedError

    def keywords(self) -> str:
        """Search tags, separated by commas."""
        raise NotImplementedError

    def define(self) -> list[Any]:
        """Parameters and outputs, in the order of the dialog."""
        raise NotImplementedError

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        """Do the work. Outputs take their place only if this returns."""
        raise NotImplementedError

    def name(self) -> str:
        return self.ID

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return group_names()[self.GROUP]

    def icon(self) -> QIcon:
        return icon(self.GROUP)

    def svgIconPath(self) -> str:
        return icon_path(self.GROUP)

    def tags(self) -> list[str]:
        return [tag.strip() for tag in self.keywords().split(",")]

    def shortDescription(self) -> str:
        return self.about()[0]

    def shortHelpString(self) -> str:
        return "\n".join(escape(paragraph, quote=False) for paragraph in self.about())

    def createInstance(self) -> Tool:
        return tracked(type(self)())

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for definition in self.define():
            if isinstance(definition, QgsProcessingOutputDefinition):
                self.addOutput(definition)
            else:
                if definition.name() == "REPORT":  # the results viewer lists reports by this label alone
                    definition.setDescription(f"{definition.description()}: {self.displayName()}")
                self.addParameter(definition)

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        try:
            require_packages()
            from .inputs import Inputs
            from .outputs import Outputs

            inputs = Inputs(self, parameters, context, feedback or QgsProcessingFeedback())
            with Outputs(inputs) as outputs:
                self.execute(inputs, outputs)
            return outputs.results
        except FuzzyGroundError as error:
            message = str(error)
        except ImportError as error:
            message = broken_package(error)
        except OSError as error:
            message = tr(
                "A file cannot be read or written. Check its path, its permissions and the free disk space. ({error})",
                error=error,
            )
        except MemoryError:
            message = tr("The computer ran out of memory. Close other programs, or work on a smaller area.")
        raise QgsProcessingException(message)
