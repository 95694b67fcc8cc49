"""A survey while it is being cleaned."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...feedback import Feedback
from ...language import tr
from ...raster import Raster, check_size, with_step
from ...raster.memory import no_values
from ...robust import median_and_spread
from ..metadata import SurveyInfo, WalkedGrid
from . import panels, seams, spikes, stagger, stripes
from .layout import Layout, walked_grids

MAX_CELLS = 50_000_000


@dataclass(frozen=True)
class GridLag:
    """The metres by which a grid's anomalies lay too far along its first line, and the standard error of that,
    which is NaN for a lag that the user gave. ``sensors`` is how many lines were walked at once."""

    grid: WalkedGrid
    lag: float
    error: float
    sensors: int


def readings_of(raster: Raster) -> np.ndarray:
    """The values, with NaN for any that are too large to be readings, such as an undeclared NoData value."""
    check_size(raster.grid, tr("The survey"), MAX_CELLS)
    usable = np.abs(raster.values) < 1e15
    if not usable.any():
        raise no_values(tr("The survey"))
    return np.where(usable, raster.values, np.nan).astype(np.float32, copy=False)


def level_and_spread(values: np.ndarray) -> tuple[float, float]:
    """The median and robust SD of an even sample of a raster. Its stride is odd, so it meets all kinds of line."""
    stride = 1 + 2 * int(np.sqrt(values.size / 1e6))
    level, spread = median_and_spread(values[::stride, ::stride])
    return (level, spread) if np.isfinite(level) else median_and_spread(values)


class Survey:
    """The grids of a raster, less their common level, and the steps that work on them. Each logs what it did.

    Without a ``layout`` the raster is taken as it is, which serves a step that needs no traverses.
    """

    def __init__(self, raster: Raster, layout: Layout | None, feedback: Feedback) -> None:
        values = readings_of(raster)
        self.raster, self.source, self.feedback = replace(raster, values=values), raster, feedback
        level, spread = level_and_spread(values)
        # Only a level that would cost precision is set aside, so that untouched readings keep every digit.
        self.level = float(np.float32(level)) if abs(level) > 100 * spread else 0.0
        grids: list[WalkedGrid] = []
        if layout is None:
            self.info = SurveyInfo.of(raster.metadata)
        else:
            grids, self.info = walked_grids(self.raster, layout, feedback)
        self.has_traverses = bool(grids)
        whole = WalkedGrid("", 0, 0, *raster.grid.shape, "columns" if self.info.traverses == "columns" else "rows")
        self.panels = panels.split(values - self.level, grids or [whole], raster.grid.spacing, feedback.quiet())
        self.ditches = [np.zeros((), bool)] * len(self.panels)
        self.moved = 0.0

    def _each(self, start: float, end: float) -> Iterator[tuple[panels.Panel, Feedback]]:
        bounds = np.cumsum([0, *(panel.values.size for panel in self.panels)])
        bounds = start + (end - start) * bounds / bounds[-1]
        for panel, first, last in zip(self.panels, bounds, bounds[1:]):
            yield panel, self.feedback.part(float(first), float(last))

    def despike(self, start: float, end: float, *, threshold: float = spikes.THRESHOLD) -> int:
        count = sum(
            spikes.remove_spikes(panel, threshold=threshold, feedback=part) for panel, part in self._each(start, end)
        )
        self.feedback.info(tr("Spikes replaced: {count}.", count=count))
        return count

    def destagger(
        self,
        start: float,
        end: float,
        *,
        max_lag: float = stagger.MAX_LAG,
        lag: float | None = None,
        lags: Mapping[str, float] | None = None,
    ) -> list[GridLag]:
        """``lags`` by grid name come first, then ``lag`` for all grids, then what is measured."""
        given = self._by_grid(lags or {})
        report = []
        for panel, part in self._each(start, end):
            found = stagger.measure_stagger(panel, max_lag=max_lag, feedback=part.part(0, 0.8))
            for index, grid in enumerate(panel.grids):
                chosen = given.get(grid, lag)
                if chosen is not None:
                    found.lags[index], found.errors[index] = chosen, np.nan
                sensors = 2 if found.patterns[index] else 1
                report.append(GridLag(grid, float(found.lags[index]), float(found.errors[index]), sensors))
            stagger.remove_stagger(panel, found, part.part(0.8, 1))
        sizes = [abs(item.lag) for item in report]
        self.feedback.info(
            tr(
                "Grids destaggered: {count} of {total}. The median lag is {median:.2f} m and the largest {most:.2f} m.",
                count=np.count_nonzero(sizes),
                total=len(sizes),
                median=np.median(sizes),
                most=max(sizes),
            )
        )
        if any(item.error >= 0 and abs(item.lag) > 0.97 * max_lag for item in report):
            self.feedback.warn(tr("Some lags reach the limit of {limit:g} m, so stagger may remain.", limit=max_lag))
        return report

    def _by_grid(self, lags: Mapping[str, float]) -> dict[WalkedGrid, float]:
        grids = [grid for panel in self.panels for grid in panel.grids]
        result = {}
        for name, lag in lags.items():
            named = [grid for grid in grids if str(grid.name).casefold() == name.strip().casefold()]
            if not named:
                names = ", ".join(str(grid.name) for grid in grids[:20]) + (", …" if len(grids) > 20 else "")
                raise InputError(tr("No grid is called {name}. The grids are: {names}.", name=name, names=names))
            result.update(dict.fromkeys(named, lag))
        return result

    def destripe(self, start: float, end: float) -> None:
        results = [stripes.remove_stripes(panel, part) for panel, part in self._each(start, end)]
        self.ditches = [ditches for ditches, _ in results]
        size = np.sqrt(np.average([size**2 for _, size in results], weights=[p.values.size for p in self.panels]))
        self.feedback.info(
            tr("Stripes removed: {size:.3g} {units} (root mean square).", size=round(size, 2), units=self.info.units)
        )

    def zero_traverses(self, start: float, end: float, *, use_mean: bool) -> None:
        for panel, part in self._each(start, end):
            stripes.zero_traverses(panel, use_mean=use_mean, feedback=part)
        self.level = 0.0

    def match_edges(self, start: float, end: float, *, striped: bool = False) -> None:
        """If the survey is still ``striped``, offsets and drift are measured on a destriped copy."""
        plain, ditches = self.panels, self.ditches
        if striped:
            plain = [replace(panel, values=panel.values.copy()) for panel in self.panels]
            middle = (start + 2 * end) / 3
            ditches = [
                stripes.remove_stripes(copy, part)[0] for copy, (_, part) in zip(plain, self._each(start, middle))
            ]
            start = middle
        faults = seams.grid_faults(plain, ditches, self.raster.grid, self.feedback.part(start, end))
        for panel, fault in zip(self.panels, faults):
            panel.values[:] -= fault[..., None]
        self.moved = float(np.sqrt(np.mean(np.concatenate([fault.ravel() for fault in faults]) ** 2)))
        self.feedback.info(
            tr(
                "Offsets and drift removed: {size:.3g} {units} (root mean square).",
                size=round(self.moved, 2),
                units=self.info.units,
            )
        )

    def result(self, step: str, *, centre: bool = False, **settings: object) -> Raster:
        """The raster with ``step`` in its history.

        ``centre`` puts the background of a magnetic survey at zero, unless it was there and the grids were level.
        """
        values = np.full(self.raster.grid.shape, np.nan, np.float32)
        for panel in self.panels:
            panels.paste(values, panel, panel.values)
        values[np.isnan(self.raster.values)] = np.nan
        self.feedback.check()
        shift = self.level
        if centre and str(self.info.units).lower().startswith("nt"):
            level, spread = level_and_spread(values)
            if abs(level + self.level) > spread or self.moved > 0.4 * spread:
                self.feedback.info(tr("The background of {level:.1f} was set to zero.", level=level + self.level))
                shift = -level
        values += shift
        np.copyto(values, self.source.values, where=np.isnan(values))
        metadata = with_step(self.info.stored_in(self.raster.metadata), step, **settings)
        self.feedback.step(1)
        return Raster(values, self.raster.grid, metadata)

    def layout_settings(self) -> dict[str, object]:
        """How the survey was divided, for its history."""
        sizes = {"grid_size": self.info.grid_size, "grid_width": self.info.grid_width}
        known = {name: round(size, 3) for name, size in sizes.items() if size and not self.info.grids}
        return {"grids": sum(len(panel.grids) for panel in self.panels), **known}
