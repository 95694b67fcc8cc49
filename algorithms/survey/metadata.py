"""How a survey was walked, as stored under ``survey`` in its raster's metadata."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field

from ..errors import InputError
from ..language import tr
from ..raster import Metadata


@dataclass(frozen=True)
class WalkedGrid:
    """One field grid: the raster cells that it covers, and the axis that its traverses run along."""

    name: str
    row: int
    column: int
    height: int
    width: int
    traverses: str = "rows"


@dataclass(frozen=True)
class SurveyInfo:
    """What import learned about a survey. The defaults describe a raster without metadata.

    ``traverses`` is ``rows`` or ``columns``; ``tracks`` for cart data, whose stripes were removed before gridding;
    or ``resampled`` once cells mix neighbouring traverses. ``grid_size`` is metres along the traverses and
    ``grid_width`` metres across, counted from the raster's first cell. ``grids``, when known, is exact and takes
    their place. ``walking`` is ``zigzag``, ``parallel`` or empty when unknown. ``details`` is free text from the
    file's header, such as the site and date.
    """

    traverses: str = "rows"
    grid_size: float | None = None
    grid_width: float | None = None
    grids: tuple[WalkedGrid, ...] = ()
    walking: str = ""
    instrument: str = ""
    units: str = "nT"
    details: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, metadata: Metadata) -> SurveyInfo:
        try:
            stored = dict(metadata.get("survey", {}))
            return cls(**{**stored, "grids": tuple(WalkedGrid(**grid) for grid in stored.get("grids", ()))})
        except (TypeError, ValueError) as error:
            raise InputError(tr("The survey's metadata is damaged. Import the survey again.")) from error

    def stored_in(self, metadata: Metadata) -> Metadata:
        """A copy of ``metadata`` that describes this survey."""
        return {**metadata, "kind": "survey", "survey": asdict(self)}
