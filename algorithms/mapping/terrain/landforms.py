"""Hengl's six landforms, by supervised fuzzy k-means on layers of a DEM."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...classes import MapClass
from ...clustering.centres import Centres, read_centres
from ...clustering.model import Model
from ...clustering.scan import Observations
from ...clustering.space import Layer
from ...clustering.supervised import FUZZINESS, describe_layers, from_centres
from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Area, Block, Grid
from ...raster.grid import shift
from ...table import Table
from ..maps import Graded
from .form import FORM_LAYERS
from .layers import Calculator, Terrain
from .names import DEFAULT_LAYERS, LAYERS
from .scale import at_landform_scale

_HENGL_LAYERS = ("slope", "plan_curvature", "acv")
_ALIASES = {"planc": "plan_curvature", "profc": "profile_curvature", "twi": "wetness_index", "dem": "elevation"}
_TWIN = "_STD"
_NOT_LAYERS = ("class", "colour", "color", "fid")


@dataclass(frozen=True)
class Landforms:
    """A ``model``, with the ``terrain`` and the function that give it its ``layers``."""

    model: Model
    terrain: Terrain
    layers: list[str]
    calculate: Calculator

    def within(self, area: Area | None = None) -> tuple[Grid, list[Block], Callable[[Block], Graded]]:
        """The grid, blocks and grading function of the maps. An ``area`` changes what is mapped, but not how."""
        whole = self.terrain.grid
        rows, columns = window = area.block(whole) if area else whole.whole
        grid = whole.part(window)

        def grade(block: Block) -> Graded:
            values = self.calculate(shift(block, rows.start, columns.start))
            if area:
                values[:, ~area.inside(grid.part(block))] = np.nan
            memberships, objective, _ = self.model.grade(values.reshape(len(values), -1))
            return Graded(memberships.reshape(-1, *values.shape[1:]), objective)

        return grid, grid.blocks(self.terrain.block_cells), grade


def default_centres() -> Centres:
    """Our own centres on the form layers, which are scaled to each DEM. Steepness parts only slope from plain."""
    rows = [
        (MapClass(tr("Channel"), "#2b7bd0"), (0.5, 0, -0.9), 5),
        (MapClass(tr("Ridge"), "#e8741e"), (0.5, 0.9, 0), 5),
        (MapClass(tr("Slope"), "#7fb069"), (1, 0, 0), 0.5),
        (MapClass(tr("Plain"), "#ecd86f"), (0, 0, 0), 0.5),
        (MapClass(tr("Pit"), "#1b1464"), (0.5, -0.9, -0.9), 5),
        (MapClass(tr("Peak"), "#a50f15"), (0.5, 0.9, 0.9), 5),
    ]
    classes, values, steepness = zip(*rows)
    return Centres(classes, FORM_LAYERS, np.array(values, float), np.array([(sd, 0.25, 0.25) for sd in steepness]))


def landform_centres(table: Table) -> Centres:
    """The centres in a user's table, whose columns say which layers to use.

    Columns with other names are taken in order: three as slope, plan curvature and ACV, seven as the default layers.
    """
    other = {table.find(name) for name in _NOT_LAYERS}
    columns = [column for column in table.columns if column not in other and not _key(column).endswith(_key(_TWIN))]
    named = {column: _layer(column) for column in columns if _layer(column) or _holds_numbers(table, column)}
    if not all(named.values()):
        for order in (_HENGL_LAYERS, DEFAULT_LAYERS):
            if len(order) == len(named) and all(own in ("", layer) for own, layer in zip(named.values(), order)):
                named = dict(zip(named, order))
    layers = list(named.values())
    if not layers or not all(layers) or len(set(layers)) < len(layers):
        raise InputError(
            tr(
                "{name} has the columns {columns}. Name each after a different one of these layers: {known}.",
                name=table.name,
                columns=", ".join(columns)[:300],
                known=", ".join((*LAYERS, *FORM_LAYERS)),
            )
        )
    renamed = {_key(column + end): layer + end for column, layer in named.items() for end in ("", _TWIN)}
    centres = read_centres(replace(table, columns=[renamed.get(_key(c), c) for c in table.columns]), layers)
    usual = {item.name.casefold(): item.colour for item in default_centres().classes}
    if table.find("colour", "color") or not all(item.name.casefold() in usual for item in centres.classes):
        return centres
    return replace(centres, classes=tuple(replace(c, colour=usual[c.name.casefold()]) for c in centres.classes))


def _key(column: str) -> str:
    """A name without letter case, punctuation or a unit in brackets."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", column.casefold())


def _layer(column: str) -> str:
    return {**_ALIASES, **{_key(name): name for name in (*LAYERS, *FORM_LAYERS)}}.get(_key(column), "")


def _holds_numbers(table: Table, column: str) -> bool:
    try:
        return not np.isnan(table.numbers(column)).all()
    except InputError:
        return False


def fit_landforms(
    terrain: Terrain,
    centres: Centres | None = None,
    *,
    smoothing: float | None = None,
    fuzziness: float = FUZZINESS,
    feedback: Feedback = SILENT,
) -> Landforms:
    """Get ready to grade a DEM. Without ``smoothing`` in metres, form layers choose their own and others have none."""
    centres = centres or default_centres()
    names = list(centres.layers)
    if set(names).isdisjoint(FORM_LAYERS):
        terrain = terrain.smoothed(smoothing or 0)
    else:
        terrain = at_landform_scale(terrain, smoothing, feedback.part(0, 0.3))
    feedback.info(tr("Landforms are told apart by these layers: {layers}.", layers=", ".join(names)))
    calculate, space = terrain.calculator(names, feedback.part(0.3, 0.7)), None
    if np.isnan(centres.deviations).any():

        def known(block: Block) -> np.ndarray:
            values = calculate(block)
            return values[:, ~np.isnan(values[0])]

        blocks = [partial(known, block) for block in terrain.blocks()]
        space = describe_layers(Observations(tuple(map(Layer, names)), blocks, terrain.name), feedback.part(0.7, 1))
    return Landforms(from_centres(centres, space, fuzziness=fuzziness), terrain, names, calculate)
