"""The terrain layers of a DEM, computed and written block by block."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from ...errors import InputError, LimitError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Block, Source, Stack, Writer, read_raster, with_step
from ...raster.memory import no_values
from .drainage import MAX_DRAINAGE_CELLS, Drainage, drainage
from .ground import Steps, ground_steps, height_unit, middle_spacing, warn_of_unstated_degrees
from .names import DEFAULT_LAYERS, DRAINAGE_LAYERS, LAYERS
from .surface import REACH, Surface, Windows, acv, derivatives, smooth, smoothing_halo

MAX_SMOOTHING_CELLS = 50
_BLOCK_CELLS = 1 << 16


@dataclass(frozen=True)
class Settings:
    """``height_unit`` is the metres in one unit of height, found from the DEM when it is None.

    ``smoothing`` is the SD, in metres, of a Gaussian mean of the derivatives and ACV.
    """

    height_unit: float | None = None
    smoothing: float = 0
    signed_acv: bool = False


class Terrain:
    """A DEM, the first band of ``stack``, ready to give its layers."""

    def __init__(self, stack: Stack, settings: Settings | None = None, feedback: Feedback = SILENT) -> None:
        settings = settings or Settings()
        warn_of_unstated_degrees(stack, feedback)
        self.stack, self.grid, self.name = stack, stack.grid, stack.readers[0].name
        self.height_unit = settings.height_unit or height_unit(stack, feedback)
        self.settings = replace(settings, height_unit=self.height_unit)
        rows, columns = middle_spacing(self.grid)
        self.sigmas = settings.smoothing / rows, settings.smoothing / columns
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

    def blocks(self) -> list[Block]:
        return self.grid.blocks(_BLOCK_CELLS * (4 if smoothing_halo(self.sigmas) > 16 else 1))

    def layers(self, names: Sequence[str], feedback: Feedback = SILENT) -> Iterator[tuple[Block, np.ndarray]]:
        """Each block, with its float32 values (layer, row, column)."""
        unknown = ", ".join(name for name in names if name not in LAYERS)
        if unknown or not names:
            raise InputError(tr("Choose one or more of these layers: {known}.", known=", ".join(LAYERS)))
        flow = None
        if set(names) & set(DRAINAGE_LAYERS):
            flow, feedback = self._drainage(feedback.part(0, 0.65)), feedback.part(0.65, 1)

        def compute(block: Block) -> np.ndarray:
            patch = Patch(self, block, flow)
            return np.array([_FORMULAS[name](patch) for name in names], np.float32)

        blocks, empty = self.blocks(), True
        for block, values in zip(blocks, feedback.map(compute, blocks)):
            empty = empty and bool(np.isnan(values[0]).all())
            yield block, values
        if empty:
            raise no_values(self.name)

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

    def __init__(self, terrain: Terrain, block: Block, flow: Drainage | None = None) -> None:
        self._terrain, self._block, self._flow = terrain, block, flow
        self._halo = smoothing_halo(terrain.sigmas)
        reach = self._halo + REACH
        self._heights = terrain.stack.read(block, halo=reach, dtype=np.float64)[0]
        self.elevation = self._heights[reach:-reach, reach:-reach]

    @cached_property
    def _windows(self) -> Windows:
        return Windows(self._heights * self._terrain.height_unit)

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

    def drainage_area(self) -> np.ndarray:
        return self._drainage().area[self._block]

    def wetness(self) -> np.ndarray:
        return self._drainage().wetness(self._block, self.surface, self._steps, height_unit=self._terrain.height_unit)

    def _drainage(self) -> Drainage:
        if self._flow is None:
            raise ValueError("This patch was made without drainage.")
        return self._flow


_FORMULAS: dict[str, Callable[[Patch], np.ndarray]] = {
    "elevation": lambda patch: patch.elevation,
    "slope": lambda patch: 100 * patch.surface.gradient,
    "plan_curvature": lambda patch: patch.surface.plan_curvature,
    "profile_curvature": lambda patch: patch.surface.profile_curvature,
    "acv": Patch.acv,
    "log10_drainage_area": lambda patch: np.log10(patch.drainage_area()),
    "wetness_index": Patch.wetness,
    "drainage_area": Patch.drainage_area,
}


def write_terrain_layers(
    dem: Source | str | os.PathLike[str],
    path: str | os.PathLike[str],
    layers: Sequence[str] = DEFAULT_LAYERS,
    *,
    settings: Settings | None = None,
    feedback: Feedback = SILENT,
) -> None:
    """Write a GeoTIFF with one named band for each of ``layers``, on the cells of the DEM."""
    with Stack([dem], feedback=feedback) as stack:
        write_layers(Terrain(stack, settings, feedback), path, layers, feedback)


def write_layers(
    terrain: Terrain, path: str | os.PathLike[str], layers: Sequence[str], feedback: Feedback = SILENT
) -> np.ndarray:
    """Write the layers of an open DEM, and return an even sample (layer, cell) of their values."""
    metadata = with_step({"kind": "terrain"}, "terrainlayers", **asdict(terrain.settings))
    stride, samples = 1 + int(np.sqrt(terrain.grid.cells / 50_000)), []
    blocks = terrain.layers(layers, feedback)
    first = next(blocks)  # Refusals come before the file is made.
    with Writer(path, terrain.grid, layers, metadata=metadata, feedback=feedback) as writer:
        for block, values in chain([first], blocks):
            writer.write(block, values)
            samples.append(values[:, ::stride, ::stride].reshape(len(layers), -1).copy())
    return np.concatenate(samples, axis=1)


def shown_range(sample: np.ndarray) -> tuple[float, float]:
    """Limits for a colour ramp, which leave out the highest and lowest 2%."""
    known = sample[~np.isnan(sample)]
    low, high = map(float, np.percentile(known, [2, 98])) if known.size else (0.0, 0.0)
    return low, high if high > low else low + 1
