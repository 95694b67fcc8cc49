"""What the user can tell import, where a field file does not say."""

from __future__ import annotations

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class ImportOptions:
    """Lengths are metres. None and empty text leave the matter to the file.

    ``origin`` is the map position of the first cell's outer corner, and ``bearing`` the direction of the first
    traverse in degrees clockwise from grid north. Later traverses lie to the walker's right unless ``left`` is set.
    ``zigzag`` says that the file stores every second traverse reversed. ``crs`` is WKT or ``EPSG:n``.

    ``text_layout`` is ``spreadsheet``, ``z`` or ``xyz``. ``channel`` is the name of a column, sensor or band, or its
    number from 1. Gridding bridges gaps up to ``max_gap``; ``level_tracks`` removes a cart's stripes before it.
    """

    sample_interval: float | None = None
    traverse_interval: float | None = None
    origin: tuple[float, float] | None = None
    bearing: float | None = None
    crs: str = ""
    left: bool = False
    zigzag: bool = False
    dummy: float | None = None
    grid_size: float | None = None
    grid_width: float | None = None
    readings_per_line: int | None = None
    text_layout: str = ""
    channel: str = ""
    sensor_separation: float | None = None
    max_gap: float | None = None
    level_tracks: bool = True

    def chosen(self) -> dict[str, object]:
        """The options that differ from their defaults, for a raster's history. The raster itself holds the CRS."""
        changed = (item.name for item in fields(self) if getattr(self, item.name) != item.default)
        return {name: getattr(self, name) for name in changed if name != "crs"}
