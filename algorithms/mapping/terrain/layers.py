"""The terrain layers of a DEM, computed and written block by block."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property

import numpy as np

from ...errors import InputError, LimitError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Block, Source, Stack, Writer, read_raster, with_step
from ...raster.memory import no_values
from .drainage import MAX_DRAINAGE_CELLS, Drainage, drainage
from .form import FORM_LAYERS, Relief
from .ground import Steps, ground_steps, height_unit, middle_spacing, warn_of_unstated_degrees
from .names import DEFAULT_LAYERS, DRAINAGE_LAYERS, LAYERS
from .surface import REACH, Surface, Windows, acv, derivatives, smooth, smoothing_halo

MAX_SMOOTHING_CELLS = 50
_DUMMIES = (-999, -9999, -32767, -32768, -99999, -999999)
_BLOCK_CELLS = 1 << 16
_SAMPLE_CELLS = 50_000

Calculator = Callable[[Block], np.ndarray]
"""Gives float32 values (layer, row, column)."""


@dataclass(frozen=True)
class Settings:
    """``height_unit`` is the metres in one unit of height, found from the DEM when it is None.

    ``smoothing`` is the SD, in metres, of a Gaussian mean of the derivatives and ACV.
    """

    height_unit: float | None = None
    smoothing: float = 0
    signed_acv: bool = False


class Terrain:
    """A DEM, the first band of ``stack``, ready to give its layers. With a ``relief`` it has the form layers too."""

    relief: Relief | None = None

    def __init__(self, stack: Stack, settings: Settings | None = None, feedback: Feedback = SILENT) -> None:
        settings = settings or Settings()
        warn_of_unstated_degrees(stack, feedback)
        self.stack, self.grid, self.name = stack, stack.grid, stack.readers[0].name
        self.height_unit = settings.height_unit or height_unit(stack, feedback)
        self.settings = replace(settings, height_unit=self.height_unit)
        self.dummies: set[int] = set()
        rows, columns = middle_spacing(self.grid)
        self.sigmas = settings.smoothing / rows, settings.smoothing / columns
        self.block_cells = _BLOCK_CELLS * (4 if smoothing_halo(self.sigmas) > 24 else 1)
        if max(self.sigmas) > MAX_SMOOTHING_CELLS:
            raise LimitError(
                tr(
                    "Smoothing can reach {cells} cells, which is {metres:.4g} m on {name}. Smooth less, or resample "
                    "the DEM to larger cells.",
                    cells=MAX_SMOOTHING_CELLS,
                    metres=MAX_SMOOTHING_CELLS * min(rows, columns),
                    name=self.name,
                )
            )

    def smoothed(self, metres: float) -> Terrain:
        terrain = Terrain(self.stack, replace(self.settings, smoothing=metres))
        terrain.dummies = self.dummies
        return terrain

    def warn_of_dummies(self, feedback: Feedback) -> None:
        """Call it after the layers are computed."""
        for value in sorted(self.dummies):
            feedback.warn(
                tr(
                    "{name} has heights of {value}. If these mark gaps, add that value to the layer's NoData and run "
                    "again.",
                    name=self.name,
                    value=value,
                )
            )

    def blocks(self) -> list[Block]:
        return self.grid.blocks(self.block_cells)

    def calculator(self, names: Sequence[str], feedback: Feedback = SILENT) -> Calculator:
        """A function, safe on any thread, for these layers of a block. Drainage is routed here, if they need it."""
        known = (*LAYERS, *(FORM_LAYERS if self.relief else ()))
        if not names or not set(names) <= set(known):
            raise InputError(tr("Choose one or more of these layers: {known}.", known=", ".join(known)))
        flow = self._drainage(feedback) if needs_drainage(names) else None

        def calculate(block: Block) -> np.ndarray:
            patch = Patch(self, block)
            layers = {
                **(self.relief.layers(patch.surface) if self.relief else {}),
                **(patch.drainage_layers(flow, wetness="wetness_index" in names) if flow else {}),
            }
            return np.array([layers[name] if name in layers else _LOCAL[name](patch) for name in names], np.float32)

        return calculate

    def _drainage(self, feedback: Feedback) -> Drainage:
        if self.grid.cells > MAX_DRAINAGE_CELLS:
            raise LimitError(
                tr(
                    "{name} has {cells} cells, and the limit for drainage area and wetness is {limit}. Leave out "
                    "these layers, or use a smaller area or larger cells.",
                    name=self.name,
                    cells=self.grid.cells,
                    limit=MAX_DRAINAGE_CELLS,
                )
            )
        source, reading = self.stack.readers[0].source, replace(feedback.part(0, 0.05), warn=SILENT.warn)
        dem = read_raster(source, area=self.stack.area, limit=MAX_DRAINAGE_CELLS, feedback=reading)
        return drainage(dem, feedback.part(0.05, 1))


class Patch:
    """One block of a DEM. Each part is computed when it is first needed."""

    def __init__(self, terrain: Terrain, block: Block) -> None:
        self._terrain, self._block = terrain, block
        self._halo = smoothing_halo(terrain.sigmas)
        reach = self._halo + REACH
        self._heights = terrain.stack.read(block, halo=reach, dtype=terrain.stack.exact_dtype)[0]
        self.elevation = self._heights[reach:-reach, reach:-reach]
        if (lowest := np.fmin.reduce(self.elevation, axis=None)) in _DUMMIES:
            terrain.dummies.add(int(lowest))

    @cached_property
    def _windows(self) -> Windows:
        # No land is that high, but an undeclared NoData value can be, and its square would overflow float32.
        huge = np.fmax.reduce(np.abs(self._heights), axis=None) > 1e6
        return Windows(self._heights.astype(float) if huge else self._heights, self._terrain.height_unit)

    @cached_property
    def _steps(self) -> Steps:
        return ground_steps(self._terrain.grid.part(self._block))

    @cached_property
    def surface(self) -> Surface:
        return Surface.on_ground(smooth(self._windows.apply(derivatives), self._terrain.sigmas), self._steps)

    def acv(self) -> np.ndarray:
        terrain = self._terrain
        rows, columns = (slice(span.start - self._halo, span.stop + self._halo) for span in self._block)
        steps = ground_steps(terrain.grid.part((rows, columns)))
        return smooth([acv(self._windows, steps, signed=terrain.settings.signed_acv)], terrain.sigmas)[0]

    def drainage_layers(self, flow: Drainage, *, wetness: bool) -> dict[str, np.ndarray]:
        area = flow.area[self._block]
        layers = {"drainage_area": area, "log10_drainage_area": np.log10(area)}
        if wetness:
            unit = self._terrain.height_unit
            layers["wetness_index"] = flow.wetness(self._block, self.surface, self._steps, height_unit=unit)
        return layers


_LOCAL: dict[str, Callable[[Patch], np.ndarray]] = {
    "elevation": lambda patch: patch.elevation,
    "slope": lambda patch: 100 * patch.surface.gradient,
    "plan_curvature": lambda patch: patch.surface.plan_curvature,
    "profile_curvature": lambda patch: patch.surface.profile_curvature,
    "acv": Patch.acv,
}


def needs_drainage(names: Sequence[str]) -> bool:
    return not set(names).isdisjoint(DRAINAGE_LAYERS)


def write_terrain_layers(
    dem: Source | str | os.PathLike[str],
    path: str | os.PathLike[str],
    layers: Sequence[str] = DEFAULT_LAYERS,
    *,
    settings: Settings | None = None,
    feedback: Feedback = SILENT,
) -> np.ndarray:
    """Write a GeoTIFF with one named band for each of ``layers``, and return a sample as :func:`write_layers` does."""
    with Stack([dem], feedback=feedback) as stack:
        terrain, routing = Terrain(stack, settings, feedback), 0.6 * needs_drainage(layers)
        calculate = terrain.calculator(layers, feedback.part(0, routing))
        sample = write_layers(terrain, path, layers, calculate, feedback.part(routing, 1))
    terrain.warn_of_dummies(feedback)
    return sample


def write_layers(
    terrain: Terrain,
    path: str | os.PathLike[str],
    names: Sequence[str],
    calculate: Calculator,
    feedback: Feedback = SILENT,
) -> np.ndarray:
    """Write what a calculator gives, on the cells of the DEM, and return an even sample (layer, cell) of it."""
    about = {"kind": "terrain", "history": terrain.stack.metadata.get("history", [])}
    metadata = with_step(about, "terrainlayers", **asdict(terrain.settings))
    blocks, stride, samples = terrain.blocks(), 1 + terrain.grid.cells // _SAMPLE_CELLS, []
    with Writer(path, terrain.grid, names, metadata=metadata, feedback=feedback) as writer:
        for block, values in zip(blocks, feedback.map(calculate, blocks)):
            writer.write(block, values)
            samples.append(values.reshape(len(names), -1)[:, np.flatnonzero(~np.isnan(values[0]))[::stride]])
        sample = np.concatenate(samples, axis=1)
        if not sample.size:
            raise no_values(terrain.name)
    return sample


def shown_range(sample: np.ndarray) -> tuple[float, float]:
    """Limits for a colour ramp, which leave out the highest and lowest 2%."""
    low, high = map(float, np.percentile(sample, [2, 98]))
    return low, high if high > low else low + 1
