"""The scale at which a DEM shows landforms rather than noise, and its relief at that scale."""

from __future__ import annotations

import math

import numpy as np

from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Block
from ...raster.memory import no_values
from .form import Relief
from .ground import middle_spacing
from .layers import MAX_SMOOTHING_CELLS, Patch, Terrain
from .surface import Surface

_SMOOTHING_CELLS = (1, 2, 4, 8, 16)
_WIDEST_METRES = 100
# Twice the smoothing keeps about half of the convexity that white noise makes.
_STABLE = 0.7
_SHORTEST_IN_SMOOTHINGS = 3.5
_REACH_CELLS = 10
_LONGEST_SHARE = 0.15
# Smoothed by s, a step of height h bends the ground by up to 0.24 h / s². Half of that is tolerated.
_STEP_BEND = 0.12
_TERRACED_SHARE = 0.1
_SAMPLE_CELLS = 500_000
_STRIDE = 7


def at_landform_scale(terrain: Terrain, smoothing: float | None = None, feedback: Feedback = SILENT) -> Terrain:
    """The terrain smoothed by ``smoothing`` metres or, without it, by the least that subdues noise, with its relief."""
    spacing = middle_spacing(terrain.grid)
    cell = math.sqrt(spacing[0] * spacing[1])
    if smoothing is not None:
        choices = [smoothing]
    else:
        allowed = 0.99 * MAX_SMOOTHING_CELLS * min(spacing)
        widest = min(allowed, _WIDEST_METRES, cell * max(terrain.grid.shape) / 20)
        choices = [cell * cells for cells in _SMOOTHING_CELLS if cell * cells <= widest] or [min(cell, allowed)]
    blocks = _sample_blocks(terrain, feedback.part(0, 0.2))

    def measure(metres: float) -> tuple[Terrain, Relief, np.ndarray]:
        smoothed = terrain.smoothed(metres)
        sample = _sample(smoothed, blocks, feedback.quiet())
        shortest = _SHORTEST_IN_SMOOTHINGS * max(metres, cell)
        reach = max(shortest, _REACH_CELLS * cell)
        longest = max(reach, _LONGEST_SHARE * cell * max(terrain.grid.shape))
        relief = Relief.of(sample, shortest=shortest, longest=longest, reach=reach)
        _, greatest, least = relief.layers(sample).values()
        return smoothed, relief, greatest + least

    step = _terrace_step(terrain, blocks) if len(choices) > 1 else 0
    chosen = measure(choices[0])
    for finer, metres in feedback.part(0.2, 1).each(list(zip(choices, choices[1:]))):
        wider, relief = measure(metres), chosen[1]
        terraced = _STEP_BEND * step / finer * _SHORTEST_IN_SMOOTHINGS > relief.level_gradient
        if not terraced and _stable(chosen[2], wider[2]):
            break
        chosen = wider
    smoothed, relief, _ = chosen
    smoothed.relief = relief
    feedback.info(
        tr(
            "The smoothing is {smoothing:.3g} m. Ground with a slope under {slope:.2g}% can be a plain.",
            smoothing=smoothed.settings.smoothing,
            slope=100 * relief.plain_gradient,
        )
    )
    return smoothed


def _terrace_step(terrain: Terrain, blocks: list[Block]) -> float:
    """The metres to which heights are rounded, if many of the rises are lone steps between level cells; else 0."""
    rises, lone = 0, []
    for block in blocks:
        heights = terrain.stack.read(block)[0]
        for rise in (np.abs(np.diff(heights)), np.abs(np.diff(heights.T))):
            rises += int(np.count_nonzero(rise > 0))
            middle = rise[:, 1:-1]
            lone.append(middle[(middle > 0) & (rise[:, :-2] == 0) & (rise[:, 2:] == 0)])
    steps = np.concatenate(lone)
    return float(np.median(steps)) * terrain.height_unit if steps.size > _TERRACED_SHARE * rises else 0.0


def _stable(fine: np.ndarray, coarse: np.ndarray) -> bool:
    """Whether the convexities at one scale are mostly still there at the next."""
    return bool(fine @ coarse >= _STABLE * (fine @ fine))


def _sample_blocks(terrain: Terrain, feedback: Feedback) -> list[Block]:
    """Blocks from all over the DEM that are neither empty nor level; failing that, one level block."""
    blocks, uneven, level, cells = terrain.blocks(), [], [], 0
    for index in feedback.each(np.random.default_rng(0).permutation(len(blocks)).tolist()):
        heights = terrain.stack.read(blocks[index])
        heights = heights[~np.isnan(heights)]
        if heights.size and heights.min() < heights.max():
            uneven.append(blocks[index])
            cells += heights.size
        elif heights.size:
            level = [blocks[index]]
        if cells >= _SAMPLE_CELLS:
            break
    if not uneven and not level:
        raise no_values(terrain.name)
    return uneven or level


def _sample(terrain: Terrain, blocks: list[Block], feedback: Feedback) -> Surface:
    def pick(block: Block) -> np.ndarray:
        surface = Patch(terrain, block).surface
        known = np.flatnonzero(~np.isnan(surface.x))[::_STRIDE]
        return np.array([part.take(known) for part in (surface.x, surface.y, surface.xx, surface.xy, surface.yy)])

    return Surface(*np.concatenate(list(feedback.map(pick, blocks)), axis=1))
