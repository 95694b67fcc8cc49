"""The parameters that the clustering tools share, and the settings that they stand for."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsProcessingParameterMultipleLayers, QgsProcessingParameterString

from ..algorithms.language import tr
from . import parameters as p

if TYPE_CHECKING:
    from ..algorithms.clustering import Settings
    from ..algorithms.clustering.model import Smoothing
    from ..algorithms.clustering.scan import Observations
    from ..algorithms.feedback import Feedback
    from ..algorithms.raster import Source, Stack
    from .inputs import Inputs

SPECK_AREA = 0.35


def rasters() -> list[Any]:
    """``INPUT`` and ``CATEGORICAL``."""
    kind = Qgis.ProcessingSourceType.Raster
    return [
        p.described(
            QgsProcessingParameterMultipleLayers("INPUT", tr("Rasters"), kind),
            tr("All their bands are used. The results have the cells of the first, and the others are aligned to it."),
        ),
        p.described(
            QgsProcessingParameterMultipleLayers("CATEGORICAL", tr("Rasters of categories"), kind, optional=True),
            tr("Layers of codes, such as geology. They are never interpolated, and only sameness counts."),
            advanced=True,
        ),
    ]


def class_count() -> Any:
    return p.number("CLASSES", tr("Number of classes"), 5, low=2, high=100, whole=True)


def most_classes(**more: Any) -> Any:
    return p.number("MAX_CLASSES", tr("Most classes to try"), 10, low=2, high=100, whole=True, **more)


def method() -> Any:
    names = [
        tr("Fuzzy c-means"),
        tr("Gustafson–Kessel"),
        tr("Iterative Gustafson–Kessel"),
        tr("Gath–Geva"),
        tr("Possibilistic fuzzy c-means"),
        tr("Fuzzy k-means with extragrades"),
    ]
    return p.choice("METHOD", tr("Method"), names)


def fuzziness(default: float | None = None) -> Any:
    hint = tr("Above 1. Near 1 classes are almost crisp, and larger values blur them.")
    if default is None:
        hint += " " + tr("Left out, it is 1.5 for values and 2 for position, or less if classes would coincide.")
    return p.number("FUZZINESS", tr("Fuzziness, m"), default, low=0, help=hint)


def weights() -> Any:
    return p.described(
        QgsProcessingParameterString("WEIGHTS", tr("Layer weights"), optional=True),
        tr("One for each band, in order, such as 1; 2; 1. A weight of 2 counts a layer twice, and 0 leaves it out."),
        advanced=True,
    )


def fitting() -> list[Any]:
    """How any method is fitted, to rasters or to a table."""
    tails = [tr("Only in terrain layers"), tr("In every layer"), tr("Never")]
    return [
        fuzziness(),
        p.flag(
            "STANDARDISE",
            tr("Give every layer the same spread"),
            True,
            help=tr("Scales each layer to unit variance, so that its units do not matter."),
            advanced=True,
        ),
        weights(),
        p.choice(
            "TAILS",
            tr("Shorten long tails"),
            tails,
            help=tr("Keeps a few extreme cells from taking a class for themselves. It is part of standardising."),
            advanced=True,
        ),
        p.number("SEED", tr("Random seed"), 0, low=0, high=2**31 - 1, whole=True, advanced=True),
        p.number("STARTS", tr("Random starts"), 8, low=1, high=200, whole=True, advanced=True),
        p.number("MAX_ITERATIONS", tr("Most iterations"), 500, low=1, high=100_000, whole=True, advanced=True),
    ]


def smoothing() -> list[Any]:
    return [
        p.number(
            "SMOOTHING",
            tr("Influence of neighbouring cells (0 to 1)"),
            0.0,
            low=0,
            high=1,
            help=tr("Blends each value with the mean around it, for less speckled maps. Try 0.7."),
            advanced=True,
        ),
        p.number("SMOOTHING_RADIUS", tr("Reach of neighbours (cells)"), 1, low=1, high=50, whole=True, advanced=True),
    ]


def cells(speck_area: float = 0.0) -> list[Any]:
    """What of the rasters is clustered."""
    bases = [tr("Automatic"), tr("Layer values"), tr("Position"), tr("Values and position")]
    return [
        p.choice(
            "SPACE",
            tr("Group cells by"),
            bases,
            help=tr("Automatic means position for selected readings, and layer values for anything else."),
        ),
        p.number(
            "SPECK_AREA",
            tr("Specks to ignore in the fit (m²)"),
            speck_area,
            low=0,
            help=tr("Among selected readings, smaller patches get memberships but do not steer the classes."),
            advanced=True,
        ),
        *smoothing(),
        *p.area(),
    ]


def distance() -> list[Any]:
    names = [tr("Euclidean"), tr("Diagonal (each layer by its own spread)"), tr("Mahalanobis (allows for correlation)")]
    return [p.choice("DISTANCE", tr("Distance"), names, advanced=True)]


def criterion(*, recluster: bool = True) -> list[Any]:
    names = [tr("Fuzzy hypervolume (FHV)"), tr("Average partition density (APD)"), tr("Partition density (PD)")]
    hint = tr("Clusters the centres again, to merge classes where the criterion has split too far.")
    again = p.flag("RECLUSTER", tr("Recluster the centres"), help=hint, advanced=True)
    return [p.choice("CRITERION", tr("Criterion for the number of classes"), names, advanced=True), again][
        : 1 + recluster
    ]


def possibilistic() -> list[Any]:
    hint = tr("Left out, it is 1, or more if the centres would run together.")
    return [
        p.number("MEMBERSHIP_WEIGHT", tr("Weight of membership, a"), low=0.01, high=100, help=hint, advanced=True),
        p.number("TYPICALITY_WEIGHT", tr("Weight of typicality, b"), 1.0, low=0.01, high=100, advanced=True),
        p.number("ETA", tr("Typicality exponent, η"), 2.0, low=1.1, high=10, advanced=True),
    ]


def extragrade() -> list[Any]:
    hint = tr("The mean membership in the extragrade. Left out, it is 1 ÷ (classes + 1).")
    return [p.number("EXTRAGRADE_SHARE", tr("Share of the extragrade"), low=0.001, high=0.9, help=hint, advanced=True)]


def read_weights(inputs: Inputs, layers: int) -> tuple[float, ...]:
    from ..algorithms.clustering.settings import parse_numbers

    value = inputs.parameters.get("WEIGHTS")
    text = ";".join(map(str, value)) if isinstance(value, list) else inputs.text("WEIGHTS")
    return parse_numbers(text, inputs.label("WEIGHTS"), layers)


def read_settings(inputs: Inputs, layers: int, method: str | None = None, *, sweep: bool = False) -> Settings:
    """The settings for ``method``, or for the one chosen in ``METHOD``. What a tool lacks keeps its default."""
    from ..algorithms.clustering.settings import METHOD_NAMES, Criterion, Distance, Settings, Tails

    method = method or METHOD_NAMES[inputs.choice("METHOD")]
    readers: dict[str, Any] = {
        "DISTANCE": lambda name: Distance(inputs.choice(name)),
        "CRITERION": lambda name: Criterion(inputs.choice(name)),
        "RECLUSTER": inputs.flag,
        "FUZZINESS": inputs.number,
        "MEMBERSHIP_WEIGHT": inputs.number,
        "TYPICALITY_WEIGHT": inputs.number,
        "ETA": inputs.number,
        "EXTRAGRADE_SHARE": inputs.number,
    }
    return Settings(
        method,
        inputs.integer("MAX_CLASSES" if sweep or method == "iterativegk" else "CLASSES"),
        standardise=inputs.flag("STANDARDISE"),
        weights=read_weights(inputs, layers),
        tails=Tails(inputs.choice("TAILS")),
        seed=inputs.integer("SEED"),
        starts=inputs.integer("STARTS"),
        iterations=inputs.integer("MAX_ITERATIONS"),
        **{name.lower(): read(name) for name, read in readers.items() if inputs.given(name)},
    )


def read_smoothing(inputs: Inputs) -> Smoothing:
    from ..algorithms.clustering.model import Smoothing

    return Smoothing(inputs.number("SMOOTHING"), inputs.integer("SMOOTHING_RADIUS"))


def read_sources(inputs: Inputs) -> list[Source]:
    """``INPUT``, then ``CATEGORICAL``. A raster that is in both is categorical, and counts once."""
    coded = {
        s.path: s for s in (inputs.sources("CATEGORICAL", categorical=True) if inputs.given("CATEGORICAL") else [])
    }
    sources = [replace(source, categorical=source.path in coded) for source in inputs.sources("INPUT")]
    return sources + [source for path, source in coded.items() if path not in {own.path for own in sources}]


def open_stack(inputs: Inputs, sources: list[Source] | None = None) -> Stack:
    from ..algorithms.raster import Stack

    sources = sources or read_sources(inputs)
    return Stack(sources, area=inputs.area(sources[0]) if sources else None, feedback=inputs.feedback)


def read_cells(inputs: Inputs, stack: Stack, feedback: Feedback, *, specks: bool = True) -> Observations:
    """What the parameters of :func:`cells` ask for."""
    from ..algorithms.clustering.rasters import Basis, observe

    area = inputs.number("SPECK_AREA") if specks else 0.0
    return observe(
        stack, Basis(inputs.choice("SPACE")), smoothing=read_smoothing(inputs), speck_area=area, feedback=feedback
    )
