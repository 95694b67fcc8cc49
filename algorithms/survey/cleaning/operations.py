"""The cleaning tools, each from a raster to a raster with the same cells."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...feedback import SILENT, Feedback
from ...language import tr
from ...raster import Raster
from .layout import Layout
from .spikes import THRESHOLD
from .stagger import MAX_LAG
from .survey import GridLag, Survey

METHODS = ("keep_ditches", "zero_median", "zero_mean")
_LISTED_LAGS = 30
"""Up to this many grids, the history holds every lag."""


@dataclass(frozen=True)
class Destaggered:
    raster: Raster
    lags: list[GridLag]


def clean(
    raster: Raster,
    *,
    grid_size: float | None = None,
    grid_width: float | None = None,
    traverses: str | None = None,
    feedback: Feedback = SILENT,
) -> Raster:
    """Remove spikes, stagger, stripes, and the grids' offsets and drift, in that order. See :class:`Layout`."""
    survey = Survey(raster, Layout(grid_size, grid_width, traverses), feedback)
    spikes = survey.despike(0.05, 0.1)
    if not survey.has_traverses:
        feedback.info(_about_carts())
        return survey.result("cleansurvey", centre=True, spikes=spikes)
    lags = survey.destagger(0.1, 0.4)
    survey.destripe(0.4, 0.8)
    survey.match_edges(0.8, 0.95)
    return survey.result("cleansurvey", centre=True, **survey.layout_settings(), spikes=spikes, **_lag_settings(lags))


def despike(raster: Raster, *, threshold: float = THRESHOLD, feedback: Feedback = SILENT) -> Raster:
    """Replace single readings that stand ``threshold`` noise SDs clear and are too narrow to come from the ground."""
    survey = Survey(raster, None, feedback)
    return survey.result("despike", threshold=threshold, spikes=survey.despike(0.1, 0.9, threshold=threshold))


def destagger(
    raster: Raster,
    *,
    layout: Layout | None = None,
    max_lag: float = MAX_LAG,
    lag: float | None = None,
    lags: Mapping[str, float] | None = None,
    feedback: Feedback = SILENT,
) -> Destaggered:
    """Shift zig-zag lines back into register. ``lags`` by grid name, or ``lag`` for all, override those measured."""
    survey = Survey(raster, layout or Layout(), feedback)
    if not survey.has_traverses:
        return Destaggered(_unchanged(survey, "destagger"), [])
    report = survey.destagger(0.1, 0.9, max_lag=max_lag, lag=lag, lags=lags)
    settings = {**survey.layout_settings(), "max_lag": max_lag, **_lag_settings(report)}
    return Destaggered(survey.result("destagger", centre=False, **settings), report)


def destripe(
    raster: Raster,
    *,
    layout: Layout | None = None,
    method: str = METHODS[0],
    level_grids: bool = True,
    feedback: Feedback = SILENT,
) -> Raster:
    """Remove stripes by one of ``METHODS``. The first leaves offsets and drift in if ``level_grids`` is off."""
    if method not in METHODS:
        raise InputError(tr("The method must be one of: {names}.", names=", ".join(METHODS)))
    survey = Survey(raster, layout or Layout(), feedback)
    if not survey.has_traverses:
        return _unchanged(survey, "destripe")
    if method != METHODS[0]:
        survey.zero_traverses(0.1, 0.9, use_mean=method == "zero_mean")
        return survey.result("destripe", centre=False, **survey.layout_settings(), method=method)
    survey.destripe(0.1, 0.7)
    if level_grids:
        survey.match_edges(0.7, 0.9)
    return survey.result(
        "destripe", centre=level_grids, **survey.layout_settings(), method=method, level_grids=level_grids
    )


def edgematch(raster: Raster, *, layout: Layout | None = None, feedback: Feedback = SILENT) -> Raster:
    """Remove the grids' offsets and drift, keeping the survey's overall level and any stripes."""
    survey = Survey(raster, layout or Layout(), feedback)
    if not survey.has_traverses:
        return _unchanged(survey, "edgematch")
    survey.match_edges(0.1, 0.9, striped=True)
    return survey.result("edgematch", centre=False, **survey.layout_settings())


def removed(before: Raster, after: Raster) -> Raster:
    """What a step took out: the two add up to ``before``."""
    values = np.subtract(
        before.values, after.values, out=np.full_like(after.values, np.nan), where=np.isfinite(after.values)
    )
    return Raster(values, after.grid, {"kind": "removed", "history": after.metadata["history"]})


def _about_carts() -> str:
    return tr("A cart survey has no grids or traverses to correct. Its stripes were removed on import.")


def _unchanged(survey: Survey, step: str) -> Raster:
    survey.feedback.warn(_about_carts())
    return survey.result(step, skipped=True)


def _lag_settings(report: list[GridLag]) -> dict[str, object]:
    lags = [round(item.lag, 2) for item in report]
    if len(lags) <= _LISTED_LAGS:
        return {"lags": lags}
    return {"least_lag": min(lags), "median_lag": round(float(np.median(lags)), 2), "greatest_lag": max(lags)}
