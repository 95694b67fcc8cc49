"""How a survey was walked, as stored under ``survey`` in its raster's metadata."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field

from ..errors import InputError
from ..language import tr
from ..raster import Metadata


@dataclass(frozen=True)
class WalkedGrid:
    """One field grid: the raster cells that it covers, and the axis that its traverses run along.

    Where a site's grids differ in sampling, each reading fills ``row_repeat`` by ``column_repeat`` cells.
    """

    name: str
    row: int
    column: int
    height: int
    width: int
    traverses: str = "rows"
    row_repeat: int = 1
    column_repeat: int = 1


@dataclass(frozen=True)
class SurveyInfo:
    """What import learned about a survey. The defaults describe a raster without metadata.

    ``traverses`` is ``rows`` or ``columns``; ``tracks`` for cart data, whose stripes were removed before gridding;
    or ``resampled`` once cells mix neighbouring traverses. ``grid_size`` is metres along the traverses and
    ``grid_width`` metres across, counted from the raster's first cell. ``grids``, when known, is exact and takes
    their place. ``walking`` is ``zigzag``, ``parallel`` or empty when unknown. ``details`` is free text from the
    file's header, such as the site and date. The two intervals are metres between readings and between
    traverses in the field. ``site`` holds the six numbers of the affine transform from the map to the site grid.
    """

    traverses: str = "rows"
    grid_size: float | None = None
    grid_width: float | None = None
    grids: tuple[WalkedGrid, ...] = ()
    walking: str = ""
    instrument: str = ""
    units: str = "nT"
    details: dict[str, str] = field(default_factory=dict)
    sample_interval: float | None = None
    traverse_interval: float | None = None
    site: tuple[float, ...] = ()

    @classmethod
    def of(cls, metadata: Metadata) -> SurveyInfo:
        try:
            stored = dict(metadata.get("survey", {}))
            grids = tuple(WalkedGrid(**grid) for grid in stored.get("grids", ()))
            return cls(**{**stored, "grids": grids, "site": tuple(map(float, stored.get("site", ())))})
        except (TypeError, ValueError) as error:
            raise InputError(tr("The survey's metadata is damaged. Import the survey again.")) from error

    def stored_in(self, metadata: Metadata) -> Metadata:
        """A copy of ``metadata`` that describes this survey."""
        return {**metadata, "kind": "survey", "survey": asdict(self)}
