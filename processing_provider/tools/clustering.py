"""Clustering the cells of rasters."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...algorithms.language import tr
from .. import clustering_options as options
from ..classifier import classifier_outputs, classify_stack
from ..tool import Tool

if TYPE_CHECKING:
    from ..inputs import Inputs
    from ..outputs import Outputs


class ClusterRasters(Tool):
    """The tool's id is also the name of its method."""

    GROUP = "clustering"

    def own_parameters(self) -> list[Any]:
        return []

    def define(self) -> list[Any]:
        iterative = self.ID == "iterativegk"
        return [
            *options.rasters(),
            options.most_classes() if iterative else options.class_count(),
            *self.own_parameters(),
            *options.fitting(),
            *options.cells(options.SPECK_AREA if iterative else 0.0),
            *classifier_outputs(typicality=True if self.ID == "pfcm" else None),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs) -> None:
        from ...algorithms.clustering.fit import fit

        feedback = inputs.feedback
        with options.open_stack(inputs) as stack:
            settings = options.read_settings(inputs, len(stack.names), self.ID)
            fitted = fit(options.read_cells(inputs, stack, feedback.part(0, 0.02)), settings, feedback.part(0.02, 0.6))
            model = replace(fitted.model, smoothing=options.read_smoothing(inputs))
            classify_stack(outputs, model, stack, feedback.part(0.6, 1), criteria=fitted.criteria)


def _results() -> str:
    return tr(
        "You get a layer for each class, in which 1 means that a cell fully belongs to it. The same settings always "
        "give the same classes."
    )


class FuzzyCMeans(ClusterRasters):
    ID = "fcm"

    def displayName(self) -> str:
        return tr("Fuzzy c-means")

    def about(self) -> list[str]:
        return [
            tr("Groups similar cells into a given number of round classes."),
            tr("Start here for terrain layers or satellite bands. If you do not know the number, choose it first."),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("fcm,k-means,cluster,unsupervised,classification,soil,membership")

    def own_parameters(self) -> list[Any]:
        return options.distance()


class GustafsonKessel(ClusterRasters):
    ID = "gk"

    def displayName(self) -> str:
        return tr("Gustafson–Kessel")

    def about(self) -> list[str]:
        return [
            tr("Groups cells into a given number of classes, each of which finds its own shape."),
            tr("Use it where classes are long or tilted, such as ditches in a survey, or correlated layers."),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("gk,cluster,ellipse,linear,unsupervised,membership")


class IterativeGustafsonKessel(ClusterRasters):
    ID = "iterativegk"

    def displayName(self) -> str:
        return tr("Iterative Gustafson–Kessel")

    def about(self) -> list[str]:
        return [
            tr("Groups cells into classes of any shape, and finds their number itself."),
            tr(
                "Use it on the result of an α-cut, to give ditches and pits their own classes. It works best on one to "
                "three grids at a time, so set an extent. For a whole site, find features instead."
            ),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("gk,cluster,anomaly,ditch,pit,hypervolume,automatic,membership")

    def own_parameters(self) -> list[Any]:
        return options.criterion()


class GathGeva(ClusterRasters):
    ID = "gathgeva"

    def displayName(self) -> str:
        return tr("Gath–Geva")

    def about(self) -> list[str]:
        return [
            tr("Groups cells into classes that differ in shape, size and density."),
            tr("Use it where a small, tight class lies beside a large, loose one. Its memberships are nearly crisp."),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("cluster,maximum likelihood,gaussian,mixture,unsupervised,membership")


class Possibilistic(ClusterRasters):
    ID = "pfcm"

    def displayName(self) -> str:
        return tr("Possibilistic fuzzy c-means")

    def about(self) -> list[str]:
        return [
            tr("Groups cells like fuzzy c-means, and also says how typical each is of each class."),
            tr("Use it to tell outliers, which are typical of no class, from cells that lie between two classes."),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("pfcm,cluster,typicality,outlier,unsupervised,membership")

    def own_parameters(self) -> list[Any]:
        return options.possibilistic()


class Extragrades(ClusterRasters):
    ID = "extragrades"

    def displayName(self) -> str:
        return tr("Fuzzy k-means with extragrades")

    def about(self) -> list[str]:
        return [
            tr("Groups cells like fuzzy c-means, with an extra membership for those that fit no class."),
            tr(
                "Use it where unusual soils or outliers should not pull at the classes. The extragrade is the last "
                "band, and other tools do not take it for a class."
            ),
            _results(),
        ]

    def keywords(self) -> str:
        return tr("fuzme,cluster,outlier,soil,unsupervised,membership")

    def own_parameters(self) -> list[Any]:
        return [*options.distance(), *options.extragrade()]


TOOLS = [FuzzyCMeans, GustafsonKessel, IterativeGustafsonKessel, GathGeva, Possibilistic, Extragrades]
