"""Removing the faults of fieldwork from a survey."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...feedback import SILENT, Feedback
from ...raster import Raster, with_step
from ..metadata import SurveyInfo


def clean(
    raster: Raster, *, grid_size: float | None = None, grid_width: float | None = None, feedback: Feedback = SILENT
) -> Raster:
    """Remove spikes, stagger, and each grid's offset, heading stripes and drift."""
    from scipy import ndimage

    info = SurveyInfo.of(raster.metadata)
    if info.traverses not in ("rows", "columns"):
        return raster
    values = raster.values.copy()
    view = values if info.traverses == "rows" else values.T
    across, along = raster.grid.spacing[:: 1 if info.traverses == "rows" else -1]
    size = grid_size or info.grid_size
    breadth = grid_width or info.grid_width or size
    height, width = round(breadth / across) if breadth else len(view), round(size / along) if size else view.shape[1]
    for top in feedback.each(range(0, view.shape[0], height)):
        for left in range(0, view.shape[1], width):
            block = view[top : top + height, left : left + width]
            valid = np.isfinite(block)
            if valid.any(1).sum() < 4:
                continue
            level = np.ma.median(np.ma.masked_invalid(block), 1).filled(np.nan)
            line = np.arange(len(block))
            design = np.c_[np.ones(len(line)), line, line % 2]
            good = np.isfinite(level)
            level = design @ np.linalg.lstsq(design[good], level[good], rcond=None)[0]
            flat = np.nan_to_num(block - level[:, None])
            smooth = ndimage.median_filter(flat, (1, 3))
            flat = np.where(abs(flat - smooth) > 15 + 3 * abs(smooth), smooth, flat)

            def moved(lag: float, source: np.ndarray, order: int) -> np.ndarray:
                result = np.empty_like(source)
                for side in (0, 1):
                    result[side::2] = ndimage.shift(source[side::2], (0, lag * (2 * side - 1)), None, order, "nearest")
                return result

            soft = ndimage.gaussian_filter1d(np.arcsinh(flat / 3), 1)
            lag = min(np.arange(-0.6, 0.6, 0.04) / along, key=lambda s: np.diff(moved(s, soft, 1), 2, 0).var())
            block[valid] = moved(lag, flat, 3)[valid]
    return replace(raster, values=values, metadata=with_step(raster.metadata, "cleansurvey"))
